import type { Content } from '../../content/content.ts';
import { Random } from '../../ecs/random.ts';
import type { Departure } from '../../game/inputs.ts';
import { findViolations } from '../../game/invariants.ts';
import { undoManagedWrites } from '../../game/managed-writes.ts';
import type { LoadedGame } from '../../server/read-content.ts';
import type { LocalNetwork } from '../../social/network.ts';
import { connectInMemory } from '../../store/sql/connect.ts';
import type { Connection } from '../../store/sql/connection.ts';
import type { CoreWorld } from '../../world/world.ts';
import { InstanceCheck } from './checks/instance-check.ts';
import { StoreCheck } from './checks/store-check.ts';
import { type ClientView, ViewCheck } from './checks/view-check.ts';
import type { DeviceContext } from './device.ts';
import { versionsOf } from './edits.ts';
import { faults, UNSENT_BYTES } from './faults.ts';
import { Host, type HostContext } from './host.ts';
import { Operator } from './operator.ts';
import { namesFor, Population } from './players/population.ts';
import { type SimulationReport, sumOf, type Violation } from './report.ts';
import { describeError, type ServerProcess } from './server-process.ts';
import { SteppedClock } from './stepped-clock.ts';
import { Submitter } from './submitter.ts';
import { User } from './user.ts';

const MOST_VIOLATIONS = 20;
const GUEST_ONE_IN = 4;

interface Plan {
  readonly seed: number;
  readonly ticks: number;
  readonly players: number;
  readonly worlds: number;
  onTick?(tick: number): void;
}

/** One seed's run: a store that lasts, worlds whose servers come and go on it, and the users who play on them. */
class Simulation implements DeviceContext, HostContext {
  readonly hosts: readonly Host[];
  readonly networks = new Set<LocalNetwork>();
  readonly versions: readonly Content[];
  readonly random: Random;
  readonly population: Population;
  private readonly users: User[];
  private readonly operator = new Operator(this);
  private readonly submitter = new Submitter((what) => this.violate(what));
  readonly storeCheck: StoreCheck;
  private readonly violations: Violation[] = [];
  private readonly injected = new Map<string, number>();
  private readonly eventCounts = new Set<ReadonlyMap<string, number>>();
  private readonly views = new WeakMap<CoreWorld, ViewCheck>();
  private readonly instanceChecks = new WeakMap<ServerProcess, InstanceCheck>();
  private tick = 0;
  private tickMs = 0;
  private crashes = 0;

  constructor(
    readonly game: LoadedGame,
    private readonly plan: Plan,
    readonly clock: SteppedClock,
    readonly store: Connection,
  ) {
    const names = namesFor(plan.players, game.content);
    this.versions = versionsOf(game.content);
    this.hosts = Array.from(
      { length: plan.worlds },
      (_, index) => new Host(this, index === 0 ? 'main' : `world${index + 1}`, plan.seed + index * 2 ** 32),
    );
    // Not the world's own sequence, or players' choices and the world's would go hand in hand.
    this.random = new Random(plan.seed + 2 ** 40);
    this.population = new Population(game, names, this.random);
    this.users = names.map((name, index) => new User(this, name, (index + 1) % GUEST_ONE_IN === 0));
    this.storeCheck = new StoreCheck(store, this.violate);
  }

  readonly violate = (what: string): void => {
    if (this.violations.length < MOST_VIOLATIONS)
      this.violations.push({ seed: this.plan.seed, tick: this.tick, what });
  };

  afterTick(server: ServerProcess, departures: readonly Departure[]): void {
    const { world, core } = server;
    const instances = this.instanceChecks.get(server) ?? new InstanceCheck();
    this.instanceChecks.set(server, instances);
    this.tickMs = world.rules.tickMs;
    this.eventCounts.add(core.game.eventCounts);
    undoManagedWrites(world);
    for (const violation of [...findViolations(world), ...instances.violationsIn(world)])
      this.violate(violation);
    this.storeCheck.note(server, departures);
  }

  checkView(world: CoreWorld, name: string, copy: ClientView): void {
    const views = this.views.get(world) ?? new ViewCheck(world);
    this.views.set(world, views);
    for (const difference of views.differencesOf(name, copy)) this.violate(`${name} ${difference}`);
  }

  acknowledgeLogout(server: ServerProcess, name: string): void {
    this.storeCheck.acknowledgeLogout(server, name);
  }

  noteCrash(): void {
    this.crashes++;
  }

  noteFencing(): void {
    this.countFault('fenced');
  }

  async run(): Promise<SimulationReport> {
    const { hosts, clock } = this;
    for (const host of hosts) await clock.finish('Starting the server', host.start());
    try {
      while (this.tick < this.plan.ticks && this.violations.length === 0) await this.step();
      for (const host of hosts)
        if (this.violations.length === 0) await clock.finish('Stopping the server', host.stop());
    } catch (error) {
      this.violate(describeError(error));
    }
    for (const host of hosts) host.kill();
    return {
      actions: this.population.actions,
      crashes: this.crashes,
      violations: [...this.violations],
      hash: this.storeCheck.finish(),
      succeeded: sumOf([this.population.succeeded]),
      events: sumOf(this.eventCounts),
      faults: sumOf([this.injected]),
    };
  }

  private async step(): Promise<void> {
    const { users, hosts, clock, storeCheck } = this;
    this.tick++;
    for (const user of users) user.act();
    this.inject();
    for (const { devices } of users) for (const device of devices) device.send();
    await clock.pass(this.tickMs);

    for (const host of hosts) host.beat();
    for (const user of users) user.read();
    this.operator.check();
    if (storeCheck.hasNewLogout) await storeCheck.checkLogouts();
    await clock.settle();
    for (const host of hosts) await host.tend();
    await this.checkOneBodyEach();
    this.plan.onTick?.(this.tick);
  }

  private inject(): void {
    const { random, hosts, operator, submitter, users } = this;
    for (const [name, { every, needsSeveralWorlds, inject }] of Object.entries(faults)) {
      if (random.below(every) > 0 || (needsSeveralWorlds && hosts.length === 1)) continue;
      const user = random.pick(users);
      const device = user.devices.find(({ socket, host }) => socket?.isOpen && host.isUp);
      const host = device?.host ?? random.pick(hosts);
      const { server, isUp } = host;
      if (!server || !isUp) continue;
      const targets = {
        random,
        nowMs: this.clock.now(),
        hosts,
        host,
        server,
        operator,
        submitter,
        users,
        user,
        device,
      };
      if (inject(targets) !== false) this.countFault(name);
    }
  }

  private countFault(name: string): void {
    this.injected.set(name, (this.injected.get(name) ?? 0) + 1);
  }

  /** A character may be in a second world only while the first has yet to find that it is fenced. */
  private async checkOneBodyEach(): Promise<void> {
    const servers = this.hosts.flatMap(({ server }) => server ?? []);
    for (const { name, isGuest } of this.users) {
      const holders = servers.filter(({ world }) => world.players.named(name));
      if (isGuest || holders.length < 2) continue;
      const leased: string[] = [];
      for (const server of holders) if (!(await this.storeCheck.isFenced(server))) leased.push(server.name);
      if (leased.length > 1) this.violate(`${name} is in the worlds ${leased.join(' and ')} at once.`);
    }
  }
}

/** Plays one seed on a game, with faults, and checks every tick. */
export async function runSimulation(game: LoadedGame, plan: Plan): Promise<SimulationReport> {
  const clock = new SteppedClock();
  const store = await connectInMemory({ now: clock.date, isShared: plan.worlds > 1 });
  // The players act by the tick, which in a game of short ticks is faster than a user could.
  const limits = { ...game.limits, unsentBytes: UNSENT_BYTES, messagesPerSecond: 10_000 };
  try {
    return await new Simulation({ ...game, limits }, plan, clock, store).run();
  } finally {
    await store.close();
  }
}

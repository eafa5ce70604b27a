import { Random } from '../../ecs/random.ts';
import type { Departure } from '../../game/inputs.ts';
import { findViolations } from '../../game/invariants.ts';
import type { Core } from '../../server/core.ts';
import type { LoadedGame } from '../../server/read-content.ts';
import { connectInMemory } from '../../store/sql/connect.ts';
import type { Connection } from '../../store/sql/connection.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { DeviceContext } from './device.ts';
import { Disk } from './disk.ts';
import { faults, UNSENT_BYTES } from './faults.ts';
import { namesFor, Population } from './players/population.ts';
import { type SimulationReport, sumOf, type Violation } from './report.ts';
import { describeError, type ServerContext, ServerProcess } from './server-process.ts';
import { SteppedClock } from './stepped-clock.ts';
import { StoreCheck } from './store-check.ts';
import { User } from './user.ts';
import { type ClientView, ViewCheck } from './view-check.ts';

const MOST_VIOLATIONS = 20;
const GUEST_ONE_IN = 4;

interface Plan {
  readonly seed: number;
  readonly ticks: number;
  readonly players: number;
  onTick?(tick: number): void;
}

/** One seed's run: a store that lasts, servers that come and go on it, and the users who play on them. */
class Simulation implements DeviceContext, ServerContext {
  readonly seed: number;
  readonly random: Random;
  readonly population: Population;
  private readonly users: User[];
  private readonly storeCheck: StoreCheck;
  private readonly violations: Violation[] = [];
  private readonly injected = new Map<string, number>();
  private readonly eventCounts = new Set<ReadonlyMap<string, number>>();
  private server!: ServerProcess;
  private views: ViewCheck | undefined;
  private ticked: CoreWorld | undefined;
  private tick = 0;
  private crashes = 0;

  constructor(
    readonly game: LoadedGame,
    private readonly plan: Plan,
    readonly clock: SteppedClock,
    private readonly store: Connection,
  ) {
    const names = namesFor(plan.players, game.content);
    this.seed = plan.seed;
    // Not the world's own sequence, or players' choices and the world's would go hand in hand.
    this.random = new Random(plan.seed + 2 ** 40);
    this.population = new Population(game, names, this.random);
    this.users = names.map((name, index) => new User(this, name, (index + 1) % GUEST_ONE_IN === 0));
    this.storeCheck = new StoreCheck(store, this.violate);
  }

  get core(): Core {
    return this.server.core;
  }

  readonly violate = (what: string): void => {
    if (this.violations.length < MOST_VIOLATIONS)
      this.violations.push({ seed: this.seed, tick: this.tick, what });
  };

  afterTick(world: CoreWorld, departures: readonly Departure[]): void {
    this.ticked = world;
    this.eventCounts.add(this.core.game.eventCounts);
    this.check(world, departures);
  }

  checkView(world: CoreWorld, name: string, copy: ClientView): void {
    if (this.views?.world !== world) this.views = new ViewCheck(world);
    for (const difference of this.views.differencesOf(name, copy)) this.violate(`${name} ${difference}`);
  }

  acknowledgeLogout(name: string): void {
    this.storeCheck.acknowledgeLogout(name);
  }

  async run(): Promise<SimulationReport> {
    await this.start();
    try {
      while (this.tick < this.plan.ticks && this.violations.length === 0) await this.step();
      if (this.violations.length === 0) await this.stop();
    } catch (error) {
      this.violate(describeError(error));
    }
    this.server.kill();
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
    const { users, clock, storeCheck } = this;
    this.tick++;
    for (const user of users) user.act();
    await this.inject();
    for (const { devices } of users) for (const device of devices) device.send();
    const passing = clock.pass(this.core.game.world.rules.tickMs);
    // At once, so that the service's own timer, which runs on real time, never finds anything to do.
    this.core.social.pulse();
    await passing;

    this.ticked = undefined;
    this.core.beat();
    for (const user of users) user.read(this.ticked);
    if (storeCheck.hasNewLogout) await storeCheck.checkLogouts();
    await clock.settle();
    if (this.server.disk.isDead) await this.crash();
    this.plan.onTick?.(this.tick);
  }

  private async inject(): Promise<void> {
    const { random } = this;
    for (const name in faults) {
      if (random.below(faults[name].every) > 0) continue;
      const user = random.pick(this.users);
      const device = user.devices.find(({ socket }) => socket?.isOpen);
      const restart = (): Promise<void> => this.stop().then(() => this.start());
      const targets = { random, nowMs: this.clock.now(), server: this.server, user, device, restart };
      if ((await faults[name].inject(targets)) !== false)
        this.injected.set(name, (this.injected.get(name) ?? 0) + 1);
    }
  }

  private check(world: CoreWorld, departures: readonly Departure[]): void {
    for (const violation of findViolations(world)) this.violate(violation);
    this.storeCheck.note(world, departures);
  }

  private async start(): Promise<void> {
    const { clock } = this;
    const disk = new Disk(this.store, clock, this.random, () => this.storeCheck.noteCommit());
    this.server = await clock.finish('Starting the server', ServerProcess.start(this, disk));
    this.check(this.core.game.world, []);
  }

  private async stop(): Promise<void> {
    if (this.server.disk.isDead) this.server.kill();
    else await this.clock.finish('Stopping the server', this.server.stop());
    await this.storeCheck.checkStore();
  }

  private async crash(): Promise<void> {
    this.crashes++;
    this.server.kill();
    await this.storeCheck.checkStore();
    if (this.violations.length === 0) await this.start();
  }
}

/** Plays one seed on a game, with faults, and checks every tick. */
export async function runSimulation(game: LoadedGame, plan: Plan): Promise<SimulationReport> {
  const clock = new SteppedClock();
  const store = await connectInMemory({ now: clock.date });
  // The players act by the tick, which in a game of short ticks is faster than a user could.
  const limits = { ...game.limits, unsentBytes: UNSENT_BYTES, messagesPerSecond: 10_000 };
  try {
    return await new Simulation({ ...game, limits }, plan, clock, store).run();
  } finally {
    await store.close();
  }
}

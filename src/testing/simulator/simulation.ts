import { Random } from '../../ecs/random.ts';
import type { Departure } from '../../game/inputs.ts';
import { findViolations } from '../../game/invariants.ts';
import type { Core } from '../../server/core.ts';
import type { LoadedGame } from '../../server/read-content.ts';
import { connectInMemory } from '../../store/sql/connect.ts';
import type { Connection } from '../../store/sql/connection.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Venue } from './device.ts';
import { Disk } from './disk.ts';
import { faults, UNSENT_BYTES } from './faults.ts';
import { Person } from './person.ts';
import { Crowd, namesFor } from './players/crowd.ts';
import { type SimulationReport, sumOf, type Violation } from './report.ts';
import { describeError, ServerProcess, type Surroundings } from './server-process.ts';
import { SteppedClock } from './stepped-clock.ts';
import { type Copy, ViewCheck } from './view-check.ts';
import { Witness } from './witness.ts';

const MOST_VIOLATIONS = 20;
const GUEST_ONE_IN = 4;

interface Plan {
  readonly seed: number;
  readonly ticks: number;
  readonly players: number;
  onTick?(tick: number): void;
}

/** One seed's run: a store that lasts, servers that come and go on it, and the people who play on them. */
class Simulation implements Venue, Surroundings {
  readonly seed: number;
  readonly random: Random;
  readonly crowd: Crowd;
  private readonly people: Person[];
  private readonly witness: Witness;
  private readonly violations: Violation[] = [];
  private readonly struck = new Map<string, number>();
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
    this.crowd = new Crowd(game.content, names, this.random);
    this.people = names.map((name, index) => new Person(this, name, (index + 1) % GUEST_ONE_IN === 0));
    this.witness = new Witness(store, this.violate);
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

  checkView(world: CoreWorld, name: string, copy: Copy): void {
    if (this.views?.world !== world) this.views = new ViewCheck(world);
    for (const difference of this.views.differencesOf(name, copy)) this.violate(`${name} ${difference}`);
  }

  acknowledgeLogout(name: string): void {
    this.witness.acknowledgeLogout(name);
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
      actions: this.crowd.actions,
      crashes: this.crashes,
      violations: [...this.violations],
      hash: this.witness.finish(),
      succeeded: sumOf([this.crowd.succeeded]),
      events: sumOf(this.eventCounts),
      faults: sumOf([this.struck]),
    };
  }

  private async step(): Promise<void> {
    const { people, clock, witness } = this;
    this.tick++;
    for (const person of people) person.act();
    await this.strike();
    for (const { devices } of people) for (const device of devices) device.send();
    const passing = clock.pass(this.core.game.world.rules.tickMs);
    // At once, so that the service's own timer, which runs on real time, never finds anything to do.
    this.core.social.pulse();
    await passing;

    this.ticked = undefined;
    this.core.beat();
    for (const person of people) person.read(this.ticked);
    if (witness.hasNewPromise) await witness.checkPromises();
    await clock.settle();
    if (this.server.disk.isDead) await this.crash();
    this.plan.onTick?.(this.tick);
  }

  private async strike(): Promise<void> {
    const { random } = this;
    for (const name in faults) {
      if (random.below(faults[name].every) > 0) continue;
      const person = random.pick(this.people);
      const device = person.devices.find(({ cable }) => cable?.isOpen);
      const restart = (): Promise<void> => this.stop().then(() => this.start());
      const victims = { random, nowMs: this.clock.now(), server: this.server, person, device, restart };
      if ((await faults[name].strike(victims)) !== false)
        this.struck.set(name, (this.struck.get(name) ?? 0) + 1);
    }
  }

  private check(world: CoreWorld, departures: readonly Departure[]): void {
    for (const violation of findViolations(world)) this.violate(violation);
    this.witness.note(world, departures);
  }

  private async start(): Promise<void> {
    const { clock } = this;
    const disk = new Disk(this.store, clock, this.random, () => this.witness.noteCommit());
    this.server = await clock.finish('Starting the server', ServerProcess.start(this, disk));
    this.check(this.core.game.world, []);
  }

  private async stop(): Promise<void> {
    if (this.server.disk.isDead) this.server.kill();
    else await this.clock.finish('Stopping the server', this.server.stop());
    await this.witness.checkStore();
  }

  private async crash(): Promise<void> {
    this.crashes++;
    this.server.kill();
    await this.witness.checkStore();
    if (this.violations.length === 0) await this.start();
  }
}

/** Plays one seed on a game, with faults, and checks every tick. */
export async function runSimulation(game: LoadedGame, plan: Plan): Promise<SimulationReport> {
  const clock = new SteppedClock();
  const store = await connectInMemory({ now: clock.date });
  // The players act by the tick, which in a game of short ticks is faster than a person could.
  const limits = { ...game.limits, unsentBytes: UNSENT_BYTES, messagesPerSecond: 10_000 };
  try {
    return await new Simulation({ ...game, limits }, plan, clock, store).run();
  } finally {
    await store.close();
  }
}

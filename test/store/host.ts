import { expect } from 'vitest';
import { saveThing } from '../../src/game/characters/saved.ts';
import { Game } from '../../src/game/game.ts';
import { findViolations } from '../../src/game/invariants.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { audit } from '../../src/store/audit.ts';
import { openWorld } from '../../src/store/open-world.ts';
import type {
  OpenedWorld,
  PersistenceOptions,
  ReloadControl,
  WorldPersistence,
} from '../../src/store/persistence.ts';
import { connectInMemory } from '../../src/store/sql/connect.ts';
import type { Connection } from '../../src/store/sql/connection.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import type { Store } from '../../src/store/store.ts';
import { ScenarioConnection } from '../../src/testing/scenario-connection.ts';
import { type ContentOptions, contentFor } from '../../src/testing/scenario-content.ts';
import { TestPlayer } from '../../src/testing/test-player.ts';
import { spawn } from '../../src/world/containment/transfer.ts';
import { archetypeOf, treeOf } from '../../src/world/containment/tree.ts';
import { valuesOf } from '../../src/world/values/values.ts';
import type { World } from '../../src/world/world.ts';

export type Setup = ContentOptions & Partial<Omit<PersistenceOptions, 'content'>>;

const limits = { ...defaultLimits, entities: 8192 };

export function zoneOf(...records: string[]) {
  return records.join('\n%%\n');
}

export function optionsFor(setup: Setup): PersistenceOptions {
  const onError = (_name: string, error: unknown) => {
    throw error;
  };
  const wait = () => new Promise<void>((resolve) => setTimeout(resolve, 1));
  return {
    name: 'main',
    limits,
    onError,
    wait,
    ...setup,
    content: contentFor(setup, limits),
    definition: setup.game,
  };
}

function everythingIn(world: World) {
  const all = [...world.locationsByKey.values()].flatMap(({ entity }) => treeOf(world, entity));
  return all.filter((thing) => !world.components.FarSide.has[thing]);
}

/** All that is saved of a world, in an order that does not depend on entity numbers. */
export function portraitOf(world: World) {
  const things = everythingIn(world).map((thing) => saveThing(world, thing));
  return { tick: world.tick, random: [...world.random.state], things };
}

/** As much of a server as the store needs, on a stepped clock. To crash it, stop using it. */
export class Host {
  readonly persistence: WorldPersistence;
  game: Game;
  private readonly seats = new Map<string, { player: TestPlayer; line: ScenarioConnection }>();

  constructor(
    readonly opened: OpenedWorld,
    setup: Setup,
  ) {
    this.persistence = opened.persistence;
    this.game = new Game(this.world, setup.game);
  }

  static async open(store: Store, setup: Setup) {
    const host = new Host(await openWorld(store, optionsFor(setup)), setup);
    expect(findViolations(host.world)).toEqual([]);
    await host.persistence.rewritten;
    return host;
  }

  get world() {
    return this.persistence.world;
  }

  tick(count = 1) {
    for (let ticks = 0; ticks < count; ticks++) {
      this.game.tick();
      this.persistence.noteDepartures(this.game.departures);
      for (const { line } of this.seats.values()) line.read();
      for (const { name } of this.game.departures) this.seats.delete(name);
    }
    expect(findViolations(this.world)).toEqual([]);
  }

  async enter(name: string, { guest = false } = {}) {
    const claim = guest ? undefined : await this.persistence.claim(name);
    if (claim?.kind === 'refused') throw new Error(claim.text);
    this.game.submit({ kind: 'login', name, guest, character: claim?.character });
    const player = new TestPlayer(
      name,
      (bytes) => this.seats.get(name)?.line.fromClient(bytes),
      (isDone) => {
        while (!isDone()) this.tick();
      },
    );
    this.connect(player, false);
    this.tick();
    return player;
  }

  /** Resolves once it is on disk. */
  leave({ name }: TestPlayer) {
    this.game.submit({ kind: 'kick', name });
    this.tick();
    return this.persistence.save();
  }

  async reload(setup: Setup) {
    const changes = await this.swap(setup);
    await this.persistence.rewritten;
    return changes;
  }

  /** A reload that leaves the offline characters to the background. */
  async swap(setup: Setup, control?: ReloadControl) {
    const { changes, rebalance } = await this.persistence.reload(optionsFor(setup), control);
    this.rebalance = rebalance;
    this.game = new Game(this.world, setup.game);
    for (const { player } of this.seats.values()) this.connect(player, true);
    this.tick();
    return changes;
  }

  entityOf({ name }: TestPlayer) {
    return this.world.players.named(name)?.entity ?? 0;
  }

  give(player: TestPlayer, ref: string, amount?: number) {
    spawn(this.world, ref, { into: this.entityOf(player) }, amount);
    this.tick();
  }

  all(ref: string) {
    return everythingIn(this.world).filter((thing) => archetypeOf(this.world, thing).key === `TEST:${ref}`);
  }

  /** For each thing of a record, its holder's ref, then its tile if that is not 0,0, and `away` if it is out of play. */
  whereIs(ref: string) {
    const { parent, x, y, outOfPlay } = this.world.components.Locate;
    return this.all(ref).map((thing) =>
      [
        archetypeOf(this.world, parent[thing]).key.split(':')[1],
        x[thing] + y[thing] && `${x[thing]},${y[thing]}`,
        outOfPlay[thing] && 'away',
      ]
        .filter(Boolean)
        .join(' '),
    );
  }

  component(name: string) {
    const component = this.world.entities.componentNamed(name);
    if (!component) throw new Error(`There is no component called ${name}.`);
    return component;
  }

  /** One component's values on each thing of a record that has it. */
  values(ref: string, name: string) {
    const component = this.component(name);
    return this.all(ref).flatMap((thing) =>
      component.has[thing] ? [valuesOf(this.world, thing, component)] : [],
    );
  }

  private connect(player: TestPlayer, isResuming: boolean) {
    const take = (request) => this.game.submit({ kind: 'request', name: player.name, request });
    const line = new ScenarioConnection(this.game, player.name, { take }, (bytes) => player.receive(bytes));
    this.seats.set(player.name, { player, line });
    player.hello({ name: player.name, entry: isResuming ? 'resume' : 'logIn' });
    this.game.views.connect(player.name, line, { world: 'test', token: '', isResuming });
  }
}

export async function soundTotals(connection: Connection) {
  const { violations, totals } = await audit(connection);
  expect(violations).toEqual([]);
  return totals;
}

/** One store, and worlds started on it one after another. Each start saves the world before it, and is audited. */
export async function disk() {
  const clock = { ms: 0 };
  const connection = await connectInMemory({ now: () => clock.ms });
  const store = storeOn(connection);
  let last: Host | undefined;
  return {
    clock,
    connection,
    store,
    totals: () => soundTotals(connection),
    async start(setup: Setup) {
      await last?.persistence.save();
      last = await Host.open(store, setup);
      await soundTotals(connection);
      return last;
    },
  };
}

import type { Entity } from '../ecs/columns.ts';
import type { SavedCharacter } from '../game/characters/saved.ts';
import { checkColumnsOf } from '../game/column-check.ts';
import { createWorld } from '../game/create-world.ts';
import { Game } from '../game/game.ts';
import type { Departure, Input } from '../game/inputs.ts';
import { findViolations } from '../game/invariants.ts';
import { undoManagedWrites } from '../game/managed-writes.ts';
import { wholeInput } from '../game/parcels/input-hooks.ts';
import { answerFor, keyOf, type SubmitOptions, type Submitted } from '../game/parcels/submitted.ts';
import { populate } from '../game/populate.ts';
import { defaultLimits, type Limits } from '../problems/limits.ts';
import { foldName } from '../protocol/names.ts';
import { services } from '../server/services.ts';
import { closingMessages, goodbyeFor } from '../server/sessions/messages.ts';
import { RequestRouter, type RouterContext } from '../server/sessions/request-router.ts';
import type { Destination } from '../world/containment/move-checks.ts';
import { spawn } from '../world/containment/transfer.ts';
import { archetypeOf } from '../world/containment/tree.ts';
import type { InputOutcome } from '../world/parcels.ts';
import type { World } from '../world/public-world.ts';
import type { Rules } from '../world/rules.ts';
import type { CoreWorld } from '../world/world.ts';
import { ScenarioConnection } from './scenario-connection.ts';
import { type ContentOptions, contentFor } from './scenario-content.ts';
import { ScenarioParcels } from './scenario-parcels.ts';
import { scenarioContext } from './scenario-services.ts';
import { TestPlayer } from './test-player.ts';

export interface ScenarioOptions extends ContentOptions {
  readonly seed?: number;
  readonly rules?: Partial<Rules>;
  readonly limits?: Partial<Limits>;
  /** Told of exceptions in the game's code. By default they fail the test. */
  readonly onError?: (name: string, error: unknown) => void;
}

export interface Spot {
  /** A location's ref. By default, the first start. */
  readonly in?: string;
  readonly at?: readonly [x: number, y: number];
}

interface TestSession {
  readonly player: TestPlayer;
  readonly router: RequestRouter;
  connection: ScenarioConnection | undefined;
}

const LONGEST_WAIT_TICKS = 10_000;
const TEST_ENTITIES = 65_536;

/** A world on a stepped clock, with real clients and no sockets. Every `tick` checks the invariants. */
export class Scenario {
  readonly game: Game;
  /** The world as a game's code is handed it. */
  readonly world: World;
  /** The engine's own state, which is no part of the API. */
  readonly core: CoreWorld;
  private readonly sessions = new Map<string, TestSession>();
  private readonly context: RouterContext;
  private readonly characters = new Map<string, SavedCharacter | undefined>();
  private readonly parcels: ScenarioParcels;
  private readonly errors: Error[] = [];

  constructor(options: ScenarioOptions) {
    const limits = { ...defaultLimits, entities: TEST_ENTITIES, ...options.limits };
    const { seed, rules, game: definition } = options;
    const fail = (name: string, cause: unknown): void =>
      void this.errors.push(new Error(`${name} threw: ${cause}`, { cause }));
    const content = contentFor(options, limits);
    this.core = populate(
      createWorld({ content, definition, seed, rules, limits, onError: options.onError ?? fail }),
    );
    this.world = this.core.public;
    this.parcels = new ScenarioParcels(this.core);
    this.game = new Game(this.core, definition, services);
    this.context = scenarioContext(this, (name, message) => this.tell(name, message));
  }

  /** They are in the world after the next tick. Someone who has logged out comes back as they left. */
  join(name: string, options: Spot & { readonly guest?: boolean } = {}): TestPlayer {
    const { into, x = 0, y = 0 } = this.destination(options);
    const at = options.in || options.at ? { location: archetypeOf(this.core, into).key, x, y } : undefined;
    const send = (bytes: Uint8Array): void => session.connection?.fromClient(bytes);
    const tell = (message: Uint8Array): void => this.tell(name, message);
    const session: TestSession = {
      player: new TestPlayer(name, send, (isDone) => this.tickUntil(isDone)),
      router: new RequestRouter(this.context, {
        name,
        key: foldName(name),
        isGuest: options.guest ?? false,
        tell,
      }),
      connection: undefined,
    };
    this.sessions.set(name, session);
    if (!options.guest) this.parcels.register(name);
    this.submit({
      kind: 'login',
      name,
      guest: options.guest ?? false,
      character: this.characters.get(name),
      at,
    });
    this.characters.delete(name);
    this.connect(session.player, false);
    return session.player;
  }

  /** Joins, and ticks once. */
  enter(name: string, options: Spot & { readonly guest?: boolean } = {}): TestPlayer {
    const player = this.join(name, options);
    this.tick();
    return player;
  }

  /** Makes a thing on the floor. */
  pile(ref: string, options: Spot & { readonly amount?: number } = {}): { readonly id: number } {
    return this.make(ref, this.destination(options), options.amount);
  }

  /** Makes a thing in a player's pack. They are told in the next tick. */
  give(player: TestPlayer, ref: string, amount?: number): { readonly id: number } {
    return this.make(ref, { into: this.entityOf(player) }, amount);
  }

  /** For reading or writing a thing's columns. None once it is gone. */
  entityOf(thing: TestPlayer | { readonly id: number }): Entity {
    return thing instanceof TestPlayer
      ? (this.core.players.named(thing.name)?.entity ?? 0)
      : this.core.entities.find(thing.id);
  }

  /** A player's connection, to slow it down or to look at the bytes. */
  lineOf({ name }: TestPlayer): ScenarioConnection {
    const connection = this.sessions.get(name)?.connection;
    if (!connection) throw new Error(`${name} is not connected.`);
    return connection;
  }

  disconnect(player: TestPlayer): void {
    this.sessionOf(player).connection = undefined;
    this.game.views.disconnect(player.name);
    this.submit({ kind: 'disconnect', name: player.name });
    player.disconnected();
  }

  reconnect(player: TestPlayer): void {
    this.submit({ kind: 'reconnect', name: player.name });
    this.connect(player, true);
  }

  /** Hands the engine an input for the next tick. */
  submit(input: Input): undefined;
  /** Does what `server.submit` does, and ticks once unless the key has run before. */
  submit(name: string, values?: object, options?: SubmitOptions): Submitted;
  submit(name: Input | string, given?: object, options?: SubmitOptions): Submitted | undefined {
    if (typeof name === 'object') return void this.game.submit(name);
    const [values, key] = [wholeInput(this.core, name, given), keyOf(options)];
    const { outcomes } = this.parcels;
    const isRepeat = key !== '' && outcomes.has(key);
    if (!isRepeat) {
      this.game.submit({ kind: 'submit', name, values, key });
      this.tick();
    }
    return answerFor(name, outcomes.get(key) as InputOutcome, isRepeat);
  }

  tick(count = 1): void {
    for (let ticks = 0; ticks < count; ticks++) this.step();
    this.check();
  }

  /** Lets that much of the world's time go by. */
  pass(seconds: number): void {
    this.tick(Math.round((seconds * 1000) / this.core.rules.tickMs));
  }

  tickUntil(isDone: () => boolean): void {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks === LONGEST_WAIT_TICKS) throw new Error(`Still waiting after ${LONGEST_WAIT_TICKS} ticks.`);
      this.step();
    }
    this.check();
  }

  private step(): void {
    for (const delivery of this.parcels.collect()) this.game.submit(delivery);
    this.game.tick();
    this.parcels.noteKeys();
    for (const departure of this.game.departures) this.seeOff(departure);
    for (const { connection } of this.sessions.values()) if (connection?.isReading) connection.read();
    for (const { name } of this.game.departures) this.sessions.delete(name);
    if (this.errors.length > 0) throw this.errors.splice(0)[0];
  }

  private check(): void {
    // A server checks these as it saves them, and a scenario never saves.
    for (let thing = 1; thing <= this.core.entities.highest; thing++) checkColumnsOf(this.core, thing);
    undoManagedWrites(this.core);
    if (this.errors.length > 0) throw this.errors.splice(0)[0];
    const misled = [...this.sessions.values()].filter(({ player }) => player.mismatches > 0);
    const violations = [
      ...findViolations(this.core),
      ...misled.map(({ player }) => `${player.name}'s scene failed its checksum.`),
    ];
    if (violations.length > 0) throw new Error(`At tick ${this.core.tick}: ${violations.join(' ')}`);
  }

  private seeOff(departure: Departure): void {
    this.characters.set(departure.name, departure.character);
    if (departure.reason === 'edited') return;
    for (const message of closingMessages(goodbyeFor(this.core, departure.reason), departure.request))
      this.sessions.get(departure.name)?.connection?.push(message);
  }

  private tell(name: string, message: Uint8Array): void {
    this.sessions.get(name)?.connection?.tell(message);
  }

  private connect(player: TestPlayer, isResuming: boolean): void {
    const { name } = player;
    const session = this.sessionOf(player);
    const { router } = session;
    session.connection = new ScenarioConnection(this.game, name, router, (bytes) => player.receive(bytes));
    player.hello({ name, entry: isResuming ? 'resume' : 'logIn' });
    const welcome = { world: this.context.worldName, token: '', isResuming, lastRequest: router.lastId };
    this.game.views.connect(name, session.connection, welcome);
    if (isResuming) router.repeatReplies();
  }

  private sessionOf({ name }: TestPlayer): TestSession {
    const session = this.sessions.get(name);
    if (!session) throw new Error(`${name} has left the world: join them again.`);
    return session;
  }

  private make(ref: string, to: Destination, amount: number | undefined): { readonly id: number } {
    const made = spawn(this.core, ref, to, amount);
    if (made.kind === 'refused') throw new Error(`${ref} could not be placed: ${made.text}`);
    return { id: this.core.components.Thing.id[made.thing] };
  }

  private destination(spot: Spot): Destination {
    const { archetypes, locationsByKey, starts } = this.core;
    const location = spot.in ? locationsByKey.get(archetypes.all[archetypes.named(spot.in)].key) : starts[0];
    if (!location) throw new Error(`${spot.in} is not a location.`);
    const tile = spot.at ? { x: spot.at[0], y: spot.at[1] } : location.starts[0];
    return { into: location.entity, ...tile };
  }
}

export function scenario(options: ScenarioOptions = {}): Scenario {
  return new Scenario(options);
}

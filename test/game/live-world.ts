import { buildWorld, rebuildWorld } from '../../src/game/build-world.ts';
import { Game } from '../../src/game/game.ts';
import { findViolations } from '../../src/game/invariants.ts';
import { captureWorldRuntime } from '../../src/game/runtime/runtime-state.ts';
import { ScenarioConnection } from '../../src/testing/scenario-connection.ts';
import { TestPlayer } from '../../src/testing/test-player.ts';
import { optionsFor, type Setup } from '../store/host.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const withLimits = (setup: Setup) => ({ ...optionsFor(setup), limits: { entities: 2048, ...setup.limits } });

/** A world with real clients and no store, which can be reloaded between any two ticks. */
export class LiveWorld {
  readonly players = new Map<string, TestPlayer>();
  private readonly lines = new Map<string, ScenarioConnection>();
  private readonly characters = new Map();
  private built;
  private options;
  private game: Game;

  constructor(
    private readonly setup: Setup,
    seed = 1,
  ) {
    this.options = withLimits(setup);
    this.built = buildWorld({ seed, firstId: 1 }, this.options);
    this.game = new Game(this.world, setup.game);
  }

  get world() {
    return this.built.world;
  }

  enter(name: string) {
    const send = (bytes) => this.lines.get(name)?.fromClient(bytes);
    const player = new TestPlayer(name, send, (isDone) => this.tickUntil(isDone));
    this.players.set(name, player);
    this.game.submit({ kind: 'login', name, guest: false, character: this.characters.get(name) });
    this.connect(name, false);
    player.hello({ name, entry: 'logIn' });
    this.tick();
    return player;
  }

  disconnect(name: string) {
    this.lines.delete(name);
    this.game.views.disconnect(name);
    this.game.submit({ kind: 'disconnect', name });
    this.players.get(name).disconnected();
  }

  reconnect(name: string) {
    this.game.submit({ kind: 'reconnect', name });
    this.connect(name, true);
    this.players.get(name).hello({ name, entry: 'resume' });
    this.tick();
  }

  tick(count = 1) {
    for (let ticks = 0; ticks < count; ticks++) {
      this.game.tick();
      for (const line of this.lines.values()) line.read();
      for (const { name, character } of this.game.departures) {
        this.characters.set(name, character);
        this.lines.delete(name);
        this.players.delete(name);
      }
    }
  }

  tickUntil(isDone: () => boolean) {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks === 1000) throw new Error('Still waiting after 1,000 ticks.');
      this.tick();
    }
  }

  /** Call it just after a tick. All runtime state goes through JSON. */
  reload(edit?: Setup) {
    if (edit) this.options = { ...withLimits(edit), force: true };
    this.built = rebuildWorld(this.built, this.options, throughJson(captureWorldRuntime(this.world)));
    this.game = new Game(this.world, this.setup.game, [], throughJson(this.game.captureRuntime()));
    for (const name of this.lines.keys()) this.connect(name, false);
    const violations = findViolations(this.world);
    if (violations.length > 0) throw new Error(violations.join(' '));
  }

  private connect(name: string, isResuming: boolean) {
    const player = this.players.get(name);
    const router = { take: (request) => this.game.submit({ kind: 'request', name, request }) };
    const line =
      this.lines.get(name) ??
      new ScenarioConnection(this.game, name, router, (bytes) => player.receive(bytes));
    this.lines.set(name, line);
    this.game.views.connect(name, line, { world: 'test', token: '', isResuming, lastRequest: 0 });
  }
}

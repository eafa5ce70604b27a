import { memoryFiles } from '../../src/content/files/memory-files.ts';
import { buildWorld, rebuildWorld } from '../../src/game/build-world.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { blankRequest } from '../../src/protocol/requests.ts';
import { GameRunner } from '../../src/server/loop/game-runner.ts';
import { readContent, soundGame } from '../../src/server/read-content.ts';
import { FlightRecorder } from '../../src/server/recording/flight/flight-recorder.ts';
import { sourceOfBytes } from '../../src/server/recording/frames.ts';
import { survey } from '../../src/server/recording/recording.ts';
import { Replay } from '../../src/server/recording/replay.ts';
import { SaveBuilder } from '../../src/store/save-builder.ts';

const rethrow = (...told) => {
  throw told.at(-1);
};

export const sourceOf = (bytes) => sourceOfBytes('a.rec', bytes);

export function replay(bytes, options = {}) {
  const run = new Replay(survey(sourceOf(bytes)), {
    definition: {},
    limits: defaultLimits,
    onError() {},
    ...options,
  });
  Array.from(run.ticks());
  return run.outcome();
}

/** A world under a flight recorder, ticked and saved as a server does it, with no store, sockets or clock. */
export class Flight {
  requests = 0;
  characters = new Map();

  constructor(texts, { game = {}, limits = {}, seed = 1 } = {}) {
    this.game = game;
    const all = { ...defaultLimits, entities: 4096, ...limits };
    this.source = { zones: 'zones', schemas: 'schemas', game: undefined, limits: all, rules: {} };
    const { files, options } = this.read(texts);
    this.recorder = new FlightRecorder(this.source, files, rethrow);
    this.beginSaving(buildWorld({ seed, firstId: 1 }, options));
    this.runner = new GameRunner(this.world, game, undefined, this.recorder);
    this.recorder.follow(this.runner);
    this.saves.changes([]);
  }

  get world() {
    return this.saves.built.world;
  }

  read(texts) {
    const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
    const loaded = soundGame(readContent(this.source, this.game, memoryFiles(texts)));
    return { files, options: { ...loaded, onError: rethrow, force: true } };
  }

  beginSaving(built) {
    this.saves = new SaveBuilder(built, 0, this.recorder.noteSave);
    this.saves.whole('edition', 'edition', []);
  }

  /** Whoever is not in the world logs in instead. */
  send(name, input) {
    const login = { kind: 'login', guest: false, character: this.characters.get(name) };
    this.runner.submit({ name, ...(this.world.players.named(name) ? input : login) });
  }

  enter(...names) {
    for (const name of names) this.send(name);
    this.tick();
  }

  type(name, text) {
    this.send(name, { kind: 'request', request: { ...blankRequest, id: ++this.requests, text } });
  }

  tick(count = 1) {
    for (let ticks = 0; ticks < count; ticks++) {
      for (const { name, character } of this.runner.tick()) this.characters.set(name, character);
      if (this.world.tick % 5 === 0) this.saves.changes([]);
    }
  }

  reload(texts) {
    const { files, options } = this.read(texts);
    this.saves.changes([]);
    this.beginSaving(rebuildWorld(this.saves.built, options));
    this.recorder.reloaded(this.world, files, options);
    this.runner.replace(this.world);
  }

  dump() {
    return Buffer.concat(this.recorder.dump(true).frames);
  }

  replay(options = {}) {
    return replay(this.dump(), { definition: this.game, ...options });
  }
}

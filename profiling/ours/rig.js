import { memoryFiles } from '../../dist/content/files/memory-files.js';
import { loadContent } from '../../dist/content/load.js';
import { createWorld } from '../../dist/game/create-world.js';
import { Game } from '../../dist/game/game.js';
import { populate } from '../../dist/game/populate.js';
import { formatProblem } from '../../dist/problems/format-problem.js';
import { defaultLimits } from '../../dist/problems/limits.js';
import { readClientMessage } from '../../dist/protocol/read-client.js';
import { writeRequest } from '../../dist/protocol/write-client.js';
import { choosePlugins } from '../../dist/server/choose-plugins.js';
import { collectGarbage, keepTickGarbageYoung } from '../../dist/server/loop/collector.js';

const LOGINS_PER_TICK = 500;

export function optionsFor(files) {
  const { content, problems } = loadContent({
    ...choosePlugins(),
    zones: 'zones',
    files: memoryFiles(files),
    limits: defaultLimits,
  });
  if (!content) throw new Error(problems.all.map(formatProblem).join('\n'));
  collectGarbage(); // as `serve` does
  const onError = (_name, error) => {
    throw error;
  };
  return { content, seed: 1, onError, limits: defaultLimits, rules: {}, definition: {} };
}

/** The product's whole tick, from encoded requests to every viewer's bytes. Only sockets and the disk are left out. */
export class Rig {
  names = [];
  #lastRequest = [];
  #frames = [];
  #senders = [];
  #bytes = 0;
  /** A client that reads everything at once. */
  #outlet = { backlog: 0, deliver: (batch) => batch.sendTo(this) };

  /** `files` are a game's, by path. The world is made from them unless a store has opened one. */
  constructor(files, world = populate(createWorld(optionsFor(files))), definition = {}) {
    this.world = world;
    collectGarbage(); // as `serve` does
    this.game = new Game(this.world, definition);
    keepTickGarbageYoung(); // as `tickwright serve` does
  }

  /** Logs in `count` players, each at the `{ location, x, y }` that `spotOf` gives for their number. */
  logIn(count, spotOf, { guest = true } = {}) {
    for (let player = 0; player < count; player++) {
      const name = `Bot${player}`;
      this.names.push(name);
      this.#lastRequest.push(0);
      this.join({ name, guest, at: spotOf(player) });
      if ((player + 1) % LOGINS_PER_TICK === 0) this.tick();
    }
    this.tick();
  }

  /** The login takes effect in the next tick. */
  join(login) {
    this.game.submit({ kind: 'login', ...login });
    this.game.views.connect(login.name, this.#outlet, { world: 'bench', token: '', isResuming: false });
  }

  entityOf(player) {
    return this.world.players.bySlot[player].entity;
  }

  /** The client's share of a request, which is not timed. */
  request(player, fields) {
    this.#senders.push(this.names[player]);
    this.#frames.push(writeRequest({ id: ++this.#lastRequest[player], ...fields }));
  }

  /** Returns the bytes that it made for all viewers. */
  tick() {
    for (let index = 0; index < this.#frames.length; index++) {
      const { request } = readClientMessage(this.#frames[index]);
      this.game.submit({ kind: 'request', name: this.#senders[index], request });
    }
    this.#frames.length = this.#senders.length = this.#bytes = 0;
    this.game.tick();
    return this.#bytes;
  }

  /** It counts the bytes and does not copy them. The peers' are not copied again either, once their encoders return them. */
  send(_bytes, start, end) {
    this.#bytes += end - start;
  }
}

import { setImmediate as turn } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { defaultLimits } from '../../src/problems/limits.ts';
import { Core } from '../../src/server/core.ts';
import { logTo } from '../../src/server/log.ts';
import { LocalNetwork } from '../../src/social/network.ts';
import { openWorld } from '../../src/store/open-world.ts';
import { connectInMemory } from '../../src/store/sql/connect.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import { contentFor } from '../../src/testing/scenario-content.ts';
import { Visitor } from './visitor.ts';

export const PASSWORD = 'correct horse';

export const YARD = `
      Ref: YARD
     Name: Yard
    Exits:
      Map: test.map
    Start: 0,0
Inventory: COINS→0,0
%%
      Ref: COINS
     Name: some coins
  Aliases: COINS COIN
   Amount: 10
`;

/** Holds up whatever passes through it while it is shut. */
class Gate {
  waiting = [];
  isShut = false;

  async pass() {
    if (this.isShut) await new Promise((resolve) => this.waiting.push(resolve));
  }

  open() {
    this.isShut = false;
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}

/** What the worlds of one test share: a real store in memory, a network and a stepped clock. */
class Realm {
  connection;
  store;
  nowMs = 0;
  worlds = new Set();
  group = new Set();
  busy = new Set();
  clock = { now: () => this.nowMs, date: () => 1_800_000_000_000 + this.nowMs };

  /** Lets `settle` know that the store is at work. */
  track(promise) {
    const ended = promise.catch(() => {}).then(() => this.busy.delete(ended));
    this.busy.add(ended);
    return promise;
  }

  async settle() {
    do {
      await Promise.all(this.busy);
      await turn();
    } while (this.busy.size > 0);
  }

  async tick(count = 1) {
    for (let ticks = 0; ticks < count; ticks++) {
      await this.settle();
      this.nowMs += 200;
      for (const world of this.worlds) world.core.beat();
      await this.settle();
      for (const world of this.worlds) for (const visitor of world.visitors) visitor.read();
    }
    await this.settle();
  }
}

/** The real core of a server, with no sockets and no timers. */
export class Rig {
  core;
  persistence;
  network;
  logged = [];
  visitors = new Set();
  haltedBy;
  gates = { saving: new Gate(), hashing: new Gate(), reloading: new Gate() };
  /** What the store is made to report. */
  faults = { trouble: undefined, lagMs: 0, save: undefined, query: undefined };
  counts = { saves: 0, hashes: 0 };

  constructor(
    readonly realm,
    readonly options,
  ) {}

  async start() {
    const { realm, gates, faults, counts } = this;
    const { name = 'main', guests = true, proxies = 0 } = this.options;
    const game = this.gameFrom(this.options);
    const { persistence } = await openWorld(realm.store, { ...game, name, seed: 1, now: realm.clock.date });
    const tracked =
      (owner, method) =>
      (...args) =>
        realm.track(owner[method](...args));
    const slowly =
      (gate, work) =>
      async (...args) => {
        const result = await work(...args);
        await gate.pass();
        return result;
      };
    const { database } = realm.store;
    const hash = async (password) => {
      counts.hashes++;
      return [...password].reverse().join('');
    };
    const query = tracked(database, 'query');
    const save = slowly(gates.saving, tracked(persistence, 'save'));
    this.persistence = persistence;
    this.network = new LocalNetwork(realm.group);
    this.core = new Core({
      ...game,
      worldName: name,
      guests,
      proxies,
      clock: realm.clock,
      network: this.network,
      log: logTo((line) => this.logged.push(line), 'debug', false),
      onHalt: (error) => {
        this.haltedBy = error;
      },
      hasher: {
        hash: slowly(gates.hashing, hash),
        verify: slowly(gates.hashing, async (hashed, password) => hashed === (await hash(password))),
      },
      database: {
        query: (...args) => (faults.query ? Promise.reject(faults.query) : query(...args)),
        transaction: tracked(database, 'transaction'),
      },
      persistence: {
        get world() {
          return persistence.world;
        },
        get trouble() {
          return faults.trouble;
        },
        get lagMs() {
          return faults.lagMs;
        },
        noteDepartures: (departures) => persistence.noteDepartures(departures),
        save: () => {
          counts.saves++;
          return faults.save ? Promise.reject(faults.save) : save();
        },
        claim: tracked(persistence, 'claim'),
        readCharacter: tracked(persistence, 'readCharacter'),
        history: { search: tracked(persistence.history, 'search') },
        claimKey: (...args) => persistence.claimKey(...args),
        releaseKey: tracked(persistence, 'releaseKey'),
        mailbox: {
          fetch: tracked(persistence.mailbox, 'fetch'),
          takeReady: () => persistence.mailbox.takeReady(),
        },
        heartbeat: tracked(persistence, 'heartbeat'),
        reload: slowly(gates.reloading, tracked(persistence, 'reload')),
        close: tracked(persistence, 'close'),
      },
    });
    await this.core.worlds.announce(`ws://${name}.test/play`);
    realm.worlds.add(this);
    return this;
  }

  gameFrom(options) {
    const limits = { ...defaultLimits, entities: 4096, ...options.limits };
    const content = contentFor({ zone: YARD, ...options }, limits);
    const rethrow = (_, error) => {
      throw error;
    };
    const { onError = rethrow } = options;
    return { content, definition: options.game ?? {}, limits, rules: options.rules, onError };
  }

  get names() {
    return [...this.core.game.world.players.all()].map(({ name }) => name);
  }

  /** Opens a socket, and says Hello if there is one to say. */
  dial(hello, peer) {
    return new Visitor(this.realm).dial(this, hello, peer);
  }

  async visit(hello, peer) {
    const visitor = this.dial(hello, peer);
    await this.tick();
    return visitor;
  }

  guest(name) {
    return this.visit({ entry: 'guest', name });
  }

  register(name, peer) {
    return this.visit({ entry: 'register', name, secret: PASSWORD }, peer);
  }

  logIn(name, secret = PASSWORD, peer = undefined) {
    return this.visit({ entry: 'logIn', name, secret }, peer);
  }

  tick(count) {
    return this.realm.tick(count);
  }

  pass(seconds) {
    return this.tick(seconds * 5);
  }

  reload(changes) {
    return this.core.reload(this.gameFrom({ ...this.options, ...changes }));
  }

  async stop() {
    for (const gate of Object.values(this.gates)) gate.open();
    this.realm.worlds.delete(this);
    await this.core.stop();
    await this.persistence.close();
    for (const visitor of this.visitors) visitor.read();
  }

  async restart() {
    await this.stop();
    return new Rig(this.realm, this.options).start();
  }
}

export async function rig(options = {}) {
  const realm = new Realm();
  realm.connection = await connectInMemory({ now: realm.clock.date, isShared: true });
  realm.store = storeOn(realm.connection);
  onTestFinished(async () => {
    for (const world of realm.worlds) await world.stop();
    await realm.store.close();
  });
  return new Rig(realm, options).start();
}

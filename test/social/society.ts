import { ByteBuffer } from 'flatbuffers';
import Sqlite from 'libsql';
import { expect, onTestFinished } from 'vitest';
import { defaultLimits, type Limits } from '../../src/problems/limits.ts';
import * as wire from '../../src/protocol/generated/wire.ts';
import { foldName } from '../../src/protocol/names.ts';
import { blankRequest, type Request } from '../../src/protocol/requests.ts';
import { LocalNetwork, type Network } from '../../src/social/network.ts';
import { SocialService } from '../../src/social/service.ts';
import type { SqlValue, Statement } from '../../src/store/database.ts';
import { socialTables } from '../../src/store/social-tables.ts';

/** Lets every message between in-process worlds arrive. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

class MemoryDatabase {
  readonly sqlite = new Sqlite(':memory:');
  down = false;

  constructor() {
    for (const sql of socialTables) this.sqlite.exec(sql);
  }

  async query<Row>(sql: string, params: readonly SqlValue[] = []) {
    return this.prepare(sql).all([...params]) as Row[];
  }

  async transaction(statements: readonly Statement[]) {
    this.sqlite.transaction(() => {
      for (const { sql, params = [] } of statements) this.prepare(sql).run([...params]);
    })();
  }

  async everything() {
    const tables = await this.query<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'");
    return (await Promise.all(tables.map(({ name }) => this.query(`SELECT * FROM ${name}`)))).flat();
  }

  private prepare(sql: string) {
    if (this.down) throw new Error('The store is away.');
    return this.sqlite.prepare(sql.replaceAll('$', '?'));
  }
}

/** A player as their client knows them: everything here comes from decoded messages. */
export class Visitor {
  /** Since the last `forget`. */
  messages: wire.SocialT[] = [];
  /** Each friend's world, or null. */
  friends: Record<string, unknown> = {};
  lists = new wire.ListsT();
  channel = new wire.ChannelT();
  private lastRequest = 0;

  constructor(
    readonly name: string,
    readonly service: SocialService,
  ) {}

  get lines() {
    return this.messages.flatMap((message) => message.lines.map((line) => line.text));
  }

  get chats() {
    return this.messages.flatMap((message) => message.chats);
  }

  get replies() {
    return this.messages.flatMap((message) => message.replies);
  }

  get members() {
    return this.channel.members.map((member) => `${member.name} ${member.rank}`);
  }

  receive(bytes: Uint8Array) {
    const message = wire.ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes)).unpack()
      .body as wire.SocialT;
    this.messages.push(message);
    if (message.lists) this.friends = {};
    for (const { name, world } of [...(message.lists?.friends ?? []), ...message.presence]) {
      this.friends[name as string] = world;
    }
    this.lists = message.lists ?? this.lists;
    this.channel = message.channel ?? this.channel;
  }

  /** Returns the reason in the request's one reply. */
  async ask(request: Partial<Request>) {
    const id = ++this.lastRequest;
    await this.service.handle(this.name, { ...blankRequest, ...request, id });
    await settle();
    const answers = this.messages.filter((message) => message.replies.some((reply) => reply.id === id));
    expect(answers).toHaveLength(1);
    expect(answers[0].lines[0].request).toBe(id);
    return answers[0].replies[0].reason;
  }

  type(text: string) {
    return this.ask({ verb: 'command', text });
  }

  /** Each must succeed. */
  async does(...lines: string[]) {
    for (const line of lines) expect([line, await this.type(line)]).toEqual([line, 'ok']);
  }

  /** All that was sent since the last call, without request ids. */
  forget() {
    const told = JSON.stringify(this.messages, (key, value) =>
      key === 'id' || key === 'request' ? 0 : value,
    );
    this.messages = [];
    return told;
  }

  async leave() {
    await this.service.leave(this.name);
    await settle();
  }
}

/** Worlds that share a store, a clock and, unless given another, an in-process network. */
export function society(limits: Partial<Limits> = {}, now?: () => number) {
  const database = new MemoryDatabase();
  const accounts = new Map<string, string>();
  const group = new Set<LocalNetwork>();
  const services = new Set<SocialService>();
  const errors: unknown[] = [];
  let clockMs = 1_800_000_000_000;

  onTestFinished(async () => {
    for (const service of services) await service.close();
    expect(errors).toEqual([]);
  });

  function register(...names: string[]) {
    for (const name of names) accounts.set(foldName(name), name);
  }

  function world(name: string, given?: Network) {
    const network = new LocalNetwork(group);
    const heard = {
      ignores: {} as Record<string, readonly string[]>,
      hidden: {},
      notices: [] as unknown[],
      catchUps: 0,
    };
    const service = new SocialService({
      world: name,
      database,
      network: given ?? network,
      limits: { ...defaultLimits, ...limits },
      now: now ?? (() => clockMs),
      isAccount: async (account) => accounts.get(foldName(account)),
      onIgnores: (player, names) => Object.assign(heard.ignores, { [player]: names }),
      onPrivacy: (player, hidden) => Object.assign(heard.hidden, { [player]: hidden }),
      onBroadcast: (notice) => heard.notices.push(notice),
      onCaughtUp: () => heard.catchUps++,
      onError: (error) => errors.push(error),
    });
    services.add(service);

    async function join(player: string, { guest = false, muted = false } = {}) {
      if (!guest) register(player);
      const visitor = new Visitor(player, service);
      clockMs++;
      await service.join({ name: player, guest, muted, send: (bytes) => visitor.receive(bytes) });
      await settle();
      return visitor;
    }

    async function joinAll(...players: string[]) {
      const visitors: Visitor[] = [];
      for (const player of players) visitors.push(await join(player));
      return visitors;
    }

    return { service, network, heard, join, joinAll };
  }

  /** Up to a minute passes a second at a time, and more at a stroke. */
  async function pass(seconds: number) {
    const step = seconds > 60 ? seconds : 1;
    for (let passed = 0; passed < seconds; passed += step) {
      clockMs += step * 1000;
      for (const service of services) service.pulse();
      await settle();
    }
  }

  return { database, errors, register, world, pass };
}

export function forgetAll(...visitors: Visitor[]) {
  for (const visitor of visitors) visitor.forget();
}

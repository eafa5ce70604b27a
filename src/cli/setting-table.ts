import { rulesOf } from '../game/definition/bind-extensions.ts';
import { standardPlugins } from '../plugins/index.ts';
import { defaultLimits, type Limits } from '../problems/limits.ts';
import { leastOfRule, type Rules } from '../world/rules.ts';
import * as read from './setting-values.ts';

interface Setting<Value> {
  /** What follows the flag in the help. A switch has none. */
  readonly argument: string;
  readonly help: string;
  readonly read: read.Reader<Value>;
}

function setting<Value>(argument: string, reader: read.Reader<Value>, help: string): Setting<Value> {
  return { argument, help, read: reader };
}

const port = read.whole(0, 65_535);

/** `tlsCert` here is the flag --tls-cert, the variable TICKWRIGHT_TLS_CERT and the key tlsCert. */
export const settingTable = {
  zones: setting('<dir>', read.text, 'the folder of zone files (default: ./zones, else the demo)'),
  schemas: setting('<dir>', read.text, 'the folder of components/ and messages/ (default: ./schemas)'),
  game: setting('<file>', read.text, "the game's code (default: ./game.ts or ./game.js, if there)"),
  store: setting(
    '<where>',
    read.text,
    'a SQLite file, postgres://… or memory (default: .tickwright/world.db)',
  ),
  world: setting('<name>', read.worldName, "this world's name (default: main)"),
  host: setting('<host>', read.text, 'the address to listen on (default: 127.0.0.1)'),
  port: setting('<n>', port, 'the port to listen on; 0 picks a free one (default: 7777)'),
  tick: setting('<time>', read.milliseconds(1), 'the length of a tick (default: 200ms)'),
  guests: setting('', read.yesOrNo, 'let people play without an account'),
  watch: setting('', read.yesOrNo, 'apply edits to zones, maps, schemas and code as they are saved'),
  client: setting(
    '<dir>',
    read.text,
    "the folder of a game's own page, given out at / in place of the browser client",
  ),
  redis: setting('<url>', read.url('redis', 'rediss'), 'the Redis server that joins worlds together'),
  publicUrl: setting('<url>', read.url('https', 'http', 'wss', 'ws'), 'where players reach this world'),
  tlsCert: setting('<file>', read.text, 'a PEM certificate chain, to serve https and wss'),
  tlsKey: setting('<file>', read.text, "that certificate's PEM key"),
  proxy: setting(
    '[count]',
    read.proxyCount,
    'trust X-Forwarded-For from this many proxies in front (1 if bare)',
  ),
  transport: setting('<kind>', read.oneOf(['auto', 'uws', 'ws']), 'auto, uws or ws (default: auto)'),
  gateways: setting('<n>', read.whole(0, 64), 'keep the sockets in this many other processes (default: 0)'),
  compress: setting('', read.yesOrNo, 'deflate what is sent: fewer bytes, for more CPU and memory'),
  telnet: setting('<port>', port, 'also listen there for MUD clients; 0 picks a free one'),
  telnetHost: setting('<host>', read.text, 'the address that telnet listens on (default: that of --host)'),
  telnetSecurity: setting(
    '<kind>',
    read.oneOf(['tls', 'proxy', 'none']),
    'tls, proxy or none (default: tls with --tls-cert, and none on loopback)',
  ),
  adminPort: setting(
    '<n>',
    port,
    'the loopback port for "tickwright admin", /metrics and /health (default: a free one)',
  ),
  record: setting(
    '<file>',
    read.text,
    'write a new recording, for "tickwright replay" and "tickwright profile"',
  ),
  slowTick: setting(
    '<time>',
    read.milliseconds(1),
    'a tick that takes longer is slow (default: the length of a tick)',
  ),
  hungTick: setting(
    '<time>',
    read.milliseconds(0),
    'exit when one tick has run for this long; 0 never does (default: 15s)',
  ),
  history: setting('<time>', read.termOrNone, 'how long item history is kept; 0 writes none (default: 30d)'),
  logLevel: setting(
    '<level>',
    read.oneOf(['debug', 'info', 'warn', 'error', 'silent']),
    'debug, info, warn, error or silent (default: info)',
  ),
};

export type SettingName = keyof typeof settingTable;

/** What was not set is absent, so that each command, and a game's own rules, can have their defaults. */
export type Settings = {
  readonly [Name in SettingName]?: ReturnType<(typeof settingTable)[Name]['read']>;
} & { readonly limits: Limits; readonly rules: Partial<Rules> };

/** Below these, no client could log in or keep up. Any other limit can be 1. */
const LEAST_LIMITS: Readonly<Record<string, number>> = {
  clientMessageBytes: 512,
  serverMessageBytes: 48 * 1024,
  unsentBytes: 64 * 1024,
  messagesPerSecond: 5,
  telnetBurst: 50,
};

/** A limit's or a rule's name and default say what it takes. */
function readerFor(name: string, usual: unknown, least: number): read.Reader<unknown> {
  if (typeof usual === 'boolean') return read.yesOrNo;
  if (name.endsWith('Ms')) return read.milliseconds(least);
  return name.endsWith('Bytes') ? read.bytes(least) : read.whole(least);
}

function group(
  prefix: string,
  defaults: object,
  leastOf: (name: string) => number,
): [string, read.Reader<unknown>][] {
  return Object.entries(defaults).map(([name, usual]) => [
    `${prefix}.${name}`,
    readerFor(name, usual, leastOf(name)),
  ]);
}

/** By path, such as `port` or `limits.entities`. */
export const readers: ReadonlyMap<string, read.Reader<unknown>> = new Map([
  ...Object.entries(settingTable).map(([name, each]): [string, read.Reader<unknown>] => [name, each.read]),
  ...group('limits', defaultLimits, (name) => LEAST_LIMITS[name] ?? 1),
  ...group('rules', rulesOf(standardPlugins), leastOfRule),
]);

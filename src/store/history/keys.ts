import type { HistoryRequest, HistorySide } from '../../protocol/item-history.ts';
import { foldName } from '../../protocol/names.ts';
import type { OwnerChange } from '../../world/history/history.ts';

// A key is 32 bits of hash of a thing's id, a player's name or a record's ref. Keys are stored, so these must not change.

/** The key that every block has, for a search by time alone. */
export const ANY = 0;

const LOWER_CASE_BIT = 32;
const ASCII = /^[ -~]*$/;

/** For names beyond ASCII, since folding one costs more than all else that is done for a change. */
const playerKeys = new Map<string, number>();
const MOST_PLAYER_KEYS = 50_000;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export function keyOfThing(id: number): number {
  return mix(mix(1, Math.floor(id / 2 ** 32)), id);
}

/** The case of ASCII letters makes no difference. */
function keyOfText(seed: number, text: string): number {
  let hash = mix(0, seed);
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at) | LOWER_CASE_BIT);
  return hash;
}

export function keyOfPlayer(name: string): number {
  if (ASCII.test(name)) return keyOfText(2, name);
  const known = playerKeys.get(name);
  if (known !== undefined) return known;
  if (playerKeys.size === MOST_PLAYER_KEYS) playerKeys.clear();
  const key = keyOfText(2, foldName(name));
  playerKeys.set(name, key);
  return key;
}

function refOf(record: string): string {
  return record.slice(record.indexOf(':') + 1).toUpperCase();
}

export function keyOfRecord(record: string): number {
  return keyOfText(3, refOf(record));
}

/** A block that has a match has all of these. The rarest comes first. */
export function keysFor({ thing, player, record }: HistoryRequest): number[] {
  const keys = [
    ...(thing === undefined ? [] : [keyOfThing(thing)]),
    ...(player === undefined ? [] : [keyOfPlayer(player)]),
    ...(record === undefined ? [] : [keyOfRecord(record)]),
  ];
  return keys.length > 0 ? keys : [ANY];
}

/** Tells whether a change has the request's thing, player and record. */
export function matcherFor({ thing, player, record }: HistoryRequest): (change: OwnerChange) => boolean {
  const [folded, wanted] = [foldName(player ?? ''), record?.toUpperCase() ?? ''];
  const isPlayer = (side: HistorySide): boolean =>
    side.player !== undefined && foldName(side.player) === folded;
  return (change) =>
    (thing === undefined || change.thing === thing || change.becomes === thing) &&
    (player === undefined || isPlayer(change.from) || isPlayer(change.to)) &&
    (record === undefined || change.record.toUpperCase() === wanted || refOf(change.record) === wanted);
}

/** Copied, since what a database gives need not be aligned. */
export function numbersIn(bytes: Uint8Array): Int32Array {
  return new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
}

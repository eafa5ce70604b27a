import type { HistoryRequest } from '../../protocol/item-history.ts';
import { foldName } from '../../protocol/names.ts';
import { type ChangeTable, ROW_WIDTH, searchedColumns } from './change-table.ts';

// A key is 32 bits of hash of a thing's id, a player's name or a record's ref. Keys are stored, so these must not change.

/** The key that every block has, for a search by time alone. */
const ANY = 0;

/** Folding a name costs more than all else that is done for a change. */
const playerKeys = new Map<string, number>();
const MOST_PLAYER_KEYS = 50_000;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function keyOfThing(id: number): number {
  return mix(mix(1, Math.floor(id / 2 ** 32)), id);
}

function keyOfText(seed: number, text: string): number {
  let hash = mix(0, seed);
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function keyOfPlayer(name: string): number {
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

function keyOfRecord(record: string): number {
  return keyOfText(3, refOf(record));
}

/** The keys of a block. A thing's key may be repeated. */
export function keysIn({ words, cells }: ChangeTable): Int32Array {
  const keys = [ANY];
  const addWords = (columns: readonly number[], keyOf: (word: string) => number): void => {
    const isSeen = new Uint8Array(words.length + 1).fill(1, 0, 1);
    for (const column of columns) {
      for (let at = column; at < cells.length; at += ROW_WIDTH) {
        if (isSeen[cells[at]] === 0) keys.push(keyOf(words[cells[at] - 1]));
        isSeen[cells[at]] = 1;
      }
    }
  };
  addWords(searchedColumns.player, keyOfPlayer);
  addWords(searchedColumns.record, keyOfRecord);
  for (const column of searchedColumns.thing)
    for (let at = column; at < cells.length; at += ROW_WIDTH)
      if (cells[at] !== 0) keys.push(keyOfThing(cells[at]));
  return Int32Array.from(keys);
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

/** Tells whether a row of the table has the request's thing, player and record. */
export function matcherFor({ words, cells }: ChangeTable, request: HistoryRequest): (row: number) => boolean {
  const { thing, player, record } = request;
  const [folded, wanted] = [foldName(player ?? ''), record?.toUpperCase() ?? ''];
  const isPlayer = (cell: number): boolean => cell !== 0 && foldName(words[cell - 1]) === folded;
  const isRecord = (cell: number): boolean =>
    [words[cell - 1].toUpperCase(), refOf(words[cell - 1])].includes(wanted);
  return (row) => {
    const has = (columns: readonly number[], test: (cell: number) => boolean): boolean =>
      columns.some((column) => test(cells[row * ROW_WIDTH + column]));
    return (
      (thing === undefined || has(searchedColumns.thing, (cell) => cell === thing)) &&
      (player === undefined || has(searchedColumns.player, isPlayer)) &&
      (record === undefined || has(searchedColumns.record, isRecord))
    );
  };
}

/** Copied, since what a database gives need not be aligned. */
export function numbersIn(bytes: Uint8Array): Int32Array {
  return new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
}

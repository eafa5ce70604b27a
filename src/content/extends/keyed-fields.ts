// The core's fields that are lists of keys, in which a record's own keys join those that it inherits.
import { type Place, Problems } from '../../problems/problems.ts';
import { directionNamed } from '../directions.ts';
import { LEGEND_ENTRY } from '../maps/text-map.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { pairsOf } from '../parse/pairs.ts';
import { placeIn } from '../parse/record-jar.ts';
import { matchesIn, tidied, tileOf } from '../parse/values.ts';
import { barrierPairs } from '../records/read-barrier.ts';
import { MESSAGE_KEYS, messageEntries, vetoEntries } from '../records/read-sentences.ts';
import { slotPairs } from '../records/read-slots.ts';

export interface Entry {
  /** Fields that can overrule each other, as `Exits` and `ZoneLinks` can, give the same keys. */
  readonly key: string;
  readonly text: string;
  readonly at: Place;
}

export interface KeyedField {
  /** What stands between two entries. */
  readonly joiner: string;
  entriesOf(field: JarField): Entry[];
}

function keyed(kind: string, joiner: string, entriesOf: KeyedField['entriesOf']): KeyedField {
  return {
    joiner,
    entriesOf: (field) => entriesOf(field).map(({ key, text, at }) => ({ key: `${kind} ${key}`, text, at })),
  };
}

function exitEntries(field: JarField): Entry[] {
  return pairsOf(field, (key) => directionNamed(key) !== undefined).map(({ key, value, text, at }) => {
    const from = tileOf(tidied(value).split('→')[0]);
    return { key: `${directionNamed(key)} ${from?.x} ${from?.y}`, text, at };
  });
}

/** `!HAND` says that a body lacks the slot, so it overrules an inherited `HAND`. */
function bodyEntries(field: JarField): Entry[] {
  return slotPairs(field).map((pair) => ({ ...pair, key: pair.key.replace(/^!/, '') }));
}

function legendEntries(field: JarField): Entry[] {
  return matchesIn(field.value, LEGEND_ENTRY).map(({ 0: text, 1: key = text, index }) => ({
    key,
    text,
    at: placeIn(field, index),
  }));
}

function withKey(entry: Entry): Entry {
  return { ...entry, text: `${entry.key}→${entry.text}` };
}

/** By name in upper case. */
export function keyedFields(vetoKeys: readonly string[]): ReadonlyMap<string, KeyedField> {
  // Each field's mistakes are reported when its own record is read.
  const discarded = new Problems();
  const exits = keyed('exit', ' ', exitEntries);
  const vetoes = keyed('veto', ' : ', (field) => vetoEntries(field, vetoKeys, discarded).map(withKey));
  const messages = MESSAGE_KEYS.map((name) => name.toUpperCase()).map(
    (key) => [key, keyed('message', '', ({ value, at }) => [{ key, text: value, at }])] as const,
  );
  return new Map([
    ['EXITS', exits],
    ['EXIT', exits],
    ['ZONELINKS', exits],
    ['VETO', vetoes],
    ['VETOES', vetoes],
    ['MESSAGES', keyed('message', ' : ', (field) => messageEntries(field, discarded).map(withKey))],
    ...messages,
    ['BARRIER', keyed('barrier', ' ', barrierPairs)],
    ['BODY', keyed('slot', ' ', bodyEntries)],
    ['LEGEND', keyed('glyph', ' ', legendEntries)],
  ]);
}

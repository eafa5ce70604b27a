import type { Entity } from '../../ecs/columns.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import { describeValue } from '../../problems/describe-value.ts';
import type { Refusal } from '../../world/methods/outcome.ts';
import { coreOf, type WorldView } from '../../world/public-world.ts';
import { refuseKey } from '../../world/tables/rows.ts';
import type { RowKey, Table } from '../../world/tables/table.ts';
import { badArgument } from './arguments.ts';

export function checkedKey(call: string, { keyField }: Table, key: unknown): RowKey {
  const isText = keyField.type === 'text';
  if (isText ? typeof key !== 'string' : !Number.isInteger(key))
    badArgument(call, `the key, ${keyField.name},`, isText ? 'a string' : 'a whole number', key);
  return key as RowKey;
}

/** A refusal, as an error for the game's author. */
export function keyError(call: string, world: WorldView, table: Table, key: RowKey, why: Refusal): Error {
  const { keyCharacters, tableRows, entities } = world.limits;
  const causes: Record<string, string> = {
    'bad-key': `a key has from 1 to ${keyCharacters} characters (limits.keyCharacters)`,
    'key-taken': 'another row has that key',
    'table-full': `a table has at most ${tableRows} rows (limits.tableRows)`,
    'world-full': `a world has at most ${entities} entities (limits.entities)`,
  };
  const { name } = table.component.schema;
  return new RangeError(`${call}: ${name} cannot have the row ${describeValue(key)}: ${causes[why.reason]}.`);
}

/** For `setValues` of a table's component: checks the row and any new key, and files the row under that key. */
export function rekey(world: WorldView, table: Table, row: Entity, values: NamedValues): void {
  const { name } = table.component.schema;
  if (table.keyOf(row) === undefined)
    throw new TypeError(`setValues: ${name} is a table, and this is none of its rows. Use addRow.`);
  const given = values[table.keyField.name];
  if (given === undefined || given === table.keyOf(row)) return;
  const key = checkedKey('setValues', table, given);
  const refusal = refuseKey(coreOf(world), table, key, row);
  if (refusal) throw keyError('setValues', world, table, key, refusal);
  table.set(row, key);
}

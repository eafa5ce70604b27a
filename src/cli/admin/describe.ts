import { terminalSafe } from '../../problems/format-problem.ts';
import { timeText, untilText } from '../../server/accounts/sanctions.ts';
import type {
  Belonging,
  CharacterDetail,
  Found,
  FoundThing,
  ThingDetail,
  ThingRef,
  ThingRow,
  Values,
} from '../../server/admin/world/types.ts';

// Each answer as lines. A line break in a name is spelt out here, so that it cannot pass for a line of the answer.

const INDENT = '  ';

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => INDENT + line);
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...indented(lines)] : [`${title}: nothing`];
}

function refLine({ id, name }: ThingRef): string {
  return `${name} #${id}`;
}

function thingLine({ id, name, record, amount, use, outOfPlay }: ThingRow): string {
  const marks = [record, use === 'none' ? '' : use, outOfPlay ? 'out of play' : ''].filter(Boolean);
  return `${name}${amount > 1 ? ` (${amount})` : ''} #${id}  ${marks.join(', ')}`.trimEnd();
}

function treeLines(things: readonly Belonging[]): string[] {
  return things.flatMap((thing) => [thingLine(thing), ...indented(treeLines(thing.contents))]);
}

function whereText({ holders, x, y }: FoundThing): string {
  const tile = holders[0]?.kind === 'location' ? ` at ${x},${y}` : '';
  return holders.map((holder) => `in ${refLine(holder)}`).join(', ') + tile;
}

function valuesText(values: Values): string {
  return Object.entries(values)
    .map(([field, value]) => `${field}=${JSON.stringify(value)}`)
    .join(' ');
}

export function describeCharacter(character: CharacterDetail): string[] {
  const { name, guest, world, id, address, at, roles, banned, muted, leftMs, pack, vaults, parcels } =
    character;
  const left = leftMs > 0 ? ` since ${timeText(leftMs)}` : '';
  const presence =
    world === null ? `offline${left}` : `in the world ${world}${address ? `, from ${address}` : ''}`;
  const lines = [
    `${name}${id ? ` #${id}` : ''}${guest ? ', a guest,' : ''} is ${presence}.`,
    at ? `At: ${at.location} ${at.x},${at.y}` : 'They have never played.',
    ...(roles.length > 0 ? [`Roles: ${roles.join(', ')}`] : []),
    ...(banned ? [`Banned${untilText(banned.untilMs)}. ${banned.note}`.trimEnd()] : []),
    ...(muted ? [`Muted${untilText(muted.untilMs)}.`] : []),
    ...(at ? section('Pack', treeLines(pack)) : []),
    ...vaults.flatMap((vault) => section(`Vault ${vault.bank} #${vault.id}`, treeLines(vault.things))),
    ...parcels.flatMap(({ from, note, things }) =>
      section(`Waiting parcel${from ? ` from ${from}` : ''}`, [
        ...(note ? [note] : []),
        ...treeLines(things),
      ]),
    ),
  ];
  return lines.map(terminalSafe);
}

export function describeThing(thing: ThingDetail): string[] {
  const { source, savedWith, components, contents } = thing;
  const width = Math.max(...components.map(({ name }) => name.length));
  const more = contents.total - contents.rows.length;
  const lines = [
    thingLine(thing),
    ...(thing.holders.length > 0 ? [`Is ${whereText(thing)}.`] : []),
    ...(savedWith ? [`${savedWith} is not in this world, so this is as it was last saved.`] : []),
    ...(source ? [`Record: ${source.file}:${source.line}`] : []),
    ...section(
      'Components',
      components.map(({ name, values }) => `${name.padEnd(width)}  ${valuesText(values)}`.trimEnd()),
    ),
    ...(contents.total > 0
      ? section('Holds', [...contents.rows.map(thingLine), ...(more > 0 ? [`and ${more} more`] : [])])
      : []),
  ];
  return lines.map(terminalSafe);
}

export function describeFound({ rows, next }: Found): string[] {
  const count = next === undefined ? `${rows.length} found.` : `There are more. Go on with --from ${next}.`;
  return [...rows.map((thing) => terminalSafe(`${thingLine(thing)}  ${whereText(thing)}`.trimEnd())), count];
}

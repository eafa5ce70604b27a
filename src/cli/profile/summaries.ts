import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '../../problems/failure.ts';
import { terminalSafe } from '../../problems/format-problem.ts';
import type { Summary } from '../../server/instruments/capture.ts';
import { describeCall } from './describe-ticks.ts';

export const SUMMARY_FILE = 'systems.json';
const HANDLERS_SHOWN = 10;

const summaryShape = z.object({
  firstTick: z.number(),
  ticks: z.number(),
  ms: z.number(),
  parts: z.record(z.string(), z.number()),
});

export function readSummary(folder: string): Summary {
  try {
    return summaryShape.parse(JSON.parse(new TextDecoder().decode(readFileSync(join(folder, SUMMARY_FILE)))));
  } catch {
    throw new Failure(
      `${folder} has no sound ${SUMMARY_FILE}. Give a folder that "tickwright profile" wrote.`,
    );
  }
}

export function describeRange({ firstTick, ticks }: Summary): string {
  return ticks === 1 ? `Tick ${firstTick}` : `Ticks ${firstTick} to ${firstTick + ticks - 1}`;
}

export function describeSummary(summary: Summary): string {
  const { handlers = [], spans = {}, counters = {} } = summary;
  const amounts = (byName: Readonly<Record<string, number>>): string[][] =>
    Object.entries(byName).map(([name, amount]) => [name, amount.toFixed(3)]);
  const costliest = handlers
    .slice(0, HANDLERS_SHOWN)
    .map((each) => [each.name, each.ms.toFixed(3), String(each.calls), describeCall(each)]);
  const tables = [
    [['Handler', 'ms a tick', 'calls a tick', 'slowest call'], ...costliest],
    [['Span', 'ms a tick'], ...amounts(spans)],
    [['Counter', 'a tick'], ...amounts(counters)],
  ];
  return [describeSystems(summary), ...tables.filter((rows) => rows.length > 1).map(table)].join('\n\n');
}

function describeSystems(summary: Summary): string {
  const { ms, parts } = summary;
  const rows = Object.entries(parts)
    .filter(([, partMs]) => partMs > 0)
    .sort(([, one], [, other]) => other - one);
  return table([
    [describeRange(summary), 'ms a tick', 'share'],
    ...[...rows, ['the whole tick', ms] as const].map(([name, partMs]) => [
      name,
      partMs.toFixed(3),
      `${((100 * partMs) / ms).toFixed(1)}%`,
    ]),
  ]);
}

/** The greatest changes come first. */
export function compareSummaries(before: Summary, after: Summary): string {
  const [then, now] = [before, after].map(({ parts }) => new Map(Object.entries(parts)));
  const rows = [...new Set([...then.keys(), ...now.keys()])]
    .map((name) => ({ name, was: then.get(name) ?? 0, is: now.get(name) ?? 0 }))
    .filter(({ was, is }) => was + is > 0)
    .sort((one, other) => Math.abs(other.is - other.was) - Math.abs(one.is - one.was));
  return table([
    ['ms a tick', 'before', 'after', 'change', ''],
    ...[...rows, { name: 'the whole tick', was: before.ms, is: after.ms }].map(({ name, was, is }) => [
      name,
      was.toFixed(3),
      is.toFixed(3),
      signed(is - was, 3),
      was === 0 ? 'new' : `×${(is / was).toFixed(2)}`,
    ]),
  ]);
}

function signed(value: number, digits: number): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(digits)}`;
}

function table(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
  return rows.map((row) => terminalSafe(row.map(pad).join('  ').trimEnd())).join('\n');
}

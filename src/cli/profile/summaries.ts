import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '../../problems/failure.ts';
import { terminalSafe } from '../../problems/format-problem.ts';
import type { Summary } from '../../server/instruments/capture.ts';

export const SUMMARY_FILE = 'systems.json';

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

export function describeSummary({ firstTick, ticks, ms, parts }: Summary): string {
  const rows = Object.entries(parts)
    .filter(([, partMs]) => partMs > 0)
    .sort(([, one], [, other]) => other - one);
  return table([
    [
      ticks === 1 ? `Tick ${firstTick}` : `Ticks ${firstTick} to ${firstTick + ticks - 1}`,
      'ms a tick',
      'share',
    ],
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

import type { Command } from 'commander';

import { terminalSafe } from '../../problems/format-problem.ts';
import { describeCause, describeSide } from '../../protocol/history-wording.ts';
import type { HistoryAnswer, HistoryEntry, HistoryRequest } from '../../protocol/item-history.ts';
import { MOST_ENTRIES, USUAL_ENTRIES } from '../../store/history/search.ts';
import { argument } from '../argument.ts';
import { printAnswer } from '../output.ts';
import * as read from '../setting-values.ts';
import { thingId } from './arguments.ts';
import { askServer } from './ask-admin.ts';

const EXAMPLES = `
Examples:
  tickwright admin history --player Ada --since 2h
  tickwright admin history --thing 1042
  tickwright admin history --player Ada --record COINS --json`;

/** A date without a zone is in UTC, as the answer's are. */
function moment(written: string): number {
  if (!/^\d{4}-\d\d-\d\d/.test(written)) return Math.max(0, Math.round(Date.now() - read.term(written)));
  const iso = written.replace(' ', 'T');
  const ms = Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso);
  if (!(ms >= 0)) throw new read.BadValue('It is a date such as 2026-05-01 or "2026-05-01 18:30".');
  return ms;
}

function describe(entry: HistoryEntry): string[] {
  const { atMs, world, thing, becomes, record, name, amount, times, from, to, cause } = entry;
  const time = new Date(atMs).toISOString().slice(0, 19).replace('T', ' ');
  const what = `${name}${amount > 1 ? ` (${amount})` : ''} #${thing}${becomes ? ` into #${becomes}` : ''} ${record}`;
  return [
    `${time}  ${world}  ${what}${times ? `, ${times} times` : ''}`,
    `    ${describeSide(from)} -> ${describeSide(to)}: ${describeCause(cause)}`,
  ];
}

function summaryOf({ entries, next }: HistoryAnswer): string {
  if (entries.length === 0 && !next) return 'No change of owner is on record.';
  return `Newest first, with times in UTC.${next ? ` For older ones, add --before ${next}` : ''}`;
}

export function addHistory(admin: Command): void {
  admin
    .command('history')
    .description('Show who had what, and when, in every world of the store.')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', EXAMPLES)
    .option('--player <name>', 'what came to this player, or left them')
    .option('--thing <id>', 'where this thing went', argument(thingId))
    .option('--record <ref>', 'only things of this record, as REF or ZONE:REF')
    .option('--since <time>', 'such as 30m, 7d or 2026-05-01', argument(moment))
    .option(
      '--limit <n>',
      `how many to show (default: ${USUAL_ENTRIES})`,
      argument(read.whole(1, MOST_ENTRIES)),
    )
    .option('--before <cursor>', 'go on from the end of an earlier answer')
    .action(async ({ player, thing, record, since, limit, before }) => {
      const request: HistoryRequest = { player, thing, record, sinceMs: since, limit, before };
      const answer = await askServer<HistoryAnswer>(admin, '/history', request);
      // Line by line, so that a newline in a name cannot pass for an entry.
      printAnswer(admin, answer, [...answer.entries.flatMap(describe).map(terminalSafe), summaryOf(answer)]);
    });
}

import { z } from 'zod';
import type { HistoryRequest } from '../../protocol/item-history.ts';
import { MOST_ENTRIES } from '../../store/history/search.ts';
import type { WorldPersistence } from '../../store/persistence.ts';
import { jsonAnswer, type Routes } from './port.ts';

const LONGEST_WORD = 200;
/** In the year 2255, after which a position is no longer a safe integer. */
const LATEST_MS = 9e12;

const word = z
  .string()
  .trim()
  .min(1)
  .max(LONGEST_WORD)
  .regex(/^\P{Cc}*$/u, 'It cannot have control characters.');

const request: z.ZodType<HistoryRequest> = z.strictObject({
  player: word.optional(),
  thing: z.int().positive().optional(),
  record: word.optional(),
  sinceMs: z.int().min(0).max(LATEST_MS).optional(),
  limit: z.int().min(1).max(MOST_ENTRIES).optional(),
  before: word.optional(),
});

export function historyRoutes({ history }: WorldPersistence): Routes {
  return { 'POST /history': async (body) => jsonAnswer(await history.search(request.parse(body))) };
}

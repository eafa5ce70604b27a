import type { Departure } from '../game/inputs.ts';
import { farewells, lastWords } from '../server/messages.ts';

/** What a server sends once a character is saved. */
export function answerLogout(_tick: number, { request, reason }: Departure): Uint8Array[] {
  return lastWords(farewells[reason], request);
}

import type { Refusal } from '../world/methods/outcome.ts';
import * as outcomes from '../world/methods/outcome.ts';
import type { WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import * as names from '../world/text/names.ts';
import { checkedList, checkNumber, checkObject, checkText, checkWorld } from './checks/arguments.ts';

/** "a, b and c", in the game's own words. */
export function listOf(world: WorldView, texts: readonly string[]): string {
  checkWorld('listOf', world);
  for (const text of checkedList('listOf', 'texts', texts)) checkText('listOf', 'each of texts', text);
  return names.listOf(world, texts);
}

/** What follows a number: "coin" or "coins", from "a coin". In another language than English, the name as it is. */
export function nounFor(world: WorldView, text: string, amount: number): string {
  checkWorld('nounFor', world);
  checkText('nounFor', 'text', text);
  checkNumber('nounFor', 'amount', amount);
  return coreOf(world).extensions.words.language.nounFor(text, amount);
}

/** A refusal's sentence as a player would be told it, which is in the game's own words. */
export function refusalText(world: WorldView, outcome: Refusal): string {
  checkWorld('refusalText', world);
  checkObject('refusalText', 'outcome', outcome, 'a refusal');
  checkText('refusalText', 'outcome.text', outcome.text);
  return outcomes.refusalText(world, outcome);
}

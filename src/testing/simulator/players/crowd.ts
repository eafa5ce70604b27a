import type { Content } from '../../../content/content.ts';
import type { Random } from '../../../ecs/random.ts';
import { foldName } from '../../../protocol/names.ts';
import { npcWordsOf } from '../../../server/accounts/new-names.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov', 'Eve', 'Finn', 'Gil', 'Hana'];

/** The server refuses a name that one of the game's own characters has. */
export function namesFor(count: number, content: Content): string[] {
  const names: string[] = [];
  for (let index = 0; names.length < count; index++) {
    const round = Math.floor(index / NAMES.length);
    const name = `${NAMES[index % NAMES.length]}${round === 0 ? '' : round + 1}`;
    if (!npcWordsOf(content).has(foldName(name))) names.push(name);
  }
  return names;
}

/** What simulated players share: chance, what a regular would know of the game, and a tally. */
export class Crowd {
  actions = 0;
  readonly succeeded = new Map<string, number>();
  /** Who has asked whom to trade, by the id of the one asked. A person would read it in the line that they are shown. */
  readonly invitations = new Map<number, number>();

  constructor(
    readonly content: Content,
    readonly names: readonly string[],
    readonly random: Random,
  ) {}
}

import type { Content } from '../../../content/content.ts';
import type { Random } from '../../../ecs/random.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov', 'Eve', 'Finn', 'Gil', 'Hana'];

export function namesFor(count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const round = Math.floor(index / NAMES.length);
    return `${NAMES[index % NAMES.length]}${round === 0 ? '' : round + 1}`;
  });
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

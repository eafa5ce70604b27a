export type Privacy = 'on' | 'friends' | 'off';

/** A channel's ranks, lowest first. */
export const ranks = [
  'guest',
  'friend',
  'recruit',
  'corporal',
  'sergeant',
  'lieutenant',
  'captain',
  'general',
  'owner',
] as const;

export type Rank = (typeof ranks)[number];

export function ranksBetween(lowest: Rank, highest: Rank): readonly Rank[] {
  return ranks.slice(ranks.indexOf(lowest), ranks.indexOf(highest) + 1);
}

/** Those that an owner can give to a friend. */
export const friendRanks = ranksBetween('friend', 'general');

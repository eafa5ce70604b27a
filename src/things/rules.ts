/** A game's tuning. Each is a setting under `rules:`, and a field of `defineGame({ rules })`. */
export const defaultRules = {
  tickMs: 200,
  /** In tiles, rounded outward to whole cells. NPCs sleep beyond it. */
  viewDistance: 16,
  /** A junked container leaves behind whatever vetoes JUNK, where it would be refused. */
  junkLeavesVetoed: false,
  roundMs: 3000,
  /** A fight with no blow for this long ends. */
  stalemateMs: 15_000,
  /** How far from its home an NPC fights, and how far apart two players can be and still be fighting. */
  leash: 7,
  /** An idle wanderer sets off in one tick out of this many. */
  wanderOneIn: 8,
  /** An NPC that cannot move for this long is put back home. */
  stuckMs: 300_000,
  /** After a hit, logging out is refused for this long. */
  combatLogoutMs: 10_000,
  /** A character whose connection dropped stays for this long. */
  lingerMs: 10_000,
  /** Combat keeps such a character for at most this much longer. */
  combatLingerMs: 60_000,
  /** A player may speak this many lines at once, and earns one back each `speechEveryMs`. */
  speechBurst: 40,
  speechEveryMs: 500,
  /** How many exits away a shout is heard. */
  shoutReach: 2,
};

export type Rules = Readonly<typeof defaultRules>;

/** No rule can be under 0, and these cannot be under 1. */
const POSITIVE_RULES = ['tickMs', 'roundMs', 'wanderOneIn', 'viewDistance', 'speechBurst'];

export function leastOfRule(name: string): number {
  return POSITIVE_RULES.includes(name) ? 1 : 0;
}

/** A game's tuning. Each is a setting under `rules:`, and a field of `defineGame({ rules })`. Plugins add their own. */
export interface Rules {
  readonly tickMs: number;
  /** In tiles, rounded outward to whole cells. NPCs sleep beyond it. */
  readonly viewDistance: number;
  /** A junked container leaves behind whatever vetoes JUNK, where it would be refused. */
  readonly junkLeavesVetoed: boolean;
  /** A character whose connection dropped stays for this long. */
  readonly lingerMs: number;
  /** A player may speak this many lines at once, and earns one back each `speechEveryMs`. */
  readonly speechBurst: number;
  readonly speechEveryMs: number;
  /** How many exits away a shout is heard. */
  readonly shoutReach: number;
  /** An instance that has stood empty for this long closes, or sleeps if it is kept. */
  readonly emptyInstanceMs: number;
}

export const coreRules = {
  tickMs: 200,
  viewDistance: 16,
  junkLeavesVetoed: false,
  lingerMs: 10_000,
  speechBurst: 40,
  speechEveryMs: 500,
  shoutReach: 2,
  emptyInstanceMs: 300_000,
} satisfies Partial<Rules>;

/** No rule can be under 0, and these cannot be under 1. */
const POSITIVE_RULES = ['tickMs', 'viewDistance', 'speechBurst'];

export function leastOfRule(name: string): number {
  return POSITIVE_RULES.includes(name) ? 1 : 0;
}

import type { ContentParts, Pair, WrittenField } from '../../core.ts';

declare module '../../core.ts' {
  interface Archetype {
    /** Sentences for a landed blow, on a fighter or a weapon. */
    readonly onCombat?: readonly string[];
  }
}

const FIXED_PLUS_RANDOM = /^([+-]?\d+)\s*([+-])\s*(\d+)$/;
const DICE = /\dd\d|^d\d/i;
const NOT_DICE = 'Damage is a fixed part plus a random one, not dice: 2+10 is from 2 to 12.';

const PLAYER_FIELDS = `
  Armour: 10
  Damage: 2+2
OnCombat: [%A] land[/s] a solid punch on [%d].
        : [%A] step[/s] in close and elbow[/s] [%d].
        : [%A] shove[/s] [%d] off balance and follow[/s] up with a kick.
`;

export const content = {
  schemas: new URL('../../../schemas/combat', import.meta.url),
  playerFields: PLAYER_FIELDS,
  zoneFields: {
    OnCombat: { read: (field, _record, context) => context.entries(field).map(({ text }) => text) },
  },
  zoneComponents: {
    Armour: { isWolfMud: true },
    Damage: {
      isWolfMud: true,
      rewritePairs: damagePairs,
      suggestFix: (fieldName, text) => (fieldName === 'fixed' && DICE.test(text) ? NOT_DICE : undefined),
    },
  },
} satisfies Omit<ContentParts, 'name'>;

/** Reads `2+3` as `FIXED→2 RANDOM→3`. */
function damagePairs(pairs: readonly Pair[], field: WrittenField): Pair[] {
  // Spaces around the sign cut `2 + 3` into several pairs.
  const whole = field.value.trim();
  if (FIXED_PLUS_RANDOM.test(whole) && !field.lines?.some(({ offset, template }) => offset > 0 && template))
    return splitDamage({ ...pairs[0], key: 'FIXED', text: whole, value: whole });
  return pairs.flatMap(splitDamage);
}

function splitDamage(pair: Pair): Pair[] {
  const [, fixed, sign, random] = (pair.key === 'FIXED' && FIXED_PLUS_RANDOM.exec(pair.value)) || [];
  if (fixed === undefined) return [pair];
  return [
    { ...pair, value: fixed },
    { ...pair, key: 'RANDOM', value: sign + random },
  ];
}

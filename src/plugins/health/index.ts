import type { Entity, Refusal, WorldView } from '../../core.ts';
import { definePlugin, refused } from '../../core.ts';
import { content } from './content.ts';
import { aliasesOfCorpse, die } from './death.ts';
import { heal, startHealing, wasHitLately } from './health.ts';
import { sentences } from './sentences.ts';

declare module '../../core.ts' {
  interface Rules {
    /** After a hit, logging out is refused for this long. */
    readonly combatLogoutMs: number;
    /** Combat keeps a character whose connection dropped for at most this much longer. */
    readonly combatLingerMs: number;
  }
  interface MethodArguments {
    /** Its health has reached 0. */
    die: [killer?: Entity];
  }
  interface MethodResults {
    /** `NONE` if the world had no room for one. */
    die: { readonly corpse: Entity };
  }
  interface EventKinds {
    death: true;
  }
}

export { heal, hurt } from './health.ts';

function refuseLogout(world: WorldView, player: Entity): Refusal | undefined {
  return wasHitLately(world, player) ? refused('in-combat', sentences.tooSoon(world)) : undefined;
}

/** Health, healing, death and corpses. It does not say who hurts whom. */
export const health = definePlugin({
  name: 'health',
  ...content,
  sentences,
  rules: { combatLogoutMs: 10_000, combatLingerMs: 60_000 },
  events: ['death'],
  vitals: { hp: 'Health.current', maxhp: 'Health.maximum' },
  methods: { die: ['killer?'] },

  hooks: {
    types: { base: { die: ({ world }, dead, killer) => die(world, dead, killer) } },
    timers: {
      'Health.due': (world, creature) => heal(world, creature, world.components.Health.restore[creature]),
    },
  },
  observers: { change: { Health: startHealing } },
  guards: {
    logout: refuseLogout,
    timeOut: (world, player, overdueMs) =>
      overdueMs < world.rules.combatLingerMs ? refuseLogout(world, player) : undefined,
  },
  labels: {
    aliases: aliasesOfCorpse,
    examined(world, thing) {
      const [current, maximum] = [
        world.components.Health.current[thing],
        world.components.Health.maximum[thing],
      ];
      return current < maximum ? sentences.left(world, { current, maximum }) : undefined;
    },
  },

  recordBound: ['Health'],
  rebalance({ Health }, former, present) {
    const isFrailer = present.components.Health?.maximum < former.components.Health?.maximum;
    if (Health && isFrailer && Health.current > Health.maximum) Health.current = Health.maximum;
  },
});

import type { Entity, Methods, Refusal, World, WorldView } from '../../core.ts';
import { definePlugin, refused, removeComponent, tell } from '../../core.ts';
import { attack, beginFight, refusePrey } from './attack.ts';
import { content } from './content.ts';
import { endFights, isFighting, updateFights } from './fights.ts';
import { fightRound } from './rounds.ts';
import { sentences } from './sentences.ts';
import { simulate } from './simulate.ts';
import { checkSpared, spare } from './sparing.ts';

declare module '../../core.ts' {
  interface Rules {
    readonly roundMs: number;
    /** A fight with no blow for this long ends. */
    readonly stalemateMs: number;
    /** How far from its home an NPC fights, and how far apart two players can be and still be fighting. */
    readonly leash: number;
  }
  interface MethodArguments {
    attack: [actor: Entity];
  }
  interface Hooks {
    /** Each is given the usual number, and answers with the one to use. */
    readonly combat?: {
      /** That the attacker, and not its foe, strikes in this round: from 0 to 1. */
      readonly chance?: (world: World, attacker: Entity, foe: Entity, chance: number) => number;
      readonly damage?: (world: World, striker: Entity, struck: Entity, damage: number) => number;
    };
  }
  interface EventKinds {
    attack: true;
    blow: true;
  }
}

export { endFights, isFighting, opponentOf } from './fights.ts';
export { attackRangeOf, isInAttackRange } from './range.ts';

function refuseFighter(world: WorldView, creature: Entity): Refusal | undefined {
  return isFighting(world, creature) ? refused('in-combat', sentences.busy(world)) : undefined;
}

function endBoost(world: World, creature: Entity): void {
  removeComponent(world, creature, world.components.Boost);
  tell(world, creature, sentences.wearsOff(world));
}

const mortal: Methods = {
  attack: beginFight,
  die({ world, fallback }, dead) {
    endFights(world, dead);
    const outcome = fallback();
    if (world.players.of(dead)) spare(world, dead);
    return outcome;
  },
};

const weapon: Methods = {
  describe({ world, fallback }, thing) {
    const { has, fixed, random } = world.components.Damage;
    if (!has[thing]) return fallback();
    return `${fallback()}\n${sentences.damage(world, { least: fixed[thing], most: fixed[thing] + random[thing] })}`;
  },
};

const armour: Methods = {
  describe({ world, fallback }, thing) {
    const points = world.components.Armour.value[thing];
    return points === 0 ? fallback() : `${fallback()}\n${sentences.armour(world, { points })}`;
  },
};

/** Fights in rounds, by WolfMUD's formula. */
export const combat = definePlugin({
  name: 'combat',
  needs: ['health'],
  ...content,
  sentences,
  rules: { roundMs: 3000, stalemateMs: 15_000, leash: 7 },
  events: ['attack', 'blow'],
  methods: { attack: ['actor'] },
  hookKinds: { combat: ['chance', 'damage'] },

  verbs: [attack],
  systems: [updateFights],
  hooks: {
    types: { base: mortal, weapon, armour },
    timers: { 'Fight.round': fightRound, 'Spared.due': checkSpared, 'Boost.ends': endBoost },
  },
  observers: { move: { Fight: endFights } },
  guards: {
    exit: (world, mover) =>
      isFighting(world, mover) ? refused('in-combat', sentences.cannotLeave(world)) : undefined,
    send: (world, _pad, traveller) => refuseFighter(world, traveller),
    carry: refuseFighter,
    hunt: refusePrey,
    timeOut: (world, player, overdueMs) =>
      overdueMs < world.rules.combatLingerMs ? refuseFighter(world, player) : undefined,
  },
  simulate,
});

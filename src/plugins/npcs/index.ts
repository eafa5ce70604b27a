import type { Entity } from '../../core.ts';
import { definePlugin } from '../../core.ts';
import { alignAwake } from './awake.ts';
import { content } from './content.ts';
import { attackPrey, chaseTargets } from './hunt.ts';
import { alignScript, runScript } from './scripts.ts';
import { sentences } from './sentences.ts';
import { walkNpcs } from './walking.ts';
import { wanderNpcs } from './wander.ts';

declare module '../../core.ts' {
  interface Rules {
    /** An idle wanderer sets off in one tick out of this many. */
    readonly wanderOneIn: number;
    /** An NPC that cannot move for this long is put back home. */
    readonly stuckMs: number;
  }
  interface GuardArguments {
    /** May a hunter go after this player? */
    hunt: [prey: Entity, hunter: Entity];
  }
  interface MethodArguments {
    /** It has got to where `walkTo` sent it. */
    arrive: [];
    /** It cannot get there. */
    giveUp: [];
  }
  interface EventKinds {
    act: true;
  }
}

export { keepAwake } from './awake.ts';
export { holdStill } from './roaming.ts';
export { isWalking, stopWalking, type WalkOptions, walkTo } from './walking.ts';

/** NPCs that wander and hunt while a player could see them, and the scripts of `OnAction`. */
export const npcs = definePlugin({
  name: 'npcs',
  ...content,
  sentences,
  rules: { wanderOneIn: 8, stuckMs: 300_000 },
  events: ['act'],
  asks: ['hunt'],
  methods: { arrive: [], giveUp: [] },

  systems: [
    { run: chaseTargets, after: 'advanceNpcs' },
    { run: walkNpcs, after: 'advanceNpcs' },
    { run: wanderNpcs, after: 'advanceNpcs' },
    { run: attackPrey, before: 'settleReports' },
  ],
  hooks: { timers: { 'Action.due': runScript } },
  observers: { change: { Action: alignScript, StaysAwake: alignAwake } },
  recordBound: ['Action'],
});

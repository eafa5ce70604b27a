import type { Entity } from '../../core.ts';
import { definePlugin, observe, onRemove } from '../../core.ts';
import { content } from './content.ts';
import { door } from './door.ts';
import { gate } from './gate.ts';
import { key } from './key.ts';
import { lockVerbs, refuseKeyInside, refuseLocked, turnLock } from './locks.ts';
import { sentences } from './sentences.ts';
import { alignDoor, dismantleDoor, refuseShutExit } from './sides.ts';
import { simulate } from './simulate.ts';
import { returnDoor } from './swing.ts';

declare module '../../core.ts' {
  interface MethodArguments {
    lock: [actor: Entity];
    unlock: [actor: Entity];
  }
  interface EventKinds {
    lock: true;
    unlock: true;
  }
}

/** Doors, gates, and the locks and keys of doors and containers. */
export const doors = definePlugin({
  name: 'doors',
  ...content,
  sentences,
  events: ['lock', 'unlock'],
  methods: { lock: ['actor'], unlock: ['actor'] },

  verbs: lockVerbs,
  types: [key, gate, door],
  setup: (world) => observe(world, onRemove(world.components.Door), (thing) => dismantleDoor(world, thing)),
  hooks: {
    types: {
      base: {
        lock: ({ world }, thing, actor) => turnLock(world, thing, actor, true),
        unlock: ({ world }, thing, actor) => turnLock(world, thing, actor, false),
      },
    },
    timers: { 'Door.due': returnDoor },
  },
  observers: { change: { Door: alignDoor } },
  guards: { exit: refuseShutExit, reachInto: refuseLocked, putIn: refuseKeyInside },
  recordBound: ['Door', 'Lock'],
  simulate,
});

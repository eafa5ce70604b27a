import { archetypeOf } from '../world/containment/tree.ts';
import { announce } from '../world/events/events.ts';
import { callMethod } from '../world/methods/call-method.ts';
import { done, refused } from '../world/methods/outcome.ts';
import { clause } from '../world/text/grammar.ts';
import { subject, theName } from '../world/text/names.ts';
import { drop, get, junkCarried } from './base/carry.ts';
import { describe } from './base/describe.ts';
import { equip, unequip } from './common/equip.ts';
import { refuseFixed, refuseInUse } from './common/in-hand.ts';
import { coreType } from './core-type.ts';

/** The last table for every thing: what happens when no type has anything of its own to say. */
export const base = coreType('base', {
  describe: ({ world }, thing, viewer) => describe(world, thing, viewer),
  get,
  drop,
  junk: ({ world }, thing, actor, amount) => junkCarried(world, thing, actor, amount),
  put: ({ world }, thing, actor, container, amount) =>
    refuseInUse(world, thing) ?? callMethod(world, 'putIn', container, actor, thing, amount),
  take: ({ world }, thing, actor, container, amount) =>
    refuseFixed(world, thing) ?? callMethod(world, 'takeOut', container, actor, thing, amount),
  putIn: ({ world }, thing) =>
    refused('not-a-container', `You can't put anything in ${theName(world, thing)}.`),
  takeOut: ({ world }, thing) =>
    refused('not-a-container', `You can't take anything from ${theName(world, thing)}.`),

  apply: () => refused('no-use'),
  open: ({ world }, thing) => refused('cannot-open', `${clause(subject(world, thing), "doesn't")} open.`),
  close: ({ world }, thing) => refused('cannot-open', `${clause(subject(world, thing), "doesn't")} close.`),

  hold: ({ world }, thing, actor) => equip(world, thing, actor, 'hold'),
  wear: ({ world }, thing, actor) => equip(world, thing, actor, 'wear'),
  wield: ({ world }, thing, actor) => equip(world, thing, actor, 'wield'),
  remove: ({ world }, thing, actor) => unequip(world, thing, actor),

  read({ world }, thing, actor) {
    const { writing } = archetypeOf(world, thing);
    if (!writing) return refused('nothing-to-read', `There is nothing to read on ${theName(world, thing)}.`);

    announce(
      world,
      { kind: 'read', actor, thing },
      { actor: `You read ${theName(world, thing)}. ${writing}` },
    );
    return done;
  },
});

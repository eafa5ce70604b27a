import { callMethod } from '../things/call-method.ts';
import { announce } from '../things/events.ts';
import { clause } from '../things/grammar.ts';
import { objectType } from '../things/methods.ts';
import { subject, theName } from '../things/names.ts';
import { done, refused } from '../things/outcome.ts';
import { archetypeOf } from '../things/tree.ts';
import { drop, get, junkCarried } from './base/carry.ts';
import { attack, die } from './base/combat.ts';
import { describe } from './base/describe.ts';
import { startDialogue } from './base/dialogue.ts';
import { equip, unequip } from './common/equip.ts';
import { refuseFixed, refuseInUse } from './common/in-hand.ts';
import { turnLock } from './common/locks.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** The last table for every thing: what happens when no type has anything of its own to say. */
export const base = objectType('base', {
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

  apply: ({ world }, thing) => refuseUnpaid(world, thing) ?? refused('no-use'),
  open: ({ world }, thing) => refused('cannot-open', `${clause(subject(world, thing), "doesn't")} open.`),
  close: ({ world }, thing) => refused('cannot-open', `${clause(subject(world, thing), "doesn't")} close.`),
  lock: ({ world }, thing, actor) => turnLock(world, thing, actor, 'lock'),
  unlock: ({ world }, thing, actor) => turnLock(world, thing, actor, 'unlock'),

  hold: ({ world }, thing, actor) => equip(world, thing, actor, 'hold'),
  wear: ({ world }, thing, actor) => equip(world, thing, actor, 'wear'),
  wield: ({ world }, thing, actor) => equip(world, thing, actor, 'wield'),
  remove: ({ world }, thing, actor) => unequip(world, thing, actor),

  talk: ({ world }, speaker, actor) => startDialogue(world, speaker, actor),
  attack: ({ world }, target, actor) => attack(world, target, actor),
  die: ({ world }, dead, killer) => die(world, dead, killer),

  read({ world }, thing, actor) {
    const { writing } = archetypeOf(world, thing);
    if (!writing) return refused('nothing-to-read', `There is nothing to read on ${theName(world, thing)}.`);
    const unpaid = refuseUnpaid(world, thing);
    if (unpaid) return unpaid;
    announce(
      world,
      { kind: 'read', actor, thing },
      { actor: `You read ${theName(world, thing)}. ${writing}` },
    );
    return done;
  },
});

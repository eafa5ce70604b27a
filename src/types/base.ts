import { archetypeOf } from '../world/containment/tree.ts';
import { announce } from '../world/events/events.ts';
import { callMethod } from '../world/methods/call-method.ts';
import { done, refused } from '../world/methods/outcome.ts';
import { thingSentences } from '../world/text/core-sentences/things.ts';
import { theName } from '../world/text/names.ts';
import { drop, get, junkCarried } from './base/carry.ts';
import { describe } from './base/describe.ts';
import { equip, unequip } from './common/equip.ts';
import { refuseFixed, refuseInUse } from './common/in-hand.ts';
import { coreType } from './core-type.ts';

/** The methods that every thing falls back on when none of its types handles a call. */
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
    refused('not-a-container', thingSentences.cannotPutIn(world, { thing: theName(world, thing) })),
  takeOut: ({ world }, thing) =>
    refused('not-a-container', thingSentences.cannotTakeFrom(world, { thing: theName(world, thing) })),

  apply: () => refused('no-use'),
  open: ({ world }, thing) =>
    refused('cannot-open', thingSentences.doesNotOpen(world, { thing: theName(world, thing) })),
  close: ({ world }, thing) =>
    refused('cannot-open', thingSentences.doesNotClose(world, { thing: theName(world, thing) })),

  hold: ({ world }, thing, actor) => equip(world, thing, actor, 'hold'),
  wear: ({ world }, thing, actor) => equip(world, thing, actor, 'wear'),
  wield: ({ world }, thing, actor) => equip(world, thing, actor, 'wield'),
  remove: ({ world }, thing, actor) => unequip(world, thing, actor),

  read({ world }, thing, actor) {
    const { writing } = archetypeOf(world, thing);
    if (!writing)
      return refused(
        'nothing-to-read',
        thingSentences.nothingToRead(world, { thing: theName(world, thing) }),
      );

    announce(
      world,
      { kind: 'read', actor, thing },
      { actor: thingSentences.youRead(world, { thing: theName(world, thing), writing }) },
    );
    return done;
  },
});

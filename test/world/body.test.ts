import { hurt } from 'tickwright';
import { expect, test } from 'vitest';
import { all, npc, refuses, stage, succeeds, thing } from '../support/stage.ts';

function armoury() {
  const yard = stage('MUG PIKE KNIFE SHIELD CAP HELM SADDLE SACK', [
    thing('MUG'),
    thing('PIKE', 'Wieldable: HAND→2'),
    thing('KNIFE', 'Wieldable: HAND'),
    thing('SHIELD', 'Wearable: HAND'),
    thing('CAP', 'Wearable: HEAD'),
    thing('HELM', 'Wearable: HEAD FACE'),
    thing('SADDLE', 'Wearable: WITHERS'),
    thing('SACK', 'Inventory:'),
  ]);
  succeeds(yard.ada, 'get mug pike knife shield cap helm saddle sack');
  return yard;
}

const equipmentOf = ({ equipment }) => equipment.map(({ name, use }) => `${name} ${use}`).sort();

test('holding, wearing and wielding share one pool, and a thing gets all its slots or none', () => {
  const { game, ada } = armoury();
  succeeds(ada, 'hold mug');
  refuses(game, ada, 'wield pike', 'slot-taken');
  succeeds(ada, 'wield knife');
  refuses(game, ada, 'wear shield', 'slot-taken');
});

test('a two-handed weapon is refused over a shield, which is named and stays on', () => {
  const { game, ada } = armoury();
  succeeds(ada, 'wear shield');
  expect(refuses(game, ada, 'wield pike', 'slot-taken')).toContain('the shield');
  succeeds(ada, 'remove shield', 'wield pike');
});

test('a thing is used only as its record allows, on a body that has the slot, and in one way at a time', () => {
  const { game, ada } = armoury();
  refuses(game, ada, 'wear mug', 'cannot-use-so');
  refuses(game, ada, 'wield cap', 'cannot-use-so');
  refuses(game, ada, 'wear saddle', 'no-slot');
  succeeds(ada, 'hold knife');
  refuses(game, ada, 'wield knife', 'in-use');
  refuses(game, ada, 'remove mug', 'not-in-use');
  succeeds(ada, 'put cap in sack');
  refuses(game, ada, ada.wear(ada.carried('cap')[0]), 'not-carried');
});

test('one that fails does not stop the rest of the list', () => {
  const { ada } = armoury();
  expect(ada.does('wear saddle cap helm shield').lines).toHaveLength(4);
  expect(equipmentOf(ada.self)).toEqual(['a cap worn', 'a shield worn']);
});

test('a thing in use is marked, seen by others, and must be removed before it is let go', () => {
  const { game, ada } = armoury();
  const bram = game.enter('Bram');
  const listing = succeeds(ada, 'hold mug', 'wear cap', 'wield knife', 'inventory');
  for (const line of ['a mug - held', 'a cap - worn', 'a knife - wielded']) expect(listing).toContain(line);
  expect(equipmentOf(bram.seen('Ada')[0])).toEqual(['a cap worn', 'a knife wielded', 'a mug held']);
  for (const command of ['drop mug', 'put cap in sack', 'junk knife']) refuses(game, ada, command, 'in-use');
  succeeds(ada, 'remove mug');
  expect(ada.carried('mug')).toMatchObject([{ use: undefined }]);
});

const squire = (squireReset, kitReset) =>
  stage('SQUIRE', [
    npc(
      'SQUIRE',
      squireReset,
      'Wielding: KNIFE',
      'Wearing: HELM CAP',
      'Holding: MUG',
      'Body: HAND HEAD',
      'Inventory: KNIFE HELM CAP MUG',
    ),
    thing('MUG', kitReset),
    thing('KNIFE', 'Wieldable: HAND'),
    thing('CAP', 'Wearable: HEAD', kitReset),
    thing('HELM', 'Wearable: HEAD'),
  ]);

test('an NPC holds, then wears, then wields, by ref, and shows only what is in use', () => {
  const { ada } = squire('Reset:', 'Reset:');
  expect(equipmentOf(ada.seen('squire')[0])).toEqual(['a cap worn', 'a mug held']);
  expect(succeeds(ada, 'examine squire')).not.toMatch(/knife|helm/);
});

test.each([
  [1, 3],
  [3, 1],
])('an NPC that is back in %i s uses its equipment that is back in %i s', (own, kit) => {
  const { game, ada } = squire(`Reset: AFTER→${own}s`, `Reset: AFTER→${kit}s`);
  hurt(game.world, all(game, 'SQUIRE')[0].entity, 99);
  game.pass(3);
  expect(equipmentOf(ada.seen('squire')[0])).toEqual(['a cap worn', 'a mug held']);
});

test('what a carried creature or dummy has is out of reach', () => {
  const { game, ada } = stage('DUCK DUMMY', [
    npc('DUCK', 'Holdable: HAND', 'Inventory: CAP'),
    thing('DUMMY', 'Body: HEAD', 'Inventory: CAP', 'Wearing: CAP'),
    thing('CAP', 'Wearable: HEAD'),
  ]);
  succeeds(ada, 'get duck dummy');
  for (const cap of all(game, 'CAP')) {
    refuses(game, ada, ada.remove(cap), 'not-carried');
    refuses(game, ada, ada.drop(cap), 'not-carried');
    refuses(game, ada, ada.examine(cap), 'not-found');
  }
});

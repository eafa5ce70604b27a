import { exchange, setValues } from 'tickwright';
import { expect, test } from 'vitest';
import { namesOf, stage, succeeds, thing } from '../support/stage.ts';

function armoury(count) {
  const yard = stage('BAG', [thing('SWORD', 'Wieldable: HAND', 'Damage: 2+1'), thing('BAG', 'Inventory:')]);
  const swords = Array.from({ length: count }, () => yard.game.give(yard.ada, 'SWORD'));
  const set = (sword, component, values) =>
    setValues(yard.game.world, yard.game.entityOf(sword), yard.game.world.components[component], values);
  return { ...yard, swords, set };
}

test('an exchange takes the plain, then what is in use, then the altered, and the named last', () => {
  const { game, ada, swords, set } = armoury(4);
  const [named, sharpened, wielded, plain] = swords;
  set(named, 'Named', { name: 'Sting' });
  set(sharpened, 'Damage', { fixed: 9 });
  succeeds(ada, 'get bag', ada.wield(wielded));
  succeeds(ada, ada.put(plain, ada.carried('bag')[0]));

  for (const next of [plain, wielded, sharpened, named]) {
    expect(ada.carried('sword').map(({ id }) => id)).toContain(next.id);
    exchange(game.world, game.entityOf(ada), { take: { SWORD: 1 } });
    game.tick();
    expect(ada.carried('sword').map(({ id }) => id)).not.toContain(next.id);
  }
});

test.each(['faithful', 'old faithful', 'Old Faithful', 'faithful sword'])(
  'a sword named Old Faithful answers to "%s"',
  (words) => {
    const { ada, swords, set } = armoury(2);
    set(swords[1], 'Named', { name: 'Old Faithful' });
    succeeds(ada, `drop ${words}`);
    expect(namesOf(ada.inventory())).toEqual(['a sword']);
  },
);

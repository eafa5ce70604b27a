import { setValues, valuesOf } from 'tickwright';
import { expect, test } from 'vitest';
import { load } from '../content/loading.ts';
import { disk, zoneOf } from '../store/host.ts';
import { stage, thing } from '../support/stage.ts';

test("a game adds fields to a plugin's component, for zones, code and clients", () => {
  const health = 'name: Health\nfields:\n  wards: { type: list, of: text, max: 2, seenBy: everyone }';
  const { game, ada } = stage('RAT', [thing('RAT', 'Health: MAXIMUM→5 RESTORE→1 WARDS→[fire]')], {
    files: { 'schemas/components/health.yaml': health },
  });
  const [rat] = ada.seen('rat');
  expect(rat.components.Health).toMatchObject({ maximum: 5, wards: ['fire'] });
  expect(valuesOf(game.world, game.entityOf(rat), game.world.components.Health).wards).toEqual(['fire']);
});

test('an added field is saved, and is not dropped without consent', async () => {
  const version = (rest) => ({
    zone: zoneOf(
      'Ref: HALL\nStart:\nExits:\nInventory: RAT',
      'Ref: RAT\nName: a rat\nHealth: MAXIMUM→5 RESTORE→1',
    ),
    files: { 'schemas/components/health.yaml': `name: Health\n${rest}` },
  });
  const scarred = version('fields:\n  scars: { type: u8 }');
  const store = await disk();
  const host = await store.start(scarred);
  setValues(host.world, host.all('RAT')[0], host.component('Health'), { scars: 3 });
  await host.leave(await host.enter('Ada'));

  expect((await store.start(scarred)).values('RAT', 'Health')).toMatchObject([{ scars: 3 }]);
  await expect(store.start(version(''))).rejects.toThrow('Health.scars is no longer a field');
  expect((await store.start(version('discardedFields: scars'))).values('RAT', 'Health')).toMatchObject([
    { maximum: 5 },
  ]);
});

test('a component that is not tunable is extended only when the file says so', () => {
  const namesUnder = (head) => {
    const { content } = load([], { 'components/a.yaml': `${head}\nfields:\n  act: { type: u8 }` });
    return content.schemas.components.map(({ name }) => name).filter((name) => name.startsWith('Storyline'));
  };
  expect(namesUnder('name: Storyline')).toEqual(['StorylineShipped', 'Storyline']);
  expect(namesUnder('name: Storyline\nextends: true')).toEqual(['Storyline']);
});

test.each([
  ['name: Locate\nfields:\n  height: { type: u8 }', 'Put new fields in a component of your own'],
  ['name: Health\nfields:\n  maximun: { default: 3 }', 'Did you mean "maximum"?'],
  ['name: Health\nfields:\n  Maximum: { type: u8 }', 'has no field "Maximum"'],
  ['name: Helth\nextends: true', 'no component "Helth" to extend'],
])('%j is refused', (text, error) => {
  expect(load([], { 'components/a.yaml': text }).problems.join('\n')).toContain(error);
});

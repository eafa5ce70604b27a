import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldName } from '../../src/protocol/names.ts';
import { lookAlikeKeys, looksLike, mixesScripts } from '../../src/server/accounts/look-alikes.ts';
import { createAccount } from '../../src/store/account-tables.ts';
import { PASSWORD, rig, YARD } from './rig.ts';

const GUARDED = `${YARD}%%
    Ref: GUARD
   Name: a guard
Aliases: GUARD COP +TALL
 Wander:
`;

/** How each name fares for a guest and for a new account, which must agree. */
async function verdicts(world, names) {
  const found = [];
  for (const name of names) {
    const guest = await world.guest(name);
    const reason = guest.goodbye?.reason;
    if (!reason) await guest.does('quit');
    expect((await world.register(name)).goodbye?.reason, name).toBe(reason);
    found.push(reason ?? 'ok');
  }
  return found;
}

test('a word that commands or sentences use is nobody’s name', async () => {
  const words = [
    'Player',
    'SELF',
    'everything',
    'The',
    'A',
    'To',
    'My',
    'All',
    '2nd',
    '7',
    'Ｓｅｌｆ',
    'You',
    'Someone',
  ];
  expect(await verdicts(await rig(), words)).toEqual(words.map(() => 'bad-name'));
});

test('nobody can pose as one of the game’s characters, though a thing’s name is free', async () => {
  const world = await rig({ zone: GUARDED });
  expect(await verdicts(world, ['Guard', '\u0421\u043e\u0440'])).toEqual(['bad-name', 'bad-name']);
  expect(await verdicts(world, ['Coin', 'Tall', 'Guardian'])).toEqual(['ok', 'ok', 'ok']);
});

test('a name keeps to one way of writing', () => {
  const sound = [
    'Zoë',
    'Жук_7',
    'Йо\u0301ж',
    'Νίκος',
    '山田たろうー',
    'Kim철수',
    'नमस्ते',
    'محمد',
    'ᠮᠣᠩ',
    'Nguyễn',
  ];
  expect(sound.filter(mixesScripts)).toEqual([]);
  const mixed = [
    '\u0410da',
    'Ad\u03b1',
    'B\u0585b',
    '\u13aada',
    'Жyк',
    'たろ철',
    '\u{1d400}да',
    'B\u{104ea}b',
  ];
  expect(mixed.filter(mixesScripts)).toEqual(mixed);
});

test('a name that looks like a player’s is refused, whichever alphabet came first', async () => {
  const world = await rig();
  for (const name of ['Cora', 'Bill', 'Lan', 'Bob', '\u0420\u043e\u0441\u0430']) await world.register(name);
  await world.guest('Max');
  expect(await verdicts(world, ['\u0421ora'])).toEqual(['bad-name']);
  const alike = ['BiII', 'Cor\u0251', '\u0392\u039f\u0392', 'Poca', '\u041c\u0430\u0445'];
  expect(await verdicts(world, alike)).toEqual(alike.map(() => 'name-taken'));
  expect(await verdicts(world, ['Ian', 'Жук', 'Córa'])).toEqual(['ok', 'ok', 'ok']);
});

test('a Latin name and its Cyrillic twin each find the other', () => {
  const [latin, cyrillic] = ['ABCEHKMOPTXaceopxy7', 'АВСЕНКМОРТХасеорху7'];
  const letters = fc.array(fc.nat(latin.length - 1), { minLength: 1, maxLength: 32 });
  const property = fc.property(letters, (places) => {
    const [one, other] = [latin, cyrillic].map((alphabet) => places.map((at) => alphabet[at]).join(''));
    expect([looksLike(one, other), looksLike(other, one)]).toEqual([true, true]);
    expect(lookAlikeKeys(one)).toContain(foldName(other));
    expect(lookAlikeKeys(other)).toContain(foldName(one));
  });
  fc.assert(property, { seed: 1 });
});

test('an account that has such a name already still logs in and resumes', async () => {
  const world = await rig({ zone: GUARDED });
  const passwordHash = [...PASSWORD].reverse().join('');
  for (const name of ['Player', 'Guard', '\u0410da']) {
    await createAccount(world.realm.store.database, foldName(name), name, { passwordHash });
    const player = await world.logIn(name);
    player.drop();
    await player.resume();
    expect([player.status, player.session.name]).toEqual(['playing', name]);
  }
});

test('an identity provider’s new names meet the same rules', async () => {
  const world = await rig({ game: { hooks: { identify: (proof) => ({ id: proof, name: proof }) } } });
  expect((await world.visit({ entry: 'identity', secret: 'Self' })).goodbye.reason).toBe('bad-name');
});

test('an identity of the wrong shape makes no account, and is logged as the game’s mistake', async () => {
  const world = await rig({ game: { hooks: { identify: () => ({ id: {}, name: 'Ada' }) } } });
  expect((await world.visit({ entry: 'identity', secret: 'proof' })).goodbye.reason).toBe('unavailable');
  expect(world.logged.join()).toContain('hooks.identify must give');
});

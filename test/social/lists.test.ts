import { expect, test } from 'vitest';
import { blankRequest } from '../../src/protocol/requests.ts';
import { forgetAll, society, Visitor } from './society.ts';

test('a friend is listed one way, without being asked or told, under their own spelling', async () => {
  const [ada, bram] = await society().world('Oak').joinAll('Ada', 'Bram');
  bram.forget();

  expect(await ada.ask({ verb: 'addFriend', name: 'BRAM' })).toBe('ok');

  expect(ada.friends).toEqual({ Bram: 'Oak' });
  expect(bram.messages).toEqual([]);
});

test("a repeat, an unknown friend, one's own name and a name on the other list change nothing", async () => {
  const [ada] = await society().world('Oak').joinAll('Ada', 'Bram', 'Cleo');
  await ada.does('friend add Bram', 'ignore add Cleo');

  expect(await ada.type('friend add bram')).toBe('already-listed');
  expect(await ada.type('ignore add cleo')).toBe('already-listed');
  expect(await ada.type('friend add Nobody')).toBe('unknown-player');
  expect(await ada.type('friend add ADA')).toBe('own-name');
  expect(await ada.type('ignore add Ada')).toBe('own-name');
  expect(await ada.type('friend add Cleo')).toBe('on-other-list');
  expect(await ada.type('ignore add Bram')).toBe('on-other-list');
  expect(await ada.type('friend remove Cleo')).toBe('not-listed');
  expect(await ada.ask({ verb: 'addFriend' })).toBe('no-name');

  ada.service.resend('Ada');
  expect(ada.lists).toMatchObject({ friends: [{ name: 'Bram' }], ignores: ['Cleo'] });
});

test.each([
  ['friend', 200, 'Your friend list is full at 200 names.'],
  ['ignore', 100, 'Your ignore list is full at 100 names.'],
])('the %s list holds %i names, and the refusal says so', async (list, most, sentence) => {
  const { world, register } = society();
  const ada = await world('Oak').join('Ada');
  for (let n = 0; n <= most; n++) register(`Name${n}`);
  for (let n = 0; n < most; n++) await ada.does(`${list} add Name${n}`);

  expect(await ada.type(`${list} add Name${most}`)).toBe('list-full');
  expect(ada.replies.at(-1)?.text).toBe(sentence);
});

test('lists and privacy last across a restart, and so do removals', async () => {
  const { world, register } = society();
  register('Bram', 'Cleo', 'Dov');
  const before = world('Oak');
  const ada = await before.join('Ada');
  await ada.does(
    'friend add Bram',
    'friend add Dov',
    'friend remove Dov',
    'ignore add Cleo',
    'privacy friends',
  );
  await before.service.close();

  const after = world('Oak');
  const back = await after.join('Ada');

  expect(back.friends).toEqual({ Bram: null });
  expect(back.lists).toMatchObject({ ignores: ['Cleo'], privacy: 'friends' });
  expect(after.heard.hidden).toEqual({ Ada: true });
  expect(after.heard.ignores).toEqual({ Ada: ['cleo'] });
});

test('the game is told whom a player ignores', async () => {
  const oak = society().world('Oak');
  const [ada] = await oak.joinAll('Ada', 'Bram');

  await ada.does('ignore add BRAM');
  expect(oak.heard.ignores.Ada).toEqual(['bram']);
  await ada.does('ignore remove Bram');
  expect(oak.heard.ignores.Ada).toEqual([]);
});

test('the game is told who is hidden, at login and on each change', async () => {
  const oak = society().world('Oak');
  const ada = await oak.join('Ada');
  expect(oak.heard.hidden).toEqual({ Ada: false });

  await ada.does('privacy friends');
  expect(oak.heard.hidden).toEqual({ Ada: true });
  await ada.does('privacy on');
  expect(oak.heard.hidden).toEqual({ Ada: false });
});

test('a friend is seen in mode on, in mode friends if they list you, and never in mode off or while ignoring', async () => {
  const [ada, bram] = await society().world('Oak').joinAll('Ada', 'Bram');
  await ada.does('friend add Bram');

  for (const [command, world] of [
    ['privacy friends', null],
    ['friend add Ada', 'Oak'],
    ['privacy off', null],
    ['privacy ON', 'Oak'],
    ['friend remove Ada', 'Oak'],
    ['ignore add Ada', null],
    ['ignore remove Ada', 'Oak'],
  ] as const) {
    await bram.does(command);
    expect([command, ada.friends.Bram]).toEqual([command, world]);
  }
  expect(await bram.type('privacy maybe')).toBe('bad-privacy');
});

test('only those whose view changed are told', async () => {
  const oak = society().world('Oak');
  const [ada, bram, cleo, dov] = await oak.joinAll('Ada', 'Bram', 'Cleo', 'Dov');
  await ada.does('friend add Bram');
  await cleo.does('friend add Bram');
  await bram.does('friend add Ada');
  forgetAll(ada, cleo, dov);

  await bram.does('privacy friends');
  await bram.leave();
  await oak.join('Bram');

  expect(ada.lines).toEqual(['Bram has logged out.', 'Bram has logged in to Oak.']);
  expect(cleo.lines).toEqual(['Bram has logged out.']);
  expect(cleo.messages).toHaveLength(1);
  expect(dov.messages).toEqual([]);
});

test('a change that cannot be stored is refused and does not happen', async () => {
  const { world, database, errors } = society();
  const [ada] = await world('Oak').joinAll('Ada', 'Bram');

  database.down = true;
  expect(await ada.type('friend add Bram')).toBe('unavailable');
  expect(errors.splice(0)).toHaveLength(1);
  database.down = false;

  await ada.does('friend add Bram');
});

test('a player whose lists cannot be read is not let in, rather than shown against their wish', async () => {
  const { world, database, register } = society();
  const oak = world('Oak');
  const ada = await oak.join('Ada');
  register('Bram');
  await ada.does('friend add Bram');

  database.down = true;
  await expect(oak.join('Bram')).rejects.toThrow('The store is away.');

  expect(ada.friends).toEqual({ Bram: null });
});

test('requests are answered in order, even those made during login', async () => {
  const { world, register } = society();
  register('Bram');
  const { service } = world('Oak');
  const ada = new Visitor('Ada', service);

  void service.join({ name: 'Ada', guest: false, muted: false, send: (bytes) => ada.receive(bytes) });
  const lines = ['friend add Bram', 'friend add Bram', 'friend remove Bram', 'friends'];
  await Promise.all(lines.map((text, n) => service.handle('Ada', { ...blankRequest, id: n + 1, text })));

  expect(ada.replies.map(({ id, reason }) => `${id} ${reason}`)).toEqual([
    '1 ok',
    '2 already-listed',
    '3 ok',
    '4 ok',
  ]);
});

test('a request made just before leaving still counts, and does not bring the player back online', async () => {
  const oak = society().world('Oak');
  const [ada, bram] = await oak.joinAll('Ada', 'Bram');
  await ada.does('friend add Bram');
  ada.forget();

  void bram.type('friend add Ada');
  void bram.type('privacy off');
  void bram.leave();
  const back = await oak.join('Bram');

  expect(back.lists).toMatchObject({ friends: [{ name: 'Ada' }], privacy: 'off' });
  expect(ada.lines).toEqual(['Bram has logged out.']);
});

test('a player who leaves while their lists load is never shown', async () => {
  const { world, register } = society();
  register('Bram');
  const oak = world('Oak');
  const ada = await oak.join('Ada');
  await ada.does('friend add Bram');
  ada.forget();

  await Promise.all([oak.join('Bram'), oak.service.leave('Bram')]);

  expect(ada.messages).toEqual([]);
});

test('flicking privacy on and off runs into a limit', async () => {
  const { world, pass } = society({ socialRequestsPerMinute: 2 });
  const ada = await world('Oak').join('Ada');
  await ada.does('privacy off', 'privacy on');

  expect(await ada.type('privacy off')).toBe('rate-limited');
  await pass(30);
  await ada.does('privacy off');
});

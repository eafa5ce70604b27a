import fc from 'fast-check';
import { expect, test } from 'vitest';
import { socialCommands, socialRequestFrom } from '../../src/social/commands.ts';
import { society } from './society.ts';

test.each([
  ['pm Bram see  you there', { verb: 'privateMessage', name: 'Bram', text: 'see  you there' }],
  ['  FRIEND\tAdd  Bram \r\n', { verb: 'addFriend', name: 'Bram' }],
  ['friends remove Bram', { verb: 'removeFriend', name: 'Bram' }],
  ['privacy friends', { verb: 'setPrivacy', text: 'friends' }],
  ['channel name Old Oak', { verb: 'nameChannel', text: 'Old Oak' }],
  ['channel require talk recruit', { verb: 'requireRank', name: 'talk', text: 'recruit' }],
  ['channel leave', { verb: 'leaveChannel' }],
])('%j is a request', (line, request) => {
  expect(socialRequestFrom(line)).toEqual(request);
});

test('whatever follows a social word, the line becomes a request', () => {
  const word = fc.constantFrom(...socialCommands.words);
  const property = fc.property(word, fc.string({ unit: 'binary' }), (first, rest) => {
    expect(socialRequestFrom(`${first} ${rest}`)?.verb).toBeDefined();
  });
  fc.assert(property, { seed: 3 });
});

test('an incomplete or unknown form gets its usage, and does nothing', async () => {
  const ada = await society().world('Oak').join('Ada');

  for (const line of ['pm Bram', 'friend Bram', 'channel close the door'])
    expect(await ada.type(line)).toBe('usage');

  expect(ada.lines.slice(0, 2)).toEqual([
    'Usage: pm NAME TEXT',
    'Usage: friend add NAME | friend remove NAME',
  ]);
});

test('a bare word shows how things stand', async () => {
  const { world, register } = society();
  register('Cleo', 'Dov');
  const [ada] = await world('Oak').joinAll('Ada', 'Bram');
  await ada.does(
    'friend add Cleo',
    'friend add Bram',
    'ignore add Dov',
    'channel name Den',
    'channel join Ada',
  );
  ada.forget();

  await ada.does('friends', 'ignores', 'privacy', 'channel');

  expect(ada.lines).toEqual([
    'Friends: Bram (online in Oak), Cleo (offline).',
    'You are ignoring: Dov.',
    'Your privacy mode is "on". Everyone can see when you are online.',
    "In Den, Ada's channel: Ada (owner).",
    'You own Den. The rank to enter is guest, to talk guest, and to kick corporal.',
    expect.stringMatching(/^Usage: channel join OWNER/),
  ]);
});

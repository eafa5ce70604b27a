import { expect, test } from 'vitest';
import { verbsByCode } from '../../src/protocol/requests.ts';
import { entered, entrance, frame, layout, layouts, line, reply, table } from './script.ts';

test('a reply gathers its own lines across ticks, and a refusal resolves', async () => {
  const { me, personal } = entered([], { lastRequest: 40 });
  const walk = me.walk(1, 2);
  personal({ lines: [line('You set off.', 41), line('A crow calls.')] });
  expect(walk.reply).toBeUndefined();

  personal({ lines: [line('No way.', 41)], replies: [reply(41, 'cannot-reach', 'No way.')] });
  expect(await walk).toEqual({
    id: 41,
    ok: false,
    reason: 'cannot-reach',
    lines: ['You set off.', 'No way.'],
  });
});

test('every verb has a method', () => {
  const { me, sent } = entered();
  const wordy = /^(command|go|help|say|shout)$/;
  for (const [code, verb] of verbsByCode) {
    if (verb === 'custom') me.request('cast');
    else if (verb === 'inventory') me.listInventory();
    else if (verb === 'tell' || verb === 'whisper') me[verb](2, 'hi');
    else if (code >= 64 || wordy.test(verb)) me[verb]('a', 'b');
    else me[verb](2, 3);
  }
  expect(sent.map(({ request }) => request.verb)).toEqual([...verbsByCode.values()]);
});

test('an answer names the page that was on show', () => {
  const { me, sent, personal } = entered();
  personal({ windows: [table('Window', { kind: 'dialogue', revision: 6 })] });
  me.choose(1);
  expect(sent).toMatchObject([{ request: { page: 6, option: 1 } }]);
});

test("a game's request takes things for entities, and defaults for what is left out", () => {
  const { me, sent } = entered();
  me.request('cast', { at: { id: 9 } }, 5);
  expect(sent).toMatchObject([
    { request: { name: 'cast', thing: 5, values: Uint8Array.of(1, 9, 0, 0, 0, 0, 0, 0, 0) } },
  ]);
});

test.each([
  ['a fractional tile', (me) => me.walk(1.5, 2), 'whole numbers'],
  ['a thing that was not found', (me) => me.get(undefined), 'neither a thing'],
  ['closing a thing that was not found', (me) => me.close(undefined), 'neither a thing'],
  ['a message over the limit', (me) => me.say('€'.repeat(1400)), '4096 bytes'],
  ['an unknown request', (me) => me.request('csat'), 'It has: cast.'],
  ['a misspelt field', (me) => me.request('cast', { biat: 1 }), 'no field "biat"'],
  ['a value that would wrap', (me) => me.request('cast', { bait: 256 }), 'from 0 to 255'],
])('%s is refused without being sent', (_, act, words) => {
  const { me, sent } = entered();
  expect(act(me).reply).toMatchObject({ ok: false, lines: [expect.stringContaining(words)] });
  expect([sent, me.status]).toEqual([[], 'playing']);
});

test('after a reconnection, only world requests that the server never took are sent again', () => {
  const { me, sent, hear, personal, record } = entered();
  const replies = record('reply');
  const [taken, social, lost] = [me.drop(5), me.privateMessage('Bram', 'hi'), me.drop(6)];
  me.disconnected();
  const later = me.drop(7);
  sent.length = 0;

  hear(...entrance({ lastRequest: taken.id }));
  personal({ replies: [reply(taken.id, 'ran'), reply(taken.id, 'ran')] });

  expect(sent.map(({ request }) => request.id)).toEqual([lost.id, later.id]);
  expect(replies).toMatchObject([
    ['reply', { id: social.id, reason: 'connection-lost' }],
    ['reply', { id: taken.id, reason: 'ran' }],
  ]);
});

test('a request made while away is renumbered if the character has counted past it', () => {
  const { me, sent, hear } = entered();
  me.disconnected();
  const look = me.look();
  hear(...entrance({ lastRequest: 90 }));
  expect([look.id, sent]).toMatchObject([91, [{ request: { id: 91 } }]]);
});

test("a game's request that waits through a restart is packed by the new layout, or refused if it does not fit", () => {
  const { me, sent, hear } = entered();
  const values = { bait: 3 };
  me.request('cast', values);
  me.disconnected();
  values.bait = 4;
  const aimed = me.request('cast', { at: 9 });
  sent.length = 0;

  hear(...entrance({ requests: layouts(layout('cast', { depth: 'u8', bait: 'u16' })) }));

  expect(sent).toMatchObject([{ request: { name: 'cast', values: Uint8Array.of(0, 3, 0) } }]);
  expect(aimed.reply).toMatchObject({
    reason: 'bad-request',
    lines: ['The request cast has no field "at".'],
  });
});

test('a live reload sends nothing twice', () => {
  const { me, sent, hear } = entered();
  me.drop(5);
  hear(...entrance());
  expect(sent).toHaveLength(1);
});

test('a final goodbye answers every request, then and afterwards', () => {
  const { me, hear } = entered();
  const walk = me.walk(9, 9);
  hear(frame('Goodbye', { reason: 'kicked', text: 'Out you go.' }));
  expect([walk.reply?.reason, me.look().reply?.reason, me.status]).toEqual(['kicked', 'kicked', 'closed']);
});

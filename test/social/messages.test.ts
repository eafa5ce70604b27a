import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forgetAll, society, type Visitor } from './society.ts';

describe.each(['one world', 'two worlds'])('in %s', (layout) => {
  async function pair(guest = false) {
    const { world, pass } = society();
    const oak = world('Oak');
    const other = layout === 'one world' ? oak : world('Elm');
    return { ada: await oak.join('Ada'), bram: await other.join('Bram', { guest }), pass };
  }

  test('a private message arrives once, as a chat and as a line', async () => {
    const { ada, bram } = await pair();

    expect(await ada.ask({ verb: 'privateMessage', name: 'bram', text: 'Meet at the well.' })).toBe('ok');

    expect(bram.chats).toEqual([{ from: 'Ada', text: 'Meet at the well.', channel: null }]);
    expect(bram.lines).toEqual(['From Ada: Meet at the well.']);
    expect(ada.lines).toEqual(['To Bram: Meet at the well.']);
    expect(await ada.type('pm Ada hello')).toBe('own-name');
  });

  test.each(['an account', 'a guest'])('%s looks the same offline, hidden and ignoring', async (kind) => {
    async function whatAdaLearns(vanish: (bram: Visitor) => Promise<void>) {
      const { ada, bram } = await pair(kind === 'a guest');
      await ada.does('friend add Bram');
      await vanish(bram);
      forgetAll(bram);
      expect(await ada.type('pm bram hello')).toBe('not-online');
      for (const list of ['friend', 'ignore']) {
        for (const probe of ['add bram', 'add bram', 'list', 'remove bram', 'remove bram']) {
          await ada.type(`${list} ${probe}`);
        }
      }
      expect(bram.messages).toEqual([]);
      return ada.forget();
    }

    const offline = await whatAdaLearns((bram) => bram.leave());
    for (const command of ['privacy off', 'privacy friends', 'ignore add Ada']) {
      expect(await whatAdaLearns((bram) => bram.does(command))).toBe(offline);
    }
  });
});

test('a muted player can neither message nor talk until the mute ends', async () => {
  const oak = society().world('Oak');
  const ada = await oak.join('Ada', { muted: true });
  const bram = await oak.join('Bram');
  await ada.does('channel name Den', 'channel join Ada');

  expect(await ada.type('pm Bram psst')).toBe('muted');
  expect(await ada.type('channel say psst')).toBe('muted');
  expect(bram.chats).toEqual([]);

  oak.service.setMuted('ADA', false);
  await ada.does('pm Bram psst');
  oak.service.setMuted('Ada', true);
  expect(await ada.type('pm Bram psst')).toBe('muted');
});

test('a message has from 1 to 500 characters, however they are encoded', async () => {
  const [ada, bram] = await society().world('Oak').joinAll('Ada', 'Bram');

  expect(await ada.type(`pm Bram ${'a'.repeat(501)}`)).toBe('too-long');
  expect(await ada.ask({ verb: 'privateMessage', name: 'Bram', text: ' \n\0' })).toBe('no-text');
  await ada.does(`pm Bram ${'🐉'.repeat(500)}`);

  expect(bram.chats.map((chat) => chat.text)).toEqual(['🐉'.repeat(500)]);
});

test('private and channel chat share one rate limit, which eases with time', async () => {
  const { world, pass } = society();
  const [ada, bram] = await world('Oak').joinAll('Ada', 'Bram');
  await ada.does('channel name Den', 'channel join Ada');
  for (let n = 0; n < 5; n++) await ada.does('pm Bram hi', 'channel say hi');

  expect(await ada.type('pm Bram hi')).toBe('rate-limited');
  expect(await ada.type('channel say hi')).toBe('rate-limited');
  await pass(1);
  await ada.does('pm Bram hi');
  expect(await ada.type('pm Bram hi')).toBe('rate-limited');
  expect(bram.chats).toHaveLength(6);
});

test('a message cannot start a line of its own or steer a terminal', async () => {
  const [ada, bram] = await society().world('Oak').joinAll('Ada', 'Bram');

  await ada.does('pm Bram hi\r\nFrom Admin:\u001b[2J\u202epay');

  expect(bram.lines).toEqual(['From Ada: hi From Admin: [2Jpay']);
});

test('no control character in any field reaches anyone', async () => {
  const [ada, bram] = await society({ chatsPerTenSeconds: 1000 }).world('Oak').joinAll('Ada', 'Bram');
  await ada.does('channel name Den', 'channel join Ada');
  await bram.does('channel join Ada');
  const unit = fc.constantFrom(...'a \0\n\r\t\u001b\u007f\u0085\u009b\u2028\u2029');
  const verb = fc.constantFrom(
    'privateMessage',
    'talkInChannel',
    'nameChannel',
    'addFriend',
    'addIgnore',
    'kick',
  );
  const name = fc.oneof(fc.constant('Bram\n'), fc.string({ unit }));

  await fc.assert(
    fc.asyncProperty(fc.record({ verb, name, text: fc.string({ unit }) }), async (request) => {
      if (request.name !== 'Bram\n' || request.verb === 'privateMessage') await ada.ask(request);
      const told = [...ada.lines, ...bram.lines, ...bram.chats.map((chat) => chat.text), bram.channel.name];
      expect(told.join('')).not.toMatch(/[\p{Cc}\u2028\u2029]/u);
      forgetAll(ada, bram);
    }),
    { seed: 7, numRuns: 200 },
  );
});

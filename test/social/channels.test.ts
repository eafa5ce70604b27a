import { describe, expect, test } from 'vitest';
import { forgetAll, society } from './society.ts';

describe.each(['one world', 'two worlds'])('in %s', (layout) => {
  /** Ada owns Den. She and Cleo are in one world, and Bram and Dov may be in another. */
  async function den(limits = {}) {
    const all = society(limits);
    const oak = all.world('Oak');
    const other = layout === 'one world' ? oak : all.world('Elm');
    const [ada, cleo] = await oak.joinAll('Ada', 'Cleo');
    const [bram, dov] = await other.joinAll('Bram', 'Dov');
    await ada.does('channel name Den');
    const promote = (name: string, rank: string) =>
      ada.does(`friend add ${name}`, `channel rank ${name} ${rank}`);
    const enter = async (...visitors: (typeof ada)[]) => {
      for (const visitor of visitors) {
        await all.pass(1);
        await visitor.does('channel join Ada');
      }
    };
    return { ...all, oak, other, ada, bram, cleo, dov, promote, enter };
  }

  test("a channel's name has up to twelve characters, and members see it change", async () => {
    const { ada, bram, enter } = await den();
    await enter(bram);

    expect(await ada.type('channel name Thirteen long')).toBe('bad-channel-name');
    expect(await ada.type('channel name x] Bram: [y')).toBe('bad-channel-name');
    await ada.does('channel name Twelve chars');

    expect(bram.channel).toMatchObject({ name: 'Twelve chars', owner: 'Ada' });
  });

  test('only the owner gives ranks, and only to friends', async () => {
    const { ada, bram, cleo, dov, promote, enter } = await den();
    await enter(dov, cleo, bram, ada);
    await promote('Bram', 'General');
    await ada.does('friend add Cleo');
    await bram.does('friend add Dov');

    expect(await ada.type('channel rank Dov recruit')).toBe('not-a-friend');
    expect(await ada.type('channel rank Cleo owner')).toBe('bad-rank');
    expect(await bram.type('channel rank Dov recruit')).toBe('no-channel');
    expect(dov.members).toEqual(['Ada owner', 'Bram general', 'Cleo friend', 'Dov guest']);

    await ada.does('friend remove Bram');
    expect(dov.members).toContain('Bram guest');
  });

  test('each rank meets its own requirement and not the next', async () => {
    const { ada, bram } = await den();
    const ranks = ['friend', 'recruit', 'corporal', 'sergeant', 'lieutenant', 'captain', 'general', 'owner'];
    await ada.does('friend add Bram');

    for (const [n, rank] of ranks.slice(0, -1).entries()) {
      await ada.does(`channel rank Bram ${rank}`, `channel require enter ${ranks[n + 1]}`);
      expect(await bram.type('channel join Ada')).toBe('rank-too-low');
      await ada.does(`channel require enter ${rank}`);
      await bram.does('channel join Ada', 'channel leave');
    }
    expect(await ada.type('channel require dance guest')).toBe('bad-requirement');
  });

  test.each(['online', 'offline'])(
    'a join is refused with its reason while the owner is %s',
    async (state) => {
      const { ada, bram, cleo, dov } = await den();
      await ada.does('ignore add Bram', 'friend add Cleo', 'channel require enter friend');
      if (state === 'offline') await ada.leave();

      expect(await bram.type('channel join Cleo')).toBe('no-channel');
      expect(await bram.type('channel join Nobody')).toBe('no-channel');
      expect(await bram.type('channel join Ada')).toBe('ignored');
      expect(await dov.type('channel join Ada')).toBe('rank-too-low');
      expect(await cleo.type('channel join ada')).toBe('ok');
      expect(await cleo.type('channel join Ada')).toBe('already-in-channel');
    },
  );

  test('joining another channel leaves the first, unless it is refused', async () => {
    const { ada, bram, cleo, enter } = await den();
    await enter(ada, bram);

    expect(await bram.type('channel join Cleo')).toBe('no-channel');
    expect(ada.members).toEqual(['Ada owner', 'Bram guest']);
    await cleo.does('channel name Nook');
    await bram.does('channel join Cleo');
    await ada.does('channel say anyone?');

    expect(ada.members).toEqual(['Ada owner']);
    expect(bram.channel.name).toBe('Nook');
    expect(bram.chats).toEqual([]);
  });

  test('a full channel makes room only for a recruit or better who outranks its lowest member', async () => {
    const { ada, bram, cleo, dov, promote, enter } = await den({ channelMembers: 2 });
    await enter(bram, dov);
    await promote('Cleo', 'friend');
    expect(await cleo.type('channel join Ada')).toBe('channel-full');

    await ada.does('channel rank Cleo recruit');
    await enter(cleo);
    expect(bram.members).toEqual(['Cleo recruit', 'Bram guest']);
    expect(dov.channel.name).toBeNull();
    expect(dov.lines.at(-1)).toBe('Den is full, and your place went to someone else.');

    await promote('Bram', 'recruit');
    await promote('Dov', 'recruit');
    expect(await dov.type('channel join Ada')).toBe('channel-full');
  });

  test('two who race for the last place leave the channel no more than full', async () => {
    const { ada, bram, cleo, enter } = await den({ channelMembers: 2 });
    await enter(ada);

    await Promise.all([bram.type('channel join Ada'), cleo.type('channel join Ada')]);

    expect(ada.members).toHaveLength(2);
    expect([bram, cleo].filter((racer) => racer.channel.name)).toHaveLength(1);
  });

  test('every member hears a line once, but one who ignores the speaker is sent nothing', async () => {
    const { ada, bram, cleo, dov, enter } = await den();
    await enter(ada, bram, cleo, dov);
    await dov.does('ignore add Cleo');
    forgetAll(ada, bram, cleo, dov);

    await cleo.does('channel say Evening, all.');

    for (const member of [ada, bram, cleo]) {
      expect(member.chats).toEqual([{ from: 'Cleo', text: 'Evening, all.', channel: 'Den' }]);
      expect(member.lines).toEqual(['[Den] Cleo: Evening, all.']);
    }
    expect(dov.messages).toEqual([]);
  });

  test('a member below the talk rank alone hears the refusal', async () => {
    const { ada, bram, dov, enter } = await den();
    await enter(ada, bram);
    await ada.does('channel require talk friend');
    ada.forget();

    expect(await bram.type('channel say hello')).toBe('rank-too-low');
    expect(await dov.type('channel say hello')).toBe('not-in-channel');
    expect(ada.messages).toEqual([]);
  });

  test('joins, leaves and logouts reach every member list, and a reconnect gets it again', async () => {
    const { ada, bram, cleo, dov, enter } = await den();
    await enter(ada, dov, cleo, bram);
    expect(ada.members).toEqual(['Ada owner', 'Dov guest', 'Cleo guest', 'Bram guest']);

    await cleo.does('channel leave');
    await dov.leave();
    bram.forget();
    bram.service.resend('Bram');

    expect(ada.members).toEqual(['Ada owner', 'Bram guest']);
    expect(bram.messages).toMatchObject([{ channel: ada.channel, lists: { privacy: 'on' } }]);
    expect(cleo.channel.name).toBeNull();
  });

  test("a hidden member's world is not shown", async () => {
    const { ada, bram, cleo, enter } = await den();
    await enter(ada, bram, cleo);

    await ada.does('friend add Cleo', 'privacy friends');

    expect(bram.channel.members[0]).toEqual({ name: 'Ada', world: null, rank: 'owner' });
    expect(cleo.channel.members[0].world).toBe('Oak');
  });

  test('a kick puts a lower member out for an hour, even if they log in again', async () => {
    const { other, bram, cleo, promote, enter, pass } = await den();
    await promote('Cleo', 'corporal');
    await enter(bram, cleo);

    await cleo.does('channel kick bram');
    expect(bram.channel.name).toBeNull();
    expect(bram.lines.at(-1)).toBe('You are kicked from Den for an hour.');
    expect(cleo.members).toEqual(['Cleo corporal']);

    await bram.leave();
    const back = await other.join('Bram');
    await pass(3599);
    expect(await back.type('channel join Ada')).toBe('banned');
    await pass(1);
    await back.does('channel join Ada');
  });

  test('kicking fails below the kick rank, and on an equal, a superior, oneself or a stranger', async () => {
    const { ada, bram, cleo, dov, promote, enter } = await den();
    await promote('Bram', 'recruit');
    await promote('Cleo', 'corporal');
    await enter(ada, bram, cleo, dov);

    expect(await ada.type('channel require kick recruit')).toBe('bad-rank');
    expect(await bram.type('channel kick Dov')).toBe('rank-too-low');
    await ada.does('channel rank Bram corporal');
    expect(await bram.type('channel kick Cleo')).toBe('outranked');
    expect(await bram.type('channel kick Ada')).toBe('outranked');
    expect(await bram.type('channel kick Bram')).toBe('own-name');
    expect(await bram.type('channel kick Nobody')).toBe('not-a-member');
    expect(dov.members).toHaveLength(4);
  });

  test('closing a channel removes all members and lifts its bans', async () => {
    const { ada, bram, cleo, dov, enter, database } = await den();
    await enter(ada, bram, cleo, dov);
    await ada.does('channel kick Dov', 'channel close');

    for (const member of [ada, bram, cleo]) {
      expect(member.channel.name).toBeNull();
      expect(member.lines).toContain('The channel Den has closed.');
    }
    expect(await database.everything()).toEqual([]);
    expect(await bram.type('channel join Ada')).toBe('no-channel');
    await ada.does('channel name Den');
    await enter(dov);
  });

  test('a channel goes on when its owner logs out', async () => {
    const { ada, bram, cleo, dov, promote, enter } = await den();
    await promote('Bram', 'captain');
    await enter(ada, bram, cleo);

    await ada.leave();
    await enter(dov);
    await bram.does('channel say still here', 'channel kick Cleo');

    expect(dov.chats).toHaveLength(1);
    expect(dov.members).toEqual(['Bram captain', 'Dov guest']);
  });

  test('a channel closed in the instant of logging out is closed', async () => {
    const { ada, bram, enter } = await den();
    await enter(bram);

    await Promise.all([ada.type('channel close'), ada.leave()]);

    expect(bram.channel.name).toBeNull();
  });

  test('settings, ranks and bans last across a restart', async () => {
    const { world, oak, other, ada, dov, promote, enter } = await den();
    await promote('Bram', 'sergeant');
    await enter(ada, dov);
    await ada.does('channel kick Dov', 'channel require talk captain');
    await oak.service.close();
    await other.service.close();

    const [bram, banned] = await world('Oak').joinAll('Bram', 'Dov');
    await bram.does('channel join Ada');

    expect(bram.members).toEqual(['Bram sergeant']);
    expect(await bram.type('channel say hello')).toBe('rank-too-low');
    expect(await banned.type('channel join Ada')).toBe('banned');
  });
});

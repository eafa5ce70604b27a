import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settle, society, type Visitor } from './society.ts';

async function twoWorlds() {
  const all = society();
  const oak = all.world('Oak');
  const elm = all.world('Elm');
  const [ada, cleo] = await oak.joinAll('Ada', 'Cleo');
  const bram = await elm.join('Bram');
  await ada.does('friend add Bram', 'channel name Den');
  for (const member of [ada, bram, cleo]) await member.does('channel join Ada');
  return { ...all, oak, elm, ada, bram, cleo };
}

test('a friend is shown with their world, and followed when they hop', async () => {
  const { oak, ada, bram } = await twoWorlds();
  expect(ada.friends).toEqual({ Bram: 'Elm' });

  await bram.leave();
  await oak.join('Bram');

  expect(ada.friends).toEqual({ Bram: 'Oak' });
});

test('a world that starts late learns of everyone, however many pages that takes', async () => {
  const { world } = society();
  const oak = world('Oak');
  await Promise.all(Array.from({ length: 450 }, (_, n) => oak.join(`Guest${n}`, { guest: true })));

  const ada = await world('Elm').join('Ada');
  await ada.does('friend add Guest0', 'friend add Guest200', 'friend add Guest449');

  expect(Object.values(ada.friends)).toEqual(['Oak', 'Oak', 'Oak']);
});

test('the players of a world that stops go offline at once', async () => {
  const { elm, ada } = await twoWorlds();

  await elm.service.close();
  await settle();

  expect(ada.friends).toEqual({ Bram: null });
});

test('the players of a world that dies silently go offline after ten seconds', async () => {
  const { elm, ada, pass } = await twoWorlds();
  elm.network.reachable = false;

  const message = ada.type('pm Bram hello?');
  await settle();
  await pass(9);
  expect(await message).toBe('worlds-unreachable');
  expect(ada.friends).toEqual({ Bram: 'Elm' });

  await pass(1);
  expect(ada.friends).toEqual({ Bram: null });
  expect(ada.members).toEqual(['Ada owner', 'Cleo guest']);
});

test("a player who comes back elsewhere stays online when their dead world's time runs out", async () => {
  const { world, elm, ada, pass } = await twoWorlds();
  elm.network.reachable = false;

  const back = await world('Ash').join('Bram');
  await ada.does('pm Bram welcome back');
  await pass(10);

  expect(back.chats).toHaveLength(1);
  expect(ada.friends).toEqual({ Bram: 'Ash' });
});

test('while cut off, a world goes on by itself and refuses what would have to leave it', async () => {
  const { oak, ada, bram, cleo } = await twoWorlds();
  oak.network.reachable = false;

  await ada.does('pm Cleo hello', 'friend add Cleo', 'channel say hello');
  expect(ada.lines.at(-1)).toMatch(/only this one heard you/);
  expect(await ada.type('pm Bram hello')).toBe('worlds-unreachable');
  expect(await ada.type('channel kick Bram')).toBe('worlds-unreachable');
  expect(cleo.chats).toHaveLength(2);
  expect(bram.chats).toEqual([]);

  await cleo.does('privacy off');
  expect(await ada.type('pm Cleo hello')).toBe(await ada.type('pm Nobody hello'));
});

test.each([1, 30])(
  'presence and members heal after %i s apart, with what changed meanwhile',
  async (seconds) => {
    const { oak, elm, ada, bram, cleo, pass } = await twoWorlds();
    oak.network.reachable = false;
    await cleo.leave();
    const dov = await elm.join('Dov');
    await dov.does('friend add Ada', 'channel join Ada');
    await pass(seconds);

    oak.network.reachable = true;
    await pass(1);

    expect(ada.friends).toEqual({ Bram: 'Elm' });
    expect(dov.friends).toEqual({ Ada: 'Oak' });
    expect(ada.members).toEqual(['Ada owner', 'Bram friend', 'Dov guest']);
    expect(bram.members).toEqual(ada.members);
  },
);

test('a channel closed during an outage closes everywhere after it, though its owner has gone', async () => {
  const { oak, ada, bram, pass } = await twoWorlds();
  oak.network.reachable = false;
  await ada.does('channel close');
  await ada.leave();

  oak.network.reachable = true;
  await pass(2);

  expect(bram.channel.name).toBeNull();
});

test('a kick that a world did not hear takes effect when it is back', async () => {
  const { elm, ada, bram, pass } = await twoWorlds();
  await pass(1);
  elm.network.reachable = false;
  await ada.does('channel kick Bram');

  elm.network.reachable = true;
  await pass(2);

  expect(bram.lines.at(-1)).toBe('You are kicked from Den for an hour.');
  expect(ada.members).toEqual(['Ada owner', 'Cleo guest']);
});

test("a guest's channel outlasts an outage, but not the death of the guest's world", async () => {
  const { oak, elm, cleo, pass } = await twoWorlds();
  await (await elm.join('Gus', { guest: true })).does('channel name Camp', 'channel join Gus');
  await cleo.does('channel join Gus');

  oak.network.reachable = false;
  await pass(30);
  oak.network.reachable = true;
  await pass(1);
  expect(cleo.members).toEqual(['Gus owner', 'Cleo guest']);

  elm.network.reachable = false;
  await pass(20);
  expect(cleo.channel.name).toBeNull();
});

test("a message is held to the recipient's privacy even if the sender's world has not heard of it", async () => {
  const { elm, ada, bram } = await twoWorlds();
  elm.network.reachable = false;
  await bram.does('ignore add Ada');
  elm.network.reachable = true;

  expect(await ada.type('pm Bram hello')).toBe('not-online');
  expect(bram.chats).toEqual([]);
});

test('a broadcast reaches the other worlds, and they learn when they have missed one', async () => {
  const { oak, elm, pass } = await twoWorlds();

  expect(oak.service.broadcast({ mute: 'Bram' })).toBe(true);
  await pass(1);
  expect(elm.heard).toMatchObject({ notices: [{ mute: 'Bram' }], catchUps: 1 });
  expect(oak.heard.notices).toEqual([]);

  oak.network.reachable = false;
  expect(oak.service.broadcast({ ban: 'Bram' })).toBe(false);
  oak.network.reachable = true;
  await pass(2);
  expect(elm.heard).toMatchObject({ notices: [{ mute: 'Bram' }], catchUps: 2 });
});

test('after any mix of requests, hops and outages, every client ends with the truth', async () => {
  const names = ['Ada', 'Bram', 'Cleo', 'Dov'];
  const name = fc.constantFrom(...names);
  const line = fc.oneof(
    fc.constantFrom('privacy on', 'privacy friends', 'privacy off', 'channel leave', 'channel close'),
    fc.constantFrom('channel name Den', 'hop', 'leave', 'outage', 'wait'),
    ...['friend add', 'friend remove', 'ignore add', 'channel join', 'channel join', 'channel kick'].map(
      (words) => name.map((other) => `${words} ${other}`),
    ),
  );
  const story = fc.array(fc.tuple(name, line), { minLength: 20, maxLength: 60 });

  const property = fc.asyncProperty(story, async (steps) => {
    const { world, register, pass } = society({ channelMembers: 2 });
    register(...names);
    const worlds = [world('W0'), world('W1')];
    const homes: Record<string, number> = { Ada: 0, Bram: 1, Cleo: 0, Dov: 1 };
    const online = new Map<string, Visitor>();
    for (const owner of ['Ada', 'Bram']) {
      online.set(owner, await worlds[homes[owner]].join(owner));
      await online.get(owner)!.does('channel name Den');
    }

    for (const [who, step] of steps) {
      const { join, network } = worlds[homes[who]];
      const visitor = online.get(who) ?? (await join(who));
      online.set(who, visitor);
      if (step === 'outage') network.reachable = !network.reachable;
      else if (step === 'wait') await pass(6);
      else if (step === 'leave' || step === 'hop') {
        await visitor.leave();
        online.delete(who);
        if (step === 'hop') homes[who] ^= 1;
      } else await visitor.type(step);
    }
    for (const { network } of worlds) network.reachable = true;
    await pass(2);

    for (const viewer of online.values()) {
      for (const [friend, shownIn] of Object.entries(viewer.friends)) {
        const lists = online.get(friend)?.lists;
        const listed = lists?.friends.some((contact) => contact.name === viewer.name);
        const allowed = lists?.privacy === 'on' || (lists?.privacy === 'friends' && listed);
        expect(shownIn).toBe(allowed && !lists.ignores.includes(viewer.name) ? `W${homes[friend]}` : null);
      }
      const together = [...online.values()].filter(
        ({ channel }) => channel.name && channel.owner === viewer.channel.owner,
      );
      expect(viewer.channel.members.map((member) => member.name).sort()).toEqual(
        together.map((each) => each.name).sort(),
      );
      expect(together.length).toBeLessThanOrEqual(2);
      for (const other of together) expect(other.members).toEqual(viewer.members);
    }
    for (const { service } of worlds) await service.close();
  });
  await fc.assert(property, { seed: 11, numRuns: 60 });
});

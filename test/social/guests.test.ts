import { describe, expect, test } from 'vitest';
import { society } from './society.ts';

const guest = { guest: true };

describe.each(['one world', 'two worlds'])('in %s', (layout) => {
  async function meeting() {
    const all = society();
    const oak = all.world('Oak');
    const other = layout === 'one world' ? oak : all.world('Elm');
    return { ...all, oak, other, ada: await oak.join('Ada'), gus: await other.join('Gus', guest) };
  }

  test('a guest can use everything, and none of it is stored', async () => {
    const { database, ada, gus } = await meeting();

    await gus.does(
      'friend add Ada',
      'pm Ada hi',
      'channel name Camp',
      'channel rank Ada recruit',
      'privacy friends',
    );
    await ada.does('friend add Gus', 'channel join Gus');
    await gus.does('channel join Gus', 'channel say welcome', 'channel kick Ada');
    await ada.does('friend remove Gus', 'ignore add Gus');

    expect(ada.chats.map((chat) => chat.text)).toEqual(['hi', 'welcome']);
    expect(await ada.type('channel join Gus')).toBe('banned');
    expect(await database.everything()).toEqual([]);
  });

  test('a later guest of the same name inherits no friendship, rank or ban', async () => {
    const { database, other, ada, gus } = await meeting();
    await ada.does('friend add Gus', 'channel name Den', 'channel rank Gus general', 'channel join Ada');
    await gus.does('friend add Ada', 'channel join Ada');
    expect(gus.members).toContain('Gus general');
    await ada.does('privacy friends', 'channel kick Gus');
    expect(await gus.type('channel join Ada')).toBe('banned');
    expect(JSON.stringify(await database.everything())).not.toMatch(/gus/i);

    await gus.leave();
    const namesake = await other.join('Gus', guest);
    await namesake.does('channel join Ada');

    expect(ada.friends).toEqual({});
    expect(namesake.friends).toEqual({});
    expect(namesake.members).toContain('Gus guest');
    expect(await namesake.type('pm Ada remember me?')).toBe('not-online');
  });

  test('a guest is ignored, even while hidden, until they leave', async () => {
    const { oak, other, ada, gus } = await meeting();
    await gus.does('privacy off');
    await ada.does('ignore add Gus');
    expect(await gus.type('pm Ada hi')).toBe('not-online');
    expect(oak.heard.ignores.Ada).toEqual(layout === 'one world' ? ['gus'] : []);

    await gus.leave();
    const namesake = await other.join('Gus', guest);

    await namesake.does('pm Ada hi');
    expect(oak.heard.ignores.Ada).toEqual([]);
  });

  test('a guest who hides and shows again is still a friend', async () => {
    const { ada, gus } = await meeting();
    await ada.does('friend add Gus');

    await gus.does('privacy off');
    expect(ada.friends).toEqual({});
    await gus.does('privacy on');

    expect(Object.keys(ada.friends)).toEqual(['Gus']);
  });

  test("a guest's channel closes when they leave", async () => {
    const { other, ada, gus } = await meeting();
    await gus.does('channel name Camp');
    await ada.does('channel join Gus');

    await gus.leave();
    await other.join('Gus', guest);

    expect(ada.channel.name).toBeNull();
    expect(await ada.type('channel join Gus')).toBe('no-channel');
  });
});

import { type Client, type Contact, friendRanks, type Privacy } from '../../client/index.ts';
import type { Choice } from '../choices.ts';
import { button, entry, h, refill, remark } from '../dom.ts';
import type { Menu } from './menu.ts';

const privacies: Record<Privacy, string> = { on: 'Everyone', friends: 'Friends only', off: 'Nobody' };

/** Friends, the channel, ignores and privacy. */
export function friendsPanel(me: Client, menu: Menu, draft: (text: string) => void): HTMLElement {
  const [friends, channel, ignores] = [h('div'), h('div'), h('div')];
  const privacy: HTMLSelectElement = h(
    'select',
    { onchange: () => me.setPrivacy(privacy.value as Privacy).then(show) },
    ...Object.entries(privacies).map(([value, label]) => h('option', { value }, label)),
  );

  function person(name: string, note: string | undefined, isOnline: boolean, choices: Choice[]): HTMLElement {
    const onclick = (event: MouseEvent): void =>
      menu.open([{ title: name, amount: 1, choices }], event.currentTarget as Element);
    const face = [h('span', { class: isOnline ? 'dot online' : 'dot' }), h('span', { class: 'name' }, name)];
    return h(
      'div',
      { class: 'row' },
      h(
        'button',
        { type: 'button', class: 'face', onclick },
        ...face,
        note && h('span', { class: 'tag' }, note),
      ),
    );
  }

  const friendRow = ({ name, world }: Contact): HTMLElement =>
    person(name, world ?? 'offline', world !== undefined, [
      { label: 'Message', run: () => draft(`pm ${name} `) },
      { label: 'Join their channel', run: () => me.joinChannel(name) },
      ...friendRanks.map((rank) => ({ label: `Rank as ${rank}`, run: () => me.setRank(name, rank) })),
      { label: 'Remove friend', run: () => me.removeFriend(name) },
    ]);

  const memberRow = ({ name, rank }: Contact): HTMLElement =>
    person(name, rank, true, [
      { label: 'Message', run: () => draft(`pm ${name} `) },
      { label: 'Add friend', run: () => me.addFriend(name) },
      { label: 'Kick', run: () => me.kick(name) },
    ]);

  function channelRows(): (HTMLElement | false)[] {
    if (!me.channel) {
      return [
        entry('Channel owner', 'Join', (owner) => me.joinChannel(owner)),
        entry(
          'Name for your own',
          'Open',
          async (title) => (await me.nameChannel(title)).ok && me.joinChannel(me.session.name),
        ),
      ];
    }
    const { name, owner, members } = me.channel;
    return [
      remark(`${name}, owned by ${owner}`),
      ...members.map(memberRow),
      entry('Say to the channel', 'Say', (text) => me.talkInChannel(text)),
      button('Leave', () => me.leaveChannel()),
      owner === me.session.name && button('Close channel', () => me.closeChannel()),
    ];
  }

  function show(): void {
    refill(friends, me.friends.map(friendRow));
    refill(channel, channelRows());
    refill(
      ignores,
      me.ignores.map((name) =>
        person(name, undefined, false, [{ label: 'Stop ignoring', run: () => me.removeIgnore(name) }]),
      ),
    );
    privacy.value = me.privacy || 'on';
  }

  me.on('social', show);
  me.on('ready', show);
  return h(
    'div',
    {},
    h('h3', {}, 'Friends'),
    friends,
    entry("Friend's name", 'Add', (name) => me.addFriend(name)),
    h('h3', {}, 'Channel'),
    channel,
    h('h3', {}, 'Ignored'),
    ignores,
    entry('Name to ignore', 'Ignore', (name) => me.addIgnore(name)),
    h('h3', {}, 'Privacy'),
    h('label', { class: 'entry' }, 'Seen online by', privacy),
  );
}

import { encode, type News } from '../news.ts';
import type { Player } from '../player.ts';
import { maySee, type Presence } from '../presence.ts';
import { type ChannelPolicy, rankIn } from './channel-policy.ts';

function showsWorld(viewer: Player, presence: Presence): boolean {
  return presence.id === viewer.id || maySee(viewer, presence);
}

export function channelView(
  policy: ChannelPolicy,
  members: readonly Presence[],
  viewer: Player,
): News['channel'] {
  return {
    name: policy.name,
    owner: policy.owner.name,
    members: members.map((presence) => ({
      name: presence.name,
      world: showsWorld(viewer, presence) ? presence.world : undefined,
      rank: rankIn(policy, presence),
    })),
  };
}

/** Sends the member list to players whose view of it changed. Players with the same view share its bytes. */
export function showMembers(
  policy: ChannelPolicy,
  members: readonly Presence[],
  players: Iterable<Player>,
): void {
  const common = JSON.stringify([
    policy.name,
    members.map((presence) => [presence.name, rankIn(policy, presence)]),
  ]);
  const encoded = new Map<string, Uint8Array>();
  for (const player of players) {
    const worlds = members.map((presence) => (showsWorld(player, presence) ? presence.world : '')).join();
    if (player.shownMembers === common + worlds) continue;
    player.shownMembers = common + worlds;
    const bytes = encoded.get(worlds) ?? encode({ channel: channelView(policy, members, player) });
    encoded.set(worlds, bytes);
    player.send(bytes);
  }
}

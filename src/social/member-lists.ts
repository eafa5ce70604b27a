import { type Card, maySee } from './cards.ts';
import { type Charter, rankIn } from './charter.ts';
import { encode, type News } from './news.ts';
import type { Player } from './player.ts';

function showsWorld(viewer: Player, card: Card): boolean {
  return card.id === viewer.id || maySee(viewer, card);
}

export function channelView(charter: Charter, members: readonly Card[], viewer: Player): News['channel'] {
  return {
    name: charter.name,
    owner: charter.owner.name,
    members: members.map((card) => ({
      name: card.name,
      world: showsWorld(viewer, card) ? card.world : undefined,
      rank: rankIn(charter, card),
    })),
  };
}

/** Only to players whose view changed. Those with the same view share its bytes. */
export function showMembers(charter: Charter, members: readonly Card[], players: Iterable<Player>): void {
  const common = JSON.stringify([charter.name, members.map((card) => [card.name, rankIn(charter, card)])]);
  const encoded = new Map<string, Uint8Array>();
  for (const player of players) {
    const worlds = members.map((card) => (showsWorld(player, card) ? card.world : '')).join();
    if (player.shownMembers === common + worlds) continue;
    player.shownMembers = common + worlds;
    const bytes = encoded.get(worlds) ?? encode({ channel: channelView(charter, members, player) });
    encoded.set(worlds, bytes);
    player.send(bytes);
  }
}

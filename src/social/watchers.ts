import type { Rank } from '../protocol/social.ts';
import type { ListName } from '../store/social-tables.ts';
import type { Change, Directory } from './directory.ts';
import { Groups } from './groups.ts';
import type { Contact, News } from './news.ts';
import type { Entry, Player } from './player.ts';
import { maySee, type Person, type Presence } from './presence.ts';
import { socialSentences } from './sentences.ts';

/** A guest who leaves drops off every list, so one who hides must seem to as well. */
export function isShown(entry: Entry): boolean {
  return !entry.person.guest || entry.shownIn !== undefined;
}

export function shownOn(player: Player, list: ListName): Entry[] {
  return player
    .listed(list)
    .filter(isShown)
    .sort((a, b) => (a.person.key < b.person.key ? -1 : 1));
}

export function listsOf(player: Player): News['lists'] {
  return {
    friends: shownOn(player, 'friends').map(contactOf),
    ignores: shownOn(player, 'ignores').map(({ person }) => person.name),
    privacy: player.privacy,
  };
}

function contactOf({ person, shownIn, rank }: Entry): Contact {
  return { name: person.name, world: shownIn, rank };
}

/** Who lists whom, so that a login costs work only for those who care. */
export class Watchers {
  private readonly listers = new Groups<Player>();

  constructor(private readonly directory: Directory) {}

  list(player: Player, person: Person, list: ListName, rank: Rank): void {
    player.entries.set(person.id, {
      person,
      list,
      rank,
      shownIn: worldSeenBy(player, this.directory.presenceOf(person)),
    });
    if (player.state === 'online') this.listers.add(person.id, player);
  }

  unlist(player: Player, person: Person): void {
    player.entries.delete(person.id);
    this.listers.delete(person.id, player);
  }

  stopTelling(player: Player): void {
    for (const id of player.entries.keys()) this.listers.delete(id, player);
  }

  /** Sends one message to each player whose view changed. */
  tellOf(changes: readonly Change[]): void {
    const changed = new Map<Player, Entry[]>();
    for (const { presence } of changes) {
      const current = this.directory.presenceOf(presence);
      for (const lister of this.listers.of(presence.id)) {
        const entry = lister.entries.get(presence.id);
        const world = worldSeenBy(lister, current);
        if (!entry || entry.shownIn === world) continue;
        entry.shownIn = world;
        if (!changed.get(lister)?.push(entry)) changed.set(lister, [entry]);
      }
    }
    for (const [lister, entries] of changed) tellOfEntries(lister, entries);
  }

  /** Takes guests who left off every list, and returns whose lists those were. */
  forgetGuests(changes: readonly Change[]): Set<Player> {
    const listers = new Set<Player>();
    for (const { presence, kind } of changes) {
      if (!presence.guest || kind !== 'left') continue;
      for (const lister of this.listers.of(presence.id)) {
        this.unlist(lister, presence);
        listers.add(lister);
      }
    }
    return listers;
  }
}

function worldSeenBy(viewer: Player, presence: Presence | undefined): string | undefined {
  return presence && maySee(viewer, presence) ? presence.world : undefined;
}

function tellOfEntries(player: Player, entries: readonly Entry[]): void {
  const friends = entries.filter((entry) => entry.list === 'friends');
  const lists = entries.some((entry) => entry.person.guest) ? listsOf(player) : undefined;
  if (friends.length === 0 && !lists) return;
  const lines = friends.map(({ person, shownIn }) =>
    shownIn === undefined
      ? socialSentences.loggedOut(player.words, { name: person.name })
      : socialSentences.loggedIn(player.words, { name: person.name, world: shownIn }),
  );
  player.tell({ lines, lists, presence: friends.filter(isShown).map(contactOf) });
}

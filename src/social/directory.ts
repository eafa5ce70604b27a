import { Groups } from './groups.ts';
import type { Person, Presence } from './presence.ts';

export interface Change {
  /** The new presence, or the last one. */
  readonly presence: Presence;
  readonly before: Presence | undefined;
  /** `lost` players are in a world that fell silent, and may come back. */
  readonly kind: 'updated' | 'left' | 'lost';
}

/** Everyone online, in this world and the others. */
export class Directory {
  private readonly byAddress = new Map<string, Map<string, Presence>>();
  /** A name has several presences when guests of two worlds share it, or a dead world has yet to time out. */
  private readonly byKey = new Groups<Presence>();
  private readonly byChannel = new Groups<Presence>();

  constructor(
    readonly home: string,
    private readonly onChange: (changes: readonly Change[]) => void,
  ) {}

  /** This world's player first, then the most recently heard of. */
  named(key: string): Presence[] {
    const isLocal = (presence: Presence): number => Number(presence.address === this.home);
    return this.byKey
      .of(key)
      .reverse()
      .sort((a, b) => isLocal(b) - isLocal(a));
  }

  presenceOf(person: Person): Presence | undefined {
    return this.named(person.key).find((presence) => presence.id === person.id);
  }

  membersIn(channel: string): Presence[] {
    return this.byChannel.of(channel).filter((presence) => this.presenceOf(presence) === presence);
  }

  /** Live: an iterator over it meets later arrivals too. */
  at(address: string): ReadonlyMap<string, Presence> {
    return this.presencesAt(address);
  }

  put(presences: readonly Presence[]): void {
    const changes: Change[] = [];
    for (const presence of presences) {
      const held = this.presencesAt(presence.address);
      const before = held.get(presence.id);
      if (before) this.unindex(before);
      held.set(presence.id, presence);
      this.byKey.add(presence.key, presence);
      if (presence.seat) this.byChannel.add(presence.seat.channel, presence);
      changes.push({ presence, before, kind: 'updated' });
    }
    this.onChange(changes);
  }

  remove(address: string, ids: Iterable<string>, kind: 'left' | 'lost'): void {
    const held = this.presencesAt(address);
    const changes: Change[] = [];
    for (const id of ids) {
      const presence = held.get(id);
      if (!presence) continue;
      held.delete(id);
      this.unindex(presence);
      changes.push({ presence, before: presence, kind });
    }
    this.onChange(changes);
  }

  removeWorld(address: string, kind: 'left' | 'lost'): void {
    this.remove(address, this.at(address).keys(), kind);
    this.byAddress.delete(address);
  }

  private presencesAt(address: string): Map<string, Presence> {
    const held = this.byAddress.get(address) ?? new Map<string, Presence>();
    this.byAddress.set(address, held);
    return held;
  }

  private unindex(presence: Presence): void {
    this.byKey.delete(presence.key, presence);
    if (presence.seat) this.byChannel.delete(presence.seat.channel, presence);
  }
}

import type { Card, Person } from './cards.ts';
import { Groups } from './groups.ts';

export interface Change {
  /** The new card, or the last one. */
  readonly card: Card;
  readonly before: Card | undefined;
  /** `lost` players are in a world that fell silent, and may come back. */
  readonly kind: 'updated' | 'left' | 'lost';
}

/** Everyone online, in this world and the others. */
export class Directory {
  private readonly byAddress = new Map<string, Map<string, Card>>();
  /** A name has several cards when guests of two worlds share it, or a dead world has yet to time out. */
  private readonly byKey = new Groups<Card>();
  private readonly byChannel = new Groups<Card>();

  constructor(
    readonly home: string,
    private readonly onChange: (changes: readonly Change[]) => void,
  ) {}

  /** This world's player first, then the most recently heard of. */
  named(key: string): Card[] {
    const isLocal = (card: Card): number => Number(card.address === this.home);
    return this.byKey
      .of(key)
      .reverse()
      .sort((a, b) => isLocal(b) - isLocal(a));
  }

  cardOf(person: Person): Card | undefined {
    return this.named(person.key).find((card) => card.id === person.id);
  }

  seatedIn(channel: string): Card[] {
    return this.byChannel.of(channel).filter((card) => this.cardOf(card) === card);
  }

  /** Live: an iterator over it meets later arrivals too. */
  at(address: string): ReadonlyMap<string, Card> {
    return this.cardsAt(address);
  }

  put(cards: readonly Card[]): void {
    const changes: Change[] = [];
    for (const card of cards) {
      const held = this.cardsAt(card.address);
      const before = held.get(card.id);
      if (before) this.unindex(before);
      held.set(card.id, card);
      this.byKey.add(card.key, card);
      if (card.seat) this.byChannel.add(card.seat.channel, card);
      changes.push({ card, before, kind: 'updated' });
    }
    this.onChange(changes);
  }

  remove(address: string, ids: Iterable<string>, kind: 'left' | 'lost'): void {
    const held = this.cardsAt(address);
    const changes: Change[] = [];
    for (const id of ids) {
      const card = held.get(id);
      if (!card) continue;
      held.delete(id);
      this.unindex(card);
      changes.push({ card, before: card, kind });
    }
    this.onChange(changes);
  }

  removeWorld(address: string, kind: 'left' | 'lost'): void {
    this.remove(address, this.at(address).keys(), kind);
    this.byAddress.delete(address);
  }

  private cardsAt(address: string): Map<string, Card> {
    const held = this.byAddress.get(address) ?? new Map<string, Card>();
    this.byAddress.set(address, held);
    return held;
  }

  private unindex(card: Card): void {
    this.byKey.delete(card.key, card);
    if (card.seat) this.byChannel.delete(card.seat.channel, card);
  }
}

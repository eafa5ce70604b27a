import { foldName } from '../protocol/names.ts';
import { type Card, maySee, type Person, personOf } from './cards.ts';
import type { Directory } from './directory.ts';
import { done, type Outcome, refused } from './news.ts';
import type { Mail, Peers } from './peers.ts';
import type { Player } from './player.ts';

const RECEIPT_PATIENCE_MS = 3000;

export const unreachable = refused('worlds-unreachable', 'Other worlds cannot be reached just now.');

/** Private messages. One to another world counts as sent only when that world's receipt comes back. */
export class Post {
  private readonly awaited = new Map<number, { sentMs: number; settle(delivered?: boolean): void }>();
  private tickets = 0;

  constructor(
    private readonly players: ReadonlyMap<string, Player>,
    private readonly directory: Directory,
    private readonly peers: Peers,
    private readonly now: () => number,
  ) {}

  async send(sender: Player, name: string, text: string): Promise<Outcome> {
    const key = foldName(name);
    if (key === sender.key) return refused('own-name', 'You cannot send a message to yourself.');

    const card = this.directory.named(key).find((each) => maySee(sender, each));
    const isLocal = card?.address === this.directory.home;
    // Nobody knows who is online elsewhere, so the offline and the hidden get this answer too.
    if (!isLocal && !this.peers.reachable) return unreachable;

    const notOnline = refused('not-online', `${name} is not online.`);
    if (!card) return notOnline;
    const delivered = isLocal ? this.deliver(sender, card, text) : await this.forward(sender, card, text);
    if (delivered === undefined) {
      return refused(
        unreachable.reason,
        `${card.name}'s world did not answer. Your message may not have arrived.`,
      );
    }
    return delivered ? done(`To ${card.name}: ${text}`) : notOnline;
  }

  receive(mail: Mail & { kind: 'private' | 'receipt' }, address: string): void {
    const { ticket } = mail;
    if (mail.kind === 'receipt') {
      this.settle(ticket, mail.delivered);
    } else {
      const delivered = this.deliver(mail.from, mail.to, mail.text);
      this.peers.send({ kind: 'receipt', ticket, delivered }, address);
    }
  }

  /** Stops waiting for receipts that are overdue by then. */
  expire(byMs: number): void {
    for (const [ticket, { sentMs }] of this.awaited) {
      if (byMs - sentMs >= RECEIPT_PATIENCE_MS) this.settle(ticket, undefined);
    }
  }

  /** Checks privacy again: the sender's world may have been behind. */
  private deliver(from: Person, to: Person, text: string): boolean {
    const card = this.directory.at(this.directory.home).get(to.id);
    if (!card || !maySee(from, card)) return false;
    this.players
      .get(card.key)
      ?.tell({ chat: { from: from.name, text }, lines: [`From ${from.name}: ${text}`] });
    return true;
  }

  private forward(from: Person, to: Card, text: string): Promise<boolean | undefined> {
    const ticket = ++this.tickets;
    return new Promise((settle) => {
      this.awaited.set(ticket, { sentMs: this.now(), settle });
      this.peers.send({ kind: 'private', ticket, from: personOf(from), to: personOf(to), text }, to.address);
    });
  }

  private settle(ticket: number, delivered: boolean | undefined): void {
    this.awaited.get(ticket)?.settle(delivered);
    this.awaited.delete(ticket);
  }
}

import { foldName } from '../protocol/names.ts';
import type { Directory } from './directory.ts';
import { done, type Outcome, refused } from './news.ts';
import type { PeerMessage, Peers } from './peers.ts';
import type { Player } from './player.ts';
import { maySee, type Person, type Presence, personOf } from './presence.ts';
import { socialSentences } from './sentences.ts';

const RECEIPT_PATIENCE_MS = 3000;

const UNREACHABLE = 'worlds-unreachable';

export function unreachable(player: Player): Outcome {
  return refused(UNREACHABLE, socialSentences.unreachable(player.words));
}

/** Private messages. One to another world counts as sent only when that world's receipt comes back. */
export class PrivateMessages {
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
    if (key === sender.key) return refused('own-name', socialSentences.messageSelf(sender.words));

    const presence = this.directory.named(key).find((each) => maySee(sender, each));
    const isLocal = presence?.address === this.directory.home;
    // Nobody knows who is online elsewhere, so the offline and the hidden get this answer too.
    if (!isLocal && !this.peers.reachable) return unreachable(sender);

    const notOnline = refused('not-online', socialSentences.notOnline(sender.words, { name }));
    if (!presence) return notOnline;
    const delivered = isLocal
      ? this.deliver(sender, presence, text)
      : await this.forward(sender, presence, text);
    if (delivered === undefined) {
      return refused(UNREACHABLE, socialSentences.noReceipt(sender.words, { name: presence.name }));
    }
    return delivered
      ? done(socialSentences.messageTo(sender.words, { name: presence.name, text }))
      : notOnline;
  }

  receive(message: PeerMessage & { kind: 'private' | 'receipt' }, address: string): void {
    const { ticket } = message;
    if (message.kind === 'receipt') {
      this.settle(ticket, message.delivered);
    } else {
      const delivered = this.deliver(message.from, message.to, message.text);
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
    const presence = this.directory.at(this.directory.home).get(to.id);
    if (!presence || !maySee(from, presence)) return false;
    const player = this.players.get(presence.key);
    player?.tell({
      chat: { from: from.name, text },
      lines: [socialSentences.messageFrom(player.words, { name: from.name, text })],
    });
    return true;
  }

  private forward(from: Person, to: Presence, text: string): Promise<boolean | undefined> {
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

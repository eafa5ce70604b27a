// Keeps the directory in step with other worlds. Each world numbers what it sends to all, and sends at least
// a beat every pulse. Whoever meets a new world or a gap in its numbers fetches its presences again, a page at a
// time, so that starting, restarting and an outage all heal in the same way.

import type { Directory } from './directory.ts';
import type { Network } from './network.ts';
import type { Person, Presence } from './presence.ts';

export const SILENCE_MS = 10_000;
const PAGE_PATIENCE_MS = 3000;
/** Redis drops a subscriber who falls some megabytes behind, so presences never all come at once. */
const PRESENCES_IN_PAGE = 200;

export type PeerMessage =
  | { kind: 'private'; ticket: number; from: Person; to: Person; text: string }
  | { kind: 'receipt'; ticket: number; delivered: boolean }
  | { kind: 'talk'; channel: string; from: Person; text: string }
  | { kind: 'kick'; channel: string; target: Person; untilMs: number }
  | { kind: 'stored'; owner: string }
  | { kind: 'notice'; notice: unknown };

type Body =
  | PeerMessage
  | { kind: 'beat' }
  | { kind: 'stop' }
  | { kind: 'card'; card: Presence }
  | { kind: 'left'; id: string }
  | { kind: 'fetch'; round: number }
  | { kind: 'page'; round: number; cards: Presence[] };

interface Envelope {
  readonly from: string;
  readonly toAll: boolean;
  /** How many messages the sender has sent to all, this one included. */
  readonly count: number;
  readonly body: Body;
}

interface Peer {
  readonly address: string;
  count: number;
  heardMs: number;
  /** This world's fetch of the peer's presences. Players still `unconfirmed` at the end have left. */
  fetching?: { round: number; askedMs: number; unconfirmed: Set<string> };
  /** The peer's fetch of this world's presences. */
  serving?: { round: number; presences: Iterator<Presence> };
}

interface PeerEvents {
  onMessage(message: PeerMessage, from: string): void;
  /** The directory is whole again, but messages may have been missed. */
  onCaughtUp(): void;
}

export class Peers {
  private readonly peers = new Map<string, Peer>();
  private count = 0;
  private rounds = 0;

  constructor(
    private readonly network: Network,
    private readonly directory: Directory,
    private readonly now: () => number,
    private readonly events: PeerEvents,
  ) {}

  get reachable(): boolean {
    return this.network.reachable;
  }

  send(body: Body, to?: string): void {
    const toAll = to === undefined;
    if (toAll) this.count++;
    // A world alone spends nothing on presences. A newcomer fetches them all anyway.
    if (this.peers.size === 0 && (body.kind === 'card' || body.kind === 'left')) return;
    const envelope: Envelope = { from: this.directory.home, toAll, count: this.count, body };
    this.network.send(JSON.stringify(envelope), to);
  }

  pulse(): void {
    this.send({ kind: 'beat' });
    for (const peer of this.peers.values()) {
      if (this.now() - peer.heardMs >= SILENCE_MS) this.forget(peer, 'lost');
      else if (peer.fetching && this.now() - peer.fetching.askedMs >= PAGE_PATIENCE_MS) this.fetch(peer);
    }
  }

  receive(message: string): void {
    const { from, toAll, count, body } = JSON.parse(message) as Envelope;
    if (from === this.directory.home) return;

    const known = this.peers.get(from);
    const inStep = known !== undefined && count === known.count + Number(toAll);
    const peer = Object.assign(known ?? { address: from }, { count, heardMs: this.now() });
    this.peers.set(from, peer);
    if (!inStep) this.fetch(peer);
    this.apply(peer, body);
  }

  private apply(peer: Peer, body: Body): void {
    switch (body.kind) {
      case 'beat':
        break;
      case 'stop':
        this.forget(peer, 'left');
        break;
      case 'card':
        this.confirm(peer, [body.card]);
        break;
      case 'left':
        this.directory.remove(peer.address, [body.id], 'left');
        break;
      case 'fetch':
        this.servePage(peer, body.round);
        break;
      case 'page':
        this.takePage(peer, body.round, body.cards);
        break;
      default:
        this.events.onMessage(body, peer.address);
    }
  }

  private fetch(peer: Peer): void {
    const unconfirmed = new Set(this.directory.at(peer.address).keys());
    peer.fetching = { round: ++this.rounds, askedMs: this.now(), unconfirmed };
    this.send({ kind: 'fetch', round: this.rounds }, peer.address);
  }

  private servePage(peer: Peer, round: number): void {
    if (peer.serving?.round !== round) {
      peer.serving = { round, presences: this.directory.at(this.directory.home).values() };
    }
    const presences: Presence[] = [];
    while (presences.length < PRESENCES_IN_PAGE) {
      const next = peer.serving.presences.next();
      if (next.done) break;
      presences.push(next.value);
    }
    this.send({ kind: 'page', round, cards: presences }, peer.address);
  }

  private takePage(peer: Peer, round: number, presences: readonly Presence[]): void {
    const { fetching } = peer;
    if (fetching?.round !== round) return;
    this.confirm(peer, presences);
    if (presences.length === PRESENCES_IN_PAGE) {
      fetching.askedMs = this.now();
      this.send({ kind: 'fetch', round }, peer.address);
      return;
    }
    peer.fetching = undefined;
    this.directory.remove(peer.address, fetching.unconfirmed, 'left');
    this.events.onCaughtUp();
  }

  private confirm(peer: Peer, presences: readonly Presence[]): void {
    for (const presence of presences) peer.fetching?.unconfirmed.delete(presence.id);
    this.directory.put(presences);
  }

  private forget(peer: Peer, kind: 'left' | 'lost'): void {
    this.peers.delete(peer.address);
    this.directory.removeWorld(peer.address, kind);
  }
}

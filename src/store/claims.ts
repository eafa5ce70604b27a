import type { SavedCharacter } from '../game/characters/saved.ts';
import type { CurrentContentVersion } from './content-versions.ts';
import type { Claim, ClaimRefusal } from './persistence.ts';
import type { Held, Lease, Store } from './store.ts';
import type { WriteQueue } from './write-queue.ts';

type Fetched = ClaimRefusal | { readonly kind: 'claimed'; readonly character: SavedCharacter | undefined };

interface Host {
  readonly contentVersion: CurrentContentVersion;
  /** Whether this world has had the store in reach for long enough to judge that another is silent. */
  readonly mayFence: boolean;
  isPlaying(name: string): boolean;
}

function refusal(reason: ClaimRefusal['reason'], text: string): ClaimRefusal {
  return { kind: 'refused', reason, text };
}

/** The characters that one world has a right to, by folded name, from the claim until their leaving is on disk. */
export class Claims {
  private readonly held = new Map<string, { character: SavedCharacter | undefined }>();
  private readonly leaving = new Set<string>();
  private lastAsked: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly lease: Lease,
    private readonly queue: WriteQueue,
    private readonly host: Host,
  ) {}

  async claim(name: string): Promise<Claim | ClaimRefusal> {
    if (this.leaving.has(name))
      return refusal('saving', 'That character is still being saved. Try again in a moment.');
    if (this.held.has(name) || this.host.isPlaying(name))
      return refusal('here', 'That character is already in this world.');
    const entry: { character: SavedCharacter | undefined } = { character: undefined };
    const release = async (): Promise<void> => {
      if (this.held.get(name) === entry && !this.host.isPlaying(name)) await this.release(name);
    };
    this.held.set(name, entry);
    try {
      const answer = await this.fetch(name);
      if (answer.kind === 'claimed') return Object.assign(entry, answer, { release });
      if (answer.reason === 'unfit') await release();
      else this.held.delete(name);
      return answer;
    } catch (error) {
      // The claim may have been granted, with only the answer lost.
      void release();
      throw error;
    }
  }

  /** Releases a claim whose character never came in. */
  async release(name: string): Promise<void> {
    if (!this.held.has(name)) return;
    this.depart(name);
    // Releasing fails only if the world is fenced, which frees every claim.
    await this.queue.add(() => this.store.release(this.lease, name)).catch(() => {});
    this.leaving.delete(name);
  }

  depart(name: string): void {
    this.held.delete(name);
    this.leaving.add(name);
  }

  /** Their leaving is on disk. */
  settle(name: string): void {
    this.leaving.delete(name);
  }

  /** After a reload, upgrades the characters that are claimed and have not yet entered. */
  async refresh(): Promise<void> {
    for (const [name, entry] of this.held) {
      if (this.host.isPlaying(name)) continue;
      const answer = await this.fetch(name);
      if (answer.kind === 'claimed') entry.character = answer.character;
    }
  }

  /** Characters that have entered are in the world's columns, and their copies here would only take up room. */
  forget(name: string): void {
    const entry = this.held.get(name);
    if (entry) entry.character = undefined;
  }

  private async fetch(name: string): Promise<Fetched> {
    const { store, lease, host } = this;
    for (;;) {
      const answer = await this.inTurn(() => store.claim(lease, name));
      if (answer.kind === 'held') {
        if (!this.isAbandoned(answer))
          return refusal('elsewhere', `That character is in the world ${answer.world}.`);
        await store.fence(answer.world);
      } else if (answer.character && answer.character.edition !== host.contentVersion.id) {
        const rewrite = await host.contentVersion.upgradedWhole(answer.character);
        if (!rewrite)
          return refusal(
            'unfit',
            'That character was saved by another version of the game, which this world cannot read.',
          );
        await store.rewrite(lease, [rewrite]);
      } else {
        const character = answer.character && { ...JSON.parse(answer.character.body), awayMs: answer.awayMs };
        return { kind: 'claimed', character };
      }
    }
  }

  /** Whether the world that holds something can be fenced for it. */
  isAbandoned({ liveness }: Held): boolean {
    return liveness === 'stopped' || (liveness === 'silent' && this.host.mayFence);
  }

  /** Each claim locks the world's row, as saves and heartbeats do. Sent all at once, a crowd's would hold those up. */
  inTurn<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    const answer = this.lastAsked.then(ask);
    this.lastAsked = answer.catch(() => {});
    return answer;
  }
}

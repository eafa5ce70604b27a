import type { BuildOptions } from '../game/build-world.ts';
import type { SavedCharacter } from '../game/characters/saved.ts';
import type { WorldState } from '../game/image/world-state.ts';
import type { Delivery, Departure } from '../game/inputs.ts';
import type { ConversionPlan } from '../game/reconcile/instances/converted-instances.ts';
import type { Changed } from '../game/reconcile/report.ts';
import { Failure } from '../problems/failure.ts';
import type { HistoryAnswer, HistoryRequest } from '../protocol/item-history.ts';
import type { InputOutcome } from '../world/parcels.ts';
import type { CoreWorld } from '../world/world.ts';
import type { SaveListener } from './save-builder.ts';

export interface PersistenceOptions extends BuildOptions {
  /** The world's name in the store. */
  readonly name: string;
  /** How long this world may be silent before another can fence it. */
  readonly leaseMs?: number;
  /** Keeps the state at start-up, which takes about as much memory as the world's columns. */
  readonly keepsStart?: boolean;
  /** Told of each repair to a store that an earlier version damaged, once it is written. */
  readonly onRepair?: (what: string) => void;
  readonly onSave?: SaveListener;
  /** How long item history is kept. With 0, none is written or pruned. */
  readonly historyMs?: number;
  /** For a simulated clock. */
  readonly now?: () => number;
  readonly wait?: (ms: number) => Promise<void>;
}

/** Another process has taken this world over, or freed its characters. It can never save again. */
export class Fenced extends Failure {}

export function lostSaves(what: string): Fenced {
  return new Fenced(
    `The store has lost ${what}, as when it is restored or fails over. It cannot save again: restart it.`,
  );
}

/** Where a world finds the parcels that wait for it and its players. */
export interface ParcelSource {
  /** One at a time. It resolves to whether more may be waiting than it fetched, and rejects if the store is away. */
  fetch(): Promise<boolean>;
  /** The inputs for what was fetched, which must go into a tick at once. */
  takeReady(): Delivery[];
}

/** The sole right to bring a character into a world. It ends with the save of their departure. */
export interface Claim {
  readonly kind: 'claimed';
  /** The saved character for the login input, unless it is new. A reload replaces it, so read it when submitting. */
  readonly character: SavedCharacter | undefined;
  /** Gives the claim up, for a login that will not be submitted after all. Never rejects. */
  release(): Promise<void>;
}

export interface ClaimRefusal {
  readonly kind: 'refused';
  /** `here`: claimed or playing in this world. `unfit`: saved under schemas that this world cannot read. */
  readonly reason: 'here' | 'saving' | 'elsewhere' | 'unfit';
  readonly text: string;
}

export interface WorldListing {
  readonly name: string;
  readonly url: string;
  readonly players: number;
}

/** How far the offline characters have been brought up to a world's content. */
export interface Rewritten {
  readonly converted: number;
  /** Left as they were, because they are damaged or this content would lose something of theirs. */
  readonly unfit: number;
  /** False if a reload or a stop cut it short. */
  readonly isComplete: boolean;
}

export interface ReloadControl {
  /** The old world can tick until this is called, and must not after. */
  holdTicks?(): void;
  /** Gives the reload up, unless ticks are already held. */
  readonly signal?: AbortSignal;
}

export interface Reloaded extends Changed {
  /** For a recording: how the sleeping instances were converted, if any were. */
  readonly conversions?: ConversionPlan;
}

/** Keeps one running world in a store. It sets no timer but for retries: its caller says when. */
export interface WorldPersistence {
  readonly world: CoreWorld;
  /** How long the oldest unfinished save has waited, or 0. */
  readonly lagMs: number;
  /** Why the last attempt to save failed, until one succeeds. */
  readonly trouble: Error | undefined;
  /** The end of the background work that the start, or the last reload, began. */
  readonly rewritten: Promise<Rewritten>;
  readonly mailbox: ParcelSource;
  /** The item history of every world in the store. */
  readonly history: { search(request: HistoryRequest): Promise<HistoryAnswer> };
  /** Call it after every tick. */
  noteDepartures(departures: readonly Departure[]): void;
  /** Between ticks. Gathers at once, and resolves when all is on disk. It rejects only with `Fenced` or `BrokenInvariant`. */
  save(): Promise<void>;
  /** Rejects if the store is away. Guests need no claim. */
  claim(name: string): Promise<Claim | ClaimRefusal>;
  /** A character as it was last saved, offline or in any world. */
  readCharacter(name: string): Promise<SavedCharacter | undefined>;
  /** The outcome that a submitted key already has, or nothing once this world alone may run it. */
  claimKey(key: string, signal: AbortSignal): Promise<InputOutcome | undefined>;
  /** For a key that was asked for and will not be run. It never rejects. */
  releaseKey(key: string): Promise<void>;
  /** Renews the lease, and lists the worlds that are running. Rejects if the store is away, or with `Fenced`. */
  heartbeat(url: string): Promise<WorldListing[]>;
  /** Replaces `world`, and says what changed. A rejection changes nothing. */
  reload(options: BuildOptions, control?: ReloadControl): Promise<Reloaded>;
  /** Waits for the saves asked for, and gives up the lease. */
  close(): Promise<void>;
}

/** With what changed content did to the stored world. */
export interface OpenedWorld extends Changed {
  readonly persistence: WorldPersistence;
  /** Only with `keepsStart`. `buildWorld(start, options)` makes the same world again. */
  readonly start: WorldState | undefined;
}

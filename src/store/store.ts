import type { Key } from '../content/archetype.ts';
import type { SavedCharacter } from '../game/characters/saved.ts';
import type { Head, Image, ImageMetadata } from '../game/image/world-state.ts';
import type { HistoryAnswer, HistoryRequest } from '../protocol/item-history.ts';
import type { Crossings, InputOutcome, Parcel, ReturnReason } from '../world/parcels.ts';
import type { Database } from './database.ts';
import type { SavedHistory } from './history/write-history.ts';
import type { WorldListing } from './persistence.ts';

/** The right to save a world. It is void once the stored epoch has moved on. */
export interface Lease {
  readonly world: string;
  readonly epoch: number;
}

/** `silent` is past its lease. `stopped` gave it up, or cannot be running. */
export type Liveness = 'running' | 'silent' | 'stopped';

export interface WorldStatus {
  /** Its range of ids. For a new world, the next that is free. */
  readonly number: number;
  /** 0 for a new world. */
  readonly epoch: number;
  readonly sequence: number;
  readonly liveness: Liveness;
  readonly heardMs: number;
}

export interface StoredWorld extends WorldStatus {
  readonly image?: Image;
  readonly edition?: string;
  /** The folded names of the characters in the image, by permanent id. */
  readonly names: ReadonlyMap<number, string>;
}

export interface Page {
  readonly page: number;
  readonly bytes: Uint8Array;
}

/** Units made less units used up, by record, since the last entry. */
export type LedgerEntries = readonly (readonly [Key, number])[];

export interface Leaver {
  readonly name: string;
  /** A `SavedCharacter` as JSON. */
  readonly body: string;
  /** For one that was edited while offline: how long ago it left. */
  readonly awayMs?: number;
}

/** What any save has. Saving one twice does nothing more than saving it once. */
export interface SaveBase extends Crossings {
  readonly sequence: number;
  readonly head: Head;
  /** `limits.parcelsWaiting` */
  readonly mostWaiting: number;
  readonly players: number;
  readonly ledger: LedgerEntries;
  readonly leavers: readonly Leaver[];
  /** Those that have fallen asleep, packed, and those that sleep no more. */
  readonly instances: readonly { readonly id: number; readonly packed?: string }[];
  /** The changes of owner that led to this save, if there were any. */
  readonly history?: SavedHistory;
  /** Characters that are in the world's columns from this save on. */
  readonly arrivals: readonly { readonly name: string; readonly id: number }[];
}

/** All that has changed up to one tick boundary. */
export interface Save extends SaveBase {
  /** Only if it has changed. */
  readonly legend?: ImageMetadata;
  /** A packed patch, and its number in the world's log. */
  readonly change?: { readonly number: number; readonly bytes: Uint8Array };
  /** Packed afresh, so that older changes are no longer needed. */
  readonly pages: readonly Page[];
  readonly oldestChange: number;
}

/** A world from scratch, as each start and each reload numbers its entities anew. Its pages are sealed already. */
export interface WholeSave extends SaveBase {
  readonly legend: ImageMetadata;
  readonly pages: readonly Page[];
  /** The sealed content version is left out if the world was stored under it already. */
  readonly edition: { readonly id: string; readonly bytes?: Uint8Array };
}

export interface OfflineCharacter {
  readonly name: string;
  readonly body: string;
  readonly edition: string;
  /** Rises with each write. */
  readonly revision: number;
}

export interface SealedCharacter extends Omit<OfflineCharacter, 'body'> {
  readonly body: Uint8Array;
}

export interface Rewrite extends OfflineCharacter {
  readonly ledger: LedgerEntries;
}

export type ClaimAnswer =
  { readonly kind: 'claimed'; readonly character?: OfflineCharacter; readonly awayMs: number } | Held;

export interface Held {
  readonly kind: 'held';
  readonly world: string;
  readonly liveness: Liveness;
}

export type KeyAnswer =
  { readonly kind: 'claimed' } | { readonly kind: 'used'; readonly outcome: InputOutcome } | Held;

export interface WaitingParcel {
  readonly id: number;
  /** A character's folded name, or '' for the world. */
  readonly receiver: string;
}

export interface SealedParcel {
  readonly id: number;
  readonly edition: string;
  readonly body: Uint8Array;
}

export interface StoredParcel extends SealedParcel {
  readonly fromWorld: string;
  readonly returned: ReturnReason | '';
  readonly awayMs: number;
}

export interface ParcelRewrite {
  readonly before: SealedParcel;
  readonly after: Parcel;
}

/**
 * What a world asks of SQLite or PostgreSQL. Each call is one transaction, and can safely be made again
 * when its answer is lost. One that takes a lease rejects with `Fenced` if that is void.
 */
export interface Store {
  readonly database: Database;
  statusOf(world: string): Promise<WorldStatus>;
  readWorld(world: string): Promise<StoredWorld>;
  /** Still sealed, as passing a million records between threads takes longer than reading them. */
  readContentVersion(id: string): Promise<Uint8Array>;
  /** Takes the next epoch with a first save, and frees all the world's claims. False if it is no longer as `found`. */
  takeOver(world: string, found: WorldStatus, leaseMs: number, save: WholeSave): Promise<boolean>;
  save(lease: Lease, save: Save | WholeSave): Promise<void>;
  heartbeat(lease: Lease, url: string, players: number): Promise<WorldListing[]>;
  giveUp(lease: Lease): Promise<void>;

  claim(lease: Lease, name: string): Promise<ClaimAnswer>;
  /** As it was last saved, offline or in any world. It claims nothing. */
  readCharacter(name: string): Promise<SavedCharacter | undefined>;
  release(lease: Lease, name: string): Promise<void>;
  /** Unless it is running, voids a world's lease and frees its characters as of its last save. */
  fence(world: string): Promise<void>;
  /** The content versions that any offline character is saved under. */
  offlineContentVersions(): Promise<string[]>;
  /** A batch of those saved under none of these content versions, in order of name. */
  offlineOutside(versionIds: readonly string[], afterName: string): Promise<SealedCharacter[]>;
  /** Each is passed over if it has been written since it was read, or another world has claimed it. */
  rewrite(lease: Lease, rewrites: readonly Rewrite[]): Promise<void>;

  /** Those for a world and for the characters that it holds, oldest first. Only a save takes one out. */
  waitingParcels(world: string): Promise<WaitingParcel[]>;
  readParcels(ids: readonly number[]): Promise<StoredParcel[]>;
  /** A batch of those saved under any other content version, in order of id. */
  parcelsOutside(versionId: string, afterId: number): Promise<SealedParcel[]>;
  /** Each is passed over if it has been taken or written since it was read. */
  rewriteParcels(lease: Lease, versionId: string, rewrites: readonly ParcelRewrite[]): Promise<void>;
  /** The sole right to run a submitted key. It ends with the save of the outcome, or with the lease. */
  claimKey(lease: Lease, key: string): Promise<KeyAnswer>;
  releaseKey(lease: Lease, key: string): Promise<void>;

  searchHistory(request: HistoryRequest): Promise<HistoryAnswer>;
  /** Deletes a batch of what is older, and gives whether more is left. */
  pruneHistory(keptMs: number): Promise<boolean>;

  /** Mends what an earlier version damaged outside the worlds' images, and says what it did. It is two transactions. */
  repair(): Promise<string[]>;
  close(): Promise<void>;
}

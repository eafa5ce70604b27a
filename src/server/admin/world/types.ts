// The admin routes that show and edit a world. A browser bundle imports this file, so it holds types alone.
import type { FieldType, FieldValue } from '../../../protocol/layouts.ts';

export type { FieldType, FieldValue };

/** Each is `POST /NAME` with `asked` as its JSON body. A refusal has status 400 or 422, and `{ error }`. */
export interface WorldRoutes {
  'world/summary': { asked: Record<string, never>; answer: WorldSummary };
  'world/locations': { asked: Searching & { instance?: number }; answer: Page<LocationRow> };
  'world/location': { asked: { id: number }; answer: LocationDetail };
  'world/search': { asked: ThingSearch; answer: Found };
  'world/thing': { asked: { id: number }; answer: ThingDetail };
  'world/contents': { asked: Paging & { id: number }; answer: Page<ThingRow> };
  'world/records': { asked: Searching; answer: Page<RecordRow> };
  'world/rows': { asked: Searching & { table: string }; answer: Page<TableRow> };
  'world/instances': { asked: Searching; answer: Page<InstanceRow> };
  'players/list': { asked: Searching & { online?: boolean }; answer: Page<PlayerRow> };
  'players/character': { asked: { name: string }; answer: CharacterDetail };

  /** Adds the component if the thing lacks it. `Thing.amount` is the one managed field that can be set. */
  'world/set': { asked: { id: number; component: string; values?: Values }; answer: Edited };
  'world/unset': { asked: { id: number; component: string }; answer: Edited };
  'world/spawn': { asked: { record: string; amount?: number } & Whereto; answer: Edited };
  'world/move': { asked: { id: number } & Whereto; answer: Edited };
  'world/junk': { asked: { id: number }; answer: Edited };
  'players/give': { asked: { name: string; record: string; amount?: number }; answer: Edited };
  /** By `id` or by `record`. Without `amount` it takes the whole thing, or one of the record. With `to`, that account gets it by parcel. */
  'players/take': {
    asked: { name: string; id?: number; record?: string; amount?: number; to?: string };
    answer: Edited;
  };
}

export type Asked<Route extends keyof WorldRoutes> = WorldRoutes[Route]['asked'];
export type Answer<Route extends keyof WorldRoutes> = WorldRoutes[Route]['answer'];

/** An enum is its word, a `ref` its `ZONE:REF`, an `entity` an id, and a duration or a timer milliseconds. */
export type Values = Readonly<Record<string, FieldValue>>;

export interface Paging {
  readonly offset?: number;
  /** 50 unless it is given, and 500 at most. */
  readonly limit?: number;
}

export interface Searching extends Paging {
  /** A part of a name or a key, in any case. */
  readonly text?: string;
}

export interface Page<Row> {
  readonly rows: readonly Row[];
  /** How many there are on all the pages. */
  readonly total: number;
}

export interface WorldSummary {
  readonly world: string;
  readonly tick: number;
  readonly things: number;
  readonly players: number;
  readonly locations: number;
  readonly instances: { readonly awake: number; readonly asleep: number };
  /** The id of `world.entity`. */
  readonly entity: number;
  readonly tables: readonly { readonly name: string; readonly key: string; readonly rows: number }[];
  readonly components: readonly ComponentInfo[];
}

export interface ComponentInfo {
  readonly name: string;
  readonly doc?: string;
  /** The engine writes it, and it can be neither set nor removed. */
  readonly managed: boolean;
  readonly saved: boolean;
  /** A table's key field. */
  readonly key?: string;
  readonly fields: readonly FieldInfo[];
}

export interface FieldInfo {
  readonly name: string;
  readonly type: FieldType;
  readonly doc?: string;
  readonly default: FieldValue;
  readonly min?: number;
  /** For a list, the most items. */
  readonly max?: number;
  /** An enum's words. */
  readonly values: readonly string[];
  /** A record's fields. A list has one, which describes each item. */
  readonly fields?: readonly FieldInfo[];
  /** A field that `nobody` sees is hidden from every client. */
  readonly seenBy: 'everyone' | 'owner' | 'nobody';
}

export type ThingKind = 'location' | 'player' | 'npc' | 'container' | 'item' | 'vault' | 'row' | 'world';

export interface ThingRef {
  readonly id: number;
  readonly name: string;
  /** `ZONE:REF`, or '' for a table's row and the world's own entity. */
  readonly record: string;
  readonly kind: ThingKind;
}

export interface ThingRow extends ThingRef {
  readonly amount: number;
  readonly looks: string;
  /** Its tile, if it lies directly in a location. Otherwise 0,0. */
  readonly x: number;
  readonly y: number;
  readonly outOfPlay: boolean;
  readonly use: 'none' | 'held' | 'worn' | 'wielded';
  /** How many things in play are directly inside. */
  readonly holds: number;
}

export interface LocationRow extends ThingRef {
  /** A room is 1 by 1. */
  readonly isMap: boolean;
  readonly width: number;
  readonly height: number;
  /** How many things in play lie directly in it, players included. */
  readonly things: number;
  readonly players: number;
  /** The id of its instance, or 0. */
  readonly instance: number;
}

export interface LocationDetail extends LocationRow {
  readonly description: string;
  readonly exits: readonly {
    readonly direction: string;
    readonly to: ThingRef;
    /** On a map, the tile that it is taken from. */
    readonly from?: { readonly x: number; readonly y: number };
  }[];
}

/** A thing must fit all that is given. */
export interface ThingSearch {
  /** A part of its name or of its record's key, or its id. */
  readonly text?: string;
  /** `REF` or `ZONE:REF`. */
  readonly record?: string;
  readonly component?: string;
  /** The `next` of the page before. */
  readonly from?: number;
  readonly limit?: number;
}

export interface FoundThing extends ThingRow {
  /** What it is in, from its holder out to a location or a row. */
  readonly holders: readonly ThingRef[];
}

export interface Found {
  readonly rows: readonly FoundThing[];
  /** It is absent on the last page. */
  readonly next?: number;
}

export interface ThingDetail extends FoundThing {
  readonly tick: number;
  /** Where its record is written. */
  readonly source?: { readonly file: string; readonly line: number };
  readonly components: readonly (ComponentInfo & { readonly values: Values })[];
  /** The first page of what is directly inside, vaults and things out of play included. */
  readonly contents: Page<ThingRow>;
  /** It is with a character who is not in this world, and is shown as it was saved. It can only be taken. */
  readonly savedWith?: string;
}

export interface RecordRow {
  readonly record: string;
  readonly name: string;
  readonly kind: ThingKind;
  readonly isStackable: boolean;
}

export interface TableRow {
  readonly id: number;
  readonly key: string | number;
  readonly values: Values;
  readonly holds: number;
}

export interface InstanceRow {
  readonly id: number;
  readonly zone: string;
  readonly key: string;
  readonly kept: boolean;
  readonly isAsleep: boolean;
  readonly players: number;
  /** The id of the location where it is entered, or 0 while it sleeps. */
  readonly entrance: number;
}

export interface PlayerRow {
  readonly name: string;
  readonly guest: boolean;
  /** The world that holds them, or null if they are offline. */
  readonly world: string | null;
  /** Their id, if they are in this world. Otherwise 0. */
  readonly id: number;
  readonly roles: readonly string[];
  readonly banned: Sanction | null;
  readonly muted: Sanction | null;
  /** When they last logged out, in milliseconds since 1970, or 0. */
  readonly leftMs: number;
}

export interface Sanction {
  readonly untilMs: number;
  readonly forGood: boolean;
  readonly note: string;
}

export interface Belonging extends ThingRow {
  readonly contents: readonly Belonging[];
}

export interface WaitingParcel {
  readonly id: number;
  /** A player's name, or ''. */
  readonly from: string;
  readonly sentMs: number;
  /** The name of the input that it brings, or what an admin asked for, or ''. */
  readonly note: string;
  readonly things: readonly Belonging[];
}

export interface CharacterDetail extends PlayerRow {
  /** Of their socket, if they have one to this world. */
  readonly address: string | null;
  /** It is null for an account that has never played. */
  readonly at: { readonly location: string; readonly x: number; readonly y: number } | null;
  /** The character's own, by component. */
  readonly components: Readonly<Record<string, Values>>;
  readonly pack: readonly Belonging[];
  readonly vaults: readonly {
    readonly id: number;
    readonly bank: string;
    readonly things: readonly Belonging[];
  }[];
  readonly parcels: readonly WaitingParcel[];
}

/** `into` is the id of a location, a container, a creature, a vault or a row, or a location's `ZONE:REF`. */
export interface Whereto {
  readonly into: number | string;
  readonly x?: number;
  readonly y?: number;
}

/** An edit is answered once it is saved. */
export interface Edited {
  /** A sentence that says what was done. */
  readonly done: string;
  /** The things that were made, changed or moved, if they are in this world. */
  readonly ids: readonly number[];
  /** It went by parcel, and takes effect when that arrives. */
  readonly isOnItsWay: boolean;
}

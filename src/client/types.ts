import type { Values } from '../protocol/layouts.ts';
import type { Window } from './windows/window-types.ts';

export type Use = 'held' | 'worn' | 'wielded';
export type Trait = 'creature' | 'player' | 'scenery' | 'container' | 'stackable' | 'door';

/** What a thing is, wherever it is. Things are snapshots: a change makes a new object with the same id. */
export interface Description {
  /** Permanent, and never reused. */
  readonly id: number;
  /** Its zone record, as ZONE:REF. */
  readonly key: string;
  readonly name: string;
  /** 1 for a thing that does not stack. */
  readonly amount: number;
  /** What to draw, in the game's own terms. */
  readonly looks: string;
  readonly traits: Readonly<Record<Trait, boolean>>;
  /** Command words worth offering in a menu. */
  readonly verbs: readonly string[];
  readonly equipment: readonly Equipment[];
  /** What this player may see, by schema name. */
  readonly components: Readonly<Record<string, Readonly<Values>>>;
}

export interface Equipment {
  readonly key: string;
  readonly name: string;
  readonly looks: string;
  readonly use: Use;
}

export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** A thing in view. */
export interface Thing extends Description {
  readonly x: number;
  readonly y: number;
  /** 0 to 7, clockwise from north. */
  readonly facing: number;
}

/** A thing that is carried, in an open container, or offered in a trade. */
export interface Item extends Description {
  readonly use: Use | undefined;
  readonly contents: readonly Item[];
}

export interface Reply {
  /** 0 for a request that was refused before it left the client. */
  readonly id: number;
  readonly ok: boolean;
  /** 'ok', or why not, such as 'too-late'. */
  readonly reason: string;
  readonly lines: readonly string[];
}

/** Never rejects. `reply` is set as soon as the answer is in, for callers that do not wait. */
export type PendingReply = Promise<Reply> & { readonly id: number; readonly reply: Reply | undefined };

export interface Exit {
  readonly direction: string;
  /** Of the place that it leads to. */
  readonly name: string;
  /** Undefined when it can be taken from anywhere. */
  readonly tile: { readonly x: number; readonly y: number } | undefined;
}

export interface Tileset {
  readonly firstId: number;
  /** A path on the server, or empty when the image is missing. */
  readonly image: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly columns: number;
  readonly margin: number;
  readonly spacing: number;
}

export interface Place {
  readonly key: string;
  readonly name: string;
  readonly description: string;
  /** A room is 1 by 1. */
  readonly width: number;
  readonly height: number;
  readonly exits: readonly Exit[];
  readonly terrains: readonly string[];
  readonly tilesets: readonly Tileset[];
}

export interface Modal {
  readonly kind: 'dialogue' | 'container' | 'trade-offer' | 'trade-confirm';
  /** The id of the speaker, the container or the other trader. */
  readonly thing: number;
  readonly title: string;
  readonly page: number;
  readonly text: string;
  readonly options: readonly string[];
  /** Of a container. */
  readonly contents: readonly Item[];
  readonly mine: readonly Item[];
  readonly theirs: readonly Item[];
  readonly iAccepted: boolean;
  readonly theyAccepted: boolean;
}

export interface Contact {
  readonly name: string;
  /** Undefined when offline, or hidden from this player. */
  readonly world: string | undefined;
  readonly rank: string | undefined;
}

export interface Channel {
  readonly name: string;
  readonly owner: string;
  readonly members: readonly Contact[];
}

export interface Chat {
  readonly from: string;
  readonly text: string;
  /** Undefined for a private message. */
  readonly channel: string | undefined;
}

export interface WorldListing {
  readonly name: string;
  readonly url: string;
  readonly players: number;
}

/** What the server said when it let this player in. */
export interface Session {
  readonly world: string;
  readonly name: string;
  readonly tickMs: number;
  /** Pass it to `connect` to come back without a password. Keep it as secret as one. */
  readonly token: string;
  readonly ackBytes: number;
  readonly messagesPerSecond: number;
  readonly messageBytes: number;
  readonly waitingRequests: number;
}

/** The server's clock, when it answered a ping. */
export interface Clock {
  /** The last tick that had run. */
  readonly tick: number;
  readonly sinceTickMs: number;
  /** Milliseconds since 1970. */
  readonly timeMs: number;
}

export interface Farewell {
  readonly reason: string;
  readonly text: string;
}

/** One of the engine's events or a game's own. */
export interface GameEvent {
  readonly name: string;
  readonly values: Values;
  readonly actor: Thing | undefined;
  readonly target: Thing | undefined;
  readonly sentence: string;
}

/** What a listener to a game event's own name is given. */
// biome-ignore lint/suspicious/noExplicitAny: only the game's schemas know these fields
export type EventFields = Pick<GameEvent, 'actor' | 'target'> & Record<string, any>;

/** Listeners run once a whole tick is applied, so they never see half of one. */
export interface ClientEvents {
  welcome: [session: Session];
  /** The first scene after a welcome is in. */
  ready: [];
  tick: [tick: number];
  line: [text: string];
  reply: [reply: Reply];
  place: [place: Place];
  /** Map tiles arrived for this square of the current place. */
  tiles: [square: { x: number; y: number; side: number }];
  add: [thing: Thing];
  remove: [thing: Thing];
  /** `via` is the middle tile of a run. */
  step: [thing: Thing, before: Thing, via?: Tile];
  jump: [thing: Thing, before: Thing];
  /** Its amount, facing, equipment or components changed, and it stayed on its tile. */
  change: [thing: Thing, before: Thing];
  event: [event: GameEvent];
  inventory: [];
  /** `worldComponents` or `placeComponents` changed. */
  components: [];
  window: [window: Window | undefined];
  panels: [panels: readonly Window[]];
  modal: [modal: Modal | undefined];
  chat: [chat: Chat];
  /** Friends, ignores, privacy or the channel changed. */
  social: [];
  presence: [friend: Contact];
  /** The world stands still until it can be saved. The text is also a line. */
  pause: [text: string];
  unpause: [];
  mismatch: [tick: number];
  /** The socket is gone, and another may follow. After a hop, `url` and `ticket` say where. */
  disconnect: [farewell: Farewell & { readonly url?: string; readonly ticket?: string }];
  /** The client has ended for good. */
  close: [farewell: Farewell];
}

import type { Hello } from '../protocol/hello.ts';
import type { Layout } from '../protocol/layouts.ts';
import { idOf, type Target } from './actions.ts';
import { Conversation, type Pace } from './conversation.ts';
import { draftRequest, type RequestValues, whyUnsendable } from './encodable.ts';
import type { Listener } from './event-queue.ts';
import type { Ask } from './requests.ts';
import { SocialActions } from './social-actions.ts';
import { fillsTile } from './state/obstacles.ts';
import type { SceneBudget } from './state/view.ts';
import type {
  Channel,
  ClientEvents,
  Clock,
  Contact,
  EventFields,
  Farewell,
  Item,
  Modal,
  PendingReply,
  Place,
  Session,
  Thing,
  Tile,
  WorldListing,
} from './types.ts';
import type { Window } from './windows/window-types.ts';

type ListenerTo<Name extends string> = Name extends keyof ClientEvents
  ? (...args: ClientEvents[Name]) => void
  : (fields: EventFields) => void;

function arrived<Value>(value: Value | undefined): Value {
  if (value === undefined)
    throw new Error("The first scene has not arrived yet: wait for the 'ready' event.");
  return value;
}

/**
 * One player's side of the protocol, with no socket and no clock: bytes come in through `receive`
 * and leave through `send`. `connect` puts a WebSocket under it.
 */
export class Client extends SocialActions {
  readonly #conversation: Conversation;

  constructor(send: (bytes: Uint8Array) => void, pace?: Pace, queueOffline = true) {
    super();
    this.#conversation = new Conversation(send, pace, queueOffline);
  }

  // ---- What the player knows ----

  get self(): Thing {
    return arrived(this.#conversation.replica.self());
  }

  get place(): Place {
    return arrived(this.#conversation.replica.ground.place);
  }

  /** What this player may see of the components of the whole world, by schema name. */
  get worldComponents(): Thing['components'] {
    return this.#conversation.replica.surroundings.world;
  }

  /** The same, of the place that the player is in. */
  get placeComponents(): Thing['components'] {
    return this.#conversation.replica.surroundings.place;
  }

  get location(): { name: string; x: number; y: number } {
    const { x, y } = this.self;
    return { name: this.place.name, x, y };
  }

  /** In view, private piles included. Oneself is left out, and so is scenery unless it is asked for. */
  things({ scenery = false } = {}): Thing[] {
    const { view, belongings, selfId } = this.#conversation.replica;
    return [...Array.from(view.sightings(), ({ thing }) => thing), ...belongings.privatePiles()].filter(
      ({ id, traits }) => id !== selfId && (scenery || !traits.scenery),
    );
  }

  inventory(): Item[] {
    const { belongings, selfId } = this.#conversation.replica;
    return belongings.contentsOf(selfId);
  }

  /** The open window. Standing panels are apart from it. */
  get window(): Window | undefined {
    return this.#conversation.replica.belongings.windows.window;
  }

  get panels(): readonly Window[] {
    return this.#conversation.replica.belongings.windows.panels;
  }

  /** The open window, summed up as a dialogue, a container or a trade. */
  get modal(): Modal | undefined {
    return this.#conversation.replica.belongings.windows.modal;
  }

  /** By the map alone, without doors. Undefined until that part of the map has arrived. */
  blocked(x: number, y: number): boolean | undefined {
    return this.#conversation.replica.ground.blocked(x, y);
  }

  /** The thing in view that fills a tile, such as a table or a shut gate. */
  obstacleAt(x: number, y: number): Thing | undefined {
    return this.things({ scenery: true }).find((thing) => fillsTile(thing, x, y));
  }

  /** The tiles that the player is yet to walk, the next first. It is empty when no walk is under way. */
  get route(): readonly Tile[] {
    return this.#conversation.replica.route.tiles;
  }

  /** From the bottom up: indexes into `place.terrains`, or Tiled ids. Undefined off the known map. */
  layers(x: number, y: number): number[] | undefined {
    return this.#conversation.replica.ground.layers(x, y);
  }

  get friends(): readonly Contact[] {
    return this.#conversation.contacts.friends;
  }

  get ignores(): readonly string[] {
    return this.#conversation.contacts.ignores;
  }

  get privacy(): string {
    return this.#conversation.contacts.privacy;
  }

  get channel(): Channel | undefined {
    return this.#conversation.contacts.channel;
  }

  get worlds(): readonly WorldListing[] {
    return this.#conversation.contacts.worlds;
  }

  get layouts(): Record<'components' | 'requests' | 'events', readonly Layout[]> {
    const { components, requests, events } = this.#conversation.replica.catalogue;
    return { components, requests, events };
  }

  // ---- The connection ----

  get session(): Session {
    return arrived(this.#conversation.session);
  }

  /** 'connecting' lasts until a first scene is in, and comes again while reconnecting. */
  get status(): 'connecting' | 'playing' | 'closed' {
    if (this.#conversation.farewell) return 'closed';
    return this.#conversation.isOnline && this.#conversation.isReady ? 'playing' : 'connecting';
  }

  /** The last tick in which there was something to hear. */
  get tick(): number {
    return this.#conversation.tick;
  }

  /** Is answered at once, even by a paused world, and fills in `clock`. */
  ping(): PendingReply {
    return this.ask({ verb: 'ping' });
  }

  /** Undefined until a ping has been answered. */
  get clock(): Clock | undefined {
    return this.#conversation.clock.reading;
  }

  /** How long until a tick, such as a timer field's value. 0 if it has passed, and undefined until a ping has been answered. */
  msUntil(tick: number): number | undefined {
    return this.#conversation.clock.msUntil(tick, this.#conversation.session?.tickMs ?? 0);
  }

  /** How many ticks ended with a scene that failed its checksum. */
  get mismatches(): number {
    return this.#conversation.mismatches;
  }

  /** On the present socket. */
  get receivedBytes(): number {
    return this.#conversation.receivedBytes;
  }

  /** Listens to one of the client's events, or to a game's by its name. Returns a function that stops. */
  on<Name extends keyof ClientEvents | (string & {})>(name: Name, listener: ListenerTo<Name>): () => void {
    this.#conversation.eventQueue.on(name, listener as Listener);
    return () => this.off(name, listener);
  }

  off<Name extends keyof ClientEvents | (string & {})>(name: Name, listener: ListenerTo<Name>): void {
    this.#conversation.eventQueue.off(name, listener as Listener);
  }

  // ---- Acting ----

  ask(request: Ask): PendingReply {
    const { session, requests } = this.#conversation;
    const refusal =
      this.#conversation.whyNotNow() ??
      whyUnsendable(request, session?.messageBytes ?? Number.POSITIVE_INFINITY);
    return this.#settled(refusal ? requests.refuse(refusal) : requests.add(request));
  }

  /** One of the game's own requests. An `entity` field takes a thing or its id. */
  request(name: string, values: RequestValues = {}, target?: Target): PendingReply {
    const { session, requests } = this.#conversation;
    const layouts = this.layouts.requests;
    const draft = draftRequest(layouts, name, values, target === undefined ? 0 : idOf(target));
    const packed =
      this.#conversation.whyNotNow() ?? draft(layouts, session?.messageBytes ?? Number.POSITIVE_INFINITY);
    return this.#settled('reason' in packed ? requests.refuse(packed) : requests.add(packed, draft));
  }

  /** Drops the socket, and does not reconnect. */
  close(): void;
  /** Shuts a door or a container. */
  close(thing: Target): PendingReply;
  close(...things: Target[]): PendingReply | undefined {
    if (things.length > 0) return this.ask({ verb: 'close', thing: idOf(things[0]) });
    this.end({ reason: 'closed', text: 'The connection is closed.' });
    return undefined;
  }

  // ---- For whatever carries the bytes ----

  /**
   * For a process that runs many clients, and draws for none. Past the budget, the scene is partial: players and
   * what walks are left out of it, and `self` keeps its components but not its tile.
   */
  limitScene(budget: SceneBudget): void {
    this.#conversation.replica.view.budget = budget;
  }

  /** Calls `read` when the scene is whole, which is at once unless `limitScene` has made it partial, or when the client closes. */
  withWholeScene<Result>(read: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      // `read` may run inside `receive`, where an error would end the connection.
      this.#conversation.withWholeScene(() => {
        try {
          resolve(read());
        } catch (error) {
          reject(error);
        }
      });
      this.#conversation.settle();
    });
  }

  /** Begins a socket, the first or a later one. */
  hello(hello: Partial<Hello>): void {
    this.#conversation.hello(hello);
  }

  /** Applies one message and tells the listeners. The buffer may be reused afterwards. */
  receive(bytes: Uint8Array): void {
    this.#conversation.receive(bytes);
    this.#conversation.settle();
  }

  /** Sends whatever the pace held back and now allows. */
  transmit(): void {
    this.#conversation.settle();
  }

  /** The socket is gone without a Goodbye. Requests wait for the next one. */
  disconnected(): void {
    this.#conversation.disconnect({ reason: 'connection-lost', text: 'The connection was lost.' });
    this.#conversation.settle();
  }

  /** Ends the client for good. Every request that is still waiting resolves with this reason. */
  end(farewell: Farewell): void {
    this.#conversation.end(farewell);
    this.#conversation.settle();
  }

  #settled(pending: PendingReply): PendingReply {
    this.#conversation.settle();
    return pending;
  }
}

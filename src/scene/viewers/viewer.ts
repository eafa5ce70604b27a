import { Shelf } from '../../protocol/generated/wire.ts';
import { type Cell, NO_CELL } from '../../space/cells.ts';
import { Mail, type Player, type Players } from '../../world/players.ts';
import type { CoreLocation, CoreView } from '../../world/world.ts';
import type { Frames } from '../diff/frames.ts';
import { encodePersonal, type Personal } from '../encode/encode-personal.ts';
import { queueRoute } from '../encode/encode-route.ts';
import { encodeWelcome } from '../encode/encode-welcome.ts';
import type { FlatWriter } from '../encode/flat-writer.ts';
import type { Surroundings } from '../snapshot/surroundings.ts';
import { AssetSender } from './asset-sender.ts';
import { Belongings, type ItemChanges, itemOf, type SceneSources } from './belongings.ts';
import type { Downloads } from './downloads.ts';
import type { Greeting, Outlet } from './outlet.ts';
import { RecentReplies } from './recent-replies.ts';
import type { SendQueue } from './send-queue.ts';
import type { SentChunks } from './sent-chunks.ts';
import { NO_WINDOWS, SentWindows } from './sent-windows.ts';

/** What all viewers are encoded with. */
export interface EncodeContext extends SceneSources {
  readonly world: CoreView & {
    readonly players: Players;
    readonly entities: { readonly columnLength: number };
  };
  readonly surroundings: Surroundings;
  readonly writer: FlatWriter;
  readonly frames: Frames;
  readonly downloads: Downloads;
  readonly sentChunks: SentChunks;
  readonly queue: SendQueue;
  /** Filled for one viewer at a time. */
  readonly itemChanges: ItemChanges;
}

const NO_MAIL = new Mail();
const NO_ITEMS: ItemChanges = { items: [], gone: [] };
/** A client that asks for resyncs over and over gets one in this many ticks. */
const TICKS_BETWEEN_RESYNCS = 5;

/** What one player's client has been told. Of the scene, it remembers only the cell that it was last in. */
export class Viewer {
  outlet: Outlet | undefined = undefined;
  /** The cell that the client's scene is centred on. While it is no cell, everything is to be sent afresh. */
  private cell: Cell = NO_CELL;
  private location: CoreLocation | undefined = undefined;
  private readonly windows = new SentWindows();
  private isStalled = false;
  private isResuming = false;
  private isResyncWanted = false;
  private resyncTick = 0;
  /** A whole scene may itself be over the limit on unsent bytes. Allowing for it stops a loop of resyncs. */
  private allowance = 0;

  private readonly belongings: Belongings;
  private readonly assets: AssetSender;
  readonly recent: RecentReplies;

  constructor(
    private readonly context: EncodeContext,
    readonly player: Player,
  ) {
    const { lastRequest, unfinished } = context.world.components.Player;
    const before = { lastRequest: lastRequest[player.entity], unfinished: unfinished[player.entity] };
    this.belongings = new Belongings(context, player);
    this.assets = new AssetSender(context, player.slot);
    this.recent = new RecentReplies(2 * context.world.limits.waitingActions, before);
  }

  /** Starts over on a new socket. */
  greet(outlet: Outlet, greeting: Greeting, lastRequest: number): void {
    const { context, player } = this;
    const first = context.writer.messageCount;
    encodeWelcome(context.writer, context, greeting, player.name, lastRequest);
    context.queue.add(first, context.writer.messageCount);
    this.isResuming = greeting.isResuming;
    this.outlet = outlet;
    this.cell = NO_CELL;
    this.isStalled = false;
    this.assets.forget();
  }

  /** Its client's copy of a chunk of the map is out of date. */
  outdateChunk(corner: Cell): void {
    this.context.sentChunks.remove(this.player.slot, corner);
    this.assets.hasChunks = false;
  }

  askForResync(): void {
    this.isResyncWanted = true;
  }

  /** Whether its client has all that it is owed and no window open, so that shared frames are all it needs for now. */
  get isUpToDate(): boolean {
    const isOwed = this.cell === NO_CELL || this.isResyncWanted || !this.assets.hasChunks;
    return !isOwed && this.player.window === undefined;
  }

  /** Takes over from `SteadyViewers`, which has brought the client's scene to this cell. */
  resumeAt(cell: Cell): void {
    this.cell = cell;
  }

  encode(): void {
    const { outlet, assets } = this;
    if (!outlet) {
      this.collectMail();
      return;
    }
    // Before the first scene the catalogue is paced. After it, an archetype must arrive with its first thing.
    const hasCatalogue = assets.sendCatalogue(this.cell === NO_CELL ? outlet.backlog : 0);
    // A tick's scene that is skipped leaves a gap, so the next must be whole.
    if (!hasCatalogue) this.cell = NO_CELL;
    if (this.keepsUp(outlet) && hasCatalogue) this.encodeScene(outlet);
    else if (hasCatalogue) this.encodeMail();
    this.context.queue.address(outlet);
  }

  /** For a player who has no other news, has left, or is too far behind to be sent the scene. */
  encodeMail(isLast = true): void {
    const mail = this.collectMail();
    if (!mail) return;
    const { lines, replies, notices } = mail;
    const { gone, items } = NO_ITEMS;
    const { closed, windows } = NO_WINDOWS;
    this.sendPersonal(
      { reset: false, place: undefined, gone, items, closed, windows, notices, lines, replies },
      isLast,
    );
  }

  /** A slow client is sent no more of the scene until it has caught up, and then the whole scene, so it never has a gap. */
  private keepsUp({ backlog }: Outlet): boolean {
    const { limits, tick } = this.context.world;
    const hasCaughtUp = backlog <= limits.unsentBytes / 4;
    if (hasCaughtUp) this.allowance = 0;
    this.isStalled = this.isStalled ? !hasCaughtUp : backlog > limits.unsentBytes + this.allowance;
    if (this.isStalled || (this.isResyncWanted && tick >= this.resyncTick && hasCaughtUp))
      this.cell = NO_CELL;
    return !this.isStalled;
  }

  private encodeScene(outlet: Outlet): void {
    const { context, player } = this;
    const { world, frames, queue } = context;
    const location = world.locations[world.components.Locate.parent[player.entity]];
    const isReset = this.cell === NO_CELL;
    const isElsewhere = isReset || location !== this.location;
    const hasNewCell = player.cell !== this.cell;

    if (isElsewhere || hasNewCell || !this.assets.hasChunks)
      this.assets.sendChunks(location, player.cell, outlet.backlog);
    if (!isElsewhere) queueRoute(context, player.slot);
    const frame = frames.between(isElsewhere ? NO_CELL : this.cell, player.cell, player.slot);
    const first = frames.firstMessageOf(frame);
    const end = frames.endMessageOf(frame);
    const isRelisted = isElsewhere || (hasNewCell && location.privateDropsMs > 0);
    this.encodePrivate(isReset, isElsewhere ? location : undefined, isRelisted, first === end);
    queue.add(first, end);

    if (isElsewhere) this.allowance = Math.max(this.allowance, queue.byteLength);
    if (isReset) {
      this.isResyncWanted = false;
      this.resyncTick = world.tick + TICKS_BETWEEN_RESYNCS;
    }
    this.cell = player.cell;
    this.location = location;
  }

  /** The Personal goes before the Scene, so that `last` is always set on the Scene, and viewers can share its bytes. */
  private encodePrivate(
    reset: boolean,
    place: CoreLocation | undefined,
    isRelisted: boolean,
    isLast: boolean,
  ): void {
    const { player, belongings } = this;
    const { alteredIn, serial } = this.context.snapshot;
    const { closed, windows } = this.windows.catchUp(player, reset);
    const hasNewWindows = closed.length + windows.length > 0;
    const hasNewSelf = reset || alteredIn[player.entity] === serial;
    const hasNewItems = isRelisted || hasNewWindows || belongings.isRepacked();
    const hasNewSurroundings = place !== undefined || this.context.surroundings.haveChangedFor(player.entity);
    if (!(player.mail || hasNewSelf || hasNewItems || hasNewSurroundings)) return;

    const { items, gone } = this.context.itemChanges;
    empty(items);
    empty(gone);
    if (hasNewSelf) items.push(belongings.self());
    if (hasNewSurroundings) this.listSurroundings(reset, place !== undefined);
    if (reset) belongings.forget();
    if (hasNewItems) belongings.compare(this.context.itemChanges);
    const mail = this.collectMail();
    if (!(mail || place || hasNewWindows || items.length + gone.length > 0)) return;
    const { lines, replies, notices } = mail ?? NO_MAIL;
    this.sendPersonal({ reset, place, gone, items, closed, windows, notices, lines, replies }, isLast);
  }

  private listSurroundings(isReset: boolean, hasArrived: boolean): void {
    const { context, player } = this;
    const { world, surroundings, itemChanges } = context;
    const location = world.locations[world.components.Locate.parent[player.entity]];
    const [ofWorld, ofPlace] = [
      surroundings.newsOf(world, isReset),
      surroundings.newsOf(location, hasArrived),
    ];
    if (ofWorld) itemChanges.items.push(itemOf(context, world.entity, Shelf.World, 0, ofWorld));
    if (ofPlace) itemChanges.items.push(itemOf(context, location.entity, Shelf.Place, 0, ofPlace));
  }

  private sendPersonal(personal: Personal, isLast: boolean): void {
    const { writer, queue } = this.context;
    const first = writer.messageCount;
    encodePersonal(writer, this.context, personal, isLast);
    queue.add(first, writer.messageCount);
  }

  private collectMail(): Mail | undefined {
    const { player, recent } = this;
    const missed = this.isResuming ? recent.all() : undefined;
    if (player.mail) for (const reply of player.mail.replies) recent.add(reply);
    if (missed) player.outbox.replies = [...missed, ...player.outbox.replies];
    this.isResuming = false;
    return player.takeMail();
  }
}

/** Setting the length to 0 would free the array's memory, which the next viewer needs again. */
function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

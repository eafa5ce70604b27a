import type { Entity } from '../../ecs/columns.ts';
import { foldName } from '../../protocol/names.ts';
import { type Cell, NO_CELL } from '../../space/cells.ts';
import type { Player } from '../../world/players.ts';
import type { CoreWorld } from '../../world/world.ts';
import { Frames } from '../diff/frames.ts';
import { LineEncoder } from '../encode/encode-lines.ts';
import { Places } from '../encode/encode-place.ts';
import { FlatWriter } from '../encode/flat-writer.ts';
import { Details } from '../snapshot/details.ts';
import { Snapshot } from '../snapshot/snapshot.ts';
import { Surroundings } from '../snapshot/surroundings.ts';
import { Downloads } from './downloads.ts';
import type { Greeting, Outlet } from './outlet.ts';
import type { RecentRepliesState } from './recent-replies.ts';
import { SendQueue } from './send-queue.ts';
import { SentChunks } from './sent-chunks.ts';
import { SteadyViewers } from './steady-viewers.ts';
import { type EncodeContext, Viewer } from './viewer.ts';

/** Every player's view of the world. Nothing here changes the world, so who is connected cannot change a replay. */
export class Views {
  readonly details: Details;
  readonly snapshot: Snapshot;
  readonly surroundings: Surroundings;
  private readonly context: EncodeContext;
  private readonly steady: SteadyViewers;
  private readonly bySlot: (Viewer | undefined)[] = [];
  private readonly leavers: Viewer[] = [];
  private readonly arriving = new Map<string, { outlet: Outlet; greeting: Greeting }>();
  private archetypeCount = 0;

  constructor(private readonly world: CoreWorld) {
    this.details = new Details(world);
    this.snapshot = new Snapshot(world, this.details);
    this.surroundings = new Surroundings(world, this.details);
    const sources = {
      world,
      details: this.details,
      snapshot: this.snapshot,
      places: new Places(world),
      lineEncoder: new LineEncoder(),
    };
    const writer = new FlatWriter();
    const frames = new Frames(world, this.snapshot, writer);
    this.context = {
      ...sources,
      surroundings: this.surroundings,
      writer,
      frames,
      downloads: new Downloads(sources, writer),
      sentChunks: new SentChunks(world.cells, world.entities.columnLength),
      queue: new SendQueue(writer),
      itemChanges: { items: [], gone: [] },
    };
    this.steady = new SteadyViewers(this.context, this.bySlot);
  }

  add(player: Player): void {
    this.bySlot[player.slot] = new Viewer(this.context, player);
  }

  /** By slot. */
  captureReplies(): (RecentRepliesState | null)[] {
    return Array.from(this.bySlot, (viewer) => viewer?.recent.capture() ?? null);
  }

  restoreReplies(bySlot: readonly (RecentRepliesState | null)[]): void {
    for (const [slot, state] of bySlot.entries()) if (state) this.bySlot[slot]?.recent.restore(state);
  }

  /** The player is still sent this tick's lines and replies. */
  remove(player: Player): void {
    this.leavers.push(this.bySlot[player.slot] as Viewer);
    this.bySlot[player.slot] = undefined;
    this.steady.remove(player.slot);
  }

  /** From the end of the next tick, if that player is in the world then, their messages go to this outlet. */
  connect(name: string, outlet: Outlet, greeting: Greeting): void {
    this.disconnect(name);
    this.arriving.set(foldName(name), { outlet, greeting });
  }

  disconnect(name: string): void {
    this.arriving.delete(foldName(name));
    const viewer = this.viewerOf(name);
    if (viewer) viewer.outlet = undefined;
  }

  resync(name: string): void {
    this.viewerOf(name)?.askForResync();
  }

  encode(): void {
    const { writer, frames, downloads } = this.context;
    const hasNewArchetypes = this.archetypeCount !== this.world.archetypes.all.length;
    this.archetypeCount = this.world.archetypes.all.length;
    writer.clear();
    frames.clear();
    downloads.clear();
    if (this.world.tileChanges.length > 0) this.outdateChunks();
    for (const leaver of this.leavers.splice(0)) this.encodeLeaver(leaver);
    this.steady.encode(this.bySlot.length);
    this.queueAll(hasNewArchetypes);
    if (this.arriving.size > 0) this.arriving.clear();
    this.world.players.routes.clear();
  }

  send(): void {
    this.context.queue.deliverAll();
  }

  private queueAll(hasNewArchetypes: boolean): void {
    const { steady, surroundings } = this;
    const { entityBySlot } = this.world.players;
    const hasNewSurroundings = surroundings.changed.size > 0;
    for (let slot = 0, slots = this.bySlot.length; slot < slots; slot++) {
      const isOwedMore =
        hasNewArchetypes || (hasNewSurroundings && surroundings.haveChangedFor(entityBySlot[slot]));
      if (isOwedMore || !steady.queue(slot)) this.encodeViewer(slot);
    }
  }

  /** A chunk with a changed tile is sent again, to each who is there, when it is next in their view. */
  private outdateChunks(): void {
    const { world, context } = this;
    const cornersByLocation = new Map<Entity, Set<Cell>>();
    for (const { location, cell } of world.tileChanges.splice(0)) {
      const corner = context.sentChunks.cornerOf(cell);
      context.downloads.outdate(location, corner);
      cornersByLocation.set(
        location.entity,
        (cornersByLocation.get(location.entity) ?? new Set<Cell>()).add(corner),
      );
    }
    const { parent } = world.components.Locate;
    for (let slot = 0; slot < this.bySlot.length; slot++) {
      const corners = cornersByLocation.get(parent[world.players.entityBySlot[slot]]);
      if (corners) for (const corner of corners) this.takeOffFastPath(slot)?.outdateChunk(corner);
    }
  }

  private encodeLeaver(leaver: Viewer): void {
    // A player whose logout ran just as they came back on a new socket, or just after a reload, is owed their replies.
    const arrival = this.arriving.get(leaver.player.key);
    if (arrival?.greeting.isResuming || arrival?.greeting.isReload)
      leaver.greet(arrival.outlet, arrival.greeting, arrival.greeting.lastRequest ?? 0);
    if (!leaver.outlet) return;
    leaver.encodeMail();
    this.context.queue.address(leaver.outlet);
  }

  private encodeViewer(slot: number): void {
    const viewer = this.takeOffFastPath(slot);
    if (!viewer) return;
    if (this.arriving.size > 0) this.greetIfArriving(viewer);
    viewer.encode();
    this.world.players.news[slot] = 0;
    if (viewer.outlet && viewer.isUpToDate) this.steady.add(slot, viewer.player.cell, viewer.outlet);
  }

  private takeOffFastPath(slot: number): Viewer | undefined {
    const cell = this.steady.remove(slot);
    if (cell !== NO_CELL) this.bySlot[slot]?.resumeAt(cell);
    return this.bySlot[slot];
  }

  private greetIfArriving(viewer: Viewer): void {
    const { key, entity } = viewer.player;
    const arrival = this.arriving.get(key);
    if (!arrival) return;
    const lastRequest = Math.max(
      this.world.components.Player.lastRequest[entity],
      arrival.greeting.lastRequest ?? 0,
    );
    viewer.greet(arrival.outlet, arrival.greeting, lastRequest);
  }

  private viewerOf(name: string): Viewer | undefined {
    const player = this.world.players.named(name);
    return player && this.takeOffFastPath(player.slot);
  }
}

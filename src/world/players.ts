import { type Entity, NONE, reserve } from '../ecs/columns.ts';
import type { Values } from '../protocol/layouts.ts';
import { foldName } from '../protocol/names.ts';
import { type Cell, NO_CELL } from '../space/cells.ts';
import { PlannedRoutes } from './planned-routes.ts';
import type { OnlinePlayer } from './public-world.ts';
import type { OpenWindow } from './windows/windows.ts';
import type { CoreView } from './world.ts';

export interface Line {
  /** It may hold several lines, which a client is sent one by one. */
  readonly text: string;
  /** The request that it answers, or 0. */
  readonly request: number;
}

export function singleLines(lines: readonly Line[]): Line[] {
  return lines.flatMap(({ text, request }) => text.split('\n').map((single) => ({ text: single, request })));
}

export interface Reply {
  readonly id: number;
  readonly reason: string;
  readonly text: string;
}

export interface Notice {
  readonly name: string;
  /** A permanent id, or 0. */
  readonly actor: number;
  readonly target: number;
  readonly sentence: string;
  readonly values: Values;
}

const EMPTY: never[] = [];

/** A first `push` reserves room for seventeen, and most lists of mail have one entry. */
function withItem<Item>(list: Item[], item: Item): Item[] {
  if (list === EMPTY) return [item];
  list.push(item);
  return list;
}

/** What one player is to be told at the end of this tick. */
export class Mail {
  lines: readonly Line[] = EMPTY;
  replies: readonly Reply[] = EMPTY;
  notices: readonly Notice[] = EMPTY;

  addLine(line: Line): void {
    this.lines = withItem(this.lines as Line[], line);
  }

  addReply(reply: Reply): void {
    this.replies = withItem(this.replies as Reply[], reply);
  }

  addNotice(notice: Notice): void {
    this.notices = withItem(this.notices as Notice[], notice);
  }
}

const NEW_MAIL = 1;
export const NEW_WINDOWS = 2;

const NO_PANELS: readonly OpenWindow[] = [];
const NOBODY: ReadonlySet<string> = new Set();

/** What the rules know of someone who is logged in. None of it is saved. */
export class Player {
  readonly key: string;
  /** All that plugins are told of them. */
  readonly online: OnlinePlayer;
  mail: Mail | undefined = undefined;
  /** The request that is being carried out at this moment. */
  answering = 0;
  window: OpenWindow | undefined = undefined;
  panels = NO_PANELS;
  /** Rises whenever a window would look different. */
  windowVersion = 0;
  /** The last `OpenWindow.revision` that they were shown. */
  lastRevision = 0;

  private ignored = NOBODY;
  muted = false;
  /** What a muted player is told when they speak, or '' for the usual sentence. */
  mutedText = '';
  /** Their account's. */
  roles: readonly string[] = [];
  /** Their privacy mode keeps them off the list of who is playing. */
  unlisted = false;
  /** The folded names of those who see them on that list all the same. */
  listedFor = NOBODY;
  /** When their allowance of speech will be whole again. */
  quietAtMs = 0;

  /** Something else put them somewhere, so what they were doing is over. */
  wasMoved = false;
  /** Set once they are to log out in this tick: the request that asked for it, or 0. */
  leaving: number | undefined = undefined;

  constructor(
    readonly slot: number,
    readonly entity: Entity,
    readonly name: string,
    private readonly players: Players,
  ) {
    this.key = foldName(name);
    this.online = Object.freeze({ name, entity });
  }

  /** Where the last tick left them. */
  get cell(): Cell {
    return this.players.cellBySlot[this.slot];
  }

  /** Folded names. */
  get ignores(): ReadonlySet<string> {
    return this.ignored;
  }

  set ignores(names: ReadonlySet<string>) {
    this.ignored = names;
    this.players.hasIgnores[this.slot] = Number(names.size > 0);
  }

  /** Made on demand, as most players have no mail in most ticks. */
  get outbox(): Mail {
    this.players.news[this.slot] |= NEW_MAIL;
    this.mail ??= new Mail();
    return this.mail;
  }

  /** `request` is the one that asked for it, or 0. */
  leave(request: number): void {
    this.leaving = request;
    this.players.mayLeave[this.slot] = 1;
  }

  markNews(): void {
    this.players.news[this.slot] |= NEW_WINDOWS;
  }

  takeMail(): Mail | undefined {
    const { mail } = this;
    this.mail = undefined;
    return mail;
  }
}

/** Slots decide who acts first. A newcomer takes the lowest free one. */
export class Players {
  readonly bySlot: (Player | undefined)[] = [];
  // What the loops over every player read, so that they need not reach each one's object.
  readonly entityBySlot: Int32Array;
  readonly cellBySlot: Int32Array;
  /** `NEW_MAIL` and `NEW_WINDOWS`, for what they may have. */
  readonly news: Uint8Array;
  readonly hasWindow: Uint8Array;
  readonly hasIgnores: Uint8Array;
  /** 1 if they are to log out, or their connection is down. */
  readonly mayLeave: Uint8Array;
  readonly routes: PlannedRoutes;

  private readonly byName = new Map<string, Player>();
  private readonly slotByEntity: Int32Array;
  private readonly byKey = new Map<string, Player>();
  private lowestFree = 0;

  constructor(most: number) {
    this.entityBySlot = reserve('i32', most);
    this.cellBySlot = reserve('i32', most);
    this.news = reserve('u8', most);
    this.hasWindow = reserve('bool', most);
    this.hasIgnores = reserve('bool', most);
    this.mayLeave = reserve('bool', most);
    this.routes = new PlannedRoutes(most);
    this.slotByEntity = reserve('i32', most);
  }

  get count(): number {
    return this.byKey.size;
  }

  /** A slot is given only for a player who had it before a reload. */
  add(entity: Entity, name: string, slot?: number): Player {
    while (this.bySlot[this.lowestFree]) this.lowestFree++;
    const player = new Player(slot ?? this.lowestFree, entity, name, this);
    this.bySlot[player.slot] = player;
    this.entityBySlot[player.slot] = entity;
    this.byName.set(name, player);
    this.slotByEntity[entity] = player.slot;
    this.byKey.set(player.key, player);
    return player;
  }

  remove(player: Player): void {
    this.bySlot[player.slot] = undefined;
    this.entityBySlot[player.slot] = NONE;
    this.cellBySlot[player.slot] = NO_CELL;
    this.hasWindow[player.slot] = this.hasIgnores[player.slot] = this.mayLeave[player.slot] = 0;
    this.routes.forget(player.slot);
    this.byName.delete(player.name);
    this.byKey.delete(player.key);
    this.lowestFree = Math.min(this.lowestFree, player.slot);
  }

  of(entity: Entity): Player | undefined {
    const slot = this.slotByEntity[entity];
    return this.entityBySlot[slot] === entity ? this.bySlot[slot] : undefined;
  }

  named(name: string): Player | undefined {
    // Folding is slow, and most callers have the name as it was given or already folded.
    return this.byName.get(name) ?? this.byKey.get(name) ?? this.byKey.get(foldName(name));
  }

  /** A list, as in the public world, since a scenario gives tests this world in place of that one. */
  all(): readonly Player[] {
    return [...this.byKey.values()];
  }

  /** Goes through the players without copying the list. */
  [Symbol.iterator](): Iterator<Player> {
    return this.byKey.values();
  }
}

/** Whether it is a player whose account has that role. */
export function hasRole(world: CoreView, entity: Entity, role: string): boolean {
  return world.players.of(entity)?.roles.includes(role.toLowerCase()) ?? false;
}

import * as wire from '../../protocol/generated/wire.ts';
import type { Add, Move, SceneChanges } from '../../protocol/read-scene.ts';
import type { EventQueue } from '../event-queue.ts';
import type { Thing } from '../types.ts';
import { copyOf } from '../vectors.ts';
import type { Catalogue } from './catalogue.ts';
import { type Appearance, Sighting } from './sighting.ts';

const CELL_SHIFT = 3;
// By direction, clockwise from north.
const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

function inStepOrder(one: Sighting, other: Sighting): number {
  return (
    (one.y >> CELL_SHIFT) - (other.y >> CELL_SHIFT) ||
    (one.x >> CELL_SHIFT) - (other.x >> CELL_SHIFT) ||
    one.appearance.id - other.appearance.id
  );
}

/** How much of a scene is followed. Past either number, a view leaves the crowd out. */
export interface SceneBudget {
  readonly things: number;
  readonly creatures: number;
}

/** Who is looking, and from where. */
interface Viewer {
  readonly id: number | undefined;
  readonly isInRoom: boolean;
}

/** The client's copy of the public scene. */
export class View {
  private readonly byId = new Map<number, Sighting>();
  /** Removed in this tick, whose events may still name them. */
  private readonly departed = new Map<number, Sighting>();
  budget: SceneBudget | undefined;
  /** It has left things out, so it follows no steps and its checksum means nothing, until the next reset. */
  isPartial = false;
  private viewer: Viewer = { id: undefined, isInRoom: false };
  private sum = 0;
  /** In tiles, edges included. */
  private bounds = new wire.BoundsT();

  constructor(private readonly eventQueue: EventQueue) {}

  get checksum(): number {
    return this.sum >>> 0;
  }

  sightings(): Iterable<Sighting> {
    return this.byId.values();
  }

  withId(id: number): Sighting | undefined {
    return this.byId.get(id);
  }

  /** A thing that is in view, or was until this tick. */
  lastSeen(id: number): Thing | undefined {
    return (this.byId.get(id) ?? this.departed.get(id))?.thing;
  }

  /** `first` is the tick's first Scene. */
  apply(
    first: wire.Scene,
    { moves, removes, adds }: SceneChanges,
    catalogue: Catalogue,
    viewer: Viewer,
    isWantedWhole: boolean,
  ): void {
    this.viewer = viewer;
    if (first.reset()) {
      for (const id of this.byId.keys()) this.remove(id);
      this.isPartial = false;
    }
    if (adds.length > 0 && !isWantedWhole) this.keepToBudget(catalogue, adds);
    const bounds = first.view();
    if (bounds) this.bounds = bounds.unpack();

    const moved = moves.length > 0 && !this.isPartial ? this.moveAll(moves) : [];
    for (const id of removes) this.remove(id);
    for (const add of adds) {
      const others = this.byId.size - Number(this.byId.has(add.id));
      if (!this.isPartial || this.isKept(add, catalogue, others)) this.add(add, catalogue);
      else this.remove(add.id);
    }
    for (const id of bounds ? this.byId.keys() : moved) {
      const sighting = this.byId.get(id);
      // In a partial view the viewer's own tile is out of date.
      if (sighting && id !== viewer.id && !this.isInside(sighting)) this.remove(id);
    }
  }

  /** Goes over to a partial view if what is in it, with what is coming, would pass the budget. */
  keepToBudget(catalogue: Catalogue, coming: readonly Add[] = []): void {
    const { budget, byId } = this;
    if (!budget || this.isPartial) return;
    if (byId.size + coming.length <= Math.min(budget.things, budget.creatures)) return;
    const held = Array.from(byId.values(), ({ appearance }) => appearance);
    const all = [...held, ...coming.filter(({ id }) => !byId.has(id))];
    this.isPartial =
      all.length > budget.things || all.filter(({ isCreature }) => isCreature).length > budget.creatures;
    if (!this.isPartial) return;
    let kept = 0;
    for (const each of held) {
      if (this.isKept(each, catalogue, kept)) kept++;
      else this.remove(each.id);
    }
  }

  endTick(): void {
    if (this.departed.size > 0) this.departed.clear();
  }

  /** A partial view keeps the viewer, and while it has room, what takes no steps and is no player. */
  private isKept({ id, isCreature, archetype }: Appearance, catalogue: Catalogue, kept: number): boolean {
    if (id === this.viewer.id) return true;
    const isStill = !isCreature || (this.viewer.isInRoom && !catalogue.isPlayer(archetype));
    return isStill && kept < (this.budget?.things ?? 0);
  }

  private isInside({ x, y }: Sighting): boolean {
    const { left, top, right, bottom } = this.bounds;
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  private remove(id: number): void {
    const sighting = this.byId.get(id);
    if (!sighting) return;
    this.byId.delete(id);
    this.departed.set(id, sighting);
    this.count(-sighting.hash);
    if (this.eventQueue.wants('remove')) this.eventQueue.post('remove', sighting.thing);
  }

  /** Returns the ids of those that moved. A move past the last creature is skipped: the checksum then shows the fault. */
  private moveAll(moves: readonly Move[]): number[] {
    const creatures = [...this.byId.values()]
      .filter(({ appearance }) => appearance.isCreature)
      .sort(inStepOrder);
    return moves
      .filter(({ index }) => index < creatures.length)
      .map((move) => {
        this.move(creatures[move.index], move);
        return creatures[move.index].appearance.id;
      });
  }

  private move(sighting: Sighting, { steps, facing }: Move): void {
    const before = this.eventQueue.wants(steps.length > 0 ? 'step' : 'change') && sighting.thing;
    this.count(-sighting.hash);
    for (const step of steps) sighting.move(STEP_X[step], STEP_Y[step], step);
    sighting.move(0, 0, facing);
    this.count(sighting.hash);

    if (!before) return;
    const [first] = steps;
    if (steps.length === 0) this.eventQueue.post('change', sighting.thing, before);
    else if (steps.length === 1) this.eventQueue.post('step', sighting.thing, before);
    else
      this.eventQueue.post('step', sighting.thing, before, {
        x: before.x + STEP_X[first],
        y: before.y + STEP_Y[first],
      });
  }

  private add({ x, y, facing, isCreature, id, archetype, amount, details }: Add, catalogue: Catalogue): void {
    const appearance = { id, archetype, amount, details: copyOf(details), isCreature };
    const sighting = new Sighting(catalogue, appearance, this.bounds.left + x, this.bounds.top + y, facing);
    const before = this.byId.get(id);
    this.byId.set(id, sighting);
    this.count(sighting.hash - (before?.hash ?? 0));

    if (before) {
      const kind = before.x === sighting.x && before.y === sighting.y ? 'change' : 'jump';
      // A creature that steps into a cell just as the view gains it is both moved and added, and has not changed.
      const isNews = kind === 'jump' || before.hash !== sighting.hash;
      if (isNews && this.eventQueue.wants(kind)) this.eventQueue.post(kind, sighting.thing, before.thing);
    } else if (this.eventQueue.wants('add')) {
      this.eventQueue.post('add', sighting.thing);
    }
  }

  private count(hash: number): void {
    this.sum = (this.sum + hash) | 0;
  }
}

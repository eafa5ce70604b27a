import * as wire from '../protocol/generated/wire.ts';
import { LONG_DETAILS } from '../protocol/scene.ts';
import type { Catalogue } from './catalogue.ts';
import type { News } from './news.ts';
import { Sighting } from './sighting.ts';
import { copyOf, NO_BYTES } from './vectors.ts';

const STEPS_ACROSS = 5;
const LONGEST_STEP = 2;

const handleOf = (word: number): number => word >>> 8;
const facingOf = (word: number): number => (word >>> 5) & 7;

/** The client's copy of the public scene. */
export class View {
  private readonly byHandle = new Map<number, Sighting>();
  private readonly byId = new Map<number, Sighting>();
  /** Removed in this tick, whose events may still name them. */
  private readonly departed = new Map<number, Sighting>();
  private sum = 0;
  /** In tiles, edges included. */
  private bounds = new wire.BoundsT();
  /** Handles of those that may have ended this tick outside the bounds. */
  private strays: number[] = [];

  constructor(private readonly news: News) {}

  get checksum(): number {
    return this.sum >>> 0;
  }

  sightings(): Iterable<Sighting> {
    return this.byHandle.values();
  }

  withId(id: number): Sighting | undefined {
    return this.byId.get(id);
  }

  withHandle(handle: number): Sighting | undefined {
    return this.byHandle.get(handle) ?? this.departed.get(handle);
  }

  /** A move or a restack of an unknown handle is skipped: the checksum then shows that the copy is wrong. */
  apply(scene: wire.Scene, catalogue: Catalogue): void {
    if (scene.reset()) for (const handle of this.byHandle.keys()) this.remove(handle);
    const bounds = scene.view();
    if (bounds) {
      this.bounds = bounds.unpack();
      this.strays = [...this.byHandle.keys()];
    }
    for (let at = 0, count = scene.removesLength(); at < count; at++)
      this.remove(scene.removes(at) as number);
    for (let at = 0, count = scene.movesLength(); at < count; at++) this.move(scene.moves(at) as number);
    for (let at = 0, count = scene.restacksLength(); at < count; at++)
      this.restack(scene.restacks(at) as wire.Restack);
    if (scene.addsLength() > 0) this.addAll(scene, catalogue);
  }

  /** Once all of a tick's scenes are applied. */
  forgetWhatIsOutside(): void {
    for (const handle of this.strays.splice(0)) {
      const sighting = this.byHandle.get(handle);
      if (sighting && !this.isInside(sighting)) this.remove(handle);
    }
  }

  endTick(): void {
    if (this.departed.size > 0) this.departed.clear();
  }

  private isInside({ x, y }: Sighting): boolean {
    const { left, top, right, bottom } = this.bounds;
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  private remove(handle: number): void {
    const sighting = this.byHandle.get(handle);
    if (!sighting) return;
    this.byHandle.delete(handle);
    if (this.withId(sighting.appearance.id) === sighting) this.byId.delete(sighting.appearance.id);
    this.departed.set(handle, sighting);
    this.count(-sighting.hash);
    if (this.news.wants('remove')) this.news.post('remove', sighting.thing);
  }

  private move(word: number): void {
    const sighting = this.byHandle.get(handleOf(word));
    if (!sighting) return;
    const dx = ((word & 31) % STEPS_ACROSS) - LONGEST_STEP;
    const dy = Math.floor((word & 31) / STEPS_ACROSS) - LONGEST_STEP;
    const kind = dx === 0 && dy === 0 ? 'change' : 'step';
    const before = this.news.wants(kind) && sighting.thing;

    this.count(-sighting.hash);
    sighting.move(dx, dy, facingOf(word));
    this.count(sighting.hash);
    if (before) this.news.post(kind, sighting.thing, before);
    if (!this.isInside(sighting)) this.strays.push(handleOf(word));
  }

  private restack(restack: wire.Restack): void {
    const sighting = this.byHandle.get(restack.handle());
    if (!sighting) return;
    const before = this.news.wants('change') && sighting.thing;

    this.count(-sighting.hash);
    sighting.restack(restack.amount());
    this.count(sighting.hash);
    if (before) this.news.post('change', sighting.thing, before);
  }

  private addAll(scene: wire.Scene, catalogue: Catalogue): void {
    const allDetails = scene.detailsArray() ?? NO_BYTES;
    const add = new wire.Add();
    for (let at = 0, count = scene.addsLength(), end = 0; at < count; at++) {
      scene.adds(at, add);
      const word = add.handleFacingLength();
      const isLong = (word & LONG_DETAILS) === LONG_DETAILS;
      const start = isLong ? end + 2 : end;
      end = start + (isLong ? allDetails[end] | (allDetails[end + 1] << 8) : word & LONG_DETAILS);
      const details = end > start ? copyOf(allDetails.subarray(start, end)) : NO_BYTES;
      const appearance = { id: Number(add.id()), archetype: add.archetype(), amount: add.amount(), details };
      this.add(handleOf(word), new Sighting(catalogue, appearance, add.x(), add.y(), facingOf(word)));
    }
  }

  private add(handle: number, sighting: Sighting): void {
    if (this.byHandle.get(handle)?.appearance.id !== sighting.appearance.id) this.remove(handle);
    const before = this.byHandle.get(handle);
    this.byHandle.set(handle, sighting);
    this.byId.set(sighting.appearance.id, sighting);
    this.count(sighting.hash - (before?.hash ?? 0));

    if (before) {
      const kind = before.x === sighting.x && before.y === sighting.y ? 'change' : 'jump';
      // One that steps into a cell just as the view gains it is both moved and added.
      const isNews = kind === 'jump' || before.hash !== sighting.hash;
      if (isNews && this.news.wants(kind)) this.news.post(kind, sighting.thing, before.thing);
    } else if (this.news.wants('add')) {
      this.news.post('add', sighting.thing);
    }
  }

  private count(hash: number): void {
    this.sum = (this.sum + hash) | 0;
  }
}

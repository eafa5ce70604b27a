import type { Client, Thing } from '../../client/index.ts';
import { TILE } from '../art/pixels.ts';
import { Figure } from './figure.ts';
import { type Area, contains, type Point, type Setting } from './setting.ts';

export const MARK_MS = 900;

/** Something that is shown for a moment, at a point in art pixels. */
export interface Mark extends Point {
  readonly kind: 'damage' | 'death' | 'use' | 'goal';
  readonly text: string;
  readonly startMs: number;
}

/** The figures in view, and what has just happened to them. */
export class Cast {
  figures = new Map<number, Figure>();
  /** Those that the camera takes in. */
  shown: Figure[] = [];
  marks: Mark[] = [];
  private readonly steppers = new Set<number>();

  constructor(private readonly me: Client) {
    me.on('step', ({ id }) => this.steppers.add(id));
    me.on('jump', ({ id }) => this.steppers.delete(id));
    me.on('place', () => {
      this.figures.clear();
      this.marks = [];
    });
    me.on('speech', ({ actor, text }) => {
      const figure = this.figureOf(actor);
      if (figure) figure.speech = { text: text || '…', untilMs: performance.now() + 3500 + 40 * text.length };
    });
    me.on('blow', ({ actor, target, damage }) => {
      const struck = this.figureOf(target);
      if (struck) this.figureOf(actor)?.strike(struck, performance.now());
      this.markOn(target, 'damage', damage > 0 ? `−${damage}` : 'miss');
    });
    me.on('death', ({ actor }) => this.markOn(actor, 'death'));
    me.on('use', ({ actor }) => this.markOn(actor, 'use'));
  }

  /** Call it at the end of a tick: its events may speak of figures that have just gone. */
  update(setting: Setting): void {
    const things = [this.me.self, ...this.me.things({ scenery: true })];
    const tiles = setting.arrange(things);
    const [before, nowMs] = [this.figures, performance.now()];
    this.figures = new Map();
    for (const thing of things) {
      const tile = tiles.get(thing.id);
      if (!tile) continue;
      const figure = before.get(thing.id) ?? new Figure(thing, tile, setting.isRoom);
      figure.update(thing, tile, nowMs, this.steppers.has(thing.id) ? this.me.session.tickMs : 0);
      this.figures.set(thing.id, figure);
    }
    this.steppers.clear();
  }

  mark(kind: Mark['kind'], at: Point, text = ''): void {
    const startMs = performance.now();
    this.marks = [
      ...this.marks.filter((mark) => startMs - mark.startMs < MARK_MS),
      { ...at, kind, text, startMs },
    ];
  }

  frame({ x, y, width, height }: Area, nowMs: number): void {
    const withMargin = { x: x - TILE, y, width: width + 2 * TILE, height: height + 2 * TILE };
    this.shown = [...this.figures.values()].filter((figure) => contains(withMargin, figure.footAt(nowMs)));
  }

  isStirringIn(view: Area, nowMs: number): boolean {
    return (
      this.marks.some(({ startMs }) => nowMs - startMs < MARK_MS) ||
      [...this.figures.values()].some(
        (figure) => figure.isWalking(nowMs) && contains(view, figure.footAt(nowMs)),
      )
    );
  }

  /** What is under a point: the nearest first, and the player last. */
  thingsAt(point: Point): Thing[] {
    const gap = ({ box, thing }: Figure): number =>
      thing.id === this.me.self.id
        ? 1000
        : Math.hypot(box.x + box.width / 2 - point.x, box.y + box.height - 7 - point.y);
    return this.shown
      .filter(({ box }) => {
        const [width, height] = [Math.max(TILE, box.width), Math.max(TILE - 2, box.height)];
        return contains(
          {
            x: box.x + (box.width - width) / 2,
            y: box.y + box.height - height,
            width,
            height: height + 2,
          },
          point,
        );
      })
      .sort((one, other) => gap(one) - gap(other))
      .map(({ thing }) => thing);
  }

  private figureOf(thing: Thing | undefined): Figure | undefined {
    return thing && this.figures.get(thing.id);
  }

  private markOn(thing: Thing | undefined, kind: Mark['kind'], text = ''): void {
    const foot = this.figureOf(thing)?.footAt(performance.now());
    if (foot) this.mark(kind, { x: foot.x, y: foot.y - 8 }, text);
  }
}

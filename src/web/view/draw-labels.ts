import type { Exit, Thing } from '../../client/index.ts';
import { TILE } from '../art/pixels.ts';
import { arrowOf } from '../compass.ts';
import { capitalised, shortAmount } from '../wording.ts';
import { MARK_MS } from './cast.ts';
import type { Figure } from './figure.ts';
import type { Frame } from './frame.ts';
import { type Area, contains, type Point } from './setting.ts';

const FACE = 'system-ui, sans-serif';
const [INK, PAPER, GOLD, SKY] = ['#1c1724', '#fdf7e6', '#ffd875', '#a9e2ff'];
const LINE_HEIGHT = 15;
const BUBBLE_LETTERS = 28;
const BUBBLE_LINES = 4;
const MOST_NAMES = 60;

/** Text is drawn in CSS pixels, so that it stays sharp at any scale. */
function write({ context }: Frame, text: string, { x, y }: Point, colour: string, size = 12): void {
  context.font = `600 ${size}px ${FACE}`;
  context.strokeText(text, x, y);
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

/** Lines on a rounded plate that stands on a point, and is kept within the canvas. */
function plate({ context }: Frame, lines: readonly string[], at: Point, back: string, ink: string): Area {
  context.font = `500 12px ${FACE}`;
  const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 14;
  const height = lines.length * LINE_HEIGHT + 6;
  const x = Math.max(2, Math.min(context.canvas.width / devicePixelRatio - width - 2, at.x - width / 2));
  const y = Math.max(2, Math.min(context.canvas.height / devicePixelRatio - 2, at.y) - height);
  context.fillStyle = back;
  context.beginPath();
  context.roundRect(x, y, width, height, 7);
  context.fill();
  context.fillStyle = ink;
  for (const [row, line] of lines.entries())
    context.fillText(line, x + width / 2, y + (row + 1) * LINE_HEIGHT - 1);
  return { x, y, width, height };
}

function drawBubble(frame: Frame, text: string, at: Point): void {
  const lines = text.match(
    new RegExp(`\\S.{0,${BUBBLE_LETTERS}}(?=\\s|$)|\\S{1,${BUBBLE_LETTERS}}`, 'gu'),
  ) ?? ['…'];
  const shown = lines
    .slice(0, BUBBLE_LINES)
    .map((line, row) => (row === BUBBLE_LINES - 1 && lines[row + 1] ? `${line}…` : line));
  frame.context.fillStyle = PAPER;
  frame.context.fill(new Path2D(`M${at.x} ${at.y}l-6 -7h12z`));
  plate(frame, shown, { x: at.x, y: at.y - 6 }, PAPER, INK);
}

function drawHealth({ context }: Frame, part: number, { x, y }: Point): void {
  context.fillStyle = INK;
  context.fillRect(x - 17, y - 6, 34, 6);
  context.fillStyle = part > 0.5 ? '#7fd36a' : part > 0.25 ? '#f2c14e' : '#f0604e';
  context.fillRect(x - 16, y - 5, Math.ceil(32 * part), 4);
}

const overlaps = (one: Area, other: Area): boolean =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 && Math.abs(one.y - other.y) < one.height;

/** Lifts it clear of the names that are there already, and returns its top. */
function drawName(frame: Frame, { name, traits }: Thing, at: Point, taken: Area[]): number {
  frame.context.font = `600 12px ${FACE}`;
  const area = { ...at, width: frame.context.measureText(name).width + 4, height: 13 };
  for (let lifts = 0; lifts < 3 && taken.some((other) => overlaps(area, other)); lifts++)
    area.y -= area.height;
  taken.push(area);
  write(frame, name, { x: area.x, y: area.y - 3 }, traits.player ? SKY : PAPER);
  return area.y - 16;
}

/** Stacks health, name and activity over a head, and returns the top of the stack. */
function drawTag(frame: Frame, { thing, box }: Figure, taken: Area[]): Point {
  const { Health, Activity } = thing.components;
  let { x, y } = frame.camera.toScreen({ x: box.x + box.width / 2, y: box.y });
  if (Health && Health.current < Health.maximum) {
    drawHealth(frame, Number(Health.current) / Number(Health.maximum), { x, y });
    y -= 7;
  }
  // One's own name would cover whoever one is talking to, so the player has a ring at their feet.
  if (thing.id !== frame.selfId && taken.length < MOST_NAMES) y = drawName(frame, thing, { x, y }, taken);
  if (!Activity?.name) return { x, y };
  const dots = '.'.repeat(3 - (Math.floor(frame.driftMs / 400) % 3)).padEnd(3);
  plate(frame, [Activity.name + dots], { x, y: y - 2 }, '#2f6f5ee6', PAPER);
  return { x, y: y - 24 };
}

/** An exit's label, and where it is in CSS pixels. */
export interface Signpost extends Area {
  readonly exit: Exit;
}

function drawExits(frame: Frame): Signpost[] {
  const signposts: Signpost[] = [];
  const { camera, setting } = frame;
  const labelled: Frame['setting']['exits'][number][] = [];
  for (const way of setting.exits) {
    const { direction, name } = way.exit;
    const middle = { x: (way.x + 0.5) * TILE, y: (way.y + 0.5) * TILE };
    const isRepeat = labelled.some(
      ({ exit, x, y }) => exit.name === name && Math.hypot(x - way.x, y - way.y) < 6,
    );
    if (!contains(camera.view, middle) || (isRepeat && !setting.isRoom)) continue;
    labelled.push(way);
    const text = way.exit.tile
      ? name
      : `${arrowOf(direction)} ${setting.isRoom ? capitalised(direction) : name}`;
    const at = camera.toScreen({ x: middle.x, y: middle.y + (direction.startsWith('south') ? 8 : -9) });
    signposts.push({ ...plate(frame, [text], at, '#1c1724f0', GOLD), exit: way.exit });
  }
  return signposts;
}

export function drawLabels(frame: Frame): Signpost[] {
  const { context, camera, cast, nowMs, hover } = frame;
  Object.assign(context, { textAlign: 'center', lineJoin: 'round', lineWidth: 3.5, strokeStyle: INK });
  const signposts = drawExits(frame);

  const taken: Area[] = [];
  const bubbles: [string, Point][] = [];
  for (const figure of cast.shown) {
    const { thing, box, speech } = figure;
    const foot = camera.toScreen({ x: box.x + box.width, y: box.y + box.height + 1 });
    if (thing.amount > 1) write(frame, shortAmount(thing.amount), foot, GOLD, 11);
    const top = thing.traits.creature
      ? drawTag(frame, figure, taken)
      : camera.toScreen({ x: box.x + box.width / 2, y: box.y });
    if (speech && speech.untilMs > nowMs) bubbles.push([speech.text, top]);
  }
  for (const [text, top] of bubbles) drawBubble(frame, text, top);

  for (const { text, x, y, startMs } of cast.marks) {
    const age = (nowMs - startMs) / MARK_MS;
    if (text && age < 1) write(frame, text, camera.toScreen({ x, y: y - age * 10 }), '#ff9384', 17);
  }
  if (hover?.hint) {
    const { x, y } = camera.toScreen(hover);
    plate(frame, [hover.hint], { x, y: y + 44 }, '#1c1724f0', PAPER);
  }
  return signposts;
}

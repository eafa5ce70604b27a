import { numberedButtons, type Thing } from '../client/index.ts';
import { compass, isInRoom } from './compass.ts';
import type { Interactions } from './interactions.ts';
import { stepToward } from './steps.ts';
import { isSpeech } from './windows/window-body.ts';

/** By where the key is, so that WASD is the same cluster on every layout. */
const pulls: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
};
/** Long enough for the second key of a diagonal to land. */
const CHORD_MS = 40;
const NEAR_TILES = 3;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Keys that work wherever the focus is, except in a text box or the menu. On the log, arrows scroll. */
export function watchKeyboard(
  interactions: Interactions,
  canvas: HTMLElement,
  commandLine: HTMLElement,
  signal: AbortSignal,
): void {
  const { me } = interactions;
  const held = new Set<string>();
  /** Pressed since the last step, so that a quick tap counts. */
  const tapped = new Set<string>();
  let isWalking = false;
  let isRunning = false;

  async function walkWhileHeld(): Promise<void> {
    isWalking = true;
    await pause(CHORD_MS);
    while (held.size + tapped.size > 0 && !signal.aborted) {
      const keys = [...new Set([...held, ...tapped])];
      const [x, y] = [0, 1].map((axis) => Math.sign(keys.reduce((sum, key) => sum + pulls[key][axis], 0)));
      const { key } = me.place;
      tapped.clear();
      const heading = compass.find((each) => each.x === x && each.y === y);
      const reply = heading && (await stepToward(me, heading, isRunning));
      if (!reply) await pause(CHORD_MS);
      // One press is one exit, or one refusal.
      else if (!reply.ok || me.place.key !== key) held.clear();
    }
    isWalking = false;
  }

  function actOnNearest(): void {
    const gap = ({ x, y }: Thing): number => Math.hypot(x - me.self.x, y - me.self.y);
    const near = me
      .things({ scenery: !isInRoom(me) })
      .filter((thing) => gap(thing) <= NEAR_TILES && thing.verbs.length > 1);
    const [nearest] = near.sort((one, other) => gap(one) - gap(other));
    if (nearest) interactions.act(nearest, canvas);
  }

  /** Only a conversation shows numbers on its buttons. */
  function hasNumberedAnswer(index: number): boolean {
    return me.window !== undefined && isSpeech(me.window) && index in numberedButtons(me.window.widgets);
  }

  function press(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isTyping = target.matches('input, select');
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target.closest('.menu'))
      return;
    isRunning = event.shiftKey;
    if (event.key === 'Escape') {
      interactions.aim(undefined);
      if (me.window && !isTyping) me.dismiss();
      canvas.focus();
    } else if (isTyping || (target.matches('.log') && event.key.startsWith('Arrow'))) return;
    else if (event.code in pulls) {
      if (!event.repeat) for (const keys of [held, tapped]) keys.add(event.code);
      if (!isWalking) void walkWhileHeld();
    } else if (event.repeat) return;
    else if (event.key === 'Enter' && !target.matches('button, summary')) commandLine.focus();
    else if (event.code === 'KeyE') actOnNearest();
    else if (hasNumberedAnswer(Number(event.key) - 1)) me.choose(Number(event.key) - 1);
    else return;
    event.preventDefault();
  }

  function release(event: KeyboardEvent): void {
    held.delete(event.code);
    isRunning = event.shiftKey;
  }

  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', () => held.clear(), { signal });
}

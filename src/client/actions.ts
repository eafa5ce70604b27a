import { flattenWidgets, packInputs } from '../protocol/windows.ts';
import type { Ask } from './requests.ts';
import type { PendingReply } from './types.ts';
import type { AnswerOptions, Widget, Window } from './windows/window-types.ts';

/** A thing, an item, or the id of either. */
export type Target = number | { readonly id: number };

/** A search that found nothing gives NaN, which is refused, and not 0, which would mean "no thing". */
export function idOf(target: Target): number {
  return typeof target === 'number' ? target : (target?.id ?? Number.NaN);
}

function optionalId(target: Target | undefined): number | undefined {
  return target === undefined ? undefined : idOf(target);
}

/** Longer than any message, so it is refused as too long, and short enough to pack. */
const LONGEST_VALUE = 20_000;

/** Its widgets, groups opened, and the buttons of its lists. */
function partsOf({ widgets }: Window): Widget[] {
  return flattenWidgets(widgets).flatMap((each): Widget | Widget[] =>
    'buttons' in each ? [each, ...each.buttons] : each,
  );
}

/** A method for each verb in the world. An `amount` that is left out means all. */
export abstract class Actions {
  abstract readonly window: Window | undefined;
  abstract readonly panels: readonly Window[];

  /** Sends any request, field by field. */
  abstract ask(request: Ask): PendingReply;

  /** A line as a player would type it. */
  command(text: string): PendingReply {
    return this.ask({ verb: 'command', text });
  }

  /** Resolves on arrival. */
  walk(x: number, y: number, { run = false } = {}): PendingReply {
    return this.ask({ verb: 'walk', x, y, run });
  }

  go(direction: string): PendingReply {
    return this.ask({ verb: 'go', text: direction });
  }

  look(): PendingReply {
    return this.ask({ verb: 'look' });
  }

  examine(thing: Target): PendingReply {
    return this.ask({ verb: 'examine', thing: idOf(thing) });
  }

  /** The inventory in sentences. */
  listInventory(): PendingReply {
    return this.ask({ verb: 'inventory' });
  }

  help(topic = ''): PendingReply {
    return this.ask({ verb: 'help', text: topic });
  }

  who(): PendingReply {
    return this.ask({ verb: 'who' });
  }

  /** Resolves once the character is saved. */
  logout(): PendingReply {
    return this.ask({ verb: 'logout' });
  }

  get(thing: Target, amount?: number): PendingReply {
    return this.ask({ verb: 'get', thing: idOf(thing), amount });
  }

  drop(thing: Target, amount?: number): PendingReply {
    return this.ask({ verb: 'drop', thing: idOf(thing), amount });
  }

  put(thing: Target, container: Target, amount?: number): PendingReply {
    return this.ask({ verb: 'put', thing: idOf(thing), other: idOf(container), amount });
  }

  /** Out of a container, or, with none named, off the floor. */
  take(thing: Target, container?: Target, amount?: number): PendingReply {
    if (container === undefined) return this.get(thing, amount);
    return this.ask({ verb: 'take', thing: idOf(thing), other: idOf(container), amount });
  }

  junk(thing: Target, amount?: number): PendingReply {
    return this.ask({ verb: 'junk', thing: idOf(thing), amount });
  }

  read(thing: Target): PendingReply {
    return this.ask({ verb: 'read', thing: idOf(thing) });
  }

  use(thing: Target, on?: Target): PendingReply {
    return this.ask({ verb: 'use', thing: idOf(thing), other: optionalId(on) });
  }

  open(thing: Target): PendingReply {
    return this.ask({ verb: 'open', thing: idOf(thing) });
  }

  lock(thing: Target): PendingReply {
    return this.ask({ verb: 'lock', thing: idOf(thing) });
  }

  unlock(thing: Target): PendingReply {
    return this.ask({ verb: 'unlock', thing: idOf(thing) });
  }

  hold(thing: Target): PendingReply {
    return this.ask({ verb: 'hold', thing: idOf(thing) });
  }

  wear(thing: Target): PendingReply {
    return this.ask({ verb: 'wear', thing: idOf(thing) });
  }

  wield(thing: Target): PendingReply {
    return this.ask({ verb: 'wield', thing: idOf(thing) });
  }

  remove(thing: Target): PendingReply {
    return this.ask({ verb: 'remove', thing: idOf(thing) });
  }

  attack(creature: Target): PendingReply {
    return this.ask({ verb: 'attack', thing: idOf(creature) });
  }

  say(text: string): PendingReply {
    return this.ask({ verb: 'say', text });
  }

  tell(creature: Target, text: string): PendingReply {
    return this.ask({ verb: 'tell', thing: idOf(creature), text });
  }

  whisper(creature: Target, text: string): PendingReply {
    return this.ask({ verb: 'whisper', thing: idOf(creature), text });
  }

  shout(text: string): PendingReply {
    return this.ask({ verb: 'shout', text });
  }

  talk(creature: Target): PendingReply {
    return this.ask({ verb: 'talk', thing: idOf(creature) });
  }

  /** One of `modal.options`, from 0. It names the page now shown, so a double click cannot skip one. */
  choose(option: number): PendingReply {
    return this.ask({ verb: 'choose', option, page: this.window?.revision });
  }

  /** The widget with this key, in the open window or else in a panel. */
  widget(key: string): Widget | undefined {
    const window = this.#windowWith(key);
    return window && partsOf(window).find((each) => each.key === key);
  }

  /** Presses the button with this key, on the revision now shown. */
  answer(
    key: string,
    { values = {}, row = '', amount, window = this.#windowWith(key) }: AnswerOptions = {},
  ): PendingReply {
    const text = typeof row === 'object' ? row.key : `${row}`;
    const cut = Object.entries(values).map(([name, value]) => [name, `${value}`.slice(0, LONGEST_VALUE)]);
    const packed = packInputs(Object.fromEntries(cut));
    return this.ask({ verb: 'choose', page: window?.revision, name: key, text, amount, values: packed });
  }

  /** Turns the table with this key to a page, from 0. */
  turnPage(key: string, page: number, window = this.#windowWith(key)): PendingReply {
    return this.ask({ verb: 'choose', page: window?.revision, name: key, option: page });
  }

  closePanel(kind: string): PendingReply {
    return this.ask({ verb: 'dismiss', name: kind });
  }

  #windowWith(key: string): Window | undefined {
    return [this.window, ...this.panels].find(
      (window) => window && partsOf(window).some((each) => each.key === key),
    );
  }

  /** Closes the open window, which declines a trade. */
  dismiss(): PendingReply {
    return this.ask({ verb: 'dismiss' });
  }

  trade(player: Target): PendingReply {
    return this.ask({ verb: 'trade', thing: idOf(player) });
  }

  /** An amount of 0 withdraws it. */
  offer(thing: Target, amount?: number): PendingReply {
    return this.ask({ verb: 'offer', thing: idOf(thing), amount });
  }

  /** Accepts the trade screen now shown, and no later one. */
  accept(): PendingReply {
    return this.ask({ verb: 'accept', page: this.window?.revision });
  }
}

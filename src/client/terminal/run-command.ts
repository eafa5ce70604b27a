import type { Client } from '../client.ts';
import { textMap } from './text-map.ts';
import { commandWithPanels, type Printer, windowsAsText } from './windows.ts';

export interface Display extends Printer {
  /** In columns. */
  readonly width?: number;
  /** Takes the text map in place of `print`. */
  printMap?(text: string): void;
}

/** Runs a typed line. The client answers `map` and `windows` itself, and the server all the rest. */
export async function runCommand(me: Client, display: Display, command: string): Promise<void> {
  const isOnMap = me.place.width * me.place.height > 1;
  const word = command.toLowerCase();
  if (isOnMap && word === 'map') {
    const map = await me.withWholeScene(() => textMap(me, display.width));
    (display.printMap ?? display.print).call(display, map);
  } else if (word === 'windows') display.print(windowsAsText(me));
  else await commandWithPanels(me, display, command);
}

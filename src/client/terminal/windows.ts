import { type Client, type Window, windowAsText } from '../index.ts';

export interface Printer {
  print(text: string): void;
}

const textOf = (window: Window): string => windowAsText(window).join('\n');

/** Prints the open window whenever it changes. A panel may change in every tick, so only as it opens. */
export function showWindows(me: Client, screen: Printer): void {
  let shown = '';
  let kinds: string[] = [];
  me.on('window', (window) => {
    const text = window && !window.told ? textOf(window) : '';
    if (text !== '' && text !== shown) screen.print(text);
    shown = text;
  });
  me.on('panels', (panels) => {
    for (const panel of panels) if (!panel.told && !kinds.includes(panel.kind)) screen.print(textOf(panel));
    kinds = panels.map(({ kind }) => kind);
  });
}

/** All that is open, as it is now. */
export function windowsAsText({ window, panels }: Client): string {
  return [...panels, ...(window ? [window] : [])].map(textOf).join('\n') || 'No window is open.';
}

/** Types a command, and prints each panel that it showed again, or changed by an answer. */
export async function commandWithPanels(me: Client, screen: Printer, command: string): Promise<void> {
  const before = new Map(me.panels.map((panel) => [panel.kind, panel]));
  await me.command(command);
  const isAnswer = /^(choose|answer)\s/i.test(command);
  for (const panel of me.panels) {
    const earlier = before.get(panel.kind);
    const isNews =
      earlier && (earlier.revision !== panel.revision || (isAnswer && textOf(earlier) !== textOf(panel)));
    if (isNews && !panel.told) screen.print(textOf(panel));
  }
}

import type { EventQueue } from '../event-queue.ts';
import type { Item, Modal } from '../types.ts';
import { modalOf } from './modal.ts';
import { type SentWindow, withLiveRows } from './read-window.ts';
import type { Window } from './window-types.ts';

/** The open window and the standing panels, as of the last whole tick. */
export class OpenWindows {
  window: Window | undefined;
  modal: Modal | undefined;
  panels: readonly Window[] = [];
  private readonly sent = new Map<string, SentWindow>();
  private shown = new Map<SentWindow, Window>();
  private hasNews = false;

  constructor(private readonly eventQueue: EventQueue) {}

  show(sent: SentWindow): void {
    this.sent.set(sent.window.kind, sent);
    this.hasNews = true;
  }

  close(kinds: Iterable<string> = this.sent.keys()): void {
    for (const kind of kinds) this.hasNews = this.sent.delete(kind) || this.hasNews;
  }

  /** `contentsOf` gives what a thing holds, or with no id what the player carries. */
  endTick(itemsChanged: boolean, contentsOf: (id?: number) => Item[]): void {
    if (!this.hasNews && !(itemsChanged && this.sent.size > 0)) return;
    this.hasNews = false;
    const current = (sent: SentWindow): Window => {
      if (sent.less.size === 0) return sent.window;
      const kept = itemsChanged ? undefined : this.shown.get(sent);
      return kept ?? withLiveRows(sent, contentsOf(), contentsOf(sent.window.thing));
    };
    this.shown = new Map(Array.from(this.sent.values(), (sent) => [sent, current(sent)]));
    const all = [...this.shown.values()];
    this.setWindow(all.find(({ panel }) => !panel));
    this.setPanels(all.filter(({ panel }) => panel));
  }

  private setWindow(window: Window | undefined): void {
    if (window === this.window) return;
    this.window = window;
    this.modal = window && modalOf(window);
    this.eventQueue.post('window', window);
    this.eventQueue.post('modal', this.modal);
  }

  private setPanels(panels: readonly Window[]): void {
    if (panels.length === this.panels.length && panels.every((each, at) => each === this.panels[at])) return;
    this.panels = panels;
    this.eventQueue.post('panels', panels);
  }
}

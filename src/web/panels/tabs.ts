import { button, h } from '../dom.ts';

/** A row of tabs, and the panel that shows the chosen one's page. */
export class Tabs<Name extends string> {
  readonly bar = h('div', {
    class: 'tabs',
    role: 'tablist',
    onkeydown: (event: KeyboardEvent) => this.move(event),
  });
  readonly panel = h('div', { class: 'panel', id: 'panel', role: 'tabpanel' });

  constructor(private readonly pages: Record<Name, HTMLElement>) {
    for (const name of Object.keys(pages) as Name[]) {
      this.bar.append(
        button(name, () => this.choose(name), { role: 'tab', 'aria-controls': 'panel', 'data-tab': name }),
      );
    }
  }

  choose(name: Name): void {
    for (const tab of this.bar.querySelectorAll('button')) {
      tab.ariaSelected = String(tab.dataset.tab === name);
      tab.tabIndex = tab.dataset.tab === name ? 0 : -1;
    }
    this.panel.ariaLabel = name;
    this.panel.replaceChildren(this.pages[name]);
  }

  private move(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const tabs = [...this.bar.querySelectorAll('button')].filter((tab) => tab.checkVisibility());
    const next = tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + step) % tabs.length);
    next?.focus();
    next?.click();
  }
}

import { button, h } from './elements.ts';

/** A row of buttons of which one is pressed, at first the first. */
export class Tabs {
  readonly element = h('div', { class: 'tabs' });
  selected = '';

  constructor(names: readonly string[], onClick: (name: string) => void) {
    const click = (name: string): void => {
      this.select(name);
      onClick(name);
    };
    this.element.append(...names.map((name) => button(name, () => click(name))));
    this.select(names[0]);
  }

  select(name: string): void {
    this.selected = name;
    for (const tab of this.element.children) tab.ariaPressed = String(tab.textContent === name);
  }
}

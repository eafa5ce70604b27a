import type { Choice } from '../choices.ts';
import { button, h } from '../dom.ts';

interface Section {
  readonly title: string;
  /** Above 1, the player may choose how many. */
  readonly amount: number;
  readonly choices: readonly Choice[];
}

/** The one pop-up menu. As a modal dialog it keeps the focus, closes on Escape and gives the focus back. */
export class Menu {
  readonly element: HTMLDialogElement = h('dialog', {
    class: 'menu',
    'aria-label': 'Actions',
    onpointerdown: ({ target, button }: PointerEvent) => {
      this.isPressedOutside = target === this.element;
      if (this.isPressedOutside && button !== 0) this.element.close();
    },
    // Closing any sooner would let a tap through to the world.
    onclick: () => this.isPressedOutside && this.element.close(),
    oncontextmenu: (event: MouseEvent) => event.preventDefault(),
    onkeydown: (event: KeyboardEvent) => this.move(event),
  });
  private isPressedOutside = false;

  open(sections: readonly Section[], at: MouseEvent | Element): void {
    if (sections.length === 0) return;
    const { element } = this;
    element.replaceChildren(...sections.map((section) => this.section(section)));
    this.isPressedOutside = false;
    element.showModal();
    element.querySelector('button')?.focus();

    const box = at instanceof Element ? at.getBoundingClientRect() : new DOMRect(at.clientX, at.clientY);
    const within = (start: number, room: number): string => `${Math.max(4, Math.min(start, room - 4))}px`;
    element.style.left = within(box.x + box.width / 2 + 6, innerWidth - element.offsetWidth);
    element.style.top = within(box.y + box.height / 2 + 6, innerHeight - element.offsetHeight);
  }

  private section({ title, amount, choices }: Section): HTMLElement {
    const count = h('input', { type: 'number', min: 1, max: amount, value: amount, required: true });
    const choose = (choice: Choice): void => {
      if (!count.reportValidity()) return;
      this.element.close();
      choice.run(count.valueAsNumber === amount ? undefined : count.valueAsNumber);
    };
    return h(
      'div',
      { role: 'group', 'aria-label': title },
      h('h3', {}, title),
      amount > 1 && h('label', {}, 'How many', count),
      ...choices.map((choice) => button(choice.label, () => choose(choice))),
    );
  }

  private move(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...this.element.querySelectorAll('button')];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    if (!step || at < 0) return;
    event.preventDefault();
    buttons.at((at + step) % buttons.length)?.focus();
  }
}

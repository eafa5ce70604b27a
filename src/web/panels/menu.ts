import type { Choice } from '../choices.ts';
import { button, h } from '../dom.ts';

interface Section {
  readonly title: string;
  /** Above 1, the player may choose how many. */
  readonly amount: number;
  readonly choices: readonly Choice[];
}

const boxOf = (at: MouseEvent | Element): DOMRect =>
  at instanceof Element ? at.getBoundingClientRect() : new DOMRect(at.clientX, at.clientY);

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
  private openedAt = new DOMRect();

  open(sections: readonly Section[], at: MouseEvent | Element): void {
    if (sections.length === 0) return;
    const box = boxOf(at);
    this.show(
      sections.map((section) => this.section(section, box)),
      box,
    );
  }

  /** Shows a form, by default where the menu last was. */
  ask(form: HTMLElement, at?: MouseEvent | Element): void {
    this.show([form], at ? boxOf(at) : this.openedAt);
  }

  private show(groups: readonly HTMLElement[], box: DOMRect): void {
    const { element } = this;
    element.replaceChildren(...groups);
    this.isPressedOutside = false;
    this.openedAt = box;
    element.showModal();
    element.querySelector('button')?.focus();

    const within = (start: number, room: number): string => `${Math.max(4, Math.min(start, room - 4))}px`;
    element.style.left = within(box.x + box.width / 2 + 6, innerWidth - element.offsetWidth);
    element.style.top = within(box.y + box.height / 2 + 6, innerHeight - element.offsetHeight);
  }

  private section({ title, amount, choices }: Section, box: DOMRect): HTMLElement {
    const count = h('input', { type: 'number', min: 1, max: amount, value: amount, required: true });
    const choose = ({ label, question, run }: Choice): void => {
      if (!count.reportValidity()) return;
      const act = (): unknown => run(count.valueAsNumber === amount ? undefined : count.valueAsNumber);
      this.element.close();
      if (!question) return void act();
      // Cancel comes first, and so has the focus.
      const choices = [
        { label: 'Cancel', run() {} },
        { label: `Yes, ${label.toLowerCase()}`, run: act },
      ];
      this.show([this.section({ title: question(count.valueAsNumber), amount: 1, choices }, box)], box);
    };
    count.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || choices.length === 0) return;
      // Otherwise the key would go on to press whatever gets the focus back.
      event.preventDefault();
      choose(choices.find(({ isCounted }) => isCounted) ?? choices[0]);
    });
    const buttonFor = (choice: Choice): HTMLElement => {
      const caption = (): string =>
        [choice.label, choice.terms?.(count.valueAsNumber) ?? []].flat().join(' ');
      const element = button(caption(), () => choose(choice));
      count.addEventListener('input', () => count.validity.valid && element.replaceChildren(caption()));
      return element;
    };
    return h(
      'div',
      { role: 'group', 'aria-label': title },
      h('h3', {}, title),
      amount > 1 && h('label', {}, 'How many', count),
      ...choices.map(buttonFor),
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

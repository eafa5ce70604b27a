import type { WidgetOf } from '../../client/index.ts';
import { h, refill } from '../dom.ts';

type Input = WidgetOf<'textInput' | 'numberInput' | 'choice'>;

/** One input. Its element lasts as long as its key does, and shows the server's value until the player edits it. */
export class InputView {
  readonly element: HTMLElement;
  readonly control: HTMLInputElement | HTMLSelectElement;
  private readonly caption = h('span');
  private isEdited = false;

  constructor(private widget: Input) {
    const oninput = (): void => {
      this.isEdited = true;
    };
    const isNumber = widget.type === 'numberInput';
    this.control =
      widget.type === 'choice'
        ? h('select', { oninput })
        : h('input', {
            oninput,
            type: isNumber ? 'number' : 'text',
            required: isNumber,
            autocomplete: 'off',
          });
    this.element = h(
      'label',
      { class: `field ${widget.type}`, 'data-key': widget.key },
      this.caption,
      this.control,
    );
  }

  update(widget: Input): HTMLElement {
    const { control } = this;
    const draft = control.value;
    this.widget = widget;
    this.caption.textContent = widget.label;
    if (widget.type === 'textInput') Object.assign(control, { maxLength: widget.maxLength });
    else if (widget.type === 'numberInput') Object.assign(control, { min: widget.min, max: widget.max });
    else {
      refill(
        control,
        widget.options.map(({ key, label }) => h('option', { value: key }, label)),
      );
      this.isEdited &&= widget.options.some(({ key }) => key === draft);
    }
    this.show(this.isEdited ? draft : `${widget.value}`);
    return this.element;
  }

  /** `sent` was accepted. Unless the player has typed on since, the input follows the server again if it may. */
  settle(sent: string | number | undefined, clears: boolean): void {
    if (this.control.value !== sent || !(clears || sent === `${this.widget.value}`)) return;
    this.isEdited = false;
    this.show(`${this.widget.value}`);
  }

  /** Setting the same value would move the caret. */
  private show(value: string): void {
    if (this.control.value !== value) this.control.value = value;
  }
}

export function barView({ key, label, value, max, text }: WidgetOf<'bar'>): HTMLElement {
  const amount = text || `${value.toLocaleString('en')} / ${max.toLocaleString('en')}`;
  return h(
    'div',
    { class: 'bar', 'data-key': key },
    h('span', {}, label),
    h('span', { class: 'amount' }, amount),
    h('progress', { value, max, 'aria-label': label, 'aria-valuetext': amount }),
  );
}

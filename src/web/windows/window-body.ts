import type { Client, Reply, Widget, WidgetOf, Window, WindowButton } from '../../client/index.ts';
import { flattenWidgets, numberedButtons } from '../../client/index.ts';
import { button, h, refill } from '../dom.ts';
import type { Interactions } from '../interactions.ts';
import type { Menu } from '../panels/menu.ts';
import { icon } from '../panels/rows.ts';
import { barView, InputView } from './controls.ts';
import { drawItems, type ListActions, TableView } from './lists.ts';

export interface WindowContext {
  readonly me: Client;
  readonly interactions: Interactions;
  readonly menu: Menu;
}

export function isSpeech({ widgets }: Window): boolean {
  return widgets.some((widget) => widget.type === 'text' && widget.tone === 'speech');
}

/** The widgets of one window or panel. What holds typing, focus or scrolling is kept by its key. */
export class WindowBody {
  readonly element = h('div', { class: 'sheet', onkeydown: (event: KeyboardEvent) => this.enter(event) });
  /** The last reply's words, as the window may cover the log. */
  readonly outcome = h('p', { class: 'outcome', role: 'alert' });
  private kept = new Map<string, unknown>();
  private earlier = this.kept;
  private readonly actions: ListActions;

  constructor(
    private readonly context: WindowContext,
    private window: Window,
  ) {
    this.actions = {
      menu: context.menu,
      press: (pressed, row, amount) => void this.press(pressed, row, amount),
      turnPage: (key, page) => context.me.turnPage(key, page, this.window),
    };
  }

  show(window: Window): void {
    const focused = this.element.contains(document.activeElement)
      ? (document.activeElement as HTMLElement)
      : undefined;
    this.window = window;
    [this.earlier, this.kept] = [this.kept, new Map()];
    const isOver = isSpeech(window) && !flattenWidgets(window.widgets).some(({ type }) => type === 'button');
    refill(this.element, [
      ...window.widgets.map((widget) => this.draw(widget)),
      isOver && !window.panel && button('Goodbye.', () => this.context.me.dismiss(), { class: 'answer' }),
    ]);
    if (focused && focused !== document.activeElement) this.refocus(focused);
  }

  report({ ok, lines }: Reply): void {
    this.outcome.textContent = ok && this.window.told ? '' : (lines.at(-1) ?? '');
    this.outcome.classList.toggle('refused', !ok);
  }

  /** A button with a command, such as a trade's Accept, is left: a key that is held must not agree to a change. */
  private refocus(before: HTMLElement): void {
    const isHeir = ({ dataset }: HTMLElement): boolean =>
      dataset.key === before.dataset.key && !dataset.command;
    const heir = before.dataset.key && [...this.element.querySelectorAll('button')].find(isHeir);
    (before.isConnected ? before : heir || undefined)?.focus({ preventScroll: true });
  }

  private keep<View>({ type, key }: Widget, make: () => View): View {
    const view = (this.earlier.get(`${type} ${key}`) as View | undefined) ?? make();
    this.kept.set(`${type} ${key}`, view);
    return view;
  }

  private draw(widget: Widget): HTMLElement {
    const { key } = widget;
    switch (widget.type) {
      case 'text':
        return this.text(widget);
      case 'bar':
        return barView(widget);
      case 'button':
        return this.button(widget);
      case 'textInput':
      case 'numberInput':
      case 'choice':
        return this.keep(widget, () => new InputView(widget)).update(widget);
      case 'table':
        return this.keep(widget, () => new TableView(widget, this.actions)).update(widget);
      case 'items': {
        const element = this.keep(widget, () => h('section', { class: 'shelf', 'data-key': key }));
        drawItems(element, widget, this.actions);
        return element;
      }
      default: {
        const element = this.keep(widget, () =>
          h('div', { class: `group ${widget.type}-group`, 'data-key': key }),
        );
        refill(element, [
          widget.label !== '' && h('h3', {}, widget.label),
          ...widget.widgets.map((each) => this.draw(each)),
        ]);
        return element;
      }
    }
  }

  private text({ text, tone }: WidgetOf<'text'>): HTMLElement {
    if (tone === 'heading') return h('h3', {}, text);
    if (tone !== 'speech') return h('p', { class: `text ${tone}` }, text);
    const speaker = this.context.interactions.find(this.window.thing);
    return h('div', { class: 'said', 'aria-live': 'polite' }, speaker && icon(speaker, 3), h('p', {}, text));
  }

  private button(widget: WindowButton): HTMLElement {
    const { window } = this;
    const number =
      isSpeech(window) && !window.panel ? numberedButtons(window.widgets).indexOf(widget) + 1 : 0;
    const attributes = {
      class: number > 0 ? 'answer' : widget.primary && 'primary',
      disabled: widget.disabled,
      'data-key': widget.key,
      'data-command': widget.command,
      'data-clears': widget.clears,
      // With its revision in it, a button that reads like the last one is new to the click guard.
      'data-revision': window.revision,
    };
    const element = button(widget.label, () => this.press(widget), attributes);
    if (number > 0) element.prepend(h('kbd', {}, `${number}`));
    return element;
  }

  private async press({ key, clears }: WindowButton, row?: string, amount?: number): Promise<void> {
    const inputs = flattenWidgets(this.window.widgets).flatMap((widget) => {
      const view = this.kept.get(`${widget.type} ${widget.key}`);
      return view instanceof InputView ? [{ name: widget.key, view }] : [];
    });
    if (!inputs.every(({ view }) => view.control.reportValidity())) return;
    const values = Object.fromEntries(inputs.map(({ name, view }) => [name, view.control.value]));
    const reply = await this.context.me.answer(key, { values, row, amount, window: this.window });
    this.report(reply);
    if (reply.ok) for (const { name, view } of inputs) view.settle(values[name], clears);
  }

  /** Enter in an input presses the button straight after it, or else the primary one, or else the next. */
  private enter(event: KeyboardEvent): void {
    const field = (event.target as Element).closest<HTMLElement>('.field');
    if (event.key !== 'Enter' || event.isComposing || !field) return;
    event.preventDefault();
    const widgets = flattenWidgets(this.window.widgets);
    const after = widgets.slice(widgets.findIndex(({ key }) => key === field.dataset.key) + 1);
    const likeliest = [after[0], widgets.find((each) => each.type === 'button' && each.primary), ...after];
    const pressed = likeliest.find((each) => each?.type === 'button');
    if (pressed && !pressed.disabled && !event.repeat) void this.press(pressed);
  }
}

import { oneLine } from '../../protocol/text.ts';
import { flattenWidgets, numberedButtons } from '../../protocol/windows.ts';
import type { Item } from '../types.ts';
import type { Widget, WidgetOf, Window, WindowButton } from './window-types.ts';

const BAR_CELLS = 10;
const INPUTS: readonly Widget['type'][] = ['textInput', 'numberInput', 'choice'];
const UNAVAILABLE = ' (unavailable)';

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const headed = (label: string, lines: string[]): string[] =>
  label ? [`${oneLine(label)}:`, ...indented(lines)] : lines;

function barLine({ label, value, max, text }: WidgetOf<'bar'>): string {
  const full = Math.round(BAR_CELLS * Math.min(1, Math.max(0, value / max || 0)));
  return oneLine(`[${'#'.repeat(full).padEnd(BAR_CELLS, '-')}] ${label} ${text || `${value}/${max}`}`);
}

function itemName({ name, amount, contents }: Item): string {
  const inside = contents.length > 0 ? ` (holding ${contents.map(itemName).join(', ')})` : '';
  return `${name}${amount > 1 ? ` x${amount}` : ''}${inside}`;
}

/** Draws one window. `choose` is how a command to it starts. */
class TextDrawing {
  private readonly numbered: readonly Widget[];
  private readonly choose: string;

  constructor(private readonly window: Window) {
    this.numbered = window.panel ? [] : numberedButtons(window.widgets);
    this.choose = window.panel ? `choose ${window.kind}` : 'choose';
  }

  lines(): string[] {
    const { title, kind, widgets } = this.window;
    return [
      `== ${oneLine(title || kind)} ==`,
      ...indented([...widgets.flatMap((each) => this.draw(each)), ...this.inputHint()]),
    ];
  }

  private draw(widget: Widget): string[] {
    const input = (range: string, value: string | number): string[] => [
      oneLine(`${widget.label} (${range}): ${widget.key}=${value}`),
    ];
    switch (widget.type) {
      case 'text':
        return widget.text.split('\n').map(oneLine);
      case 'bar':
        return [barLine(widget)];
      case 'button':
        return [this.buttonLine(widget)];
      case 'textInput':
        return input(`up to ${widget.maxLength} characters`, widget.value);
      case 'numberInput':
        return input(`${widget.min} to ${widget.max}`, widget.value);
      case 'choice':
        return input(widget.options.map(({ label }) => label).join(' | '), widget.value);
      case 'items': {
        const rows = widget.rows.map(({ item, note, disabled }, at) =>
          oneLine(`${at + 1}) ${itemName(item)}${note && ` - ${note}`}${disabled ? UNAVAILABLE : ''}`),
        );
        return headed(
          widget.label,
          rows.length > 0 ? [...rows, ...this.rowHints(widget.buttons, 'ROW [AMOUNT]')] : ['Nothing'],
        );
      }
      case 'table':
        return headed(widget.label, widget.rows.length > 0 ? this.tableLines(widget) : ['Nothing']);
      default:
        return headed(
          widget.label,
          widget.widgets.flatMap((each) => this.draw(each)),
        );
    }
  }

  private buttonLine(button: WindowButton): string {
    const number = this.numbered.indexOf(button) + 1;
    const typed = button.command || `${this.choose} ${button.key}`;
    const line = number > 0 ? `${number}. ${button.label}` : `${button.label}: ${typed}`;
    return oneLine(line) + (button.disabled ? UNAVAILABLE : '');
  }

  private rowHints(buttons: readonly WindowButton[], operands: string): string[] {
    return buttons
      .filter(({ disabled }) => !disabled)
      .map(({ key, label, command }) =>
        oneLine(`${label}: ${command || `${this.choose} ${key} ${operands}`}`),
      );
  }

  private tableLines({ key, columns, rows, buttons, page, pages }: WidgetOf<'table'>): string[] {
    const grid = [['', ...columns], ...rows.map(({ cells }, at) => [`${at + 1})`, ...cells])].map((cells) =>
      cells.map(oneLine),
    );
    const widths = grid[0].map((_, column) => Math.max(...grid.map((cells) => cells[column].length)));
    const lines = grid.map((cells, at) => {
      const line = cells
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd();
      return rows[at - 1]?.disabled ? line + UNAVAILABLE : line;
    });
    const pager = pages > 1 ? [oneLine(`Page ${page + 1} of ${pages}: ${this.choose} ${key} PAGE`)] : [];
    return [...lines, ...pager, ...this.rowHints(buttons, 'ROW')];
  }

  private inputHint(): string[] {
    const all = flattenWidgets(this.window.widgets);
    const inputs = all.filter(({ type }) => INPUTS.includes(type)).map(({ key }) => `${key}=...`);
    const buttons = all.filter((each) => each.type === 'button');
    const example = (buttons.find(({ primary }) => primary) ?? buttons.at(0))?.key ?? 'BUTTON ROW';
    return inputs.length > 0
      ? [oneLine(`Fill in as you answer: ${this.choose} ${example} ${inputs.join(' ')}`)]
      : [];
  }
}

/** A window as lines for a terminal, with what to type. All but the first are indented, so none can pass for the server's. */
export function windowAsText(window: Window): string[] {
  return new TextDrawing(window).lines();
}

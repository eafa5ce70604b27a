import { LARGEST_STACK } from '../../problems/limits.ts';
import { isLongerThan } from '../../protocol/text.ts';
import { tones, widgetTypes } from '../../protocol/windows.ts';
import type { World } from '../../world/public-world.ts';
import { isAmount } from '../../world/units/units.ts';
import type {
  Button,
  ListedItem,
  OpenButton,
  OpenInput,
  OpenItem,
  OpenList,
  OpenRow,
  OpenTable,
  OpenWidget,
  TableRow,
  Widget,
  WidgetEntry,
} from '../../world/windows/widgets.ts';
import { badArgument, checkedList, checkObject, checkText } from './arguments.ts';

type Given<Type extends Widget['type']> = Extract<Widget, { type: Type }>;
type CountedLimit = 'windowWidgets' | 'windowRows' | 'windowBytes';

const DEEPEST_GROUP = 8;
const USUAL_PAGE_SIZE = 10;
const USUAL_INPUT_LENGTH = 100;
/** What a string takes on the wire beyond its own bytes. */
const STRING_OVERHEAD = 12;
/** The most that each takes on the wire beyond its strings. An item's is without its details and contents. */
const WIRE_BYTES = { widget: 96, row: 32, item: 96 };
/** A text player types a key as one word, and sets an input with KEY=VALUE. */
const KEY = /^[^\s=]{1,64}$/u;
const encoder = new TextEncoder();

/** Copies one window's widgets as plain data. It stops at the first limit that is passed. */
export class WidgetChecker {
  private readonly keys = new Set<string>();
  private readonly used: Record<CountedLimit, number> = { windowWidgets: 0, windowRows: 0, windowBytes: 0 };
  private hasContents = false;

  constructor(
    private readonly call: string,
    private readonly world: World,
    private readonly isPanel: boolean,
  ) {}

  /** `path` is the place of their group, which a widget with no key is known by. */
  widgets(entries: readonly WidgetEntry[], path: readonly number[] = []): OpenWidget[] {
    if (path.length > DEEPEST_GROUP) this.bad('groups', `at most ${DEEPEST_GROUP} deep`, path.length);
    this.count('windowWidgets', checkedList(this.call, 'window.widgets', entries).length);
    return entries.flatMap((entry, index) => {
      const widget = typeof entry === 'string' ? ({ type: 'text', text: entry } as const) : entry;
      return entry && widget ? this.widget(widget, [...path, index]) : [];
    });
  }

  label(name: string, text: unknown): string {
    const most = this.world.limits.windowCharacters;
    if (typeof text !== 'string' || text.length > 2 * most || isLongerThan(text, most))
      this.bad(name, `a string of at most ${most} characters (limits.windowCharacters)`, text);
    return this.text(name, text as string);
  }

  private widget(widget: Widget, path: readonly number[]): OpenWidget {
    checkObject(this.call, 'each widget', widget, '{ type, … }');
    if (widget.type === 'button') return { type: 'button', ...this.button(widget) };
    const key = this.key(widget.key ?? `#${path.join('.')}`);
    if (widget.type === 'text') {
      const { tone = 'plain' } = widget;
      if (!tones.includes(tone)) this.bad('widget.tone', `one of ${tones.join(', ')}`, tone);
      return { type: 'text', key, tone, text: this.text('widget.text', widget.text) };
    }
    const named = { key, label: this.label('widget.label', widget.label ?? '') };
    switch (widget.type) {
      case 'bar':
        return { ...named, ...this.bar(widget) };
      case 'textInput':
      case 'numberInput':
      case 'choice':
        if (widget.key === undefined) this.bad("an input's key", 'a word', widget.key);
        return this.input(widget, named);
      case 'items':
      case 'contents':
      case 'pack':
      case 'table':
        return this.list(widget, named);
      case 'row':
      case 'column':
        return { type: widget.type, ...named, widgets: this.widgets(widget.widgets, path) };
      default:
        return this.bad('widget.type', `one of ${widgetTypes.join(', ')}`, (widget as Widget).type);
    }
  }

  private bar({ value, max, text = '' }: Given<'bar'>) {
    if (!Number.isFinite(value)) this.bad('widget.value', 'a number', value);
    if (!(Number.isFinite(max) && max >= 0)) this.bad('widget.max', 'a number from 0 up', max);
    return { type: 'bar', value, max, text: this.label('widget.text', text) } as const;
  }

  private button(button: Button): OpenButton {
    checkObject(this.call, 'each button', button, '{ key, label }');
    return {
      key: this.key(button.key),
      label: this.label('button.label', button.label),
      primary: Boolean(button.primary),
      disabled: Boolean(button.disabled),
      clears: Boolean(button.clears),
      command: this.label('button.command', button.command ?? ''),
    };
  }

  private input(
    input: Given<'textInput' | 'numberInput' | 'choice'>,
    named: Pick<OpenInput, 'key' | 'label'>,
  ): OpenInput {
    if (input.type === 'textInput') {
      const most = this.world.limits.windowCharacters;
      const maxLength = this.whole(
        'widget.maxLength',
        input.maxLength ?? Math.min(USUAL_INPUT_LENGTH, most),
        1,
        most,
      );
      const value = this.label('widget.value', input.value ?? '');
      if (isLongerThan(value, maxLength)) this.bad('widget.value', `at most ${maxLength} characters`, value);
      return { type: 'textInput', ...named, value, maxLength };
    }
    if (input.type === 'numberInput') {
      const min = this.whole('widget.min', input.min ?? 0, Number.MIN_SAFE_INTEGER);
      const max = this.whole('widget.max', input.max ?? Math.max(min, LARGEST_STACK), min);
      // A value that was remembered may be more than the player can now have.
      const value = this.whole('widget.value', input.value ?? 0, Number.MIN_SAFE_INTEGER);
      return { type: 'numberInput', ...named, value: Math.min(Math.max(value, min), max), min, max };
    }
    const options = this.rows('widget.options', input.options, (option) => ({
      key: this.label('option.key', typeof option === 'string' ? option : option?.key),
      label: this.label('option.label', typeof option === 'string' ? option : option.label),
    }));
    this.count('windowBytes', WIRE_BYTES.row * options.length);
    const chosen = options.find(({ key }) => key === input.value) ?? options.at(0);
    return { type: 'choice', ...named, options, value: chosen?.key ?? '' };
  }

  private list(
    list: Given<'items' | 'contents' | 'pack' | 'table'>,
    named: Pick<OpenList, 'key' | 'label'>,
  ): OpenList {
    const buttons = checkedList(this.call, 'widget.buttons', list.buttons ?? []);
    this.count('windowWidgets', buttons.length);
    const common = { ...named, buttons: buttons.map((button) => this.button(button)) };
    switch (list.type) {
      case 'items':
        return {
          type: 'items',
          ...common,
          items: this.rows('widget.items', list.items, (item) => this.item(item)),
        };
      case 'pack':
        return { type: 'pack', ...common, less: this.label('widget.less', list.less ?? '') };
      case 'table':
        return { type: 'table', ...common, ...this.table(list) };
      case 'contents':
        if (this.hasContents || this.isPanel)
          this.bad('a contents widget', 'the only one, in a window that is no panel', named.key);
        this.hasContents = true;
        return { type: 'contents', ...common, holder: this.whole('widget.holder', list.holder, 0) };
    }
  }

  private item(item: ListedItem): OpenItem {
    checkObject(this.call, 'each item', item, '{ id, amount } or { ref, amount }');
    const { archetypes } = this.world;
    const { amount = 1 } = item;
    if (!isAmount(amount)) this.bad('item.amount', 'a number of units', amount);
    const ref = item.ref ? archetypes.all[archetypes.named(this.label('item.ref', item.ref))].key : '';
    const id = ref ? 0 : this.whole('item.id', item.id, 0);
    const key = this.label('item.key', item.key ?? (item.ref || `${id}`));
    const note = this.label('item.note', item.note ?? '');
    this.count('windowBytes', WIRE_BYTES.row + WIRE_BYTES.item);
    return { key, id, ref, amount, note, disabled: Boolean(item.disabled) };
  }

  /** One page is sent at a time, so only the largest counts towards the bytes. */
  private table(table: Given<'table'>): Pick<OpenTable, 'columns' | 'rows' | 'pageSize'> {
    const { used } = this;
    const columns = checkedList(this.call, 'widget.columns', table.columns).map((name) =>
      this.label('each column', name),
    );
    const pageSize = this.whole('widget.pageSize', table.pageSize ?? USUAL_PAGE_SIZE, 1);
    const before = used.windowBytes;
    let largest = before;
    const rows = this.rows('widget.rows', table.rows, (given, index) => {
      if (index % pageSize === 0) used.windowBytes = before;
      const row = this.tableRow(given, columns.length);
      largest = Math.max(largest, used.windowBytes);
      return row;
    });
    used.windowBytes = largest;
    return { columns, rows, pageSize };
  }

  private tableRow(row: TableRow, width: number): OpenRow {
    checkObject(this.call, 'each row', row, '{ key, cells }');
    if (checkedList(this.call, 'row.cells', row.cells).length !== width)
      this.bad('row.cells.length', `${width}, one for each column`, row.cells.length);
    const asText = (name: string, value: string | number): string =>
      this.label(name, typeof value === 'number' ? `${value}` : value);
    this.count('windowBytes', WIRE_BYTES.row);
    const cells = row.cells.map((cell) => asText('each cell', cell));
    return { key: asText('row.key', row.key), cells, disabled: Boolean(row.disabled) };
  }

  private rows<Each, Row extends { readonly key: string }>(
    name: string,
    given: readonly Each[],
    check: (each: Each, index: number) => Row,
  ): Row[] {
    this.count('windowRows', checkedList(this.call, name, given).length);
    const keys = new Set<string>();
    return Array.from(given, (each, index) => {
      const row = check(each, index);
      if (keys.has(row.key)) this.bad(`each key in ${name}`, 'different', row.key);
      keys.add(row.key);
      return row;
    });
  }

  private key(key: string): string {
    if (typeof key !== 'string' || !KEY.test(key))
      this.bad('widget.key', 'a word of at most 64 characters, with no "="', key);
    if (this.keys.has(key)) this.bad('each key in a window', 'different', key);
    this.keys.add(key);
    this.count('windowBytes', WIRE_BYTES.widget);
    return this.text('widget.key', key);
  }

  private text(name: string, text: string): string {
    checkText(this.call, name, text);
    // Counting its length first spares encoding a huge one.
    this.count('windowBytes', STRING_OVERHEAD + text.length);
    this.count('windowBytes', encoder.encode(text).length - text.length);
    return text.toWellFormed();
  }

  private whole(name: string, value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): number {
    if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
    const from = least > Number.MIN_SAFE_INTEGER ? ` from ${least}` : '';
    return this.bad(
      name,
      `a whole number${from}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}`,
      value,
    );
  }

  private count(limit: CountedLimit, more: number): void {
    const most = this.world.limits[limit];
    this.used[limit] += more;
    if (this.used[limit] > most)
      this.bad(
        `a window's ${limit.slice('window'.length).toLowerCase()}`,
        `at most ${most} (limits.${limit})`,
        this.used[limit],
      );
  }

  private bad(name: string, expected: string, value: unknown): never {
    return badArgument(this.call, name, expected, value);
  }
}

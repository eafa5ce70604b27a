import type { RecordCell, RecordLine, RecordPart } from '../../server/admin/web-console/shapes.ts';
import { get } from '../shell/api.ts';
import { card, formatCount, h, searchBox } from '../shell/elements.ts';
import { LatestTask } from '../shell/latest-task.ts';
import { type Route, setQuery } from '../shell/router.ts';
import { type Column, Table } from '../shell/table.ts';
import { formatPlace } from '../things/places.ts';

const textOf = (cell: RecordCell = ''): string => String(typeof cell === 'object' ? cell[1] : cell);
const orderOf = (cell?: RecordCell): string | number | undefined =>
  typeof cell === 'object' ? cell[0] : cell;
const placeOf = ({ at }: RecordLine): string => formatPlace(at);

function columnsFor(lines: readonly RecordLine[]): Column<RecordLine>[] {
  const isNumeric = new Map<string, boolean>();
  for (const { cells } of lines)
    for (const name in cells)
      isNumeric.set(name, isNumeric.get(name) !== false && typeof cells[name] !== 'string');
  return [
    { title: 'Record', value: ({ key }) => key, cell: ({ key }) => h('code', {}, key) },
    { title: 'Name', value: ({ name }) => name },
    ...Array.from(
      isNumeric,
      ([title, isNumeric]): Column<RecordLine> => ({
        title,
        isNumeric,
        value: ({ cells }) => orderOf(cells[title]),
        cell: ({ cells }) => textOf(cells[title]),
      }),
    ),
    { title: 'Written at', value: placeOf, cell: (line) => h('code', { class: 'muted' }, placeOf(line)) },
  ];
}

function optionsFor(label: string, parts: readonly RecordPart[]): HTMLElement {
  const options = parts.map(({ name, records }) =>
    h('option', { value: name }, `${name} (${formatCount(records)})`),
  );
  return h('optgroup', { label }, ...options);
}

/** Every record with one component or field. The browser sorts and filters them, which spares the world's thread. */
export class RecordsCard {
  private lines: readonly { readonly line: RecordLine; readonly text: string }[] = [];
  private part: string;
  private readonly loading = new LatestTask();
  private readonly table = new Table<RecordLine>({ columns: [], emptyText: 'No record matches.' });
  private readonly count = h('span', { class: 'muted' });
  private readonly picker = h('select', { 'aria-label': 'Component or field', onchange: () => this.pick() });
  private readonly filter = searchBox('Filter by any text', () => this.showFromTop());
  readonly element = card(['Records', this.count, this.picker, this.filter], this.table.element);

  constructor(private readonly route: Route) {
    this.part = route.query.get('with') ?? '';
    this.filter.value = route.query.get('text') ?? '';
  }

  /** At first, and after each reload. */
  async load(): Promise<void> {
    const parts = await get<RecordPart[]>('/content/parts', {}, this.route.signal);
    this.picker.replaceChildren(
      h('option', { value: '' }, 'All records'),
      optionsFor(
        'With a component',
        parts.filter(({ isComponent }) => isComponent),
      ),
      optionsFor(
        'With a zone field',
        parts.filter(({ isComponent }) => !isComponent),
      ),
    );
    this.picker.value = parts.some(({ name }) => name === this.part) ? this.part : '';
    await this.pick();
  }

  private async pick(): Promise<void> {
    this.part = this.picker.value;
    const signal = this.loading.restart(this.route.signal);
    const { records: lines } = await get<{ records: RecordLine[] }>(
      '/content/records',
      { with: this.part },
      signal,
    );
    this.lines = lines.map((line) => {
      const texts = [line.key, line.name, line.at.file, ...Object.values(line.cells).map(textOf)];
      return { line, text: texts.join('\n').toLowerCase() };
    });
    this.table.columns = columnsFor(lines);
    this.show();
  }

  private showFromTop(): void {
    this.table.rewind();
    this.show();
  }

  private show(): void {
    setQuery({ with: this.part, text: this.filter.value });
    const words = this.filter.value.toLowerCase().split(/\s+/);
    const found = this.lines.filter(({ text }) => words.every((word) => text.includes(word)));
    this.count.textContent = `${formatCount(found.length)} of ${formatCount(this.lines.length)} match`;
    this.table.show(found.map(({ line }) => line));
  }
}

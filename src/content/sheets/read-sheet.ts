import type { Place } from '../../problems/problems.ts';
import { WITHOUT } from '../extends/read-extends.ts';
import { type EditableField, FieldTable, type JarField } from '../parse/jar-fields.ts';
import { extend, type JarRecord } from '../parse/record-jar.ts';
import { gatherRecords, type ZoneFile, type ZoneSources, zoneNamedAfter } from '../parse/zone-file.ts';
import { isFailedFormula, isFalse, readCell } from './read-cell.ts';
import { type Column, compact, NOTE, readColumns } from './read-columns.ts';
import { SheetNumbers } from './read-numbers.ts';
import { type Row, readTable, type Table, TOP_ROWS } from './read-rows.ts';

export const SHEET = /\.csv$/i;

const PLAIN_REF = /^[\p{L}\p{M}\p{N}_-]+$/u;
const TOTAL = /^((grand |sub-?)?totals?|sum|average|summe|gesamt|somme|totale|totaal):?$/i;

/** A caption alone in its row, or a row that adds up those above it. */
function isCaptionOrTotal(ref: string, cells: readonly string[]): boolean {
  const others = cells.filter((cell) => cell && cell !== ref);
  if (others.length === 0) return !PLAIN_REF.test(ref) && !isFailedFormula(ref);
  return TOTAL.test(ref) && !others.some((cell) => /\p{L}/u.test(cell));
}

/** A key's cell is just its value, so nothing in it is a zone's syntax. */
function pairOf({ key, type }: Column, value: string): string {
  const plain = value.replaceAll('@', '@@');
  return `${key}→${type === 'list' || type === 'sentence' ? plain : `"${plain.replaceAll('"', '""')}"`}`;
}

class SheetReader {
  private readonly fields: FieldTable;
  private readonly columnsByIndex: ReadonlyMap<number, Column>;
  private readonly numbers: SheetNumbers;
  private readonly idColumns: Column[];
  /** The columns with no heading that have had their warning. */
  private readonly warnedOf = new Set<number>();

  constructor(
    private readonly file: string,
    private readonly table: Table,
    idFields: readonly string[],
    private readonly sources: ZoneSources,
  ) {
    this.fields = new FieldTable(file);
    const columns = readColumns(file, table.headings, sources);
    this.columnsByIndex = new Map(columns.map((column) => [column.index, column]));
    this.idColumns = columns.filter(({ field }) => idFields.includes(field));
    this.numbers = new SheetNumbers(table.delimiter);
  }

  records(): JarRecord[] {
    const rows = this.table.rows.filter((row) => this.isRecord(row));
    for (const { cells } of rows) {
      for (const { index, type } of this.filledColumns(cells))
        if (type === 'whole' || type === 'fraction') this.numbers.learnFrom(cells[index]);
    }
    return rows.map((row) => this.recordOf(row));
  }

  /** Found from the cells, so that a short row in a wide sheet costs little. Keys come first, as a key's first use wins. */
  private filledColumns(cells: readonly string[]): Column[] {
    const filled = cells.flatMap((cell, index) => (cell && this.columnsByIndex.get(index)) || []);
    return [...filled.filter(({ key }) => key), ...filled.filter(({ key }) => !key)];
  }

  /** Not a note, a caption, a total, the headings again, or a blank row with unticked boxes. */
  private isRecord({ cells }: Row): boolean {
    const first = cells.find(Boolean) ?? '';
    const ids = this.idColumns.map(({ index }) => cells[index] ?? '');
    const isNote = (cell: string): boolean => NOTE.test(cell) && !isFailedFormula(cell);
    if (ids.some((ref) => ref && isCaptionOrTotal(ref, cells))) return false;
    if (ids.some(isNote) || (isNote(first) && !ids.some(Boolean))) return false;
    if (cells.length > 1 && cells.every((cell, index) => cell === this.table.headings.cells[index]))
      return false;
    return ids.some(Boolean) || this.filledColumns(cells).some(({ index }) => !isFalse(cells[index]));
  }

  private recordOf(row: Row): JarRecord {
    const fields = new Map<string, EditableField>();
    const lacking: string[] = [];
    this.checkStrayCells(row);
    for (const column of this.filledColumns(row.cells)) {
      const cell = row.cells[column.index];
      const at = { file: this.file, line: row.number, column: column.index + 1, heading: column.heading };
      const reading = readCell(cell, column, this.numbers);
      if (typeof reading === 'object') this.sources.problems.error({ at, ...reading });
      else if (reading === false && fields.has(column.field)) this.reportContradiction(column, at);
      else if (reading === false) lacking.push(column.field);
      else addCell(fields, column, reading === true ? '' : reading, at);
    }

    const parent = this.sources.vocabulary.coreFields.has('EXTENDS') ? fields.get('EXTENDS') : undefined;
    if (parent && lacking.length > 0) parent.value += ` ${WITHOUT} ${lacking.join(' ')}`;
    for (const field of fields.values()) this.fields.add(field.name, field, row.number);
    return { at: { file: this.file, line: row.number }, fields: this.fields.group([...fields.keys()]) };
  }

  private reportContradiction({ name }: Column, at: Place): void {
    const what = `This cell says that the record has no ${name}, but another cell gives a key of it.`;
    this.sources.problems.error({ at, what, fix: 'Empty one of them.' });
  }

  private checkStrayCells({ number: line, cells }: Row): void {
    const { headings, delimiter } = this.table;
    const { problems } = this.sources;
    for (const [index, cell] of cells.entries()) {
      if (!cell || headings.cells[index] || this.warnedOf.has(index)) continue;
      const at = { file: this.file, line, column: index + 1, heading: '' };
      if (index >= headings.cells.length) {
        const fix = `If a cell of this row has a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`} in it, put that cell in quotation marks.`;
        problems.error({ at, what: 'This row has more cells than there are headings.', fix });
        return;
      }
      this.warnedOf.add(index);
      problems.warn({
        at,
        what: 'This column has no heading, so it is ignored.',
        fix: 'Head it // to keep notes in it.',
      });
    }
  }
}

function addCell(fields: Map<string, EditableField>, column: Column, value: string, at: Place): void {
  const { field: key, name, type } = column;
  const text = column.key ? pairOf(column, value) : value;
  const field = fields.get(key);
  if (!field) fields.set(key, { name, at, value: text });
  else if (type === 'prose') extend(field, '\n', text, at);
  else if (text) addAfterKeys(field, column, { name, at, value: text });
}

/** A whole field that follows its keys stands as a template does, so its first word may be a value with no key. */
function addAfterKeys(field: EditableField, { key, field: name }: Column, cell: JarField): void {
  const joiner = ['VETO', 'VETOES', 'MESSAGES'].includes(name) ? ' : ' : ' ';
  extend(field, joiner, cell.value, cell.at, key ? undefined : { ref: cell.name, field: cell });
}

/** A zone that a spreadsheet saved as CSV, with a record in each row. It gives nothing once it has reported an error. */
export function readSheet(
  file: string,
  text: string,
  sources: ZoneSources,
): ZoneFile | 'no zone' | undefined {
  const { problems, vocabulary } = sources;
  const at = { file, line: 1 };
  const idFields = ['REF', ...vocabulary.kinds.keys()];
  const isHeadings = ({ cells }: Row): boolean =>
    cells.some((cell) => idFields.includes(compact(cell).toUpperCase()));
  const table = readTable(file, text, isHeadings, problems);
  if (table === 'no headings') {
    const what = `None of the first ${TOP_ROWS} rows has the heading "Ref", so this file is ignored.`;
    problems.warn({ at, what, fix: 'If it is not meant as a zone, move it out of this folder.' });
    return 'no zone';
  }
  if (!table) return undefined;

  const records = new SheetReader(file, table, idFields, sources).records();
  if (records.length === 0) problems.warn({ at, what: 'This zone has no records.' });
  const zone = { ...zoneNamedAfter(file), file, disabled: false, records: records.length };
  return gatherRecords({ zone, at }, records, undefined, sources);
}

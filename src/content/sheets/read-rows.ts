import { CsvError, type Options, parse } from 'csv-parse/sync';
import type { Problems } from '../../problems/problems.ts';

export interface Row {
  /** As a spreadsheet shows it: blank rows count, and a cell of several lines is in one row. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly delimiter: string;
  readonly headings: Row;
  /** Those below the headings that are not blank. */
  readonly rows: readonly Row[];
}

/** The size of a sheet in Excel and LibreOffice. */
const MOST_ROWS = 1_048_576;
const MOST_COLUMNS = 16_384;

/** The headings are looked for only this far down. */
const TOP_CHARACTERS = 256 * 1024;
export const TOP_ROWS = 100;

const DELIMITERS = [',', ';', '\t', '|'];
/** Excel's way to name the delimiter. It is no row of the sheet. */
const SEP_LINE = /^"?sep=([^\n"])"?[,;\t]*\n/i;
const INVISIBLE = /[\u200B\uFEFF]/g;

/** It stops at the first fault. */
function parseRows(text: string, options: Options): { rows: Row[]; fault?: CsvError } {
  const rows: Row[] = [];
  try {
    parse(text, {
      ...options,
      record_delimiter: '\n',
      relax_column_count: true,
      skip_empty_lines: true,
      trim: true,
      ignore_last_delimiters: MOST_COLUMNS + 1,
      on_record(written: string[], { records, empty_lines }) {
        const cells = written.map((cell) => cell.replace(INVISIBLE, '').trim());
        if (cells.some(Boolean)) rows.push({ number: records + empty_lines, cells });
        return null;
      },
    });
    return { rows };
  } catch (fault) {
    if (!(fault instanceof CsvError)) throw fault;
    // Typed by hand, `a 6" nail` is plain enough. Were quotes always relaxed, one left open would swallow rows.
    const isInsideCell = fault.code === 'INVALID_OPENING_QUOTE' && !options.relax_quotes;
    return isInsideCell ? parseRows(text, { ...options, relax_quotes: true }) : { rows, fault };
  }
}

/** The delimiter is the one that gives a row of headings, and the most of them. */
function findHeadings(
  text: string,
  delimiters: readonly string[],
  isHeadings: (row: Row) => boolean,
): Pick<Table, 'delimiter' | 'headings'> | undefined {
  const top = text.slice(0, TOP_CHARACTERS);
  const found = delimiters.flatMap((delimiter) => {
    const headings = parseRows(top, { delimiter, to: TOP_ROWS, relax_quotes: true }).rows.find(isHeadings);
    return headings ? { delimiter, headings } : [];
  });
  return found.toSorted((a, b) => b.headings.cells.length - a.headings.cells.length)[0];
}

function reportFault(file: string, fault: CsvError, headings: Row, problems: Problems): void {
  const index = Number(fault.index);
  const line = Number(fault.records) + Number(fault.empty_lines) + 1;
  problems.error({
    at: { file, line, column: index + 1, heading: headings.cells[index]?.slice(0, 80) ?? '' },
    what: 'The quotation mark that opens this cell is not closed at its end.',
    fix: 'Put the whole cell in quotation marks, and double those inside it.',
  });
}

/** Any rows above the headings are titles, and are left out. It gives nothing once it has reported an error. */
export function readTable(
  file: string,
  whole: string,
  isHeadings: (row: Row) => boolean,
  problems: Problems,
): Table | 'no headings' | undefined {
  const [sepLine = '', named] = SEP_LINE.exec(whole) ?? [];
  const text = whole.slice(sepLine.length);
  const found = findHeadings(text, named ? [named] : DELIMITERS, isHeadings);
  if (!found) return 'no headings';

  const { delimiter } = found;
  const { rows, fault } = parseRows(text, { delimiter, to: MOST_ROWS + 1 });
  const start = rows.findIndex(isHeadings);
  const tooLarge = rows.find(({ number, cells }) => number > MOST_ROWS || cells.length > MOST_COLUMNS);
  if (fault) {
    reportFault(file, fault, found.headings, problems);
  } else if (tooLarge) {
    const what = `A sheet is limited to ${MOST_ROWS} rows and ${MOST_COLUMNS} columns.`;
    problems.error({ at: { file, line: tooLarge.number }, what });
  } else {
    return start < 0 ? 'no headings' : { delimiter, headings: rows[start], rows: rows.slice(start + 1) };
  }
  return undefined;
}

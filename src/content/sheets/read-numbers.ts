// A spreadsheet saves a number as it shows it: 1,500.25 in London, 1.500,25 in Berlin and 1 500,25 in Paris.
import { type Complaint, quoted } from '../../problems/problems.ts';

type Mark = '.' | ',';

const LONGEST_NUMBER = 40;
/** Three digits after its only mark, which may part the thousands or start a fraction. */
const EITHER_WAY = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;

function pattern(group: string, decimal: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}(?:[${group}\s'’]\d{2,3})*[${group}\s'’]\d{3}`;
  return new RegExp(String.raw`^([+-]?(?:${grouped}|\d*))(?:[${decimal}](\d+))?(e[+-]?\d+)?$`, 'i');
}

/** By decimal mark. */
const PATTERNS = { '.': pattern(',', '.'), ',': pattern('.', ',') };

/** The number as a zone writes it, if it can be read with that decimal mark. */
function readWith(mark: Mark, text: string): string | undefined {
  const match = text.length <= LONGEST_NUMBER && /\d/.test(text) && PATTERNS[mark].exec(text);
  if (!match) return undefined;
  const [, whole, fraction, exponent = ''] = match;
  return `${whole.replace(/[^\d+-]/g, '')}${fraction ? `.${fraction}` : ''}${exponent}`;
}

function withPlainMinus(cell: string): string {
  return cell.replace(/^−/, '-');
}

/** Reads the numbers of one sheet. */
export class SheetNumbers {
  /** The decimal marks of the numbers that can be read in only one way. */
  private readonly marks = new Set<Mark>();

  constructor(private readonly delimiter: string) {}

  /** Every cell of a number is shown here before any is read. */
  learnFrom(cell: string): void {
    if (!/[.,]/.test(cell)) return;
    const text = withPlainMinus(cell);
    const [withPoint, withComma] = [readWith('.', text), readWith(',', text)];
    if (!withPoint !== !withComma) this.marks.add(withPoint ? '.' : ',');
  }

  /** What is no number at all is given back as it is, for its field to report. */
  read(cell: string, isWhole: boolean): string | Complaint {
    const text = withPlainMinus(cell);
    const mark = EITHER_WAY.exec(text)?.[1] as Mark | undefined;
    if (!mark) return readWith('.', text) ?? readWith(',', text) ?? cell;

    const [asFraction, asThousands] = [text.replace(mark, '.'), text.replace(mark, '')];
    const meaning = this.meaningOf(mark, isWhole);
    if (meaning) return meaning === 'thousands' ? asThousands : asFraction;
    const fraction = Number.isInteger(Number(asFraction)) ? Number(asFraction) : `${asFraction}0`;
    return {
      what: `${quoted(cell)} may mean ${asThousands} or ${Number(asFraction)}.`,
      fix: `Write ${isWhole ? asThousands : `${asThousands} or ${fraction}`}, or format the column with no separator between thousands.`,
    };
  }

  private meaningOf(mark: Mark, isWhole: boolean): 'thousands' | 'fraction' | undefined {
    // Where commas part the cells, the decimal mark is nearly always a point.
    const marks = this.delimiter === ',' ? new Set<Mark>([...this.marks, '.']) : this.marks;
    if (marks.size !== 1) return undefined;
    if (marks.has(mark)) return isWhole ? undefined : 'fraction';
    return isWhole || this.marks.size > 0 ? 'thousands' : undefined;
  }
}

import { type Complaint, quoted } from '../../problems/problems.ts';
import type { Column } from './read-columns.ts';
import type { SheetNumbers } from './read-numbers.ts';

/** TRUE and FALSE, as spreadsheets in several languages save them. */
const TRUE = /^(true|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i;
const FALSE = /^(false|falsch|faux|falso|onwaar)$/i;
/** What people type, where a cell can only be true or false. */
const YES = /^(1|t|y|yes|x|✓|✔)$/i;
const NO = /^(0|f|n|no)$/i;

const FAILED_FORMULA = /^(#(REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!|N\/A)|Err:\d{3})$/;

export function isFalse(cell: string): boolean {
  return FALSE.test(cell);
}

export function isFailedFormula(cell: string): boolean {
  return FAILED_FORMULA.test(cell);
}

function yesOrNo(cell: string): boolean | undefined {
  if (TRUE.test(cell) || YES.test(cell)) return true;
  return FALSE.test(cell) || NO.test(cell) ? false : undefined;
}

/** Whether the record has the column's field at all, if that is all that the cell says. */
function presenceIn(cell: string, { type, field, isOptional }: Column): boolean | undefined {
  // A room is a start whatever follows the field's name, so "no" must not make it one.
  if (type === 'flag' || field === 'START') return yesOrNo(cell);
  if (!isOptional) return undefined;
  return TRUE.test(cell) || (FALSE.test(cell) ? false : undefined);
}

function readDuration(cell: string): string {
  // Three digits after a comma may be thousands, so that is left for the field to refuse.
  return cell
    .replace(/(?<=\d),(?=\d\d?\s?[a-z])/gi, '.')
    .replace(/(?<=\d)\s(?=[a-z])|(?<=[a-z])\s(?=\d)/gi, '');
}

function readList(cell: string): string {
  const items = cell.replace(/^\[(.*)\]$/s, '$1').split('\n');
  const trimmed = items.map((item) => item.trim().replace(/,$/, '')).filter(Boolean);
  return `[${trimmed.join(', ')}]`;
}

/** A cell that is not blank, as a zone file would have it. True or false says only whether the record has the field. */
export function readCell(cell: string, column: Column, numbers: SheetNumbers): string | boolean | Complaint {
  if (isFailedFormula(cell)) {
    const fix = 'Mend the formula. For text that starts with + or -, format the cell as text.';
    return { what: `${quoted(cell)} is what a spreadsheet shows for a formula that has failed.`, fix };
  }
  const presence = column.key === undefined ? presenceIn(cell, column) : undefined;
  if (presence !== undefined) return presence;

  switch (column.type) {
    case 'flag':
      return { what: `${quoted(cell)} is neither true nor false.`, fix: 'Write TRUE, or leave it blank.' };
    case 'bool':
      return String(yesOrNo(cell) ?? cell);
    case 'whole':
    case 'fraction':
      return numbers.read(cell.replaceAll('\n', ' '), column.type === 'whole');
    case 'duration':
      return /^[\d.]/.test(cell) && !/[→=>]/.test(cell) ? readDuration(cell) : cell.replaceAll('\n', ' ');
    case 'list':
      return readList(cell);
    case 'words':
      return cell.replace(/[\s,]+/g, ',');
    case 'prose':
      return cell;
    default:
      return cell.replaceAll('\n', ' ');
  }
}

import type { Place } from '../../server/admin/web-console/shapes.ts';

/** 1 is A, and 27 is AA. */
function columnLetters(column: number): string {
  return column < 1
    ? ''
    : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

/** As an editor takes it, or as a spreadsheet shows it. */
export function formatPlace({ file, line, column }: Place): string {
  if (/\.csv$/i.test(file)) return `${file}, row ${line}${column ? `, column ${columnLetters(column)}` : ''}`;
  return `${file}:${line}${column ? `:${column}` : ''}`;
}

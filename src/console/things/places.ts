import type { Place } from '../../server/admin/web-console/shapes.ts';

/** As an editor takes it, or as a spreadsheet shows it. */
export function formatPlace({ file, line }: Place): string {
  return /\.csv$/i.test(file) ? `${file}, row ${line}` : `${file}:${line}`;
}

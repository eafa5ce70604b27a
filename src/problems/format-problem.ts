import type { Problem } from './problems.ts';

/** Control characters, and those that reorder or break a line. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells out whatever a terminal would obey. */
export function terminalSafe(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** One line that an editor can jump to, and under it the fix, if there is one. */
export function formatProblem({ severity, at, what, fix }: Problem): string {
  const place = `${at.file}:${at.line}${at.column ? `:${at.column}` : ''}`;
  const lines = [`${place}  ${severity}: ${what}`, ...(fix ? [`  ${fix}`] : [])];
  return lines.map(terminalSafe).join('\n');
}

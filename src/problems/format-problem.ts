import { Failure } from './failure.ts';
import type { Problem, Problems } from './problems.ts';

/** Control characters, and those that reorder or break a line. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells out whatever a terminal would obey. */
export function terminalSafe(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same, for text that is meant to have several lines. */
export function terminalSafeLines(text: string): string {
  return text.split('\n').map(terminalSafe).join('\n');
}

/** One line that an editor can jump to, and under it the fix, if there is one. */
export function formatProblem({ severity, at, what, fix }: Problem): string {
  const place = `${at.file}:${at.line}${at.column ? `:${at.column}` : ''}`;
  const lines = [`${place}  ${severity}: ${what}`, ...(fix ? [`  ${fix}`] : [])];
  return lines.map(terminalSafe).join('\n');
}

/** For work that cannot go on. It lists the errors, and leaves the warnings to `check`. */
export function failureOf({ all }: Problems): Failure {
  const errors = all.filter(({ severity }) => severity === 'error');
  return new Failure(errors.map(formatProblem).join('\n'));
}

import { closest, distance } from 'fastest-levenshtein';

/** A place in a designer's file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

export interface Finding {
  readonly at: Place;
  readonly what: string;
  readonly fix?: string;
}

export interface Problem extends Finding {
  readonly severity: 'error' | 'warning';
}

/** Collects everything that is wrong with the content, so that a designer hears it all at once. */
export class Problems {
  readonly all: Problem[] = [];

  error(finding: Finding): void {
    this.all.push({ severity: 'error', ...finding });
  }

  warn(finding: Finding): void {
    this.all.push({ severity: 'warning', ...finding });
  }

  get hasErrors(): boolean {
    return this.all.some((problem) => problem.severity === 'error');
  }
}

/** A sentence that offers the known word nearest to a misspelt one, or nothing if none is near. */
export function didYouMean(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const folded = known.map((each) => each.toUpperCase());
  const nearest = closest(word.toUpperCase(), folded);
  const isNear = distance(word.toUpperCase(), nearest) <= Math.max(2, word.length / 3);
  return isNear ? `Did you mean "${known[folded.indexOf(nearest)]}"?` : undefined;
}

import { distance } from 'fastest-levenshtein';

/** A place in a designer's file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
  /** Only for a spreadsheet's cell, whose `line` is its row: the heading of its column, which may be empty. */
  readonly heading?: string;
}

export interface Complaint {
  readonly what: string;
  readonly fix?: string;
}

export interface Finding extends Complaint {
  readonly at: Place;
}

export interface Problem extends Finding {
  readonly severity: 'error' | 'warning';
}

/** Nobody reads more, and a broken file could make millions. */
const MOST_OF_A_SEVERITY = 1000;
const MOST_SEARCHES = 50;
const LONGEST_QUOTE = 80;

/** Collects everything that is wrong with the content, so that a designer hears it all at once. */
export class Problems {
  readonly all: Problem[] = [];
  readonly counts = { error: 0, warning: 0 };
  /** Rises with every finding, even one that repeats an earlier one. */
  findings = 0;
  readonly #listed = new Set<string>();
  #searches = 0;

  /** A recording must play with the files that it holds, so it is read leniently. */
  constructor(readonly isLenient = false) {}

  /** An error that reading can go on from, with a default. Lenient reading only warns of it. */
  unreadable(finding: Finding): void {
    this.#add(this.isLenient ? 'warning' : 'error', finding);
  }

  error(finding: Finding): void {
    this.#add('error', finding);
  }

  warn(finding: Finding): void {
    this.#add('warning', finding);
  }

  /** How many have been reported, listed or not. */
  get count(): number {
    return this.counts.error + this.counts.warning;
  }

  get hasErrors(): boolean {
    return this.counts.error > 0;
  }

  /** Puts them in the order in which a designer would meet them. */
  sort(): void {
    this.all.sort(({ at: a }, { at: b }) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  }

  /** `didYouMean` among words that may be very many. Only the first few are looked up, to keep loading linear. */
  suggest(word: string, known: () => Iterable<string>): string | undefined {
    return this.#searches++ < MOST_SEARCHES ? didYouMean(word, [...known()]) : undefined;
  }

  /** A mistake in a template is found again in each record that uses it, and counts once. */
  #add(severity: Problem['severity'], finding: Finding): void {
    const { file, line, column } = finding.at;
    const identity = `${file}:${line}:${column} ${severity} ${finding.what}`;
    this.findings++;
    if (this.#listed.has(identity)) return;

    const count = ++this.counts[severity];
    if (count <= MOST_OF_A_SEVERITY) {
      this.#listed.add(identity);
      this.all.push({ severity, ...finding, what: nameOfCell(finding.at) + finding.what });
    }
    if (count === MOST_OF_A_SEVERITY + 1) {
      const what = `There are more than ${MOST_OF_A_SEVERITY} ${severity}s. The rest are not listed.`;
      this.all.push({ severity, at: finding.at, what });
    }
  }
}

/** A spreadsheet calls its columns A to Z, then AA and so on. */
function lettersOf(column: number): string {
  return column < 1
    ? ''
    : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

function nameOfCell({ line, column = 1, heading }: Place): string {
  if (heading === undefined) return '';
  return `Row ${line}, column ${lettersOf(column)}${heading && ` (${heading})`}: `;
}

/** A designer's own words in quotation marks, cut short if they run on. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** The known word nearest to a misspelt one, or nothing if none is near. */
export function closest(word: string, known: readonly string[]): string | undefined {
  if (word.length > LONGEST_QUOTE) return undefined;
  let nearest: string | undefined;
  let fewest = Math.max(word.length > 3 ? 2 : 1, Math.floor(word.length / 3)) + 1;
  for (const each of known) {
    const slips = slipsBetween(word.toUpperCase(), each.toUpperCase());
    if (slips < fewest) [nearest, fewest] = [each, slips];
  }
  return nearest;
}

export function didYouMean(word: string, known: readonly string[]): string | undefined {
  const nearest = closest(word, known);
  return nearest && `Did you mean "${nearest}"?`;
}

/** Two letters that changed places are the likeliest slip of all. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 0.5 : edits;
}

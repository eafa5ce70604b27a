import { counted } from '../../problems/counted.ts';
import { Failure } from '../../problems/failure.ts';
import { terminalSafe } from '../../problems/format-problem.ts';

const MOST_LINES = 100;

function count(counts: Map<string, number>, what: string): void {
  counts.set(what, (counts.get(what) ?? 0) + 1);
}

function linesOf(counts: ReadonlyMap<string, number>): string[] {
  const lines = [...counts]
    .slice(0, MOST_LINES)
    .map(([what, things]) => `${counted(things, 'thing')}: ${terminalSafe(what)}`);
  return counts.size > MOST_LINES ? [...lines, `And ${counts.size - MOST_LINES} more.`] : lines;
}

/** What changed content does to saved things, and what it would lose, each told once with how many it touches. */
export class Report {
  private readonly noted = new Map<string, number>();
  private readonly lost = new Map<string, number>();

  get changes(): string[] {
    return linesOf(this.noted);
  }

  get losses(): string[] {
    return linesOf(this.lost);
  }

  note(what: string): void {
    count(this.noted, what);
  }

  lose(what: string, fix: string): void {
    count(this.lost, `${what} ${fix}`);
  }

  refuseLosses(): void {
    if (this.lost.size === 0) return;
    const heading = 'This change would lose saved values, so the store has been left as it was.';
    throw new Failure([heading, ...this.losses].join('\n  '));
  }
}

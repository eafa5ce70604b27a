import { type Key, type LinkContext, quoted, refIn, type Word, type WrittenRecord } from '../../core.ts';
import type { Choice, Dialogue, Page } from './pages.ts';
import { readClauses } from './read-clauses.ts';

/** A page whose choices lead to pages by key. Each dialogue numbers the ones that it can reach. */
interface UnlinkedPage extends Omit<Page, 'choices'> {
  readonly choices: readonly { readonly choice: Choice; readonly next?: Key }[];
}

type FindPage = (from: WrittenRecord, word: Word) => Key | undefined;

export function linkDialogues(context: LinkContext): void {
  const { problems, limits } = context;
  const records = context.recordsOf('Page');
  const keys = new Set(records.map(({ key }) => key));
  const find: FindPage = (from, { text, at }) => {
    const key = [`${context.zoneOf(from, at)}:${text}`, text].find((each) => keys.has(each));
    if (!key)
      problems.error({
        at,
        what: `There is no Page ${quoted(text)}.`,
        fix: problems.suggest(text, () => [...keys].map(refIn)),
      });
    return key;
  };
  const pages = new Map(records.map((page) => [page.key, readPage(context, page, find)]));

  let copied = 0;
  for (const { record } of context.things) {
    const field = record.fields.get('DIALOGUE');
    if (!field) continue;
    const openings = new Set(context.keywords(field).flatMap((word) => find(record, word) ?? []));
    if (openings.size === 0) continue;
    const dialogue = reachablePages(openings, pages);
    context.setField(record.key, 'Dialogue', dialogue);

    for (const { choices } of dialogue.pages) copied += 1 + choices.length;
    if (copied > limits.entities) {
      const what = `All dialogues together have more pages and choices than the limit of ${limits.entities} (entities).`;
      problems.error({ at: field.at, what });
      return;
    }
  }
}

function readPage(context: LinkContext, page: WrittenRecord, find: FindPage): UnlinkedPage {
  const condition = { text: page.fields.get('IF')?.value ?? '', at: context.placeOf(page, 'If') };
  const { needs, tests } = readClauses({ context, page }, condition, 'if');

  const choices = context.lines(page.fields.get('CHOICE')).map(({ text: written, at }) => {
    const arrow = /→|->|$/.exec(written) as RegExpExecArray;
    const text = written.slice(0, arrow.index).trim();
    if (!text) context.problems.error({ at, what: 'A Choice needs the words that the player says.' });
    const { goto, ...clauses } = readClauses(
      { context, page },
      {
        text: written.slice(arrow.index + arrow[0].length),
        at,
      },
    );
    return { choice: { text, ...clauses }, next: goto && find(page, goto) };
  });
  return { text: context.text(page.fields.get('DESCRIPTION')), needs, tests, choices };
}

function reachablePages(openings: ReadonlySet<Key>, unlinked: ReadonlyMap<Key, UnlinkedPage>): Dialogue {
  const indexes = new Map([...openings].map((key, index) => [key, index]));
  const indexOf = (key: Key): number => indexes.get(key) ?? indexes.set(key, indexes.size).size - 1;

  // A map's iterator also visits what is added on the way.
  const pages: Page[] = [];
  for (const key of indexes.keys()) {
    const page = unlinked.get(key) as UnlinkedPage;
    const choices = page.choices.map(({ choice, next }) =>
      next ? { ...choice, next: indexOf(next) } : choice,
    );
    pages.push({ ...page, choices });
  }
  return { pages, openings: [...openings].map(indexOf) };
}

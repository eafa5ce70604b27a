import { quoted } from '../problems/problems.ts';
import type { Key } from './archetype.ts';
import type { Choice, Dialogue, Page } from './dialogue.ts';
import { pageFields } from './field-names.ts';
import { type Drafts, type Library, refIn } from './library.ts';
import { type PageContext, readClauses } from './read-clauses.ts';
import { placeIn } from './record-jar.ts';
import { entriesOf, keywordsOf, unfolded, type Word } from './values.ts';
import { warnOfOtherFields, type ZoneRecord } from './zone-file.ts';

/** A page whose choices lead to pages by key. Each dialogue numbers the ones that it can reach. */
interface LoosePage extends Omit<Page, 'choices'> {
  readonly choices: readonly { readonly choice: Choice; readonly next?: Key }[];
}

type FindPage = (from: ZoneRecord, word: Word) => Key | undefined;

export function linkDialogues(library: Library, drafts: Drafts, records: readonly ZoneRecord[]): void {
  const { problems, limits } = library;
  const keys = new Set(records.map(({ key }) => key));
  const find: FindPage = (from, { text, at }) => {
    const key = [`${from.zone}:${text}`, text].find((each) => keys.has(each));
    if (!key)
      problems.error({
        at,
        what: `There is no Page ${quoted(text)}.`,
        fix: problems.suggest(text, () => [...keys].map(refIn)),
      });
    return key;
  };
  const pages = new Map(records.map((page) => [page.key, readPage({ library, drafts, page }, find)]));

  let copied = 0;
  for (const { record, archetype } of drafts.values()) {
    const field = record.fields.get('DIALOGUE');
    if (!field) continue;
    const openings = new Set(keywordsOf(field).flatMap((word) => find(record, word) ?? []));
    if (openings.size === 0) continue;
    archetype.dialogue = gather(openings, pages);

    for (const { choices } of archetype.dialogue.pages) copied += 1 + choices.length;
    if (copied > limits.entities) {
      const what = `All dialogues together have more pages and choices than the limit of ${limits.entities} (entities).`;
      problems.error({ at: field.at, what });
      return;
    }
  }
}

function readPage(context: PageContext, find: FindPage): LoosePage {
  const { page, library } = context;
  warnOfOtherFields(page, pageFields, 'a Page', library.problems);
  const condition = page.fields.get('IF');
  const { needs, tests } = readClauses(
    context,
    { text: condition?.value ?? '', at: condition ? placeIn(condition) : page.at },
    'if',
  );

  const choices = entriesOf(page.fields.get('CHOICE'), /[^\n]+/g).map(({ text: written, at }) => {
    const arrow = /→|->|$/.exec(written) as RegExpExecArray;
    const text = written.slice(0, arrow.index).trim();
    if (!text) library.problems.error({ at, what: 'A Choice needs the words that the player says.' });
    const { goto, ...clauses } = readClauses(context, {
      text: written.slice(arrow.index + arrow[0].length),
      at,
    });
    return { choice: { text, ...clauses }, next: goto && find(page, goto) };
  });
  return { text: unfolded(page.fields.get('DESCRIPTION')), needs, tests, choices };
}

function gather(openings: ReadonlySet<Key>, loose: ReadonlyMap<Key, LoosePage>): Dialogue {
  const indexes = new Map([...openings].map((key, index) => [key, index]));
  const indexOf = (key: Key): number => indexes.get(key) ?? indexes.set(key, indexes.size).size - 1;

  // A map's iterator also visits what is added on the way.
  const pages: Page[] = [];
  for (const key of indexes.keys()) {
    const page = loose.get(key) as LoosePage;
    const choices = page.choices.map(({ choice, next }) =>
      next ? { ...choice, next: indexOf(next) } : choice,
    );
    pages.push({ ...page, choices });
  }
  return { pages, openings: [...openings].map(indexOf) };
}

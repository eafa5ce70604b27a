import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const page = readFileSync('docs/recipes.md', 'utf8');
const snippets = [...page.matchAll(/^```\w+\n(.+?)\n```\n\n(?:From \[.+?\]\((.+?)\))?/gms)].map(
  ([, code, link]) => ({ code, link }),
);

const unindented = (text) => text.replace(/^ +/gm, '');

test.each(snippets)('a snippet is an excerpt of $link', ({ code, link }) => {
  const source = unindented(readFileSync(join('docs', link), 'utf8'));
  for (const part of unindented(code).split('\n// …\n')) expect(source).toContain(part);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventKinds } from '../../src/world/events/events.ts';

/** Read from the source, since types leave no trace in a module. */
function exportsOf(file: string): string[] {
  const lists = [...readFileSync(file, 'utf8').matchAll(/^export (?:type \{|\{|async function )([^}(]+)/gm)];
  return lists.flatMap(([, list]) => list.split(',').flatMap((each) => each.match(/\w+(?=\s*$)/) ?? []));
}

function undocumented(names: readonly string[], page: string): string[] {
  const text = readFileSync(page, 'utf8');
  return names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(text));
}

test.each([
  ['src/index.ts', 'docs/api.md'],
  ['src/testing/index.ts', 'docs/testing.md'],
])('every export of %s is in %s', async (file, page) => {
  const names = exportsOf(file);
  expect(names).toEqual(
    expect.arrayContaining(Object.keys(await import(/* @vite-ignore */ `../../${file}`))),
  );
  expect(undocumented(names, page)).toEqual([]);
});

test('every function that is documented as taking a world is exported', () => {
  const documented = [...readFileSync('docs/api.md', 'utf8').matchAll(/`(\w+)\(world,/g)];
  expect(exportsOf('src/index.ts')).toEqual(expect.arrayContaining(documented.map(([, name]) => name)));
});

test('every kind of event is documented', () => {
  expect(undocumented(eventKinds, 'docs/api.md')).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventKindsOf } from '../../src/game/definition/bind-extensions.ts';

const ENTRIES = ['src/index.ts', 'src/core.ts', 'src/api/content.ts'];
const manual = readdirSync('docs', { recursive: true })
  .filter((file) => file.endsWith('.md'))
  .map((file) => readFileSync(`docs/${file}`, 'utf8'))
  .join('\n');

/** Read from the source, since types leave no trace in a module. */
function exportsOf(file: string): string[] {
  const lists = [
    ...readFileSync(file, 'utf8').matchAll(/^export (?:type \{|\{|async function |const )([^}(=:]+)/gm),
  ];
  return lists.flatMap(([, list]) => list.split(',').flatMap((each) => each.match(/\w+(?=\s*$)/) ?? []));
}

function undocumented(names: Iterable<string>, text: string): string[] {
  return [...names].filter((name) => !new RegExp(`[\` ]${name}\\(|\`${name}\``).test(text));
}

test.each([
  ['src/index.ts', ENTRIES],
  ['src/testing/index.ts', ['src/testing/index.ts']],
  ['src/plugins/index.ts', []],
])('every export of %s is in the docs', async (entry, files) => {
  const values = Object.keys(await import(/* @vite-ignore */ `../../${entry}`));
  expect(undocumented(new Set([...values, ...files.flatMap(exportsOf)]), manual)).toEqual([]);
});

test('every function that is documented as taking a world is exported', async () => {
  const documented = [...readFileSync('docs/api.md', 'utf8').matchAll(/^\| `(\w+)\(world,/gm)];
  const exported = Object.keys({ ...(await import('tickwright')), ...(await import('tickwright/plugins')) });
  expect(documented.map(([, name]) => name).filter((name) => !exported.includes(name))).toEqual([]);
});

test("every kind of the core's events is documented", () => {
  expect(undocumented(eventKindsOf([]), readFileSync('docs/api.md', 'utf8'))).toEqual([]);
});

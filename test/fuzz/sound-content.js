import assert from 'node:assert/strict';
import { memoryFiles } from '../../dist/content/files/memory-files.js';
import { loadContent } from '../../dist/content/load.js';
import { formatProblem } from '../../dist/problems/format-problem.js';
import { defaultLimits } from '../../dist/problems/limits.js';
import { choosePlugins } from '../../dist/server/choose-plugins.js';

/** Files either give an error, or content that keeps the promises that a world is built on. */
export function loadSoundly(contents) {
  const files = memoryFiles(contents);
  const { content, problems } = loadContent({
    ...choosePlugins(),
    zones: '.',
    schemas: '.',
    files,
    limits: defaultLimits,
  });
  for (const problem of problems.all) {
    assert(Number.isInteger(problem.at.line) && problem.at.line >= 1, 'a problem has no line');
    assert(!/[^\P{Cc}\n]/u.test(formatProblem(problem)), 'a problem holds a control character');
    assert(!/Cannot read properties|is not a function/.test(problem.what), 'a bug is reported as a problem');
  }
  assert.equal(content === undefined, problems.hasErrors);
  for (const archetype of content?.archetypes.values() ?? []) checkArchetype(content, archetype);
  return content;
}

function checkArchetype({ archetypes, maps }, archetype) {
  const { key, contents, location, loot = [], waitsFor, dialogue } = archetype;
  const tileOf = (place, { x, y }) => {
    const { width = 1, height = 1, blocked = [0] } = maps.get(place) ?? {};
    return x >= 0 && y >= 0 && x < width && y < height ? blocked[y * width + x] : undefined;
  };
  assert(!/[:,[]null[,}\]]/.test(JSON.stringify(archetype)), 'an archetype is not plain JSON');
  for (const other of [...loot, ...waitsFor]) assert(archetypes.has(other), 'a key names nothing');
  for (const placement of contents) {
    assert(!archetypes.get(placement.key).location, 'a location is placed');
    assert(tileOf(key, placement) !== undefined, 'a thing is off its map');
  }
  for (const start of location?.starts ?? []) assert(tileOf(key, start) === 0, 'a start is not open');
  for (const { to, arrival } of location?.exits ?? []) {
    assert(archetypes.get(to).location && tileOf(to, arrival) === 0, 'an exit does not lead to an open tile');
  }
  for (const { next = 0 } of dialogue?.pages.flatMap((page) => page.choices) ?? []) {
    assert(dialogue.pages[next], 'a choice leads to no page');
  }
}

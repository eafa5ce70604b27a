import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { mendPage } from '../../src/cli/profile/flame-page.ts';

const source = createRequire(import.meta.url).resolve('d3-fg', { paths: ['node_modules/0x'] });
const capture = { profile: { timeDeltas: [90_000, 500, 500] }, summary: { ticks: 2 } };
const script = mendPage(readFileSync(source, 'utf8'), capture);

test('a frame stays darker than the page, whatever its share of the samples', () => {
  const module = { exports: {} };
  new Function('module', 'require', script)(module, createRequire(source));
  for (let top = 0; top <= 100; top++) {
    const [, green, blue] = module.exports.colorHash({ name: 'it', top }, 1, 100).match(/\d+/g).map(Number);
    expect(Math.max(green, blue)).toBeLessThan(210);
  }
});

test("a frame's label and tooltip give its milliseconds a tick", () => {
  expect(script.match(/d\.data\.value \* 0\.25\).* ms a tick/g)).toHaveLength(2);
});

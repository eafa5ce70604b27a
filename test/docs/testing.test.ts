import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';

test("the scenario kit's example runs as it is written", () => {
  const [, example] = /```ts\n(.+?)```/s.exec(readFileSync('docs/testing.md', 'utf8'))!;
  const run = new Function('assert', 'scenario', example.replace(/^import .*$/gm, ''));
  expect(() => run(assert, scenario)).not.toThrow();
});

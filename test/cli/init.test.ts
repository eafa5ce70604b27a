import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addTo } from '../../src/cli/commands/init.ts';

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tickwright-init-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function init(folder: string) {
  const program = new Command();
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  addTo(program);
  try {
    program.parse(['init', folder], { from: 'user' });
  } finally {
    log.mockRestore();
  }
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

test('a new game depends on this installation, and is linked to it', () => {
  const folder = join(emptyFolder(), 'deep', 'farm');
  expect(init(folder).dependencies).toEqual({ tickwright: `file:${realpathSync('.')}` });
  expect(realpathSync(join(folder, 'node_modules/tickwright'))).toBe(realpathSync('.'));
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['.gitignore', 'game.ts', 'generated.d.ts']));
});

test.each([
  ['My Farm (2)', 'my-farm-2'],
  ['ферма', 'my-game'],
  ['Tickwright', 'my-game'],
])('a game in "%s" is the package %s', (folder, name) => {
  expect(init(join(emptyFolder(), folder)).name).toBe(name);
});

test('other files in the folder are left alone', () => {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'zones'));
  writeFileSync(join(folder, 'zones/mine.wrj'), 'mine');
  init(folder);
  expect(readFileSync(join(folder, 'zones/mine.wrj'), 'utf8')).toBe('mine');
});

test("a new repository keeps its README, and its .gitignore gains the game's lines", () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'README.md'), '# Mine');
  writeFileSync(join(folder, '.gitignore'), '*.log');
  init(folder);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('# Mine');
  const lines = readFileSync(join(folder, '.gitignore'), 'utf8').split('\n');
  expect(lines).toEqual(expect.arrayContaining(['*.log', 'node_modules/', '.tickwright/']));
});

test.each([
  ['game.ts', /would overwrite game\.ts\./],
  ['zones', /No game was made.*zones/],
])('when a file called %s is in the way, nothing is written', (name, message) => {
  const folder = emptyFolder();
  writeFileSync(join(folder, name), 'mine');
  expect(() => init(folder)).toThrow(message);
  expect(readdirSync(folder)).toEqual([name]);
  expect(readFileSync(join(folder, name), 'utf8')).toBe('mine');
});

function installedIn(manifest) {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(realpathSync('.'), join(folder, 'node_modules/tickwright'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return folder;
}

test("a game joins the package that installed the engine, and keeps the author's own entries", () => {
  const dependencies = { tickwright: 'git+file:///engines/tickwright' };
  const scripts = { test: 'echo "Error: no test specified" && exit 1', start: 'node serve.js' };
  const folder = installedIn({ name: 'mine', type: 'commonjs', scripts, dependencies });
  expect(init(folder)).toMatchObject({
    name: 'mine',
    type: 'module',
    scripts: { start: 'node serve.js', test: expect.stringContaining('tickwright/register') },
    dependencies,
    devDependencies: { typescript: expect.any(String) },
  });
  expect(readdirSync(folder)).toContain('game.ts');
});

test('a package that has a game already is left as it is', () => {
  const folder = installedIn({ name: 'mine' });
  writeFileSync(join(folder, 'game.ts'), 'mine');
  expect(() => init(folder)).toThrow(/would overwrite game\.ts\.$/);
  expect(readFileSync(join(folder, 'package.json'), 'utf8')).toBe('{"name":"mine"}');
});

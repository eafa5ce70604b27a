import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { useChromium } from './support/browser.ts';
import { emptyFolder, run, serving } from './support/game-folder.ts';

const INSTALL = 'npm install --no-audit --no-fund --prefer-offline';
const openTab = useChromium();
const shelf = mkdtempSync(join(tmpdir(), 'tickwright-install-'));
let packed;

beforeAll(() => {
  [packed] = JSON.parse(
    execSync(`npm pack --json --ignore-scripts --pack-destination ${shelf}`, { encoding: 'utf8' }),
  );
});
afterAll(() => rmSync(shelf, { recursive: true, force: true }));

test('the package holds what users need, with types, and none of our workshop', () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toEqual(
    expect.arrayContaining([
      'dist/index.d.ts',
      'dist/client/index.d.ts',
      'dist/console/index.html',
      'dist/web/index.html',
      'schemas/protocol.fbs',
      'examples/dungeon/src/mail/letters.ts',
      'examples/farm/game.ts',
      'clients/csharp/package.json',
      'clients/csharp/Runtime/GameClient.cs.meta',
      'clients/csharp/Samples~/Unity/WalkAround.cs',
    ]),
  );
  expect(
    paths.filter((path) => /^(examples\/\w+\/)?(test|profiling|scripts|deploy|\.)|^src/.test(path)),
  ).toEqual([]);
});

function installed(flags = '', onThatNode = '') {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  run(`${onThatNode}${INSTALL} ${flags} ${join(shelf, packed.filename)}`, folder);
  return folder;
}

test('with --omit=optional a game can be checked, and a server says which native code it lacks', () => {
  const folder = installed('--omit=optional');
  run('npx tickwright check', folder);
  const { status, stderr } = spawnSync('npx', ['tickwright', 'serve', '--port', '0'], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Tickwright needs @node-rs\/argon2 .*\n.*npm install --include=optional/);
  expect(stderr).not.toMatch(/\n\s+at /);
});

describe.each([20, 22, 24])('on Node %i', (major) => {
  let onThatNode;
  beforeAll(() => {
    const folder = join(shelf, `node-${major}`);
    execSync(`${INSTALL} --prefix ${folder} node@${major}`);
    onThatNode = `export PATH="${join(folder, 'node_modules/node/bin')}${delimiter}$PATH"\n`;
  });

  test('a production install has at most 100 packages, and all are meant for this Node', () => {
    const folder = installed('--engine-strict', onThatNode);
    const [, ...packages] = run(`${onThatNode}npm ls --all --parseable`, folder).trim().split('\n');
    expect(packages.length).toBeLessThanOrEqual(100);
    expect(packages).toContainEqual(expect.stringMatching(/libsql$/));
  });

  test.each([
    ['the packed file', () => join(shelf, packed.filename)],
    ['a git URL', () => `git+${pathToFileURL(resolve('.'))}`],
  ])('a stranger installs %s, plays the demo, starts a game and profiles it', async (_source, specifier) => {
    const folder = emptyFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    expect(run(`${onThatNode}node --version\n${INSTALL} ${specifier()}`, folder)).toMatch(`v${major}.`);

    const { url } = await serving(`${onThatNode}npx tickwright serve --guests`, folder);
    const ada = await (await openTab(url)).enter('Guest', 'Ada');
    await ada.type('get coins');
    await ada.hears(/You get some coins/);

    expect(run(`${onThatNode}npx tickwright init game\ncd game\nnpm test`, folder)).toMatch(/pass 1\b/);
    const profile = `${onThatNode}npx tickwright profile --players 50 --ticks 300 --out flame 2>&1`;
    expect(run(profile, join(folder, 'game'))).toContain('npm install --save-dev 0x');
    expect(existsSync(join(folder, 'game/flame/profile.cpuprofile'))).toBe(true);
    // As the game's own `npm install` would.
    symlinkSync(resolve('node_modules/0x'), join(folder, 'game/node_modules/0x'));
    run(profile, join(folder, 'game'));
    expect(readFileSync(join(folder, 'game/flame/flamegraph.html'), 'utf8')).toContain('encodeViews');
  });
});

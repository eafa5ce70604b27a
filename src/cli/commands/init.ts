import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { Failure } from '../../problems/failure.ts';

const INSTALLATION = resolve(fileURLToPath(new URL('../../..', import.meta.url)));
const TEMPLATE = join(INSTALLATION, 'templates', 'game');
const LINK = join('node_modules', 'tickwright');

const HELP = `
The game depends on this copy of Tickwright and is linked to it, so it runs with no download and no build.
The folder may exist already. If any of the new files does, nothing is written.

Example:
  tickwright init my-game && cd my-game && npm test && npm start`;

interface NewFile {
  readonly path: string;
  readonly text: string;
  readonly mode?: number;
}

/** What `npm install` would make, so that `npx tickwright` and the game's scripts work without it. */
const launchers: readonly NewFile[] = [
  {
    path: join('node_modules', '.bin', 'tickwright'),
    text: "#!/usr/bin/env node\nimport('../tickwright/dist/cli/main.js');\n",
    mode: 0o755,
  },
  { path: join('node_modules', '.bin', 'tickwright.cmd'), text: '@node "%~dp0tickwright" %*\r\n' },
];

export function addTo(program: Command): void {
  program
    .command('init')
    .description('Make a new game, with a zone, a component, a system, an object type and a test.')
    .argument('<dir>', 'the folder to make it in')
    .addHelpText('after', HELP)
    .action((folder: string) => {
      try {
        makeGame(resolve(folder));
      } catch (error) {
        throw new Failure(`No game was made in ${folder}: ${(error as Error).message}`);
      }
      console.log(`Made a game in ${folder}. In that folder, run "npm test" or "npm start".`);
    });
}

function makeGame(folder: string): void {
  const files = [manifestFor(folder), ...templateFiles(), ...launchers];
  // This also throws where a file stands in the place of a folder, before anything is written.
  const isTaken = (path: string): boolean =>
    lstatSync(join(folder, path), { throwIfNoEntry: false }) !== undefined;
  const taken = [...files.map(({ path }) => path), LINK].filter(isTaken);
  if (taken.length > 0) throw new Error(`it would overwrite ${taken.join(', ')}.`);

  for (const { path } of files) mkdirSync(dirname(join(folder, path)), { recursive: true });
  for (const { path, text, mode } of files) writeFileSync(join(folder, path), text, { mode, flag: 'wx' });
  symlinkSync(INSTALLATION, join(folder, LINK), 'junction');
}

function templateFiles(): NewFile[] {
  return readdirSync(TEMPLATE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => ({
      // npm leaves every .gitignore out of a package.
      path: relative(TEMPLATE, join(parentPath, name === 'gitignore' ? '.gitignore' : name)),
      text: readFileSync(join(parentPath, name), 'utf8'),
    }));
}

function manifestFor(folder: string): NewFile {
  const { engines, devDependencies } = JSON.parse(readFileSync(join(INSTALLATION, 'package.json'), 'utf8'));
  const manifest = {
    name: packageNameFor(folder),
    private: true,
    type: 'module',
    engines,
    scripts: {
      start: 'tickwright serve --guests --watch',
      test: 'node --import tickwright/register --test test/*.test.ts',
    },
    dependencies: { tickwright: `file:${INSTALLATION}` },
    devDependencies: {
      '@types/node': devDependencies['@types/node'],
      '0x': devDependencies['0x'],
      typescript: devDependencies.typescript,
    },
  };
  return { path: 'package.json', text: `${JSON.stringify(manifest, null, 2)}\n` };
}

/** A name that npm accepts. Never our own, or the game's imports of it would lead back to the game. */
function packageNameFor(folder: string): string {
  const name = basename(folder)
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-');
  return name === undefined || name === 'tickwright' ? 'my-game' : name;
}

import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { Failure } from '../../problems/failure.ts';

const INSTALLATION = resolve(fileURLToPath(new URL('../../..', import.meta.url)));
const TEMPLATE = join(INSTALLATION, 'templates', 'game');
const MANIFEST = 'package.json';
/** It has no dot in the template, because npm leaves every .gitignore out of a package. */
const IGNORES = 'gitignore';
const LINK = join('node_modules', 'tickwright');

const HELP = `
The game depends on this copy of Tickwright and is linked to it, so it runs with no download and no build.
The folder may exist already. Its README.md is kept and its .gitignore is added to. If any other of the new files exists, nothing is written.
In the folder where this copy was installed with npm, the game joins that folder's package, and makes it an ES module.

Example:
  tickwright init my-game && cd my-game && npm test && npm start`;

interface NewFile {
  readonly path: string;
  readonly text: string;
  readonly mode?: number;
}

interface Manifest {
  readonly [field: string]: unknown;
  readonly scripts?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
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
      console.log(`Made a game in ${resolve(folder)}. In that folder, run "npm test" or "npm start".`);
    });
}

function makeGame(folder: string): void {
  if (isInstalledIn(folder)) addToPackage(folder);
  else makePackage(folder);
  addIgnores(folder);
}

function isInstalledIn(folder: string): boolean {
  const link = join(folder, LINK);
  return existsSync(join(folder, MANIFEST)) && existsSync(link) && realpathSync(link) === INSTALLATION;
}

function makePackage(folder: string): void {
  const files = [
    { path: MANIFEST, text: textOf(manifestFor(folder)) },
    ...templateFiles(folder),
    ...launchers,
  ];
  checkFree(folder, [...files.map(({ path }) => path), LINK]);
  writeFiles(folder, files);
  symlinkSync(INSTALLATION, join(folder, LINK), 'junction');
}

function addToPackage(folder: string): void {
  const manifest = merged(manifestFor(folder), readManifest(folder));
  const files = templateFiles(folder);
  checkFree(
    folder,
    files.map(({ path }) => path),
  );
  writeFiles(folder, files);
  writeFileSync(join(folder, MANIFEST), textOf(manifest));
}

/** This also throws where a file stands in the place of a folder. */
function checkFree(folder: string, paths: readonly string[]): void {
  const taken = paths.filter((path) => lstatSync(join(folder, path), { throwIfNoEntry: false }));
  if (taken.length > 0) throw new Error(`it would overwrite ${taken.join(', ')}.`);
}

function writeFiles(folder: string, files: readonly NewFile[]): void {
  for (const { path } of files) mkdirSync(dirname(join(folder, path)), { recursive: true });
  for (const { path, text, mode } of files) writeFileSync(join(folder, path), text, { mode, flag: 'wx' });
}

/** A new repository often has a README already. */
function templateFiles(folder: string): NewFile[] {
  return readdirSync(TEMPLATE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== IGNORES)
    .map(({ parentPath, name }) => ({
      path: relative(TEMPLATE, join(parentPath, name)),
      text: readFileSync(join(parentPath, name), 'utf8'),
    }))
    .filter(({ path }) => path !== 'README.md' || !existsSync(join(folder, path)));
}

function addIgnores(folder: string): void {
  const file = join(folder, '.gitignore');
  const gap = existsSync(file) ? '\n' : '';
  appendFileSync(file, gap + readFileSync(join(TEMPLATE, IGNORES), 'utf8'));
}

function readManifest(folder: string): Manifest {
  return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, MANIFEST))));
}

function textOf(manifest: Manifest): string {
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

function manifestFor(folder: string): Manifest {
  const { engines, devDependencies = {} } = readManifest(INSTALLATION);
  return {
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
}

/** The author's own entries win. `npm init` writes a test script that only fails, and a type that a game cannot use. */
function merged(game: Manifest, own: Manifest): Manifest {
  const scripts = Object.entries(own.scripts ?? {}).filter(([, line]) => !line.includes('no test specified'));
  return {
    ...game,
    ...own,
    type: game.type,
    scripts: { ...game.scripts, ...Object.fromEntries(scripts) },
    dependencies: own.dependencies,
    devDependencies: { ...game.devDependencies, ...own.devDependencies },
  };
}

/** A name that npm accepts. Never our own, or the game's imports of it would lead back to the game. */
function packageNameFor(folder: string): string {
  const name = basename(folder)
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-');
  return name === undefined || name === 'tickwright' ? 'my-game' : name;
}

#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { Failure } from '../problems/failure.ts';
import { terminalSafeLines } from '../problems/format-problem.ts';
import { printJson } from './output.ts';

const FAILED = 1;
const WRONG_USAGE = 2;
/** The address of a store or of Redis, which may hold a password. */
const SERVICE_URL = /\b(postgres(?:ql)?|rediss?):.*/is;
const words = process.argv.slice(2);
const commandsFolder = new URL('commands/', import.meta.url);
const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

/** Each file in commands/ is one command. Only the one asked for is loaded, so that it starts quickly. */
async function addCommands(program: Command, asked: string | undefined): Promise<void> {
  const files = readdirSync(commandsFolder).filter((file) => file.endsWith('.js'));
  for (const file of files.includes(`${asked}.js`) ? [`${asked}.js`] : files) {
    const { addTo } = await import(new URL(file, commandsFolder).href);
    addTo(program);
  }
}

/** Every user of the machine can read a command line, for as long as the command runs. */
function hideServiceUrls(): void {
  if (!words.some((word) => SERVICE_URL.test(word))) return;
  process.title = ['tickwright', ...words.map((word) => word.replace(SERVICE_URL, '$1:'))].join(' ');
}

/** A script that asked for JSON gets JSON, whatever went wrong. */
function fail(status: number, error: string): void {
  if (words.includes('--json')) printJson({ error });
  process.exitCode = status;
}

// A reader such as `head` may leave early, and the work is still worth finishing.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`Standard output cannot be written: ${message}`);
  process.exitCode = FAILED;
});

const program = new Command('tickwright').description(description).version(version).exitOverride();

try {
  hideServiceUrls();
  await addCommands(program, words[0]);
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // It has printed its own message, or the help that was asked for.
    if (error.exitCode !== 0) fail(WRONG_USAGE, error.message.replace(/^error: /gm, ''));
  } else if (error instanceof Failure) {
    console.error(terminalSafeLines(error.message));
    fail(FAILED, error.message);
  } else {
    fail(FAILED, String(error));
    throw error;
  }
}

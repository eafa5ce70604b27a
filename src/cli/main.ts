#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { Failure } from '../problems/failure.ts';

const WRONG_USAGE = 2;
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

// A reader such as `head` may leave early, and the work is still worth finishing.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`Standard output cannot be written: ${message}`);
  process.exitCode = 1;
});

const program = new Command('tickwright').description(description).version(version).exitOverride();

try {
  await addCommands(program, process.argv[2]);
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof Failure) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
}

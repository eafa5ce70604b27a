import { Console } from 'node:console';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import { Failure } from '../problems/failure.ts';
import { terminalSafeLines } from '../problems/format-problem.ts';

/** Gives a command `--json`. With it, whatever a game's code prints goes to standard error. */
export function addJson(command: Command, what: string): Command {
  return command.addOption(new Option('--json', `write ${what} as JSON`)).on('option:json', () => {
    globalThis.console = new Console(process.stderr);
  });
}

/** A command's whole answer: `value` with `--json`, and otherwise `lines`. */
export function printAnswer(command: Command, value: unknown, lines: readonly string[]): void {
  if (command.opts().json) printJson(value);
  else print(lines.join('\n'));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Writes a file that a command made, and says so. `-` is standard output. */
export function writeOutput(file: string, text: string): void {
  if (file === '-') {
    process.stdout.write(text);
    return;
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new Failure(`${file} cannot be written: ${(error as Error).message}`);
  }
  print(`Wrote ${file}`);
}

/** JSON leaves alone some characters that a terminal obeys. Spelt out, they are still the same JSON. */
function print(text: string): void {
  process.stdout.write(`${terminalSafeLines(text)}\n`);
}

import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { ConnectOptions } from '../../client/index.ts';
import { Failure } from '../../problems/failure.ts';

export interface Account {
  readonly name?: string;
  readonly guest?: boolean;
  readonly login?: boolean;
  readonly register?: boolean;
}

export async function credentialsFor(
  { name, guest, login, register }: Account,
  wrongUsage: (message: string) => never,
): Promise<ConnectOptions> {
  const password = process.env.TICKWRIGHT_PASSWORD || undefined;
  if (guest || !(login || register || password)) return { name: name ?? guestName(), guest: true };

  if (!name) wrongUsage('an account needs --name');
  if (password) return { name, password, register };
  if (!process.stdin.isTTY)
    wrongUsage('there is no terminal to ask for the password on: set TICKWRIGHT_PASSWORD');

  const typed = await askUnseen('Password: ');
  if (register && typed !== (await askUnseen('Again: '))) throw new Failure('The two passwords differ.');
  return { name, password: typed, register };
}

function guestName(): string {
  const letters = Array.from({ length: 5 }, () => String.fromCharCode(0x61 + randomInt(26)));
  return `Guest${letters.join('')}`;
}

function askUnseen(prompt: string): Promise<string> {
  // A terminal with no output echoes nothing.
  const reader = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  return new Promise<string>((resolve, reject) => {
    reader.once('line', resolve);
    reader.once('close', () => reject(new Failure('No password was given.')));
  }).finally(() => {
    reader.close();
    process.stderr.write('\n');
  });
}

import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { connect } from 'tickwright/client';
import { expect, test } from 'vitest';
import { emptyFolder, run, serving, tsc } from './support/game-folder.ts';

const blocks = [...readFileSync('docs/tutorial.md', 'utf8').matchAll(/^```(\w+)\n(.+?)^```/gms)];

function save(text: string, folder: string) {
  const file = join(folder, /^(?:\/\/|#) (\S+)\n/.exec(text)![1]);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

async function playOut(transcript: string, folder: string) {
  const server = await serving('npm start', folder);
  const me = await connect(server.url, { name: 'Ada', guest: true });
  for (const turn of transcript.split(/^> /m).slice(1)) {
    const [command, ...shown] = turn.trim().split('\n');
    expect((await me.command(command)).lines, command).toEqual(shown);
  }
  await me.logout();
}

test('the tutorial works when its blocks are followed to the letter', async () => {
  const HOME = emptyFolder();
  const farm = join(HOME, 'my-farm');
  let output = '';

  for (const [index, [, language, text]] of blocks.entries()) {
    if (language === 'sh') output = run(text, index === 0 ? '.' : farm, { HOME, npm_config_offline: 'true' });
    else if (language === 'console') await playOut(text, farm);
    else save(text, farm);
  }

  expect(output).toMatch(/pass 2\b/);
  expect(blocks.at(-1)?.[1]).toBe('console');
  symlinkSync(resolve('node_modules/@types'), join(farm, 'node_modules/@types'));
  run(tsc, farm);
});

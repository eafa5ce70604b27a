import { expect, test } from 'vitest';
import { enter, eventually } from '../server/sockets.ts';
import { servedGame } from './support/gateways.ts';

const game = (more = '', parts = '') => `
import { defineGame, defineVerb, done, tell } from 'tickwright';
import { greeting } from './src/greeting.js';
import { mark } from './src/mark.ts';
import guest from './src/guest.json';
const greet = defineVerb({
  name: 'greet',
  run({ world }, player) {
    tell(world, player, \`\${greeting}, \${guest.title}\${mark}\`);
    return done;
  },
});
${more}
export default defineGame({ verbs: [greet], ${parts} });
`;
const FILES = {
  'package.json': '{ "type": "module" }',
  'game.ts': game(),
  'src/greeting.js': "export const greeting = await Promise.resolve('Hello');",
  'src/mark.ts': "export const mark: string = '.';",
  'src/guest.json': '{ "title": "friend" }',
};

async function guestOf(world) {
  const me = await enter(world.url, { name: 'Ada', reconnectMs: 0 });
  await me.command('get 3 coins');
  return { me, greeting: async () => (await me.command('greet')).lines[0] };
}

test('--watch runs new code when any file that the game imports is saved, and a guest plays on', async () => {
  const ticking = "setInterval(() => console.error('The first version ticks.'), 20);";
  const { world, write } = await servedGame({ ...FILES, 'game.ts': game(ticking) }, '--watch');
  const { me, greeting } = await guestOf(world);
  const becomes = (line) => eventually(async () => expect(await greeting()).toBe(line));
  expect(await greeting()).toBe('Hello, friend.');

  write('game.ts', game());
  write('src/greeting.js', "export const greeting = 'Welcome';");
  await becomes('Welcome, friend.');
  const logged = world.log.length;
  write('src/guest.json', '{ "title": "stranger" }');
  await becomes('Welcome, stranger.');

  write('src/new.ts', 'export const mark = ;');
  write('src/mark.ts', "export { mark } from './new.ts';");
  await eventually(() => expect(world.log).toContain('Nothing was restarted'));
  write('src/new.ts', "export const mark = '!';");
  await becomes('Welcome, stranger!');

  expect(me.inventory()).toMatchObject([{ amount: 3 }]);
  expect(world.log.slice(logged)).not.toContain('The first version ticks.');
});

test('new code that fails its rehearsal leaves the old world running, and a reload says what it did not load', async () => {
  const { world, write, run } = await servedGame(FILES);
  const { greeting } = await guestOf(world);
  const faults = [
    [game('throw new Error("Not today.");'), /game\.ts:\d+ +error: Not today/],
    [game('process.exit(3);'), /with status 3/],
    [
      game('function crack() { throw new Error("Cracked."); }', 'systems: [crack]'),
      /threw in crack.*Cracked/,
    ],
  ];
  for (const [code, cause] of faults) {
    write('game.ts', code);
    expect(await run('admin', 'restart')).toMatchObject({ status: 1, err: expect.stringMatching(cause) });
  }
  expect((await run('admin', 'reload')).out).toContain('the old code still runs');
  expect(await greeting()).toBe('Hello, friend.');

  write('src/mark.ts', "export const mark = '?';");
  expect((await run('admin', 'restart', '--force')).out).toContain('The world is restarted');
  expect(await greeting()).toBe('Hello, friend?');
  expect((await run('admin', 'reload')).out).toBe('The game is reloaded.\n');
});

test('an endless loop in new code is given up on', async () => {
  const files = { ...FILES, 'tickwright.yaml': 'limits:\n  rehearsalMs: 1500\n' };
  const { world, write, run } = await servedGame(files, '--store', 'memory');
  const { greeting } = await guestOf(world);
  write('game.ts', game('for (;;);'));
  expect((await run('admin', 'restart')).err).toContain('limits.rehearsalMs');
  expect(await greeting()).toBe('Hello, friend.');
});

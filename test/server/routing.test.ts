import { describe, expect, test } from 'vitest';
import { defineVerb, done, tell } from '../../src/index.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { rig, YARD } from './rig.ts';

const places = {
  'a server': async (options) => (await rig(options)).guest('Ada'),
  'a scenario': async (options) => scenario({ zone: YARD, ...options }).enter('Ada'),
};

const answer = ({ world }, actor) => {
  tell(world, actor, 'The game answers.');
  return done;
};

const waysToTake = {
  defineVerb: (name) => ({ game: { verbs: [defineVerb({ name, help: 'Our own.', run: answer })] } }),
  'a schema': (name) => ({
    files: { [`schemas/messages/${name}.yaml`]: `name: ${name}\nkind: request\ncommand: ${name}` },
    game: { requests: { [name]: answer } },
  }),
};

describe.each(Object.entries(places))('in %s', (_, enter) => {
  describe.each(Object.entries(waysToTake))('a word that a game takes by %s', (_, take) => {
    test.each(['channel', 'hop'])("reaches the game, and help drops the service's: %s", async (word) => {
      const ada = await enter(take(word));

      expect((await ada.does(word.toUpperCase())).lines).toEqual(['The game answers.']);

      const help = (await ada.does('help')).lines.join('\n');
      expect(help).toContain('pm NAME TEXT');
      expect(help).not.toContain(word === 'hop' ? 'hop WORLD' : 'channel join');
    });
  });

  test('the worlds are listed, and a hop to none of them is refused', async () => {
    const ada = await enter({});

    expect((await ada.does('worlds')).lines).toEqual([expect.stringMatching(/: 1 playing$/)]);
    expect((await ada.does('hop nowhere')).reason).toBe('no-such-world');
  });

  test.each(['pmx Bram hi', 'friendly', 'channels'])('%j is left to the world', async (line) => {
    const ada = await enter({});

    expect((await ada.does(line)).reason).toBe('unknown-command');
  });
});

test('a scenario says that social requests need a server, however many are made', () => {
  const game = scenario({ limits: { waitingActions: 1 } });
  const ada = game.enter('Ada');

  for (const line of ['friends', 'pm Bram hi', 'channel join Bram'])
    expect(ada.does(line)).toMatchObject({
      reason: 'needs-server',
      lines: [expect.stringContaining('server')],
    });
});

test('only so many social requests may wait, and their places come back', async () => {
  const world = await rig({ limits: { waitingActions: 2 } });
  const ada = await world.guest('Ada');

  const asked = [1, 2, 3].map(() => ada.command('friends'));
  await world.tick();

  expect(asked.map(({ reply }) => reply.reason)).toEqual(['ok', 'ok', 'too-many-waiting']);
  expect((await ada.does('friends')).ok).toBe(true);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dungeon } from '../../examples/dungeon/test/dungeon.ts';
import { farm } from '../../examples/farm/test/farm.ts';

/** The commands of each numbered step in an example's README. */
function stepsOf(example) {
  const steps = readFileSync(`examples/${example}/README.md`, 'utf8').match(/^\d\. .*/gm);
  return steps.map((step) => [...step.matchAll(/`(.+?)`/g)].map(([, command]) => command));
}

function type(player, commands) {
  for (const command of commands) expect(player.does(command), command).toMatchObject({ ok: true });
}

test("the farm's walkthrough ends with supper served", () => {
  const game = farm({ seed: 1 });
  const ada = game.enter('Ada');
  const steps = stepsOf('farm');
  type(ada, steps.slice(0, 3).flat());
  game.pass(40);
  type(ada, steps.slice(3).flat());
  expect(ada.self.components.Quest.supper).toBe('served');
});

test("the dungeon's walkthrough leads through the crypt to the player's house", () => {
  const game = dungeon({ seed: 1 });
  const [ada] = [game.enter('Ada'), game.enter('Bram')];
  const commands = stepsOf('dungeon').flat();
  const looting = commands.indexOf('open corpse');
  type(ada, commands.slice(0, looting));
  for (let casts = 0; casts < 5 && ada.sees('RAT'); casts++) {
    game.pass(3);
    type(ada, ['cast rat']);
  }
  type(ada, commands.slice(looting));
  expect(ada.place.name).toBe('Your house');
});

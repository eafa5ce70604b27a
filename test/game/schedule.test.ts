import { spawnSync } from 'node:child_process';
import { teleport } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { field } from '../player/places.ts';

const PHASES = ['dispatchRequests', 'advanceNpcs', 'advancePlayers', 'settleReports', 'fireTimers'];

/** Every column of every thing, as a line of text for each thing. */
function stateOf({ entities }): string[] {
  return Array.from({ length: entities.highest + 1 }, (_, entity) =>
    entities.storages
      .map(({ component, has, columns }) => [
        component.schema.name,
        has[entity],
        ...columns.map((each) => each[entity]),
      ])
      .filter(([, ...values]) => values.some((value) => value !== 0))
      .join(),
  );
}

/** Ticks once, and names the things that each system changed. */
function changesByPhase(game): Record<string, string[]> {
  const { core: world } = game;
  const { Thing, Named } = world.components;
  const nameOf = (entity) =>
    world.texts.read(Named.name[entity]) || world.archetypes.all[Thing.archetype[entity]].name;
  const changes = {};
  let before = stateOf(world);
  game.game.tick((index) => {
    const after = stateOf(world);
    const changed = [...after.keys()].filter((entity) => after[entity] !== before[entity]);
    if (changed.length > 0)
      changes[game.game.schedule[index].name] = [...new Set(changed.map(nameOf))].sort();
    before = after;
  });
  return changes;
}

describe('what each phase changes', () => {
  function busyYard() {
    const game = field({
      fields: 'Inventory: DOOR→0,0 CHEST→0,0',
      records: [
        'Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: EXIT→E',
        'Ref: CHEST\nName: a chest\nAliases: CHEST\nNarrative:\nInventory: BALL',
      ],
    });
    game.pile('coins', { amount: 5 });
    const [ada, bram] = [game.join('Ada'), game.enter('Bram', { at: [0, 1] })];
    game.give(ada, 'coins', 1);
    game.tick();
    return { game, ada, bram };
  }

  test.each([
    ['walk 5 5', { advancePlayers: ['Ada'] }],
    ['get 2 coins', { advancePlayers: ['Ada', 'some coins'] }],
    ['open door', { advancePlayers: ['Ada'], settleReports: ['Ada', 'a door'] }],
    [
      'take ball from chest',
      { advancePlayers: ['Ada'], settleReports: ['Ada', 'a ball', 'a chest', 'some coins'] },
    ],
    ['attack bram', { advancePlayers: ['Ada'], settleReports: ['Ada', 'Bram'] }],
  ])('for "%s": dispatch and encoding nothing, advancing only the player and the floor', (line, changes) => {
    const { game, ada } = busyYard();
    ada.command(line);
    expect(changesByPhase(game)).toEqual(changes);
  });

  test('acts on others are settled in slot order, whoever asked first', () => {
    const { game, ada, bram } = busyYard();
    const [asked, askedLater] = [bram, ada].map((player) => player.command('take ball from chest'));
    game.tick();
    expect([askedLater.reply.reason, asked.reply.reason]).toEqual(['ok', 'too-late']);
  });

  test('the types forbid what a phase may not touch', () => {
    const flags =
      '--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext --target es2024 --types node';
    const { stdout, status } = spawnSync(
      'node_modules/.bin/tsc',
      [...flags.split(' '), 'test/game/schedule-forbidden.ts'],
      { encoding: 'utf8' },
    );
    expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
  });
});

describe("a game's systems", () => {
  test('run before or after the phase that they name, and bare ones after the timers', () => {
    const ran = [];
    const system = (name) => () => void ran.push(name);
    const placed = PHASES.toReversed().flatMap((phase) => [
      { after: phase, run: system(`after ${phase}`) },
      { before: phase, run: system(`before ${phase}`) },
    ]);
    field({ game: { systems: [...placed, system('first bare'), system('second bare')] } }).tick();
    expect(ran).toEqual([
      ...PHASES.flatMap((phase) => [`before ${phase}`, `after ${phase}`]),
      'first bare',
      'second bare',
    ]);
  });

  test('see a player before and after their step', () => {
    const xs = [];
    const run = ({ players, components }) =>
      xs.push(...[...players.all()].map(({ entity }) => components.Locate.x[entity]));
    const game = field({
      game: {
        systems: [
          { before: 'advancePlayers', run },
          { after: 'advancePlayers', run },
        ],
      },
    });
    game.enter('Ada').does('east');
    expect(xs).toEqual([0, 1]);
  });

  test('one that throws is named in the log, and the tick goes on', () => {
    const [errors, ran] = [[], []];
    function brew() {
      throw new Error('No hops.');
    }
    const systems = [{ before: 'advancePlayers', run: brew }, (world) => ran.push(world.tick)];
    const game = field({
      game: { systems },
      onError: (name, { message }) => errors.push(`${name}: ${message}`),
    });
    expect(game.enter('Ada').does('east').ok).toBe(true);
    expect(errors).toEqual(['brew: No hops.', 'brew: No hops.']);
    expect(ran).toEqual([1, 2]);
  });

  test.each(PHASES)('a request is still answered once if one teleports its player after %s', (after) => {
    const run = (world) => {
      for (const { entity } of world.players.all()) teleport(world, entity, { into: 1 + (world.tick % 2) });
    };
    const game = field({ fields: 'Inventory: BAG→0,0', game: { systems: [{ after, run }] } });
    const ada = game.enter('Ada');
    const requests = ['open bag', 'walk 9 9', 'open bag', 'up', 'get bag', 'look'].map((line) =>
      ada.command(line),
    );
    game.tick(8);
    expect(requests.filter(({ reply }) => !reply)).toEqual([]);
  });
});

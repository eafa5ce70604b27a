import {
  attachMethods,
  callMethod,
  done,
  junk,
  later,
  narrate,
  objectType,
  objectTypes,
  refused,
  refuseUnpaid,
  spawn,
  spotOf,
  teleport,
  tell,
  unhandled,
} from 'tickwright';
import { describe, expect, test } from 'vitest';
import { all, errorLog, refuses, stage, succeeds, thing } from '../support/stage.ts';

test('every shipped type is listed under its own name', () => {
  const names =
    'armour book button container door food gate key mat potion shop sign teleporter weapon'.split(' ');
  expect(names.map((name) => objectTypes[name].name)).toEqual(Object.keys(objectTypes).sort());
});

test("a game's own type takes one line in its list, and falls back to a shipped one", () => {
  const feast = objectType('feast', {
    fallback: objectTypes.food,
    apply(context, meal, eater) {
      const outcome = refuseUnpaid(context.world, meal) ?? context.fallback();
      if (outcome.kind === 'done') narrate(context.world, eater, 'The smell makes your mouth water.');
      return outcome;
    },
  });
  const { game, ada } = stage('ROAST', [thing('ROAST', 'Type: FEAST')], { game: { types: [feast] } });
  const bram = game.enter('Bram');
  bram.hears();
  succeeds(ada, 'eat roast');
  expect(bram.hears()).toEqual(['Ada eats a roast.', 'The smell makes your mouth water.']);
});

describe('a call', () => {
  /** Each table notes that it ran, then gives the answer that `answers` has for it, or passes the call on. */
  function lamps(answers = {}) {
    const ran = [];
    const table = (name) => ({
      apply(context) {
        ran.push(name);
        return answers[name]?.(context) ?? unhandled;
      },
    });
    const light = objectType('light', table('light'));
    const { game, ada } = stage('LAMP TORCH', [thing('LAMP', 'Type: LAMP'), thing('TORCH', 'Type: LAMP')], {
      game: {
        types: [objectType('lamp', { ...table('lamp'), fallback: light })],
        hooks: {
          objects: { genie: table('object') },
          archetypes: { LAMP: table('archetype') },
          types: { lamp: table('lamp hook'), base: table('base hook') },
        },
      },
    });
    attachMethods(game.world, all(game, 'LAMP')[0].entity, 'genie');
    return { game, ada, ran };
  }
  const everyTable = ['object', 'archetype', 'lamp hook', 'lamp', 'light', 'base hook'];

  test('tries the object, its archetype, its type, the fallbacks and the base, each after its hooks', () => {
    const { game, ada, ran } = lamps();
    refuses(game, ada, 'use lamp', 'no-use');
    expect(ran.splice(0)).toEqual(everyTable);
    ada.does('use torch');
    expect(ran).toEqual(everyTable.slice(2));
  });

  test('ends at the first other answer, and a refusal is heard once', () => {
    const { game, ada, ran } = lamps({ archetype: () => refused('no-oil', 'It is dry.') });
    expect(refuses(game, ada, 'use lamp', 'no-oil')).toBe('It is dry.');
    expect(ran).toEqual(['object', 'archetype']);
  });

  test('that falls back resumes after its own table, and none runs twice', () => {
    const fallBack = (context) => {
      context.fallback();
      return unhandled;
    };
    const { ada, ran } = lamps({ object: fallBack, lamp: fallBack });
    ada.does('use lamp');
    expect(ran).toEqual(everyTable);
  });

  test("goes to one object's own table after a logout too", () => {
    const { game, ada, ran } = lamps({ object: () => done });
    succeeds(ada, 'get lamp', 'quit');
    succeeds(game.enter('Ada'), 'use lamp');
    expect(ran).toEqual(['object']);
  });
});

test("the engine's own actions go through hooks, which may change their arguments or finish later", () => {
  const COINS = {
    get: (context, pile, actor) => context.fallback(pile, actor, 2),
    drop: (_context, coins) =>
      later((world) => {
        junk(world, coins);
        return done;
      }),
    describe: (context) => `${context.fallback()} They glint.`,
  };
  const { ada } = stage('COINS', [thing('COINS', 'Amount: 9')], {
    game: { hooks: { archetypes: { COINS } } },
  });
  expect(succeeds(ada, 'get coins', 'drop coins', 'examine coins')).toBe('A coins (7). They glint.');
  expect(ada.inventory()).toEqual([]);
});

test('a refusal that comes later still keeps a player from leaving', () => {
  const leave = () => later(() => refused('curfew', 'Not at night.'));
  const { game, ada } = stage('', [], { game: { hooks: { archetypes: { YARD: { leave } } } } });
  refuses(game, ada, 'east', 'curfew');
});

test('moveOn is given the mover and the instigator, and trigger the cause and the state', () => {
  const calls = [];
  const note =
    (name) =>
    (_context, _trap, ...rest) => {
      calls.push([name, ...rest]);
      return done;
    };
  const { game, ada } = stage(
    'TRAP→1,0 LEVER→1,0 MUG→0,0',
    [thing('TRAP', 'Link: a'), thing('LEVER', 'Button:', 'Link: a'), thing('MUG')],
    {
      map: ['...'],
      game: { hooks: { archetypes: { TRAP: { moveOn: note('moveOn'), trigger: note('trigger') } } } },
    },
  );
  const [player, mug, lever] = [game.entityOf(ada), all(game, 'MUG')[0].entity, all(game, 'LEVER')[0].entity];
  succeeds(ada, 'get mug', 'walk 1 0', 'drop mug', 'use lever', 'use lever');
  expect(calls).toEqual([
    ['moveOn', player, player],
    ['moveOn', mug, player],
    ['trigger', lever, true],
    ['trigger', lever, false],
  ]);
});

describe('things that set each other off', () => {
  function echo(times, each = 1) {
    const { names, onError } = errorLog();
    let calls = 0;
    const apply = ({ world }, bell, actor) => {
      if (++calls < times) for (let count = 0; count < each; count++) callMethod(world, 'apply', bell, actor);
      return done;
    };
    const { ada } = stage('BELL', [thing('BELL')], {
      onError,
      game: { hooks: { archetypes: { BELL: { apply } } } },
    });
    succeeds(ada, 'use bell', 'look');
    return { calls, names };
  }

  test('run on to the depth limit, of which the request itself is one', () => {
    expect(echo(499)).toEqual({ calls: 499, names: [] });
  });

  test.each([1, 2])('stop there, %i at a time, are logged once, and the tick goes on', (each) => {
    expect(echo(Number.POSITIVE_INFINITY, each)).toEqual({ calls: 499, names: ['BELL.apply'] });
  });
});

describe('the event stream', () => {
  test('tells a game what happened, by kind or all together, and lets it act', () => {
    const kinds = [];
    const events = {
      all: (_world, { kind }) => kinds.push(kind),
      get: (world, { actor, amount }) => tell(world, actor, `Counted ${amount}.`),
      reset: (world, { thing: mug }) => narrate(world, mug, 'Again!'),
    };
    const { game, ada } = stage('MUG SACK', [thing('MUG', 'Reset:'), thing('SACK', 'Inventory:')], {
      game: { hooks: { events } },
    });
    succeeds(
      ada,
      'get mug',
      'put mug in sack',
      'take mug from sack',
      'hold mug',
      'remove mug',
      'say hi',
      'junk mug',
    );
    ada.does('get mug');
    game.pass(1);
    expect(kinds).toEqual(['login', 'get', 'put', 'take', 'hold', 'remove', 'say', 'junk', 'reset']);
    expect(ada.lines).toEqual(expect.arrayContaining(['Counted 1.', 'Again!']));
  });

  test('logs a hook that throws by its name, and goes on', () => {
    const { names, onError } = errorLog();
    const events = {
      get: (world, { actor }) => teleport(world, actor, { ...spotOf(world, actor), x: 0.5 }),
      drop: (world, { actor }) => spawn(world, 'NO_SUCH', { into: actor }),
    };
    const { ada } = stage('MUG', [thing('MUG')], { onError, game: { hooks: { events } } });
    succeeds(ada, 'get mug', 'drop mug');
    expect(names).toEqual(['hooks.events.get', 'hooks.events.drop']);
  });

  test('stops events that cause ever more events', () => {
    const { names, onError } = errorLog();
    const read = (world, { actor, thing: note }) => {
      for (const _ of [1, 2]) callMethod(world, 'read', note, actor);
    };
    const { ada } = stage('NOTE', [thing('NOTE', 'Writing: Again.')], {
      onError,
      game: { hooks: { events: { read } } },
    });
    succeeds(ada, 'read note');
    expect(names).toEqual(['hooks.events']);
  });
});

test('an async method is a mistake that is logged, with whatever it throws later', async () => {
  const errors = [];
  async function apply() {
    throw new Error('Too late.');
  }
  const { game, ada } = stage('PIE', [thing('PIE', 'Food:')], {
    game: { hooks: { types: { food: { apply } } } },
    onError: (_, error) => errors.push(error.message),
  });
  refuses(game, ada, 'eat pie', 'error');
  await Promise.resolve();
  expect(errors).toEqual([expect.stringContaining('cannot be async'), 'Too late.']);
});

import fc from 'fast-check';
import { done, emit, refused, theName, wait } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { all, errorLog, refuses, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const files = {
  'schemas/messages/cast.yaml': `
name: cast
kind: request
command: [cast, fish]
target: true
fields:
  bait: { type: u8, default: 1, max: 3 }
  style: { type: enum, values: [fly, float] }
  rod: { type: entity }
  boast: { type: text }`,
  'schemas/messages/bite.yaml': 'name: bite\nkind: event\nfields:\n  weight: { type: u8, default: 2 }',
};

const pondside = (cast, options) =>
  stage('POND→5,0 ROD→0,0', [thing('POND', 'Narrative:'), thing('ROD')], {
    files,
    map: ['......'],
    lane: ['Inventory: ROD'],
    game: { requests: { cast } },
    ...options,
  });

describe("a game's own request", () => {
  function recording() {
    const casts = [];
    const yard = pondside(({ world }, _actor, values, target) => {
      casts.push({ ...values, at: theName(world, target) });
      return done;
    });
    return { ...yard, casts, pond: yard.ada.seen('pond')[0] };
  }

  test('walks up to its target, and reaches its handler the same typed or sent', () => {
    const { ada, casts, pond } = recording();
    succeeds(ada, 'get rod', 'fish the pond 3 FLOAT rod A big one');
    expect(ada.location.x).toBe(4);
    const [rod] = ada.inventory();
    succeeds(
      ada,
      ada.request('cast', { bait: 3, style: 'float', rod, boast: 'A big one' }, pond),
      'cast pond',
    );
    const given = { bait: 3, style: 'float', rod: rod.id, boast: 'A big one', at: 'the pond' };
    expect(casts).toEqual([given, given, { bait: 1, style: 'fly', rod: 0, boast: '', at: 'the pond' }]);
    expect(succeeds(ada, 'help cast')).toContain('cast THING [BAIT] [fly|float]');
  });

  test('with bad fields, or naming what its sender cannot see, never does', () => {
    const { game, ada, casts, pond } = recording();
    const [, elsewhere] = all(game, 'ROD');
    for (const words of ['', 'pond 4', 'pond 1.5', 'pond many', 'pond 1 spoon'])
      refuses(game, ada, `cast ${words}`, 'bad-request');
    for (const words of ['lake', 'pond 1 fly net']) refuses(game, ada, `cast ${words}`, 'not-found');
    refuses(game, ada, ada.request('cast', { rod: elsewhere }, pond), 'not-found');
    refuses(game, ada, ada.request('cast', {}, elsewhere), 'not-found');
    refuses(
      game,
      ada,
      ada.ask({ verb: 'custom', name: 'cast', thing: pond.id, values: Uint8Array.of(1) }),
      'bad-request',
    );
    refuses(game, ada, ada.ask({ verb: 'custom', name: 'sail' }), 'bad-request');
    expect(casts).toEqual([]);
  });

  test("may be refused with the game's own reason", () => {
    const { game, ada } = pondside(() => refused('no-fish', 'Nothing stirs.'));
    expect(refuses(game, ada, 'cast rod', 'no-fish')).toBe('Nothing stirs.');
  });
});

describe("a game's own event", () => {
  test.each([
    ['to', [[5], []]],
    ['near', [[5], [5]]],
  ])('sent "%s" a player reaches %j', (audience, expected) => {
    const { game, ada } = pondside(({ world }, actor) => {
      emit(world, 'bite', { weight: 5 }, { [audience]: actor });
      return done;
    });
    const weights = [ada, game.enter('Bram')].map((player) => {
      const heard = [];
      player.on('bite', ({ weight }) => heard.push(weight));
      return heard;
    });
    succeeds(ada, 'cast pond');
    expect(weights).toEqual(expected);
  });

  test('that does not fit its schema is an error in the handler', () => {
    const { names, onError } = errorLog();
    const { game, ada } = pondside(({ world }, to) => emit(world, 'bite', { weight: 256 }, { to }), {
      onError,
    });
    refuses(game, ada, 'cast rod', 'error');
    expect(names).toEqual(['requests.cast']);
  });
});

describe('an act that waits', () => {
  function fishing() {
    const caught = [];
    const { game, ada } = pondside(({ waited, world }) => {
      if (waited < 2) return wait(1000, 'fishing');
      caught.push(world.tick);
      return done;
    });
    const bram = game.enter('Bram');
    const cast = ada.command('cast rod');
    game.tick();
    return { game, ada, cast, caught, activity: () => bram.seen('Ada')[0].components.Activity?.name };
  }

  test('is seen by viewers, is called again when it is due, and is not stopped by looking or speaking', () => {
    const { game, ada, cast, activity } = fishing();
    expect(activity()).toBe('fishing');
    ada.command('look');
    ada.command('say hush');
    expect(secondsUntil(game, () => cast.reply !== undefined)).toBe(2);
    expect([cast.reply.ok, activity()]).toEqual([true, undefined]);
  });

  test("is interrupted by the player's next action", () => {
    const { game, ada, cast, caught, activity } = fishing();
    succeeds(ada, 'walk 1 0');
    game.pass(5);
    expect([cast.reply.reason, activity(), caught]).toEqual(['interrupted', undefined, []]);
  });

  test('comes to nothing if its target goes meanwhile', () => {
    const { game, cast, caught, activity } = fishing();
    succeeds(game.enter('Cleo'), 'get rod');
    game.pass(5);
    expect([cast.reply.ok, activity(), caught]).toEqual([false, undefined, []]);
  });
});

test('any line of command words gets an answer, and never an error', () => {
  const { ada } = pondside(() => done);
  const verbs =
    'get drop put take use look x tell whisper talk attack trade offer choose go walk help cast'.split(' ');
  const words =
    'the from in on at to all any last my self everything 0 2 2nd 1-9 9999999999999999999999 rod pond __proto__ é'.split(
      ' ',
    );
  const line = fc.tuple(fc.constantFrom(...verbs), fc.array(fc.constantFrom(...words), { maxLength: 5 }));
  const property = fc.property(
    line,
    ([verb, rest]) => ada.does([verb, ...rest].join(' ')).reason !== 'error',
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

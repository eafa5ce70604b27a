import { describe, expect, test } from 'vitest';
import { npc, refuses, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const isOpen = (player) => player.seen('gate')[0].components.Door.open;

function gated(door, ...fields) {
  const { game, ada } = stage(
    'GATE KEY',
    [thing('GATE', 'Narrative:', `Door: EXIT→E ${door}`, ...fields), thing('KEY', 'Type: KEY')],
    { lane: ['Exits: E→YARD'] },
  );
  const bram = game.enter('Bram', { in: 'LANE' });
  bram.hears();
  return { game, ada, bram };
}

describe('a door', () => {
  test('is one door from both rooms, and both are told when it swings', () => {
    const { game, ada, bram } = gated('');
    refuses(game, ada, 'east', 'door-closed');
    refuses(game, bram, 'west', 'door-closed');
    refuses(game, ada, 'close gate', 'already-closed');
    ada.hears();
    succeeds(bram, 'open gate');
    expect(ada.hears()).toEqual(['The gate opens.']);
    expect([isOpen(ada), isOpen(bram)]).toEqual([true, true]);
    refuses(game, ada, 'open gate', 'already-open');
    succeeds(ada, 'east', 'use gate');
    refuses(game, ada, 'west', 'door-closed');
  });

  test.each([
    ['', 'open', 'closes'],
    ['OPEN', 'close', 'opens'],
  ])('that starts "%s" goes back after its delay', (start, verb, back) => {
    const { game, ada, bram } = gated(`${start} RESET→2s`);
    succeeds(ada, `${verb} gate`);
    expect(secondsUntil(game, () => isOpen(ada) === (start === 'OPEN'))).toBe(2);
    expect([ada.lines.at(-1), bram.lines.at(-1)]).toEqual([`The gate ${back}.`, `The gate ${back}.`]);
  });

  test('that is put back by hand has its delay cancelled', () => {
    const { game, ada } = gated('RESET→2s');
    succeeds(ada, 'open gate', 'close gate');
    game.pass(1);
    succeeds(ada, 'open gate');
    expect(secondsUntil(game, () => !isOpen(ada))).toBe(2);
  });

  test('with no delay stays put', () => {
    const { game, ada } = gated('');
    succeeds(ada, 'open gate');
    game.pass(600);
    expect(isOpen(ada)).toBe(true);
  });

  test('that vetoes OPEN is refused from both sides, but opens by its own timer', () => {
    const { game, ada, bram } = gated('OPEN RESET→2s', 'Veto: OPEN→Stuck.');
    succeeds(ada, 'close gate');
    for (const player of [ada, bram]) refuses(game, player, 'open gate', 'vetoed');
    game.pass(2);
    expect(isOpen(ada)).toBe(true);
  });

  test('with a lock opens only to its key, and locks again when it swings back', () => {
    const { game, ada, bram } = gated('RESET→2s', 'Lock: KEY→KEY');
    refuses(game, bram, 'open gate', 'locked');
    succeeds(ada, 'get key', 'open gate', 'east');
    refuses(game, ada, 'lock gate', 'already-open');
    game.pass(2);
    expect(succeeds(bram, 'examine gate')).toContain('It is locked.');
    succeeds(ada, 'unlock gate');
    succeeds(bram, 'open gate');
  });

  test('that vetoes UNLOCK is not unlocked by opening it, or by using the key', () => {
    const { game, ada } = gated('', 'Lock: KEY→KEY', 'Veto: UNLOCK→Rusted.');
    succeeds(ada, 'get key');
    refuses(game, ada, 'open gate', 'locked');
    refuses(game, ada, 'use key', 'vetoed');
  });

  test("takes nothing into its far side, and bars none of the far room's ways", () => {
    const { game, ada, bram } = gated('', 'Inventory:', 'Barrier: EXIT→E');
    game.give(bram, 'KEY');
    refuses(game, bram, 'put key in gate', 'not-a-container');
    succeeds(bram, 'east');
    expect(ada.sees('Bram')).toBe(true);
  });
});

test('a key turns the lock that it is used on, or one at hand that it fits', () => {
  const { game, ada } = gated('', 'Lock: KEY→KEY');
  expect(succeeds(ada, 'get key', 'use key on gate')).toBe('You unlock the gate.');
  expect(succeeds(ada, 'use key')).toBe('You lock the gate.');
  refuses(game, ada, 'use key on self', 'no-lock');
});

describe('a barrier', () => {
  test.each([
    ['ALLOW→GUARD', ['guard']],
    ['DENY→THIEF', ['guard', 'cat', 'Guard']],
    ['ALLOW→THIEF DENY→THIEF,PLAYER', ['guard', 'thief', 'cat']],
    ['ALLOW→PLAYER', ['Guard']],
  ])('with %s passes %j', (rule, passed) => {
    const walkers = ['GUARD', 'THIEF', 'CAT'].map((ref) =>
      npc(ref, `Name: ${ref.toLowerCase()}`, 'Action: AFTER→1s', 'OnAction: EAST'),
    );
    const { game } = stage('GUARD THIEF CAT', walkers, { yard: [`Barrier: EXIT→E ${rule}`] });
    const bram = game.enter('Bram', { in: 'LANE' });
    game.enter('Guard').command('east');
    game.pass(2);
    expect(
      bram
        .things()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(passed.sort());
    succeeds(bram, 'west');
  });

  test('on a thing blocks while that is on the floor, and not while it is carried', () => {
    const { game, ada } = stage('ROPE', [thing('ROPE', 'Barrier: EXIT→E')]);
    expect(refuses(game, ada, 'east', 'barred')).toBe('The rope stops you going east.');
    succeeds(ada, 'get rope', 'east');
  });
});

describe('a gate', () => {
  const worked = (button) =>
    stage(
      'GATE→2,0 LEVER→1,1',
      [
        thing('GATE', 'Type: GATE', 'Door: FILLS', 'Link: sluice'),
        thing('LEVER', 'Narrative:', `Button: ${button}`, 'Link: sluice'),
        thing('STONE'),
      ],
      { map: ['....', '..#.'] },
    );

  test('moves by its lever, and not by hand', () => {
    const { game, ada } = worked('');
    succeeds(ada, 'walk 1 0');
    for (const verb of ['open', 'close', 'use']) refuses(game, ada, `${verb} gate`, 'mechanism');
    succeeds(ada, 'pull lever', 'walk 3 0', 'pull lever');
    expect(isOpen(ada)).toBe(false);
  });

  test('drops when its button springs back, whose time starts over at each press', () => {
    const { game, ada } = worked('HOLDS→2s');
    succeeds(ada, 'push lever');
    game.pass(1);
    succeeds(ada, 'push lever');
    expect(secondsUntil(game, () => !isOpen(ada))).toBe(2);
  });

  test('waits for whoever is under it', () => {
    const { game, ada } = worked('HOLDS→2s');
    succeeds(ada, 'push lever', 'walk 2 0');
    game.pass(5);
    expect(isOpen(ada)).toBe(true);
    succeeds(ada, 'walk 3 0');
    game.pass(1);
    expect(isOpen(ada)).toBe(false);
  });

  test('stays up for as long as there is a weight on its plate', () => {
    const { game, ada } = worked('PLATE');
    game.give(ada, 'STONE');
    succeeds(ada, 'walk 1 0');
    refuses(game, ada, 'use lever', 'no-use');
    succeeds(ada, 'walk 1 1', 'drop stone', 'walk 3 0', 'get stone');
    expect(isOpen(ada)).toBe(true);
    succeeds(ada, 'walk 0 0');
    expect(isOpen(ada)).toBe(false);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { npc, openGround, refuses, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const wall = ['....#....', '.........', '....#....'];
const door = (fields) => thing('DOOR', 'Narrative:', `Door: ${fields}`);
const pad = thing('PAD', 'Narrative:', 'Teleporter: TO→LANE');

describe('someone who logs out in a doorway', () => {
  test.each([
    [2, 3],
    [6, 5],
  ])('that they entered from x=%i comes back on that side once it has shut', (from, back) => {
    const { game, ada } = stage('DOOR→4,1', [door('FILLS OPEN')], { map: wall });
    succeeds(ada, `walk ${from} 1`, 'walk 4 1', 'quit');
    succeeds(game.enter('Bram'), 'close door');
    expect(game.enter('Ada').location).toMatchObject({ x: back, y: 1 });
  });

  test('is not put on either side of a wide one that they stepped along', () => {
    const wide = thing('DOOR', 'Narrative:', 'Door: FILLS OPEN', 'Footprint: HEIGHT→2');
    const { game, ada } = stage('DOOR→1,0', [wide], { map: ['...', '...'] });
    succeeds(ada, 'east', 'south', 'quit');
    succeeds(game.enter('Bram'), 'close door');
    const returned = game.enter('Ada');
    expect(returned.location).toMatchObject({ x: 1, y: 1 });
    succeeds(returned, 'west');
  });
});

describe('a route', () => {
  test('never enters a teleporter that is not its goal', () => {
    const tile = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(5));
    fc.assert(
      fc.property(
        fc.uniqueArray(tile, { minLength: 2, maxLength: 12, selector: String }),
        ([goal, ...pads]) => {
          const { ada } = stage(pads.map((at) => `PAD→${at}`).join(' '), [pad], { map: openGround(6) });
          const reply = ada.does(`run ${goal}`);
          expect(ada.location.name).toBe('Yard');
          if (!reply.ok) expect(reply.lines).toEqual(["You can't reach that: the pad is in the way."]);
        },
      ),
      { seed: 1, numRuns: 15 },
    );
  });

  test('goes round a teleporter, and onto one that is asked for', () => {
    const { ada } = stage('PAD→2,0', [pad], { map: openGround(5) });
    succeeds(ada, 'walk 4 0');
    expect(ada.location).toMatchObject({ name: 'Yard', x: 4, y: 0 });
    ada.does('walk 2 0');
    expect(ada.location.name).toBe('Lane');
  });

  test('goes round a teleporter that is put down on the way', () => {
    const { game, ada } = stage('', [pad], { map: openGround(9) });
    const walk = ada.command('walk 8 0');
    game.tick(2);
    game.pile('PAD', { at: [5, 0] });
    expect(ada.does(walk).ok).toBe(true);
    expect(ada.location).toMatchObject({ name: 'Yard', x: 8 });
  });

  test.each(['FILLS', 'EXIT→E'])('names the shut door (%s) that closes it', (fields) => {
    const hatch = thing('HATCH', 'Narrative:', 'Door: FILLS');
    const { ada } = stage('HATCH→3,0 DOOR→4,1 MUG→8,0', [door(fields), hatch, thing('MUG')], { map: wall });
    expect(ada.does('get mug').lines).toEqual(["You can't reach that: the door is shut."]);
    succeeds(ada, 'open door', 'get mug');
  });

  test('blames no door for what is walled in', () => {
    const { ada } = stage('DOOR→2,0 MUG→6,0', [door('FILLS'), thing('MUG')], { map: ['....#..'] });
    expect(ada.does('get mug').lines).toEqual(["You can't reach that."]);
  });
});

describe('a gate', () => {
  const garden = (button) =>
    stage(
      'PLATE→1,0 BUTTON→2,1 GATE→4,1',
      [
        thing('PLATE', 'Narrative:', 'Button: PLATE HOLDS→2s', 'Link: A'),
        thing('BUTTON', `Button: ${button}`, 'Link: A'),
        thing('GATE', 'Narrative:', 'Type: GATE', 'Door: FILLS', 'Link: A'),
      ],
      { map: wall },
    );
  const isUp = (player) => player.seen('GATE')[0].components.Door.open;

  test('stays up until its button springs back, though its plate has risen', () => {
    const { game, ada } = garden('HOLDS→6s');
    succeeds(ada, 'east', 'south', 'use button');
    expect(secondsUntil(game, () => !isUp(ada))).toBe(6);
  });

  test('stays up while its plate is stood on, though its button has sprung back', () => {
    const { game, ada } = garden('HOLDS→1s');
    succeeds(ada, 'use button', 'walk 1 0');
    game.pass(10);
    expect(isUp(ada)).toBe(true);
  });

  test('stays up while its lever is pulled, whatever its plate does', () => {
    const { game, ada } = garden('');
    succeeds(ada, 'use button', 'walk 1 0', 'south');
    game.pass(10);
    expect(isUp(ada)).toBe(true);
    succeeds(ada, 'use button');
    expect(isUp(ada)).toBe(false);
  });
});

describe('a fight', () => {
  test('ends once no blow has landed for a while, and both sides are told', () => {
    const { game, ada } = stage('', [], { map: openGround(6) });
    const bram = game.enter('Bram', { at: [1, 0] });
    succeeds(bram, 'attack ada', 'walk 5 0');
    expect(secondsUntil(game, () => ada.lines.includes('Your fight with Bram is over.'))).toBeCloseTo(14, 0);
    expect(bram.lines).toContain('Your fight with Ada is over.');
    succeeds(ada, 'walk 5 5', 'east');
  });

  const wolfAtTheStart = () => {
    const wolf = thing('WOLF', 'Health: MAXIMUM→9999 RESTORE→1 AFTER→1m', 'Damage: 99', 'Hunt:');
    const { game, ada } = stage('WOLF', [wolf]);
    const deaths = () => ada.lines.filter((line) => line === 'You die.').length;
    game.pass(60);
    return { game, ada, deaths };
  };

  test('is not started again by a hunter where its victim wakes, with all that they own', () => {
    const { ada, deaths } = wolfAtTheStart();
    expect(deaths()).toBe(1);
    expect(ada.lines).toContain('You wake, weak but with all your belongings.');
    succeeds(ada, 'east');
  });

  test.each([[['attack wolf']], [['east', 'west']]])('can follow once they %s', (commands) => {
    const { game, ada, deaths } = wolfAtTheStart();
    for (const command of commands) {
      succeeds(ada, command);
      game.pass(15);
    }
    expect(deaths()).toBe(2);
  });
});

describe('a name', () => {
  test('means the living rat to ATTACK, and its corpse to OPEN', () => {
    const { game, ada } = stage('RAT', [thing('RAT', 'Health: MAXIMUM→1 RESTORE→1 AFTER→1m')]);
    succeeds(ada, 'attack rat');
    game.tickUntil(() => ada.lines.includes('The rat dies.'));
    refuses(game, ada, 'attack rat', 'cannot-attack');
    game.pile('RAT');
    expect(succeeds(ada, 'open rat')).toContain('the corpse of a rat');
    expect(succeeds(ada, 'attack rat')).toBe('You attack the rat!');
  });

  test('means the ring that a verb can act on', () => {
    const ring = (metal) =>
      thing(metal, `Name: a ${metal.toLowerCase()} ring`, 'Aliases: RING', 'Wearable: HAND');
    const { ada } = stage('GOLD TIN', [ring('GOLD'), ring('TIN')]);
    expect(succeeds(ada, 'get all ring', 'wear ring', 'wear ring')).toContain('tin ring');
    expect(succeeds(ada, 'remove 2nd ring', 'junk ring')).toContain('tin ring');
  });

  test('means what is carried before what must be walked to', () => {
    const { game, ada } = stage('BOOK→6,0', [thing('BOOK', 'Writing: Once.')], { map: ['...#...'] });
    game.give(ada, 'BOOK');
    expect(succeeds(ada, 'read book')).toContain('Once.');
  });

  test.each(['Guard', 'Self', 'The', 'To', 'Player', 'Everything'])(
    'addresses the player called %s',
    (name) => {
      const { game, ada } = stage('GUARD', [npc('GUARD')]);
      game.enter('Bram');
      const namesake = game.enter(name);
      succeeds(ada, `whisper ${name} hello`, `tell to ${name} again`);
      expect(namesake.hears().slice(-2)).toEqual(['Ada whispers to you: hello', 'Ada says to you: again']);
      expect(succeeds(ada, `trade ${name}`)).toContain(name);
    },
  );

  test('of a player does not stand in for an NPC that is attacked', () => {
    const { game, ada } = stage('RAT', [npc('RAT')]);
    game.enter('Rat');
    expect(succeeds(ada, 'attack rat')).toBe('You attack the rat!');
  });

  test('is matched before anyone acts, so the loser of a typed race is too late', () => {
    const { game, ada } = stage('MUG', [thing('MUG')]);
    const bram = game.enter('Bram');
    ada.command('get mug');
    expect(bram.does('get mug')).toMatchObject({ reason: 'too-late', lines: ["Too late - it's gone!"] });
  });
});

import { describe, expect, test } from 'vitest';
import { all, amountsOf, coins, namesOf, npc, refuses, stage, succeeds, thing } from '../support/stage.ts';

describe('getting and putting', () => {
  test('scenery is not listed and stays put, but can be examined', () => {
    const { game, ada } = stage('STATUE CRATE', [
      thing('STATUE', 'Narrative:', 'Description: Mossy.'),
      thing('CRATE', 'Inventory: STATUE MUG JUG'),
      thing('MUG'),
      thing('JUG'),
    ]);
    expect(succeeds(ada, 'look')).not.toContain('statue');
    expect(succeeds(ada, 'examine statue')).toContain('Mossy.');
    expect(succeeds(ada, 'examine crate')).toContain('It holds a mug and a jug.');
    refuses(game, ada, 'get statue', 'fixed');
    refuses(game, ada, 'take statue from crate', 'fixed');
    succeeds(ada, 'get crate');
    for (const verb of ['drop', 'junk']) refuses(game, ada, ada[verb](ada.carried('statue')[0]), 'fixed');
  });

  test('TAKE and PUT work on containers in the room and carried, and onlookers are told', () => {
    const { game, ada } = stage('TROUGH SACK', [
      thing('TROUGH', 'Narrative:', 'Inventory: MUG'),
      thing('SACK', 'Inventory:'),
      thing('MUG'),
    ]);
    const bram = game.enter('Bram');
    bram.hears();
    succeeds(
      ada,
      'take mug from trough',
      'get sack',
      'put mug in sack',
      'get mug from sack',
      'put mug trough',
    );
    expect(bram.hears()).toEqual([
      'Ada takes a mug from the trough.',
      'Ada gets a sack.',
      'Ada puts a mug into the sack.',
      'Ada takes a mug from the sack.',
      'Ada puts a mug into the trough.',
    ]);
  });

  test('a command reaches one level down, and a request by id any', () => {
    const { game, ada } = stage('CRATE MUG', [
      thing('CRATE', 'Inventory: TIN'),
      thing('TIN', 'Inventory:'),
      thing('MUG'),
    ]);
    succeeds(ada, 'get crate mug');
    refuses(game, ada, 'put mug in tin', 'not-found');
    refuses(game, ada, 'put crate crate', 'would-contain-itself');
    const [[mug], [tin]] = [ada.carried('mug'), ada.carried('tin')];
    succeeds(ada, ada.put(mug, tin));
    expect(namesOf(ada.carried('tin')[0].contents)).toEqual(['a mug']);
    succeeds(ada, ada.drop(mug));
    expect(ada.sees('mug')).toBe(true);
  });

  test('nothing goes into or comes out of a brick, an NPC or a player', () => {
    const { game, ada } = stage('BRICK GOAT', [thing('BRICK'), npc('GOAT', 'Inventory: MUG'), thing('MUG')]);
    const bram = game.enter('Bram');
    game.give(bram, 'MUG');
    game.give(ada, 'MUG');
    for (const name of ['brick', 'goat', 'bram']) {
      refuses(game, ada, `put mug in ${name}`, 'not-a-container');
      refuses(game, ada, `take mug from ${name}`, 'not-a-container');
    }
    for (const mug of all(game, 'MUG').slice(0, 2)) {
      refuses(game, ada, ada.ask({ verb: 'take', thing: mug.id }), 'not-a-container');
      refuses(game, ada, ada.get(mug), 'too-late');
      refuses(game, ada, ada.examine(mug), 'not-found');
    }
  });

  test('only a Holdable NPC is picked up, it goes into nothing, and players stay put', () => {
    const { game, ada } = stage('GOAT DUCK SACK', [
      npc('GOAT'),
      npc('DUCK', 'Holdable: HAND'),
      thing('SACK', 'Inventory:'),
    ]);
    game.enter('Bram');
    for (const name of ['goat', 'bram', 'self']) refuses(game, ada, `get ${name}`, 'fixed');
    succeeds(ada, 'get duck');
    refuses(game, ada, 'put duck in sack', 'wrong-kind');
  });

  test('examining lists what is directly inside and in play', () => {
    const { ada } = stage('CRATE SACK TROUGH', [
      thing('CRATE', 'Inventory: TIN !MUG'),
      thing('TIN', 'Inventory: MUG'),
      thing('SACK', 'Inventory:'),
      thing('TROUGH', 'Inventory:', 'Narrative:'),
      thing('MUG'),
    ]);
    expect(succeeds(ada, 'examine crate')).toBe('A crate.\nIt holds a tin.');
    expect(succeeds(ada, 'examine sack')).toBe('A sack.\nIt is empty.');
    expect(succeeds(ada, 'examine trough')).toBe('A trough.');
  });

  test('what is out of play, elsewhere or two deep in a container on the floor cannot be had by id', () => {
    const { game, ada } = stage(
      'CRATE !MUG',
      [thing('CRATE', 'Inventory: TIN !MUG'), thing('TIN', 'Inventory: MUG'), thing('MUG')],
      { lane: ['Inventory: MUG'] },
    );
    for (const mug of all(game, 'MUG')) {
      const asks = ['get', 'take', 'drop', 'junk', 'use', 'hold', 'examine', 'read'].map((verb) =>
        ada.does(ada.ask({ verb, thing: mug.id })),
      );
      expect(asks.filter(({ ok, lines }) => ok || /mug/.test(lines))).toEqual([]);
    }
    expect(ada.inventory()).toEqual([]);
  });

  test('READ shows the writing, and is refused without any', () => {
    const { game, ada } = stage('NOTE MUG', [thing('NOTE', 'Writing: Back soon.'), thing('MUG')]);
    expect(succeeds(ada, 'read note')).toContain('Back soon.');
    refuses(game, ada, 'read mug', 'nothing-to-read');
  });

  test('a container or a creature takes things up to its capacity, and then only what merges', () => {
    const { game, ada } = stage('PURSE COINS MUG JUG', [
      thing('HERO', 'Player:', 'Capacity: 2'),
      thing('PURSE', 'Capacity: 1'),
      coins(),
      thing('MUG'),
      thing('JUG'),
    ]);
    succeeds(ada, 'get coins mug');
    refuses(game, ada, 'get jug', 'no-room');
    succeeds(ada, 'put 3 coins in purse', 'put 2 coins in purse');
    refuses(game, ada, 'put mug in purse', 'no-room');
    succeeds(ada, 'open purse');
    expect(amountsOf(ada.modal.contents)).toEqual([5]);
  });

  test('a container takes only the kinds that it holds', () => {
    const { game, ada } = stage('QUIVER SACK ARROW MUG', [
      thing('QUIVER', 'Inventory:', 'Holds: ONLY→ARROW,BOLT'),
      thing('SACK', 'Inventory:', 'Holds: NEVER→ARROW'),
      thing('ARROW'),
      thing('MUG'),
    ]);
    succeeds(ada, 'get arrow mug');
    refuses(game, ada, 'put mug in quiver', 'wrong-kind');
    refuses(game, ada, 'put arrow in sack', 'wrong-kind');
    succeeds(ada, 'put arrow in quiver', 'put mug in sack');
  });
});

describe('a locked container', () => {
  const box = (contents, options, ...fields) =>
    stage(
      'BOX KEY MUG',
      [
        thing('BOX', `Inventory: ${contents}`, 'Lock: KEY→KEY', ...fields),
        thing('KEY'),
        thing('MUG'),
        thing('GEM', 'Veto: JUNK→Too precious.'),
      ],
      options,
    );

  test('neither opens, gives, takes nor shows anything without its key, on the floor or carried', () => {
    const { game, ada } = box('GEM');
    const [gem] = all(game, 'GEM');
    for (const first of ['get mug', 'get box']) {
      succeeds(ada, first);
      for (const command of ['open box', 'take gem from box', 'take absent from box', 'put mug in box'])
        refuses(game, ada, command, 'locked');
      refuses(game, ada, 'unlock box', 'no-key');
      refuses(game, ada, ada.ask({ verb: 'take', thing: gem.id }), 'locked');
      refuses(game, ada, ada.drop(gem), 'not-carried');
      refuses(game, ada, ada.examine(gem), 'not-found');
      expect(succeeds(ada, 'examine box')).toBe('A box.\nIt is locked.');
    }
    expect(ada.carrying('gem')).toBe(0);
  });

  test('serves the carrier of its key, and anyone once it is unlocked', () => {
    const { game, ada } = box('GEM');
    const bram = game.enter('Bram');
    succeeds(ada, 'get key', 'take gem from box', 'put gem in box');
    refuses(game, ada, 'lock box', 'already-locked');
    refuses(game, ada, 'lock mug', 'no-lock');
    succeeds(ada, 'unlock box');
    refuses(game, ada, 'unlock box', 'already-unlocked');
    succeeds(bram, 'open box');
    succeeds(ada, 'lock box');
    expect(bram.modal).toBeUndefined();
  });

  test('does not open to the key inside it, nor let its key be shut in', () => {
    const { game, ada } = box('KEY');
    succeeds(ada, 'get box');
    refuses(game, ada, 'take key from box', 'locked');
    succeeds(ada, 'get key');
    refuses(game, ada, 'put key in box', 'locked');
  });

  test('that vetoes UNLOCK stays shut to its key', () => {
    const { game, ada } = box('GEM', {}, 'Veto: UNLOCK→Rusted solid.');
    succeeds(ada, 'get key');
    refuses(game, ada, 'take gem from box', 'locked');
  });

  test('cannot be junked to name or let out what vetoes JUNK', () => {
    const { game, ada } = box('GEM', { rules: { junkLeavesVetoed: true } });
    succeeds(ada, 'get box');
    expect(refuses(game, ada, 'junk box', 'vetoed')).not.toContain('gem');
  });
});

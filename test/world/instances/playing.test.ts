import { describe, expect, test } from 'vitest';
import {
  closeInstance,
  createInstance,
  findInstance,
  instanceOf,
  leaveInstance,
  teleport,
} from '../../../src/core.ts';
import { scenario } from '../../../src/testing/scenario.ts';
import { townAndCrypt } from './zones.ts';

function inside(setup, ...names: string[]) {
  const game = scenario(setup);
  const players = names.map((name) => game.enter(name));
  for (const player of players) expect(player.does('down').ok).toBe(true);
  return { game, world: game.world, players };
}

describe('a zone with Instance', () => {
  test('gives each player a copy, and the same one when they come back', () => {
    const {
      players: [ada, bram],
    } = inside(townAndCrypt('PLAYER'), 'Ada', 'Bram');
    ada.does('get chalice');
    expect([ada.sees('Bram'), ada.sees('chalice'), bram.sees('chalice')]).toEqual([false, false, true]);
    for (const command of ['east', 'drop chalice', 'west', 'up', 'down', 'east']) ada.does(command);
    bram.does('east');
    expect([ada.sees('chalice'), bram.sees('chalice')]).toEqual([true, false]);
  });

  test('is shared by a party, and a player with none is their own', () => {
    const partyOf = (world, player) => (world.players.of(player).name === 'Cleo' ? undefined : 'the band');
    const {
      players: [ada],
    } = inside({ ...townAndCrypt('party'), game: { partyOf } }, 'Ada', 'Bram', 'Cleo');
    expect([ada.sees('Bram'), ada.sees('Cleo')]).toEqual([true, false]);
  });

  test('closes after standing empty, and the next copy has fresh loot and a new id', () => {
    const {
      game,
      world,
      players: [ada],
    } = inside(townAndCrypt('PLAYER'), 'Ada');
    const first = findInstance(world, 'crypt', 'Ada');
    ada.does('get chalice');
    game.pass(5);
    ada.does('up');
    game.pass(3);
    expect(findInstance(world, 'crypt', 'Ada')).toBeUndefined();
    ada.does('down');
    ada.does('get chalice');
    expect(ada.carrying('chalice')).toBe(2);
    expect(findInstance(world, 'crypt', 'Ada').id).toBeGreaterThan(first.id);
  });

  test('resets its things within each copy, but not what was carried out', () => {
    const {
      game,
      players: [ada, bram],
    } = inside(townAndCrypt('PLAYER KEPT'), 'Ada', 'Bram');
    for (const command of ['get chalice', 'junk chalice']) bram.does(command);
    for (const command of [
      'get gem from urn',
      'drop gem',
      'get urn',
      'get chalice',
      'up',
      'junk chalice',
      'down',
      'junk gem',
    ])
      ada.does(command);
    game.pass(2);
    expect([bram.seen('chalice').length, ada.sees('chalice'), ada.carrying('gem')]).toEqual([1, false, 0]);
  });

  test('lets what was carried out stay with a player who logs out', () => {
    const {
      game,
      players: [ada],
    } = inside(townAndCrypt('PLAYER'), 'Ada');
    for (const command of ['get chalice', 'get urn', 'up', 'quit']) ada.does(command);
    const back = game.enter('Ada');
    expect([back.carrying('chalice'), back.carrying('gem')]).toEqual([1, 1]);
  });

  test.each(['PLAYER', 'PLAYER KEPT'])('sends home a shared thing that is left in it: %s', (instance) => {
    const game = scenario(townAndCrypt(instance));
    const ada = game.enter('Ada');
    for (const command of ['get crown', 'down', 'drop crown', 'up']) ada.does(command);
    game.pass(4);
    expect(ada.seen('crown')).toHaveLength(1);
  });

  test('works its doors, links, teleporters and scripts within each copy', () => {
    const records = {
      HALL: 'Name: Hall\nExits: E→TOMB\nZoneLinks: U→TOWN:SQUARE\nInventory: GATE LEVER PAD',
      TOMB: 'Name: Tomb\nExits: W→HALL\nInventory: !GHOST BELL',
      GATE: 'Name: a gate\nAliases: GATE\nType: GATE\nDoor: EXIT→E\nLink: GATE',
      LEVER: 'Name: a lever\nAliases: LEVER\nButton:\nLink: GATE',
      PAD: 'Name: a pad\nAliases: PAD\nTeleporter: TO→TOMB',
      GHOST: 'Name: a ghost\nAliases: GHOST\nReset: AFTER→1h',
      BELL: 'Name: a bell\nAliases: BELL\nAction: AFTER→2s\nOnAction: $RESET GHOST',
    };
    const {
      game,
      players: [ada],
    } = inside(townAndCrypt('PLAYER', records), 'Ada');
    game.pass(1.4);
    const bram = game.enter('Bram');
    bram.does('down');
    ada.does('use lever');
    expect([ada.does('east').ok, bram.does('east').ok]).toEqual([true, false]);
    bram.does('use pad');
    expect([bram.place.name, bram.sees('Ada'), bram.seen('gate').length]).toEqual(['Tomb', false, 1]);
    expect([ada.sees('ghost'), bram.sees('ghost')]).toEqual([true, false]);
  });

  test('keeps its NPCs in', () => {
    const records = {
      HALL: 'Name: Hall\nExits:\nZoneLinks: U→TOWN:SQUARE\nInventory: BAT',
      BAT: 'Name: a bat\nHealth: MAXIMUM→1\nAction: AFTER→1s\nOnAction: UP',
    };
    const {
      game,
      players: [ada],
    } = inside(townAndCrypt('PLAYER', records), 'Ada');
    game.pass(3);
    expect(ada.sees('a bat')).toBe(true);
  });

  test.each([{ instances: 1 }, { instanceCells: 3 }])('refuses the way in past %o', (limits) => {
    const { game } = inside({ ...townAndCrypt('PLAYER'), limits }, 'Ada');
    const bram = game.enter('Bram');
    expect(bram.does('down')).toMatchObject({ ok: false, reason: 'world-full' });
    expect(bram.lines).toContain('There is no room for you there just now.');
  });

  test.each([
    ['PLAYR', 'Did you mean "PLAYER"'],
    ['KEPT', 'must say who gets a copy'],
    ['PLAYER PARTY', 'must say who gets a copy'],
  ])('cannot be %s', (instance, complaint) => {
    expect(() => scenario(townAndCrypt(instance))).toThrow(complaint);
  });
});

describe('logging in', () => {
  test('is where they left while the instance is open, and at the way back once it has closed', () => {
    const {
      game,
      players: [ada],
    } = inside(townAndCrypt('PLAYER'), 'Ada');
    for (const command of ['east', 'quit']) ada.does(command);
    const back = game.enter('Ada');
    expect(back.place.name).toBe('Tomb');
    back.does('quit');
    game.pass(3);
    expect(game.enter('Ada').place.name).toBe('Square');
  });

  test('is outside for one who has left the party', () => {
    const band = new Set(['Ada', 'Bram']);
    const partyOf = (world, player) => (band.has(world.players.of(player).name) ? 'the band' : undefined);
    const {
      game,
      players: [, bram],
    } = inside({ ...townAndCrypt('PARTY'), game: { partyOf } }, 'Ada', 'Bram');
    bram.does('quit');
    band.delete('Bram');
    expect(game.enter('Bram').place.name).toBe('Square');
  });

  test('never gives a guest the copy of an earlier guest with their name', () => {
    const game = scenario(townAndCrypt('PLAYER KEPT'));
    const first = game.enter('Ada', { guest: true });
    for (const command of ['down', 'get urn', 'east', 'quit']) first.does(command);
    expect(game.enter('Ada', { guest: true, in: 'hall' }).sees('urn')).toBe(true);
  });
});

describe('from code', () => {
  test('any zone can be copied, entered, left and closed', () => {
    const {
      game,
      world,
      players: [ada, bram],
    } = inside(townAndCrypt(''), 'Ada', 'Bram');
    const before = game.world.entities.count;
    const copy = createInstance(world, 'crypt', { key: 'duel' });
    expect(createInstance(world, 'CRYPT', { key: 'duel' })).toBe(copy);
    teleport(world, game.entityOf(ada), copy.entrance);
    ada.does('east');
    expect(instanceOf(world, game.entityOf(ada))).toBe(copy);
    leaveInstance(world, game.entityOf(ada));
    game.tick();
    expect(ada.sees('Bram')).toBe(true);

    teleport(world, game.entityOf(ada), copy.entrance);
    closeInstance(world, copy);
    expect(teleport(world, game.entityOf(bram), copy.entrance)).toMatchObject({ kind: 'refused' });
    game.tick();
    expect(ada.lines).toContain('This place closes, and you are sent back.');
    expect([ada.sees('Bram'), findInstance(world, 'crypt', 'duel'), game.world.entities.count]).toEqual([
      true,
      undefined,
      before,
    ]);
  });

  test('opening and closing uses the same entities and cells again', () => {
    const {
      game,
      world,
      players: [ada],
    } = inside({ ...townAndCrypt('PLAYER'), limits: { instanceCells: 6, entities: 40 } }, 'Ada');
    for (let round = 0; round < 50; round++) {
      closeInstance(world, instanceOf(world, game.entityOf(ada)));
      expect(ada.does('down').ok).toBe(true);
      expect(ada.seen('chalice')).toHaveLength(1);
    }
  });
});

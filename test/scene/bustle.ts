import fc from 'fast-check';
import {
  become,
  exists,
  hurt,
  junk,
  query,
  removeComponent,
  setValues,
  spawn,
  teleport,
  tell,
} from 'tickwright';
import type { TestPlayer } from 'tickwright/testing';
import { isPlaceless } from '../../src/world/tables/placeless.ts';
import { field, openGround, type PlaceOptions } from '../player/places.ts';

export const GLOW = `name: Glow
saved: true
fields:
  radius: { type: u8, default: 2, seenBy: everyone }
  fuel: { type: u16, default: 7, seenBy: owner }
  secret: { type: u32 }`;

const SIDE = 50;
const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov', 'Eve'];
const LINES = [
  'north',
  'east',
  'southwest',
  'down',
  'down',
  'up',
  'up',
  'say hello',
  'get coins',
  'get 2 coins',
  'get lamp',
  'get cap',
  'get bag',
  'get rat',
  'drop 1 coins',
  'drop coins',
  'drop lamp',
  'drop cap',
  'drop bag',
  'drop rat',
  'junk lamp',
  'wear cap',
  'remove cap',
  'hold lamp',
  'use door',
  'put lamp in bag',
  'put 1 coins in bag',
  'put cap in bag',
  'take lamp from bag',
  'open bag',
  'open chest',
  'put coins in chest',
  'take coins from chest',
  'attack rat',
  'quit',
];
const GOODS = ['coins', 'lamp', 'cap', 'bag', 'rat'];

/** A busy little world, and deeds that players, their connections and the game's own code do in it. */
export function bustle(options: PlaceOptions = {}) {
  const game = field({
    map: openGround(SIDE),
    files: { 'schemas/components/glow.yaml': GLOW },
    fields: `Exits: D→23,24→CELLAR\nInventory: CHEST→24,23 DOOR→23,24 RAT→15,15 RAT→31,24 LAMP→24,24\n${options.fields ?? ''}`,
    records: [
      'Ref: LAMP\nName: a lamp\nAliases: LAMP\nGlow: 3\nReset: AFTER→1s',
      'Ref: CAP\nName: a cap\nAliases: CAP\nWearable: HEAD\nCleanup: AFTER→2s',
      'Ref: CHEST\nName: a chest\nAliases: CHEST\nNarrative:\nInventory: COINS',
      'Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: EXIT→D OPEN RESET→2s',
      'Ref: RAT\nName: a rat\nAliases: RAT\nWander:\nHoldable: HAND\nHealth: MAXIMUM→4 RESTORE→1 AFTER→1s\nReset: AFTER→1s',
    ],
    rules: { wanderOneIn: 2, roundMs: 400, lingerMs: 1000, combatLogoutMs: 400, ...options.rules },
    limits: options.limits,
    seed: options.seed,
  });
  const { core: world } = game;
  const { Glow, Thing, Player } = world.components;
  const players = new Map<string, TestPlayer>();
  const anyOf = (things, index) => things[index % things.length];
  const looseThings = () =>
    query(world, [Thing]).filter(
      (thing) => thing > 2 && !isPlaceless(world, thing) && !Player.has[thing] && !world.otherSide.has(thing),
    );

  const deeds = {
    type: (player, x) => player.command(anyOf(LINES, x)),
    walk: (player, x, y) => player.walk(x, y, { run: x % 2 === 0 }),
    teleport: (player, x, y) => teleport(world, game.entityOf(player), { into: x % 7 === 0 ? 2 : 1, x, y }),
    nudge: (player, x) => teleport(world, game.entityOf(player), { into: 1, x: 22 + (x % 4), y: 24 }),
    give: (player, x) => spawn(world, anyOf(GOODS.slice(0, 4), x), { into: game.entityOf(player) }),
    scatter: (_player, x, y) => spawn(world, anyOf(GOODS, x + y), { into: 1, x, y }),
    destroy: (_player, x) => looseThings().length > 0 && junk(world, anyOf(looseThings(), x)),
    change: (_player, x) => {
      const caps = looseThings().filter((thing) => Thing.archetype[thing] === world.archetypes.named('cap'));
      if (caps.length > 0) become(world, anyOf(caps, x), 'lamp');
    },
    hurt: (player, x) => hurt(world, game.entityOf(player), x % 20),
    light: (player) => setValues(world, game.entityOf(player), Glow),
    douse: (_player, x) =>
      query(world, [Glow]).length > 0 && removeComponent(world, anyOf(query(world, [Glow]), x), Glow),
    write: (_player, x, y) => {
      for (const thing of query(world, [Glow]))
        if (exists(world, thing) && (thing + y) % 2)
          anyOf([Glow.radius, Glow.fuel, Glow.secret], x)[thing] = y;
    },
    dawdle: (player) => {
      if (player.status === 'playing') game.lineOf(player).isReading = !game.lineOf(player).isReading;
    },
    flood: (player) => tell(world, game.entityOf(player), 'Hear ye. '.repeat(9000)),
    resync: (player) => game.game.views.resync(player.name),
    hangUp: (player) => game.disconnect(player),
  };

  function act([name, deed, x, y]): void {
    const player = players.get(name);
    if (!world.players.named(name)) {
      players.set(name, game.join(name, { at: [x, y], guest: name === 'Eve' }));
      game.tick();
    } else if (player.status === 'connecting') {
      game.reconnect(player);
      game.tick();
    } else {
      deeds[deed](player, x, y);
    }
  }
  return { game, players, act };
}

const deed = fc.constantFrom(
  ...Array(10).fill('type'),
  ...Array(4).fill('walk'),
  'give',
  'give',
  'teleport',
  'nudge',
  'scatter',
  'destroy',
  'change',
  'hurt',
  'light',
  'douse',
  'write',
  'dawdle',
  'flood',
  'resync',
  'hangUp',
);
const tile = fc.noBias(fc.nat(SIDE - 1));

/** The deeds of each tick. */
export const ticksOfDeeds = fc.array(
  fc.array(fc.tuple(fc.constantFrom(...NAMES), deed, tile, tile), { maxLength: 4 }),
  { minLength: 150, maxLength: 200 },
);

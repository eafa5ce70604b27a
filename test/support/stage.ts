import { query } from 'tickwright';
import { scenario } from 'tickwright/testing';
import { expect } from 'vitest';
import { coreOf } from '../../src/world/public-world.ts';

/** A record that is named after its ref, unless its fields say otherwise. */
export function thing(ref, ...fields) {
  const has = (name) => fields.some((field) => field.startsWith(name));
  return [
    `Ref: ${ref}`,
    ...(has('Name:') ? [] : [`Name: a ${ref.toLowerCase()}`]),
    ...(has('Alias') ? [] : [`Aliases: ${ref}`]),
    ...fields,
  ].join('\n');
}

export const npc = (ref, ...fields) => thing(ref, 'Health: MAXIMUM→5 RESTORE→1 AFTER→1m', ...fields);
export const coins = (...fields) => thing('COINS', 'Name: some coins', 'Amount: 10', ...fields);

/**
 * Ada in a yard that holds `here`, with a lane to the east. With `map`, the yard is that map and she is at 0,0.
 * `yard` and `lane` are more fields for those two, and the rest goes to the scenario.
 */
export function stage(here, records, { yard = [], lane = [], ...options } = {}) {
  const ground = options.map ? ['Map: test.map', 'Start: 0,0'] : ['Start:'];
  const zone = [
    thing('YARD', 'Name: Yard', 'Exits: E→LANE', `Inventory: ${here}`, ...ground, ...yard),
    thing('LANE', 'Name: Lane', 'Exits: W→YARD', ...lane),
    ...records,
  ].join('\n%%\n');
  const game = scenario({ zone, seed: 1, ...options, limits: { entities: 4096, ...options.limits } });
  const ada = game.enter('Ada');
  ada.hears();
  return { game, ada };
}

export const openGround = (side) => Array.from({ length: side }, () => '.'.repeat(side));

/** Does each action in turn. All must succeed, and the last one's lines are returned. */
export function succeeds(player, ...actions) {
  const replies = actions.map((action) => {
    const reply = player.does(action);
    expect(reply, typeof action === 'string' ? action : undefined).toMatchObject({ reason: 'ok' });
    return reply;
  });
  return replies.at(-1).lines.join('\n');
}

/** Every saved component of every thing, links included, but for the count of a player's requests. */
export function stateOf(game) {
  const world = coreOf(game.world);
  const { Thing, Player } = world.components;
  const things = query(world, [Thing]);
  return things.map((entity) =>
    world.entities.storages
      .filter(({ component, has }) => has[entity] && component.schema.saved && component !== Player)
      .map(({ component, columns }) => `${component.schema.name} ${columns.map((column) => column[entity])}`)
      .join('; '),
  );
}

/** The action is refused for that reason, the player hears of it once, and nothing changes. Returns the sentence. */
export function refuses(game, player, action, reason) {
  const before = stateOf(game);
  const reply = player.does(action);
  expect(reply, typeof action === 'string' ? action : undefined).toMatchObject({ ok: false, reason });
  expect(reply.lines).toHaveLength(1);
  expect(stateOf(game)).toEqual(before);
  return reply.lines[0];
}

/** Ticks until something is so, and returns the seconds that took. */
export function secondsUntil(game, isSo) {
  const start = game.world.tick;
  game.tickUntil(isSo);
  return ((game.world.tick - start) * game.world.rules.tickMs) / 1000;
}

/** The things of one record, anywhere, oldest first. For naming what a client has not been told of. */
export function all({ world }, ref) {
  const { Thing } = world.components;
  return query(world, [Thing])
    .filter((entity) => Thing.archetype[entity] === world.archetypes.named(ref))
    .map((entity) => ({ id: Thing.id[entity], entity }))
    .sort((one, other) => one.id - other.id);
}

/** An `onError` that keeps the names of what threw. */
export function errorLog() {
  const names = [];
  return { names, onError: (name) => names.push(name) };
}

export const namesOf = (things) => things.map(({ name }) => name);
export const amountsOf = (things) => things.map(({ amount }) => amount);

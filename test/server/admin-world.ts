import { expect } from 'vitest';
import { findViolations } from '../../src/game/invariants.ts';
import { worldRoutes } from '../../src/server/admin/world/routes.ts';
import { audit } from '../../src/store/audit.ts';
import { Rig, rig } from './rig.ts';

export const ZONE = `
      Ref: YARD
     Name: Yard
    Exits: N→HALL
      Map: test.map
    Start: 0,0
Inventory: COINS→0,0 BANK→1,0 RING→0,0 RAT→4,4 CHEST→2,2
%%
      Ref: HALL
     Name: Hall
    Exits: S→YARD
%%
      Ref: COINS
     Name: some coins
  Aliases: COINS
   Amount: 10
%%
      Ref: RING
     Name: a ring
  Aliases: RING
    Curse: STRENGTH→3
%%
      Ref: CAP
     Name: a cap
  Aliases: CAP
 Wearable: HEAD
%%
      Ref: BAG
     Name: a bag
  Aliases: BAG
 Capacity: 4
%%
      Ref: CHEST
     Name: a chest
 Capacity: 4
Inventory: BAG
    Reset: AFTER→1h
%%
      Ref: BANK
     Name: a bank
  Aliases: BANK
     Bank:
 Capacity: 8
%%
      Ref: RAT
     Name: a rat
   Wander: AFTER→1h
%%
      Ref: HERO
   Player:
     Body: HEAD HAND→2
 Capacity: 4
`;

export const MAP = ['.....', '.....', '...#.', '.....', '.....'];

export const SCHEMAS = {
  'schemas/components/curse.yaml': `name: Curse
seenBy: nobody
fields:
  strength: { type: u8, max: 9 }
  marks: { type: list, of: text, max: 3 }
  lifts: { type: timer, runsOffline: true }`,
  'schemas/components/locker.yaml':
    'name: Locker\nkey: owner\nfields:\n  owner: { type: text }\n  uses: { type: u32 }',
};

/** Asks a world's admin routes, and ticks until they answer. A refusal comes back as `{ error }`. */
export class Admin {
  constructor(readonly world) {
    this.routes = worldRoutes(world.core, world.options.name ?? 'main');
  }

  begin(route, body = {}) {
    const pending = {};
    this.routes[`POST /${route}`](body).then(
      (answer) => Object.assign(pending, { answer: JSON.parse(answer.body) }),
      (error) => Object.assign(pending, { answer: { error: error.message } }),
    );
    return pending;
  }

  async ask(route, body) {
    const pending = this.begin(route, body);
    await this.world.realm.settle();
    for (let ticks = 0; !pending.answer && ticks < 100; ticks++) await this.world.tick();
    return pending.answer;
  }

  async idOf(record) {
    return (await this.ask('world/search', { record })).rows[0].id;
  }

  async packOf(name) {
    return (await this.ask('players/character', { name })).pack.map(
      ({ record, amount }) => `${record} ${amount}`,
    );
  }

  async expectSound() {
    expect(this.world.haltedBy).toBeUndefined();
    expect(findViolations(this.world.core.game.world)).toEqual([]);
    expect((await audit(this.world.realm.connection)).violations).toEqual([]);
  }
}

export async function adminWorld(options = {}) {
  const world = await rig({ zone: ZONE, map: MAP, files: SCHEMAS, ...options });
  const another = (name) => new Rig(world.realm, { ...world.options, name }).start();
  return { world, admin: new Admin(world), another };
}

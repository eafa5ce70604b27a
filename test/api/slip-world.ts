import { defineGame, done } from 'tickwright';
import { expect } from 'vitest';
import { findViolations } from '../../src/game/invariants.ts';
import { audit } from '../../src/store/audit.ts';
import { rig } from '../server/rig.ts';

const ZONE = [
  'Ref: YARD\nName: Yard\nExits: D→CELLAR\nMap: test.map\nStart: 0,0\nInventory: COINS→0,0 BAG→0,0 RAT→1,1 HAT→0,0 PIE→0,0 SAFE→0,1',
  'Ref: CELLAR\nName: Cellar\nExits: U→YARD E→VAULT\nInventory: DOOR BAG RAT',
  'Ref: VAULT\nName: Vault\nExits: W→CELLAR',
  'Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: EXIT→E RESET→1s',
  'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 10\nReset: AFTER→1s',
  'Ref: BAG\nName: a bag\nAliases: BAG\nInventory: PIE\nCleanup: AFTER→2s',
  'Ref: SAFE\nName: a safe\nAliases: SAFE\nInventory:\nBank:',
  'Ref: HAT\nName: a hat\nAliases: HAT\nWearable: HEAD\nReset: AFTER→1s',
  'Ref: PIE\nName: a pie\nAliases: PIE\nFood:',
  'Ref: RAT\nName: a rat\nAliases: RAT\nBody: HEAD\nHealth: MAXIMUM→3 AFTER→1s RESTORE→1\nReset: AFTER→1s',
].join('\n%%\n');

const FIELDS = `
  to: { type: entity }
  mood: { type: enum, values: [calm, cross], default: cross }
  note: { type: text }
  likes: { type: ref }
  weight: { type: f64, default: 2 }
  lasts: { type: duration }
  firm: { type: bool }
  count: { type: u8 }
  due: { type: timer }`;

/** `Bond` is sent and saved. `Secret` is only saved. */
export const content = {
  zone: ZONE,
  map: ['....', '..#.', '....'],
  files: {
    'schemas/components/bond.yaml': `name: Bond\nsaved: true\nseenBy: everyone\nfields:${FIELDS}`,
    'schemas/components/secret.yaml': `name: Secret\nsaved: true\nfields:${FIELDS}`,
    'schemas/components/club.yaml': `name: Club\nkey: note\nfields:${FIELDS}`,
    'schemas/messages/zap.yaml': 'name: zap\nkind: request\ncommand: zap',
    'schemas/messages/spark.yaml':
      'name: spark\nkind: event\nfields:\n  mood: { type: enum, values: [calm, cross] }',
  },
};

/** A server's real core and store, whose game's mistakes are kept in `errors`. */
export async function slipServer(game) {
  const errors = [];
  const onError = (name, error) => errors.push(`${name}: ${error.message}`);
  const server = await rig({
    ...content,
    game: defineGame({ requests: { zap: () => done }, ...game }),
    onError,
  });
  return { server, errors };
}

export async function expectSound(server) {
  expect(server.haltedBy).toBeUndefined();
  expect(findViolations(server.core.game.world)).toEqual([]);
  expect((await audit(server.realm.connection)).violations).toEqual([]);
}

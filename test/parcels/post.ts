import { defineGame, spawn } from '../../src/index.ts';

export const zone = [
  'Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: CROWN CHEST',
  'Ref: HERO\nName: a hero\nPlayer:\nCapacity: 3',
  'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 1',
  'Ref: SWORD\nName: a sword\nAliases: SWORD',
  'Ref: RING\nName: a ring\nAliases: RING\nVeto: TRADE→It is bound to you.',
  'Ref: BAG\nName: a bag\nAliases: BAG\nInventory: SWORD',
  'Ref: CROWN\nName: a crown\nAliases: CROWN\nReset: AFTER→2s',
  'Ref: CHEST\nName: a chest\nAliases: CHEST\nInventory:',
].join('\n%%\n');

export const files = {
  'schemas/messages/letter.yaml':
    'name: letter\nkind: input\nfields:\n  text: { type: text }\n  about: { type: ref }',
  'schemas/messages/grant.yaml': 'name: grant\nkind: input\nfields:\n  coins: { type: u16, max: 100 }',
};

/** A game whose hooks write down what they were called with. `grant` puts coins on the floor. */
export function postGame() {
  const heard = [];
  const note = (kind) => (_world, values, parcel) => void heard.push({ kind, ...values, ...parcel });
  const grant = (world, { coins }) => {
    if (coins === 13) throw new Error('Unlucky.');
    return spawn(world, 'COINS', { into: 1 }, coins);
  };
  const hooks = { inputs: { letter: note('letter'), grant }, returnedParcels: { letter: note('returned') } };
  return { heard, setup: { zone, files, game: defineGame({ hooks }) } };
}

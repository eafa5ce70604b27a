import { zoneOf } from '../store/host.ts';

const thing = (ref: string, ...fields: string[]) =>
  [`Ref: ${ref}`, `Name: a ${ref.toLowerCase()}`, `Aliases: ${ref}`, ...fields].join('\n');
const again = 'Reset: AFTER→2s SPAWN';

/** A world so small and full that a short run meets everything in it. */
export const market = {
  map: Array.from({ length: 6 }, () => '......'),
  rules: { roundMs: 400, combatLogoutMs: 600, lingerMs: 2000 },
  zone: zoneOf(
    `Ref: SQUARE\nName: Square\nMap: test.map\nStart: 2,2\nExits: E→5,2→SHOP
     Inventory: COINS→2,2 CHEST→1,1 BANK→3,1 KEY→2,3 SWORD→3,3 CAP→1,3 BAG→1,2 RAT→4,4 SAGE→0,4 SIGN→0,0 DOOR→5,2`,
    'Ref: SHOP\nName: Shop\nShop: CURRENCY→COINS\nExits: W→SQUARE→4,2\nInventory: BUN',
    thing('COINS', 'Amount: 20', 'Reset: AFTER→1s'),
    thing('CHEST', 'Capacity: 8', 'Lock: KEY→KEY', 'Veto: GET→It is too heavy.'),
    thing('BANK', 'Bank:', 'Capacity: 8', 'Veto: GET→It is too heavy.'),
    thing('KEY', 'Type: KEY', again, 'Cleanup: AFTER→3s'),
    thing('SWORD', 'Wieldable: HAND', 'Damage: 4+2', 'Price: 2', again, 'Cleanup: AFTER→3s'),
    thing('CAP', 'Wearable: HEAD', 'Price: 2', again, 'Cleanup: AFTER→3s'),
    thing('BAG', 'Capacity: 4', 'Price: 2', 'Reset: AFTER→2s'),
    thing('BUN', 'Food: HEALS→2', 'Price: 1', again),
    thing('RAT', 'Health: MAXIMUM→2 RESTORE→1 AFTER→9s', 'Loot: COINS', 'Reset: AFTER→1s'),
    thing('SIGN', 'Type: SIGN', 'Narrative:', 'Writing: Market today.'),
    thing('DOOR', 'Narrative:', 'Door: EXIT→E OPEN'),
    thing('SAGE', 'Wander: RANGE→0', 'Dialogue: HELLO'),
    'Page: HELLO\nChoice: A bun, please. → take COINS, give BUN\nChoice: Goodbye.\n\nWhat will it be?',
  ),
};

// The workloads' worlds, as the files that a designer would write.

export const FIELD = 'BENCH:FIELD';

function zoneOf(records) {
  return ['Ref: BENCH\nZone: Benchmark', ...records].join('\n%%\n');
}

function placements(ref, tiles, side) {
  return Array.from(tiles, (tile) => `${ref}→${tile % side},${Math.floor(tile / side)}`).join(' ');
}

function rowsOf(blocked, side) {
  const row = (y) =>
    Array.from(blocked.subarray(y * side, (y + 1) * side), (wall) => (wall ? '#' : '.')).join('');
  return Array.from({ length: side }, (_, y) => row(y)).join('\n');
}

/** A map with piles of one coin. Tiles are `y * side + x`. */
export function fieldFiles({
  side,
  piles,
  blocked = new Uint8Array(side * side),
  npcs = [],
  starts = [blocked.indexOf(0)],
}) {
  const start = starts.map((tile) => `${tile % side},${Math.floor(tile / side)}`).join(' ');
  return {
    'zones/field.map': rowsOf(blocked, side),
    'zones/bench.wrj': zoneOf([
      `Ref: FIELD\nName: Field\nExits:\nMap: field.map\nStart: ${start}
       Inventory: ${placements('COIN', piles, side)} ${placements('TOWNIE', npcs, side)}`,
      'Ref: COIN\nName: a coin\nAliases: COIN\nAmount: 1',
      'Ref: TOWNIE\nName: a townie\nAliases: TOWNIE\nWander:\nHealth: MAXIMUM→10 RESTORE→1 AFTER→1m',
    ]),
  };
}

/** A lobby, and a zone to make instances of: an open map with 20 wanderers and 20 piles. */
export function dungeonFiles(side, random) {
  const tiles = () => {
    const chosen = new Set();
    while (chosen.size < 20) chosen.add(random(side * side));
    return chosen;
  };
  const field = fieldFiles({ side, piles: tiles(), npcs: tiles() });
  return {
    'zones/field.map': field['zones/field.map'],
    'zones/dungeon.wrj': field['zones/bench.wrj'].replace('Ref: BENCH', 'Ref: DUNGEON\nInstance: PARTY'),
    'zones/bench.wrj': zoneOf(['Ref: LOBBY\nName: Lobby\nExits:\nStart:']),
  };
}

/** A map, a room or a shop, and things to fill it with. The map's east is walled off, so a search for it visits every tile. */
export function hoardFiles(place) {
  const isMap = place === 'map';
  const ground = {
    map: 'Exits:\nMap: field.map\nStart: 0,0',
    room: 'Exits: N→FIELD\nStart:',
    shop: 'Exits: N→FIELD\nStart:\nShop: CURRENCY→COIN',
  };
  const side = 128;
  const blocked = Uint8Array.from({ length: side * side }, (_, tile) => Number(tile % side === 70));
  return {
    ...(isMap && { 'zones/field.map': rowsOf(blocked, side) }),
    'zones/bench.wrj': zoneOf([
      `Ref: FIELD\nName: Field\n${ground[place]}`,
      'Ref: KEY\nName: a brass key\nAliases: +BRASS KEY\nType: KEY\nPrice: 2\nHoldable: HAND\nCleanup: AFTER→24h\n\nIt is worn smooth.',
      'Ref: COIN\nName: a coin\nAliases: COIN\nAmount: 1',
      'Ref: HAT\nName: a hat\nAliases: HAT\nWearable: HEAD',
      'Ref: BOX\nName: a box\nAliases: BOX\nInventory: HAT\nLock: KEY→LOSTKEY',
      'Ref: LOSTKEY\nName: a lost key',
      'Ref: SACK\nName: a sack\nAliases: SACK\nInventory:',
      'Ref: BAG\nName: a bag\nAliases: BAG\nInventory:',
      'Ref: CHEST\nName: a chest\nAliases: CHEST\nNarrative:\nInventory:',
    ]),
  };
}

/** A thousand rooms that no exit leads to, each with a thousand things whose timers are running. */
export function sleepingFiles() {
  const [rooms, things] = [1000, 1000];
  const refs = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
  // A day away on average, so that a few fall due in every tick.
  const timer = 'Action: AFTER→1s JITTER→48h\nOnAction: $ACT creaks.\nReset: AFTER→5m\nCleanup: AFTER→10m';
  const records = [
    'Ref: SLEEP\nZone: Sleep',
    ...refs('CELLAR', rooms).map(
      (ref) => `Ref: ${ref}\nName: Cellar\nExits:\nInventory: ${refs('THING', things).join(' ')}`,
    ),
    ...refs('THING', things).map((ref) => `Ref: ${ref}\nName: a crate\n${timer}`),
  ];
  return { 'zones/sleep.wrj': records.join('\n%%\n') };
}

/** Rooms of a thousand things that each have a record of their own, a hundred rooms to a file. */
export function distinctFiles(things) {
  const [roomsInFile, thingsInRoom] = [100, 1000];
  const roomOf = (room) => {
    const numbers = Array.from({ length: thingsInRoom }, (_, index) => room * thingsInRoom + index);
    const records = numbers.map(
      (number) =>
        `Ref: T${number}\nName: crate ${number}\nAlias: CRATE${number}\nReset: AFTER→5m\n\nIt is stamped with the number ${number}.`,
    );
    const refs = numbers.map((number) => `T${number}`).join(' ');
    return [`Ref: STORE${room}\nName: Store\nExits:\nInventory: ${refs}`, ...records].join('\n%%\n');
  };
  const files = Array.from({ length: things / thingsInRoom / roomsInFile }, (_, file) => {
    const rooms = Array.from({ length: roomsInFile }, (_, index) => roomOf(file * roomsInFile + index));
    return [`zones/stores${file}.wrj`, [`Ref: STORES${file}\nZone: Stores`, ...rooms].join('\n%%\n')];
  });
  return Object.fromEntries(files);
}

/** A square of rooms, each with an exit to its four neighbours and a ball that comes back. */
export function roomFiles(count) {
  const side = Math.ceil(Math.sqrt(count));
  const rooms = Array.from({ length: count }, (_, room) => {
    const exits = Object.entries({ N: -side, E: 1, S: side, W: -1 }).map(
      ([way, by]) => `${way}→R${(room + by + count) % count}`,
    );
    return `Ref: R${room}\nName: Room ${room}\nStart:\nExits: ${exits.join(' ')}\nInventory: BALL STATUE\n\n${DESCRIPTION}`;
  });
  return {
    'zones/bench.wrj': zoneOf([
      ...rooms,
      'Ref: BALL\nName: a red ball\nAliases: +RED:BALL\nReset: AFTER→30s SPAWN\nCleanup: AFTER→30s\n\nIt is small and round.',
      'Ref: STATUE\nName: a statue\nAliases: STATUE\nNarrative:\n\nIt has lost its nose.',
    ]),
  };
}

const DESCRIPTION = `This is a plain stone room with a low ceiling and a worn floor. A statue stands in one corner, and
there is a doorway in each of the four walls, through which you can see rooms much like this one.`;

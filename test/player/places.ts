import { type Scenario, type ScenarioOptions, scenario, type TestPlayer } from 'tickwright/testing';

export const openGround = (width: number, height = width) => Array(height).fill('.'.repeat(width));

const GOODS = `
Ref: COINS
Name: some coins
Aliases: COINS COIN
Amount: 1
%%
Ref: BALL
Name: a ball
Aliases: BALL
%%
Ref: BAG
Name: a bag
Aliases: BAG
Inventory:
`;

export interface PlaceOptions extends ScenarioOptions {
  /** More fields for the first location. */
  readonly fields?: string;
  readonly records?: readonly string[];
}

function zoneWith(first: string, { fields = '', records = [] }: PlaceOptions): string {
  const cellar = 'Ref: CELLAR\nName: Cellar\nExits: U→HERE';
  return [`Ref: HERE\nName: Here\n${first}\n${fields}`, cellar, GOODS, ...records]
    .map((record) => record.trim())
    .join('\n%%\n');
}

/** A map, 64 by 64 and open unless `map` is given, with a cellar and records for coins, a ball and a bag. */
export function field(options: PlaceOptions = {}): Scenario {
  return scenario({ ...options, zone: zoneWith('Map: test.map\nStart: 0,0', options) });
}

/** The same in a room. */
export function room(options: PlaceOptions = {}): Scenario {
  return scenario({ ...options, zone: zoneWith('Exits: D→CELLAR\nStart:', options) });
}

export const tileOf = ({ x, y }: { x: number; y: number }) => [x, y];

/** Where a player is told that they stand after each tick, until the request is answered. */
export function trail(game: Scenario, player: TestPlayer, pending: { readonly reply: unknown }): number[][] {
  const tiles: number[][] = [];
  while (!pending.reply && tiles.length < 1000) {
    game.tick();
    tiles.push(tileOf(player.self));
  }
  return tiles;
}

/** What a player is told about things from now on, such as "add a ball". */
export function newsFor(player: TestPlayer): string[] {
  const news: string[] = [];
  for (const kind of ['add', 'remove', 'step', 'jump', 'change'] as const)
    player.on(kind, (thing) => news.push(`${kind} ${thing.name}`));
  return news;
}

import type { Description } from '../../client/index.ts';
import { animalSprites } from './animal-sprites.ts';
import { fixtureSprites } from './fixture-sprites.ts';
import { itemSprites } from './item-sprites.ts';
import { namesIn, Vocabulary } from './vocabulary.ts';

const folk = ['player', 'villager', 'merchant', 'guard', 'goblin', 'imp'] as const;

export type Folk = (typeof folk)[number];

const creatures = new Vocabulary([...folk, ...namesIn(animalSprites)], {
  villager: 'man woman lady girl boy farmer',
  merchant: 'shopkeeper trader vendor baker barkeep armourer bladesmith smith clerk',
  guard: 'warden soldier knight',
  goblin: 'orc troll',
  imp: 'demon devil',
  chicken: 'hen bird duck',
  dog: 'hound fox',
  frog: 'toad',
  rabbit: 'hare',
  rat: 'mouse',
  slug: 'snail',
});

const objects = new Vocabulary([...namesIn(itemSprites), ...namesIn(fixtureSprites), 'door', 'gate'], {
  apple: 'fruit',
  axe: 'hatchet',
  bag: 'sack pouch satchel purse',
  book: 'scroll tome',
  boots: 'boot shoe',
  bread: 'loaf pie cake',
  chest: 'box crate trunk',
  cloak: 'cape pelt scarf rag',
  coins: 'coin money',
  fire: 'fireplace campfire hearth',
  flower: 'clover herb',
  gate: 'portcullis',
  gem: 'crystal jewel lattice',
  helmet: 'cap hat',
  lantern: 'lamp torch',
  medal: 'charm amulet necklace',
  mushroom: 'toadstool fungus',
  portal: 'rune runestone',
  potion: 'bottle flask',
  shirt: 'jacket jerkin cuirass armour dress gown robe',
  sign: 'notice plaque',
  staff: 'stick spear club wand',
  stalks: 'weed undergrowth',
  stone: 'rock boulder marker',
  sword: 'longsword shortsword dagger knife blade',
  table: 'chair bar bench',
  trousers: 'breeches skirt',
  web: 'cobweb',
  well: 'fountain basin',
});

export type Look = NonNullable<ReturnType<typeof creatures.find | typeof objects.find>>;

type Named = Pick<Description, 'looks' | 'name'> & { readonly traits?: Description['traits'] };

export const isFolk = (look: Look): look is Folk => folk.includes(look as Folk);

/** By its `Looks`, or else by its name. A player's name is no clue to how they look. */
export function knownLook({ looks, name, traits }: Named): Look | undefined {
  const stated = creatures.find(looks) ?? objects.find(looks);
  if (stated || traits?.player) return stated ?? 'player';
  return (traits?.creature ? creatures : objects).find(name);
}

export function lookOf(thing: Named): Look {
  const { traits } = thing;
  const look = knownLook(thing);
  if (look) return look;
  if (traits?.creature) return 'villager';
  if (traits?.door) return 'door';
  if (traits?.container) return 'chest';
  return traits?.scenery ? 'stone' : 'parcel';
}

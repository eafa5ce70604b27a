import type { Description } from '../../client/index.ts';
import { type Folk, type Look, lookOf } from './looks.ts';
import { noise, pick, seedOf } from './noise.ts';
import { type Brush, cached, mirrored, outlined, type Picture, paint, shade } from './pixels.ts';
import { isSprite, sprite } from './sprites.ts';

export type Side = 'north' | 'east' | 'south' | 'west';

interface Person {
  readonly skin: string;
  readonly hair: string;
  readonly shirt: string;
  readonly legs: string;
  readonly hasLongHair: boolean;
  readonly folk: Folk;
  readonly worn: ReadonlySet<Look>;
}

const SKINS = ['#f7d0a8', '#eeb98c', '#cf9466', '#9c6644'];
/** The last three stand out against any skin. */
const HAIRS = ['#8a4f2a', '#e2b44e', '#c4552c', '#3f2a26', '#35304a', '#d9d6dc'];
const BRIGHT = ['#d9483f', '#4f8fdc', '#9c63d0', '#eb9a34', '#25a59a', '#e26a9b', '#3f62c4'];
const HOMESPUN = ['#7d9a54', '#a8664f', '#6d84a8', '#b7924e', '#8f6a94'];
const [EYE, STEEL, LEATHER] = ['#2b2233', '#c2c7d4', '#8a5a34'];

/** The same name always has the same face and clothes. */
function personOf({ name, equipment }: Description, folk: Folk): Person {
  const chance = (salt: number): number => noise(seedOf(name), salt);
  const worn = new Set(equipment.filter(({ use }) => use === 'worn').map(lookOf));
  const monstrous = { goblin: '#7fb54a', imp: '#d9604a' }[folk as string];
  if (folk === 'guard') worn.add('helmet');
  return {
    skin: monstrous ?? pick(SKINS, chance(1)),
    hair: monstrous ? shade(monstrous, 0.8) : pick(chance(1) < 0.5 ? HAIRS : HAIRS.slice(3), chance(2)),
    shirt: monstrous ? LEATHER : pick(folk === 'player' ? BRIGHT : HOMESPUN, chance(3)),
    legs: pick(['#4a4f6e', '#5d4636', '#3f5a54'], chance(4)),
    hasLongHair: !monstrous && chance(5) < 0.45,
    folk,
    worn,
  };
}

// A person is painted about x = 0, from the crown at y = 0 to the soles at y = 19.

function paintLegs(brush: Brush, { legs, worn }: Person, side: Side, stride: number): void {
  const boot = worn.has('boots') ? 3 : 1;
  for (const leg of [-1, 1]) {
    const x = side === 'east' ? leg * (1 + stride) - 1 : leg * 2 - 1;
    const length = side !== 'east' && stride === leg ? 3 : 4;
    brush.rect(leg < 0 ? legs : shade(legs, 0.85), x, 15, 2, length);
    brush.rect(boot > 1 ? '#b97c44' : '#3a2c2c', x, 15 + length - boot, side === 'east' ? 3 : 2, boot);
  }
}

function paintTrunk(brush: Brush, { shirt, skin, folk, worn }: Person, side: Side, stride: number): void {
  const half = side === 'east' ? 3 : 4;
  const cloth = folk === 'guard' || worn.has('shirt') ? '#8f97ad' : shirt;
  brush.rect(cloth, -half, 9, half * 2, 6).rect(shade(cloth, 0.8), half - 1, 9, 1, 6);
  brush.rect('#4d3526', -half, 13, half * 2);
  if (side === 'south') brush.rect('#f9d65a', -1, 13, 2).rect(shade(skin, 0.88), -1, 9, 2);
  if (folk === 'merchant' && side !== 'north')
    brush.rect('#f4ecd8', side === 'east' ? 1 : -2, 11, side === 'east' ? 2 : 4, 5);
  for (const arm of side === 'east' ? [0] : [-1, 1]) {
    const [x, y] = arm === 0 ? [-1 - stride, 10] : [arm * 4.5 - 1, 10 + Math.min(0, arm * stride)];
    brush.rect(shade(cloth, 0.75), Math.round(x - arm / 2) + Math.max(0, arm), y, 2, 3);
    brush.rect(skin, Math.round(x - arm / 2) + Math.max(0, arm), y + 3, 2, 1);
  }
}

function paintHead(brush: Brush, { skin, hair, hasLongHair, folk }: Person, side: Side): void {
  const fall = hasLongHair ? 9 : 4;
  brush.rect(skin, -4, 2, 8, 6).rect(shade(skin, 0.88), -3, 8, 6);
  brush.rect(hair, -3, 0, 6).rect(hair, -4, 1, 8, 2).rect(shade(hair, 1.25), -2, 1, 3);
  if (side === 'north')
    brush.rect(hair, -4, 2, 8, hasLongHair ? 9 : 6).rect(shade(hair, 0.8), 3, 3, 1, fall - 1);
  if (side === 'east') brush.rect(hair, -5, 2, 4, fall).rect(hair, -1, 3, 2).rect(EYE, 2, 5, 1, 2);
  if (side === 'south') {
    brush
      .rect(hair, -5, 2, 2, fall - 1)
      .rect(hair, 3, 2, 2, fall - 1)
      .rect(hair, -3, 3, 3);
    brush.rect(EYE, -2, 5, 1, 2).rect(EYE, 1, 5, 1, 2);
  }
  if (folk === 'goblin')
    brush.rect(skin, -8, 4, 4).rect(skin, -6, 5, 2).rect(skin, 4, 4, 4).rect(skin, 4, 5, 2);
  if (folk === 'imp') brush.rect('#f0dcae', -4, -2, 1, 3).rect('#f0dcae', 3, -2, 1, 3);
}

function paintWorn(brush: Brush, { worn }: Person, side: Side): void {
  if (worn.has('cloak') && side === 'south') brush.rect('#969cac', -5, 9, 3, 2).rect('#969cac', 2, 9, 3, 2);
  else if (worn.has('cloak')) brush.rect('#969cac', -5, 9, side === 'north' ? 10 : 4, 8);
  if (worn.has('bag') && side === 'south') brush.rect(LEATHER, -3, 9, 1, 4).rect(LEATHER, 2, 9, 1, 4);
  else if (worn.has('bag'))
    brush.rect('#d9ae72', side === 'north' ? -3 : -6, 10, side === 'north' ? 6 : 3, 5);
  if (worn.has('medal') && side === 'south') brush.rect('#35569e', -1, 9, 2).rect('#f9d65a', -1, 10, 2, 2);
  if (worn.has('helmet')) {
    brush.rect(STEEL, -3, -1, 6).rect(STEEL, -4, 0, 8).rect(STEEL, -5, 1, 10, 2);
    brush.rect('#f9f5ea', -3, 0, 2, 2).rect('#7d8397', -5, 3, 10);
  }
  if (worn.has('flower')) brush.rect('#86d05a', -6, 3, 3).rect('#86d05a', -5, 2, 1, 3);
}

/** What is wielded goes in the right hand, and a shield or what is held in the left. */
function paintHands(brush: Brush, { equipment }: Description, side: Side, hand: 'right' | 'left'): void {
  const inHand = equipment.find((item) =>
    hand === 'right'
      ? item.use === 'wielded'
      : item.use === 'held' || (item.use === 'worn' && lookOf(item) === 'shield'),
  );
  if (!inHand) return;
  const look = lookOf(inHand);
  const picture = sprite(isSprite(look) ? look : 'parcel');
  const x =
    side === 'east' ? (hand === 'right' ? 6 : -6) : (hand === 'right') === (side === 'south') ? -7 : 7;
  brush.stamp(picture, x - picture.width / 2, (hand === 'right' ? 17 : 19) - picture.height);
}

/** `stride` is -1, 0 or 1: which foot is forward. */
export function personPicture(thing: Description, folk: Folk, side: Side, stride: number): Picture {
  const inUse = thing.equipment.map(({ use, looks, name }) => use + looks + name);
  return cached([folk, side, stride, thing.name, ...inUse].join('|'), () => {
    if (side === 'west') return mirrored(personPicture(thing, folk, 'east', stride));
    const person = personOf(thing, folk);
    const body = paint(16, 21, (brush) => {
      brush.context.translate(8, 2);
      paintLegs(brush, person, side, stride);
      paintTrunk(brush, person, side, stride);
      paintHead(brush, person, side);
      paintWorn(brush, person, side);
    });
    return paint(28, 23, (brush) => {
      brush.context.translate(14, 3);
      if (side !== 'south') paintHands(brush, thing, side, 'left');
      brush.stamp(outlined(body), -9, -3);
      if (side === 'south') paintHands(brush, thing, side, 'left');
      paintHands(brush, thing, side, 'right');
    });
  });
}

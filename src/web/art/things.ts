import type { Description } from '../../client/index.ts';
import { doorPicture } from './doors.ts';
import { isFolk, lookOf } from './looks.ts';
import { personPicture, type Side } from './people.ts';
import { cached, mirrored, type Picture } from './pixels.ts';
import { isSprite, sprite } from './sprites.ts';

export interface Pose {
  /** 0 to 7, clockwise from north. */
  readonly facing: number;
  /** -1, 0 or 1: which foot is forward. */
  readonly stride: number;
  /** Alternates a few times a second. */
  readonly flickers: boolean;
  /** For a door on the east or west edge of its tile. */
  readonly edgeOn: boolean;
}

const AT_REST: Pose = { facing: 4, stride: 0, flickers: false, edgeOn: false };
const SIDES: readonly Side[] = ['north', 'east', 'east', 'east', 'south', 'west', 'west', 'west'];

export function pictureOf(thing: Description, pose: Pose = AT_REST): Picture {
  const look = lookOf(thing);
  const side = SIDES[pose.facing];
  const { Door, Button } = thing.components;
  if (isFolk(look)) return personPicture(thing, look, side, pose.stride);
  if (look === 'door' || look === 'gate')
    return doorPicture(look === 'gate', Door?.open === true, pose.edgeOn);

  const variant = look + (Button?.pressed ? 'Pressed' : pose.flickers ? 'Flicker' : '');
  const picture = sprite(isSprite(variant) ? variant : look);
  return thing.traits.creature && side === 'west' ? cached(`${look} west`, () => mirrored(picture)) : picture;
}

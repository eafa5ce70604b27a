import type { Description } from '../../client/index.ts';
import { doorPicture } from './doors.ts';
import { isFolk, lookOf } from './looks.ts';
import { ownArt } from './own-art.ts';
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
  readonly isWalking: boolean;
  /** Runs the frames of a game's own sprite. */
  readonly clockMs: number;
}

const AT_REST: Pose = { facing: 4, stride: 0, flickers: false, edgeOn: false, isWalking: false, clockMs: 0 };
const SIDES: readonly Side[] = ['north', 'east', 'east', 'east', 'south', 'west', 'west', 'west'];

export function pictureOf(thing: Description, pose: Pose = AT_REST): Picture {
  const side = SIDES[pose.facing];
  const own = ownArt.of(thing);
  if (own) return own.frame(side, pose.isWalking, pose.clockMs);
  const look = lookOf(thing);
  const { Door, Button } = thing.components;
  if (isFolk(look)) return personPicture(thing, look, side, pose.stride);
  if (look === 'door' || look === 'gate')
    return doorPicture(look === 'gate', Door?.open === true, pose.edgeOn);

  const variant = look + (Button?.pressed ? 'Pressed' : pose.flickers ? 'Flicker' : '');
  const picture = sprite(isSprite(variant) ? variant : look);
  return thing.traits.creature && side === 'west' ? cached(`${look} west`, () => mirrored(picture)) : picture;
}

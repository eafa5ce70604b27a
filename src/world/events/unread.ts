import type { Entity } from '../../ecs/columns.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import { removeComponent, setValues, valuesOf } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { tell } from './events.ts';

/** Keeps a line, with the character, until its player next logs in or reconnects. */
export function tellOnReturn(world: CoreWorld, character: Entity, line: string): void {
  const { Unread } = world.shipped;
  const { text } = valuesOf(world, character, Unread);
  setValues(world, character, Unread, {
    text: (text === '' ? line : `${text}\n${line}`).slice(-LONGEST_TEXT),
  });
}

export function tellUnread(world: CoreWorld, character: Entity): void {
  const { Unread } = world.shipped;
  tell(world, character, valuesOf(world, character, Unread).text);
  removeComponent(world, character, Unread);
}

import type { Entity } from '../../ecs/columns.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import { removeComponent, setValues, valuesOf } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { tell } from './events.ts';

/** Keeps a line, with the character, until its player next logs in or reconnects. */
export function tellOnReturn(world: CoreWorld, character: Entity, line: string): void {
  const { Unread } = world.shipped;
  const { text } = valuesOf(world, character, Unread);
  const lines = [...(text === '' ? [] : text.split('\n')), line.slice(0, LONGEST_TEXT)];
  // The oldest lines make way, each as a whole.
  while (lines.join('\n').length > LONGEST_TEXT) lines.shift();
  setValues(world, character, Unread, { text: lines.join('\n') });
}

export function tellUnread(world: CoreWorld, character: Entity): void {
  const { Unread } = world.shipped;
  tell(world, character, valuesOf(world, character, Unread).text);
  removeComponent(world, character, Unread);
}

import type { Entity } from '../ecs/columns.ts';
import { tell } from './events.ts';
import { removeComponent, setValues, valuesOf } from './values.ts';
import type { World } from './world.ts';

/** Keeps a line, with the character, until its player next logs in or reconnects. */
export function tellOnReturn(world: World, character: Entity, line: string): void {
  const { Unread } = world.components;
  const { text } = valuesOf(world, character, Unread);
  setValues(world, character, Unread, { text: text === '' ? line : `${text}\n${line}` });
}

export function tellUnread(world: World, character: Entity): void {
  const { Unread } = world.components;
  tell(world, character, valuesOf(world, character, Unread).text);
  removeComponent(world, character, Unread);
}

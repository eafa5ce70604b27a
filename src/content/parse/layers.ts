import type { JarField } from './jar-fields.ts';

/**
 * Reads a field on top of those that it extends, starting from the furthest. `known` remembers what each of those
 * came to, so that a chain of any length is read once.
 */
export function readLayers<Result>(
  field: JarField,
  known: Map<JarField, Result>,
  read: (layer: JarField, below: Result | undefined) => Result,
): Result {
  const unread: JarField[] = [];
  let layer = field.base;
  for (; layer && !known.has(layer); layer = layer.base) unread.push(layer);
  let below = layer && known.get(layer);
  for (const each of unread.reverse()) {
    below = read(each, below);
    known.set(each, below);
  }
  return read(field, below);
}

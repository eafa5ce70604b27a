/** From 0 up to 1, and always the same for the same arguments, so that every player sees the same ground. */
export function noise(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const ease = (part: number): number => part * part * (3 - 2 * part);

/** Noise that rises and falls once in about `span` pixels. */
export function swell(x: number, y: number, span: number, salt = 0): number {
  const column = Math.floor(x / span);
  const row = Math.floor(y / span);
  const across = ease(x / span - column);
  const down = ease(y / span - row);
  const upper = noise(column, row, salt) * (1 - across) + noise(column + 1, row, salt) * across;
  const lower = noise(column, row + 1, salt) * (1 - across) + noise(column + 1, row + 1, salt) * across;
  return upper * (1 - down) + lower * down;
}

export function seedOf(text: string): number {
  return [...text].reduce((seed, letter) => Math.imul(seed ^ (letter.codePointAt(0) ?? 0), 0x01000193), 7);
}

/** `chance` runs from 0 up to 1. */
export function pick<Value>(values: readonly Value[], chance: number): Value {
  return values[Math.max(0, Math.min(values.length - 1, Math.floor(chance * values.length)))];
}

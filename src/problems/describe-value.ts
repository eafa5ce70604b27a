const LONGEST_QUOTE = 40;

/** Names a value that a game's code gave, briefly, and without running any of that code. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string')
    return value.length > LONGEST_QUOTE ? `a string of ${value.length} characters` : JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return 'an Error';
  return Array.isArray(value) || ArrayBuffer.isView(value) ? 'an array' : 'an object';
}

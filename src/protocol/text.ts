const BREAKS_AND_CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;
/** These could make the rest of a line read backwards. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
const CONTROLS_BUT_SPACING = /(?![\n\t])\p{Cc}/gu;

/** A player's words, made safe to show on one line of anyone's terminal, where they cannot forge another's. */
export function oneLine(text: string): string {
  return text.toWellFormed().replace(DIRECTION_OVERRIDES, '').replace(BREAKS_AND_CONTROLS, ' ').trim();
}

/** Text of any number of lines, without the escapes that could drive a terminal. */
export function printable(text: string): string {
  return text.replace(DIRECTION_OVERRIDES, '').replace(CONTROLS_BUT_SPACING, '');
}

/** Counts characters, of which an emoji is one, though its `length` is two. */
export function isLongerThan(text: string, most: number): boolean {
  return text.length > most && [...text].length > most;
}

// `Scene.changes` is four parts, in the order that a client applies them. Numbers are varints.
//
//   steps    a length, then that many bytes of step codes, two to a byte, the low half first
//   removes  a count, then an id each
//   adds     a count, then each: x and y from the view's corner, flags, id, archetype, [amount], [length, details]
//   events   a count, then each: kind, actor, target, length, values, length, sentence

// Step codes speak of the creatures in view, in order of cell and then of id. 0 to 7 step the next one that way.
/** The next step or turn is of the same creature as the last. */
export const AGAIN = 8;
/** The next code is a facing, which the creature takes without moving. */
export const TURN = 9;
/** From this code up, `SKIPS` says how many creatures stood still. The first skips none, and pads a byte. */
export const FIRST_SKIP = 10;
export const SKIPS: readonly number[] = [0, 1, 2, 4, 16, 64];

// An add's flags.
export const FACING_BITS = 7;
export const IS_CREATURE = 8;
export const HAS_AMOUNT = 16;
export const HAS_DETAILS = 32;

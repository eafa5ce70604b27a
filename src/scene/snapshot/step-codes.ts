import { STEP_X, STEP_Y } from '../../content/directions.ts';
import { type ByteWriter, OVERRUN_BYTES } from '../../protocol/byte-writer.ts';
import { AGAIN, FIRST_SKIP, SKIPS, TURN } from '../../protocol/scene.ts';
import { STEP_TAKEN } from '../../world/changes.ts';

/** One creature's step codes for a tick: up to six in the low 24 bits, the first lowest, and above them their width in bits. */
export type Move = number;

/** It has not moved or turned. */
export const STILL: Move = 0;
/** Its steps do not explain where it is. */
export const JUMPED: Move = -1;

const WIDTH_SHIFT = 24;
const CODE_BITS = 4;
const LONGEST_SKIP = SKIPS[SKIPS.length - 1];

function followedBy(move: Move, code: number): Move {
  return move + (code << (move >> WIDTH_SHIFT)) + (CODE_BITS << WIDTH_SHIFT);
}

/** `steps` are as `Changes` keeps them. `dx` and `dy` are how far the creature has really gone. */
export function moveOf(steps: number, dx: number, dy: number, oldFacing: number, facing: number): Move {
  const isOneStep = steps === (STEP_TAKEN | facing) && dx === STEP_X[facing] && dy === STEP_Y[facing];
  return isOneStep ? followedBy(STILL, facing) : otherMoveOf(steps, dx, dy, oldFacing, facing);
}

function otherMoveOf(steps: number, dx: number, dy: number, oldFacing: number, facing: number): Move {
  let move = STILL;
  let x = 0;
  let y = 0;
  let heading = oldFacing;
  for (let shift = CODE_BITS; shift >= 0; shift -= CODE_BITS) {
    if (((steps >> shift) & STEP_TAKEN) === 0) continue;
    heading = (steps >> shift) & 7;
    move = followedBy(again(move), heading);
    x += STEP_X[heading];
    y += STEP_Y[heading];
  }
  if (x !== dx || y !== dy) return JUMPED;
  return heading === facing ? move : followedBy(followedBy(again(move), TURN), facing);
}

function again(move: Move): Move {
  return move === STILL ? STILL : followedBy(move, AGAIN);
}

/** Packs step codes into a writer's bytes, two to a byte. */
export class StepWriter {
  /** The code that waits for the other half of its byte, and its width: 0 or 4 bits. */
  private pending = 0;
  private pendingBits = 0;

  constructor(private readonly writer: ByteWriter) {}

  /** For that many creatures, whatever they did. */
  makeRoom(creatures: number): void {
    this.writer.makeRoom(3 * creatures + 2 * OVERRUN_BYTES);
  }

  move(move: Move): void {
    this.write(move & ((1 << WIDTH_SHIFT) - 1), move >> WIDTH_SHIFT);
  }

  skip(creatures: number): void {
    let left = creatures;
    while (left > 0) {
      let size = left >= LONGEST_SKIP ? SKIPS.length - 1 : 1;
      while (size < SKIPS.length - 1 && SKIPS[size + 1] <= left) size++;
      this.write(FIRST_SKIP + size, CODE_BITS);
      left -= SKIPS[size];
    }
  }

  /** Pads to a whole byte. */
  finish(): void {
    const { writer } = this;
    writer.bytes[writer.at] = this.pending | (FIRST_SKIP << CODE_BITS);
    writer.at += this.pendingBits >> 2;
    this.pending = this.pendingBits = 0;
  }

  private write(codes: number, width: number): void {
    const { writer } = this;
    const word = this.pending | (codes << this.pendingBits);
    const bits = this.pendingBits + width;
    writer.view.setInt32(writer.at, word, true);
    writer.at += bits >> 3;
    this.pending = word >> (bits & ~7);
    this.pendingBits = bits & 7;
  }
}

import { ByteReader } from './byte-reader.ts';
import {
  AGAIN,
  FACING_BITS,
  FIRST_SKIP,
  HAS_AMOUNT,
  HAS_DETAILS,
  IS_CREATURE,
  SKIPS,
  TURN,
} from './scene.ts';
import { BadFrame } from './verified-table.ts';

export interface Move {
  /** Its place among the creatures that were in view, in order of cell and then of id. */
  readonly index: number;
  /** The direction of each step. It has none if it only turned. */
  readonly steps: number[];
  facing: number;
}

export interface Add {
  /** From the top left of the view. */
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly isCreature: boolean;
  readonly id: number;
  readonly archetype: number;
  readonly amount: number;
  readonly details: Uint8Array;
}

export interface SceneEvent {
  readonly kind: number;
  /** Ids, or 0. */
  readonly actor: number;
  readonly target: number;
  readonly values: Uint8Array;
  readonly sentence: string;
}

export interface SceneChanges {
  readonly moves: readonly Move[];
  readonly removes: readonly number[];
  readonly adds: readonly Add[];
  readonly events: readonly SceneEvent[];
}

const NO_DETAILS = new Uint8Array();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Reads a tick's `Scene.changes`, joined. On any bytes it returns or throws a `BadFrame`, in time that grows with their length. */
export function readChanges(bytes: Uint8Array): SceneChanges {
  const reader = new ByteReader(bytes);
  return {
    moves: readMoves(reader.sized()),
    removes: reader.list(() => reader.varint()),
    adds: reader.list(readAdd),
    events: reader.list(readEvent),
  };
}

function readMoves(bytes: Uint8Array): Move[] {
  const codeAt = (at: number): number => (bytes[at >> 1] >> (4 * (at & 1))) & 15;
  const moves: Move[] = [];
  let index = 0;
  for (let at = 0; at < 2 * bytes.length; at++) {
    const code = codeAt(at);
    if (code >= FIRST_SKIP) index += SKIPS[code - FIRST_SKIP];
    else if (code === AGAIN) index--;
    else {
      if (index < 0) throw new BadFrame('a step repeats before any was taken');
      if (moves.at(-1)?.index !== index) moves.push({ index, steps: [], facing: 0 });
      const move = moves[moves.length - 1];
      move.facing = code === TURN ? codeAt(++at) & FACING_BITS : code;
      if (code !== TURN) move.steps.push(code);
      index++;
    }
  }
  return moves;
}

function readAdd(reader: ByteReader): Add {
  const x = reader.varint();
  const y = reader.varint();
  const flags = reader.byte();
  return {
    x,
    y,
    facing: flags & FACING_BITS,
    isCreature: (flags & IS_CREATURE) !== 0,
    id: reader.varint(),
    archetype: reader.varint(),
    amount: flags & HAS_AMOUNT ? reader.varint() : 1,
    details: flags & HAS_DETAILS ? reader.sized() : NO_DETAILS,
  };
}

function readEvent(reader: ByteReader): SceneEvent {
  return {
    kind: reader.varint(),
    actor: reader.varint(),
    target: reader.varint(),
    values: reader.sized(),
    sentence: decoder.decode(reader.sized()),
  };
}

import { type Entity, reserve } from '../ecs/columns.ts';
import { IntList } from '../ecs/int-list.ts';

export const STEPPED = 1;
/** It was put somewhere, made or destroyed. */
export const PLACED = 2;
/** Something else that a viewer may see could be different. */
export const ALTERED = 4;
/** Something came into it or left it. */
export const REPACKED = 8;

/** Marks a half of `Changes.steps` that holds a step. */
export const STEP_TAKEN = 8;

/** The things that the next snapshot must look at. Everything else is as it was. */
export class Changes {
  readonly things = new IntList();
  readonly flags: Uint8Array;
  /** A thing's last two steps, four bits each and the latest lowest: `STEP_TAKEN` and the direction. */
  readonly steps: Uint8Array;

  constructor(columnLength: number) {
    this.flags = reserve('u8', columnLength);
    this.steps = reserve('u8', columnLength);
  }

  mark(thing: Entity, flag: number): void {
    if (this.flags[thing] === 0) this.things.push(thing);
    this.flags[thing] |= flag;
  }

  markStep(thing: Entity, direction: number): void {
    this.mark(thing, STEPPED);
    this.steps[thing] = (this.steps[thing] << 4) | STEP_TAKEN | direction;
  }

  clear(): void {
    const { items, length } = this.things;
    for (let index = 0; index < length; index++) this.flags[items[index]] = this.steps[items[index]] = 0;
    this.things.clear();
  }
}

import { createHash, type Hash } from 'node:crypto';
import type { TypedArray } from '../../ecs/columns.ts';
import { columnOf } from '../../ecs/component.ts';
import { PAGE_SIZE } from '../../ecs/entities.ts';
import { isInterned } from '../../ecs/interned-values.ts';
import type { CoreWorld } from '../../world/world.ts';

const PAGES_IN_A_CHECKPOINT = 32;

/** Of every column, the dice and the ids, between two ticks. It is promised on the same build. */
export function hashWorld(world: CoreWorld): string {
  return hashPages(world, () => true);
}

/** All of a small world. A large one is covered a part at a time, by `turn`, so that no tick waits for the whole. */
export function checkpointOf(world: CoreWorld, turn: number): string {
  const parts = Math.ceil((world.entities.highest + 1) / PAGE_SIZE / PAGES_IN_A_CHECKPOINT);
  return hashPages(world, (page) => page % parts === turn % parts);
}

function hashPages(world: CoreWorld, isWanted: (page: number) => boolean): string {
  const { entities, tick, random } = world;
  const hash = createHash('sha256').update(`${[tick, entities.nextId, entities.count, ...random.state]}`);
  for (const component of entities.allComponents) {
    for (const page of entities.pagesOf(component)) {
      if (!isWanted(page)) continue;
      const [start, end] = [page * PAGE_SIZE, Math.min(entities.highest + 1, (page + 1) * PAGE_SIZE)];
      hash.update(columnOf(component, 'has').subarray(start, end));
      for (const { name, type } of component.schema.fields) {
        const values = columnOf(component, name).subarray(start, end);
        if (isInterned({ type })) addTexts(hash, world, values);
        else hash.update(values);
      }
    }
  }
  return hash.digest('hex').slice(0, 16);
}

function addTexts(hash: Hash, { texts }: CoreWorld, numbers: TypedArray): void {
  let all = '';
  for (let at = 0; at < numbers.length; at++)
    if (numbers[at] !== 0) all += `${at}:${texts.read(numbers[at])}\0`;
  hash.update(all);
}

import type { Entity } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf } from '../../ecs/component.ts';
import { PAGE_SIZE } from '../../ecs/entities.ts';
import type { CoreWorld } from '../world.ts';

/** Rows that may be among the best are gathered, and cut back whenever this many are spare. */
const LEAST_SPARE = 64;

/**
 * The best rows by a column, the older of two equals first. `sign` is 1 for the highest and -1 for the lowest.
 * Systems write straight to columns, so no order can be kept between calls: this is one pass that sorts only contenders.
 */
export function topRows(
  { entities, components: { Thing } }: CoreWorld,
  component: AnyComponent,
  field: string,
  count: number,
  sign: 1 | -1,
): Entity[] {
  if (count === 0) return [];
  const [has, values] = [columnOf(component, 'has'), columnOf(component, field)];
  const inOrder = (one: Entity, other: Entity): number =>
    sign * (values[other] - values[one]) || Thing.id[one] - Thing.id[other];
  const best: Entity[] = [];
  let [worstValue, worstId] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

  for (const page of entities.pagesOf(component)) {
    const end = Math.min((page + 1) * PAGE_SIZE, has.length);
    for (let row = page * PAGE_SIZE; row < end; row++) {
      const value = sign * values[row];
      const isContender = value > worstValue || (value === worstValue && Thing.id[row] < worstId);
      if (!isContender || has[row] === 0 || Thing.has[row] === 0) continue;
      if (best.push(row) < 2 * count + LEAST_SPARE) continue;
      best.sort(inOrder).length = count;
      [worstValue, worstId] = [sign * values[best[count - 1]], Thing.id[best[count - 1]]];
    }
  }
  return best.sort(inOrder).slice(0, count);
}

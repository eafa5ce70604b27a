import { Entities } from '../../src/ecs/entities.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { contentFor } from '../../src/testing/scenario-content.ts';

const { schemas } = contentFor({}, defaultLimits);

/** An empty world with the engine's components. */
export const someEntities = (limit = 4096) => new Entities(schemas.components, limit, 1);

export function createWith(entities: Entities, component): number {
  const entity = entities.create();
  entities.attach(entity, component);
  return entity;
}

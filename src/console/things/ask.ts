import type { MapRoutes } from '../../server/admin/map/types.ts';
import type { WorldRoutes } from '../../server/admin/world/types.ts';
import { post } from '../shell/api.ts';

/** How often to ask for what is not in this world, which the server must read from the store. */
export const STORED_EVERY_MS = 10_000;

type Routes = WorldRoutes & MapRoutes;

/** `post`, with the types of the route's request and answer. */
export function ask<Name extends keyof Routes>(
  name: Name,
  asked: Routes[Name]['asked'],
  signal?: AbortSignal,
): Promise<Routes[Name]['answer']> {
  return post(`/${name}`, asked, signal);
}

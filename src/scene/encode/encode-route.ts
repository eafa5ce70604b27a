import { ServerBody } from '../../protocol/generated/wire.ts';
import { ROUTE_LENGTH, ROUTE_REQUEST, ROUTE_TILES } from '../../world/planned-routes.ts';
import type { EncodeContext } from '../viewers/viewer.ts';

/** So that a Route fits in any message. A walker is shown this much of a longer one. */
const MOST_WAYPOINTS = 4096;

/** Adds a Route to the batch that is being packed, if one was planned for this player in this tick. */
export function queueRoute(context: EncodeContext, slot: number): void {
  const entry = context.world.players.routes.entryOf(slot);
  if (entry >= 0) queueEntry(context, entry);
}

function queueEntry({ world, writer, queue }: EncodeContext, entry: number): void {
  const { items } = world.players.routes.entries;
  const length = Math.min(items[entry + ROUTE_LENGTH], 2 * MOST_WAYPOINTS);
  writer.table(writer.startMessage(world.tick, false, ServerBody.Route), 2).u32(items[entry + ROUTE_REQUEST]);
  const link = writer.link(true);
  writer.endTable();
  const start = writer.vector(link, length, 2) >> 1;
  for (let index = 0; index < length; index++)
    writer.halves[start + index] = items[entry + ROUTE_TILES + index];
  writer.endMessage();
  queue.add(writer.messageCount - 1, writer.messageCount);
}

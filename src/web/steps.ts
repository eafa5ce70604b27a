import type { Client, PendingReply } from '../client/index.ts';
import { compass, type Heading, isInRoom } from './compass.ts';

function doorAhead(me: Client, { direction, x: dx, y: dy }: Heading): number | undefined {
  const { x, y } = me.self;
  const back = compass.find((heading) => heading.x === -dx && heading.y === -dy)?.direction;
  return me.things({ scenery: true }).find((thing) => {
    const { Door } = thing.components;
    if (!Door || Door.open) return false;
    const isAhead = thing.x === x + dx && thing.y === y + dy;
    return isAhead
      ? Door.fills || Door.exit === back
      : thing.x === x && thing.y === y && Door.exit === direction;
  })?.id;
}

/**
 * What a direction key does: a step or two, opening the door in the way, or taking the exit there. A diagonal
 * slides along a wall. Into a wall it sends nothing, so that a held key does not fill the log with refusals.
 */
export function stepToward(me: Client, heading: Heading, isRunning: boolean): PendingReply | undefined {
  const { direction, x: dx, y: dy } = heading;
  const { x, y } = me.self;
  const { exits, width, height } = me.place;
  const door = doorAhead(me, heading);
  if (door !== undefined) return me.open(door);

  const isOpen = (across: number, down: number): boolean => !me.blocked(x + across, y + down);
  const isExit = (across: number, down: number): boolean =>
    exits.some(({ tile }) => tile?.x === x + across && tile.y === y + down);
  const leavesMap = x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height;
  const leaves = exits.some(
    ({ tile, ...exit }) => exit.direction === direction && (tile ? tile.x === x && tile.y === y : leavesMap),
  );
  if (isInRoom(me) || leaves) return me.go(direction);

  if (isOpen(dx, dy) && isOpen(dx, 0) && isOpen(0, dy)) {
    if (isExit(dx, dy)) return me.walk(x + dx, y + dy);
    return isRunning && isOpen(2 * dx, 2 * dy)
      ? me.walk(x + 2 * dx, y + 2 * dy, { run: true })
      : me.go(direction);
  }
  const slide = compass.find(
    (each) =>
      dx && dy && (each.x === dx ? each.y === 0 : each.x === 0 && each.y === dy) && isOpen(each.x, each.y),
  );
  return slide && stepToward(me, slide, isRunning);
}

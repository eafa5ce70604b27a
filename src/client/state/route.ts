import type * as wire from '../../protocol/generated/wire.ts';
import type { Tile } from '../types.ts';

/** The route that the server planned for the player, as far as it is still to be walked. */
export class Route {
  tiles: readonly Tile[] = [];
  /** The request whose reply ends it. */
  private request = 0;

  learn(route: wire.Route): void {
    const tiles: Tile[] = [];
    let [x, y] = [route.waypoints(0) ?? 0, route.waypoints(1) ?? 0];
    for (let at = 2; at + 1 < route.waypointsLength(); at += 2) {
      const [toX, toY] = [route.waypoints(at) as number, route.waypoints(at + 1) as number];
      while (x !== toX || y !== toY) {
        x += Math.sign(toX - x);
        y += Math.sign(toY - y);
        tiles.push({ x, y });
      }
    }
    this.tiles = tiles;
    this.request = route.request();
  }

  /** After each tick. A run covers two tiles in one. */
  reach(self: Tile): void {
    const reached = this.tiles.findIndex(({ x, y }) => x === self.x && y === self.y);
    if (reached >= 0) this.tiles = this.tiles.slice(reached + 1);
  }

  /** It ends with its request's reply, and when a place arrives, as one does with every reset. */
  endIfOver(personal: wire.Personal): void {
    let isOver = personal.place() !== null;
    for (let at = 0; at < personal.repliesLength(); at++)
      isOver ||= personal.replies(at)?.id() === this.request;
    if (isOver) this.tiles = [];
  }
}

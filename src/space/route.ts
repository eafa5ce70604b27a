import type { IntList } from '../ecs/int-list.ts';

export interface RouteState {
  readonly waypoints: readonly number[];
  readonly isPartial: boolean;
}

/** The waypoints that a walker has left. Each leg is walked by stepping straight at its end. */
export class Route {
  /** Pairs of x and y, the next waypoint last. It never shrinks, so planning again allocates nothing. */
  private readonly waypoints: number[] = [];
  private length = 0;
  private partial = false;

  get isEmpty(): boolean {
    return this.length === 0;
  }

  /** Also true when there is no route. */
  get isOnLastLeg(): boolean {
    return this.length <= 2;
  }

  /** The goal was too far to search for, so plan again at the end. Stays true once the route has been walked. */
  get isPartial(): boolean {
    return this.partial;
  }

  get nextX(): number {
    return this.waypoints[this.length - 2];
  }

  get nextY(): number {
    return this.waypoints[this.length - 1];
  }

  clear(): void {
    this.length = 0;
    this.partial = false;
  }

  /** Call after each step. */
  reach(x: number, y: number): void {
    if (this.length > 0 && x === this.nextX && y === this.nextY) this.length -= 2;
  }

  /** The planner builds a route from its end backwards. */
  prepend(x: number, y: number): void {
    this.waypoints[this.length++] = x;
    this.waypoints[this.length++] = y;
  }

  /** Appends each waypoint's x and y, the next first. */
  listInto(list: IntList): void {
    for (let at = this.length - 2; at >= 0; at -= 2) {
      list.push(this.waypoints[at]);
      list.push(this.waypoints[at + 1]);
    }
  }

  capture(): RouteState {
    return { waypoints: this.waypoints.slice(0, this.length), isPartial: this.partial };
  }

  restore({ waypoints, isPartial }: RouteState): void {
    this.clear();
    for (const number of waypoints) this.waypoints[this.length++] = number;
    this.partial = isPartial;
  }

  markPartial(): void {
    this.partial = true;
  }
}

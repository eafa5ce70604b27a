// What the console's pages are sent. The browser's build reads this file, so it imports nothing of the server.

export interface WorldStatus {
  readonly world: string;
  readonly status: string;
  readonly tick: number;
  readonly players: number;
  readonly entities: number;
}

export const walkingWorkloads = {
  'walk-200': { players: 200, side: 64 },
  'walk-2k': { players: 2000, side: 256 },
  'crowd-1k': { players: 1000, side: 24 },
  'walk-10k': { players: 10_000, side: 512 },
};

const TILES_PER_PILE = 64;
const SHARE_ACTING = 0.02;

/** Returns a function that gives whole numbers below its argument (xorshift). */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * below);
  };
}

/**
 * The seeded play that every engine is given, on an open square map. Players are numbered from 0.
 *
 * Before the first `advance()`, `x`, `y` and `piles` are the start. After each, they are the state at the end of
 * that tick, which an encoder copies. A whole engine is instead sent the tick's requests, at most one a player,
 * and should arrive at the same state:
 *
 * - `walks`: these players ask to walk to their `waypointX` and `waypointY`, and take the first step at once.
 * - `takes`: these take the pile underfoot.
 * - `drops`: these drop one unit on a bare tile. A tick's takes and drops are all on different tiles.
 *
 * Taking or dropping interrupts a walk, so that player stands for the tick and asks to walk again afterwards.
 * Every pile is one unit of one stackable thing that is never cleaned up, and players start with `unitsCarried`.
 */
export class Play {
  unitsCarried = 1000;
  walks = [];
  takes = [];
  drops = [];
  /** Tile numbers: y * side + x. */
  piles = new Set();

  #random;
  #pilesWanted;
  #carried;
  #isWalking;
  #acting = new Set();
  #tilesTouched = new Set();

  constructor(workload, seed = 1) {
    if (!Object.hasOwn(walkingWorkloads, workload)) {
      throw new Error(`"${workload}" is not one of ${Object.keys(walkingWorkloads).join(', ')}.`);
    }
    const { players, side } = walkingWorkloads[workload];
    this.players = players;
    this.side = side;
    this.#random = seededRandom(seed);
    this.x = Int32Array.from({ length: players }, () => this.#random(side));
    this.y = Int32Array.from({ length: players }, () => this.#random(side));
    this.waypointX = this.x.slice();
    this.waypointY = this.y.slice();
    this.#carried = new Int32Array(players).fill(this.unitsCarried);
    this.#isWalking = new Uint8Array(players);
    this.#pilesWanted = (side * side) / TILES_PER_PILE;
    while (this.piles.size < this.#pilesWanted) this.piles.add(this.#random(side * side));
  }

  tileOf(player) {
    return this.y[player] * this.side + this.x[player];
  }

  advance() {
    this.walks.length = this.takes.length = this.drops.length = 0;
    this.#acting.clear();
    this.#tilesTouched.clear();

    for (let act = 0; act < this.players * SHARE_ACTING; act++) {
      const wasTaken = this.piles.size >= this.#pilesWanted && this.#take();
      if (!wasTaken) this.#drop();
    }
    for (let player = 0; player < this.players; player++) {
      if (!this.#acting.has(player)) this.#step(player);
    }
  }

  #take() {
    const player = this.#chooseActor((candidate) => this.piles.has(this.tileOf(candidate)));
    if (player === undefined) return false;
    this.piles.delete(this.tileOf(player));
    this.#carried[player]++;
    this.takes.push(player);
    return true;
  }

  #drop() {
    const player = this.#chooseActor(
      (candidate) => this.#carried[candidate] > 0 && !this.piles.has(this.tileOf(candidate)),
    );
    if (player === undefined) return;
    this.piles.add(this.tileOf(player));
    this.#carried[player]--;
    this.drops.push(player);
  }

  #chooseActor(isAble) {
    const first = this.#random(this.players);
    for (let offset = 0; offset < this.players; offset++) {
      const player = (first + offset) % this.players;
      if (!isAble(player) || this.#tilesTouched.has(this.tileOf(player))) continue;
      this.#tilesTouched.add(this.tileOf(player));
      this.#acting.add(player);
      this.#isWalking[player] = 0;
      return player;
    }
    return undefined;
  }

  /** Diagonally until level with the waypoint, then straight on. */
  #step(player) {
    const { x, y, waypointX, waypointY } = this;
    while (x[player] === waypointX[player] && y[player] === waypointY[player]) {
      waypointX[player] = this.#random(this.side);
      waypointY[player] = this.#random(this.side);
      this.#isWalking[player] = 0;
    }
    if (!this.#isWalking[player]) this.walks.push(player);
    this.#isWalking[player] = 1;
    x[player] += Math.sign(waypointX[player] - x[player]);
    y[player] += Math.sign(waypointY[player] - y[player]);
  }
}

const VIEW_TILES = 15;
const CELL_TILES = 8;

/** Keeps each viewer's set of things in range, and lists those that came or went. */
export class Interest {
  #across;
  #cells;
  #mark = 0;

  constructor(side) {
    this.#across = Math.ceil(side / CELL_TILES);
    this.#cells = Array.from({ length: this.#across ** 2 }, () => []);
  }

  /** A thing is `{ x, y, state, mark, isDeleted }`. */
  index(...groups) {
    for (const cell of this.#cells) cell.length = 0;
    for (const things of groups) {
      for (const thing of things)
        this.#cells[this.#cellAt(thing.y) * this.#across + this.#cellAt(thing.x)].push(thing);
    }
  }

  /** A viewer is a thing with the list it has `known`, a `spare` one, and lists for the states that `came` and `went`. */
  refresh(viewer) {
    const { x, y, came, went, known, spare: inRange } = viewer;
    came.length = went.length = 0;
    const wasKnown = ++this.#mark;
    const isInRange = ++this.#mark;
    for (const thing of known) thing.mark = wasKnown;

    let count = 0;
    const lastRow = this.#cellAt(y + VIEW_TILES);
    const firstColumn = this.#cellAt(x - VIEW_TILES);
    const lastColumn = this.#cellAt(x + VIEW_TILES);
    for (let row = this.#cellAt(y - VIEW_TILES); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (const thing of this.#cells[row * this.#across + column]) {
          if (Math.abs(thing.x - x) > VIEW_TILES || Math.abs(thing.y - y) > VIEW_TILES) continue;
          if (thing.mark !== wasKnown) came.push(thing.state);
          thing.mark = isInRange;
          inRange[count++] = thing;
        }
      }
    }
    inRange.length = count;

    for (const thing of known) {
      if (thing.mark === wasKnown && !thing.isDeleted) went.push(thing.state);
    }
    viewer.known = inRange;
    viewer.spare = known;
  }

  #cellAt(coordinate) {
    return Math.max(0, Math.min(Math.floor(coordinate / CELL_TILES), this.#across - 1));
  }
}

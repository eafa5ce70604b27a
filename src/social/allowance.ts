/** Lets `most` things happen at once, and wins them back evenly over `periodMs`. */
export class Allowance {
  private spent = 0;
  private lastMs = 0;

  constructor(
    private readonly most: number,
    private readonly periodMs: number,
  ) {}

  take(nowMs: number): boolean {
    // A clock that is set back must not add to the debt.
    const regained = (Math.max(0, nowMs - this.lastMs) * this.most) / this.periodMs;
    this.spent = Math.max(0, this.spent - regained);
    this.lastMs = nowMs;
    if (this.spent + 1 > this.most) return false;
    this.spent++;
    return true;
  }
}

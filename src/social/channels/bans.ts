import type { Person } from '../presence.ts';

/** Recent kicks, as every world heard them. Those that involve a guest are kept nowhere else. */
export class Bans {
  /** Oldest first. */
  private readonly untilMs = new Map<string, number>();

  add(channel: string, person: Person, untilMs: number): void {
    this.untilMs.delete(`${channel} ${person.id}`);
    this.untilMs.set(`${channel} ${person.id}`, untilMs);
  }

  has(channel: string, person: Person, nowMs: number): boolean {
    return (this.untilMs.get(`${channel} ${person.id}`) ?? nowMs) > nowMs;
  }

  expire(nowMs: number): void {
    for (const [key, untilMs] of this.untilMs) {
      if (untilMs > nowMs) return;
      this.untilMs.delete(key);
    }
  }
}

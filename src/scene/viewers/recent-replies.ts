import { refused } from '../../world/methods/outcome.ts';
import type { Reply } from '../../world/players.ts';

export interface RecentRepliesState {
  readonly before: { readonly lastRequest: number; readonly unfinished: number };
  /** Oldest first. */
  readonly replies: readonly Reply[];
}

function wholeReply(kept: Reply | number): Reply {
  return typeof kept === 'number' ? { id: kept, reason: 'ok', text: '' } : kept;
}

/** The replies that a client whose socket dropped may never have had. */
export class RecentReplies {
  /** A plain success is kept as its id, so that the collector need not move each reply to the old heap. */
  private readonly replies: (Reply | number)[] = [];
  private next = 0;

  /** `before` is all that is known of the requests before this login: the last that ran, and any that was cut short. */
  constructor(
    private readonly most: number,
    private before: RecentRepliesState['before'],
  ) {}

  add(reply: Reply): void {
    this.replies[this.next] = reply.reason === 'ok' && reply.text === '' ? reply.id : reply;
    this.next = (this.next + 1) % this.most;
  }

  capture(): RecentRepliesState {
    const { before, replies, next } = this;
    return { before, replies: [...replies.slice(next), ...replies.slice(0, next)].map(wholeReply) };
  }

  restore({ before, replies }: RecentRepliesState): void {
    this.before = before;
    for (const reply of replies) this.add(reply);
  }

  all(): Reply[] {
    const { lastRequest, unfinished } = this.before;
    const older = Array.from({ length: Math.min(lastRequest, this.most) }, (_, back) => lastRequest - back);
    const ran = older.filter((id) => id !== unfinished).map((id) => ({ id, reason: 'ran', text: '' }));
    const { reason, text } = refused('interrupted');
    const cutShort = unfinished === 0 ? [] : [{ id: unfinished, reason, text }];
    return [...cutShort, ...ran, ...this.replies.map(wholeReply)].sort((one, other) => one.id - other.id);
  }
}

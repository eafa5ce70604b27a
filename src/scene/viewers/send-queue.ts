import { IntList } from '../../ecs/int-list.ts';
import type { FlatWriter } from '../encode/flat-writer.ts';
import type { Batch, Outlet, Sink } from './outlet.ts';

/** Which of a tick's messages go to whom. It is also the batch that each outlet is handed in turn. */
export class SendQueue implements Batch {
  byteLength = 0;

  /** The numbers of the messages, one viewer's after another's. */
  private readonly messages = new IntList();
  private readonly outlets: (Outlet | undefined)[] = [];
  /** For each outlet: where its messages end, and their bytes. */
  private readonly batches = new IntList();
  private first = 0;
  private end = 0;

  constructor(private readonly writer: FlatWriter) {}

  get messageCount(): number {
    return this.end - this.first;
  }

  /** Adds a run of the writer's messages to the batch that is being packed. */
  add(first: number, end: number): void {
    const bounds = this.writer.bounds.items;
    for (let message = first; message < end; message++) {
      this.messages.push(message);
      this.byteLength += bounds[2 * message + 1] - bounds[2 * message];
    }
  }

  /** Closes the batch. Nothing is sent to a viewer with nothing to hear. */
  address(outlet: Outlet): void {
    if (this.byteLength === 0) return;
    this.outlets[this.batches.length / 2] = outlet;
    this.batches.push(this.messages.length);
    this.batches.push(this.byteLength);
    this.byteLength = 0;
  }

  deliverAll(): void {
    const { outlets, batches } = this;
    this.end = 0;
    for (let index = 0; index < batches.length / 2; index++) {
      this.first = this.end;
      this.end = batches.items[2 * index];
      this.byteLength = batches.items[2 * index + 1];
      outlets[index]?.deliver(this);
      outlets[index] = undefined;
    }
    this.byteLength = 0;
    this.messages.clear();
    batches.clear();
  }

  sendTo(sink: Sink): void {
    const { bytes, bounds } = this.writer;
    for (let index = this.first; index < this.end; index++) {
      const message = this.messages.items[index];
      sink.send(bytes, bounds.items[2 * message], bounds.items[2 * message + 1]);
    }
  }
}

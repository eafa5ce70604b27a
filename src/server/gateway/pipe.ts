import type { Duplex } from 'node:stream';
import { deserialize, serialize } from 'node:v8';
import type { Batch, Sink } from '../../scene/viewers/outlet.ts';
import { type Packet, PacketReader, PacketWriter, RecordKind } from './packets.ts';

/** What is handed to these is good only until they return. */
export interface PipeListener<Control> {
  batch?(id: number, batch: Batch): void;
  message(id: number, bytes: Uint8Array): void;
  control(control: Control): void;
  /** One of the others threw, which costs only that record. */
  failed(error: unknown): void;
}

/** One end of the pipe between a world and a gateway. What it is given goes together, in one write. */
export class Pipe<Sent, Heard> implements Sink {
  private readonly writer = new PacketWriter();
  /** Where each of this tick's frames is in the packet, by where it starts in the scene's buffer. */
  private readonly copies = new Map<number, number>();
  private readonly record = new PacketRecord();
  private largestUnsentPacket = 0;
  private isFlushDue = false;
  private flushedAtMs = Number.NEGATIVE_INFINITY;

  /** Unless `flush` is called, writes are at least `gapMs` apart. */
  constructor(
    private readonly stream: Duplex,
    private readonly listener: PipeListener<Heard>,
    private readonly gapMs = 0,
  ) {
    const reader = new PacketReader((packet) => this.receive(packet));
    stream.on('data', (chunk) => reader.read(chunk));
    // The other process has gone, which 'close' tells the owner.
    stream.on('error', () => {});
  }

  /** Written, and not yet taken by the kernel. */
  get unsentBytes(): number {
    return this.stream.writableLength;
  }

  /** The largest packet is allowed for, as a reload sends everyone everything in one. */
  isBehindBy(bytes: number): boolean {
    return this.unsentBytes > bytes + this.largestUnsentPacket;
  }

  /** The scene reuses its buffer, so `flush` must be called before the next tick. */
  sendBatch(id: number, batch: Batch): void {
    this.writer.addRecord(RecordKind.batch, id, batch.messageCount);
    batch.sendTo(this);
  }

  /** For `Batch.sendTo`. A frame is copied once, however many are to get it. */
  send(bytes: Uint8Array, start: number, end: number): void {
    let copy = this.copies.get(start);
    if (copy === undefined) {
      copy = this.writer.addBytes(bytes.subarray(start, end));
      this.copies.set(start, copy);
    }
    this.writer.addMessage(copy, end - start);
  }

  sendMessage(id: number, bytes: Uint8Array): void {
    this.sendOne(RecordKind.message, id, bytes);
  }

  sendControl(control: Sent): void {
    this.sendOne(RecordKind.control, 0, serialize(control));
  }

  flush(): void {
    if (this.writer.isEmpty) return;
    if (this.copies.size > 0) this.copies.clear();
    this.flushedAtMs = performance.now();
    const packet = this.writer.take();
    this.largestUnsentPacket = Math.max(packet.length, this.unsentBytes > 0 ? this.largestUnsentPacket : 0);
    this.stream.write(packet, () => this.writer.reuse(packet));
  }

  end(): void {
    this.flush();
    this.stream.end();
  }

  private sendOne(kind: number, id: number, bytes: Uint8Array): void {
    this.writer.addRecord(kind, id, 1);
    this.writer.addMessage(this.writer.addBytes(bytes), bytes.length);
    if (this.isFlushDue) return;
    this.isFlushDue = true;
    const waitMs = this.flushedAtMs + this.gapMs - performance.now();
    if (waitMs > 0) setTimeout(this.flushWhenDue, waitMs);
    else setImmediate(this.flushWhenDue);
  }

  private readonly flushWhenDue = (): void => {
    this.isFlushDue = false;
    this.flush();
  };

  private receive(packet: Packet): void {
    const { record, listener } = this;
    for (record.open(packet); record.next(); ) {
      try {
        if (record.kind === RecordKind.batch) listener.batch?.(record.id, record);
        else if (record.kind === RecordKind.message) listener.message(record.id, record.firstMessage());
        else listener.control(deserialize(record.firstMessage().slice()));
      } catch (error) {
        listener.failed(error);
      }
    }
  }
}

/** A cursor over a packet's records. */
class PacketRecord implements Batch {
  kind = 0;
  id = 0;
  messageCount = 0;
  byteLength = 0;
  private packet: Packet = { words: new Int32Array(), bytes: new Uint8Array() };
  /** Where this record's messages begin and end in the words. */
  private first = 0;
  private end = 0;

  open(packet: Packet): void {
    this.packet = packet;
    this.end = 0;
  }

  next(): boolean {
    const { words } = this.packet;
    if (this.end === words.length) return false;
    this.kind = words[this.end];
    this.id = words[this.end + 1];
    this.messageCount = words[this.end + 2];
    this.first = this.end + 3;
    this.end = this.first + 2 * this.messageCount;
    this.byteLength = 0;
    for (let at = this.first; at < this.end; at += 2) this.byteLength += words[at + 1] - words[at];
    return true;
  }

  firstMessage(): Uint8Array {
    const { words, bytes } = this.packet;
    return bytes.subarray(words[this.first], words[this.first + 1]);
  }

  sendTo(sink: Sink): void {
    const { words, bytes } = this.packet;
    for (let at = this.first; at < this.end; at += 2) sink.send(bytes, words[at], words[at + 1]);
  }
}

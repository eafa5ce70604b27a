import { IntList } from '../../ecs/int-list.ts';

// A world and a gateway write packets to each other, over one pipe so that nothing overtakes anything:
//   i32 word count · i32 byte count · the words · the bytes
// The words are records: a kind, a connection's id, a number of messages, and each one's start and end in the bytes.
// Many records may name the same bytes. Both ends are on one machine, so numbers are in its byte order.

/** `batch` is one viewer's share of a tick, `message` is one on its own, and `control` is a serialised value. */
export const RecordKind = { batch: 0, message: 1, control: 2 } as const;

const HEAD_WORDS = 2;
const WORD_BYTES = 4;
const FIRST_BYTES = 64 * 1024;
/** A reload sends everyone everything in one packet, whose memory should go back. */
const MOST_KEPT_BYTES = 16 * 1024 * 1024;

export interface Packet {
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
}

/** Gathers one packet after another, in memory that it keeps. */
export class PacketWriter {
  private readonly words = new IntList();
  private bytes = new Uint8Array(FIRST_BYTES);
  private byteCount = 0;
  private spare: ArrayBufferLike | undefined;

  get isEmpty(): boolean {
    return this.words.length === 0;
  }

  /** `messageCount` calls of `addMessage` must follow. */
  addRecord(kind: number, id: number, messageCount: number): void {
    const at = this.words.extend(3);
    const { items } = this.words;
    items[at] = kind;
    items[at + 1] = id;
    items[at + 2] = messageCount;
  }

  addMessage(start: number, length: number): void {
    const at = this.words.extend(2);
    this.words.items[at] = start;
    this.words.items[at + 1] = start + length;
  }

  /** Gives where the copy starts. */
  addBytes(bytes: Uint8Array): number {
    const start = this.byteCount;
    this.byteCount += bytes.length;
    if (this.byteCount > this.bytes.length) {
      const larger = new Uint8Array(2 * this.byteCount);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(bytes, start);
    return start;
  }

  take(): Uint8Array {
    const { words, byteCount } = this;
    const bytesAt = (HEAD_WORDS + words.length) * WORD_BYTES;
    const packet = this.allocate(bytesAt + byteCount);
    const numbers = new Int32Array(packet.buffer, packet.byteOffset, HEAD_WORDS + words.length);
    numbers.set([words.length, byteCount]);
    numbers.set(words.items.subarray(0, words.length), HEAD_WORDS);
    packet.set(this.bytes.subarray(0, byteCount), bytesAt);
    words.clear();
    this.byteCount = 0;
    return packet;
  }

  /** Call it once a packet has been written. A new megabyte in every tick would set off full collections. */
  reuse(packet: Uint8Array): void {
    if (packet.length >= FIRST_BYTES) this.spare = packet.buffer;
  }

  private allocate(length: number): Uint8Array {
    if (length < FIRST_BYTES) return Buffer.allocUnsafe(length);
    const { spare } = this;
    this.spare = undefined;
    return new Uint8Array(
      spare && spare.byteLength >= length ? spare : new ArrayBuffer(2 * length),
      0,
      length,
    );
  }
}

/** Finds the packets in a stream, however it is cut up. A packet's memory is used again for the next. */
export class PacketReader {
  private readonly head = new Int32Array(HEAD_WORDS);
  private readonly headBytes = new Uint8Array(this.head.buffer);
  private body = new Uint8Array(FIRST_BYTES);
  /** The head or the body. */
  private filling: Uint8Array = this.headBytes;
  private filled = 0;

  constructor(private readonly found: (packet: Packet) => void) {}

  read(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length; ) {
      const count = Math.min(chunk.length - at, this.filling.length - this.filled);
      this.filling.set(chunk.subarray(at, at + count), this.filled);
      this.filled += count;
      at += count;
      if (this.filled === this.filling.length) this.goOn();
    }
  }

  private goOn(): void {
    const [wordCount, byteCount] = this.head;
    const wordBytes = wordCount * WORD_BYTES;
    const isWhole = this.filling !== this.headBytes;
    this.filled = 0;
    this.filling = isWhole ? this.headBytes : this.bodyOf(wordBytes + byteCount);
    if (!isWhole) return;
    const { buffer } = this.body;
    this.found({
      words: new Int32Array(buffer, 0, wordCount),
      bytes: new Uint8Array(buffer, wordBytes, byteCount),
    });
  }

  private bodyOf(length: number): Uint8Array {
    if (length > this.body.length || this.body.length > MOST_KEPT_BYTES)
      this.body = new Uint8Array(2 * length);
    return this.body.subarray(0, length);
  }
}

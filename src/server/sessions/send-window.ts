import { ACK_BYTES } from '../../scene/viewers/outlet.ts';
import type { Socket } from '../transport/transport.ts';

/** Godot's default buffer, which drops what does not fit. It holds a 48 KiB message behind less than one ack's worth. */
const WINDOW_BYTES = 65_535;

/**
 * Writes one client's messages in order. After a large batch, such as a first scene, it keeps the unacknowledged bytes
 * within a window and holds the rest back. Ordinary ticks are not paced, so a long round trip does not slow them.
 */
export class SendWindow {
  /** Written to the socket, and not acknowledged. */
  inFlightBytes = 0;
  heldBytes = 0;
  private held: Uint8Array[] = [];
  private isPacing = false;
  private largestBatch = 0;

  constructor(private readonly socket: Socket) {}

  expectBatch(byteLength: number): void {
    if (byteLength <= ACK_BYTES) return;
    this.largestBatch = Math.max(this.largestBatch, byteLength);
    // A stream of large ticks may need more than a window in each round trip. Holding on would only starve the client.
    if (this.heldBytes > this.largestBatch + 2 * WINDOW_BYTES) this.flush();
    this.isPacing = true;
  }

  send(bytes: Uint8Array, start: number, end: number): void {
    if (this.isPacing && (this.heldBytes > 0 || !this.hasRoomFor(end - start))) {
      this.held.push(new Uint8Array(bytes.subarray(start, end)));
      this.heldBytes += end - start;
    } else {
      this.write(bytes, start, end);
    }
  }

  acknowledge(byteCount: number): void {
    this.inFlightBytes -= byteCount;
    if (!this.isPacing) return;
    this.writeHeldWhile((length) => this.hasRoomFor(length));
    this.isPacing = this.inFlightBytes >= ACK_BYTES;
  }

  /** Writes all that is held, as is needed before the socket closes. */
  flush(): void {
    this.writeHeldWhile(() => true);
    this.isPacing = false;
  }

  /** Below `ACK_BYTES` no acknowledgement is due, so waiting would be for ever. */
  private hasRoomFor(length: number): boolean {
    return this.inFlightBytes < ACK_BYTES || this.inFlightBytes + length <= WINDOW_BYTES;
  }

  private writeHeldWhile(fits: (length: number) => boolean): void {
    let count = 0;
    for (; count < this.held.length && fits(this.held[count].length); count++) {
      const message = this.held[count];
      this.heldBytes -= message.length;
      this.write(message, 0, message.length);
    }
    this.held = this.held.slice(count);
  }

  private write(bytes: Uint8Array, start: number, end: number): void {
    if (this.socket.send(bytes, start, end)) this.inFlightBytes += end - start;
    // Going on would leave a gap in what the client is told.
    else this.socket.terminate();
  }
}

import type { Socket } from 'node:net';
import type { Limits } from '../problems/limits.ts';
import { RateLimiter } from '../problems/rate-limit.ts';
import { Dialogue, type DialogueOwner } from './dialogue.ts';
import type { TelnetHost } from './host.ts';
import type { Scheduler } from './scheduler.ts';
import { telnetSentences as say } from './sentences.ts';
import { Terminal } from './terminal.ts';
import { type TelnetEvent, TelnetParser } from './wire/parser.ts';

/** This many bytes count as one message, so that those which mean nothing are limited too. */
const BYTES_A_MESSAGE = 256;
/** How long last words may take to leave, and how much they may wait behind. */
const LINGER_MS = 2000;
const LINGER_BYTES = 16 * 1024;

/** One telnet socket: what it may send and how fast, how far behind it may fall, and how it ends. */
export class TelnetSession implements DialogueOwner {
  readonly showSoon = (): void => this.scheduler.soon(this.show);
  private readonly show = this.guarded(() => this.flush());
  private readonly terminal: Terminal;
  private readonly dialogue: Dialogue;
  private readonly parser: TelnetParser;
  private readonly messages: RateLimiter;
  private uncountedBytes = 0;
  private release: (() => void) | undefined;
  /** For the login, and at the end for the last words. */
  private deadline: NodeJS.Timeout;
  private isFlushing = false;
  private isOver = false;

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    readonly host: TelnetHost,
    readonly scheduler: Scheduler,
  ) {
    const { limits, words } = host;
    this.terminal = new Terminal({
      wrote: () => this.isFlushing || this.showSoon(),
      typed: (line) =>
        line === undefined ? this.dialogue.tell(say.notUtf8(words), 'refusal') : this.dialogue.typed(line),
      gmcpEnabled: () => this.dialogue.gmcpEnabled(),
      gmcpHeard: (message) => this.dialogue.gmcpHeard(message),
      status: () => host.status(),
    });
    this.dialogue = new Dialogue(this, this.terminal);
    this.parser = new TelnetParser(limits.clientMessageBytes, (event) => this.hear(event));
    this.messages = new RateLimiter({ burst: limits.telnetBurst, every: 1000 / limits.messagesPerSecond });
    this.deadline = setTimeout(
      () => this.end(say.loginTimeout(words), 'telnetLoginMs'),
      limits.telnetLoginMs,
    );
  }

  start(): void {
    this.linked(false);
    this.socket.on(
      'data',
      this.guarded((bytes: Buffer) => this.read(bytes)),
    );
    this.socket.on('close', () => this.closed());
    this.terminal.offerOptions();
    this.dialogue.begin();
  }

  guarded<Args extends unknown[]>(run: (...args: Args) => unknown): (...args: Args) => void {
    return (...args) => {
      try {
        run(...args);
      } catch (error) {
        this.host.failed(error);
        this.drop();
      }
    };
  }

  unsentBytes(): number {
    return this.socket.writableLength;
  }

  linked(isLinked: boolean): void {
    this.release?.();
    this.release = isLinked ? undefined : this.host.hold(this.address);
  }

  entered(): void {
    clearTimeout(this.deadline);
  }

  /** Says why, and closes the socket once that has left. */
  end(text: string, limit?: keyof Limits): void {
    if (this.isOver) return;
    if (limit) this.host.refused(this.address, limit);
    const { terminal, socket } = this;
    this.isOver = true;
    this.dialogue.close();
    this.linked(false);
    terminal.hideTyping(false);
    if (text) terminal.print([{ text, colour: 'notice' }]);
    terminal.sendGmcp('Core.Goodbye', text);
    socket.end(terminal.take());
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.drop(), LINGER_MS);
    if (socket.writableLength > LINGER_BYTES) this.drop();
  }

  drop(): void {
    this.isOver = true;
    this.socket.destroy();
  }

  private closed(): void {
    this.isOver = true;
    clearTimeout(this.deadline);
    this.release?.();
    this.guarded(() => this.dialogue.close())();
  }

  private read(bytes: Buffer): void {
    // Reading on finds the client's own end of the stream, but a flood is left to the kernel.
    if (this.isOver) this.socket.pause();
    for (let at = 0; at < bytes.length && !this.isOver; at += BYTES_A_MESSAGE) {
      const piece = bytes.subarray(at, at + BYTES_A_MESSAGE);
      this.parser.write(piece);
      this.uncountedBytes += piece.length;
      if (this.uncountedBytes >= BYTES_A_MESSAGE && this.countMessage())
        this.uncountedBytes -= BYTES_A_MESSAGE;
    }
  }

  private countMessage(): boolean {
    if (!this.messages.take(performance.now())) this.end(say.tooFast(this.host.words), 'telnetBurst');
    return !this.isOver;
  }

  private hear(event: TelnetEvent): void {
    if (!this.countMessage()) return;
    const { words, limits } = this.host;
    const count = limits.clientMessageBytes;
    if (event.kind !== 'too-long') this.terminal.hear(event);
    else if (event.what === 'line') this.dialogue.tell(say.lineTooLong(words, { count }), 'refusal');
    else this.end(say.subnegotiationTooLong(words, { count }), 'clientMessageBytes');
  }

  private flush(): void {
    if (this.isOver) return;
    this.isFlushing = true;
    this.dialogue.show();
    this.isFlushing = false;
    const bytes = this.terminal.take();
    if (bytes.length > 0 && this.socket.writable) this.socket.write(bytes);
    if (this.socket.writableLength <= this.host.limits.unsentBytes) return;
    this.host.refused(this.address, 'unsentBytes');
    this.drop();
  }
}

import { DONT, ERASE_CHARACTER, ERASE_LINE, IAC, SB, SE, WILL } from './codes.ts';

const NUL = 0;
const BACKSPACE = 8;
const LF = 10;
const CR = 13;

export type TelnetEvent =
  /** Without its ending, and not yet decoded, so a character may have come in pieces. */
  | { readonly kind: 'line'; readonly bytes: Buffer }
  | { readonly kind: 'negotiation'; readonly verb: number; readonly option: number }
  | { readonly kind: 'subnegotiation'; readonly option: number; readonly bytes: Buffer }
  /** Comes once, as the limit is passed. The rest of that line or subnegotiation is dropped. */
  | { readonly kind: 'too-long'; readonly what: 'line' | 'subnegotiation' };

/** Bytes up to a limit. Past it, none are kept. */
class Gathered {
  private bytes: number[] | undefined = [];

  constructor(private readonly most: number) {}

  /** False for the one byte that passes the limit. */
  add(byte: number): boolean {
    if (!this.bytes || this.bytes.push(byte) <= this.most) return true;
    this.bytes = undefined;
    return false;
  }

  /** Starts again, and gives what there was unless it was too much. */
  take(): Buffer | undefined {
    const { bytes } = this;
    this.bytes = [];
    return bytes && Buffer.from(bytes);
  }
}

/** Splits what a telnet client sends into lines and commands. How the bytes were cut into packets makes no difference. */
export class TelnetParser {
  private state: 'text' | 'command' | 'option' | 'sub-option' | 'sub' | 'sub-command' = 'text';
  private verb = 0;
  private option = 0;
  private isAfterCr = false;
  private readonly line: Gathered;
  private readonly sub: Gathered;

  constructor(
    mostBytes: number,
    private readonly emit: (event: TelnetEvent) => void,
  ) {
    this.line = new Gathered(mostBytes);
    this.sub = new Gathered(mostBytes);
  }

  write(bytes: Uint8Array): void {
    for (const byte of bytes) this.read(byte);
  }

  private read(byte: number): void {
    switch (this.state) {
      case 'text':
        if (byte === IAC) this.state = 'command';
        else this.readText(byte);
        break;
      case 'command':
        this.readCommand(byte);
        break;
      case 'option':
        this.state = 'text';
        this.emit({ kind: 'negotiation', verb: this.verb, option: byte });
        break;
      case 'sub-option':
        this.state = 'sub';
        this.option = byte;
        break;
      case 'sub':
        if (byte === IAC) this.state = 'sub-command';
        else this.addToSub(byte);
        break;
      case 'sub-command':
        this.readSubCommand(byte);
    }
  }

  /** A line ends with CR LF, CR NUL, or either CR or LF alone. */
  private readText(byte: number): void {
    const endsNothing = byte === NUL || (byte === LF && this.isAfterCr);
    this.isAfterCr = byte === CR;
    if (endsNothing) return;
    if (byte === CR || byte === LF) {
      const bytes = this.line.take();
      if (bytes) this.emit({ kind: 'line', bytes });
    } else if (!this.line.add(byte)) this.emit({ kind: 'too-long', what: 'line' });
  }

  private readCommand(byte: number): void {
    this.state = 'text';
    if (byte === IAC) this.readText(IAC);
    else if (byte === ERASE_CHARACTER) this.readText(BACKSPACE);
    else if (byte === ERASE_LINE) this.line.take();
    else if (byte === SB) this.state = 'sub-option';
    else if (byte >= WILL && byte <= DONT) {
      this.state = 'option';
      this.verb = byte;
    }
  }

  private addToSub(byte: number): void {
    this.state = 'sub';
    if (!this.sub.add(byte)) this.emit({ kind: 'too-long', what: 'subnegotiation' });
  }

  private readSubCommand(byte: number): void {
    if (byte === IAC) {
      this.addToSub(IAC);
      return;
    }
    // Any command but SE means that the subnegotiation was broken off.
    const bytes = this.sub.take();
    this.readCommand(byte);
    if (bytes && byte === SE) this.emit({ kind: 'subnegotiation', option: this.option, bytes });
  }
}

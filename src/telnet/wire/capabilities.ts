import { type Charset, charsetNamed } from '../text/charsets.ts';
import { Option } from './codes.ts';

export const NARROWEST = 20;
export const WIDEST = 1000;
const USUAL_WIDTH = 80;

/** RFC 1091. By MTTS, a client gives its name, then its terminal, then these bits. */
const TYPE_IS = 0;
const TYPE_SEND = 1;
const MOST_TYPES = 3;
const MTTS_ANSI = 1;
const MTTS_UTF8 = 4;
const MTTS_SCREEN_READER = 64;

/** RFC 2066. */
const CHARSET_REQUEST = 1;
const CHARSET_ACCEPTED = 2;
const CHARSET_REJECTED = 3;
const CHARSETS = ';UTF-8;ISO-8859-1;US-ASCII';

interface Choices {
  /** Infinite for a client that wraps by itself. */
  width?: number;
  hasColour?: boolean;
  charset?: Charset;
}

/** What a client can show: what its player chose, or else what it reported, or else what is usual. */
export class Capabilities {
  readonly chosen: Choices = {};
  private readonly reported: Choices = {};
  private agreedCharset: Charset | undefined;
  private readonly types: string[] = [];

  constructor(private readonly send: (option: number, data: Buffer) => void) {}

  get width(): number {
    return this.chosen.width ?? this.reported.width ?? USUAL_WIDTH;
  }

  get hasColour(): boolean {
    return this.chosen.hasColour ?? this.reported.hasColour ?? true;
  }

  get charset(): Charset {
    return this.chosen.charset ?? this.agreedCharset ?? this.reported.charset ?? 'utf-8';
  }

  enabled(option: number): void {
    if (option === Option.terminalType) this.send(option, Buffer.of(TYPE_SEND));
    else if (option === Option.charset) this.sendCharset(CHARSET_REQUEST, CHARSETS);
  }

  hear(option: number, data: Buffer): void {
    const text = data.toString('latin1', 1);
    if (option === Option.windowSize && data.length === 4) this.hearWidth(data.readUInt16BE());
    else if (option === Option.terminalType && data[0] === TYPE_IS) this.hearType(text.toUpperCase());
    else if (option === Option.charset) this.hearCharset(data[0], text);
  }

  private hearWidth(width: number): void {
    this.reported.width = width === 0 ? undefined : Math.min(WIDEST, Math.max(NARROWEST, width));
  }

  private hearType(type: string): void {
    const { types, reported } = this;
    // A client repeats its last type when it has no more.
    if (types.length >= MOST_TYPES || types.at(-1) === type) return;
    if (types.push(type) < MOST_TYPES) this.send(Option.terminalType, Buffer.of(TYPE_SEND));
    if (type === 'DUMB') reported.hasColour = false;
    if (!/^MTTS \d+$/.test(type)) return;
    const bits = Number(type.slice('MTTS '.length));
    reported.hasColour = (bits & (MTTS_ANSI | MTTS_SCREEN_READER)) === MTTS_ANSI;
    reported.charset = bits & MTTS_UTF8 ? 'utf-8' : 'ascii';
  }

  private hearCharset(verb: number, text: string): void {
    if (verb === CHARSET_ACCEPTED) this.agreedCharset = charsetNamed(text);
    else if (verb === CHARSET_REJECTED) this.reported.charset ??= 'ascii';
    // When both ends make a request, the server refuses the client's, and the client answers the server's.
    else if (verb === CHARSET_REQUEST) this.sendCharset(CHARSET_REJECTED, '');
  }

  private sendCharset(verb: number, text: string): void {
    this.send(Option.charset, Buffer.from([verb, ...Buffer.from(text)]));
  }
}

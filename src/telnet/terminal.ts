import { printable } from '../protocol/text.ts';
import { decode, encode, fitTo } from './text/charsets.ts';
import { paint, paintMap } from './text/colours.ts';
import type { Line } from './text/line-styles.ts';
import { wrap } from './text/wrap.ts';
import { Capabilities } from './wire/capabilities.ts';
import { EOR, escaped, GA, IAC, Option, subnegotiation } from './wire/codes.ts';
import { msspOf, type Status } from './wire/mssp.ts';
import { Negotiation } from './wire/negotiation.ts';
import type { TelnetEvent } from './wire/parser.ts';

const HANG = 2;
const NEW_LINE = '\r\n';

export interface TerminalOwner {
  /** There is something to `take`. */
  wrote(): void;
  /** It is undefined if the line was not in the client's charset. */
  typed(line: string | undefined): void;
  gmcpEnabled(): void;
  gmcpHeard(message: string): void;
  status(): Status;
}

/** A telnet client as a screen and a keyboard. All text leaves through here, where it loses any control characters. */
export class Terminal {
  readonly capabilities = new Capabilities((option, data) => this.subnegotiate(option, data));
  private readonly negotiation = new Negotiation(
    (bytes) => this.write(bytes),
    (option) => this.enabled(option),
  );
  private output: Buffer[] = [];
  /** The cursor is after a prompt. */
  private isAtPrompt = false;
  private isHiding = false;

  constructor(private readonly owner: TerminalOwner) {}

  get hasGmcp(): boolean {
    return this.negotiation.ours.isOn(Option.gmcp);
  }

  offerOptions(): void {
    const { ours, theirs } = this.negotiation;
    for (const option of [Option.terminalType, Option.windowSize]) theirs.request(option, true);
    for (const option of [Option.charset, Option.endOfRecord, Option.mssp, Option.gmcp])
      ours.request(option, true);
  }

  hear(event: TelnetEvent): void {
    if (event.kind === 'negotiation') this.negotiation.hear(event.verb, event.option);
    else if (event.kind === 'line') this.hearLine(event.bytes);
    else if (event.kind !== 'subnegotiation') return;
    else if (event.option !== Option.gmcp) this.capabilities.hear(event.option, event.bytes);
    else if (this.hasGmcp) this.owner.gmcpHeard(event.bytes.toString());
  }

  /** A client stops showing what is typed when the server says that it will do the echoing. */
  hideTyping(isHiding: boolean): void {
    this.isHiding = isHiding;
    this.negotiation.ours.request(Option.echo, isHiding);
  }

  print(lines: readonly Line[]): void {
    if (lines.length === 0) return;
    this.writeText(lines.flatMap((line) => this.rowsOf(line)).join(NEW_LINE) + NEW_LINE);
  }

  /** Without the mark after it, a client waits a while to see whether the line goes on. */
  prompt(parts: readonly Line[]): void {
    const { hasColour } = this.capabilities;
    const painted = parts.map(({ text, colour }) =>
      paint(this.clean(text).replaceAll('\n', ' '), hasColour ? colour : undefined),
    );
    this.writeText(`${painted.join('')} `);
    this.write(Buffer.of(IAC, this.negotiation.ours.isOn(Option.endOfRecord) ? EOR : GA));
    this.isAtPrompt = true;
  }

  /** GMCP is UTF-8, but a client that lacks that would still show its text. */
  sendGmcp(name: string, body?: unknown): void {
    if (!this.hasGmcp) return;
    const charset = this.capabilities.charset === 'utf-8' ? 'utf-8' : 'ascii';
    const json = JSON.stringify(body, (_, value) =>
      typeof value === 'string' ? fitTo(charset, printable(value.toWellFormed())) : value,
    );
    this.subnegotiate(Option.gmcp, Buffer.from(json === undefined ? name : `${name} ${json}`));
  }

  /** All that is waiting to be sent. */
  take(): Buffer {
    const bytes = Buffer.concat(this.output);
    this.output = [];
    return bytes;
  }

  private hearLine(bytes: Buffer): void {
    this.negotiation.noteLine();
    // The client has shown the end of the line itself, unless it was told not to.
    this.isAtPrompt &&= this.isHiding;
    this.owner.typed(decode(this.capabilities.charset, bytes));
  }

  private enabled(option: number): void {
    if (option === Option.mssp) this.subnegotiate(option, msspOf(this.owner.status()));
    else if (option === Option.gmcp) this.owner.gmcpEnabled();
    else this.capabilities.enabled(option);
  }

  private clean(text: string): string {
    return fitTo(this.capabilities.charset, printable(text).replaceAll('\t', '  '));
  }

  private rowsOf({ text, colour, isProse, isMap }: Line): string[] {
    const { width, hasColour } = this.capabilities;
    const lines = this.clean(text).split('\n');
    const rows = lines.flatMap((line) => wrap(line, width, isProse ? 0 : HANG));
    return hasColour ? rows.map((row) => (isMap ? paintMap(row) : paint(row, colour))) : rows;
  }

  private writeText(text: string): void {
    this.write(escaped(encode(this.capabilities.charset, this.isAtPrompt ? NEW_LINE + text : text)));
    this.isAtPrompt = false;
  }

  private subnegotiate(option: number, data: Buffer): void {
    this.write(subnegotiation(option, data));
  }

  private write(bytes: Buffer): void {
    this.output.push(bytes);
    this.owner.wrote();
  }
}

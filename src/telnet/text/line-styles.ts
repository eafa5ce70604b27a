import type { Client, Place } from '../../client/index.ts';
import type { Colour } from './colours.ts';

export interface Line {
  readonly text: string;
  readonly colour?: Colour;
  /** The designer's paragraph. Any other line hangs when it wraps, so that the rest of a player's words cannot pass for a line of the server's. */
  readonly isProse?: boolean;
  readonly isMap?: boolean;
}

/** A place is told as its title, its description, what is there, and last its exits. */
function placeLines(text: string, { name, description }: Place): Line[] | undefined {
  const [title, ...rest] = text.split('\n');
  const prose = description ? description.split('\n') : [];
  const isPlace =
    title.includes(name) && rest.length > prose.length && prose.every((line, at) => line === rest[at]);
  if (!isPlace) return undefined;
  const colourAt = (at: number): Colour => (at === rest.length - 1 ? 'exits' : 'things');
  return [
    { text: title, colour: 'title' },
    ...rest.map((text, at) => (at < prose.length ? { text, isProse: true } : { text, colour: colourAt(at) })),
  ];
}

/** The server's lines have no kind, so each is known by the reply, speech or message that came with it. */
export class LineStyles {
  private readonly refusals = new Set<string>();
  private readonly spoken = new Map<string, Colour>();

  constructor(private readonly me: Client) {
    me.on('reply', ({ ok, lines }) => !ok && this.refusals.add(lines.at(-1) ?? ''));
    me.on('speech', ({ text }) => text && this.spoken.set(text, 'speech'));
    me.on('chat', ({ text }) => this.spoken.set(text, 'chat'));
  }

  /** Styles what has been told since the last call. */
  apply(told: readonly string[]): Line[] {
    const lines = told.flatMap((text) => this.linesOf(text));
    this.refusals.clear();
    this.spoken.clear();
    return lines;
  }

  private linesOf(told: string): Line[] {
    if (!told.includes('\n')) return [{ text: told, colour: this.colourOf(told) }];
    const isWindow = told.startsWith('== ');
    return (
      placeLines(told, this.me.place) ??
      told
        .split('\n')
        .map((text) => ({ text, colour: isWindow && text.startsWith('== ') ? 'title' : undefined }))
    );
  }

  private colourOf(text: string): Colour | undefined {
    if (this.refusals.has(text)) return 'refusal';
    for (const [words, colour] of this.spoken) if (text.endsWith(` ${words}`)) return colour;
    return undefined;
  }
}

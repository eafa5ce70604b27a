import type { Client } from '../../client/index.ts';
import { placeSentences } from '../../world/text/core-sentences/places.ts';
import type { Words } from '../../world/text/sentences.ts';
import type { Colour } from './colours.ts';

export interface Line {
  readonly text: string;
  readonly colour?: Colour;
  /** A designer's paragraph. Other lines hang when they wrap, so that the rest of a player's words cannot pass for the server's. */
  readonly isProse?: boolean;
  readonly isMap?: boolean;
}

const WINDOW_TITLE = /^== .* ==$/;
const BLANK = '\0';

const withoutNumbers = (text: string): string => text.replace(/\d+/g, '');

/** The server's lines have no kind, so each is known by its sentence, or by the reply, speech or message that came with it. */
export class LineStyles {
  private readonly refusals = new Set<string>();
  private readonly spoken = new Map<string, Colour>();

  constructor(
    private readonly me: Client,
    private readonly words: Words,
  ) {
    me.on('reply', ({ ok, lines }) => !ok && this.refusals.add(lines.at(-1) ?? ''));
    me.on('speech', ({ text }) => text && this.spoken.set(text, 'speech'));
    me.on('chat', ({ text }) => this.spoken.set(text, 'chat'));
  }

  /** Styles what has been told since the last call. */
  apply(told: readonly string[]): Line[] {
    const texts = told.flatMap((text) => text.split('\n'));
    const lines: Line[] = [];
    while (lines.length < texts.length) {
      const text = texts[lines.length];
      const place = this.isTitle(text) ? this.placeLines(texts.slice(lines.length)) : undefined;
      lines.push(...(place ?? [{ text, colour: this.colourOf(text) }]));
    }
    this.refusals.clear();
    this.spoken.clear();
    return lines;
  }

  private isTitle(text: string): boolean {
    const { name: place } = this.me.place;
    if (!text.includes(place)) return false;
    const onMap = placeSentences.mapTitle(this.words, { place, x: 0, y: 0 });
    return text === place || withoutNumbers(text) === withoutNumbers(onMap);
  }

  /** A place is told as its title, its description, what is there, and last its exits. */
  private placeLines(texts: readonly string[]): Line[] | undefined {
    const [before, after = ''] = placeSentences.exits(this.words, { exits: BLANK }).split(BLANK);
    const noExits = placeSentences.noExits(this.words);
    const prose = new Set(this.me.place.description.split('\n'));
    const end = texts.findIndex(
      (text, at) =>
        at > 0 && !prose.has(text) && (text === noExits || (text.startsWith(before) && text.endsWith(after))),
    );
    if (end < 0) return undefined;
    const middle = texts
      .slice(1, end)
      .map((text): Line => (prose.has(text) ? { text, isProse: true } : { text, colour: 'things' }));
    return [{ text: texts[0], colour: 'title' }, ...middle, { text: texts[end], colour: 'exits' }];
  }

  private colourOf(text: string): Colour | undefined {
    if (this.refusals.has(text)) return 'refusal';
    for (const [words, colour] of this.spoken) if (text.endsWith(` ${words}`)) return colour;
    return WINDOW_TITLE.test(text) ? 'title' : undefined;
  }
}

/** Only the colours that every ANSI terminal has. */
const CODES = {
  title: '1;36',
  exits: '32',
  things: '33',
  speech: '1;33',
  chat: '1;35',
  refusal: '31',
  notice: '36',
  good: '32',
  fair: '33',
  bad: '1;31',
  self: '1;37',
  wall: '34',
};

export type Colour = keyof typeof CODES;

const MAP_COLOURS: Readonly<Record<string, Colour>> = {
  '@': 'self',
  P: 'chat',
  c: 'bad',
  '*': 'speech',
  '+': 'things',
  '/': 'things',
  '>': 'exits',
  '&': 'notice',
  '#': 'wall',
};

export function paint(text: string, colour: Colour | undefined): string {
  return colour && text ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;
}

/** Colours the symbols in a row of the text map, or of its key. */
export function paintMap(row: string): string {
  return row.replace(/(?<=^| )([^\s.])(?: \1)*(?= |$)/g, (run, symbol) => paint(run, MAP_COLOURS[symbol]));
}

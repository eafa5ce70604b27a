import { ServerBody } from '../../protocol/generated/wire.ts';
import { packValues } from '../../protocol/values.ts';
import { type Line, type Notice, type Reply, singleLines } from '../../world/players.ts';
import type { OpenWindow } from '../../world/windows/windows.ts';
import type { CoreLocation } from '../../world/world.ts';
import type { Item, SceneSources } from '../viewers/belongings.ts';
import { writeItem, writeWindow } from './encode-window.ts';
import { type FlatWriter, type Link, writeString } from './flat-writer.ts';

/** A `Personal` of the protocol. */
export interface Personal {
  readonly reset: boolean;
  readonly place: CoreLocation | undefined;
  readonly gone: readonly number[];
  readonly items: readonly Item[];
  /** The kinds of the windows that have closed. */
  readonly closed: readonly string[];
  readonly windows: readonly OpenWindow[];
  /** Set for a window that is too long for a message: what each listed thing's details and contents may take. */
  readonly rowBytes?: number;
  readonly notices: readonly Notice[];
  readonly lines: readonly Line[];
  readonly replies: readonly Reply[];
}

const NOTHING: Personal = {
  reset: false,
  place: undefined,
  gone: [],
  items: [],
  closed: [],
  windows: [],
  notices: [],
  lines: [],
  replies: [],
};

/** In the order that a client applies them. */
const LISTS = ['gone', 'items', 'closed', 'windows', 'notices', 'lines', 'replies'] as const;
/** A longer line is sent as several, and a reply's own copy of one is cut short. */
const LONGEST_LINE = 8000;
const LINE_PIECES = new RegExp(`.{1,${LONGEST_LINE}}`, 'gsu');

function writeReply(writer: FlatWriter, link: Link, reply: Reply): void {
  const reason = writer.table(link, 3).u32(reply.id).link(true);
  const text = writer.link(reply.text !== '');
  writer.endTable();
  writer.string(reason, reply.reason);
  writer.string(text, reply.text.slice(0, LONGEST_LINE));
}

function writeNotice(
  writer: FlatWriter,
  link: Link,
  { world, snapshot }: SceneSources,
  { name, actor, target, sentence, values }: Notice,
): void {
  const { events } = world.content.schemas;
  const kind = snapshot.delta.events.kindOf(name);
  const packed = writer.table(link, 5).u16(kind).u64(actor).link(true);
  const text = writer.u64(target).link(sentence !== '');
  writer.endTable();
  writer.blob(packed, packValues(events[kind], values));
  writer.string(text, sentence);
}

/** A function of its own, because its caller would otherwise allocate for this closure in every call. */
function writeNotices(
  writer: FlatWriter,
  link: Link,
  sources: SceneSources,
  notices: readonly Notice[],
): void {
  writer.list(link, notices, (_writer, each, notice) => writeNotice(writer, each, sources, notice));
}

function writeWindows(
  writer: FlatWriter,
  link: Link,
  sources: SceneSources,
  { windows, rowBytes = Number.POSITIVE_INFINITY }: Personal,
): void {
  writer.list(link, windows, (_writer, each, window) => writeWindow(writer, each, sources, window, rowBytes));
}

function writeWhole(writer: FlatWriter, sources: SceneSources, personal: Personal, isLast: boolean): void {
  const body = writer.startMessage(sources.world.tick, isLast, ServerBody.Personal);
  writer.table(body, 9).u8(Number(personal.reset));
  const place = writer.link(personal.place !== undefined);
  const gone = writer.link(personal.gone.length > 0);
  const items = writer.link(personal.items.length > 0);
  const closed = writer.link(personal.closed.length > 0);
  const windows = writer.link(personal.windows.length > 0);
  const notices = writer.link(personal.notices.length > 0);
  const lines = writer.link(personal.lines.length > 0);
  const replies = writer.link(personal.replies.length > 0);
  writer.endTable();

  if (personal.place) sources.places.write(writer, place, personal.place);
  const ids = gone && writer.vector(gone, personal.gone.length, 8, 8);
  for (let index = 0; index < personal.gone.length; index++)
    writer.setU64(ids + 8 * index, personal.gone[index]);
  writer.list(items, personal.items, writeItem);
  writer.list(closed, personal.closed, writeString);
  if (windows) writeWindows(writer, windows, sources, personal);
  if (notices) writeNotices(writer, notices, sources, personal.notices);
  if (lines) sources.lineEncoder.write(writer, lines, personal.lines);
  writer.list(replies, personal.replies, writeReply);
  writer.endMessage();
}

/** Splits a Personal into two that say the same. Undefined if it cannot be split. */
function halve(personal: Personal): [Personal, Personal] | undefined {
  const { reset, place } = personal;
  const filled = LISTS.filter((name) => personal[name].length > 0);
  const [name] = filled;
  if (place && name)
    return [
      { ...NOTHING, reset, place },
      { ...personal, reset: false, place: undefined },
    ];
  if (!name) return undefined;

  const list = personal[name];
  const isAlone = filled.length === 1;
  const cut = isAlone ? list.length >> 1 : list.length;
  if (cut > 0)
    return [
      { ...NOTHING, reset, [name]: list.slice(0, cut) },
      { ...personal, reset: false, [name]: list.slice(cut) },
    ];
  const pieces = personal.lines.flatMap(({ text, request }) =>
    (text.match(LINE_PIECES) ?? []).map((piece) => ({ text: piece, request })),
  );
  return pieces.length > 1 ? halve({ ...personal, lines: pieces }) : undefined;
}

/** Nearly every Personal fits in one message. One that turns out too long is taken back, and written in halves. */
export function encodePersonal(
  writer: FlatWriter,
  sources: SceneSources,
  personal: Personal,
  isLast: boolean,
): void {
  writeWhole(writer, sources, personal, isLast);
  if (writer.lastMessageBytes <= sources.world.limits.serverMessageBytes) return;
  const halves = halve({ ...personal, lines: singleLines(personal.lines) });
  const { rowBytes = sources.world.limits.serverMessageBytes } = personal;
  if (halves) {
    writer.takeBackLast();
    encodePersonal(writer, sources, halves[0], false);
    encodePersonal(writer, sources, halves[1], isLast);
  } else if (personal.windows.length > 0 && rowBytes > 0) {
    // Players decide what a listed bag holds, so a window cannot be refused for that.
    writer.takeBackLast();
    encodePersonal(writer, sources, { ...personal, rowBytes: rowBytes >> 1 }, isLast);
  }
}

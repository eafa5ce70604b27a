import { IntList } from '../../ecs/int-list.ts';
import { ByteWriter, OVERRUN_BYTES } from '../../protocol/byte-writer.ts';
import type { Line } from '../../world/players.ts';
import { type FlatWriter, type Link, writeUtf8 } from './flat-writer.ts';

const LINE_FEED = 0x0a;

/** Writes a player's mail as single lines. Cutting a description's bytes costs far less than cutting its text. */
export class LineEncoder {
  /** All the text of one message, with a line feed after each line. */
  private readonly encoded = new ByteWriter();
  // By line: where its line feed is, and the request that it answers.
  private readonly ends = new IntList();
  private readonly requests = new IntList();

  write(writer: FlatWriter, link: Link, lines: readonly Line[]): void {
    const { encoded, ends, requests } = this;
    encoded.at = 0;
    ends.clear();
    requests.clear();
    for (let index = 0; index < lines.length; index++) this.add(lines[index]);
    encoded.makeRoom(OVERRUN_BYTES);

    const links = writer.vector(link, ends.length, 4);
    for (let line = 0; line < ends.length; line++) this.writeLine(writer, links + 4 * line, line);
  }

  private add({ text, request }: Line): void {
    const { encoded, ends, requests } = this;
    const start = encoded.at;
    writeUtf8(encoded, text);
    const { bytes } = encoded;
    bytes[encoded.at++] = LINE_FEED;
    for (let at = start, end = encoded.at; at < end; at++) {
      if (bytes[at] !== LINE_FEED) continue;
      ends.push(at);
      requests.push(request);
    }
  }

  private writeLine(writer: FlatWriter, link: Link, line: number): void {
    const ends = this.ends.items;
    const start = line === 0 ? 0 : ends[line - 1] + 1;
    const text = writer.table(link, 2).link(true);
    writer.u32(this.requests.items[line]).endTable();
    writer.at = writer.vector(text, ends[line] - start, 1);
    writer.copyFrom(this.encoded.view, start, ends[line] - start);
    writer.bytes[writer.at++] = 0;
  }
}

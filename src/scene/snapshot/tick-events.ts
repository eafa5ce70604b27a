import type { Entity } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { ByteWriter, OVERRUN_BYTES, VARINT_BYTES } from '../../protocol/byte-writer.ts';
import { packValues } from '../../protocol/values.ts';
import type { Cell } from '../../space/cells.ts';
import type { PublicEvent } from '../../world/events/events.ts';
import type { CoreWorld } from '../../world/world.ts';
import { writeUtf8 } from '../encode/flat-writer.ts';

const LONGEST_SENTENCE = 4000;

/** One tick's public events, each encoded once. They are numbered from 0 as they are added. */
export class TickEvents {
  /** The folded names of the players who spoke. */
  readonly speakers = new Set<string>();
  private readonly kinds: ReadonlyMap<string, number>;
  private readonly encoded = new ByteWriter();
  /** Event n is `encoded` from bound n up to bound n + 1. */
  private readonly bounds = new IntList();
  private readonly cells = new IntList();
  private readonly speakerByEvent: (string | undefined)[] = [];

  constructor(
    private readonly world: CoreWorld,
    /** The id that viewers know a thing by, or 0. */
    private readonly idOf: (thing: Entity) => number,
  ) {
    this.kinds = new Map(world.content.schemas.events.map(({ name }, kind) => [name, kind]));
  }

  get count(): number {
    return this.cells.length;
  }

  /** An event's index among the layouts. */
  kindOf(name: string): number {
    return this.kinds.get(name) as number;
  }

  cellOf(event: number): Cell {
    return this.cells.items[event];
  }

  /** For speech: a player's folded name, or empty for anyone else. */
  speakerOf(event: number): string | undefined {
    return this.speakerByEvent[event];
  }

  clear(): void {
    this.encoded.at = 0;
    this.cells.clear();
    this.bounds.clear();
    this.bounds.push(0);
    if (this.speakers.size > 0) this.speakers.clear();
  }

  add({ cell, actor, target, name, values, sentence }: PublicEvent): void {
    const { encoded, world } = this;
    const kind = this.kindOf(name);
    const layout = world.content.schemas.events[kind];
    encoded.makeRoom(4 * VARINT_BYTES);
    encoded.varint(kind);
    encoded.varint(this.idOf(actor));
    encoded.varint(this.idOf(target));
    if (layout.fields.length > 0) encoded.sized(packValues(layout, values));
    else encoded.varint(0);
    const start = encoded.startSized();
    writeUtf8(encoded, sentence.slice(0, LONGEST_SENTENCE));
    encoded.endSized(start);

    const speaker = name === 'speech' ? (world.players.of(actor)?.key ?? '') : undefined;
    if (speaker) this.speakers.add(speaker);
    this.speakerByEvent[this.count] = speaker;
    this.cells.push(cell);
    this.bounds.push(encoded.at);
  }

  write({ items, length: count }: IntList, writer: ByteWriter): void {
    const bounds = this.bounds.items;
    for (let index = 0; index < count; index++) {
      const start = bounds[items[index]];
      const length = bounds[items[index] + 1] - start;
      writer.makeRoom(length + OVERRUN_BYTES);
      writer.copyFrom(this.encoded.view, start, length);
    }
  }
}

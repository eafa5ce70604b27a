import type { FieldSchema, RequestSchema } from '../../ecs/schema.ts';
import { ServerBody, Version } from '../../protocol/generated/wire.ts';
import { fieldTypes, type Layout, type LayoutField } from '../../protocol/layouts.ts';
import { packValues } from '../../protocol/values.ts';
import type { SceneSources } from '../viewers/belongings.ts';
import { ACK_BYTES, type Greeting } from '../viewers/outlet.ts';
import { type FlatWriter, type Link, writeString } from './flat-writer.ts';

function defaultsOf({ name, fields = [] }: Layout | LayoutField): Uint8Array {
  return packValues({ name, fields }, {});
}

function writeField(writer: FlatWriter, link: Link, field: LayoutField & { defaults?: Uint8Array }): void {
  const name = writer.table(link, field.defaults ? 8 : 7).link(true);
  const values = writer.u8(fieldTypes.indexOf(field.type)).link(field.values.length > 0);
  const fields = writer.link(field.fields !== undefined);
  writer.u16(field.type === 'list' ? Number(field.max) : 0);
  const { least, most } = field;
  writer.f64(least ?? 0, least !== undefined).f64(most ?? 0, most !== undefined);
  const defaults = field.defaults ? writer.link(true) : 0;
  writer.endTable();
  writer.string(name, field.name);
  writer.list(values, field.values, writeString);
  writer.list(fields, field.fields ?? [], writeField);
  if (field.defaults) writer.blob(defaults, field.defaults);
}

function writeLayout(writer: FlatWriter, link: Link, layout: Layout, defaults?: Uint8Array): void {
  writer.table(link, 4);
  const [name, fields, values] = [writer.link(true), writer.link(true), writer.link(defaults !== undefined)];
  writer.u8(layout.target ? 1 : 0).endTable();
  writer.string(name, layout.name);
  writer.list(fields, layout.fields, writeField);
  if (defaults) writer.blob(values, defaults);
}

/** With what a client needs to fill the field in. */
function forRequest(field: FieldSchema): LayoutField {
  const fields = field.fields?.map(forRequest);
  if (field.type !== 'list') return { ...field, fields, least: field.min, most: field.max };
  const items = fields?.map((item) =>
    item.type === 'record' ? { ...item, defaults: defaultsOf(item) } : item,
  );
  return { ...field, fields: items };
}

function writeRequestLayout(writer: FlatWriter, link: Link, schema: RequestSchema): void {
  writeLayout(writer, link, { ...schema, fields: schema.fields.map(forRequest) }, defaultsOf(schema));
}

export function encodeWelcome(
  writer: FlatWriter,
  { world, details }: SceneSources,
  greeting: Greeting,
  name: string,
  lastRequest: number,
): void {
  const { limits, rules, content } = world;
  writer.table(writer.startMessage(world.tick, false, ServerBody.Welcome), 13).u16(Version.Current);
  const [worldName, playerName] = [writer.link(true), writer.link(true)];
  const token = writer.u32(rules.tickMs).u32(ACK_BYTES).u32(limits.messagesPerSecond).link(true);
  writer.u32(lastRequest);
  const [components, requests, events] = [writer.link(true), writer.link(true), writer.link(true)];
  writer.u32(limits.clientMessageBytes).u32(limits.waitingActions).endTable();

  writer.string(worldName, greeting.world);
  writer.string(playerName, name);
  writer.string(token, greeting.token);
  writer.list(components, details.layouts, writeLayout);
  writer.list(requests, world.verbs.requests, writeRequestLayout);
  writer.list(events, content.schemas.events, writeLayout);
  writer.endMessage();
}

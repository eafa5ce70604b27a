// A stand-in for the server's side of the wire, written with the stock builder, for messages that the engine seldom sends.
import { Builder } from 'flatbuffers';
import { Client } from '../../src/client/index.ts';
import { ByteWriter } from '../../src/protocol/byte-writer.ts';
import { hashDetails, hashIdentity, hashSighting } from '../../src/protocol/checksum.ts';
import * as wire from '../../src/protocol/generated/wire.ts';
import { equipmentLayout, fieldTypes } from '../../src/protocol/layouts.ts';
import { readClientMessage } from '../../src/protocol/read-client.ts';
import { HAS_AMOUNT, HAS_DETAILS, IS_CREATURE } from '../../src/protocol/scene.ts';
import { packValues } from '../../src/protocol/values.ts';

export const layout = (name, fields) => ({
  name,
  fields: Object.entries(fields).map(([name, type]) => ({
    name,
    type,
    values: [],
    default: name === 'bait' ? 1 : undefined,
  })),
});
const components = [
  equipmentLayout,
  layout('Named', { name: 'text' }),
  layout('Glow', { radius: 'u8' }),
  layout('Glow', { fuel: 'duration' }),
];
const NAMED = 1;
export const [EQUIPMENT, GLOW, OWN_GLOW] = [0, 2, 3];
export const [PLAYER, COINS, LAMP, TREE] = [0, 1, 2, 3];

export const table = (name, fields = {}) => Object.assign(new (Reflect.get(wire, `${name}T`))(), fields);
export const details = (index, values) => [index, 0, ...packValues(components[index], values)];
export const item = ({ id, parent = 1, ...fields }) =>
  table('Item', { id: BigInt(id), parent: BigInt(parent), shelf: wire.Shelf.Carried, amount: 1, ...fields });
export const line = (text, request = 0) => table('Line', { text, request });
export const reply = (id, reason = 'ok', text = null) => table('Reply', { id, reason, text });

export function frame(kind, fields = {}, last = false) {
  const builder = new Builder();
  builder.finish(
    new wire.ServerMessageT(7, last, wire.ServerBody[kind as 'Scene'], table(kind, fields)).pack(builder),
  );
  return builder.asUint8Array();
}

export const sighting = (id, archetype, more = {}) => ({
  id,
  archetype,
  amount: 1,
  x: 0,
  y: 0,
  facing: 0,
  details: [],
  ...more,
});
export const ada = sighting(1, PLAYER, { x: 4, y: 4, details: details(NAMED, { name: 'Ada' }) });

/** `steps` are codes, of which there must be an even number. The view must start at 0,0. */
export function changing({ steps = [], removes = [], adds = [], events = [] }) {
  const writer = new ByteWriter(4096);
  const numbers = (...values) => values.map((value) => writer.varint(value));
  writer.sized(
    Uint8Array.from({ length: steps.length / 2 }, (_, at) => steps[2 * at] | (steps[2 * at + 1] << 4)),
  );
  numbers(removes.length, ...removes, adds.length);
  for (const { x, y, facing, id, archetype, amount, details } of adds) {
    const flags = facing | HAS_AMOUNT | HAS_DETAILS | (archetype === PLAYER ? IS_CREATURE : 0);
    numbers(x, y, flags, id, archetype, amount);
    writer.sized(Uint8Array.from(details));
  }
  numbers(events.length);
  for (const { kind, actor, target, values, sentence } of events) {
    numbers(kind, actor, target);
    writer.sized(Uint8Array.from(values));
    writer.sized(Buffer.from(sentence));
  }
  return { changes: [...writer.bytes.subarray(0, writer.at)] };
}

export const adding = (...adds) => changing({ adds });

export const leaving = (...things) => ({
  checksum:
    things.reduce(
      (sum, t) =>
        sum +
        hashSighting(hashIdentity(t.id, t.archetype, t.amount, hashDetails(t.details)), t.x, t.y, t.facing),
      0,
    ) >>> 0,
});

export function layouts(...list) {
  return list.map((each) => {
    const fields = each.fields.map(({ name, type, values }) =>
      table('Field', { name, type: fieldTypes.indexOf(type), values }),
    );
    return table('Layout', { name: each.name, fields, defaults: [...packValues(each, {})] });
  });
}

export function entrance(welcome = {}, ...things) {
  const archetypes = [
    { key: 'T:PLAYER', name: 'a player', traits: wire.Traits.Creature | wire.Traits.Player },
    { key: 'T:COINS', name: 'coins', traits: wire.Traits.Stackable, verbs: ['get'] },
    { key: 'T:LAMP', name: 'a lamp', looks: 'lamp', details: details(GLOW, { radius: 2 }) },
    { key: 'T:TREE', name: 'a tree', traits: wire.Traits.Scenery },
  ].map((fields, index) => table('Archetype', { index, ...fields }));
  return [
    frame('Welcome', {
      name: 'Ada',
      resumeToken: 'token',
      ackBytes: 60_000,
      messagesPerSecond: 50,
      components: layouts(...components),
      requests: layouts(layout('cast', { bait: 'u8', at: 'entity' })),
      events: layouts(layout('blow', { damage: 'u8' }), layout('close', {})),
      ...welcome,
    }),
    frame('Catalogue', { archetypes }),
    frame('Personal', {
      reset: true,
      place: table('Place', { key: 'T:GREEN', name: 'The green', width: 64, height: 64 }),
      items: [item({ id: 1, parent: 0, shelf: wire.Shelf.Self })],
    }),
    frame(
      'Scene',
      {
        reset: true,
        view: new wire.BoundsT(0, 0, 23, 23),
        ...adding(ada, ...things),
        ...leaving(ada, ...things),
      },
      true,
    ),
  ];
}

/** Ada on the green. Each message is wiped once it is received, as a socket's buffer would be. */
export function entered(things: object[] = [], welcome = {}) {
  const sent: object[] = [];
  const me = new Client((bytes) => sent.push(readClientMessage(bytes)));
  const hear = (...frames) => {
    for (const bytes of frames) {
      const unaligned = Buffer.from([0, ...bytes]).subarray(1);
      me.receive(unaligned);
      unaligned.fill(0xff);
    }
  };
  const record = (...names) => {
    const heard: unknown[][] = [];
    for (const name of names) me.on(name, (...args) => heard.push([name, ...args]));
    return heard;
  };
  hear(...entrance(welcome, ...things));
  const scene = (fields) => hear(frame('Scene', { ...changing({}), ...fields }, true));
  const personal = (fields) => hear(frame('Personal', fields, true));
  return { me, sent, hear, record, scene, personal };
}

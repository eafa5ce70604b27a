export const DROPS = `
name: Drops
seenBy: everyone
fields:
  table:
    type: list
    max: 4
    of:
      item: { type: ref }
      weight: { type: u16, default: 1, max: 1000 }
      rare: { type: bool }
  tags: { type: list, of: text, max: 50 }
  rolls: { type: list, of: u16, max: '3', default: [1] }
  resists: { type: record, of: { fire: { type: i8 }, cold: { type: f32, default: 0.1 } } }
`;

export const files = {
  'schemas/components/drops.yaml': DROPS,
  'schemas/messages/order.yaml': `
name: order
kind: request
command: order
fields:
  wanted: { type: list, max: 3, of: { item: { type: ref }, amount: { type: u8, default: 1, max: 9 } } }
`,
  'schemas/messages/rolled.yaml': `
name: rolled
kind: event
fields:
  dice: { type: list, of: u8, max: 5 }
  words: { type: list, of: text, max: 100 }
`,
};

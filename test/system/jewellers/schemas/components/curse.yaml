name: Curse
doc: No client is sent it.
fields:
  strength: { type: u8, max: 20 }
  age: { type: u32 }
  kind: { type: enum, values: [mild, dire] }
  victims: { type: list, of: text, max: 3 }

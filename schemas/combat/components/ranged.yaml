name: Ranged
tunable: true
doc: A fighter that strikes from afar at what it can see, or a weapon that lets its wielder do so.
saved: true
fields:
  range: { type: u8, default: 6, max: 16, doc: In tiles. }

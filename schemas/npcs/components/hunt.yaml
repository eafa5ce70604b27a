name: Hunt
tunable: true
doc: An NPC that attacks players who come near.
saved: true
fields:
  range: { type: u8, default: 4, max: 16 }
  needsSight: { type: bool, doc: It goes only after players who are in its line of sight. }

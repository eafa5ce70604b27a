name: Player
tunable: true
doc: A character that someone plays.
saved: true
managed: true
fields:
  guest: { type: bool }
  lastRequest: { type: u32, doc: "The newest request that has started, so that none runs twice." }
  unfinished: { type: u32, doc: "The request still on its way, which a logout or a restart interrupts." }

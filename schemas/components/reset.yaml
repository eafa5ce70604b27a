name: Reset
tunable: true
doc: Brings a thing back to its origin after it leaves play.
saved: true
fields:
  after: { type: duration }
  jitter: { type: duration }
  dueIn: { type: duration, doc: The first delay of a thing that is placed out of play. }
  spawn: { type: bool, doc: Picking it up yields a copy. }
  wait: { type: bool, doc: It stays away while anything directly inside is out of play. }
  due: { type: timer }

name: CleanUp
tunable: true
doc: Junks a thing that was left lying about.
saved: true
fields:
  after: { type: duration }
  jitter: { type: duration }
  dueIn: { type: duration, doc: Replaces the next delay once. }
  due: { type: timer }

name: Action
tunable: true
doc: Runs one of a thing's OnAction commands now and then.
saved: true
fields:
  after: { type: duration }
  jitter: { type: duration }
  dueIn:
    { type: duration, doc: Replaces the next delay once. It holds the time left while the thing is carried. }
  due: { type: timer }

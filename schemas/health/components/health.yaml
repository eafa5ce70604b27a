name: Health
tunable: true
doc: What a fighter can take, and how it heals.
saved: true
fields:
  maximum: { type: u32, seenBy: everyone }
  current: { type: u32, seenBy: everyone }
  restore: { type: u32 }
  after: { type: duration }
  jitter: { type: duration }
  dueIn: { type: duration, doc: Replaces the next delay once. }
  due: { type: timer }

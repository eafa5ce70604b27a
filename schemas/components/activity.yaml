name: Activity
tunable: true
doc: What a creature is busy with while a timed action waits.
saved: false
seenBy: everyone
managed: true
fields:
  name: { type: text }

name: Named
tunable: true
doc: A name of its own, in place of its record's.
saved: true
seenBy: everyone
fields:
  name: { type: text }

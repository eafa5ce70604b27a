name: Lock
tunable: true
doc: Keeps a container or a door shut to those without its key.
saved: true
fields:
  key: { type: ref }
  locked: { type: bool, default: true, seenBy: everyone }

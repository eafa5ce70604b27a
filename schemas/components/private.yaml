name: Private
tunable: true
doc: A dropped thing that only its dropper may see or take, for now.
saved: true
managed: true
fields:
  owner: { type: entity }
  ends: { type: timer }

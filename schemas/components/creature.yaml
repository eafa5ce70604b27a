name: Creature
tunable: true
doc: A player or an NPC.
saved: false
managed: true

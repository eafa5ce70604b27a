name: Creature
doc: A player or an NPC.
saved: false
managed: true

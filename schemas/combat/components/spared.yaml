name: Spared
doc: A player who has died. No NPC starts a fight with them until they leave where they woke, or attack.
saved: true
fields:
  location: { type: ref }
  x: { type: u16 }
  y: { type: u16 }
  due: { type: timer, doc: When to look again at where they are. }

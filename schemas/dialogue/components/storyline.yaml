name: Storyline
doc: How far a character has come, for the dialogue of zones that have no schemas of their own.
saved: true
fields:
  stage: { type: u16 }

# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Score
doc: A line of the leaderboard. It is a row of a table, so it stays when its character logs out.
key: name
fields:
  name: { type: text }
  experience: { type: u32 }

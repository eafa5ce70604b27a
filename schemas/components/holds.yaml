name: Holds
tunable: true
doc: The kinds of thing that a container takes, as aliases with commas between.
saved: true
fields:
  only: { type: text }
  never: { type: text }

name: Link
tunable: true
doc: Joins a button to the things that it sets off, which are those of its zone with the same name here.
saved: true
fields:
  name: { type: text }

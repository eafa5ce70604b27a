name: speech
tunable: true
kind: event
doc: Someone spoke. A whisper has no text.
fields:
  text: { type: text }

name: narration
tunable: true
kind: event
doc: Anything else that happened, which has only its sentence.

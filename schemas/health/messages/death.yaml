name: death
tunable: true
kind: event
doc: The actor died, at the hands of the target if there is one.

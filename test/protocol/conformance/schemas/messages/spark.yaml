name: spark
kind: event
fields:
  size: { type: u16 }

name: Vault
tunable: true
doc: A character's own side of a bank. It is saved with them, and is not counted as carried.
saved: true
managed: true
fields:
  bank: { type: text }

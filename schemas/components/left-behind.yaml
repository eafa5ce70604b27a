name: LeftBehind
doc: A thing that a player put down in an instance, and gets back by parcel if that closes.
saved: true
managed: true
fields:
  by: { type: text, doc: The player's name. A guest's has their id after it. }

name: ChangedTile
doc: What setTile did to one tile. It lies there out of play, has no units, and is never counted.
saved: true
managed: true
fields:
  terrain: { type: text, doc: "A name from the Legend, or Tiled's id for each layer with commas between." }
  blocked: { type: bool, doc: On a Tiled map. A Legend says it for itself. }

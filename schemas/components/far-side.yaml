name: FarSide
tunable: true
doc: The face that a door shows in the location beyond it. It mirrors the door, and is never saved or counted.
saved: false
managed: true

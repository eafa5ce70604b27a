name: Button
tunable: true
doc: A button, a lever or a pressure plate.
saved: true
fields:
  pressed: { type: bool, seenBy: everyone }
  plate: { type: bool, doc: "It is pressed by standing on it, and not by hand." }
  holds: { type: duration, doc: How long until it springs back. With 0 it stays. }
  due: { type: timer }

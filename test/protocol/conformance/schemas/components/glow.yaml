name: Glow
doc: Has a field of each width, and one that only its owner sees.
saved: true
fields:
  radius: { type: u8, default: 2, seenBy: everyone }
  tint: { type: enum, values: [amber, blue], seenBy: everyone }
  warmth: { type: i16, default: -5, seenBy: everyone }
  flicker: { type: f32, default: 0.5, seenBy: everyone }
  label: { type: text, default: Ljós, seenBy: everyone }
  fuel: { type: duration, default: 10m, seenBy: owner }

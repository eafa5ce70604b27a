name: Slowed
doc: A creature that steps less often for now, and cannot run. slow writes it.
saved: true
seenBy: everyone
fields:
  ticksPerStep: { type: u8, default: 2, min: 1 }
  ends: { type: timer, seenBy: nobody }

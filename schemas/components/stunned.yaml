name: Stunned
doc: A creature that can neither move nor act for now. stun writes it.
saved: true
seenBy: everyone
fields:
  ends: { type: timer, seenBy: nobody }

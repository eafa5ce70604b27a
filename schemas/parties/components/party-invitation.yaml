name: PartyInvitation
doc: A player who has been asked to join a party.
saved: false
fields:
  from: { type: entity }
  ends: { type: timer }

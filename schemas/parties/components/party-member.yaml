name: PartyMember
doc: A player who is in a party. They stay in it while they are logged out.
saved: true
fields:
  party: { type: text, doc: The key that its members share. }
  founder: { type: bool, doc: The party began with their invitation. }

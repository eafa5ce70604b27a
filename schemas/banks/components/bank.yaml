name: Bank
tunable: true
doc: A container that shows each character a vault of their own. Banks of one name share their vaults.
saved: true
fields:
  name: { type: text, default: bank }

name: InstanceState
doc: What is saved of an instance. Each of its locations has it, so that it outlives the removal of any one.
saved: true
managed: true
fields:
  key: { type: text }
  kept: { type: bool }
  guest: { type: bool, doc: It is a guest's own and can never be kept. }
  closed: { type: bool, doc: Its things end when the timer runs out. }
  idle: { type: timer, doc: Runs on the entrance while nobody is inside. }

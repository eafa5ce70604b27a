name: Awake
doc: An NPC that some player could see. Systems that query for it pass by the others at no cost.
saved: false
fields:
  stays: { type: bool, doc: It does not fall asleep when nobody could see it. }

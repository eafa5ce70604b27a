name: StaysAwake
tunable: true
doc: An NPC that wanders and fights on when no player could see it.
saved: true

# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Chore
doc: A stage of a crop that waits for a farmer, such as bare soil or ripe wheat.
fields:
  verb: { type: text, default: tend }
  needs: { type: ref, doc: One of these is used up. }
  gives: { type: ref }
  amount: { type: u8, default: 1, min: 1 }
  into: { type: ref }

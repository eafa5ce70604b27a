name: Motto
key: words
fields:
  words: { type: text }

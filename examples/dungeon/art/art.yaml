sprites:
  king: { frames: 3, facings: [south, north, east], walk: [1, 0, 2, 0] }
  skeleton: { frames: 3, facings: [south, north, east], walk: [1, 0, 2, 0] }

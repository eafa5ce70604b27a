sprites:
  goose: { frames: 3, facings: [south, north, east], walk: [1, 0, 2, 0] }
  ripples: { frames: 3, frameTime: 400ms, flat: true }
  sunflower: { frames: 2, frameTime: 900ms }
  tansy: { frames: 2, idle: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], frameTime: 250ms }

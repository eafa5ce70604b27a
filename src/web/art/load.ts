import { addressOf, type Visit } from '../visit.ts';

/** Where a game's art comes from. Both give nothing if the server is away, and are asked again at its next welcome. */
export interface ArtSource {
  json<Value>(path: string): Promise<Value | undefined>;
  image(path: string): Promise<HTMLImageElement | undefined>;
}

export function loadImage(src: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', () => resolve(undefined));
  });
}

/** The art of whichever world the player is in. */
export function artOf(visit: Visit): ArtSource {
  return {
    async json(path) {
      try {
        const response = await fetch(addressOf(visit, path));
        return response.ok ? await response.json() : undefined;
      } catch {
        return undefined;
      }
    },
    image: (path) => loadImage(addressOf(visit, path)),
  };
}

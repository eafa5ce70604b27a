import { addressOf, type Visit } from '../visit.ts';

/** These give nothing if the server is away. They are asked again at its next welcome. */
export async function loadJson<Value>(visit: Visit, path: string): Promise<Value | undefined> {
  try {
    const response = await fetch(addressOf(visit, path));
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

export function loadImage(visit: Visit, path: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: addressOf(visit, path) });
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', () => resolve(undefined));
  });
}

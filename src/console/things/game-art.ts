import { type ArtSource, loadImage } from '../../web/art/load.ts';
import { ownArt } from '../../web/art/own-art.ts';
import { get } from '../shell/api.ts';
import { queryText } from '../shell/router.ts';

/** The game's own art, through the admin port. */
export const gameArt: ArtSource = {
  json: <Value>(path: string) => get<Value>('/map/art', { path }).catch(() => undefined),
  image: (path) => loadImage(`api/map/art${queryText({ path })}`),
};

let loaded: { readonly content: string; readonly loading: Promise<void> } | undefined;

/** Loads the game's sprites, once for each version of the content. Without a version, any will do. */
export function loadSprites(content = loaded?.content ?? ''): Promise<void> {
  if (loaded?.content !== content) loaded = { content, loading: ownArt.load(gameArt) };
  return loaded.loading;
}

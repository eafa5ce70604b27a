import { posix } from 'node:path';
import type { Report } from '../../ecs/schemas/read-yaml.ts';
import { didYouMean, quoted } from '../../problems/problems.ts';
import type { Sprite } from '../../protocol/art.ts';
import type { Art, TileMap } from '../content.ts';
import { beside, pathsIn, readBytes, type Sources } from '../files/sources.ts';
import { readArtSettings, type SpriteSettings } from './art-settings.ts';
import { imageUrlOf } from './image-url.ts';
import { measurePng, type Size } from './measure-png.ts';

const USUAL_FRAME_MS = 150;

const nameOf = (written: string): string => written.normalize().toLowerCase();

/** A game's own sprites, from the folder `art` beside its folder of zones. A map's tileset there is no sprite. */
export function readArt(zones: string, maps: Iterable<TileMap>, sources: Sources): Art {
  const folder = beside(`${zones}/.`, '../art');
  const tilesets = new Set([...maps].flatMap(({ images }) => [...(images?.values() ?? [])]));
  const files = filesByName(folder, sources);
  const settings = readArtSettings(posix.join(folder, 'art.yaml'), sources);
  const art = { sprites: new Map<string, Sprite>(), images: new Map<string, string>() };
  if (!settings) return art;

  const { written, report } = settings;
  const keys = new Map(Object.keys(written.sprites).map((key) => [nameOf(key), key]));
  for (const [name, key] of keys) {
    if (!files.has(name))
      report(
        ['sprites', key],
        `There is no image ${quoted(`${key}.png`)}.`,
        didYouMean(name, [...files.keys()]),
      );
  }
  for (const [name, file] of files) {
    const key = keys.get(name);
    const image = key === undefined && tilesets.has(file) ? undefined : readImage(file, sources);
    if (!image) continue;
    const own = { tileSize: written.tileSize, ...(key === undefined ? {} : written.sprites[key]) };
    const reportOwn: Report = (path, ...said) => report(['sprites', key ?? name, ...path], ...said);
    art.sprites.set(name, { image: image.url, ...cutIntoFrames(image, own, reportOwn) });
    art.images.set(image.url, file);
  }
  return art;
}

function filesByName(folder: string, { files, problems }: Sources): Map<string, string> {
  const byName = new Map<string, string>();
  for (const file of pathsIn(files, folder, /\.png$/i)) {
    const name = nameOf(posix.basename(file).slice(0, -'.png'.length));
    const twin = byName.get(name);
    if (twin) problems.error({ at: { file, line: 1 }, what: `Its name differs from ${twin} only in case.` });
    else byName.set(name, file);
  }
  return byName;
}

function readImage(file: string, sources: Sources): (Size & { readonly url: string }) | undefined {
  const { artBytes, artSide } = sources.limits;
  const at = { file, line: 1 };
  const refuse = (what: string, fix?: string): undefined => void sources.problems.error({ at, what, fix });
  const length = sources.files.size(file) ?? 0;
  if (length > artBytes)
    return refuse(`This image has ${length} bytes, over the limit of ${artBytes} (artBytes).`);
  const bytes = readBytes(sources, file, at);
  if (!bytes) return undefined;
  const size = measurePng(bytes);
  if (typeof size === 'string') return refuse(`This file ${size}.`, 'Export it again, as a PNG.');
  const { width, height } = size;
  if (Math.max(width, height) > artSide)
    return refuse(
      `This image is ${width} by ${height} pixels, over the limit of ${artSide} a side (artSide).`,
    );
  return { width, height, url: imageUrlOf('art', file, bytes) };
}

/** A sheet with facings walks through its frames and stands on the first. One without plays them all the time. */
function cutIntoFrames(
  { width, height }: Size,
  settings: SpriteSettings & { readonly tileSize: number },
  report: Report,
): Omit<Sprite, 'image'> {
  const { frames = 1, facings = [], frameTime = USUAL_FRAME_MS, flat = false, tileSize, under } = settings;
  const rows = Math.max(1, facings.length);
  if (width % frames !== 0)
    report(['frames'], `The image is ${width} pixels wide, which does not divide into ${frames} frames.`);
  if (height % rows !== 0)
    report(['facings'], `The image is ${height} pixels high, which does not divide into ${rows} rows.`);
  const all = Array.from({ length: frames }, (_, column) => column);
  const { walk = all, idle = facings.length > 0 || settings.walk ? [0] : all } = settings;
  for (const [setting, columns] of Object.entries({ idle, walk })) {
    const stray = columns.find((column) => column >= frames);
    if (stray !== undefined)
      report([setting], `There is no frame ${stray}.`, `They run from 0 to ${frames - 1}.`);
  }
  return {
    width: width / frames,
    height: height / rows,
    tileSize,
    facings,
    idle,
    walk,
    frameMs: frameTime,
    flat,
    under: under && nameOf(under),
  };
}

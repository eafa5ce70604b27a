import { z } from 'zod';
import { readDuration } from '../../ecs/schemas/read-duration.ts';
import { type Report, readYaml } from '../../ecs/schemas/read-yaml.ts';
import { facings } from '../../protocol/art.ts';
import { readYamlText, type Sources } from '../files/sources.ts';

const LARGEST_BYTES = 256 * 1024;
const MOST_FRAMES = 64;

const tileSize = z.int().min(4).max(256);
const column = z.int().min(0);
const columns = z.preprocess((written) => [written].flat(), z.array(column).min(1).max(MOST_FRAMES));
const duration = z
  .union([z.number(), z.string()])
  .transform((written) => readDuration(String(written)) ?? 0)
  .refine((ms) => ms > 0, 'write a time, such as 150ms');

const spriteShape = z
  .strictObject({
    frames: z.int().min(1).max(MOST_FRAMES),
    facings: z.array(z.enum(facings)).min(1).max(facings.length),
    idle: columns,
    walk: columns,
    frameTime: duration,
    tileSize,
    flat: z.boolean(),
    under: z.string(),
  })
  .partial();

const shape = z.strictObject({
  tileSize: tileSize.default(16),
  sprites: z.preprocess((written) => written ?? {}, z.record(z.string(), spriteShape)),
});

export type SpriteSettings = z.output<typeof spriteShape>;

export interface ArtSettings {
  readonly written: z.output<typeof shape>;
  readonly report: Report;
}

/** A missing art.yaml reads as an empty one. It gives nothing once it has reported why. */
export function readArtSettings(path: string, sources: Sources): ArtSettings | undefined {
  const text = sources.files.size(path) === undefined ? '' : readYamlText(sources, path, LARGEST_BYTES);
  const keys = Object.keys({ ...shape.shape, ...spriteShape.shape });
  return text === undefined ? undefined : readYaml({ path, text }, shape, keys, sources.problems);
}

import { z } from 'zod';
import type { Problems } from '../../problems/problems.ts';
import type { ContentParts } from './content-parts.ts';
import { GAME, ownerOf, placeOfPlugin } from './name-claims.ts';

/** A part that may be absent. Whatever is wrong inside it, it has the one message. */
function part(shape: z.ZodType, message: string): z.ZodType {
  return z.custom((value) => shape.safeParse(value).success, message).optional();
}

function succeeds(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

const fileUrl = z.instanceof(URL).refine(({ protocol, host }) => protocol === 'file:' && host === '');
const inlineSchemas = z.array(z.looseObject({}).refine((schema) => succeeds(() => JSON.stringify(schema))));

const name = z.string().regex(/^[A-Za-z][A-Za-z\d]{0,63}$/);
const method = z.custom((value) => typeof value === 'function');
const names = z.array(z.string());
const zoneField = z.strictObject({ read: method, namesRecords: z.boolean(), traits: method }).partial();
const zoneComponent = z
  .strictObject({
    isWolfMud: z.boolean(),
    aliases: z.record(z.string(), names),
    rewritePairs: method,
    suggestFix: method,
    complete: method,
    traits: method,
  })
  .partial();
const recordKind = z.strictObject({ fields: z.array(name), repeatable: z.array(name).optional() });

/** Each message ends the sentence "A game's PART must be …". */
export const contentShapes = {
  schemas: part(z.union([z.string().min(1), fileUrl]), 'the path or file URL of a folder'),
  components: part(inlineSchemas, "a list of components' schemas"),
  messages: part(inlineSchemas, "a list of messages' schemas"),
  zoneFields: part(
    z.record(name, zoneField),
    'an object of { read, namesRecords, traits } by field name, in letters and digits',
  ),
  zoneComponents: part(
    z.record(z.string(), zoneComponent),
    'an object of { isWolfMud, aliases, rewritePairs, suggestFix, complete, traits } by component name',
  ),
  recordKinds: part(
    z.record(name, recordKind),
    'an object of { fields, repeatable } by field name, in letters and digits',
  ),
  records: part(z.string(), 'the text of zone records'),
  playerFields: part(z.string(), 'the text of zone fields'),
  linkZones: part(method, 'a function'),
} satisfies Record<Exclude<keyof ContentParts, 'name'>, z.ZodType>;

/** Reports each part that has the wrong shape, and gives whether there is none. */
export function checkContentParts(plugins: readonly ContentParts[], problems: Problems): boolean {
  const findingsBefore = problems.findings;
  for (const plugin of plugins) {
    for (const [name, shape] of Object.entries(contentShapes)) {
      const { error } = shape.safeParse(plugin[name as keyof ContentParts]);
      if (!error) continue;
      const subject = plugin.name === GAME ? `A game's ${name}` : `The ${name} of ${ownerOf(plugin.name)}`;
      problems.error({
        at: placeOfPlugin(plugin.name),
        what: `${subject} must be ${error.issues[0].message}.`,
      });
    }
  }
  return problems.findings === findingsBefore;
}

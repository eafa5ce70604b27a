import { z } from 'zod';
import { contentShapes } from '../../content/extension/content-shapes.ts';
import type { Complaint } from '../../problems/problems.ts';
import { didYouMean } from '../../problems/problems.ts';
import { scopes } from '../../verbs/verb-definition.ts';
import type { Keyed } from '../../world/text/sentences.ts';
import type { GameDefinition } from './plugin.ts';

// No compiler need have seen a game. Each message here ends the sentence "A game's PART must be …".

const aFunction = z.custom<unknown>((value) => typeof value === 'function', 'a function');
const text = z.string('a string');
const flag = z.boolean('true or false');
const TABLE = 'an object, as in { name: … }';

function tableOf(each: z.ZodType): z.ZodType {
  return z.record(z.string(), each.optional(), TABLE);
}

/** A list is reported as a whole, since its entries have no names. */
function listOf(entries: string, entry: z.ZodType): z.ZodType {
  return z.custom((list) => z.array(entry).safeParse(list).success, `a list of ${entries}`);
}

const functions = tableOf(aFunction);
const methodTables = z.record(z.string(), z.looseObject({}, 'an object of methods'), TABLE);
const names = listOf('strings', text);
const named = z.looseObject({ name: text.min(1) });

const hookShapes = {
  types: methodTables,
  archetypes: methodTables,
  objects: methodTables,
  events: functions,
  timers: functions,
  inputs: functions,
  returnedParcels: functions,
  identify: aFunction,
};

const verbShape = z
  .strictObject({
    name: text.regex(/^[A-Za-z]\w*$/, 'an ASCII letter, then letters, digits or _'),
    words: listOf('single words', text.regex(/^\S+$/)),
    help: z.union([text, aFunction], 'a string, or a sentence from defineSentences'),
    quiet: flag,
    role: text,
    reach: z.enum(['touch', 'sight', 'carried'], 'touch, sight or carried'),
    range: z.union([z.number(), aFunction], 'a number of tiles, or a function'),
    needsSight: flag,
    among: z.enum(scopes, `one of "${scopes.join('", "')}"`),
    prefers: aFunction,
    several: flag,
    veto: text,
    keepsWindow: flag,
    fields: z.looseObject({}, TABLE),
    menu: aFunction,
    menuOrder: z.number('a number'),
    parse: aFunction,
    run: aFunction,
  })
  .partial()
  .required({ name: true });

const partShapes = {
  needs: names,
  rules: tableOf(z.union([z.number(), z.boolean()], 'a number, true or false')),
  verbs: z.array(verbShape, 'a list of what defineVerb gives'),
  requests: functions,
  types: listOf('what objectType(name, methods) gives', named),
  windows: tableOf(functions),
  setup: aFunction,
  systems: listOf(
    'functions, or of { run, before } or { run, after }',
    z.union([
      aFunction,
      z.object({ run: aFunction, before: text }),
      z.object({ run: aFunction, after: text }),
    ]),
  ),
  hooks: z.object(hookShapes, TABLE).partial().catchall(functions.optional()),
  guards: functions,
  observers: tableOf(z.union([aFunction, functions], 'a function, or functions by component')),
  labels: functions,
  vitals: tableOf(text),
  events: names,
  asks: names,
  methods: tableOf(names),
  hookKinds: tableOf(z.union([aFunction, names], 'a list of names, or a function')),
  sentences: tableOf(
    z.custom<Keyed>((value) => typeof (value as Keyed)?.key === 'string', 'from defineSentences'),
  ),
  rewordings: tableOf(text),
  recordBound: names,
  rebalance: aFunction,
  vaults: text,
  partyOf: aFunction,
  migrations: functions,
  simulate: listOf('{ weight, play }', z.object({ weight: z.number().nonnegative(), play: aFunction })),
};

const pluginShape = z.object(partShapes).partial();
const gameShape = pluginShape.extend({
  rules: z.looseObject({}, TABLE).optional(),
  plugins: listOf('what definePlugin gives', named).optional(),
});

export const partNames = ['name', 'plugins', ...Object.keys(partShapes), ...Object.keys(contentShapes)];
export const coreHookKinds = Object.keys(hookShapes);

function complaintsOf(shape: z.ZodType, value: unknown, whose: string): Complaint[] {
  return (shape.safeParse(value).error?.issues ?? []).map((issue) => {
    const part = `${whose} ${issue.path.join('.')}`;
    if (issue.code !== 'unrecognized_keys') return { what: `${part} must be ${issue.message}.` };
    const [key] = issue.keys;
    return {
      what: `${part} has no part called "${key}".`,
      fix: didYouMean(key, Object.keys(verbShape.shape)),
    };
  });
}

/** Parts of the wrong type, in a game and its plugins. Names that are unknown are left to `checkGame`. */
export function misshapenParts(game: GameDefinition): Complaint[] {
  const own = complaintsOf(gameShape, game, "A game's");
  if (own.length > 0) return own;
  return (game.plugins ?? []).flatMap((plugin) =>
    complaintsOf(pluginShape, plugin, `In the plugin "${plugin.name}",`),
  );
}

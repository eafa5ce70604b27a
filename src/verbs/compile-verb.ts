import type { Entity } from '../ecs/columns.ts';
import { NONE } from '../ecs/columns.ts';
import type { FieldSchema, RequestSchema } from '../ecs/schema.ts';
import { LONGEST_RANGE } from '../ecs/schema.ts';
import { readMessage } from '../ecs/schemas/read-schemas.ts';
import { messageShape } from '../ecs/schemas/read-shapes.ts';
import type { Report } from '../ecs/schemas/read-yaml.ts';
import type { Complaint } from '../problems/problems.ts';
import { oneLine } from '../protocol/text.ts';
import { ALL } from '../world/containment/transfer.ts';
import { archetypeOf } from '../world/containment/tree.ts';
import { isAtHand, isCarriedBy, isNearEnough, isStillInRange } from '../world/locations/reach.ts';
import type { Range } from '../world/locations/sight.ts';
import { actContext } from '../world/methods/call-method.ts';
import { callHandler, traced } from '../world/methods/calls.ts';
import type { Outcome, Refusal } from '../world/methods/outcome.ts';
import { later, refused } from '../world/methods/outcome.ts';
import { vetoOf } from '../world/methods/vetoes.ts';
import type { CoreWorld } from '../world/world.ts';
import { actsOn, approachThing, isInView, needCarried } from './matching/targets.ts';
import { orderOfRequest } from './menus.ts';
import { commandOf, preferenceFrom, stepsFrom } from './own-grammar.ts';
import { isRange, type Ranging, rangeFor } from './range.ts';
import { parseFields, readRequestFields, usageOf } from './request-fields.ts';
import type { Act, Approach, Phrase, Step, Verb, VerbContext } from './verb.ts';
import { actOf, isRefusal } from './verb.ts';
import type { ActValues, RequestHandler, VerbDefinition } from './verb-definition.ts';
import { reachOf, vetoKeyOf, wordsOf } from './verb-definition.ts';

type AnyDefinition = VerbDefinition<never>;

/** The acts that some words mean to the verb of a name. */
type ParseAs = (context: VerbContext, verb: string, phrase: Phrase) => Step[];

function readVerbFields({ name, fields }: AnyDefinition, report: Report): FieldSchema[] {
  const { data, error } = messageShape.safeParse({ name, kind: 'request', fields });
  for (const { path, message } of error?.issues ?? [])
    report(path, `"${path.join('.')}" is wrong: ${message}.`);
  return data ? [...readMessage(data, report).fields] : [];
}

export function faultsOfVerb(definition: AnyDefinition): Complaint[] {
  const faults: Complaint[] = [];
  const report: Report = (_path, what, fix) =>
    faults.push({ what: `In the verb "${definition.name}": ${what}`, fix });
  readVerbFields(definition, report);
  if (!definition.run && !definition.parse) report([], 'It has nothing to do.', 'Give it a run function.');
  if (definition.fields && definition.parse) report([], 'A verb with fields cannot have a parse of its own.');
  const { range = 0, reach } = definition;
  if (typeof range !== 'function' && !isRange(range))
    report([], `Its range must be a whole number of tiles, up to ${LONGEST_RANGE}.`);
  if (reach === 'carried' && reachOf(definition) !== reach)
    report([], 'A verb for carried things cannot have a range or need sight.');
  return faults;
}

function approachWithin(
  reach: AnyDefinition['reach'],
  context: VerbContext,
  act: Act,
): Approach | Refusal | undefined {
  if (reach === 'touch') return approachThing(context, act.thing);
  return reach === 'carried' ? needCarried(context, act.thing) : undefined;
}

function isWithin(
  reach: AnyDefinition['reach'],
  context: VerbContext,
  target: Entity,
  range?: Range,
): boolean {
  const { world, actor } = context;
  if (range) return isStillInRange(world, actor, target, range);
  if (reach === 'touch') return isAtHand(world, actor, target);
  return reach === 'carried' ? isCarriedBy(world, target, actor) : isInView(context, target);
}

function valuesOfAct({ thing, other, amount = ALL, text, page }: Act): ActValues {
  return { thing, other, amount, text: oneLine(text), revision: page };
}

/** What a defined verb and a request in a game's schemas have in common. */
interface Handling {
  readonly reach: AnyDefinition['reach'];
  readonly ranging: Ranging;
  readonly isQuiet: boolean | undefined;
  readonly veto?: string;
  readonly label: string;
  readonly run: RequestHandler<never> | undefined;
  valuesOf(context: VerbContext, act: Act): { values: object } | Refusal;
}

function handling({
  reach,
  ranging,
  isQuiet,
  veto,
  label,
  run,
  valuesOf,
}: Handling): Pick<Verb, 'approach' | 'perform'> {
  const finish = (world: CoreWorld, context: VerbContext, act: Act): Outcome => {
    const { actor } = context;
    const read = valuesOf(context, act);
    if (isRefusal(read)) return read;
    const target = reach ? world.entities.find(act.thing) : NONE;
    if (reach && !isWithin(reach, context, target, rangeFor(context, ranging, label))) return refused('gone');
    const vetoed = reach && veto ? vetoOf(world, target, veto) : undefined;
    if (vetoed || !run) return vetoed ?? refused('bad-request');
    const { checkedOutcome } = world.calls.boundary;
    return callHandler(world, label, target || actor, () => {
      const outcome = checkedOutcome(run(actContext(world, actor), actor, read.values as never, target));
      const settled = outcome.kind === 'later' ? outcome.run(world) : outcome;
      if (isQuiet && settled.kind === 'wait') throw new TypeError('A quiet verb cannot answer wait(…).');
      return settled;
    });
  };
  return {
    approach(context, act) {
      const read = valuesOf(context, act);
      const approach = isRefusal(read) ? read : approachWithin(reach, context, act);
      if (approach?.kind !== 'thing') return approach;
      const range = rangeFor(context, ranging, label);
      if (!isQuiet) return { ...approach, range };
      // A walk would interrupt the player, so a quiet verb works only from where they stand.
      const { world, actor } = context;
      const { thing } = approach;
      const isNear = range ? isNearEnough(world, actor, thing, false, range) : isAtHand(world, actor, thing);
      return isNear ? undefined : refused('cannot-reach');
    },
    perform: (context, act) => later((world) => finish(world, context, act)),
  };
}

function grammarOf(
  definition: AnyDefinition,
  schema: RequestSchema,
  label: string,
  parseAs: ParseAs,
): Verb['parse'] {
  const reach = reachOf(definition);
  const {
    name,
    prefers,
    several,
    parse,
    among = reach === 'carried' ? 'carried' : 'seen, then carried',
  } = definition;
  if (parse)
    return (context, phrase) =>
      traced(context.world.calls, label, context.actor, () =>
        stepsFrom(context, name, parse(commandOf(context, phrase, parseAs))),
      );
  const test = prefers && preferenceFrom(prefers);
  if (schema.fields.length > 0)
    return (context, phrase) => [parseFields(context, schema, phrase, { verb: name }, among, test)];
  if (!reach) return (_context, { text }) => [actOf(name, { text })];
  return (context, phrase) =>
    actsOn(context, name, phrase, among, { prefers: test }).slice(0, several ? undefined : 1);
}

/** `label` is what the log calls its handler. */
export function compileVerb(definition: AnyDefinition, label: string, parseAs: ParseAs): Verb {
  const { name, role, menu, menuOrder, run } = definition;
  const reach = reachOf(definition);
  const words = wordsOf(definition);
  const schema = {
    name,
    commands: words,
    target: reach !== undefined,
    fields: readVerbFields(definition, () => {}),
  };
  const valuesOf: Handling['valuesOf'] = (context, act) =>
    schema.fields.length > 0 ? readRequestFields(context, schema, act) : { values: valuesOfAct(act) };
  return {
    words,
    usage: definition.help ?? (words.length > 0 ? (world) => usageOf(world, schema) : ''),
    isQuiet: definition.quiet,
    role,
    menu,
    menuOrder,
    vetoes: reach && [vetoKeyOf(definition)],
    schema: run && schema,
    keepsWindow: ({ world, actor }, act) =>
      definition.keepsWindow === true && world.players.of(actor)?.window?.thingId === act.thing,
    parse: grammarOf(definition, schema, `${label}.parse`, parseAs),
    ...handling({
      reach,
      ranging: definition,
      isQuiet: definition.quiet,
      veto: vetoKeyOf(definition),
      label,
      run,
      valuesOf,
    }),
  };
}

/** A request with no target may be chosen from a thing's menu, as casting is from a pond's. It is made beside that thing. */
function approachOfferer(
  context: VerbContext,
  schema: RequestSchema,
  act: Act,
): Approach | Refusal | undefined {
  const { world } = context;
  const thing = schema.target || schema.quiet ? NONE : world.entities.find(act.thing);
  const isOffered = thing !== NONE && orderOfRequest(schema, archetypeOf(world, thing)) !== undefined;
  return isOffered ? approachThing(context, act.thing) : undefined;
}

/** A request from `schemas/messages`, whose words and help come from its schema. */
export function compileRequest(
  schema: RequestSchema,
  label: string,
  run: RequestHandler<never> | undefined,
): Verb {
  const valuesOf: Handling['valuesOf'] = (context, act) => readRequestFields(context, schema, act);
  const { approach, perform } = handling({
    ranging: schema,
    isQuiet: schema.quiet,
    reach: schema.target ? 'touch' : undefined,
    label,
    run,
    valuesOf,
  });
  return {
    words: schema.commands,
    usage: schema.commands.length > 0 ? (world) => usageOf(world, schema) : '',
    isQuiet: schema.quiet,
    role: schema.role,
    schema,
    parse: (context, phrase) => [parseFields(context, schema, phrase, { verb: 'custom', name: schema.name })],
    approach: (context, act) => approach?.(context, act) ?? approachOfferer(context, schema, act),
    perform,
  };
}

import { NONE } from '../../ecs/columns.ts';
import type { EventSchema, FieldSchema, NamedValues } from '../../ecs/schema.ts';
import { describeValue } from '../../problems/describe-value.ts';
import { didYouMean } from '../../problems/problems.ts';
import { mapPlainValues } from '../../protocol/field-values.ts';
import type { PlainValue } from '../../protocol/layouts.ts';
import { beginAct } from '../../world/history/acts.ts';
import { callHandler } from '../../world/methods/calls.ts';
import { runDeferred } from '../../world/methods/observers.ts';
import type { ArrivedParcel, InputHook, InputOutcome } from '../../world/parcels.ts';
import { checkFields } from '../../world/values/field-checks.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';
import { labelIn, type Plugin } from '../definition/plugin.ts';
import type { Submission } from '../inputs.ts';

const FAILED: InputOutcome = { kind: 'failed', reason: 'error', text: 'Its hook threw.' };

/** What is wrong with values for an input, as the end of a sentence. Those that are left out have their defaults. */
export function checkInput({ fields }: EventSchema, values: object): string | undefined {
  const names = fields.map(({ name }) => name);
  const unknown = Object.keys(values).find((key) => !names.includes(key));
  if (unknown === undefined) return checkFields(fields, withDefaults({ fields }, values));
  return `there is no field called ${describeValue(unknown)}. ${didYouMean(unknown, names) ?? ''}`.trim();
}

export function withDefaults({ fields }: Pick<EventSchema, 'fields'>, values: object): NamedValues {
  const given = values as Partial<NamedValues>;
  return Object.fromEntries(fields.map(({ name, default: usual }) => [name, given[name] ?? usual]));
}

/** A copy of the values, with every field. It throws unless the game has that input, and a hook for it. */
export function wholeInput(world: CoreView, name: string, values: object = {}): NamedValues {
  const { inputs } = world.content.schemas;
  const schema = inputs.find((input) => input.name === name);
  if (!schema) {
    const names = inputs.map((input) => input.name);
    const fix = didYouMean(String(name), names) ?? 'Declare it in schemas/messages, with "kind: input".';
    throw new RangeError(`No input is called ${describeValue(name)}. ${fix}`);
  }
  if (!world.inputHooks.has(`inputs.${name}`))
    throw new RangeError(`The input "${name}" has no function in hooks.inputs.`);
  const complaint =
    typeof values === 'object' && values ? checkInput(schema, values) : 'values must be an object.';
  if (complaint) throw new RangeError(`In the input "${name}", ${complaint}`);
  const whole = withDefaults(schema, values);
  // As a saved ref is, so that it can follow `Was` while it is in a parcel.
  const resolve = (field: FieldSchema, value: PlainValue): PlainValue =>
    field.type === 'ref' && value !== ''
      ? world.archetypes.all[world.archetypes.named(String(value))].key
      : value;
  return Object.fromEntries(
    schema.fields.map((field) => [field.name, mapPlainValues(field, whole[field.name], resolve)]),
  );
}

/** Calls `hooks.KIND.NAME`. Where the game has none, there is nothing to do. */
export function callInputHook(
  world: CoreWorld,
  path: string,
  values: NamedValues,
  parcel?: ArrivedParcel,
): InputOutcome {
  const hook = world.inputHooks.get(path);
  if (!hook) return { kind: 'done' };
  let hasEnded = false;
  const answer = callHandler(world, hook.label, NONE, () => {
    const result = hook.run(world.public, structuredClone(values), parcel);
    hasEnded = !(result instanceof Promise);
    return result;
  });
  runDeferred(world);
  if (!hasEnded) return FAILED;
  if (answer?.kind !== 'refused') return { kind: 'done' };
  return { kind: 'refused', reason: String(answer.reason), text: String(answer.text) };
}

export function runSubmission(world: CoreWorld, { name, values, key }: Submission): void {
  beginAct(world, 'input', name);
  world.crossings.keys.push({ key, outcome: callInputHook(world, `inputs.${name}`, values) });
}

export function bindInputHooks(plugins: readonly Plugin[]): CoreView['inputHooks'] {
  return new Map(
    plugins.flatMap((plugin) =>
      (['inputs', 'returnedParcels'] as const).flatMap((kind) =>
        Object.entries<InputHook<NamedValues> | undefined>(plugin.hooks?.[kind] ?? {}).flatMap(
          ([name, run]) =>
            run
              ? [[`${kind}.${name}`, { label: labelIn(plugin, `hooks.${kind}.${name}`), run }] as const]
              : [],
        ),
      ),
    ),
  );
}

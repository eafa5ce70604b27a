import { Failure } from '../../problems/failure.ts';
import { quoted } from '../../problems/problems.ts';
import type { ComponentInfo, FieldValue, Values, Whereto } from '../../server/admin/world/types.ts';
import { BadValue, whole } from '../setting-values.ts';

const ID = /^#?\d+$/;

/** With or without the # that answers print. */
export function thingId(written: string): number {
  return whole(1)(written.replace(/^#/, ''));
}

/** Digits are an id, and anything else is a record. */
export function idOrRecord(written: string): number | string {
  return ID.test(written) ? thingId(written) : written;
}

export function tile(written: string): Pick<Whereto, 'x' | 'y'> {
  const [, x, y] = /^(\d+), ?(\d+)$/.exec(written) ?? [];
  if (x === undefined) throw new BadValue('It is a tile such as 12,7.');
  return { x: Number(x), y: Number(y) };
}

/** Words are taken as they are for a field that holds words. Any other value is JSON. */
export function valuesFrom(pairs: readonly string[], component: ComponentInfo | undefined): Values {
  return Object.fromEntries(
    pairs.map((pair): [string, FieldValue] => {
      const [, name, written] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (name === undefined) throw new Failure(`${quoted(pair)} is not FIELD=VALUE.`);
      const type = component?.fields.find((field) => field.name === name)?.type ?? 'text';
      if (['text', 'ref', 'enum'].includes(type)) return [name, written];
      try {
        return [name, JSON.parse(written)];
      } catch {
        throw new Failure(
          `${name} has the type ${type}, so ${quoted(written)} must be JSON, such as 5, true or [1,2].`,
        );
      }
    }),
  );
}

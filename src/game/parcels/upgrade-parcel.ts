import type { FieldSchema, NamedValues } from '../../ecs/schema.ts';
import { mapPlainValues } from '../../protocol/field-values.ts';
import type { PlainValue } from '../../protocol/layouts.ts';
import type { Parcel } from '../../world/parcels.ts';
import type { Report } from '../reconcile/report.ts';
import type { Bookings, Upgrade } from '../reconcile/upgrade.ts';
import { upgradeTrees } from '../reconcile/upgrade-character.ts';
import { checkInput, withDefaults } from './input-hooks.ts';

const FIX = 'Keep the input as it was, and give the new one another name.';

function upgradeValues({ records }: Upgrade, { name, values }: Parcel, report: Report): NamedValues {
  const schema = records.content.schemas.inputs.find((input) => input.name === name);
  const complaint = schema ? checkInput(schema, values) : 'there is no such input.';
  if (!schema || complaint) {
    report.lose(`a parcel is on its way with the input ${name}, but ${complaint}`, FIX);
    return values;
  }
  const whole = withDefaults(schema, values);
  const follow = (field: FieldSchema, value: PlainValue): PlainValue =>
    field.type === 'ref' ? records.keyFor(String(value).toUpperCase()) : value;
  return Object.fromEntries(
    schema.fields.map((field) => [field.name, mapPlainValues(field, whole[field.name], follow)]),
  );
}

/** A parcel under the present content. What it would lose is in the report. */
export function upgradeParcel(upgrade: Upgrade, parcel: Parcel, report: Report): Parcel {
  const { source, name } = parcel;
  const unused: Bookings = new Map();
  return {
    ...parcel,
    ...upgradeTrees(upgrade, parcel, unused, report),
    source: source && { ...source, location: source.location && upgrade.records.keyFor(source.location) },
    values: name === '' ? {} : upgradeValues(upgrade, parcel, report),
  };
}

import { MOST_VALUE_BYTES } from '../../problems/limits.ts';
import type { LayoutField, Values } from '../../protocol/layouts.ts';
import { packedSize } from '../../protocol/values.ts';
import type { ComponentSchema } from '../schema.ts';

/** What is wrong if these values are too large for one message, as the end of a sentence. */
export function checkSize(fields: readonly LayoutField[], values: Readonly<Values>): string | undefined {
  return tooLarge(packedSize(fields, values));
}

/** The same for all that one thing shows to its viewers. `valuesFor` gives nothing for a component that it lacks. */
export function checkShownSize(
  schemas: readonly ComponentSchema[],
  valuesFor: (schema: ComponentSchema) => Readonly<Values> | undefined,
): string | undefined {
  let bytes = 0;
  for (const schema of schemas) {
    const values = schema.fields.some(isShown) && valuesFor(schema);
    if (values) bytes += packedSize(schema.fields.filter(isShown), values);
  }
  return tooLarge(bytes);
}

export function isShown({ seenBy }: { readonly seenBy: string }): boolean {
  return seenBy !== 'nobody';
}

function tooLarge(bytes: number): string | undefined {
  return bytes > MOST_VALUE_BYTES
    ? `would take ${bytes} bytes, and the limit is ${MOST_VALUE_BYTES}`
    : undefined;
}

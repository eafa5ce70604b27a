import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldTypes } from '../../src/protocol/layouts.ts';
import { packValues, unpackValues } from '../../src/protocol/values.ts';

const layoutOf = (...types) => ({
  name: 'cast',
  fields: types.map((type, index) => ({ name: 'abcdefghijklmnop'[index], type, values: ['worm', 'fly'] })),
});
const whole = (min, max) => fc.integer({ min, max });
const anyValue = {
  u8: whole(0, 255),
  u16: whole(0, 65535),
  u32: whole(0, 2 ** 32 - 1),
  i8: whole(-128, 127),
  i16: whole(-32768, 32767),
  i32: fc.integer(),
  f32: fc.float(),
  f64: fc.double(),
  bool: fc.boolean(),
  duration: fc.double(),
  timer: fc.nat(),
  text: fc.string({ unit: 'binary' }),
  ref: fc.string(),
  enum: fc.constantFrom('worm', 'fly'),
  entity: fc.maxSafeNat(),
};
const everyType = layoutOf(...fieldTypes.filter((type) => type !== 'list' && type !== 'record'));
const anyValues = fc.record(
  Object.fromEntries(everyType.fields.map(({ name, type }) => [name, anyValue[type]])),
);

test('values are packed in order, little-endian and unpadded', () => {
  const bytes = packValues(layoutOf('u8', 'i16', 'text', 'enum', 'bool', 'entity'), {
    a: 7,
    b: -2,
    c: 'é',
    d: 'fly',
    e: true,
    f: 2 ** 32 + 1,
  });
  expect(Buffer.from(bytes).toString('hex')).toBe('07feff0200c3a901010100000001000000');
});

test('whatever is packed comes back, and any shorter piece of it is refused', () => {
  fc.assert(
    fc.property(anyValues, fc.nat(), (values, cut) => {
      const bytes = packValues(everyType, values);
      expect(unpackValues(everyType, Uint8Array.of(9, ...bytes), 1)).toEqual({
        values,
        end: bytes.length + 1,
      });
      expect(unpackValues(everyType, bytes.subarray(0, cut % bytes.length))).toBeUndefined();
    }),
    { seed: 1 },
  );
});

test('a text keeps a leading byte-order mark', () => {
  const layout = layoutOf('text');
  expect(unpackValues(layout, packValues(layout, { a: '\ufeffhi' }))?.values.a).toBe('\ufeffhi');
});

test('a field that is left out takes its default, or zero', () => {
  const layout = layoutOf('u8', 'u8', 'text', 'enum');
  Object.assign(layout.fields[0], { default: 3 });
  expect(unpackValues(layout, packValues(layout, {}))?.values).toEqual({ a: 3, b: 0, c: '', d: 'worm' });
});

test.each([
  ['u8', 256, 'a whole number from 0 to 255'],
  ['i16', 1.5, 'a whole number from -32768 to 32767'],
  ['f32', '1', 'a number'],
  ['bool', 1, 'true or false'],
  ['enum', 'net', 'one of worm, fly'],
  ['text', 'é'.repeat(40_000), 'at most 65535 bytes long'],
])('a value that does not fit a %s is named, not wrapped', (type, a, wanted) => {
  expect(() => packValues(layoutOf(type), { a })).toThrow(`The a of cast must be ${wanted}.`);
});

test('an enum index or an id out of range is refused', () => {
  expect(unpackValues(layoutOf('enum'), Uint8Array.of(2))).toBeUndefined();
  expect(unpackValues(layoutOf('entity'), new Uint8Array(8).fill(255))).toBeUndefined();
});

import { readDuration } from '../ecs/schemas/read-duration.ts';
import { didYouMean } from '../problems/problems.ts';

/** Its message finishes the sentence "X cannot be Y." */
export class BadValue extends Error {}

/** Flags, variables and the file all give text, so that one reader serves the three. */
export type Reader<Value> = (text: string) => Value;

const BYTES_PER_UNIT: Readonly<Record<string, number>> = { kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 };
/** The longest that a timer of Node's can wait. */
const LONGEST_MS = 2 ** 31 - 1;

export function text(written: string): string {
  if (written === '') throw new BadValue('Give it a value, or leave it out.');
  return written;
}

export function yesOrNo(written: string): boolean {
  if (/^(true|yes|on|1)$/i.test(written)) return true;
  if (/^(false|no|off|0)$/i.test(written)) return false;
  throw new BadValue('It is true or false.');
}

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Reader<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (written) => {
    const value = /^\d[\d_]*$/.test(written) ? Number(written.replaceAll('_', '')) : Number.NaN;
    if (!(value >= least && value <= most)) throw new BadValue(`It is a whole number ${range}.`);
    return value;
  };
}

/** A zone's durations, with spaces and days too. */
function timeIn(written: string): number | undefined {
  return readDuration(
    written.replaceAll(' ', '').replace(/^([\d.]+)d/i, (_, days) => `${24 * Number(days)}h`),
  );
}

/** How long a ban or a mute lasts. A bare number is refused, since nobody would mean milliseconds. */
export function term(written: string): number {
  const ms = timeIn(written);
  if (!ms) throw new BadValue('It is a time such as 30m, 12h or 7d.');
  return ms;
}

export function termOrNone(written: string): number {
  return written === '0' ? 0 : term(written);
}

export function milliseconds(least: number): Reader<number> {
  return (written) => {
    const ms = /^\d+$/.test(written) ? Number(written) : timeIn(written);
    if (ms === undefined || ms < least || ms > LONGEST_MS)
      throw new BadValue(`It is a time such as 200ms or 1m30s, from ${least}ms to 24 days.`);
    return ms;
  };
}

export function bytes(least: number): Reader<number> {
  return (written) => {
    const [, count, unit = ''] = /^(\d+) ?(kib|mib|gib)?$/.exec(written.toLowerCase()) ?? [];
    const value = Number(count) * (BYTES_PER_UNIT[unit] ?? 1);
    if (!(value >= least && Number.isSafeInteger(value)))
      throw new BadValue(`It is a size such as 4096, 64KiB or 1MiB, of ${least} bytes or more.`);
    return value;
  };
}

export function oneOf<const Value extends string>(values: readonly Value[]): Reader<Value> {
  return (written) => {
    const value = values.find((each) => each === written.toLowerCase());
    if (!value) throw new BadValue(didYouMean(written, values) ?? `It may be ${values.join(', ')}.`);
    return value;
  };
}

export function url(...schemes: string[]): Reader<string> {
  return (written) => {
    if (!URL.canParse(written) || !schemes.includes(new URL(written).protocol.slice(0, -1)))
      throw new BadValue(`It is a URL that starts with ${schemes.map((each) => `${each}://`).join(' or ')}.`);
    return written;
  };
}

export function worldName(written: string): string {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,31}$/u.test(written))
    throw new BadValue('It is one word of up to 32 letters, digits, _ or -.');
  return written.normalize();
}

/** A bare flag or `true` means one. */
export function proxyCount(written: string): number {
  return /^\d+$/.test(written) ? whole(0, 16)(written) : Number(yesOrNo(written));
}

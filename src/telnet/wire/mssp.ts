import { oneLine } from '../../protocol/text.ts';
import { fitTo } from '../text/charsets.ts';

const VARIABLE = '\x01';
const VALUE = '\x02';

export type Status = Readonly<Record<string, string | number>>;

/** The body of an MSSP subnegotiation. Crawlers agree on no charset, so it is ASCII. */
export function msspOf(status: Status): Buffer {
  const pairs = Object.entries(status).map(
    ([name, value]) => VARIABLE + name + VALUE + fitTo('ascii', oneLine(String(value))),
  );
  return Buffer.from(pairs.join(''));
}

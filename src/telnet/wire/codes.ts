/** The bytes that follow IAC (RFC 854, and RFC 885 for EOR). */
export const IAC = 255;
export const DONT = 254;
export const DO = 253;
export const WONT = 252;
export const WILL = 251;
export const SB = 250;
export const GA = 249;
export const ERASE_LINE = 248;
export const ERASE_CHARACTER = 247;
export const SE = 240;
export const EOR = 239;

export const Option = {
  echo: 1,
  terminalType: 24,
  endOfRecord: 25,
  windowSize: 31,
  charset: 42,
  mssp: 70,
  gmcp: 201,
} as const;

/** Doubles each IAC, so that data cannot be read as a command. */
export function escaped(data: Buffer): Buffer {
  return data.includes(IAC)
    ? Buffer.from(data.toString('latin1').replaceAll('\xff', '\xff\xff'), 'latin1')
    : data;
}

export function subnegotiation(option: number, data: Buffer): Buffer {
  return Buffer.concat([Buffer.of(IAC, SB, option), escaped(data), Buffer.of(IAC, SE)]);
}

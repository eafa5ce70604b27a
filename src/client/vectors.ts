export const NO_BYTES = new Uint8Array();

/** A vector of tables, structs or strings as an array. */
export function listOf<Element>(length: number, at: (index: number) => Element | null): Element[] {
  const list: Element[] = [];
  for (let index = 0; index < length; index++) {
    const element = at(index);
    if (element !== null) list.push(element);
  }
  return list;
}

/** For bytes that must outlive the message, whose buffer the caller may reuse. */
export function copyOf(bytes: Uint8Array | null): Uint8Array {
  return bytes?.length ? new Uint8Array(bytes) : NO_BYTES;
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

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

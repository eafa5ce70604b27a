/** FNV-1a over a thing's details as they are on the wire. */
export function hashDetails(details: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < details.length; at++) hash = Math.imul(hash ^ details[at], 0x01000193);
  return hash;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** All of a thing that a step leaves alone. Only the id's low 32 bits count. */
export function hashIdentity(id: number, archetype: number, amount: number, detailsHash: number): number {
  return mix(mix(mix(detailsHash, id), archetype), amount);
}

/** A scene's checksum is the sum of this over the things in view, modulo 2^32. */
export function hashSighting(identityHash: number, x: number, y: number, facing: number): number {
  return mix(mix(identityHash, x | (y << 16)), facing);
}

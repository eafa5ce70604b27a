import { hashDetails, hashIdentity, hashSighting } from '../../protocol/checksum.ts';
import type { Description, Thing } from '../types.ts';
import type { Catalogue } from './catalogue.ts';

export interface Appearance {
  readonly id: number;
  readonly archetype: number;
  readonly amount: number;
  readonly details: Uint8Array;
  /** Only creatures take steps. */
  readonly isCreature: boolean;
}

/** A thing in view as the wire has it. Its Thing is built only when asked for, so an unwatched move is cheap. */
export class Sighting {
  private readonly identityHash: number;
  private description: Description | undefined;
  private snapshot: Thing | undefined;

  constructor(
    private readonly catalogue: Catalogue,
    readonly appearance: Appearance,
    public x: number,
    public y: number,
    public facing: number,
  ) {
    this.identityHash = identityHashOf(appearance);
  }

  get hash(): number {
    return hashSighting(this.identityHash, this.x, this.y, this.facing);
  }

  get thing(): Thing {
    const { id, archetype, amount, details } = this.appearance;
    this.description ??= this.catalogue.describe(id, archetype, amount, details);
    this.snapshot ??= { ...this.description, x: this.x, y: this.y, facing: this.facing };
    return this.snapshot;
  }

  /** The thing as its owner sees it. */
  withPrivate(privateDetails: Uint8Array): Thing {
    const { id, archetype, amount, details } = this.appearance;
    return { ...this.thing, ...this.catalogue.describe(id, archetype, amount, privateDetails, details) };
  }

  move(dx: number, dy: number, facing: number): void {
    this.x += dx;
    this.y += dy;
    this.facing = facing;
    this.snapshot = undefined;
  }
}

function identityHashOf({ id, archetype, amount, details }: Appearance): number {
  return hashIdentity(id, archetype, amount, hashDetails(details));
}

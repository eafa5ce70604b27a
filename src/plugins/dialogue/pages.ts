import type { FieldValue } from '../../core.ts';

export interface Quantity {
  /** `ZONE:REF` */
  readonly key: string;
  readonly amount: number;
}

/** A field of the player's, by schema names. A component that they lack reads as its defaults. */
export interface FieldTerm<Operator> {
  readonly component: string;
  readonly field: string;
  readonly operator: Operator;
  readonly value: FieldValue;
}

export interface Conditions {
  /** Things that the player must carry. */
  readonly needs: readonly Quantity[];
  readonly tests: readonly FieldTerm<'=' | '!=' | '<' | '<=' | '>' | '>='>[];
}

/** It is offered only while its conditions hold and the player has all that it takes. */
export interface Choice extends Conditions {
  readonly text: string;
  readonly takes: readonly Quantity[];
  readonly gives: readonly Quantity[];
  readonly sets: readonly FieldTerm<'=' | '+=' | '-='>[];
  /** The name of one of the game's `hooks.dialogue`. */
  readonly hook?: string;
  /** An index into the dialogue's pages. Without one, the talk ends. */
  readonly next?: number;
}

export interface Page extends Conditions {
  readonly text: string;
  readonly choices: readonly Choice[];
}

export interface Dialogue {
  readonly pages: readonly Page[];
  /** A talk starts at the first of these pages whose conditions hold. */
  readonly openings: readonly number[];
}

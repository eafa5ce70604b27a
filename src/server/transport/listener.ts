import type { Transport } from './transport.ts';

/** A library's bound port. */
export interface Listener {
  readonly name: Transport['name'];
  readonly port: number;
  stopAccepting(): void;
  /** Drops every connection, the lingering and plain HTTP ones too. */
  destroy(): void;
}

import type { Limits } from '../../problems/limits.ts';
import type { Log } from '../log.ts';
import type { Binding } from '../options.ts';
import type { Goodbye } from '../sessions/messages.ts';
import type { HttpAnswer, Peer, Transport } from '../transport/transport.ts';

/** The gateway's descriptor for its pipe to the world. */
export const PIPE_DESCRIPTOR = 3;

export interface GatewaySettings {
  readonly binding: Binding;
  /** With this gateway's share of `allUnsentBytes`. */
  readonly limits: Limits;
  readonly proxies: number;
}

/** What a gateway says of itself, once a second. */
export interface GatewayUsage {
  readonly cpuSeconds: number;
  readonly residentBytes: number;
  readonly peakResidentBytes: number;
  readonly connections: number;
  readonly unsentBytes: number;
}

/** A question has an id of its own. One that opens a socket gives that id to the connection. */
export type Question =
  { readonly kind: 'open'; readonly peer: Peer } | { readonly kind: 'get'; readonly path: string };

export type ToWorld =
  | { readonly kind: 'listening'; readonly transport: Transport['name'] }
  | { readonly kind: 'cannot-listen'; readonly why: string }
  | (Question & { readonly id: number })
  | { readonly kind: 'closed'; readonly id: number; readonly goodbye?: Goodbye }
  | { readonly kind: 'usage'; readonly usage: GatewayUsage }
  | { readonly kind: 'log'; readonly level: keyof Log; readonly fields: object; readonly message: string };

export type ToGateway =
  | { readonly kind: 'start'; readonly settings: GatewaySettings }
  /** To `open`, an answer is a refusal. To `get`, none is "not found". */
  | { readonly kind: 'answer'; readonly id: number; readonly answer: HttpAnswer | undefined }
  | { readonly kind: 'close'; readonly id: number; readonly goodbye: Goodbye; readonly request?: number };

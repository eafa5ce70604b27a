export type { FieldValue, Layout, LayoutField, Values } from '../protocol/layouts.ts';
export type { Target } from './actions.ts';
export { Client } from './client.ts';
export { ConnectError, type ConnectOptions, connect } from './connect.ts';
export type { Privacy, Rank } from './social-actions.ts';
export type * from './types.ts';

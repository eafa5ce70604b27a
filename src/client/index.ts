export {
  drawingPathOf,
  type Facing,
  type Level,
  type MapDrawing,
  SPRITES_PATH,
  type Sprite,
  type TilesetDrawing,
} from '../protocol/art.ts';
export type { FieldValue, Layout, LayoutField, Values } from '../protocol/layouts.ts';
export { friendRanks, type Privacy, type Rank } from '../protocol/social.ts';
export { flattenWidgets, type InputValues, numberedButtons } from '../protocol/windows.ts';
export type { Target } from './actions.ts';
export { Client } from './client.ts';
export { ConnectError, type ConnectOptions, connect } from './connect.ts';
export type * from './types.ts';
export { windowAsText } from './windows/window-text.ts';
export type * from './windows/window-types.ts';

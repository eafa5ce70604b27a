import type { InputValues, Tone } from '../../protocol/windows.ts';
import type { Item } from '../types.ts';

export interface WindowButton {
  readonly type: 'button';
  readonly key: string;
  readonly label: string;
  /** The likeliest answer, which Enter in an input also gives. */
  readonly primary: boolean;
  readonly disabled: boolean;
  /** The inputs go back to their `value` once this answer has succeeded. */
  readonly clears: boolean;
  /** The verb that a text player types instead, or ''. */
  readonly command: string;
}

export interface ItemRow {
  readonly key: string;
  /** Its id is 0 if it stands for a zone record, and not for a thing. */
  readonly item: Item;
  readonly note: string;
  readonly disabled: boolean;
}

export interface TableRow {
  readonly key: string;
  readonly cells: readonly string[];
  readonly disabled: boolean;
}

export type Widget = { readonly key: string; readonly label: string } & (
  | { readonly type: 'text'; readonly text: string; readonly tone: Tone }
  | { readonly type: 'bar'; readonly value: number; readonly max: number; readonly text: string }
  | WindowButton
  | { readonly type: 'textInput'; readonly value: string; readonly maxLength: number }
  | { readonly type: 'numberInput'; readonly value: number; readonly min: number; readonly max: number }
  | {
      readonly type: 'choice';
      readonly value: string;
      readonly options: readonly { readonly key: string; readonly label: string }[];
    }
  | {
      readonly type: 'items';
      /** Whether the game listed them, or they are what a thing holds, or what the player carries. */
      readonly source: 'listed' | 'contents' | 'pack';
      readonly rows: readonly ItemRow[];
      readonly buttons: readonly WindowButton[];
    }
  | {
      readonly type: 'table';
      readonly columns: readonly string[];
      /** Those of this page. */
      readonly rows: readonly TableRow[];
      readonly buttons: readonly WindowButton[];
      /** From 0. */
      readonly page: number;
      readonly pages: number;
    }
  | { readonly type: 'row' | 'column'; readonly widgets: readonly Widget[] }
);

export type WidgetOf<Type extends Widget['type']> = Widget & { readonly type: Type };

/** A snapshot: any change makes a new object. */
export interface Window {
  readonly kind: string;
  readonly title: string;
  /** The id of what it is about, or 0. */
  readonly thing: number;
  readonly thingName: string;
  readonly revision: number;
  /** A standing panel stays open beside other windows. */
  readonly panel: boolean;
  /** The server also tells it in lines, so a text client need not draw it. */
  readonly told: boolean;
  readonly widgets: readonly Widget[];
}

export interface AnswerOptions {
  /** Inputs that are left out keep the value that the window shows. */
  readonly values?: InputValues;
  /** For a button of a list or a table: the row, or its key. */
  readonly row?: string | number | { readonly key: string };
  /** Of a listed item. Left out, it is all. */
  readonly amount?: number;
  /** By default, the open window or else the first panel that has the key. */
  readonly window?: Window;
}

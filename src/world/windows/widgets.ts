import type { Tone } from '../../protocol/windows.ts';

export interface Button {
  readonly key: string;
  readonly label: string;
  /** The likeliest answer, which Enter in an input also gives. */
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** The inputs go back to their `value` once this answer has succeeded. */
  readonly clears?: boolean;
  /** The verb that a text player types instead. Such a button has no number. */
  readonly command?: string;
}

/** A thing by its permanent id, or a zone record by its ref. */
export interface ListedItem {
  /** By default its id or its ref. */
  readonly key?: string;
  readonly id?: number;
  readonly ref?: string;
  readonly amount?: number;
  /** Shown beside it, such as a price. */
  readonly note?: string;
  readonly disabled?: boolean;
}

export interface TableRow {
  readonly key: string | number;
  readonly cells: readonly (string | number)[];
  readonly disabled?: boolean;
}

export interface ChoiceOption {
  readonly key: string;
  readonly label: string;
}

interface Labelled {
  /** By default its place in the window. */
  readonly key?: string;
  readonly label?: string;
}

interface List extends Labelled {
  /** Offered on each row. */
  readonly buttons?: readonly Button[];
}

interface Input {
  readonly key: string;
  readonly label: string;
}

type Text = { readonly type: 'text'; readonly key?: string; readonly text: string; readonly tone?: Tone };
type Bar = Labelled & {
  readonly type: 'bar';
  readonly value: number;
  readonly max: number;
  /** Shown in place of "value / max". */
  readonly text?: string;
};
type TextInput = Input & { readonly type: 'textInput'; readonly value?: string; readonly maxLength?: number };
type NumberInput = Input & {
  readonly type: 'numberInput';
  readonly value?: number;
  readonly min?: number;
  readonly max?: number;
};
type Choice<Option> = Input & {
  readonly type: 'choice';
  readonly options: readonly Option[];
  readonly value?: string;
};
/** Things as they are when the window is shown, each with all that it holds. */
type Items<Item> = List & { readonly type: 'items'; readonly items: readonly Item[] };
/** What the thing with this id holds, kept up to date. */
type Contents = List & { readonly type: 'contents'; readonly holder: number };
/** What the player carries, kept up to date, less what the `items` widget with the key `less` lists. */
type Pack = List & { readonly type: 'pack'; readonly less?: string };
type Table<Row> = List & {
  readonly type: 'table';
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  readonly pageSize?: number;
};
interface Group extends Labelled {
  readonly type: 'row' | 'column';
  readonly widgets: readonly WidgetEntry[];
}

/** A window outlives the tick, so its widgets name things by permanent id. Each key is its widget's for good. */
export type Widget =
  | Text
  | Bar
  | (Button & { readonly type: 'button' })
  | TextInput
  | NumberInput
  | Choice<string | ChoiceOption>
  | Items<ListedItem>
  | Contents
  | Pack
  | Table<TableRow>
  | Group;

/** A string is a text. What `condition && widget` gives for a false condition is left out. */
export type WidgetEntry = Widget | string | false | null | undefined;

export type OpenButton = Required<Button>;
/** `id` is 0 for a record, and `ref` is empty for a thing. */
export type OpenItem = Required<ListedItem>;
export interface OpenRow {
  readonly key: string;
  readonly cells: readonly string[];
  readonly disabled: boolean;
}

type Filled<Each> = Required<Omit<Each, 'buttons'>> & { readonly buttons: readonly OpenButton[] };

export type OpenInput = Required<TextInput | NumberInput | Choice<ChoiceOption>>;
export type OpenTable = Filled<Table<OpenRow>>;
export type OpenList = Filled<Items<OpenItem>> | Filled<Contents> | Filled<Pack> | OpenTable;

/** A widget that has been checked, with every default filled in. */
export type OpenWidget =
  | Required<Text | Bar>
  | (OpenButton & { readonly type: 'button' })
  | OpenInput
  | OpenList
  | (Required<Labelled> & { readonly type: 'row' | 'column'; readonly widgets: readonly OpenWidget[] });

export function isInput(widget: OpenWidget): widget is OpenInput {
  return widget.type === 'textInput' || widget.type === 'numberInput' || widget.type === 'choice';
}

export function pageCountOf({ rows, pageSize }: OpenTable): number {
  return Math.max(1, Math.ceil(rows.length / pageSize));
}

/** The page that a player has turned to, from 0, or the last if the table has since shrunk. */
export function pageOf(table: OpenTable, pages: Readonly<Record<string, number>>): number {
  return Math.min(Object.hasOwn(pages, table.key) ? pages[table.key] : 0, pageCountOf(table) - 1);
}

export function rowsOnPage({ rows, pageSize }: OpenTable, page: number): readonly OpenRow[] {
  return rows.slice(page * pageSize, (page + 1) * pageSize);
}

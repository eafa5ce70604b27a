export type SqlValue = string | number | null;

/** Parameters are written `$1`, `$2`, and the text is SQL that SQLite and PostgreSQL both take. */
export interface Statement {
  readonly sql: string;
  readonly params?: readonly SqlValue[];
}

/** Small reads and writes beside the world's saves: accounts, friends, channels. Never on the tick's thread. */
export interface Database {
  query<Row>(sql: string, params?: readonly SqlValue[]): Promise<Row[]>;
  /** All or nothing. */
  transaction(statements: readonly Statement[]): Promise<void>;
}

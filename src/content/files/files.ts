/** Where content comes from: a disk, a recording or a test. Paths are joined with `/`. */
export interface Files {
  /** The names of the files directly in a folder, or none if it is missing. */
  list(folder: string): string[];
  /** Undefined if there is no such file. */
  size(path: string): number | undefined;
  read(path: string): Uint8Array;
}

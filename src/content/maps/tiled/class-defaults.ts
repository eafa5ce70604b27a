import { posix } from 'node:path';
import { beside, pathsIn, type Sources } from '../../files/sources.ts';
import { readDocument } from './read-document.ts';
import { classesShape, type Properties } from './shapes.ts';

/** By class, in lower case. */
type Classes = ReadonlyMap<string, Properties>;

const CLASSES_FILE = /\.tiled-project$|^objecttypes\.(xml|json)$/i;
const MOST_FOLDERS = 4;

/** The properties that classes give. Tiled saves them in its project, and leaves them out of maps and tilesets. */
export class ClassDefaults {
  #classes: Classes | undefined;

  constructor(private readonly find: () => Classes) {}

  /** A class's defaults, overridden by each of `given` in turn. */
  under(kind: string, ...given: (Properties | undefined)[]): Properties {
    if (kind) this.#classes ??= this.find();
    const defaults = this.#classes?.get(kind.toLowerCase());
    return new Map([defaults, ...given].flatMap((properties) => [...(properties ?? [])]));
  }
}

/** Finds Tiled's projects, and reads each once however many maps it serves. */
export class Projects {
  readonly #byFolder = new Map<string, Classes | undefined>();

  constructor(private readonly sources: Sources) {}

  /** From the nearest folder that has any, looking up from the map as far as the folder that holds the zones' own. */
  defaultsFor(map: string, zoneFile: string): ClassDefaults {
    return new ClassDefaults(() => {
      const gameFolder = beside(zoneFile, '..');
      let folder = posix.dirname(map);
      for (let tried = 1; !this.#classesIn(folder) && folder !== gameFolder && tried < MOST_FOLDERS; tried++)
        folder = posix.dirname(folder);
      return this.#classesIn(folder) ?? new Map();
    });
  }

  #classesIn(folder: string): Classes | undefined {
    if (!this.#byFolder.has(folder)) {
      const classes = this.#filesIn(folder)
        .flatMap((file) => readDocument(this.sources, file, { file, line: 1 }, 'project', classesShape) ?? [])
        .map(({ name, properties }) => [name.toLowerCase(), properties] as const);
      this.#byFolder.set(folder, classes.length > 0 ? new Map(classes) : undefined);
    }
    return this.#byFolder.get(folder);
  }

  #filesIn(folder: string): string[] {
    try {
      return pathsIn(this.sources.files, folder, CLASSES_FILE);
    } catch {
      // The server may have no right to list a folder above its zones.
      return [];
    }
  }
}

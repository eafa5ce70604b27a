import { readFileSync } from 'node:fs';
import type { GameDefinition } from '../../game/definition/plugin.ts';
import { Failure } from '../../problems/failure.ts';
import type { TickFlame } from '../../server/admin/web-console/shapes.ts';
import { choosePlugins } from '../../server/choose-plugins.ts';
import type { CodeVersion, GameCode, TickToProfile } from '../../server/reload/game-code.ts';
import { refreshTypes } from '../game-types.ts';
import { type GameSource, gameFileHere, loadDefinition } from '../load-game.ts';
import { profileApart } from '../profile/flame-process.ts';
import { ModuleTimers } from './module-timers.ts';
import { type RehearsalOrder, rehearse } from './rehearsal.ts';

function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

/** The code of the game that `tickwright serve` runs. */
export class LiveCode implements GameCode {
  private running = { texts: new Map<string, string | undefined>(), timers: new ModuleTimers() };
  private definition: GameDefinition | undefined;
  private rehearsed: readonly string[] = [];

  constructor(private readonly order: Omit<RehearsalOrder, 'force'>) {}

  /** A game may have had no code when it was started. */
  private get source(): GameSource {
    const { source } = this.order;
    return { ...source, game: source.game ?? gameFileHere() };
  }

  get files(): string[] {
    return [...this.running.texts.keys(), ...this.rehearsed];
  }

  hasChanged(): boolean {
    const { texts } = this.running;
    if (texts.size === 0) return this.source.game !== undefined;
    return [...texts].some(([path, text]) => textOf(path) !== text);
  }

  refreshTypes(): string | undefined {
    return refreshTypes(this.source, choosePlugins(this.definition));
  }

  profileTick(asked: TickToProfile): Promise<TickFlame> {
    const texts = [...this.running.texts];
    return profileApart({ source: texts.length > 0 ? this.source : this.order.source, texts }, asked);
  }

  async load(force: boolean, signal: AbortSignal): Promise<CodeVersion> {
    const { files, refusal } = await rehearse({ ...this.order, source: this.source, force }, signal);
    this.rehearsed = files;
    if (refusal) throw new Failure(refusal);
    return this.loadUnrehearsed();
  }

  /** For start-up, when there is no world to protect. */
  async loadUnrehearsed(): Promise<Required<CodeVersion>> {
    const [texts, timers] = [new Map<string, string | undefined>(), new ModuleTimers()];
    const noteFile = (path: string): unknown => texts.has(path) || texts.set(path, textOf(path));
    const accept = (definition: GameDefinition): void => {
      this.running.timers.clear();
      this.running = { texts, timers };
      this.definition = definition;
    };
    try {
      const definition = await timers.collectDuring(() => loadDefinition(this.source, noteFile));
      return { definition, accept: () => accept(definition), discard: () => timers.clear() };
    } catch (error) {
      timers.clear();
      throw error;
    }
  }
}

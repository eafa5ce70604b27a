import { socialCommands } from '../social/commands.ts';
import type { Service } from '../verbs/vocabulary.ts';
import { worldCommands } from './sessions/world-requests.ts';

/** The typed commands that are answered outside the world, on a server and in the test kit alike. */
export const services: readonly Service[] = [socialCommands, worldCommands];

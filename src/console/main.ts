import { contentPage } from './content/page.ts';
import { playersPage } from './players/page.ts';
import { startShell } from './shell/shell.ts';
import { ticksPage } from './ticks/page.ts';
import { worldPage } from './world/page.ts';

startShell([ticksPage, worldPage, contentPage, playersPage]);

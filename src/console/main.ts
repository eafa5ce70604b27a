import { contentPage } from './content/page.ts';
import { startShell } from './shell/shell.ts';
import { ticksPage } from './ticks/page.ts';

startShell([ticksPage, contentPage]);

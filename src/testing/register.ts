// For `node --import tickwright/register`: lets a game's tests be TypeScript, with no build step.
import { register } from 'node:module';

register('./typescript-loader.js', import.meta.url);

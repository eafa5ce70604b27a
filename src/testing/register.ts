// For `node --import tickwright/register`: lets a game's tests be TypeScript, with no build step.
import 'jiti/register';

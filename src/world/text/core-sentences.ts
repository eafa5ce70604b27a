import { defineSentences } from './sentences.ts';

export const coreSentences = defineSentences('core', {});

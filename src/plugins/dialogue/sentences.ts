import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('dialogue', {
  says: '{Who} [says|say]: {text}',
  option: '  {number}. {text}',
  youSay: 'You say: {text}',
  silent: '{Who} [has|have] nothing to say.',
  handOver: 'You hand over {what}.',
  receive: 'You receive {what}.',
  talkHelp: 'talk NAME: start a conversation',
  counted: '{name} ({amount})',
});

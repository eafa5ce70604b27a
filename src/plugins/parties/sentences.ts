import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('parties', {
  partyHelp: 'party, party invite NAME, party accept, party decline, party leave, party say WORDS',
  usage: 'Try: party invite NAME, party accept, party decline, party leave, or party say WORDS.',
  none: "You aren't in a party.",
  members: 'In your party: {members}.',
  nobody: 'No other player of that name is here.',
  taken: '{Who} is already in a party.',
  asked: '{Who} already has an invitation.',
  full: 'A party has room for only {count}.',
  youInvite: 'You invite {whom} to your party.',
  invites: '{Who} invites you to a party. Type "party accept" to join.',
  uninvited: 'You have no invitation.',
  youDecline: 'You decline.',
  declines: '{Who} declines your invitation.',
  youJoin: "You join {whom}'s party.",
  joins: '{Who} joins the party.',
  youLeave: 'You leave the party.',
  leaves: '{Who} leaves the party.',
  filled: 'Your party filled up while you were away.',
  sayWhat: 'What do you want to tell your party?',
  says: '(Party) {Who}: {text}',
});

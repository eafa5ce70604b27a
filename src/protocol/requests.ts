/** `Verb` in protocol.fbs, in runs that start at 0, 64 and 96. */
export const worldVerbs = [
  'command',
  'custom',
  'walk',
  'go',
  'look',
  'examine',
  'inventory',
  'help',
  'who',
  'logout',
  'get',
  'drop',
  'put',
  'take',
  'junk',
  'read',
  'use',
  'open',
  'close',
  'lock',
  'unlock',
  'hold',
  'wear',
  'wield',
  'remove',
  'attack',
  'say',
  'tell',
  'whisper',
  'shout',
  'talk',
  'choose',
  'dismiss',
  'trade',
  'offer',
  'accept',
] as const;

export const socialVerbs = [
  'addFriend',
  'removeFriend',
  'addIgnore',
  'removeIgnore',
  'setPrivacy',
  'privateMessage',
  'nameChannel',
  'closeChannel',
  'joinChannel',
  'leaveChannel',
  'talkInChannel',
  'setRank',
  'requireRank',
  'kick',
] as const;

const serverVerbs = ['listWorlds', 'hop', 'ping'] as const;

export type WorldVerb = (typeof worldVerbs)[number];
export type SocialVerb = (typeof socialVerbs)[number];
export type VerbName = WorldVerb | SocialVerb | (typeof serverVerbs)[number];

/** A client's request, verified and copied out of its frame. Fields that were left out are 0 or empty. */
export interface Request {
  readonly id: number;
  readonly verb: VerbName;
  readonly thing: number;
  readonly other: number;
  /** Undefined means all. */
  readonly amount: number | undefined;
  readonly x: number;
  readonly y: number;
  readonly run: boolean;
  readonly text: string;
  readonly name: string;
  readonly page: number;
  readonly option: number;
  readonly values: Uint8Array | undefined;
}

export const blankRequest: Request = {
  id: 0,
  verb: 'command',
  thing: 0,
  other: 0,
  amount: undefined,
  x: 0,
  y: 0,
  run: false,
  text: '',
  name: '',
  page: 0,
  option: 0,
  values: undefined,
};

/** Each verb by its number on the wire. */
export const verbsByCode: ReadonlyMap<number, VerbName> = new Map([
  ...worldVerbs.map((verb, index) => [index, verb] as const),
  ...socialVerbs.map((verb, index) => [64 + index, verb] as const),
  ...serverVerbs.map((verb, index) => [96 + index, verb] as const),
]);

const KiB = 1024;
const MiB = 1024 * KiB;

/** Each is a setting under `limits:`. */
export const defaultLimits = {
  entities: 2_097_152,
  containerDepth: 64,
  refDepth: 32,
  fileBytes: 64 * MiB,
  fieldBytes: MiB,
  mapSide: 4096,
  artBytes: 4 * MiB,
  artSide: 2048,
  clientFolderBytes: 256 * MiB,
  /** Awake at once. */
  instances: 20_000,
  /** While this many sleep, no new kept instance opens. */
  sleepingInstances: 200_000,
  /** Squares of 8 by 8 tiles in all instances together. A room is one. */
  instanceCells: 1_048_576,
  thingsCarried: 1000,
  pilesOnTile: 1000,
  tableRows: 500_000,
  /** In the text key of a row. */
  keyCharacters: 100,
  /** Methods that set each other off. */
  chainDepth: 500,
  /** Tiles that all route searches together may visit in one tick. */
  searchTilesPerTick: 60_000,
  /** Words that name things in one command. */
  commandWords: 64,
  /** Things that one player acts on in one tick. The rest of a command is carried over. */
  thingsPerTick: 20,
  speechCharacters: 500,
  /** Spoken lines that one viewer is sent in one tick, nearest first. */
  speechPerTick: 32,
  friends: 200,
  ignores: 100,
  channelMembers: 100,
  /** Private and channel messages from one player. */
  chatsPerTenSeconds: 10,
  /** One player's other social requests: lists, privacy and channels. */
  socialRequestsPerMinute: 400,
  /** Things, at any depth, on one side of a trade. */
  thingsOffered: 100,
  /** Widgets in one window, with the buttons of its lists. */
  windowWidgets: 200,
  /** Table rows, listed items and options in one window. */
  windowRows: 1000,
  /** Characters in a window's label, cell or input. */
  windowCharacters: 1000,
  /** One window as it is sent, with one page of each table. */
  windowBytes: 40 * KiB,
  /** Standing panels that one player has open. */
  panels: 8,
  clientMessageBytes: 4 * KiB,
  waitingActions: 32,
  messagesPerSecond: 50,
  serverMessageBytes: 48 * KiB,
  unsentBytes: MiB,
  allUnsentBytes: 128 * MiB,
  loginMs: 10_000,
  /** From connecting by telnet until playing. */
  telnetLoginMs: 120_000,
  /** Lines and telnet commands that may come at once, and typed commands that may wait. */
  telnetBurst: 500,
  /** A client that owes an acknowledgement for this long is closed. */
  stallMs: 30_000,
  /** Wrong passwords in a quarter of an hour: for one account from one address, for one account, from one address. */
  failedLogins: 10,
  failedLoginsPerAccount: 100,
  failedLoginsPerAddress: 300,
  /** From one address other than loopback. */
  registrationsPerHour: 300,
  /** The world pauses when a save has taken this long. */
  saveMs: 3000,
  /** The flight recorder keeps between one and two times this much of the past, unless its inputs pass these bytes. */
  recorderMs: 60_000,
  recorderBytes: 64 * MiB,
  /** Of each kind that a server writes by itself. */
  dumpsKept: 5,
  /** How long new game code may take to load, build the stored world and run a few ticks. */
  rehearsalMs: 60_000,
  /** For one receiver. Past it, what players send comes back. */
  parcelsWaiting: 1000,
  /** Calls of `server.submit` that have not been answered. */
  waitingSubmissions: 1000,
  connections: 16_384,
  /** From one address other than loopback. */
  connectionsPerAddress: 256,
  connectionsLoggingIn: 1024,
};

export type Limits = Readonly<typeof defaultLimits>;

/** The most units that one stack holds. */
export const LARGEST_STACK = 2_147_483_647;

/** The most characters in a text field, which keeps a thing's details well inside one message. */
export const LONGEST_TEXT = 1000;

/** The highest `max` that a list may have. */
export const MOST_ITEMS = 4096;

/** The most packed bytes in one list, in one event, and in all that one thing shows. The smallest message holds them. */
export const MOST_VALUE_BYTES = 32 * KiB;

// Generated from the schemas. Edit those, not this file.
import type { Component, Managed } from './component.ts';

export interface Components {
  /** Runs one of a thing's OnAction commands now and then. */
  readonly Action: Component<{
    after: 'duration';
    jitter: 'duration';
    /** Replaces the next delay once. It holds the time left while the thing is carried. */
    dueIn: 'duration';
    due: 'timer';
  }>;
  /** What a creature is busy with while a timed action waits. */
  readonly Activity: Managed<{
    name: 'text';
  }>;
  /** A fighter's own defence, or a thing's while it is worn or wielded. */
  readonly Armour: Component<{
    value: 'i32';
  }>;
  /** A container that shows each character a vault of their own. Banks of one name share their vaults. */
  readonly Bank: Component<{
    name: 'text';
  }>;
  /** The slots that a creature offers to what it holds, wears and wields. */
  readonly Body: Managed<{
    /** The archetype whose table of slots it has. */
    slots: 'u32';
  }>;
  /** A passing change to a fighter's totals. */
  readonly Boost: Component<{
    armour: 'i32';
    damage: 'i32';
    ends: 'timer';
  }>;
  /** A button, a lever or a pressure plate. */
  readonly Button: Component<{
    pressed: 'bool';
    /** It is pressed by standing on it, and not by hand. */
    plate: 'bool';
    /** How long until it springs back. With 0 it stays. */
    holds: 'duration';
    due: 'timer';
  }>;
  /** Junks a thing that was left lying about. */
  readonly CleanUp: Component<{
    after: 'duration';
    jitter: 'duration';
    /** Replaces the next delay once. */
    dueIn: 'duration';
    due: 'timer';
  }>;
  /** It answers to the aliases of what it was. */
  readonly Corpse: Component<{
    of: 'ref';
  }>;
  /** A player or an NPC. */
  readonly Creature: Managed<Record<never, never>>;
  /** A fighter's own blows, or a thing's while it is worn or wielded. */
  readonly Damage: Component<{
    fixed: 'i32';
    /** The top of a random part that starts at 0. */
    random: 'i32';
  }>;
  /** Blocks an exit, the edge of a tile or a whole tile while it is shut. */
  readonly Door: Component<{
    exit: [
      'none',
      'north',
      'northeast',
      'east',
      'southeast',
      'south',
      'southwest',
      'west',
      'northwest',
      'up',
      'down',
    ];
    /** On a map, it blocks its whole tile. */
    fills: 'bool';
    open: 'bool';
    /** How long until it returns to its starting state. */
    reset: 'duration';
    jitter: 'duration';
    due: 'timer';
  }>;
  /** Where an NPC that has woken on a map is going. */
  readonly Errand: Component<{
    location: 'u32';
    homeX: 'u16';
    homeY: 'u16';
    x: 'u16';
    y: 'u16';
    stuckTicks: 'u32';
    /** The tick until which it stands still for someone who is talking to it. */
    heldUntil: 'f64';
  }>;
  /** The face that a door shows in the location beyond it. It mirrors the door, and is never saved or counted. */
  readonly FarSide: Managed<Record<never, never>>;
  /** A creature that attacks or is attacked. */
  readonly Fight: Managed<{
    /** The entity that it attacks, if any. Fights end before either side leaves. */
    foe: 'u32';
    /** Or when the attack began, if no blow has landed. */
    lastBlowTick: 'f64';
    round: 'timer';
  }>;
  /** What eating or drinking one of these does. */
  readonly Food: Component<{
    /** Below 0 it hurts. */
    heals: 'i32';
    drink: 'bool';
  }>;
  /** The tiles that an object covers on a map, and the sides that it cannot be used from. Both turn with it. */
  readonly Footprint: Component<{
    width: 'u8';
    height: 'u8';
    /** Where its north side points. */
    turn: ['north', 'east', 'south', 'west'];
    solid: 'bool';
    barNorth: 'bool';
    barEast: 'bool';
    barSouth: 'bool';
    barWest: 'bool';
  }>;
  /** What a fighter can take, and how it heals. */
  readonly Health: Component<{
    maximum: 'u32';
    current: 'u32';
    restore: 'u32';
    after: 'duration';
    jitter: 'duration';
    /** Replaces the next delay once. */
    dueIn: 'duration';
    due: 'timer';
  }>;
  /** How a carried thing is in use. */
  readonly Holding: Managed<{
    use: ['none', 'held', 'worn', 'wielded'];
  }>;
  /** The kinds of thing that a container takes, as aliases with commas between. */
  readonly Holds: Component<{
    only: 'text';
    never: 'text';
  }>;
  /** An NPC that attacks players who come near. */
  readonly Hunt: Component<{
    range: 'u8';
  }>;
  /** The head of the list of things inside a location, a container or a creature. */
  readonly Inventory: Managed<{
    first: 'u32';
    last: 'u32';
    /** Those in play. */
    count: 'u32';
    /** Those in play at any depth. It is not kept for locations. */
    nested: 'u32';
  }>;
  /** Joins a button to the things that it sets off, which are those of its zone with the same name here. */
  readonly Link: Component<{
    name: 'text';
  }>;
  /** Where a thing is, and where it belongs. It is the back reference of Inventory. */
  readonly Locate: Managed<{
    /** The entity that it is in or on. A save names it by id. */
    parent: 'u32';
    previous: 'u32';
    next: 'u32';
    /** Rises along a list of siblings. */
    order: 'f64';
    x: 'u16';
    y: 'u16';
    /** Clockwise from north. */
    facing: 'u8';
    outOfPlay: 'bool';
    /** What it was loaded into. A copy has none. */
    origin: 'entity';
    originX: 'u16';
    originY: 'u16';
  }>;
  /** Keeps a container or a door shut to those without its key. */
  readonly Lock: Component<{
    key: 'ref';
    locked: 'bool';
  }>;
  /** A name of its own, in place of its record's. */
  readonly Named: Component<{
    name: 'text';
  }>;
  /** A character that someone plays. */
  readonly Player: Managed<{
    guest: 'bool';
    /** The newest request that has started, so that none runs twice. */
    lastRequest: 'u32';
    /** The request still on its way, which a logout or a restart interrupts. */
    unfinished: 'u32';
  }>;
  /** The boost that a potion gives. */
  readonly Potion: Component<{
    armour: 'i32';
    damage: 'i32';
    lasts: 'duration';
  }>;
  /** What one of these costs in a shop. */
  readonly Price: Component<{
    value: 'u32';
  }>;
  /** A dropped thing that only its dropper may see or take, for now. */
  readonly Private: Managed<{
    owner: 'entity';
    ends: 'timer';
  }>;
  /** Brings a thing back to its origin after it leaves play. */
  readonly Reset: Component<{
    after: 'duration';
    jitter: 'duration';
    /** The first delay of a thing that is placed out of play. */
    dueIn: 'duration';
    /** Picking it up yields a copy. */
    spawn: 'bool';
    /** It stays away while anything directly inside is out of play. */
    wait: 'bool';
    due: 'timer';
  }>;
  /** A location whose floor sells what has a Price. */
  readonly Shop: Component<{
    currency: 'ref';
    /** The percentage of the price that a seller gets. */
    pays: 'u8';
  }>;
  /** The terms of the shop that a player stands in, so that their client can show prices and offers. */
  readonly Shopping: Managed<{
    currency: 'ref';
    /** What one unit of the currency is called, as in 1 coin. */
    singular: 'text';
    plural: 'text';
    /** The percentage of the price that a seller gets. */
    pays: 'u8';
  }>;
  /** A player who has died. No NPC starts a fight with them until they leave where they woke, or attack. */
  readonly Spared: Component<{
    location: 'ref';
    x: 'u16';
    y: 'u16';
    /** When to look again at where they are. */
    due: 'timer';
  }>;
  /** How far a character has come, for the dialogue of zones that have no schemas of their own. */
  readonly Storyline: Component<{
    stage: 'u16';
  }>;
  /** Where a teleporter sends those who step on it or use it. */
  readonly Teleporter: Component<{
    /** A location. */
    to: 'ref';
    x: 'u16';
    y: 'u16';
  }>;
  /** What every entity has. */
  readonly Thing: Managed<{
    /** Permanent and never reused. */
    id: 'f64';
    archetype: 'ref';
    amount: 'u32';
    /** A hash of where a zone placed it, or 0 for a thing made in play. */
    placement: 'f64';
    /** The name of this object's own method table. */
    methods: 'text';
  }>;
  /** Goods that still belong to a shop. */
  readonly Unpaid: Component<{
    currency: 'ref';
  }>;
  /** What a player is to be told when they come back. */
  readonly Unread: Managed<{
    text: 'text';
  }>;
  /** A character's own side of a bank. It is saved with them, and is not counted as carried. */
  readonly Vault: Managed<{
    bank: 'text';
  }>;
  /** An NPC that strolls about its home on a map. */
  readonly Wander: Component<{
    /** With 0 it only walks home. */
    range: 'u8';
  }>;
}

// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged.
export interface Requests {}

export interface Events {
  /** The actor struck the target. */
  blow: {
    damage: number;
  };
  /** The actor died, at the hands of the target if there is one. */
  death: Record<never, never>;
  /** Anything else that happened, which has only its sentence. */
  narration: Record<never, never>;
  /** Someone spoke. A whisper has no text. */
  speech: {
    text: string;
  };
  /** The actor asks to trade. Only the player who is asked is sent it. */
  tradeRequest: Record<never, never>;
  /** The actor used a thing. */
  use: {
    /** Its index in the catalogue. */
    archetype: number;
  };
}

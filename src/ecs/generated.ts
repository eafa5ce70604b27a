// Generated from the schemas. Edit those, not this file.
import type { Component, Managed } from './component.ts';

export interface Components {
  /** What a creature is busy with while a timed action waits. */
  readonly Activity: Managed<{
    name: 'text';
  }>;
  /** The slots that a creature offers to what it holds, wears and wields. */
  readonly Body: Managed<{
    /** The archetype whose table of slots it has. */
    slots: 'u32';
  }>;
  /** Junks a thing that was left lying about. */
  readonly CleanUp: Component<
    {
      after: 'duration';
      jitter: 'duration';
      /** Replaces the next delay once. */
      dueIn: 'duration';
      due: 'timer';
    },
    'CleanUp'
  >;
  /** A player or an NPC. */
  readonly Creature: Managed<Record<never, never>>;
  /** The face that a door shows in the location beyond it. It mirrors the door, and is never saved or counted. */
  readonly FarSide: Managed<Record<never, never>>;
  /** The tiles that an object covers on a map, and the sides that it cannot be used from. Both turn with it. */
  readonly Footprint: Component<
    {
      width: 'u8';
      height: 'u8';
      /** Where its north side points. */
      turn: ['north', 'east', 'south', 'west'];
      solid: 'bool';
      barNorth: 'bool';
      barEast: 'bool';
      barSouth: 'bool';
      barWest: 'bool';
    },
    'Footprint'
  >;
  /** How a carried thing is in use. */
  readonly Holding: Managed<{
    use: ['none', 'held', 'worn', 'wielded'];
  }>;
  /** The kinds of thing that a container takes, as aliases with commas between. */
  readonly Holds: Component<
    {
      only: 'text';
      never: 'text';
    },
    'Holds'
  >;
  /** The head of the list of things inside a location, a container or a creature. */
  readonly Inventory: Managed<{
    first: 'u32';
    last: 'u32';
    /** Those in play. */
    count: 'u32';
    /** Those in play at any depth. It is not kept for locations. */
    nested: 'u32';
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
  /** A name of its own, in place of its record's. */
  readonly Named: Component<
    {
      name: 'text';
    },
    'Named'
  >;
  /** A character that someone plays. */
  readonly Player: Managed<{
    guest: 'bool';
    /** The newest request that has started, so that none runs twice. */
    lastRequest: 'u32';
    /** The request still on its way, which a logout or a restart interrupts. */
    unfinished: 'u32';
  }>;
  /** A dropped thing that only its dropper may see or take, for now. */
  readonly Private: Managed<{
    owner: 'entity';
    ends: 'timer';
  }>;
  /** Brings a thing back to its origin after it leaves play. */
  readonly Reset: Component<
    {
      after: 'duration';
      jitter: 'duration';
      /** The first delay of a thing that is placed out of play. */
      dueIn: 'duration';
      /** Picking it up yields a copy. */
      spawn: 'bool';
      /** It stays away while anything directly inside is out of play. */
      wait: 'bool';
      due: 'timer';
    },
    'Reset'
  >;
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
  /** A character's own side of a bank. It is saved with them, and is not counted as carried. */
  readonly Vault: Managed<{
    bank: 'text';
  }>;
}

export interface ShippedComponents {
  /** An NPC that some player could see. Systems that query for it pass by the others at no cost. */
  readonly Awake: Component<
    {
      /** It does not fall asleep when nobody could see it. */
      stays: 'bool';
    },
    'Awake'
  >;
  /** What setTile did to one tile. It lies there out of play, has no units, and is never counted. */
  readonly ChangedTile: Managed<{
    /** A name from the Legend, or Tiled's id for each layer with commas between. */
    terrain: 'text';
    /** On a Tiled map. A Legend says it for itself. */
    blocked: 'bool';
  }>;
  /** Something that opens and shuts on a map, and cannot be picked up. setCollider writes it. */
  readonly Collider: Managed<{
    /** The edge of its tile that it walls off. */
    edge: ['none', 'north', 'east', 'south', 'west'];
    /** It blocks its whole footprint instead. */
    fills: 'bool';
    open: 'bool';
  }>;
  /** A location of an instance, or a thing that its zone placed there. A thing loses it when it is carried out. */
  readonly Instanced: Managed<{
    /** The instance's id. */
    instance: 'f64';
  }>;
  /** What is saved of an instance. Each of its locations has it, so that it outlives the removal of any one. */
  readonly InstanceState: Managed<{
    key: 'text';
    kept: 'bool';
    /** It is a guest's own and can never be kept. */
    guest: 'bool';
    /** Its things end when the timer runs out. */
    closed: 'bool';
    /** Runs on the entrance while nobody is inside. */
    idle: 'timer';
  }>;
  /** The instance that a character is in, and the spot that they came in from. */
  readonly InstanceVisit: Managed<{
    instance: 'f64';
    location: 'ref';
    x: 'u16';
    y: 'u16';
  }>;
  /** A thing that a player put down in an instance, and gets back by parcel if that closes. */
  readonly LeftBehind: Managed<{
    /** The player's name. A guest's has their id after it. */
    by: 'text';
  }>;
  /** A creature that steps less often for now, and cannot run. slow writes it. */
  readonly Slowed: Component<
    {
      ticksPerStep: 'u8';
      ends: 'timer';
    },
    'Slowed'
  >;
  /** A creature that can neither move nor act for now. stun writes it. */
  readonly Stunned: Component<
    {
      ends: 'timer';
    },
    'Stunned'
  >;
  /** What a player is to be told when they come back. */
  readonly Unread: Managed<{
    text: 'text';
  }>;
}

// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged.
export interface Requests {}

// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged.
export interface Inputs {}

export interface Events {
  /** Anything else that happened, which has only its sentence. */
  narration: Record<never, never>;
  /** Someone spoke. A whisper has no text. */
  speech: {
    text: string;
  };
  /** The actor used a thing. */
  use: {
    /** Its index in the catalogue. */
    archetype: number;
  };
}

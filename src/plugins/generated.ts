// Generated from the schemas. Edit those, not this file.
import type { Component } from '../core.ts';

declare module '../core.ts' {
  interface Components {
    /** Runs one of a thing's OnAction commands now and then. */
    readonly Action: Component<
      {
        after: 'duration';
        jitter: 'duration';
        /** Replaces the next delay once. It holds the time left while the thing is carried. */
        dueIn: 'duration';
        due: 'timer';
      },
      'Action'
    >;
    /** A fighter's own defence, or a thing's while it is worn or wielded. */
    readonly Armour: Component<
      {
        value: 'i32';
      },
      'Armour'
    >;
    /** A container that shows each character a vault of their own. Banks of one name share their vaults. */
    readonly Bank: Component<
      {
        name: 'text';
      },
      'Bank'
    >;
    /** A passing change to a fighter's totals. */
    readonly Boost: Component<
      {
        armour: 'i32';
        damage: 'i32';
        ends: 'timer';
      },
      'Boost'
    >;
    /** A button, a lever or a pressure plate. */
    readonly Button: Component<
      {
        pressed: 'bool';
        /** It is pressed by standing on it, and not by hand. */
        plate: 'bool';
        /** How long until it springs back. With 0 it stays. */
        holds: 'duration';
        due: 'timer';
      },
      'Button'
    >;
    /** It answers to the aliases of what it was. */
    readonly Corpse: Component<
      {
        of: 'ref';
      },
      'Corpse'
    >;
    /** A fighter's own blows, or a thing's while it is worn or wielded. */
    readonly Damage: Component<
      {
        fixed: 'i32';
        /** The top of a random part that starts at 0. */
        random: 'i32';
      },
      'Damage'
    >;
    /** Blocks an exit, the edge of a tile or a whole tile while it is shut. */
    readonly Door: Component<
      {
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
      },
      'Door'
    >;
    /** What eating or drinking one of these does. */
    readonly Food: Component<
      {
        /** Below 0 it hurts. */
        heals: 'i32';
        drink: 'bool';
      },
      'Food'
    >;
    /** What a fighter can take, and how it heals. */
    readonly Health: Component<
      {
        maximum: 'u32';
        current: 'u32';
        restore: 'u32';
        after: 'duration';
        jitter: 'duration';
        /** Replaces the next delay once. */
        dueIn: 'duration';
        due: 'timer';
      },
      'Health'
    >;
    /** An NPC that attacks players who come near. */
    readonly Hunt: Component<
      {
        range: 'u8';
        /** It goes only after players who are in its line of sight. */
        needsSight: 'bool';
      },
      'Hunt'
    >;
    /** Joins a button to the things that it sets off, which are those of its zone with the same name here. */
    readonly Link: Component<
      {
        name: 'text';
      },
      'Link'
    >;
    /** Keeps a container or a door shut to those without its key. */
    readonly Lock: Component<
      {
        key: 'ref';
        locked: 'bool';
      },
      'Lock'
    >;
    /** The boost that a potion gives. */
    readonly Potion: Component<
      {
        armour: 'i32';
        damage: 'i32';
        lasts: 'duration';
      },
      'Potion'
    >;
    /** What one of these costs in a shop. */
    readonly Price: Component<
      {
        value: 'u32';
      },
      'Price'
    >;
    /** A fighter that strikes from afar at what it can see, or a weapon that lets its wielder do so. */
    readonly Ranged: Component<
      {
        /** In tiles. */
        range: 'u8';
      },
      'Ranged'
    >;
    /** A location whose floor sells what has a Price. */
    readonly Shop: Component<
      {
        currency: 'ref';
        /** The percentage of the price that a seller gets. */
        pays: 'u8';
      },
      'Shop'
    >;
    /** An NPC that wanders and fights on when no player could see it. */
    readonly StaysAwake: Component<Record<never, never>, 'StaysAwake'>;
    /** Where a teleporter sends those who step on it or use it. */
    readonly Teleporter: Component<
      {
        /** A location. */
        to: 'ref';
        x: 'u16';
        y: 'u16';
      },
      'Teleporter'
    >;
    /** Goods that still belong to a shop. */
    readonly Unpaid: Component<
      {
        currency: 'ref';
      },
      'Unpaid'
    >;
    /** An NPC that strolls about its home on a map. */
    readonly Wander: Component<
      {
        /** With 0 it only walks home. */
        range: 'u8';
      },
      'Wander'
    >;
  }

  interface ShippedComponents {
    /** A creature that attacks or is attacked. */
    readonly Fight: Component<
      {
        /** Whom it attacks, if anyone. */
        foe: 'entity';
        /** The oldest of those who attack it, if any. */
        attacker: 'entity';
        /** Or when the attack began, if no blow has landed. */
        lastBlowTick: 'f64';
        round: 'timer';
      },
      'Fight'
    >;
    /** When a player was last hurt, which holds up their logout. */
    readonly LastHit: Component<
      {
        tick: 'f64';
      },
      'LastHit'
    >;
    /** A player who has been asked to join a party. */
    readonly PartyInvitation: Component<
      {
        from: 'entity';
        ends: 'timer';
      },
      'PartyInvitation'
    >;
    /** A player who is in a party. They stay in it while they are logged out. */
    readonly PartyMember: Component<
      {
        /** The key that its members share. */
        party: 'text';
        /** The party began with their invitation. */
        founder: 'bool';
      },
      'PartyMember'
    >;
    /** Where an NPC that has woken is going. */
    readonly Roaming: Component<
      {
        /** The location that its home is in. */
        location: 'entity';
        homeX: 'u16';
        homeY: 'u16';
        goalX: 'u16';
        goalY: 'u16';
        stuckTicks: 'u32';
        /** It does not wander until after this tick, as while someone talks to it. */
        heldUntil: 'f64';
        /** The last tick in which it chased someone. */
        chasedAt: 'f64';
        /** Whom it has caught up with in this tick. */
        prey: 'entity';
      },
      'Roaming'
    >;
    /** The terms of the shop that a player stands in, so that their client can show prices and offers. */
    readonly Shopping: Component<
      {
        currency: 'ref';
        /** What one unit of the currency is called, as in 1 coin. */
        singular: 'text';
        plural: 'text';
        /** The percentage of the price that a seller gets. */
        pays: 'u8';
      },
      'Shopping'
    >;
    /** A player who has died. No NPC starts a fight with them until they leave where they woke, or attack. */
    readonly Spared: Component<
      {
        location: 'ref';
        x: 'u16';
        y: 'u16';
        /** When to look again at where they are. */
        due: 'timer';
      },
      'Spared'
    >;
    /** How far a character has come, for the dialogue of zones that have no schemas of their own. */
    readonly Storyline: Component<
      {
        stage: 'u16';
      },
      'Storyline'
    >;
    /** A player who has asked another to trade, and has done nothing else since. */
    readonly TradeRequest: Component<
      {
        to: 'entity';
      },
      'TradeRequest'
    >;
    /** An NPC on its way to a tile. walkTo writes it. */
    readonly Walking: Component<
      {
        /** The key of the location that the tile is in. */
        location: 'text';
        x: 'i32';
        y: 'i32';
        stopsToFight: 'bool';
        /** The turns that are left. */
        route: { list: { record: { x: 'u16'; y: 'u16' } } };
      },
      'Walking'
    >;
  }

  interface Events {
    /** The actor struck the target. */
    blow: {
      damage: number;
    };
    /** The actor died, at the hands of the target if there is one. */
    death: Record<never, never>;
    /** The actor asks to trade. Only the player who is asked is sent it. */
    tradeRequest: Record<never, never>;
  }
}

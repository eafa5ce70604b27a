// Generated from the schemas. Edit those, not this file.
import type { Component, Table } from 'tickwright';

declare module 'tickwright' {
  interface Components {
    /** On the world's own entity. A lot's number is never used again, so nobody buys the wrong one. */
    readonly AuctionHouse: Component<{
      lastLot: 'u32';
    }>;
    /** Someone who can cast a firebolt. */
    readonly Caster: Component<{
      /** They cannot cast again while it runs. */
      recovers: 'timer';
    }>;
    /** An NPC that, once it is badly hurt, calls for help and runs to its refuge. */
    readonly Coward: Component<{
      /** The percentage of its health at which it runs. */
      below: 'u8';
      refuge: { record: { x: 'u16'; y: 'u16' } };
      cry: 'text';
      /** Those of this record come to its aid. */
      helpers: 'ref';
      hasFled: 'bool';
    }>;
    /** What a creature may leave in its corpse. */
    readonly Drops: Component<{
      table: { list: { record: { item: 'ref'; weight: 'u16'; amount: 'u16' } } };
      rolls: 'u8';
    }>;
    /** A guild, which anyone may join. Its members are in the order in which they did. */
    readonly Guild: Table<{
      name: 'text';
      members: { list: 'text' };
    }, 'name'>;
    /** A lot at auction. The row holds the goods until they are sold, and then the money. */
    readonly Listing: Table<{
      lot: 'u32';
      seller: 'text';
      goods: 'text';
      price: 'u32';
      isSold: 'bool';
      ends: 'timer';
    }, 'lot'>;
    /** The letters that a character has been sent, newest first. */
    readonly Mailbox: Component<{
      letters: { list: { record: { from: 'text'; text: 'text' } } };
    }>;
    /** Finds a character's guild by their name, even while they are offline. */
    readonly Membership: Table<{
      name: 'text';
      guild: 'text';
    }, 'name'>;
    /** An NPC that walks a round while it has nobody to fight. */
    readonly Patrol: Component<{
      route: { list: { record: { x: 'u16'; y: 'u16' } } };
      /** The place in the route of the tile that it is heading for. */
      next: 'u8';
    }>;
    /** How much less a creature, or whoever wears a thing, is hurt. Below 0 it is a weakness. */
    readonly Resists: Component<{
      against: { list: { record: { kind: ['steel', 'fire']; percent: 'i8' } } };
    }>;
    /** A line of the leaderboard. It is a row of a table, so it stays when its character logs out. */
    readonly Score: Table<{
      name: 'text';
      experience: 'u32';
    }, 'name'>;
    /** A character's experience in each skill. */
    readonly Skills: Component<{
      melee: 'u32';
      magic: 'u32';
    }>;
  }

  interface Inputs {
    /** The words that come with a parcel from another player. */
    letter: {
      text: string;
    };
    /** Someone has paid for an item, outside the game. */
    purchase: {
      buyer: string;
      product: 'cloak' | 'carpet';
    };
  }
}

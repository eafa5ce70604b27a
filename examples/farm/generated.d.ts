// Generated from the schemas. Edit those, not this file.
import type { Component } from 'tickwright';

declare module 'tickwright' {
  interface Components {
    /** A stage of a crop that waits for a farmer, such as bare soil or ripe wheat. */
    readonly Chore: Component<{
      verb: 'text';
      /** One of these is used up. */
      needs: 'ref';
      gives: 'ref';
      amount: 'u8';
      into: 'ref';
    }>;
    /** A stage of a crop, which turns into the next by itself. */
    readonly Growth: Component<{
      into: 'ref';
      due: 'timer';
    }>;
    /** A farmer's stomach. */
    readonly Hunger: Component<{
      fullness: 'u8';
    }>;
    /** Food that does something for hunger. */
    readonly Meal: Component<{
      fills: 'u8';
    }>;
    /** How far a farmer has come with Aunt Tansy's supper. Only dialogue touches it. */
    readonly Quest: Component<{
      supper: ['unasked', 'promised', 'served'];
    }>;
    /** What a workplace makes, and from what. */
    readonly Recipe: Component<{
      makes: 'ref';
      from: 'ref';
      amount: 'u8';
      /** One of a second ingredient, if there is one. */
      with: 'ref';
    }>;
    /** Somewhere to fish. */
    readonly Shoal: Component<{
      fish: 'ref';
      castTime: 'duration';
      /** The percentage that each worm adds. */
      chance: 'u8';
    }>;
  }

  interface Requests {
    /** fish in the water beside you, with one to three worms */
    cast: {
      bait: number;
    };
    /** work at the millstone or the oven */
    craft: {
      batches: number;
    };
  }

  interface Events {
    /** The actor's cast has ended. */
    bite: {
      caught: boolean;
    };
  }
}

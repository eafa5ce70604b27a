// Generated from the schemas. Edit those, not this file.
import type { Component } from 'tickwright';

declare module 'tickwright' {
  interface Components {
    /** How warm a traveller is. */
    readonly Warmth: Component<{
      level: 'u8';
    }>;
  }
}

using System;

namespace Tickwright
{
    /// <summary>What kind of thing an archetype makes.</summary>
    [Flags]
    public enum Traits
    {
        /// <summary>A plain item.</summary>
        None = 0,
        /// <summary>A player or an NPC.</summary>
        Creature = Wire.Traits.Creature,
        /// <summary>A player's character.</summary>
        Player = Wire.Traits.Player,
        /// <summary>Part of the place, which a list of things leaves out.</summary>
        Scenery = Wire.Traits.Scenery,
        /// <summary>It holds other things.</summary>
        Container = Wire.Traits.Container,
        /// <summary>It comes in piles.</summary>
        Stackable = Wire.Traits.Stackable,
        /// <summary>It opens and shuts a way.</summary>
        Door = Wire.Traits.Door,
    }
}

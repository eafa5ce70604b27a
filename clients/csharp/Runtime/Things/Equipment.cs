namespace Tickwright
{
    /// <summary>How a creature uses something that it carries.</summary>
    public enum ItemUse
    {
        /// <summary>It is just carried.</summary>
        None = Wire.Use.None,
        /// <summary>It is held in a hand.</summary>
        Held = Wire.Use.Held,
        /// <summary>It is worn.</summary>
        Worn = Wire.Use.Worn,
        /// <summary>It is wielded as a weapon.</summary>
        Wielded = Wire.Use.Wielded,
    }

    /// <summary>Something that a creature can be seen to hold, wear or wield.</summary>
    public readonly struct Equipment
    {
        internal Equipment(Archetype archetype, ItemUse use)
        {
            Archetype = archetype;
            Use = use;
        }

        /// <summary>What it is.</summary>
        public Archetype Archetype { get; }

        /// <summary>How it is used.</summary>
        public ItemUse Use { get; }
    }
}

namespace Tickwright
{
    /// <summary>What a field holds. The members are in the protocol's order.</summary>
    public enum FieldType
    {
        /// <summary>An unsigned whole number of 8 bits.</summary>
        U8,
        /// <summary>An unsigned whole number of 16 bits.</summary>
        U16,
        /// <summary>An unsigned whole number of 32 bits.</summary>
        U32,
        /// <summary>A signed whole number of 8 bits.</summary>
        I8,
        /// <summary>A signed whole number of 16 bits.</summary>
        I16,
        /// <summary>A signed whole number of 32 bits.</summary>
        I32,
        /// <summary>A floating-point number of 32 bits.</summary>
        F32,
        /// <summary>A floating-point number of 64 bits.</summary>
        F64,
        /// <summary>True or false.</summary>
        Bool,
        /// <summary>A length of time.</summary>
        Duration,
        /// <summary>A string.</summary>
        Text,
        /// <summary>One of <see cref="Field.Words"/>.</summary>
        Enum,
        /// <summary>The id of a thing, or 0.</summary>
        Entity,
        /// <summary>An <see cref="Archetype.Key"/>, or empty.</summary>
        Ref,
        /// <summary>The tick when it is due, or 0 when stopped.</summary>
        Timer,
        /// <summary>Several values of one type.</summary>
        List,
        /// <summary>Several named values.</summary>
        Record,
    }
}

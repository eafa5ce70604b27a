namespace Tickwright
{
    /// <summary>The eight directions, clockwise from north.</summary>
    public enum Facing
    {
        /// <summary>Up the map.</summary>
        North,
        /// <summary>Up and right.</summary>
        NorthEast,
        /// <summary>Right.</summary>
        East,
        /// <summary>Down and right.</summary>
        SouthEast,
        /// <summary>Down the map.</summary>
        South,
        /// <summary>Down and left.</summary>
        SouthWest,
        /// <summary>Left.</summary>
        West,
        /// <summary>Up and left.</summary>
        NorthWest,
    }
}

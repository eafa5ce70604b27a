using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>The route that the server planned for the player, as far as it is still to be walked.</summary>
    internal sealed class Route
    {
        private readonly List<TilePoint> tiles = new List<TilePoint>();
        private uint request;

        public IReadOnlyList<TilePoint> Tiles => tiles;

        public void Replace(Wire.Route sent)
        {
            tiles.Clear();
            request = sent.Request;
            for (int i = 2; i + 1 < sent.WaypointsLength; i += 2)
            {
                var tile = new TilePoint(sent.Waypoints(i - 2), sent.Waypoints(i - 1));
                var end = new TilePoint(sent.Waypoints(i), sent.Waypoints(i + 1));
                while (tile != end)
                {
                    tile = new TilePoint(tile.X + Math.Sign(end.X - tile.X), tile.Y + Math.Sign(end.Y - tile.Y));
                    tiles.Add(tile);
                }
            }
        }

        public void Reach(TilePoint tile) => tiles.RemoveRange(0, tiles.IndexOf(tile) + 1);

        /// <summary>A route ends with its request's reply, and when a place arrives.</summary>
        public void EndIfOver(Wire.Personal personal)
        {
            bool isOver = personal.Place.HasValue;
            for (int i = 0; i < personal.RepliesLength; i++) isOver |= personal.Replies(i).Value.Id == request;
            if (isOver) tiles.Clear();
        }
    }
}

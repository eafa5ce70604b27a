using System;

namespace Tickwright
{
    /// <summary>One tick's steps, spread over the length of a tick.</summary>
    internal readonly struct Motion
    {
        private readonly MapPoint from;
        private readonly TilePoint? via;
        private readonly TimeSpan start;
        private readonly TimeSpan length;

        public Motion(MapPoint from, TilePoint? via, TimeSpan start, TimeSpan length)
        {
            this.from = from;
            this.via = via;
            this.start = start;
            this.length = length;
        }

        public bool IsOver(TimeSpan now) => now - start >= length;

        public MapPoint PositionAt(TimeSpan now, TilePoint to)
        {
            if (IsOver(now)) return to;
            float share = (float)(now - start).Ticks / length.Ticks;
            if (!via.HasValue) return MapPoint.Lerp(from, to, share);
            return share < 0.5f
                ? MapPoint.Lerp(from, via.Value, 2 * share)
                : MapPoint.Lerp(via.Value, to, 2 * share - 1);
        }
    }
}

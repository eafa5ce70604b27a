using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>
    /// The creatures in view, and the step codes that move them. A code names its creature by place in a sorted list.
    /// </summary>
    internal sealed class Creatures
    {
        private const int Again = 8;
        private const int Turn = 9;
        private const int FirstSkip = 10;
        private const int CellShift = 3;

        private static readonly int[] Skips = { 0, 1, 2, 4, 16, 64 };

        private readonly GameScene scene;
        private readonly List<Thing> creatures = new List<Thing>();

        // The move that is being read. It is made once the codes go on to another creature.
        private Thing mover;
        private int stepCount;
        private TilePoint firstStep;
        private TilePoint lastStep;

        public Creatures(GameScene scene) => this.scene = scene;

        public void SetListed(Thing thing, bool isListed)
        {
            if (isListed == thing.TakesSteps) return;
            thing.TakesSteps = isListed;
            if (isListed) creatures.Add(thing);
            else creatures.Remove(thing);
        }

        public void Move(ArraySegment<byte> codes)
        {
            if (codes.Count == 0) return;
            Sort();
            for (int at = 0, index = 0; at < 2 * codes.Count; at++)
            {
                int code = CodeAt(codes, at);
                if (code < Again) Face(index++, (Facing)code, andStep: true);
                else if (code == Again) index--;
                else if (code == Turn) Face(index++, (Facing)(CodeAt(codes, ++at) & 7), andStep: false);
                else index += Skips[code - FirstSkip];
            }
            FinishMove();
        }

        private static int CodeAt(ArraySegment<byte> codes, int at) =>
            (codes.Array[codes.Offset + at / 2] >> (at % 2 * 4)) & 0xF;

        private void Face(int index, Facing facing, bool andStep)
        {
            // A creature that is not there is skipped, and the checksum then shows the fault.
            if (index < 0 || index >= creatures.Count) return;
            if (creatures[index] != mover)
            {
                FinishMove();
                mover = creatures[index];
                lastStep = mover.Tile;
            }
            mover.Facing = facing;
            if (!andStep) return;
            lastStep = lastStep.Step(facing);
            if (stepCount++ == 0) firstStep = lastStep;
        }

        private void FinishMove()
        {
            if (stepCount > 0)
            {
                mover.WalkTo(lastStep, stepCount > 1 ? firstStep : (TilePoint?)null);
                scene.PostStepped(mover);
            }
            else if (mover != null)
            {
                scene.PostChanged(mover);
            }
            mover = null;
            stepCount = 0;
        }

        /// <summary>
        /// An insertion sort, since the last tick's order is nearly right, and List.Sort allocates under Mono.
        /// </summary>
        private void Sort()
        {
            for (int i = 1; i < creatures.Count; i++)
            {
                Thing creature = creatures[i];
                int at = i;
                for (; at > 0 && Precedes(creature, creatures[at - 1]); at--) creatures[at] = creatures[at - 1];
                creatures[at] = creature;
            }
        }

        private static bool Precedes(Thing one, Thing other)
        {
            int order = CellOf(one.Tile) - CellOf(other.Tile);
            return order < 0 || (order == 0 && one.Id < other.Id);
        }

        private static int CellOf(TilePoint tile) => (tile.Y >> CellShift << 16) + (tile.X >> CellShift);
    }
}

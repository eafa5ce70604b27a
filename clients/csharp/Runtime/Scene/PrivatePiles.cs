using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>The part of the scene that only this player is shown. It is not in the checksum.</summary>
    internal sealed class PrivatePiles
    {
        private readonly GameScene scene;
        private readonly GameClock clock;
        private readonly Dictionary<ulong, Thing> byId = new Dictionary<ulong, Thing>();

        public PrivatePiles(GameScene scene, GameClock clock)
        {
            this.scene = scene;
            this.clock = clock;
        }

        public Thing Find(ulong id) => byId.TryGetValue(id, out Thing pile) ? pile : null;

        public void Put(Wire.Item sent, Catalogue catalogue)
        {
            var tile = new TilePoint(sent.X, sent.Y);
            Thing pile = Find(sent.Id);
            if (pile == null)
            {
                byId[sent.Id] = pile = new Thing(sent.Id, clock) { IsPrivate = true };
                pile.AppearAt(tile);
                scene.Add(pile);
            }
            else
            {
                scene.Update(pile, tile, hasChanged: true);
            }
            pile.Describe(catalogue.ArchetypeAt(sent.Archetype), sent.Amount, sent.GetDetailsBytes().OrEmpty());
        }

        public void Remove(ulong id)
        {
            Thing pile = Find(id);
            if (byId.Remove(id)) scene.Remove(pile);
        }

        public void Clear()
        {
            foreach (Thing pile in byId.Values) scene.Remove(pile);
            byId.Clear();
        }
    }
}

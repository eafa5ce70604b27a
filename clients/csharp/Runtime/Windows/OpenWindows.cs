using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>The player's open window and standing panels.</summary>
    public sealed class OpenWindows
    {
        private readonly EventQueue queue;
        private readonly List<GameWindow> windows = new List<GameWindow>();

        // What this tick has done so far.
        private readonly List<GameWindow> shown = new List<GameWindow>();
        private readonly List<GameWindow> closed = new List<GameWindow>();

        internal OpenWindows(EventQueue queue) => this.queue = queue;

        /// <summary>A window opened or changed. Draw it in place of any other of its kind.</summary>
        public event Action<GameWindow> Shown;

        /// <summary>A window closed.</summary>
        public event Action<GameWindow> Closed;

        /// <summary>The one window that is not a panel, or null.</summary>
        public GameWindow Current => windows.Find(window => !window.IsPanel);

        /// <summary>That window and the panels.</summary>
        public IReadOnlyList<GameWindow> All => windows;

        /// <summary>Finds the open window or panel of a kind, or returns null.</summary>
        public GameWindow Find(string kind) => windows.Find(window => window.Kind == kind);

        internal void Show(GameWindow window)
        {
            int index = windows.IndexOf(Find(window.Kind));
            if (index < 0) windows.Add(window);
            else windows[index] = window;
            shown.Add(window);
        }

        internal void Close(string kind)
        {
            GameWindow window = Find(kind);
            if (windows.Remove(window)) closed.Add(window);
        }

        internal void CloseAll()
        {
            closed.AddRange(windows);
            windows.Clear();
        }

        internal void EndTick(Pack pack, bool hasPackChanged)
        {
            // A window that is closed and sent again, as after a reconnection, keeps what the player has typed in it.
            foreach (GameWindow window in closed)
            {
                if (Find(window.Kind) == null) queue.Post(Closed, window);
            }
            foreach (GameWindow window in windows)
            {
                bool isNew = shown.Contains(window);
                bool isRefilled = (isNew || hasPackChanged) && window.FillLists(pack);
                if (isNew || isRefilled) queue.Post(Shown, window);
            }
            closed.Clear();
            shown.Clear();
        }
    }
}

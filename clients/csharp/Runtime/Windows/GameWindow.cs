using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Tickwright
{
    /// <summary>
    /// One revision of a window. An answer names that revision, so a double click cannot skip a page.
    /// </summary>
    public sealed class GameWindow
    {
        private readonly RequestQueue requests;

        internal GameWindow(Wire.Window sent, Catalogue catalogue, RequestQueue requests)
        {
            this.requests = requests;
            Kind = sent.Kind ?? "";
            ThingId = sent.Thing;
            ThingName = sent.ThingName ?? "";
            Title = sent.Title.NullIfEmpty() ?? ThingName;
            Revision = sent.Revision;
            IsPanel = sent.Panel;
            IsTold = sent.Told;
            Widgets = Widget.ReadAll(sent.WidgetsLength, sent.Widgets, catalogue);
        }

        /// <summary>What sort of window it is, such as <c>dialogue</c>. A player has at most one of each.</summary>
        public string Kind { get; }

        /// <summary>Its caption.</summary>
        public string Title { get; }

        /// <summary>The id of the thing that it is about, or 0.</summary>
        public ulong ThingId { get; }

        /// <summary>The name of that thing.</summary>
        public string ThingName { get; }

        /// <summary>Which version of the window this is.</summary>
        public uint Revision { get; }

        /// <summary>Whether it stays open beside other windows.</summary>
        public bool IsPanel { get; }

        /// <summary>Whether lines tell it too, so that a text client need not draw it.</summary>
        public bool IsTold { get; }

        /// <summary>Its widgets, from the top down.</summary>
        public IReadOnlyList<Widget> Widgets { get; }

        /// <summary>Every widget in reading order, with those inside groups and the buttons of lists.</summary>
        public IEnumerable<Widget> AllWidgets => Flatten(Widgets);

        /// <summary>Finds a widget by its key, or returns null.</summary>
        public T Find<T>(string key) where T : Widget => AllWidgets.OfType<T>().FirstOrDefault(each => each.Key == key);

        /// <summary>Presses a button.</summary>
        /// <param name="key">The button's key.</param>
        /// <param name="inputs">What the player entered, by each input's key. One that is left out keeps its value.</param>
        /// <param name="row">For a list's button, the row that it was pressed on.</param>
        /// <param name="amount">For an item's row, how many. Null means all.</param>
        public Task<Reply> PressAsync(
            string key, IReadOnlyDictionary<string, object> inputs = null, WindowRow row = null, long? amount = null)
        {
            var request = new Request(Wire.Verb.Choose) { Page = Revision, Name = key, Text = row?.Key, Amount = amount };
            if (inputs != null)
            {
                var entered = Request.Snapshot(inputs);
                request.Pack = _ => ValuePacker.PackInputs(entered);
            }
            return requests.Add(request);
        }

        /// <summary>
        /// Presses a button by its number from 0, counting those that have no command and are not a list's.
        /// </summary>
        public Task<Reply> ChooseAsync(int option) =>
            requests.Add(new Request(Wire.Verb.Choose) { Page = Revision, Option = Index(option, nameof(option)) });

        /// <summary>Turns the table with this key to a page, from 0.</summary>
        public Task<Reply> TurnPageAsync(string key, int page) =>
            requests.Add(new Request(Wire.Verb.Choose) { Page = Revision, Name = key, Option = Index(page, nameof(page)) });

        /// <summary>Accepts a trade as this revision shows it, and no later one.</summary>
        public Task<Reply> AcceptAsync() => requests.Add(new Request(Wire.Verb.Accept) { Page = Revision });

        /// <summary>Closes it, which declines a trade.</summary>
        public Task<Reply> DismissAsync() => requests.Add(new Request(Wire.Verb.Dismiss) { Name = IsPanel ? Kind : null });

        /// <summary>Fills the lists that follow the pack or a container. Returns whether it has any.</summary>
        internal bool FillLists(Pack pack)
        {
            var lists = AllWidgets.OfType<ItemsWidget>().Where(each => each.Source != ItemSource.Listed).ToList();
            foreach (ItemsWidget list in lists)
            {
                IEnumerable<Item> items = list.Source == ItemSource.Pack
                    ? Unlisted(pack, list.LessKey)
                    : pack.ContentsOf(ThingId);
                list.Rows = items.Select(item => new WindowRow(item)).ToList();
            }
            return lists.Count > 0;
        }

        private IEnumerable<Item> Unlisted(Pack pack, string listKey)
        {
            IEnumerable<WindowRow> listed = Find<ItemsWidget>(listKey)?.Rows ?? Array.Empty<WindowRow>();
            ILookup<ulong, long> amounts = listed.ToLookup(row => row.Item.Id, row => row.Item.Amount);
            return pack.Items
                .Select(item => item.WithAmount(item.Amount - amounts[item.Id].Sum()))
                .Where(item => item.Amount > 0 && item.Id != ThingId);
        }

        private static IEnumerable<Widget> Flatten(IEnumerable<Widget> widgets) =>
            widgets.SelectMany(widget => new[] { widget }.Concat(Flatten(widget.Children)));

        private static uint Index(int index, string name) =>
            index >= 0 ? (uint)index : throw new ArgumentOutOfRangeException(name, "It is counted from 0.");
    }
}

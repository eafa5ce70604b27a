using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Tickwright;
using Tickwright.Generated;
using static Story;

// Against real servers, with the farm's generated types.
internal static class Stories
{
    public static void FishThroughARestart(string url)
    {
        GameClient ada = Register(url, "Ada");
        int thread = Thread.CurrentThread.ManagedThreadId;
        var heard = new List<string>();
        ada.Disconnected += farewell => heard.Add(farewell.Reason);
        ada.Events.On<BiteEvent>((bite, e) => heard.Add($"{e.Actor} {bite.Caught} {Thread.CurrentThread.ManagedThreadId == thread}"));

        Until(() => ada.Map.Chunks.Count > 0);
        Expect(ada.Map.Place.Terrains[(int)ada.Map.ValueAt(new TilePoint(16, 9))], "water");
        Expect(new[] { 7, 0 }.Select(y => ada.Map.IsBlocked(new TilePoint(9, y))).Joined(), "False | True");
        Expect(ada.Self.Get<QuestComponent>()?.Supper, QuestSupper.Unasked);

        Thing worms = ada.Sees("WORM");
        ada.PerformAsync(worms.Archetype.Verbs[0], worms).Ends();
        Task<Reply> walk = ada.WalkAsync(16, 10);
        Until(() => ada.Route.Count > 0);
        Expect(ada.Route.Last(), new TilePoint(16, 10));
        walk.Ends();
        Expect($"{ada.Self.Tile} {ada.Route.Count}", "16,10 0");

        ada.SendAsync(new CastRequest { Bait = 3 }).Ends();
        Expect(heard.Joined(), "Ada True True");
        Expect(ada.Carries("PERCH"), 1);

        Cue("stop");
        Until(() => ada.Status == ClientStatus.Connecting);
        Task<Reply> cast = ada.SendAsync(new CastRequest { Bait = 3 });
        Cue("start");
        cast.Ends();
        Expect($"{heard[1]} {ada.Carries("PERCH")} {ada.Carries("WORM")}", "restarting 2 0");

        Cue("crash");
        ada.WalkAsync(9, 7, run: true).Ends();
        Expect(heard.Contains("connection-lost"), true);
        ada.LogoutAsync().Ends();
        Until(() => ada.Status == ClientStatus.Closed);
        Expect(ada.Farewell.Reason, "logged-out");
    }

    public static void AnswerWindows(string url)
    {
        GameClient ada = Register(url, "Ada"), bram = Register(url, "Bram");
        var closed = new List<string>();
        ada.Windows.Closed += window => closed.Add(window.Kind);

        ada.TalkAsync(ada.Sees("TANSY")).Ends();
        GameWindow hello = ada.Windows.Current;
        Expect(hello.AllWidgets.OfType<ButtonWidget>().Select(button => button.Label).Joined(), "I'll bake you one. | Not today.");
        hello.ChooseAsync(0).Ends();
        hello.ChooseAsync(0).Ends("stale");
        Expect(ada.Self.Get<QuestComponent>()?.Supper, QuestSupper.Promised);
        ada.Windows.Current.DismissAsync().Ends();
        Expect($"{closed.Joined()} {ada.Windows.All.Count}", "dialogue 0");

        ada.UseAsync(ada.Sees("MILLSTONE")).Ends();
        GameWindow crafting = ada.Windows.Current;
        Item needed = ((ItemsWidget)crafting.Widgets[0]).Rows[0].Item;
        Expect($"{needed.Name} {needed.Amount} {crafting.Find<NumberInputWidget>("batches").Max}", "a sheaf of wheat 2 20");
        crafting.PressAsync("make", new Dictionary<string, object> { ["batches"] = 21 }).Ends("bad-request");
        ada.Windows.Current.PressAsync("make", new Dictionary<string, object> { ["batches"] = 2 }).Ends("not-enough");

        ada.GetAsync(ada.Sees("SEEDS")).Ends();
        ada.OpenAsync(ada.Sees("PANTRY")).Ends();
        ItemsWidget pack = List(ada, ItemSource.Pack);
        ada.Windows.Current.PressAsync(pack.Buttons[0].Key, row: pack.Rows.First(row => row.Item.Name == "some seeds"), amount: 3).Ends();
        Expect(Rows(List(ada, ItemSource.Contents)), "some seeds 3");
        Expect(Rows(List(ada, ItemSource.Pack)), "a fishing rod 1 | some seeds 2");

        ada.TradeAsync(ada.Find(bram.Self.Id)).Ends();
        bram.TradeAsync(bram.Find(ada.Self.Id)).Ends();
        Until(() => ada.Windows.Current != null);
        ada.OfferAsync(ada.Pack.Items.First(item => item.Name == "some seeds"), 1).Ends();
        Expect(Rows(List(ada, ItemSource.Pack)), "a fishing rod 1 | some seeds 1");
        for (int screen = 0; screen < 2; screen++)
        {
            foreach (GameClient trader in new[] { bram, ada })
            {
                trader.LookAsync().Ends();
                trader.Windows.Current.AcceptAsync().Ends();
            }
        }
        Until(() => bram.Carries("SEEDS") == 1);
    }

    public static void MakeFriends(string url)
    {
        GameClient ada = Register(url, "Ada"), bram = Register(url, "Bram");
        var chats = new List<string>();
        bram.Social.ChatReceived += chat => chats.Add($"{chat.From}/{chat.Channel}/{chat.Text}");

        ada.Social.AddFriendAsync("bram").Ends();
        Until(() => ada.Social.Friends.Any(friend => friend.World != null));
        ada.Social.PrivateMessageAsync("Bram", "Ça va? 🐟").Ends();
        ada.Social.NameChannelAsync("Pond").Ends();
        ada.Social.SetRankAsync("Bram", Rank.Captain).Ends();
        ada.Social.RequireRankAsync(ChannelRight.Talk, Rank.General).Ends();
        ada.Social.JoinChannelAsync("Ada");
        bram.Social.JoinChannelAsync("Ada").Ends();
        Expect(bram.Social.Channel.Members.Single(member => member.Name == "Bram").Rank, Rank.Captain);
        Task<Reply> talk = bram.Social.TalkInChannelAsync("Hello");
        ada.Social.TalkInChannelAsync("Hush").Ends();
        Until(() => chats.Count == 2 && talk.IsCompleted);
        Expect($"{talk.Result.Ok} {chats.Joined()}", "False Ada//Ça va? 🐟 | Ada/Pond/Hush");

        bram.Social.SetPrivacyAsync(Privacy.Off).Ends();
        Until(() => bram.Social.Privacy == Privacy.Off && ada.Social.Friends[0].World == null);
        Expect(ada.Social.Friends[0].Rank, Rank.Captain);
    }

    public static void BeRefused(string url, string deadUrl)
    {
        GameClient ada = Register(url, "Ada");
        GameClient thief = Start(url, Login.Account("Ada", "a wrong guess")), lost = Start(deadUrl, Login.Guest("Bram"));
        thief.LookAsync().Ends("bad-login");
        lost.LookAsync().Ends("unreachable");

        Expect(ada.SendAsync(new CastRequest { Bait = 300 }).Ends("bad-request").Lines[0], "cast.bait must be a whole number from 0 to 255.");
        ada.SendAsync("cast", new Dictionary<string, object> { ["lure"] = 1 }).Ends("bad-request");
        ada.SendAsync("fly").Ends("unknown-request");
        ada.SayAsync(new string('a', 5000)).Ends("too-long");

        // More than the server takes in a second, or lets wait.
        foreach (Task<Reply> look in Enumerable.Range(0, 70).Select(_ => ada.LookAsync()).ToList()) look.Ends();

        GameClient again = Start(url, Login.Resume("Ada", ada.Session.Token));
        Until(() => again.Status == ClientStatus.Playing && ada.Status == ClientStatus.Closed);
        ada.LookAsync().Ends("replaced");
    }

    public static void Hop(string url)
    {
        GameClient ada = Register(url, "Ada");
        ada.GetAsync(ada.Sees("COINS"), 7).Ends();
        ada.ListWorldsAsync().Ends();
        Expect(ada.Worlds.Select(world => world.Name).OrderBy(name => name).Joined(), "north | south");

        ada.HopAsync("south").Ends();
        Until(() => ada.Session.World == "south" && ada.Status == ClientStatus.Playing);
        ada.DropAsync(ada.Pack.Items[0], 2).Ends();
        Expect(ada.Carries("COINS"), 5);
    }

    // It prints the bytes that Poll allocates in the median tick and the mean one, and the mean steps in a tick.
    public static void WatchACrowd(string url)
    {
        GameClient ada = Start(url, Login.Guest("Ada"));
        int ticks = 0, steps = 0;
        float sum = 0;
        ada.Ticked += () => ticks++;
        ada.Scene.ThingStepped += _ => steps++;
        Until(() => ticks >= 30);

        var allocated = new List<long>(1000);
        for (ticks = steps = 0; ticks < 100; Thread.Sleep(2))
        {
            int ticksBefore = ticks;
            long before = GC.GetAllocatedBytesForCurrentThread();
            ada.Poll();
            foreach (Thing thing in ada.Scene) sum += thing.Position.X + (thing.Get<HealthComponent>()?.Current ?? 0);
            long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            if (ticks > ticksBefore || bytes > 0) allocated.Add(bytes);
        }
        allocated.Sort();
        Console.WriteLine($"{allocated[allocated.Count / 2]} {allocated.Sum() / ticks} {steps / ticks}");
    }

    private static ItemsWidget List(GameClient client, ItemSource source) =>
        client.Windows.Current.AllWidgets.OfType<ItemsWidget>().First(list => list.Source == source);

    private static string Rows(ItemsWidget list) => list.Rows.Select(row => $"{row.Item.Name} {row.Item.Amount}").OrderBy(row => row).Joined();
}

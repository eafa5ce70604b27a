using System;
using System.Collections.Generic;
using System.Linq;
using Tickwright;
using Tickwright.Generated;
using static Story;

// With the types of the first version of a game whose names are awkward in C#.
internal static class Stories
{
    public static void ReadAndSendEveryType(string url)
    {
        GameClient ada = Register(url, "Ada");
        LampComponent lamp = ada.Sees("LAMP").Get<LampComponent>().Value;
        Expect($"{lamp.Class} {lamp.FooBar} {lamp.Wide} {lamp.LampComponent_} {lamp.ToString_}", "5 -2 -300 4000000000 True");
        Expect($"{lamp.Value} {lamp.Fuel.TotalSeconds} {lamp.Mood} {lamp.Tint.Red} {lamp.Marks.Joined()}", "0.5 90 _2ndWind 9 a | b");
        Expect(lamp.Motto, "say \"hi\" \\ é");
        Expect(ada.Clock.TimeUntil(lamp.Due) > TimeSpan.FromMinutes(50), true);

        // Its owner is shown a second layout.
        ada.GetAsync(ada.Sees("LAMP")).Ends();
        lamp = ada.Pack.Items[0].Get<LampComponent>().Value;
        Expect($"{lamp.Class} {lamp.Secret}", "5 7");
        Expect(Order(ada), $"[{{\"count\":2,\"size\":\"large\"}},{{\"count\":1,\"size\":\"small\"}}] 1500 {ada.Self.Id} fast [\"b\"] {{\"x\":4,\"y\":-1}}");
    }

    public static void KeepAPanelAndAPileThroughAReload(string url)
    {
        GameClient bram = Register(url, "Bram");
        bram.GetAsync(bram.Sees("CUP")).Ends();
        bram.DropAsync(bram.Pack.Items[0]).Ends();
        Expect(bram.Sees("CUP").IsPrivate, true);

        bram.SendAsync("board").Ends();
        Expect($"{bram.Windows.Current == null} {bram.WorldEntity.ComponentNames.Joined()}", "True I");
        GameWindow board = bram.Windows.Find("board");
        Expect($"{board.Find<TextWidget>("news").Tone} {board.Find<BarWidget>("stock").Max} {board.Find<TextInputWidget>("note").MaxLength}", "Good 8 9");
        Expect(board.Find<ChoiceWidget>("wrap").Options.Select(option => option.Text).Joined(), "Red | Blue");

        board.TurnPageAsync("lots", 1).Ends();
        board = bram.Windows.Find("board");
        TableWidget lots = board.Find<TableWidget>("lots");
        Expect($"{lots.Page} {lots.PageCount} {lots.Rows.Single().Cells[0]}", "1 2 a hat");
        var inputs = new Dictionary<string, object> { ["note"] = "für Ada", ["wrap"] = "b" };
        Expect(board.PressAsync("buy", inputs, lots.Rows[0]).Ends().Lines.Joined(), "buy hat für Ada b");

        int shown = bram.Scene.Count;
        bram.Scene.ThingAdded += _ => shown++;
        bram.Scene.ThingRemoved += _ => shown--;
        Cue("rename the cup");
        Until(() => bram.Sees("CUP").Name == "a mug");
        Expect($"{shown} {bram.Sees("CUP").IsPrivate}", $"{bram.Scene.Count} True");
        bram.Windows.Find("board").DismissAsync().Ends();
        Expect(bram.Windows.All.Count, 0);
    }

    public static void OutlastAChangeOfSchemas(string url)
    {
        GameClient ada = Register(url, "Ada");
        LampComponent lamp = ada.Sees("LAMP").Get<LampComponent>().Value;
        Expect($"{lamp.Class} {lamp.FooBar} {lamp.Fuel.TotalSeconds} {lamp.Mood} {lamp.Tint.Red}", "500 -2 90 Unknown_ 9");
        Expect(lamp.Motto, "say \"hi\" \\ é");
        Expect(Order(ada), "[{\"wrap\":true,\"size\":\"large\",\"count\":2},{\"wrap\":true,\"size\":\"small\",\"count\":1}] 1500 " +
            $"{ada.Self.Id} undefined [\"b\"] {{\"z\":8,\"x\":4,\"y\":-1}}");
    }

    // The game tells the player what it was sent, and answers with an event.
    private static string Order(GameClient ada)
    {
        string served = null;
        ada.Events.On<ServedEvent>((e, _) => served = $"{e.Event.Select(line => $"{line.Count} {line.Size}").Joined()} {ada.Find(e.To)}");
        Reply reply = ada.SendAsync(new OrderRequest
        {
            Lines = new[] { new OrderLines { Count = 2, Size = OrderLinesSize.Large }, new OrderLines() },
            Wait = TimeSpan.FromSeconds(1.5),
            For = ada.Self.Id,
            Arguments_ = "fast",
            Kinds = new[] { OrderKinds.B },
            At = new OrderAt { Y = -1 },
        }).Ends();
        Expect(served, "2 Large | 1 Small Ada");
        return reply.Lines[0];
    }
}

using System;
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

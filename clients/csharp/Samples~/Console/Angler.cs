// Goes fishing on the example farm. In examples/farm:
//
//   npx tickwright generate --csharp ../../clients/csharp/Samples~/Console
//   npx tickwright serve --guests
//
// Then, in this folder: dotnet run -- ws://127.0.0.1:7777/play

using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Tickwright;
using Tickwright.Generated;

internal static class Angler
{
    private static int Main(string[] args)
    {
        using (var client = new GameClient(args.FirstOrDefault() ?? "127.0.0.1:7777", Login.Guest("Angler")))
        {
            Task trip = null;
            client.Ready += () => trip = trip ?? GoFishingAsync(client);
            client.Events.LineReceived += Console.WriteLine;
            client.Events.On<BiteEvent>((bite, e) => Console.WriteLine($"* {e.Actor} {(bite.Caught ? "caught one" : "missed")}"));

            // An engine has this loop already.
            while (client.Status != ClientStatus.Closed && trip?.IsFaulted != true)
            {
                client.Poll();
                Thread.Sleep(16);
            }

            Console.WriteLine($"* {trip?.Exception?.InnerException.Message ?? client.Farewell.ToString()}");
            return client.Farewell?.Reason == "logged-out" ? 0 : 1;
        }
    }

    private static async Task GoFishingAsync(GameClient client)
    {
        Thing worms = client.Scene.FirstOrDefault(thing => thing.Archetype.Key == "FARM:WORM");
        if (worms != null) await client.GetAsync(worms);
        await client.WalkAsync(16, 10);

        Reply cast = await client.SendAsync(new CastRequest { Bait = 3 });
        Console.WriteLine($"* cast from {client.Self.Tile}: {cast.Reason}");

        foreach (Item item in client.Pack.Items) Console.WriteLine($"* carrying {item.Name} ({item.Amount})");
        if (client.Self.TryGet(out HungerComponent hunger)) Console.WriteLine($"* fullness {hunger.Fullness}");
        await client.LogoutAsync();
    }
}

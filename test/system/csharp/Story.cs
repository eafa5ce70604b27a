using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Tickwright;

// What the stories share. The first argument names a story, which is a method of Stories, and it is given the rest.
internal static class Story
{
    private static readonly List<GameClient> Clients = new List<GameClient>();

    private static int Main(string[] args)
    {
        try
        {
            typeof(Stories).GetMethod(args[0]).Invoke(null, args.Skip(1).ToArray<object>());
            foreach (GameClient client in Clients) Expect(client.Mismatches, 0);
            Console.WriteLine("passed");
            return 0;
        }
        catch (TargetInvocationException failure)
        {
            Console.Error.WriteLine(failure.InnerException);
            return 1;
        }
    }

    public static void Expect<T>(T actual, T expected)
    {
        if (!EqualityComparer<T>.Default.Equals(actual, expected)) throw new Exception($"Expected {expected}, but it is {actual}.");
    }

    public static string Joined<T>(this IEnumerable<T> items) => string.Join(" | ", items);

    public static GameClient Start(string url, Login login, ClientOptions options = null)
    {
        var client = new GameClient(url, login, options);
        Clients.Add(client);
        return client;
    }

    public static GameClient Register(string url, string name, ClientOptions options = null)
    {
        GameClient client = Start(url, Login.Register(name, "a fish pie, please"), options);
        Until(() => client.Status != ClientStatus.Connecting);
        Expect(client.Farewell, null);
        return client;
    }

    public static void Until(Func<bool> isDone)
    {
        for (var waited = Stopwatch.StartNew(); !isDone(); Thread.Sleep(2))
        {
            if (waited.Elapsed.TotalSeconds > 60) throw new TimeoutException();
            foreach (GameClient client in Clients) client.Poll();
        }
    }

    public static Reply Ends(this Task<Reply> request, string reason = "ok")
    {
        Until(() => request.IsCompleted);
        if (request.Result.Reason != reason) throw new Exception($"Expected {reason}, but the reply is {request.Result}.");
        return request.Result;
    }

    // The clients go on polling while the test does its part.
    public static void Cue(string cue)
    {
        Console.WriteLine(cue);
        Task done = Task.Run(() => Console.ReadLine());
        Until(() => done.IsCompleted);
    }

    public static Thing Sees(this GameClient client, string key) => client.Scene.First(thing => thing.Archetype.Key.EndsWith($":{key}"));

    public static long Carries(this GameClient client, string key) =>
        client.Pack.Items.Where(item => item.Archetype.Key.EndsWith($":{key}")).Sum(item => item.Amount);
}

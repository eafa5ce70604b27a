using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Tickwright;

// Takes a file of messages in base64, and prints as JSON what the client holds after each.
internal static class Conformance
{
    private static int Main(string[] args)
    {
        var socket = new ScriptedSocket();
        var client = new GameClient("localhost", Login.Guest("Ada"), new ClientOptions { OpenSocket = _ => socket });
        var lines = new List<string>();
        client.Events.LineReceived += lines.Add;

        foreach (string message in File.ReadLines(args[0]))
        {
            lines.Clear();
            socket.Incoming.Enqueue(Convert.FromBase64String(message));
            client.Poll();
            Console.WriteLine(Object(
                Pair("place", client.Map.Place == null ? "null" : Text(client.Map.Place.Key)),
                Pair("things", List(client.Scene.OrderBy(thing => thing.Id).Select(Json))),
                Pair("inventory", List(client.Pack.Items.Select(Json))),
                Pair("lines", List(lines.Select(Text)))));
        }
        return client.Mismatches;
    }

    private static string Json(Thing thing) => Object(
        Pair("id", thing.Id), Pair("key", Text(thing.Archetype.Key)), Pair("name", Text(thing.Name)), Pair("amount", thing.Amount),
        Pair("x", thing.Tile.X), Pair("y", thing.Tile.Y), Pair("facing", (int)thing.Facing),
        Pair("components", Object(thing.ComponentNames.Select(name => Pair(name, Json(thing[name].All))).ToArray())),
        Pair("equipment", List(thing.Equipment.Select(each => Object(Pair("key", Text(each.Archetype.Key)), Pair("use", Json(each.Use)))))));

    private static string Json(Item item) => Object(
        Pair("id", item.Id), Pair("name", Text(item.Name)), Pair("amount", item.Amount),
        Pair("use", Json(item.Use)), Pair("contents", List(item.Contents.Select(Json))));

    private static string Json(ItemUse use) => use == ItemUse.None ? "null" : Text(use.ToString().ToLowerInvariant());

    private static string Json(IEnumerable<Value> fields) => Object(fields.Select(each => Pair(each.Field.Name, Json(each))).ToArray());

    private static string Json(Value value)
    {
        switch (value.Field.Type)
        {
            case FieldType.Bool: return value.AsBool() ? "true" : "false";
            case FieldType.Entity: return value.AsId().ToString();
            case FieldType.Text: case FieldType.Ref: case FieldType.Enum: return Text(value.AsText());
            case FieldType.List: return List(value.AsArray(Json));
            case FieldType.Record: return Json(value.Field.Fields.Select(field => value[field.Name]));
            default: return value.AsDouble().ToString("R", CultureInfo.InvariantCulture);
        }
    }

    private static string Text(string text) => "\"" + string.Concat(text.Select(each => $"\\u{(int)each:x4}")) + "\"";

    private static string Pair(string key, object json) => $"{Text(key)}:{json}";

    private static string Object(params string[] pairs) => "{" + string.Join(",", pairs) + "}";

    private static string List(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";
}

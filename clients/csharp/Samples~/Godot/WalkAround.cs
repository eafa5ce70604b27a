// This sample has not been run in Godot.
// Attach it to a Node2D in a Godot 4 .NET project that references Tickwright.Client.csproj.

using Godot;
using Tickwright;

/// <summary>Draws the map and each thing on it, and walks where the player clicks.</summary>
public partial class WalkAround : Node2D
{
    private const int TileSize = 32;

    private GameClient client;

    [Export] public string Address { get; set; } = "ws://127.0.0.1:7777/play";

    [Export] public string PlayerName { get; set; } = "Ada";

    public override void _Ready()
    {
        client = new GameClient(Address, Login.Guest(PlayerName), new ClientOptions { QueueOffline = false });
        client.Events.LineReceived += line => GD.Print(line);
        client.Closed += farewell => GD.Print(farewell.Text);
    }

    public override void _Process(double delta)
    {
        client.Poll();
        if (client.Self != null) Position = GetViewportRect().Size / 2 - ToPixels(client.Self.Position);
        QueueRedraw();
    }

    public override void _Draw()
    {
        foreach (MapChunk chunk in client.Map.Chunks) DrawWalls(chunk);
        foreach (Thing thing in client.Scene)
        {
            DrawCircle(ToPixels(thing.Position), TileSize / 3f, thing == client.Self ? Colors.Gold : Colors.White);
        }
    }

    public override void _UnhandledInput(InputEvent input)
    {
        if (!(input is InputEventMouseButton click) || !click.Pressed || click.ButtonIndex != MouseButton.Left) return;
        Vector2 tile = GetLocalMousePosition() / TileSize;
        client.WalkAsync(Mathf.RoundToInt(tile.X), Mathf.RoundToInt(tile.Y));
    }

    public override void _ExitTree() => client.Dispose();

    private void DrawWalls(MapChunk chunk)
    {
        Vector2 size = Vector2.One * TileSize;
        for (int i = 0; i < MapChunk.Side * MapChunk.Side; i++)
        {
            var tile = new TilePoint(chunk.Origin.X + i % MapChunk.Side, chunk.Origin.Y + i / MapChunk.Side);
            if (client.Map.IsBlocked(tile) == true) DrawRect(new Rect2(ToPixels(tile) - size / 2, size), Colors.Black);
        }
    }

    private static Vector2 ToPixels(MapPoint point) => new Vector2(point.X, point.Y) * TileSize;
}

// This sample has not been run in Unity.
// Put it on an empty object, in a scene that has a main camera. It reads the mouse through the Input Manager.

using Tickwright;
using UnityEngine;

/// <summary>Draws each thing as a cube, and walks where the player clicks.</summary>
public sealed class WalkAround : MonoBehaviour
{
    [SerializeField] private string address = "ws://127.0.0.1:7777/play";
    [SerializeField] private string playerName = "Ada";

    private GameClient client;

    private void Start()
    {
        var options = new ClientOptions { QueueOffline = false };
#if UNITY_WEBGL && !UNITY_EDITOR
        options.OpenSocket = url => new BrowserSocket(url);
#endif
        client = new GameClient(address, Login.Guest(playerName), options);
        client.Events.LineReceived += line => Debug.Log(line);
        client.Closed += farewell => Debug.Log(farewell.Text);
        client.Scene.ThingAdded += thing => thing.Tag = GameObject.CreatePrimitive(PrimitiveType.Cube);
        client.Scene.ThingRemoved += thing => Destroy((GameObject)thing.Tag);
    }

    private void Update()
    {
        client.Poll();
        if (client.Status != ClientStatus.Playing) return;

        foreach (Thing thing in client.Scene) ((GameObject)thing.Tag).transform.position = ToWorld(thing.Position);
        Vector3 player = ToWorld(client.Self.Position);
        Camera.main.transform.position = player + new Vector3(0, 12, -8);
        Camera.main.transform.LookAt(player);
        if (Input.GetMouseButtonDown(0)) WalkToMouse();
    }

    private void OnDestroy() => client?.Dispose();

    private void WalkToMouse()
    {
        Ray ray = Camera.main.ScreenPointToRay(Input.mousePosition);
        if (!new Plane(Vector3.up, 0).Raycast(ray, out float distance)) return;
        Vector3 point = ray.GetPoint(distance);
        client.WalkAsync(Mathf.RoundToInt(point.x), Mathf.RoundToInt(-point.z));
    }

    // The map's y runs south, and Unity's z north.
    private static Vector3 ToWorld(MapPoint point) => new Vector3(point.X, 0, -point.Y);
}

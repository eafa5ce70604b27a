using System;

namespace Tickwright
{
    /// <summary>Turns the addresses that people write into those of sockets.</summary>
    internal static class Addresses
    {
        /// <summary>It also takes the http:// address that the server prints, or a bare host and port.</summary>
        public static bool TryParse(string address, out Uri url)
        {
            string text = address?.Trim() ?? "";
            if (!text.Contains("://")) text = $"ws://{text}";
            if (text.StartsWith("http", StringComparison.OrdinalIgnoreCase)) text = $"ws{text.Substring("http".Length)}";
            if (!Uri.TryCreate(text, UriKind.Absolute, out url) || (url.Scheme != "ws" && url.Scheme != "wss")) return false;

            string path = url.AbsolutePath == "/" ? "/play" : url.AbsolutePath;
            url = new Uri($"{url.GetLeftPart(UriPartial.Authority)}{path}{url.Query}");
            return true;
        }
    }
}

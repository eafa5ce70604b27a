using System;
using System.ComponentModel;

namespace Tickwright
{
    /// <summary>What generated requests call to turn their properties into arguments.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public static class Arguments
    {
        /// <summary>An enum's word. A number that names none is passed on, and the request is refused.</summary>
        public static object Word(string[] words, int? index) =>
            index >= 0 && index < words.Length ? words[index.Value] : (object)index;

        /// <summary>A copy of a list, or null for none.</summary>
        public static object[] List<T>(T[] items, Converter<T, object> convert) =>
            items == null ? null : Array.ConvertAll(items, convert);
    }
}

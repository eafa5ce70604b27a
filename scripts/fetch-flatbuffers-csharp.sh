#!/usr/bin/env bash
# Puts FlatBuffers' C# runtime, which the C# client's tests compile, in .cache/flatbuffers-csharp.
# Debian has it only in the source package. The machine's own apt settings are read and not changed.
set -euo pipefail
target="$(dirname "$0")/../.cache/flatbuffers-csharp"
[ -f "$target/Table.cs" ] && exit

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/sources" "$work/lists/partial" "$target"

shopt -s nullglob
for file in /etc/apt/sources.lis[t] /etc/apt/sources.list.d/*.{list,sources}; do
  sed -E '/^deb-src\s/d; s/^deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$work/sources/${file##*/}"
done

apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/sources"
  -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
(cd "$work" && "${apt[@]}" source --download-only flatbuffers)
tar -xf "$work"/flatbuffers_*.orig.tar.* -C "$target" --strip-components 3 --wildcards '*/net/FlatBuffers/*.cs'

"""python peer_parsers.py OUTPUT: other parsers must find the same keys and structure after round-trip.ts's edits.

pip install translate-toolkit lxml pyyaml markdown-it-py html5lib srt webvtt-py
"""
import json
import plistlib
import sys
from pathlib import Path
from xml.sax.saxutils import escape

import html5lib
import srt
import webvtt
import yaml
from markdown_it import MarkdownIt
from translate.storage import aresource, properties, resx

FORCED = " ZZ \"it's\" 1 < 2 > 0 & é: #2 \\ ZZ"


def unedited(value):
    """The parsed file less the forced text, which is found only if it was escaped rightly."""
    if isinstance(value, dict):
        return {key: unedited(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [unedited(item) for item in value]
    # The toolkit gives an Android string that has tags as XML.
    return value.replace(FORCED, "").replace(escape(FORCED), "") if isinstance(value, str) else value


def toolkit(kind):
    def read(path):
        units = kind.parsestring(path.read_bytes()).units
        return [(unit.getid(), [str(text) for text in getattr(unit.target, "strings", [unit.target])]) for unit in units]

    return read


def markdown(path):
    text = path.read_text("utf-8-sig")
    front = None
    if text.startswith("---\n"):
        _, front, text = text.split("---\n", 2)
    shape = []
    for token in MarkdownIt("commonmark").enable("table").parse(text):
        if token.type == "html_block":
            shape.append(html_nodes(token.content))
        elif token.children is None:
            shape.append((token.type, token.content))
        for child in token.children or []:
            if child.type != "text" or child.content.replace(FORCED, ""):
                shape.append((child.type, child.content, child.attrs))
    return yaml.safe_load(front or ""), shape


def html_nodes(text):
    return [(str(node.tag), dict(node.attrib), node.text or "", node.tail or "") for node in html5lib.parse(text).iter()]


def plain_json(path):
    return json.loads(path.read_bytes())


READERS = {
    ".json": plain_json,
    ".arb": plain_json,
    ".xcstrings": plain_json,
    ".yml": lambda path: yaml.safe_load(path.read_bytes()),
    ".xml": toolkit(aresource.AndroidResourceFile),
    ".strings": toolkit(properties.stringsutf8file),
    ".stringsdict": lambda path: plistlib.loads(path.read_bytes()),
    ".properties": toolkit(properties.javautf8file),
    ".resx": toolkit(resx.RESXFile),
    ".md": markdown,
    ".mdx": markdown,
    ".html": lambda path: html_nodes(path.read_text("utf-8-sig")),
    ".srt": lambda path: [(cue.index, str(cue.start), str(cue.end), cue.content) for cue in srt.parse(path.read_text("utf-8-sig"))],
    ".vtt": lambda path: [(cue.start, cue.end, html_nodes(cue.raw_text)) for cue in webvtt.read(path)],
}


def first_difference(before, after):
    if isinstance(before, dict) and isinstance(after, dict):
        before, after = list(before.items()), list(after.items())
    if isinstance(before, (list, tuple)) and isinstance(after, (list, tuple)):
        for one, other in zip(before, after):
            if one != other:
                return first_difference(one, other)
    return f"{before!r:.150} became {after!r:.200}"


output = Path(sys.argv[1])
paths = sorted(path for path in (output / "before").rglob("*") if path.is_file())
same = 0
for path in paths:
    name = path.relative_to(output / "before")
    before, after = (unedited(READERS[path.suffix](output / folder / name)) for folder in ("before", "after"))
    same += before == after
    if before != after:
        print(name, first_difference(before, after))
print(f"{same} of {len(paths)} files have the same keys, structure and other text")

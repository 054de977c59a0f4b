"""Joining Typst's PDFs into one, with their tags, at a small part of the cost of laying the pages out again.

Libraries that merge PDFs drop the tags. Typst writes one plain cross-reference table and no object streams, so
joining is a matter of renumbering each file's objects and hanging its page tree and its tag tree under ours.
"""

import io
import re
from array import array
from collections.abc import Iterator
from itertools import pairwise

_CATALOG, _PAGES, _TAGS = 1, 2, 3  # the numbers of our own objects
_NUMBERED = re.compile(
    rb"""
      (?P<object>[0-9]+)\ 0\ R
    | (?P<key>/StructParents?\ )(?P<slot>[0-9]+)
    | \((?P<cell>U[0-9]+x[0-9]+y[0-9]+)\)  # the name of a table's header cell
    | \\. | [()]                           # strings, whose brackets nest
    """,
    re.VERBOSE,
)


class _Renumbering:
    """Moves one file's references to its objects, its parent tree's slots and its header cells past earlier files'."""

    def __init__(self, objects_before: int, slots_before: int, files_before: int, tag_root: int) -> None:
        self._objects, self._slots, self._files, self._tag_root = objects_before, slots_before, files_before, tag_root
        self._depth_in_string = 0

    def __call__(self, match: re.Match[bytes]) -> bytes:
        if match.lastgroup is None:
            self._depth_in_string += {b"(": 1, b")": -1}.get(match[0], 0)
        elif self._depth_in_string:
            pass
        elif match.lastgroup == "object":
            number = int(match["object"])
            return b"%d 0 R" % (_TAGS if number == self._tag_root else number + self._objects)
        elif match.lastgroup == "slot":
            return b"%s%d" % (match["key"], int(match["slot"]) + self._slots)
        else:
            return b"(%06d%s)" % (self._files, match["cell"])
        return match[0]


class Binder:
    """Takes PDFs one at a time. For printing on both sides, a blank page follows each with an odd number."""

    def __init__(self, both_sides: bool) -> None:
        self._both_sides = both_sides
        self._out = io.BytesIO()
        self._out.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")
        self._offsets = array("Q", [0] * _TAGS)  # of each object, from number 1
        self._page_trees: list[bytes] = []
        self._tag_trees: list[bytes] = []
        self._slots: list[bytes] = []  # the parent tree, which leads from a page's contents to their tags
        self._cells: list[bytes] = []
        self._page_count = 0
        self._roles = self._info = b""

    def add(self, pdf: bytes) -> None:
        shift, first_slot = len(self._offsets), len(self._slots)
        own_tags = int(_find(rb"/StructTreeRoot (\d+) 0 R", pdf[pdf.rindex(b"<</Type/Catalog") :]))
        renumber = _Renumbering(shift, first_slot, len(self._tag_trees), own_tags)
        pages = b""
        for number, body in enumerate(_objects(pdf), shift + 1):
            head, keyword, stream = body.partition(b"\nstream\n")
            head = _NUMBERED.sub(renumber, head)
            if head.startswith(b"<</Type/Pages"):
                self._page_trees.append(b"%d 0 R" % number)
                pages, head = head, b"<</Parent %d 0 R%s" % (_PAGES, head[2:])
            elif head.startswith(b"<</Type/StructTreeRoot"):
                self._adopt_tags(head, first_slot)
                head = b"null"
            elif head.startswith(b"<</Type/Catalog"):
                head = b"null"
            self._write(number, head + keyword + stream)
        self._info = self._info or b"%d 0 R" % (int(_find(rb"/Info (\d+)", pdf[pdf.rindex(b"trailer") :])) + shift)
        self._page_count += int(_find(rb"/Count (\d+)", pages))
        if self._both_sides and self._page_count % 2:
            self._add_blank_page(_find(rb"(/MediaBox\[[^]]*\])", pdf))

    def finish(self) -> bytes:
        self._write(_PAGES, b"<</Type/Pages/Count %d/Kids[%s]>>" % (self._page_count, b" ".join(self._page_trees)))
        self._write(
            _TAGS,
            b"<</Type/StructTreeRoot%s/K[%s]/ParentTree<</Nums[%s]>>/ParentTreeNextKey %d/IDTree<</Names[%s]>>>>"
            % (
                self._roles,
                b" ".join(self._tag_trees),
                b" ".join(self._slots),
                len(self._slots),
                b" ".join(self._cells),
            ),
        )
        duplex = b"/ViewerPreferences<</Duplex/DuplexFlipLongEdge>>" if self._both_sides else b""
        self._write(
            _CATALOG,
            b"<</Type/Catalog/Pages %d 0 R/Lang(en)/StructTreeRoot %d 0 R/MarkInfo<</Marked true>>%s>>"
            % (_PAGES, _TAGS, duplex),
        )
        size, table = len(self._offsets) + 1, self._out.tell()
        self._out.write(b"xref\n0 %d\n0000000000 65535 f\r\n" % size)
        self._out.writelines(b"%010d 00000 n\r\n" % offset for offset in self._offsets)
        self._out.write(b"trailer\n<</Size %d/Root %d 0 R/Info %s>>\n" % (size, _CATALOG, self._info))
        self._out.write(b"startxref\n%d\n%%%%EOF\n" % table)
        return self._out.getvalue()

    def _adopt_tags(self, root: bytes, first_slot: int) -> None:
        self._roles = self._roles or _find(rb"(/RoleMap<<[^>]*>>)", root)
        self._tag_trees.append(_find(rb"/K\[([^]]*)\]", root))
        self._cells += re.findall(rb"\([^)]*\) ?\d+ 0 R", root)
        slots = re.findall(rb"(\d+) (\d+ 0 R)", _find(rb"/Nums\[([^]]*)\]", root))
        self._slots += (b"%d %s" % (int(slot) + first_slot, target) for slot, target in slots)

    def _add_blank_page(self, size: bytes) -> None:
        number = len(self._offsets) + 1
        self._write(number, b"<</Type/Page/Parent %d 0 R/Resources<<>>%s>>" % (_PAGES, size))
        self._page_trees.append(b"%d 0 R" % number)
        self._page_count += 1

    def _write(self, number: int, body: bytes) -> None:
        self._offsets[number - 1 : number] = array("Q", [self._out.tell()])
        self._out.write(b"%d 0 obj\n%s\nendobj\n" % (number, body))


def _objects(pdf: bytes) -> Iterator[bytes]:
    """The body of each object, in the order of their numbers, which is the order Typst writes them in."""
    table = int(pdf.rsplit(b"startxref", 1)[1].split()[0])
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", pdf[table:])]
    for start, end in pairwise([*offsets, table]):
        yield pdf[pdf.index(b"obj\n", start) + 4 : pdf.rindex(b"\nendobj", start, end)]


def _find(pattern: bytes, where: bytes) -> bytes:
    match = re.search(pattern, where)
    assert match, f"Typst wrote a PDF without {pattern!r}"
    return match[1]

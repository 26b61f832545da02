"""Says what sort of file something is, from its first bytes or its name. Nothing else opens a file to sniff it."""

from __future__ import annotations

import contextlib
import importlib
import os
import re
from pathlib import Path, PurePath

from tidldiag.core.files import descriptor_named

_HEAD_BYTES = 256 * 1024
_EXPORT = "export it with `torch.onnx.export`"
_AS_FILE = "give an archive by its file name, or unpack it first"
# How each type of file starts, and what to call it. A mark is long enough that no text starts with it by chance.
_TYPES = {
    "tar": (rb".{257}ustar(?:\x0000|  \x00)", f"a tar archive; {_AS_FILE}"),
    "zip": (rb"PK(?:\x03\x04|\x05\x06)", f"a zip file; {_AS_FILE}, and if it is a PyTorch checkpoint, {_EXPORT}"),
    "gzip": (rb"\x1f\x8b\x08", "compressed with gzip; decompress it first"),
    "lzma": (rb"\xfd7zXZ\x00", "compressed with xz; decompress it first"),
    "bz2": (rb"BZh[1-9](?:1AY&SY|\x17rE8P)", "compressed with bzip2; decompress it first"),
    "zstd": (rb"\x28\xb5\x2f\xfd", "compressed as .zst; decompress it first"),
    "lz4": (rb"\x04\x22\x4d\x18", "compressed as .lz4; decompress it first"),
    "7z": (rb"7z\xbc\xaf\x27\x1c|Rar!\x1a\x07", "a 7z or RAR archive; unpack it first"),
    "elf": (rb"\x7fELF", "a program, library or core dump"),
    "picture": (rb"\x89PNG|\xff\xd8\xff[\xc0-\xfe]|GIF8[79]a.{0,9}\x00|BM.{4}\x00{4}|RIFF.{4}WEBP", "a picture"),
    "pdf": (rb"%PDF-\d", "a PDF document"),
    "onnx": (rb"\x08[\x01-\x1f][\x12\x1a\x22\x28\x3a]", "an ONNX model; give it as a file whose name ends in .onnx"),
    "tflite": (rb".{3}\x00TFL3", "a TFLite model; give it as a file whose name ends in .tflite"),
    "ort": (rb".{3}\x00ORTM", "in ONNX Runtime's own `.ort` format; give the `.onnx` file that it was made from"),
    "pickle": (rb"\x80[\x02-\x05][\x8a\x95(\]}c]", f"a Python pickle, such as a PyTorch checkpoint; {_EXPORT}"),
    "hdf5": (rb"\x89HDF", "a Keras (HDF5) model; convert it to ONNX"),
    "npy": (rb"\x93NUMPY", "a NumPy array"),
    "git-lfs": (rb"\s*version https://git-lfs", "a Git LFS pointer; `git lfs pull` downloads the file itself"),
    "link": (rb"\s*https?://\S+\s*\Z", "a link to a file; download the address that it holds"),
}
# What else is saved as a zip file, by the names of its members, one on each line.
_ZIPPED_TYPES = {
    "npz": (r"\A(?:[^/\n]+\.npy\n)+\Z", "a NumPy `.npz` file of arrays"),
    "checkpoint": (r"(?ms)\A(?=.*^[^/\n]+/data\.pkl$).*/version$", f"a PyTorch checkpoint; {_EXPORT}"),
    "office": (r"(?m)^(?:\[Content_Types\]\.xml|mimetype)$", "an office document; save the log as plain text"),
}
# Text that needs more than to be cut into lines.
_TEXT_FORMS = {
    "utf-16": rb"(?:\xff\xfe|\xfe\xff)(?!.*[ -~]{12})",  # Line noise can start so, but goes on in one byte a letter.
    "notebook": rb'\s*\{\s*"(?:cells"\s*:\s*\[|(?:metadata|nbformat\w*)"\s*:(?=.*"cells"\s*:\s*\[))',
    "saved": rb'\s*\{\s*"(?:schema_version|findings|verdict)"\s*:',
    "page": rb"(?i)(?:<\?xml.{0,80}?>)?\s*<(?:!doctype html|!--|(?:html|head|body|meta|pre|div)[ >])",
}
_LINE_MARKUP = rb"(?i)<(?:br ?/?|/(?:span|div|p|li|td|font|code))>"
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])

DESCRIPTIONS = {name: text for name, (_, text) in (_TYPES | _ZIPPED_TYPES).items()} | {"binary": "binary data"}
ARCHIVES = ("zip", "tar")
COMPRESSED = ("gzip", "lzma", "bz2")  # Each is also the name of the module that reads it.
SEALED = ("zstd", "lz4", "7z")  # These may hold logs, and cannot be opened.

_COMPRESSED_ENDINGS = (".gz", ".xz", ".bz2", ".zst")
# Code and settings quote TIDL's messages and options without being logs, so they go by name.
_OTHER_ENDINGS = frozenset(
    """.bin .bmp .c .cc .cfg .cpp .csv .gif .h .jpeg .jpg .lark .link .md .mp4 .npy .npz .onnx .onnxtxt .pb .pdf .pickle
    .pkl .png .prototxt .pt .pth .py .pyc .rst .sh .so .svg .tflite .toml .xlsx .xml .y .yaml .yml""".split()
)
_DOCUMENT_ENDINGS = (".htm", ".html", ".json", ".jsonl", ".ndjson")


def type_of(head: bytes) -> str:
    """Return the type of a file that starts with `head`: a key of `DESCRIPTIONS`, or else a form of text."""
    marked = next((name for name, (mark, _) in _TYPES.items() if re.match(mark, head, re.DOTALL)), None)
    return marked or ("binary" if _is_binary(head) else text_form_of(head))


def text_form_of(head: bytes) -> str:
    """Return `utf-16`, `notebook`, `saved` (as tidldiag saves JSON), `page` or `text`."""
    form = next((name for name, start in _TEXT_FORMS.items() if re.match(start, head, re.DOTALL)), "text")
    # A log may quote a page, such as a server's refusal, but then most of its lines have no markup.
    is_marked_up = form == "text" and b"<" in head and 2 * len(re.findall(_LINE_MARKUP, head)) > head.count(b"\n")
    return "page" if is_marked_up else form


def head_of(path: str | os.PathLike[str]) -> bytes:
    """Return the first bytes of a regular file. A pipe, a folder and a file that cannot be read have none."""
    with contextlib.suppress(OSError):
        if os.path.isfile(path) and descriptor_named(Path(path)) is None:
            with open(path, "rb") as file:
                return file.read(_HEAD_BYTES)
    return b""


def type_of_file(path: str | os.PathLike[str]) -> str:
    """Return the type of what a regular file holds, beneath any compression. A pipe is left unread, as `text`."""
    found = "text"
    try:
        found = type_of(head_of(path))
        if found in COMPRESSED:
            with importlib.import_module(found).open(path) as file:
                return type_of(file.read(4096))
        if found == "zip":
            with importlib.import_module("zipfile").ZipFile(path) as archive:
                names = "".join(f"{name}\n" for name in archive.namelist())
            return next((name for name, (marks, _) in _ZIPPED_TYPES.items() if re.search(marks, names)), found)
    except Exception:  # Each library has error types of its own, and the file's reader will say what is wrong.
        pass
    return found


def type_by_name(name: str) -> str | None:
    """Return `log`, `other`, or `document` for the JSON and HTML in which logs and much else are saved."""
    endings = [ending for ending in PurePath(name.lower()).suffixes if ending not in _COMPRESSED_ENDINGS] or [""]
    if endings[-1] in _OTHER_ENDINGS or os.path.basename(name).startswith("."):
        return "other"
    return "log" if ".log" in endings else "document" if endings[-1] in _DOCUMENT_ENDINGS else None


def without_compression(name: str) -> str:
    stem, ending = os.path.splitext(name)
    return stem if ending.lower() in _COMPRESSED_ENDINGS else name


def _is_binary(head: bytes) -> bool:
    """A log may have line noise in it, but then has a line of text too."""
    if re.search(rb"[\x20-\x7e\t]{24}\r?\n", head):
        return False
    text = head.replace(b"\x00", b"")
    return len(text) - len(text.translate(None, _CONTROLS)) > max(4, len(text) // 50)

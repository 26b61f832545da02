"""Decompresses gzip, xz and bzip2 in bounded memory."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any

from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.core.notices import Notices
from tidldiag.evidence.log.text.file_types import extension_of
from tidldiag.evidence.log.text.streams import peek

_CODECS: dict[str, Callable[[], Any]] = {
    "gz": lambda: import_module("zlib").decompressobj(wbits=31),
    "xz": lambda: import_module("lzma").LZMADecompressor(),
    "bz2": lambda: import_module("bz2").BZ2Decompressor(),
}
_STEP_BYTES = 64 * 1024  # Small steps keep most of what precedes any damage.


def decompressed(blocks: Iterable[bytes], name: str, notices: Notices, layers: int = 3) -> Iterator[bytes]:
    head, blocks = peek(blocks)
    if layers and (extension := extension_of(head)) in _CODECS:
        return decompressed(_inflated(blocks, extension, name, notices), name, notices, layers - 1)
    return blocks


def _inflated(blocks: Iterable[bytes], extension: str, name: str, notices: Notices) -> Iterator[bytes]:
    size = 0
    try:
        for block in _every_stream(_CODECS[extension], blocks):
            size += len(block)
            yield block
            if size > limits.DECOMPRESSED_BYTES:
                limit = limits.DECOMPRESSED_BYTES >> 30
                notices.add(f"{name}: only the first {limit} GiB of the compressed data were read", incomplete=True)
                return
    except InputError:
        raise
    except ImportError as error:
        raise InputError(
            f"cannot read {name}: this Python was built without {extension}; decompress it first"
        ) from error
    except Exception as error:  # Each codec has error types of its own.
        if not size:
            raise InputError(f"cannot read {name}: the compressed data is damaged ({error})") from error
        text = f"{name}: the compressed data is damaged, so only its first {size:,} bytes were read"
        notices.add(text, incomplete=True)


def _every_stream(new_codec: Callable[[], Any], blocks: Iterable[bytes]) -> Iterator[bytes]:
    """`lzma.open` and `bz2.open` would not do: they stop in silence at padding or at damage between two streams."""
    codec = new_codec()
    for data in blocks:
        while not codec.eof or (data := data.lstrip(b"\x00")):
            codec = new_codec() if codec.eof else codec
            yield (block := codec.decompress(data, _STEP_BYTES))
            data = codec.unused_data if codec.eof else getattr(codec, "unconsumed_tail", b"")
            if not (block or data):
                break
    if not codec.eof:
        raise EOFError("it is cut short")

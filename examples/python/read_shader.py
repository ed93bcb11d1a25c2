"""Reads one shader from a pack, through the shared libmarkv and ctypes.

From markv's top folder:

    cmake -B build/shared -DMARKV_SHARED=ON && cmake --build build/shared
    python3 examples/python/read_shader.py build/shared/libmarkv.so game.mvp sky.frag.spv > sky.frag.spv
"""

import argparse
import ctypes
import sys
from contextlib import ExitStack
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path


class MarkvError(Exception):
    """A call gave a status other than MARKV_OK."""


def load(path: Path) -> ctypes.CDLL:
    """Loads the library. Without the types from libmarkv.h, ctypes would cut each pointer down to an int."""
    markv = ctypes.CDLL(str(path.resolve()))
    for name, result, arguments in [
        ("markv_message", c_char_p, [c_int]),
        ("markv_context_new", c_void_p, []),
        ("markv_context_free", None, [c_void_p]),
        ("markv_pack_new", c_void_p, []),
        ("markv_pack_free", None, [c_void_p]),
        ("markv_pack_open", c_int, [c_void_p, c_char_p, c_size_t]),
        ("markv_pack_find", c_int, [c_void_p, c_char_p, c_void_p]),
        ("markv_entry_new", c_void_p, []),
        ("markv_entry_free", None, [c_void_p]),
        ("markv_entry_size", c_size_t, [c_void_p]),
        ("markv_read", c_int, [c_void_p, c_void_p, c_void_p, c_size_t]),
    ]:
        function = getattr(markv, name)
        function.restype = result
        function.argtypes = arguments
    return markv


def read_shader(markv: ctypes.CDLL, pack_bytes: bytes, name: str) -> bytes:
    """Returns an entry's bytes. To read many, keep the context and the pack: the context holds the model and a cache."""

    def check(status: int) -> None:
        if status != 0:
            raise MarkvError(markv.markv_message(status).decode())

    with ExitStack() as cleanup:
        # The library makes the room for its own structures, so Python need not know their layout.
        context = markv.markv_context_new()
        cleanup.callback(markv.markv_context_free, context)
        pack = markv.markv_pack_new()
        cleanup.callback(markv.markv_pack_free, pack)
        entry = markv.markv_entry_new()
        cleanup.callback(markv.markv_entry_free, entry)
        if not (context and pack and entry):
            raise MemoryError

        # The pack points into pack_bytes, which must live for as long as it is read.
        check(markv.markv_pack_open(pack, pack_bytes, len(pack_bytes)))
        check(markv.markv_pack_find(pack, name.encode(), entry))
        module = ctypes.create_string_buffer(markv.markv_entry_size(entry))
        check(markv.markv_read(context, entry, module, len(module)))
        return module.raw


def main() -> None:
    parser = argparse.ArgumentParser(description="Write one entry of a markv pack to standard output.")
    parser.add_argument("library", type=Path)
    parser.add_argument("pack", type=Path)
    parser.add_argument("name")
    arguments = parser.parse_args()
    try:
        module = read_shader(load(arguments.library), arguments.pack.read_bytes(), arguments.name)
    except MarkvError as error:
        sys.exit(f"{arguments.pack}: {arguments.name}: {error}")
    except OSError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(module)


if __name__ == "__main__":
    main()

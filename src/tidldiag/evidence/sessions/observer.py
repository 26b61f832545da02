"""Records each ONNX Runtime session and TFLite delegate that asks for TIDL, from inside the user's program.

A copy of this file runs as `sitecustomize` in any Python from 3.6 up, so it uses only the standard library and that
version's syntax. It must never change what the program does: it prints nothing, keeps no file open, and ignores its own
failures. It appends the lines of grammars/sessions.lark to a file, and counts each session's calls in two others.
"""

import contextlib
import functools
import itertools
import os
import re
import sys
import weakref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

LINES_FILE = "lines"
FRAMES_PREFIX = "frames-"
RETURNS_PREFIX = "returns-"
_TASKS = {
    "TIDLCompilationProvider": "compile",
    "TIDLExecutionProvider": "inference",
    "tidl_model_import_tflite": "compile",
    "libtidl_tfl_delegate": "inference",
}
_MOST_SESSIONS = 100  # Of one process.
_PART_CHARS = 150  # Encoded, a part stays below the longest message that a grammar reads.
# A part ends between the items of a list if it can, because redaction looks at one line at a time.
_PART = f"(?s).{{1,{_PART_CHARS}}}(?:\\Z|(?<=[, ]))|.{{1,{_PART_CHARS}}}"
_VALUE_CHARS = 30000

folders: "list[str]" = []  # Those of the observations that are open.
_sessions: "weakref.WeakKeyDictionary[Any, _Session]" = weakref.WeakKeyDictionary()
_numbers = itertools.count(1)


class _Session:
    def __init__(self, runtime: str, task: str, options: "Any", is_optimized: bool = True) -> None:
        number = next(_numbers)
        self._folders = list(folders) if number <= _MOST_SESSIONS else []
        self._name = f"{os.getpid()}.{number}"
        self._compiles = task == "compile"
        self._lines = itertools.count(1)
        option_lines = [line for key, value in dict(options or {}).items() for line in _option_lines(key, value)]
        start = f"begin runtime={runtime} task={task} optimized={is_optimized:d} folder={_encoded(os.getcwd())}"
        self._write(f"{start} lines={len(option_lines)}", *option_lines)

    def name_model(self, path: "Any") -> None:
        if isinstance(path, (str, os.PathLike)):  # A model that is given as bytes has no name.
            self._write(f"model {_encoded(os.fspath(path))}")

    def count_frame(self) -> None:
        self._count(FRAMES_PREFIX)

    def count_return(self) -> None:
        if self._compiles:
            self._count(RETURNS_PREFIX)

    def _count(self, prefix: str) -> None:
        """Add one byte to a file, whose size outlasts a crash and is right for any threads and forks."""
        for folder in self._folders:
            _append(os.path.join(folder, prefix + self._name), b".")

    def _write(self, *lines: str) -> None:
        text = "".join(f"tidldiag-session: {line} [{self._name} {next(self._lines)}]\n" for line in lines)
        for folder in self._folders:
            _append(os.path.join(folder, LINES_FILE), text.encode())


def _append(path: str, data: bytes) -> None:
    with contextlib.suppress(OSError):
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        try:
            os.write(descriptor, data)
        finally:
            os.close(descriptor)


def _encoded(text: str) -> str:
    from urllib.parse import quote

    return quote(text, safe="/+,@:", errors="replace")


def _option_lines(key: "Any", value: "Any") -> "Iterator[str]":
    """Yield the text that the runtime gives to TIDL, in parts. `path` says that a file or folder has that name now."""
    text = str(value)[:_VALUE_CHARS] if _is_plain(value) else f"<{type(value).__name__}>"
    word = "path" if isinstance(value, (str, os.PathLike)) and "\0" not in text and os.path.exists(text) else "option"
    for part in re.findall(_PART, text) or [""]:
        yield f"{word} {_encoded(str(key)[:_PART_CHARS])}={_encoded(part)}"


def _is_plain(value: "Any") -> bool:
    """Tell whether a value is made of single numbers and texts, and so is no tensor."""
    if isinstance(value, (list, tuple, set, dict)):
        return all(map(_is_plain, value.values() if isinstance(value, dict) else value))
    return value is None or isinstance(value, (str, int, float, os.PathLike)) or getattr(value, "shape", None) == ()


def _onnx_session_begins(
    session: "Any",
    path_or_bytes: "Any" = None,
    sess_options: "Any" = None,
    providers: "Any" = None,
    provider_options: "Any" = None,
    **others: "Any",
) -> None:
    for index, provider in enumerate(providers if isinstance(providers, (list, tuple)) else ()):
        name, options = provider if isinstance(provider, tuple) else (provider, None)
        if name in _TASKS:
            if isinstance(provider_options, (list, tuple)) and index < len(provider_options):
                options = provider_options[index]
            is_optimized = "DISABLE_ALL" not in str(getattr(sess_options, "graph_optimization_level", ""))
            observed = _Session("onnxrt", _TASKS[name], options if isinstance(options, dict) else {}, is_optimized)
            observed.name_model(path_or_bytes)
            _sessions[session] = observed
            return


def _delegate_begins(library: "Any", options: "Any" = None) -> "_Session | None":
    task = _TASKS.get(os.path.basename(os.fspath(library)).partition(".")[0])
    return _Session("tflite", task, options if isinstance(options, dict) else {}) if task else None


def _interpreter_begins(
    interpreter: "Any",
    model_path: "Any" = None,
    model_content: "Any" = None,
    experimental_delegates: "Any" = None,
    *more: "Any",
    **others: "Any",
) -> None:
    for delegate in experimental_delegates if isinstance(experimental_delegates, (list, tuple)) else ():
        if delegate in _sessions:
            _sessions[delegate].name_model(model_path)
            _sessions[interpreter] = _sessions[delegate]


def _frame_begins(session: "Any", *more: "Any", **others: "Any") -> None:
    if session in _sessions:
        _sessions[session].count_frame()


def _signature_begins(runner: "Any", **inputs: "Any") -> None:
    _frame_begins(runner._interpreter)
    _sessions[runner] = _sessions[runner._interpreter]


_CALLS: "dict[str, dict[str, Callable[..., _Session | None]]]" = {
    "onnxruntime": {
        "InferenceSession.__init__": _onnx_session_begins,
        "InferenceSession.run": _frame_begins,
        "InferenceSession.run_with_iobinding": _frame_begins,
        "InferenceSession.run_with_ort_values": _frame_begins,
    },
    **{
        module: {
            "load_delegate": _delegate_begins,
            "Interpreter.__init__": _interpreter_begins,
            "Interpreter.invoke": _frame_begins,
            "SignatureRunner.__call__": _signature_begins,
        }
        for module in ("tflite_runtime.interpreter", "tensorflow.lite.python.interpreter")
    },
}


def _observed(function: "Callable[..., Any]", observe: "Callable[..., _Session | None]") -> "Callable[..., Any]":
    """Return `function`, with `observe` called first. A session that `observe` returns belongs to the result."""

    @functools.wraps(function)
    def call(*arguments: "Any", **named: "Any") -> "Any":
        session = None
        with contextlib.suppress(Exception):
            session = observe(*arguments, **named) if folders else None
        try:
            result = function(*arguments, **named)
        except BaseException as error:
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next  # Leave this frame out.
            raise
        with contextlib.suppress(Exception):
            if session:
                _sessions[result] = session
            else:
                _sessions[arguments[0]].count_return()
        return result

    vars(call)["observed_by"] = _sessions
    return call


def _wrap_calls(name: str, module: "Any") -> None:
    for path, observe in _CALLS[name].items():
        with contextlib.suppress(Exception):
            class_name, _, attribute = path.rpartition(".")
            owners = getattr(module, class_name).__mro__ if class_name else [module]
            owner = next(owner for owner in owners if attribute in vars(owner))  # Pickle looks for a function there.
            if getattr(getattr(owner, attribute), "observed_by", None) is not _sessions:
                setattr(owner, attribute, _observed(getattr(owner, attribute), observe))


class _Loader:
    """Stands in for a runtime's own loader until the module is executed."""

    def __init__(self, loader: "Any") -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> "Any":
        return getattr(vars(self).get("_loader"), name)

    def exec_module(self, module: "Any") -> None:
        spec = module.__spec__
        module.__loader__ = spec.loader = self._loader
        self._loader.exec_module(module)
        _wrap_calls(spec.name, module)


class _Finder:
    """Lets the other finders find a runtime, and has its calls wrapped once it is imported."""

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :] if name in _CALLS else ():
            spec: Any = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec:
                spec.loader = _Loader(spec.loader) if hasattr(spec.loader, "exec_module") else spec.loader
                return spec
        return None


_finder = _Finder()


def start(folder: str) -> None:
    """Record in `folder` each session that begins from now on."""
    folders.append(folder)
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    for name in _CALLS.keys() & sys.modules.keys():
        _wrap_calls(name, sys.modules[name])


if __name__ == "sitecustomize":
    _own_folder = os.path.dirname(__file__)
    with contextlib.suppress(Exception):
        start(_own_folder)
    # The user's own `sitecustomize` runs as if this one were not there. Python ignores the error if there is none.
    sys.path[:] = [entry for entry in sys.path if entry != _own_folder]
    _own_module = sys.modules.pop(__name__)
    __import__(__name__)

"""Confine this process for good: an audit hook everywhere, and Landlock where Linux has it."""

import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

MOST_FILE_BYTES = 100 * 2**20
REFUSED = (
    *("socket.", "subprocess.", "ctypes.", "sqlite3.", "webbrowser.", "syslog.", "resource."),
    *("_posixsubprocess.", "_winapi.", "winreg.Create", "winreg.Delete", "winreg.S", "gc.get_"),
    *("os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn", "os.startfile", "os.kill"),
    *("os.link", "os.symlink"),
)
WRITING = frozenset(
    f"os.{name}"
    for name in (
        *("mkdir", "rmdir", "remove", "rename", "truncate", "utime"),
        *("chmod", "chown", "chflags", "setxattr", "removexattr"),
    )
)
LISTING = frozenset({"os.listdir", "os.scandir"})
# Loaded afresh, these would start processes or open files with no audit event.
UNAUDITED_MODULES = frozenset(
    {"_posixsubprocess", "_tkinter", "_xxsubinterpreters", "_interpreters"}
)


def kernel_enforces() -> bool:
    if sys.platform != "linux":
        return False
    try:
        from py_landlock import LandlockError, get_abi_version
    except ImportError:  # students do not need it to check their own work
        return False
    try:
        return get_abi_version() > 0
    except (LandlockError, OSError):
        return False


def confine(folder: str, whole: list[str], listed: list[str], use_kernel: bool) -> None:
    """Call before starting any thread: Landlock binds this thread and those that it starts."""
    if use_kernel:
        _landlock(folder, whole, listed)
    if sys.platform != "win32":
        import _posixsubprocess
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # already lower
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_FILE_BYTES, MOST_FILE_BYTES))
        del _posixsubprocess.fork_exec
        vars(sys.modules["subprocess"]).pop("_fork_exec", None)

    def spelt(paths: list[str]) -> frozenset[str]:
        # As `_audit` spells them, which leaves a network share with one leading slash.
        slashed = (os.path.normcase(path).replace(os.sep, "/") for path in paths)
        return frozenset(path.replace("//", "/") for path in slashed)

    own = [folder, os.devnull]
    sys.addaudithook(partial(_audit, spelt(own), spelt(own + whole), spelt(listed)))


def _landlock(folder: str, whole: list[str], listed: list[str]) -> None:
    from py_landlock import AccessFs, Landlock

    rules = Landlock(strict=False)  # older kernels enforce what they can
    for path in whole:
        if not os.path.islink(path):  # its target is in the list too
            listing = AccessFs.READ_DIR if os.path.isdir(path) else AccessFs(0)
            rules.add_path_rule(path, access=AccessFs.READ_FILE | listing)
    rules.add_path_rule(*listed, access=AccessFs.READ_DIR)
    rules.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
    rules.allow_read_write(folder).apply()


def _audit(
    writable: frozenset[str],
    readable: frozenset[str],
    listable: frozenset[str],
    event: str,
    arguments: tuple[Any, ...],
    # Everything is bound here and immutable, as a notebook can rebind any global or builtin.
    refused: tuple[str, ...] = REFUSED,
    writing: frozenset[str] = WRITING,
    listing: frozenset[str] = LISTING,
    unaudited: frozenset[str] = UNAUDITED_MODULES,
    write_flags: int = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND,
    windows: bool = os.name == "nt",
    devnull: str = os.devnull,
    getcwd: Callable[[], str] = os.getcwd,
    status: Callable[[str], os.stat_result] = os.stat,
    is_folder: Callable[[int], bool] = stat.S_ISDIR,
    kind: Any = type,
    text: type = str,
    number: type = int,
    refusal: type[Exception] = PermissionError,
) -> None:
    if event == "open":
        paths, allowed = arguments[:1], writable if arguments[2] & write_flags else readable
        if kind(paths[0]) is number or (kind(paths[0]) is text and paths[0] == devnull):
            return
        # A descriptor for a folder would let later relative paths start from there.
        if arguments[1] is None and allowed is readable and is_folder(status(paths[0]).st_mode):
            allowed = writable
    elif event in writing:
        paths, allowed = arguments[: 2 if event == "os.rename" else 1], writable
    elif event in listing:
        paths, allowed = ("." if arguments[0] is None else arguments[0],), readable
        if kind(paths[0]) is number:
            return
    elif event.startswith(refused) or (event == "import" and arguments[0] in unaudited):
        raise refusal(f"{event} is not available while work is being graded")
    else:
        return

    for path in paths:
        if kind(path) is not text:
            raise refusal("only plain paths are available while work is being graded")
        if not (path.startswith("/") or (windows and (path[1:2] == ":" or path[:1] == "\\"))):
            path = f"{getcwd()}/{path}"
        parts: list[str] = []
        for part in (path.lower().replace("\\", "/") if windows else path).split("/"):
            if part == ".." and parts[1:]:
                parts.pop()
            elif part not in ("", ".") or not parts:
                parts.append(part)
        if event in listing and "/".join(parts) in listable:
            continue
        while parts and "/".join(parts) not in allowed:
            parts.pop()
        if not parts:
            raise refusal("files outside the notebook's folder are not available while grading")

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
    # The library's builder resolves each of some hundreds of paths again, for every student.
    import py_landlock as ll
    from py_landlock import AccessFs, abi, prctl

    version = ll.get_abi_version()  # older kernels enforce what they can
    handled = abi.get_supported_fs(version)
    ruleset = ll.create_ruleset(
        ll.RulesetAttr(handled, abi.get_supported_net(version), abi.get_supported_scope(version))
    )
    rules = dict.fromkeys(listed, AccessFs.READ_DIR)
    both = AccessFs.READ_FILE | AccessFs.READ_DIR
    rules |= {path: both if os.path.isdir(path) else AccessFs.READ_FILE for path in whole}
    rules[os.devnull] = AccessFs.READ_FILE | AccessFs.WRITE_FILE
    special = AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK | AccessFs.MAKE_SOCK | AccessFs.MAKE_SYM
    rules[folder] = handled & ~(special | AccessFs.EXECUTE)
    for path, access in rules.items():
        descriptor = os.open(path, os.O_PATH)
        ll.add_rule(ruleset, ll.PathBeneathAttr(access, descriptor))
        os.close(descriptor)
    prctl.set_no_new_privs()
    ll.restrict_self(ruleset, None)
    os.close(ruleset)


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

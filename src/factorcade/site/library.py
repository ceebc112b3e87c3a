"""The parts of Python's standard library that the site leaves out, to make the download smaller.

Only what a game in a browser can have no use for is listed. All else stays, even if nothing imports
it today: codecs, and much of what a traceback needs, are imported only at the moment of use.
"""

_TOOLS_FOR_PROGRAMMERS = (
    *("_pyrepl", "bdb", "cProfile", "compileall", "doctest", "modulefinder", "pdb", "pickletools"),
    *("profile", "pstats", "py_compile", "pyclbr", "pydoc", "symtable", "tabnanny", "timeit"),
    *("trace", "unittest", "zipapp", "code", "ctypes", "importlib.metadata", "pyodide.console"),
    *("rlcompleter", "runpy", "sysconfig", "_sysconfigdata__emscripten_wasm32-emscripten"),
    *("json.tool", "platform", "tracemalloc"),
)
_PROCESSES_AND_TERMINALS = (
    *("asyncio", "cmd", "concurrent", "fileinput", "getopt", "subprocess"),
    *("getpass", "multiprocessing", "optparse", "pty", "tty", "argparse", "sched", "shlex"),
)
_NETWORKS_AND_MAIL = (
    *("email._header_value_parser", "email.contentmanager", "email.generator"),
    *("email.headerregistry", "email.mime", "email.policy", "ftplib", "http.cookiejar"),
    *("http.cookies", "http.server", "imaplib", "logging", "mailbox"),
    *("netrc", "poplib", "smtplib", "socketserver", "urllib.robotparser", "wsgiref", "xmlrpc"),
    *("pyodide.http", "uuid", "webbrowser"),
)
_OTHER_FILE_FORMATS = (
    *("configparser", "plistlib", "shelve", "sqlite3", "tarfile", "tomllib", "wave", "xml.dom"),
    *("pickle", "_compat_pickle", "zoneinfo"),
)
_JOKES = ("__hello__", "__phello__", "antigravity", "this")
_SLOWER_COPIES_OF_BUILT_IN_MODULES = ("_pydatetime", "_pyio")

LEFT_OUT = frozenset(
    _TOOLS_FOR_PROGRAMMERS
    + _PROCESSES_AND_TERMINALS
    + _NETWORKS_AND_MAIL
    + _OTHER_FILE_FORMATS
    + _JOKES
    + _SLOWER_COPIES_OF_BUILT_IN_MODULES
)

STAND_INS = {
    "asyncio.py": b"",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback  # A snapshot expects that Python has seen it.
def _initialize_event_loop(): pass
""",
    "_colorize.py": b"""
class _NoColours:
    traceback = property(lambda self: self)
    def __getattr__(self, name): return ""
def get_theme(**options): return _NoColours()
def can_colorize(**options): return False
""",
}
"""Pyodide imports these at every start, and the real ones take a sixth of that time.

The app has its own tasks and needs no event loop, and its tracebacks go to no terminal.
"""


def is_left_out(module: str) -> bool:
    """Return whether a module, or a package that holds it, is left out."""
    parts = module.split(".")
    return any(".".join(parts[:length]) in LEFT_OUT for length in range(1, len(parts) + 1))

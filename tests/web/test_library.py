"""The modules of the standard library that the site leaves out are never needed."""

import ast
from io import BytesIO
from zipfile import ZipFile

from factorcade.site.bundle import python_sources
from factorcade.site.library import LEFT_OUT, is_left_out


def modules_at(paths):
    paths = [path for path in paths if path.endswith((".py", ".pyc"))]
    return {path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".") for path in paths}


def imports_of(source):
    """Even those inside functions, which run only when the function does."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def shipped_modules(tab):
    """Asked in the browser, as only its Python can unpack them."""
    library = "next(path for path in __import__('sys').path if path.endswith('.zip'))"
    loose = tab.ask(f"__import__('zipfile').ZipFile({library}).namelist()")
    return modules_at(loose + tab.ask("list(__import__('sitecustomize').files)"))


def test_nothing_in_the_app_imports_one():
    sources = {path: data for path, data in python_sources().items() if path.endswith(".py")}
    imported = {(path, name) for path, data in sources.items() for name in imports_of(data)}
    assert ("factorcade/core/encoding.py", "codecs") in imported
    # segno has these for a terminal on Windows, for its plug-ins, and to open a picture viewer.
    assert {(path.partition("/")[0], name) for path, name in imported if is_left_out(name)} == {
        ("segno", "ctypes"),
        ("segno", "importlib.metadata"),
        ("segno", "webbrowser"),
    }


def test_exactly_the_listed_modules_are_left_out_and_none_that_stays_needs_one(phone, runtime):
    whole = modules_at(ZipFile(BytesIO(runtime["python_stdlib.zip"])).namelist())
    shipped, own = shipped_modules(phone), modules_at(python_sources())
    assert whole >= LEFT_OUT
    assert shipped - {"sitecustomize", "asyncio"} == own | {
        name for name in whole if not is_left_out(name)
    }
    assert {"segno", "factorcade.app.app"} < own
    assert not [name for name in own if ".desktop" in name or ".exact" in name]

    phone.run(f"for name in {sorted(own)}: __import__(name)")
    assert phone.ask("len(__import__('segno').make_qr('6 and 4').matrix)") == 21
    names = [name for name in shipped - own if "__main__" not in name]
    phone.run(f"""
        services.missing = []
        for name in {sorted(names)}:
            try:
                __import__(name)
            except Exception as error:  # Some are for other systems, and never import here.
                services.missing.append((name, getattr(error, "name", None) or ""))
    """)
    assert [pair for pair in phone.ask("services.missing") if is_left_out(pair[1])] == []
    phone.errors.clear()  # Old modules warn that they are old.


def test_what_python_imports_only_at_the_moment_of_use_is_there(phone):
    phone.run("""
        import datetime, io, traceback, zipfile
        for codec in ("cp1250", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"):
            assert "é".encode(codec).decode(codec) == "é"
        assert "\\\\N{DIVISION SIGN}".encode().decode("unicode-escape") == "÷"
        assert datetime.datetime.strptime("2030-01-02", "%Y-%m-%d").day == 2
        assert 10**40000 // 10**20000 == 10**20000
        with zipfile.ZipFile(io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a", "b")
            assert archive.read("a") == b"b"
        try:
            datetime.dat
        except AttributeError:
            assert "Did you mean: 'date'" in traceback.format_exc()
    """)

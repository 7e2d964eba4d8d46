"""Building the app: Pyodide, the libraries and this package, compiled and packed into one file."""

import base64
import gzip
import io
import tarfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from markupsafe import Markup

from elo_xl.app.form import declaration
from elo_xl.app.making import sources
from elo_xl.output.page import rendering

_APP = Path(__file__).parents[1]
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# None of these is of use in a browser.
_LEFT_OUT = {"__pycache__", "tests", "testing", "f2py", "include", "_examples", "_pyinstaller"}
_OURS_LEFT_OUT = {"cli", "addin", "making", "udfs.py"}


def make(say: Callable[[str], None]) -> bytes:
    with TemporaryDirectory() as name:
        folder = Path(name)
        say("Fetching Pyodide and the libraries, and checking their hashes.")
        fetched = sources.fetch(folder)
        tree = folder / "tree"
        _lay_out(fetched, tree)
        say("Compiling them. This takes about a minute.")
        sources.run(
            ["node", str(Path(__file__).with_name("compile.mjs")), str(fetched.pyodide), str(tree)],
            "compile the libraries",
            "It needs Node.js 20 or later.",
        )
        parts = {each: (fetched.pyodide / each).read_bytes() for each in _RUNTIME}
        parts["python_stdlib.zip"] = _zipped(tree / "stdlib")
        parts |= {each.name: _tarred(each) for each in sorted((tree / "site").iterdir())}
        page = rendering.environment(_APP).get_template("app.html")
        return page.render(
            base_style=Markup((rendering.HOME / "styles/base.css").read_text("utf-8")),
            preact=Markup(fetched.preact.read_text("utf-8").partition("//# sourceMappingURL")[0]),
            declaration=declaration(),
            licences=fetched.licences,
            parts={each: _packed(data) for each, data in parts.items()},
        ).encode()


def _lay_out(fetched: sources.Fetched, tree: Path) -> None:
    def put(path: str, data: bytes) -> None:
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        (tree / path).write_bytes(data)

    with ZipFile(fetched.pyodide / "python_stdlib.zip") as archive:
        archive.extractall(tree / "stdlib")
    for wheel in fetched.wheels:
        with ZipFile(wheel) as archive:
            for member in (Path(name) for name in archive.namelist() if name[-1] != "/"):
                # MarkupSafe has no wheel for a browser, and works without its compiled part.
                is_foreign = member.suffix == ".so" and "wasm32" not in member.name
                is_spare = member.suffix in (".pyi", ".pxd", ".a", ".c") or "_tests." in member.name
                is_code = "." not in member.parts[0] and _LEFT_OUT.isdisjoint(member.parts[:-1])
                if is_code and not is_foreign and (not is_spare or "multiarray" in member.name):
                    put(f"site/{member}", archive.read(member.as_posix()))
    for path in _APP.parent.rglob("*.*"):
        parts = path.relative_to(_APP.parent).parts
        is_page_source = parts[0] == "app" and path.parent != _APP
        if (
            path.is_file()
            and not is_page_source
            and {*parts}.isdisjoint(_OURS_LEFT_OUT | _LEFT_OUT)
        ):
            put("/".join(("site", "elo_xl", *parts)), path.read_bytes())


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _zipped(folder: Path) -> bytes:
    """Not compressed, since the whole is, which packs better and imports faster."""
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        for path in _files(folder):
            archive.write(path, path.relative_to(folder))
    return stream.getvalue()


def _tarred(folder: Path) -> bytes:
    with tarfile.open(fileobj=(stream := io.BytesIO()), mode="w") as archive:
        for path in _files(folder):
            entry = tarfile.TarInfo(path.relative_to(folder.parent).as_posix())
            entry.size = len(data := path.read_bytes())
            archive.addfile(entry, io.BytesIO(data))
    return stream.getvalue()


def _packed(data: bytes) -> Markup:
    return Markup(base64.b64encode(gzip.compress(data, mtime=0)).decode())

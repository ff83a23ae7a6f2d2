"""The licences of everything that goes into the executable."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LICENCE_FILE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$|/licenses/", re.IGNORECASE)
PREFACE = """\
The executable bundles the works below, unchanged. Their sources are on the Python Package Index, or
where their texts say. To use another version of one, such as of zeroconf or python-bidi under the
LGPL, install it beside LEVEL 5's source and run scripts/build.
"""


def gather(bundled: Iterable[str]) -> str:
    """Raises `LookupError` for a package that has no licence to pass on."""
    paths = {Path(source).resolve() for source in bundled}
    sections = {"LEVEL 5": (ROOT / "LICENSE").read_text() + "\n" + PREFACE}
    sections[f"Python {sys.version.split()[0]}"] = _python_licence()
    packages = [package for package in distributions() if _files(package) & paths]
    for package in sorted({*packages, distribution("pyinstaller")}, key=lambda p: p.name.lower()):
        if package.name != "level5":
            sections[f"{package.name} {package.version}"] = _package_licence(package)
    sections |= _system_licences(paths)
    return "\n\n".join(
        f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text}" for name, text in sections.items()
    )


def _files(package: Distribution) -> set[Path]:
    return {Path(str(file.locate())).resolve() for file in package.files or ()}


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python_licence() -> str:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return _read(next(path for home in homes for path in home.glob("LICENSE*.txt")))


def _package_licence(package: Distribution) -> str:
    files = sorted(p for p in _files(package) if LICENCE_FILE.search(p.as_posix()) and p.is_file())
    texts = [_read(path) for path in files if ".dist-info" in str(path)] or map(_read, files)
    if text := "\n\n".join(texts) or package.metadata.get("License"):
        return text
    raise LookupError(f"{package.name} names no licence")


def _system_licences(paths: set[Path]) -> Iterator[tuple[str, str]]:
    """Of the libraries, such as OpenSSL, that Python takes from Debian or from conda."""
    prefix = Path(sys.base_prefix)
    for record in map(json.loads, map(_read, (prefix / "conda-meta").glob("*.json"))):
        if paths & {(prefix / file).resolve() for file in record["files"]}:
            folder = Path(record.get("extracted_package_dir", "")) / "info" / "licenses"
            texts = [_read(path) for path in sorted(folder.rglob("*")) if path.is_file()]
            yield f"{record['name']} {record['version']}", "\n\n".join(texts) or record["license"]
    libraries = [f"*/{path.name}" for path in paths if path.is_relative_to("/usr/lib")]
    if libraries and shutil.which("dpkg-query"):
        found = subprocess.run(["dpkg-query", "-S", *libraries], capture_output=True, text=True)
        for owner in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
            if (path := Path("/usr/share/doc", owner, "copyright")).is_file():
                yield owner, _read(path)

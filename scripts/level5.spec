# PyInstaller's recipe for dist/level5. Run it through scripts/build.
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

root = Path(SPECPATH).parent
# Games and their views are found by name, so no import leads to them.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for package in ("level5", "minigames")
    for path in (root / package).rglob("*.py")
    if path.name != "__main__.py"
]

analysis = Analysis(
    [str(root / "level5" / "__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / "assets"), "level5/assets"), *copy_metadata("level5")],
    hiddenimports=modules,
    excludes=["tkinter", "PIL._avif", "PIL._webp", "mypy", "hypothesis", "pytest", "setuptools"],
)
# Arcade's hook puts its VERSION file into a folder of that name, where Arcade does not look.
datas = [
    (name.replace(str(Path("VERSION/VERSION")), "VERSION"), source, kind)
    for name, source, kind in analysis.datas
    if not Path(name).is_relative_to("arcade/resources/assets")
    and not Path(name).is_relative_to("arcade/resources/system/fonts")
]
EXE(PYZ(analysis.pure), analysis.scripts, analysis.binaries, datas, name="level5")

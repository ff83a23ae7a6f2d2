# PyInstaller's recipe for the executable. Run it through scripts/build.
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

root, work = Path(SPECPATH).parents[1], Path(workpath)
sys.path.insert(0, str(root))

from level5.app.games import release
from level5.ui.render.sprites import icon
from scripts.packaging.assets import folders_to_ship
from scripts.packaging.download import NAME, mac_properties
from scripts.packaging.licences import gather

sources = [path for package in ("level5", "minigames") for path in (root / package).rglob("*.*")]
# Games and their views are found by name, so no import leads to them.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in sources
    if path.suffix == ".py" and path.name != "__main__.py"
]
tables = [(str(p), str(p.parent.relative_to(root))) for p in sources if p.suffix == ".txt"]

analysis = Analysis(
    [str(root / "level5" / "__main__.py")],
    pathex=[str(root)],
    datas=[*folders_to_ship(work).items(), *tables, *copy_metadata("level5")],
    # zeroconf and coincurve are compiled, which hides their imports.
    hiddenimports=[*modules, *collect_submodules("zeroconf"), *collect_submodules("coincurve")],
    optimize=2,  # Docstrings would add 1 MB to the download.
    excludes=[
        *("tkinter", "sqlite3", "readline", "PIL._avif", "PIL._webp", "PIL._imagingcms"),
        *("mypy", "hypothesis", "pytest", "setuptools", "pygments", "rich", "numpy"),
        "lameenc",  # The audio is rendered already.
    ],
)
# Arcade's hook puts its VERSION file into a folder of that name, where Arcade does not look.
datas = [
    (name.replace(str(Path("VERSION/VERSION")), "VERSION"), source, kind)
    for name, source, kind in analysis.datas
    if not Path(name).is_relative_to("arcade/resources/assets")
    and not Path(name).is_relative_to("arcade/resources/system/fonts")
]


def stripped(name, source):
    """Debug symbols would add over 2 MB to the download. Stripping can break a library whose search
    path was patched in, as Pillow's were."""
    if sys.platform != "linux" or not Path(source).is_absolute():  # The latter is a link.
        return source
    is_from_wheel = "site-packages" in source
    if is_from_wheel and b"$ORIGIN" in Path(source).read_bytes():
        return source
    if not (is_from_wheel or Path(source).is_relative_to(sys.base_prefix)):
        return source
    (copy := work / "stripped" / name).parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return str(copy)


# pymunk's hook adds a second copy of its library, outside the package. libmvec is a part of
# glibc, and works only with the rest of the player's own.
unwanted = "_chipmunk", "libmvec"
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(unwanted)]
licences = work / "LICENSES.txt"
licences.write_text(gather([source for _, source, _ in analysis.pure + binaries]), "utf-8")
datas.append((str(Path("level5/assets/LICENSES.txt")), str(licences), "DATA"))
icon(512).save(work / "icon.png")

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="level5",
    console=sys.platform == "linux",
    icon=str(work / "icon.png") if sys.platform == "win32" else None,
)
folder = COLLECT(
    executable,
    [(name, stripped(name, source), kind) for name, source, kind in binaries],
    datas,
    name=NAME,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(work / "icon.png"),
        bundle_identifier="game.level5",
        info_plist=mac_properties(release()),
    )
else:
    shutil.copy(licences, Path(DISTPATH, NAME))

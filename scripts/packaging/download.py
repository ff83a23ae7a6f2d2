"""What a player downloads: an archive of the built folder, and its checksum."""

import hashlib
import shutil
import tarfile
from pathlib import Path
from typing import NamedTuple

from level5.app.net.discovery import SERVICE

NAME = "LEVEL 5"
MAX_BYTES = 35_000_000

_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
_PROCESSORS = {"amd64": "x86_64", "aarch64": "arm64"}
_MACS = {"arm64": "apple-silicon", "x86_64": "intel"}


class Download(NamedTuple):
    version: str
    platform: str
    """As `sys.platform` has it."""
    machine: str
    """As `platform.machine()` has it."""

    @property
    def folder(self) -> str:
        """All that the archive holds."""
        return f"{NAME}.app" if self.platform == "darwin" else NAME

    @property
    def program(self) -> Path:
        paths = {"darwin": "Contents/MacOS/level5", "win32": "level5.exe"}
        return Path(self.folder, paths.get(self.platform, "level5"))

    @property
    def stem(self) -> str:
        processor = _PROCESSORS.get(self.machine.lower(), self.machine.lower())
        processor = _MACS[processor] if self.platform == "darwin" else processor
        return f"level5-{self.version}-{_SYSTEMS[self.platform]}-{processor}"

    def pack(self, built: Path, dist: Path) -> Path:
        """Archive the folder in `built`, and write the checksum beside it as sha256sum would."""
        if self.platform == "win32":
            archive = Path(shutil.make_archive(str(dist / self.stem), "zip", built, self.folder))
        else:  # Python's zip files keep neither links nor the right to run.
            with tarfile.open(archive := dist / f"{self.stem}.tar.gz", "w:gz") as tar:
                tar.add(built / self.folder, self.folder, filter=_without_owner)
        line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
        archive.with_name(f"{archive.name}.sha256").write_bytes(line.encode())
        return archive

    def unpack(self, archive: Path, folder: Path) -> Path:
        """Return the program."""
        if self.platform == "win32":
            shutil.unpack_archive(archive, folder)
        else:
            with tarfile.open(archive) as tar:
                tar.extraction_filter = getattr(tarfile, "data_filter", None)  # From 3.11.4 on.
                tar.extractall(folder)
        return folder / self.program

    def move(self, built: Path, dist: Path) -> Path:
        """Lay the folder out in `dist`, so that `level5` there starts it. Return that path."""
        if self.platform == "darwin":
            shutil.move(built / self.folder, dist)
            (dist / "level5").symlink_to(self.program)
        else:
            for path in (built / self.folder).iterdir():
                shutil.move(path, dist)
        return dist / self.program.name


def mac_properties(version: str) -> dict[str, object]:
    """For Info.plist. Without the first two, macOS may hide the local network from the app."""
    return {
        "NSLocalNetworkUsageDescription": "To find your friends' rooms, and let them join yours.",
        "NSBonjourServices": [SERVICE.removesuffix(".local.")],
        "NSHighResolutionCapable": True,
        "LSApplicationCategoryType": "public.app-category.games",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
    }


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member

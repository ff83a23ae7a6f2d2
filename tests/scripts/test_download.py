import hashlib
import os

import pytest

from scripts.packaging.download import Download, mac_properties

DOWNLOADS = {
    "level5-1.2-linux-x86_64.tar.gz": Download("1.2", "linux", "x86_64"),
    "level5-1.2-windows-x86_64.zip": Download("1.2", "win32", "AMD64"),
    "level5-1.2-macos-apple-silicon.tar.gz": Download("1.2", "darwin", "arm64"),
    "level5-1.2-macos-intel.tar.gz": Download("1.2", "darwin", "x86_64"),
}


@pytest.fixture
def dist(tmp_path):
    (tmp_path / "dist").mkdir()
    return tmp_path / "dist"


def build(download, built):
    program = built / download.program
    program.parent.mkdir(parents=True)
    program.write_text("the game")
    program.chmod(0o755)
    return program


@pytest.mark.parametrize("name", DOWNLOADS)
def test_an_archive_names_its_system_holds_the_program_and_has_a_checksum(name, tmp_path, dist):
    build(download := DOWNLOADS[name], tmp_path / "built")
    archive = download.pack(tmp_path / "built", dist)
    assert archive.name == name
    assert download.unpack(archive, tmp_path / "player").read_text() == "the game"
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert (dist / f"{name}.sha256").read_bytes() == f"{digest}  {name}\n".encode()


@pytest.mark.posix
@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_links_and_the_right_to_run_survive_the_archive(platform, tmp_path, dist):
    download = Download("1.2", platform, "x86_64")
    build(download, tmp_path / "built").with_name("link").symlink_to("level5")
    program = download.unpack(download.pack(tmp_path / "built", dist), tmp_path / "player")
    assert os.access(program, os.X_OK)
    assert program.with_name("link").resolve() == program.resolve()


@pytest.mark.posix
@pytest.mark.parametrize(
    ("platform", "name"), [("linux", "level5"), ("darwin", "level5"), ("win32", "level5.exe")]
)
def test_level5_in_dist_is_the_program(platform, name, tmp_path, dist):
    build(download := Download("1.2", platform, "x86_64"), tmp_path / "built")
    assert download.move(tmp_path / "built", dist) == dist / name
    assert (dist / name).read_text() == "the game"


def test_the_app_declares_its_service_in_the_form_that_macos_wants():
    assert mac_properties("1.2")["NSBonjourServices"] == ["_level5._udp"]

"""What each release promised, in a folder named for its commit. See docs/building.md."""

import hashlib
import json
from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/api.json"))

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def digests(release):
    return {
        path.relative_to(release).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(release.rglob("*"))
        if path.is_file() and path.name != "digests.json" and "__pycache__" not in path.parts
    }


def differences(old, new, path=""):
    """Where `new` no longer says what `old` did. Its tables may have more keys."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [f"{path} was {old!r}, and is {new!r}"]
    gone = [f"{path}/{key} is gone" for key in old if key not in new]
    kept = (differences(old[key], new[key], f"{path}/{key}") for key in old if key in new)
    return gone + [line for lines in kept for line in lines]

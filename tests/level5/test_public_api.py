import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("level5.views", "arcade"),
        ("minigames.othello.cli", "arcade level5.ui"),
        ("level5.platformer, minigames.follow_my_lead, minigames.wavelength", "arcade level5.ui"),
    ],
)
def test_what_runs_without_a_window_imports_no_window_code(module, unwanted):
    code = f"import sys, {module}; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not set(unwanted.split()) & set(imported)

import subprocess
import sys

import pytest

import netcode
from level5 import party, views
from tests.support.signatures import unexported_types


def test_every_type_in_a_public_signature_or_field_is_public():
    assert unexported_types(party, netcode) == {}
    assert unexported_types(views, party, netcode) == {}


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

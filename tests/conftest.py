from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support.desktop import desktop
from tests.support.ports import reserved_ports

# The same examples on every run, however slow the machine. New ones are the fuzzer's job.
settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that the others run beside it and not before it."""
    items.sort(key=lambda item: item.path.name != "test_evening.py")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test, and no process that one starts, touches the player's files or a public server."""
    monkeypatch.setenv("LEVEL5_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PORT", raising=False)
    monkeypatch.setenv("LEVEL5_STUN", "")
    monkeypatch.setenv("LEVEL5_RENDEZVOUS", "")
    return tmp_path / "home"


@pytest.fixture
def port(home, monkeypatch):
    with reserved_ports() as first:
        monkeypatch.setenv("PORT", str(first))
        yield first


@pytest.fixture
def table(port):
    from tests.support.players import Table  # It imports Arcade, which the netcode has no use for.

    table = Table()
    yield table
    table.close()


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as stack:

        def launch(name, *arguments, **options):
            port = stack.enter_context(reserved_ports())
            window = desktop(*arguments, home=tmp_path / name, port=port, LOGNAME=name, **options)
            return stack.enter_context(window), f"127.0.0.1:{port}"

        yield launch

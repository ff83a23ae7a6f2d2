import pytest

from tests.support.players import Table
from tests.support.ports import reserved_ports


@pytest.fixture
def port(home, monkeypatch):
    with reserved_ports() as first:
        monkeypatch.setenv("PORT", str(first))
        yield first


@pytest.fixture
def table(port):
    table = Table()
    yield table
    table.close()

from contextlib import ExitStack

import pytest

from tests.support.desktop import desktop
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


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as stack:

        def launch(name, *arguments, **options):
            port = stack.enter_context(reserved_ports())
            window = desktop(*arguments, home=tmp_path / name, port=port, LOGNAME=name, **options)
            return stack.enter_context(window), f"127.0.0.1:{port}"

        yield launch

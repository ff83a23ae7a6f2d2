import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, however slow the machine. New ones are the fuzzer's job.
settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test, and no process that one starts, touches the player's own files."""
    monkeypatch.setenv("LEVEL5_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PORT", raising=False)
    return tmp_path / "home"

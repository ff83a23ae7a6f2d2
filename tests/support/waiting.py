import time


def wait_until(condition, seconds=60):
    """Returns what `condition` gives once that is true. The deadline only ends a hung test."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value

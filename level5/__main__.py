"""Where the program starts: as `level5`, as `python -m level5`, and as the executable."""

import gc
import sys


def main() -> int:
    gc.set_threshold(100_000)  # What is imported stays, so collecting would only slow the start.
    from level5.app.cli.main import main as run_command

    return run_command()


if __name__ == "__main__":
    sys.exit(main())

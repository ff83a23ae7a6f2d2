"""Runs every benchmark, or those that are named, and says which missed a target.

`follow_my_lead` only prints its tables.

python -m benchmarks [NAME ...]
"""

import pkgutil
import subprocess
import sys
import time
from pathlib import Path

from tests.support.display import REPOSITORY, virtual_display


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    known.remove("__main__")
    if unknown := set(sys.argv[1:]) - set(known):
        print(f"No benchmark is called {min(unknown)}. There are: {', '.join(known)}")
        return 2
    missed = []
    with virtual_display() as display:
        for name in sys.argv[1:] or known:
            print(f"\n## {name}\n", flush=True)
            start, command = time.monotonic(), [sys.executable, "-m", f"benchmarks.{name}"]
            if subprocess.run(command, env=display.environment(), cwd=REPOSITORY).returncode:
                missed.append(name)
            print(f"\n({time.monotonic() - start:.0f} s)", flush=True)
    print(f"\nMissed a target, or failed: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())

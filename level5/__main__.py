import sys

from level5.app.cli import main

sys.exit(main())

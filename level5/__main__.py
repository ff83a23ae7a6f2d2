import sys

from level5.app.cli.main import main

sys.exit(main())

"""`python -m oneonta_tui` is the `oneonta` command."""

import sys

from oneonta_tui.cli.main import main

sys.exit(main())

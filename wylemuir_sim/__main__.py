"""`python -m wylemuir_sim`."""

import sys

from wylemuir_sim.cli.main import main

if __name__ == "__main__":
    sys.exit(main())

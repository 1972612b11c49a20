"""Where the bundled program starts. Its workers are the same program, started again."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    from wylemuir_sim.cli.main import main

    sys.exit(main())

"""Where the bundled program starts. Its workers are the same program, started again."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        # The desktop's programs, which open our exports, must not load our libraries for theirs.
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # Each worker then finds them afresh.
    from wylemuir_sim.cli.main import main

    sys.exit(main())

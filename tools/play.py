"""Opens the game from a clone: `python3 tools/play.py [COMMAND ...]`. Needs only Python."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import prepare


def main() -> int:
    python = prepare(".venv-play")
    return subprocess.call([str(python), "-m", "wylemuir_sim", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)

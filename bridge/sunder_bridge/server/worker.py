"""The process that one job runs in: the pickled job comes in from the server, and its aside goes out."""

import os
import pickle
import sys

from sunder_bridge.protocol.messages import Aside


def main() -> None:
    """Runs the job, at a low priority."""
    if sys.platform != "win32":
        os.nice(10)
    job = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(Aside(writes=job()).model_dump_json().encode())


if __name__ == "__main__":
    main()

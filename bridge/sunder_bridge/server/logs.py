"""One line on the console for each thing that happens; tracebacks go to a file."""

import atexit
import logging
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue


class OneLine(logging.Formatter):
    """The console's format."""

    def format(self, record: logging.LogRecord) -> str:
        """Gives the time and the message, without any traceback."""
        return f"{self.formatTime(record, '%H:%M:%S')} {record.getMessage()}"


def start_logging(folder: Path) -> None:
    """Sends the log to the console, and errors to errors.log in this folder."""
    # A stray click in a Windows console blocks whatever writes to it, so a thread of its own does that.
    lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
    printer = QueueListener(lines, logging.StreamHandler())
    printer.start()
    atexit.register(printer.stop)
    console = QueueHandler(lines)
    console.setFormatter(OneLine())
    errors = RotatingFileHandler(
        folder / "errors.log", maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True
    )
    errors.setLevel(logging.ERROR)
    errors.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[console, errors])
    logging.getLogger("sunder_bridge").setLevel(logging.INFO)

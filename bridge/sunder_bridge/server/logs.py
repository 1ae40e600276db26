"""One line on the console for each thing that happens; tracebacks go to a file."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"{self.formatTime(record, '%H:%M:%S')} {record.getMessage()}"


def start_logging(folder: Path) -> None:
    console = logging.StreamHandler()
    console.setFormatter(OneLine())
    errors = RotatingFileHandler(
        folder / "errors.log", maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True
    )
    errors.setLevel(logging.ERROR)
    errors.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[console, errors])
    logging.getLogger("sunder_bridge").setLevel(logging.INFO)

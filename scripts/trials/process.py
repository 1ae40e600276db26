"""`sunder serve` in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

SUNDER = [sys.executable, "-m", "sunder_bridge"]


class ServerProcess:
    """A real `sunder serve`, on a folder of its own."""

    token = "a-token-for-a-server-process"

    def __init__(self, data_dir: Path, *options: str, env: Mapping[str, str] | None = None) -> None:
        self._command = [*SUNDER, "serve", "--port", "0", "--data-dir", str(data_dir), *options]
        self._port = "0"
        self._env = {**os.environ, "SUNDER_TOKEN": self.token, **(env or {})}
        self._log = data_dir.parent / f"{data_dir.name}.log"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self, *, same_port: bool = False) -> None:
        """Starts it, and waits until it listens."""
        command = [*self._command, *(["--port", self._port] if same_port else [])]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                command, env=self._env, stdout=subprocess.PIPE, stderr=log, encoding="utf-8"
            )
        self.greeting = ""
        for line in self.process.stdout or ():
            self.greeting += line
            if "Ctrl+C" in line:
                self.url = next(word for word in self.greeting.split() if word.startswith("ws://"))
                self._port = str(urlsplit(self.url).port)
                return
        raise RuntimeError(f"The server did not start: {self.log}")

    def stop(self) -> None:
        """Asks it to stop, and waits."""
        self.process.terminate()
        self.process.wait()

    def kill(self) -> None:
        """Ends it at once, as a crash would."""
        with self.process:
            self.process.kill()

    @property
    def log(self) -> str:
        """Gives all that it has printed."""
        return self._log.read_text(encoding="utf-8")

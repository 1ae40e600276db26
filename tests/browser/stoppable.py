"""The real server, which a test can stop, and start again on the same port."""

from contextlib import ExitStack

from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread


class Stoppable:
    token = "a-scripted-token"

    def __init__(self, folder, **config):
        self._config = {"data_dir": folder, "token": self.token, **config}
        self._port, self._running = 0, ExitStack()
        self.start()

    def start(self):
        listening = self._running.enter_context(listening_in_thread(Config(port=self._port, **self._config)))
        self.url, self._port = listening.url, listening.port

    def stop(self):
        self._running.close()

"""A stage that speaks to Chromium itself, for long runs. Its tabs can only load and evaluate.

Playwright has the browser report every request and WebSocket frame, which costs as much as the pages do.
"""

import asyncio
import json
import tempfile
from itertools import count

from playwright.async_api import Error as PlaywrightError

from tests.foundry.stage import ARGUMENTS, HOST, Stage

QUIET = (
    *("--headless", "--no-sandbox", "--no-first-run", "--no-startup-window", "--mute-audio"),
    *("--disable-background-networking", "--disable-component-update", "--disable-default-apps"),
    *("--disable-extensions", "--disable-component-extensions-with-background-pages", "--disable-sync"),
    *("--disable-breakpad", "--disable-dev-shm-usage", "--disable-hang-monitor", "--password-store=basic"),
    *("--disable-background-timer-throttling", "--disable-renderer-backgrounding"),
    *("--disable-backgrounding-occluded-windows", "--disable-ipc-flooding-protection"),
)
# Chromium takes its orders on descriptor 3, answers on 4, and exits when they close.
PIPED = 'exec "$@" --remote-debugging-pipe 3<&0 4>&1 </dev/null >/dev/null 2>&1'
LONGEST_REPLY = 1 << 26


class BareTab:
    def __init__(self, stage, session):
        self._stage, self._session = stage, session
        self.errors = []
        self.frame = self

    async def load(self, address="about:blank"):
        await self.run(f"load({json.dumps(address)})")

    async def begin_loading(self, address):
        await self.run(f"void load({json.dumps(address)})")

    def start_afresh(self):
        self.errors.clear()

    async def evaluate(self, function, argument=None):
        """In the game's frame."""
        return await self.run(f"frames.game.eval({json.dumps(f'({function})({json.dumps(argument)})')})")

    async def run(self, expression):
        options = {"expression": expression, "awaitPromise": True, "returnByValue": True}
        answer = await self._stage.ask("Runtime.evaluate", self._session, **options)
        if "exceptionDetails" in answer:
            raise PlaywrightError(_described(answer["exceptionDetails"]))
        return answer["result"].get("value")

    def hear(self, method, details):
        if method == "Runtime.exceptionThrown":
            self.errors.append(_described(details["exceptionDetails"]))
        elif method == "Runtime.consoleAPICalled" and details["type"] == "error":
            words = (part.get("description") or str(part.get("value")) for part in details["args"])
            self.errors.append(" ".join(words))


def _described(thrown):
    return thrown.get("exception", {}).get("description") or thrown["text"]


class BareStage(Stage):
    def __init__(self):
        self._ids, self._asked, self._sessions = count(1), {}, {}
        super().__init__()

    async def tab(self, name):
        if name not in self._tabs:
            context = await self.ask("Target.createBrowserContext")
            address = f"http://{HOST}:{self._port}/stand-in/window.html"
            target = await self.ask("Target.createTarget", url=address, **context)
            session = (await self.ask("Target.attachToTarget", flatten=True, **target))["sessionId"]
            tab = self._sessions[session] = BareTab(self, session)
            await self.ask("Runtime.enable", session)
            while not await _has_loaded(tab):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            self._tabs[name] = tab
        return self._tabs[name]

    async def ask(self, method, session=None, **params):
        message = {"id": next(self._ids), "method": method, "params": params}
        reply = self._asked[message["id"]] = asyncio.get_running_loop().create_future()
        self._browser.stdin.write(
            json.dumps(message | ({"sessionId": session} if session else {})).encode() + b"\0"
        )
        answer = await reply
        if "error" in answer:
            raise PlaywrightError(answer["error"]["message"])
        return answer["result"]

    async def _launch(self, browser):
        profile = self._stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        command = ["sh", "-c", PIPED, "sh", browser, f"--user-data-dir={profile}", *QUIET, *ARGUMENTS]
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE, "limit": LONGEST_REPLY}
        self._browser = await asyncio.create_subprocess_exec(*command, **pipes)
        self._listening = asyncio.create_task(self._listen())
        self._stack.push_async_callback(self._quit)

    async def _listen(self):
        while True:
            message = json.loads((await self._browser.stdout.readuntil(b"\0"))[:-1])
            if (reply := self._asked.pop(message.get("id"), None)) and not reply.done():
                reply.set_result(message)
            elif "method" in message and (tab := self._sessions.get(message.get("sessionId"))):
                tab.hear(message["method"], message["params"])

    async def _quit(self):
        self._listening.cancel()
        self._browser.stdin.close()
        await self._browser.wait()


async def _has_loaded(tab):
    try:
        return await tab.run("typeof load === 'function'")
    except PlaywrightError:  # The blank page that it starts with has just gone.
        return False

"""The browser's own mouse, at one place on the screen, whatever comes to lie there."""


class Pointer:
    def __init__(self, client, x, y):
        self._client, self._at = client, (x, y)
        self._mouse = client.tab.page.mouse
        self._run(self._mouse.move(x, y))

    def click(self, count=1):
        """With 2, it is the second half of a double click."""
        self.down(count)
        self.up(count)

    def down(self, count=1):
        self._run(self._mouse.down(click_count=count))

    def up(self, count=1):
        self._run(self._mouse.up(click_count=count))

    def label(self):
        """That of the control now under it; empty if there is none."""
        return self._client.do("labelAt", *self._at)

    def leave(self):
        self._run(self._mouse.move(0, 0))

    def _run(self, action):
        self._client.table.stage.run(action)
        self._client.do("settle")
        self._client.js("() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")

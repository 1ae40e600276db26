"""One user at one browser tab. Each action returns once the whole table has settled."""

import json
from contextlib import contextmanager

from playwright.async_api import Error as PlaywrightError

from tests.foundry import passing
from tests.foundry.pointer import Pointer
from tests.foundry.shown import Badge, Marker, Message, Notice, Sheet, Shown

MODULE_ID = "gurps-sunder"


def _quoted(label):
    return f"'{label}'" if '"' in label else f'"{label}"'


def _uuids(tokens):
    return [token.uuid for token in (tokens if isinstance(tokens, list | tuple) else [tokens])]


def _message_id(message):
    return getattr(message, "id", message)


def _control(label, message=None, row=None):
    return {"label": label, "message": _message_id(message), "row": row or label}


def _roll(dice=None, total=None, by=None, modifiers=None, cancel=False):
    modifiers = [[value, label] for label, value in (modifiers or {}).items()]
    return {"faces": dice, "total": total, "by": by, "modifiers": modifiers, "cancel": cancel}


class Client:
    def __init__(self, table, seat):
        self.table = table
        self.seat = seat
        self.user_id = seat.user_id
        self.tab = None
        self.settled_at = None
        """The hub's count of traffic when this page was last seen quiet."""

    @property
    def frame(self):
        """The game as Playwright's async frame: pass its coroutines to `table.stage.run`."""
        self.table.settle()
        return self.tab.frame

    async def load(self):
        stage = self.table.stage
        self.tab = self.tab or await stage.tab(self.seat.name)
        if not self.seat.loads:
            self.tab.start_afresh()
        if self.seat.frozen:
            self.table.hub.leave(self.seat)
        await self.tab.load(stage.address(self.table.key, self.seat.name))
        self.settled_at = None

    async def perform(self, action, *args):
        assert not self.seat.frozen, f"{self.seat.name} is frozen"
        try:
            call = [action, args, self.table.is_unsettled]
            text = await self.tab.frame.evaluate("(call) => standIn.run(...call)", call)
        except PlaywrightError as error:
            raise AssertionError(
                "\n".join([f"{self.seat.name}: {error.message}", *self.tab.errors])
            ) from None
        answer = json.loads(text)
        if answer.get("cut"):
            await self.load()
        else:
            self.settled_at = answer["traffic"]
        return answer.get("result")

    def do(self, action, *args):
        """Runs one of the actions in client/user.js."""
        return self.table.act(self, action, args)

    def js(self, function, argument=None):
        """Runs a JavaScript function in the page, and gives its result through JSON."""
        return self.do("script", function, argument)

    def reload(self):
        self.table.settle()
        self.table.stage.run(self.load())
        self.table.settle()

    def leave(self):
        self.table.dismiss(self)

    # Faults of one page

    def freeze(self):
        """Stops the page's JavaScript. Its sockets stay open, and answer pings."""
        if self.tab is None:
            self.table.settle()
        self.table.stage.call(self.seat.freeze)
        self.table.stage.run(self.seat.stopped())

    def thaw(self):
        self.table.stage.call(self.seat.thaw)
        self.settled_at = None
        self.table.settle()

    def cut_link(self, *, keep_cut=False):
        """Cuts the socket to Sunder's server. With `keep_cut`, no new one opens until `restore_link`."""
        self.seat.barred |= keep_cut
        self._order("cutLinks", keep_cut)

    def restore_link(self):
        self.seat.barred = False
        self._order("restoreLinks")

    def skip_time(self, seconds):
        """Lets this page's time pass, and no other's."""
        self.table.settle()
        self.table.stage.run(passing.skip(self.table.hub, seconds * 1000, [self.seat]))
        self.table.settle()

    def _order(self, name, *args):
        async def order():
            await self.seat.order(name, *args)

        self.table.stage.run(order())
        self.settled_at = None
        self.table.settle()

    # Rolling. `dice` gives the faces, `total` the sum of 3d, `by` the margin; a die not given shows 3.

    def attack(self, token, label, *, target=None, ranged=False, **roll):
        """With no `target`, the user's targets are cleared first."""
        return self.roll(token, f"{'R' if ranged else 'M'}:{_quoted(label)}", target=target or [], **roll)

    def parry(self, token, label=None, **roll):
        """With no label, the NPC sheet's bare Parry."""
        if label is None:
            return self.roll(token, "Parry", sheet="npc", **roll)
        return self.roll(token, f"P:{_quoted(label)}", **roll)

    def block(self, token, label, **roll):
        return self.roll(token, f"B:{_quoted(label)}", **roll)

    def dodge(self, token, **roll):
        return self.roll(token, "Dodge", **roll)

    def damage(self, token, label, **roll):
        return self.roll(token, f"D:{_quoted(label)}", **roll)

    def roll(self, token, otf, *, target=None, sheet="classic", nth=0, blind=False, **roll):
        """Clicks that roll on the token's sheet, confirms it, and gives the message's id."""
        where = {"token": token.uuid, "otf": otf, "sheet": sheet, "nth": nth, "keys": {"ctrlKey": blind}}
        return self._rolled(
            "rollFromSheet", where | {"targets": None if target is None else _uuids(target)}, roll
        )

    def roll_otf(self, token, otf, *, times=None, each=(), **roll):
        """Rolls a Game Aid string such as `2d cut @Vitals`, as a macro would.

        Damage is rolled several `times` in one message, or once for `each` of some tokens.
        """
        names = [str(n + 1) for n in range(times or 0)] or [target.name for target in each] or None
        return self._rolled("rollOtf", {"token": token and token.uuid, "otf": otf, "names": names}, roll)

    def click_damage_link(self, attack, *, times=None, **roll):
        """With `times`, it is a right click, which asks for that many rolls in one message."""
        return self._rolled("clickDamageLink", {"message": attack, "times": times}, roll)

    def confirm(self, **roll):
        """Makes a roll whose dialog is still open, such as the second of Luck's."""
        return self._rolled("confirmRoll", {}, roll)

    def drop_damage(self, damage, token, *, nth=None):
        """Drags all of the message's rolls, or the `nth` from 0, to a token.

        Given a list, it targets those tokens and drops on bare ground, as Game Aid has it done.
        """
        several = isinstance(token, list | tuple)
        if several:
            self.target(*token)
        self.do("dropDamage", damage, None if several else token.uuid, nth)

    def skip_confirmations(self):
        """Turns off Game Aid's dialog before each roll, and its automatic modifiers, which need that."""
        self.table.set_auto_add(False)
        self.set("gurps", "show-confirmation-roll-dialog", False)

    def apply_in_game_aid(self):
        """Clicks Game Aid's open Apply Damage dialog, to take off the basic damage with no DR."""
        self.press("#apply-damage-dialog button#apply-secretly, #apply-damage-dialog button#apply-publicly")

    def roll_mode(self, mode):
        """`public`, `gm`, `blind` or `self`."""
        key, value = ("messageMode", mode) if self.table.version >= 14 else ("rollMode", f"{mode}roll")
        self.set("core", key, value)

    def _rolled(self, action, where, roll):
        made = self.do(action, where | _roll(**roll))
        if roll.get("cancel") or made is None:
            return None
        if not made and self.table.is_unsettled:
            return None
        assert made, f"{self.seat.name} rolled nothing: {self.notifications()} {self.tab.errors}"
        return made[0]

    # The board

    def select(self, *tokens):
        self.do("select", _uuids(tokens))

    def target(self, *tokens):
        self.do("target", _uuids(tokens))

    def view(self, scene):
        self.do("view", scene.id)

    def on_token(self, token):
        """The names of the icons and captions that this user sees on a token; None if it is unseen."""
        return self.do("readBoard")["tokens"].get(token.uuid)

    def markers(self):
        return [Marker(**marker) for marker in self.do("readBoard")["markers"]]

    def drag_equipment(self, giver, name, taker, count=None):
        """From one sheet to another. Give a `count` for a stack, of which Game Aid asks how many go."""
        self.do("dragEquipment", giver.uuid, name, taker.uuid, count)

    def close_migration_report(self):
        self.do("closeMigrationReport")

    def open_hud(self, token):
        self.do("openHud", token.uuid)

    # Chat

    def say(self, text):
        """Types a line in the chat box."""
        self.do("say", text)

    def macro(self, text):
        """Sends plain text to chat as a macro does, on either version."""
        self.do("macro", text)

    def messages(self):
        return [Message(**found) for found in self.do("messages", ".message-content")]

    def cards(self):
        """Sunder's cards, oldest first, as this user is shown them."""
        return [Message(**found) for found in self.do("messages", ".sunder-card")]

    def card(self, like=None):
        """The newest card, or the newest with those words; or, given a card, that card as it is now."""
        cards = self.cards()
        found = [
            c for c in cards if like is None or (like in c if isinstance(like, str) else like.id == c.id)
        ]
        assert found, f"{self.seat.name} is shown no card like {like!r} among {cards}"
        return found[-1]

    def click(self, message, label, **roll):
        """Clicks a message's button. If that starts a roll, it is made, and its message's id is given."""
        return self._click(_control(label, message), **roll)

    def under(self, message):
        """The prompts under a message; None if there are none."""
        selector = f".chat-log > [data-message-id='{_message_id(message)}'] > .sunder-prompts"
        return next(iter(self.look(selector)), None)

    def waiting(self):
        """The rows of Sunder's list, from the top."""
        return self.look("#sunder-waiting li:not(.sunder-done)")

    def answer(self, label, row=None, **roll):
        """As `click`, in the first row of the list that has the words `row`, or else that label."""
        return self._click(_control(label, row=row), **roll)

    def follow(self, row):
        """Clicks the text of the list's row with those words."""
        self.do("follow", row)

    def _click(self, control, *, shift=False, **roll):
        made = self.do("click", control | {"keys": {"shiftKey": shift}} | _roll(**roll))
        return made[0] if made else None

    def delete_message(self, message):
        self.do("deleteMessage", _message_id(message))

    def flush_chat(self):
        self.do("flushChat")

    def choose(self, message, label, value):
        """Picks an option in a message's select, or types in its field."""
        self.do("choose", _message_id(message), label, value)

    def notifications(self):
        """Those shown since this was last asked."""
        return [Notice(**notice) for notice in self.do("notifications")]

    def notifications_of(self, level):
        """The same, of the level `info`, `warning` or `error`."""
        return [notice for notice in self.notifications() if notice.level == level]

    def told(self):
        """The words of Sunder's private replies to this user: whispered cards and new notifications."""
        whispers = [card for card in self.cards() if card.whispered]
        return " ".join(reply.text for reply in [*whispers, *self.notifications()])

    def wait_for_card(self, words):
        """For a card that the server sends in its own time, such as the odds."""
        self.table.stage.run(self.frame.locator(".sunder-card", has_text=words).last.wait_for())
        return self.card(words)

    # A real pointer

    @contextmanager
    def pointing_at(self, label, message=None, row=None):
        """Rests the mouse on a message's control, or on one in the list."""
        pointer = Pointer(self, *self.do("locate", _control(label, message, row)))
        try:
            yield pointer
        finally:
            pointer.leave()

    def double_click(self, label, message=None, row=None):
        """All that the first click sets off is over before the second."""
        with self.pointing_at(label, message, row) as pointer:
            pointer.click()
            pointer.click(2)

    # Windows, and anything else by its CSS selector

    def open_sheet(self, token, kind="classic"):
        """Opens the `classic`, `modern` or `npc` sheet, or one by its id, or reads it again if it is open."""
        id_ = self.do("openSheet", token.uuid, kind)
        return Sheet(f"#{id_}", [Badge(**badge) for badge in self.do("badges", id_)])

    def open_settings(self):
        """Opens Sunder's settings form, and gives its selector."""
        return "#" + self.do("openSettings", MODULE_ID)

    def save_settings(self, **values):
        """Fills in Sunder's settings form by its fields' names, and saves it."""
        form = self.open_settings()
        self.do("fillIn", form, values)
        self.press(f"{form} button[type='submit']")

    def close_windows(self):
        self.do("closeWindows")

    def look(self, selector):
        """Each displayed element that matches."""
        return [Shown(**found) for found in self.do("describe", selector)]

    def press(self, selector, label=None):
        """Clicks the element, or the button in it with that label."""
        self.do(*(("clickIn", selector, label) if label else ("press", selector)))

    def fill(self, selector, value):
        self.do("fill", selector, value)

    def set(self, namespace, key, value):
        self.js("(setting) => game.settings.set(...setting)", [namespace, key, value])

    def status(self):
        """The state of Sunder's link, as the module reports it."""
        return self.js(f"() => game.modules.get('{MODULE_ID}').api.status()")

    def wait_for_link(self, state="linked"):
        """For changes that come by the module's own timers, such as reconnecting."""
        check = f"(state) => game.modules.get('{MODULE_ID}').api.status().state === state"
        self.table.stage.run(self.frame.wait_for_function(check, arg=state, polling=20))
        self.do("settle")

    def screenshot(self, path, selector=None, *, theme="dark", chat="light"):
        """Foundry's own chat log stays light in either theme, so it is asked for apart."""
        self.do("pose", theme, chat)
        subject = self.frame.locator(selector).last if selector else self.tab.page
        self.table.stage.run(subject.screenshot(path=path))

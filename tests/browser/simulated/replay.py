"""Does in the browser what was done in a simulated fight."""

import re

from scripts.simulator.marks import CONDITIONS, Marks
from scripts.simulator.oracle import SWITCHES


class Replay:
    def __init__(self, table, fight):
        self.table = table
        self.users = {"gm": table.gm}
        self.tokens, self.messages, self._last = {}, {}, None
        actors = {}
        for fighter in fight.room.cast:
            user, base = fighter.user, fighter.token.base.uuid
            if user.id not in self.users:
                self.users[user.id] = table.join(user.id)
            owner = None if user.gm else self.users[user.id]
            if base not in actors:
                actors[base] = table.add_actor(fighter.source, owner=owner)
            self.tokens[fighter.uuid] = table.add_token(actors[base], name=fighter.name, owner=owner)
        table.rules(dice=fight.habits.dice, auto_injury=fight.habits.auto_injury, switches=SWITCHES)
        table.set_auto_add(fight.habits.bucket)

    def do(self, act):
        user, token = self.users[act.user], self.tokens.get(act.token)
        if act.kind in ("roll", "press", "command"):
            user.target(*(self.tokens[uuid] for uuid in act.targets))
        getattr(self, f"_{act.kind}")(act, user, token)
        self._last = act

    def sheets(self):
        """The browser's sheets, under the simulator's names for the tokens."""
        table = self.table
        return {
            uuid: Marks(uuid, table.hp(token), table.flags(token).get("wear", []), table.statuses(token), [])
            for uuid, token in self.tokens.items()
        }

    def _roll(self, act, user, token):
        roll = {"dice": act.faces, "modifiers": act.modifiers}
        if act.rerolled and self._last.rerolled:
            made = user.confirm(dice=act.faces)
        elif act.label:
            made = self._click(act, user, **({"dice": act.faces} if act.rerolled else roll))
        elif act.on:
            made = user.click_damage_link(self.messages[act.on], **roll)
        elif act.text[0].isdigit():
            made = user.roll_otf(token, act.text, **roll)
        else:
            made = user.roll(token, act.text, **roll)
        self.messages[act.messages[0]] = made

    def _press(self, act, user, _):
        if act.text.startswith("apply") and act.on not in self.messages:
            number = re.search(r"#\d+", act.text)[0]
            [card] = [card for card in user.cards() if re.match(rf"\s*{number}\b", card.text)]
            user.click(card, act.label)
        else:
            self._click(act, user)

    def _click(self, act, user, **roll):
        there = self.messages.get(act.on)
        if there and user.under(there):
            return user.click(there, act.label, **roll)
        return user.answer(act.label, **roll)

    def _drop(self, act, user, token):
        user.drop_damage(self.messages[act.on], token)

    def _command(self, act, user, token):
        user.select(token)
        user.say(f"/sunder {act.text}")

    def _delete(self, act, user, _):
        user.delete_message(self.messages[act.on])

    def _maneuver(self, act, _, token):
        self.table.set_maneuver(token, act.text)

    def _tend(self, act, _, token):
        for status in self.table.statuses(token) & set(CONDITIONS.values()):
            self.table.set_status(token, status, False)
        self.table.update_actor(token, {"system.HP.value": act.sheets[act.token].hp})

    def _tracker(self, act, _, token):
        table = self.table
        steps = {
            "start": lambda: table.start_combat(*(self.tokens[uuid] for uuid in act.targets)),
            "next": table.next_turn,
            "previous": table.previous_turn,
            "remove": lambda: table.remove_combatant(token),
            "end": table.end_combat,
        }
        if act.text:
            steps[act.text]()

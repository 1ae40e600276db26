"""What people do when Sunder asks: tell the truth, make their rolls, and apply what they expect."""

import re
from html import unescape

from scripts.simulator.acts import Act
from scripts.simulator.cast import Combatant
from scripts.simulator.hands import Click, Hands, damage_roll
from scripts.simulator.judge import Cause
from scripts.simulator.meant import MeantBlow, Roll
from scripts.simulator.room import Room, numbers_on
from sunder_bridge.demo.players import GM
from sunder_bridge.protocol.events import AskedRoll
from sunder_bridge.protocol.prompts import Button, Prompt
from sunder_bridge.protocol.writes import CardWrite
from sunder_bridge.state.interface import DieKey, Roller
from sunder_rules import Damage
from sunder_rules.model.success import check

_WOUND = re.compile(r"([\w ]+) stands to take (\d+) injury")
_PLAIN_DICE = re.compile(r"(\d+)d6?([+-]\d+)?")
_TARGET = re.compile(r"-?\d+$")


def _ending(prompt: Prompt, word: str) -> Button | None:
    return next((button for button in prompt.buttons if (button.command or "").endswith(f" {word}")), None)


def _about_attacks(prompt: Prompt, roll: Roll, named: list[tuple[Button, Roll]]) -> Button | None:
    attacks = {other for _, other in named} | {roll}
    blows = {other.blow for other in attacks}
    if len(blows) == 1 and roll.blow and (kept := roll.blow.attack):
        if not roll.luck and kept is not roll and (no_luck := _ending(prompt, "none")):
            return no_luck
        equal = [b for b, other in named if other.luck and other.dice.total == kept.dice.total]
        return next(iter([button for button, other in named if other is kept] or equal), None)
    if not all(other.counts for other in attacks):
        real = [button for button, other in named if other.counts]
        return real[0] if len(real) == 1 and sum(other.counts for other in attacks) == 1 else None
    feinted = any(blow and blow.is_feint for blow in blows - {roll.blow})
    return _ending(prompt, "feint" if feinted else "both")


def true_answer(prompt: Prompt, rolls: dict[str, Roll]) -> Button | None:
    """Finds the button that says what the roll was meant for. There may be none."""
    roll = rolls.get(prompt.message or "")
    if roll is None:
        return None
    named = [(button, rolls[button.about]) for button in prompt.buttons if button.about in rolls]
    alike = [(button, other) for button, other in named if other.part == roll.part]
    # No Luck withdraws every attack but the first, so it is no true answer if two blows were meant.
    one_blow = all(other.blow is roll.blow for _, other in alike)
    if roll.part == "attack" and not (roll.luck and one_blow and _ending(prompt, "none")):
        return _about_attacks(prompt, roll, alike)
    if alike and _ending(prompt, "none"):
        # A reroll: it names the roll to keep, and two that show the same total are as good as one.
        same = [(button, other) for button, other in alike if other.blow is roll.blow]
        kept = roll.blow and roll.blow.roll_for(roll.part)
        if len(same) < len(alike) or not kept or not (roll.luck or roll.counts):
            return _ending(prompt, "none")
        return next((button for button, other in same if other.dice.total == kept.dice.total), None)
    if not roll.counts:
        return _ending(prompt, "none")
    if roll.part == "damage" and roll.blow and roll.blow.misaimed:
        # The button names the wrong victim.
        return None
    attacks = [(b, other) for b, other in named if other.part == "attack" and other.blow is roll.blow]
    return max(attacks, key=lambda found: found[1].counts)[0] if attacks else None


class Answers:
    """Deals with what waits."""

    def __init__(self, room: Room, hands: Hands, roller: Roller) -> None:
        self._room, self._hands, self._roller = room, hands, roller
        self._fighters = {fighter.uuid: fighter for fighter in room.cast}
        self._done: set[str] = set()
        self._applied: set[tuple[str, str]] = set()
        self.stumped: set[str] = set()
        """The questions that had no true answer when they were last read."""

    def press(self, click: Click, cause: Cause) -> None:
        """Presses a button that runs a command, as its token's owner if he may."""
        prompt, button = click
        owner = None if button.gm_only else self._fighters.get(button.token or prompt.token or "")
        user = owner.user if owner else GM
        told = f"{user.name} presses {button.label} on {prompt.message} [{button.command}]"
        act = Act("press", told, token=button.token, text=button.command or "", label=button.label)
        act.on = prompt.message or prompt.card
        self._room.command(act, user, cause)

    def answer_questions(self) -> None:
        """Answers each question that can be answered truthfully."""
        while click := self._next_answer():
            # Whatever he rerolled for, the table now takes his Luck to be spent.
            if click.button.label.startswith("Luck"):
                self._room.rolls[click.prompt.message or ""].by.lucky = False
            self.press(click, Cause(answer=True))

    def make_rolls(self) -> None:
        """Makes the players' own rolls, such as for grip and knockdown."""
        while click := self._next_roll():
            self._roll(click)

    def apply_wounds(self) -> None:
        """Presses Apply on each card that shows a wound which the GM expects, or a ruling that came late."""
        room = self._room
        for card in list(room.world.cards) if room.linked else ():
            now = room.world.cards.get(card)
            command = now and next((a.command for a in now.actions if _is_apply(a.command)), None)
            html = (now.gm_html or now.html) if now else ""
            if now and command and (card, html) not in self._applied and (label := self._believed(now, html)):
                self._applied.add((card, html))
                act = Act("press", f"GM presses {label} [{command}]", text=command, on=card, label=label)
                room.command(act, GM, Cause(answer=True))

    def _believed(self, card: CardWrite, html: str) -> str | None:
        """The label of the card's Apply, if the GM would press it."""
        judge, button = self._room.judge, re.search(r">(Apply(?: \d+ injury)?)<", html)
        if not button:
            return None
        if not (shown := _WOUND.search(unescape(html))):
            # He can't check sums for gear, but knows whether the two fighters have a blow to settle.
            settled = (b for b in judge.accounts if b.landed or b.stopped)
            named = any(f"{b.attacker.name}" in html and b.defender.name in html for b in settled)
            return button[1] if named else None
        blows = [
            blow
            for blow in judge.accounts
            if blow.defender.name == shown[1].strip() and blow.attacker.name in html
            # A blow that was stopped may wound through a shield, but its card shows the defense.
            if not (blow.stopped and "may still defend" in html)
        ]
        wounds = (judge.wounds(blow, number) for blow in reversed(blows) for number in numbers_on(card))
        return button[1] if any(int(shown[2]) in injuries for injuries in wounds) else None

    def _next_answer(self) -> Click | None:
        for prompt in self._room.shown("question"):
            seen = f"{prompt.id} {[button.command for button in prompt.buttons]}"
            button = None if seen in self._done else true_answer(prompt, self._room.rolls)
            if button:
                self._done.add(seen)
                self.stumped.discard(prompt.id)
                return Click(prompt, button)
            self.stumped.add(prompt.id)
        return None

    def _next_roll(self) -> Click | None:
        for prompt in self._room.shown("roll"):
            for button in prompt.buttons:
                seen = f"{prompt.id} {button.otf}"
                if button.otf and button.die and seen not in self._done:
                    self._done.add(seen)
                    return Click(prompt, button)
        return None

    def _roll(self, click: Click) -> None:
        """The dice fall as Sunder's own would have, so the oracle need not know who threw them."""
        room, (prompt, button) = self._room, click
        otf, die = button.otf or "", button.die or ""
        by = self._fighters[button.token or prompt.token or ""]
        blow = room.blow_of(prompt)
        if die == "damage" and blow and (blow.damage or blow.spell_dice > 1):
            return
        use = by.sheet.find_mode(otf[3:-1]) if otf.startswith('D:"') else None
        damage = use.mode.damage if use else _typed(otf)
        plain = _PLAIN_DICE.fullmatch(otf.removeprefix("/r ").strip("[]"))
        count, adds = (damage.dice, damage.adds) if damage else (3, 0)
        if plain:
            count, adds = int(plain[1]), int(plain[2] or 0)
        faces = self._roller(DieKey(button.exchange or 0, die, 0), count)
        total = sum(faces) + adds
        told = f"{by.name} rolls {otf} by the button {button.label} on {prompt.message}: {total}"
        room.begin(
            Act("roll", told, text=otf, on=prompt.message or prompt.card, label=button.label, faces=faces)
        )
        if blow and blow.is_feint and (target := _TARGET.search(otf)):
            self._resisted(blow, by, check(total, int(target[0])).margin)
        dice = damage_roll(damage, total, use) if damage else AskedRoll(kind="asked", total=total)
        room.post_asked(by, dice, button)

    def _resisted(self, feint: MeantBlow, by: Combatant, margin: int) -> None:
        if by is feint.defender and feint.feint:
            feint.feint.least = feint.feint.most = max(0, feint.feint.most - max(0, margin))


def _typed(otf: str) -> Damage | None:
    return Damage.parse(otf) if re.fullmatch(r"\d+d([+-]\d+)? [a-z]+", otf) else None


def _is_apply(command: str | None) -> bool:
    return re.fullmatch(r"apply #\d+", command or "") is not None

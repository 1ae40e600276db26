"""Every command: how it is typed, who may type it, and what it does."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from sunder_bridge.commands import (
    belongings,
    declarations,
    editing,
    exchanges,
    extending,
    figures,
    giving,
    guesses,
    health,
    history,
    identifying,
    odds,
    options,
    overrides,
    pairing,
    repairs,
    reports,
    secrets,
    taking,
    upkeep,
    words,
    wounds,
)
from sunder_bridge.commands.call import Call
from sunder_bridge.text.message import Message

Who = Literal["owner", "gm", "anyone"]


class Command(NamedTuple):
    """One command. Its `usage` is shown by `help`, and tells the parser what it takes."""

    usage: str
    who: Who
    run: Callable[[Call], None] | None
    """None for those that the dispatcher or the module answers."""

    @property
    def name(self) -> str:
        """The word that runs it."""
        return self.usage.split()[0]

    @property
    def summary(self) -> Message:
        """What it does, in one sentence."""
        return Message(f"help-{self.name}")


GROUPS: dict[str, tuple[Command, ...]] = {
    "declaring": (
        Command("beat (shield)", "owner", declarations.at_item),
        Command("strike (shield)", "owner", declarations.at_item),
        Command("disarm (shield)", "owner", declarations.at_item),
        Command("chink (LOCATION)", "owner", declarations.at_opening),
        Command("gap (LOCATION)", "owner", declarations.at_opening),
        Command("clash", "owner", declarations.parry),
        Command("cross (ITEM)", "owner", declarations.parry),
        Command("support", "owner", declarations.parry),
        Command("cancel", "owner", declarations.cancel),
        Command("grip one|two|defensive", "owner", declarations.grip),
        Command("hand (ITEM)", "owner", declarations.hand),
        Command("recover (ITEM)", "owner", declarations.ready),
        Command("pickup (ITEM)", "owner", declarations.pickup),
        Command("take (ITEM) (from TOKEN)", "owner", taking.take),
        Command("roll (#N) (DIE)", "owner", overrides.roll),
        Command("choose (#N) CHOICE", "owner", exchanges.choose_option),
        Command("target (#N)", "owner", pairing.target),
        Command("undefended (#N)", "owner", pairing.undefended),
        Command("feint (#N) (no)", "owner", pairing.feint),
        Command("answer #N #M|ANSWER", "owner", pairing.answer),
    ),
    "rulings": (
        Command("apply (#N) (anyway|directly|quietly|publicly)", "gm", exchanges.apply),
        Command("move (#N)", "gm", exchanges.move),
        Command("undo (#N) (all|only|change)", "gm", history.undo),
        Command("redo (#N) (again)", "gm", history.redo),
        Command("die (#N) DIE TOTAL|pass|fail", "gm", overrides.die),
        Command("reroll (#N) DIE", "gm", overrides.reroll),
        Command("force (#N) OUTCOME", "gm", overrides.force),
        Command("use (#N)", "gm", exchanges.use),
        Command("swap (#N)", "gm", exchanges.swap),
        Command("tie #N #M (damage|follow-up)", "gm", exchanges.tie),
        Command("reveal (#N) (fight|gear)", "gm", secrets.reveal),
        Command("dialog (#N)", "gm", exchanges.dialog),
        Command("retry (#N)", "gm", history.retry),
    ),
    "wounds": (
        Command("location (#N) LOCATION|random|large area", "gm", wounds.location),
        Command("wound (#N) CONTROL (VALUE)", "gm", wounds.wound),
        Command("critical (#N) EFFECT (attacker|defender)", "gm", wounds.critical),
        Command("kill (#N)", "gm", health.decide_death),
        Command("spare (#N)", "gm", health.decide_death),
        Command("check consciousness|stun|death", "gm", health.check),
        Command("skip (#N)", "owner", health.skip),
        Command("clear shock", "gm", health.clear_shock),
    ),
    "gear": (
        Command("gear (TOKEN)", "owner", reports.gear),
        Command("guesses", "gm", guesses.guesses),
        Command("confirm (#N) ITEM (FIGURE)", "gm", guesses.confirm),
        Command("correct (#N) (ITEM FIGURE VALUE)", "gm", guesses.correct),
        Command("extend (#N) (forget ITEM)", "gm", extending.extend),
        Command("edit (ITEM)", "gm", editing.edit),
        Command("set ITEM FIGURE VALUE (only)", "gm", figures.set_figure),
        Command("damage (#N|ITEM) AMOUNT (TYPE)", "gm", upkeep.damage),
        Command("repair (ITEM) (full) (by TOKEN|SKILL)", "gm", upkeep.mend),
        Command("repairs (JOB ITEM) (#N) (by TOKEN|SKILL)", "owner", repairs.repairs),
        Command("ready (ITEM)", "gm", declarations.ready),
        Command("draw (ITEM)", "gm", belongings.draw),
        Command("give ITEM (from TOKEN) (to TOKEN) (as ITEM) (add|anyway)", "gm", giving.give),
        Command("identify (ITEM) (from TOKEN) (as ITEM) (new)", "gm", identifying.identify),
        Command("word (WORD MEANING|forget)", "gm", words.word),
        Command("forget everything", "gm", belongings.forget),
    ),
    "table": (
        Command("odds (ATTACK) (at LOCATION) (MODIFIER)", "owner", odds.odds),
        Command("rules (PRESET|SWITCH (VALUE))", "gm", options.rules),
        Command("pause", "gm", options.pause),
        Command("resume", "gm", options.pause),
        Command("log (COUNT)", "gm", reports.log),
        Command("status", "owner", reports.status),
        Command("welcome", "gm", None),
        Command("practice", "gm", None),
        Command("pair (PAIRING-TOKEN)", "gm", None),
        Command("doctor (full)", "gm", None),
        Command("help (COMMAND)", "anyone", None),
    ),
}
COMMANDS = {command.name: command for group in GROUPS.values() for command in group}

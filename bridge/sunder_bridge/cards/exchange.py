"""The card of an exchange, as the GM sees it and as the players do."""

from typing import Literal

from sunder_bridge.cards.controls import (
    awaits_damage,
    die_label,
    gm_controls,
    override_controls,
    shared_controls,
)
from sunder_bridge.cards.facts import facts, yards
from sunder_bridge.cards.troubles import add_troubles
from sunder_bridge.rulings.resolve import Report
from sunder_bridge.state.records import Bout
from sunder_bridge.text.catalog import say
from sunder_bridge.text.steps import REMINDERS, describe
from sunder_bridge.text.view import Card, Control, Fact, Line
from sunder_rules import SIDES


def _verdict(bout: Bout, report: Report) -> str:
    outcome, kind = report.outcome, bout.attack.aim.kind
    defense = bout.defense
    if not bout.lands:
        key = "missed"
    elif bout.defender is None:
        key = "no_target"
    elif kind != "strike" and (outcome.result is None or not report.certain):
        key = f"{kind}_begun"
    elif kind != "strike":
        key = f"{kind}_{outcome.result}"
    elif not report.certain:
        key = "provisional"
    elif not bout.defended:
        key = "critical" if bout.denies_defense else "hit"
    elif outcome.result == "hit":
        key = "broken_through"
    else:
        key = "defended"
    aimed = report.cast.items["defender"].get(report.cast.exchange.attack.at)
    return say(
        f"verdict.{key}",
        attacker=bout.names[0],
        defender=bout.names[1],
        defends=say(f"defends.{defense.kind}") if defense else "",
        defense=say(f"defense.{defense.kind}") if defense else "",
        item=aimed.name if aimed else say("card.weapon"),
    )


def _pairing(bout: Bout, report: Report) -> str:
    attack = report.cast.attack_label or say("card.blow")
    if (defense := bout.defense) is None:
        return attack
    slot: Literal["shield", "weapon"] = "shield" if defense.kind == "block" else "weapon"
    item = report.cast.items["defender"].get(slot) if defense.kind != "dodge" else None
    key = "card.pairing_with" if item else "card.pairing"
    return say(key, attack=attack, defense=say(f"defense.{defense.kind}"), item=item and item.name)


def _rolled_in_the_open(bout: Bout, report: Report) -> list[str]:
    ours = [
        # Other dice than damage, such as those that resist a beat, would give away a fighter's ST.
        say(
            "note.damage" if roll.name == "damage" else "note.die",
            die=die_label(roll.name),
            formula=roll.formula,
            total=roll.total,
        )
        for roll in report.outcome.rolls
        if roll.name in bout.dice and roll.name not in bout.set_by_gm and roll.total is not None
    ]
    return [say("note.rolled", dice="; ".join(ours))] if ours else []


def _notes(bout: Bout, report: Report) -> list[str]:
    """Each of these is reason enough for a card."""
    notes = [*bout.attack.notes, *(note for defense in bout.defenses for note in defense.notes)]
    return notes + list(bout.blow.notes if bout.blow else ()) + report.cast.notes


def _tags(bout: Bout) -> list[str]:
    tags = [bout.held, bout.overridden and "overridden", bout.elsewhere and "elsewhere"]
    return [say(f"tag.{tag}") for tag in tags if tag]


def _worth_a_card(bout: Bout, report: Report, told: bool, notes: bool) -> bool:
    if bout.effects:
        return True  # Undo needs a card to be on.
    if told or notes or report.asked or bout.overridden or bout.refused or bout.attack.aim.kind != "strike":
        return report.cast.supported or notes
    if bout.defender is None:
        return bool(bout.blow) and report.cast.supported
    chosen = report.cast.exchange.defense.kind == "clashing_parry"
    reminded = bool(report.outcome.reminders)
    return chosen or reminded or any(roll.name in bout.dice for roll in report.outcome.rolls)


def exchange_cards(bout: Bout, report: Report) -> tuple[Card, Card | None] | None:
    """The GM's card and the players', or None when nothing has happened."""
    cast, outcome = report.cast, report.outcome
    open_sides = {side for side, fighter in cast.fighters.items() if fighter and fighter.is_player}
    # Where Sunder has no rules for the damage, it has nothing to say of what came of it.
    sides = SIDES if cast.supported else ()
    told = [fact for side in sides for fact in facts(bout, report, side, side in open_sides)]
    notes = _notes(bout, report)
    if not _worth_a_card(bout, report, bool(told), bool(notes)):
        return None
    notes += _rolled_in_the_open(bout, report) + [REMINDERS[reminder] for reminder in outcome.reminders]
    if report.certain and awaits_damage(report):
        notes.append(say("note.awaits_damage", attacker=bout.names[0]))
    if bout.held:
        notes.append(say(f"note.{bout.held}"))
        notes += [say("note.earlier_stands")] * bool(bout.effects)
    steps = [
        (Line(describe(step, cast.exchange), step.source), step.reveals) for step in outcome.steps if sides
    ]
    shared = list(shared_controls(bout, report)) if bout.held != "preview" else []
    state: Literal["provisional"] | None = "provisional" if bout.held or not report.certain else None
    verdict, pairing, tags = _verdict(bout, report), _pairing(bout, report), _tags(bout)

    for_gm = Card(
        verdict,
        "exchange",
        state,
        bout.number,
        pairing,
        tags + ([say("tag.hidden")] if bout.hidden else []),
        [Fact(fact.exact, fact.tone) for fact in told],
        notes=notes + _gm_notes(bout, report),
        controls=shared + list(gm_controls(bout, report)),
        working=[line for line, _ in steps],
        overrides=list(override_controls(bout, report)),
    )
    add_troubles(for_gm, bout)
    if bout.hidden or bout.held == "late":
        return for_gm, None
    # What an earlier hidden ruling did to a player's gear would show in the sums.
    open_sides -= {side for side in open_sides if any(wear.secrets for wear in cast.basis[side].wear)}
    return for_gm, Card(
        verdict,
        "exchange",
        state,
        bout.number,
        pairing,
        tags,
        [Fact(fact.public, fact.tone) for fact in told if fact.public],
        notes=notes,
        controls=[control for control in shared if control.token],
        working=[line for line, reveals in steps if reveals <= open_sides],
    )


def _gm_notes(bout: Bout, report: Report) -> list[str]:
    notes = []
    knockback = report.outcome.defender.knockback
    if knockback and report.certain and bout.defender and not (report.movable or bout.moved):
        notes.append(say("note.move_by_hand", name=bout.names[1], yards=yards(knockback)))
    for side, items in report.cast.items.items():
        for slot, item in items.items():
            if item.doubts and (after := getattr(getattr(report.outcome, side), slot)) and after.injury:
                notes.append(say("note.guessed", item=item.name, figures=", ".join(item.doubts)))
    return notes


def undone_cards(bout: Bout) -> tuple[Card, Card | None]:
    def card() -> Card:
        verdict = say("verdict.undone", attacker=bout.names[0], defender=bout.names[1])
        return Card(verdict, "exchange", "undone", bout.number, bout.attack.label or "", [say("tag.undone")])

    for_gm = card()
    for_gm.controls.append(Control(say("control.redo"), f"redo #{bout.number}"))
    add_troubles(for_gm, bout)
    return for_gm, None if bout.hidden or bout.held == "late" else card()

"""Rolls that fit no exchange by themselves, offered to the GM to place."""

from itertools import islice

from sunder_bridge.state.records import Bout, Stray
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say
from sunder_bridge.text.view import Card, Control, Fact

_LOOK_BACK = 20
_MOST_OFFERED = 3


def _fits(session: Session, stray: Stray, bout: Bout) -> bool:
    if bout.undone or bout.elsewhere or not bout.lands or bout.attack.skill is None:
        return False
    fresh = bout.number in session.head.fresh
    if stray.defense:
        return bout.may_hit(stray.token) and not bout.denies_defense and (fresh or not bout.defenses)
    wanting = bout.takes_damage_roll and not bout.defended
    return bout.attacker == stray.token and wanting and (fresh or bout.blow is None)


def _misaimed(session: Session, stray: Stray) -> list[Bout]:
    """People forget to change their target, so a hit that waits for someone else may be the one."""
    return [
        bout
        for bout in session.fresh()
        if isinstance(bout, Bout)
        and bout.open_to_defense
        and not (bout.applied or bout.elsewhere)
        and bout.attacker != stray.token
        and not bout.may_hit(stray.token)
    ][::-1]


def offer(session: Session, stray: Stray) -> bool:
    """Shows the GM where the roll could go. False if there is nowhere, and so nothing to ask."""
    recent = islice(session.newest_first(), _LOOK_BACK)
    bouts = [bout for bout in recent if isinstance(bout, Bout) and _fits(session, stray, bout)]
    if stray.defense and not any(bout.number in session.head.fresh for bout in bouts):
        bouts = _misaimed(session, stray)[:1] + bouts
    if not bouts:
        return False
    if stray.defense:
        roll = stray.defense
        what = say(
            "offer.defense",
            name=stray.name,
            kind=say(f"defense.{roll.kind}"),
            total=roll.total,
            score=roll.score,
        )
    else:
        what = say("offer.damage", name=stray.name, total=stray.blow.total if stray.blow else 0)
    card = Card(what, "offer", number=stray.number)
    for bout in bouts[:_MOST_OFFERED]:
        taken = bool(bout.defenses) if stray.defense else bout.blow is not None
        control = Control(
            say("control.replace" if taken else "control.use"), f"tie #{stray.number} #{bout.number}"
        )
        text = say(
            "offer.misaimed"
            if stray.defense and bout.defender not in (None, stray.token)
            else "offer.exchange",
            number=bout.number,
            attacker=bout.names[0],
            defender=bout.names[1],
            attack=bout.attack.label or say("card.blow"),
        )
        card.facts.append(Fact(text, controls=[control]))
    card.controls.append(Control(say("control.dismiss"), f"undo #{stray.number}"))
    session.show(stray, card)
    return True


def offer_early_defenses(session: Session, bout: Bout) -> None:
    """A defense that came just before its attack may have been rolled too soon."""
    early = [entry for entry in session.fresh() if isinstance(entry, Stray) and entry.turn == bout.turn]
    for stray in reversed(early):
        if bout.may_hit(stray.token) and (bout.defender or bout.targets):
            session.head.fresh = tuple(number for number in session.head.fresh if number != stray.number)
            if stray.number >= bout.number - _MOST_OFFERED:
                offer(session, session.edit(stray))

"""The card of an exchange, as the GM sees it and as the players do."""

from collections.abc import Iterable
from typing import Literal

from sunder_bridge.cards.audience import audience_of
from sunder_bridge.cards.controls import (
    gm_bar,
    gm_controls,
    override_controls,
    shared_controls,
    undo_bar,
)
from sunder_bridge.cards.critical_controls import critical_controls
from sunder_bridge.cards.facts import facts, throw_facts
from sunder_bridge.cards.guesses import exchange_guess_lines
from sunder_bridge.cards.since import since_facts
from sunder_bridge.cards.troubles import add_troubles, qualified
from sunder_bridge.cards.working import traits_line, working_of
from sunder_bridge.cards.wound_controls import WoundControls
from sunder_bridge.rulings.deciding_guesses import DecidingGuesses
from sunder_bridge.rulings.noteworthy import roll_notes
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.state.waits import Wait, waits
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.steps import die_label, reminder
from sunder_bridge.text.view import Card, Fact
from sunder_rules import SIDES, Rolled

_GAME_AIDS_WOUND_STAYS = Fact(Message("undo-game_aid_stays"), "worn")


def _verdict(exchange: ExchangeRecord, resolution: Resolution) -> Text:
    outcome, kind = resolution.outcome, exchange.attack.aim.kind
    defense = exchange.defense
    if not exchange.lands:
        key = "missed"
    elif Wait.TARGET in waits(exchange):
        key = "no_target"
    elif kind != "strike" and (outcome.result is None or not resolution.certain):
        key = f"{kind}_begun"
    elif kind != "strike":
        key = f"{kind}_{outcome.result}"
    elif not resolution.certain:
        key = "provisional"
    elif not exchange.defended:
        key = "critical" if exchange.denies_defense else "hit"
    elif outcome.result == "hit":
        key = "broken_through"
    else:
        key = "defended"
    aimed = resolution.inputs.items["defender"].get(resolution.inputs.exchange.attack.at)
    return Message(
        f"verdict-{key}",
        attacker=exchange.names[0],
        defender=exchange.names[1],
        defense=defense.kind if defense else "none",
        item=aimed.name if aimed else Message("card-weapon"),
    )


def _pairing(exchange: ExchangeRecord, resolution: Resolution) -> Text:
    attack = resolution.inputs.attack_label or Message("card-blow")
    if (defense := exchange.defense) is None:
        return attack
    slot: Literal["shield", "weapon"] = "shield" if defense.kind == "block" else "weapon"
    item = resolution.inputs.items["defender"].get(slot) if defense.kind != "dodge" else None
    item = item if item and defense.item in (item.id, None) else None
    key = "card-pairing_with" if item else "card-pairing"
    return Message(
        key, attack=attack, defense=Message(f"defense-{defense.kind}"), item=item.name if item else ""
    )


def _sunders_rolls(exchange: ExchangeRecord, rolls: Iterable[Rolled]) -> list[Text]:
    ours = [
        # Other dice than damage, such as those that resist a beat, would give away a fighter's ST.
        Message(
            "note-damage" if roll.name == "damage" else "note-die",
            die=die_label(roll.name),
            formula=str(roll.formula),
            total=roll.total,
        )
        for roll in rolls
        if exchange.rolls.is_sunders(roll.name) and roll.total is not None
    ]
    return [Message("note-rolled", dice=tuple(ours))] if ours else []


def _tags(exchange: ExchangeRecord) -> list[Text]:
    stepped_in = exchange.overridden or "damage" in exchange.rolls.set_by_gm
    tags = [exchange.held, stepped_in and "overridden", exchange.in_game_aid and "elsewhere"]
    return [Message(f"tag-{tag}") for tag in tags if tag]


def exchange_cards(
    exchange: ExchangeRecord, resolution: Resolution, world: WorldSetup, guesses: DecidingGuesses
) -> tuple[Card, Card | None]:
    """Makes the GM's card, and the players' unless it is kept from them."""
    inputs, outcome = resolution.inputs, resolution.outcome
    open_sides = {side for side, fighter in inputs.fighters.items() if fighter and fighter.is_player}
    # Where Sunder has no rules for the damage, it has nothing to say of what came of it.
    sides = SIDES if inputs.supported else ()
    manner = exchange.adjustments.get("told")
    audiences = {side: audience_of(inputs.fighters[side], world, resolution.dialog, manner) for side in SIDES}
    told = [fact for side in sides for fact in facts(exchange, resolution, side, audiences[side])]
    told += [fact for side in sides for fact in since_facts(exchange, resolution, side, audiences[side])]
    told += throw_facts(exchange)
    notes = [*exchange.changes, *roll_notes(exchange, resolution)]
    rolled = _sunders_rolls(exchange, outcome.rolls)
    quiet = audiences["defender"].quiet and outcome.defender.location
    # That an NPC has had to roll against death would tell how few HP he has.
    seen = (
        roll for roll in outcome.rolls if not (quiet or (roll.spec.victims and roll.side not in open_sides))
    )
    rolled_openly = _sunders_rolls(exchange, seen)
    notes += rolled + [reminder(name) for name in outcome.reminders]
    if any(roll.name == "follow_up" for roll in resolution.asked):
        notes.append(Message("note-awaits_follow_up", attacker=exchange.names[0]))
    if resolution.certain and resolution.needs_damage and exchange.held != "asking":
        notes.append(Message("note-awaits_damage", attacker=exchange.names[0]))
    if exchange.held:
        unresisted = exchange.held == "asking" and exchange.feint_penalty is None
        notes.append(
            Message("note-unresisted" if unresisted else f"note-{exchange.held}", name=exchange.names[1])
        )
        if exchange.results:
            notes.append(Message("note-earlier_stands"))
    # What an earlier hidden ruling did to a player's gear would show in the sums.
    open_sides -= {side for side in open_sides if any(wear.secrets for wear in inputs.snapshots[side].wear)}
    working, wound = (
        working_of(exchange, resolution, audiences, open_sides),
        WoundControls.of(exchange, resolution),
    )
    shared = list(shared_controls(exchange, resolution, world)) if exchange.held != "preview" else []
    state: Literal["provisional"] | None = (
        "provisional" if exchange.held or exchange.blind or not resolution.certain else None
    )
    verdict, pairing, tags = _verdict(exchange, resolution), _pairing(exchange, resolution), _tags(exchange)

    for_gm = Card(
        verdict,
        "exchange",
        state,
        exchange.number,
        pairing,
        tags + ([Message("tag-hidden")] if exchange.hidden else []),
        [Fact(fact.exact, fact.tone) for fact in told],
        reasons=working.reasons,
        sums=working.sums,
        guesses=list(exchange_guess_lines(exchange, inputs, guesses)),
        notes=notes + _gm_notes(exchange, resolution),
        criticals=list(critical_controls(exchange, resolution)),
        fields=list(wound.common()) if wound else [],
        more_fields=list(wound.rest()) if wound else [],
        controls=shared + list(gm_controls(exchange, resolution)),
        bar=list(gm_bar(exchange, resolution)),
        working=[*traits_line(resolution), *working.exact],
        overrides=list(override_controls(exchange, resolution)),
    )
    if exchange.in_game_aid and (exchange.defended or not exchange.lands):
        for_gm.facts.append(_GAME_AIDS_WOUND_STAYS)
    add_troubles(for_gm, exchange)
    if exchange.hidden or exchange.held == "late":
        return for_gm, None
    for_all = Card(
        verdict,
        "exchange",
        state,
        exchange.number,
        pairing,
        tags,
        [Fact(fact.public, fact.tone, owners=fact.owners) for fact in told if fact.public],
        reasons=working.public_reasons,
        notes=[one for note in notes for one in (rolled_openly if note in rolled else [note])],
        controls=[control for control in shared if control.token],
        working=working.public,
    )
    return for_gm, qualified(for_all, exchange)


def _gm_notes(exchange: ExchangeRecord, resolution: Resolution) -> list[Text]:
    notes: list[Text] = (
        [Message("note-blind_more" if exchange.results else "note-blind")] if exchange.blind else []
    )
    if exchange.held == "lone" and exchange.undefended:
        notes.append(Message("note-cannot_defend", name=exchange.names[1]))
    knockback = resolution.outcome.defender.knockback
    if knockback and resolution.certain and exchange.defender and not (resolution.movable or exchange.moved):
        notes.append(Message("note-move_by_hand", name=exchange.names[1], yards=knockback))
    return notes + _left_to_the_gm(exchange, resolution)


def _left_to_the_gm(exchange: ExchangeRecord, resolution: Resolution) -> list[Text]:
    """What a wound rests on that Sunder can't decide, or has no rule for."""
    inputs, steps = resolution.inputs, resolution.outcome.steps
    victim, notes = inputs.fighters["defender"], list[Text]()
    if exchange.gear_only:
        through = (step.figures["through"] for step in steps if step.key == "shield.through")
        return [Message("note-through_shield", through=figure, name=exchange.names[1]) for figure in through]
    if victim and resolution.outcome.defender.location:
        notes += [] if exchange.confirmed else inputs.doubts
        notes += [
            Message("step-damage-unknown_word", word=word)
            for word in inputs.exchange.attack.damage.unknown_words
        ]
        if unread := victim.sheet.traits.unread:
            notes.append(Message("note-unread", name=victim.name, traits=unread))
    return notes


def summary_cards(exchange: ExchangeRecord) -> tuple[Card, Card]:
    """Makes the two cards from the summary of the last, whose headline is all that the players may read."""
    parts = dict(exchange.summary.figures).get("parts") if isinstance(exchange.summary, Message) else None
    headline = parts[0] if isinstance(parts, tuple) else exchange.attack.label or ""
    note = Message("note-revealed_in_short")
    for_gm = Card(exchange.summary, "exchange", number=exchange.number, notes=[note], bar=undo_bar(exchange))
    return for_gm, Card(headline, "exchange", number=exchange.number)


def undone_cards(exchange: ExchangeRecord) -> tuple[Card, Card | None]:
    """Makes the same two cards for an exchange that is undone."""

    def card() -> Card:
        verdict = Message("verdict-undone", attacker=exchange.names[0], defender=exchange.names[1])
        return Card(
            verdict,
            "exchange",
            "undone",
            exchange.number,
            exchange.attack.label or "",
            [Message("tag-undone")],
        )

    for_gm = card()
    for_gm.bar = undo_bar(exchange)
    if exchange.in_game_aid:
        for_gm.facts.append(_GAME_AIDS_WOUND_STAYS)
    add_troubles(for_gm, exchange)
    return for_gm, None if exchange.hidden or exchange.held == "late" else qualified(card(), exchange)

"""`odds`: sets up the exchanges here, and leaves the slow sums to another process."""

from sunder_bridge.cards.odds import OddsJob
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.names import choose, numbered
from sunder_bridge.matchups.exchanges import Matchup, matchup
from sunder_bridge.rulings.blow import damage_now
from sunder_bridge.rulings.inputs import as_found, snapshot_of
from sunder_bridge.rulings.victim import worn_layers
from sunder_bridge.sheets import Item, Use
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message
from sunder_rules import DefenseKind, Exchange, Slot


def _attack(call: Call, attacker: TokenState, typed: str) -> Use | None:
    """The one that is named, or the weapon in hand at its hardest; None leaves it to the best."""
    uses = [Use(item, mode) for item in attacker.sheet.items for mode in item.modes if mode.damage]
    if typed:
        return choose(
            typed, numbered((use.mode.label, use) for use in uses), Message("what-attack", name=attacker.name)
        )
    held = attacker.in_hand()
    usable = [use for use in uses if attacker.can_use(use.item) and use.item.role in ("weapon", "natural")]
    return max(
        [use for use in uses if use.item is held] or usable,
        key=lambda use: use.mode.damage.formula.highest if use.mode.damage else 0,
        default=None,
    )


def _slots(weapon: Item | None, shield: Item | None) -> dict[Slot, Item]:
    held: dict[Slot, Item] = {"shield": shield} if shield else {}
    return held | ({"shield" if weapon.shield else "weapon": weapon} if weapon else {})


def _as_they_stand(
    exchange: Exchange, match: Matchup, attacker: TokenState, defender: TokenState
) -> Exchange:
    swung, guards = (
        _slots(match.attacking, match.attacker_shield),
        _slots(match.guarding, match.defender_shield),
    )
    found, sheet = snapshot_of(defender), defender.sheet
    armored = exchange.defender._replace(
        armor=worn_layers(sheet.armor_at("torso"), found), arm_armor=worn_layers(sheet.shield_arm, found)
    )
    return exchange._replace(
        attacker=as_found(exchange.attacker, attacker, snapshot_of(attacker), swung),
        defender=as_found(armored, defender, found, guards),
    )


def _exchanges(
    call: Call, attacker: TokenState, defender: TokenState, typed: str
) -> tuple[Message, dict[DefenseKind, Exchange]]:
    use, held = _attack(call, attacker, typed), defender.in_hand()
    gone = {item.id for item in defender.gear if not defender.can_use(item)}
    gone |= {item.id for item in defender.sheet.shields if defender.shield_stowed}
    parrying = held if held and held.role == "weapon" else None
    match = matchup(attacker.sheet, defender.sheet, use, parrying=parrying, without=frozenset(gone))
    damage = damage_now(attacker, use, attacker.wear_of(use.item.id)) if use else None
    exchanges = {}
    for kind, exchange in match.exchanges.items():
        attack = exchange.attack._replace(damage=damage or exchange.attack.damage)
        exchanges[kind] = _as_they_stand(exchange, match, attacker, defender)._replace(attack=attack)
    return Message(
        "odds-title", attacker=attacker.name, attack=match.label, defender=defender.name
    ), exchanges


def odds(call: Call) -> None:
    """Asks for the odds between the selected token and its target."""
    transaction = call.transaction
    if not (transaction.author.gm or transaction.settings.player_odds):
        raise Refused("odds-not_allowed")
    fighters, foe = call.fighters(), call.target()
    if (
        len(fighters) != 1
        or foe is None
        or foe is fighters[0]
        or (foe.view.hidden and not transaction.author.gm)
    ):
        raise Refused("odds-no_target")
    # A player who weighs a parry against a dodge wants the foe's attack, so both directions are given.
    directions = [(fighters[0], foe)] if call.words else [(foe, fighters[0]), (fighters[0], foe)]
    for attacker, defender in directions:
        title, exchanges = _exchanges(call, attacker, defender, call.rest)
        write_id = transaction.write_id()
        card = transaction.derived_id(write_id)
        transaction.jobs.append(
            OddsJob(
                write_id,
                card,
                transaction.author.id,
                transaction.world.catalog.language,
                title,
                exchanges,
                transaction.rules,
            )
        )
    transaction.notify(Message("odds-working"))

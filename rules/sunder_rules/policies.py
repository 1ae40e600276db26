"""The one place where the `parry` and `shields` switches choose a model, and with it the rule for criticals.

Everything else asks the chosen object, and never compares either switch with a name.
"""

from collections.abc import Mapping

from sunder_rules.book import objects
from sunder_rules.book.criticals import BookCriticals
from sunder_rules.book.heavy_weapons import HeavyWeapons
from sunder_rules.book.shields import DamageToShields
from sunder_rules.house.broken_blade import BrokenBlade
from sunder_rules.house.margins import MarginCriticals, Margins
from sunder_rules.house.threshold import ParryThreshold
from sunder_rules.model.exchange import DefenseKind
from sunder_rules.runtime.contact import CLEAN, Contact, ContactModel, Meeting
from sunder_rules.runtime.criticals import Criticals
from sunder_rules.runtime.resolver import Resolver
from sunder_rules.switches import ParryModel, Rules, ShieldModel


class _Harmless(ContactModel):
    def meet(self, resolver: Resolver, meeting: Meeting) -> Contact:
        objects.use(resolver, *meeting.guards)
        return CLEAN


HARMLESS: ContactModel = _Harmless()
"""The model of a defense that costs nothing."""
_MARGINS = Margins()
_BROKEN_BLADE = BrokenBlade()
_BOOK_CRITICALS = BookCriticals()
_MARGIN_CRITICALS = MarginCriticals()

_PARRY_MODELS: Mapping[ParryModel, ContactModel] = {
    "threshold": ParryThreshold(),
    "margins": _MARGINS,
    "broken_blade": _BROKEN_BLADE,
    "book": HeavyWeapons(),
    "off": HARMLESS,
}
_SHIELD_MODELS: Mapping[ShieldModel, ContactModel] = {
    "book": DamageToShields(),
    "margins": _MARGINS,
    "broken_blade": _BROKEN_BLADE,
    "off": HARMLESS,
}


def parry_model(rules: Rules) -> ContactModel:
    """Choose the model for weapons."""
    return _PARRY_MODELS[rules.parry]


def shield_model(rules: Rules) -> ContactModel:
    """Choose the model for shields."""
    return _SHIELD_MODELS[rules.shields]


def leading_model(rules: Rules, defense: DefenseKind) -> ContactModel:
    """Choose the model that an exchange goes by: the shields' for a block, and otherwise the weapons'."""
    return shield_model(rules) if defense == "block" else parry_model(rules)


def criticals_for(rules: Rules, defense: DefenseKind) -> Criticals:
    """Choose the rule for criticals in an exchange with this kind of defense."""
    return _MARGIN_CRITICALS if leading_model(rules, defense) is _MARGINS else _BOOK_CRITICALS

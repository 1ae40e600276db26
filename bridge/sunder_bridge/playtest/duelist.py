"""One fighter in a duel: what is in hand, what it has suffered, and what it does with its turn."""

from typing import NamedTuple, TypeVar

from sunder_bridge.matchups.tactics import AttackOption, block_of, db_change, parry_of, repertoire, shield_of
from sunder_bridge.sheets import Sheet, make_fighter
from sunder_rules import (
    DAMAGE_TYPES,
    Attack,
    DamageType,
    Defense,
    Fighter,
    ItemOutcome,
    Layer,
    Rules,
    Shield,
    SideOutcome,
    Weapon,
    basic_lift,
    item_dr,
    item_hp,
)
from sunder_rules.book.modifiers import PRONE_DEFENSE, STUNNED_DEFENSE
from sunder_rules.book.remnants import remnant_damage

Gear = TypeVar("Gear", Weapon | None, Shield | None)

TURNS_TO_STAND = 2
TURNS_TO_PICK_UP = 2
EVENTS = (
    "weapon_damaged",
    "weapon_broken",
    "weapon_dropped",
    "shield_damaged",
    "shield_broken",
    "knocked_back",
)


class Loadout(NamedTuple):
    """A blow, with the fighter and the Parry that go with it."""

    blow: AttackOption
    fighter: Fighter
    parry: int | None
    unbalanced: bool
    unreadies: bool


class Plan(NamedTuple):
    """All that a duel needs of a sheet, worked out once."""

    sheet: Sheet
    loadouts: tuple[Loadout, ...]
    block: int | None
    with_shield: int
    without_shield: int
    armor: dict[DamageType, tuple[Layer, ...]]

    @staticmethod
    def of(sheet: Sheet, foe: Sheet) -> "Plan":
        shield = shield_of(sheet)
        loadouts = []
        for blow in repertoire(sheet, foe):
            mode = blow.mode
            fighter = make_fighter(sheet, blow.item, mode, shield=None if blow.two_handed else shield)
            fighter = fighter._replace(weapon=_rated(fighter.weapon), shield=_rated(fighter.shield))
            # A ‡ weapon stays ready for one with half again its ST (B270).
            unreadies = mode is not None and mode.unready and 2 * sheet.st < 3 * (mode.min_st or 0)
            loadouts.append(
                Loadout(blow, fighter, parry_of(blow), mode is not None and mode.unbalanced, unreadies)
            )
        armor = {kind: sheet.layers("torso", kind) for kind in DAMAGE_TYPES}
        return Plan(
            sheet, tuple(loadouts), block_of(shield), db_change(sheet, shield), db_change(sheet, None), armor
        )


def _rated(gear: Gear) -> Gear:
    """With its DR and HP filled in, which saves deriving them for every blow."""
    return gear and gear._replace(dr=item_dr(gear), hp=item_hp(gear))


class Duelist:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.hp = plan.sheet.hp
        self.out = self.stunned = self.just_attacked = self.disarmed = False
        self.shock = self.down = self.delay = 0
        self.firsts: dict[str, int] = {}
        """The second in which each of EVENTS first befell this fighter."""
        self._held = 0
        self._shield_lost = False
        self._armor_wear: dict[int, int] = {}
        self.loadout = plan.loadouts[0]
        self.fighter = self.loadout.fighter
        self._damage = self.loadout.blow.damage

    def recover(self) -> bool:
        """Spend the turn on getting up or rearming, if there is need."""
        if self.down:
            self.down -= 1
        elif self.delay:
            self.delay -= 1
            self.disarmed = self.disarmed and self.delay > 0
        else:
            return False
        return True

    def attack(self) -> Attack:
        self.just_attacked = True
        if self.loadout.unreadies:
            self.delay = 1
        blow = self.loadout.blow
        return Attack(blow.skill - self.shock, blow.motion, self._damage)

    def as_target(self, kind: DamageType) -> Fighter:
        fighter, armor = self.fighter, self.plan.armor[kind]
        if self._armor_wear:
            armor = tuple(layer._replace(wear=self._armor_wear.get(at, 0)) for at, layer in enumerate(armor))
        if self.down or self.disarmed or armor != fighter.armor:
            weapon = None if self.disarmed else fighter.weapon
            return fighter._replace(armor=armor, prone=self.down > 0, weapon=weapon)
        return fighter

    def defense(self, foe: Fighter, rules: Rules) -> Defense:
        """The best score. A tie goes to what risks the least gear."""
        plan, sheet = self.plan, self.plan.sheet
        shielded = self.fighter.shield is not None
        change = plan.with_shield if shielded else plan.without_shield
        change += STUNNED_DEFENSE * self.stunned + PRONE_DEFENSE * (self.down > 0)
        dodge = sheet.dodge + plan.without_shield
        reeling = 3 * self.hp < sheet.hp
        best = Defense("dodge", sheet.dodge + change - (dodge // 2 if reeling else 0))
        if shielded and plan.block and plan.block + change > best.score:
            best = Defense("block", plan.block + change)
        parry = self.loadout.parry
        if parry and parry + change > best.score and self._can_parry(foe, rules):
            best = Defense("parry", parry + change)
        return best

    def _can_parry(self, foe: Fighter, rules: Rules) -> bool:
        if self.delay or (self.loadout.unbalanced and self.just_attacked):
            return False
        if rules.parry == "book" and foe.weapon:
            return foe.weapon.weight <= basic_lift(self.fighter.st) * (1 + self.loadout.blow.two_handed)
        return True

    def suffer(self, outcome: SideOutcome, second: int) -> None:
        if outcome.weapon:
            self._weapon_after(outcome.weapon, outcome.stunned, second)
        if outcome.shield:
            self._shield_after(outcome.shield, second)
        if outcome.injury:
            self.hp -= outcome.injury
            self.shock = max(self.shock, outcome.shock)
        if outcome.knockback:
            self.firsts.setdefault("knocked_back", second)
        if outcome.prone:
            self.down = TURNS_TO_STAND
        if outcome.armor_wear and outcome.worn_layer is not None and outcome.location == "torso":
            layer = outcome.worn_layer
            self._armor_wear[layer] = self._armor_wear.get(layer, 0) + outcome.armor_wear
        if outcome.crippled:
            self.out = self.fighter.shield is None and outcome.shield is None
            self._lose_shield()
        self.stunned |= outcome.stunned
        self.out |= outcome.unconscious

    def _weapon_after(self, item: ItemOutcome, knocked_down: bool, second: int) -> None:
        weapon = self.fighter.weapon
        assert weapon
        if item.injury or item.state != weapon.state:
            self.firsts.setdefault("weapon_damaged", second)
            worn = weapon._replace(lost=item.max_hp - item.hp, state=item.state, remnant=item.remnant)
            self.fighter = self.fighter._replace(weapon=worn)
        if item.state != "sound" and (item.state, item.remnant) != (weapon.state, weapon.remnant):
            self.firsts.setdefault("weapon_broken", second)
            if item.state == "destroyed" or item.remnant is None:
                self._draw_another()
                return
            sheet, blow = self.plan.sheet, self.loadout.blow
            self._damage = remnant_damage(
                item.remnant, blow.damage, blow.motion, swing=sheet.swing, thrust=sheet.thrust
            )
        if item.hold == "dropped":
            # Everyone who is knocked down lets go, whatever the rules for gear.
            if not knocked_down:
                self.firsts.setdefault("weapon_dropped", second)
            self.delay, self.disarmed = TURNS_TO_PICK_UP + (item.flung > 1), True
        elif item.hold == "unready":
            self.delay = max(self.delay, 1)

    def _draw_another(self) -> None:
        self._held += 1
        self.loadout = self.plan.loadouts[self._held]
        fresh = self.loadout.fighter
        shield = None if self._shield_lost or fresh.shield is None else self.fighter.shield or fresh.shield
        self.fighter, self._damage = fresh._replace(shield=shield), self.loadout.blow.damage
        self.delay = int(self.loadout.blow.armed)
        self.disarmed = self.loadout.blow.armed

    def _shield_after(self, item: ItemOutcome, second: int) -> None:
        if item.injury or item.state != "sound":
            self.firsts.setdefault("shield_damaged", second)
        if item.state != "sound":
            self.firsts.setdefault("shield_broken", second)
        if item.state != "sound" or item.hold == "dropped":
            self._lose_shield()
        elif item.injury and self.fighter.shield:
            self.fighter = self.fighter._replace(
                shield=self.fighter.shield._replace(lost=item.max_hp - item.hp)
            )
        if item.hold == "unready":
            self.delay = max(self.delay, 1)

    def _lose_shield(self) -> None:
        self._shield_lost = True
        self.fighter = self.fighter._replace(shield=None)

"""One fighter in a duel: what is in hand, what it has suffered, and what it does with its turn."""

from typing import NamedTuple, TypeVar

from sunder_bridge.matchups.tactics import (
    AttackOption,
    block_of,
    db_of,
    listed_db,
    parry_of,
    repertoire,
    shield_of,
    striking_parts,
)
from sunder_bridge.sheets import Sheet, make_fighter
from sunder_rules import (
    DAMAGE_TYPES,
    Attack,
    DamageType,
    Defense,
    DefenseKind,
    Fighter,
    ItemOutcome,
    Layer,
    Rules,
    Shield,
    SideOutcome,
    Weapon,
    can_parry,
    is_of_use,
    is_reeling,
    item_dr,
    item_hp,
    state_changed,
    too_heavy_to_parry,
    total_shock,
    unready_after_attack,
    was_touched,
    worn,
)
from sunder_rules.book.hit_location import weapon_side
from sunder_rules.book.modifiers import adjusted_defense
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
    db: int
    listed_db: int
    """The DB that is already in the sheet's scores."""
    armor: dict[DamageType, tuple[Layer, ...]]

    @staticmethod
    def of(sheet: Sheet, foe: Sheet) -> "Plan":
        """Work out how this character fights against this foe."""
        shield = shield_of(sheet)
        loadouts = []
        for blow in repertoire(sheet, foe):
            mode = blow.mode
            fighter = make_fighter(sheet, blow.item, mode, shield=None if blow.two_handed else shield)
            fighter = fighter._replace(weapon=_rated(fighter.weapon), shield=_rated(fighter.shield))
            unreadies = mode is not None and mode.unready and unready_after_attack(sheet.st, mode.min_st or 0)
            loadouts.append(
                Loadout(blow, fighter, parry_of(blow), mode is not None and mode.unbalanced, unreadies)
            )
        armor = {kind: sheet.layers("torso", kind) for kind in DAMAGE_TYPES}
        return Plan(sheet, tuple(loadouts), block_of(shield), db_of(shield), listed_db(sheet), armor)


def _rated(gear: Gear) -> Gear:
    """With its DR and HP filled in, which saves deriving them for every blow."""
    return gear and gear._replace(dr=item_dr(gear), hp=item_hp(gear))


class Duelist:
    """One fighter's state in the course of a duel."""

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
        """Make this turn's attack, which may leave the weapon unready or unable to parry."""
        self.just_attacked = True
        if self.loadout.unreadies:
            self.delay = 1
        blow = self.loadout.blow
        return Attack(blow.skill - self.shock, blow.motion, self._damage, limb=blow.limb)

    def as_striker(self) -> Fighter:
        """Give the fighter as an unarmed blow of his own may hurt him."""
        return self.fighter._replace(
            current_hp=self.hp, body=striking_parts(self.plan.sheet, self.loadout.blow)
        )

    def as_target(self, kind: DamageType) -> Fighter:
        """Give the fighter as a blow of this type finds it, with its armor, posture and weapon."""
        fighter, armor = self.fighter, self.plan.armor[kind]
        if self._armor_wear:
            armor = tuple(layer._replace(wear=self._armor_wear.get(at, 0)) for at, layer in enumerate(armor))
        weapon = None if self.disarmed else fighter.weapon
        return fighter._replace(armor=armor, prone=self.down > 0, weapon=weapon, current_hp=self.hp)

    def defense(self, foe: Fighter, attack: Attack, rules: Rules) -> Defense:
        """Choose the defense with the best score. A tie goes to what risks the least gear."""
        best = Defense("dodge", self._score("dodge", self.plan.sheet.dodge, rules))
        if self.fighter.shield and self.plan.block:
            score = self._score("block", self.plan.block, rules)
            if score > best.score:
                best = Defense("block", score)
        if self.loadout.parry:
            score = self._score("parry", self.loadout.parry, rules)
            if score > best.score and self._can_parry(foe, attack, rules):
                best = Defense("parry", score, self.loadout.blow.skill, self._damage)
        return best

    def _score(self, kind: DefenseKind, listed: int, rules: Rules) -> int:
        return adjusted_defense(
            kind,
            listed - self.plan.listed_db,
            db=self.plan.db if self.fighter.shield else 0,
            stunned=self.stunned,
            prone=self.down > 0,
            reeling=rules.reeling and is_reeling(self.fighter, self.hp),
        )

    def _can_parry(self, foe: Fighter, attack: Attack, rules: Rules) -> bool:
        able = can_parry(
            ready=not self.delay, unbalanced=self.loadout.unbalanced, attacked=self.just_attacked
        )
        return able and not too_heavy_to_parry(foe, self.fighter, attack, rules)

    def suffer(self, outcome: SideOutcome, second: int) -> None:
        """Take on what an exchange in this second did to the fighter and its gear."""
        if outcome.weapon:
            felled = outcome.stunned or outcome.unconscious or bool(outcome.dead)
            self._weapon_after(outcome.weapon, second, knocked_down=felled)
        if outcome.shield:
            self._shield_after(outcome.shield, second)
        if outcome.hp_lost:
            self.hp -= outcome.hp_lost
            self.shock = total_shock([self.shock, outcome.shock], self.fighter.pain_threshold)
        if outcome.knockback:
            self.firsts.setdefault("knocked_back", second)
        if outcome.prone:
            self.down = TURNS_TO_STAND
        if outcome.armor_wear and outcome.worn_layer is not None and outcome.location == "torso":
            layer = outcome.worn_layer
            self._armor_wear[layer] = self._armor_wear.get(layer, 0) + outcome.armor_wear
        if outcome.crippled:
            # Blows are aimed at the torso, so this is his shield arm or the limb that he struck with.
            own_limb = outcome.body_side == weapon_side(self.fighter)
            self.out = own_limb or (self.fighter.shield is None and outcome.shield is None)
            self._lose_shield()
        self.stunned |= outcome.stunned
        self.out |= outcome.unconscious or bool(outcome.dead)

    def _weapon_after(self, item: ItemOutcome, second: int, *, knocked_down: bool) -> None:
        weapon = self.fighter.weapon
        assert weapon
        if not was_touched(weapon, item):
            return
        broke = state_changed(weapon, item)
        if item.injury or broke:
            self.firsts.setdefault("weapon_damaged", second)
            self.fighter = self.fighter._replace(weapon=worn(weapon, item))
        if broke:
            self.firsts.setdefault("weapon_broken", second)
        if not is_of_use(item):
            self._draw_another()
            return
        if broke and item.remnant:
            sheet, blow = self.plan.sheet, self.loadout.blow
            self._damage = remnant_damage(
                item.remnant, blow.damage, blow.motion, swing=sheet.swing, thrust=sheet.thrust
            )
        if item.hold == "dropped":
            # Everyone who is knocked down lets go, whatever the rules for gear.
            if not knocked_down:
                self.firsts.setdefault("weapon_dropped", second)
            self.delay, self.disarmed = TURNS_TO_PICK_UP + (1 if item.flung > 1 else 0), True
        elif item.hold == "unready":
            self.delay = max(self.delay, 1)

    def _draw_another(self) -> None:
        self._held += 1
        self.loadout = self.plan.loadouts[self._held]
        fresh = self.loadout.fighter
        shield = None if self._shield_lost or fresh.shield is None else self.fighter.shield or fresh.shield
        self.fighter, self._damage = fresh._replace(shield=shield), self.loadout.blow.damage
        self.delay = 1 if self.loadout.blow.armed else 0
        self.disarmed = self.loadout.blow.armed

    def _shield_after(self, item: ItemOutcome, second: int) -> None:
        broken = not is_of_use(item)
        if item.injury or broken:
            self.firsts.setdefault("shield_damaged", second)
        if broken:
            self.firsts.setdefault("shield_broken", second)
        if broken or item.hold == "dropped":
            self._lose_shield()
        elif item.injury and self.fighter.shield:
            self.fighter = self.fighter._replace(shield=worn(self.fighter.shield, item))
        if item.hold == "unready":
            self.delay = max(self.delay, 1)

    def _lose_shield(self) -> None:
        self._shield_lost = True
        self.fighter = self.fighter._replace(shield=None)

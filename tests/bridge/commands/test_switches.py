"""Each switch, set by `/sunder rules` over a real socket, changes what a fight leaves on the sheets."""

from itertools import combinations, count

import pytest

from sunder_bridge.demo.link import Link
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from sunder_rules import PRESETS, SWITCHES
from tests.bridge.commands.support import altered, sheets
from tests.bridge.table.game import Game, set_hp

TOKEN = "a-token-for-the-tests"
MAUL, SWORD, POINT = "Maul (Swung)", "Broadsword (Swung)", "Broadsword (Thrust)"
BLOCK = ("block", "Medium Shield (Shield Bash)")
_worlds = count()


class Script(Game):
    """Writes events down, to be sent over the socket afterwards."""

    def __init__(self):
        super().__init__(auto_injury=True, auto_move=True)
        self.world.name = f"world-{next(_worlds)}"
        self.events = []

    def play(self, event):
        self.events.append(event)
        return event

    def told(self):
        return ""

    def hit(self, attacker, victim, label, damage, kind, **roll):
        attack = self.attack(attacker, victim, label, **roll)
        self.defend(victim, "dodge", by=-3)
        self.damage(attacker, damage, kind, parent=attack)

    def stop(self, damage, kind="parry", label=SWORD, by=3):
        """The knight stops the maul."""
        self.damage(self.ogre, damage, parent=self.swing())
        self.defend(self.knight, kind, label, by)


def parries(game):
    game.rig({"heavy": 1, "defender.weapon.break": 18})
    game.stop(13)


def blocks(game):
    game.rig({"defender.shield.break": 14})
    game.stop(13, *BLOCK, by=1)


def cuts_and_stabs_mail(game):
    for label, damage, kind in ((SWORD, 7, "cut"), (SWORD, 10, "cut"), (POINT, 6, "imp")):
        game.hit(game.knight, game.add("knight", name=f"Foe {damage}"), label, damage, kind)


def crushes_and_cuts(game):
    game.hit(game.ogre, game.knight, MAUL, 12, "cr")
    orc = game.add("orc")
    orc.at = orc.at.model_copy(update={"x": game.ogre.at.x, "y": 0})
    game.hit(game.knight, orc, SWORD, 12, "cut")


def fumbles_the_parry(game):
    game.rig(grip=17)
    game.stop(13)


def strikes_plate(game):
    """The maul has DR 4, and the blow is too weak to push the giant."""
    giant = game.add(
        altered(
            "ogre", st=40, dr={"torso": 14}, traits=[], equipment=[{"name": "Plate Corselet", "weight": 30}]
        )
    )
    game.hit(game.ogre, giant, MAUL, 12, "cr")


def parries_with_a_flail(game):
    game.say("set broadsword kind flail", game.knight)
    game.stop(13)


def clashes(game):
    game.rig(clash=5, damage=3, clash_damage=2)
    orc = game.add("orc")
    game.say("clash", game.knight)
    game.attack(orc, game.knight, "Axe (Swung)")
    game.parry(by=4)


def is_pushed_through_a_block(game):
    game.say("rules knockback always")
    game.rig(limb=16)
    game.stop(13, *BLOCK, by=1)


def batters_mail(game):
    game.hit(game.ogre, game.knight, MAUL, 5, "cr")


def strikes_worn_mail(game):
    game.say("rules armor_wear on")
    game.say("set torso wear 10", game.knight)
    batters_mail(game)


def strains(defense, damage, roll, rimmed=False):
    def fight(game):
        game.say("rules broken_blade")
        game.say(f"set shield rimmed {'yes' if rimmed else 'no'}", game.knight)
        game.rig({"defender.weapon.break": 3, "defender.shield.break": 3, "attacker.weapon.break": 3} | roll)
        game.stop(damage, *defense)

    return fight


def strains_a_light_shield(game):
    """At 2 lb. its ST is 5 by its HP, and 4 by Basic Lift."""
    game.say("set shield weight 2", game.knight)
    strains(BLOCK, 5, {"defender.shield.break": 16})(game)


def bruises_through_mail(game):
    game.say("set torso dr_crushing 6", game.knight)
    game.hit(game.ogre, game.knight, MAUL, 5, "cr")


def stabs_a_pinned_foe(game):
    foe = game.add("knight", name="Foe")
    foe.actor.statuses |= {"prone", "pinned"}
    game.hit(game.knight, foe, POINT, 5, "imp")


def shoots_mail(game):
    pistol = {"name": "Pistol", "level": 12, "damage": "2d pi+", "st": "9"}
    game.hit(game.add(altered("archer", ranged=[pistol])), game.knight, "Pistol", 7, "pi+", ranged=True)


def stabs_cloth(game):
    game.hit(game.knight, game.add("spearman"), POINT, 5, "imp")


def shoots_cloth(game):
    game.hit(game.add("archer"), game.add("spearman"), "Longbow", 5, "imp", ranged=True)


def cuts_at_mail(game):
    game.hit(game.knight, game.add("knight", name="Foe"), SWORD, 11, "cut")


def beats(game):
    """Skill 15 on DX 8 is worth 2 of Trained ST."""
    orc, veteran = game.add("orc"), game.add(altered("knight", dx=8))
    game.rig(damage=7, resist=2)
    game.say("beat", veteran, targets=[orc])
    game.attack(veteran, orc, SWORD, by=8)
    game.defend(orc, "parry", "Axe (Swung)", by=1)


def parries_a_giants_fist(game):
    """The fist weighs 4 lb. as a tenth of ST 40, and 16 as a twentieth of Basic Lift."""
    game.say("rules parry book")
    game.rig(heavy=1)
    game.attack(game.add(altered("ogre", st=40)), game.knight, "Natural Attacks (Punch)")
    game.parry()


def pierces_mail(game):
    attack = game.attack(game.knight, game.add("knight", name="Foe"), POINT, total=4)
    game.damage(game.knight, 7, "imp", attack, {"divisor": 2.0})


def stabs(modifier):
    def fight(game):
        game.rig(vitals=1)
        game.hit(game.knight, game.add("orc"), POINT, 6, "imp", modifiers=modifier)

    return fight


def kills(game):
    game.rig(death=17)
    game.hit(game.ogre, game.add("orc"), MAUL, 35, "cr")


def passes_turns(hp, statuses):
    def fight(game):
        set_hp(game.ogre, hp)
        game.ogre.actor.statuses |= statuses
        game.rig(consciousness=17)
        for token in (game.ogre, game.knight):
            game.turn(token)

    return fight


def cripples_the_sword_arm(game):
    game.hit(game.knight, game.add("orc"), SWORD, 12, "cut", modifiers={"to hit Right Arm": -2})


def parries_a_punch(game):
    game.rig(limb_damage=12)
    game.attack(game.ogre, game.knight, "Natural Attacks (Punch)")
    game.parry()


def punches_a_helmet(game):
    game.hit(game.add("orc"), game.knight, "Natural Attacks (Punch)", 5, "cr", modifiers={"to hit Skull": -7})


PARRY = ("parry", SWORD)
FIGHTS = {
    "parry": parries,
    "shields": blocks,
    "armor": cuts_and_stabs_mail,
    "knockback": crushes_and_cuts,
    "grip_roll": fumbles_the_parry,
    "attack_breakage": strikes_plate,
    "flexible_weapons": parries_with_a_flail,
    "weight_dr": strikes_plate,
    "grappling_bind": clashes,
    "limb_roll": is_pushed_through_a_block,
    "armor_wear": batters_mail,
    "wear_per_dr": strikes_worn_mail,
    "shield_st": strains_a_light_shield,
    "attack_threshold_percent": strains(PARRY, 15, {"attacker.weapon.break": 16}),
    "failure_increment": strains(PARRY, 16, {"defender.weapon.break": 12}),
    "break_bonus": strains(PARRY, 16, {"defender.weapon.break": 12}),
    "destroy_margin": strains(PARRY, 16, {"defender.weapon.break": 13}),
    "hard_surface_penalty": strains(BLOCK, 20, {"attacker.weapon.break": 10}),
    "metal_surface_penalty": strains(BLOCK, 20, {"attacker.weapon.break": 10}, rimmed=True),
    "blunt_trauma": bruises_through_mail,
    "fixed_penetration": stabs_a_pinned_foe,
    "bulletproofing": shoots_mail,
    "cloth_divisor": stabs_cloth,
    "cloth_divisor_arrows": shoots_cloth,
    "extra_knockback": cuts_at_mail,
    "beat_damages_weapon": beats,
    "beat_all_defenses": beats,
    "trained_st": beats,
    "heavy_limbs": parries_a_giants_fist,
    "armor_divisors": pierces_mail,
    "location_wounding": stabs({"to hit Vitals": -3}),
    "body_hits": stabs({}),
    "death_checks": kills,
    "consciousness_rolls": passes_turns(0, set()),
    "stun_recovery": passes_turns(20, {"stun"}),
    "reeling": crushes_and_cuts,
    "crippled_grip": cripples_the_sword_arm,
    "parrying_unarmed": parries_a_punch,
    "hurting_yourself": punches_a_helmet,
}


@pytest.fixture(scope="module")
def playing():
    """The script whose dice the server rolls."""
    return []


@pytest.fixture(scope="module")
def server(tmp_path_factory, playing):
    config = Config(
        data_dir=tmp_path_factory.mktemp("sunder"), token=TOKEN, make_roller=lambda _: playing[-1].roller
    )
    with listening_in_thread(config) as listening:
        yield listening


async def aftermath(server, playing, fight, line):
    """What the fight leaves on the sheets and the map. Control points are only ever on a card."""
    game = Script()
    playing.append(game)
    fight(game)
    setup = [event for event in game.events if event.type == "command"]
    rolls = [event for event in game.events if event.type != "command"]
    async with Link(game.world, server.url, TOKEN) as link:
        for event in (*setup, game.players.command(line), *rolls):
            await link.play(event)
    cards = "".join(card.html for card in game.world.cards.values())
    assert "sunder-problem" not in cards
    for token in game.world.tokens.values():
        for record in token.flags.get("wear", []):
            record.pop("marker", None)  # Its id differs from world to world.
    return sheets(game)[0], " CP." in cards


@pytest.mark.parametrize("switch", SWITCHES.values(), ids=SWITCHES)
async def test_each_value_of_a_switch_leaves_other_sheets_than_the_rest(server, playing, switch):
    assert switch.name in FIGHTS, "A new switch needs a fight here that it decides."
    results = {
        value: await aftermath(server, playing, FIGHTS[switch.name], f"rules {switch.name} {value}")
        for value in switch.bounds or switch.values
    }
    assert [pair for pair in combinations(results, 2) if results[pair[0]] == results[pair[1]]] == []


async def test_each_preset_leaves_other_sheets_than_the_rest(server, playing):
    results = [await aftermath(server, playing, parries, f"rules {preset}") for preset in PRESETS]
    assert all(first != second for first, second in combinations(results, 2))


async def test_one_fight_under_the_same_rules_leaves_the_same_sheets_in_any_world(server, playing):
    """Or else the tests above could pass on noise."""
    for fight in (fumbles_the_parry, crushes_and_cuts, beats):
        first, second = [await aftermath(server, playing, fight, "status") for _ in range(2)]
        assert first == second

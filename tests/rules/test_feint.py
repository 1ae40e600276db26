import pytest

from sunder_rules import check, feint_penalty, resisting_level


@pytest.mark.parametrize(
    ("feint", "resistance", "penalty"),
    [
        ((12, 15), (14, 14), 3),
        ((12, 15), (12, 14), 1),
        ((12, 15), (9, 14), 0),
        ((12, 15), (18, 10), 3),
        ((16, 15), (18, 10), 0),
    ],
    ids=[
        "by his margin",
        "less the foe's",
        "never a bonus",
        "the foe's failure adds nothing",
        "a failed feint",
    ],
)
def test_a_feint_lowers_defenses_by_its_margin_less_the_foes_margin_of_success(feint, resistance, penalty):
    assert feint_penalty(check(*feint), check(*resistance)) == penalty


def test_a_foe_with_no_better_combat_skill_resists_with_dx():
    assert (resisting_level(12, []), resisting_level(12, [9, 14])) == (12, 14)

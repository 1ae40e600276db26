### A wound's card: what it tells, its controls, and what follows the wound.

fact-large_area = whole body
fact-of_hits = { $kind }, from { $hits } hits
fact-drain = { $name } takes { $injury } ({ $kind }) to { $pool }.
fact-drain_vague = { $name } takes damage to { $pool }.
fact-drain_due = { $name } stands to take { $injury } ({ $kind }) to { $pool }.
fact-drain_due_vague = { $name } stands to take damage to { $pool }.
fact-follow_up = The follow-up does { $injury } more ({ $kind }).
fact-follow_up_vague = The follow-up hurts { $name } too.
fact-follow_up_due = The follow-up stands to do { $injury } more ({ $kind }).
fact-follow_up_due_vague = The follow-up stands to hurt { $name } too.
fact-hp = HP { $before } → { $after } of { $full }{ $state ->
        [failing] , at risk of passing out
        [reeling] , reeling
       *[other] {""}
    }.
fact-pool = { $pool } { $before } → { $after }.
fact-death_rolls_due = That calls for { $rolls ->
        [one] a roll
       *[other] { $rolls } rolls
    } against death.
fact-would_die = By the rules, that kills { $name }.
fact-dead = { $name } is dead.
fact-death_waiting = By the rules, { $name } dies. The GM has the last word.
fact-death_spared = { $name } is spared, and lies unconscious.
fact-mortal_wound = { $name } is mortally wounded: helpless, and near death every half hour.
fact-stunned_standing = { $name } is stunned.
fact-stopped_whose = The blow to { $name }'s { $where } does no injury.
fact-pierced_whose = What gets through the shield to { $name }'s { $where } does no injury.
fact-would_stop_whose = The blow to { $name }'s { $where } would do no injury.
fact-dropped_due = { $item } stands to be dropped.
fact-thrown = { $item } lies where it was thrown.
fact-thrown_at = { $item } lies near { $name }.

pool-hp = HP
pool-fp = FP

## What a wound rests on that only the GM can say.

doubt-weakness = { $name } is vulnerable to { $weakness }. Check the tick box before you apply.
doubt-side = The roll names no side, and { $name }'s armor differs from one { $location } to the other. Sunder took { $where }.
doubt-place = { $name } has no hit location “{ $place }”. Choose one.
doubt-center = No token marks the center of this blast, so Sunder took { $name } to be { $yards ->
        [0] hit directly
        [one] a yard away
       *[other] { $yards } yards away
    }. Check Yards from blast.
doubt-tracker = { $name } has no tracker “{ $tracker }”. Choose what this comes off.
# Keep: 1 tox
doubt-follow_up = The attack's notes say “{ $note }”. Type its damage under Follow-up, such as 1 tox.
# Keep: none
doubt-resistible = { $name } may roll to resist the follow-up. On a success, type none under Follow-up.

note-unread = Sunder has no rule for this trait of { $name }'s: { $traits }.
    .separator = ;{" "}
note-traits = { $name } has these traits: { $traits }.
note-more = A later roll adds to this wound, and that part waits for Apply.
note-changed = A sheet or an earlier wound has changed since this was applied. This is how it would come out now.
note-sheets_changed = A sheet had changed since this was first applied, and its new figures count now.
note-left_to_game_aid = Game Aid's dialog has applied this hit, in place of Sunder.
note-awaits_follow_up = Waiting for { $attacker }'s follow-up roll.
note-follow_up_in_game_aid = The follow-up was applied in Game Aid's dialog, so it is left out here.
note-burst = A dodge avoids only some hits of a burst, so these rolls are taken as the rest.
note-through_shield = { $through } damage comes through the shield. Apply it to { $name } in Game Aid's dialog.
note-no_db = That roll was made without the DB of { $item } (+{ $db }), which would have saved it.
note-db_twice = The sheet's scores have the DB of { $item } (+{ $db }) already, and the roll adds a shield's bonus too.

tag-changed = Changed since
tag-more = More to apply
skipped-tracker = { $name } no longer has the tracker { $tracker }, so nothing goes back to it.
condition-dead = dead
condition-mortal_wound = mortally wounded

dialog-conditional = Injury is left to Game Aid's dialog.
dialog-conditional_why = This world uses Conditional Injury, which counts no HP, and Sunder's wounds are in HP. Sunder still rules on weapons, shields and beats.
dialog-set_again = Game Aid's dialog does not know what was changed on the card. Set this again there: { $changes }.
dialog-damage = Damage { $total }

## The controls of a wound, by their names in /sunder wound.

adjust-damage = Damage
adjust-damage_of = Hit { $place }
adjust-dr = DR
adjust-random = Random location
adjust-large_area = Large area
adjust-hits = Rolls that hit
adjust-type = Type
adjust-words = Modifiers
# Keep: dkb | tbb
adjust-words_hint = dkb, tbb…
adjust-divisor = Armor divisor
adjust-ignores = ignores DR
adjust-multiplier = Multiply damage by
adjust-wounding = Wounding x
adjust-extra_wounding = Added to wounding
adjust-by_the_rules = by the rules
adjust-half_damage = Beyond 1/2D
adjust-shotgun = Shotgun at close range
adjust-pellets = pellets
adjust-explosion = Yards from blast
adjust-direct_hit = direct hit
adjust-times = Times to apply
adjust-hardened = Hardened
adjust-vulnerability = Vulnerability x
adjust-damage_reduction = Damage Reduction
adjust-tolerance = Injury Tolerance
adjust-flexible = Flexible armor
adjust-blunt_trauma = Blunt trauma
adjust-bruise = Set blunt trauma at
adjust-location_wounding = Wounding by location
adjust-pool = Comes off
adjust-follow_up = Follow-up
# Keep: 1d tox
adjust-follow_up_hint = 1d tox
adjust-linked = Linked: meets DR
adjust-male = Male: double shock
adjust-stunned = Stunned
adjust-prone = Prone
adjust-direct = No arithmetic
adjust-told = Told
adjust-weakness = { $weakness } x{ $times }
adjust-weakness_guessed = { $weakness } x{ $times } (a guess)
adjust-reset = Reset

apply-directly = Apply directly
apply-quietly = Apply quietly
apply-publicly = Apply publicly
told-default = as usual
told-quietly = quietly
told-publicly = publicly

sidedmenu-right = { $location } (right)
sidedmenu-left = { $location } (left)

tolerance-living = None
tolerance-unliving = Unliving
tolerance-homogeneous = Homogenous
tolerance-diffuse = Diffuse
trait-no_brain = No Brain
trait-no_vitals = No Vitals
trait-unnatural = Fragile (Unnatural)
trait-hard_to_kill = Hard to Kill { $level }
trait-hard_to_subdue = Hard to Subdue { $level }
pain-high = High Pain Threshold
pain-low = Low Pain Threshold

## The effects of a critical, which the GM reads off his own table.

card-criticals = Pick what your table gives:
critical-maximum = Maximum damage
critical-double = Double damage
critical-triple = Triple damage
critical-half_dr = Half DR
critical-major_wound = Major wound
critical-victim_drops = Victim drops all
critical-dropped = Dropped
critical-unready = Unready
critical-broken = Broken
critical-fall = Falls
critical-hits_self = Hits self
critical-hits_self_half = Hits self, half damage

control-apply_drain = Apply { $injury }
control-direct_hit = It is a direct hit
control-kill = Dies
control-spare = Is spared
control-half_hour = Half an hour passes
control-skip = Do Nothing
control-follows_up = Make it a follow-up to #{ $number }
control-take_injury = Let Sunder apply injury

## The rolls of a wounded fighter. A $result is better, worse or the same.

task-consciousness = { $result ->
        [worse] { $name } passes out.
       *[same] { $name } stays conscious.
    }
task-stun = { $result ->
        [better] { $name } recovers from stun.
       *[same] { $name } is still stunned.
    }
task-mental_stun = { task-stun }
task-mortal_wound = { $result ->
        [worse] Half an hour passes for { $name }, who is mortally wounded.
       *[same] Half an hour passes, and { $name } still clings to life.
    }
turn-round = Round { $round }: { $rolls }
    .separator = {" "}
turn-waiting = { $name }: roll { $die }.
turn-skipped = { $name } makes no roll.
turn-unmade = { $name }'s last { $die } roll was never made, and is asked for anew.
turn-stepped_back = The tracker went back, so { $name }'s roll does not count.

## What the commands for wounds answer.

wound-which = Say what to change, and to what, as in /sunder wound dr 4. The controls are: { $controls }.
# Keep: yes | no
wound-yes_or_no = { $what } takes yes or no, not “{ $typed }”.
wound-decimal = { $what } takes a number from { $least } to { $most }, not “{ $typed }”.
wound-type = “{ $typed }” is no type of damage. Choose from: { $types }.
wound-word = Sunder does not know the word “{ $typed }” after a damage type. It knows: { $words }.
# Keep: 2d+1 cut | 2d-1 (2) imp
wound-damage = Sunder can't roll “{ $typed }” as damage. Write dice, adds and a type, such as 2d+1 cut or 2d-1 (2) imp, with at most { $most } dice.
wound-one_roll = #{ $number } has only one damage roll. To apply it several times, use /sunder wound times.
wound-in_game_aid = The injury of #{ $number } is left to Game Aid's dialog.
wound-no_victim = #{ $number } has no victim yet. Drop its damage on a token first.
wound-own_blow = In #{ $number }, { $name } has hit only himself. To change that wound, open the card's working, and reroll or change one of its dice.
wound-blast = { $name } is { $yards } yd from the blast, which hits a large area. Only a direct hit has a location.
wound-stopped = #{ $number } was stopped before it reached { $name }, so the location counts only if that changes.
wound-no_hit = #{ $number } is a miss, and that effect is a critical hit's.
wound-no_failed_defense = #{ $number } has no defense that failed.
check-no_consciousness = { $name } needs no roll to stay conscious: that is for one who is awake at 0 HP or less.
check-no_stun = { $name } is not stunned.
check-no_death = { $name } has no mortal wound. A wound that calls for a roll against death brings its own.

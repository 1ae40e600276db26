### Words and small patterns that the other sentences are built from.
### A figure that is a list is joined by its sentence's .separator, or else by list-separator.

list-separator = ,{" "}
list = { $items }
list-either = { $others } or { $last }

yards = { $yards ->
        [one] { $yards } yard
       *[other] { $yards } yards
    }
sum-plus = {" "}+ { $amount }
sum-minus = {" "}- { $amount }

## Fighters and their gear. A .start is the same at the start of a sentence.

unnamed-attacker = the attacker
    .start = The attacker
unnamed-defender = the defender
    .start = The defender
unnamed-owner = the owner
    .start = The owner
unnamed-blow = blow
unnamed-armor = { $family } armor
unnamed-fencing = fencing sword
unnamed-two_handed_axe = two-handed axe
unnamed-natural = natural weapon
owned = { $name }'s { $item }
    .start = { START($name) }'s { $item }

side-attacker = attacker
side-defender = defender

slot-weapon = weapon
slot-second_weapon = second weapon
slot-shield = shield

## Rolls in words.

roll-none = no roll
roll-aside = : { $roll }
roll-total = { $formula } rolled { $total }
roll-set = { $formula } set to { $total }
roll-ruled_success = ruled a success
roll-ruled_failure = ruled a failure
roll-success = rolled { $total } against { $target }, { $margin ->
        [0] just made
       *[other] made by { $margin }
    }
roll-failure = rolled { $total } against { $target }, { $margin ->
        [0] failed
       *[other] failed by { $margin }
    }
roll-success_set = set to { $total } against { $target }, { $margin ->
        [0] just made
       *[other] made by { $margin }
    }
roll-failure_set = set to { $total } against { $target }, { $margin ->
        [0] failed
       *[other] failed by { $margin }
    }
roll-critical = { $roll }, critically
# $side is a side-, $item a slot- and $die a die-. The result is the $die of many sentences.
roll-of_side = { $side }'s { $die }
roll-of_item = { $side }'s { $item } { $die }
roll-of_task = { $die } ({ $place })
roll-again = { $die } { $count }

## Kinds of roll, and of defense: as a title, and inside a sentence.

rolled-attack = attack
rolled-defense = defense
rolled-damage = damage

defense-dodge = Dodge
defense-block = Block
defense-parry = Parry
defense-supported_parry = Supported Parry
defense-cross_parry = Cross Parry
defense-clashing_parry = Clashing Parry

defending-dodge = dodge
defending-block = block
defending-parry = parry
defending-supported_parry = Supported Parry
defending-cross_parry = Cross Parry
defending-clashing_parry = Clashing Parry

## Hit locations: inside a sentence, and in a menu.

location-torso = torso
location-vitals = vitals
location-skull = skull
location-eye = eye
location-face = face
location-neck = neck
location-groin = groin
location-arm = arm
location-leg = leg
location-hand = hand
location-foot = foot
location-shield_arm = shield arm
sided-right = right { $location }
sided-left = left { $location }

body_side-right = right
body_side-left = left

location_menu-torso = Torso
location_menu-vitals = Vitals
location_menu-skull = Skull
location_menu-eye = Eye
location_menu-face = Face
location_menu-neck = Neck
location_menu-groin = Groin
location_menu-arm = Arm
location_menu-leg = Leg
location_menu-hand = Hand
location_menu-foot = Foot

## The rows of a sheet's hit locations, with those of the menu above. A $where may be any of them, or a location
## from further above, or the user's own word.

row-eyes = Eyes
row-arms = Arms
row-legs = Legs
row-hands = Hands
row-feet = Feet
row-brain = Brain
row-chest = Chest
row-abdomen = Abdomen
row-tail = Tail
row-wing = Wing
row-wings = Wings
row-fin = Fin
row-foreleg = Foreleg
row-mid_leg = Mid Leg
row-hind_leg = Hind Leg
row-extremity = Extremity
row-numbered = { $part } { $numbers }
rowside-right = Right { $part }
rowside-left = Left { $part }

## Damage types.

type-cr = cr
type-cut = cut
type-imp = imp
type-pi- = pi-
type-pi = pi
type-pi_plus = pi+
type-pi_plus_plus = pi++
type-burn = burn
type-cor = cor
type-tox = tox
type-fat = fat
type-kb = kb
type-dmg = dmg
type-injury = injury
# Damage as it is written, such as 2d+1 cut, 1d tox.
damage-written = { $words }
    .separator = {" "}
damage-then = { $type },

## Scores that a sheet may lack.

score-st = ST
score-dx = DX
score-ht = HT
score-hp = HP
score-dodge = Dodge

## What becomes of gear.

state-sound = sound
state-broken = broken
state-destroyed = destroyed
state-ready = ready
state-unready = unready
state-dropped = dropped

remnant-half_blade = half blade
remnant-smallsword = smallsword
remnant-dagger = dagger
remnant-light_club = light club
remnant-baton = baton
remnant-quarterstaff = quarterstaff
remnant-long_pole = long pole

piece-axe = axe
piece-great_axe = great axe
piece-spear = spear

## The figures of gear, and the values that they take.

figure-block = block
figure-buckler = buckler
figure-damage = damage
figure-db = db
figure-db_in_scores = db in scores
figure-dr = dr
figure-dr_crushing = dr crushing
figure-family = family
figure-flexible = flexible
figure-hp = hp
figure-kind = kind
figure-level = level
figure-location = location
figure-material = material
figure-min_st = min st
figure-motion = motion
figure-natural = natural
figure-parry = parry
figure-quality = quality
figure-reach = reach
figure-rimmed = rimmed
figure-two_handed = two handed
figure-weight = weight

value-axe = axe
value-bone = bone
value-bronze = bronze
value-cheap = cheap
value-exotic = exotic
value-fencing = fencing
value-fibrous = fibrous
value-fine = fine
value-flail = flail
value-glass = glass
value-good = good
value-iron = iron
value-knife = knife
value-leather = leather
value-mail = mail
value-natural = natural
value-no = no
value-none = none
value-plate = plate
value-polearm = polearm
value-shield = shield
value-silver = silver
value-spear = spear
value-staff = staff
value-steel = steel
value-stone = stone
value-swing = swing
value-sword = sword
value-thrust = thrust
value-two_handed_axe = two handed axe
value-very_fine = very fine
value-whip = whip
value-wood = wood
value-yes = yes

### What Sunder has taken a thing for, and the GM's word on it.

## One line on a card. $thing is an item's name, or one of the names below.

guess-line = { $name }'s { $thing }{ $count ->
        [1] {""}
       *[other] {" "}({ $count } tokens)
    }: taken as { $figures }.
guess-armor = armor
guess-armor_on = { $piece } on { $where }{ $others ->
        [0] {""}
        [one] {" "}and one more place
       *[other] {" "}and { $others } more places
    }
guess-traits = traits
# The choice is only between “a” and “an”, and a translation needs none.
guess-pounds = { $whole_pounds ->
        [8] an
        [11] an
        [18] an
        [80] an
       *[other] a
    } { DECIMAL($pounds) } lb
# $material is a value-, such as steel. $kind is a value- or one of the guess- names below.
guess-weapon = { guess-pounds } { $material } { $kind }
guess-shield = { guess-pounds } { $material } shield of DB { $db }
guess-natural = part of the body, which can't break
guess-no_weapon = no weapon
guess-bare = DR 0
guess-layer = DR { $dr } of { $flexible ->
        [yes] flexible
       *[no] rigid
    } { $family }
guess-blunt_axe = club or mace
guess-blunt_two_handed_axe = two-handed club or maul
guess-two_handed_axe = two-handed axe
guess-fencing = fencing weapon
family_of-fibrous = cloth
family_of-leather = leather
family_of-mail = mail, scale or segments
family-pieced = scale or segments
family_of-plate = plate
family_of-natural = natural armor
kind_of-axe = axe, mace or club
kind_of-two_handed_axe = two-handed axe or maul
kind_of-fencing = fencing weapon
kind_of-natural = part of the body
kind_of-none = no weapon or shield
guess-detail = “{ $figure }: { DECIMAL($value) }”
guess-of_mode = { $figure } ({ $mode })
guess-confirm = Confirm
guess-correct = Correct…
guess-choice = { $figure }: { DECIMAL($value) }
guess-extend = Use for every { $names }
guess-looted = Its weight of { DECIMAL($pounds) } lb was a guess. If that is wrong, change it on the sheet.
note-guess_corrected = The GM has corrected a figure, and this is worked out again with the same rolls.

## What follows “taken as”. $value is as it is typed, and $named is that in words. Others use guess-detail.

taken-quality = of { $named } quality
taken-motion = { $value ->
        [swing] swung
       *[thrust] thrust
    }
taken-min_st = needing ST { $value }
taken-two_handed = { $value ->
        [yes] two-handed
       *[no] one-handed
    }
taken-unbreakable = { $value ->
        [yes] unbreakable
       *[no] breakable
    }
taken-reach = of reach { $value }
taken-db_in_scores = { $value ->
        [yes] already counted in the defenses
       *[no] not counted in the defenses
    }
taken-location = on the { $named }
taken-tolerance = { $named }
taken-vulnerability = vulnerable ×{ $value }

## The scene's list

guesses-title = { $count ->
        [0] Sunder has nothing to ask about the sheets on this scene.
        [one] There is one guess on this scene.
       *[other] There are { $count } guesses on this scene. Those that matter most come first.
    }
guesses-more = { $count } more will move up as you settle these. You need settle none: a card asks when one decides a ruling.
guesses-problem = { $name }: { $problem }
guesses-problems = { $count ->
        [one] One thing on these sheets is missing, unclear or not read. More names it.
       *[other] { $count } things on these sheets are missing, unclear or not read. More names them.
    }
guesses-forget = Forget a correction for the whole world…
guesses-no_tokens = There is no token on this scene. View the scene of the fight, and try again.
guesses-crowded = Only { $read } of this scene's { $count } tokens were read. Select any other, and type /sunder gear.

## Commands

help-guesses = Lists what Sunder has had to guess about the scene's tokens, with what matters most first.
help-confirm = Accepts what Sunder has taken an item, armor or “traits” for, so that no card asks again.
help-correct = Corrects a figure for all of an actor's tokens. With #N, it resolves that exchange again on the present figures.
help-extend = Makes a correction serve every item of that name in the world, wherever Sunder would guess.
confirm-done = { $name }'s { $thing }: confirmed as { $figures }.
confirm-nothing = There is nothing to confirm: that is no guess, or it has changed since.
correct-which = Name the item, the hit location or “traits”, as in /sunder confirm spear.
correct-whose = Both fighters have something called “{ $typed }”. Put “attacker” or “defender” before its name.
correct-not_in_it = That token has no part in #{ $number }.
correct-token_gone = That token is gone, so #{ $number } stays as it is. For others of his kind, /sunder guesses asks the same.
correct-others = These were worked out with the old figure, and stand as they were applied:
correct-other = #{ $number }: { $summary }
correct-again = Work it out again
guesses-token_gone = That token is gone, so nothing was changed. The list is up to date now.
what-extended = name with a correction for the whole world
none-extend = There is no correction to extend. Correct or confirm an item on a card first, or with /sunder guesses.
extend-not_one = #{ $number } is no correction of an item that stands, so it can't be extended.
extend-done = This now serves every { $names } in the world, unless its own sheet or correction says otherwise. A weight or an ST serves only those of like size.
extend-forgotten = { $item } has no correction for the whole world now. Each actor keeps its own.
extend-none = The world has no corrections of its own.
extend-stands = The correction for every { $item } in the world still stands. /sunder guesses has a menu to forget it.
extend-too_many = A world can keep { $most } corrections. Forget some with /sunder extend forget, followed by a name.
settings-corrections = The world's corrections are damaged. Clear them with /sunder extend forget all.

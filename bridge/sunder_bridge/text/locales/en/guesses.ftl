### What Sunder has taken a thing for, and the GM's word on it.

## One line on a card. $thing is an item's name, or one of the two names below.

guess-line = { $name }'s { $thing }{ $count ->
        [1] {""}
       *[other] {" "}({ $count } tokens)
    }: taken as { $figures }.
guess-armor = armor ({ $where })
guess-traits = traits
guess-pounds = { $whole_pounds ->
        [8] an
        [11] an
        [18] an
        [80] an
       *[other] a
    } { $pounds } lb
guess-weapon = { guess-pounds } { $material } { $kind }
guess-shield = { guess-pounds } { $material } shield of DB { $db }
guess-natural = part of the body, which can't break
guess-no_weapon = no weapon
guess-bare = DR 0
guess-layer = DR { $dr } of { $flexible ->
        [yes] flexible
       *[no] rigid
    } { $family ->
        [fibrous] cloth
        [leather] leather
        [mail] mail
        [plate] plate
       *[natural] natural armor
    }
guess-detail = “{ $figure }: { $value }”
guess-of_mode = { $figure } ({ $mode })
guess-confirm = Confirm
guess-correct = Correct…
guess-choice = { $figure }: { $value }
guess-extend = Use for every { $names }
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
help-correct = Corrects a figure for all of an actor's tokens. With #N, it also resolves that exchange again.
help-extend = Makes a correction serve every item of that name in the world, wherever Sunder would guess.
confirm-done = { $name }'s { $thing }: confirmed as { $figures }.
confirm-nothing = There is nothing to confirm: that is no guess, or it has changed since.
correct-which = Name the item, the hit location or “traits”, as in /sunder confirm spear.
correct-whose = Both fighters have something called “{ $typed }”. Put “attacker” or “defender” before its name.
correct-not_in_it = That token has no part in #{ $number }.
what-extended = name with a correction for the whole world
none-extend = There is no correction to extend. Correct or confirm an item on a card first, or with /sunder guesses.
extend-not_one = #{ $number } is no correction of an item that stands, so it can't be extended.
extend-done = This now serves every { $names } in the world, unless its own sheet or correction says otherwise.
extend-forgotten = { $item } has no correction for the whole world now. Each actor keeps its own.
extend-none = The world has no corrections of its own.
extend-stands = The correction for every { $item } in the world still stands. /sunder guesses has a menu to forget it.
extend-too_many = A world can keep { $most } corrections. Forget some with /sunder extend forget, followed by a name.
settings-corrections = The world's corrections are damaged. Clear them with /sunder extend forget all.

### Cards, buttons, badges and refusals.
### A key that ends in _vague is what the players read when the figures are an NPC's.

card-guess = Guess
card-working = The working
card-more = More
card-adjust = Adjust the wound
card-someone = Someone
card-no_one = no target
card-house_rule = house rule
card-weapon = weapon
card-blow = A blow
card-pairing = { $attack } vs. { $defense }
card-pairing_with = { $attack } vs. { $defense } with { $item }
card-summary = { $parts }
    .separator = {" "}

tag-undone = Undone
tag-overridden = GM stepped in
tag-elsewhere = Applied in Game Aid
tag-preview = Preview
tag-late = Rolled offline
tag-asking = Waiting
tag-lone = Waiting
tag-unanswered = Unanswered
tag-hidden = Hidden
tag-refused = Not written

verdict-missed = { $attacker } misses.
verdict-no_target = { $attacker } hits, with no target set.
verdict-provisional = { $attacker } hits { $defender }, who may still defend.
verdict-hit = { $attacker } hits { $defender }.
verdict-critical = { $attacker } lands a critical hit on { $defender }.
verdict-broken_through = { $attacker } smashes through { $defender }'s guard.
verdict-defended = { $defense ->
        [dodge] { $defender } dodges { $attacker }'s attack.
        [block] { $defender } blocks { $attacker }'s attack.
        [cross_parry] { $defender } cross-parries { $attacker }'s attack.
        [clashing_parry] { $defender } clashes with { $attacker }'s attack.
       *[parry] { $defender } parries { $attacker }'s attack.
    }
verdict-beat_begun = { $attacker } beats at { $defender }'s { $item }.
verdict-beat_hit = { $attacker } beats { $defender }'s { $item } aside.
verdict-beat_defended = { $defender } withstands { $attacker }'s beat.
verdict-sunder_begun = { $attacker } strikes at { $defender }'s { $item }.
verdict-sunder_hit = { $attacker } strikes { $defender }'s { $item }.
verdict-sunder_defended = { $defender } turns aside { $attacker }'s strike at the { $item }.
verdict-disarm_begun = { $attacker } tries to knock { $defender }'s { $item } away.
verdict-disarm_hit = { $attacker } knocks { $defender }'s { $item } aside.
verdict-disarm_defended = { $defender } foils { $attacker }'s disarm.
verdict-undone = { $attacker }'s attack on { $defender } is undone.

# In the facts about gear, $item is the sentence “owned”, as in “Knight's Broadsword”.
fact-worn = { $item } loses { $lost } HP: { $hp }/{ $full }.
fact-worn_vague = { $item } is damaged.
fact-remnant = { $item } breaks, leaving a { $remnant }.
fact-broken = { $item } breaks, and is useless.
fact-destroyed = { $item } is destroyed.
fact-piece = Its head lies on the ground, and could serve as a poor { $piece }.
fact-flung = { $item } is dropped, and flies { yards }.
fact-dropped = { $item } is dropped.
fact-unready = { $item } is unready.
fact-stuck = { $item } is stuck.
# $kind is a type- or fact-bruise. $where is a location-, a sided-, a row, fact-large_area or the user's word.
fact-injury = { $name } takes { $injury } injury ({ $kind }) to the { $where }.
fact-injury_vague = { $name } is wounded in the { $where }.
fact-injury_due = { $name } stands to take { $injury } injury ({ $kind }) to the { $where }.
fact-injury_due_vague = { $name } stands to be wounded in the { $where }.
fact-bruise = blunt, through armor
fact-stopped = The blow to the { $where } does no injury.
fact-pierced = What gets through the shield to the { $where } does no injury.
fact-would_stop = The blow to the { $where } would do no injury.
fact-crippled = { $name }'s { $where } is crippled.
fact-part_destroyed = { $name }'s { $where } is destroyed.
fact-armor_name = Armor ({ $where })
fact-armor_wear = { $name }'s armor takes { $wear } wear.
fact-armor_wear_vague = { $name }'s armor is battered.
fact-knockback = { $name } is knocked back { yards }.
fact-beaten = { $name } is at -{ $penalty } to defend until { $foe }'s next turn ends.
fact-beaten_item = { $name } is at -{ $penalty } to defend with { $item } until { $foe }'s next turn ends.
fact-control = { $name } gains { $points } CP.
fact-sound = { $item } is whole.
fact-shock = Shock -{ $shock }.
fact-major_wound = A major wound.
fact-shock_major_wound = Shock -{ $shock }, a major wound.

# $roll is a rolled-, and $why a modifier-.
note-modifier = Sunder added { SIGNED($value) } to the { $roll } roll ({ $why }).
note-modifier_back = Sunder took back the { SIGNED($value) } in the { $roll } roll ({ $why }), which does not apply.
note-not_declared = That roll can't be made as declared ({ $what }), so it was an ordinary one.
note-no_retreat = A Clashing Parry allows no retreat, so Sunder added { SIGNED($value) }.
note-remnant = The weapon is broken, so the roll of { $rolled } counts as { $total } { $type }.
note-die = { $die } { $total }
note-damage = { $die } { $total } ({ $formula })
note-rolled = Sunder rolled { $dice }.
    .separator = ;{" "}
note-awaits_damage = Waiting for { $attacker }'s damage roll.
note-preview = This is a preview: nothing was written.
note-late = These rolls were made while Sunder was away, so nothing was written.
note-asking = Sunder has asked what a roll was for, and writes nothing here until the roller or the GM answers.
note-unresisted = Nothing is written until { $name } has made the roll that is waiting.
# $state is a state-. $item is the user's word, of no known gender.
note-not_in_hand = { $item } was { $state }, but Sunder took the roll as it was made.
note-lone = No defense will follow this roll, so Sunder writes it with the next roll or turn, in case it was a slip.
note-cannot_defend = { $name } can't defend, being on All-Out Attack or out of the fight.
beat-defended_early = { $name } defended against the next attack (#{ $number }) before the beat was settled. With its { SIGNED($value) }, that defense would have failed. It stands unless you change it.
note-unanswered = A question about these rolls was never answered, so nothing was written.
note-kept = The { $die } roll was changed to the { $total }, and the result worked out again.
note-also_applied = This damage roll has already been applied to { $name } (#{ $number }). Undo that if it was meant for this hit.
note-given_back = { $name } got back { $injury } HP that had been taken off.
note-given_back_vague = { $name } got back HP that had been taken off.
note-retargeted = This was aimed at { $was }, and is now an attack on { $name }.
note-deleted = { $name } deleted one of these rolls from the chat, so it no longer counts.
note-same_roll = This damage was rolled for the attack on { $name } (#{ $number }).
note-swapped = The { $die } roll was swapped with that of #{ $number }, and the result worked out again.
note-luck = { $name } used Luck on the { $die } roll, and kept the { $total } (of { $rolls }).
note-earlier_stands = The earlier result stands until the GM applies this.
note-move_by_hand = Sunder can't move { $name } from here: move the token { yards } by hand.

choice-weapon = Hit the weapon instead
choice-target = Hit the wielder instead
choice-impale = Impale the shield
choice-crush = Crush instead
choice-bind = Bind
choice-no_bind = Don't bind

control-roll = Roll { $die }
control-roll_against = Roll { $die } ({ $target })
control-parry = Parry
control-block = Block
control-dodge = Dodge
control-pickup = Pick up
control-recover = Ready
control-apply = Apply { $injury } injury
control-apply_ruling = Apply
control-apply_selected = Apply to the selected token
control-no_defense = No defense
control-location = Hit location
control-move = Move { yards }
control-use_roll = Use this roll
control-use_roll_of = Use this roll ({ $total })
control-swap = Swap with #{ $number }: { $attack }
control-reveal = Reveal
control-undo = Undo
control-redo = Redo
control-retry = Try again
control-reroll = Reroll…
# Keep: damage 12
control-die = Change a die: damage 12
control-force = Force…
control-force_whose = { $outcome } ({ $whose })
control-dialog = Open in Game Aid
control-applied = Applied
control-moved = Moved
control-asking = Waiting
control-wound_anyway = Wound anyway
control-undo_those = Undo those too
control-only = Only #{ $number }
control-armoury = Armoury roll
control-mend = Repair fully
control-skill = Armoury skill to roll against

# These label modifiers in Game Aid's bucket, after “Sunder: ”. No two may be the same.
modifier-beat = beat
modifier-sunder = strike at gear
modifier-disarm = disarm
modifier-chink = chink
modifier-gap = armor gap
modifier-grip = Defensive Grip
modifier-clashing_parry = Clashing Parry
modifier-cross_parry = Cross Parry
modifier-supported_parry = Supported Parry
modifier-shield_gone = shield gone
modifier-shield_stowed = shield stowed
modifier-shield_unready = shield unready
modifier-shield_db = shield DB
modifier-remnant = broken weapon
modifier-beaten = beaten
modifier-beaten_item = beaten aside
modifier-feint = feint
modifier-other_attack = it met another attack
modifier-no_db = no DB for a weapon
modifier-retain_weapon = Retain Weapon

badge-remnant = broken: { $remnant }
badge-beaten = beaten -{ $penalty }
badge-stowed = stowed
badge-thrown = { $count } thrown
badge-left = { $count } left
badge-armor = { $wear } wear on { $where }
badge-title_plain = { $item }: { $text }
badge-title_pickup = { $item }: { $text }. Click to pick it up.
badge-title_recover = { $item }: { $text }. Click to ready it.
badge-title_hand = { $item }: { $text }. Click to put it back on the arm.

warning-useless = { $item } is { $state }.
warning-dropped = { $item } is dropped: it lies on the ground.
warning-thrown = { $item } was thrown, and lies on the ground.
warning-unready = { $item } is unready.
warning-remnant = { $item } is broken, and fights as a { $remnant }.
warning-failing = { $item } is at 0 HP or less, and may break with this use.

ask-defense = What was { $name }'s { $kind } ({ $total }) for?
ask-damage = What was { $name }'s damage roll ({ $total }) for?
ask-repeated = { $name } rolled to attack { $count ->
        [2] twice
       *[other] { $count } times
    }. Which counts?
ask-luck = { $name } rolled the { $die } again. Which roll counts?
ask-feint_damage = { $name } rolled damage after a feint, which does none. Was that an attack?
ask-gm_decides = { $question } Only the GM can let it count.
ask-first_in_list = Nothing was written, since this is still open: { $question } Answer it in the list of what waits.
ask-first = Nothing was written, since this is still open: { $question }

answer-waiting = { $attacker }'s { $attack }
answer-early = { $attacker }'s { $attack }, rolled after it
answer-misaimed = { $attacker }'s { $attack }, though aimed at { $defender }
answer-namesake = { $attacker }'s { $attack }, meant for this { $defender }, though aimed at another
answer-second = A second defense against { $attacker }
answer-instead = Replace the failed defense with the { $total }
answer-damage = { $attack } on { $defender }
answer-damage_other_row = { $attack } on { $defender }, though it is not that attack's damage
answer-twin = { $attacker }'s target's defense, rolled from the wrong sheet
answer-damage_other_target = { $attack } on { $defender }, who is not the one targeted now
answer-damage_twin = { $attacker }'s { $attack } on { $defender }, rolled from another sheet
answer-rolled = { $attack }, rolled { $total }
answer-none = Something else
answer-both = { $count ->
        [2] Both: two attacks
       *[other] All: { $count } attacks
    }
answer-only = Only the { $total }
answer-one_of = { $answer } ({ $place } of { $count })
answer-only_row = Only { $attack }, the { $total }
answer-on = { $answer }, on { $defender }
answer-lucky = Luck: keep the { $total }
answer-no_luck = No Luck: the { $total } stands
answer-feint = The first was a feint
answer-outdated = That question has been settled already.
answer-for_the_gm = Only the GM can give that answer.
answer-not_offered = That is no answer to #{ $number }. Choose from: { $others }.

prompt-defense = { $defender }: defend against { $attacker }'s { $attack }.
prompt-second_defense = { $defender }: a second defense against { $attacker }'s { $attack }.
prompt-damage = { $attacker }: roll damage on { $defender }.
prompt-damage_undefended = { $attacker }: roll damage on { $defender }, who makes no defense.
prompt-earlier = From earlier: { $prompt }
prompt-declared_attack = { $what } with { $attack }
prompt-defense_unseen = { $defender }: defend against an attack.
prompt-damage_stopped = { $name }: roll damage, to see what the stopped blow does to the gear.
prompt-aimed = Aimed at { $defender }.
prompt-damage_for = { $attacker }: roll damage on { $defender } for { $attack }.
prompt-target = { $attacker }: whom did { $attack } hit?
prompt-roll = { $name }: roll { $die }.
prompt-task = Roll { $die }. { $summary }
prompt-declared = { $name } has declared: { $what }.

button-dodge = Dodge { $score }
button-parry = Parry { $score }: { $item }
button-parry_bare = Parry { $score }: bare hands
button-block = Block { $score }: { $item }
button-damage = Damage { $damage }
button-target = Use my target
button-retarget = Change to my target
button-count_as_hit = Count as a hit
button-feint = It was a feint
button-no_feint = It was an attack
button-luck = Luck (every { $minutes } min.)
button-luck_against = Luck against it (every { $minutes } min.)
button-dismiss = Dismiss
button-cancel = Cancel

# Game Aid shows these as the name of a roll. They may hold no straight double quote or square bracket.
roll-title = for the { $die } roll
roll-title_luck = Luck on the { $die } roll
roll-luck_spent = { $name }'s Luck has not come back yet, so that roll does not count.
roll-not_waiting = Nothing was waiting for that roll, so the earlier one stands.

feint-waiting = { $attacker } feints at { $defender }, who has yet to resist.
feint-no_target = { $attacker } feints, with no target set.
feint-failed = { $attacker }'s feint fails.
feint-resisted = { $defender } sees through { $attacker }'s feint.
feint-this_turn = { $attacker }'s feint puts { $defender } at -{ $penalty } to defend against this turn's attack.
feint-next_turn = { $attacker }'s feint puts { $defender } at -{ $penalty } to defend against next turn's attacks.
feint-undone = { $attacker }'s feint is undone.
feint-roll = { $name } rolled { $total } against { $level }.

drop-again = That roll has already been applied to { $name } (#{ $number }), so nothing was written.
drop-in_game_aid = That roll has already been applied to { $name } (#{ $number }), so nothing was written. Game Aid's dialog made that wound, and undoing #{ $number } did not take it back: change the HP on the sheet, or roll the damage again for a new hit.
drop-other_roll = { $name } has already taken that hit (#{ $number }) by another roll, so nothing was written.
drop-for_another_hit = That hit (#{ $number }) has its damage already, and this roll may be for { $name }'s other attack, so nothing was changed. To count it here, click Use this roll on the card.
drop-defended = { $name } stopped that blow (#{ $number }), so it wounds nobody.
drop-only_by_apply = That roll may belong to one of { $name }'s attacks, so nothing was written. If it is a hit of its own, click Apply on #{ $number }.
drop-for_the_gm = Only the GM can apply that hit.

edit-recover = { $name } takes a Ready.
edit-readied = { $name }'s { $item } is ready.
edit-relieved = { $name } is no longer beaten aside.
edit-pickup = { $name } picks up { $item }.

skipped-item = { $name }'s { $item } has changed since, and that later change stands.
skipped-healed = { $name } had recovered { $amount } of this since, so the sheet changes by that much less.
skipped-status = { $name } is no longer { $status }, so that needed no undoing.
skipped-position = { $name } has moved since, so the token stays where it is.
skipped-token = One sheet stays as it is, because the token is gone.

gone-token = { $name }'s token is gone, so #{ $number } can't be worked out again. What it wrote stands, unless the GM undoes it.
gone-owner = A token that took part is gone, so #{ $number } can't be worked out again. What it wrote stands, unless the GM undoes it.
gone-gear = Gear that took part has left its sheet, so #{ $number } can't be worked out again. What it wrote stands, unless the GM undoes it.

failed-title = Foundry refused some of Sunder's changes.
failed-not_on_sheets = Not all of this is on the sheets, since Foundry refused a change.
failed-prompt = Foundry refused part of #{ $number }.
failed-hp_changed = The wound of #{ $number } was never written, and { $name }'s HP have changed since. If you took it off by hand, undo #{ $number }. If not, try it again first.
failed-dropped_again = Foundry refused that roll's wound to { $name } (#{ $number }).
failed-no_reason = no reason was given
failed-note = Part of this could not be written: { $why }
failed-ruling = The card of #{ $number } has a button to try again.

restart-world_behind = This world is older than Sunder's journal, as it is after restoring a backup.
restart-world_ahead = Sunder's journal is missing this world's latest rulings, as it is on a new computer.
restart-consequence = HP and wear stand as they are. Open exchanges are closed, and earlier rulings can't be undone.
restart-running = Beats, feints, grips, declarations and shock that waited for its victim's turn end here. Shock that is on a token now will not end by itself: select the token and type /sunder clear shock.
leftover-title = What was running when Sunder lost track of the fight
leftover-shock = { $name } has shock, which will not end by itself. It may be Sunder's, or have been set by hand.
leftover-clear = Clear { $name }'s shock
leftover-ended = Ended for { $name }: { $what }.
leftover-ending = Ends for { $name } once Sunder can write to that sheet: { $what }.
leftover-turn = It is { $name }'s turn, at 0 HP or less. Sunder can't tell whether this turn's roll has been made.
leftover-more = Others that may bear shock or a penalty, and are not listed: { $count }.
leftover-cleared = Cleared { $name }'s shock.
leftover-no_shock = No shock is left over on { $name }. Shock from a ruling ends by itself, or with Undo.

refusal-not_your_roll = A roll was made for a token that its roller does not own.
refusal-not_three_dice = A roll of 3d can't come to { $total }.
refusal-not_your_token = That token is not yours. Select one of your own, or ask the GM.
refusal-preview = Preview is on, so nothing can be written. Turn it off with /sunder rules preview off.
refusal-ignored = Sunder made no ruling on this (from { $name }).
refusal-too_many_open = Closed: Sunder keeps { $most } unapplied hits, and this was the oldest. Apply it by hand.

flags-newer = { $name }'s wear was saved by a newer Sunder. Update Sunder; nothing was written.
flags-damaged = Sunder's records on { $name } are damaged (at { $place }), so nothing was written. To clear them, select the token and type /sunder forget everything.

sheet-unreadable = { $name }'s sheet can't be read: { $why }
sheet-too_large = { $name }'s sheet is too large for Sunder: { DECIMAL($size) } MiB, and the limit is { $limit }. Shorten its notes and take pasted pictures out of them, or use Game Aid alone for this character.
sheet-crowded = { $name }'s sheet ({ DECIMAL($size) } MiB) and the others that this needs are together over Sunder's limit of { $limit } MiB. Shorten their notes and take pasted pictures out of them, or settle this with Game Aid alone.
sheet-too_large_vague = A sheet that this needs is too large for Sunder, so nothing was done. The GM has been told.
sheet-left_out = Sunder left out { $name }.
sheet-no_turn = Sunder made no ruling on { $name }'s turn.
sheet-no_aftermath = Sunder could not list { $name }'s damaged gear.
sheet-now_stun = Roll to recover from stun
sheet-now_consciousness = Roll to stay conscious
sheet-now_ready = Finish the Ready
sheet-now_gear = Show the gear

settings-words = The table's own words are damaged. Clear them with /sunder word forget all.
settings-location = The default location, { $location }, is not one that Sunder knows. Set it with /sunder rules default_location torso.

gear-title = { $name }'s gear (ST { $st })
gear-pounds = { DECIMAL($pounds) } lb.
gear-shield = shield, DB { $db }
gear-guess = { $thing }: { $field } { $value }
gear-armor_guess = { $places }: taken as { $value }
gear-unread = The sheet gives no { $figure }, so it is a guess. Fill it in on the sheet.
gear-correct = Correct the { $field }…
gear-legend = A ? marks a figure that is not on the sheet.
gear-legend_player = A ? marks a figure that is not on the sheet. The GM can correct it.
gear-none = Nothing here can break.
gear-mode = { $mode }: { $motion }, { $damage }, ST { $st }, hands { $hands }, reach { $reach }
# Close combat, as a reach.
gear-close = C
gear-heading_item = Item
gear-heading_kind = Kind
gear-heading_weight = Lb.
gear-heading_dr = DR
gear-heading_hp = HP
gear-heading_state = State
gear-typed = { $field }: { $hint }
gear-guessed = { $figure }?
gear-quality_kind = { $quality } { $kind }
gear-layer = { $family } { $dr }
gear-layers = { $layers }
    .separator = {" "}+{" "}
gear-armor = { $where }: { $layers }

ask-family = Correct the kind of armor…
ask-flexible = Is it flexible?
ask-db_in_scores = Is its DB in the scores?
ask-rimmed = Has it a metal rim?
ask-buckler = Is it a buckler?
ask-two_handed = Is it two-handed?

aftermath-title = The combat is over. Damaged and dropped gear:
aftermath-item = { $name }'s { $item }: { $state }

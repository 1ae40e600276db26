### What the /sunder commands answer, and their help. The commands themselves are typed in English.

command-unknown = There is no command “{ $typed }”. /sunder help lists them.
command-close = There is no command “{ $typed }”. Did you mean /sunder { $close }?
command-gm_only = Only the GM can use /sunder { $name }. Ask the GM, or see what you can use with /sunder help.
command-gm_only_ready = Only the GM can use /sunder ready. To take a Ready maneuver, use /sunder recover.
command-done = Done. There is nothing new to show.
command-done_now = Done, in #{ $number }. { $summary }
command-done_for = Done, in #{ $number }: { $attacker } on { $defender }.
command-usage = Type it like this: { $usage }
command-token_gone = That token is gone, or has no actor. Select another, or name one at the end: on NAME.
command-no_token = Select a token first, or name one at the end: on NAME.
command-which_item = Which of { $name }'s? Name one of: { $names }.
command-no_ruling = Sunder has no ruling #{ $number }. It may be too old. The number is at the top of each card, and the GM's /sunder log lists the latest.
command-not_an_exchange = #{ $number } is not an exchange. Give the number on the attack's card, or leave it out for the latest attack.
command-no_rolls = #{ $number } is not an exchange, and has no such roll to change. /sunder undo #{ $number } takes it back.
command-is_undone = #{ $number } is undone. /sunder redo #{ $number } brings it back.
command-number = { $what } takes a whole number from { $least } to { $most }, not “{ $typed }”.

name-same = “{ $typed }” fits more than one { $what } of the same name ({ $names }). Select or target the one you mean.
name-doubtful = “{ $typed }” fits more than one { $what }: { $names }. Type more of the name.
name-two_types = “{ $typed }” can mean two types of damage: { $first } or { $second }. Type the word in parentheses.
name-type = { $name } ({ $word })
type_in_full-imp = impaling
type_in_full-pi = piercing
name-close = “{ $typed }” is no { $what }. Did you mean { $close }?
name-unknown = “{ $typed }” is no { $what }. Choose from: { $names }.
name-list = { $names }
    .separator = ;{" "}

# Each what- names a kind of thing for the $what of the name- sentences above: “x” is no hit location.
what-token = token here
what-item = item of { $name }'s
what-attack = attack of { $name }'s
what-die = roll in #{ $number }
what-location = hit location
what-target = thing to aim at
what-grip = grip
what-outcome = outcome to force
what-answer = answer
what-choice = choice
what-figure = figure to set
what-state = state
what-remnant = remnant
what-preset = preset
what-switch = switch
what-control = control of a wound
what-pool = pool or tracker of { $name }'s
what-effect = effect of a critical
what-roll = roll to call for
what-armoury = Armoury

none-undo = There is nothing to undo. /sunder log lists the latest rulings, and /sunder gear changes an item outright.
none-redo = There is nothing to redo. /sunder log lists the latest rulings, and marks those that are undone.
none-retry = Nothing has failed to be written. If a sheet looks wrong, /sunder doctor checks the link.
none-exchange = There is no exchange to change. Give the number on its card, as in #7, or roll the attack from the sheet first.
none-roll = No roll is waiting. The list beside Sunder's light shows what waits for you.
none-defense = No attack is waiting for that defense. If one was rolled by mistake, the GM can overrule it with /sunder force hit.
none-attack = There is no recent attack of yours to change. Roll the attack from the sheet first, or have the GM give its number.
none-clash = There is no Clashing Parry to make a choice in. Declare one with /sunder clash before the parry is rolled.
none-apply = Nothing is waiting to be applied. To wound a token, drop a damage roll on it.
none-spare = There is no other damage roll to use. To change the damage, give the amount: /sunder damage 9.
none-swap = That defense had only one attack to join. /sunder tie moves it to any other.
none-death = Nobody is waiting for your word on a death. /sunder status lists what is waiting.
none-reveal = No ruling is hidden. /sunder reveal gear shows the selected token's hidden badges.

undo-resting = Later rulings rest on #{ $number }: { $later }. Undo those too, or change only #{ $number }?
undo-game_aid_stays = Any injury that Game Aid's dialog applied has not been taken back. Change that on the sheet.
undo-for_the_gm = It is too late for that: only the GM can change it now. Ask the GM.
undo-stands = #{ $number } is not undone. It stands already, and /sunder undo #{ $number } takes it back.
undo-done = Undid #{ $number }.
undo-redone = Redid #{ $number }.

override-no_dice = Sunder doesn't know the dice of that roll. Set it with /sunder damage #{ $number } AMOUNT.
override-casters_dice = Only { $name } knows the dice of that attack. Roll its damage in Game Aid.
override-critical = #{ $number } is a critical hit, which allows no defense. Change the attack first: /sunder die #{ $number } attack 10.
override-nothing_to_force = #{ $number } has no roll that “{ $outcome }” would decide. /sunder set changes an item outright.
override-no_such_roll = #{ $number } has no roll that “{ $outcome }” would decide. It can be forced to: { $others }. /sunder set changes an item outright.
override-not_his_roll = In #{ $number }, “{ $outcome }” would decide no roll of the one that you named. Choose from Force… on the card.

exchange-one_victim = Select the one token that was hit, or name it: on NAME. A hit that was defended stays with its defender.
exchange-one_target = Target the one token that was attacked, and then try again.
exchange-no_feint = #{ $number } can't have been a feint: it is ranged, was declared as something else, or has its damage. The GM can undo it, and the feint can then be rolled anew.
exchange-gone_on = #{ $number } has gone too far for that. The GM can undo it.
exchange-no_knockback = #{ $number } has no knockback to carry out. If it is waiting for a roll or for Apply, do that first. Otherwise, move the token by hand.
exchange-not_viewed = Sunder can't move { $name }, since the GM whose browser holds its link is viewing another scene. View that scene there, or move the token { $yards } yd. by hand.
exchange-other_defender = #{ $number } is an attack on { $name }, and that defense is someone else's. Give the number of an attack on the one who defended.
exchange-other_attacker = #{ $number } is { $name }'s attack, and that damage is someone else's. Give the number of an attack by the one who rolled it.
exchange-no_damage = #{ $number } has no damage roll from the table on a token. Roll the damage in Game Aid and drop it on the victim first.
exchange-no_defense = #{ $number } has no defense roll. Give first the number that has the defense, and then the one that should have it.
exchange-own_attack = #{ $number } has an attack of its own, so it is no follow-up. Give first the number of a damage roll that has no attack.
exchange-has_follow_up = #{ $number } has a follow-up of that type already. Drop the roll on the victim to make it a wound of its own.
exchange-moved = #{ $number } has already moved { $name }. Move the token by hand if it should go farther.
exchange-not_hidden = #{ $number } is not hidden. The players can see it already. /sunder reveal with no number takes the latest that they can't.
exchange-gear_revealed = { $name }'s badges are shown to the players.

declare-attack = { $name }'s next attack: { $what }, at { SIGNED($value) } to hit.
declare-parry = { $name }'s next parry is a { $what } with { $item }, at { SIGNED($value) }.
declare-no_point = { $name } has no impaling or piercing attack, which it takes to find an opening. Add one to the sheet, or see how Sunder reads it with /sunder gear.
declare-no_weapon = { $name } has no attack that can make a { $what }. Add one to the sheet, or see how Sunder reads it with /sunder gear.
declare-foe_has_no_weapon = { $name } has no weapon in hand. Nothing was declared: target the foe that you mean, and declare again.
declare-foe_has_no_shield = { $name } has no shield up. Nothing was declared: target the foe that you mean, and declare again.
declare-no_clashing_parry = A Clashing Parry needs a weapon in { $name }'s hand that can be swung. Take one with /sunder hand.
declare-no_cross_parry = A Cross Parry needs two weapons in { $name }'s hands. Pick up one that was dropped, or name the second: /sunder cross ITEM.
declare-no_supported_parry = A Supported Parry needs a one-handed weapon in { $name }'s hand. Take one with /sunder hand.
declare-empty_handed = { $name } has no weapon in hand. Take one with /sunder hand, or pick one up with /sunder pickup.
declare-one_hand = { $name } holds { $item } in one hand.
declare-two_hands = { $name } holds { $item } in both hands.
declare-defensive = { $name } holds { $item } in a Defensive Grip.
declare-unusable = { $name }'s { $item } is dropped or useless. Pick it up with /sunder pickup, or take another with /sunder hand.
declare-hand = { $name } has { $item } in hand.
declare-holding = { $name } holds { $item }. Take in hand:
declare-nothing = nothing
declare-canceled = { $name }'s next attack and parry are ordinary ones.
declare-all_ready = { $name } has nothing to ready. A dropped item needs /sunder pickup.
declare-nothing_dropped = { $name } has no such item on the ground. /sunder gear shows what is dropped or gone, and /sunder recover readies what is only unready.
declare-parry_crossed = { $name }'s next parry is a { $what } with { $item } and { $second }, at { SIGNED($value) }.

set-figures = “{ $typed }” is no figure to set. Choose from: { $figures }.
set-state = { $name }'s { $item } is set to { $state }.
set-remnant = { $name }'s { $item } is set to broken: { $remnant }.
set-useless = useless
set-hp = { $name }'s { $item } is set to { $hp }/{ $full } HP.
set-above_full = { $item } has { $full } HP when whole. To raise that, change its Full HP on the gear card.
set-unbreakable = { $item } does not break. If it is a weapon, set its kind first.
set-corrected = { $name }'s { $item }: { $figure } is now { DECIMAL($value) }.
set-uncorrected = { $name }'s { $item }: { $figure } is read from the sheet again.
set-shared = This serves every token of that actor. For one token, end the line with “only”, or tick “This token only” on the gear card.

# A $state of an item is this, or a list of short words such as “4/11, dropped”.
upkeep-whole = whole
upkeep-repaired = { $name }'s { $item } is repaired: whole.
upkeep-no_armoury = { $name } has no Armoury skill. Name a smith with “by NAME”, or:
upkeep-nothing_damaged = { $name } has nothing there that a repair would help. /sunder gear shows what is damaged.
upkeep-last_one = { $name } has no other { $item } on the sheet. Raise its count there, or take another weapon with /sunder hand.
upkeep-drawn = { $name } draws a fresh { $item }, with { $left } more to spare.
upkeep-not_on_sheet = { $name }'s sheet has no { $item }. Add it there first, with its attacks, or name the row with “as NAME”.
# Keep: as
upkeep-which_copy = { $name }'s sheet has { $count } of { $item }. Say which is the looted one, counting from the top: as “{ $item } { $count }”.
upkeep-give_how = Select the one token that gives, and target or name the one that takes: /sunder give ITEM to TOKEN.
upkeep-given = { $giver }'s { $item } goes to { $taker }, as { $copy }: { $state }.
upkeep-forgotten = Sunder has forgotten { $name }'s wear and corrections.

rules-title = The preset is { $preset }.
rules-title_changed = Done. The preset is { $preset }.
rules-changed = { $title } ({ $name }): { $value }
rules-followed = { $title } ({ $name }): { $value }, as in Game Aid
rules-other_preset = The preset { $preset }: { $does }
rules-our_smith = Sunder's own rule, since the book gives no fee: a paid smith works as if he always rolled 10, and charges by the hour.
rules-how = Change one with /sunder rules NAME VALUE. Choosing a preset clears the switches laid over it.
rules-paused = Sunder is paused. It ignores rolls, and Game Aid's own damage dialog opens, until /sunder resume.
rules-resumed = Sunder is ruling again.
rules-heading_setting = Setting
rules-heading_name = Name
rules-heading_value = Value
rules-switch = { $name }: { $value }. { $hint }
rules-takes_number = a whole number from { $least } to { $most }
rules-on = on
rules-off = off
rules-language_needs_module = This needs a later version of Sunder's module. Update it, and reload the page.
rules-takes = { $name } takes { $takes }, not “{ $typed }”.

words-title = This table's own words:
words-none = This table has no words of its own.
words-added = “{ $word }” now means { $meaning }.
words-forgotten = “{ $word }” is forgotten.
words-unknown = “{ $word }” is not one of this table's words. /sunder word lists them.
words-too_many = A table can have { $most } words. Forget one first.
words-taught = { $word }: { $meaning }
words-meanings = { $heading }: { $meanings }

log-title = The latest rulings:
log-empty = There are no rulings yet.
log-undo = #{ $number } { $summary }
log-redo = #{ $number } (undone) { $summary }

status-running = Sunder is ruling by the { $preset } preset (switches changed: { $changed }; dice: { $dice }).
status-preview = Sunder is previewing the { $preset } preset, and writes nothing.
status-paused = Sunder is paused. /sunder resume starts it again.
status-yours = These wait for you.
status-none_yours = Nothing waits for you.
status-idle = Nothing is waiting.
status-unapplied = #{ $number } is not applied. { $summary }
status-roll = #{ $number }, { $attacker } on { $defender }, waits for a roll.
status-blind = #{ $number }. { $summary }
status-task = #{ $number } waits for a roll. { $summary }
status-defense = #{ $number }, { $attacker } on { $defender }, waits for a defense.
status-damage = #{ $number }, { $attacker } on { $defender }, waits for damage.

odds-not_allowed = The GM has not opened the odds to players, since they give away the foe's figures. The GM can allow them with /sunder rules player_odds on.
odds-no_target = Select one token and target another, then ask again.
odds-no_location = { $name } has no hit location { $typed }. The sheet has: { $places }.
odds-no_attack = { $name } has no attack { $typed } that does damage. The sheet has: { $attacks }.
odds-none = none
odds-working = Working out the odds…
odds-title = { $attacker }'s { $attack } against { $defender }
odds-mean_injury = Mean injury
odds-missed = Missed
odds-defended = Defended
odds-hit = Hit
odds-clean = Defended cleanly
odds-damaged = Gear damaged
odds-unready = Gear unready
odds-dropped = Gear dropped
odds-broken = Gear broken
odds-destroyed = Gear destroyed
odds-knocked_back = Knocked back
odds-injured = Injured
odds-attacker_harmed = Attacker's weapon harmed

job-busy = Sunder is still working on earlier questions. Ask again in a moment.
job-too_slow = That took over { DECIMAL($seconds) } seconds, so Sunder gave up. Ask again about one attack: /sunder odds ATTACK.
job-failed = Sunder could not work that out. The server's errors.log has the details.

manual-title = Sunder's commands
manual-intro = Type `/sunder` and a command in the chat. The buttons on cards and in a token's menu run the same commands.
manual-reading = Words in capitals stand for your own, and those in parentheses may be left out. #N is the number on a card; without it, a command takes the latest ruling that fits, or the latest about a token that you name.
manual-names = A command acts on the selected tokens, or on one that you name with “on NAME” at the end or @NAME anywhere. Any clear part of a name will do, in any case; quote a name that holds a word such as “on” or “to”.
manual-resting = When later rulings rest on the one that you undo or change, Sunder says so and changes nothing. End the command with `all` to undo those too, or `only` to leave them.
manual-macros = A chat macro takes the same lines. A script macro calls `game.modules.get("gurps-sunder").api.command("undo")`.
manual-common = What a GM does most
manual-show = Show me
manual-declaring = Declaring
manual-rulings = Rulings
manual-wounds = Wounds
manual-gear = Gear
manual-table = The table
manual-owner = The token's owner
manual-gm = The GM
manual-anyone = Anyone
manual-heading_command = Command
manual-heading_does = What it does
manual-heading_who = Who

common-undo = Take back the last thing that happened: { $example }
common-die = Change a roll, and have the rest worked out again: { $example }
common-force = Decide an outcome, such as that a blade holds: { $example }
common-gear = See the selected token's gear, where the GM can change any of it: { $example }
common-repairs = Repair the party's gear, and total the cost: { $example }
common-beat = Make your next attack a beat: { $example }
common-grip = Take your weapon in both hands: { $example }
common-recover = Ready a weapon that is unready or beaten aside: { $example }
common-pickup = Pick up what you dropped: { $example }

help-beat = The next attack is a beat on the target's weapon or shield.
help-strike = The next attack strikes the target's weapon or shield, to break it.
help-disarm = The next attack tries to knock the target's weapon or buckler away.
help-chink = The next attack aims at a chink in the armor.
help-gap = The next attack aims at a gap between pieces of armor.
help-clash = The next parry is a Clashing Parry.
help-cross = The next parry is a Cross Parry, with this second weapon.
help-support = The next parry is a Supported Parry.
help-cancel = Takes back a declared attack or parry.
help-grip = Sets the grip on the weapon in hand.
help-hand = Takes a weapon in hand, or a shield on the arm.
help-recover = Takes a Ready: readies what is unready, and ends a beat's penalty.
help-pickup = Picks up what was dropped or thrown.
help-roll = Makes a roll that is waiting on a card.
help-choose = Makes a choice that a Clashing Parry leaves open.
help-target = Aims an attack or a feint at the token that you are targeting.
help-undefended = Says that an attack meets no defense.
# Keep: no
help-feint = Says that an attack roll was a feint, or with no, that it was an attack.
# Keep: none | both | feint
help-answer = Answers question #N with an exchange, a total to keep, none, both or feint, as its buttons do.
help-apply = Applies a hit's injury, or a ruling that was only offered.
help-move = Moves a token by its knockback.
help-undo = Takes back a ruling or a command.
# Keep: again
help-redo = Brings an undone ruling back. With “again”, it also takes what had healed of its wound.
help-die = Changes one roll of a ruling, and resolves it again with the others kept.
help-reroll = Rolls one roll of a ruling again.
help-location = Changes where a hit landed, or rolls that on the victim's own table.
# Keep: dr 4 | type burn | explosion 3 | default
help-wound = Changes one thing about a wound, such as dr 4, type burn or explosion 3. The value default takes that back.
# Keep: double | dropped
help-critical = Applies the effect that you rolled on your table of critical hits or misses, such as double or dropped.
help-kill = Lets a character die whom the rules have killed.
help-spare = Leaves that character unconscious instead.
help-check = Calls for a roll to stay conscious, to recover from stun, or to outlast a mortal wound.
help-clear = Takes off shock that no ruling will end, as after the journal is lost. This can't be undone.
help-skip = Leaves out the roll to stay conscious, for one who does nothing.
help-force = Decides an outcome, whatever was rolled.
help-use = Uses the attacker's later damage roll in place of the one that stood.
help-swap = Gives a defense to the other attack that it might have been meant for.
help-tie = Moves the defense or the damage roll of #N to exchange #M, or makes it a follow-up there.
help-reveal = Shows the players a hidden ruling.
help-dialog = Opens a hit in Game Aid's own damage dialog, which then settles its injury.
help-retry = Writes again what Foundry refused.
help-gear = Shows a token's gear as Sunder reads it, guesses first.
help-edit = Shows the gear card with one item, mode, hit location or “traits” open for changing.
help-set = Sets a figure or the state of an item, a mode, or a location's armor.
help-damage = Damages an item, or changes an exchange's damage.
help-repair = Repairs an item, or all that is damaged, by an Armoury roll or in full.
help-repairs = Opens the party's card of repairs, which totals the time and the money.
help-ready = Readies an item, even a dropped one, and ends a beat's penalty.
help-draw = Sets aside the one in hand, and draws a fresh one from a stack.
help-give = Moves an item's wear and corrections to its looted copy on another sheet.
help-word = Teaches Sunder a word on your sheets, or lists those that it was taught.
help-forget = Clears all wear and corrections from the selected tokens. This can't be undone.
help-odds = Says which defense is safest between the selected token and its target, each way, as the fight stands.
help-rules = Shows the preset, switches and settings, or changes one.
help-pause = Stops ruling until resumed.
help-resume = Starts ruling again.
help-log = Lists the latest rulings.
help-status = Lists what is waiting for a roll or a click.
help-pair = Gives the module the server's pairing token.
help-doctor = Checks the link, the versions, and each part of Game Aid that Sunder relies on. With “full”, it asks first, then plays a short fight on a scene of its own, removes that scene, and gives you a report.
help-help = Lists the commands, or explains one.

details-beat = Sunder adds the penalty to hit, and Disarming or a Beat technique if the sheet has one.
details-grip = Both hands on a weapon stow the shield, as a two-handed attack does.
details-recover = Ending a turn with the Ready maneuver does the same.
# Keep: weapon | target | impale | crush | bind
details-choose = After a failed one the attacker picks weapon or target; after one that succeeds the defender picks impale or crush, bind or no_bind.
details-apply = With no defense rolled, this means that there is none. With “anyway” it wounds through a defense that succeeded. “directly” takes the damage as the injury, and the other two say who is told.
# Keep: left arm | wing | random
details-location = It takes the victim's own locations, such as left arm or wing. Typing random again rolls again.
# Keep: damage | dr | type | words | divisor | multiplier | wounding | shotgun | explosion | times | hits | hardened |
# vulnerability | tolerance | flexible | pool | linked | male | stunned | prone | direct | told | silver
details-wound = The controls are damage, dr, type, words, divisor, multiplier, wounding, extra_wounding, half_damage, shotgun, explosion, times, hits, hardened, vulnerability, damage_reduction, tolerance, flexible, blunt_trauma, location_wounding, pool, follow_up, linked, male, stunned, prone, direct and told, and any weakness on the victim's sheet, such as silver. “wound reset” clears them all.
# Keep: maximum | double | triple | dropped | unready | broken | fall
details-critical = A hit's effects are maximum, double, triple, half_dr, major_wound and victim_drops. A miss's are dropped, unready, broken, fall, hits_self and hits_self_half; they befall the defender if his defense failed, and otherwise the attacker. “none” takes the effect back.
details-undo = HP and wear come back by what was lost, so healing in between is kept. States and positions come back only if unchanged since.
# Keep: grip | break | damage | reroll | force
details-die = Any clear part of the roll's name will do, such as grip, break or damage. With its #N, this also serves a repair or damage to an item, as do reroll and force. If that has several items, name the item or its token too.
details-force = The outcomes are: { $outcomes }. “keeps” and “drops” are about the grip. If it could befall both sides, say whose: /sunder force breaks on NAME.
details-tie = If #M has such a roll, the two change places. An unpaired roll has its own number on the card that offers it.
details-reveal = “reveal fight” shows every hidden ruling of that fight. “reveal gear” shows the selected tokens' hidden badges instead.
# Keep: hp | state | sound | broken | destroyed | ready | unready | dropped | remnant | dr | weight | price | kind |
# quality | material | db | rimmed | buckler | motion | reach | family | flexible | natural | location | wear
details-set = An item has hp (what is left), state (sound, broken, destroyed, ready, unready, dropped) and remnant. Its figures are max_hp, dr, weight, price, kind, quality and material. A shield also has db, db_in_scores, rimmed and buckler. A mode has motion, min_st, two_handed and reach. A location, or all “armor”, has family, flexible, dr, dr_crushing, natural, location and wear. A piece of armor has price. The value “auto” removes a correction. A correction serves all of an actor's tokens, unless the line ends with “only”. { set-more_figures }
details-damage = “damage sword 4” takes 4 HP; “damage sword 2d+1 cut” is a blow against its DR; “damage #7 12” changes that exchange.
details-repair = The roll uses the best Armoury among the players' tokens on the scene (an NPC uses its own), unless “by” names a token or a skill.
details-repairs = The GM opens it, and “on NAME” adds an NPC. Its buttons run the jobs: “repairs roll ITEM by TOKEN”, which a player may also use, “repairs smith ITEM” and “repairs replace ITEM”. With #N, a job is done only if that is still the item's latest. “repairs modifier -2” is for tools, and “repairs done” closes the card.
details-give = With “add”, it also puts the item on that sheet. With “anyway”, it replaces wear that the copy has. Without “to”, it goes to your target.
details-word = “word miecz sword” teaches one; “word miecz forget” or “word forget all” removes.
details-rules = Naming a switch alone explains it, and the value “default” gives it back to the preset.
# Keep: odds sword at neck -2
details-odds = Naming an attack, a location or a modifier, as in odds sword at neck -2, gives your own attack alone. Players can use it only when the GM turns on player_odds.

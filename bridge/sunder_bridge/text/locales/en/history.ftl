### Undo and redo, secrets, and what has happened since a ruling.

undo-command = Undid “{ $typed }”.
undo-command_again = Redid “{ $typed }”.
undo-now = #{ $number } now says: { $summary }
undo-final = The last thing was “{ $typed }”, which can't be undone, so nothing was changed. Undo again to take back what came before it.
undo-no_change = #{ $number } has no change that can be taken back by itself. /sunder undo #{ $number } takes back the whole ruling.
control-undo_change = Undo the last change
redo-moved_on = #{ $later } has changed that item since #{ $number } was undone. Undo #{ $later } first, or hand the item over again.
redo-worked_out_again = Redo has worked this out again, so it may differ from before. Changed while it was undone: { $things }.
redo-hp_of = { $name }'s HP
control-wound_again = Take the whole wound again
redo-not_there = #{ $number } can't be redone, since { $item } no longer lies where it was picked up. If it lies elsewhere, pick it up there.
card-unseen = an unseen foe
own-title = Only you and the GM are told what happens to { $name }.
own-undone = The GM has taken this back.
own-rest_is_secret = What came of this afterwards is kept from the table.
prompt-blind = Rolled blind, and not yet written: { $summary }
roll-gm_is_asked = The GM is being asked which attack that roll was for. Don't roll again.
note-blind_more = A player rolled blind, so nothing more is written until you reveal this.
note-blind = A player rolled blind, so nothing is written until you reveal this.
control-reveal_and_write = Reveal and write
control-reveal_fight = Reveal the whole fight
exchange-blind = #{ $number } was rolled blind, so it moves nobody until you reveal it.
reveal-fight = Revealed { $count ->
        [one] one ruling
       *[other] { $count } rulings
    }.
note-revealed_in_short = A token or an item is gone, so only the result can be shown.
reveal-left = These were rolled blind and stay unwritten, since a token or an item of theirs is gone: { $rulings }.
since-item = With what has happened since, { $item } is at { $hp }/{ $full }.
since-hp = With what has happened since, { $name } is at { $hp }/{ $full } HP.

### Undo and redo, and what has happened since a ruling.

undo-command = Undid “{ $typed }”.
undo-command_again = Redid “{ $typed }”.
undo-now = #{ $number } now says: { $summary }
undo-final = The last thing was “{ $typed }”, which can't be undone, so nothing was changed. Undo again to take back what came before it.
undo-no_change = #{ $number } has no change that can be taken back by itself. /sunder undo #{ $number } takes back the whole ruling.
control-undo_change = Undo the last change
since-item = With what has happened since, { $item } is at { $hp }/{ $full }.
since-hp = With what has happened since, { $name } is at { $hp }/{ $full } HP.

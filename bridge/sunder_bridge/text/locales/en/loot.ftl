# Items that change hands, and items that take the place of another of the same name.

help-take = Picks up what somebody else has dropped or thrown, and puts it on your sheet with its attacks. A player's needs the GM's approval.
help-identify = Says that an item is the worn one that had its name, or with “new”, that it is a new one. Sunder asks when it can't tell.

state-gone = gone
warning-gone = { $item } is gone: somebody else has it.
loot-lost = { $lost } HP lost

## Taking an item off the ground

loot-may_take = { $name } wants to pick up { $owner }'s { $item }.
loot-allow = Allow
loot-refuse = Refuse
loot-asked = The GM has been asked whether { $name } may pick up { $item }.
loot-refused = The GM has said no to picking that up.
loot-taken = { $name } picks up { $owner }'s { $item }: { $state }.
loot-taken_as = { $name } picks up { $owner }'s { $item }, as { $copy }: { $state }.
loot-attack = { $mode }: skill { $level }, { $damage }.
loot-untrained = { $name } lacks the skill { $skill }, and uses it at default.
loot-unknown_skill = Sunder can't tell which skill it takes, and has used DX-5. Correct the level on { $name }'s sheet.
loot-take_which = Several things lie on the ground: { $names }. Which one is meant?
loot-whose = { $name }'s { $item }
loot-nothing_there = Nothing of that kind lies on the ground. Somebody may have picked it up, or its owner's token may be deleted.
loot-own_item = That is { $name }'s own { $item }. To give it to somebody else, select that token first.
loot-one_token = Select just one token for this, or name it with “on NAME”.
loot-old_module = This needs a later version of Sunder's module, which can add rows to a sheet. Update it, or add the item by hand and use /sunder give.
loot-token_gone = That token has been deleted, so the question is dropped.
loot-is_gone = { $name }'s { $item } is gone. If that is wrong, undo the ruling that took it, or the GM can use /sunder ready with its name.

## Giving and dragging

loot-nothing_to_pass = { $giver }'s { $item } has no wear to pass on, so nothing has changed. { $taker }'s { $copy } stays as it is: { $state }.
loot-has_wear = { $name }'s { $item } has wear of its own: { $state }. Which item is the looted one? To name another row, add “as NAME”.
loot-onto = { $item }
loot-onto_worn = { $item } ({ $state }): replace its wear
loot-add_row = Add it to { $name }'s sheet
loot-no_stack = { $name }'s { $item } is not a stack, so none can be taken out of it. Leave out “add” to put the wear on that row.
loot-dragged = { $giver }'s { $item } goes to { $taker }: { $state }.
loot-dragged_plain = { $giver }'s { $item } goes to { $taker }.
loot-which_went = { $giver } gave { $taker } { $count } of { $item }, and one of that stack is worn: { $state }. Did the worn one go?
loot-merged = { $giver }'s { $item } is worn ({ $state }), and Game Aid has counted it in with { $taker }'s own. Where does its wear go?
loot-worn_one = The worn one went
loot-whole_one = The worn one stayed
loot-own_row = Give the worn one its own row
loot-in_hand = The worn one is now in hand
loot-replace_wear = Replace that row's wear
loot-leave = Nowhere

## Namesakes

loot-same_or_new = { $name }'s { $item } was { $state }, and its row has been replaced. Is it the same one? It counts as whole until you say.
loot-the_same = The same one
loot-that_one = It is { $item } { $place }
loot-a_new_one = A new one
loot-is_same = { $name }'s { $item } is the same one as before: { $state }.
loot-is_new = { $name }'s { $item } is a new one.
loot-no_doubt = Sunder has no such question about { $name }'s gear. To change an item's wear, use /sunder set.
loot-allowed = { $name } may take the { $item }, and it is on the sheet.
loot-in_preview = { $giver }'s { $item } ({ $state }) was dragged to { $taker } during preview, so its wear has stayed behind. Once preview is off, say whether it goes along.
loot-too_late = Somebody else has taken the { $item }.

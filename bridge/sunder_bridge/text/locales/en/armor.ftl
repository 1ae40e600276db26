### What Sunder drops from a sheet's armor, or finds at odds in it. Each follows the name of a piece, a trait or a row.
### $written arrives in quotes.

armor-condition = { $written } holds only some of the time, and is not applied
armor-limited = it is limited to some damage, and the hit locations have no split DR for it, so it is not applied
armor-remark_unread = only the first figures of { $written } are used
armor-dr_differs = the torso leaves it DR { $dr }, which is not what such a piece gives
armor-piece_left_out = it is equipped, but the torso's DR leaves it nothing
armor-trait_left_out = the torso's DR does not seem to include all of it
armor-star_differs = such a piece is rigid, but the * after the DR says flexible
armor-location_differs = its name and its roll disagree: taken as the { $location }, though it may be the { $rival }

## Split DR.

armor-split_differs = its notes and the hit location give different split DR, and the location's is used
armor-split_missing = such armor has split DR, but the sheet gives one figure, which is used against everything
armor-split_unknown = the sheet does not say what the second figure of the split DR is for, so the first is used
armor-split_laser = its higher DR holds only against lasers, so the lower is used
armor-split_lost = Game Aid's import kept { $change } DR against some damage, but not which, so it is not applied
armor-split_restored = Game Aid's import lost the types of its split DR, so those usual for such armor are used

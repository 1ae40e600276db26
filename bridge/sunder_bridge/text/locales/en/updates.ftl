# Updates of Game Aid: a version that has not been tried, the migration to 1.0, and what a sheet has lost.

untried-title = Sunder has not been tried with Game Aid { $version }, so it is in preview and writes nothing.
untried-how = The GM can type /sunder doctor. If its checks pass, its card has a button that turns writing on for this version.
untried-refusal = { untried-title } { untried-how }

migration-title = Game Aid has converted this world's characters. Check what the conversion is known to lose.
migration-folded = Whatever lay in a folded container is gone. A weapon keeps its attacks and its wear, and Sunder guesses its weight.
migration-unlinked = An unlinked token has its actor's sheet again, without its own HP, FP, loot and edits. /sunder doctor names those tokens.
migration-dr = DR that was written as 4/2 or 4* is now 0.
migration-kept = Wear and corrections are kept, and earlier rulings can still be undone.

lost-title = Game Aid has lost some things that Sunder reads from a sheet.
lost-modifiers = { $name }: the importer dropped the names of modifiers, such as Fine, Tough Skin and the kinds of Injury Tolerance.
lost-split_dr = { $name }: some locations have DR 0 where there should be some. DR that was written as 4/2 or 4* has become 0.
lost-unit = { $name }: weights have no unit. Sunder takes them for kilograms, as the character's own weight is.
lost-equipment = { $name }: some weapons have attacks but are not among the equipment. They may have lain in a folded container. Check a shield's DR and HP with /sunder gear, since its page reference is gone too.
lost-old_file = { $name }: the importer took melee attacks for ranged ones, and dropped their Parry, Block and reach. Save the file in GCS 5, and import it again.
lost-asks = Sunder guesses at these, and a card asks you when such a guess decides its ruling.
lost-review = Review the guesses

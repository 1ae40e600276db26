### What Sunder says about a sheet, a correction or a table's word.
### $typed, $written, $word and $system arrive in quotes.

## Rows that could not be read. sheet-problem puts the row's name before one of the others.

sheet-problem = { $name }: { $message }
sheet-no_name = this attack has no name
sheet-no_location_name = this hit location has no name
sheet-empty_row = this row holds nothing that can be read
sheet-bad_damage = cannot read { $written } as damage
sheet-untyped_damage = { $written } has no type, and is taken as crushing
sheet-second_damage = only its first damage is read; give { $written } a row of its own
sheet-ranged_in_melee = this is listed under melee, and is taken as a ranged attack
sheet-overruled = its name says { $named }, but its figures say { $kind }, which is taken
sheet-two_weights = its equipment weighs { DECIMAL($taken) } lb, which is taken, but its attack row says { DECIMAL($other) } lb
sheet-kilograms = its weight of { $written } looks like kilograms, and is taken as { DECIMAL($taken) } lb
sheet-no_shield = he has this skill, but no shield and no Block, so he is taken to have no shield
sheet-two_dbs = it is taken as DB { $db }, but the sheet's scores suggest DB { $scored }
sheet-bad_weight = cannot read { $written } as a weight
sheet-bad_dr = cannot read { $written } as DR
sheet-bad_correction = the correction of { $field } to { $typed } is not understood, and is ignored

## Actors that are too large

sheet-this_actor = This actor
sheet-too_many_rows = { $name } has more than { NUMBER($most, useGrouping: 1) } rows, which is more than Sunder reads.
sheet-too_deep = { $name } has containers nested more than { $most } deep. Unpack some of them.

## What is no Game Aid actor

sheet-bring = In Foundry, right-click the actor in the Actors sidebar, choose Export Data, and bring that file.
sheet-import_first = Import it into the GURPS Game Aid first. { sheet-bring }
sheet-is_list = This is a list, not an actor. { sheet-bring }
sheet-is_value = This is a single value, not an actor. { sheet-bring }
sheet-is_gcs_character = This is a GCS character file, not a Game Aid actor. { sheet-import_first }
sheet-is_gcs_library = This is a GCS library list, not a Game Aid actor. { sheet-bring }
sheet-is_scenario = This is a scenario for `sunder resolve`, not a Game Aid actor. { sheet-bring }
sheet-is_item = This is a Game Aid item, not an actor. Give it to an actor. { sheet-bring }
sheet-is_newer_layout = This actor is in the layout of Game Aid 1.0, where that of 0.18 was expected.
sheet-is_older_layout = This actor is in the layout of Game Aid 0.18, where that of 1.0 was expected.
sheet-other_system = This comes from the Foundry game system { $system }, not the GURPS Game Aid. { sheet-bring }
sheet-unknown_system = This is from another Foundry game system: it has none of a GURPS Game Aid actor's data. { sheet-bring }
sheet-no_system = This is not a GURPS Game Aid actor: it has no `system` data. { sheet-bring }

## Corrections. $field and the choices are words to be typed, and stay as they are.

sheet-unknown_field = { $typed } is not something to correct here. Choose from { $choices }.
sheet-bad_value = { $field } takes { $hint }, not { $typed }.
# Each sheet-takes_ is the $hint of the sentences about a $field.
sheet-takes_number = a whole number from { $least } to { NUMBER($most, useGrouping: 1) }
# Keep: none
sheet-takes_level = none, or a whole number from { $least } to { NUMBER($most, useGrouping: 1) }
sheet-takes_price = a price in dollars, such as 600 or 7.50
# Keep: kg | oz
sheet-takes_weight = a weight above 0, such as 3, 1.5 kg or 8 oz

## Corrections of traits. $figure is a word to be typed.

sheet-choose_trait = Name the trait and its value, as in “set traits hardened 1”. Choose from { $choices }.
sheet-needs_value = { $field } takes { $hint }.
sheet-needs_source = Name the source and the multiplier, as in “cr 2” or “silver off”.
sheet-vulnerability_to = vulnerability to { $source }
sheet-trait_corrected = { $name }'s traits: { $figure } is now { DECIMAL($value) }.
sheet-trait_removed = { $name } now has no { $figure }.
sheet-trait_uncorrected = { $name }'s traits: { $figure } is read from the sheet again.
# Keep: unbreakable | vulnerability | hardened | tolerance | unnatural | male
set-more_figures = A weapon or shield also has unbreakable. For “traits” the figures are vulnerability (with its source, as in “set traits vulnerability cr 2”), damage_reduction, hardened, hard_to_kill, hard_to_subdue, tolerance, pain_threshold, no_brain, no_vitals, unnatural, defies_death, left_handed, male.

figure-price = price
figure-unbreakable = unbreakable
figure-vulnerability = vulnerability
figure-damage_reduction = damage reduction
figure-hardened = hardened
figure-hard_to_kill = hard to kill
figure-hard_to_subdue = hard to subdue
figure-tolerance = tolerance
figure-pain_threshold = pain threshold
figure-no_brain = no brain
figure-no_vitals = no vitals
figure-unnatural = unnatural
figure-defies_death = defies death
figure-left_handed = left handed
figure-male = male
value-cloth = cloth
value-plastic = plastic
value-missile_weapon = missile weapon
value-object = object
value-living = living
value-unliving = unliving
value-homogeneous = homogeneous
value-diffuse = diffuse
value-normal = normal
value-high = high
value-low = low

## Traits, as “gear” lists them

sheet-traits = Traits: { $traits }
sheet-unread_trait = Sunder does not apply { $trait }.
sheet-guessed_multiplier = The sheet gives no multiplier for the vulnerability to { $source }, so it is taken as ×{ $multiplier }.
sheet-correct_multiplier = Correct the multiplier…
edit-multiplier = ×{ $multiplier }
sheet-unread_follow_up = { $mode }: Sunder does not apply “{ $note }”.
sheet-unbreakable_kind = { $kind }, unbreakable
sheet-trait_unliving = Unliving
sheet-trait_homogeneous = Homogeneous
sheet-trait_diffuse = Diffuse
sheet-trait_high_pain = High Pain Threshold
sheet-trait_low_pain = Low Pain Threshold
sheet-trait_no_brain = No Brain
sheet-trait_no_vitals = No Vitals
sheet-trait_reduction = Damage Reduction { DECIMAL($level) }
sheet-trait_hardened = Hardened { $level }
sheet-trait_hard_to_kill = Hard to Kill { $level }
sheet-trait_hard_to_subdue = Hard to Subdue { $level }
sheet-trait_unnatural = Fragile (Unnatural)
sheet-trait_left_handed = Left-handed
sheet-trait_vulnerability = Vulnerability ({ $source } ×{ $multiplier })
sheet-trait_guessed_weakness = Vulnerability ({ $source } ×{ $multiplier }?)

## The gear card's controls. A caption also names its figure in the ruling that changes it.

edit-pick = Change something…
edit-close = (close)
edit-mode = – { $mode }
edit-traits = Traits
edit-own = This token only
edit-corrected = { $caption } (changed)
edit-as_read = as on the sheet
edit-no_remnant = nothing of use
edit-price_of = { $piece }: price in $
edit-vulnerable_to = Vulnerability to { $source }
edit-vulnerability = New vulnerability
# Keep: silver 2
edit-vulnerability_hint = silver 2
edit-how = Empty a box to reset its figure.

caption-hp_left = HP left
caption-state = State
caption-hold = In hand
caption-remnant = What is left
caption-kind = Kind
caption-quality = Quality
caption-material = Material
caption-weight = Weight in lb.
caption-dr = DR
caption-max_hp = Full HP
caption-price = Price in $
caption-unbreakable = Unbreakable
caption-db = DB
caption-db_in_scores = DB counted in defenses
caption-rimmed = Metal rim
caption-buckler = Buckler
caption-motion = Swing or thrust
caption-min_st = Minimum ST
caption-two_handed = Two-handed
caption-reach = Reach
caption-family = Kind of armor
caption-flexible = Flexible
caption-dr_crushing = DR against crushing
caption-natural = Natural DR
caption-location = Part of the body
caption-wear = Wear
caption-vulnerability = Vulnerability
caption-damage_reduction = Damage Reduction
caption-hardened = Hardened
caption-hard_to_kill = Hard to Kill
caption-hard_to_subdue = Hard to Subdue
caption-tolerance = Injury Tolerance
caption-pain_threshold = Pain Threshold
caption-no_brain = No Brain
caption-no_vitals = No Vitals
caption-unnatural = Fragile (Unnatural)
caption-defies_death = Dies on the GM's word
caption-left_handed = Left-handed
caption-male = Male

## A table's own words

sheet-bad_word = A word needs a letter or digit, and at most { $most } characters: { $word }.
sheet-unknown_meaning = { $typed } is not a meaning that Sunder knows for { $word }. { $hint }
sheet-did_you_mean = Did you mean { $meaning }?
sheet-choose_meaning = Choose from { $choices }.

## The headings over the meanings that a word can have

sheet-heading_weapon = weapon
sheet-heading_armor = armor
sheet-heading_material = material
sheet-heading_quality = quality
sheet-heading_motion = motion
sheet-heading_location = location
sheet-heading_trait = trait
sheet-heading_skill = skill
sheet-heading_shield = shield

### The sentences of the rules: each step of the working, and the names of rolls, outcomes and conditions.

## Steps, by their keys. Besides the step's own figures, a sentence may use:
##   $who, the side that the step is about, and $foe, the other
##   $item, the item that it is about, with its owner, and $striker, what the attack is made with
##   $roll, its roll in words, or $aside, the same after a colon if there was a roll
## START() gives a name as it is written at the start of a sentence.

step-attack-hits = { START($who) } attacks: { $roll }.
step-attack-misses = { START($who) } misses: { $roll }.
step-attack-hopeless = { START($who) } cannot attack at skill { $skill }: it takes at least 3.
step-attack-critical = A critical hit allows no defense.
step-attack-no_target = { START($who) } holds nothing there that can be struck.

step-defense-succeeds = { START($who) }'s { $defense } succeeds: { $roll }.
step-defense-fails = { START($who) }'s { $defense } fails: { $roll }.
step-defense-no_block = A block cannot cover { $item }, so the blow meets no defense.
step-defense-broken_through = The defense gives way, and the blow goes on at full force.

step-damage-rolled = Damage: { $roll }, for { $basic } { $type }.
step-damage-fixed = Damage: { $basic } { $type }.
step-damage-most = A critical hit does its most damage: { $basic } { $type }.
step-damage-least = A critical defense holds the blow to its least damage: { $basic } { $type }.

step-damage-maximum = The critical hit does its maximum: { $basic } { $type }.
step-damage-multiplied = Multiplied by { $times }, that is { $basic }.
step-damage-halved = Beyond 1/2D, that is halved to { $basic }.
step-damage-blast = At { yards } from the blast, that is divided by { $by }: { $basic }.
step-damage-pellets = The pellets strike as one, which multiplies both damage and DR by { $times }: { $basic } damage.
step-damage-unknown_word = Sunder has no rule for "{ $word }" after the damage type, and leaves that to the GM.

step-location-random = The hit location is { $part }: { $roll }.
step-location-unlisted = None of { $who }'s hit locations has that roll, so the blow lands on the torso: { $roll }.
step-location-side = It is the { $body_side } one: { $roll }.
step-location-vitals = The blow to the torso finds the vitals: { $roll }.
step-location-no_vitals = The blow to the torso misses the vitals: { $roll }.

step-follow_up-inside = The follow-up of { $basic } { $type } goes in with the wound, and meets no DR{ $aside }.
step-follow_up-outside = The follow-up of { $basic } { $type } was not carried in, and strikes the outside{ $aside }.
step-follow_up-linked = Linked damage of { $basic } { $type } strikes beside the blow{ $aside }.
step-follow_up-wasted = The blow made no open wound, so its { $type } follow-up does nothing.

step-threshold = Parry Threshold { $threshold }: 1, +{ $for_weight } for { $attacking } lb. against { $parrying } lb., +{ $for_st } for ST { $attacker_st } against ST { $defender_st }.
step-threshold-square = That is within the threshold, so the blow lands squarely on { $item }.
step-threshold-deflected = That is past the threshold, so { $item } turns the blow unharmed.
step-threshold-thrust = Only a swung weapon harms a parry, so { $item } is safe.
step-threshold-point_crushes = Against a weapon, a swung point counts as crushing.
step-threshold-braced = Braced against the blow, { $item } passes the shove on.

step-cross-tie = The crossed weapons weigh the same, and { $item } is struck first: { $roll }.
step-cross-excess = The lighter weapon can take no more, so { $excess } damage goes on to { $item }.

step-grip-ready = { START($who) } keeps a firm grip (ST { $st } + 2{ two_hands } - { $penalty } for { $basic } damage): { $roll }.
step-grip-unready = { START($item) } is jarred and unready (ST { $st } + 2{ two_hands } - { $penalty } for { $basic } damage): { $roll }.
step-grip-dropped = { START($item) } is knocked loose (ST { $st } + 2{ two_hands } - { $penalty } for { $basic } damage): { $roll }.
step-grip-flung = It flies { yards } in a random direction: { $roll }, less 1.
step-grip-at_feet = It falls at { $who }'s feet: { $roll }, less 1.

step-rebound = Stopped dead by rigid DR { $rigid }, harder than its own DR { $dr }, { $item } takes { $stopped } of its own damage.
step-rebound-weight = Its weight gives it +{ $bonus } of that DR.
step-rebound-halved = Being flexible, it takes half: { $basic }.

step-clash-lands = { START($who) } strikes { $striker } (skill { $skill }, { SIGNED($modifier) } to hit it): { $roll }.
step-clash-misses = { START($who) } parries but fails to strike { $striker } (skill { $skill }, { SIGNED($modifier) } to hit it): { $roll }.
step-clash-hopeless = { START($who) } cannot strike { $striker } at skill { $skill }, { SIGNED($modifier) } to hit it.
step-clash-no_target = There is no weapon in hand to clash with, so this is a plain parry.
step-clash-damage = The clash does { $basic } { $type }{ $aside }.
step-clash-bonus = Two swings meet head on, so { $who } does +{ $bonus } damage.
step-clash-halved = Being flexible, { $item } does half: { $basic }.
step-clash-exposed = The Clashing Parry has failed, and { $foe } chooses to hit { $item }.
step-clash-bind = { START($who) } binds { $striker } for 1 control point.
step-clash-impaled = { START($who) }'s point sticks in { $striker }: a grapple of { $points } control points.

step-item-divisor = Armor divisor ({ $divisor }) turns the DR { $full } of { $item } into { $dr }.
step-item-divisor-ignores_dr = The attack ignores the DR { $full } of { $item }.
step-item-unharmed = { START($item) } shrugs off { $basic } { $type } with DR { $dr }.
step-item-immune = { START($item) } is not alive, and ignores { $type } damage.
step-item-only_pushed = The blow only pushes, and does { $item } no harm.
step-item-unbreakable = { START($item) } is unbreakable.
step-item-injured = { START($item) } takes { $basic } { $type } against DR { $dr }: { $through } gets through{ wounding }, costing { $injury } HP.
step-item-diffuse = { START($item) } takes { $basic } { $type } against DR { $dr }, but is flexible and loses only { $injury } HP.
step-item-hp = { START($item) } goes from { $before } to { $hp } of { $max_hp } HP.
step-item-endures = At -{ $times } x HP, { $item } escapes destruction: { $roll }.
step-item-destroyed = At -{ $times } x HP, { $item } is destroyed: { $roll }.
step-item-obliterated = At -5 x HP, { $item } is destroyed with no roll.
step-item-holds = At 0 HP or less, { $item } holds together for now: { $roll }.
step-item-breaks = At 0 HP or less, { $item } breaks: { $roll }.
step-item-stump = { START($item) } was broken already, and is now destroyed.
step-item-useless = { START($item) } is past use, and counts for nothing here.

step-remnant-useless = Nothing of use is left of { $item }{ $aside }.
step-remnant-left = { START($who) } is left holding a { $remnant }: { $roll }.
step-remnant-two_pieces = { START($who) } is left holding a { $remnant }, and the other end lies on the ground as a makeshift { $piece }: { $roll }.

step-shield-struck = The shield's DB made the difference, so the blow lands on { $item }.
step-shield-through = { $basic } damage is more than the cover DR { $cover } of { $item }, so { $through } comes through.
step-shield-behind = Behind the shield it finds the { $location }: { $roll }.

step-margins-shifted = The two margins shift the DR of { $item } from { $base } to { $dr }.
step-margins-fumble = A critical failure leaves { $item } unready.

step-strain-safe = { $basic } damage is within the threshold of { $threshold } for { $item }, which is always safe from { $limit }.
step-strain-over = { $basic } damage is over the threshold of { $threshold } for { $item }: HT { $ht }, { SIGNED($bonus) }, and -{ $penalty } for the excess, makes { $target }.
step-strain-surface = Striking a hard surface is -{ $penalty }, making { $target }.
step-strain-holds = { START($item) } stands the strain: { $roll }.
step-strain-breaks = { START($item) } breaks under the strain: { $roll }.
step-strain-shatters = { START($item) } shatters: { $roll }.

step-heavy-odds = { $attacking } lb. against { $parrying } lb. is { $times } times the weight: { $in_six } chances in 6 of breaking.
step-heavy-holds = { START($item) } holds: { $roll }.
step-heavy-breaks = { START($item) } breaks{ $aside }.
step-heavy-swept = { START($item) } breaks without slowing the blow.
step-heavy-too_heavy = { START($who) } cannot parry { $attacking } lb.: Basic Lift allows { $lift } lb. at most.
step-heavy-dropped = { START($item) } is swept from the hand.

step-armor-chink = The blow finds a chink, which halves DR.
step-armor-gap = The blow finds a gap, and meets no rigid armor.
step-armor-closed = Only a point or a tight beam fits through a chink or a gap, and this is { $type }.
step-armor-pinned = { START($who) } is pinned and cannot give way, which halves DR.
step-armor-cloth = A sharp point parts cloth, which halves its DR.
step-armor-divisor = The attack has armor divisor ({ $divisor }).
step-armor-divisor-ignores_dr = The attack ignores DR.
step-armor-lowered = So { $who }'s DR { $full } counts as { $dr }.
step-armor-skull = The skull adds DR { $dr }.
step-armor-ignored = The attack ignores DR.
step-armor-halved = The critical hit halves DR.
step-armor-blast = At a distance, a blast has no armor divisor.
step-armor-hardened = { START($who) }'s DR is Hardened { $levels }, so armor divisor ({ $was }) counts as ({ $divisor }).
step-armor-hardened-ignores_dr = { START($who) }'s DR is Hardened { $levels }, so an attack that ignores DR has only armor divisor ({ $divisor }).
step-armor-large_area = Over a large area, { $who }'s DR is the mean of the torso's { $torso } and the weakest { $weakest }: { $dr }.
step-armor-under_rigid = { $through } of it gets past the rigid armor on top.
step-armor-blunt_trauma_ruled = The GM sets blunt trauma at { $injury }.
step-armor-stopped = { START($who) }'s DR { $dr } stops { $basic } { $type }.
step-armor-penetrated = { $basic } { $type } against { $who }'s DR { $dr }: { $through } gets through.
step-armor-blunt_trauma = The armor is flexible, so each full { $per_point } damage bruises for 1: { $injury } injury.

step-edge-converted = { $basic } { $type } beats { $who }'s DR { $dr } but not its Edge Protection of { $edge } more: the armor holds, and { $through } is felt as crushing.
step-edge-fails = { $basic } { $type } beats { $who }'s DR { $dr } and its Edge Protection of { $edge } more: the armor fails, and { $through } gets through.

step-wear = { $basic } damage against DR { $dr }, less the attack's margin of { $margin }, scores { $wear } wear on { $who }'s { $layer }.
step-wear-dr_lost = The { $layer } is worn down to DR { $dr }.

step-injury = { $through } { $type } to the { $location }{ wounding }: { $injury } injury.
step-injury-none = The attack does no wounding.
step-injury-ruled = The GM sets the wounding multiplier at x{ $times }.
step-injury-direct = The damage is applied directly, as { $injury } injury.
step-injury-vulnerable = { START($who) }'s Vulnerability multiplies wounding by { $times }.
step-injury-reduced = { START($who) }'s Damage Reduction divides that by { $by }: { $injury } injury.
step-injury-groin = A crushing blow to a man's groin doubles shock.
step-injury-diffuse = { START($who) } is Diffuse, and takes only { $injury }.
step-injury-capped = One blow to the { $location } can cost no more than { $injury } HP.
step-injury-crippled = { START($who) }'s { $location } is crippled.
step-injury-part_destroyed = { START($who) }'s { $location } is destroyed.
step-injury-leg = { START($who) } cannot stand on that { $location }, and falls.
step-injury-shock = Shock is -{ $shock } to DX and IQ on the next turn.
step-injury-major = That is a major wound.

step-knockdown-up = { START($who) } is not stunned (HT { $ht }{ $addend }): { $roll }.
step-knockdown-stunned = { START($who) } is knocked down and stunned (HT { $ht }{ $addend }): { $roll }.
step-knockdown-unconscious = { START($who) } is knocked out (HT { $ht }{ $addend }): { $roll }.
step-knockdown-drops = { START($item) } falls from the hand.

step-crippled-drops = { START($item) } falls from the crippled { $location }.
step-crippled-hangs = { START($item) } hangs from the crippled arm, and is unready.
step-crippled-keeps = { START($who) } keeps { $item } in the other hand: { $roll }.
step-crippled-slips = { START($item) } slips from the other hand: { $roll }.

step-death-lives = { START($who) } escapes death (HT { $ht }{ $addend }): { $roll }.
step-death-collapses = Only Hard to Kill saves { $who }, who collapses and seems dead (HT { $ht }{ $addend }): { $roll }.
step-death-mortal_wound = { START($who) } is mortally wounded (HT { $ht }{ $addend }): { $roll }.
step-death-dies = { START($who) } dies (HT { $ht }{ $addend }): { $roll }.
step-death-past_saving = At { $hp } HP, which is -5 x HP or less, { $who } dies with no roll.
step-death-unnatural = { START($who) } is Fragile (Unnatural), and at { $hp } HP dies with no roll.

step-consciousness-stays = { START($who) } stays conscious (HT { $ht }{ $addend }): { $roll }.
step-consciousness-lost = { START($who) } passes out (HT { $ht }{ $addend }): { $roll }.
step-stun-ends = { START($who) } recovers from stun: { $roll }.
step-stun-lasts = { START($who) } is still stunned: { $roll }.

step-backfire-strikes_limb = { START($item) } strikes the limb that it parried (skill { $skill }{ $addend }): { $roll }.
step-backfire-misses_limb = { START($item) } fails to strike the limb that it parried (skill { $skill }{ $addend }): { $roll }.
step-backfire-damage = It does { $basic } { $type }{ $aside }.
step-backfire-on_armor = Doing { $basic } damage to DR { $dr } hurts { $who }'s own { $location } for { $amount } cr.
step-backfire-hits_self = { START($who) }'s own weapon hits the { $location }: { $roll }.
step-backfire-halved = That is halved to { $basic }.

step-mishap-falls = { START($who) } falls down.
step-mishap-breaks = { START($item) } breaks.
step-mishap-dropped = { START($item) } is dropped.
step-mishap-unready = { START($item) } is unready.

step-knockback = { $basic } damage, at a yard for each full { $per_yard }, knocks { $who } back { yards }.
step-knockback-doubled = { $basic } damage, at a yard for each full { $per_yard } and then doubled, knocks { $who } back { yards }.
step-knockback-swept = { START($who) } is pushed back 1 yard.

step-stand-stays = { START($who) } stays standing: { $roll }.
step-stand-falls = { START($who) } falls down: { $roll }.

step-limb-holds = { START($who) }'s arm takes the shock (HT - { $yards }): { $roll }.
step-limb-crippled = The shock cripples { $who }'s arm (HT - { $yards }): { $roll }.

step-beat-with_shield = { START($item) } beats with the thrust of ST { $st } + { $item_st }: { $roll }.
step-beat-trained = Trained ST adds { $bonus } to { $who }'s ST.
step-beat-trained_blow = Trained ST of +{ $trained } adds { $bonus } to { $who }'s beat.
step-beat-unopposed = A critical hit leaves the beat unopposed.
step-beat-spoiled = A critical defense spoils the beat.
step-beat-resists = { START($who) } resists with the thrust of ST { $st } + { $item_st }: { $roll }, and { SIGNED($margin) } for the defense's margin.
step-beat-fails = The beat gains nothing against { $item }.
step-beat-penalty = { START($item) } is beaten aside: -{ $penalty } to defend with it until { $foe }'s next turn ends, or a Ready.
step-beat-penalty_all = { START($item) } is beaten aside: -{ $penalty } to every defense until { $foe }'s next turn ends, or a Ready.
step-beat-disarmed = A beat of { $net } is more than the { $limit } that { $who } can hold against, and { $item } is knocked from the hand.

step-disarm-strapped = { START($item) } is strapped on, and cannot be knocked away.
step-disarm-contest = { START($who) } in the Quick Contest: { $roll }.
step-disarm-fumbled = The disarm goes badly wrong, and { $item } is dropped.
step-disarm-flies = { START($foe) } wins, and { $item } flies 1 yard in a random direction.
step-disarm-unready = { START($item) } stays in hand, but is unready.
step-disarm-kept = { START($who) } wins by 3 or more, and keeps a firm grip.

step-repair-whole = { START($item) } needs no repair.
step-repair-ruined = { START($item) } is destroyed, and past repair.
step-repair-hopeless = A repair cannot be tried at skill { $skill }: it takes at least 3.
step-repair-minor = A minor repair of { $item } (skill { $skill }, { SIGNED($for_price) } for its price): { $roll }.
step-repair-major = A major repair of { $item } (skill { $skill }, { SIGNED($for_price) } for its price, -2): { $roll }.
step-repair-parts = Parts cost { $percent }% of its price: { $roll }.
step-repair-first_aid = Armoury as First Aid for { $item }: { $roll }.
step-repair-patched = The work done: { $roll }.
step-repair-failed = The repair does no good.
step-repair-botched = The work is botched, and { $item } loses 2 HP.
step-repair-restored = { START($item) } regains { $restored } HP, and is at { $hp } of { $max_hp }.
step-repair-mended = { START($item) } is whole again.

wounding = { $times ->
        [1] {""}
       *[other] , x{ $times }
    }
two_hands = { $hands ->
        [0] {""}
       *[other] {" "}+ { $hands } for two hands
    }

## What the table is left to look up or decide.

reminder-critical_hit = Critical hit: roll on the Critical Hit Table (B556).
reminder-critical_miss = Critical miss: the attacker rolls on the Critical Miss Table (B556).
reminder-critical_defense = Critical defense: the attacker rolls on the Critical Miss Table (B556).
reminder-critical_defense_failure = Critical failure on defense: a dodger falls, a shield is unready, and a parry rolls on the Critical Miss Table (B556).
reminder-crippled_grip = A crippled arm or hand drops what it holds (B421).

## Rolls, by the names of their RollSpecs.

die-attack = attack
die-defense = defense
die-damage = damage
die-clash = clash
die-clash_damage = clash damage
die-cross = crossed weapon struck
die-grip = grip
die-fling = distance flung
die-heavy = breakage against a heavy weapon
die-resist = resistance to the beat
die-stand = footing after knockback
die-knockdown = knockdown
die-limb = limb crippling
die-overpenetration = overpenetration
die-feint = feint resistance
die-contest = Quick Contest
die-break = breakage
die-destroy = destruction
die-remnant = remnant left
die-repair = repair
die-parts = parts
die-restore = HP restored
die-location = hit location
die-side = side hit
die-vitals = vitals
die-follow_up = follow-up
die-other_hand = other hand
die-death = death check
die-consciousness = consciousness
die-stun = stun recovery
die-mental_stun = mental stun recovery
die-limb_strike = strike at the limb
die-limb_damage = damage to the limb
die-own_limb = limb struck
die-own_side = right or left
die-own_damage = damage to self

## The outcomes that the GM can force.

force-hit = The defense fails
force-defended = The defense succeeds
force-holds = The gear holds
force-breaks = The gear breaks
force-keeps = The grip holds
force-drops = The grip fails
force-stands = Stays up
force-falls = Goes down
force-survives = Survives
force-dies = Dies
force-recovers = Recovers from stun

## Conditions: the line on the card, and the word for one who is in it.

fact-unconscious = { $name } falls unconscious.
fact-stunned = { $name } is knocked down and stunned.
fact-prone = { $name } falls prone.

condition-stunned = stunned
condition-prone = prone
condition-unconscious = unconscious

## The headline of each rule that is no attack, by its name in PROCEDURES. It may use $name, and for a rule about
## one item, $item, its $state, and the HP $restored.

task-waiting = { $name } has a roll to make.
task-damage = { $name }'s { $item } is struck: { $state }.
task-repair = { $restored ->
        [0] { $name }'s { $item } is no better: { $state }.
       *[other] { $name }'s { $item } is repaired: { $state }.
    }

## Switches: each one's title, what it does, and the name of each value if it is not just on or off.

switch-parry = Parrying weapons
hint-parry = Which rule decides whether a parry harms the weapon.
option-parry-threshold = Parry Threshold
option-parry-margins = Margins of success
option-parry-broken_blade = The Broken Blade
option-parry-book = By the book
option-parry-off = Never harmed
switch-shields = Shields
hint-shields = Which rule decides whether a blow harms a shield.
option-shields-book = By the book
option-shields-margins = Margins of success
option-shields-broken_blade = The Broken Blade
option-shields-off = Never harmed
switch-armor = Armor against edges
hint-armor = Whether armor turns cuts and stabs that get past its DR into bruises.
option-armor-edge_protection = Edge protection
option-armor-low_tech = As in Low-Tech
option-armor-book = By the book
switch-knockback = Knockback
hint-knockback = By the book, or from every cut and crush, even a parried or blocked one.
option-knockback-book = By the book
option-knockback-always = From every cut and crush
option-knockback-off = None
switch-grip_roll = Grip roll
hint-grip_roll = A swing that lands squarely on a parry may knock the weapon loose.
switch-attack_breakage = Breaking on an attack
hint-attack_breakage = A weapon is hurt when something harder than itself stops it dead.
switch-flexible_weapons = Flexible weapons
hint-flexible_weapons = Flails and whips are hard to damage, and poor at damaging other weapons.
switch-weight_dr = Heavy weapons resist their own blows
hint-weight_dr = A weapon gains 1 DR per 4 lb. against breaking on an attack.
switch-grappling_bind = Clashing Parry binds
hint-grappling_bind = A Clashing Parry also scores control points, for Fantastic Dungeon Grappling.
switch-limb_roll = Limb roll
hint-limb_roll = Being knocked back through a parry or block may cripple the arm.
switch-armor_wear = Armor wears out
hint-armor_wear = Hard, well-aimed hits wear down the outer layer of armor; this rule is Sunder's own.
switch-wear_per_dr = Wear that costs 1 DR
hint-wear_per_dr = How many points of wear take 1 DR from a layer of armor.
switch-shield_st = A shield's ST
hint-shield_st = Rate a shield by half the HP for its weight, or by Basic Lift.
option-shield_st-half_hp = Half its HP
option-shield_st-basic_lift = By Basic Lift
switch-attack_threshold_percent = Attack threshold
hint-attack_threshold_percent = The damage an item can deal safely, as a percentage of its ST.
switch-failure_increment = Failure increment
hint-failure_increment = The roll to stay whole is at -1 for each this much damage over the threshold.
switch-break_bonus = Bonus to stay whole
hint-break_bonus = Added to the item's HT for the roll to stay whole.
switch-destroy_margin = Failure that destroys
hint-destroy_margin = Failing that roll by this much destroys the item rather than breaking it.
switch-hard_surface_penalty = Striking a hard surface
hint-hard_surface_penalty = Taken from the attacking item's roll against a wooden shield or rigid armor.
switch-metal_surface_penalty = Striking metal
hint-metal_surface_penalty = Taken from the attacking item's roll against a metal rim or metal armor.
switch-blunt_trauma = Blunt trauma
hint-blunt_trauma = A heavy blow bruises through flexible armor that it fails to pierce. Until you change this, it follows Game Aid's setting.
switch-fixed_penetration = Pinned targets
hint-fixed_penetration = DR counts half when the target is braced against the ground or a wall.
switch-bulletproofing = Bulletproofing
hint-bulletproofing = Armor turns bullets into bruises as well as it does stabs.
switch-cloth_divisor = Sharp points against cloth
hint-cloth_divisor = A thrust with an edged point halves the DR of fibrous armor.
switch-cloth_divisor_arrows = Arrows against cloth
hint-cloth_divisor_arrows = Arrows other than bodkins halve the DR of fibrous armor.
switch-extra_knockback = Extra knockback
hint-extra_knockback = A blow that armor turns into a bruise knocks its target twice as far.
switch-beat_damages_weapon = Beats do damage
hint-beat_damages_weapon = A beat also damages the weapon or shield that it strikes.
switch-beat_all_defenses = Beats hinder every defense
hint-beat_all_defenses = A beat's penalty applies to all defenses, not only those with the beaten item.
switch-trained_st = Trained ST
hint-trained_st = High skill adds to ST in making and resisting a beat.
switch-heavy_limbs = Heavy limbs
hint-heavy_limbs = An unarmed blow weighs a twentieth of Basic Lift rather than a tenth of ST.
switch-armor_divisors = Armor divisors
hint-armor_divisors = A divisor such as (2) divides the victim's DR. Until you change this, it follows Game Aid's setting.
switch-location_wounding = Wounding by location
hint-location_wounding = The place that is hit changes wounding, and limbs are crippled. Until you change this, it follows Game Aid's setting.
switch-body_hits = Body hits
hint-body_hits = A point or a beam at the torso finds the vitals on 1 in 6, and otherwise does at most twice HP. Until you change this, it follows Game Aid's setting.
switch-death_checks = Death checks
hint-death_checks = A fighter rolls against death at each multiple of -HP, and may be mortally wounded.
switch-consciousness_rolls = Rolls to stay conscious
hint-consciousness_rolls = A fighter at 0 HP or less rolls at the start of each turn.
switch-stun_recovery = Recovery from stun
hint-stun_recovery = A stunned fighter rolls at the end of each turn.
switch-reeling = Reeling
hint-reeling = A fighter with under a third of full HP gets the Reeling status.
switch-crippled_grip = Crippled arms let go
hint-crippled_grip = A crippled arm or hand drops what it holds.
switch-parrying_unarmed = Parrying unarmed attacks
hint-parrying_unarmed = A weapon that parries a punch, kick or bite may wound the attacker.
switch-hurting_yourself = Hurting yourself
hint-hurting_yourself = A hard unarmed blow on DR 3 or more hurts the part that strikes.

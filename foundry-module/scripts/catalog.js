// Made by scripts/generate; do not edit.

/** @type {Sunder.Catalog} */
export const CATALOG = {
  "protocol": 1,
  "port": 30484,
  "maxTokens": 200,
  "remembered": {
    "writes": 60,
    "moves": 50
  },
  "menu": {
    "attack": [
      "beat",
      "beat shield",
      "strike",
      "strike shield",
      "disarm",
      "chink",
      "gap"
    ],
    "parry": [
      "clash",
      "cross",
      "support"
    ],
    "grip": [
      "grip one",
      "grip two",
      "grip defensive"
    ],
    "gear": [
      "hand",
      "recover",
      "pickup",
      "cancel"
    ]
  },
  "statuses": [
    {
      "id": "sunder-worn",
      "name": "worn"
    },
    {
      "id": "sunder-broken",
      "name": "broken"
    },
    {
      "id": "sunder-dropped",
      "name": "dropped"
    },
    {
      "id": "sunder-unready",
      "name": "unready"
    },
    {
      "id": "sunder-beaten",
      "name": "beaten"
    }
  ],
  "refusals": {
    "BAD_HELLO": 4400,
    "TOKEN": 4401,
    "NO_HELLO": 4408,
    "TAKEN": 4409,
    "VERSION": 4426,
    "TOO_FAST": 4429,
    "JOURNAL": 4450
  },
  "settings": {
    "version": 1,
    "preset": "standard",
    "switches": {},
    "dice": "players",
    "preview": false,
    "auto_injury": false,
    "auto_move": false,
    "default_location": "torso",
    "player_odds": false,
    "paused": false,
    "words": []
  },
  "choices": {
    "dice": [
      "players",
      "auto",
      "ask"
    ],
    "default_location": [
      "torso",
      "vitals",
      "skull",
      "eye",
      "face",
      "neck",
      "groin",
      "arm",
      "leg",
      "hand",
      "foot"
    ]
  },
  "presets": {
    "standard": {
      "parry": "threshold",
      "shields": "book",
      "armor": "edge_protection",
      "knockback": "book",
      "grip_roll": true,
      "attack_breakage": true,
      "flexible_weapons": true,
      "weight_dr": false,
      "grappling_bind": false,
      "limb_roll": false,
      "armor_wear": false,
      "wear_per_dr": 10,
      "shield_st": "half_hp",
      "attack_threshold_percent": 150,
      "failure_increment": 2,
      "break_bonus": 2,
      "destroy_margin": 5,
      "hard_surface_penalty": 1,
      "metal_surface_penalty": 2,
      "blunt_trauma": true,
      "fixed_penetration": false,
      "bulletproofing": false,
      "cloth_divisor": false,
      "cloth_divisor_arrows": false,
      "extra_knockback": false,
      "beat_damages_weapon": false,
      "beat_all_defenses": false,
      "trained_st": false,
      "heavy_limbs": false
    },
    "margins": {
      "parry": "margins",
      "shields": "margins",
      "armor": "edge_protection",
      "knockback": "always",
      "grip_roll": false,
      "attack_breakage": false,
      "flexible_weapons": false,
      "weight_dr": false,
      "grappling_bind": false,
      "limb_roll": false,
      "armor_wear": false,
      "wear_per_dr": 10,
      "shield_st": "half_hp",
      "attack_threshold_percent": 150,
      "failure_increment": 2,
      "break_bonus": 2,
      "destroy_margin": 5,
      "hard_surface_penalty": 1,
      "metal_surface_penalty": 2,
      "blunt_trauma": true,
      "fixed_penetration": false,
      "bulletproofing": false,
      "cloth_divisor": false,
      "cloth_divisor_arrows": false,
      "extra_knockback": false,
      "beat_damages_weapon": false,
      "beat_all_defenses": false,
      "trained_st": false,
      "heavy_limbs": false
    },
    "broken_blade": {
      "parry": "broken_blade",
      "shields": "broken_blade",
      "armor": "edge_protection",
      "knockback": "book",
      "grip_roll": false,
      "attack_breakage": false,
      "flexible_weapons": false,
      "weight_dr": false,
      "grappling_bind": false,
      "limb_roll": false,
      "armor_wear": false,
      "wear_per_dr": 10,
      "shield_st": "half_hp",
      "attack_threshold_percent": 150,
      "failure_increment": 2,
      "break_bonus": 2,
      "destroy_margin": 5,
      "hard_surface_penalty": 1,
      "metal_surface_penalty": 2,
      "blunt_trauma": true,
      "fixed_penetration": false,
      "bulletproofing": false,
      "cloth_divisor": false,
      "cloth_divisor_arrows": false,
      "extra_knockback": false,
      "beat_damages_weapon": false,
      "beat_all_defenses": false,
      "trained_st": false,
      "heavy_limbs": false
    },
    "book": {
      "parry": "book",
      "shields": "book",
      "armor": "book",
      "knockback": "book",
      "grip_roll": false,
      "attack_breakage": false,
      "flexible_weapons": false,
      "weight_dr": false,
      "grappling_bind": false,
      "limb_roll": false,
      "armor_wear": false,
      "wear_per_dr": 10,
      "shield_st": "half_hp",
      "attack_threshold_percent": 150,
      "failure_increment": 2,
      "break_bonus": 2,
      "destroy_margin": 5,
      "hard_surface_penalty": 1,
      "metal_surface_penalty": 2,
      "blunt_trauma": true,
      "fixed_penetration": false,
      "bulletproofing": false,
      "cloth_divisor": false,
      "cloth_divisor_arrows": false,
      "extra_knockback": false,
      "beat_damages_weapon": false,
      "beat_all_defenses": false,
      "trained_st": false,
      "heavy_limbs": false
    }
  },
  "switches": [
    {
      "name": "parry",
      "group": "models",
      "title": "Parrying weapons",
      "hint": "Which rule decides whether a parry harms the weapon.",
      "choices": [
        "threshold",
        "margins",
        "broken_blade",
        "book",
        "off"
      ]
    },
    {
      "name": "shields",
      "group": "models",
      "title": "Shields",
      "hint": "Which rule decides whether a blow harms a shield.",
      "choices": [
        "book",
        "margins",
        "broken_blade",
        "off"
      ]
    },
    {
      "name": "armor",
      "group": "models",
      "title": "Armor against edges",
      "hint": "Whether armor turns cuts and stabs that get past its DR into bruises.",
      "choices": [
        "edge_protection",
        "low_tech",
        "book"
      ]
    },
    {
      "name": "knockback",
      "group": "models",
      "title": "Knockback",
      "hint": "By the book, or from every cut and crush, even a parried or blocked one.",
      "choices": [
        "book",
        "always",
        "off"
      ]
    },
    {
      "name": "grip_roll",
      "group": "weapons",
      "title": "Grip roll",
      "hint": "A swing that lands squarely on a parry may knock the weapon loose."
    },
    {
      "name": "attack_breakage",
      "group": "weapons",
      "title": "Breaking on an attack",
      "hint": "A weapon is hurt when something harder than itself stops it dead."
    },
    {
      "name": "flexible_weapons",
      "group": "weapons",
      "title": "Flexible weapons",
      "hint": "Flails and whips are hard to damage, and poor at damaging other weapons."
    },
    {
      "name": "weight_dr",
      "group": "weapons",
      "title": "Heavy weapons resist their own blows",
      "hint": "A weapon gains 1 DR per 4 lb. against breaking on an attack."
    },
    {
      "name": "grappling_bind",
      "group": "weapons",
      "title": "Clashing Parry binds",
      "hint": "A Clashing Parry also scores control points, for Fantastic Dungeon Grappling."
    },
    {
      "name": "limb_roll",
      "group": "wear",
      "title": "Limb roll",
      "hint": "Being knocked back through a parry or block may cripple the arm."
    },
    {
      "name": "armor_wear",
      "group": "wear",
      "title": "Armor wears out",
      "hint": "Hard, well-aimed hits wear down the outer layer of armor; this rule is Sunder's own."
    },
    {
      "name": "wear_per_dr",
      "group": "wear",
      "title": "Wear that costs 1 DR",
      "hint": "How many points of wear take 1 DR from a layer of armor.",
      "bounds": [
        1,
        100
      ]
    },
    {
      "name": "shield_st",
      "group": "broken_blade",
      "title": "A shield's ST",
      "hint": "Rate a shield by half the HP for its weight, or by Basic Lift.",
      "choices": [
        "half_hp",
        "basic_lift"
      ]
    },
    {
      "name": "attack_threshold_percent",
      "group": "broken_blade",
      "title": "Attack threshold",
      "hint": "The damage an item can deal safely, as a percentage of its ST.",
      "bounds": [
        100,
        400
      ]
    },
    {
      "name": "failure_increment",
      "group": "broken_blade",
      "title": "Failure increment",
      "hint": "The roll to stay whole is at -1 for each this much damage over the threshold.",
      "bounds": [
        1,
        20
      ]
    },
    {
      "name": "break_bonus",
      "group": "broken_blade",
      "title": "Bonus to stay whole",
      "hint": "Added to the item's HT for the roll to stay whole.",
      "bounds": [
        -10,
        10
      ]
    },
    {
      "name": "destroy_margin",
      "group": "broken_blade",
      "title": "Failure that destroys",
      "hint": "Failing that roll by this much destroys the item rather than breaking it.",
      "bounds": [
        1,
        20
      ]
    },
    {
      "name": "hard_surface_penalty",
      "group": "broken_blade",
      "title": "Striking a hard surface",
      "hint": "Taken from the attacking item's roll against a wooden shield or rigid armor.",
      "bounds": [
        0,
        10
      ]
    },
    {
      "name": "metal_surface_penalty",
      "group": "broken_blade",
      "title": "Striking metal",
      "hint": "Taken from the attacking item's roll against a metal rim or metal armor.",
      "bounds": [
        0,
        10
      ]
    },
    {
      "name": "blunt_trauma",
      "group": "armor",
      "title": "Blunt trauma",
      "hint": "A heavy blow bruises through flexible armor that it fails to pierce."
    },
    {
      "name": "fixed_penetration",
      "group": "armor",
      "title": "Pinned targets",
      "hint": "DR counts half when the target is braced against the ground or a wall."
    },
    {
      "name": "bulletproofing",
      "group": "armor",
      "title": "Bulletproofing",
      "hint": "Armor turns bullets into bruises as well as it does stabs."
    },
    {
      "name": "cloth_divisor",
      "group": "armor",
      "title": "Sharp points against cloth",
      "hint": "A thrust with an edged point halves the DR of fibrous armor."
    },
    {
      "name": "cloth_divisor_arrows",
      "group": "armor",
      "title": "Arrows against cloth",
      "hint": "Arrows other than bodkins halve the DR of fibrous armor."
    },
    {
      "name": "extra_knockback",
      "group": "armor",
      "title": "Extra knockback",
      "hint": "A blow that armor turns into a bruise knocks its target twice as far."
    },
    {
      "name": "beat_damages_weapon",
      "group": "beats",
      "title": "Beats do damage",
      "hint": "A beat also damages the weapon or shield that it strikes."
    },
    {
      "name": "beat_all_defenses",
      "group": "beats",
      "title": "Beats hinder every defense",
      "hint": "A beat's penalty applies to all defenses, not only those with the beaten item."
    },
    {
      "name": "trained_st",
      "group": "beats",
      "title": "Trained ST",
      "hint": "High skill adds to ST in making and resisting a beat."
    },
    {
      "name": "heavy_limbs",
      "group": "beats",
      "title": "Heavy limbs",
      "hint": "An unarmed blow weighs a twentieth of Basic Lift rather than a tenth of ST."
    }
  ]
};

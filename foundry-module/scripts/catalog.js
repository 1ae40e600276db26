// Made by scripts/generate; do not edit.

/** @type {Sunder.Catalog} */
export const CATALOG = {
  "protocol": 1,
  "can": [
    "prompts",
    "wounds",
    "actors",
    "loot",
    "odds",
    "withheld",
    "lingering",
    "handover",
    "lapsed",
    "game_aid_1",
    "checkup",
    "languages",
    "amends",
    "victims"
  ],
  "languages": {
    "en": "English",
    "de": "Deutsch",
    "es": "Espa\u00f1ol",
    "fr": "Fran\u00e7ais",
    "pt-BR": "Portugu\u00eas (Brasil)",
    "ru": "\u0420\u0443\u0441\u0441\u043a\u0438\u0439"
  },
  "port": 30484,
  "sparePort": 30584,
  "maxTokens": 200,
  "maxBytes": 8388608,
  "sheetSuffix": "#sheet",
  "lingering": {
    "statuses": [
      "shock1",
      "shock2",
      "shock3",
      "shock4",
      "sunder-beaten"
    ],
    "badgeCommands": [
      "recover",
      "hand"
    ],
    "lastingModifiers": [
      "shield_gone",
      "shield_unready",
      "shield_db",
      "remnant"
    ]
  },
  "conditions": [
    "prone",
    "kneel",
    "crouch",
    "sit",
    "crawl",
    "grapple",
    "pinned",
    "disarmed",
    "fall",
    "fly",
    "sprint",
    "waiting",
    "stun",
    "mentalstun",
    "reeling",
    "exhausted",
    "bleed",
    "disabled",
    "dead",
    "burn",
    "poison",
    "suffocate",
    "blind",
    "deaf",
    "silence",
    "agony",
    "coughing",
    "drowsy",
    "drunk",
    "euphoria",
    "moderate_pain",
    "severe_pain",
    "terrible_pain",
    "nauseated",
    "retching",
    "sleeping",
    "tipsy"
  ],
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
    },
    {
      "id": "sunder-mortal",
      "name": "mortal"
    }
  ],
  "refusals": {
    "BAD_HELLO": 4400,
    "TOKEN": 4401,
    "NOT_ALLOWED": 4403,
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
      "foot",
      "random",
      "always_torso"
    ]
  },
  "smith": {
    "smith_fee": {
      "usual": 10,
      "bounds": [
        0,
        100000
      ]
    },
    "smith_skill": {
      "usual": 14,
      "bounds": [
        10,
        30
      ]
    }
  },
  "followed": [
    "armor_divisors",
    "blunt_trauma",
    "location_wounding",
    "body_hits"
  ],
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
      "heavy_limbs": false,
      "armor_divisors": true,
      "location_wounding": true,
      "body_hits": false,
      "death_checks": true,
      "consciousness_rolls": true,
      "stun_recovery": true,
      "reeling": true,
      "crippled_grip": true,
      "parrying_unarmed": false,
      "hurting_yourself": false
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
      "heavy_limbs": false,
      "armor_divisors": true,
      "location_wounding": true,
      "body_hits": false,
      "death_checks": true,
      "consciousness_rolls": true,
      "stun_recovery": true,
      "reeling": true,
      "crippled_grip": true,
      "parrying_unarmed": false,
      "hurting_yourself": false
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
      "heavy_limbs": false,
      "armor_divisors": true,
      "location_wounding": true,
      "body_hits": false,
      "death_checks": true,
      "consciousness_rolls": true,
      "stun_recovery": true,
      "reeling": true,
      "crippled_grip": true,
      "parrying_unarmed": false,
      "hurting_yourself": false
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
      "heavy_limbs": false,
      "armor_divisors": true,
      "location_wounding": true,
      "body_hits": false,
      "death_checks": true,
      "consciousness_rolls": true,
      "stun_recovery": true,
      "reeling": true,
      "crippled_grip": true,
      "parrying_unarmed": false,
      "hurting_yourself": false
    }
  },
  "switches": [
    {
      "name": "parry",
      "group": "models",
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
      "choices": [
        "edge_protection",
        "low_tech",
        "book"
      ]
    },
    {
      "name": "knockback",
      "group": "models",
      "choices": [
        "book",
        "always",
        "off"
      ]
    },
    {
      "name": "grip_roll",
      "group": "weapons"
    },
    {
      "name": "attack_breakage",
      "group": "weapons"
    },
    {
      "name": "flexible_weapons",
      "group": "weapons"
    },
    {
      "name": "weight_dr",
      "group": "weapons"
    },
    {
      "name": "grappling_bind",
      "group": "weapons"
    },
    {
      "name": "limb_roll",
      "group": "wear"
    },
    {
      "name": "armor_wear",
      "group": "wear"
    },
    {
      "name": "wear_per_dr",
      "group": "wear",
      "bounds": [
        1,
        100
      ]
    },
    {
      "name": "shield_st",
      "group": "broken_blade",
      "choices": [
        "half_hp",
        "basic_lift"
      ]
    },
    {
      "name": "attack_threshold_percent",
      "group": "broken_blade",
      "bounds": [
        100,
        400
      ]
    },
    {
      "name": "failure_increment",
      "group": "broken_blade",
      "bounds": [
        1,
        20
      ]
    },
    {
      "name": "break_bonus",
      "group": "broken_blade",
      "bounds": [
        -10,
        10
      ]
    },
    {
      "name": "destroy_margin",
      "group": "broken_blade",
      "bounds": [
        1,
        20
      ]
    },
    {
      "name": "hard_surface_penalty",
      "group": "broken_blade",
      "bounds": [
        0,
        10
      ]
    },
    {
      "name": "metal_surface_penalty",
      "group": "broken_blade",
      "bounds": [
        0,
        10
      ]
    },
    {
      "name": "blunt_trauma",
      "group": "armor"
    },
    {
      "name": "fixed_penetration",
      "group": "armor"
    },
    {
      "name": "bulletproofing",
      "group": "armor"
    },
    {
      "name": "cloth_divisor",
      "group": "armor"
    },
    {
      "name": "cloth_divisor_arrows",
      "group": "armor"
    },
    {
      "name": "extra_knockback",
      "group": "armor"
    },
    {
      "name": "beat_damages_weapon",
      "group": "beats"
    },
    {
      "name": "beat_all_defenses",
      "group": "beats"
    },
    {
      "name": "trained_st",
      "group": "beats"
    },
    {
      "name": "heavy_limbs",
      "group": "beats"
    },
    {
      "name": "armor_divisors",
      "group": "injury"
    },
    {
      "name": "location_wounding",
      "group": "injury"
    },
    {
      "name": "body_hits",
      "group": "injury"
    },
    {
      "name": "death_checks",
      "group": "injury"
    },
    {
      "name": "consciousness_rolls",
      "group": "injury"
    },
    {
      "name": "stun_recovery",
      "group": "injury"
    },
    {
      "name": "reeling",
      "group": "injury"
    },
    {
      "name": "crippled_grip",
      "group": "injury"
    },
    {
      "name": "parrying_unarmed",
      "group": "injury"
    },
    {
      "name": "hurting_yourself",
      "group": "injury"
    }
  ]
};

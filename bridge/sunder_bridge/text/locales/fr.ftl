### This translation is model-made. To correct it, edit this file: see docs/languages.md.
### Cette traduction a été faite par un modèle. Pour la corriger, modifiez ce fichier : voir docs/languages.md.

# Glossaire
#   ST, DX, IQ, HT = FO, DX, QI, SA        HP, FP = PV, PF             DR, DB = RD, BD
#   dodge, parry, block = esquive, parade, blocage                     swing, thrust = taille, estoc
#   Clashing, Cross, Supported Parry = Parade percutante, croisée, soutenue
#   beat = battement                       grip = prise                Ready = Apprêt
#   unready = à réapprêter                 dropped = à terre           wear = usure
#   chink = défaut d’armure                gap = interstice            buckler = bocle
#   damage = dégâts                        injury, wound = blessure    major wound = blessure grave
#   crippled = blessure handicapante       stun = étourdissement       follow-up = effet secondaire
#   knockback = projection                 knockdown = renversement    hit location = localisation
#   blunt trauma = traumatisme contondant  Armoury = Armurerie         Quick Contest = Duel rapide
#   ruling = décision                      exchange = échange          the working = le calcul
#   guess = hypothèse                      preset = préréglage         switch = option
#   sheet = fiche                          card = carte                gear = équipement
#   token = token                          pairing token = jeton d’appairage
#   Undo, Redo = Annuler, Rétablir         Cancel (une déclaration) = Renoncer
#
# Rien ne s’accorde avec un nom saisi par l’utilisateur : d’où le présent, les parenthèses et les deux-points.
# Formes des termes : .a (au bras), .de (d’attaque), .le (l’esquive), .un (une dague).
# Les espaces devant les signes doubles et dans les guillemets sont insécables.

## words

list-separator = ,{" "}
list = { $items }
list-either = { $others } ou { $last }
yards = { $yards ->
        [one] { $yards } yard
       *[other] { $yards } yards
    }
sum-plus = {" "}+ { $amount }
sum-minus = {" "}- { $amount }

# « au bras » pour un terme de Sunder, « (Tentacule) » pour un mot de l’utilisateur.
at_where = { GENDER($where) ->
        [m] { FORM($where, "a") }
        [f] { FORM($where, "a") }
       *[other] ({ $where })
    }
at_location = { GENDER($location) ->
        [m] { FORM($location, "a") }
        [f] { FORM($location, "a") }
       *[other] ({ $location })
    }

unnamed-attacker = l’attaquant
    .start = L’attaquant
unnamed-defender = le défenseur
    .start = Le défenseur
unnamed-owner = le propriétaire
    .start = Le propriétaire
unnamed-blow = coup
unnamed-armor = armure ({ $family })
unnamed-fencing = épée d’escrime
unnamed-two_handed_axe = hache à deux mains
unnamed-natural = arme naturelle
owned = { $item } ({ $name })
    .start = { CAP($item) } ({ $name })

side-attacker = attaquant
    .de = de l’attaquant
side-defender = défenseur
    .de = du défenseur
slot-weapon = arme
slot-second_weapon = seconde arme
slot-shield = bouclier

roll-none = pas de jet
roll-aside = {"\u00A0"}: { $roll }
roll-total = { $formula } donne { $total }
roll-set = { $formula } fixé à { $total }
roll-ruled_success = réussite imposée
roll-ruled_failure = échec imposé
roll-success = { $total } contre { $target }, { $margin ->
        [0] réussi de justesse
       *[other] réussi de { $margin }
    }
roll-failure = { $total } contre { $target }, { $margin ->
        [0] raté
       *[other] raté de { $margin }
    }
roll-success_set = fixé à { $total } contre { $target }, { $margin ->
        [0] réussi de justesse
       *[other] réussi de { $margin }
    }
roll-failure_set = fixé à { $total } contre { $target }, { $margin ->
        [0] raté
       *[other] raté de { $margin }
    }
roll-critical = { $roll }, critique
roll-of_side = { $die } ({ $side })
    .de = { FORM($die, "de") } ({ $side })
roll-of_item = { $die } ({ $item } { FORM($side, "de") })
    .de = { FORM($die, "de") } ({ $item } { FORM($side, "de") })
roll-of_task = { $die } ({ $place })
    .de = { FORM($die, "de") } ({ $place })
roll-again = { $die } { $count }
    .de = { FORM($die, "de") } { $count }

rolled-attack = attaque
    .de = d’attaque
rolled-defense = défense
    .de = de défense
rolled-damage = dégâts
    .de = de dégâts

defense-dodge = Esquive
    .le = l’esquive
defense-block = Blocage
    .le = le blocage
defense-parry = Parade
    .le = la parade
defense-supported_parry = Parade soutenue
    .le = la Parade soutenue
defense-cross_parry = Parade croisée
    .le = la Parade croisée
defense-clashing_parry = Parade percutante
    .le = la Parade percutante
defending-dodge = esquive
    .le = l’esquive
defending-block = blocage
    .le = le blocage
defending-parry = parade
    .le = la parade
defending-supported_parry = Parade soutenue
    .le = la Parade soutenue
defending-cross_parry = Parade croisée
    .le = la Parade croisée
defending-clashing_parry = Parade percutante
    .le = la Parade percutante

location-torso = torse
    .gender = m
    .a = au torse
location-vitals = organes vitaux
    .gender = m
    .a = aux organes vitaux
location-skull = crâne
    .gender = m
    .a = au crâne
location-eye = œil
    .gender = m
    .a = à l’œil
location-face = visage
    .gender = m
    .a = au visage
location-neck = cou
    .gender = m
    .a = au cou
location-groin = aine
    .gender = f
    .a = à l’aine
location-arm = bras
    .gender = m
    .a = au bras
location-leg = jambe
    .gender = f
    .a = à la jambe
location-hand = main
    .gender = f
    .a = à la main
location-foot = pied
    .gender = m
    .a = au pied
location-shield_arm = bras du bouclier
    .gender = m
    .a = au bras du bouclier
sided-right = { $location } { GENDER($location) ->
        [f] droite
       *[m] droit
    }
    .gender = { GENDER($location) }
    .a = { FORM($location, "a") } { GENDER($location) ->
        [f] droite
       *[m] droit
    }
sided-left = { $location } gauche
    .gender = { GENDER($location) }
    .a = { FORM($location, "a") } gauche
body_side-right = droit
body_side-left = gauche

location_menu-torso = Torse
    .gender = m
    .a = au torse
location_menu-vitals = Organes vitaux
    .gender = m
    .a = aux organes vitaux
location_menu-skull = Crâne
    .gender = m
    .a = au crâne
location_menu-eye = Œil
    .gender = m
    .a = à l’œil
location_menu-face = Visage
    .gender = m
    .a = au visage
location_menu-neck = Cou
    .gender = m
    .a = au cou
location_menu-groin = Aine
    .gender = f
    .a = à l’aine
location_menu-arm = Bras
    .gender = m
    .a = au bras
location_menu-leg = Jambe
    .gender = f
    .a = à la jambe
location_menu-hand = Main
    .gender = f
    .a = à la main
location_menu-foot = Pied
    .gender = m
    .a = au pied

row-eyes = Yeux
    .gender = m
    .a = aux yeux
row-arms = Bras
    .gender = m
    .a = aux bras
row-legs = Jambes
    .gender = f
    .a = aux jambes
row-hands = Mains
    .gender = f
    .a = aux mains
row-feet = Pieds
    .gender = m
    .a = aux pieds
row-brain = Cerveau
    .gender = m
    .a = au cerveau
row-chest = Poitrine
    .gender = f
    .a = à la poitrine
row-abdomen = Abdomen
    .gender = m
    .a = à l’abdomen
row-tail = Queue
    .gender = f
    .a = à la queue
row-wing = Aile
    .gender = f
    .a = à l’aile
row-wings = Ailes
    .gender = f
    .a = aux ailes
row-fin = Nageoire
    .gender = f
    .a = à la nageoire
row-foreleg = Patte avant
    .gender = f
    .a = à la patte avant
row-mid_leg = Patte médiane
    .gender = f
    .a = à la patte médiane
row-hind_leg = Patte arrière
    .gender = f
    .a = à la patte arrière
row-extremity = Extrémité
    .gender = f
    .a = à l’extrémité
row-numbered = { $part } { $numbers }
    .gender = { GENDER($part) }
    .a = { FORM($part, "a") } { $numbers }
rowside-right = { $part } { GENDER($part) ->
        [f] droite
       *[m] droit
    }
    .gender = { GENDER($part) }
    .a = { FORM($part, "a") } { GENDER($part) ->
        [f] droite
       *[m] droit
    }
rowside-left = { $part } gauche
    .gender = { GENDER($part) }
    .a = { FORM($part, "a") } gauche

type-cr = broy
type-cut = ent
type-imp = emp
type-pi- = perf-
type-pi = perf
type-pi_plus = perf+
type-pi_plus_plus = perf++
type-burn = brûl
type-cor = cor
type-tox = tox
type-fat = fat
type-kb = kb
type-dmg = dég
type-injury = blessure
damage-written = { $words }
    .separator = {" "}
damage-then = { $type },

score-st = FO
score-dx = DX
score-ht = SA
score-hp = PV
score-dodge = Esquive

state-sound = en état
state-broken = brisé
state-destroyed = détruit
state-ready = prêt
state-unready = à réapprêter
state-dropped = à terre

remnant-half_blade = demi-lame
    .un = une demi-lame
remnant-smallsword = épée de cour
    .un = une épée de cour
remnant-dagger = dague
    .un = une dague
remnant-light_club = gourdin léger
    .un = un gourdin léger
remnant-baton = matraque
    .un = une matraque
remnant-quarterstaff = bâton
    .un = un bâton
remnant-long_pole = longue perche
    .un = une longue perche
piece-axe = hache
piece-great_axe = grande hache
piece-spear = lance

figure-block = blocage
figure-buckler = bocle
figure-damage = dégâts
figure-db = BD
figure-db_in_scores = BD dans les scores
figure-dr = RD
figure-dr_crushing = RD contre le broyage
figure-family = type d’armure
figure-flexible = flexible
figure-hp = PV
figure-kind = type
figure-level = niveau
figure-location = localisation
figure-material = matériau
figure-min_st = FO min.
figure-motion = geste
figure-natural = RD naturelle
figure-parry = parade
figure-quality = qualité
figure-reach = allonge
figure-rimmed = bordure
figure-two_handed = à deux mains
figure-weight = poids

value-axe = hache
value-bone = os
value-bronze = bronze
value-cheap = médiocre
    .de = de qualité médiocre
value-exotic = matériau exotique
value-fencing = arme d’escrime
value-fibrous = fibres
value-fine = excellente
    .de = d’excellente qualité
value-flail = fléau
value-glass = verre
value-good = bonne
    .de = de bonne qualité
value-iron = fer
value-knife = couteau
value-leather = cuir
value-mail = mailles
value-natural = naturelle
value-no = non
value-none = aucun
value-plate = plates
value-polearm = arme d’hast
value-shield = bouclier
value-silver = argent
value-spear = lance
value-staff = bâton
value-steel = acier
value-stone = pierre
value-swing = taille
value-sword = épée
value-thrust = estoc
value-two_handed_axe = hache à deux mains
value-very_fine = exceptionnelle
    .de = de qualité exceptionnelle
value-whip = fouet
value-wood = bois
value-yes = oui

## app

app_button-install = Installer le module
app_button-update = Mettre à jour le module
app_button-choose_folder = Choisir le dossier de Foundry…
app_button-save_zip = Enregistrer le zip…
app_button-allow = Autoriser
app_button-refuse = Ne pas autoriser
app_button-try_again = Réessayer
app_button-other_port = Changer de port
app_button-manual = Manuel
app_button-logs = Journal
app-start_with_computer = Lancer Sunder au démarrage de l’ordinateur
app-starting = Démarrage…
app-install_title = D’abord, installez le module dans Foundry
app-install_how = Foundry est sur cet ordinateur : un clic suffit à installer le module.
app-not_found = Foundry est introuvable sur cet ordinateur. S’il y est, choisissez son dossier de données, que Foundry indique sous « Chemin des données utilisateur » (User Data Path) dans la configuration de son écran d’accueil.
app-if_hosted = Si votre Foundry est hébergé, par exemple sur The Forge, enregistrez plutôt le zip.
app-connect_title = À présent, connectez votre monde
app-turn_on = Lancez Foundry, ou redémarrez-le s’il est ouvert. Ouvrez votre monde GURPS en tant que MJ et activez Sunder dans « Gestion des modules ».
app-turn_on_hosted = Une fois le module chez votre hébergeur, ouvrez votre monde GURPS en tant que MJ et activez Sunder dans « Gestion des modules ».
app-click_connect = Cliquez ensuite sur Connecter, au-dessus de la liste des joueurs de Foundry.
app-if_absent = Si Sunder n’est pas dans la liste, ou ne propose pas Connecter, ce Foundry n’a pas encore ce module. Vérifiez le dossier ci-dessous.
app-waiting = En attente de Foundry
app-open_world = Ouvrez votre monde en tant que MJ : la liaison se fait toute seule.
app-if_unpaired = Si Foundry propose Connecter, cliquez dessus. Dans un nouveau monde, activez d’abord Sunder dans « Gestion des modules ».
app-own_address = L’adresse de ce serveur est { $address }. Tapez /sunder pair dans le tchat, puis saisissez-la.
app-ready = Prêt à jouer
app-leave_open = Laissez cette fenêtre ouverte pendant la partie. Vous pouvez la réduire.
app-runs_elsewhere = Le serveur a été lancé hors de cette fenêtre et continue de tourner si vous la fermez.
app-request_title = Autoriser ce monde à se connecter ?
app-request = Il s’agit du monde « { $world } » et de l’utilisateur « { $user } ».
app-request_page = La demande vient de la page { $page }.
app-request_computer = Elle est sur un autre ordinateur, à l’adresse { $address }.
app-request_check = Ne l’autorisez que si Foundry affiche ce même code.
app-older_module = Le module n’est pas à jour
app-older_app = Ce Sunder n’est pas à jour
app-versions = Le monde « { $world } » a la version { $theirs } du module, et ce Sunder est en version { $ours }.
app-older_installed = Le module installé dans Foundry est plus ancien que ce Sunder, ou certains de ses fichiers sont endommagés.
app-newer_installed = Le module installé dans Foundry est plus récent que ce Sunder.
app-update_then_restart = Mettez-le à jour, puis redémarrez Foundry. Vos mondes ne perdent rien.
app-restart_for_update = Le module de cet ordinateur est à jour : redémarrez Foundry.
app-choose_for_update = Si ce monde est sur cet ordinateur, choisissez ci-dessous le dossier de son Foundry, et installez-y le module.
app-upload_update = Si ce monde est hébergé, enregistrez le zip et envoyez-le à l’hébergeur.
app-get_newer = Fermez cette fenêtre et lancez la version plus récente de Sunder.
app-linked = Liaison : { $worlds }
app-none_linked = Aucun monde n’est relié
app-no_rulings = Les dernières décisions s’affichent ici.
app-hidden_ruling = Cette décision est cachée aux joueurs.
app-no_foundry = Foundry est introuvable sur cet ordinateur.
app-module_missing = Le module n’est pas encore dans { $folder }.
app-module_older = Le module dans { $folder } n’est pas à jour.
app-module_same = Le module dans { $folder } est à jour.
app-module_newer = Le module dans { $folder } est plus récent que ce Sunder.
app-choose_title = Choisir le dossier des données utilisateur de Foundry
app-save_title = Enregistrer le module pour un Foundry hébergé
app-installed = Le module est installé. Foundry le verra à son prochain démarrage.
app-zip_saved = Le zip est enregistré sous { $file }. Sur The Forge, envoyez-le avec l’Import Wizard. Chez un autre hébergeur, décompressez-le dans Data/modules/gurps-sunder avec son gestionnaire de fichiers. Redémarrez ensuite ce Foundry.
app-port_changed = Sunder utilise désormais un autre port. Dans Foundry, cliquez de nouveau sur Connecter.
app-close_question = Un monde est relié. Si vous fermez cette fenêtre, Sunder ne rendra plus de décision avant d’être relancé. La fermer ?
app-not_running = Sunder n’est pas en marche
app-port_in_use = Un autre programme occupe le port { $port }, où Foundry cherche Sunder. Si c’est un Sunder lancé plus tôt, fermez-le et réessayez. Sinon, changez de port : le bouton Connecter le trouvera.
app-port_barred = Cet ordinateur interdit à Sunder le port { $port } ({ $reason }). Changez de port : le bouton Connecter le trouvera.
app-unwritable = Sunder ne peut pas écrire dans son dossier, { $folder } ({ $reason }). Vérifiez que le disque n’est pas plein, et que votre compte et votre antivirus y permettent les modifications. Puis réessayez.
app-journal_in_use = Un autre Sunder est déjà en marche. Fermez-le et réessayez.
app-journal_too_new = Un Sunder plus récent a servi sur cet ordinateur, et celui-ci ne peut pas lire son historique. Fermez cette fenêtre et lancez la version plus récente.
app-other_version = La version { $theirs } de Sunder est déjà en marche, et celle-ci est la version { $ours }. Fermez l’autre et réessayez.
app-stopped = Le serveur s’est arrêté. Réessayez : cette fenêtre lancera le sien.
app-cant_start = Le serveur n’a pas pu démarrer ({ $reason }). Réessayez et, en cas de nouvel échec, joignez le journal à un rapport de bug.
app-not_foundrys = { $folder } n’est pas le dossier de données de Foundry. Choisissez celui que Foundry indique sous « Chemin des données utilisateur » (User Data Path) dans la configuration de son écran d’accueil.
app-install_failed = Impossible d’écrire le module dans { $folder } ({ $reason }). Fermez Foundry, vérifiez que le disque n’est pas plein et que votre compte peut modifier ce dossier, puis réessayez.
app-install_is_link = Le module dans { $folder } est un lien vers un autre dossier. Supprimez ce lien et réessayez.
app-zip_failed = Impossible d’enregistrer le zip sous { $file } ({ $reason }). Choisissez un autre dossier.
app-cant_open = Aucun programme n’a pu ouvrir { $file }. Ouvrez-le vous-même à cet emplacement.
app-move_first = Sunder tourne depuis un emplacement temporaire. Placez-le dans son propre dossier, lancez-le de là, puis cochez de nouveau cette case.
app-autostart_failed = Cet ordinateur n’a pas accepté ce changement ({ $reason }). Vous pouvez continuer à lancer Sunder vous-même.
app-choices_lost = Les préférences de la fenêtre, dans { $file }, sont illisibles : elle démarre avec celles par défaut.
app-failed = Un problème est survenu dans cette fenêtre ({ $reason }). Vos mondes ne sont pas touchés. Les détails sont dans le journal.

## armor

armor-condition = { $written } ne vaut que dans certains cas, et n’est pas appliqué
armor-limited = cette RD se limite à certains dégâts, et les localisations n’ont pas de RD divisée correspondante : elle n’est pas appliquée
armor-remark_unread = seuls les premiers chiffres de { $written } sont utilisés
armor-dr_differs = le torse lui laisse une RD de { $dr }, qui n’est pas celle d’une telle pièce
armor-piece_left_out = cette pièce est portée, mais la RD du torse ne lui laisse rien
armor-trait_left_out = la RD du torse ne semble pas l’inclure en entier
armor-star_differs = une telle pièce est rigide, mais le * après la RD la dit flexible
armor-location_differs = son nom et son jet ne concordent pas : Sunder retient « { $location } », mais ce peut être « { $rival } »
armor-split_differs = ses notes et la localisation donnent des RD divisées différentes, et celle de la localisation est retenue
armor-split_missing = une telle armure a une RD divisée, mais la fiche ne donne qu’une valeur, qui sert contre tout
armor-split_unknown = la fiche ne dit pas à quoi sert la seconde valeur de la RD divisée : la première est retenue
armor-split_laser = sa RD la plus haute ne vaut que contre les lasers : la plus basse est retenue
armor-split_lost = l’import de Game Aid a gardé { $change } en RD contre certains dégâts, sans dire lesquels : ce n’est pas appliqué
armor-split_restored = l’import de Game Aid a perdu les types de sa RD divisée : ceux d’usage pour une telle armure sont retenus

## cards

card-guess = Hypothèse
card-working = Le calcul
card-more = Plus
card-adjust = Ajuster la blessure
card-someone = Quelqu’un
card-no_one = aucune cible
card-house_rule = règle maison
card-weapon = l’arme
card-blow = Un coup
card-pairing = { $attack } contre { $defense }
card-pairing_with = { $attack } contre { $defense } avec { $item }
card-summary = { $parts }
    .separator = {" "}

tag-undone = Annulé
tag-overridden = Arbitré par le MJ
tag-elsewhere = Appliqué dans Game Aid
tag-preview = Aperçu
tag-late = Jet hors ligne
tag-asking = En attente
tag-lone = En attente
tag-unanswered = Sans réponse
tag-hidden = Caché
tag-refused = Non inscrit

verdict-missed = { CAP($attacker) } manque son coup.
verdict-no_target = { CAP($attacker) } touche, sans cible désignée.
verdict-provisional = { CAP($attacker) } touche { $defender }, qui peut encore se défendre.
verdict-hit = { CAP($attacker) } touche { $defender }.
verdict-critical = { CAP($attacker) } porte un coup critique à { $defender }.
verdict-broken_through = { CAP($attacker) } frappe { $defender } en enfonçant sa garde.
verdict-defended = { $defense ->
        [dodge] { CAP($attacker) } attaque, { $defender } esquive.
        [block] { CAP($attacker) } attaque, { $defender } bloque.
        [cross_parry] { CAP($attacker) } attaque, { $defender } pare en croisant ses armes.
        [clashing_parry] { CAP($attacker) } attaque, { $defender } oppose une Parade percutante.
       *[parry] { CAP($attacker) } attaque, { $defender } pare.
    }
verdict-beat_begun = { CAP($attacker) } tente un battement sur { $item } ({ $defender }).
verdict-beat_hit = { CAP($attacker) } écarte { $item } ({ $defender }) d’un battement.
verdict-beat_defended = { CAP($attacker) } tente un battement, { $defender } tient bon.
verdict-sunder_begun = { CAP($attacker) } cherche à frapper { $item } ({ $defender }).
verdict-sunder_hit = { CAP($attacker) } frappe { $item } ({ $defender }).
verdict-sunder_defended = { CAP($attacker) } vise { $item }, { $defender } détourne le coup.
verdict-disarm_begun = { CAP($attacker) } tente un désarmement sur { $item } ({ $defender }).
verdict-disarm_hit = { CAP($attacker) } écarte { $item } ({ $defender }) d’un coup.
verdict-disarm_defended = { CAP($attacker) } tente un désarmement, { $defender } le déjoue.
verdict-undone = Attaque annulée : { $attacker } contre { $defender }.

fact-worn = { CAP($item) } perd { $lost } PV : { $hp }/{ $full }.
fact-worn_vague = { CAP($item) } s’abîme.
fact-remnant = { CAP($item) } se brise : il en reste { FORM($remnant, "un") }.
fact-broken = { CAP($item) } se brise et devient inutilisable.
fact-destroyed = { CAP($item) } vole en éclats.
fact-piece = Sa tête gît au sol et peut servir de { $piece } de fortune.
fact-flung = { CAP($item) } saute de la main et vole à { yards }.
fact-dropped = { CAP($item) } tombe à terre.
fact-unready = { CAP($item) } est à réapprêter.
fact-stuck = { CAP($item) } se coince.
fact-injury = { CAP($name) } subit une blessure de { $injury } PV ({ $kind }) { at_where }.
fact-injury_vague = { CAP($name) } subit une blessure { at_where }.
fact-injury_due = { CAP($name) } va subir une blessure de { $injury } PV ({ $kind }) { at_where }.
fact-injury_due_vague = { CAP($name) } va subir une blessure { at_where }.
fact-bruise = contusion à travers l’armure
fact-stopped = Le coup { at_where } ne blesse pas.
fact-pierced = Ce qui traverse le bouclier ne cause aucune blessure { at_where }.
fact-would_stop = Le coup { at_where } ne blesserait pas.
fact-crippled = { CAP($name) } : blessure handicapante { at_where }.
fact-part_destroyed = { CAP($name) } : mutilation définitive { at_where }.
fact-armor_name = Armure ({ $where })
fact-armor_wear = { CAP($name) } : son armure prend { $wear } d’usure.
fact-armor_wear_vague = { CAP($name) } : son armure s’abîme.
fact-knockback = Le coup projette { $name } à { yards }.
fact-beaten = { CAP($name) } se défend à -{ $penalty } jusqu’à ce que { $foe } ait fini son prochain tour.
fact-beaten_item = { CAP($name) } se défend à -{ $penalty } avec { $item } jusqu’à ce que { $foe } ait fini son prochain tour.
fact-control = { CAP($name) } gagne { $points } { $points ->
        [one] point
       *[other] points
    } de contrôle.
fact-sound = { CAP($item) } est d’une seule pièce.
fact-shock = Choc -{ $shock }.
fact-major_wound = Blessure grave.
fact-shock_major_wound = Choc -{ $shock }, blessure grave.

note-modifier = Sunder a ajouté { SIGNED($value) } au jet { FORM($roll, "de") } ({ $why }).
note-modifier_back = Sunder a retiré du jet { FORM($roll, "de") } le { SIGNED($value) } ({ $why }), qui ne s’applique pas.
note-not_declared = Ce jet ne peut pas se faire comme déclaré ({ $what }) : il compte comme un jet ordinaire.
note-no_retreat = Une Parade percutante interdit la retraite : Sunder a ajouté { SIGNED($value) }.
note-remnant = L’arme est brisée : le jet de { $rolled } compte pour { $total } { $type }.
note-die = { $die } { $total }
note-damage = { $die } { $total } ({ $formula })
note-rolled = Jets de Sunder : { $dice }.
    .separator = {"\u00A0"};{" "}
note-awaits_damage = { CAP($attacker) } doit encore lancer les dégâts.
note-preview = Ceci est un aperçu : rien n’a été inscrit.
note-late = Ces jets ont été faits en l’absence de Sunder : rien n’a été inscrit.
note-asking = Sunder a demandé à quoi servait un jet, et n’inscrit rien ici avant la réponse de son auteur ou du MJ.
note-unresisted = Rien n’est inscrit tant que { $name } n’a pas fait le jet en attente.
note-not_in_hand = Sunder a pris le jet tel quel, malgré l’état de l’objet ({ $item } : { $state }).
note-lone = Aucune défense ne suivra ce jet : Sunder l’inscrit au prochain jet ou au prochain tour, au cas où ce serait une erreur.
note-cannot_defend = { CAP($name) } ne peut pas se défendre : Attaque massive ou hors de combat.
beat-defended_early = La défense contre l’attaque suivante (#{ $number }, { $name }) a été jouée avant que le battement soit réglé. Avec son { SIGNED($value) }, elle aurait échoué. Elle reste valable sauf si vous la changez.
note-unanswered = Une question sur ces jets est restée sans réponse : rien n’a été inscrit.
note-kept = Le jet { FORM($die, "de") } a été remplacé par le { $total }, et le résultat recalculé.
note-also_applied = Ce jet de dégâts a déjà été appliqué à { $name } (#{ $number }). Annulez cette décision s’il était destiné à ce coup-ci.
note-given_back = { CAP($name) } récupère { $injury } PV retirés auparavant.
note-given_back_vague = { CAP($name) } récupère des PV retirés auparavant.
note-retargeted = Cette attaque visait { $was } ; elle vise désormais { $name }.
note-deleted = { CAP($name) } a supprimé un de ces jets du tchat : il ne compte plus.
note-same_roll = Ces dégâts ont été lancés pour l’attaque contre { $name } (#{ $number }).
note-swapped = Le jet { FORM($die, "de") } a été interverti avec celui de #{ $number }, et le résultat recalculé.
note-luck = { CAP($name) } a utilisé sa Chance sur le jet { FORM($die, "de") } et gardé le { $total } (parmi { $rolls }).
note-earlier_stands = Le résultat précédent tient tant que le MJ n’applique pas celui-ci.
note-move_by_hand = Sunder ne peut pas déplacer { $name } d’ici : déplacez le token de { yards } à la main.

choice-weapon = Frapper plutôt l’arme
choice-target = Frapper plutôt le porteur
choice-impale = Empaler le bouclier
choice-crush = Broyer plutôt
choice-bind = Lier l’arme
choice-no_bind = Ne pas lier

control-roll = Jet { FORM($die, "de") }
control-roll_against = Jet { FORM($die, "de") } ({ $target })
control-parry = Parade
control-block = Blocage
control-dodge = Esquive
control-pickup = Ramasser
control-recover = Apprêter
control-apply = Appliquer { $injury } PV
control-apply_ruling = Appliquer
control-apply_selected = Appliquer au token sélectionné
control-no_defense = Sans défense
control-location = Localisation
control-move = Déplacer de { yards }
control-use_roll = Prendre ce jet
control-use_roll_of = Prendre ce jet ({ $total })
control-swap = Intervertir avec #{ $number } ({ $attack })
control-reveal = Révéler
control-undo = Annuler
control-redo = Rétablir
control-retry = Réessayer
control-reroll = Relancer…
control-die = Fixer : damage 12
control-force = Imposer…
control-force_whose = { $outcome } ({ $whose })
control-dialog = Ouvrir dans Game Aid
control-applied = Appliqué
control-moved = Déplacé
control-asking = En attente
control-wound_anyway = Blesser quand même
control-undo_those = Les annuler aussi
control-only = Seulement #{ $number }
control-armoury = Jet d’Armurerie
control-mend = Remettre à neuf
control-skill = Niveau d’Armurerie du jet

modifier-beat = battement
modifier-sunder = frappe sur l’équipement
modifier-disarm = désarmement
modifier-chink = défaut d’armure
modifier-gap = interstice d’armure
modifier-grip = Prise défensive
modifier-clashing_parry = Parade percutante
modifier-cross_parry = Parade croisée
modifier-supported_parry = Parade soutenue
modifier-shield_gone = bouclier perdu
modifier-shield_stowed = bouclier rangé
modifier-shield_unready = bouclier à réapprêter
modifier-shield_db = BD du bouclier
modifier-remnant = arme brisée
modifier-beaten = battement subi
modifier-beaten_item = garde écartée
modifier-feint = feinte
modifier-other_attack = contre une autre attaque
modifier-no_db = pas de BD pour une arme
modifier-retain_weapon = Rétention d’arme

badge-remnant = brisé : { $remnant }
badge-beaten = écarté -{ $penalty }
badge-stowed = rangé
badge-thrown = { $count } { $count ->
        [one] lancé
       *[other] lancés
    }
badge-left = reste { $count }
badge-armor = usure { $wear } : { $where }
badge-title_plain = { $item } : { $text }
badge-title_pickup = { $item } : { $text }. Cliquez pour ramasser.
badge-title_recover = { $item } : { $text }. Cliquez pour apprêter.
badge-title_hand = { $item } : { $text }. Cliquez pour remettre au bras.

warning-useless = { CAP($item) } : objet { $state }.
warning-dropped = { CAP($item) } n’est plus en main et gît à terre.
warning-thrown = { CAP($item) } gît à terre depuis son lancer.
warning-unready = { CAP($item) } est à réapprêter.
warning-remnant = { CAP($item) } : arme brisée, qui se manie comme { FORM($remnant, "un") }.
warning-failing = { CAP($item) } est à 0 PV ou moins, et risque de se briser cette fois.

ask-defense = { CAP($name) } : à quoi répondait { FORM($kind, "le") } ({ $total }) ?
ask-damage = { CAP($name) } : à quoi servait le jet de dégâts ({ $total }) ?
ask-repeated = { CAP($name) } a fait { $count ->
        [2] deux
       *[other] { $count }
    } jets d’attaque. Lequel compte ?
ask-luck = { CAP($name) } a refait le jet { FORM($die, "de") }. Lequel compte ?
ask-feint_damage = { CAP($name) } a lancé des dégâts après une feinte, qui n’en cause pas. Était-ce une attaque ?
ask-gm_decides = { $question } Seul le MJ peut faire compter ce jet.
ask-first_in_list = Rien n’a été inscrit, car cette question reste ouverte : { $question } Répondez-y dans la liste d’attente.
ask-first = Rien n’a été inscrit, car cette question reste ouverte : { $question }

answer-waiting = { $attacker } : { $attack }
answer-early = { $attacker } : { $attack }, dont le jet est venu après
answer-misaimed = { $attacker } : { $attack }, qui visait pourtant { $defender }
answer-namesake = { $attacker } : { $attack }, contre { $defender } et non l’homonyme ciblé
answer-second = Une seconde défense contre { $attacker }
answer-instead = Remplacer la défense ratée par le { $total }
answer-damage = { $attack } sur { $defender }
answer-damage_other_row = { $attack } sur { $defender }, bien que ce ne soient pas les dégâts de cette attaque
answer-twin = La défense de la cible que visait { $attacker }, lancée depuis la mauvaise fiche
answer-damage_other_target = { $attack } sur { $defender }, qui n’est pas la cible actuelle
answer-damage_twin = { $attacker } : { $attack } sur { $defender }, depuis une autre fiche
answer-rolled = { $attack }, jet de { $total }
answer-none = Autre chose
answer-both = { $count ->
        [2] Les deux : deux attaques
       *[other] Tous : { $count } attaques
    }
answer-only = Seulement le { $total }
answer-one_of = { $answer } ({ $place } sur { $count })
answer-only_row = Seulement { $attack }, le { $total }
answer-on = { $answer }, contre { $defender }
answer-lucky = Chance : garder le { $total }
answer-no_luck = Sans Chance : le { $total } tient
answer-feint = Le premier était une feinte
answer-outdated = Cette question est déjà réglée.
answer-for_the_gm = Seul le MJ peut donner cette réponse.
answer-not_offered = Ce n’est pas une réponse à #{ $number }. Choisissez parmi : { $others }.

prompt-defense = { CAP($defender) }, défendez-vous ! { CAP($attacker) } attaque : { $attack }.
prompt-second_defense = { CAP($defender) }, seconde défense ! { CAP($attacker) } attaque : { $attack }.
prompt-damage = { CAP($attacker) } : lancez les dégâts sur { $defender }.
prompt-damage_undefended = { CAP($attacker) } : lancez les dégâts sur { $defender }, qui ne se défend pas.
prompt-earlier = Plus tôt : { $prompt }
prompt-declared_attack = { $what } avec { $attack }
prompt-defense_unseen = { CAP($defender) } : défendez-vous contre une attaque.
prompt-damage_stopped = { CAP($name) } : lancez les dégâts, pour voir ce que le coup arrêté fait à l’équipement.
prompt-aimed = Cible : { $defender }.
prompt-damage_for = { CAP($attacker) } : lancez les dégâts sur { $defender } pour { $attack }.
prompt-target = { CAP($attacker) } : qui votre attaque a-t-elle touché ({ $attack }) ?
prompt-roll = { CAP($name) } : faites un jet { FORM($die, "de") }.
prompt-task = Faites un jet { FORM($die, "de") }. { $summary }
prompt-declared = { CAP($name) } a déclaré : { $what }.

button-dodge = Esquive { $score }
button-parry = Parade { $score } : { $item }
button-parry_bare = Parade { $score } : mains nues
button-block = Blocage { $score } : { $item }
button-damage = Dégâts { $damage }
button-target = Prendre ma cible
button-retarget = Passer à ma cible
button-count_as_hit = Compter la touche
button-feint = C’était une feinte
button-no_feint = C’était une attaque
button-luck = Chance (toutes les { $minutes } min)
button-luck_against = Chance contre ce jet (toutes les { $minutes } min)
button-dismiss = Ignorer
button-cancel = Renoncer

roll-title = pour le jet { FORM($die, "de") }
roll-title_luck = Chance sur le jet { FORM($die, "de") }
roll-luck_spent = { CAP($name) } n’a pas encore retrouvé sa Chance : ce jet ne compte pas.
roll-not_waiting = Rien n’attendait ce jet : le précédent tient.

feint-waiting = { CAP($attacker) } feinte { $defender }, qui doit encore résister.
feint-no_target = { CAP($attacker) } feinte, sans cible désignée.
feint-failed = { CAP($attacker) } rate sa feinte.
feint-resisted = { CAP($attacker) } feinte, mais { $defender } ne s’y laisse pas prendre.
feint-this_turn = { CAP($attacker) } feinte : { $defender } se défend à -{ $penalty } contre l’attaque de ce tour.
feint-next_turn = { CAP($attacker) } feinte : { $defender } se défend à -{ $penalty } contre les attaques du prochain tour.
feint-undone = Feinte annulée : { $attacker }.
feint-roll = { CAP($name) } obtient { $total } contre { $level }.

drop-again = Ce jet a déjà été appliqué à { $name } (#{ $number }) : rien n’a été inscrit.
drop-in_game_aid = Ce jet a déjà été appliqué à { $name } (#{ $number }) : rien n’a été inscrit. Cette blessure vient de la fenêtre de Game Aid, et annuler #{ $number } ne l’a pas retirée : modifiez les PV sur la fiche, ou relancez les dégâts pour un nouveau coup.
drop-other_roll = { CAP($name) } a déjà subi ce coup (#{ $number }) par un autre jet : rien n’a été inscrit.
drop-for_another_hit = Ce coup (#{ $number }) a déjà ses dégâts, et ce jet est peut-être celui d’une autre attaque ({ $name }) : rien n’a été modifié. Pour qu’il compte ici, cliquez sur Prendre ce jet sur la carte.
drop-defended = { CAP($name) } a arrêté ce coup (#{ $number }) : il ne blesse personne.
drop-only_by_apply = Ce jet appartient peut-être à une attaque de { $name } : rien n’a été inscrit. S’il s’agit d’un coup distinct, cliquez sur Appliquer dans #{ $number }.
drop-for_the_gm = Seul le MJ peut appliquer ce coup.

edit-recover = { CAP($name) } effectue un Apprêt.
edit-readied = { CAP($name) } apprête { $item }.
edit-relieved = { CAP($name) } n’a plus la garde écartée.
edit-pickup = { CAP($name) } ramasse { $item }.

skipped-item = { $item } ({ $name }) a changé depuis, et ce changement ultérieur demeure.
skipped-healed = { $name } en avait récupéré { $amount } depuis, donc la fiche change d’autant moins.
skipped-status = { $name } n’a plus le statut « { $status } », donc il n’y avait pas à le retirer.
skipped-position = { $name } a bougé depuis, donc le token reste où il est.
skipped-token = Une fiche reste telle quelle, car le token a disparu.

gone-token = Le token « { $name } » a disparu : impossible de recalculer #{ $number }. Ce qui a été inscrit demeure, sauf si le MJ l’annule.
gone-owner = Un token concerné a disparu : impossible de recalculer #{ $number }. Ce qui a été inscrit demeure, sauf si le MJ l’annule.
gone-gear = Un objet concerné a quitté sa fiche : impossible de recalculer #{ $number }. Ce qui a été inscrit demeure, sauf si le MJ l’annule.

failed-title = Foundry a refusé certaines modifications de Sunder.
failed-not_on_sheets = Une partie de ceci manque sur les fiches, car Foundry a refusé une modification.
failed-prompt = Foundry a refusé une partie de #{ $number }.
failed-hp_changed = La blessure de #{ $number } n’a jamais été inscrite, et { $name } n’a plus les mêmes PV. Si vous l’avez décomptée à la main, annulez #{ $number }. Sinon, réessayez-la d’abord.
failed-dropped_again = Foundry a refusé la blessure que ce jet inflige à { $name } (#{ $number }).
failed-no_reason = aucune raison donnée
failed-note = Une partie n’a pas pu être inscrite : { $why }
failed-ruling = La carte de #{ $number } a un bouton pour réessayer.

restart-world_behind = Ce monde est plus ancien que le journal de Sunder, comme après la restauration d’une sauvegarde.
restart-world_ahead = Il manque au journal de Sunder les dernières décisions de ce monde, comme sur un nouvel ordinateur.
restart-consequence = Les PV et l’usure restent tels quels. Les échanges en cours sont clos, et les décisions antérieures ne peuvent plus être annulées.
restart-running = Battements, feintes, prises, déclarations et chocs qui attendaient le tour de leur victime prennent fin ici. Un choc déjà sur un token ne cessera pas de lui-même : sélectionnez le token et tapez /sunder clear shock.
leftover-title = Ce qui était en cours quand Sunder a perdu le fil du combat
leftover-shock = { CAP($name) } subit un choc qui ne cessera pas de lui-même. Il peut venir de Sunder ou avoir été mis à la main.
leftover-clear = Retirer le choc : { $name }
leftover-ended = Terminé pour { $name } : { $what }.
leftover-ending = Prendra fin pour { $name } dès que Sunder pourra écrire sur sa fiche : { $what }.
leftover-turn = { CAP($name) } joue son tour, à 0 PV ou moins. Sunder ignore si le jet de ce tour a été fait.
leftover-more = Autres combattants, non listés, qui peuvent avoir un choc ou un malus : { $count }.
leftover-cleared = Choc retiré pour { $name }.
leftover-no_shock = Il ne reste aucun choc sur { $name }. Le choc issu d’une décision cesse de lui-même, ou avec Annuler.

refusal-not_your_roll = Un jet a été fait pour un token qui n’appartient pas à son auteur.
refusal-not_three_dice = Un jet de 3d ne peut pas donner { $total }.
refusal-not_your_token = Ce token n’est pas à vous. Sélectionnez l’un des vôtres, ou demandez au MJ.
refusal-preview = L’aperçu est activé : rien ne peut être inscrit. Désactivez-le avec /sunder rules preview off.
refusal-ignored = Sunder n’a rendu aucune décision là-dessus (origine : { $name }).
refusal-too_many_open = Clos : Sunder garde { $most } coups non appliqués, et celui-ci était le plus ancien. Appliquez-le à la main.

flags-newer = { CAP($name) } : l’usure a été enregistrée par un Sunder plus récent. Mettez Sunder à jour ; rien n’a été inscrit.
flags-damaged = Les données de Sunder sur { $name } sont endommagées (à { $place }) : rien n’a été inscrit. Pour les effacer, sélectionnez le token et tapez /sunder forget everything.

sheet-unreadable = La fiche « { $name } » est illisible : { $why }
sheet-too_large = La fiche « { $name } » est trop lourde pour Sunder : { DECIMAL($size) } Mio, pour une limite de { $limit }. Abrégez ses notes et retirez-en les images collées, ou gérez ce personnage avec Game Aid seul.
sheet-crowded = La fiche « { $name } » ({ DECIMAL($size) } Mio) et les autres fiches nécessaires dépassent ensemble la limite de Sunder, { $limit } Mio. Abrégez leurs notes et retirez-en les images collées, ou réglez ceci avec Game Aid seul.
sheet-too_large_vague = Une fiche nécessaire est trop lourde pour Sunder : rien n’a été fait. Le MJ est prévenu.
sheet-left_out = Sunder a laissé { $name } de côté.
sheet-no_turn = { CAP($name) } : Sunder n’a rendu aucune décision pour son tour.
sheet-no_aftermath = { CAP($name) } : Sunder n’a pas pu lister son équipement abîmé.
sheet-now_stun = Jet pour sortir de l’étourdissement
sheet-now_consciousness = Jet pour rester conscient
sheet-now_ready = Terminer l’Apprêt
sheet-now_gear = Voir l’équipement

settings-words = Les mots propres à la table sont endommagés. Effacez-les avec /sunder word forget all.
settings-location = Sunder ne connaît pas la localisation par défaut, { $location }. Réglez-la avec /sunder rules default_location torso.

gear-title = Équipement : { $name } (FO { $st })
gear-pounds = { DECIMAL($pounds) } lb
gear-shield = bouclier, BD { $db }
gear-guess = { $thing } : { $field } { $value }
gear-armor_guess = { $places }, par hypothèse : { $value }
gear-unread = La fiche ne donne pas cette valeur ({ $figure }) : c’est une hypothèse. Renseignez-la sur la fiche.
gear-correct = Corriger : { $field }…
gear-legend = Un ? signale une valeur absente de la fiche.
gear-legend_player = Un ? signale une valeur absente de la fiche. Le MJ peut la corriger.
gear-none = Rien ici ne peut se briser.
gear-mode = { $mode } : { $motion }, { $damage }, FO { $st }, mains { $hands }, allonge { $reach }
gear-close = C
gear-heading_item = Objet
gear-heading_kind = Type
gear-heading_weight = Lb
gear-heading_dr = RD
gear-heading_hp = PV
gear-heading_state = État
gear-typed = { $field } : { $hint }
gear-guessed = { $figure }?
gear-quality_kind = { $kind } { FORM($quality, "de") }
gear-layer = { $family } { $dr }
gear-layers = { $layers }
    .separator = {" "}+{" "}
gear-armor = { $where } : { $layers }

ask-family = Corriger le type d’armure…
ask-flexible = Est-elle flexible ?
ask-db_in_scores = Son BD est-il dans les scores ?
ask-rimmed = A-t-il une bordure de métal ?
ask-buckler = Est-ce une bocle ?
ask-two_handed = Se manie-t-elle à deux mains ?

aftermath-title = Le combat est fini. Équipement abîmé ou à terre :
aftermath-item = { $item } ({ $name }) : { $state }

## commands

command-unknown = La commande « { $typed } » n’existe pas. /sunder help en donne la liste.
command-close = La commande « { $typed } » n’existe pas. Vouliez-vous dire /sunder { $close } ?
command-gm_only = Seul le MJ peut utiliser /sunder { $name }. Demandez-lui, ou voyez ce qui vous est permis avec /sunder help.
command-gm_only_ready = Seul le MJ peut utiliser /sunder ready. Pour une manœuvre Apprêt, utilisez /sunder recover.
command-done = C’est fait. Rien de nouveau à afficher.
command-done_now = C’est fait, dans #{ $number }. { $summary }
command-done_for = C’est fait, dans #{ $number } : { $attacker } contre { $defender }.
command-usage = Tapez-la ainsi : { $usage }
command-token_gone = Ce token a disparu, ou n’a pas d’acteur. Sélectionnez-en un autre, ou nommez-en un à la fin : on NAME.
command-no_token = Sélectionnez d’abord un token, ou nommez-en un à la fin : on NAME.
command-which_item = { CAP($name) } : quel objet ? Nommez-en un parmi : { $names }.
command-no_ruling = Sunder n’a pas de décision #{ $number }. Elle est peut-être trop ancienne. Le numéro figure en haut de chaque carte, et le MJ peut lister les dernières avec /sunder log.
command-not_an_exchange = #{ $number } n’est pas un échange. Donnez le numéro de la carte de l’attaque, ou omettez-le pour la dernière attaque.
command-no_rolls = #{ $number } n’est pas un échange, et n’a pas de tel jet à modifier. /sunder undo #{ $number } l’annule.
command-is_undone = La décision #{ $number } est annulée. /sunder redo #{ $number } la rétablit.
command-number = « { $what } » attend un nombre entier de { $least } à { $most }, et non « { $typed } ».

name-same = { CAP($what) } : « { $typed } » désigne plusieurs homonymes ({ $names }). Sélectionnez ou ciblez le bon.
name-doubtful = { CAP($what) } : « { $typed } » a plusieurs correspondances ({ $names }). Complétez le nom.
name-two_types = « { $typed } » peut désigner deux types de dégâts : { $first } ou { $second }. Tapez le mot entre parenthèses.
name-type = { $name } ({ $word })
type_in_full-imp = empalement
type_in_full-pi = perforation
name-close = { CAP($what) } : « { $typed } » est introuvable. Vouliez-vous dire { $close } ?
name-unknown = { CAP($what) } : « { $typed } » est introuvable. Choisissez parmi : { $names }.
name-list = { $names }
    .separator = {"\u00A0"};{" "}

what-token = token de la scène
what-item = objet ({ $name })
what-attack = attaque ({ $name })
what-die = jet de #{ $number }
what-location = localisation
what-target = chose à viser
what-grip = prise
what-outcome = issue à imposer
what-answer = réponse
what-choice = choix
what-figure = valeur à régler
what-state = état
what-remnant = reste d’arme
what-preset = préréglage
what-switch = option
what-control = réglage de blessure
what-pool = réserve ou suivi de ressource ({ $name })
what-effect = effet de critique
what-roll = jet à demander
what-armoury = Armurerie

none-undo = Il n’y a rien à annuler. /sunder log liste les dernières décisions, et /sunder gear modifie directement un objet.
none-redo = Il n’y a rien à rétablir. /sunder log liste les dernières décisions et signale celles qui sont annulées.
none-retry = Aucune écriture n’a échoué. Si une fiche semble fausse, /sunder doctor vérifie la liaison.
none-exchange = Il n’y a aucun échange à modifier. Donnez le numéro de sa carte, par exemple #7, ou lancez d’abord l’attaque depuis la fiche.
none-roll = Aucun jet n’est en attente. La liste à côté du voyant de Sunder montre ce qui vous attend.
none-defense = Aucune attaque n’attend cette défense. Si une défense a été lancée par erreur, le MJ peut passer outre avec /sunder force hit.
none-attack = Vous n’avez aucune attaque récente à modifier. Lancez d’abord l’attaque depuis la fiche, ou demandez au MJ de donner son numéro.
none-clash = Aucune Parade percutante n’attend de choix. Déclarez-en une avec /sunder clash avant le jet de parade.
none-apply = Rien n’attend d’être appliqué. Pour blesser un token, déposez-y un jet de dégâts.
none-spare = Il n’y a pas d’autre jet de dégâts à prendre. Pour changer les dégâts, donnez leur montant : /sunder damage 9.
none-swap = Cette défense ne pouvait répondre qu’à une attaque. /sunder tie la rattache à n’importe quelle autre.
none-death = Aucune mort n’attend votre verdict. /sunder status liste ce qui est en attente.
none-reveal = Aucune décision n’est cachée. /sunder reveal gear montre les badges cachés du token sélectionné.

undo-resting = Des décisions ultérieures reposent sur #{ $number } : { $later }. Les annuler aussi, ou ne modifier que #{ $number } ?
undo-game_aid_stays = Les blessures appliquées par la fenêtre de Game Aid n’ont pas été retirées. Corrigez-les sur la fiche.
undo-for_the_gm = Il est trop tard : seul le MJ peut encore y changer quelque chose. Demandez-lui.
undo-stands = La décision #{ $number } n’est pas annulée. Elle est déjà en vigueur, et /sunder undo #{ $number } l’annule.
undo-done = Décision #{ $number } annulée.
undo-redone = Décision #{ $number } rétablie.

override-no_dice = Sunder ne connaît pas les dés de ce jet. Fixez-le avec /sunder damage #{ $number } AMOUNT.
override-casters_dice = Il n’y a que { $name } qui connaisse les dés de cette attaque. Lancez ses dégâts dans Game Aid.
override-critical = #{ $number } est un coup critique, qui ne permet aucune défense. Modifiez d’abord l’attaque : /sunder die #{ $number } attack 10.
override-nothing_to_force = #{ $number } n’a aucun jet que « { $outcome } » trancherait. /sunder set modifie directement un objet.
override-no_such_roll = #{ $number } n’a aucun jet que « { $outcome } » trancherait. On peut lui imposer : { $others }. /sunder set modifie directement un objet.
override-not_his_roll = Dans #{ $number }, « { $outcome } » ne déciderait d’aucun jet de celui que vous avez nommé. Choisissez dans Imposer… sur la carte.

exchange-one_victim = Sélectionnez le seul token touché, ou nommez-le : on NAME. Un coup qui a rencontré une défense reste sur son défenseur.
exchange-one_target = Ciblez le seul token attaqué, puis réessayez.
exchange-no_feint = #{ $number } ne peut pas être une feinte : l’attaque est à distance, a été déclarée autrement, ou a déjà ses dégâts. Le MJ peut l’annuler, et la feinte pourra alors être relancée.
exchange-gone_on = L’échange #{ $number } est trop avancé pour cela. Le MJ peut l’annuler.
exchange-no_knockback = #{ $number } n’a aucune projection à effectuer. Si l’échange attend un jet ou le bouton Appliquer, commencez par là. Sinon, déplacez le token à la main.
exchange-not_viewed = Sunder ne peut pas déplacer { $name }, car le MJ dont le navigateur tient la liaison affiche une autre scène. Affichez-y la bonne scène, ou déplacez le token de { yards } à la main.
exchange-other_defender = #{ $number } est une attaque contre { $name }, et cette défense est celle de quelqu’un d’autre. Donnez le numéro d’une attaque contre celui qui s’est défendu.
exchange-other_attacker = Dans #{ $number }, c’est { $name } qui attaque, et ces dégâts sont ceux de quelqu’un d’autre. Donnez le numéro d’une attaque de celui qui les a lancés.
exchange-no_damage = #{ $number } n’a aucun jet de dégâts de la table sur un token. Lancez d’abord les dégâts dans Game Aid et déposez-les sur la victime.
exchange-no_defense = #{ $number } n’a pas de jet de défense. Donnez d’abord le numéro qui a la défense, puis celui qui devrait l’avoir.
exchange-own_attack = #{ $number } a sa propre attaque : ce n’est pas un effet secondaire. Donnez d’abord le numéro d’un jet de dégâts sans attaque.
exchange-has_follow_up = #{ $number } a déjà un effet secondaire de ce type. Déposez le jet sur la victime pour en faire une blessure à part.
exchange-moved = #{ $number } a déjà déplacé { $name }. Déplacez le token à la main s’il doit aller plus loin.
exchange-not_hidden = La décision #{ $number } n’est pas cachée : les joueurs la voient déjà. Sans numéro, /sunder reveal prend la dernière qu’ils ne voient pas.
exchange-gear_revealed = { CAP($name) } : ses badges sont visibles des joueurs.

declare-attack = { CAP($name) } annonce sa prochaine attaque : { $what }, à { SIGNED($value) } pour toucher.
declare-parry = { CAP($name) } annonce sa prochaine parade : { $what } avec { $item }, à { SIGNED($value) }.
declare-no_point = { CAP($name) } n’a aucune attaque d’empalement ou de perforation, nécessaire pour trouver une ouverture. Ajoutez-en une à la fiche, ou voyez comment Sunder la lit avec /sunder gear.
declare-no_weapon = { CAP($name) } n’a aucune attaque qui permette cela ({ $what }). Ajoutez-en une à la fiche, ou voyez comment Sunder la lit avec /sunder gear.
declare-foe_has_no_weapon = { CAP($name) } n’a pas d’arme en main. Rien n’a été déclaré : ciblez le bon adversaire et recommencez.
declare-foe_has_no_shield = { CAP($name) } n’a pas de bouclier levé. Rien n’a été déclaré : ciblez le bon adversaire et recommencez.
declare-no_clashing_parry = Pour une Parade percutante, { $name } doit tenir une arme capable de frapper de taille. Prenez-en une avec /sunder hand.
declare-no_cross_parry = Pour une Parade croisée, { $name } doit tenir deux armes. Ramassez celle qui est à terre, ou nommez la seconde : /sunder cross ITEM.
declare-no_supported_parry = Pour une Parade soutenue, { $name } doit tenir une arme à une main. Prenez-en une avec /sunder hand.
declare-empty_handed = { CAP($name) } n’a pas d’arme en main. Prenez-en une avec /sunder hand, ou ramassez-en une avec /sunder pickup.
declare-one_hand = { CAP($name) } tient { $item } à une main.
declare-two_hands = { CAP($name) } tient { $item } à deux mains.
declare-defensive = { CAP($name) } tient { $item } en Prise défensive.
declare-unusable = { CAP($item) } ({ $name }) est à terre ou inutilisable. Ramassez cet objet avec /sunder pickup, ou prenez-en un autre avec /sunder hand.
declare-hand = { CAP($name) } a { $item } en main.
declare-holding = { CAP($name) } a en main : { $item }. Prendre :
declare-nothing = rien
declare-canceled = { CAP($name) } : sa prochaine attaque et sa prochaine parade seront ordinaires.
declare-all_ready = { CAP($name) } n’a rien à apprêter. Pour un objet à terre, il faut /sunder pickup.
declare-nothing_dropped = { CAP($name) } n’a aucun objet de ce genre à terre. /sunder gear montre ce qui est à terre ou perdu, et /sunder recover apprête ce qui est seulement à réapprêter.
declare-parry_crossed = { CAP($name) } annonce sa prochaine parade : { $what } avec { $item } et { $second }, à { SIGNED($value) }.

set-figures = « { $typed } » n’est pas une valeur réglable. Choisissez parmi : { $figures }.
set-state = { CAP($item) } ({ $name }), nouvel état : { $state }.
set-remnant = { CAP($item) } ({ $name }), nouvel état : brisé ({ $remnant }).
set-useless = inutilisable
set-hp = { CAP($item) } ({ $name }) passe à { $hp }/{ $full } PV.
set-above_full = { CAP($item) } a { $full } PV en parfait état. Pour aller au-delà, changez ses PV max. sur la carte d’équipement.
set-unbreakable = { CAP($item) } ne se brise pas. Si c’est une arme, réglez d’abord son type.
set-corrected = { CAP($item) } ({ $name }) : la valeur « { $figure } » est désormais { DECIMAL($value) }.
set-uncorrected = { CAP($item) } ({ $name }) : la valeur « { $figure } » est de nouveau lue sur la fiche.
set-shared = Cela vaut pour tous les tokens de cet acteur. Pour un seul token, terminez la ligne par « only », ou cochez « Ce token seulement » sur la carte d’équipement.

upkeep-whole = en parfait état
upkeep-repaired = { CAP($item) } ({ $name }) est de nouveau en parfait état.
upkeep-no_armoury = { CAP($name) } n’a pas la compétence Armurerie. Nommez un forgeron avec « by NAME », ou bien :
upkeep-nothing_damaged = { CAP($name) } n’a rien là qui gagnerait à être réparé. /sunder gear montre ce qui est abîmé.
upkeep-last_one = { CAP($name) } n’a pas d’autre exemplaire de « { $item } » sur sa fiche. Augmentez-y la quantité, ou prenez une autre arme avec /sunder hand.
upkeep-drawn = { CAP($name) } dégaine un nouvel exemplaire de « { $item } », et en garde { $left } en réserve.
upkeep-not_on_sheet = { CAP($name) } n’a pas « { $item } » sur sa fiche. Ajoutez-y d’abord cet objet, avec ses attaques, ou nommez la ligne avec « as NAME ».
upkeep-which_copy = { CAP($name) } a { $count } fois « { $item } » sur sa fiche. Indiquez l’exemplaire récupéré, en comptant depuis le haut : as “{ $item } { $count }”.
upkeep-give_how = Sélectionnez le seul token qui donne, puis ciblez ou nommez celui qui reçoit : /sunder give ITEM to TOKEN.
upkeep-given = { CAP($giver) } remet { $item } à { $taker }, sous le nom { $copy } : { $state }.
upkeep-forgotten = Sunder a oublié l’usure et les corrections pour { $name }.

rules-title = Le préréglage est { $preset }.
rules-title_changed = C’est fait. Le préréglage est { $preset }.
rules-changed = { $title } ({ $name }) : { $value }
rules-followed = { $title } ({ $name }) : { $value }, comme dans Game Aid
rules-other_preset = Préréglage { $preset } : { $does }
rules-our_smith = Règle propre à Sunder, car le livre ne donne pas de tarif : un forgeron payé travaille comme s’il obtenait toujours 10, et facture à l’heure.
rules-how = Pour modifier une valeur : /sunder rules NAME VALUE. Choisir un préréglage efface les options qui s’y ajoutaient.
rules-paused = Sunder est en pause. Il ignore les jets, et c’est la fenêtre de dégâts de Game Aid qui s’ouvre, jusqu’à /sunder resume.
rules-resumed = Sunder arbitre de nouveau.
rules-heading_setting = Paramètre
rules-heading_name = Nom
rules-heading_value = Valeur
rules-switch = { $name } : { $value }. { $hint }
rules-takes_number = un nombre entier de { $least } à { $most }
rules-on = activé
rules-off = désactivé
rules-language_needs_module = Il faut pour cela une version plus récente du module Sunder. Mettez-le à jour et rechargez la page.
rules-takes = { $name } attend { $takes }, et non « { $typed } ».

words-title = Les mots propres à cette table :
words-none = Cette table n’a aucun mot qui lui soit propre.
words-added = « { $word } » signifie désormais { $meaning }.
words-forgotten = Le mot « { $word } » est oublié.
words-unknown = « { $word } » n’est pas un mot de cette table. /sunder word en donne la liste.
words-too_many = Une table peut avoir { $most } mots. Oubliez-en un d’abord.
words-taught = { $word } : { $meaning }
words-meanings = { $heading } : { $meanings }

log-title = Les dernières décisions :
log-empty = Il n’y a encore aucune décision.
log-undo = #{ $number } { $summary }
log-redo = #{ $number } (annulée) { $summary }

status-running = Sunder arbitre selon le préréglage { $preset } (options modifiées : { $changed } ; dés : { $dice }).
status-preview = Sunder donne un aperçu du préréglage { $preset }, et n’inscrit rien.
status-paused = Sunder est en pause. /sunder resume le relance.
status-yours = Voici ce qui vous attend.
status-none_yours = Rien ne vous attend.
status-idle = Rien n’est en attente.
status-unapplied = #{ $number } reste à appliquer. { $summary }
status-roll = #{ $number }, { $attacker } contre { $defender }, attend un jet.
status-blind = #{ $number }. { $summary }
status-task = #{ $number } attend un jet. { $summary }
status-defense = #{ $number }, { $attacker } contre { $defender }, attend une défense.
status-damage = #{ $number }, { $attacker } contre { $defender }, attend les dégâts.

odds-not_allowed = Le MJ n’a pas ouvert les probabilités aux joueurs, car elles trahissent les valeurs de l’adversaire. Il peut les autoriser avec /sunder rules player_odds on.
odds-no_target = Sélectionnez un token et ciblez-en un autre, puis redemandez.
odds-no_location = { CAP($name) } n’a pas de localisation { $typed }. La fiche indique : { $places }.
odds-no_attack = { CAP($name) } n’a pas d’attaque { $typed } qui cause des dégâts. La fiche indique : { $attacks }.
odds-none = aucune
odds-working = Calcul des probabilités…
odds-title = { $attacker } contre { $defender } : { $attack }
odds-mean_injury = Blessure moyenne
odds-missed = Coup manqué
odds-defended = Défense réussie
odds-hit = Touche
odds-clean = Défense nette
odds-damaged = Objet abîmé
odds-unready = Objet à réapprêter
odds-dropped = Objet à terre
odds-broken = Objet brisé
odds-destroyed = Objet détruit
odds-knocked_back = Projection
odds-injured = Blessure
odds-attacker_harmed = Arme de l’attaquant abîmée

job-busy = Sunder traite encore des questions précédentes. Redemandez dans un instant.
job-too_slow = Le calcul a dépassé { DECIMAL($seconds) } s, et Sunder a abandonné. Redemandez pour une seule attaque : /sunder odds ATTACK.
job-failed = Sunder n’a pas pu faire ce calcul. Les détails sont dans le fichier errors.log du serveur.

manual-title = Les commandes de Sunder
manual-intro = Tapez `/sunder` suivi d’une commande dans le tchat. Les boutons des cartes et du menu d’un token lancent les mêmes commandes.
manual-reading = Les mots en majuscules sont à remplacer par les vôtres, et ceux entre parenthèses sont facultatifs. #N est le numéro d’une carte ; sans lui, une commande prend la dernière décision qui convient, ou la dernière qui concerne le token nommé.
manual-names = Une commande agit sur les tokens sélectionnés, ou sur celui que vous nommez avec « on NAME » à la fin ou @NAME n’importe où. Toute partie non ambiguë d’un nom suffit, quelle que soit la casse ; mettez entre guillemets droits un nom qui contient un mot comme « on » ou « to ».
manual-resting = Quand des décisions ultérieures reposent sur celle que vous annulez ou modifiez, Sunder le signale et ne change rien. Terminez la commande par `all` pour les annuler aussi, ou par `only` pour les conserver.
manual-macros = Une macro de tchat accepte les mêmes lignes. Une macro de script appelle `game.modules.get("gurps-sunder").api.command("undo")`.
manual-common = Ce qu’un MJ fait le plus souvent
manual-show = Voir
manual-declaring = Déclarations
manual-rulings = Décisions
manual-wounds = Blessures
manual-gear = Équipement
manual-table = La table
manual-owner = Le propriétaire du token
manual-gm = Le MJ
manual-anyone = Tout le monde
manual-heading_command = Commande
manual-heading_does = Effet
manual-heading_who = Qui

common-undo = Annuler ce qui vient de se passer : { $example }
common-die = Changer un jet, et faire recalculer le reste : { $example }
common-force = Décider d’une issue, par exemple qu’une lame tient bon : { $example }
common-gear = Voir l’équipement du token sélectionné, où le MJ peut tout modifier : { $example }
common-repairs = Réparer l’équipement du groupe, et en totaliser le coût : { $example }
common-beat = Faire de votre prochaine attaque un battement : { $example }
common-grip = Prendre votre arme à deux mains : { $example }
common-recover = Remettre en garde une arme écartée ou à réapprêter : { $example }
common-pickup = Ramasser ce que vous avez lâché : { $example }

help-beat = La prochaine attaque est un battement sur l’arme ou le bouclier de la cible.
help-strike = La prochaine attaque frappe l’arme ou le bouclier de la cible, pour les briser.
help-disarm = La prochaine attaque tente de faire sauter l’arme ou la bocle de la cible.
help-chink = La prochaine attaque vise un défaut de l’armure.
help-gap = La prochaine attaque vise un interstice entre deux pièces d’armure.
help-clash = La prochaine parade est une Parade percutante.
help-cross = La prochaine parade est une Parade croisée, avec cette seconde arme.
help-support = La prochaine parade est une Parade soutenue.
help-cancel = Renonce à une attaque ou à une parade déclarée.
help-grip = Règle la prise sur l’arme en main.
help-hand = Prend une arme en main, ou un bouclier au bras.
help-recover = Effectue un Apprêt : apprête ce qui doit l’être, et met fin au malus d’un battement.
help-pickup = Ramasse ce qui a été lâché ou lancé.
help-roll = Fait un jet en attente sur une carte.
help-choose = Fait un choix que laisse une Parade percutante.
help-target = Dirige une attaque ou une feinte vers le token que vous ciblez.
help-undefended = Indique qu’une attaque ne rencontre aucune défense.
help-feint = Indique qu’un jet d’attaque était une feinte ou, avec no, que c’était une attaque.
help-answer = Répond à la question #N par un échange, un total à garder, none, both ou feint, comme le font ses boutons.
help-apply = Applique la blessure d’un coup, ou une décision seulement proposée.
help-move = Déplace un token de sa distance de projection.
help-undo = Annule une décision ou une commande.
help-redo = Rétablit une décision annulée. Avec « again », ce qui avait guéri de la blessure est aussi retiré.
help-die = Change un jet d’une décision, et la résout de nouveau en gardant les autres.
help-reroll = Relance un jet d’une décision.
help-location = Change la localisation d’un coup, ou la tire sur la table de la victime.
help-wound = Change un élément d’une blessure, par exemple dr 4, type burn ou explosion 3. La valeur default annule ce changement.
help-critical = Applique l’effet obtenu sur votre table des coups ou des échecs critiques, par exemple double ou dropped.
help-kill = Laisse mourir un personnage que les règles ont tué.
help-spare = Laisse plutôt ce personnage inconscient.
help-check = Demande un jet pour rester conscient, sortir de l’étourdissement ou survivre à une blessure mortelle.
help-clear = Retire un choc auquel aucune décision ne mettra fin, par exemple après la perte du journal. C’est irréversible.
help-skip = Dispense du jet pour rester conscient celui qui ne fait rien.
help-force = Décide d’une issue, quel que soit le jet.
help-use = Prend le jet de dégâts ultérieur de l’attaquant à la place de celui qui comptait.
help-swap = Attribue une défense à l’autre attaque à laquelle elle pouvait répondre.
help-tie = Rattache la défense ou le jet de dégâts de #N à l’échange #M, ou en fait un effet secondaire de celui-ci.
help-reveal = Montre aux joueurs une décision cachée.
help-dialog = Ouvre un coup dans la fenêtre de dégâts de Game Aid, qui règle alors sa blessure.
help-retry = Inscrit de nouveau ce que Foundry a refusé.
help-gear = Montre l’équipement d’un token tel que Sunder le lit, hypothèses en tête.
help-edit = Montre la carte d’équipement avec un objet, un mode, une localisation ou « traits » ouvert à la modification.
help-set = Règle une valeur ou l’état d’un objet, d’un mode ou de l’armure d’une localisation.
help-damage = Abîme un objet, ou change les dégâts d’un échange.
help-repair = Répare un objet, ou tout ce qui est abîmé, par un jet d’Armurerie ou entièrement.
help-repairs = Ouvre la carte des réparations du groupe, qui totalise le temps et l’argent.
help-ready = Apprête un objet, même à terre, et met fin au malus d’un battement.
help-draw = Met de côté l’exemplaire en main, et en dégaine un neuf pris dans un lot.
help-give = Reporte l’usure et les corrections d’un objet sur son exemplaire récupéré, sur une autre fiche.
help-word = Apprend à Sunder un mot de vos fiches, ou liste ceux qu’il a appris.
help-forget = Efface toute l’usure et toutes les corrections des tokens sélectionnés. C’est irréversible.
help-odds = Indique la défense la plus sûre entre le token sélectionné et sa cible, dans les deux sens, en l’état du combat.
help-rules = Montre le préréglage, les options et les paramètres, ou en modifie un.
help-pause = Suspend l’arbitrage jusqu’à la reprise.
help-resume = Reprend l’arbitrage.
help-log = Liste les dernières décisions.
help-status = Liste ce qui attend un jet ou un clic.
help-pair = Donne au module le jeton d’appairage du serveur.
help-doctor = Vérifie la liaison, les versions et chaque partie de Game Aid dont Sunder dépend. Avec « full », demande d’abord confirmation, puis joue un court combat sur une scène à part, supprime cette scène et vous remet un rapport.
help-help = Liste les commandes, ou en explique une.

details-beat = Sunder ajoute le malus pour toucher, ainsi que Désarmement ou une technique de Battement si la fiche en a une.
details-grip = Tenir une arme à deux mains range le bouclier, tout comme une attaque à deux mains.
details-recover = Finir un tour avec la manœuvre Apprêt a le même effet.
details-choose = Si elle échoue, l’attaquant choisit weapon ou target ; si elle réussit, le défenseur choisit impale ou crush, bind ou no_bind.
details-apply = Sans jet de défense, cela signifie qu’il n’y en a pas. Avec « anyway », le coup blesse malgré une défense réussie. « directly » compte les dégâts tels quels comme blessure, et les deux autres disent qui est informé.
details-location = La commande accepte les localisations de la victime, comme left arm ou wing. Retaper random relance le tirage.
details-wound = Les réglages sont damage, dr, type, words, divisor, multiplier, wounding, extra_wounding, half_damage, shotgun, explosion, times, hits, hardened, vulnerability, damage_reduction, tolerance, flexible, blunt_trauma, location_wounding, pool, follow_up, linked, male, stunned, prone, direct et told, ainsi que toute faiblesse inscrite sur la fiche de la victime, comme silver. « wound reset » les efface tous.
details-critical = Les effets d’un coup critique sont maximum, double, triple, half_dr, major_wound et victim_drops. Ceux d’un échec sont dropped, unready, broken, fall, hits_self et hits_self_half ; ils frappent le défenseur si sa défense a échoué, et sinon l’attaquant. « none » retire l’effet.
details-undo = Les PV et l’usure sont rendus à hauteur de ce qui a été perdu : les soins reçus entre-temps sont donc conservés. États et positions ne sont rétablis que s’ils n’ont pas changé depuis.
details-die = Toute partie non ambiguë du nom anglais du jet suffit, comme grip, break ou damage. Avec son #N, cela vaut aussi pour une réparation ou des dégâts sur un objet, de même que reroll et force. S’il y a plusieurs objets, nommez aussi l’objet ou son token.
details-force = Les issues sont : { $outcomes }. « keeps » et « drops » concernent la prise. Si cela peut arriver aux deux camps, précisez lequel : /sunder force breaks on NAME.
details-tie = Si #M a déjà un tel jet, les deux sont intervertis. Un jet non rattaché a son propre numéro sur la carte qui le propose.
details-reveal = « reveal fight » montre toutes les décisions cachées de ce combat. « reveal gear » montre plutôt les badges cachés des tokens sélectionnés.
details-set = Un objet a hp (ce qui lui reste), state (sound, broken, destroyed, ready, unready, dropped) et remnant. Ses valeurs sont max_hp, dr, weight, price, kind, quality et material. Un bouclier a aussi db, db_in_scores, rimmed et buckler. Un mode a motion, min_st, two_handed et reach. Une localisation, ou toute l’armure (« armor »), a family, flexible, dr, dr_crushing, natural, location et wear. Une pièce d’armure a price. La valeur « auto » retire une correction. Une correction vaut pour tous les tokens d’un acteur, sauf si la ligne finit par « only ». { set-more_figures }
details-damage = « damage sword 4 » retire 4 PV ; « damage sword 2d+1 cut » est un coup porté contre sa RD ; « damage #7 12 » modifie cet échange.
details-repair = Le jet utilise la meilleure Armurerie parmi les tokens des joueurs sur la scène (un PNJ utilise la sienne), sauf si « by » désigne un token ou un niveau de compétence.
details-repairs = Le MJ l’ouvre, et « on NAME » y ajoute un PNJ. Ses boutons lancent les travaux : « repairs roll ITEM by TOKEN », permis aussi aux joueurs, « repairs smith ITEM » et « repairs replace ITEM ». Avec #N, le travail n’est fait que si cette décision est encore la dernière de l’objet. « repairs modifier -2 » tient compte des outils, et « repairs done » clôt la carte.
details-give = Avec « add », l’objet est aussi ajouté à cette fiche. Avec « anyway », l’usure qu’a déjà l’exemplaire est remplacée. Sans « to », l’objet va à votre cible.
details-word = « word miecz sword » apprend un mot ; « word miecz forget » ou « word forget all » efface.
details-rules = Le nom d’une option, tapé seul, affiche son explication, et la valeur « default » la rend au préréglage.
details-odds = Nommer une attaque, une localisation ou un modificateur, comme dans odds sword at neck -2, ne donne que votre propre attaque. Les joueurs n’y ont droit que si le MJ active player_odds.

## faults

fault-no_skill = Il faut la compétence d’arme { FORM($side, "de") }, que la fiche ne donne pas. Renseignez-la sur la fiche.
fault-no_damage = Il faut les dégâts de l’arme { FORM($side, "de") }, que la fiche ne donne pas. Renseignez-les sur la fiche.
fault-no_min_st = Il faut la FO de l’arme { FORM($side, "de") }, que la fiche ne donne pas. Réglez-la sur la carte de /sunder gear.
fault-no_body = Une localisation aléatoire demande les localisations { FORM($side, "de") }, et la fiche ne donne pas leurs jets.
fault-no_item = Il faut l’arme ou le bouclier { FORM($side, "de") }, qui n’en a pas. /sunder gear montre ce que Sunder a lu.
fault-preset = Sunder ne connaît pas le préréglage de ce monde. Choisissez-en un autre dans les paramètres de Sunder.
fault-switch = Les paramètres de ce monde ont une option, ou une valeur d’option, que Sunder ne connaît pas : { $name }. Choisissez de nouveau le préréglage dans les paramètres de Sunder, ou mettez le serveur à jour.
fault-total = Le jet { FORM($die, "de") } ne peut pas donner ce total. Indiquez-en un que ses dés permettent.
fault-too_many_ways = Les dés peuvent tomber de trop de façons pour des probabilités exactes. Choisissez une attaque avec moins de dés, de touches ou d’effets secondaires.
fault-other = Les règles ne peuvent pas traiter ceci : { $why }
closed-module_older = Le protocole du module est en version { $module }, celui du serveur en { $server }. Mettez le module à jour.
closed-server_older = Le protocole du module est en version { $module }, celui du serveur en { $server }. Mettez le serveur à jour.
closed-full = Ce serveur est plein, avec { $most } mondes.
closed-journal = Le serveur ne peut pas utiliser son journal. Sa fenêtre dit pourquoi.
closed-too_fast = Trop de messages : la limite est de { $most } par seconde.
server-too_large = Le message est trop lourd : { DECIMAL($size) } Mio, pour une limite de { DECIMAL($limit) }. Sélectionnez moins de tokens.
server-newer_settings = Les paramètres de ce monde ont été enregistrés par un Sunder plus récent (format { $version } ; ce serveur lit le { $known }). Mettez le serveur à jour.
server-invalid = Le message n’est pas valide : { $why }.
server-failed = Sunder a échoué, et rien n’a changé. Les détails sont dans le fichier errors.log du serveur.
server-disk_full = Le disque est plein : impossible d’écrire le journal { $path }. Libérez de l’espace.
server-unwritable = Impossible d’écrire le journal { $path } ({ $why }). Vérifiez les droits et l’espace libre du dossier, ou choisissez-en un autre avec --data-dir.

## guesses

guess-line = { CAP($thing) } ({ $name }{ $count ->
        [1] {""}
       *[other] , { $count } tokens
    }) : Sunder retient { $figures }.
guess-armor = armure
guess-armor_on = { $piece } { at_where }{ $others ->
        [0] {""}
        [one] {" "}et à un autre endroit
       *[other] {" "}et à { $others } autres endroits
    }
guess-traits = traits
guess-pounds = { DECIMAL($pounds) } lb
guess-weapon = « { $kind } en { $material } de { guess-pounds } »
guess-shield = « bouclier en { $material } de { guess-pounds }, BD { $db } »
guess-natural = « partie du corps, incassable »
guess-no_weapon = « pas une arme »
guess-bare = « RD 0 »
guess-layer = « RD { $dr }, { $family }, { $flexible ->
        [yes] flexible
       *[no] rigide
    } »
guess-blunt_axe = gourdin ou masse
guess-blunt_two_handed_axe = massue ou maillet à deux mains
guess-two_handed_axe = hache à deux mains
guess-fencing = arme d’escrime
family_of-fibrous = tissu
family_of-leather = cuir
family_of-mail = mailles, écailles ou segments
family-pieced = écailles ou segments
family_of-plate = plates
family_of-natural = armure naturelle
kind_of-axe = hache, masse ou gourdin
kind_of-two_handed_axe = hache ou maillet à deux mains
kind_of-fencing = arme d’escrime
kind_of-natural = partie du corps
kind_of-none = ni arme ni bouclier
guess-detail = « { $figure } : { DECIMAL($value) } »
guess-of_mode = { $figure } ({ $mode })
guess-confirm = Confirmer
guess-correct = Corriger…
guess-choice = { $figure } : { DECIMAL($value) }
guess-extend = Étendre à chaque { $names }
guess-looted = Son poids de { DECIMAL($pounds) } lb était une hypothèse. S’il est faux, changez-le sur la fiche.
note-guess_corrected = Le MJ a corrigé une valeur, et tout est recalculé avec les mêmes jets.

taken-quality = « { FORM($named, "de") } »
taken-motion = { $value ->
        [swing] « de taille »
       *[thrust] « d’estoc »
    }
taken-min_st = « FO { $value } requise »
taken-two_handed = { $value ->
        [yes] « à deux mains »
       *[no] « à une main »
    }
taken-unbreakable = { $value ->
        [yes] « incassable »
       *[no] « cassable »
    }
taken-reach = « allonge { $value } »
taken-db_in_scores = { $value ->
        [yes] « déjà compté dans les défenses »
       *[no] « non compté dans les défenses »
    }
taken-location = « localisation : { $named } »
taken-tolerance = « { $named } »
taken-vulnerability = « vulnérable ×{ $value } »

guesses-title = { $count ->
        [0] Sunder n’a aucune question sur les fiches de cette scène.
        [one] Il y a une hypothèse sur cette scène.
       *[other] Il y a { $count } hypothèses sur cette scène. Les plus importantes viennent en premier.
    }
guesses-more = Il en reste { $count } à afficher à mesure que vous réglez celles-ci. Rien ne vous y oblige : une carte pose la question quand une décision en dépend.
guesses-problem = { $name } : { $problem }
guesses-problems = { $count ->
        [one] Un élément de ces fiches est absent, ambigu ou non lu. Voir sous « Plus ».
       *[other] { $count } éléments de ces fiches sont absents, ambigus ou non lus. Voir sous « Plus ».
    }
guesses-forget = Oublier une correction étendue…
guesses-no_tokens = Il n’y a aucun token sur cette scène. Affichez la scène du combat et réessayez.
guesses-crowded = Sunder n’a lu que { $read } des { $count } tokens de cette scène. Pour un autre, sélectionnez-le et tapez /sunder gear.

help-guesses = Liste les hypothèses que Sunder a dû faire sur les tokens de la scène, les plus importantes en tête.
help-confirm = Accepte l’hypothèse de Sunder sur un objet, une armure ou « traits », pour qu’aucune carte ne repose la question.
help-correct = Corrige une valeur pour tous les tokens d’un acteur. Avec #N, résout de nouveau cet échange avec les valeurs actuelles.
help-extend = Étend une correction à tous les objets de ce nom dans le monde, partout où Sunder ferait une hypothèse.
confirm-done = { CAP($thing) } ({ $name }), hypothèse confirmée : { $figures }.
confirm-nothing = Il n’y a rien à confirmer : ce n’est pas une hypothèse, ou elle a changé depuis.
correct-which = Nommez l’objet, la localisation ou « traits », comme dans /sunder confirm spear.
correct-whose = Les deux combattants ont quelque chose qui s’appelle « { $typed } ». Mettez « attacker » ou « defender » devant ce nom.
correct-not_in_it = Ce token n’intervient pas dans #{ $number }.
correct-token_gone = Ce token a disparu : #{ $number } reste en l’état. Pour ses semblables, /sunder guesses pose la même question.
correct-others = Ces décisions ont été calculées avec l’ancienne valeur, et restent telles qu’elles ont été appliquées :
correct-other = #{ $number } : { $summary }
correct-again = Recalculer
guesses-token_gone = Ce token a disparu : rien n’a été modifié. La liste est maintenant à jour.
what-extended = nom corrigé pour le monde entier
none-extend = Il n’y a aucune correction à étendre. Corrigez ou confirmez d’abord un objet sur une carte, ou avec /sunder guesses.
extend-not_one = #{ $number } n’est pas une correction d’objet en vigueur : impossible de l’étendre.
extend-done = Cela vaut désormais pour chaque { $names } du monde, sauf indication contraire de sa fiche ou de sa propre correction. Un poids ou une FO ne vaut que pour les objets de taille comparable.
extend-forgotten = { CAP($item) } n’a plus de correction pour le monde entier. Chaque acteur garde la sienne.
extend-none = Le monde n’a aucune correction propre.
extend-stands = La correction pour chaque { $item } du monde reste en vigueur. /sunder guesses a un menu pour l’oublier.
extend-too_many = Un monde peut garder { $most } corrections. Oubliez-en avec /sunder extend forget, suivi d’un nom.
settings-corrections = Les corrections du monde sont endommagées. Effacez-les avec /sunder extend forget all.

## history

undo-command = Commande « { $typed } » annulée.
undo-command_again = Commande « { $typed } » rétablie.
undo-now = #{ $number } dit désormais : { $summary }
undo-final = La dernière action, « { $typed } », est irréversible : rien n’a été modifié. Annulez encore pour revenir sur ce qui la précède.
undo-no_change = #{ $number } n’a aucune modification annulable à part. /sunder undo #{ $number } annule toute la décision.
control-undo_change = Annuler la dernière retouche
redo-moved_on = #{ $later } a modifié cet objet depuis l’annulation de #{ $number }. Annulez d’abord #{ $later }, ou redonnez l’objet.
redo-worked_out_again = Ceci a été recalculé en le rétablissant, et peut donc différer d’avant. Ce qui a changé entre-temps : { $things }.
redo-hp_of = PV ({ $name })
control-wound_again = Infliger de nouveau toute la blessure
redo-not_there = Impossible de rétablir #{ $number } : { $item } n’est plus à l’endroit du ramassage. Si l’objet est ailleurs, ramassez-le là-bas.
card-unseen = un adversaire hors de vue
own-title = Seuls vous et le MJ apprenez ce qui arrive à { $name }.
own-undone = Le MJ a annulé ceci.
own-rest_is_secret = La suite est cachée à la table.
prompt-blind = Jet caché, pas encore inscrit : { $summary }
roll-gm_is_asked = Sunder demande au MJ à quelle attaque correspond ce jet. Ne le relancez pas.
note-blind_more = Un joueur a fait un jet caché : rien de plus n’est inscrit tant que vous ne révélez pas ceci.
note-blind = Un joueur a fait un jet caché : rien n’est inscrit tant que vous ne révélez pas ceci.
control-reveal_and_write = Révéler et inscrire
control-reveal_fight = Révéler tout le combat
exchange-blind = #{ $number } vient d’un jet caché, et ne déplace personne tant que vous ne le révélez pas.
reveal-fight = { $count ->
        [one] { $count } décision révélée
       *[other] { $count } décisions révélées
    }.
note-revealed_in_short = Un token ou un objet a disparu : seul le résultat peut être montré.
reveal-left = Ces décisions viennent de jets cachés et restent non inscrites, car un de leurs tokens ou objets a disparu : { $rulings }.
since-item = Avec ce qui s’est passé depuis, { $item } est à { $hp }/{ $full }.
since-hp = Avec ce qui s’est passé depuis, { $name } est à { $hp }/{ $full } PV.

## loot

help-take = Ramasse ce qu’un autre a lâché ou lancé, et l’ajoute à votre fiche avec ses attaques. Un joueur a besoin de l’accord du MJ.
help-identify = Indique qu’un objet est l’exemplaire usé qui portait son nom ou, avec « new », qu’il est neuf. Sunder pose la question en cas de doute.
state-gone = perdu
warning-gone = { CAP($item) } n’est plus là : quelqu’un d’autre l’a.
loot-lost = { $lost } PV en moins
loot-may_take = { CAP($name) } veut ramasser { $item } ({ $owner }).
loot-allow = Autoriser
loot-refuse = Refuser
loot-asked = Sunder a demandé au MJ si { $name } peut ramasser { $item }.
loot-refused = Le MJ a refusé que cet objet soit ramassé.
loot-taken = { CAP($name) } ramasse { $item } ({ $owner }) : { $state }.
loot-taken_as = { CAP($name) } ramasse { $item } ({ $owner }), sous le nom { $copy } : { $state }.
loot-attack = { $mode } : compétence { $level }, { $damage }.
loot-untrained = { CAP($name) } n’a pas la compétence { $skill }, et l’utilise par défaut.
loot-unknown_skill = Sunder ne sait pas quelle compétence il faut, et a pris DX-5. Corrigez le niveau sur la fiche « { $name } ».
loot-take_which = Plusieurs objets gisent à terre : { $names }. Duquel s’agit-il ?
loot-whose = { $item } ({ $name })
loot-nothing_there = Rien de tel ne gît à terre. Quelqu’un l’a peut-être ramassé, ou le token de son propriétaire a été supprimé.
loot-own_item = { CAP($item) } appartient déjà à { $name }. Pour donner cet objet à quelqu’un d’autre, sélectionnez d’abord son token.
loot-one_token = Sélectionnez un seul token, ou nommez-le avec « on NAME ».
loot-old_module = Il faut une version plus récente du module Sunder, capable d’ajouter des lignes à une fiche. Mettez-le à jour, ou ajoutez l’objet à la main et utilisez /sunder give.
loot-token_gone = Ce token a été supprimé : la question est abandonnée.
loot-is_gone = { CAP($name) } n’a plus { $item }. Si c’est une erreur, annulez la décision qui lui a pris cet objet ; le MJ peut aussi utiliser /sunder ready avec son nom.
loot-nothing_to_pass = { CAP($item) } ({ $giver }) n’a aucune usure à transmettre : rien n’a changé. { CAP($copy) } ({ $taker }) garde son état : { $state }.
loot-has_wear = { CAP($item) } ({ $name }) a sa propre usure : { $state }. Quel est l’objet récupéré ? Pour nommer une autre ligne, ajoutez « as NAME ».
loot-onto = { $item }
loot-onto_worn = { $item } ({ $state }) : remplacer son usure
loot-add_row = L’ajouter à la fiche « { $name } »
loot-no_stack = { CAP($item) } ({ $name }) n’est pas un lot : on ne peut rien en retirer. Omettez « add » pour reporter l’usure sur cette ligne.
loot-dragged = { CAP($giver) } remet { $item } à { $taker } : { $state }.
loot-dragged_plain = { CAP($giver) } remet { $item } à { $taker }.
loot-which_went = { CAP($giver) } a donné { $count } × { $item } à { $taker }, et un exemplaire de ce lot est usé : { $state }. A-t-il changé de mains ?
loot-merged = { CAP($item) } ({ $giver }) a de l’usure ({ $state }), et Game Aid a ajouté cet exemplaire à ceux que { $taker } avait déjà. Où va son usure ?
loot-worn_one = L’exemplaire usé est parti
loot-whole_one = L’exemplaire usé est resté
loot-own_row = Mettre l’exemplaire usé à part
loot-in_hand = L’exemplaire usé est en main
loot-replace_wear = Remplacer l’usure de cette ligne
loot-leave = Nulle part
loot-same_or_new = { CAP($item) } ({ $name }) : sa ligne a été remplacée, et son état était « { $state } ». Est-ce le même objet ? Il compte comme intact jusqu’à votre réponse.
loot-the_same = Le même
loot-that_one = C’est { $item } { $place }
loot-a_new_one = Un neuf
loot-is_same = { CAP($item) } ({ $name }) est le même objet qu’avant : { $state }.
loot-is_new = { CAP($item) } ({ $name }) est un objet neuf.
loot-no_doubt = { CAP($name) } : Sunder n’a aucune question de ce genre sur son équipement. Pour changer l’usure d’un objet, utilisez /sunder set.
loot-allowed = { CAP($name) } peut prendre { $item }, qui figure désormais sur sa fiche.
loot-in_preview = { CAP($item) } ({ $giver } ; { $state }) : cet objet a été glissé vers { $taker } pendant l’aperçu, et son usure n’a pas suivi. Une fois l’aperçu désactivé, dites si elle doit suivre.
loot-too_late = Quelqu’un d’autre a pris { $item }.

## odds

odds-safest = Le plus sûr pour { $name } : { $defense } ({ $hurt } de risque de blessure). Aucune défense n’expose l’équipement.
odds-safest_for_both = Le plus sûr pour { $name } comme pour { $item } : { $defense } ({ $hurt } de risque de blessure).
odds-safest_for_each = Le plus sûr pour { $name } : { $defense } ({ $hurt } de risque de blessure). Pour { $item } : { $other } ({ $other_hurt } de risque de blessure).
odds-only_defense = { CAP($name) } n’a qu’une défense : { $defense } ({ $hurt } de risque de blessure).
odds-undefended = { CAP($name) } ne peut pas se défendre, et l’attaque réussit dans { $hit } des cas.
odds-best_foil = Meilleure défense pour { $name } : { $defense }. { $kind ->
        [beat] Le battement
        [sunder] La frappe sur l’équipement
        [disarm] Le désarmement
       *[other] L’attaque
    } réussit alors dans { $hit } des cas.
odds-scores = Compétence { $skill } { $place }, contre { $defenses }.
odds-scores_vague = Une attaque { $place }, contre { $defenses }.
odds-scores_rolled = L’attaque a touché { $place }. En face : { $defenses }.
odds-at = { GENDER($place) ->
        [m] { FORM($place, "a") }
        [f] { FORM($place, "a") }
       *[other] ({ $place })
    }
odds-at_random = à une localisation aléatoire
odds-for = { $place } pour { $damage }
odds-score = { $roll } { $score }
odds-no_defense = aucune défense
odds-defense_with = { $defense } ({ $item })
odds-punch = coup de poing
odds-counted = Pris en compte pour { $name } : { $things }.
    .separator = {"\u00A0"};{" "}
odds-nothing = aucun modificateur
odds-unseen = des valeurs que seul le MJ voit
odds-modifier = { SIGNED($value) } { $why }
odds-modifier_to = { SIGNED($value) } { $why } ({ $rolls })
odds-to_damage = { $modifier } (dégâts)
odds-capped = compétence plafonnée à { $cap }
odds-strong = Attaque massive (en puissance)
odds-twice = Défense massive (double), avec la plus sûre des autres défenses après un échec
odds-hp = { $hp } PV sur { $full }
odds-item_worn = { $item } a perdu { $lost } PV
odds-item_worn_vague = { $item } a de l’usure
odds-item_state = { $item } ({ $state })
odds-worn_armor = armure usée

counted-stunned = étourdi
counted-prone = allongé
counted-kneeling = agenouillé
counted-crouching = accroupi
counted-sitting = assis
counted-crawling = rampant
counted-shock = choc
counted-nauseated = nauséeux
counted-blind = aveugle
counted-reeling = chancelant
counted-very_tired = très fatigué
counted-equipment = équipement
counted-all_out_attack = Attaque massive
counted-all_out_defense = Défense massive
counted-move_and_attack = Attaque mobile
counted-evaluate = Évaluer
counted-aim = Visée
counted-maneuver = manœuvre
counted-earlier_parry = a déjà paré
counted-size = taille
counted-low_target = posture de la cible
counted-typed = selon la saisie
counted-other = autre modificateur

odds-feint_unresisted = { CAP($name) } doit encore résister à une feinte, qui n’est pas comptée.
odds-no_parry = { CAP($name) } : sa manœuvre interdit de parer.
odds-once_recovered = { CAP($name) } a le statut « { $state } », et ne peut pas attaquer tant qu’il dure.
odds-once_ready = { CAP($item) } est { $state } : il faut d’abord un Apprêt.
odds-no_range = La portée n’est pas comptée. Mettez son malus dans le Bucket de modificateurs, ou tapez-le, comme dans /sunder odds bow -4.
odds-aimed_at_gear = Ce que { $name } a déclaré ({ $what }) n’a pas de localisation. Omettez la localisation, ou tapez d’abord /sunder cancel.
odds-fold = Toutes les probabilités
odds-stunned = Étourdi ou K.-O.
odds-felled = À 0 PV ou moins
odds-dead = Mort
odds-beaten = Garde écartée
odds-gear = Risque matériel
heading-dodge = Esq.
heading-block = Bloc.
heading-parry = Parade
heading-supported_parry = Parade
heading-cross_parry = Crois.
heading-clashing_parry = Perc.
odds-button_chance = { $chance }
odds-button_safe = { $chance } · matériel sauf
odds-button_risk = { $chance } · avarie { $risk }
odds-told_chance = Arrête l’attaque dans { $chance } des cas.
odds-told_safe = Arrête l’attaque dans { $chance } des cas, sans risque pour l’équipement.
odds-told_risk = Arrête l’attaque dans { $chance } des cas. L’équipement en pâtit dans { $risk } des cas : { $harms }.
odds-harm = { $harm } { $chance }
harm-damaged = abîmé
harm-unready = à réapprêter
harm-dropped = à terre
harm-broken = brisé
harm-destroyed = détruit

## practice

help-welcome = Rouvre les trois questions du premier lancement, avec les réponses actuelles.
help-practice = Joue un combat d’entraînement entre deux combattants fournis, sur une carte visible de vous seul. Rien ne change dans votre monde.
practice-title = Combat d’entraînement
practice-blow = Coup { $blow } sur { $blows }
practice-harmless = Personne d’autre ne voit ceci, et rien ne change dans votre monde. Le combat suit les règles que vous avez choisies. Les dés sont fixés d’avance, pour qu’il y ait quelque chose à voir.
practice-changed = Sunder ou ses paramètres ont changé depuis le début de cet entraînement : il recommence.
practice-no_typing = N’utilisez que les boutons et les champs de cette carte. Une commande tapée dans le tchat agit sur votre vraie partie.
practice-too_long = C’est plus qu’un combat d’entraînement ne peut contenir.
practice-end = Et voilà, c’est tout. /sunder help liste ce que Sunder sait faire d’autre.
practice-step_attack = { $ogre } est un de vos ogres, et { $knight } la chevalière d’un joueur. Dans un vrai combat, vous la cibleriez (pointez son token et appuyez sur T), puis cliqueriez sur une attaque de la fiche de l’ogre. Ici, cliquez simplement sur le bouton.
practice-step_defense = L’attaque touche : le joueur de la chevalière voit donc ces boutons en dessous, dans le tchat. Cliquez sur l’un d’eux pour elle : essayez la parade à l’épée, ou le blocage.
practice-step_second_defense = Son joueur choisit de nouveau une défense, qu’il pourrait aussi lancer depuis sa fiche. Cette fois, elle va échouer.
practice-step_damage = Le coup porte. Dans un vrai combat, ce bouton apparaît sous l’attaque et lance les dégâts dans Game Aid.
practice-step_players_roll = Voici la carte de Sunder, qui demande un jet de plus. Dans un vrai combat, le joueur de la chevalière clique sur ce bouton. Cliquez pour elle.
practice-step_gms_roll = Voici la carte de Sunder, où un jet attend sur un bouton. L’ogre est à vous : c’est donc vous qui cliquez.
practice-step_apply = Sunder a calculé la blessure, mais aucun PV n’est encore perdu. Vous pouvez changer les dégâts ou leur localisation, puis cliquer sur Appliquer.
practice-step_after_wound = Dans un vrai combat, la blessure est maintenant sur sa fiche. Son joueur fait les jets qui suivent une blessure. Cliquez pour elle.
practice-step_applied = Dans un vrai combat, tout cela est maintenant sur sa fiche. « Annuler » revient en arrière, et « Le calcul » détaille chaque opération.
practice-step_ruled = Dans un vrai combat, ce qui est arrivé à l’équipement est maintenant sur les fiches, sans un clic de votre part. « Annuler » revient en arrière, et « Le calcul » détaille chaque opération.
practice-step_nothing = Le coup a été arrêté sans conséquence : Sunder ne dit donc rien. Revenez en arrière pour essayer une autre défense, ou continuez.
practice-step_undone = Le coup est annulé, comme il le serait sur chaque fiche. « Rétablir » le fait revenir.
practice-step_drag = Votre table applique les blessures dans la fenêtre de Game Aid. Dans un vrai combat, vous faites maintenant glisser les dégâts du tchat sur son token, comme d’habitude.
practice-step_dialog = Dans un vrai combat, la fenêtre de dégâts de Game Aid s’ouvre maintenant, et vous y appliquez la blessure.
practice-rolled_attack = { $name } attaque : { $total } contre { $score }.
practice-rolled_parry = { $name } tente de parer : { $total } contre { $score }.
practice-rolled_block = { $name } tente de bloquer : { $total } contre { $score }.
practice-rolled_dodge = { $name } tente d’esquiver : { $total } contre { $score }.
practice-rolled_damage = { $name } obtient { $total } aux dégâts.
practice-attack = Attaquer avec l’ogre
practice-attack_again = Suite : l’ogre attaque encore
practice-guesses = Voir les hypothèses de la scène
practice-back = Retour
practice-again = Recommencer

## reasons

why-made = { $margin ->
        [0] réussit de justesse
       *[other] réussit de { $margin }
    }
why-failed = { $margin ->
        [0] échoue
       *[other] échoue de { $margin }
    }
why-fumbled = est un échec critique
why-ruled_success = réussit sur décision du MJ
why-ruled_failure = échoue sur décision du MJ
why-defense-fails = { CAP(FORM($defense, "le")) } { $result }.
why-threshold-square = { CAP(FORM($defense, "le")) } { $defended } : le coup porte donc sur { $item }{ $needed }.
why-threshold-square_vague = La parade est trop juste pour dévier le coup, qui porte sur { $item }.
why-needed = {" "}(il faut une marge de { $margin } pour le dévier)
why-shield-struck = { CAP(FORM($defense, "le")) } { $defended } grâce au BD du bouclier : le coup porte donc sur { $item }.
why-shield-struck_vague = Seul le BD du bouclier sauve la défense : le coup porte donc sur { $item }.
why-margins-shifted = L’attaque { $attacked } et { FORM($defense, "le") } { $defended }, ce qui donne à { $item } une RD de { $dr }.
why-margins-shifted_vague = { CAP($item) } encaisse le coup, avec une RD que fixent les deux marges.
why-clash-lands = Le jet pour frapper { $striker } { $result }.
why-clash-lands_vague = La Parade percutante frappe { $striker }.
why-beat-resists = { CAP($who) } résiste au battement avec un jet de { $result }, et { SIGNED($margin) } pour la marge de la défense.
why-disarm-contest = { CAP($who) } : son jet du Duel rapide { $result }.
why-backfire-strikes_limb = Le jet pour frapper le membre paré { $result }.
why-backfire-strikes_limb_vague = { CAP($item) } frappe le membre paré.
why-rebound = { CAP($item) } s’arrête net sur un obstacle plus dur.
why-rebound_vague = { why-rebound }
why-item-breaks = { CAP($item) } est à 0 PV ou moins, et son jet de SA { $result }.
why-item-breaks_vague = { CAP($item) } a trop souffert pour tenir.
why-item-destroyed = { CAP($item) } est à -{ $times } x PV, et son jet de SA { $result }.
why-item-destroyed_vague = { why-item-breaks_vague }
why-item-obliterated_vague = { why-item-breaks_vague }
why-strain-over = { CAP($item) } supporte { $threshold } de dégâts sans risque, et le coup en fait { $basic }.
why-strain-over_vague = { CAP($item) } ne peut pas supporter un tel coup sans risque.
why-strain-breaks = Le jet de SA pour { $item } { $result }.
why-strain-shatters = { why-strain-breaks }
why-heavy-odds = Le coup est { DECIMAL($times) } fois plus lourd que { $item }, qui se brise { $in_six } fois sur 6.
why-heavy-odds_vague = Le coup est assez lourd pour briser { $item }.
why-heavy-too_heavy_vague = { CAP($who) } ne peut pas parer un coup aussi lourd.
why-grip-unready = Le jet de prise { $result }, et il faut une marge de 3 pour garder l’arme prête.
why-grip-unready_vague = { CAP($who) } retient son arme de justesse.
why-grip-dropped = Le jet de prise { $result }.
why-grip-dropped_vague = { CAP($who) } rate son jet de prise.
why-shield-through_vague = { CAP($item) } ne peut pas arrêter un tel coup.
why-beat-disarmed_vague = { CAP($who) } ne peut pas résister à un tel battement.
why-armor-stopped = { CAP($who) } : sa RD arrête le coup.
why-armor-blunt_trauma = L’armure est flexible : le coup laisse quand même une contusion.
why-edge-converted = L’armure n’est pas transpercée : ce qui passe compte comme du broyage.
why-backfire-on_armor_vague = { CAP($who) } se blesse en frappant une surface aussi dure.
why-knockback = Les dégâts ({ $basic }) projettent d’un yard par tranche complète de { $per_yard }.
why-knockback-doubled = Les dégâts ({ $basic }) projettent de deux yards par tranche complète de { $per_yard }.
why-stand-falls = Le jet pour rester debout { $result }.
why-stand-falls_vague = { CAP($who) } rate son jet pour rester debout.
why-limb-crippled = Le jet de SA pour que le bras encaisse l’impact { $result }.
why-limb-crippled_vague = { CAP($who) } : son bras n’encaisse pas l’impact.
why-knockdown-stunned = Le jet de SA contre le renversement { $result }.
why-knockdown-stunned_vague = { CAP($who) } rate son jet de SA contre le renversement.
why-knockdown-unconscious = { why-knockdown-stunned }
why-knockdown-unconscious_vague = { why-knockdown-stunned_vague }
why-death-dies = Le jet de SA contre la mort { $result }.
why-death-mortal_wound = { why-death-dies }
loss-rolled = PV à retirer : { $roll }.
loss-taken = Le MJ retire { $lost } PV à { $item }.

## repairs

amount-decimal = { DECIMAL($number) }
amount-percent = { PERCENT($percent) }
amount-money = { DECIMAL($dollars) }{"\u00A0"}$
amount-minutes = { $minutes } min
amount-hours = { $hours } h
amount-hours_and_a_half = { $hours } h 30
amount-time = { $hours } h { $minutes } min

repairs-open = Réparations…
repairs-title = Les réparations du groupe
repairs-title_whole = Le groupe n’a rien à réparer.
repairs-title_none_done = Les réparations sont closes, sans aucun travail effectué.
repairs-title_so_far = Réparations à ce stade : { $total }
repairs-title_closed = Total des réparations : { $total }
repairs-money_and_time = { $amount } et { $time }
repairs-at_least = au moins { $amount }
repairs-and_more = { $amount } + ?
repairs-row = { $state }. { $need }
repairs-minor = Réparation mineure.
repairs-major = Réparation majeure, avec des pièces.
repairs-major_bought = Réparation majeure ; les pièces sont achetées.
repairs-ruined = Irréparable.
repairs-give_price = Prix en $
repairs-by = { $name } répare ({ $target })
repairs-by_another = Quelqu’un d’autre…
repairs-by_skill = Niveau d’Armurerie
repairs-smith = Forgeron : { $fee }, { $time }
repairs-smith_and_parts = Forgeron : { $fee } + pièces, { $time }
repairs-replace = Remplacer
repairs-replace_for = Remplacer : { $price }
repairs-modifier = Modificateur d’outils
repairs-modifier_set = Les personnages réparent désormais à { SIGNED($modifier) } pour les outils.
repairs-finish = Terminer
repairs-finished = Les réparations sont terminées. Leur carte conserve les totaux.
repairs-stays_closed = Ces réparations restent terminées, car un combat ou une nouvelle carte a suivi. /sunder repairs ouvre une carte.
repairs-heading_owner = Porteur
repairs-heading_parts = Pièces
repairs-heading_smith = Forge
repairs-heading_new = Neuf
repairs-heading_total = Total
repairs-uncounted_parts = Hors total : les pièces pour { $item } ({ $name }), qui n’a pas de prix.
repairs-uncounted_new = Hors total : le remplacement pour { $item } ({ $name }), qui n’a pas de prix.
repairs-forgotten = Hors total : { $count ->
        [one] un travail trop ancien
       *[other] { $count } travaux trop anciens
    } pour la mémoire de Sunder.
repairs-the_smith = le forgeron
    .start = Le forgeron
repairs-worker = { $name } { $time }
repairs-times = { $workers ->
        [one] À l’ouvrage : { $each }
       *[other] À l’ouvrage, en parallèle : { $each }
    }
repairs-takes_nothing = Aucune somme n’a été retirée des fiches.
repairs-our_smith = Le forgeron payé est une règle propre à Sunder : Armurerie-{ $skill }, à { $fee } de l’heure. Les deux se règlent dans les paramètres.
repairs-waiting = { CAP($worker) } se met à l’ouvrage sur { $item } ({ $name }).
repairs-replaced = { CAP($name) } remplace { $item } par un exemplaire neuf.
repairs-botched = { CAP($item) } ({ $name }) s’abîme davantage : { $state }.
repairs-skill = Armurerie-{ $skill }
repairs-for_tools = { SIGNED($modifier) } pour les outils
repairs-for_price = { SIGNED($modifier) } pour son prix
repairs-for_no_price = { SIGNED($modifier) } comme pour un objet bon marché, faute de prix
repairs-for_major = { SIGNED($modifier) } pour une réparation majeure
repairs-will_roll = Le jet se fait contre { $why }.
repairs-hopeless = Impossible d’essayer avec { $why } : cela fait moins de 3.
repairs-needless = Aucune réparation n’est nécessaire.
repairs-rolled = { CAP($worker) } ({ $why }) : { $roll }, donc { $result }.
repairs-regains = l’objet regagne { $restored } PV
repairs-wear_off = son usure baisse de { $restored }
repairs-in_one_piece = l’objet est de nouveau d’une seule pièce
repairs-no_good = le travail ne sert à rien
repairs-loses = l’objet perd { $lost } PV
repairs-took = Le travail prend { $time }.
repairs-parts = Les pièces coûtent { $amount }, soit { PERCENT($percent) } de { $price }.
repairs-parts_unpriced = Les pièces coûtent { PERCENT($percent) } de son prix, que la fiche ne donne pas.
repairs-same_parts = Le travail utilise les pièces achetées en #{ $number }.
repairs-paid = Un forgeron y passe { $time } à { $rate } de l’heure, et demande donc { $fee }.
repairs-new = Cela coûte { $price }.
repairs-new_unpriced = La fiche n’en donne pas le prix.
step-repair-armor = Réparation d’armure (compétence { $skill }, { SIGNED($modifier) } pour son prix et son état) : { $roll }.
what-repair_step = action de réparation
what-party_item = objet du groupe
repairs-no_party = Aucun joueur n’a de token sur cette scène. Affichez la scène du groupe, ou sélectionnez les tokens, puis réessayez.
repairs-too_many = La carte des réparations accepte { $most } tokens, et il y en aurait davantage. Cliquez sur Terminer sur toute carte ouverte, ou affichez une scène avec moins de tokens de joueurs.
repairs-gm_only = C’est réservé au MJ. Une fois qu’il a ouvert les réparations, un personnage qui a Armurerie dispose d’un bouton près de chaque objet.
repairs-none_open = Les réparations sont terminées, ou un combat a commencé depuis. /sunder repairs ouvre une nouvelle carte.
repairs-none_open_ask = Les réparations sont terminées, ou un combat a commencé depuis. Demandez au MJ d’ouvrir une nouvelle carte.
repairs-item_gone = Cet objet, ou le token de son propriétaire, a disparu. Le MJ peut lister ce qui reste avec /sunder repairs.
repairs-no_armoury = { CAP($name) } n’a pas la compétence Armurerie. Nommez un autre personnage, ou demandez au MJ de payer un forgeron.
repairs-no_smith = Aucun de vos personnages présents n’a Armurerie. Le MJ peut payer un forgeron, ou donner un niveau : « by 12 ».
repairs-too_hard = { CAP($name) } lancerait contre { $target }, et un jet demande au moins { $least }. Trouvez de meilleurs outils, ou demandez au MJ de payer un forgeron.
repairs-just_done = #{ $number } vient de traiter { $item } : ce clic n’a rien fait. Cliquez de nouveau pour poursuivre le travail.
repairs-still_waiting = Le travail sur { $item }, en #{ $number }, attend toujours son jet. Faites ce jet, ou demandez au MJ d’y renoncer.
repairs-is_whole = { CAP($item) } ({ $name }) n’a pas besoin de réparation. /sunder repairs liste ce qui en a besoin.
repairs-past_repair = { CAP($item) } : objet détruit et irréparable. Le MJ peut le remplacer.
repairs-roll_first = Le jet de #{ $number } n’a pas été fait. Faites-le, ou renoncez à ce travail, puis terminez.
repairs-cancel_job = Renoncer à #{ $number }

## rules

step-attack-hits = { CAP($who) } attaque : { $roll }.
step-attack-misses = { CAP($who) } manque son coup : { $roll }.
step-attack-hopeless = { CAP($who) } ne peut pas attaquer avec une compétence de { $skill } : il faut au moins 3.
step-attack-critical = Un coup critique ne permet aucune défense.
step-attack-no_target = { CAP($who) } ne tient là rien que l’on puisse frapper.
step-defense-succeeds = { CAP($who) } réussit { FORM($defense, "le") } : { $roll }.
step-defense-fails = { CAP($who) } rate { FORM($defense, "le") } : { $roll }.
step-defense-no_block = Un blocage ne peut pas couvrir { $item } : le coup ne rencontre aucune défense.
step-defense-broken_through = La défense cède, et le coup passe de toute sa force.

step-damage-rolled = Dégâts : { $roll }, soit { $basic } { $type }.
step-damage-fixed = Dégâts : { $basic } { $type }.
step-damage-most = Un coup critique inflige ses dégâts maximaux : { $basic } { $type }.
step-damage-least = Une défense critique ramène le coup à ses dégâts minimaux : { $basic } { $type }.
step-damage-maximum = Le coup critique inflige son maximum : { $basic } { $type }.
step-damage-multiplied = Multiplié par { DECIMAL($times) }, cela fait { $basic }.
step-damage-halved = Au-delà de 1/2D, les dégâts sont réduits de moitié : { $basic }.
step-damage-blast = À { yards } de l’explosion, les dégâts sont divisés par { $by } : { $basic }.
step-damage-pellets = Les plombs frappent d’un bloc, ce qui multiplie les dégâts et la RD par { $times } : { $basic } de dégâts.
step-damage-unknown_word = Sunder n’a pas de règle pour « { $word } » après le type de dégâts, et s’en remet au MJ.

step-location-random = La localisation est « { $part } » : { $roll }.
step-location-unlisted = { CAP($who) } n’a aucune localisation pour ce résultat, et le coup porte donc au torse : { $roll }.
step-location-side = C’est le côté { $body_side } : { $roll }.
step-location-vitals = Le coup au torse atteint les organes vitaux : { $roll }.
step-location-no_vitals = Le coup au torse manque les organes vitaux : { $roll }.

step-follow_up-inside = L’effet secondaire de { $basic } { $type } entre par la blessure, sans rencontrer de RD{ $aside }.
step-follow_up-outside = L’effet secondaire de { $basic } { $type } n’a pas pénétré, et frappe en surface{ $aside }.
step-follow_up-linked = Des dégâts liés de { $basic } { $type } accompagnent le coup{ $aside }.
step-follow_up-wasted = Le coup n’a pas ouvert de plaie : son effet secondaire ({ $type }) ne fait rien.

step-threshold = Seuil de parade { $threshold } : 1, +{ $for_weight } pour { DECIMAL($attacking) } lb contre { DECIMAL($parrying) } lb, +{ $for_st } pour FO { $attacker_st } contre FO { $defender_st }.
step-threshold-square = Le seuil n’est pas dépassé : le coup porte de plein fouet sur { $item }.
step-threshold-deflected = Le seuil est dépassé : { $item } dévie le coup sans dommage.
step-threshold-thrust = Seul un coup de taille abîme l’arme qui pare : { $item } ne risque rien.
step-threshold-point_crushes = Contre une arme, une pointe maniée de taille compte comme du broyage.
step-threshold-braced = En appui contre le coup, { $item } transmet la poussée.

step-cross-tie = Les armes croisées ont le même poids, et { $item } reçoit le coup en premier : { $roll }.
step-cross-excess = L’arme la plus légère ne peut en encaisser davantage : le reste des dégâts ({ $excess }) passe à { $item }.

step-grip-ready = { CAP($who) } garde une prise ferme (FO { $st } + 2{ two_hands } - { $penalty } pour { $basic } de dégâts) : { $roll }.
step-grip-unready = Sous l’impact, { $item } est à réapprêter (FO { $st } + 2{ two_hands } - { $penalty } pour { $basic } de dégâts) : { $roll }.
step-grip-dropped = { CAP($item) } saute de la main (FO { $st } + 2{ two_hands } - { $penalty } pour { $basic } de dégâts) : { $roll }.
step-grip-flung = L’arme vole à { yards } dans une direction aléatoire : { $roll }, moins 1.
step-grip-at_feet = { CAP($who) } voit l’arme tomber à ses pieds : { $roll }, moins 1.

step-rebound = En s’arrêtant net sur une RD rigide de { $rigid }, supérieure à sa propre RD de { $dr }, { $item } subit { $stopped } de ses propres dégâts.
step-rebound-weight = Dans cette RD, +{ $bonus } vient de son poids.
step-rebound-halved = Étant flexible, l’arme n’en subit que la moitié : { $basic }.

step-clash-lands = { CAP($who) } frappe { $striker } (compétence { $skill }, { SIGNED($modifier) } pour toucher) : { $roll }.
step-clash-misses = { CAP($who) } pare, mais sans frapper { $striker } (compétence { $skill }, { SIGNED($modifier) } pour toucher) : { $roll }.
step-clash-hopeless = { CAP($who) } ne peut pas frapper { $striker } avec une compétence de { $skill }, à { SIGNED($modifier) } pour toucher.
step-clash-no_target = L’attaquant ne tient aucune arme à percuter : c’est une simple parade.
step-clash-damage = La percussion inflige { $basic } { $type }{ $aside }.
step-clash-bonus = Deux coups de taille se heurtent de front : { $who } gagne +{ $bonus } aux dégâts.
step-clash-halved = Étant flexible, { $item } n’en inflige que la moitié : { $basic }.
step-clash-exposed = La Parade percutante a échoué, et { $foe } choisit de frapper { $item }.
step-clash-bind = { CAP($who) } lie { $striker } pour 1 point de contrôle.
step-clash-impaled = { CAP($who) } fiche sa pointe dans { $striker } : une saisie de { $points } { $points ->
        [one] point
       *[other] points
    } de contrôle.

step-item-divisor = { CAP($item) } : le diviseur d’armure ({ DECIMAL($divisor) }) fait passer sa RD de { $full } à { $dr }.
step-item-divisor-ignores_dr = { CAP($item) } : l’attaque ignore sa RD de { $full }.
step-item-unharmed = { CAP($item) } encaisse { $basic } { $type } sans dommage, avec une RD de { $dr }.
step-item-immune = { CAP($item) } n’est pas un être vivant, et ignore les dégâts { $type }.
step-item-only_pushed = Le coup ne fait que pousser, sans abîmer { $item }.
step-item-unbreakable = { CAP($item) } est incassable.
step-item-injured = { CAP($item) } reçoit { $basic } { $type } contre RD { $dr } : il en passe { $through }{ wounding }, ce qui coûte { $injury } PV.
step-item-diffuse = { CAP($item) } reçoit { $basic } { $type } contre RD { $dr }, mais, étant flexible, ne perd que { $injury } PV.
step-item-hp = { CAP($item) } passe de { $before } à { $hp } PV sur { $max_hp }.
step-item-endures = À -{ $times } x PV, { $item } échappe à la destruction : { $roll }.
step-item-destroyed = À -{ $times } x PV, { $item } vole en éclats : { $roll }.
step-item-obliterated = À -5 x PV, { $item } vole en éclats, sans jet.
step-item-holds = À 0 PV ou moins, { $item } tient encore : { $roll }.
step-item-breaks = À 0 PV ou moins, { $item } se brise : { $roll }.
step-item-stump = { CAP($item) } : déjà brisé, l’objet est maintenant détruit.
step-item-useless = { CAP($item) } est hors d’usage, et ne compte pas ici.

step-remnant-useless = { CAP($item) } ne laisse rien d’utilisable{ $aside }.
step-remnant-left = { CAP($who) } n’a plus en main qu’{ FORM($remnant, "un") } : { $roll }.
step-remnant-two_pieces = { CAP($who) } n’a plus en main qu’{ FORM($remnant, "un") }, et l’autre bout, à terre, peut servir de { $piece } de fortune : { $roll }.

step-shield-struck = Le BD du bouclier a fait la différence : le coup porte donc sur { $item }.
step-shield-through = Les dégâts ({ $basic }) dépassent la RD de couverture de { $cover } qu’offre { $item } : il en passe { $through }.
step-shield-behind = Derrière le bouclier, le coup porte { at_location } : { $roll }.
step-margins-shifted = { CAP($item) } : les deux marges font passer sa RD de { $base } à { $dr }.
step-margins-fumble = Après un échec critique, { $item } est à réapprêter.

step-strain-safe = Les dégâts ({ $basic }) ne dépassent pas le seuil de { $threshold } pour { $item }, qui ne risque jamais rien contre des dégâts de { $limit } ou moins.
step-strain-over = Les dégâts ({ $basic }) dépassent le seuil de { $threshold } pour { $item } : SA { $ht }, { SIGNED($bonus) }, et -{ $penalty } pour l’excédent, soit { $target }.
step-strain-surface = Frapper une surface dure donne -{ $penalty }, soit { $target }.
step-strain-holds = { CAP($item) } supporte l’effort : { $roll }.
step-strain-breaks = { CAP($item) } se brise sous l’effort : { $roll }.
step-strain-shatters = { CAP($item) } vole en éclats : { $roll }.

step-heavy-odds = { DECIMAL($attacking) } lb contre { DECIMAL($parrying) } lb, soit { DECIMAL($times) } fois le poids : l’arme se brise { $in_six } fois sur 6.
step-heavy-holds = { CAP($item) } tient bon : { $roll }.
step-heavy-breaks = { CAP($item) } se brise{ $aside }.
step-heavy-swept = { CAP($item) } se brise sans ralentir le coup.
step-heavy-too_heavy = { CAP($who) } ne peut pas parer { DECIMAL($attacking) } lb : son Levage de base permet { DECIMAL($lift) } lb au plus.
step-heavy-dropped = Le coup arrache { $item } de la main.

step-armor-chink = Le coup trouve un défaut de l’armure, ce qui divise la RD par deux.
step-armor-gap = Le coup trouve un interstice, et ne rencontre aucune armure rigide.
step-armor-closed = Seuls une pointe ou un rayon concentré passent par un défaut ou un interstice, et ces dégâts sont de type { $type }.
step-armor-pinned = { CAP($who) } ne peut pas reculer sous le coup (cible clouée), ce qui divise la RD par deux.
step-armor-cloth = Une pointe acérée fend le tissu, ce qui divise sa RD par deux.
step-armor-divisor = L’attaque a un diviseur d’armure ({ DECIMAL($divisor) }).
step-armor-divisor-ignores_dr = L’attaque ignore la RD.
step-armor-lowered = Pour { $who }, la RD de { $full } compte donc pour { $dr }.
step-armor-skull = Le crâne ajoute { $dr } à la RD.
step-armor-ignored = L’attaque ignore la RD.
step-armor-halved = Le coup critique divise la RD par deux.
step-armor-blast = À distance, une explosion n’a pas de diviseur d’armure.
step-armor-hardened = { CAP($who) } a une RD renforcée { $levels } : le diviseur d’armure ({ DECIMAL($was) }) compte pour ({ DECIMAL($divisor) }).
step-armor-hardened-ignores_dr = { CAP($who) } a une RD renforcée { $levels } : une attaque qui ignore la RD n’a qu’un diviseur d’armure ({ DECIMAL($divisor) }).
step-armor-large_area = Sur une grande surface, { $who } a pour RD la moyenne entre celle du torse, { $torso }, et la plus faible, { $weakest } : { $dr }.
step-armor-under_rigid = Il en passe { $through } à travers l’armure rigide du dessus.
step-armor-blunt_trauma_ruled = Le MJ fixe le traumatisme contondant à { $injury }.
step-armor-stopped = { CAP($who) } : sa RD de { $dr } arrête { $basic } { $type }.
step-armor-penetrated = { CAP($who) } reçoit { $basic } { $type } contre RD { $dr } : il en passe { $through }.
step-armor-blunt_trauma = L’armure est flexible : chaque tranche complète de { $per_point } de dégâts cause 1 point de contusion, soit une blessure de { $injury } PV.

step-edge-converted = { CAP($who) } reçoit { $basic } { $type }, ce qui dépasse sa RD de { $dr }, mais pas sa Protection contre le tranchant ({ $edge } de plus) : l’armure tient, et il passe { $through } en broyage.
step-edge-fails = { CAP($who) } reçoit { $basic } { $type }, ce qui dépasse sa RD de { $dr } et sa Protection contre le tranchant ({ $edge } de plus) : l’armure cède, et il en passe { $through }.
step-wear = Avec { $basic } de dégâts contre RD { $dr }, moins la marge d’attaque de { $margin }, { $who } prend { $wear } d’usure sur la couche « { $layer } ».
step-wear-dr_lost = L’usure réduit la couche « { $layer } » à une RD de { $dr }.

step-injury = { $through } { $type } { at_location }{ wounding } : blessure de { $injury } { $injury ->
        [one] point
       *[other] points
    }.
step-injury-none = L’attaque ne blesse pas.
step-injury-ruled = Le MJ fixe le modificateur de blessure à x{ DECIMAL($times) }.
step-injury-direct = Les dégâts s’appliquent directement : blessure de { $injury } { $injury ->
        [one] point
       *[other] points
    }.
step-injury-vulnerable = { CAP($who) } : sa Vulnérabilité multiplie la blessure par { DECIMAL($times) }.
step-injury-reduced = { CAP($who) } : sa Réduction des dégâts divise cela par { DECIMAL($by) }, soit une blessure de { $injury } { $injury ->
        [one] point
       *[other] points
    }.
step-injury-groin = Chez un homme, un coup de broyage à l’aine double le choc.
step-injury-diffuse = { CAP($who) } a un corps Diffus, et ne subit que { $injury }.
step-injury-capped = Un seul coup { at_location } ne peut pas coûter plus de { $injury } PV.
step-injury-crippled = { CAP($who) } subit une blessure handicapante { at_location }.
step-injury-part_destroyed = { CAP($who) } subit une mutilation définitive { at_location }.
step-injury-leg = Avec cette blessure { at_location }, { $who } ne tient plus debout et tombe.
step-injury-shock = Le choc donne -{ $shock } en DX et en QI au prochain tour.
step-injury-major = C’est une blessure grave.

step-knockdown-up = { CAP($who) } évite l’étourdissement (SA { $ht }{ $addend }) : { $roll }.
step-knockdown-stunned = Le coup renverse et étourdit { $who } (SA { $ht }{ $addend }) : { $roll }.
step-knockdown-unconscious = Le coup assomme { $who } (SA { $ht }{ $addend }) : { $roll }.
step-knockdown-drops = { CAP($item) } tombe de la main.
step-crippled-drops = { CAP($item) } tombe, à cause de la blessure handicapante { at_location }.
step-crippled-hangs = { CAP($item) } pend au bras handicapé, et est à réapprêter.
step-crippled-keeps = { CAP($who) } garde { $item } dans l’autre main : { $roll }.
step-crippled-slips = { CAP($item) } glisse de l’autre main : { $roll }.

step-death-lives = { CAP($who) } échappe à la mort (SA { $ht }{ $addend }) : { $roll }.
step-death-collapses = Seul l’avantage Dur à tuer sauve { $who }, qui s’effondre, en apparence sans vie (SA { $ht }{ $addend }) : { $roll }.
step-death-mortal_wound = { CAP($who) } subit une blessure mortelle (SA { $ht }{ $addend }) : { $roll }.
step-death-dies = { CAP($who) } meurt (SA { $ht }{ $addend }) : { $roll }.
step-death-past_saving = À { $hp } PV, soit -5 x PV ou moins, { $who } meurt sans jet.
step-death-unnatural = { CAP($who) } a le désavantage Fragile (Contre nature) et, à { $hp } PV, meurt sans jet.
step-consciousness-stays = { CAP($who) } ne perd pas connaissance (SA { $ht }{ $addend }) : { $roll }.
step-consciousness-lost = { CAP($who) } perd connaissance (SA { $ht }{ $addend }) : { $roll }.
step-stun-ends = { CAP($who) } sort de l’étourdissement : { $roll }.
step-stun-lasts = { CAP($who) } ne sort pas de l’étourdissement : { $roll }.

step-backfire-strikes_limb = { CAP($item) } frappe le membre paré (compétence { $skill }{ $addend }) : { $roll }.
step-backfire-misses_limb = { CAP($item) } manque le membre paré (compétence { $skill }{ $addend }) : { $roll }.
step-backfire-damage = Cela inflige { $basic } { $type }{ $aside }.
step-backfire-on_armor = En infligeant { $basic } de dégâts à une RD de { $dr }, { $who } subit { $amount } broy { at_location }.
step-backfire-hits_self = { CAP($who) } se frappe { at_location } avec sa propre arme : { $roll }.
step-backfire-halved = Les dégâts sont réduits de moitié : { $basic }.
step-mishap-falls = { CAP($who) } tombe.
step-mishap-breaks = { CAP($item) } se brise.
step-mishap-dropped = { CAP($item) } tombe à terre.
step-mishap-unready = { CAP($item) } est à réapprêter.

step-knockback = Les dégâts ({ $basic }), à un yard par tranche complète de { $per_yard }, projettent { $who } à { yards }.
step-knockback-doubled = Les dégâts ({ $basic }), à un yard par tranche complète de { $per_yard }, le tout doublé, projettent { $who } à { yards }.
step-knockback-swept = Le coup repousse { $who } de 1 yard.
step-stand-stays = { CAP($who) } reste debout : { $roll }.
step-stand-falls = { CAP($who) } tombe : { $roll }.
step-limb-holds = { CAP($who) } encaisse l’impact dans le bras (SA - { $yards }) : { $roll }.
step-limb-crippled = Sous l’impact, { $who } subit une blessure handicapante au bras (SA - { $yards }) : { $roll }.

step-beat-with_shield = { CAP($item) } porte le battement avec l’estoc de FO { $st } + { $item_st } : { $roll }.
step-beat-trained = Grâce à la FO entraînée, { $who } ajoute { $bonus } à sa FO.
step-beat-trained_blow = Grâce à une FO entraînée de +{ $trained }, { $who } ajoute { $bonus } à son battement.
step-beat-unopposed = Sur un coup critique, rien ne s’oppose au battement.
step-beat-spoiled = Une défense critique fait échouer le battement.
step-beat-resists = { CAP($who) } résiste avec l’estoc de FO { $st } + { $item_st } : { $roll }, et { SIGNED($margin) } pour la marge de la défense.
step-beat-fails = Le battement est sans effet sur { $item }.
step-beat-penalty = Le battement écarte { $item } : -{ $penalty } aux défenses avec cet objet, jusqu’à ce que { $foe } ait fini son prochain tour, ou jusqu’à un Apprêt.
step-beat-penalty_all = Le battement écarte { $item } : -{ $penalty } à toutes les défenses, jusqu’à ce que { $foe } ait fini son prochain tour, ou jusqu’à un Apprêt.
step-beat-disarmed = Un battement de { $net } dépasse les { $limit } que { $who } peut supporter, et { $item } lui saute de la main.

step-disarm-strapped = { CAP($item) } tient par des sangles : impossible de l’arracher.
step-disarm-contest = { CAP($who) } au Duel rapide : { $roll }.
step-disarm-fumbled = Le désarmement tourne mal, et { $item } tombe à terre.
step-disarm-flies = { CAP($foe) } l’emporte, et { $item } vole à 1 yard dans une direction aléatoire.
step-disarm-unready = { CAP($item) } reste en main, mais est à réapprêter.
step-disarm-kept = { CAP($who) } l’emporte de 3 ou plus, et garde une prise ferme.

step-repair-whole = { CAP($item) } n’a pas besoin de réparation.
step-repair-ruined = { CAP($item) } : objet détruit et irréparable.
step-repair-hopeless = Impossible de tenter une réparation avec une compétence de { $skill } : il faut au moins 3.
step-repair-minor = Réparation mineure sur { $item } (compétence { $skill }, { SIGNED($for_price) } pour son prix) : { $roll }.
step-repair-major = Réparation majeure sur { $item } (compétence { $skill }, { SIGNED($for_price) } pour son prix, -2) : { $roll }.
step-repair-parts = Les pièces coûtent { PERCENT($percent) } de son prix : { $roll }.
step-repair-first_aid = Armurerie en guise de Premiers secours pour { $item } : { $roll }.
step-repair-patched = Travail accompli : { $roll }.
step-repair-failed = La réparation ne sert à rien.
step-repair-botched = Le travail est gâché, et { $item } perd 2 PV.
step-repair-restored = { CAP($item) } regagne { $restored } PV, et passe à { $hp } sur { $max_hp }.
step-repair-mended = { CAP($item) } est de nouveau d’une seule pièce.

wounding = { $times ->
        [1] {""}
       *[other] , x{ DECIMAL($times) }
    }
two_hands = { $hands ->
        [0] {""}
       *[other] {" "}+ { $hands } pour deux mains
    }

reminder-critical_hit = Coup critique : lancez sur la Table des coups critiques (B556).
reminder-critical_miss = Échec critique : l’attaquant lance sur la Table des échecs critiques (B556).
reminder-critical_defense = Défense critique : l’attaquant lance sur la Table des échecs critiques (B556).
reminder-critical_defense_failure = Échec critique en défense : qui esquive tombe, un bouclier est à réapprêter, et qui pare lance sur la Table des échecs critiques (B556).
reminder-crippled_grip = Un bras ou une main handicapés lâchent ce qu’ils tiennent (B421).

die-attack = attaque
    .de = d’attaque
die-defense = défense
    .de = de défense
die-damage = dégâts
    .de = de dégâts
die-clash = percussion
    .de = de percussion
die-clash_damage = dégâts de percussion
    .de = de dégâts de percussion
die-cross = arme croisée touchée
    .de = d’arme croisée touchée
die-grip = prise
    .de = de prise
die-fling = distance de chute
    .de = de distance de chute
die-heavy = bris contre une arme lourde
    .de = de bris contre une arme lourde
die-resist = résistance au battement
    .de = de résistance au battement
die-stand = équilibre après projection
    .de = d’équilibre après projection
die-knockdown = renversement
    .de = de renversement
die-limb = handicap du membre
    .de = de handicap du membre
die-overpenetration = surpénétration
    .de = de surpénétration
die-feint = résistance à la feinte
    .de = de résistance à la feinte
die-contest = Duel rapide
    .de = de Duel rapide
die-break = bris
    .de = de bris
die-destroy = destruction
    .de = de destruction
die-remnant = reste d’arme
    .de = de reste d’arme
die-repair = réparation
    .de = de réparation
die-parts = pièces
    .de = de pièces
die-restore = PV rendus
    .de = de PV rendus
die-location = localisation
    .de = de localisation
die-side = côté touché
    .de = de côté touché
die-vitals = organes vitaux
    .de = d’organes vitaux
die-follow_up = effet secondaire
    .de = d’effet secondaire
die-other_hand = autre main
    .de = de l’autre main
die-death = contre la mort
    .de = contre la mort
die-consciousness = conscience
    .de = de conscience
die-stun = fin d’étourdissement
    .de = de fin d’étourdissement
die-mental_stun = fin d’étourdissement mental
    .de = de fin d’étourdissement mental
die-limb_strike = frappe au membre
    .de = de frappe au membre
die-limb_damage = dégâts au membre
    .de = de dégâts au membre
die-own_limb = membre touché
    .de = de membre touché
die-own_side = droite ou gauche
    .de = de droite ou gauche
die-own_damage = dégâts sur soi
    .de = de dégâts sur soi

force-hit = La défense échoue
force-defended = La défense réussit
force-holds = L’équipement tient
force-breaks = L’équipement se brise
force-keeps = La prise tient
force-drops = La prise lâche
force-stands = Reste debout
force-falls = Tombe
force-survives = Survit
force-dies = Meurt
force-recovers = Sort de l’étourdissement

fact-unconscious = { CAP($name) } perd connaissance.
fact-stunned = Le coup renverse et étourdit { $name }.
fact-prone = { CAP($name) } tombe à terre.
condition-stunned = étourdi
condition-prone = allongé
condition-unconscious = inconscient

task-waiting = { CAP($name) } a un jet à faire.
task-damage = { CAP($item) } ({ $name }) reçoit un coup : { $state }.
task-repair = { $restored ->
        [0] Aucune amélioration pour { $item } ({ $name }) : { $state }.
       *[other] Réparation faite sur { $item } ({ $name }) : { $state }.
    }

## sheets

sheet-problem = { $name } : { $message }
sheet-no_name = cette attaque n’a pas de nom
sheet-no_location_name = cette localisation n’a pas de nom
sheet-empty_row = cette ligne ne contient rien de lisible
sheet-bad_damage = impossible de lire { $written } comme des dégâts
sheet-untyped_damage = { $written } n’a pas de type, et compte comme du broyage
sheet-second_damage = seuls ses premiers dégâts sont lus ; donnez à { $written } sa propre ligne
sheet-ranged_in_melee = cette attaque figure en mêlée, mais compte comme une attaque à distance
sheet-overruled = son nom indique « { $named } », mais ses valeurs indiquent « { $kind } », qui l’emporte
sheet-two_weights = l’équipement indique { DECIMAL($taken) } lb, poids retenu, mais sa ligne d’attaque indique { DECIMAL($other) } lb
sheet-kilograms = son poids de { $written } semble être en kilogrammes, et compte pour { DECIMAL($taken) } lb
sheet-no_shield = le personnage a cette compétence, mais ni bouclier ni Blocage : Sunder le suppose sans bouclier
sheet-two_dbs = Sunder retient un BD de { $db }, mais les scores de la fiche suggèrent un BD de { $scored }
sheet-bad_weight = impossible de lire { $written } comme un poids
sheet-bad_dr = impossible de lire { $written } comme une RD
sheet-bad_correction = la correction de { $field } en { $typed } n’est pas comprise, et est ignorée
sheet-this_actor = Cet acteur
sheet-too_many_rows = { $name } a plus de { NUMBER($most, useGrouping: 1) } lignes : c’est plus que Sunder n’en lit.
sheet-too_deep = { $name } a des conteneurs imbriqués sur plus de { $most } niveaux. Videz-en quelques-uns.
sheet-bring = Dans Foundry, faites un clic droit sur l’acteur dans l’onglet Acteurs, choisissez « Exporter les données », et fournissez ce fichier.
sheet-import_first = Importez-le d’abord dans GURPS Game Aid. { sheet-bring }
sheet-is_list = Ceci est une liste, pas un acteur. { sheet-bring }
sheet-is_value = Ceci est une simple valeur, pas un acteur. { sheet-bring }
sheet-is_gcs_character = Ceci est un fichier de personnage GCS, pas un acteur de Game Aid. { sheet-import_first }
sheet-is_gcs_library = Ceci est une liste de bibliothèque GCS, pas un acteur de Game Aid. { sheet-bring }
sheet-is_scenario = Ceci est un scénario pour `sunder resolve`, pas un acteur de Game Aid. { sheet-bring }
sheet-is_item = Ceci est un objet de Game Aid, pas un acteur. Donnez-le à un acteur. { sheet-bring }
sheet-is_newer_layout = Cet acteur est au format de Game Aid 1.0, alors que celui de la 0.18 était attendu.
sheet-is_older_layout = Cet acteur est au format de Game Aid 0.18, alors que celui de la 1.0 était attendu.
sheet-other_system = Ceci vient du système de jeu Foundry { $system }, et non de GURPS Game Aid. { sheet-bring }
sheet-unknown_system = Ceci vient d’un autre système de jeu Foundry : on n’y trouve aucune donnée d’un acteur de GURPS Game Aid. { sheet-bring }
sheet-no_system = Ceci n’est pas un acteur de GURPS Game Aid : il n’a pas de données `system`. { sheet-bring }
sheet-unknown_field = { $typed } ne se corrige pas ici. Choisissez parmi { $choices }.
sheet-bad_value = { $field } attend { $hint }, et non { $typed }.
sheet-takes_number = un nombre entier de { $least } à { NUMBER($most, useGrouping: 1) }
sheet-takes_level = none, ou un nombre entier de { $least } à { NUMBER($most, useGrouping: 1) }
sheet-takes_price = un prix en dollars, comme 600 ou 7.50
sheet-takes_weight = un poids supérieur à 0, comme 3, 1.5 kg ou 8 oz
sheet-choose_trait = Nommez le trait et sa valeur, comme dans « set traits hardened 1 ». Choisissez parmi { $choices }.
sheet-needs_value = { $field } attend { $hint }.
sheet-needs_source = Nommez la source et le multiplicateur, comme dans « cr 2 » ou « silver off ».
sheet-vulnerability_to = vulnérabilité ({ $source })
sheet-trait_corrected = Traits ({ $name }) : la valeur « { $figure } » est désormais { DECIMAL($value) }.
sheet-trait_removed = { CAP($name) } n’a plus ce trait : { $figure }.
sheet-trait_uncorrected = Traits ({ $name }) : la valeur « { $figure } » est de nouveau lue sur la fiche.
set-more_figures = Une arme ou un bouclier a aussi unbreakable. Pour « traits », les valeurs sont vulnerability (avec sa source, comme dans « set traits vulnerability cr 2 »), damage_reduction, hardened, hard_to_kill, hard_to_subdue, tolerance, pain_threshold, no_brain, no_vitals, unnatural, defies_death, left_handed, male.

figure-price = prix
figure-unbreakable = incassable
figure-vulnerability = vulnérabilité
figure-damage_reduction = réduction des dégâts
figure-hardened = RD renforcée
figure-hard_to_kill = dur à tuer
figure-hard_to_subdue = dur à assommer
figure-tolerance = résistance aux blessures
figure-pain_threshold = seuil de douleur
figure-no_brain = sans cerveau
figure-no_vitals = sans organes vitaux
figure-unnatural = contre nature
figure-defies_death = défie la mort
figure-left_handed = gaucher
figure-male = mâle
value-cloth = tissu
value-plastic = plastique
value-missile_weapon = arme de tir
value-object = objet
value-living = vivant
value-unliving = sans vie
value-homogeneous = homogène
value-diffuse = diffus
value-normal = normal
value-high = élevé
value-low = bas

sheet-traits = Traits : { $traits }
sheet-unread_trait = Sunder n’applique pas { $trait }.
sheet-guessed_multiplier = La fiche ne donne pas de multiplicateur pour la vulnérabilité ({ $source }) : Sunder retient ×{ $multiplier }.
sheet-correct_multiplier = Corriger le multiplicateur…
edit-multiplier = ×{ $multiplier }
sheet-unread_follow_up = { $mode } : Sunder n’applique pas « { $note } ».
sheet-unbreakable_kind = { $kind }, incassable
sheet-trait_unliving = Sans vie
sheet-trait_homogeneous = Homogène
sheet-trait_diffuse = Diffus
sheet-trait_high_pain = Résistance à la douleur
sheet-trait_low_pain = Sensible à la douleur
sheet-trait_no_brain = Sans cerveau
sheet-trait_no_vitals = Sans organes vitaux
sheet-trait_reduction = Réduction des dégâts { DECIMAL($level) }
sheet-trait_hardened = RD renforcée { $level }
sheet-trait_hard_to_kill = Dur à tuer { $level }
sheet-trait_hard_to_subdue = Dur à assommer { $level }
sheet-trait_unnatural = Fragile (Contre nature)
sheet-trait_left_handed = Gaucher
sheet-trait_vulnerability = Vulnérabilité ({ $source } ×{ $multiplier })
sheet-trait_guessed_weakness = Vulnérabilité ({ $source } ×{ $multiplier }?)

edit-pick = Modifier…
edit-close = (fermer)
edit-mode = – { $mode }
edit-traits = Traits
edit-own = Ce token seulement
edit-corrected = { $caption } (modifié)
edit-as_read = comme sur la fiche
edit-no_remnant = rien d’utilisable
edit-price_of = { $piece } : prix en $
edit-vulnerable_to = Vulnérabilité ({ $source })
edit-vulnerability = Nouvelle vulnérabilité
edit-vulnerability_hint = silver 2
edit-how = Videz un champ pour réinitialiser sa valeur.

caption-hp_left = PV restants
caption-state = État
caption-hold = En main
caption-remnant = Ce qui reste
caption-kind = Type
caption-quality = Qualité
caption-material = Matériau
caption-weight = Poids en lb
caption-dr = RD
caption-max_hp = PV max.
caption-price = Prix en $
caption-unbreakable = Incassable
caption-db = BD
caption-db_in_scores = BD inclus aux défenses
caption-rimmed = Bordure de métal
caption-buckler = Bocle
caption-motion = Taille ou estoc
caption-min_st = FO minimale
caption-two_handed = À deux mains
caption-reach = Allonge
caption-family = Type d’armure
caption-flexible = Flexible
caption-dr_crushing = RD contre broyage
caption-natural = RD naturelle
caption-location = Partie du corps
caption-wear = Usure
caption-vulnerability = Vulnérabilité
caption-damage_reduction = Réduction des dégâts
caption-hardened = RD renforcée
caption-hard_to_kill = Dur à tuer
caption-hard_to_subdue = Dur à assommer
caption-tolerance = Résist. aux blessures
caption-pain_threshold = Seuil de douleur
caption-no_brain = Sans cerveau
caption-no_vitals = Sans organes vitaux
caption-unnatural = Fragile (Contre nature)
caption-defies_death = Meurt si le MJ le dit
caption-left_handed = Gaucher
caption-male = Mâle

sheet-bad_word = Un mot doit avoir une lettre ou un chiffre, et au plus { $most } caractères : { $word }.
sheet-unknown_meaning = { $typed } n’est pas un sens que Sunder connaît pour { $word }. { $hint }
sheet-did_you_mean = Vouliez-vous dire { $meaning } ?
sheet-choose_meaning = Choisissez parmi { $choices }.
sheet-heading_weapon = arme
sheet-heading_armor = armure
sheet-heading_material = matériau
sheet-heading_quality = qualité
sheet-heading_motion = geste
sheet-heading_location = localisation
sheet-heading_trait = trait
sheet-heading_skill = compétence
sheet-heading_shield = bouclier

## updates

untried-title = Sunder n’a pas été testé avec Game Aid { $version } : il reste en aperçu et n’inscrit rien.
untried-how = Le MJ peut taper /sunder doctor. Si les vérifications passent, sa carte propose un bouton qui active l’écriture pour cette version.
untried-refusal = { untried-title } { untried-how }
migration-title = Game Aid a converti les personnages de ce monde. Vérifiez les pertes connues de cette conversion.
migration-folded = Tout ce qui était dans un conteneur replié a disparu. Une arme garde ses attaques et son usure, et Sunder suppose son poids.
migration-unlinked = Un token non lié reprend la fiche de son acteur, sans ses propres PV, PF, butin ni modifications. /sunder doctor nomme ces tokens.
migration-dr = Une RD notée 4/2 ou 4* vaut désormais 0.
migration-kept = L’usure et les corrections sont conservées, et les décisions antérieures restent annulables.
lost-title = Game Aid a perdu des éléments que Sunder lit sur une fiche.
lost-modifiers = { $name } : l’import a perdu les noms des modificateurs, comme Fine, Tough Skin et les types de Résistance aux blessures.
lost-split_dr = { $name } : certaines localisations ont une RD de 0 à tort. Une RD notée 4/2 ou 4* est devenue 0.
lost-unit = { $name } : les poids n’ont pas d’unité. Sunder les prend pour des kilogrammes, comme le poids du personnage.
lost-equipment = { $name } : certaines armes ont des attaques sans figurer dans l’équipement. Elles étaient peut-être dans un conteneur replié. Vérifiez la RD et les PV d’un bouclier avec /sunder gear, car sa référence de page a aussi disparu.
lost-old_file = { $name } : l’import a pris des attaques de mêlée pour des attaques à distance, et perdu leur Parade, leur Blocage et leur allonge. Enregistrez le fichier dans GCS 5, puis réimportez-le.
lost-asks = Sunder fait des hypothèses sur ces points, et une carte vous interroge quand sa décision en dépend.
lost-review = Revoir les hypothèses

## weights

weight-pounds = le Levage de base suggère une fiche métrique, mais { $written } est le poids habituel de cette arme en livres, et compte comme tel

## wounds

fact-large_area = corps entier
    .gender = m
    .a = sur tout le corps
fact-of_hits = { $kind }, en { $hits } touches
fact-drain = { CAP($name) } perd { $injury } ({ $kind }) en { $pool }.
fact-drain_vague = { CAP($name) } subit des dégâts en { $pool }.
fact-drain_due = { CAP($name) } va perdre { $injury } ({ $kind }) en { $pool }.
fact-drain_due_vague = { CAP($name) } va subir des dégâts en { $pool }.
fact-follow_up = L’effet secondaire inflige { $injury } de plus ({ $kind }).
fact-follow_up_vague = L’effet secondaire blesse aussi { $name }.
fact-follow_up_due = L’effet secondaire va infliger { $injury } de plus ({ $kind }).
fact-follow_up_due_vague = L’effet secondaire va aussi blesser { $name }.
fact-hp = PV { $before } → { $after } sur { $full }{ $state ->
        [failing] , risque de perdre connaissance
        [reeling] , chancelle
       *[other] {""}
    }.
fact-pool = { $pool } { $before } → { $after }.
fact-death_rolls_due = Cela demande { $rolls ->
        [one] un jet
       *[other] { $rolls } jets
    } contre la mort.
fact-would_die = Selon les règles, cela tue { $name }.
fact-dead = { CAP($name) } meurt.
fact-death_waiting = Selon les règles, { $name } meurt. Le MJ a le dernier mot.
fact-death_spared = { CAP($name) } a la vie sauve, et gît sans connaissance.
fact-mortal_wound = { CAP($name) } a une blessure mortelle : hors de combat, avec un risque de mort à chaque demi-heure.
fact-stunned_standing = { CAP($name) } subit un étourdissement.
fact-stopped_whose = Le coup { at_where } ne blesse pas { $name }.
fact-pierced_whose = Ce qui traverse le bouclier ne blesse pas { $name } { at_where }.
fact-would_stop_whose = Le coup { at_where } ne blesserait pas { $name }.
fact-dropped_due = { CAP($item) } va tomber à terre.
fact-thrown = { CAP($item) } gît au point de chute du lancer.
fact-thrown_at = { CAP($item) } gît à terre, là où se tient { $name }.
pool-hp = PV
pool-fp = PF

doubt-weakness = { CAP($name) } a une vulnérabilité : { $weakness }. Vérifiez la case à cocher avant d’appliquer.
doubt-side = Le jet n’indique pas de côté, et { $name } n’a pas la même armure à droite et à gauche ({ $location }). Sunder a retenu : { $where }.
doubt-place = { CAP($name) } n’a pas de localisation « { $place } ». Choisissez-en une.
doubt-center = Aucun token ne marque le centre de cette explosion : Sunder a placé { $name } { $yards ->
        [0] au point d’impact
        [one] à un yard
       *[other] à { $yards } yards
    }. Vérifiez « Yards du centre ».
doubt-tracker = { CAP($name) } n’a pas de suivi de ressource « { $tracker } ». Choisissez sur quoi décompter ceci.
doubt-follow_up = Les notes de l’attaque indiquent « { $note } ». Tapez ces dégâts sous « Effet secondaire », par exemple 1 tox.
doubt-resistible = { CAP($name) } a droit à un jet pour résister à l’effet secondaire. En cas de réussite, tapez none sous « Effet secondaire ».

note-unread = { CAP($name) } a un trait pour lequel Sunder n’a pas de règle : { $traits }.
    .separator = {"\u00A0"};{" "}
note-traits = { CAP($name) } a les traits suivants : { $traits }.
note-more = Un jet ultérieur aggrave cette blessure, et cette part attend le bouton Appliquer.
note-changed = Une fiche ou une blessure antérieure a changé depuis l’application. Voici ce que cela donnerait maintenant.
note-sheets_changed = Une fiche avait changé depuis la première application, et ses nouvelles valeurs comptent désormais.
note-left_to_game_aid = La fenêtre de Game Aid a appliqué ce coup à la place de Sunder.
note-awaits_follow_up = { CAP($attacker) } doit encore lancer l’effet secondaire.
note-follow_up_in_game_aid = L’effet secondaire a été appliqué dans la fenêtre de Game Aid : il est omis ici.
note-burst = Une esquive n’évite qu’une partie des touches d’une rafale : ces jets comptent pour les touches restantes.
note-through_shield = Il passe { $through } de dégâts à travers le bouclier. Appliquez-les à { $name } dans la fenêtre de Game Aid.
note-no_db = Ce jet a été fait sans le BD que donne { $item } (+{ $db }), qui l’aurait sauvé.
note-db_twice = Les scores de la fiche incluent déjà le BD que donne { $item } (+{ $db }), et le jet ajoute encore un bonus de bouclier.
tag-changed = Modifié depuis
tag-more = Reste à appliquer
skipped-tracker = { $name } n’a plus le suivi de ressource { $tracker }, donc rien n’y est rendu.
condition-dead = mort
condition-mortal_wound = mortellement blessé
dialog-conditional = Les blessures sont laissées à la fenêtre de Game Aid.
dialog-conditional_why = Ce monde utilise les Blessures conditionnelles, qui ne comptent pas les PV, alors que celles de Sunder sont en PV. Sunder arbitre toujours les armes, les boucliers et les battements.
dialog-set_again = La fenêtre de Game Aid ignore ce qui a été modifié sur la carte. Réglez-y de nouveau ceci : { $changes }.
dialog-damage = Dégâts { $total }

adjust-damage = Dégâts
adjust-damage_of = Touche { $place }
adjust-dr = RD
adjust-random = Aléatoire
adjust-large_area = Grande surface
adjust-hits = Jets qui touchent
adjust-type = Type
adjust-words = Modificateurs
adjust-words_hint = dkb, tbb…
adjust-divisor = Diviseur d’armure
adjust-ignores = ignore la RD
adjust-multiplier = Dégâts multipliés par
adjust-wounding = Blessure x
adjust-extra_wounding = Ajout au modif.
adjust-by_the_rules = selon les règles
adjust-half_damage = Au-delà de 1/2D
adjust-shotgun = Fusil à bout portant
adjust-pellets = plombs
adjust-explosion = Yards du centre
adjust-direct_hit = coup direct
adjust-times = Nombre de fois
adjust-hardened = RD renforcée
adjust-vulnerability = Vulnérabilité x
adjust-damage_reduction = Réduction des dégâts
adjust-tolerance = Résist. aux blessures
adjust-flexible = Armure flexible
adjust-blunt_trauma = Trauma contondant
adjust-bruise = Fixer le trauma à
adjust-location_wounding = Modif. de localisation
adjust-pool = Décompter sur
adjust-follow_up = Effet secondaire
adjust-follow_up_hint = 1d tox
adjust-linked = Lié : subit la RD
adjust-male = Mâle : choc doublé
adjust-stunned = Étourdi
adjust-prone = Allongé
adjust-direct = Sans calcul
adjust-told = Annonce
adjust-weakness = { $weakness } x{ $times }
adjust-weakness_guessed = { $weakness } x{ $times } (hypothèse)
adjust-reset = Réinitialiser

apply-directly = Appliquer directement
apply-quietly = Appliquer en silence
apply-publicly = Appliquer en public
told-default = habituelle
told-quietly = en silence
told-publicly = en public
sidedmenu-right = { $location } (droite)
sidedmenu-left = { $location } (gauche)

tolerance-living = Aucune
tolerance-unliving = Sans vie
tolerance-homogeneous = Homogène
tolerance-diffuse = Diffus
trait-no_brain = Sans cerveau
trait-no_vitals = Sans organes vitaux
trait-unnatural = Fragile (Contre nature)
trait-hard_to_kill = Dur à tuer { $level }
trait-hard_to_subdue = Dur à assommer { $level }
pain-high = Résistance à la douleur
pain-low = Sensible à la douleur

card-criticals = Choisissez ce que donne votre table :
critical-maximum = Dégâts maximaux
critical-double = Dégâts doublés
critical-triple = Dégâts triplés
critical-half_dr = Demi-RD
critical-major_wound = Blessure grave
critical-victim_drops = La victime lâche tout
critical-dropped = Arme lâchée
critical-unready = À réapprêter
critical-broken = Arme brisée
critical-fall = Chute
critical-hits_self = Se frappe
critical-hits_self_half = Se frappe, demi-dégâts

control-apply_drain = Appliquer { $injury }
control-direct_hit = C’est un coup direct
control-kill = Meurt
control-spare = A la vie sauve
control-half_hour = Une demi-heure passe
control-skip = Inactivité
control-follows_up = Effet secondaire de #{ $number }
control-take_injury = Confier les blessures à Sunder

task-consciousness = { $result ->
        [worse] { CAP($name) } perd connaissance.
       *[same] { CAP($name) } ne perd pas connaissance.
    }
task-stun = { $result ->
        [better] { CAP($name) } sort de l’étourdissement.
       *[same] { CAP($name) } ne sort pas de l’étourdissement.
    }
task-mental_stun = { task-stun }
task-mortal_wound = { $result ->
        [worse] Une demi-heure passe pour { $name }, qui a une blessure mortelle.
       *[same] Une demi-heure passe, et { $name } s’accroche encore à la vie.
    }
turn-round = Round { $round } : { $rolls }
    .separator = {" "}
turn-waiting = { CAP($name) } : faites un jet { FORM($die, "de") }.
turn-skipped = { CAP($name) } ne fait pas de jet.
turn-unmade = { CAP($name) } n’a jamais fait son dernier jet { FORM($die, "de") }, qui est redemandé.
turn-stepped_back = Le suivi de combat est revenu en arrière : le jet pour { $name } ne compte pas.

wound-which = Dites quoi changer, et en quoi, comme dans /sunder wound dr 4. Les réglages sont : { $controls }.
wound-yes_or_no = « { $what } » attend yes ou no, et non « { $typed } ».
wound-decimal = « { $what } » attend un nombre de { $least } à { $most }, et non « { $typed } ».
wound-type = « { $typed } » n’est pas un type de dégâts. Choisissez parmi : { $types }.
wound-word = Sunder ne connaît pas le mot « { $typed } » après un type de dégâts. Il connaît : { $words }.
wound-damage = Sunder ne peut pas lancer « { $typed } » comme dégâts. Écrivez des dés, un ajout et un type, comme 2d+1 cut ou 2d-1 (2) imp, avec au plus { $most } dés.
wound-one_roll = #{ $number } n’a qu’un jet de dégâts. Pour l’appliquer plusieurs fois, utilisez /sunder wound times.
wound-in_game_aid = La blessure de #{ $number } est laissée à la fenêtre de Game Aid.
wound-no_victim = #{ $number } n’a pas encore de victime. Déposez d’abord ses dégâts sur un token.
wound-own_blow = Dans #{ $number }, l’arme n’a touché que { $name }. Pour changer cette blessure, ouvrez le calcul de la carte, puis relancez ou changez un de ses jets.
wound-blast = { CAP($name) } est à { yards } de l’explosion, qui touche une grande surface. Seul un coup direct a une localisation.
wound-stopped = Le coup de #{ $number } a été arrêté avant d’atteindre { $name } : la localisation ne comptera que si cela change.
wound-no_hit = #{ $number } est un coup manqué, et cet effet est celui d’un coup critique.
wound-no_failed_defense = #{ $number } n’a aucune défense ratée.
check-no_consciousness = { CAP($name) } n’a pas à faire de jet de conscience : il ne concerne que ceux qui sont éveillés à 0 PV ou moins.
check-no_stun = { CAP($name) } ne subit aucun étourdissement.
check-no_death = { CAP($name) } n’a pas de blessure mortelle. Une blessure qui demande un jet contre la mort le propose d’elle-même.

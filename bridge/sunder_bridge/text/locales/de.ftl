### This translation is model-made. To correct it, edit this file: see docs/languages.md.
### Diese Übersetzung stammt von einem Sprachmodell. Korrekturen gehören in diese Datei: siehe docs/languages.md.

# Glossar. Angeredet wird mit „du“, wie in Game Aid.
#   HP: TP                          FP: AP                            DR: SR
#   ST, DX, IQ, HT, DB: unverändert GM: die SL                        sheet: Bogen
#   ruling: Entscheidung            exchange: Schlagabtausch          the working: Rechenweg
#   guess: Annahme                  wear: Abnutzung                   injury: Verletzung
#   beat: Battuta                   grip: Griff                       margin: Erfolgsspanne
#   Ready: Bereitmachen             unready: nicht bereit             dropped: am Boden
#   chink: Rüstungslücke            gap: Rüstungsspalt                Edge Protection: Klingenschutz
#   Clashing Parry: Schlagparade    Cross Parry: Kreuzparade          Supported Parry: Stützparade
#   knockback: Rückprall            knockdown: Zusammenbruch          stunned: betäubt
#   follow-up: Folgeschaden         wounding: Wundmodifikator         Armoury: Waffenbau
#   reach: Länge                    mode: Angriffsart                 Quick Contest: Schneller Wettstreit
#   preset: Regelsatz               switch: Schalter                  pairing token: Kopplungsschlüssel
#   Apply: Anwenden                 Undo: Rückgängig                  Redo: Wiederherstellen
#
# Formen. Trefferzonen haben .gender (m, f, n oder p für den Plural) sowie .dat und .acc für die Stellung nach dem
# bestimmten Artikel. .def ist ein Wort mit bestimmtem, .a eines mit unbestimmtem Artikel, .no eines mit „kein“, .pl der Plural.

## words

list-separator = ,{" "}
list = { $items }
list-either = { $others } oder { $last }

yards = { $yards ->
        [one] { $yards } Yard
       *[other] { $yards } Yards
    }
sum-plus = {" "}+ { $amount }
sum-minus = {" "}- { $amount }

# Ohne Artikel, damit sie wie ein Name in jeden Fall passen.
unnamed-attacker = Angreifer
    .start = Angreifer
unnamed-defender = Verteidiger
    .start = Verteidiger
unnamed-owner = Besitzer
    .start = Besitzer
unnamed-blow = Schlag
unnamed-armor = Rüstung ({ $family })
unnamed-fencing = Fechtwaffe
unnamed-two_handed_axe = Zweihandaxt
unnamed-natural = Körperwaffe
owned = { $item } von { $name }
    .start = { $item } von { $name }

side-attacker = Angreifer
    .gen = des Angreifers
side-defender = Verteidiger
    .gen = des Verteidigers

slot-weapon = Waffe
slot-second_weapon = Zweitwaffe
slot-shield = Schild

roll-none = kein Wurf
roll-aside = : { $roll }
roll-total = { $formula } ergibt { $total }
roll-set = { $formula } auf { $total } gesetzt
roll-ruled_success = als Erfolg gewertet
roll-ruled_failure = als Fehlschlag gewertet
roll-success = { $total } gegen { $target } gewürfelt, { $margin ->
        [0] gerade so geschafft
       *[other] um { $margin } geschafft
    }
roll-failure = { $total } gegen { $target } gewürfelt, { $margin ->
        [0] verfehlt
       *[other] um { $margin } verfehlt
    }
roll-success_set = auf { $total } gegen { $target } gesetzt, { $margin ->
        [0] gerade so geschafft
       *[other] um { $margin } geschafft
    }
roll-failure_set = auf { $total } gegen { $target } gesetzt, { $margin ->
        [0] verfehlt
       *[other] um { $margin } verfehlt
    }
roll-critical = { $roll }, kritisch
roll-of_side = { $die } ({ $side })
roll-of_item = { $die } ({ $item } { FORM($side, "gen") })
roll-of_task = { $die } ({ $place })
roll-again = { $die } { $count }

rolled-attack = Angriff
    .roll = Angriffswurf
rolled-defense = Verteidigung
    .roll = Verteidigungswurf
rolled-damage = Schaden
    .roll = Schadenswurf

defense-dodge = Ausweichen
    .def = das Ausweichen
defense-block = Blocken
    .def = das Blocken
defense-parry = Parieren
    .def = die Parade
defense-supported_parry = Stützparade
    .def = die Stützparade
defense-cross_parry = Kreuzparade
    .def = die Kreuzparade
defense-clashing_parry = Schlagparade
    .def = die Schlagparade

defending-dodge = Ausweichen
    .def = das Ausweichen
defending-block = Blocken
    .def = das Blocken
defending-parry = Parieren
    .def = die Parade
defending-supported_parry = Stützparade
    .def = die Stützparade
defending-cross_parry = Kreuzparade
    .def = die Kreuzparade
defending-clashing_parry = Schlagparade
    .def = die Schlagparade

location-torso = Rumpf
    .gender = m
location-vitals = lebenswichtige Organe
    .gender = p
    .dat = lebenswichtigen Organen
    .acc = lebenswichtigen Organe
location-skull = Schädel
    .gender = m
location-eye = Auge
    .gender = n
location-face = Gesicht
    .gender = n
location-neck = Hals
    .gender = m
location-groin = Leiste
    .gender = f
location-arm = Arm
    .gender = m
location-leg = Bein
    .gender = n
location-hand = Hand
    .gender = f
location-foot = Fuß
    .gender = m
location-shield_arm = Schildarm
    .gender = m
sided-right = { GENDER($location) ->
        [m] rechter { $location }
        [n] rechtes { $location }
        [f] rechte { $location }
       *[other] { $location } (rechts)
    }
    .gender = { GENDER($location) }
    .dat = rechten { FORM($location, "dat") }
    .acc = { GENDER($location) ->
        [f] rechte
        [n] rechte
       *[other] rechten
    } { FORM($location, "acc") }
sided-left = { GENDER($location) ->
        [m] linker { $location }
        [n] linkes { $location }
        [f] linke { $location }
       *[other] { $location } (links)
    }
    .gender = { GENDER($location) }
    .dat = linken { FORM($location, "dat") }
    .acc = { GENDER($location) ->
        [f] linke
        [n] linke
       *[other] linken
    } { FORM($location, "acc") }

body_side-right = rechts
body_side-left = links

location_menu-torso = Rumpf
    .gender = m
location_menu-vitals = Lebensw. Organe
    .gender = p
    .dat = lebenswichtigen Organen
    .acc = lebenswichtigen Organe
location_menu-skull = Schädel
    .gender = m
location_menu-eye = Auge
    .gender = n
location_menu-face = Gesicht
    .gender = n
location_menu-neck = Hals
    .gender = m
location_menu-groin = Leiste
    .gender = f
location_menu-arm = Arm
    .gender = m
location_menu-leg = Bein
    .gender = n
location_menu-hand = Hand
    .gender = f
location_menu-foot = Fuß
    .gender = m

row-eyes = Augen
    .gender = p
row-arms = Arme
    .gender = p
    .dat = Armen
row-legs = Beine
    .gender = p
    .dat = Beinen
row-hands = Hände
    .gender = p
    .dat = Händen
row-feet = Füße
    .gender = p
    .dat = Füßen
row-brain = Gehirn
    .gender = n
row-chest = Brust
    .gender = f
row-abdomen = Bauch
    .gender = m
row-tail = Schwanz
    .gender = m
row-wing = Flügel
    .gender = m
row-wings = Flügel
    .gender = p
    .dat = Flügeln
row-fin = Flosse
    .gender = f
row-foreleg = Vorderlauf
    .gender = m
row-mid_leg = Mittelbein
    .gender = n
row-hind_leg = Hinterlauf
    .gender = m
row-extremity = Extremität
    .gender = f
row-numbered = { $part } { $numbers }
rowside-right = { GENDER($part) ->
        [m] Rechter { $part }
        [n] Rechtes { $part }
        [f] Rechte { $part }
       *[other] { $part } (rechts)
    }
    .gender = { GENDER($part) }
    .dat = rechten { FORM($part, "dat") }
    .acc = { GENDER($part) ->
        [f] rechte
        [n] rechte
       *[other] rechten
    } { FORM($part, "acc") }
rowside-left = { GENDER($part) ->
        [m] Linker { $part }
        [n] Linkes { $part }
        [f] Linke { $part }
       *[other] { $part } (links)
    }
    .gender = { GENDER($part) }
    .dat = linken { FORM($part, "dat") }
    .acc = { GENDER($part) ->
        [f] linke
        [n] linke
       *[other] linken
    } { FORM($part, "acc") }

# Hilfssätze: „am rechten Arm“ und „den rechten Arm“. Ein eigenes Wort vom Bogen bleibt ungebeugt.
at_where = { GENDER($where) ->
        [m] am { FORM($where, "dat") }
        [n] am { FORM($where, "dat") }
        [f] an der { FORM($where, "dat") }
        [p] an den { FORM($where, "dat") }
       *[other] in der Zone „{ $where }“
    }
at_location = { GENDER($location) ->
        [m] am { FORM($location, "dat") }
        [n] am { FORM($location, "dat") }
        [f] an der { FORM($location, "dat") }
        [p] an den { FORM($location, "dat") }
       *[other] in der Zone „{ $location }“
    }
the_where = { GENDER($where) ->
        [m] den { FORM($where, "acc") }
        [n] das { FORM($where, "acc") }
        [f] die { FORM($where, "acc") }
        [p] die { FORM($where, "acc") }
       *[other] die Zone „{ $where }“
    }
the_location = { GENDER($location) ->
        [m] den { FORM($location, "acc") }
        [n] das { FORM($location, "acc") }
        [f] die { FORM($location, "acc") }
        [p] die { FORM($location, "acc") }
       *[other] die Zone „{ $location }“
    }
the_place = { GENDER($place) ->
        [m] den { FORM($place, "acc") }
        [n] das { FORM($place, "acc") }
        [f] die { FORM($place, "acc") }
        [p] die { FORM($place, "acc") }
       *[other] die Zone „{ $place }“
    }

type-cr = cr
type-cut = cut
type-imp = imp
type-pi- = pi-
type-pi = pi
type-pi_plus = pi+
type-pi_plus_plus = pi++
type-burn = burn
type-cor = cor
type-tox = tox
type-fat = fat
type-kb = kb
type-dmg = dmg
type-injury = Verletzung
damage-written = { $words }
    .separator = {" "}
damage-then = { $type },

score-st = ST
score-dx = DX
score-ht = HT
score-hp = TP
score-dodge = Ausweichen

state-sound = intakt
state-broken = zerbrochen
state-destroyed = zerstört
state-ready = bereit
state-unready = nicht bereit
state-dropped = am Boden

remnant-half_blade = halbe Klinge
    .a = eine halbe Klinge
remnant-smallsword = Degen
    .a = ein Degen
remnant-dagger = Dolch
    .a = ein Dolch
remnant-light_club = leichte Keule
    .a = eine leichte Keule
remnant-baton = Schlagstock
    .a = ein Schlagstock
remnant-quarterstaff = Kampfstab
    .a = ein Kampfstab
remnant-long_pole = lange Stange
    .a = eine lange Stange

piece-axe = Axt
piece-great_axe = Großaxt
piece-spear = Speer

figure-block = Blocken
figure-buckler = Buckler
figure-damage = Schaden
figure-db = DB
figure-db_in_scores = DB eingerechnet
figure-dr = SR
figure-dr_crushing = SR gegen cr
figure-family = Rüstungsart
figure-flexible = flexibel
figure-hp = TP
figure-kind = Art
figure-level = Stufe
figure-location = Trefferzone
figure-material = Material
figure-min_st = Mindest-ST
figure-motion = Führung
figure-natural = natürlich
figure-parry = Parieren
figure-quality = Qualität
figure-reach = Länge
figure-rimmed = Metallrand
figure-two_handed = zweihändig
figure-weight = Gewicht

value-axe = Axt
value-bone = Knochen
value-bronze = Bronze
value-cheap = billig
value-exotic = exotisch
value-fencing = Fechtwaffe
value-fibrous = Stoff
value-fine = fein
value-flail = Flegel
value-glass = Glas
value-good = gut
value-iron = Eisen
value-knife = Messer
value-leather = Leder
value-mail = Kette
value-natural = natürlich
value-no = nein
value-none = keine
value-plate = Platte
value-polearm = Stangenwaffe
value-shield = Schild
value-silver = Silber
value-spear = Speer
value-staff = Stab
value-steel = Stahl
value-stone = Stein
value-swing = Schwung
value-sword = Schwert
value-thrust = Stoß
value-two_handed_axe = Zweihandaxt
value-very_fine = sehr fein
value-whip = Peitsche
value-wood = Holz
value-yes = ja

## app

app_button-install = Modul installieren
app_button-update = Modul aktualisieren
app_button-choose_folder = Foundry-Ordner wählen …
app_button-save_zip = ZIP speichern …
app_button-allow = Erlauben
app_button-refuse = Nicht erlauben
app_button-try_again = Erneut versuchen
app_button-other_port = Anderen Port nutzen
app_button-manual = Handbuch
app_button-logs = Protokoll
app-start_with_computer = Sunder mit dem Computer starten

app-starting = Startet …
app-install_title = Installiere zuerst das Modul
app-install_how = Foundry ist auf diesem Computer, also genügt zum Installieren ein Klick.
app-not_found = Auf diesem Computer wurde kein Foundry gefunden. Falls es doch hier ist, wähle seinen Datenordner. Foundry zeigt ihn unter Setup, Konfiguration als Benutzerdatenpfad (User Data Path).
app-if_hosted = Wenn dein Foundry gehostet ist, etwa bei The Forge, speichere stattdessen die ZIP-Datei.
app-connect_title = Verbinde jetzt deine Welt
app-turn_on = Starte Foundry, oder starte es neu, falls es schon läuft. Öffne deine GURPS-Welt als SL und aktiviere Sunder unter „Module verwalten“.
app-turn_on_hosted = Sobald dein Hoster das Modul hat, öffne deine GURPS-Welt als SL und aktiviere Sunder unter „Module verwalten“.
app-click_connect = Klicke dann über Foundrys Spielerliste auf „Verbinden“.
app-if_absent = Steht Sunder nicht in der Liste oder fehlt „Verbinden“, hat dieses Foundry das Modul noch nicht. Prüfe unten den Ordner.
app-waiting = Warten auf Foundry
app-open_world = Öffne deine Welt als SL, dann verbindet sie sich von selbst.
app-if_unpaired = Bietet Foundry „Verbinden“ an, klicke darauf. In einer neuen Welt aktivierst du Sunder zuerst unter „Module verwalten“.
app-own_address = Die Adresse dieses Servers ist { $address }. Tippe /sunder pair in den Chat und trage sie dort ein.
app-ready = Bereit zum Spielen
app-leave_open = Lass dieses Fenster beim Spielen geöffnet. Du kannst es minimieren.
app-runs_elsewhere = Der Server wurde außerhalb dieses Fensters gestartet und läuft weiter, wenn du es schließt.

app-request_title = Darf sich diese Welt verbinden?
app-request = Die Welt heißt „{ $world }“, der Benutzer „{ $user }“.
app-request_page = Die Anfrage kommt von der Seite { $page }.
app-request_computer = Sie kommt von einem anderen Computer, unter { $address }.
app-request_check = Erlaube es nur, wenn Foundry denselben Code zeigt.

app-older_module = Das Modul ist veraltet
app-older_app = Dieses Sunder ist veraltet
app-versions = Die Welt „{ $world }“ hat Version { $theirs } des Moduls, dieses Sunder hat Version { $ours }.
app-older_installed = Das Modul in Foundry ist älter als dieses Sunder, oder einige seiner Dateien sind beschädigt.
app-newer_installed = Das Modul in Foundry ist neuer als dieses Sunder.
app-update_then_restart = Aktualisiere es und starte Foundry dann neu. In deinen Welten bleibt alles erhalten.
app-restart_for_update = Das Modul auf diesem Computer ist aktuell. Starte also Foundry neu.
app-choose_for_update = Wenn diese Welt auf diesem Computer liegt, wähle unten den Ordner ihres Foundry und installiere das Modul dort.
app-upload_update = Wenn diese Welt gehostet ist, speichere die ZIP-Datei und lade sie hoch.
app-get_newer = Schließe dieses Fenster und starte den neueren Download von Sunder.

app-linked = Verbunden: { $worlds }
app-none_linked = Keine Welt ist verbunden
app-no_rulings = Hier erscheinen die letzten Entscheidungen.
app-hidden_ruling = Diese Entscheidung ist vor den Spielern verborgen.
app-no_foundry = Auf diesem Computer wurde kein Foundry gefunden.
app-module_missing = Das Modul liegt noch nicht in { $folder }.
app-module_older = Das Modul in { $folder } ist veraltet.
app-module_same = Das Modul in { $folder } ist aktuell.
app-module_newer = Das Modul in { $folder } ist neuer als dieses Sunder.
app-choose_title = Foundrys Ordner für Benutzerdaten wählen
app-save_title = Modul für ein gehostetes Foundry speichern
app-installed = Das Modul ist installiert. Foundry findet es beim nächsten Start.
app-zip_saved = Die ZIP-Datei ist als { $file } gespeichert. Bei The Forge lädst du sie mit dem Import Wizard hoch. Bei einem anderen Hoster entpackst du sie mit dessen Dateimanager nach Data/modules/gurps-sunder. Starte dieses Foundry danach neu.
app-port_changed = Sunder nutzt jetzt einen anderen Port. Klicke in Foundry noch einmal auf „Verbinden“.
app-close_question = Eine Welt ist verbunden. Wenn du dieses Fenster schließt, entscheidet Sunder nichts mehr, bis du es wieder startest. Schließen?

app-not_running = Sunder läuft nicht
app-port_in_use = Ein anderes Programm belegt Port { $port }, auf dem Foundry nach Sunder sucht. Ist es ein früher gestartetes Sunder, schließe es und versuche es erneut. Nutze sonst einen anderen Port; „Verbinden“ findet ihn.
app-port_barred = Dieser Computer lässt Sunder den Port { $port } nicht nutzen ({ $reason }). Nutze einen anderen Port; „Verbinden“ findet ihn.
app-unwritable = Sunder kann nicht in seinen Ordner { $folder } schreiben ({ $reason }). Prüfe, ob auf dem Datenträger noch Platz ist und ob dein Konto und dein Virenschutz dort Änderungen zulassen. Versuche es dann erneut.
app-journal_in_use = Es läuft schon ein anderes Sunder. Schließe es und versuche es erneut.
app-journal_too_new = Auf diesem Computer wurde ein neueres Sunder benutzt, dessen Verlauf dieses hier nicht lesen kann. Schließe dieses Fenster und starte den neueren Download.
app-other_version = Version { $theirs } von Sunder läuft bereits, und dies ist Version { $ours }. Schließe die andere und versuche es erneut.
app-stopped = Der Server läuft nicht mehr. Versuche es erneut, dann startet dieses Fenster einen eigenen.
app-cant_start = Der Server ließ sich nicht ausführen ({ $reason }). Versuche es erneut. Scheitert es wieder, schicke das Protokoll mit einem Fehlerbericht.
app-not_foundrys = { $folder } ist nicht Foundrys Datenordner. Wähle den, den Foundry unter Setup, Konfiguration als Benutzerdatenpfad (User Data Path) zeigt.
app-install_failed = Das Modul lässt sich nicht nach { $folder } schreiben ({ $reason }). Schließe Foundry, prüfe, ob auf dem Datenträger noch Platz ist und ob dein Konto diesen Ordner ändern darf, und versuche es erneut.
app-install_is_link = Das Modul in { $folder } ist eine Verknüpfung mit einem anderen Ordner. Entferne sie und versuche es erneut.
app-zip_failed = Die ZIP-Datei lässt sich nicht als { $file } speichern ({ $reason }). Wähle einen anderen Ordner.
app-cant_open = Kein Programm konnte { $file } öffnen. Öffne es selbst von dort aus.
app-move_first = Sunder läuft von einem temporären Ort aus. Verschiebe es in einen eigenen Ordner, starte es von dort und setze den Haken erneut.
app-autostart_failed = Dieser Computer hat die Änderung nicht übernommen ({ $reason }). Du kannst Sunder weiterhin selbst starten.
app-choices_lost = Die Einstellungen des Fensters in { $file } sind nicht lesbar, daher startet es mit den üblichen.
app-failed = In diesem Fenster ist etwas schiefgegangen ({ $reason }). Deine Welten sind nicht betroffen. Näheres steht im Protokoll.

## armor

armor-condition = { $written } gilt nur zeitweise und wird nicht angewendet
armor-limited = gilt nur gegen manchen Schaden, und die Trefferzonen haben dafür keine geteilte SR; wird daher nicht angewendet
armor-remark_unread = von { $written } werden nur die ersten Werte verwendet
armor-dr_differs = vom Rumpf bleibt dafür SR { $dr }, was zu einem solchen Teil nicht passt
armor-piece_left_out = ist angelegt, doch von der SR des Rumpfs bleibt dafür nichts übrig
armor-trait_left_out = ist in der SR des Rumpfs offenbar nicht ganz enthalten
armor-star_differs = ein solches Teil ist starr, doch das * hinter der SR bedeutet flexibel
armor-location_differs = Name und Wurf widersprechen sich: als { $location } gelesen, könnte aber auch { $rival } sein

armor-split_differs = Notizen und Trefferzone nennen eine unterschiedlich geteilte SR; es gilt die der Trefferzone
armor-split_missing = solche Rüstung hat geteilte SR, doch der Bogen nennt nur einen Wert, der gegen alles gilt
armor-split_unknown = der Bogen sagt nicht, wofür der zweite Wert der geteilten SR steht, daher gilt der erste
armor-split_laser = die höhere SR schützt nur gegen Laser, daher gilt die niedrigere
armor-split_lost = der Import von Game Aid hat { $change } SR gegen manchen Schaden behalten, aber nicht, gegen welchen; wird daher nicht angewendet
armor-split_restored = der Import von Game Aid hat die Schadenstypen der geteilten SR verloren, daher gelten die für solche Rüstung üblichen

## cards

card-guess = Annahme
card-working = Rechenweg
card-more = Mehr
card-adjust = Wunde anpassen
card-someone = Jemand
card-no_one = kein Ziel
card-house_rule = Hausregel
card-weapon = Waffe
    .acc = die Waffe
    .dat = der Waffe
card-blow = Ein Schlag
card-pairing = { $attack } gegen { $defense }
card-pairing_with = { $attack } gegen { $defense } mit { $item }
card-summary = { $parts }
    .separator = {" "}

tag-undone = Zurückgenommen
tag-overridden = SL-Eingriff
tag-elsewhere = Über Game Aid
tag-preview = Vorschau
tag-late = Offline-Wurf
tag-asking = Wartet
tag-lone = Wartet
tag-unanswered = Ohne Antwort
tag-hidden = Verborgen
tag-refused = Nicht eingetragen

verdict-missed = { $attacker } trifft nicht.
verdict-no_target = { $attacker } trifft, hat aber kein Ziel gewählt.
verdict-provisional = { $attacker } trifft; { $defender } darf sich noch verteidigen.
verdict-hit = { $attacker } trifft { $defender }.
verdict-critical = { $attacker } trifft { $defender } kritisch.
verdict-broken_through = { $attacker } durchbricht die Abwehr von { $defender }.
verdict-defended = { $defense ->
        [dodge] { $defender } weicht dem Angriff von { $attacker } aus.
        [block] { $defender } blockt den Angriff von { $attacker }.
        [cross_parry] { $defender } fängt den Angriff von { $attacker } mit einer Kreuzparade ab.
        [clashing_parry] { $defender } fängt den Angriff von { $attacker } mit einer Schlagparade ab.
       *[parry] { $defender } pariert den Angriff von { $attacker }.
    }
verdict-beat_begun = { $attacker } führt eine Battuta gegen { FORM($item, "acc") } von { $defender }.
verdict-beat_hit = { $attacker } schlägt { FORM($item, "acc") } von { $defender } mit einer Battuta beiseite.
verdict-beat_defended = { $defender } hält der Battuta von { $attacker } stand.
verdict-sunder_begun = { $attacker } schlägt nach { FORM($item, "dat") } von { $defender }.
verdict-sunder_hit = { $attacker } trifft { FORM($item, "acc") } von { $defender }.
verdict-sunder_defended = { $defender } wehrt den Schlag von { $attacker } gegen { FORM($item, "acc") } ab.
verdict-disarm_begun = { $attacker } versucht, { FORM($item, "acc") } von { $defender } wegzuschlagen.
verdict-disarm_hit = { $attacker } schlägt { FORM($item, "acc") } von { $defender } zur Seite.
verdict-disarm_defended = { $defender } vereitelt den Entwaffnungsversuch von { $attacker }.
verdict-undone = Der Angriff von { $attacker } auf { $defender } ist rückgängig gemacht.

fact-worn = { $item } verliert { $lost } TP: { $hp }/{ $full }.
fact-worn_vague = { $item } wird beschädigt.
fact-remnant = { $item } zerbricht; übrig bleibt { FORM($remnant, "a") }.
fact-broken = { $item } zerbricht und ist unbrauchbar.
fact-destroyed = { $item } wird zerstört.
fact-piece = Der Kopf der Waffe liegt am Boden und taugt notdürftig als { $piece }.
fact-flung = { $item } fliegt aus der Hand, { yards } weit.
fact-dropped = { $item } fällt zu Boden.
fact-unready = { $item } ist nicht bereit.
fact-stuck = { $item } steckt fest.
fact-injury = { $name } wird { at_where } verletzt: { $injury } TP ({ $kind }).
fact-injury_vague = { $name } wird { at_where } verletzt.
fact-injury_due = { $name } droht { at_where } verletzt zu werden: { $injury } TP ({ $kind }).
fact-injury_due_vague = { $name } droht { at_where } verletzt zu werden.
fact-bruise = stumpf, durch die Rüstung
fact-stopped = Der Treffer { at_where } verletzt nicht.
fact-pierced = Was durch den Schild dringt, richtet { at_where } keine Verletzung an.
fact-would_stop = Der Treffer { at_where } würde nicht verletzen.
fact-crippled = { $name }: { $where } verkrüppelt.
fact-part_destroyed = { $name }: { $where } zerstört.
fact-armor_name = Rüstung ({ $where })
fact-armor_wear = Die Rüstung von { $name } erleidet { $wear } Abnutzung.
fact-armor_wear_vague = Die Rüstung von { $name } wird ramponiert.
fact-knockback = { $name } wird { yards } zurückgeworfen.
fact-beaten = { $name } hat -{ $penalty } auf Verteidigung, bis der nächste Zug von { $foe } endet.
fact-beaten_item = { $name } hat -{ $penalty } auf Verteidigung mit { $item }, bis der nächste Zug von { $foe } endet.
fact-control = { $name } erhält { $points } KP.
fact-sound = { $item } ist unversehrt.
fact-shock = Schock -{ $shock }.
fact-major_wound = Eine schwere Wunde.
fact-shock_major_wound = Schock -{ $shock }, eine schwere Wunde.

note-modifier = Sunder hat { SIGNED($value) } auf den { FORM($roll, "roll") } angerechnet ({ $why }).
note-modifier_back = Sunder hat { SIGNED($value) } aus dem { FORM($roll, "roll") } herausgerechnet ({ $why }), da es hier nicht gilt.
note-not_declared = Dieser Wurf ist nicht wie angesagt möglich ({ $what }) und zählt daher als gewöhnlicher.
note-no_retreat = Eine Schlagparade erlaubt keinen Rückzug, daher hat Sunder { SIGNED($value) } angerechnet.
note-remnant = Die Waffe ist zerbrochen, daher zählt die gewürfelte { $rolled } als { $total } { $type }.
note-die = { $die } { $total }
note-damage = { $die } { $total } ({ $formula })
note-rolled = Sunder hat gewürfelt: { $dice }.
    .separator = ;{" "}
note-awaits_damage = Der Schadenswurf von { $attacker } steht noch aus.
note-preview = Dies ist eine Vorschau: Nichts wurde eingetragen.
note-late = Diese Würfe fielen, während Sunder nicht da war, daher wurde nichts eingetragen.
note-asking = Sunder hat gefragt, wofür ein Wurf war, und trägt hier nichts ein, bis der Würfelnde oder die SL antwortet.
note-unresisted = Nichts wird eingetragen, bis { $name } den ausstehenden Wurf abgelegt hat.
note-not_in_hand = { $item } war { $state }, doch Sunder hat den Wurf so genommen, wie er fiel.
note-lone = Auf diesen Wurf folgt keine Verteidigung. Sunder trägt ihn daher erst beim nächsten Wurf oder Zug ein, falls er ein Versehen war.
note-cannot_defend = { $name } kann sich nicht verteidigen: Massiver Angriff oder kampfunfähig.
beat-defended_early = { $name } hat sich gegen den nächsten Angriff (#{ $number }) verteidigt, bevor die Battuta entschieden war. Mit deren { SIGNED($value) } wäre die Verteidigung misslungen. Sie gilt, solange du sie nicht änderst.
note-unanswered = Eine Frage zu diesen Würfen blieb unbeantwortet, daher wurde nichts eingetragen.
note-kept = Der Wurf „{ $die }“ wurde auf die { $total } geändert und das Ergebnis neu berechnet.
note-also_applied = Dieser Schadenswurf wurde schon auf { $name } angewendet (#{ $number }). Mach das rückgängig, falls er für diesen Treffer gedacht war.
note-given_back = { $name } hat { $injury } zuvor abgezogene TP zurückerhalten.
note-given_back_vague = { $name } hat zuvor abgezogene TP zurückerhalten.
note-retargeted = Das zielte auf { $was } und ist jetzt ein Angriff auf { $name }.
note-deleted = { $name } hat einen dieser Würfe aus dem Chat gelöscht, daher zählt er nicht mehr.
note-same_roll = Dieser Schaden wurde für den Angriff auf { $name } gewürfelt (#{ $number }).
note-swapped = Der Wurf „{ $die }“ wurde mit dem von #{ $number } getauscht und das Ergebnis neu berechnet.
note-luck = { $name } hat beim Wurf „{ $die }“ Glück eingesetzt und die { $total } behalten (aus { $rolls }).
note-earlier_stands = Das frühere Ergebnis gilt, bis die SL dieses anwendet.
note-move_by_hand = Sunder kann { $name } von hier aus nicht bewegen: Verschiebe das Token von Hand um { yards }.

choice-weapon = Lieber die Waffe treffen
choice-target = Lieber den Träger treffen
choice-impale = Schild aufspießen
choice-crush = Lieber quetschen
choice-bind = Binden
choice-no_bind = Nicht binden

control-roll = Wurf: { $die }
control-roll_against = Wurf: { $die } ({ $target })
control-parry = Parieren
control-block = Blocken
control-dodge = Ausweichen
control-pickup = Aufheben
control-recover = Bereitmachen
control-apply = Anwenden: { $injury } TP
control-apply_ruling = Anwenden
control-apply_selected = Auf gewähltes Token anwenden
control-no_defense = Keine Verteidigung
control-location = Trefferzone
control-move = { yards } bewegen
control-use_roll = Wurf nehmen
control-use_roll_of = Wurf nehmen ({ $total })
control-swap = Mit #{ $number } tauschen: { $attack }
control-reveal = Aufdecken
# Weiche Trennstriche (U+00AD), falls der Knopf zu schmal ist.
control-undo = Rück{"\u00AD"}gängig
control-redo = Wieder{"\u00AD"}her{"\u00AD"}stellen
control-retry = Erneut versuchen
control-reroll = Neu würfeln …
control-die = Ändern: damage 12
control-force = Erzwingen …
control-force_whose = { $outcome } ({ $whose })
control-dialog = In Game Aid öffnen
control-applied = Angewendet
control-moved = Bewegt
control-asking = Wartet
control-wound_anyway = Doch verletzen
control-undo_those = Auch diese rückgängig
control-only = Nur #{ $number }
control-armoury = Waffenbau-Wurf
control-mend = Ganz reparieren
control-skill = Waffenbau-Wert für den Wurf

modifier-beat = Battuta
modifier-sunder = Schlag auf Ausrüstung
modifier-disarm = Entwaffnen
modifier-chink = Rüstungslücke
modifier-gap = Rüstungsspalt
modifier-grip = Defensivgriff
modifier-clashing_parry = Schlagparade
modifier-cross_parry = Kreuzparade
modifier-supported_parry = Stützparade
modifier-shield_gone = Schild weg
modifier-shield_stowed = Schild verstaut
modifier-shield_unready = Schild nicht bereit
modifier-shield_db = Schild-DB
modifier-remnant = zerbrochene Waffe
modifier-beaten = Battuta erlitten
modifier-beaten_item = beiseitegeschlagen
modifier-feint = Finte
modifier-other_attack = galt einem anderen Angriff
modifier-no_db = kein DB für eine Waffe
modifier-retain_weapon = Waffe festhalten

badge-remnant = Bruch: { $remnant }
badge-beaten = Battuta -{ $penalty }
badge-stowed = verstaut
badge-thrown = { $count } geworfen
badge-left = { $count } übrig
badge-armor = { $where }: { $wear } Abnutzung
badge-title_plain = { $item }: { $text }
badge-title_pickup = { $item }: { $text }. Zum Aufheben klicken.
badge-title_recover = { $item }: { $text }. Zum Bereitmachen klicken.
badge-title_hand = { $item }: { $text }. Klicken, um den Schild wieder an den Arm zu nehmen.

warning-useless = { $item } ist { $state }.
warning-dropped = { $item } wurde fallen gelassen und liegt am Boden.
warning-thrown = { $item } wurde geworfen und liegt am Boden.
warning-unready = { $item } ist nicht bereit.
warning-remnant = { $item } ist zerbrochen und zählt im Kampf als { $remnant }.
warning-failing = { $item } hat 0 TP oder weniger und kann bei diesem Einsatz zerbrechen.

ask-defense = Wofür hat { $name } { $kind } gewürfelt ({ $total })?
ask-damage = Wofür war der Schadenswurf von { $name } ({ $total })?
ask-repeated = { $name } hat { $count ->
        [2] zweimal
       *[other] { $count }-mal
    } auf Angriff gewürfelt. Was zählt?
ask-luck = { $name } hat den Wurf „{ $die }“ wiederholt. Welcher zählt?
ask-feint_damage = { $name } hat Schaden nach einer Finte gewürfelt, die keinen verursacht. War das ein Angriff?
ask-gm_decides = { $question } Nur die SL kann das gelten lassen.
ask-first_in_list = Nichts wurde eingetragen, denn dies ist noch offen: { $question } Antworte in der Warteliste.
ask-first = Nichts wurde eingetragen, denn dies ist noch offen: { $question }

answer-waiting = { $attack } von { $attacker }
answer-early = { $attack } von { $attacker }, erst danach gewürfelt
answer-misaimed = { $attack } von { $attacker }, obwohl auf { $defender } gezielt
answer-namesake = { $attack } von { $attacker }, für dieses Token „{ $defender }“ gedacht, obwohl auf ein anderes gezielt
answer-second = Eine zweite Verteidigung gegen { $attacker }
answer-instead = Misslungene Verteidigung durch die { $total } ersetzen
answer-damage = { $attack } gegen { $defender }
answer-damage_other_row = { $attack } gegen { $defender }, obwohl es nicht der Schaden dieses Angriffs ist
answer-twin = Verteidigung des Ziels von { $attacker }, vom falschen Bogen gewürfelt
answer-damage_other_target = { $attack } gegen { $defender }, obwohl jetzt ein anderes Ziel gewählt ist
answer-damage_twin = { $attack } von { $attacker } gegen { $defender }, von einem anderen Bogen gewürfelt
answer-rolled = { $attack } (Wurf: { $total })
answer-none = Etwas anderes
answer-both = { $count ->
        [2] Beide: zwei Angriffe
       *[other] Alle: { $count } Angriffe
    }
answer-only = Nur die { $total }
answer-one_of = { $answer } ({ $place } von { $count })
answer-only_row = Nur { $attack }, die { $total }
answer-on = { $answer }, gegen { $defender }
answer-lucky = Glück: die { $total } behalten
answer-no_luck = Ohne Glück: Die { $total } gilt
answer-feint = Der erste war eine Finte
answer-outdated = Diese Frage ist schon geklärt.
answer-for_the_gm = Diese Antwort kann nur die SL geben.
answer-not_offered = Das ist keine Antwort auf #{ $number }. Zur Wahl stehen: { $others }.

prompt-defense = { $defender }: Verteidige dich gegen { $attack } von { $attacker }.
prompt-second_defense = { $defender }: zweite Verteidigung gegen { $attack } von { $attacker }.
prompt-damage = { $attacker }: Würfle Schaden gegen { $defender }.
prompt-damage_undefended = { $attacker }: Würfle Schaden; { $defender } verteidigt sich nicht.
prompt-earlier = Von vorhin: { $prompt }
prompt-declared_attack = { $what } mit { $attack }
prompt-defense_unseen = { $defender }: Verteidige dich gegen einen Angriff.
prompt-damage_stopped = { $name }: Würfle Schaden, um zu sehen, was der abgewehrte Schlag an der Ausrüstung anrichtet.
prompt-aimed = Zielt auf { $defender }.
prompt-damage_for = { $attacker }: Würfle Schaden für { $attack } gegen { $defender }.
prompt-target = { $attacker }: Wen hat dein Angriff getroffen ({ $attack })?
prompt-roll = { $name }: Würfle „{ $die }“.
prompt-task = Würfle „{ $die }“. { $summary }
prompt-declared = { $name } hat angesagt: { $what }.

button-dodge = Ausweichen { $score }
button-parry = Parieren { $score }: { $item }
button-parry_bare = Parieren { $score }: waffenlos
button-block = Blocken { $score }: { $item }
button-damage = Schaden { $damage }
button-target = Mein Ziel nehmen
button-retarget = Auf mein Ziel ändern
button-count_as_hit = Als Treffer werten
button-feint = War eine Finte
button-no_feint = War ein Angriff
button-luck = Glück (alle { $minutes } Min.)
button-luck_against = Glück dagegen (alle { $minutes } Min.)
button-dismiss = Verwerfen
button-cancel = Abbrechen

roll-title = für den Wurf „{ $die }“
roll-title_luck = Glück beim Wurf „{ $die }“
roll-luck_spent = { $name } kann Glück noch nicht wieder einsetzen, daher zählt dieser Wurf nicht.
roll-not_waiting = Auf diesen Wurf hat nichts gewartet, daher gilt der frühere.

feint-waiting = { $attacker } führt eine Finte aus; { $defender } muss noch widerstehen.
feint-no_target = { $attacker } führt eine Finte aus, hat aber kein Ziel gewählt.
feint-failed = Die Finte von { $attacker } misslingt.
feint-resisted = { $defender } durchschaut die Finte von { $attacker }.
feint-this_turn = Durch die Finte von { $attacker } hat { $defender } -{ $penalty } auf Verteidigung gegen den Angriff in diesem Zug.
feint-next_turn = Durch die Finte von { $attacker } hat { $defender } -{ $penalty } auf Verteidigung gegen die Angriffe im nächsten Zug.
feint-undone = Die Finte von { $attacker } ist rückgängig gemacht.
feint-roll = { $name } hat { $total } gegen { $level } gewürfelt.

drop-again = Dieser Wurf wurde schon auf { $name } angewendet (#{ $number }), daher wurde nichts eingetragen.
drop-in_game_aid = Dieser Wurf wurde schon auf { $name } angewendet (#{ $number }), daher wurde nichts eingetragen. Die Wunde stammt aus dem Dialog von Game Aid und blieb bestehen, als #{ $number } rückgängig gemacht wurde: Ändere die TP auf dem Bogen, oder würfle den Schaden für einen neuen Treffer noch einmal.
drop-other_roll = { $name } hat diesen Treffer (#{ $number }) schon durch einen anderen Wurf erlitten, daher wurde nichts eingetragen.
drop-for_another_hit = Dieser Treffer (#{ $number }) hat schon seinen Schaden, und der Wurf könnte zum anderen Angriff von { $name } gehören. Daher wurde nichts geändert. Soll er hier zählen, klicke auf der Karte auf „Wurf nehmen“.
drop-defended = { $name } hat diesen Schlag abgewehrt (#{ $number }), daher verletzt er niemanden.
drop-only_by_apply = Dieser Wurf gehört vielleicht zu einem Angriff von { $name }, daher wurde nichts eingetragen. Ist er ein eigener Treffer, klicke bei #{ $number } auf „Anwenden“.
drop-for_the_gm = Diesen Treffer kann nur die SL anwenden.

edit-recover = { $name } wählt das Manöver Bereitmachen.
edit-readied = { $item } von { $name } ist bereit.
edit-relieved = Für { $name } endet der Abzug durch die Battuta.
edit-pickup = { $name } hebt { $item } auf.

skipped-item = { $item } von { $name } hat sich inzwischen verändert, und diese spätere Änderung bleibt.
skipped-healed = { $name } hatte davon inzwischen { $amount } zurückgewonnen, daher ändert sich der Bogen um so viel weniger.
skipped-status = { $name } ist nicht mehr { $status }, daher war hier nichts zurückzunehmen.
skipped-position = { $name } hat sich inzwischen bewegt, daher bleibt das Token, wo es ist.
skipped-token = Ein Bogen bleibt, wie er ist, denn das Token ist nicht mehr da.

gone-token = Das Token von { $name } ist nicht mehr da, daher lässt sich #{ $number } nicht neu berechnen. Was eingetragen wurde, bleibt, sofern die SL es nicht rückgängig macht.
gone-owner = Ein beteiligtes Token ist nicht mehr da, daher lässt sich #{ $number } nicht neu berechnen. Was eingetragen wurde, bleibt, sofern die SL es nicht rückgängig macht.
gone-gear = Beteiligte Ausrüstung steht nicht mehr auf ihrem Bogen, daher lässt sich #{ $number } nicht neu berechnen. Was eingetragen wurde, bleibt, sofern die SL es nicht rückgängig macht.

failed-title = Foundry hat einige Änderungen von Sunder abgelehnt.
failed-not_on_sheets = Nicht alles hiervon steht auf den Bögen, da Foundry eine Änderung abgelehnt hat.
failed-prompt = Foundry hat einen Teil von #{ $number } abgelehnt.
failed-hp_changed = Die Wunde aus #{ $number } wurde nie eingetragen, und die TP von { $name } haben sich inzwischen geändert. Hast du sie von Hand abgezogen, mach #{ $number } rückgängig. Wenn nicht, versuche es dort zuerst erneut.
failed-dropped_again = Foundry hat die Wunde aus diesem Wurf für { $name } abgelehnt (#{ $number }).
failed-no_reason = kein Grund angegeben
failed-note = Ein Teil hiervon ließ sich nicht eintragen: { $why }
failed-ruling = Die Karte von #{ $number } hat einen Knopf für einen neuen Versuch.

restart-world_behind = Diese Welt ist älter als Sunders Journal, wie nach dem Einspielen einer Sicherung.
restart-world_ahead = In Sunders Journal fehlen die letzten Entscheidungen dieser Welt, wie auf einem neuen Computer.
restart-consequence = TP und Abnutzung bleiben, wie sie sind. Jeder offene Schlagabtausch wird geschlossen, und frühere Entscheidungen lassen sich nicht mehr rückgängig machen.
restart-running = Battuten, Finten, Griffe, Ansagen und Schock, der auf den Zug seines Opfers wartete, enden hier. Schock, der jetzt auf einem Token liegt, endet nicht von selbst: Wähle das Token aus und tippe /sunder clear shock.
leftover-title = Was noch lief, als Sunder den Kampf aus den Augen verlor
leftover-shock = { $name } hat Schock, der nicht von selbst endet. Er kann von Sunder stammen oder von Hand gesetzt sein.
leftover-clear = Schock von { $name } entfernen
leftover-ended = Beendet für { $name }: { $what }.
leftover-ending = Endet für { $name }, sobald Sunder auf diesem Bogen eintragen kann: { $what }.
leftover-turn = { $name } ist am Zug und hat 0 TP oder weniger. Sunder weiß nicht, ob für diesen Zug schon gewürfelt wurde.
leftover-more = Weitere, die Schock oder einen Abzug haben könnten und hier nicht stehen: { $count }.
leftover-cleared = Der Schock von { $name } ist entfernt.
leftover-no_shock = Bei { $name } ist kein Schock zurückgeblieben. Schock aus einer Entscheidung endet von selbst oder mit „Rückgängig“.

refusal-not_your_roll = Jemand hat für ein Token gewürfelt, das ihm nicht gehört.
refusal-not_three_dice = Ein Wurf mit 3d kann nicht { $total } ergeben.
refusal-not_your_token = Dieses Token gehört dir nicht. Wähle ein eigenes aus oder frag die SL.
refusal-preview = Die Vorschau ist an, daher lässt sich nichts eintragen. Schalte sie mit /sunder rules preview off aus.
refusal-ignored = Sunder hat hierüber nicht entschieden (von { $name }).
refusal-too_many_open = Geschlossen: Sunder behält { $most } nicht angewendete Treffer, und dies war der älteste. Wende ihn von Hand an.

flags-newer = Die Abnutzung bei { $name } hat ein neueres Sunder gespeichert. Aktualisiere Sunder; nichts wurde eingetragen.
flags-damaged = Sunders Daten zu { $name } sind beschädigt (bei { $place }), daher wurde nichts eingetragen. Um sie zu löschen, wähle das Token aus und tippe /sunder forget everything.

sheet-unreadable = Der Bogen von { $name } ist nicht lesbar: { $why }
sheet-too_large = Der Bogen von { $name } ist für Sunder zu groß: { DECIMAL($size) } MiB, die Grenze liegt bei { $limit }. Kürze seine Notizen und entferne dort eingefügte Bilder, oder nutze für diesen Charakter nur Game Aid.
sheet-crowded = Der Bogen von { $name } ({ DECIMAL($size) } MiB) und die anderen hier benötigten überschreiten zusammen Sunders Grenze von { $limit } MiB. Kürze ihre Notizen und entferne dort eingefügte Bilder, oder kläre dies nur mit Game Aid.
sheet-too_large_vague = Ein hier benötigter Bogen ist für Sunder zu groß, daher ist nichts geschehen. Die SL weiß Bescheid.
sheet-left_out = Sunder hat { $name } ausgelassen.
sheet-no_turn = Sunder hat zum Zug von { $name } nichts entschieden.
sheet-no_aftermath = Sunder konnte die beschädigte Ausrüstung von { $name } nicht auflisten.
sheet-now_stun = Gegen Betäubung würfeln
sheet-now_consciousness = Gegen Bewusstlosigkeit würfeln
sheet-now_ready = Bereitmachen abschließen
sheet-now_gear = Ausrüstung zeigen

settings-words = Die eigenen Wörter der Gruppe sind beschädigt. Lösche sie mit /sunder word forget all.
settings-location = Die Standard-Trefferzone { $location } kennt Sunder nicht. Setze sie mit /sunder rules default_location torso.

gear-title = Ausrüstung von { $name } (ST { $st })
gear-pounds = { DECIMAL($pounds) } Pfd.
gear-shield = Schild, DB { $db }
gear-guess = { $thing }: { $field } { $value }
gear-armor_guess = { $places }: angenommen als { $value }
gear-unread = { $figure } fehlt auf dem Bogen und ist daher eine Annahme. Trage den Wert auf dem Bogen ein.
gear-correct = { $field } korrigieren …
gear-legend = Ein ? markiert einen Wert, der nicht auf dem Bogen steht.
gear-legend_player = Ein ? markiert einen Wert, der nicht auf dem Bogen steht. Die SL kann ihn korrigieren.
gear-none = Hier kann nichts zerbrechen.
gear-mode = { $mode }: { $motion }, { $damage }, ST { $st }, Hände { $hands }, Länge { $reach }
gear-close = C
gear-heading_item = Name
gear-heading_kind = Art
gear-heading_weight = lb
gear-heading_dr = SR
gear-heading_hp = TP
gear-heading_state = Zust.
gear-typed = { $field }: { $hint }
gear-guessed = { $figure }?
gear-quality_kind = { $kind }, { $quality }
gear-layer = { $family } { $dr }
gear-layers = { $layers }
    .separator = {" "}+{" "}
gear-armor = { $where }: { $layers }

ask-family = Rüstungsart korrigieren …
ask-flexible = Flexibel?
ask-db_in_scores = Ist der DB eingerechnet?
ask-rimmed = Mit Metallrand?
ask-buckler = Ist es ein Buckler?
ask-two_handed = Zweihändig?

aftermath-title = Der Kampf ist vorbei. Beschädigte und fallen gelassene Ausrüstung:
aftermath-item = { $item } von { $name }: { $state }

## commands

command-unknown = Den Befehl „{ $typed }“ gibt es nicht. /sunder help listet alle auf.
command-close = Den Befehl „{ $typed }“ gibt es nicht. Meintest du /sunder { $close }?
command-gm_only = Nur die SL kann /sunder { $name } benutzen. Frag die SL, oder sieh mit /sunder help nach, was du benutzen kannst.
command-gm_only_ready = Nur die SL kann /sunder ready benutzen. Für das Manöver Bereitmachen gibt es /sunder recover.
command-done = Erledigt. Es gibt nichts Neues zu zeigen.
command-done_now = Erledigt, in #{ $number }. { $summary }
command-done_for = Erledigt, in #{ $number }: { $attacker } gegen { $defender }.
command-usage = Gib es so ein: { $usage }
command-token_gone = Dieses Token ist nicht mehr da oder hat keinen Akteur. Wähle ein anderes aus oder nenne am Ende eines: on NAME.
command-no_token = Wähle zuerst ein Token aus oder nenne am Ende eines: on NAME.
command-which_item = Welcher Gegenstand von { $name }? Nenne einen davon: { $names }.
command-no_ruling = Sunder hat keine Entscheidung #{ $number }. Vielleicht ist sie zu alt. Die Nummer steht oben auf jeder Karte, und die SL sieht die letzten mit /sunder log.
command-not_an_exchange = #{ $number } ist kein Schlagabtausch. Nenne die Nummer auf der Karte des Angriffs, oder lass sie für den letzten Angriff weg.
command-no_rolls = #{ $number } ist kein Schlagabtausch und hat keinen solchen Wurf zum Ändern. /sunder undo #{ $number } nimmt die Entscheidung zurück.
command-is_undone = #{ $number } ist rückgängig gemacht. /sunder redo #{ $number } stellt die Entscheidung wieder her.
command-number = „{ $what }“ verlangt eine ganze Zahl von { $least } bis { $most }, nicht „{ $typed }“.

name-same = „{ $typed }“ passt auf mehrere gleichnamige { FORM($what, "pl") } ({ $names }). Wähle aus, was du meinst, oder nimm es als Ziel.
name-doubtful = „{ $typed }“ passt auf mehrere { FORM($what, "pl") }: { $names }. Gib mehr vom Namen ein.
name-two_types = „{ $typed }“ kann zwei Schadensarten meinen: { $first } oder { $second }. Gib das Wort in Klammern ein.
name-type = { $name } ({ $word })
type_in_full-imp = Stich
type_in_full-pi = Durchstoß
name-close = „{ $typed }“ ist { FORM($what, "no") }. Meintest du { $close }?
name-unknown = „{ $typed }“ ist { FORM($what, "no") }. Zur Wahl stehen: { $names }.
name-list = { $names }
    .separator = ;{" "}

what-token = Token hier
    .no = hier kein Token
    .pl = Tokens
what-item = Gegenstand von { $name }
    .no = kein Gegenstand von { $name }
    .pl = Gegenstände von { $name }
what-attack = Angriff von { $name }
    .no = kein Angriff von { $name }
    .pl = Angriffe von { $name }
what-die = Wurf in #{ $number }
    .no = kein Wurf in #{ $number }
    .pl = Würfe in #{ $number }
what-location = Trefferzone
    .no = keine Trefferzone
    .pl = Trefferzonen
what-target = mögliches Ziel
    .no = kein mögliches Ziel
    .pl = mögliche Ziele
what-grip = Griff
    .no = kein Griff
    .pl = Griffe
what-outcome = erzwingbarer Ausgang
    .no = kein erzwingbarer Ausgang
    .pl = erzwingbare Ausgänge
what-answer = Antwort
    .no = keine Antwort
    .pl = Antworten
what-choice = Wahlmöglichkeit
    .no = keine Wahlmöglichkeit
    .pl = Wahlmöglichkeiten
what-figure = einstellbarer Wert
    .no = kein einstellbarer Wert
    .pl = einstellbare Werte
what-state = Zustand
    .no = kein Zustand
    .pl = Zustände
what-remnant = Bruchstück
    .no = kein Bruchstück
    .pl = Bruchstücke
what-preset = Regelsatz
    .no = kein Regelsatz
    .pl = Regelsätze
what-switch = Schalter
    .no = kein Schalter
    .pl = Schalter
what-control = Einstellung einer Wunde
    .no = keine Einstellung einer Wunde
    .pl = Einstellungen einer Wunde
what-pool = Vorrat oder Ressourcenanzeige von { $name }
    .no = weder ein Vorrat noch eine Ressourcenanzeige von { $name }
    .pl = Vorräte oder Ressourcenanzeigen von { $name }
what-effect = kritischer Effekt
    .no = kein kritischer Effekt
    .pl = kritische Effekte
what-roll = Wurf, der sich verlangen lässt
    .no = kein Wurf, der sich verlangen lässt
    .pl = Würfe, die sich verlangen lassen
what-armoury = Waffenbau

none-undo = Es gibt nichts rückgängig zu machen. /sunder log listet die letzten Entscheidungen auf, und mit /sunder gear lässt sich ein Gegenstand direkt ändern.
none-redo = Es gibt nichts wiederherzustellen. /sunder log listet die letzten Entscheidungen auf und markiert die rückgängig gemachten.
none-retry = Kein Eintrag ist fehlgeschlagen. Sieht ein Bogen falsch aus, prüft /sunder doctor die Verbindung.
none-exchange = Es gibt keinen Schlagabtausch zum Ändern. Nenne die Nummer auf seiner Karte, etwa #7, oder würfle zuerst den Angriff vom Bogen.
none-roll = Kein Wurf steht aus. Die Liste neben Sunders Statuslicht zeigt, was auf dich wartet.
none-defense = Kein Angriff wartet auf diese Verteidigung. Wurde eine versehentlich gewürfelt, kann die SL sie mit /sunder force hit aufheben.
none-attack = Es gibt keinen kürzlichen Angriff von dir zum Ändern. Würfle zuerst den Angriff vom Bogen, oder lass die SL seine Nummer angeben.
none-clash = Es gibt keine Schlagparade, bei der etwas zu wählen wäre. Sage mit /sunder clash eine an, bevor die Parade gewürfelt wird.
none-apply = Nichts wartet darauf, angewendet zu werden. Um ein Token zu verletzen, ziehe einen Schadenswurf darauf.
none-spare = Es gibt keinen anderen Schadenswurf. Um den Schaden zu ändern, nenne die Höhe: /sunder damage 9.
none-swap = Für diese Verteidigung kam nur ein Angriff infrage. /sunder tie verschiebt sie zu einem beliebigen anderen.
none-death = Niemand wartet auf dein Wort über Leben und Tod. /sunder status listet auf, was wartet.
none-reveal = Keine Entscheidung ist verborgen. /sunder reveal gear zeigt die verborgenen Abzeichen des ausgewählten Tokens.

undo-resting = Spätere Entscheidungen bauen auf #{ $number } auf: { $later }. Auch diese rückgängig machen oder nur #{ $number } ändern?
undo-game_aid_stays = Verletzungen aus dem Dialog von Game Aid wurden nicht zurückgenommen. Ändere sie auf dem Bogen.
undo-for_the_gm = Dafür ist es zu spät: Das kann jetzt nur noch die SL ändern. Frag die SL.
undo-stands = #{ $number } ist nicht rückgängig gemacht, sondern gilt bereits. /sunder undo #{ $number } nimmt die Entscheidung zurück.
undo-done = #{ $number } ist rückgängig gemacht.
undo-redone = #{ $number } ist wiederhergestellt.

override-no_dice = Sunder kennt die Würfel dieses Wurfs nicht. Setze ihn mit /sunder damage #{ $number } AMOUNT.
override-casters_dice = Nur { $name } kennt die Würfel dieses Angriffs. Würfle den Schaden in Game Aid.
override-critical = #{ $number } ist ein kritischer Treffer, der keine Verteidigung erlaubt. Ändere zuerst den Angriff: /sunder die #{ $number } attack 10.
override-nothing_to_force = #{ $number } hat keinen Wurf, den „{ $outcome }“ entscheiden würde. /sunder set ändert einen Gegenstand direkt.
override-no_such_roll = #{ $number } hat keinen Wurf, den „{ $outcome }“ entscheiden würde. Erzwingen lässt sich: { $others }. /sunder set ändert einen Gegenstand direkt.
override-not_his_roll = In #{ $number } würde „{ $outcome }“ keinen Wurf des Genannten entscheiden. Wähle auf der Karte aus Erzwingen ….

exchange-one_victim = Wähle genau das Token aus, das getroffen wurde, oder nenne es: on NAME. Ein Treffer, gegen den verteidigt wurde, bleibt bei seinem Verteidiger.
exchange-one_target = Nimm genau das Token als Ziel, das angegriffen wurde, und versuche es erneut.
exchange-no_feint = #{ $number } kann keine Finte gewesen sein: Es ist ein Fernkampfangriff, wurde anders angesagt oder hat schon seinen Schaden. Die SL kann es rückgängig machen, dann lässt sich die Finte neu würfeln.
exchange-gone_on = Dafür ist #{ $number } schon zu weit fortgeschritten. Die SL kann es rückgängig machen.
exchange-no_knockback = In #{ $number } ist kein Rückprall auszuführen. Steht noch ein Wurf oder „Anwenden“ aus, erledige das zuerst. Verschiebe das Token sonst von Hand.
exchange-not_viewed = Sunder kann { $name } nicht bewegen, da die SL, deren Browser die Verbindung hält, eine andere Szene ansieht. Öffne dort diese Szene, oder verschiebe das Token von Hand um { yards }.
exchange-other_defender = #{ $number } ist ein Angriff auf { $name }, und diese Verteidigung stammt von jemand anderem. Nenne die Nummer eines Angriffs auf den, der sich verteidigt hat.
exchange-other_attacker = #{ $number } ist ein Angriff von { $name }, und dieser Schaden stammt von jemand anderem. Nenne die Nummer eines Angriffs von dem, der ihn gewürfelt hat.
exchange-no_damage = #{ $number } hat keinen am Tisch gewürfelten Schaden gegen ein Token. Würfle den Schaden zuerst in Game Aid und ziehe ihn auf das Opfer.
exchange-no_defense = #{ $number } hat keinen Verteidigungswurf. Nenne zuerst die Nummer, die die Verteidigung hat, und dann die, die sie bekommen soll.
exchange-own_attack = #{ $number } hat einen eigenen Angriff und ist daher kein Folgeschaden. Nenne zuerst die Nummer eines Schadenswurfs ohne Angriff.
exchange-has_follow_up = #{ $number } hat schon Folgeschaden dieses Typs. Ziehe den Wurf auf das Opfer, um daraus eine eigene Wunde zu machen.
exchange-moved = #{ $number } hat { $name } schon bewegt. Verschiebe das Token von Hand, wenn es noch weiter soll.
exchange-not_hidden = #{ $number } ist nicht verborgen. Die Spieler sehen die Entscheidung bereits. /sunder reveal ohne Nummer nimmt die letzte, die sie nicht sehen.
exchange-gear_revealed = Die Spieler sehen jetzt die Abzeichen von { $name }.

declare-attack = Nächster Angriff von { $name }: { $what }, mit { SIGNED($value) } auf den Angriffswurf.
declare-parry = Nächste Parade von { $name }: { $what } mit { $item }, Modifikator { SIGNED($value) }.
declare-no_point = { $name } hat keinen Stich- oder Durchstoßangriff, und nur so einer findet eine Öffnung. Trage einen auf dem Bogen ein, oder sieh mit /sunder gear nach, wie Sunder ihn liest.
declare-no_weapon = { $name } hat keinen Angriff, der sich für „{ $what }“ eignet. Trage einen auf dem Bogen ein, oder sieh mit /sunder gear nach, wie Sunder ihn liest.
declare-foe_has_no_weapon = { $name } hat keine Waffe in der Hand. Nichts wurde angesagt: Nimm den gemeinten Gegner als Ziel und sage erneut an.
declare-foe_has_no_shield = { $name } hat keinen Schild erhoben. Nichts wurde angesagt: Nimm den gemeinten Gegner als Ziel und sage erneut an.
declare-no_clashing_parry = Für eine Schlagparade muss { $name } eine Waffe halten, die sich schwingen lässt. Nimm mit /sunder hand eine zur Hand.
declare-no_cross_parry = Für eine Kreuzparade muss { $name } zwei Waffen halten. Heb eine fallen gelassene auf oder nenne die zweite: /sunder cross ITEM.
declare-no_supported_parry = Für eine Stützparade muss { $name } eine Einhandwaffe halten. Nimm mit /sunder hand eine zur Hand.
declare-empty_handed = { $name } hat keine Waffe in der Hand. Nimm mit /sunder hand eine zur Hand, oder heb mit /sunder pickup eine auf.
declare-one_hand = { $name } hält { $item } mit einer Hand.
declare-two_hands = { $name } hält { $item } mit beiden Händen.
declare-defensive = { $name } hält { $item } im Defensivgriff.
declare-unusable = { $item } von { $name } liegt am Boden oder ist unbrauchbar. Heb den Gegenstand mit /sunder pickup auf, oder nimm mit /sunder hand einen anderen.
declare-hand = { $name } hat { $item } in der Hand.
declare-holding = { $name } hält { $item }. Zur Hand nehmen:
declare-nothing = nichts
declare-canceled = Der nächste Angriff und die nächste Parade von { $name } sind gewöhnliche.
declare-all_ready = { $name } hat nichts bereitzumachen. Für einen Gegenstand am Boden gibt es /sunder pickup.
declare-nothing_dropped = Von { $name } liegt kein solcher Gegenstand am Boden. /sunder gear zeigt, was am Boden liegt oder weg ist, und /sunder recover macht bereit, was bloß nicht bereit ist.
declare-parry_crossed = Nächste Parade von { $name }: { $what } mit { $item } und { $second }, Modifikator { SIGNED($value) }.

set-figures = „{ $typed }“ ist kein einstellbarer Wert. Zur Wahl stehen: { $figures }.
set-state = { $item } von { $name } ist jetzt { $state }.
set-remnant = { $item } von { $name } ist jetzt zerbrochen: { $remnant }.
set-useless = unbrauchbar
set-hp = { $item } von { $name } hat jetzt { $hp }/{ $full } TP.
set-above_full = { $item } hat unversehrt { $full } TP. Um das zu erhöhen, ändere „Volle TP“ auf der Ausrüstungskarte.
set-unbreakable = { $item } zerbricht nicht. Ist es eine Waffe, lege zuerst ihre Art (kind) fest.
set-corrected = { $item } von { $name }: { $figure } ist jetzt { DECIMAL($value) }.
set-uncorrected = { $item } von { $name }: { $figure } wird wieder vom Bogen gelesen.
set-shared = Das gilt für alle Tokens dieses Akteurs. Soll es nur für eines gelten, beende die Zeile mit „only“ oder hake auf der Ausrüstungskarte „Nur dieses Token“ an.

upkeep-whole = unversehrt
upkeep-repaired = { $item } von { $name } ist repariert: unversehrt.
upkeep-no_armoury = { $name } beherrscht Waffenbau nicht. Nenne mit „by NAME“ einen Schmied, oder:
upkeep-nothing_damaged = { $name } hat dort nichts, dem eine Reparatur helfen würde. /sunder gear zeigt, was beschädigt ist.
upkeep-last_one = { $name } hat kein weiteres Exemplar von { $item } auf dem Bogen. Erhöhe dort die Anzahl, oder nimm mit /sunder hand eine andere Waffe.
upkeep-drawn = { $name } zieht ein neues Exemplar von { $item } und hat noch { $left } in Reserve.
upkeep-not_on_sheet = { $item } fehlt auf dem Bogen von { $name }. Trage den Gegenstand dort zuerst samt Angriffen ein, oder nenne die Zeile mit „as NAME“.
upkeep-which_copy = { $item } steht { $count }-mal auf dem Bogen von { $name }. Gib von oben gezählt an, welches das Beutestück ist: as "{ $item } { $count }".
upkeep-give_how = Wähle genau das Token aus, das gibt, und nimm das empfangende als Ziel oder nenne es: /sunder give ITEM to TOKEN.
upkeep-given = { $item } geht von { $giver } an { $taker }, als { $copy }: { $state }.
upkeep-forgotten = Sunder hat Abnutzung und Korrekturen bei { $name } vergessen.

rules-title = Der Regelsatz ist { $preset }.
rules-title_changed = Erledigt. Der Regelsatz ist { $preset }.
rules-changed = { $title } ({ $name }): { $value }
rules-followed = { $title } ({ $name }): { $value }, wie in Game Aid
rules-other_preset = Der Regelsatz { $preset }: { $does }
rules-our_smith = Sunders eigene Regel, da das Buch keinen Lohn nennt: Ein bezahlter Schmied arbeitet, als würfelte er immer eine 10, und rechnet nach Stunden ab.
rules-how = Ändern kannst du sie mit /sunder rules NAME VALUE. Die Wahl eines Regelsatzes setzt die abweichenden Schalter zurück.
rules-paused = Sunder pausiert. Bis /sunder resume ignoriert es Würfe, und es öffnet sich der Schadensdialog von Game Aid.
rules-resumed = Sunder entscheidet wieder.
rules-heading_setting = Option
rules-heading_name = Name
rules-heading_value = Wert
rules-switch = { $name }: { $value }. { $hint }
rules-takes_number = eine ganze Zahl von { $least } bis { $most }
rules-on = on
rules-off = off
rules-language_needs_module = Dafür ist eine neuere Version von Sunders Modul nötig. Aktualisiere es und lade die Seite neu.
rules-takes = { $name } verlangt { $takes }, nicht „{ $typed }“.

words-title = Die eigenen Wörter dieser Gruppe:
words-none = Diese Gruppe hat keine eigenen Wörter.
words-added = „{ $word }“ bedeutet jetzt { $meaning }.
words-forgotten = „{ $word }“ ist vergessen.
words-unknown = „{ $word }“ gehört nicht zu den Wörtern dieser Gruppe. /sunder word listet sie auf.
words-too_many = Eine Gruppe kann { $most } Wörter haben. Lass Sunder zuerst eines vergessen.
words-taught = { $word }: { $meaning }
words-meanings = { $heading }: { $meanings }

log-title = Die letzten Entscheidungen:
log-empty = Es gibt noch keine Entscheidungen.
log-undo = #{ $number } { $summary }
log-redo = #{ $number } (rückgängig) { $summary }

status-running = Sunder entscheidet nach dem Regelsatz { $preset } (geänderte Schalter: { $changed }; Würfel: { $dice }).
status-preview = Sunder zeigt den Regelsatz { $preset } als Vorschau und trägt nichts ein.
status-paused = Sunder pausiert. Mit /sunder resume geht es weiter.
status-yours = Das hier wartet auf dich.
status-none_yours = Nichts wartet auf dich.
status-idle = Nichts steht aus.
status-unapplied = #{ $number } ist nicht angewendet. { $summary }
status-roll = #{ $number }, { $attacker } gegen { $defender }, wartet auf einen Wurf.
status-blind = #{ $number }. { $summary }
status-task = #{ $number } wartet auf einen Wurf. { $summary }
status-defense = #{ $number }, { $attacker } gegen { $defender }, wartet auf eine Verteidigung.
status-damage = #{ $number }, { $attacker } gegen { $defender }, wartet auf den Schaden.

odds-not_allowed = Die SL hat die Chancen nicht für Spieler freigegeben, da sie die Werte des Gegners verraten. Sie kann sie mit /sunder rules player_odds on erlauben.
odds-no_target = Wähle ein Token aus, nimm ein anderes als Ziel und frag dann noch einmal.
odds-no_location = { $name } hat keine Trefferzone { $typed }. Auf dem Bogen stehen: { $places }.
odds-no_attack = { $name } hat keinen Angriff { $typed }, der Schaden verursacht. Auf dem Bogen stehen: { $attacks }.
odds-none = keine
odds-working = Die Chancen werden berechnet …
odds-title = { $attack } von { $attacker } gegen { $defender }
odds-mean_injury = Verletzung (Ø)
odds-missed = Verfehlt
odds-defended = Abgewehrt
odds-hit = Getroffen
odds-clean = Sauber abgewehrt
odds-damaged = Ausrüstung beschädigt
odds-unready = Ausrüstung nicht bereit
odds-dropped = Ausrüstung am Boden
odds-broken = Ausrüstung zerbrochen
odds-destroyed = Ausrüstung zerstört
odds-knocked_back = Rückprall
odds-injured = Verletzt
odds-attacker_harmed = Waffe des Angreifers leidet

job-busy = Sunder rechnet noch an früheren Fragen. Frag gleich noch einmal.
job-too_slow = Das hat über { DECIMAL($seconds) } Sekunden gedauert, daher hat Sunder abgebrochen. Frag nach einem einzelnen Angriff: /sunder odds ATTACK.
job-failed = Sunder konnte das nicht berechnen. Näheres steht in der errors.log des Servers.

manual-title = Sunders Befehle
manual-intro = Tippe `/sunder` und einen Befehl in den Chat. Die Knöpfe auf den Karten und im Menü eines Tokens führen dieselben Befehle aus.
manual-reading = Wörter in Großbuchstaben ersetzt du durch eigene, und was in Klammern steht, darf fehlen. #N ist die Nummer auf einer Karte; ohne sie nimmt ein Befehl die letzte passende Entscheidung oder die letzte zu einem Token, das du nennst.
manual-names = Ein Befehl wirkt auf die ausgewählten Tokens oder auf eines, das du mit „on NAME“ am Ende oder mit @NAME an beliebiger Stelle nennst. Ein eindeutiger Teil des Namens genügt, groß oder klein geschrieben; setze Namen, die ein Wort wie „on“ oder „to“ enthalten, in Anführungszeichen.
manual-resting = Bauen spätere Entscheidungen auf der auf, die du änderst oder rückgängig machst, sagt Sunder das und ändert nichts. Beende den Befehl mit `all`, um auch diese rückgängig zu machen, oder mit `only`, um sie stehen zu lassen.
manual-macros = Ein Chat-Makro nimmt dieselben Zeilen. Ein Skript-Makro ruft `game.modules.get("gurps-sunder").api.command("undo")` auf.
manual-common = Was die SL am häufigsten tut
manual-show = Zeigen
manual-declaring = Ansagen
manual-rulings = Entscheidungen
manual-wounds = Wunden
manual-gear = Ausrüstung
manual-table = Die Gruppe
manual-owner = Besitzer des Tokens
manual-gm = Die SL
manual-anyone = Alle
manual-heading_command = Befehl
manual-heading_does = Wirkung
manual-heading_who = Wer

common-undo = Das Letzte zurücknehmen, was geschehen ist: { $example }
common-die = Einen Wurf ändern und den Rest neu berechnen lassen: { $example }
common-force = Einen Ausgang festlegen, etwa dass eine Klinge hält: { $example }
common-gear = Die Ausrüstung des ausgewählten Tokens ansehen; die SL kann dort alles ändern: { $example }
common-repairs = Die Ausrüstung der Gruppe reparieren und die Kosten zusammenzählen: { $example }
common-beat = Den nächsten Angriff als Battuta führen: { $example }
common-grip = Die Waffe in beide Hände nehmen: { $example }
common-recover = Eine Waffe bereitmachen, die nicht bereit oder beiseitegeschlagen ist: { $example }
common-pickup = Aufheben, was du fallen gelassen hast: { $example }

help-beat = Der nächste Angriff ist eine Battuta: Er schlägt Waffe oder Schild des Ziels beiseite.
help-strike = Der nächste Angriff soll Waffe oder Schild des Ziels zerbrechen.
help-disarm = Der nächste Angriff soll dem Ziel Waffe oder Buckler aus der Hand schlagen.
help-chink = Der nächste Angriff zielt auf eine Rüstungslücke, also eine Schwachstelle.
help-gap = Der nächste Angriff zielt auf einen Spalt zwischen Rüstungsteilen.
help-clash = Die nächste Parade ist eine Schlagparade.
help-cross = Die nächste Parade ist eine Kreuzparade, mit dieser zweiten Waffe.
help-support = Die nächste Parade ist eine Stützparade.
help-cancel = Nimmt die Ansage eines Angriffs oder einer Parade zurück.
help-grip = Legt den Griff an der gehaltenen Waffe fest.
help-hand = Nimmt eine Waffe zur Hand oder einen Schild an den Arm.
help-recover = Führt Bereitmachen aus: macht bereit, was nicht bereit ist, und beendet den Abzug einer Battuta.
help-pickup = Hebt auf, was fallen gelassen oder geworfen wurde.
help-roll = Legt einen Wurf ab, der auf einer Karte wartet.
help-choose = Trifft eine Wahl, die eine Schlagparade offenlässt.
help-target = Richtet einen Angriff oder eine Finte auf das Token, das du als Ziel hast.
help-undefended = Legt fest, dass es gegen einen Angriff keine Verteidigung gibt.
help-feint = Erklärt einen Angriffswurf zur Finte, oder mit no zum Angriff.
help-answer = Beantwortet Frage #N wie ihre Knöpfe: mit einem Schlagabtausch, einem Ergebnis, das gelten soll, none, both oder feint.
help-apply = Wendet die Verletzung eines Treffers an, oder eine nur vorgeschlagene Entscheidung.
help-move = Bewegt ein Token um seinen Rückprall.
help-undo = Nimmt eine Entscheidung oder einen Befehl zurück.
help-redo = Stellt eine rückgängig gemachte Entscheidung wieder her. Mit „again“ wird auch abgezogen, was von der Wunde verheilt war.
help-die = Ändert einen Wurf einer Entscheidung und berechnet sie neu; die übrigen Würfe bleiben.
help-reroll = Wiederholt einen Wurf einer Entscheidung.
help-location = Ändert die Trefferzone oder würfelt sie auf der Tabelle des Opfers aus.
help-wound = Ändert eine Sache an einer Wunde, etwa dr 4, type burn oder explosion 3. Der Wert default nimmt das zurück.
help-critical = Wendet den Effekt an, den du auf deiner Tabelle für kritische Treffer oder Fehlschläge gewürfelt hast, etwa double oder dropped.
help-kill = Lässt einen Charakter sterben, der nach den Regeln tot ist.
help-spare = Lässt diesen Charakter stattdessen bewusstlos zurück.
help-check = Verlangt einen Wurf, um bei Bewusstsein zu bleiben, sich von Betäubung zu erholen oder eine tödliche Wunde zu überstehen.
help-clear = Entfernt Schock, den keine Entscheidung mehr beendet, etwa nach dem Verlust des Journals. Das lässt sich nicht rückgängig machen.
help-skip = Lässt den Wurf gegen Bewusstlosigkeit aus, wenn jemand nichts tut.
help-force = Legt einen Ausgang fest, egal was gewürfelt wurde.
help-use = Nimmt den späteren Schadenswurf des Angreifers anstelle des bisherigen.
help-swap = Ordnet eine Verteidigung dem anderen Angriff zu, dem sie gegolten haben könnte.
help-tie = Verschiebt die Verteidigung oder den Schadenswurf von #N in den Schlagabtausch #M, oder macht dort Folgeschaden daraus.
help-reveal = Zeigt den Spielern eine verborgene Entscheidung.
help-dialog = Öffnet einen Treffer im Schadensdialog von Game Aid, der dann die Verletzung regelt.
help-retry = Trägt erneut ein, was Foundry abgelehnt hat.
help-gear = Zeigt die Ausrüstung eines Tokens, wie Sunder sie liest, die Annahmen zuerst.
help-edit = Zeigt die Ausrüstungskarte und öffnet einen Gegenstand, eine Angriffsart, eine Trefferzone oder „traits“ (Eigenschaften) zum Ändern.
help-set = Setzt einen Wert oder den Zustand eines Gegenstands, einer Angriffsart oder der Rüstung einer Trefferzone.
help-damage = Beschädigt einen Gegenstand oder ändert den Schaden in einem Schlagabtausch.
help-repair = Repariert einen Gegenstand oder alles Beschädigte, per Wurf auf Waffenbau oder vollständig.
help-repairs = Öffnet die Reparaturkarte der Gruppe, die Zeit und Geld zusammenzählt.
help-ready = Macht einen Gegenstand bereit, selbst einen am Boden, und beendet den Abzug einer Battuta.
help-draw = Legt das gehaltene Exemplar beiseite und zieht ein neues aus einem Stapel.
help-give = Überträgt Abnutzung und Korrekturen eines Gegenstands auf seine erbeutete Kopie auf einem anderen Bogen.
help-word = Bringt Sunder ein Wort von euren Bögen bei oder listet die gelernten auf.
help-forget = Löscht alle Abnutzung und alle Korrekturen der ausgewählten Tokens. Das lässt sich nicht rückgängig machen.
help-odds = Nennt für das ausgewählte Token und sein Ziel jeweils die sicherste Verteidigung, beim jetzigen Stand des Kampfes.
help-rules = Zeigt Regelsatz, Schalter und Einstellungen oder ändert etwas davon.
help-pause = Setzt das Entscheiden aus, bis es fortgesetzt wird.
help-resume = Setzt das Entscheiden fort.
help-log = Listet die letzten Entscheidungen auf.
help-status = Listet auf, was auf einen Wurf oder einen Klick wartet.
help-pair = Gibt dem Modul den Kopplungsschlüssel des Servers.
help-doctor = Prüft die Verbindung, die Versionen und jeden Teil von Game Aid, auf den Sunder angewiesen ist. Mit „full“ fragt es erst nach, spielt dann einen kurzen Kampf in einer eigenen Szene, entfernt diese wieder und gibt dir einen Bericht.
help-help = Listet die Befehle auf oder erklärt einen.

details-beat = Sunder rechnet den Abzug auf den Angriffswurf ein, dazu die Technik Entwaffnen (Disarming) oder Battuta (Beat), falls sie auf dem Bogen steht.
details-grip = Beide Hände an der Waffe verstauen den Schild, ebenso wie ein zweihändiger Angriff.
details-recover = Dasselbe geschieht, wenn ein Zug mit dem Manöver Bereitmachen endet.
details-choose = Nach einer misslungenen wählt der Angreifer weapon (Waffe) oder target (Träger); nach einer gelungenen wählt der Verteidiger impale (aufspießen) oder crush (quetschen), bind (binden) oder no_bind.
details-apply = Wurde keine Verteidigung gewürfelt, heißt das, dass es keine gibt. Mit „anyway“ verletzt der Treffer trotz gelungener Verteidigung. „directly“ nimmt den Schaden als Verletzung, und die beiden anderen bestimmen, wer davon erfährt.
details-location = Möglich sind die Trefferzonen des Opfers, etwa left arm oder wing. Jedes weitere random würfelt neu.
details-wound = Die Einstellungen sind damage, dr, type, words, divisor, multiplier, wounding, extra_wounding, half_damage, shotgun, explosion, times, hits, hardened, vulnerability, damage_reduction, tolerance, flexible, blunt_trauma, location_wounding, pool, follow_up, linked, male, stunned, prone, direct und told, dazu jede Schwäche auf dem Bogen des Opfers, etwa silver. „wound reset“ setzt alle zurück.
details-critical = Die Effekte eines Treffers sind maximum, double, triple, half_dr, major_wound und victim_drops. Die eines Fehlschlags sind dropped, unready, broken, fall, hits_self und hits_self_half; sie treffen den Verteidiger, wenn seine Verteidigung misslang, und sonst den Angreifer. „none“ nimmt den Effekt zurück.
details-undo = Bei TP und Abnutzung wird zurückgegeben, was verloren ging, sodass zwischenzeitliche Heilung erhalten bleibt. Zustände und Positionen kehren nur zurück, wenn sie seither unverändert sind.
details-die = Ein eindeutiger Teil vom Namen des Wurfs genügt, etwa grip, break oder damage. Mit #N geht das auch bei einer Reparatur oder bei Schaden an einem Gegenstand, ebenso reroll und force. Geht es dort um mehrere Gegenstände, nenne auch den Gegenstand oder sein Token.
details-force = Die Ausgänge sind: { $outcomes }. „keeps“ und „drops“ betreffen den Griff. Kann es beide Seiten treffen, nenne die gemeinte: /sunder force breaks on NAME.
details-tie = Hat #M schon einen solchen Wurf, tauschen beide die Plätze. Ein nicht zugeordneter Wurf hat seine eigene Nummer auf der Karte, die ihn anbietet.
details-reveal = „reveal fight“ zeigt alle verborgenen Entscheidungen dieses Kampfes. „reveal gear“ zeigt stattdessen die verborgenen Abzeichen der ausgewählten Tokens.
details-set = Ein Gegenstand hat hp (was übrig ist), state (sound, broken, destroyed, ready, unready, dropped) und remnant. Seine Werte sind max_hp, dr, weight, price, kind, quality und material. Ein Schild hat außerdem db, db_in_scores, rimmed und buckler. Eine Angriffsart hat motion, min_st, two_handed und reach. Eine Trefferzone oder die ganze Rüstung („armor“) hat family, flexible, dr, dr_crushing, natural, location und wear. Ein Rüstungsteil hat price. Der Wert „auto“ entfernt eine Korrektur. Eine Korrektur gilt für alle Tokens eines Akteurs, außer die Zeile endet mit „only“. { set-more_figures }
details-damage = „damage sword 4“ zieht 4 TP ab; „damage sword 2d+1 cut“ ist ein Schlag gegen die SR des Gegenstands; „damage #7 12“ ändert diesen Schlagabtausch.
details-repair = Gewürfelt wird mit dem besten Waffenbau unter den Spieler-Tokens der Szene (ein NSC nutzt seinen eigenen), außer „by“ nennt ein Token oder einen Fertigkeitswert.
details-repairs = Die SL öffnet die Karte, und „on NAME“ nimmt einen NSC dazu. Ihre Knöpfe starten die Arbeiten: „repairs roll ITEM by TOKEN“, was auch Spieler dürfen, „repairs smith ITEM“ und „repairs replace ITEM“. Mit #N wird eine Arbeit nur ausgeführt, wenn das noch die letzte an diesem Gegenstand ist. „repairs modifier -2“ steht für das Werkzeug, und „repairs done“ schließt die Karte.
details-give = Mit „add“ wird der Gegenstand auch auf jenem Bogen eingetragen. Mit „anyway“ wird Abnutzung ersetzt, die die Kopie schon hat. Ohne „to“ geht er an dein Ziel.
details-word = „word miecz sword“ bringt eines bei; „word miecz forget“ oder „word forget all“ löscht.
details-rules = Der Name eines Schalters allein erklärt ihn, und der Wert „default“ überlässt ihn wieder dem Regelsatz.
details-odds = Nennst du einen Angriff, eine Trefferzone oder einen Modifikator, wie in odds sword at neck -2, wird nur dein eigener Angriff berechnet. Spieler können das nur nutzen, wenn die SL player_odds einschaltet.

## faults

fault-no_skill = Dafür ist die Waffenfertigkeit { FORM($side, "gen") } nötig, die auf dem Bogen fehlt. Trage sie dort ein.
fault-no_damage = Dafür ist der Schaden der Waffe { FORM($side, "gen") } nötig, der auf dem Bogen fehlt. Trage ihn dort ein.
fault-no_min_st = Dafür ist die ST der Waffe { FORM($side, "gen") } nötig, die auf dem Bogen fehlt. Setze sie auf der Karte von /sunder gear.
fault-no_body = Für eine zufällige Trefferzone sind die Trefferzonen { FORM($side, "gen") } nötig, und der Bogen nennt für sie keine Würfe.
fault-no_item = Dafür ist eine Waffe oder ein Schild { FORM($side, "gen") } nötig, doch es gibt nichts dergleichen. /sunder gear zeigt, was Sunder gelesen hat.
fault-preset = Den Regelsatz dieser Welt kennt Sunder nicht. Wähle in Sunders Einstellungen einen anderen.
fault-switch = Die Einstellungen dieser Welt enthalten einen Schalter oder einen Wert dafür, den Sunder nicht kennt: { $name }. Wähle den Regelsatz in Sunders Einstellungen neu, oder aktualisiere den Server.
fault-total = Der Wurf „{ $die }“ kann dieses Ergebnis nicht haben. Nenne eines, das seine Würfel zeigen können.
fault-too_many_ways = Für genaue Chancen können die Würfel auf zu viele Arten fallen. Frag nach einem Angriff mit weniger Würfeln, Treffern oder Folgeschäden.
fault-other = Damit können die Regeln nicht arbeiten: { $why }

closed-module_older = Das Modul hat Protokollversion { $module }, der Server { $server }. Aktualisiere das Modul.
closed-server_older = Das Modul hat Protokollversion { $module }, der Server { $server }. Aktualisiere den Server.
closed-full = Dieser Server ist mit { $most } Welten voll.
closed-journal = Der Server kann sein Journal nicht nutzen. Sein Fenster nennt den Grund.
closed-too_fast = Zu viele Nachrichten: Die Grenze liegt bei { $most } pro Sekunde.

server-too_large = Die Nachricht ist zu groß: { DECIMAL($size) } MiB, die Grenze liegt bei { DECIMAL($limit) }. Wähle weniger Tokens aus.
server-newer_settings = Die Einstellungen dieser Welt hat ein neueres Sunder gespeichert (Format { $version }; dieser Server liest { $known }). Aktualisiere den Server.
server-invalid = Die Nachricht ist ungültig: { $why }.
server-failed = Daran ist Sunder gescheitert, und nichts hat sich geändert. Näheres steht in der errors.log des Servers.
server-disk_full = Der Datenträger ist voll, daher lässt sich das Journal { $path } nicht schreiben. Schaffe Platz.
server-unwritable = Das Journal { $path } lässt sich nicht schreiben ({ $why }). Prüfe Rechte und freien Platz des Ordners, oder wähle mit --data-dir einen anderen.

## guesses

guess-line = { $thing } von { $name }{ $count ->
        [1] {""}
       *[other] {" "}({ $count } Tokens)
    }, angenommen: { $figures }.
guess-armor = Rüstung
guess-armor_on = { $piece } ({ $where }{ $others ->
        [0] {""}
        [one] {" "}und eine weitere Zone
       *[other] {" "}und { $others } weitere Zonen
    })
guess-traits = Eigenschaften
guess-pounds = { DECIMAL($pounds) } Pfd.
guess-weapon = { $kind } ({ $material }, { guess-pounds })
guess-shield = Schild mit DB { $db } ({ $material }, { guess-pounds })
guess-natural = Körperteil, kann nicht zerbrechen
guess-no_weapon = keine Waffe
guess-bare = SR 0
guess-layer = { $family } mit SR { $dr } ({ $flexible ->
        [yes] flexibel
       *[no] starr
    })
guess-blunt_axe = Keule oder Streitkolben
guess-blunt_two_handed_axe = Zweihandkeule oder Zweihandhammer
guess-two_handed_axe = Zweihandaxt
guess-fencing = Fechtwaffe
family_of-fibrous = Stoff
family_of-leather = Leder
family_of-mail = Kette, Schuppen oder Segmente
family-pieced = Schuppen oder Segmente
family_of-plate = Platte
family_of-natural = natürliche Rüstung
kind_of-axe = Axt, Streitkolben oder Keule
kind_of-two_handed_axe = Zweihandaxt oder -hammer
kind_of-fencing = Fechtwaffe
kind_of-natural = Körperteil
kind_of-none = weder Waffe noch Schild
guess-detail = „{ $figure }: { DECIMAL($value) }“
guess-of_mode = { $figure } ({ $mode })
guess-confirm = Bestätigen
guess-correct = Korrigieren …
guess-choice = { $figure }: { DECIMAL($value) }
guess-extend = Immer für { $names } nutzen
guess-looted = Das Gewicht von { DECIMAL($pounds) } Pfd. war eine Annahme. Falls es nicht stimmt, ändere es auf dem Bogen.
note-guess_corrected = Die SL hat einen Wert korrigiert, und dies wurde mit denselben Würfen neu berechnet.

taken-quality = Qualität „{ $named }“
taken-motion = { $value ->
        [swing] geschwungen
       *[thrust] gestoßen
    }
taken-min_st = Mindest-ST { $value }
taken-two_handed = { $value ->
        [yes] zweihändig
       *[no] einhändig
    }
taken-unbreakable = { $value ->
        [yes] unzerbrechlich
       *[no] zerbrechlich
    }
taken-reach = Länge { $value }
taken-db_in_scores = { $value ->
        [yes] schon in die Verteidigungen eingerechnet
       *[no] nicht in die Verteidigungen eingerechnet
    }
taken-location = Trefferzone { $named }
taken-tolerance = { $named }
taken-vulnerability = anfällig ×{ $value }

guesses-title = { $count ->
        [0] Sunder hat keine Fragen zu den Bögen in dieser Szene.
        [one] In dieser Szene gibt es eine Annahme.
       *[other] In dieser Szene gibt es { $count } Annahmen. Die wichtigsten stehen oben.
    }
guesses-more = { $count ->
        [one] Eine weitere rückt
       *[other] { $count } weitere rücken
    } nach, wenn du diese klärst. Klären musst du keine: Eine Karte fragt nach, wenn eine davon den Ausschlag gibt.
guesses-problem = { $name }: { $problem }
guesses-problems = { $count ->
        [one] Eine Angabe auf diesen Bögen fehlt, ist unklar oder wird nicht gelesen. Sie steht unter „Mehr“.
       *[other] { $count } Angaben auf diesen Bögen fehlen, sind unklar oder werden nicht gelesen. Sie stehen unter „Mehr“.
    }
guesses-forget = Korrektur für die ganze Welt vergessen …
guesses-no_tokens = In dieser Szene ist kein Token. Öffne die Szene des Kampfes und versuche es erneut.
guesses-crowded = Nur { $read } der { $count } Tokens dieser Szene wurden gelesen. Wähle bei Bedarf ein anderes aus und tippe /sunder gear.

help-guesses = Listet auf, was Sunder zu den Tokens der Szene annehmen musste, das Wichtigste zuerst.
help-confirm = Bestätigt Sunders Annahme zu einem Gegenstand, einer Rüstung oder „traits“ (Eigenschaften), sodass keine Karte mehr fragt.
help-correct = Korrigiert einen Wert für alle Tokens eines Akteurs. Mit #N wird dieser Schlagabtausch mit den jetzigen Werten neu berechnet.
help-extend = Lässt eine Korrektur für jeden gleichnamigen Gegenstand der Welt gelten, wo Sunder sonst etwas annehmen müsste.
confirm-done = { $thing } von { $name }, bestätigt: { $figures }.
confirm-nothing = Es gibt nichts zu bestätigen: Das ist keine Annahme, oder es hat sich inzwischen geändert.
correct-which = Nenne den Gegenstand, die Trefferzone oder „traits“, wie in /sunder confirm spear.
correct-whose = Beide Kämpfer haben etwas namens „{ $typed }“. Setze „attacker“ oder „defender“ vor den Namen.
correct-not_in_it = Dieses Token ist an #{ $number } nicht beteiligt.
correct-token_gone = Dieses Token ist nicht mehr da, daher bleibt #{ $number } unverändert. Für andere seiner Art stellt /sunder guesses dieselbe Frage.
correct-others = Diese wurden mit dem alten Wert berechnet und bleiben, wie sie angewendet wurden:
correct-other = #{ $number }: { $summary }
correct-again = Neu berechnen
guesses-token_gone = Dieses Token ist nicht mehr da, daher wurde nichts geändert. Die Liste ist jetzt aktuell.
what-extended = Name mit einer Korrektur für die ganze Welt
    .no = kein Name mit einer Korrektur für die ganze Welt
    .pl = Einträge mit einer Korrektur für die ganze Welt
none-extend = Es gibt keine Korrektur zum Ausweiten. Korrigiere oder bestätige zuerst einen Gegenstand, auf einer Karte oder mit /sunder guesses.
extend-not_one = #{ $number } ist keine geltende Korrektur eines Gegenstands und lässt sich daher nicht ausweiten.
extend-done = Das gilt jetzt in der ganzen Welt für { $names }, sofern der jeweilige Bogen oder eine eigene Korrektur nichts anderes sagt. Gewicht und ST gelten nur für Exemplare ähnlicher Größe.
extend-forgotten = Für { $item } gibt es keine Korrektur für die ganze Welt mehr. Jeder Akteur behält seine eigenen.
extend-none = Die Welt hat keine eigenen Korrekturen.
extend-stands = Die Korrektur für { $item } in der ganzen Welt gilt weiterhin. /sunder guesses hat ein Menü, um sie zu vergessen.
extend-too_many = Eine Welt kann { $most } Korrekturen behalten. Lösche welche mit /sunder extend forget, gefolgt von einem Namen.
settings-corrections = Die Korrekturen der Welt sind beschädigt. Lösche sie mit /sunder extend forget all.

## history

undo-command = „{ $typed }“ ist rückgängig gemacht.
undo-command_again = „{ $typed }“ ist wiederhergestellt.
undo-now = #{ $number } lautet jetzt: { $summary }
undo-final = Zuletzt kam „{ $typed }“, was sich nicht rückgängig machen lässt, daher wurde nichts geändert. Ein weiteres „Rückgängig“ nimmt zurück, was davor kam.
undo-no_change = #{ $number } hat keine Änderung, die sich einzeln zurücknehmen lässt. /sunder undo #{ $number } nimmt die ganze Entscheidung zurück.
control-undo_change = Letzte Änderung rückgängig
redo-moved_on = #{ $later } hat diesen Gegenstand verändert, seit #{ $number } rückgängig gemacht wurde. Mach zuerst #{ $later } rückgängig, oder übergib den Gegenstand erneut.
redo-worked_out_again = Beim Wiederherstellen wurde dies neu berechnet und kann daher anders ausfallen als zuvor. Inzwischen geändert: { $things }.
redo-hp_of = TP von { $name }
control-wound_again = Die ganze Wunde erneut abziehen
redo-not_there = #{ $number } lässt sich nicht wiederherstellen, denn { $item } liegt nicht mehr an der Stelle des Aufhebens. Liegt der Gegenstand woanders, hebe ihn dort auf.
card-unseen = Unbekannt
own-title = Nur du und die SL erfahren, was mit { $name } geschieht.
own-undone = Die SL hat das zurückgenommen.
own-rest_is_secret = Was danach daraus wurde, bleibt vor der Gruppe geheim.
prompt-blind = Verdeckt gewürfelt und noch nicht eingetragen: { $summary }
roll-gm_is_asked = Die SL wird gerade gefragt, zu welchem Angriff dieser Wurf gehört. Würfle nicht noch einmal.
note-blind_more = Ein Spieler hat verdeckt gewürfelt, daher wird nichts weiter eingetragen, bis du dies aufdeckst.
note-blind = Ein Spieler hat verdeckt gewürfelt, daher wird nichts eingetragen, bis du dies aufdeckst.
control-reveal_and_write = Aufdecken, eintragen
control-reveal_fight = Ganzen Kampf aufdecken
exchange-blind = #{ $number } wurde verdeckt gewürfelt und bewegt daher niemanden, bis du es aufdeckst.
reveal-fight = { $count ->
        [one] Eine Entscheidung
       *[other] { $count } Entscheidungen
    } aufgedeckt.
note-revealed_in_short = Ein Token oder ein Gegenstand ist nicht mehr da, daher lässt sich nur das Ergebnis zeigen.
reveal-left = Diese wurden verdeckt gewürfelt und werden nicht eingetragen, da ein beteiligtes Token oder ein Gegenstand nicht mehr da ist: { $rulings }.
since-item = Nach allem, was seither geschah, steht { $item } bei { $hp }/{ $full }.
since-hp = Nach allem, was seither geschah, steht { $name } bei { $hp }/{ $full } TP.

## loot

help-take = Hebt auf, was jemand anderes fallen gelassen oder geworfen hat, und trägt es samt Angriffen auf deinem Bogen ein. Bei Spielern muss die SL zustimmen.
help-identify = Erklärt einen Gegenstand zu dem abgenutzten, der so hieß, oder mit „new“ zu einem neuen. Sunder fragt nach, wenn es das nicht erkennen kann.

state-gone = weg
warning-gone = { $item } ist weg: Jemand anderes hat den Gegenstand.
loot-lost = { $lost } TP verloren

loot-may_take = { $name } möchte { $item } von { $owner } aufheben.
loot-allow = Erlauben
loot-refuse = Ablehnen
loot-asked = Die SL wurde gefragt, ob { $name } { $item } aufheben darf.
loot-refused = Die SL hat das Aufheben abgelehnt.
loot-taken = { $name } hebt { $item } von { $owner } auf: { $state }.
loot-taken_as = { $name } hebt { $item } von { $owner } auf, als { $copy }: { $state }.
loot-attack = { $mode }: Fertigkeit { $level }, { $damage }.
loot-untrained = { $name } hat die Fertigkeit { $skill } nicht und nutzt ihren Grundwert.
loot-unknown_skill = Sunder erkennt nicht, welche Fertigkeit nötig ist, und hat DX-5 genommen. Korrigiere den Wert auf dem Bogen von { $name }.
loot-take_which = Mehrere Dinge liegen am Boden: { $names }. Welches ist gemeint?
loot-whose = { $item } von { $name }
loot-nothing_there = Nichts dergleichen liegt am Boden. Vielleicht hat es jemand aufgehoben, oder das Token des Besitzers wurde gelöscht.
loot-own_item = { $item } gehört { $name } selbst. Soll jemand anderes den Gegenstand bekommen, wähle zuerst dessen Token aus.
loot-one_token = Wähle dafür nur ein Token aus oder nenne es mit „on NAME“.
loot-old_module = Dafür ist eine neuere Version von Sunders Modul nötig, die einem Bogen Zeilen hinzufügen kann. Aktualisiere es, oder trage den Gegenstand von Hand ein und nutze /sunder give.
loot-token_gone = Dieses Token wurde gelöscht, daher entfällt die Frage.
loot-is_gone = { $item } von { $name } ist weg. Falls das nicht stimmt, mach die Entscheidung rückgängig, die dazu führte, oder die SL nutzt /sunder ready mit dem Namen des Gegenstands.

loot-nothing_to_pass = { $item } von { $giver } hat keine Abnutzung zum Übertragen, daher hat sich nichts geändert. { $copy } von { $taker } bleibt unverändert: { $state }.
loot-has_wear = { $item } von { $name } hat eigene Abnutzung: { $state }. Welcher Gegenstand ist das Beutestück? Um eine andere Zeile zu nennen, ergänze „as NAME“.
loot-onto = { $item }
loot-onto_worn = { $item } ({ $state }): Abnutzung ersetzen
loot-add_row = Auf dem Bogen von { $name } eintragen
loot-no_stack = { $item } von { $name } ist kein Stapel, daher lässt sich nichts herausnehmen. Lass „add“ weg, um die Abnutzung in dieser Zeile einzutragen.
loot-dragged = { $item } geht von { $giver } an { $taker }: { $state }.
loot-dragged_plain = { $item } geht von { $giver } an { $taker }.
loot-which_went = { $giver } hat { $count } × { $item } an { $taker } gegeben, und ein Exemplar aus diesem Stapel ist abgenutzt: { $state }. War das abgenutzte dabei?
loot-merged = { $item } von { $giver } ist abgenutzt ({ $state }), und Game Aid hat das Exemplar zu denen von { $taker } gezählt. Wohin kommt die Abnutzung?
loot-worn_one = Das abgenutzte war dabei
loot-whole_one = Das abgenutzte ist geblieben
loot-own_row = Eigene Zeile für das abgenutzte
loot-in_hand = Das abgenutzte ist jetzt in der Hand
loot-replace_wear = Abnutzung dieser Zeile ersetzen
loot-leave = Nirgendwohin

loot-same_or_new = Die Zeile für { $item } von { $name } (zuletzt { $state }) wurde ersetzt. Ist es derselbe Gegenstand? Bis du antwortest, gilt er als unversehrt.
loot-the_same = Derselbe
loot-that_one = Es ist { $item } { $place }
loot-a_new_one = Ein neuer
loot-is_same = { $item } von { $name } ist derselbe Gegenstand wie zuvor: { $state }.
loot-is_new = { $item } von { $name } ist ein neuer Gegenstand.
loot-no_doubt = Zur Ausrüstung von { $name } hat Sunder keine solche Frage. Die Abnutzung eines Gegenstands änderst du mit /sunder set.
loot-allowed = { $name } darf { $item } nehmen, und der Gegenstand steht auf dem Bogen.
loot-in_preview = { $item } von { $giver } ({ $state }) wurde während der Vorschau zu { $taker } gezogen, daher ist die Abnutzung zurückgeblieben. Sag nach dem Ende der Vorschau, ob sie mitgeht.
loot-too_late = Jemand anderes hat { $item } genommen.

## odds

odds-safest = { $defense } ist für { $name } am sichersten (Verletzungsrisiko { $hurt }), und keine Verteidigung gefährdet die Ausrüstung.
odds-safest_for_both = { $defense } ist sowohl für { $name } (Verletzungsrisiko { $hurt }) als auch für { $item } am sichersten.
odds-safest_for_each = { $defense } ist für { $name } am sichersten (Verletzungsrisiko { $hurt }), { $other } für { $item } (Verletzungsrisiko dann { $other_hurt }).
odds-only_defense = { $defense } ist die einzige Verteidigung für { $name } (Verletzungsrisiko { $hurt }).
odds-undefended = { $name } kann sich nicht verteidigen, und der Angriff gelingt zu { $hit }.
odds-best_foil = { $defense } ist die beste Verteidigung für { $name }: { $kind ->
        [beat] Die Battuta
        [sunder] Der Schlag auf die Ausrüstung
        [disarm] Das Entwaffnen
       *[other] Der Angriff
    } gelingt dann zu { $hit }.

odds-scores = Fertigkeit { $skill } { $place }; dagegen: { $defenses }.
odds-scores_vague = Ein Angriff { $place }; dagegen: { $defenses }.
odds-scores_rolled = Der Angriff { $place } hat getroffen. Dagegen: { $defenses }.
odds-at = auf { the_place }
odds-at_random = auf eine zufällige Trefferzone
odds-for = { $place } mit { $damage }
odds-score = { $roll } { $score }
odds-no_defense = keine Verteidigung
odds-defense_with = { $defense } ({ $item })
odds-punch = Faustschlag
odds-counted = Für { $name } eingerechnet: { $things }.
    .separator = ;{" "}
odds-nothing = keine Modifikatoren
odds-unseen = Werte, die nur die SL sieht
odds-modifier = { SIGNED($value) } { $why }
odds-modifier_to = { SIGNED($value) } { $why } ({ $rolls })
odds-to_damage = { $modifier } (Schaden)
odds-capped = Fertigkeit auf { $cap } begrenzt
odds-strong = Massiver Angriff (Stark)
odds-twice = Massive Verteidigung (Doppelt), nach einem Fehlschlag mit der sichersten anderen Verteidigung
odds-hp = { $hp } von { $full } TP
odds-item_worn = { $item } mit { $lost } TP weniger
odds-item_worn_vague = { $item } beschädigt
odds-item_state = { $item } { $state }
odds-worn_armor = abgenutzte Rüstung

counted-stunned = betäubt
counted-prone = liegend
counted-kneeling = kniend
counted-crouching = hockend
counted-sitting = sitzend
counted-crawling = kriechend
counted-shock = Schock
counted-nauseated = Übelkeit
counted-blind = geblendet
counted-reeling = schwankend
counted-very_tired = ermüdet
counted-equipment = Ausrüstung
counted-all_out_attack = Massiver Angriff
counted-all_out_defense = Massive Verteidigung
counted-move_and_attack = Bewegen und Angreifen
counted-evaluate = Einschätzen
counted-aim = Zielen
counted-maneuver = Manöver
counted-earlier_parry = schon pariert
counted-size = Größe
counted-low_target = Körperhaltung des Ziels
counted-typed = wie eingegeben
counted-other = anderer Modifikator

odds-feint_unresisted = { $name } muss noch einer Finte widerstehen, die nicht eingerechnet ist.
odds-no_parry = Das Manöver von { $name } erlaubt keine Parade.
odds-once_recovered = { $name } ist { $state } und kann so lange nicht angreifen.
odds-once_ready = { $item } ist { $state } und muss erst bereitgemacht werden.
odds-no_range = Die Entfernung ist nicht eingerechnet. Lege ihren Abzug in den Modifier Bucket oder gib ihn ein, wie in /sunder odds bow -4.
odds-aimed_at_gear = Die Ansage von { $name } ({ $what }) hat keine Trefferzone. Lass die Trefferzone weg, oder tippe zuerst /sunder cancel.

odds-fold = Alle Chancen
odds-stunned = Betäubt oder k. o.
odds-felled = Auf 0 TP oder weniger
odds-dead = Getötet
odds-beaten = Battuta erlitten
odds-gear = Ausrüstung in Gefahr

heading-dodge = Ausw.
heading-block = Block
heading-parry = Parade
heading-supported_parry = Parade
heading-cross_parry = Kreuz
heading-clashing_parry = Schlag

odds-button_chance = { $chance }
odds-button_safe = { $chance } · Ausr. sicher
odds-button_risk = { $chance } · Risiko { $risk }
odds-told_chance = Wehrt den Angriff zu { $chance } ab.
odds-told_safe = Wehrt den Angriff zu { $chance } ab und gefährdet keine Ausrüstung.
odds-told_risk = Wehrt den Angriff zu { $chance } ab. Die Ausrüstung leidet zu { $risk }: { $harms }.
odds-harm = { $harm } { $chance }

harm-damaged = beschädigt
harm-unready = nicht bereit
harm-dropped = am Boden
harm-broken = zerbrochen
harm-destroyed = zerstört

## practice

help-welcome = Öffnet noch einmal die drei Fragen vom ersten Start, mit den jetzigen Antworten.
help-practice = Spielt einen Übungskampf zwischen zwei eingebauten Kämpfern, auf einer Karte, die nur du siehst. In deiner Welt ändert sich nichts.

practice-title = Übungskampf
practice-blow = Schlag { $blow } von { $blows }
practice-harmless = Nur du siehst das, und in deiner Welt ändert sich nichts. Es gelten die Regeln, die du gewählt hast. Die Würfel sind vorgegeben, damit es etwas zu sehen gibt.
practice-changed = Sunder oder seine Einstellungen haben sich seit Beginn dieser Übung geändert, daher fängt sie von vorn an.
practice-no_typing = Nutze nur die Bedienelemente auf dieser Karte. Ein Befehl, den du in den Chat tippst, wirkt auf dein echtes Spiel.
practice-too_long = Das ist mehr, als in einen Übungskampf passt.
practice-end = Das ist schon alles. /sunder help listet auf, was Sunder sonst noch kann.

practice-step_attack = { $ogre } ist einer deiner Oger, und { $knight } ist die Ritterin eines Spielers. In einem echten Kampf würdest du sie als Ziel nehmen (auf ihr Token zeigen und T drücken) und auf seinem Bogen einen Angriff anklicken. Hier genügt der Knopf.
practice-step_defense = Der Angriff trifft, also bekommt der Spieler der Ritterin darunter im Chat diese Knöpfe. Klicke für sie auf einen: Probiere die Parade mit dem Schwert oder das Blocken.
practice-step_second_defense = Ihr Spieler wählt wieder eine Verteidigung und könnte sie auch von ihrem Bogen würfeln. Diesmal wird sie misslingen.
practice-step_damage = Der Schlag sitzt. In einem echten Kampf erscheint dieser Knopf unter dem Angriff und würfelt den Schaden in Game Aid.
practice-step_players_roll = Unten siehst du Sunders Karte, die einen weiteren Wurf verlangt. In einem echten Kampf klickt der Spieler der Ritterin auf diesen Knopf. Übernimm das für sie.
practice-step_gms_roll = Unten siehst du Sunders Karte, auf der ein Wurf auf einen Klick wartet. Der Oger gehört dir, also klickst du.
practice-step_apply = Sunder hat die Wunde berechnet, aber noch sind keine TP verloren. Du kannst den Schaden oder die Trefferzone ändern und dann auf „Anwenden“ klicken.
practice-step_after_wound = In einem echten Kampf steht die Verletzung jetzt auf ihrem Bogen. Die Würfe nach einer Wunde legt ihr Spieler ab. Klicke für sie.
practice-step_applied = In einem echten Kampf steht all das jetzt auf ihrem Bogen. „Rückgängig“ nimmt es zurück, und „Rechenweg“ zeigt jede Rechnung.
practice-step_ruled = In einem echten Kampf steht jetzt auf den Bögen, was mit der Ausrüstung geschehen ist, ganz ohne Klick von dir. „Rückgängig“ nimmt es zurück, und „Rechenweg“ zeigt jede Rechnung.
practice-step_nothing = Der Schlag wurde abgewehrt und blieb folgenlos, also schweigt Sunder. Geh zurück, um eine andere Verteidigung zu probieren, oder mach weiter.
practice-step_undone = Der Schlag ist zurückgenommen, wie er es auch auf jedem Bogen wäre. „Wiederherstellen“ holt ihn zurück.
practice-step_drag = Deine Gruppe wendet Verletzungen im Dialog von Game Aid an. In einem echten Kampf ziehst du jetzt wie gewohnt den Schaden aus dem Chat auf das Token der Ritterin.
practice-step_dialog = In einem echten Kampf öffnet sich jetzt der Schadensdialog von Game Aid, und du wendest die Verletzung dort an.

practice-rolled_attack = { $name } greift an: { $total } gegen { $score } gewürfelt.
practice-rolled_parry = { $name } versucht zu parieren: { $total } gegen { $score } gewürfelt.
practice-rolled_block = { $name } versucht zu blocken: { $total } gegen { $score } gewürfelt.
practice-rolled_dodge = { $name } versucht auszuweichen: { $total } gegen { $score } gewürfelt.
practice-rolled_damage = { $name } würfelt { $total } Schaden.

practice-attack = Mit dem Oger angreifen
practice-attack_again = Weiter: Der Oger greift wieder an
practice-guesses = Annahmen dieser Szene prüfen
practice-back = Zurück
practice-again = Von vorn

## reasons

why-made = { $margin ->
        [0] gelingt gerade so
       *[other] gelingt um { $margin }
    }
why-failed = { $margin ->
        [0] misslingt
       *[other] misslingt um { $margin }
    }
why-fumbled = misslingt kritisch
why-ruled_success = wird als Erfolg gewertet
why-ruled_failure = wird als Fehlschlag gewertet

why-defense-fails = { CAP(FORM($defense, "def")) } { $result }.
why-threshold-square = { CAP(FORM($defense, "def")) } { $defended }, daher landet der Schlag auf { $item }{ $needed }.
why-threshold-square_vague = Die Parade ist zu knapp, um den Schlag abzulenken, daher landet er auf { $item }.
why-needed = {" "}(zum Ablenken braucht es { $margin })
why-shield-struck = { CAP(FORM($defense, "def")) } { $defended }, dank des Schild-DB; daher landet der Schlag auf { $item }.
why-shield-struck_vague = Nur der Schild-DB rettet die Verteidigung, daher landet der Schlag auf { $item }.
why-margins-shifted = Der Angriff { $attacked }, und { FORM($defense, "def") } { $defended }; damit hat { $item } SR { $dr }.
why-margins-shifted_vague = { $item } fängt den Schlag ab, mit einer SR, die sich aus beiden Erfolgsspannen ergibt.
why-clash-lands = Der Wurf, um { $striker } zu treffen, { $result }.
why-clash-lands_vague = Die Schlagparade trifft { $striker }.
why-beat-resists = { $who } widersteht der Battuta mit einem Wurf von { $result }, dazu { SIGNED($margin) } für die Erfolgsspanne der Verteidigung.
why-disarm-contest = Der Wurf von { $who } im Schnellen Wettstreit { $result }.
why-backfire-strikes_limb = Der Wurf, um die parierte Gliedmaße zu treffen, { $result }.
why-backfire-strikes_limb_vague = { $item } trifft die parierte Gliedmaße.

why-rebound = { $item } wird von etwas Härterem jäh gestoppt.
why-rebound_vague = { why-rebound }
why-item-breaks = { $item } hat 0 TP oder weniger, und der HT-Wurf { $result }.
why-item-breaks_vague = { $item } war zu stark beschädigt, um zu halten.
why-item-destroyed = { $item } steht bei -{ $times } × TP, und der HT-Wurf { $result }.
why-item-destroyed_vague = { why-item-breaks_vague }
why-item-obliterated_vague = { why-item-breaks_vague }
why-strain-over = { $item } hält nur { $threshold } Schaden sicher aus, und hier sind es { $basic }.
why-strain-over_vague = { $item } hält einen so starken Schlag nicht sicher aus.
why-strain-breaks = Der HT-Wurf für { $item } { $result }.
why-strain-shatters = { why-strain-breaks }
why-heavy-odds = Der Schlag ist { DECIMAL($times) }-mal so schwer wie { $item }; das führt in { $in_six } von 6 Fällen zum Bruch.
why-heavy-odds_vague = Der Schlag ist schwer genug, um { $item } zu zerbrechen.
why-heavy-too_heavy_vague = { $who } kann einen so schweren Schlag nicht parieren.
why-grip-unready = Der Griffwurf { $result }; damit die Waffe bereit bleibt, braucht es 3.
why-grip-unready_vague = { $who } kann die Waffe gerade noch festhalten.
why-grip-dropped = Der Griffwurf { $result }.
why-grip-dropped_vague = { $who } schafft den Griffwurf nicht.
why-shield-through_vague = { $item } kann einen so starken Schlag nicht aufhalten.
why-beat-disarmed_vague = Einer so starken Battuta hält { $who } nicht stand.

why-armor-stopped = Die SR von { $who } hält den Schlag auf.
why-armor-blunt_trauma = Die Rüstung ist flexibel, daher verursacht der Schlag dennoch eine Prellung.
why-edge-converted = Die Rüstung wird nicht durchtrennt; was durchkommt, ist daher Quetschschaden.
why-backfire-on_armor_vague = { $who } verletzt sich beim Schlag auf etwas so Hartes.
why-knockback = { $basic } Schaden: ein Yard Rückprall je volle { $per_yard }.
why-knockback-doubled = { $basic } Schaden: zwei Yards Rückprall je volle { $per_yard }.
why-stand-falls = Der Wurf, um auf den Beinen zu bleiben, { $result }.
why-stand-falls_vague = { $who } verfehlt den Wurf, um auf den Beinen zu bleiben.
why-limb-crippled = Der HT-Wurf, ob der Arm die Wucht aushält, { $result }.
why-limb-crippled_vague = Der Arm von { $who } hält die Wucht nicht aus.
why-knockdown-stunned = Der HT-Wurf gegen Zusammenbruch { $result }.
why-knockdown-stunned_vague = { $who } schafft den HT-Wurf gegen Zusammenbruch nicht.
why-knockdown-unconscious = { why-knockdown-stunned }
why-knockdown-unconscious_vague = { why-knockdown-stunned_vague }
why-death-dies = Der HT-Wurf gegen den Tod { $result }.
why-death-mortal_wound = { why-death-dies }

loss-rolled = Abzuziehende TP: { $roll }.
loss-taken = Die SL zieht bei { $item } { $lost } TP ab.

## repairs

amount-decimal = { DECIMAL($number) }
amount-percent = { PERCENT($percent) }
amount-money = { DECIMAL($dollars) } $
amount-minutes = { $minutes } Min.
amount-hours = { $hours } Std.
amount-hours_and_a_half = { $hours }½ Std.
amount-time = { $hours } Std. { $minutes } Min.

repairs-open = Reparaturen …
repairs-title = Reparaturen der Gruppe
repairs-title_whole = Die Gruppe hat nichts zu reparieren.
repairs-title_none_done = Die Reparaturen sind beendet, ohne dass gearbeitet wurde.
repairs-title_so_far = Reparaturen bisher: { $total }
repairs-title_closed = Die Reparaturen kosteten { $total }
repairs-money_and_time = { $amount } und { $time }
repairs-at_least = mindestens { $amount }
repairs-and_more = { $amount } + ?
repairs-row = { $state }. { $need }
repairs-minor = Eine kleine Reparatur.
repairs-major = Eine große Reparatur, mit Ersatzteilen.
repairs-major_bought = Eine große Reparatur; die Ersatzteile sind gekauft.
repairs-ruined = Nicht mehr zu reparieren.
repairs-give_price = Preis in $
repairs-by = { $name } repariert ({ $target })
repairs-by_another = Jemand anderes …
repairs-by_skill = Waffenbau-Wert
repairs-smith = Schmied: { $fee }, { $time }
repairs-smith_and_parts = Schmied: { $fee } + Teile, { $time }
repairs-replace = Ersetzen
repairs-replace_for = Ersetzen: { $price }
repairs-modifier = Werkzeug-Modifikator
repairs-modifier_set = Die Charaktere reparieren jetzt mit { SIGNED($modifier) } für das Werkzeug.
repairs-finish = Abschließen
repairs-finished = Die Reparaturen sind abgeschlossen. Die Summen bleiben auf ihrer Karte.
repairs-stays_closed = Diese Reparaturen bleiben abgeschlossen, da es seither einen Kampf oder eine neuere Karte gab. /sunder repairs öffnet eine Karte.
repairs-heading_owner = Besitzer
repairs-heading_parts = Teile
repairs-heading_smith = Schmied
repairs-heading_new = Neu
repairs-heading_total = Summe
repairs-uncounted_parts = Nicht in der Summe: Ersatzteile für { $item } von { $name }, da der Preis fehlt.
repairs-uncounted_new = Nicht in der Summe: der Ersatz für { $item } von { $name }, da der Preis fehlt.
repairs-forgotten = Nicht in der Summe: { $count ->
        [one] eine Arbeit, die weiter zurückliegt
       *[other] { $count } Arbeiten, die weiter zurückliegen
    }, als Sunder sich erinnert.
repairs-the_smith = der Schmied
    .start = Der Schmied
repairs-worker = { $name } { $time }
repairs-times = { $workers ->
        [one] Bei der Arbeit: { $each }
       *[other] Gleichzeitig bei der Arbeit: { $each }
    }
repairs-takes_nothing = Von keinem Bogen wurde Geld abgezogen.
repairs-our_smith = Der bezahlte Schmied ist Sunders eigene Regel: Waffenbau-{ $skill }, für { $fee } pro Stunde. Beides lässt sich in den Einstellungen ändern.

repairs-waiting = { START($worker) } nimmt sich { $item } von { $name } vor.
repairs-replaced = { $item } von { $name } wird durch ein neues Exemplar ersetzt.
repairs-botched = { $item } von { $name } nimmt weiteren Schaden: { $state }.
repairs-skill = Waffenbau-{ $skill }
repairs-for_tools = { SIGNED($modifier) } für das Werkzeug
repairs-for_price = { SIGNED($modifier) } für den Preis
repairs-for_no_price = { SIGNED($modifier) } wie für einen billigen Gegenstand, da der Preis fehlt
repairs-for_major = { SIGNED($modifier) } für eine große Reparatur
repairs-will_roll = Gewürfelt wird gegen { $why }.
repairs-hopeless = Mit { $why } ist kein Versuch möglich: Das liegt unter 3.
repairs-needless = Eine Reparatur ist nicht nötig.
repairs-rolled = { $worker } ({ $why }): { $roll }. Ergebnis: { $result }.
repairs-regains = { $restored } TP zurückgewonnen
repairs-wear_off = { $restored } Abnutzung behoben
repairs-in_one_piece = wieder in einem Stück
repairs-no_good = die Arbeit bringt nichts
repairs-loses = { $lost } TP verloren
repairs-took = Die Arbeit dauert { $time }
repairs-parts = Die Ersatzteile kosten { $amount }, also { PERCENT($percent) } von { $price }.
repairs-parts_unpriced = Die Ersatzteile kosten { PERCENT($percent) } des Preises, den der Bogen nicht nennt.
repairs-same_parts = Verwendet werden die in #{ $number } gekauften Ersatzteile.
repairs-paid = Ein Schmied braucht { $time } zu { $rate } pro Stunde, sein Lohn beträgt also { $fee }.
repairs-new = Das kostet { $price }.
repairs-new_unpriced = Der Bogen nennt dafür keinen Preis.

step-repair-armor = Reparatur einer Rüstung (Fertigkeit { $skill }, { SIGNED($modifier) } für Preis und Zustand): { $roll }.

what-repair_step = Aktion für Reparaturen
    .no = keine Aktion für Reparaturen
    .pl = Aktionen für Reparaturen
what-party_item = Gegenstand der Gruppe
    .no = kein Gegenstand der Gruppe
    .pl = Gegenstände der Gruppe
repairs-no_party = Kein Spieler hat ein Token in dieser Szene. Öffne die Szene der Gruppe oder wähle die Tokens aus, und versuche es erneut.
repairs-too_many = Die Reparaturkarte fasst { $most } Tokens, und das wären mehr. Klicke auf einer noch offenen Karte auf „Abschließen“, oder öffne eine Szene mit weniger Spieler-Tokens.
repairs-gm_only = Das ist Sache der SL. Sobald sie die Reparaturen eröffnet hat, gibt es für Charaktere mit Waffenbau neben jedem Gegenstand einen Knopf.
repairs-none_open = Die Reparaturen sind abgeschlossen, oder seither hat ein Kampf begonnen. /sunder repairs öffnet eine neue Karte.
repairs-none_open_ask = Die Reparaturen sind abgeschlossen, oder seither hat ein Kampf begonnen. Bitte die SL, eine neue Karte zu öffnen.
repairs-item_gone = Dieser Gegenstand oder das Token seines Besitzers ist nicht mehr da. Die SL kann mit /sunder repairs auflisten, was übrig ist.
repairs-no_armoury = { $name } beherrscht Waffenbau nicht. Nenne einen anderen Charakter, oder lass die SL einen Schmied bezahlen.
repairs-no_smith = Keiner deiner Charaktere hier beherrscht Waffenbau. Die SL kann einen Schmied bezahlen oder einen Fertigkeitswert angeben: „by 12“.
repairs-too_hard = { $name } müsste gegen { $target } würfeln, doch ein Wurf erfordert mindestens { $least }. Besorge besseres Werkzeug, oder lass die SL einen Schmied bezahlen.
repairs-just_done = #{ $number } hat sich gerade um { $item } gekümmert, daher hat dieser Klick nichts bewirkt. Klicke erneut, um weiterzuarbeiten.
repairs-still_waiting = Die Arbeit an { $item } in #{ $number } wartet noch auf ihren Wurf. Lege ihn ab, oder lass die SL die Arbeit abbrechen.
repairs-is_whole = { $item } von { $name } braucht keine Reparatur. /sunder repairs listet auf, was eine braucht.
repairs-past_repair = { $item } ist zerstört und nicht mehr zu reparieren. Die SL kann den Gegenstand ersetzen.
repairs-roll_first = Der Wurf für #{ $number } steht noch aus. Lege ihn ab oder brich diese Arbeit ab, und schließe dann ab.
repairs-cancel_job = #{ $number } abbrechen

## rules

step-attack-hits = { $who } greift an: { $roll }.
step-attack-misses = { $who } trifft nicht: { $roll }.
step-attack-hopeless = { $who } kann mit Fertigkeit { $skill } nicht angreifen: Nötig ist mindestens 3.
step-attack-critical = Ein kritischer Treffer erlaubt keine Verteidigung.
step-attack-no_target = { $who } hält dort nichts, was sich treffen ließe.

step-defense-succeeds = { CAP(FORM($defense, "def")) } von { $who } gelingt: { $roll }.
step-defense-fails = { CAP(FORM($defense, "def")) } von { $who } misslingt: { $roll }.
step-defense-no_block = Blocken kann { $item } nicht decken, daher trifft der Schlag auf keine Verteidigung.
step-defense-broken_through = Die Verteidigung gibt nach, und der Schlag geht mit voller Wucht weiter.

step-damage-rolled = Schaden: { $roll }, also { $basic } { $type }.
step-damage-fixed = Schaden: { $basic } { $type }.
step-damage-most = Ein kritischer Treffer verursacht den höchsten Schaden: { $basic } { $type }.
step-damage-least = Eine kritische Verteidigung drückt den Schlag auf den geringsten Schaden: { $basic } { $type }.

step-damage-maximum = Der kritische Treffer verursacht Maximalschaden: { $basic } { $type }.
step-damage-multiplied = Mal { DECIMAL($times) } ergibt das { $basic }.
step-damage-halved = Jenseits von 1/2D wird das auf { $basic } halbiert.
step-damage-blast = { yards } von der Explosion entfernt wird das durch { $by } geteilt: { $basic }.
step-damage-pellets = Die Schrotkugeln treffen geballt, was Schaden und SR mit { $times } multipliziert: { $basic } Schaden.
step-damage-unknown_word = Sunder hat keine Regel für „{ $word }“ hinter dem Schadenstyp und überlässt das der SL.

step-location-random = Trefferzone „{ $part }“: { $roll }.
step-location-unlisted = Keine Trefferzone von { $who } hat diesen Wurf, daher trifft der Schlag den Rumpf: { $roll }.
step-location-side = Der Treffer sitzt { $body_side }: { $roll }.
step-location-vitals = Der Treffer am Rumpf erreicht die lebenswichtigen Organe: { $roll }.
step-location-no_vitals = Der Treffer am Rumpf verfehlt die lebenswichtigen Organe: { $roll }.

step-follow_up-inside = Der Folgeschaden von { $basic } { $type } dringt mit der Wunde ein und trifft auf keine SR{ $aside }.
step-follow_up-outside = Der Folgeschaden von { $basic } { $type } dringt nicht mit ein und wirkt von außen{ $aside }.
step-follow_up-linked = Verknüpfter Schaden von { $basic } { $type } trifft zusätzlich zum Schlag{ $aside }.
step-follow_up-wasted = Der Schlag hat keine offene Wunde verursacht, daher bleibt sein Folgeschaden ({ $type }) wirkungslos.

step-threshold = Paradeschwelle { $threshold }: 1, +{ $for_weight } für { DECIMAL($attacking) } Pfd. gegen { DECIMAL($parrying) } Pfd., +{ $for_st } für ST { $attacker_st } gegen ST { $defender_st }.
step-threshold-square = Das liegt innerhalb der Schwelle, daher landet der Schlag voll auf { $item }.
step-threshold-deflected = Das liegt über der Schwelle, daher lenkt { $item } den Schlag unbeschadet ab.
step-threshold-thrust = Nur eine geschwungene Waffe schadet bei einer Parade, daher ist { $item } sicher.
step-threshold-point_crushes = Gegen eine Waffe verursacht eine geschwungene Spitze Quetschschaden.
step-threshold-braced = Gegen den Schlag gestemmt, gibt { $item } den Stoß weiter.

step-cross-tie = Die gekreuzten Waffen sind gleich schwer, und { $item } wird zuerst getroffen: { $roll }.
step-cross-excess = Die leichtere Waffe verkraftet nichts mehr, daher bekommt { $item } den Rest ab: { $excess } Schaden.

step-grip-ready = { $who } behält die Waffe fest im Griff (ST { $st } + 2{ two_hands } - { $penalty } für { $basic } Schaden): { $roll }.
step-grip-unready = { $item } wird erschüttert und ist nicht bereit (ST { $st } + 2{ two_hands } - { $penalty } für { $basic } Schaden): { $roll }.
step-grip-dropped = { $item } wird aus der Hand geschlagen (ST { $st } + 2{ two_hands } - { $penalty } für { $basic } Schaden): { $roll }.
step-grip-flung = Die Waffe fliegt { yards } in eine zufällige Richtung: { $roll }, minus 1.
step-grip-at_feet = Die Waffe fällt { $who } vor die Füße: { $roll }, minus 1.

step-rebound = Von starrer SR { $rigid } jäh gestoppt, die härter ist als die eigene SR { $dr }, erleidet { $item } { $stopped } vom eigenen Schaden.
step-rebound-weight = Von dieser SR stammt +{ $bonus } vom Gewicht.
step-rebound-halved = Die Waffe ist flexibel und erleidet nur die Hälfte: { $basic }.

step-clash-lands = { $who } trifft { $striker } (Fertigkeit { $skill }, { SIGNED($modifier) } für dieses Ziel): { $roll }.
step-clash-misses = { $who } pariert, verfehlt aber { $striker } (Fertigkeit { $skill }, { SIGNED($modifier) } für dieses Ziel): { $roll }.
step-clash-hopeless = { $who } kann { $striker } mit Fertigkeit { $skill } und { SIGNED($modifier) } für dieses Ziel nicht treffen.
step-clash-no_target = Es ist keine Waffe in der Hand, gegen die sich schlagen ließe, daher ist dies eine gewöhnliche Parade.
step-clash-damage = Der Gegenschlag verursacht { $basic } { $type }{ $aside }.
step-clash-bonus = Zwei Schwünge prallen aufeinander, daher verursacht { $who } +{ $bonus } Schaden.
step-clash-halved = { $item } ist flexibel und verursacht nur die Hälfte: { $basic }.
step-clash-exposed = Die Schlagparade ist misslungen, und { $foe } entscheidet sich, { $item } zu treffen.
step-clash-bind = { $who } bindet { $striker } mit 1 Kontrollpunkt.
step-clash-impaled = Die Waffenspitze von { $who } bleibt in { $striker } stecken: ein Haltegriff mit { $points } { $points ->
        [one] Kontrollpunkt
       *[other] Kontrollpunkten
    }.

step-item-divisor = Rüstungsdivisor ({ DECIMAL($divisor) }) macht bei { $item } aus SR { $full } SR { $dr }.
step-item-divisor-ignores_dr = Der Angriff ignoriert bei { $item } die SR { $full }.
step-item-unharmed = { $item } steckt { $basic } { $type } mit SR { $dr } weg.
step-item-immune = { $item } lebt nicht und ignoriert Schaden vom Typ { $type }.
step-item-only_pushed = Der Schlag schiebt nur, und { $item } nimmt keinen Schaden.
step-item-unbreakable = { $item } ist unzerbrechlich.
step-item-injured = { $item } erleidet { $basic } { $type } gegen SR { $dr }: { $through } { $through ->
        [one] dringt
       *[other] dringen
    } durch{ wounding }, das kostet { $injury } TP.
step-item-diffuse = { $item } erleidet { $basic } { $type } gegen SR { $dr }, ist aber flexibel und verliert nur { $injury } TP.
step-item-hp = { $item } sinkt von { $before } auf { $hp } von { $max_hp } TP.
step-item-endures = Bei -{ $times } × TP entgeht { $item } der Zerstörung: { $roll }.
step-item-destroyed = Bei -{ $times } × TP wird { $item } zerstört: { $roll }.
step-item-obliterated = Bei -5 × TP wird { $item } ohne Wurf zerstört.
step-item-holds = Bei 0 TP oder weniger hält { $item } vorerst noch: { $roll }.
step-item-breaks = Bei 0 TP oder weniger zerbricht { $item }: { $roll }.
step-item-stump = { $item } war schon zerbrochen und ist jetzt zerstört.
step-item-useless = { $item } ist unbrauchbar und zählt hier nicht.

step-remnant-useless = { $item } hinterlässt nichts Brauchbares{ $aside }.
step-remnant-left = In der Hand von { $who } bleibt { FORM($remnant, "a") } zurück: { $roll }.
step-remnant-two_pieces = In der Hand von { $who } bleibt { FORM($remnant, "a") } zurück; das andere Ende liegt am Boden und taugt notdürftig als { $piece }: { $roll }.

step-shield-struck = Der Schild-DB gibt den Ausschlag, daher landet der Schlag auf { $item }.
step-shield-through = { $item } bietet Deckungs-SR { $cover }; von { $basic } Schaden { $through ->
        [one] dringt
       *[other] dringen
    } daher { $through } durch.
step-shield-behind = Hinter dem Schild trifft der Schlag { the_location }: { $roll }.

step-margins-shifted = Die beiden Erfolgsspannen ändern bei { $item } die SR von { $base } auf { $dr }.
step-margins-fumble = Nach einem kritischen Fehlschlag ist { $item } nicht bereit.

step-strain-safe = { $basic } Schaden liegt innerhalb der Schwelle von { $threshold } für { $item }; ein Schadenswurf von { $limit } kann sie nie überschreiten.
step-strain-over = { $basic } Schaden liegt über der Schwelle von { $threshold } für { $item }: HT { $ht }, { SIGNED($bonus) } und -{ $penalty } für den Überschuss ergibt { $target }.
step-strain-surface = Der Schlag auf eine harte Oberfläche gibt -{ $penalty }, also { $target }.
step-strain-holds = { $item } hält der Belastung stand: { $roll }.
step-strain-breaks = { $item } zerbricht unter der Belastung: { $roll }.
step-strain-shatters = { $item } zersplittert: { $roll }.

step-heavy-odds = { DECIMAL($attacking) } Pfd. gegen { DECIMAL($parrying) } Pfd. ist das { DECIMAL($times) }-fache Gewicht: Bruch in { $in_six } von 6 Fällen.
step-heavy-holds = { $item } hält: { $roll }.
step-heavy-breaks = { $item } zerbricht{ $aside }.
step-heavy-swept = { $item } zerbricht, ohne den Schlag zu bremsen.
step-heavy-too_heavy = { $who } kann { DECIMAL($attacking) } Pfd. nicht parieren: Die Grundtragkraft lässt höchstens { DECIMAL($lift) } Pfd. zu.
step-heavy-dropped = { $item } wird aus der Hand gefegt.

step-armor-chink = Der Schlag findet eine Rüstungslücke, was die SR halbiert.
step-armor-gap = Der Schlag findet einen Rüstungsspalt und trifft auf keine starre Rüstung.
step-armor-closed = Durch eine Lücke oder einen Spalt passt nur eine Spitze oder ein gebündelter Strahl, und dies ist { $type }.
step-armor-pinned = { $who } ist eingeklemmt und kann nicht nachgeben, was die SR halbiert.
step-armor-cloth = Eine scharfe Spitze zerteilt Stoff, was dessen SR halbiert.
step-armor-divisor = Der Angriff hat Rüstungsdivisor ({ DECIMAL($divisor) }).
step-armor-divisor-ignores_dr = Der Angriff ignoriert SR.
step-armor-lowered = Die SR { $full } von { $who } zählt also als { $dr }.
step-armor-skull = Der Schädel gibt zusätzlich SR { $dr }.
step-armor-ignored = Der Angriff ignoriert SR.
step-armor-halved = Der kritische Treffer halbiert die SR.
step-armor-blast = Auf Entfernung hat eine Explosion keinen Rüstungsdivisor.
step-armor-hardened = Die SR von { $who } ist Gehärtet { $levels }, daher zählt Rüstungsdivisor ({ DECIMAL($was) }) als ({ DECIMAL($divisor) }).
step-armor-hardened-ignores_dr = Die SR von { $who } ist Gehärtet { $levels }, daher hat ein Angriff, der SR ignoriert, nur Rüstungsdivisor ({ DECIMAL($divisor) }).
step-armor-large_area = Bei großflächigem Schaden ist die SR von { $who } das Mittel aus der des Rumpfs ({ $torso }) und der schwächsten ({ $weakest }): { $dr }.
step-armor-under_rigid = Davon { $through ->
        [one] dringt
       *[other] dringen
    } { $through } durch die starre Rüstung darüber.
step-armor-blunt_trauma_ruled = Die SL setzt das stumpfe Trauma auf { $injury }.
step-armor-stopped = Die SR { $dr } von { $who } hält { $basic } { $type } auf.
step-armor-penetrated = { $basic } { $type } gegen die SR { $dr } von { $who }: { $through } { $through ->
        [one] dringt
       *[other] dringen
    } durch.
step-armor-blunt_trauma = Die Rüstung ist flexibel, daher gibt es je volle { $per_point } Schaden 1 Punkt Prellung: Verletzung { $injury }.

step-edge-converted = { $basic } { $type } überwindet die SR { $dr } von { $who }, aber nicht den zusätzlichen Klingenschutz von { $edge }: Die Rüstung hält, und es bleibt { $through } Quetschschaden.
step-edge-fails = { $basic } { $type } überwindet die SR { $dr } von { $who } und den zusätzlichen Klingenschutz von { $edge }: Die Rüstung versagt, und { $through } { $through ->
        [one] dringt
       *[other] dringen
    } durch.

step-wear = { $basic } Schaden gegen SR { $dr }, abzüglich der Erfolgsspanne des Angriffs von { $margin }, verursacht { $wear } Abnutzung an { $layer } von { $who }.
step-wear-dr_lost = { $layer } ist bis auf SR { $dr } abgenutzt.

step-injury = { $through } { $type } { at_location }{ wounding }: Verletzung { $injury }.
step-injury-none = Der Angriff verursacht keine Wunden.
step-injury-ruled = Die SL setzt den Wundmodifikator auf ×{ DECIMAL($times) }.
step-injury-direct = Der Schaden wird direkt angewendet, als Verletzung { $injury }.
step-injury-vulnerable = Die Schadensanfälligkeit von { $who } multipliziert die Verletzung mit { DECIMAL($times) }.
step-injury-reduced = Die Schadensreduktion von { $who } teilt das durch { DECIMAL($by) }: Verletzung { $injury }.
step-injury-groin = Quetschschaden an der Leiste eines Mannes verdoppelt den Schock.
step-injury-diffuse = { $who } ist Diffus und erleidet nur { $injury }.
step-injury-capped = Ein einzelner Treffer { at_location } kann höchstens { $injury } TP kosten.
step-injury-crippled = { $who }: { $location } verkrüppelt.
step-injury-part_destroyed = { $who }: { $location } zerstört.
step-injury-leg = { $who } kann { the_location } nicht mehr belasten und stürzt.
step-injury-shock = Der Schock gibt im nächsten Zug -{ $shock } auf DX und IQ.
step-injury-major = Das ist eine schwere Wunde.

step-knockdown-up = { $who } wird nicht betäubt (HT { $ht }{ $addend }): { $roll }.
step-knockdown-stunned = { $who } bricht betäubt zusammen (HT { $ht }{ $addend }): { $roll }.
step-knockdown-unconscious = { $who } bricht bewusstlos zusammen (HT { $ht }{ $addend }): { $roll }.
step-knockdown-drops = { $item } fällt aus der Hand.

step-crippled-drops = { $item } fällt zu Boden ({ $location } verkrüppelt).
step-crippled-hangs = { $item } hängt am verkrüppelten Arm und ist nicht bereit.
step-crippled-keeps = { $who } behält { $item } in der anderen Hand: { $roll }.
step-crippled-slips = { $item } rutscht aus der anderen Hand: { $roll }.

step-death-lives = { $who } entgeht dem Tod (HT { $ht }{ $addend }): { $roll }.
step-death-collapses = { $who } überlebt nur dank „Schwer zu töten“, bricht zusammen und wirkt tot (HT { $ht }{ $addend }): { $roll }.
step-death-mortal_wound = { $who } ist tödlich verwundet (HT { $ht }{ $addend }): { $roll }.
step-death-dies = { $who } stirbt (HT { $ht }{ $addend }): { $roll }.
step-death-past_saving = Bei { $hp } TP, also -5 × TP oder weniger, stirbt { $who } ohne Wurf.
step-death-unnatural = { $who } ist Zerbrechlich (Unnatürlich) und stirbt bei { $hp } TP ohne Wurf.

step-consciousness-stays = { $who } bleibt bei Bewusstsein (HT { $ht }{ $addend }): { $roll }.
step-consciousness-lost = { $who } verliert das Bewusstsein (HT { $ht }{ $addend }): { $roll }.
step-stun-ends = { $who } erholt sich von der Betäubung: { $roll }.
step-stun-lasts = { $who } bleibt betäubt: { $roll }.

step-backfire-strikes_limb = { $item } trifft die parierte Gliedmaße (Fertigkeit { $skill }{ $addend }): { $roll }.
step-backfire-misses_limb = { $item } verfehlt die parierte Gliedmaße (Fertigkeit { $skill }{ $addend }): { $roll }.
step-backfire-damage = Das verursacht { $basic } { $type }{ $aside }.
step-backfire-on_armor = Bei { $basic } Schaden gegen SR { $dr } erleidet { $who } selbst { $amount } cr { at_location }.
step-backfire-hits_self = { $who } trifft sich mit der eigenen Waffe { at_location }: { $roll }.
step-backfire-halved = Das wird auf { $basic } halbiert.

step-mishap-falls = { $who } stürzt.
step-mishap-breaks = { $item } zerbricht.
step-mishap-dropped = { $item } fällt zu Boden.
step-mishap-unready = { $item } ist nicht bereit.

step-knockback = { $basic } Schaden, ein Yard je volle { $per_yard }: { $who } wird { yards } zurückgeworfen.
step-knockback-doubled = { $basic } Schaden, ein Yard je volle { $per_yard }, dann verdoppelt: { $who } wird { yards } zurückgeworfen.
step-knockback-swept = { $who } wird 1 Yard zurückgedrängt.

step-stand-stays = { $who } bleibt auf den Beinen: { $roll }.
step-stand-falls = { $who } stürzt: { $roll }.

step-limb-holds = Der Arm von { $who } hält die Wucht aus (HT - { $yards }): { $roll }.
step-limb-crippled = Die Wucht verkrüppelt den Arm von { $who } (HT - { $yards }): { $roll }.

step-beat-with_shield = { $item } schlägt die Battuta mit dem Stoßschaden von ST { $st } + { $item_st }: { $roll }.
step-beat-trained = Trainierte ST erhöht die ST von { $who } um { $bonus }.
step-beat-trained_blow = Trainierte ST von +{ $trained } verstärkt die Battuta von { $who } um { $bonus }.
step-beat-unopposed = Bei einem kritischen Treffer gibt es keinen Widerstand gegen die Battuta.
step-beat-spoiled = Eine kritische Verteidigung vereitelt die Battuta.
step-beat-resists = { $who } widersteht mit dem Stoßschaden von ST { $st } + { $item_st }: { $roll }, dazu { SIGNED($margin) } für die Erfolgsspanne der Verteidigung.
step-beat-fails = Die Battuta richtet gegen { $item } nichts aus.
step-beat-penalty = { $item } wird beiseitegeschlagen: -{ $penalty } auf die Verteidigung damit, bis zum Ende des nächsten Zugs von { $foe } oder bis zum Bereitmachen.
step-beat-penalty_all = { $item } wird beiseitegeschlagen: -{ $penalty } auf jede Verteidigung, bis zum Ende des nächsten Zugs von { $foe } oder bis zum Bereitmachen.
step-beat-disarmed = Die Battuta erreicht { $net }, doch { $who } hält nur bis { $limit } stand, und { $item } wird aus der Hand geschlagen.

step-disarm-strapped = { $item } ist festgeschnallt und lässt sich nicht wegschlagen.
step-disarm-contest = { $who } im Schnellen Wettstreit: { $roll }.
step-disarm-fumbled = Das Entwaffnen geht gründlich schief, und { $item } fällt zu Boden.
step-disarm-flies = { $foe } gewinnt, und { $item } fliegt 1 Yard in eine zufällige Richtung.
step-disarm-unready = { $item } bleibt in der Hand, ist aber nicht bereit.
step-disarm-kept = { $who } gewinnt um 3 oder mehr und behält die Waffe fest im Griff.

step-repair-whole = { $item } braucht keine Reparatur.
step-repair-ruined = { $item } ist zerstört und nicht mehr zu reparieren.
step-repair-hopeless = Mit Fertigkeit { $skill } lässt sich keine Reparatur versuchen: Nötig ist mindestens 3.
step-repair-minor = Kleine Reparatur an { $item } (Fertigkeit { $skill }, { SIGNED($for_price) } für den Preis): { $roll }.
step-repair-major = Große Reparatur an { $item } (Fertigkeit { $skill }, { SIGNED($for_price) } für den Preis, -2): { $roll }.
step-repair-parts = Die Ersatzteile kosten { PERCENT($percent) } des Preises: { $roll }.
step-repair-first_aid = Waffenbau als Erste Hilfe für { $item }: { $roll }.
step-repair-patched = Ertrag der Arbeit: { $roll }.
step-repair-failed = Die Reparatur bringt nichts.
step-repair-botched = Die Arbeit wird verpfuscht, und { $item } verliert 2 TP.
step-repair-restored = { $item } gewinnt { $restored } TP zurück und steht bei { $hp } von { $max_hp }.
step-repair-mended = { $item } ist wieder ganz.

wounding = { $times ->
        [1] {""}
       *[other] , ×{ DECIMAL($times) }
    }
two_hands = { $hands ->
        [0] {""}
       *[other] {" "}+ { $hands } für zwei Hände
    }

reminder-critical_hit = Kritischer Treffer: Würfle auf der Tabelle für kritische Treffer (B556).
reminder-critical_miss = Kritischer Fehlschlag: Der Angreifer würfelt auf der Tabelle für kritische Fehlschläge (B556).
reminder-critical_defense = Kritische Verteidigung: Der Angreifer würfelt auf der Tabelle für kritische Fehlschläge (B556).
reminder-critical_defense_failure = Kritischer Fehlschlag bei der Verteidigung: Wer ausweicht, stürzt; ein Schild ist nicht bereit; wer pariert, würfelt auf der Tabelle für kritische Fehlschläge (B556).
reminder-crippled_grip = Ein verkrüppelter Arm oder eine verkrüppelte Hand lässt das Gehaltene fallen (B421).

die-attack = Angriff
die-defense = Verteidigung
die-damage = Schaden
die-clash = Gegenschlag
die-clash_damage = Gegenschlagschaden
die-cross = Treffer bei Kreuzparade
die-grip = Griff
die-fling = Flugweite
die-heavy = Bruch durch schwere Waffe
die-resist = Widerstand gegen Battuta
die-stand = Stand nach Rückprall
die-knockdown = Zusammenbruch
die-limb = Verkrüppelung
die-overpenetration = Durchschlag
die-feint = Widerstand gegen Finte
die-contest = Schneller Wettstreit
die-break = Bruch
die-destroy = Zerstörung
die-remnant = Bruchstück
die-repair = Reparatur
die-parts = Ersatzteile
die-restore = Reparierte TP
die-location = Trefferzone
die-side = Getroffene Seite
die-vitals = Lebensw. Organe
die-follow_up = Folgeschaden
die-other_hand = Andere Hand
die-death = Gegen Tod
die-consciousness = Bewusstsein
die-stun = Erholung von Betäubung
die-mental_stun = Erholung von geistiger Betäubung
die-limb_strike = Schlag auf Gliedmaße
die-limb_damage = Schaden an Gliedmaße
die-own_limb = Getroffene Gliedmaße
die-own_side = Rechts oder links
die-own_damage = Eigenschaden

force-hit = Verteidigung misslingt
force-defended = Verteidigung gelingt
force-holds = Ausrüstung hält
force-breaks = Ausrüstung zerbricht
force-keeps = Griff hält
force-drops = Griff versagt
force-stands = Bleibt stehen
force-falls = Geht zu Boden
force-survives = Überlebt
force-dies = Stirbt
force-recovers = Erholt sich von Betäubung

fact-unconscious = { $name } wird bewusstlos.
fact-stunned = { $name } bricht betäubt zusammen.
fact-prone = { $name } stürzt zu Boden.

condition-stunned = betäubt
condition-prone = liegend
condition-unconscious = bewusstlos

task-waiting = { $name } muss würfeln.
task-damage = { $item } von { $name } wird getroffen: { $state }.
task-repair = { $restored ->
        [0] { $item } von { $name } ist nicht besser geworden: { $state }.
       *[other] { $item } von { $name } wird repariert: { $state }.
    }

## sheets

sheet-problem = { $name }: { $message }
sheet-no_name = dieser Angriff hat keinen Namen
sheet-no_location_name = diese Trefferzone hat keinen Namen
sheet-empty_row = diese Zeile enthält nichts Lesbares
sheet-bad_damage = { $written } ist nicht als Schaden lesbar
sheet-untyped_damage = { $written } hat keinen Typ und gilt als Quetschschaden
sheet-second_damage = nur der erste Schaden wird gelesen; gib { $written } eine eigene Zeile
sheet-ranged_in_melee = steht unter Nahkampf und gilt als Fernkampfangriff
sheet-overruled = der Name spricht für { $named }, die Werte aber für { $kind }; es gilt Letzteres
sheet-two_weights = es gelten die { DECIMAL($taken) } Pfd. aus der Ausrüstung, obwohl die Angriffszeile { DECIMAL($other) } Pfd. nennt
sheet-kilograms = das Gewicht { $written } sieht nach Kilogramm aus und wird als { DECIMAL($taken) } Pfd. gelesen
sheet-no_shield = der Charakter hat diese Fertigkeit, aber weder Schild noch Blocken, daher nimmt Sunder an, dass er keinen Schild trägt
sheet-two_dbs = es gilt DB { $db }, doch die Werte auf dem Bogen sprechen für DB { $scored }
sheet-bad_weight = { $written } ist nicht als Gewicht lesbar
sheet-bad_dr = { $written } ist nicht als SR lesbar
sheet-bad_correction = die Korrektur von { $field } auf { $typed } ist unverständlich und wird ignoriert

sheet-this_actor = Dieser Akteur
sheet-too_many_rows = { $name } hat über { NUMBER($most, useGrouping: 1) } Zeilen und damit mehr, als Sunder liest.
sheet-too_deep = { $name } hat Behälter, die mehr als { $most } Ebenen tief verschachtelt sind. Packe einige davon aus.

sheet-bring = Klicke in Foundry in der Seitenleiste „Akteure“ mit rechts auf den Akteur, wähle „Daten exportieren“ und nimm diese Datei.
sheet-import_first = Importiere sie zuerst in GURPS Game Aid. { sheet-bring }
sheet-is_list = Das ist eine Liste, kein Akteur. { sheet-bring }
sheet-is_value = Das ist ein einzelner Wert, kein Akteur. { sheet-bring }
sheet-is_gcs_character = Das ist eine GCS-Charakterdatei, kein Akteur aus Game Aid. { sheet-import_first }
sheet-is_gcs_library = Das ist eine GCS-Bibliotheksliste, kein Akteur aus Game Aid. { sheet-bring }
sheet-is_scenario = Das ist ein Szenario für `sunder resolve`, kein Akteur aus Game Aid. { sheet-bring }
sheet-is_item = Das ist ein Gegenstand aus Game Aid, kein Akteur. Gib ihn einem Akteur. { sheet-bring }
sheet-is_newer_layout = Dieser Akteur hat das Format von Game Aid 1.0; erwartet wurde das von 0.18.
sheet-is_older_layout = Dieser Akteur hat das Format von Game Aid 0.18; erwartet wurde das von 1.0.
sheet-other_system = Das stammt aus dem Foundry-Spielsystem { $system }, nicht aus GURPS Game Aid. { sheet-bring }
sheet-unknown_system = Das stammt aus einem anderen Foundry-Spielsystem: Es enthält keine Daten eines Akteurs aus GURPS Game Aid. { sheet-bring }
sheet-no_system = Das ist kein Akteur aus GURPS Game Aid: Die Daten unter `system` fehlen. { sheet-bring }

sheet-unknown_field = { $typed } lässt sich hier nicht korrigieren. Zur Wahl stehen: { $choices }.
sheet-bad_value = { $field } verlangt { $hint }, nicht { $typed }.
sheet-takes_number = eine ganze Zahl von { $least } bis { NUMBER($most, useGrouping: 1) }
sheet-takes_level = none oder eine ganze Zahl von { $least } bis { NUMBER($most, useGrouping: 1) }
sheet-takes_price = eine Preisangabe in Dollar, etwa 600 oder 7.50
sheet-takes_weight = ein Gewicht über 0, etwa 3, 1.5 kg oder 8 oz

sheet-choose_trait = Nenne die Eigenschaft und ihren Wert, wie in „set traits hardened 1“. Zur Wahl stehen: { $choices }.
sheet-needs_value = { $field } verlangt { $hint }.
sheet-needs_source = Nenne die Quelle und den Multiplikator, wie in „cr 2“ oder „silver off“.
sheet-vulnerability_to = Anfälligkeit für { $source }
sheet-trait_corrected = Eigenschaften von { $name }: { $figure } ist jetzt { DECIMAL($value) }.
sheet-trait_removed = Bei { $name } entfällt jetzt: { $figure }.
sheet-trait_uncorrected = Eigenschaften von { $name }: { $figure } wird wieder vom Bogen gelesen.
set-more_figures = Waffen und Schilde haben außerdem unbreakable. Bei „traits“ sind die Werte vulnerability (mit der Quelle, wie in „set traits vulnerability cr 2“), damage_reduction, hardened, hard_to_kill, hard_to_subdue, tolerance, pain_threshold, no_brain, no_vitals, unnatural, defies_death, left_handed, male.

figure-price = Preis
figure-unbreakable = unzerbrechlich
figure-vulnerability = Anfälligkeit
figure-damage_reduction = Schadensreduktion
figure-hardened = Gehärtet
figure-hard_to_kill = Schwer zu töten
figure-hard_to_subdue = Schwer zu überwältigen
figure-tolerance = Schadenstoleranz
figure-pain_threshold = Schmerzschwelle
figure-no_brain = Kein Gehirn
figure-no_vitals = Keine lebensw. Organe
figure-unnatural = Unnatürlich
figure-defies_death = trotzt dem Tod
figure-left_handed = linkshändig
figure-male = männlich
value-cloth = Stoff
value-plastic = Kunststoff
value-missile_weapon = Schusswaffe
value-object = Objekt
value-living = lebend
value-unliving = nicht-lebend
value-homogeneous = homogen
value-diffuse = diffus
value-normal = normal
value-high = hoch
value-low = niedrig

sheet-traits = Eigenschaften: { $traits }
sheet-unread_trait = Sunder wendet { $trait } nicht an.
sheet-guessed_multiplier = Der Bogen nennt keinen Multiplikator für die Anfälligkeit für { $source }, daher wird ×{ $multiplier } angenommen.
sheet-correct_multiplier = Multiplikator korrigieren …
edit-multiplier = ×{ $multiplier }
sheet-unread_follow_up = { $mode }: Sunder wendet „{ $note }“ nicht an.
sheet-unbreakable_kind = { $kind }, unzerbrechlich
sheet-trait_unliving = Nicht-Lebend
sheet-trait_homogeneous = Homogen
sheet-trait_diffuse = Diffus
sheet-trait_high_pain = Hohe Schmerzschwelle
sheet-trait_low_pain = Niedrige Schmerzschwelle
sheet-trait_no_brain = Kein Gehirn
sheet-trait_no_vitals = Keine lebenswichtigen Organe
sheet-trait_reduction = Schadensreduktion { DECIMAL($level) }
sheet-trait_hardened = Gehärtet { $level }
sheet-trait_hard_to_kill = Schwer zu töten { $level }
sheet-trait_hard_to_subdue = Schwer zu überwältigen { $level }
sheet-trait_unnatural = Zerbrechlich (Unnatürlich)
sheet-trait_left_handed = Linkshändig
sheet-trait_vulnerability = Schadensanfälligkeit ({ $source } ×{ $multiplier })
sheet-trait_guessed_weakness = Schadensanfälligkeit ({ $source } ×{ $multiplier }?)

edit-pick = Etwas ändern …
edit-close = (schließen)
edit-mode = – { $mode }
edit-traits = Eigenschaften
edit-own = Nur dieses Token
edit-corrected = { $caption } (geändert)
edit-as_read = wie auf dem Bogen
edit-no_remnant = nichts Brauchbares
edit-price_of = { $piece }: Preis in $
edit-vulnerable_to = Anfälligkeit für { $source }
edit-vulnerability = Neue Anfälligkeit
edit-vulnerability_hint = silver 2
edit-how = Leere ein Feld, um seinen Wert zurückzusetzen.

caption-hp_left = Rest-TP
caption-state = Zustand
caption-hold = In der Hand
caption-remnant = Bruchstück
caption-kind = Art
caption-quality = Qualität
caption-material = Material
caption-weight = Gew. (Pfd.)
caption-dr = SR
caption-max_hp = Volle TP
caption-price = Preis in $
caption-unbreakable = Unzerbrechlich
caption-db = DB
caption-db_in_scores = DB eingerechnet
caption-rimmed = Metallrand
caption-buckler = Buckler
caption-motion = Schwung/Stoß
caption-min_st = Mindest-ST
caption-two_handed = Zweihändig
caption-reach = Länge
caption-family = Rüstungsart
caption-flexible = Flexibel
caption-dr_crushing = SR gegen cr
caption-natural = Natürliche SR
caption-location = Körperteil
caption-wear = Abnutzung
caption-vulnerability = Anfälligkeit
caption-damage_reduction = Schadensreduktion
caption-hardened = Gehärtet
caption-hard_to_kill = Schwer zu töten
caption-hard_to_subdue = Schwer zu überwältigen
caption-tolerance = Schadenstoleranz
caption-pain_threshold = Schmerzschwelle
caption-no_brain = Kein Gehirn
caption-no_vitals = Keine lebensw. Organe
caption-unnatural = Zerbrechlich (Unnatürlich)
caption-defies_death = Tod nur laut SL
caption-left_handed = Linkshändig
caption-male = Männlich

sheet-bad_word = Ein Wort braucht einen Buchstaben oder eine Ziffer und darf höchstens { $most } Zeichen haben: { $word }.
sheet-unknown_meaning = { $typed } kennt Sunder nicht als Bedeutung für { $word }. { $hint }
sheet-did_you_mean = Meintest du { $meaning }?
sheet-choose_meaning = Zur Wahl stehen: { $choices }.

sheet-heading_weapon = Waffe
sheet-heading_armor = Rüstung
sheet-heading_material = Material
sheet-heading_quality = Qualität
sheet-heading_motion = Führung
sheet-heading_location = Trefferzone
sheet-heading_trait = Eigenschaft
sheet-heading_skill = Fertigkeit
sheet-heading_shield = Schild

## updates

untried-title = Sunder ist mit Game Aid { $version } nicht erprobt, läuft daher als Vorschau und trägt nichts ein.
untried-how = Die SL kann /sunder doctor tippen. Gelingen die Prüfungen, hat die Karte einen Knopf, der das Eintragen für diese Version einschaltet.
untried-refusal = { untried-title } { untried-how }

migration-title = Game Aid hat die Charaktere dieser Welt umgewandelt. Prüfe, was dabei bekanntermaßen verloren geht.
migration-folded = Was in einem zugeklappten Behälter lag, ist weg. Eine Waffe behält ihre Angriffe und ihre Abnutzung, und Sunder nimmt ein Gewicht an.
migration-unlinked = Ein nicht verknüpftes Token hat wieder den Bogen seines Akteurs, ohne eigene TP, AP, Beute und Änderungen. /sunder doctor nennt diese Tokens.
migration-dr = SR, die als 4/2 oder 4* geschrieben war, ist jetzt 0.
migration-kept = Abnutzung und Korrekturen bleiben erhalten, und frühere Entscheidungen lassen sich weiterhin rückgängig machen.

lost-title = Game Aid hat einiges verloren, was Sunder von einem Bogen liest.
lost-modifiers = { $name }: Beim Import gingen die Namen von Modifikatoren verloren, etwa Fein (Fine), Zähe Haut (Tough Skin) und die Arten der Schadenstoleranz.
lost-split_dr = { $name }: Manche Trefferzonen haben SR 0, obwohl sie welche haben sollten. SR, die als 4/2 oder 4* geschrieben war, ist zu 0 geworden.
lost-unit = { $name }: Die Gewichte haben keine Einheit. Sunder liest sie als Kilogramm, wie das Körpergewicht des Charakters.
lost-equipment = { $name }: Manche Waffen haben Angriffe, fehlen aber in der Ausrüstung. Vielleicht lagen sie in einem zugeklappten Behälter. Prüfe SR und TP eines Schilds mit /sunder gear, da auch sein Seitenverweis fehlt.
lost-old_file = { $name }: Der Import hat Nahkampfangriffe für Fernkampfangriffe gehalten und dabei Parieren, Blocken und Länge verworfen. Speichere die Datei in GCS 5 und importiere sie erneut.
lost-asks = Sunder behilft sich hier mit Annahmen, und eine Karte fragt dich, wenn eine davon den Ausschlag gibt.
lost-review = Annahmen prüfen

## weights

weight-pounds = die Grundtragkraft spricht für einen metrischen Bogen, doch { $written } ist das übliche Gewicht dieser Waffe in Pfund und wird so gelesen

## wounds

fact-large_area = ganzer Körper
    .gender = m
    .dat = ganzen Körper
    .acc = ganzen Körper
fact-of_hits = { $kind }, aus { $hits } Treffern
fact-drain = { $name } erleidet { $injury } Schaden ({ $kind }) an { $pool }.
fact-drain_vague = { $name } erleidet Schaden an { $pool }.
fact-drain_due = { $name } droht { $injury } Schaden ({ $kind }) an { $pool } zu erleiden.
fact-drain_due_vague = { $name } droht Schaden an { $pool } zu erleiden.
fact-follow_up = Der Folgeschaden verursacht zusätzlich { $injury } ({ $kind }).
fact-follow_up_vague = Auch der Folgeschaden verletzt { $name }.
fact-follow_up_due = Der Folgeschaden droht zusätzlich { $injury } ({ $kind }) zu verursachen.
fact-follow_up_due_vague = Auch der Folgeschaden droht { $name } zu verletzen.
fact-hp = TP { $before } → { $after } von { $full }{ $state ->
        [failing] , Bewusstlosigkeit droht
        [reeling] , schwankend
       *[other] {""}
    }.
fact-pool = { $pool } { $before } → { $after }.
fact-death_rolls_due = Das erfordert { $rolls ->
        [one] einen Wurf
       *[other] { $rolls } Würfe
    } gegen den Tod.
fact-would_die = Nach den Regeln ist das für { $name } tödlich.
fact-dead = { $name } ist tot.
fact-death_waiting = Nach den Regeln stirbt { $name }. Das letzte Wort hat die SL.
fact-death_spared = { $name } wird verschont und liegt bewusstlos da.
fact-mortal_wound = { $name } ist tödlich verwundet: hilflos und jede halbe Stunde in Todesgefahr.
fact-stunned_standing = { $name } ist betäubt.
fact-stopped_whose = Der Treffer { at_where } verletzt { $name } nicht.
fact-pierced_whose = Was durch den Schild dringt, verletzt { $name } { at_where } nicht.
fact-would_stop_whose = Der Treffer { at_where } würde { $name } nicht verletzen.
fact-dropped_due = { $item } droht zu Boden zu fallen.
fact-thrown = { $item } liegt dort, wo der Wurf endete.
fact-thrown_at = { $item } liegt in der Nähe von { $name }.

pool-hp = TP
pool-fp = AP

doubt-weakness = { $name } ist anfällig für { $weakness }. Prüfe vor dem Anwenden das Kästchen.
doubt-side = Der Wurf nennt keine Seite, und { $name } ist links und rechts verschieden gerüstet ({ $location }). Sunder hat { the_where } genommen.
doubt-place = { $name } hat keine Trefferzone „{ $place }“. Wähle eine.
doubt-center = Kein Token markiert das Zentrum dieser Explosion, daher nimmt Sunder an, dass { $name } { $yards ->
        [0] direkt getroffen wird
        [one] ein Yard entfernt ist
       *[other] { $yards } Yards entfernt ist
    }. Prüfe „Yards zur Explosion“.
doubt-tracker = { $name } hat keine Ressourcenanzeige „{ $tracker }“. Wähle, wovon das abgezogen wird.
doubt-follow_up = In den Notizen des Angriffs steht „{ $note }“. Trage den Schaden unter „Folgeschaden“ ein, etwa 1 tox.
doubt-resistible = { $name } darf würfeln, um dem Folgeschaden zu widerstehen. Trage bei Erfolg none unter „Folgeschaden“ ein.

note-unread = Für diese Eigenschaft von { $name } hat Sunder keine Regel: { $traits }.
    .separator = ;{" "}
note-traits = { $name } hat diese Eigenschaften: { $traits }.
note-more = Ein späterer Wurf vergrößert diese Wunde, und dieser Teil wartet auf „Anwenden“.
note-changed = Seit dem Anwenden hat sich ein Bogen oder eine frühere Wunde geändert. So würde es jetzt ausgehen.
note-sheets_changed = Seit dem ersten Anwenden hatte sich ein Bogen geändert, und jetzt zählen seine neuen Werte.
note-left_to_game_aid = Diesen Treffer hat nicht Sunder angewendet, sondern der Dialog von Game Aid.
note-awaits_follow_up = Der Wurf von { $attacker } für den Folgeschaden steht noch aus.
note-follow_up_in_game_aid = Der Folgeschaden wurde im Dialog von Game Aid angewendet und fehlt daher hier.
note-burst = Ausweichen vermeidet nur einige Treffer eines Feuerstoßes, daher gelten diese Würfe als die übrigen.
note-through_shield = { $through } Schaden dringt durch den Schild. Wende ihn im Dialog von Game Aid auf { $name } an.
note-no_db = Bei diesem Wurf fehlte der DB von { $item } (+{ $db }), der ihn gerettet hätte.
note-db_twice = Die Werte auf dem Bogen enthalten den DB von { $item } (+{ $db }) bereits, und der Wurf rechnet noch einen Schildbonus dazu.

tag-changed = Seither geändert
tag-more = Mehr anzuwenden
skipped-tracker = { $name } hat die Ressourcenanzeige { $tracker } nicht mehr, daher erhält sie nichts zurück.
condition-dead = tot
condition-mortal_wound = tödlich verwundet

dialog-conditional = Verletzungen bleiben dem Dialog von Game Aid überlassen.
dialog-conditional_why = Diese Welt nutzt Conditional Injury, das keine TP zählt, Sunder aber rechnet Wunden in TP. Über Waffen, Schilde und Battuten entscheidet Sunder weiterhin.
dialog-set_again = Der Dialog von Game Aid weiß nicht, was auf der Karte geändert wurde. Stelle dies dort erneut ein: { $changes }.
dialog-damage = Schaden { $total }

adjust-damage = Schaden
adjust-damage_of = Treffer { $place }
adjust-dr = SR
adjust-random = Zufällige Zone
adjust-large_area = Großflächig
adjust-hits = Welche treffen
adjust-type = Typ
adjust-words = Zusätze
adjust-words_hint = dkb, tbb …
adjust-divisor = Rüstungsdivisor
adjust-ignores = ignoriert SR
adjust-multiplier = Schaden ×
adjust-wounding = Wundmod. ×
adjust-extra_wounding = Wundmod. +
adjust-by_the_rules = laut Regel
adjust-half_damage = Jenseits 1/2D
adjust-shotgun = Schrot, extrem nah
adjust-pellets = Kugeln
adjust-explosion = Yards zur Explosion
adjust-direct_hit = Volltreffer
adjust-times = Wie oft anwenden
adjust-hardened = Gehärtet
adjust-vulnerability = Anfälligkeit ×
adjust-damage_reduction = Schadensreduktion
adjust-tolerance = Schadenstoleranz
adjust-flexible = Flexible Rüstung
adjust-blunt_trauma = Stumpfes Trauma
adjust-bruise = Trauma setzen auf
adjust-location_wounding = Wundmod. nach Zone
adjust-pool = Abziehen von
adjust-follow_up = Folgeschaden
adjust-follow_up_hint = 1d tox
adjust-linked = Verknüpft: SR zählt
adjust-male = Mann: Schock ×2
adjust-stunned = Betäubt
adjust-prone = Liegend
adjust-direct = Ohne Rechnung
adjust-told = Mitteilung
adjust-weakness = { $weakness } ×{ $times }
adjust-weakness_guessed = { $weakness } ×{ $times } (Annahme)
adjust-reset = Zurücksetzen

apply-directly = Direkt anwenden
apply-quietly = Privat anwenden
apply-publicly = Öffentlich anwenden
told-default = wie üblich
told-quietly = privat
told-publicly = öffentlich

sidedmenu-right = { $location } (rechts)
sidedmenu-left = { $location } (links)

tolerance-living = Keine
tolerance-unliving = Nicht-Lebend
tolerance-homogeneous = Homogen
tolerance-diffuse = Diffus
trait-no_brain = Kein Gehirn
trait-no_vitals = Keine lebenswichtigen Organe
trait-unnatural = Zerbrechlich (Unnatürlich)
trait-hard_to_kill = Schwer zu töten { $level }
trait-hard_to_subdue = Schwer zu überwältigen { $level }
pain-high = Hohe Schmerzschwelle
pain-low = Niedrige Schmerzschwelle

card-criticals = Wähle, was deine Tabelle ergibt:
critical-maximum = Maximalschaden
critical-double = Doppelter Schaden
critical-triple = Dreifacher Schaden
critical-half_dr = Halbe SR
critical-major_wound = Schwere Wunde
critical-victim_drops = Opfer lässt alles fallen
critical-dropped = Fallen gelassen
critical-unready = Nicht bereit
critical-broken = Zerbrochen
critical-fall = Stürzt
critical-hits_self = Trifft sich selbst
critical-hits_self_half = Trifft sich, halber Schaden

control-apply_drain = Anwenden: { $injury }
control-direct_hit = Ist ein Volltreffer
control-kill = Stirbt
control-spare = Wird verschont
control-half_hour = Halbe Stunde vergeht
control-skip = Nichts tun
control-follows_up = Als Folgeschaden zu #{ $number }
control-take_injury = Sunder anwenden lassen

task-consciousness = { $result ->
        [worse] { $name } verliert das Bewusstsein.
       *[same] { $name } bleibt bei Bewusstsein.
    }
task-stun = { $result ->
        [better] { $name } erholt sich von der Betäubung.
       *[same] { $name } bleibt betäubt.
    }
task-mental_stun = { task-stun }
task-mortal_wound = { $result ->
        [worse] { $name } ist tödlich verwundet, und eine halbe Stunde vergeht.
       *[same] Eine halbe Stunde vergeht, und { $name } klammert sich weiter ans Leben.
    }
turn-round = Runde { $round }: { $rolls }
    .separator = {" "}
turn-waiting = { $name }: Würfle „{ $die }“.
turn-skipped = { $name } würfelt nicht.
turn-unmade = { $name } hat den letzten Wurf „{ $die }“ nie abgelegt; er wird erneut verlangt.
turn-stepped_back = Die Zugfolge wurde zurückgestellt, daher zählt der Wurf von { $name } nicht.

wound-which = Gib an, was sich ändern soll und auf welchen Wert, wie in /sunder wound dr 4. Die Einstellungen sind: { $controls }.
wound-yes_or_no = „{ $what }“ verlangt yes oder no, nicht „{ $typed }“.
wound-decimal = „{ $what }“ verlangt eine Zahl von { $least } bis { $most }, nicht „{ $typed }“.
wound-type = „{ $typed }“ ist kein Schadenstyp. Zur Wahl stehen: { $types }.
wound-word = Das Wort „{ $typed }“ hinter einem Schadenstyp kennt Sunder nicht. Es kennt: { $words }.
wound-damage = Sunder kann „{ $typed }“ nicht als Schaden würfeln. Schreibe Würfel, Zuschlag und Typ, etwa 2d+1 cut oder 2d-1 (2) imp, mit höchstens { $most } Würfeln.
wound-one_roll = #{ $number } hat nur einen Schadenswurf. Um ihn mehrfach anzuwenden, nutze /sunder wound times.
wound-in_game_aid = Die Verletzung aus #{ $number } bleibt dem Dialog von Game Aid überlassen.
wound-no_victim = #{ $number } hat noch kein Opfer. Ziehe den Schaden zuerst auf ein Token.
wound-own_blow = In #{ $number } hat { $name } nur sich selbst getroffen. Um diese Wunde zu ändern, öffne den Rechenweg auf der Karte und wiederhole oder ändere einen der Würfe.
wound-blast = { $name } ist { yards } von der Explosion entfernt, die großflächig trifft. Nur ein Volltreffer hat eine Trefferzone.
wound-stopped = #{ $number } wurde aufgehalten, bevor es { $name } erreichte; die Trefferzone zählt also nur, wenn sich das ändert.
wound-no_hit = #{ $number } ging daneben, und dieser Effekt gehört zu einem kritischen Treffer.
wound-no_failed_defense = #{ $number } hat keine misslungene Verteidigung.
check-no_consciousness = { $name } muss nicht gegen Bewusstlosigkeit würfeln: Das gilt nur, wenn jemand bei 0 TP oder weniger wach ist.
check-no_stun = { $name } ist nicht betäubt.
check-no_death = { $name } hat keine tödliche Wunde. Eine Wunde, die einen Wurf gegen den Tod erfordert, bringt ihn selbst mit.

### This translation is model-made. To correct it, edit this file: see docs/languages.md.
### Esta traducción está hecha por un modelo. Para corregirla, edita este archivo: consulta docs/languages.md.

# Glosario. Se tutea al usuario, como en Game Aid.
#   ST, DX, IQ, HT = FU, DX, IQ, SL          HP, FP, DR, DB = PG, PF, RD, BD
#   Dodge, Parry, Block = Esquiva, Parada, Bloqueo
#   Clashing, Cross, Supported Parry = Parada de Choque, Cruzada, Apoyada
#   beat = batimiento                        grip = agarre
#   Ready = Preparar                         ready, unready = a punto, sin preparar
#   broken, destroyed = con rotura, en pedazos (sin género: acompañan a nombres del usuario)
#   dropped = en el suelo                    remnant = resto
#   ruling = resolución                      exchange = intercambio
#   wear = desgaste                          the working = el cálculo
#   guess = suposición                       figure = dato
#   chink = grieta                           gap = hueco
#   injury = lesión                          wound = herida
#   shock = conmoción                        knockback, knockdown = empuje, derribo
#   crippled = incapacitado                  follow-up = daño secundario
#   swing, thrust = balanceo, estocada       buckler = broquel
#   Armoury = Armería                        hit location = localización de impacto
#   sheet = hoja                             card = tarjeta
#   token = token                            pairing token = clave de emparejamiento
#   preset = perfil                          switch, setting = opción, ajuste
#   link = conexión                          journal, log = diario, registro

## Auxiliares del español: artículos y contracciones. El texto del usuario no tiene género y va sin artículo.
## Los géneros son m, f, mp y fp (plurales), y fa (femenino con «el», como «ala»).

el-where = { GENDER($where) ->
        [m] el { $where }
        [f] la { $where }
        [fa] el { $where }
        [mp] los { $where }
        [fp] las { $where }
       *[other] { $where }
    }
el-location = { GENDER($location) ->
        [m] el { $location }
        [f] la { $location }
        [fa] el { $location }
        [mp] los { $location }
        [fp] las { $location }
       *[other] { $location }
    }
el-place = { GENDER($place) ->
        [m] el { $place }
        [f] la { $place }
        [fa] el { $place }
        [mp] los { $place }
        [fp] las { $place }
       *[other] { $place }
    }
la-defense = { GENDER($defense) ->
        [m] el { $defense }
       *[f] la { $defense }
    }
    .start = { GENDER($defense) ->
        [m] El { $defense }
       *[f] La { $defense }
    }
un-remnant = { GENDER($remnant) ->
        [f] una { $remnant }
       *[m] un { $remnant }
    }
de-name = { GENDER($name) ->
        [m] { FORM($name, "de") }
       *[other] de { $name }
    }
de-who = { GENDER($who) ->
        [m] { FORM($who, "de") }
       *[other] de { $who }
    }
de-foe = { GENDER($foe) ->
        [m] { FORM($foe, "de") }
       *[other] de { $foe }
    }

## words

list-separator = ,{" "}
list = { $items }
list-either = { $others } o { $last }
yards = { $yards ->
        [one] { $yards } yarda
       *[other] { $yards } yardas
    }
sum-plus = {" "}+ { $amount }
sum-minus = {" "}- { $amount }

unnamed-attacker = el atacante
    .start = El atacante
    .gender = m
    .de = del atacante
unnamed-defender = el defensor
    .start = El defensor
    .gender = m
    .de = del defensor
unnamed-owner = el dueño
    .start = El dueño
    .gender = m
    .de = del dueño
unnamed-blow = golpe
unnamed-armor = armadura ({ $family })
unnamed-fencing = espada de esgrima
unnamed-two_handed_axe = hacha a dos manos
unnamed-natural = arma natural
owned = { $item } { de-name }
    .start = { CAP($item) } { de-name }

side-attacker = atacante
side-defender = defensor
slot-weapon = arma
slot-second_weapon = segunda arma
slot-shield = escudo

roll-none = sin tirada
roll-aside = : { $roll }
roll-total = { $formula } da { $total }
roll-set = { $formula } se fija en { $total }
roll-ruled_success = se da por éxito
roll-ruled_failure = se da por fallo
roll-success = { $total } contra { $target }, { $margin ->
        [0] éxito justo
       *[other] éxito por { $margin }
    }
roll-failure = { $total } contra { $target }, { $margin ->
        [0] fallo
       *[other] fallo por { $margin }
    }
roll-success_set = se fija en { $total } contra { $target }, { $margin ->
        [0] éxito justo
       *[other] éxito por { $margin }
    }
roll-failure_set = se fija en { $total } contra { $target }, { $margin ->
        [0] fallo
       *[other] fallo por { $margin }
    }
roll-critical = { $roll } (crítico)
roll-of_side = { $die } del { $side }
roll-of_item = { $die } ({ $item } del { $side })
roll-of_task = { $die } ({ $place })
roll-again = { $die } { $count }

rolled-attack = ataque
rolled-defense = defensa
rolled-damage = daño

defense-dodge = Esquiva
defense-block = Bloqueo
    .gender = m
defense-parry = Parada
defense-supported_parry = Parada Apoyada
defense-cross_parry = Parada Cruzada
defense-clashing_parry = Parada de Choque
defending-dodge = esquiva
defending-block = bloqueo
    .gender = m
defending-parry = parada
defending-supported_parry = Parada Apoyada
defending-cross_parry = Parada Cruzada
defending-clashing_parry = Parada de Choque

location-torso = torso
    .gender = m
location-vitals = órganos vitales
    .gender = mp
location-skull = cráneo
    .gender = m
location-eye = ojo
    .gender = m
location-face = cara
    .gender = f
location-neck = cuello
    .gender = m
location-groin = ingle
    .gender = f
location-arm = brazo
    .gender = m
location-leg = pierna
    .gender = f
location-hand = mano
    .gender = f
location-foot = pie
    .gender = m
location-shield_arm = brazo del escudo
    .gender = m
sided-right = { $location } { GENDER($location) ->
        [m] derecho
        [f] derecha
       *[other] (lado derecho)
    }
    .gender = { GENDER($location) }
sided-left = { $location } { GENDER($location) ->
        [m] izquierdo
        [f] izquierda
       *[other] (lado izquierdo)
    }
    .gender = { GENDER($location) }
body_side-right = derecho
body_side-left = izquierdo

location_menu-torso = Torso
    .gender = m
location_menu-vitals = Vitales
    .gender = mp
location_menu-skull = Cráneo
    .gender = m
location_menu-eye = Ojo
    .gender = m
location_menu-face = Cara
    .gender = f
location_menu-neck = Cuello
    .gender = m
location_menu-groin = Ingle
    .gender = f
location_menu-arm = Brazo
    .gender = m
location_menu-leg = Pierna
    .gender = f
location_menu-hand = Mano
    .gender = f
location_menu-foot = Pie
    .gender = m

row-eyes = Ojos
    .gender = mp
row-arms = Brazos
    .gender = mp
row-legs = Piernas
    .gender = fp
row-hands = Manos
    .gender = fp
row-feet = Pies
    .gender = mp
row-brain = Cerebro
    .gender = m
row-chest = Pecho
    .gender = m
row-abdomen = Abdomen
    .gender = m
row-tail = Cola
    .gender = f
row-wing = Ala
    .gender = fa
row-wings = Alas
    .gender = fp
row-fin = Aleta
    .gender = f
row-foreleg = Pata delantera
    .gender = f
row-mid_leg = Pata media
    .gender = f
row-hind_leg = Pata trasera
    .gender = f
row-extremity = Extremidad
    .gender = f
row-numbered = { $part } { $numbers }
    .gender = { GENDER($part) }
rowside-right = { $part } { GENDER($part) ->
        [m] derecho
        [f] derecha
        [fa] derecha
        [mp] derechos
        [fp] derechas
       *[other] (lado derecho)
    }
    .gender = { GENDER($part) }
rowside-left = { $part } { GENDER($part) ->
        [m] izquierdo
        [f] izquierda
        [fa] izquierda
        [mp] izquierdos
        [fp] izquierdas
       *[other] (lado izquierdo)
    }
    .gender = { GENDER($part) }

type-cr = cr
type-cut = cut
type-imp = imp
type-pi- = pi-
type-pi = pi
type-pi_plus = pi+
type-pi_plus_plus = pi++
type-burn = quem
type-cor = cor
type-tox = tox
type-fat = fat
type-kb = kb
type-dmg = daño
type-injury = les
damage-written = { $words }
    .separator = {" "}
damage-then = { $type },

score-st = FU
score-dx = DX
score-ht = SL
score-hp = PG
score-dodge = Esquiva

state-sound = sin rotura
state-broken = con rotura
state-destroyed = en pedazos
state-ready = a punto
state-unready = sin preparar
state-dropped = en el suelo

remnant-half_blade = media espada
    .gender = f
remnant-smallsword = espadín
remnant-dagger = daga
    .gender = f
remnant-light_club = garrote ligero
remnant-baton = porra
    .gender = f
remnant-quarterstaff = bastón
remnant-long_pole = pértiga
    .gender = f
piece-axe = hacha
piece-great_axe = gran hacha
piece-spear = lanza

figure-block = bloqueo
figure-buckler = broquel
figure-damage = daño
figure-db = BD
figure-db_in_scores = BD en las defensas
figure-dr = RD
figure-dr_crushing = RD contra aplastante
figure-family = tipo de armadura
figure-flexible = flexible
figure-hp = PG
figure-kind = tipo
figure-level = nivel
figure-location = localización
figure-material = material
figure-min_st = FU mínima
figure-motion = movimiento
figure-natural = natural
figure-parry = parada
figure-quality = calidad
figure-reach = alcance
figure-rimmed = borde metálico
figure-two_handed = a dos manos
figure-weight = peso

value-axe = hacha
value-bone = hueso
value-bronze = bronce
value-cheap = barata
value-exotic = material exótico
value-fencing = esgrima
value-fibrous = fibra
value-fine = superior
value-flail = mangual
value-glass = vidrio
value-good = buena
value-iron = hierro
value-knife = cuchillo
value-leather = cuero
value-mail = malla
value-natural = natural
value-no = no
value-none = ninguno
value-plate = placas
value-polearm = arma de asta
value-shield = escudo
value-silver = plata
value-spear = lanza
value-staff = bastón
value-steel = acero
value-stone = piedra
value-swing = balanceo
value-sword = espada
value-thrust = estocada
value-two_handed_axe = hacha a dos manos
value-very_fine = excelente
value-whip = látigo
value-wood = madera
value-yes = sí

## app

app_button-install = Instalar el módulo
app_button-update = Actualizar el módulo
app_button-choose_folder = Elegir la carpeta de Foundry…
app_button-save_zip = Guardar el zip…
app_button-allow = Permitir
app_button-refuse = No permitir
app_button-try_again = Reintentar
app_button-other_port = Usar otro puerto
app_button-manual = Manual
app_button-logs = Registro
app-start_with_computer = Iniciar Sunder al encender el equipo
app-starting = Iniciando…
app-install_title = Primero, instala el módulo en Foundry
app-install_how = Foundry está en este equipo, así que basta un clic para instalarlo.
app-not_found = No se ha encontrado Foundry en este equipo. Si está aquí, elige su carpeta de datos, que Foundry muestra como Ruta de datos de usuario (User Data Path) en la configuración de su pantalla de inicio.
app-if_hosted = Si tienes Foundry en un alojamiento, como The Forge, guarda el zip.
app-connect_title = Ahora, conecta tu mundo
app-turn_on = Inicia Foundry, o reinícialo si está abierto. Abre tu mundo de GURPS como GM y activa Sunder en Administrar módulos.
app-turn_on_hosted = Cuando tu alojamiento tenga el módulo, abre tu mundo de GURPS como GM y activa Sunder en Administrar módulos.
app-click_connect = Después, pulsa Conectar, encima de la lista de jugadores de Foundry.
app-if_absent = Si Sunder no aparece en la lista o no ofrece Conectar, ese Foundry aún no tiene este módulo. Comprueba la carpeta de abajo.
app-waiting = Esperando a Foundry
app-open_world = Abre tu mundo como GM y se conectará solo.
app-if_unpaired = Si Foundry ofrece Conectar, púlsalo. En un mundo nuevo, activa antes Sunder en Administrar módulos.
app-own_address = La dirección de este servidor es { $address }. Escribe /sunder pair en el chat e introdúcela ahí.
app-ready = Todo listo para jugar
app-leave_open = Deja esta ventana abierta mientras juegas. Puedes minimizarla.
app-runs_elsewhere = El servidor se inició fuera de esta ventana y seguirá en marcha si la cierras.
app-request_title = ¿Permitir que este mundo se conecte?
app-request = El mundo es «{ $world }» y el usuario, «{ $user }».
app-request_page = La página que lo pide es { $page }.
app-request_computer = Está en otro equipo, en { $address }.
app-request_check = Permítelo solo si Foundry muestra este mismo código.
app-older_module = El módulo está desactualizado
app-older_app = Este Sunder está desactualizado
app-versions = El mundo «{ $world }» tiene la versión { $theirs } del módulo, y este Sunder es la versión { $ours }.
app-older_installed = El módulo de Foundry es más antiguo que este Sunder, o tiene archivos dañados.
app-newer_installed = El módulo de Foundry es más reciente que este Sunder.
app-update_then_restart = Actualízalo y reinicia Foundry. Tus mundos lo conservan todo.
app-restart_for_update = El módulo de este equipo está al día, así que reinicia Foundry.
app-choose_for_update = Si ese mundo está en este equipo, elige abajo la carpeta de su Foundry e instala ahí el módulo.
app-upload_update = Si ese mundo está en un alojamiento, guarda el zip y súbelo.
app-get_newer = Cierra esta ventana e inicia la descarga más reciente de Sunder.
app-linked = Conexión con: { $worlds }
app-none_linked = No hay ningún mundo conectado
app-no_rulings = Aquí aparecen las últimas resoluciones.
app-hidden_ruling = Esta resolución está oculta a los jugadores.
app-no_foundry = No se ha encontrado Foundry en este equipo.
app-module_missing = El módulo aún no está en { $folder }.
app-module_older = El módulo de { $folder } está desactualizado.
app-module_same = El módulo de { $folder } está al día.
app-module_newer = El módulo de { $folder } es más reciente que este Sunder.
app-choose_title = Elige la carpeta de datos de usuario de Foundry
app-save_title = Guarda el módulo para un Foundry alojado
app-installed = El módulo está instalado. Foundry lo verá la próxima vez que se inicie.
app-zip_saved = El zip se ha guardado como { $file }. En The Forge, súbelo con el Import Wizard. En otro alojamiento, descomprímelo con su gestor de archivos en Data/modules/gurps-sunder. Después, reinicia ese Foundry.
app-port_changed = Sunder usa ahora otro puerto. En Foundry, vuelve a pulsar Conectar.
app-close_question = Hay un mundo conectado. Si cierras esta ventana, Sunder no resolverá nada hasta que vuelvas a iniciarlo. ¿Cerrarla?
app-not_running = Sunder no está en marcha
app-port_in_use = Otro programa usa el puerto { $port }, donde Foundry busca a Sunder. Si es un Sunder anterior, ciérralo y reinténtalo. Si no, usa otro puerto, y Conectar lo encontrará.
app-port_barred = Este equipo no deja que Sunder use el puerto { $port } ({ $reason }). Usa otro puerto, y Conectar lo encontrará.
app-unwritable = Sunder no puede escribir en su carpeta, { $folder } ({ $reason }). Comprueba que el disco no esté lleno y que tu cuenta y tu antivirus permitan cambios ahí. Después, reinténtalo.
app-journal_in_use = Ya hay otro Sunder en marcha. Ciérralo y reinténtalo.
app-journal_too_new = En este equipo se ha usado un Sunder más reciente, y este no puede leer su historial. Cierra esta ventana e inicia la descarga más reciente.
app-other_version = Ya está en marcha la versión { $theirs } de Sunder, y esta es la { $ours }. Cierra la otra y reinténtalo.
app-stopped = El servidor se ha detenido. Reinténtalo, y esta ventana iniciará uno propio.
app-cant_start = El servidor no ha podido arrancar ({ $reason }). Reinténtalo y, si vuelve a fallar, envía el registro con un informe de error.
app-not_foundrys = { $folder } no es la carpeta de datos de Foundry. Elige la que Foundry muestra como Ruta de datos de usuario (User Data Path) en la configuración de su pantalla de inicio.
app-install_failed = No se puede escribir el módulo en { $folder } ({ $reason }). Cierra Foundry, comprueba que el disco no esté lleno y que tu cuenta pueda modificar esa carpeta, y reinténtalo.
app-install_is_link = El módulo de { $folder } es un enlace a otra carpeta. Quita el enlace y reinténtalo.
app-zip_failed = No se puede guardar el zip como { $file } ({ $reason }). Elige otra carpeta.
app-cant_open = Ningún programa ha podido abrir { $file }. Ábrelo tú desde ahí.
app-move_first = Sunder se está ejecutando desde un lugar temporal. Muévelo a una carpeta propia, inícialo desde ahí y vuelve a marcar esta casilla.
app-autostart_failed = Este equipo no ha aceptado ese cambio ({ $reason }). Puedes seguir iniciando Sunder a mano.
app-choices_lost = No se pueden leer las preferencias de la ventana en { $file }, así que empieza con las habituales.
app-failed = Algo ha fallado en esta ventana ({ $reason }). No afecta a tus mundos. Los detalles están en el registro.

## armor

armor-condition = { $written } solo vale a veces, y no se aplica
armor-limited = se limita a cierto daño, y las localizaciones no tienen RD dividida para él, así que no se aplica
armor-remark_unread = de { $written } solo se usan las primeras cifras
armor-dr_differs = el torso le deja RD { $dr }, que no es lo que da una pieza así
armor-piece_left_out = la pieza está equipada, pero la RD del torso no le deja nada
armor-trait_left_out = la RD del torso no parece incluir todo este rasgo
armor-star_differs = una pieza así es rígida, pero el * tras la RD indica que es flexible
armor-location_differs = su nombre y su tirada no concuerdan: se toma por { $location }, aunque puede ser { $rival }
armor-split_differs = sus notas y la localización dan distinta RD dividida, y se usa la de la localización
armor-split_missing = una armadura así tiene RD dividida, pero la hoja da una sola cifra, que se usa contra todo
armor-split_unknown = la hoja no dice para qué es la segunda cifra de la RD dividida, así que se usa la primera
armor-split_laser = su RD más alta solo vale contra láseres, así que se usa la más baja
armor-split_lost = la importación de Game Aid conservó { $change } de RD contra algún daño, pero no cuál, así que no se aplica
armor-split_restored = la importación de Game Aid perdió los tipos de su RD dividida, así que se usan los habituales en esa armadura

## cards

card-guess = Suposición
card-working = El cálculo
card-more = Más
card-adjust = Ajustar la herida
card-someone = Alguien
card-no_one = un objetivo sin marcar
card-house_rule = regla casera
card-weapon = arma
    .el = el arma
card-blow = Un golpe
card-pairing = { $attack } contra { $defense }
card-pairing_with = { $attack } contra { $defense } con { $item }
card-summary = { $parts }
    .separator = {" "}

tag-undone = Deshecho
tag-overridden = Intervino el GM
tag-elsewhere = Aplicado en Game Aid
tag-preview = Vista previa
tag-late = Sin conexión
tag-asking = En espera
tag-lone = En espera
tag-unanswered = Sin respuesta
tag-hidden = Oculto
tag-refused = Sin anotar

verdict-missed = { $attacker } falla.
verdict-no_target = { $attacker } impacta, sin objetivo marcado.
verdict-provisional = { $attacker } impacta a { $defender }, que aún puede defenderse.
verdict-hit = { $attacker } impacta a { $defender }.
verdict-critical = { $attacker } asesta un golpe crítico a { $defender }.
verdict-broken_through = { $attacker } rompe la guardia de { $defender }.
verdict-defended = { $defense ->
        [dodge] { $defender } esquiva el ataque de { $attacker }.
        [block] { $defender } bloquea el ataque de { $attacker }.
        [cross_parry] { $defender } para con las armas cruzadas el ataque de { $attacker }.
        [clashing_parry] { $defender } para de choque el ataque de { $attacker }.
       *[parry] { $defender } para el ataque de { $attacker }.
    }
verdict-beat_begun = { $attacker } intenta un batimiento contra { FORM($item, "el") } de { $defender }.
verdict-beat_hit = { $attacker } aparta con un batimiento { FORM($item, "el") } de { $defender }.
verdict-beat_defended = { $defender } resiste el batimiento de { $attacker }.
verdict-sunder_begun = { $attacker } lanza un golpe contra { FORM($item, "el") } de { $defender }.
verdict-sunder_hit = { $attacker } golpea { FORM($item, "el") } de { $defender }.
verdict-sunder_defended = { $defender } evita el golpe de { $attacker } contra { FORM($item, "el") }.
verdict-disarm_begun = { $attacker } intenta arrancarle { FORM($item, "el") } a { $defender }.
verdict-disarm_hit = { $attacker } aparta de un golpe { FORM($item, "el") } de { $defender }.
verdict-disarm_defended = { $defender } frustra el intento de desarme de { $attacker }.
verdict-undone = Se ha deshecho el ataque de { $attacker } a { $defender }.

fact-worn = { $item } pierde { $lost } PG: { $hp }/{ $full }.
fact-worn_vague = { $item } sufre daños.
fact-remnant = { $item } se rompe, y queda { un-remnant }.
fact-broken = { $item } se rompe y queda inservible.
fact-destroyed = { $item } queda en pedazos.
fact-piece = Su cabeza queda en el suelo, y podría servir como { $piece } mediocre.
fact-flung = { $item } se suelta y vuela { yards }.
fact-dropped = { $item } cae al suelo.
fact-unready = { $item } queda sin preparar.
fact-stuck = { $item } se atasca.
fact-injury = { $name } sufre { $injury } de lesión ({ $kind }) en { el-where }.
fact-injury_vague = { $name } sufre una herida en { el-where }.
fact-injury_due = { $name } va a sufrir { $injury } de lesión ({ $kind }) en { el-where }.
fact-injury_due_vague = { $name } va a sufrir una herida en { el-where }.
fact-bruise = contusión, a través de la armadura
fact-stopped = El golpe en { el-where } no causa lesión.
fact-pierced = Lo que atraviesa el escudo y da en { el-where } no causa lesión.
fact-would_stop = El golpe en { el-where } no causaría lesión.
fact-crippled = { $name } sufre una lesión incapacitante en { el-where }.
fact-part_destroyed = { $name } pierde { el-where }.
fact-armor_name = Armadura ({ $where })
fact-armor_wear = La armadura de { $name } sufre { $wear } de desgaste.
fact-armor_wear_vague = La armadura de { $name } queda maltrecha.
fact-knockback = { $name } retrocede { yards } por el empuje.
fact-beaten = { $name } se defiende con -{ $penalty } hasta el final del próximo turno de { $foe }.
fact-beaten_item = { $name } tiene -{ $penalty } a defenderse con { $item } hasta el final del próximo turno de { $foe }.
fact-control = { $name } gana { $points } PC.
fact-sound = { $item } no tiene daños.
fact-shock = Conmoción -{ $shock }.
fact-major_wound = Herida grave.
fact-shock_major_wound = Conmoción -{ $shock }, herida grave.

note-modifier = Sunder ha añadido { SIGNED($value) } a la tirada de { $roll } ({ $why }).
note-modifier_back = Sunder ha quitado el { SIGNED($value) } de la tirada de { $roll } ({ $why }), que no corresponde.
note-not_declared = Esa tirada no puede hacerse como se declaró ({ $what }), así que ha sido una normal.
note-no_retreat = Una Parada de Choque no permite retirada, así que Sunder ha añadido { SIGNED($value) }.
note-remnant = El arma está rota, así que la tirada de { $rolled } cuenta como { $total } { $type }.
note-die = { $die } { $total }
note-damage = { $die } { $total } ({ $formula })
note-rolled = Sunder ha tirado: { $dice }.
    .separator = ;{" "}
note-awaits_damage = Falta la tirada de daño de { $attacker }.
note-preview = Es una vista previa: no se ha anotado nada.
note-late = Estas tiradas se hicieron en ausencia de Sunder, así que no se ha anotado nada.
note-asking = Sunder ha preguntado para qué era una tirada, y no anotará nada aquí hasta que responda quien tiró o el GM.
note-unresisted = No se anota nada hasta que { $name } haga la tirada pendiente.
note-not_in_hand = { $item } no estaba a punto ({ $state }), pero Sunder ha aceptado la tirada tal como se hizo.
note-lone = A esta tirada no le sigue ninguna defensa, así que Sunder la anota con la siguiente tirada o el siguiente turno, por si fue un error.
note-cannot_defend = { $name } no puede defenderse: Ataque a Fondo o fuera de combate.
beat-defended_early = { $name } se defendió del siguiente ataque (#{ $number }) antes de que se resolviera el batimiento. Con su { SIGNED($value) }, esa defensa habría fallado. Se mantiene salvo que la cambies.
note-unanswered = Una pregunta sobre estas tiradas quedó sin respuesta, así que no se ha anotado nada.
note-kept = La tirada de { $die } se ha cambiado por el { $total }, y se ha recalculado el resultado.
note-also_applied = Esta tirada de daño ya se aplicó a { $name } (#{ $number }). Deshazlo si era para este impacto.
note-given_back = { $name } recupera { $injury } PG que se le habían restado.
note-given_back_vague = { $name } recupera los PG que se le habían restado.
note-retargeted = Iba dirigido a { $was }, y ahora es un ataque a { $name }.
note-deleted = { $name } ha borrado del chat una de estas tiradas, así que ya no cuenta.
note-same_roll = Este daño se tiró para el ataque a { $name } (#{ $number }).
note-swapped = La tirada de { $die } se ha permutado con la de #{ $number }, y se ha recalculado el resultado.
note-luck = { $name } ha usado Suerte en la tirada de { $die }, y se queda con el { $total } (de { $rolls }).
note-earlier_stands = El resultado anterior se mantiene hasta que el GM aplique este.
note-move_by_hand = Sunder no puede mover a { $name } desde aquí: mueve el token { yards } a mano.

choice-weapon = Mejor golpear el arma
choice-target = Mejor golpear al portador
choice-impale = Ensartar el escudo
choice-crush = Mejor aplastar
choice-bind = Trabar
choice-no_bind = No trabar

control-roll = Tirar { $die }
control-roll_against = Tirar { $die } ({ $target })
control-parry = Parar
control-block = Bloquear
control-dodge = Esquivar
control-pickup = Recoger
control-recover = Preparar
control-apply = Aplicar lesión: { $injury }
control-apply_ruling = Aplicar
control-apply_selected = Aplicar al token seleccionado
control-no_defense = Sin defensa
control-location = Localización
control-move = Mover { yards }
control-use_roll = Usar esta tirada
control-use_roll_of = Usar esta tirada ({ $total })
control-swap = Permutar con #{ $number } ({ $attack })
control-reveal = Revelar
control-undo = Deshacer
control-redo = Rehacer
control-retry = Reintentar
control-reroll = Repetir…
control-die = Dado: damage 12
control-force = Forzar…
control-force_whose = { $outcome } ({ $whose })
control-dialog = Abrir en Game Aid
control-applied = Aplicado
control-moved = Movido
control-asking = En espera
control-wound_anyway = Herir igualmente
control-undo_those = Deshacer esas también
control-only = Solo #{ $number }
control-armoury = Tirar Armería
control-mend = Reparar del todo
control-skill = Nivel de Armería para la tirada

modifier-beat = batimiento
modifier-sunder = golpe al equipo
modifier-disarm = desarme
modifier-chink = grieta
modifier-gap = hueco en la armadura
modifier-grip = Agarre Defensivo
modifier-clashing_parry = Parada de Choque
modifier-cross_parry = Parada Cruzada
modifier-supported_parry = Parada Apoyada
modifier-shield_gone = escudo perdido
modifier-shield_stowed = escudo guardado
modifier-shield_unready = escudo sin preparar
modifier-shield_db = BD del escudo
modifier-remnant = arma rota
modifier-beaten = batimiento sufrido
modifier-beaten_item = fuera de línea
modifier-feint = finta
modifier-other_attack = era contra otro ataque
modifier-no_db = sin BD para un arma
modifier-retain_weapon = Retener Arma

badge-remnant = rotura: { $remnant }
badge-beaten = batimiento -{ $penalty }
badge-stowed = sin embrazar
badge-thrown = lanzó { $count }
badge-left = { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
badge-armor = desgaste { $wear }: { $where }
badge-title_plain = { $item }: { $text }
badge-title_pickup = { $item }: { $text }. Pulsa para recoger.
badge-title_recover = { $item }: { $text }. Pulsa para preparar.
badge-title_hand = { $item }: { $text }. Pulsa para volver a embrazar.

warning-useless = { $item } ya no sirve: { $state }.
warning-dropped = { $item } se ha caído: está en el suelo.
warning-thrown = { $item } se lanzó, y está en el suelo.
warning-unready = { $item } está sin preparar.
warning-remnant = { $item } se ha roto, y se usa como { $remnant }.
warning-failing = { $item } está a 0 PG o menos, y puede romperse con este uso.

ask-defense = ¿Para qué era la tirada de { $kind } ({ $total }) de { $name }?
ask-damage = ¿Para qué era la tirada de daño ({ $total }) de { $name }?
ask-repeated = { $name } ha tirado para atacar { $count ->
        [2] dos veces
       *[other] { $count } veces
    }. ¿Cuál cuenta?
ask-luck = { $name } ha repetido la tirada de { $die }. ¿Cuál cuenta?
ask-feint_damage = { $name } ha tirado daño tras una finta, que no lo causa. ¿Era un ataque?
ask-gm_decides = { $question } Solo el GM puede darlo por válido.
ask-first_in_list = No se ha anotado nada, porque sigue pendiente esto: { $question } Responde en la lista de pendientes.
ask-first = No se ha anotado nada, porque sigue pendiente esto: { $question }

answer-waiting = { $attack } de { $attacker }
answer-early = { $attack } de { $attacker }, que se tiró después
answer-misaimed = { $attack } de { $attacker }, aunque iba contra { $defender }
answer-namesake = { $attack } de { $attacker }, que era para este token de { $defender }, aunque apuntaba a otro
answer-second = Una segunda defensa contra { $attacker }
answer-instead = Sustituir la defensa fallida por el { $total }
answer-damage = { $attack } contra { $defender }
answer-damage_other_row = { $attack } contra { $defender }, aunque no es el daño de ese ataque
answer-twin = La defensa del objetivo de { $attacker }, tirada desde otra hoja por error
answer-damage_other_target = { $attack } contra { $defender }, que no es el objetivo actual
answer-damage_twin = { $attack } de { $attacker } contra { $defender }, con tirada desde otra hoja
answer-rolled = { $attack } (tirada: { $total })
answer-none = Otra cosa
answer-both = { $count ->
        [2] Ambas: dos ataques
       *[other] Todas: { $count } ataques
    }
answer-only = Solo el { $total }
answer-one_of = { $answer } ({ $place } de { $count })
answer-only_row = Solo { $attack }, el { $total }
answer-on = { $answer }, contra { $defender }
answer-lucky = Suerte: vale el { $total }
answer-no_luck = Sin Suerte: se queda el { $total }
answer-feint = La primera era una finta
answer-outdated = Esa pregunta ya está resuelta.
answer-for_the_gm = Solo el GM puede dar esa respuesta.
answer-not_offered = Esa no es una respuesta a #{ $number }. Elige entre: { $others }.

prompt-defense = { $defender }: defiéndete del ataque de { $attacker }: { $attack }.
prompt-second_defense = { $defender }: segunda defensa contra { $attack } de { $attacker }.
prompt-damage = { $attacker }: tira el daño contra { $defender }.
prompt-damage_undefended = { $attacker }: tira el daño contra { $defender }, que no se defiende.
prompt-earlier = De antes: { $prompt }
prompt-declared_attack = { $what } con { $attack }
prompt-defense_unseen = { $defender }: defiéndete de un ataque.
prompt-damage_stopped = { $name }: tira el daño, para ver qué le hace al equipo el golpe detenido.
prompt-aimed = Va contra { $defender }.
prompt-damage_for = { $attacker }: tira el daño de { $attack } contra { $defender }.
prompt-target = { $attacker }: ¿a quién ha impactado tu ataque ({ $attack })?
prompt-roll = { $name }: haz la tirada de { $die }.
prompt-task = Haz la tirada de { $die }. { $summary }
prompt-declared = { $name } ha declarado: { $what }.

button-dodge = Esquiva { $score }
button-parry = Parada { $score }: { $item }
button-parry_bare = Parada { $score }: sin armas
button-block = Bloqueo { $score }: { $item }
button-damage = Daño { $damage }
button-target = Usar mi objetivo
button-retarget = Cambiar a mi objetivo
button-count_as_hit = Dar por impacto
button-feint = Era una finta
button-no_feint = Era un ataque
button-luck = Suerte (cada { $minutes } min)
button-luck_against = Suerte en contra (cada { $minutes } min)
button-dismiss = Descartar
button-cancel = Cancelar

roll-title = para la tirada de { $die }
roll-title_luck = Suerte en la tirada de { $die }
roll-luck_spent = { $name } aún no ha recuperado su Suerte, así que esa tirada no cuenta.
roll-not_waiting = Nada esperaba esa tirada, así que se mantiene la anterior.

feint-waiting = { $attacker } hace una finta a { $defender }, que aún debe resistirla.
feint-no_target = { $attacker } hace una finta, sin objetivo marcado.
feint-failed = La finta de { $attacker } falla.
feint-resisted = { $defender } no cae en la finta de { $attacker }.
feint-this_turn = La finta de { $attacker } deja a { $defender } con -{ $penalty } a defenderse del ataque de este turno.
feint-next_turn = La finta de { $attacker } deja a { $defender } con -{ $penalty } a defenderse de los ataques del próximo turno.
feint-undone = Se ha deshecho la finta de { $attacker }.
feint-roll = { $name } saca { $total } contra { $level }.

drop-again = Esa tirada ya se aplicó a { $name } (#{ $number }), así que no se ha anotado nada.
drop-in_game_aid = Esa tirada ya se aplicó a { $name } (#{ $number }), así que no se ha anotado nada. Esa herida la causó el diálogo de Game Aid, y deshacer #{ $number } no la revirtió: cambia los PG en la hoja, o vuelve a tirar el daño para un impacto nuevo.
drop-other_roll = { $name } ya recibió ese impacto (#{ $number }) con otra tirada, así que no se ha anotado nada.
drop-for_another_hit = Ese impacto (#{ $number }) ya tiene su daño, y esta tirada puede ser del otro ataque de { $name }, así que no se ha cambiado nada. Para que cuente aquí, pulsa Usar esta tirada en la tarjeta.
drop-defended = { $name } detuvo ese golpe (#{ $number }), así que no hiere a nadie.
drop-only_by_apply = Esa tirada puede ser de un ataque de { $name }, así que no se ha anotado nada. Si es un impacto aparte, pulsa Aplicar en #{ $number }.
drop-for_the_gm = Solo el GM puede aplicar ese impacto.

edit-recover = { $name } hace una maniobra Preparar.
edit-readied = { $item } de { $name } está a punto.
edit-relieved = { $name } se repone del batimiento.
edit-pickup = { $name } recoge { $item }.

skipped-item = { $item } de { $name } ha cambiado desde entonces, y ese cambio posterior se mantiene.
skipped-healed = { $name } ya había recuperado { $amount } de esto, así que esa parte no cambia la hoja.
skipped-status = { $name } ya no tiene el estado «{ $status }», así que no hubo que quitarlo.
skipped-position = { $name } se ha movido desde entonces, así que el token se queda donde está.
skipped-token = Una hoja se queda como está, porque el token ya no existe.

gone-token = El token de { $name } ya no existe, así que #{ $number } no puede recalcularse. Lo anotado se mantiene, salvo que el GM lo deshaga.
gone-owner = Un token que intervino ya no existe, así que #{ $number } no puede recalcularse. Lo anotado se mantiene, salvo que el GM lo deshaga.
gone-gear = Un objeto que intervino ya no está en su hoja, así que #{ $number } no puede recalcularse. Lo anotado se mantiene, salvo que el GM lo deshaga.

failed-title = Foundry ha rechazado algunos cambios de Sunder.
failed-not_on_sheets = No todo esto está en las hojas, porque Foundry ha rechazado un cambio.
failed-prompt = Foundry ha rechazado parte de #{ $number }.
failed-hp_changed = La herida de #{ $number } no llegó a anotarse, y los PG de { $name } han cambiado desde entonces. Si la restaste a mano, deshaz #{ $number }. Si no, reinténtala primero.
failed-dropped_again = Foundry rechazó la herida de esa tirada a { $name } (#{ $number }).
failed-no_reason = no se indicó el motivo
failed-note = Parte de esto no ha podido anotarse: { $why }
failed-ruling = La tarjeta de #{ $number } tiene un botón para reintentarlo.

restart-world_behind = Este mundo es más antiguo que el diario de Sunder, como ocurre al restaurar una copia de seguridad.
restart-world_ahead = Al diario de Sunder le faltan las últimas resoluciones de este mundo, como ocurre en una máquina nueva.
restart-consequence = Los PG y el desgaste se quedan como están. Los intercambios abiertos se cierran, y las resoluciones anteriores no pueden deshacerse.
restart-running = Aquí terminan los batimientos, las fintas, los agarres, las declaraciones y la conmoción que esperaba al turno de su víctima. La conmoción que tenga ahora un token no terminará sola: selecciónalo y escribe /sunder clear shock.
leftover-title = Lo que estaba en curso cuando Sunder perdió el hilo del combate
leftover-shock = { $name } tiene una conmoción que no terminará sola. Puede ser de Sunder o haberse puesto a mano.
leftover-clear = Quitar la conmoción a { $name }
leftover-ended = Ha terminado para { $name }: { $what }.
leftover-ending = Terminará para { $name } cuando Sunder pueda escribir en esa hoja: { $what }.
leftover-turn = Es el turno de { $name }, con 0 PG o menos. Sunder no sabe si ya se ha hecho la tirada de este turno.
leftover-more = Otros que pueden tener conmoción o una penalización y no figuran aquí: { $count }.
leftover-cleared = Se ha quitado la conmoción a { $name }.
leftover-no_shock = A { $name } no le queda conmoción residual. La de una resolución termina sola, o con Deshacer.

refusal-not_your_roll = Alguien ha tirado por un token que no le pertenece.
refusal-not_three_dice = Una tirada de 3d no puede dar { $total }.
refusal-not_your_token = Ese token no es tuyo. Selecciona uno propio o pídeselo al GM.
refusal-preview = La vista previa está activada, así que no puede anotarse nada. Desactívala con /sunder rules preview off.
refusal-ignored = Sunder no ha resuelto esto (de { $name }).
refusal-too_many_open = Cerrado: Sunder guarda { $most } impactos sin aplicar, y este era el más antiguo. Aplícalo a mano.

flags-newer = El desgaste de { $name } lo guardó un Sunder más reciente. Actualiza Sunder; no se ha anotado nada.
flags-damaged = Los datos de Sunder sobre { $name } están dañados (en { $place }), así que no se ha anotado nada. Para borrarlos, selecciona el token y escribe /sunder forget everything.

sheet-unreadable = No se puede leer la hoja de { $name }: { $why }
sheet-too_large = La hoja de { $name } es demasiado grande para Sunder: { DECIMAL($size) } MiB, y el límite es { $limit }. Acorta sus notas y quítales las imágenes pegadas, o usa solo Game Aid con este personaje.
sheet-crowded = La hoja de { $name } ({ DECIMAL($size) } MiB) y las demás que hacen falta superan juntas el límite de Sunder, de { $limit } MiB. Acorta sus notas y quítales las imágenes pegadas, o resuelve esto solo con Game Aid.
sheet-too_large_vague = Una hoja que hace falta es demasiado grande para Sunder, así que no se ha hecho nada. Se ha avisado al GM.
sheet-left_out = Sunder ha omitido a { $name }.
sheet-no_turn = Sunder no ha resuelto nada en el turno de { $name }.
sheet-no_aftermath = Sunder no ha podido listar el equipo dañado de { $name }.
sheet-now_stun = Tirar para salir del aturdimiento
sheet-now_consciousness = Tirar para seguir consciente
sheet-now_ready = Terminar de Preparar
sheet-now_gear = Mostrar el equipo

settings-words = Las palabras propias de la mesa están dañadas. Bórralas con /sunder word forget all.
settings-location = Sunder no conoce la localización predeterminada, { $location }. Fíjala con /sunder rules default_location torso.

gear-title = Equipo de { $name } (FU { $st })
gear-pounds = { DECIMAL($pounds) } lb
gear-shield = escudo, BD { $db }
gear-guess = { $thing }: { $field } { $value }
gear-armor_guess = { $places }: se supone { $value }
gear-unread = La hoja no indica { $figure }, así que es una suposición. Rellena ese dato en la hoja.
gear-correct = Corregir { $field }…
gear-legend = Un ? señala un dato que no está en la hoja.
gear-legend_player = Un ? señala un dato que no está en la hoja. El GM puede corregirlo.
gear-none = Aquí no hay nada que pueda romperse.
gear-mode = { $mode }: { $motion }, { $damage }, FU { $st }, manos { $hands }, alcance { $reach }
gear-close = C
gear-heading_item = Objeto
gear-heading_kind = Tipo
gear-heading_weight = lb
gear-heading_dr = RD
gear-heading_hp = PG
gear-heading_state = Estado
gear-typed = { $field }: { $hint }
gear-guessed = { $figure }?
gear-quality_kind = { $kind } (calidad { $quality })
gear-layer = { $family } { $dr }
gear-layers = { $layers }
    .separator = {" "}+{" "}
gear-armor = { $where }: { $layers }

ask-family = Corregir el tipo de armadura…
ask-flexible = ¿Es flexible?
ask-db_in_scores = ¿Las defensas incluyen su BD?
ask-rimmed = ¿Tiene borde metálico?
ask-buckler = ¿Es un broquel?
ask-two_handed = ¿Es a dos manos?

aftermath-title = El combate ha terminado. Equipo dañado o caído:
aftermath-item = { $item } de { $name }: { $state }

## commands

command-unknown = No existe el comando «{ $typed }». /sunder help muestra la lista.
command-close = No existe el comando «{ $typed }». ¿Querías decir /sunder { $close }?
command-gm_only = Solo el GM puede usar /sunder { $name }. Pídeselo, o mira qué puedes usar con /sunder help.
command-gm_only_ready = Solo el GM puede usar /sunder ready. Para hacer una maniobra Preparar, usa /sunder recover.
command-done = Hecho. No hay nada nuevo que mostrar.
command-done_now = Hecho, en #{ $number }. { $summary }
command-done_for = Hecho, en #{ $number }: { $attacker } contra { $defender }.
command-usage = Escríbelo así: { $usage }
command-token_gone = Ese token ya no existe o no tiene actor. Selecciona otro, o nombra uno al final: on NAME.
command-no_token = Selecciona antes un token, o nombra uno al final: on NAME.
command-which_item = ¿Qué objeto de { $name }? Nombra uno de estos: { $names }.
command-no_ruling = Sunder no tiene la resolución #{ $number }. Puede que sea demasiado antigua. El número está en lo alto de cada tarjeta, y el GM puede ver las últimas con /sunder log.
command-not_an_exchange = #{ $number } no es un intercambio. Indica el número de la tarjeta del ataque, u omítelo para usar el último ataque.
command-no_rolls = #{ $number } no es un intercambio, y no tiene esa tirada. /sunder undo #{ $number } lo deshace.
command-is_undone = #{ $number } se ha deshecho. /sunder redo #{ $number } lo rehace.
command-number = «{ $what }» admite un número entero de { $least } a { $most }, no «{ $typed }».

name-same = «{ $typed }» ({ $what }) tiene varias coincidencias con el mismo nombre: { $names }. Selecciona o marca como objetivo la que quieras.
name-doubtful = «{ $typed }» ({ $what }) tiene varias coincidencias: { $names }. Escribe más letras del nombre.
name-two_types = «{ $typed }» puede ser dos tipos de daño: { $first } o { $second }. Escribe la palabra entre paréntesis.
name-type = { $name } ({ $word })
type_in_full-imp = empalamiento
type_in_full-pi = perforante
name-close = «{ $typed }» no vale como { $what }. ¿Querías decir { $close }?
name-unknown = «{ $typed }» no vale como { $what }. Elige entre: { $names }.
name-list = { $names }
    .separator = ;{" "}

what-token = token de esta escena
what-item = objeto de { $name }
what-attack = ataque de { $name }
what-die = tirada de #{ $number }
what-location = localización de impacto
what-target = blanco al que apuntar
what-grip = agarre
what-outcome = resultado que forzar
what-answer = respuesta
what-choice = elección
what-figure = dato que fijar
what-state = estado
what-remnant = resto
what-preset = perfil
what-switch = opción
what-control = control de una herida
what-pool = reserva o rastreador de { $name }
what-effect = efecto de un crítico
what-roll = tirada que pedir
what-armoury = Armería

none-undo = No hay nada que deshacer. /sunder log muestra las últimas resoluciones, y /sunder gear cambia un objeto directamente.
none-redo = No hay nada que rehacer. /sunder log muestra las últimas resoluciones y señala las deshechas.
none-retry = No ha quedado nada sin anotar. Si una hoja parece estar mal, /sunder doctor comprueba la conexión.
none-exchange = No hay ningún intercambio que cambiar. Indica el número de su tarjeta, como #7, o tira antes el ataque desde la hoja.
none-roll = No hay ninguna tirada pendiente. La lista junto al indicador de Sunder muestra lo que te espera.
none-defense = Ningún ataque espera esa defensa. Si se tiró una por error, el GM puede invalidarla con /sunder force hit.
none-attack = No tienes ningún ataque reciente que cambiar. Tira antes el ataque desde la hoja, o pide al GM que indique su número.
none-clash = No hay ninguna Parada de Choque en la que elegir. Declárala con /sunder clash antes de tirar la parada.
none-apply = No hay nada pendiente de aplicar. Para herir a un token, suelta sobre él una tirada de daño.
none-spare = No hay otra tirada de daño que usar. Para cambiar el daño, indica la cantidad: /sunder damage 9.
none-swap = Esa defensa solo podía ir con un ataque. /sunder tie la pasa a cualquier otro.
none-death = No hay ninguna muerte pendiente de tu decisión. /sunder status muestra lo pendiente.
none-reveal = No hay ninguna resolución oculta. /sunder reveal gear muestra las insignias ocultas del token seleccionado.

undo-resting = Hay resoluciones posteriores que dependen de #{ $number }: { $later }. ¿Deshacerlas también, o cambiar solo #{ $number }?
undo-game_aid_stays = Las lesiones que aplicó el diálogo de Game Aid no se han revertido. Cámbialas en la hoja.
undo-for_the_gm = Ya es tarde para eso: ahora solo puede cambiarlo el GM. Pídeselo.
undo-stands = #{ $number } no se ha deshecho. Sigue en vigor, y /sunder undo #{ $number } lo deshace.
undo-done = Se ha deshecho #{ $number }.
undo-redone = Se ha rehecho #{ $number }.

override-no_dice = Sunder no conoce los dados de esa tirada. Fíjala con /sunder damage #{ $number } AMOUNT.
override-casters_dice = Solo { $name } conoce los dados de ese ataque. Tira su daño en Game Aid.
override-critical = #{ $number } es un golpe crítico, que no permite defensa. Cambia antes el ataque: /sunder die #{ $number } attack 10.
override-nothing_to_force = #{ $number } no tiene ninguna tirada que «{ $outcome }» pueda decidir. /sunder set cambia un objeto directamente.
override-no_such_roll = #{ $number } no tiene ninguna tirada que «{ $outcome }» pueda decidir. Se puede forzar: { $others }. /sunder set cambia un objeto directamente.
override-not_his_roll = En #{ $number }, «{ $outcome }» no decidiría ninguna tirada de quien has nombrado. Elige en Forzar… de la tarjeta.

exchange-one_victim = Selecciona solo el token que recibió el impacto, o nómbralo: on NAME. Un impacto del que alguien se defendió se queda con su defensor.
exchange-one_target = Marca como objetivo solo el token atacado, y reinténtalo.
exchange-no_feint = #{ $number } no pudo ser una finta: es a distancia, se declaró como otra cosa o ya tiene su daño. El GM puede deshacerlo, y entonces podrá tirarse de nuevo la finta.
exchange-gone_on = #{ $number } ha avanzado demasiado para eso. El GM puede deshacerlo.
exchange-no_knockback = #{ $number } no tiene empuje que ejecutar. Si espera una tirada o que pulses Aplicar, haz eso primero. Si no, mueve el token a mano.
exchange-not_viewed = Sunder no puede mover a { $name }, porque el GM cuyo navegador tiene la conexión está viendo otra escena. Abre allí esa escena, o mueve el token { $yards } yd a mano.
exchange-other_defender = #{ $number } es un ataque a { $name }, y esa defensa es de otro personaje. Indica el número de un ataque a quien se defendió.
exchange-other_attacker = #{ $number } es un ataque de { $name }, y ese daño es de otro personaje. Indica el número de un ataque de quien lo tiró.
exchange-no_damage = #{ $number } no tiene ninguna tirada de daño de la mesa sobre un token. Tira antes el daño en Game Aid y suéltalo sobre la víctima.
exchange-no_defense = #{ $number } no tiene tirada de defensa. Indica primero el número que tiene la defensa, y luego el que debería tenerla.
exchange-own_attack = #{ $number } tiene su propio ataque, así que no es daño secundario. Indica primero el número de una tirada de daño sin ataque.
exchange-has_follow_up = #{ $number } ya tiene daño secundario de ese tipo. Suelta la tirada sobre la víctima para que sea una herida aparte.
exchange-moved = #{ $number } ya ha movido a { $name }. Mueve el token a mano si debe ir más lejos.
exchange-not_hidden = #{ $number } no es una resolución oculta. Los jugadores ya la ven. /sunder reveal sin número toma la última que no pueden ver.
exchange-gear_revealed = Los jugadores ya ven las insignias de { $name }.

declare-attack = Próximo ataque de { $name }: { $what }, con { SIGNED($value) } a impactar.
declare-parry = La próxima parada de { $name } es una { $what } con { $item }, a { SIGNED($value) }.
declare-no_point = { $name } no tiene ningún ataque empalante ni perforante, que es lo que hace falta para buscar una abertura. Añade uno a la hoja, o mira cómo la lee Sunder con /sunder gear.
declare-no_weapon = { $name } no tiene ningún ataque que sirva para esto: { $what }. Añade uno a la hoja, o mira cómo la lee Sunder con /sunder gear.
declare-foe_has_no_weapon = { $name } no empuña ningún arma. No se ha declarado nada: marca al enemigo que quieras y vuelve a declarar.
declare-foe_has_no_shield = { $name } no tiene ningún escudo en alto. No se ha declarado nada: marca al enemigo que quieras y vuelve a declarar.
declare-no_clashing_parry = Para una Parada de Choque, { $name } debe empuñar un arma de balanceo. Empuña una con /sunder hand.
declare-no_cross_parry = Para una Parada Cruzada, { $name } debe empuñar dos armas. Recoge una que se haya caído, o nombra la segunda: /sunder cross ITEM.
declare-no_supported_parry = Para una Parada Apoyada, { $name } debe empuñar un arma de una mano. Empuña una con /sunder hand.
declare-empty_handed = { $name } no empuña ningún arma. Empuña una con /sunder hand, o recoge una con /sunder pickup.
declare-one_hand = { $name } empuña { $item } con una mano.
declare-two_hands = { $name } empuña { $item } con las dos manos.
declare-defensive = { $name } empuña { $item } con Agarre Defensivo.
declare-unusable = { $item } de { $name } está en el suelo o inservible. Recoge el objeto con /sunder pickup, o empuña otro con /sunder hand.
declare-hand = { $name } tiene { $item } en la mano.
declare-holding = { $name } tiene en la mano: { $item }. Empuñar:
declare-nothing = nada
declare-canceled = El próximo ataque y la próxima parada de { $name } son normales.
declare-all_ready = { $name } no tiene nada que preparar. Para un objeto caído, usa /sunder pickup.
declare-nothing_dropped = { $name } no tiene ese objeto en el suelo. /sunder gear muestra lo caído o perdido, y /sunder recover prepara lo que solo está sin preparar.
declare-parry_crossed = La próxima parada de { $name } es una { $what } con { $item } y { $second }, a { SIGNED($value) }.

set-figures = «{ $typed }» no es un dato que se pueda fijar. Elige entre: { $figures }.
set-state = Nuevo estado de { $item } de { $name }: { $state }.
set-remnant = Nuevo estado de { $item } de { $name }: con rotura ({ $remnant }).
set-useless = inservible
set-hp = { $item } de { $name } pasa a tener { $hp }/{ $full } PG.
set-above_full = { $item } tiene { $full } PG sin daños. Para subirlos, cambia sus PG máximos en la tarjeta de equipo.
set-unbreakable = { $item } no se rompe. Si es un arma, fija antes su tipo.
set-corrected = { $item } de { $name }: el valor de { $figure } es ahora { DECIMAL($value) }.
set-uncorrected = { $item } de { $name }: el valor de { $figure } vuelve a leerse de la hoja.
set-shared = Vale para todos los tokens de ese actor. Para uno solo, termina la línea con «only», o marca «Solo este token» en la tarjeta de equipo.

upkeep-whole = sin daños
upkeep-repaired = Se ha reparado { $item } de { $name }: sin daños.
upkeep-no_armoury = { $name } no tiene la habilidad Armería. Nombra a un herrero con «by NAME», o bien:
upkeep-nothing_damaged = { $name } no tiene ahí nada que mejore con una reparación. /sunder gear muestra lo que está dañado.
upkeep-last_one = { $name } no tiene más unidades de { $item } en la hoja. Sube ahí su cantidad, o empuña otra arma con /sunder hand.
upkeep-drawn = { $name } saca otra unidad de { $item }, y tiene { $left } más de repuesto.
upkeep-not_on_sheet = En la hoja de { $name } no figura { $item }. Añade antes el objeto, con sus ataques, o nombra la fila con «as NAME».
upkeep-which_copy = En la hoja de { $name }, { $item } figura { $count } veces. Indica cuál es el botín, contando desde arriba: as “{ $item } { $count }”.
upkeep-give_how = Selecciona solo el token que da, y marca o nombra el que recibe: /sunder give ITEM to TOKEN.
upkeep-given = { $item } de { $giver } pasa a { $taker }, como { $copy }: { $state }.
upkeep-forgotten = Sunder ha olvidado el desgaste y las correcciones de { $name }.

rules-title = El perfil es { $preset }.
rules-title_changed = Hecho. El perfil es { $preset }.
rules-changed = { $title } ({ $name }): { $value }
rules-followed = { $title } ({ $name }): { $value }, como en Game Aid
rules-other_preset = El perfil { $preset }: { $does }
rules-our_smith = Regla propia de Sunder, ya que el libro no da tarifa: un herrero a sueldo trabaja como si siempre sacara 10, y cobra por horas.
rules-how = Cambia una con /sunder rules NAME VALUE. Al elegir un perfil se borran las opciones que lo modificaban.
rules-paused = Sunder está en pausa. Ignora las tiradas, y se abre el diálogo de daño de Game Aid, hasta que escribas /sunder resume.
rules-resumed = Sunder vuelve a resolver.
rules-heading_setting = Ajuste
rules-heading_name = Nombre
rules-heading_value = Valor
rules-switch = { $name }: { $value }. { $hint }
rules-takes_number = un número entero de { $least } a { $most }
rules-on = sí
rules-off = no
rules-language_needs_module = Hace falta una versión más reciente del módulo de Sunder. Actualízalo y recarga la página.
rules-takes = { $name } admite { $takes }, no «{ $typed }».

words-title = Palabras propias de esta mesa:
words-none = Esta mesa no tiene palabras propias.
words-added = «{ $word }» significa ahora { $meaning }.
words-forgotten = Se ha olvidado «{ $word }».
words-unknown = «{ $word }» no es una palabra de esta mesa. /sunder word muestra la lista.
words-too_many = Una mesa puede tener { $most } palabras. Olvida antes alguna.
words-taught = { $word }: { $meaning }
words-meanings = { $heading }: { $meanings }

log-title = Últimas resoluciones:
log-empty = Aún no hay resoluciones.
log-undo = #{ $number } { $summary }
log-redo = #{ $number } (deshecho) { $summary }

status-running = Sunder resuelve con el perfil { $preset } (opciones cambiadas: { $changed }; dados: { $dice }).
status-preview = Sunder está en vista previa con el perfil { $preset }, y no anota nada.
status-paused = Sunder está en pausa. /sunder resume lo reanuda.
status-yours = Tienes esto pendiente.
status-none_yours = No tienes nada pendiente.
status-idle = No hay nada pendiente.
status-unapplied = #{ $number } está sin aplicar. { $summary }
status-roll = #{ $number }, { $attacker } contra { $defender }, espera una tirada.
status-blind = #{ $number }. { $summary }
status-task = #{ $number } espera una tirada. { $summary }
status-defense = #{ $number }, { $attacker } contra { $defender }, espera una defensa.
status-damage = #{ $number }, { $attacker } contra { $defender }, espera el daño.

odds-not_allowed = El GM no ha abierto las probabilidades a los jugadores, porque delatan los datos del enemigo. Puede permitirlas con /sunder rules player_odds on.
odds-no_target = Selecciona un token, marca otro como objetivo y vuelve a preguntar.
odds-no_location = { $name } no tiene la localización { $typed }. La hoja tiene: { $places }.
odds-no_attack = { $name } no tiene ningún ataque { $typed } que cause daño. La hoja tiene: { $attacks }.
odds-none = nada
odds-working = Calculando las probabilidades…
odds-title = { $attack } de { $attacker } contra { $defender }
odds-mean_injury = Lesión media
odds-missed = Fallo
odds-defended = Defendido
odds-hit = Impacto
odds-clean = Defensa limpia
odds-damaged = Equipo dañado
odds-unready = Equipo sin preparar
odds-dropped = Equipo caído
odds-broken = Equipo roto
odds-destroyed = Equipo destruido
odds-knocked_back = Empuje
odds-injured = Lesión
odds-attacker_harmed = Arma atacante dañada

job-busy = Sunder sigue ocupado con preguntas anteriores. Vuelve a preguntar en un momento.
job-too_slow = Llevaba más de { DECIMAL($seconds) } segundos, así que Sunder ha desistido. Pregunta por un solo ataque: /sunder odds ATTACK.
job-failed = Sunder no ha podido calcularlo. Los detalles están en el errors.log del servidor.

manual-title = Comandos de Sunder
manual-intro = Escribe `/sunder` y un comando en el chat. Los botones de las tarjetas y del menú de un token ejecutan los mismos comandos.
manual-reading = Sustituye las palabras en mayúsculas por las tuyas; las que van entre paréntesis pueden omitirse. #N es el número de una tarjeta; sin él, el comando toma la última resolución que encaje, o la última sobre el token que nombres.
manual-names = Un comando actúa sobre los tokens seleccionados, o sobre el que nombres con «on NAME» al final o @NAME en cualquier lugar. Basta una parte inequívoca del nombre, en mayúsculas o minúsculas; entrecomilla el nombre si contiene una palabra como «on» o «to».
manual-resting = Si hay resoluciones posteriores que dependen de la que deshaces o cambias, Sunder avisa y no cambia nada. Termina el comando con `all` para deshacerlas también, o con `only` para dejarlas.
manual-macros = Una macro de chat admite las mismas líneas. Una macro de script llama a `game.modules.get("gurps-sunder").api.command("undo")`.
manual-common = Lo que más usa un GM
manual-show = Muéstramelo
manual-declaring = Declaraciones
manual-rulings = Resoluciones
manual-wounds = Heridas
manual-gear = Equipo
manual-table = La mesa
manual-owner = El dueño del token
manual-gm = El GM
manual-anyone = Cualquiera
manual-heading_command = Comando
manual-heading_does = Qué hace
manual-heading_who = Quién

common-undo = Deshacer lo último que ha pasado: { $example }
common-die = Cambiar una tirada y recalcular el resto: { $example }
common-force = Decidir un resultado, como que una espada aguanta: { $example }
common-gear = Ver el equipo del token seleccionado, donde el GM puede cambiarlo todo: { $example }
common-repairs = Reparar el equipo del grupo y sumar el costo: { $example }
common-beat = Hacer de tu próximo ataque un batimiento: { $example }
common-grip = Empuñar tu arma con las dos manos: { $example }
common-recover = Preparar un arma que está sin preparar o fuera de línea: { $example }
common-pickup = Recoger lo que se te ha caído: { $example }

help-beat = El próximo ataque es un batimiento contra el arma o el escudo del objetivo.
help-strike = El próximo ataque golpea el arma o el escudo del objetivo, para romperlos.
help-disarm = El próximo ataque intenta arrancarle el arma o el broquel al objetivo.
help-chink = El próximo ataque apunta a una grieta de la armadura.
help-gap = El próximo ataque apunta a un hueco entre piezas de la armadura.
help-clash = La próxima parada es una Parada de Choque.
help-cross = La próxima parada es una Parada Cruzada, con esta segunda arma.
help-support = La próxima parada es una Parada Apoyada.
help-cancel = Retira un ataque o una parada declarados.
help-grip = Fija el agarre del arma empuñada.
help-hand = Empuña un arma o embraza un escudo.
help-recover = Hace una maniobra Preparar: prepara lo que está sin preparar y quita la penalización de un batimiento.
help-pickup = Recoge lo que se ha caído o lanzado.
help-roll = Hace una tirada pendiente en una tarjeta.
help-choose = Hace una elección que una Parada de Choque deja abierta.
help-target = Dirige un ataque o una finta al token que tienes como objetivo.
help-undefended = Indica que un ataque no encuentra defensa.
help-feint = Indica que una tirada de ataque era una finta o, con no, que era un ataque.
help-answer = Responde a la pregunta #N con un intercambio, un total que conservar, none, both o feint, igual que sus botones.
help-apply = Aplica la lesión de un impacto, o una resolución que solo se había propuesto.
help-move = Mueve un token lo que indique su empuje.
help-undo = Deshace una resolución o un comando.
help-redo = Rehace una resolución deshecha. Con «again», también resta lo que se había curado de la herida.
help-die = Cambia una tirada de una resolución y la recalcula, conservando las demás.
help-reroll = Repite una tirada de una resolución.
help-location = Cambia dónde dio un impacto, o lo tira en la tabla de la propia víctima.
help-wound = Cambia un detalle de una herida, como dr 4, type burn o explosion 3. El valor default lo revierte.
help-critical = Aplica el efecto que has sacado en tu tabla de golpes o fallos críticos, como double o dropped.
help-kill = Deja morir a un personaje al que las reglas han matado.
help-spare = Deja a ese personaje inconsciente en vez de muerto.
help-check = Pide una tirada para seguir consciente, salir del aturdimiento o resistir una herida mortal.
help-clear = Quita la conmoción a la que ninguna resolución pondrá fin, como tras perder el diario. No puede deshacerse.
help-skip = Omite la tirada para seguir consciente de quien no hace nada.
help-force = Decide un resultado, salga lo que salga en los dados.
help-use = Usa la tirada de daño posterior del atacante en lugar de la vigente.
help-swap = Pasa una defensa al otro ataque al que podía ir dirigida.
help-tie = Pasa la defensa o la tirada de daño de #N al intercambio #M, o la convierte en su daño secundario.
help-reveal = Muestra a los jugadores una resolución oculta.
help-dialog = Abre un impacto en el diálogo de daño de Game Aid, que se encarga de su lesión.
help-retry = Vuelve a anotar lo que Foundry rechazó.
help-gear = Muestra el equipo de un token tal como lo lee Sunder, con las suposiciones primero.
help-edit = Muestra la tarjeta de equipo con un objeto, un modo, una localización o «traits» (rasgos) listos para cambiar.
help-set = Fija un dato o el estado de un objeto, de un modo o de la armadura de una localización.
help-damage = Daña un objeto, o cambia el daño de un intercambio.
help-repair = Repara un objeto, o todo lo dañado, con una tirada de Armería o por completo.
help-repairs = Abre la tarjeta de reparaciones del grupo, que suma el tiempo y el dinero.
help-ready = Prepara un objeto, aunque esté en el suelo, y quita la penalización de un batimiento.
help-draw = Aparta la unidad empuñada y saca otra nueva de un lote.
help-give = Pasa el desgaste y las correcciones de un objeto a su copia, tomada como botín, en otra hoja.
help-word = Enseña a Sunder una palabra de tus hojas, o lista las que ha aprendido.
help-forget = Borra todo el desgaste y las correcciones de los tokens seleccionados. No puede deshacerse.
help-odds = Indica qué defensa es más segura entre el token seleccionado y su objetivo, en ambos sentidos, tal como va el combate.
help-rules = Muestra el perfil, las opciones y los ajustes, o cambia uno.
help-pause = Deja de resolver hasta que se reanude.
help-resume = Vuelve a resolver.
help-log = Lista las últimas resoluciones.
help-status = Lista lo que espera una tirada o un clic.
help-pair = Da al módulo la clave de emparejamiento del servidor.
help-doctor = Comprueba la conexión, las versiones y cada parte de Game Aid de la que depende Sunder. Con «full», pregunta primero, juega un combate breve en una escena propia, la elimina y te da un informe.
help-help = Lista los comandos, o explica uno.

details-beat = Sunder añade la penalización a impactar, y Desarmar o una técnica de Batimiento si figuran en la hoja.
details-grip = Empuñar un arma con las dos manos guarda el escudo, igual que un ataque a dos manos.
details-recover = Terminar un turno con la maniobra Preparar tiene el mismo efecto.
details-choose = Si falla, el atacante elige weapon o target; si tiene éxito, el defensor elige impale o crush, y bind o no_bind.
details-apply = Si no se ha tirado defensa, significa que no la hay. Con «anyway», hiere pese a una defensa con éxito. «directly» toma el daño como lesión, y las otras dos indican a quién se informa.
details-location = Admite las localizaciones de la propia víctima, como left arm o wing. Si escribes random otra vez, se repite la tirada.
details-wound = Los controles son damage, dr, type, words, divisor, multiplier, wounding, extra_wounding, half_damage, shotgun, explosion, times, hits, hardened, vulnerability, damage_reduction, tolerance, flexible, blunt_trauma, location_wounding, pool, follow_up, linked, male, stunned, prone, direct y told, además de cualquier debilidad de la hoja de la víctima, como silver. «wound reset» los borra todos.
details-critical = Los efectos de un golpe son maximum, double, triple, half_dr, major_wound y victim_drops. Los de un fallo son dropped, unready, broken, fall, hits_self y hits_self_half; los sufre el defensor si falló su defensa y, si no, el atacante. «none» retira el efecto.
details-undo = Los PG y el desgaste se revierten en la cantidad que se perdió, así que se conserva lo curado entretanto. Los estados y las posiciones solo se restauran si no han cambiado desde entonces.
details-die = Basta una parte inequívoca del nombre de la tirada, como grip, break o damage. Con su #N, sirve también para una reparación o un daño a un objeto, igual que reroll y force. Si hay varios objetos, nombra además el objeto o su token.
details-force = Los resultados son: { $outcomes }. «keeps» y «drops» se refieren al agarre. Si puede ocurrirles a ambos bandos, di a cuál: /sunder force breaks on NAME.
details-tie = Si #M ya tiene una tirada así, las dos se permutan. Una tirada suelta tiene su propio número en la tarjeta que la ofrece.
details-reveal = «reveal fight» muestra todas las resoluciones ocultas de ese combate. «reveal gear» muestra, en cambio, las insignias ocultas de los tokens seleccionados.
details-set = Un objeto tiene hp (los que le quedan), state (sound, broken, destroyed, ready, unready, dropped) y remnant. Sus datos son max_hp, dr, weight, price, kind, quality y material. Un escudo tiene además db, db_in_scores, rimmed y buckler. Un modo tiene motion, min_st, two_handed y reach. Una localización, o toda la armadura («armor»), tiene family, flexible, dr, dr_crushing, natural, location y wear. Una pieza de armadura tiene price. El valor «auto» quita una corrección. Una corrección vale para todos los tokens de un actor, salvo que la línea termine con «only». { set-more_figures }
details-damage = «damage sword 4» quita 4 PG; «damage sword 2d+1 cut» es un golpe contra su RD; «damage #7 12» cambia ese intercambio.
details-repair = La tirada usa la mejor Armería de los tokens de los jugadores en la escena (un PNJ usa la suya), salvo que «by» indique un token o un nivel.
details-repairs = La abre el GM, y «on NAME» añade un PNJ. Sus botones ejecutan los trabajos: «repairs roll ITEM by TOKEN», que también puede usar un jugador, «repairs smith ITEM» y «repairs replace ITEM». Con #N, un trabajo solo se hace si esa sigue siendo la última resolución del objeto. «repairs modifier -2» es para las herramientas, y «repairs done» cierra la tarjeta.
details-give = Con «add», pone además el objeto en esa hoja. Con «anyway», sustituye el desgaste que tenga la copia. Sin «to», va a tu objetivo.
details-word = «word miecz sword» enseña una; «word miecz forget» o «word forget all» borran.
details-rules = Si solo nombras una opción, se explica; el valor «default» la devuelve a lo que diga el perfil.
details-odds = Si nombras un ataque, una localización o un modificador, como en odds sword at neck -2, se calcula solo tu ataque. Los jugadores solo pueden usarlo si el GM activa player_odds.

## faults

fault-no_skill = Hace falta la habilidad con el arma del { $side }, que la hoja no indica. Rellénala en la hoja.
fault-no_damage = Hace falta el daño del arma del { $side }, que la hoja no indica. Rellénalo en la hoja.
fault-no_min_st = Hace falta la FU del arma del { $side }, que la hoja no indica. Fíjala en la tarjeta de /sunder gear.
fault-no_body = Una localización aleatoria necesita las localizaciones de impacto del { $side }, y la hoja no indica sus tiradas.
fault-no_item = Hace falta el arma o el escudo del { $side }, y no hay ninguno. /sunder gear muestra lo que ha leído Sunder.
fault-preset = Sunder no conoce el perfil de este mundo. Elige otro en los ajustes de Sunder.
fault-switch = Los ajustes de este mundo tienen una opción, o un valor de ella, que Sunder no conoce: { $name }. Vuelve a elegir el perfil en los ajustes de Sunder, o actualiza el servidor.
fault-total = La tirada de { $die } no puede dar ese total. Indica uno que puedan sacar sus dados.
fault-too_many_ways = Los dados pueden caer de demasiadas formas para dar probabilidades exactas. Pregunta por un ataque con menos dados, impactos o daños secundarios.
fault-other = Las reglas no pueden resolver esto: { $why }
closed-module_older = La versión de protocolo del módulo es { $module } y la del servidor, { $server }. Actualiza el módulo.
closed-server_older = La versión de protocolo del módulo es { $module } y la del servidor, { $server }. Actualiza el servidor.
closed-full = Este servidor está lleno, con { $most } mundos.
closed-journal = El servidor no puede usar su diario. Su ventana explica por qué.
closed-too_fast = Demasiados mensajes: el límite es de { $most } por segundo.
server-too_large = El mensaje es demasiado grande: { DECIMAL($size) } MiB, y el límite es { DECIMAL($limit) }. Selecciona menos tokens.
server-newer_settings = Los ajustes de este mundo los guardó un Sunder más reciente (formato { $version }; este servidor lee el { $known }). Actualiza el servidor.
server-invalid = El mensaje no es válido: { $why }.
server-failed = Sunder ha fallado con eso, y no ha cambiado nada. Los detalles están en el errors.log del servidor.
server-disk_full = El disco está lleno, así que no se puede escribir el diario { $path }. Libera espacio.
server-unwritable = No se puede escribir el diario { $path } ({ $why }). Comprueba los permisos y el espacio libre de la carpeta, o elige otra con --data-dir.

## guesses

guess-line = { CAP($thing) } de { $name }{ $count ->
        [1] {""}
       *[other] {" "}({ $count } tokens)
    }. Se supone: { $figures }.
guess-armor = armadura
guess-armor_on = { $piece } en { $where }{ $others ->
        [0] {""}
        [one] {" "}y otra zona
       *[other] {" "}y otras { $others } zonas
    }
guess-traits = rasgos
guess-pounds = { DECIMAL($pounds) } lb
guess-weapon = { $kind } de { $material } de { guess-pounds }
guess-shield = escudo de { $material } de { guess-pounds } con BD { $db }
guess-natural = parte del cuerpo, que no puede romperse
guess-no_weapon = no es un arma
guess-bare = RD 0
guess-layer = RD { $dr } { $flexible ->
        [yes] flexible
       *[no] rígida
    } de { $family }
guess-blunt_axe = garrote o maza
guess-blunt_two_handed_axe = garrote o mazo a dos manos
guess-two_handed_axe = hacha a dos manos
guess-fencing = arma de esgrima
family_of-fibrous = tela
family_of-leather = cuero
family_of-mail = malla, escamas o segmentos
family-pieced = escamas o segmentos
family_of-plate = placas
family_of-natural = armadura natural
kind_of-axe = hacha, maza o garrote
kind_of-two_handed_axe = hacha o mazo a dos manos
kind_of-fencing = arma de esgrima
kind_of-natural = parte del cuerpo
kind_of-none = ni arma ni escudo
guess-detail = «{ $figure }: { DECIMAL($value) }»
guess-of_mode = { $figure } ({ $mode })
guess-confirm = Confirmar
guess-correct = Corregir…
guess-choice = { $figure }: { DECIMAL($value) }
guess-extend = Usar para cada { $names }
guess-looted = Su peso de { DECIMAL($pounds) } lb era una suposición. Si está mal, cámbialo en la hoja.
note-guess_corrected = El GM ha corregido un dato, y esto se ha recalculado con las mismas tiradas.

taken-quality = de calidad { $named }
taken-motion = { $value ->
        [swing] de balanceo
       *[thrust] de estocada
    }
taken-min_st = requiere FU { $value }
taken-two_handed = { $value ->
        [yes] a dos manos
       *[no] a una mano
    }
taken-unbreakable = { $value ->
        [yes] irrompible
       *[no] rompible
    }
taken-reach = de alcance { $value }
taken-db_in_scores = { $value ->
        [yes] ya cuenta en las defensas
       *[no] no cuenta en las defensas
    }
taken-location = localización: { $named }
taken-tolerance = { $named }
taken-vulnerability = vulnerable ×{ $value }

guesses-title = { $count ->
        [0] Sunder no tiene dudas sobre las hojas de esta escena.
        [one] Hay una suposición en esta escena.
       *[other] Hay { $count } suposiciones en esta escena. Las más importantes van primero.
    }
guesses-more = A medida que aclares estas, { $count ->
        [one] aparecerá { $count } más
       *[other] aparecerán { $count } más
    }. No hace falta aclarar ninguna: una tarjeta preguntará cuando alguna decida una resolución.
guesses-problem = { $name }: { $problem }
guesses-problems = { $count ->
        [one] En estas hojas hay una cosa que falta, no está clara o no se ha leído. Figura en «Más».
       *[other] En estas hojas hay { $count } cosas que faltan, no están claras o no se han leído. Figuran en «Más».
    }
guesses-forget = Olvidar una corrección de todo este mundo…
guesses-no_tokens = No hay ningún token en esta escena. Abre la escena del combate y reinténtalo.
guesses-crowded = Solo se han leído { $read } de los { $count } tokens de esta escena. Selecciona cualquier otro y escribe /sunder gear.

help-guesses = Lista lo que Sunder ha tenido que suponer sobre los tokens de la escena, con lo más importante primero.
help-confirm = Acepta lo que Sunder ha supuesto de un objeto, una armadura o «traits» (rasgos), para que ninguna tarjeta vuelva a preguntar.
help-correct = Corrige un dato para todos los tokens de un actor. Con #N, recalcula ese intercambio con los datos actuales.
help-extend = Extiende una corrección a todos los objetos del mundo con ese nombre, allí donde Sunder tendría que suponer.
confirm-done = { CAP($thing) } de { $name }. Se confirma: { $figures }.
confirm-nothing = No hay nada que confirmar: eso no es una suposición, o ha cambiado desde entonces.
correct-which = Nombra el objeto, la localización o «traits», como en /sunder confirm spear.
correct-whose = Los dos combatientes tienen algo llamado «{ $typed }». Pon «attacker» o «defender» delante del nombre.
correct-not_in_it = Ese token no interviene en #{ $number }.
correct-token_gone = Ese token ya no existe, así que #{ $number } se queda como está. Para otros de su clase, /sunder guesses pregunta lo mismo.
correct-others = Estas se calcularon con el dato antiguo, y se mantienen tal como se aplicaron:
correct-other = #{ $number }: { $summary }
correct-again = Recalcular
guesses-token_gone = Ese token ya no existe, así que no se ha cambiado nada. La lista ya está al día.
what-extended = nombre con una corrección para todo este mundo
none-extend = No hay ninguna corrección que extender. Antes, corrige o confirma un objeto en una tarjeta o con /sunder guesses.
extend-not_one = #{ $number } no es una corrección vigente de un objeto, así que no puede extenderse.
extend-done = Ahora vale para cada { $names } del mundo, salvo que su propia hoja o corrección diga otra cosa. Un peso o una FU solo valen para los de tamaño parecido.
extend-forgotten = { $item } ya no tiene corrección para todo este mundo. Cada actor conserva la suya.
extend-none = El mundo no tiene correcciones propias.
extend-stands = La corrección para cada { $item } del mundo sigue vigente. /sunder guesses tiene un menú para olvidarla.
extend-too_many = Un mundo puede guardar { $most } correcciones. Olvida alguna con /sunder extend forget, seguido de un nombre.
settings-corrections = Las correcciones del mundo están dañadas. Bórralas con /sunder extend forget all.

## history

undo-command = Se ha deshecho «{ $typed }».
undo-command_again = Se ha rehecho «{ $typed }».
undo-now = #{ $number } dice ahora: { $summary }
undo-final = Lo último fue «{ $typed }», que no puede deshacerse, así que no se ha cambiado nada. Vuelve a deshacer para revertir lo anterior.
undo-no_change = #{ $number } no tiene ningún cambio que pueda deshacerse por separado. /sunder undo #{ $number } deshace toda la resolución.
control-undo_change = Deshacer el último cambio
redo-moved_on = #{ $later } ha cambiado ese objeto desde que se deshizo #{ $number }. Deshaz antes #{ $later }, o vuelve a entregar el objeto.
redo-worked_out_again = Al rehacerlo se ha vuelto a calcular, así que puede ser distinto de antes. Cambió mientras estaba deshecho: { $things }.
redo-hp_of = PG de { $name }
control-wound_again = Volver a restar toda la herida
redo-not_there = No se puede rehacer #{ $number }, porque { $item } ya no está donde se recogió. Si está en otro sitio, recoge ese objeto allí.
card-unseen = un enemigo oculto
own-title = Lo que le ocurre a { $name } solo se comunica al GM y a ti.
own-undone = El GM ha deshecho esto.
own-rest_is_secret = Lo que ocurrió después se oculta a la mesa.
prompt-blind = Tirado a ciegas, y aún sin anotar: { $summary }
roll-gm_is_asked = Se le está preguntando al GM para qué ataque era esa tirada. No vuelvas a tirar.
note-blind_more = Un jugador ha tirado a ciegas, así que no se anota nada más hasta que reveles esto.
note-blind = Un jugador ha tirado a ciegas, así que no se anota nada hasta que reveles esto.
control-reveal_and_write = Revelar y anotar
control-reveal_fight = Revelar todo el combate
exchange-blind = #{ $number } se tiró a ciegas, así que no mueve a nadie hasta que lo reveles.
reveal-fight = { $count ->
        [one] Se ha revelado una resolución
       *[other] Se han revelado { $count } resoluciones
    }.
note-revealed_in_short = Un token o un objeto ya no existe, así que solo puede mostrarse el resultado.
reveal-left = Estas se tiraron a ciegas y quedan sin anotar, porque alguno de sus tokens u objetos ya no existe: { $rulings }.
since-item = Con lo ocurrido desde entonces, { $item } está a { $hp }/{ $full }.
since-hp = Con lo ocurrido desde entonces, { $name } está a { $hp }/{ $full } PG.

## loot

help-take = Recoge lo que otro ha dejado caer o lanzado, y lo pone en tu hoja con sus ataques. Un jugador necesita el permiso del GM.
help-identify = Indica que un objeto es el desgastado que llevaba su nombre o, con «new», que es uno nuevo. Sunder pregunta cuando no lo sabe.
state-gone = en otras manos
warning-gone = { $item } ya no está: ha pasado a otras manos.
loot-lost = { $lost } PG menos
loot-may_take = { $name } quiere recoger { $item } de { $owner }.
loot-allow = Permitir
loot-refuse = Denegar
loot-asked = Se ha preguntado al GM si { $name } puede recoger { $item }.
loot-refused = El GM no ha permitido recoger eso.
loot-taken = { $name } recoge { $item } de { $owner }: { $state }.
loot-taken_as = { $name } recoge { $item } de { $owner }, como { $copy }: { $state }.
loot-attack = { $mode }: habilidad { $level }, { $damage }.
loot-untrained = { $name } no tiene la habilidad { $skill }, y la usa por defecto.
loot-unknown_skill = Sunder no sabe qué habilidad requiere, y ha usado DX-5. Corrige el nivel en la hoja de { $name }.
loot-take_which = Hay varias cosas en el suelo: { $names }. ¿Cuál de ellas?
loot-whose = { $item } de { $name }
loot-nothing_there = No hay nada así en el suelo. Puede que alguien lo haya recogido, o que se haya borrado el token de su dueño.
loot-own_item = { $item } ya es de { $name }. Para dar el objeto a otro, selecciona antes ese token.
loot-one_token = Selecciona un solo token para esto, o nómbralo con «on NAME».
loot-old_module = Hace falta una versión más reciente del módulo de Sunder, que pueda añadir filas a una hoja. Actualízalo, o añade el objeto a mano y usa /sunder give.
loot-token_gone = Ese token se ha borrado, así que se retira la pregunta.
loot-is_gone = { $item } de { $name } está en otras manos. Si es un error, deshaz la resolución que se llevó el objeto, o que el GM use /sunder ready con su nombre.
loot-nothing_to_pass = { $item } de { $giver } no tiene desgaste que traspasar, así que nada ha cambiado. { $copy } de { $taker } se queda como está: { $state }.
loot-has_wear = { $item } de { $name } tiene su propio desgaste: { $state }. ¿Qué objeto es el botín? Para nombrar otra fila, añade «as NAME».
loot-onto = { $item }
loot-onto_worn = { $item } ({ $state }): sustituir su desgaste
loot-add_row = Añadir a la hoja de { $name }
loot-no_stack = { $item } de { $name } no es un lote, así que no se puede separar una unidad. Omite «add» para poner el desgaste en esa fila.
loot-dragged = { $item } de { $giver } pasa a { $taker }: { $state }.
loot-dragged_plain = { $item } de { $giver } pasa a { $taker }.
loot-which_went = { $giver } ha dado { $count } de { $item } a { $taker }, y una unidad de ese lote está desgastada: { $state }. ¿Le ha dado la desgastada?
loot-merged = { $item } de { $giver } tiene desgaste ({ $state }), y Game Aid ha sumado esa unidad a las de { $taker }. ¿Adónde va su desgaste?
loot-worn_one = Dio la desgastada
loot-whole_one = Se quedó la desgastada
loot-own_row = Poner la desgastada en otra fila
loot-in_hand = Ahora empuña la desgastada
loot-replace_wear = Sustituir el desgaste de esa fila
loot-leave = A ninguna parte
loot-same_or_new = Se ha sustituido la fila de { $item } de { $name } (antes: { $state }). ¿Es el mismo objeto? Cuenta como intacto hasta que respondas.
loot-the_same = El mismo
loot-that_one = Es { $item } { $place }
loot-a_new_one = Uno nuevo
loot-is_same = { $item } de { $name } es el mismo objeto de antes: { $state }.
loot-is_new = { $item } de { $name } es un objeto nuevo.
loot-no_doubt = Sunder no tiene esa duda sobre el equipo de { $name }. Para cambiar el desgaste de un objeto, usa /sunder set.
loot-allowed = { $name } puede quedarse con { $item }, que ya está en la hoja.
loot-in_preview = Se arrastró { $item } de { $giver } ({ $state }) a { $taker } durante la vista previa, así que su desgaste se ha quedado atrás. Cuando la desactives, indica si va con el objeto.
loot-too_late = Otro personaje se ha llevado { $item }.

## odds

odds-safest = { $defense } es lo más seguro para { $name } ({ $hurt } de sufrir daño), y ninguna defensa arriesga el equipo.
odds-safest_for_both = { $defense } es lo más seguro tanto para { $name } ({ $hurt } de sufrir daño) como para { $item }.
odds-safest_for_each = { $defense } es lo más seguro para { $name } ({ $hurt } de sufrir daño), y { $other }, para { $item } ({ $other_hurt } de sufrir daño).
odds-only_defense = { $defense } es la única defensa de { $name } ({ $hurt } de sufrir daño).
odds-undefended = { $name } no puede defenderse, y el ataque tiene éxito el { $hit } de las veces.
odds-best_foil = { $defense } es la mejor defensa de { $name }: así, el { $kind ->
        [beat] batimiento
        [sunder] golpe al equipo
        [disarm] desarme
       *[other] ataque
    } tiene éxito el { $hit } de las veces.
odds-scores = Un ataque con habilidad { $skill } { $place }, contra { $defenses }.
odds-scores_vague = Un ataque { $place }, contra { $defenses }.
odds-scores_rolled = El ataque ha impactado { $place }. Se enfrenta a { $defenses }.
odds-at = en { el-place }
odds-at_random = en una localización aleatoria
odds-for = { $place } con { $damage }
odds-score = { $roll } { $score }
odds-no_defense = ninguna defensa
odds-defense_with = { $defense } ({ $item })
odds-punch = puñetazo
odds-counted = Se tiene en cuenta para { $name }: { $things }.
    .separator = ;{" "}
odds-nothing = ningún modificador
odds-unseen = datos que solo ve el GM
odds-modifier = { SIGNED($value) } { $why }
odds-modifier_to = { SIGNED($value) } { $why } ({ $rolls })
odds-to_damage = { $modifier } (daño)
odds-capped = habilidad limitada a { $cap }
odds-strong = Ataque a Fondo (Fuerte)
odds-twice = Defensa a Fondo (Doble), con la más segura de las otras defensas si falla una
odds-hp = { $hp } de { $full } PG
odds-item_worn = { $item } con { $lost } PG menos
odds-item_worn_vague = { $item } con daños
odds-item_state = { $item } { $state }
odds-worn_armor = armadura desgastada

counted-stunned = aturdimiento
counted-prone = postura tumbada
counted-kneeling = de rodillas
counted-crouching = postura agachada
counted-sitting = postura sentada
counted-crawling = a rastras
counted-shock = conmoción
counted-nauseated = náuseas
counted-blind = ceguera
counted-reeling = tambaleante
counted-very_tired = agotamiento
counted-equipment = equipo
counted-all_out_attack = Ataque a Fondo
counted-all_out_defense = Defensa a Fondo
counted-move_and_attack = Moverse y Atacar
counted-evaluate = Evaluar
counted-aim = Apuntar
counted-maneuver = maniobra
counted-earlier_parry = ya ha parado
counted-size = tamaño
counted-low_target = postura del objetivo
counted-typed = según lo escrito
counted-other = otro modificador

odds-feint_unresisted = { $name } aún debe resistir una finta, que no se tiene en cuenta.
odds-no_parry = La maniobra de { $name } no permite parar.
odds-once_recovered = { $name } no puede atacar mientras dure su estado: { $state }.
odds-once_ready = { $item } está { $state }, y antes hace falta una maniobra Preparar.
odds-no_range = No se tiene en cuenta la distancia. Pon su penalización en el Cubo de Modificadores, o escríbela, como en /sunder odds bow -4.
odds-aimed_at_gear = Lo que ha declarado { $name } ({ $what }) no tiene localización de impacto. Omite la localización, o escribe antes /sunder cancel.
odds-fold = Todas las probabilidades
odds-stunned = Aturdido o KO
odds-felled = A 0 PG o menos
odds-dead = Muerte
odds-beaten = Fuera de línea
odds-gear = Equipo en riesgo

heading-dodge = Esq.
heading-block = Bloq.
heading-parry = Par.
heading-supported_parry = Par.
heading-cross_parry = Cruz.
heading-clashing_parry = Choq.

odds-button_chance = { $chance }
odds-button_safe = { $chance } · equipo a salvo
odds-button_risk = { $chance } · riesgo { $risk }
odds-told_chance = Detiene el ataque el { $chance } de las veces.
odds-told_safe = Detiene el ataque el { $chance } de las veces, y no arriesga el equipo.
odds-told_risk = Detiene el ataque el { $chance } de las veces. El equipo sale mal parado el { $risk } de las veces: { $harms }.
odds-harm = { $harm } { $chance }
harm-damaged = dañado
harm-unready = sin preparar
harm-dropped = caído
harm-broken = roto
harm-destroyed = destruido

## practice

help-welcome = Vuelve a abrir las tres preguntas del primer inicio, con las respuestas actuales.
help-practice = Juega un combate de práctica entre dos combatientes incluidos, en una tarjeta que solo ves tú. No cambia nada en tu mundo.
practice-title = Combate de práctica
practice-blow = Golpe { $blow } de { $blows }
practice-harmless = Solo tú ves esto, y nada cambia en tu mundo. Sigue las reglas que has elegido. Los dados están fijados, para que haya algo que ver.
practice-changed = Sunder o sus ajustes han cambiado desde que empezó esta práctica, así que vuelve a empezar.
practice-no_typing = Usa solo los controles de esta tarjeta. Un comando escrito en el chat actúa sobre tu partida real.
practice-too_long = Eso es más de lo que cabe en un combate de práctica.
practice-end = Eso es todo. /sunder help muestra qué más puede hacer Sunder.
practice-step_attack = { $ogre } es un ogro tuyo, y { $knight } es la caballera de un jugador. En un combate real, la marcarías como objetivo (apunta a su token y pulsa T) y pulsarías un ataque en la hoja del ogro. Aquí basta con pulsar el botón.
practice-step_defense = El ataque impacta, así que el jugador de la caballera ve estos botones debajo, en el chat. Pulsa uno por ella: prueba la parada con su espada, o el bloqueo.
practice-step_second_defense = Su jugador vuelve a elegir una defensa, que también podría tirar desde la hoja. Esta vez fallará.
practice-step_damage = El golpe acierta. En un combate real, este botón aparece bajo el ataque y tira el daño en Game Aid.
practice-step_players_roll = Abajo está la tarjeta de Sunder, que pide una tirada más. En un combate real, ese botón lo pulsa el jugador de la caballera. Púlsalo por ella.
practice-step_gms_roll = Abajo está la tarjeta de Sunder, con una tirada pendiente en un botón. El ogro es tuyo, así que lo pulsas tú.
practice-step_apply = Sunder ha calculado la herida, pero aún no se han perdido PG. Puedes cambiar el daño o dónde da, y luego pulsar Aplicar.
practice-step_after_wound = En un combate real, la lesión ya estaría en su hoja. Su jugador hace las tiradas que siguen a una herida. Pulsa por ella.
practice-step_applied = En un combate real, todo esto ya estaría en su hoja. Deshacer lo revierte, y «El cálculo» muestra todas las cuentas.
practice-step_ruled = En un combate real, lo que le haya pasado al equipo ya estaría en las hojas, sin que pulses nada. Deshacer lo revierte, y «El cálculo» muestra todas las cuentas.
practice-step_nothing = El golpe se ha detenido sin consecuencias, así que Sunder no dice nada. Vuelve atrás para probar otra defensa, o continúa.
practice-step_undone = El golpe se ha deshecho, como ocurriría en todas las hojas. Rehacer lo recupera.
practice-step_drag = Tu mesa aplica las lesiones en el diálogo de Game Aid. En un combate real, ahora arrastrarías el daño del chat a su token, como siempre.
practice-step_dialog = En un combate real, ahora se abriría el diálogo de daño de Game Aid, y aplicarías ahí la lesión.
practice-rolled_attack = { $name } ataca: saca { $total } contra { $score }.
practice-rolled_parry = { $name } intenta parar: saca { $total } contra { $score }.
practice-rolled_block = { $name } intenta bloquear: saca { $total } contra { $score }.
practice-rolled_dodge = { $name } intenta esquivar: saca { $total } contra { $score }.
practice-rolled_damage = { $name } saca { $total } de daño.
practice-attack = Atacar con el ogro
practice-attack_again = Siguiente: el ogro vuelve a atacar
practice-guesses = Revisar las suposiciones de la escena
practice-back = Atrás
practice-again = Empezar de nuevo

## reasons

why-made = { $margin ->
        [0] tiene éxito por lo justo
       *[other] tiene éxito por { $margin }
    }
why-failed = { $margin ->
        [0] falla
       *[other] falla por { $margin }
    }
why-fumbled = es un fallo crítico
why-ruled_success = se da por éxito
why-ruled_failure = se da por fallo

why-defense-fails = { la-defense.start } { $result }.
why-threshold-square = { la-defense.start } { $defended }, así que el golpe da en { $item }{ $needed }.
why-threshold-square_vague = La parada es demasiado justa para desviar el golpe, que da en { $item }.
why-needed = {" "}(para desviarlo hace falta un margen de { $margin })
why-shield-struck = { la-defense.start } { $defended } gracias a la BD del escudo, así que el golpe da en { $item }.
why-shield-struck_vague = Solo la BD del escudo salva la defensa, así que el golpe da en { $item }.
why-margins-shifted = El ataque { $attacked } y { la-defense } { $defended }, lo que deja { $item } con RD { $dr }.
why-margins-shifted_vague = { START($item) } recibe el golpe, con una RD que deciden los dos márgenes.
why-clash-lands = La tirada para golpear { $striker } { $result }.
why-clash-lands_vague = La Parada de Choque golpea { $striker }.
why-beat-resists = { START($who) } resiste el batimiento con una tirada de { $result }, y { SIGNED($margin) } por el margen de la defensa.
why-disarm-contest = La tirada { de-who } en el Duelo Rápido { $result }.
why-backfire-strikes_limb = La tirada para golpear la extremidad parada { $result }.
why-backfire-strikes_limb_vague = { START($item) } golpea la extremidad que ha parado.

why-rebound = { START($item) } se detiene en seco contra algo de mayor dureza.
why-rebound_vague = { why-rebound }
why-item-breaks = { START($item) } está a 0 PG o menos, y su tirada de SL { $result }.
why-item-breaks_vague = { START($item) } tenía demasiados daños para aguantar.
why-item-destroyed = { START($item) } está a -{ $times } x PG, y su tirada de SL { $result }.
why-item-destroyed_vague = { why-item-breaks_vague }
why-item-obliterated_vague = { why-item-breaks_vague }
why-strain-over = Un daño de { $basic } supera el de { $threshold } que { $item } soporta sin riesgo.
why-strain-over_vague = El golpe supera lo que { $item } soporta sin riesgo.
why-strain-breaks = La tirada de SL de { $item } { $result }.
why-strain-shatters = { why-strain-breaks }
why-heavy-odds = El golpe pesa { DECIMAL($times) } veces lo que { $item }, que se rompe { $in_six } de cada 6 veces.
why-heavy-odds_vague = El golpe es lo bastante pesado para romper { $item }.
why-heavy-too_heavy_vague = El golpe es demasiado pesado para que { $who } lo pare.
why-grip-unready = La tirada de agarre { $result }, y hace falta un margen de 3 para que el arma siga preparada.
why-grip-unready_vague = { START($who) } retiene el arma a duras penas.
why-grip-dropped = La tirada de agarre { $result }.
why-grip-dropped_vague = { START($who) } falla la tirada de agarre.
why-shield-through_vague = El golpe supera lo que { $item } puede detener.
why-beat-disarmed_vague = El batimiento supera lo que { $who } puede aguantar.

why-armor-stopped = La RD { de-who } detiene el golpe.
why-armor-blunt_trauma = La armadura es flexible, así que el golpe aún contusiona.
why-edge-converted = El golpe no corta la armadura, así que lo que pasa es daño aplastante.
why-backfire-on_armor_vague = { START($who) } se hace daño al golpear algo tan duro.
why-knockback = { $basic } de daño: una yarda de empuje por cada { $per_yard } puntos completos.
why-knockback-doubled = { $basic } de daño: dos yardas de empuje por cada { $per_yard } puntos completos.
why-stand-falls = La tirada para seguir en pie { $result }.
why-stand-falls_vague = { START($who) } falla la tirada para seguir en pie.
why-limb-crippled = La tirada de SL para que el brazo aguante la sacudida { $result }.
why-limb-crippled_vague = El brazo { de-who } no aguanta la sacudida.
why-knockdown-stunned = La tirada de SL contra el derribo { $result }.
why-knockdown-stunned_vague = { START($who) } falla la tirada de SL contra el derribo.
why-knockdown-unconscious = { why-knockdown-stunned }
why-knockdown-unconscious_vague = { why-knockdown-stunned_vague }
why-death-dies = La tirada de SL contra la muerte { $result }.
why-death-mortal_wound = { why-death-dies }
loss-rolled = PG que se restan: { $roll }.
loss-taken = El GM resta { $lost } PG a { $item }.

## repairs

amount-decimal = { DECIMAL($number) }
amount-percent = { PERCENT($percent) }
amount-money = { DECIMAL($dollars) }{"\u00A0"}$
amount-minutes = { $minutes } min
amount-hours = { $hours } h
amount-hours_and_a_half = { $hours }½ h
amount-time = { $hours } h { $minutes } min

repairs-open = Reparaciones…
repairs-title = Reparaciones del grupo
repairs-title_whole = El grupo no tiene nada que reparar.
repairs-title_none_done = Las reparaciones han terminado sin ningún trabajo hecho.
repairs-title_so_far = Reparaciones hasta ahora: { $total }
repairs-title_closed = Total de las reparaciones: { $total }
repairs-money_and_time = { $amount } y { $time }
repairs-at_least = al menos { $amount }
repairs-and_more = { $amount } + ?
repairs-row = { $state }. { $need }
repairs-minor = Reparación menor.
repairs-major = Reparación mayor, con piezas.
repairs-major_bought = Reparación mayor; las piezas ya están compradas.
repairs-ruined = No tiene arreglo.
repairs-give_price = Precio en $
repairs-by = Repara { $name } ({ $target })
repairs-by_another = Otro…
repairs-by_skill = Nivel de Armería
repairs-smith = Herrero: { $fee }, { $time }
repairs-smith_and_parts = Herrero: { $fee } + piezas, { $time }
repairs-replace = Reponer
repairs-replace_for = Reponer: { $price }
repairs-modifier = Mod. por herramientas
repairs-modifier_set = Las reparaciones de los personajes tienen ahora { SIGNED($modifier) } por herramientas.
repairs-finish = Terminar
repairs-finished = Las reparaciones han terminado. Su tarjeta conserva los totales.
repairs-stays_closed = Esas reparaciones siguen terminadas, porque después ha habido un combate o una tarjeta más reciente. /sunder repairs abre una tarjeta.
repairs-heading_owner = Dueño
repairs-heading_parts = Piezas
repairs-heading_smith = Herrero
repairs-heading_new = Nuevo
repairs-heading_total = Total
repairs-uncounted_parts = Fuera del total: piezas para { $item } de { $name }, que no tiene precio.
repairs-uncounted_new = Fuera del total: la reposición de { $item } de { $name }, que no tiene precio.
repairs-forgotten = Fuera del total: { $count ->
        [one] un trabajo anterior
       *[other] { $count } trabajos anteriores
    } a lo que Sunder recuerda.
repairs-the_smith = el herrero
    .start = El herrero
repairs-worker = { $name } { $time }
repairs-times = { $workers ->
        [one] Trabaja: { $each }
       *[other] Trabajan a la vez: { $each }
    }
repairs-takes_nothing = No se ha restado dinero de ninguna hoja.
repairs-our_smith = El herrero a sueldo es una regla propia de Sunder: Armería-{ $skill }, a { $fee } la hora. Ambos valores se cambian en los ajustes.

repairs-waiting = { START($worker) } se pone a trabajar en { $item } de { $name }.
repairs-replaced = { $item } de { $name } se sustituye por una unidad nueva.
repairs-botched = { $item } de { $name } queda peor: { $state }.
repairs-skill = Armería-{ $skill }
repairs-for_tools = { SIGNED($modifier) } por herramientas
repairs-for_price = { SIGNED($modifier) } por su precio
repairs-for_no_price = { SIGNED($modifier) } como un objeto barato, ya que no tiene precio
repairs-for_major = { SIGNED($modifier) } por reparación mayor
repairs-will_roll = La tirada es contra { $why }.
repairs-hopeless = No puede intentarse con { $why }: queda por debajo de 3.
repairs-needless = No necesita reparación.
repairs-rolled = { $worker } ({ $why }): { $roll }, así que { $result }.
repairs-regains = el objeto recupera { $restored } PG
repairs-wear_off = se subsana { $restored } de su desgaste
repairs-in_one_piece = vuelve a estar de una pieza
repairs-no_good = el trabajo no sirve de nada
repairs-loses = el objeto pierde { $lost } PG
repairs-took = El trabajo lleva { $time }.
repairs-parts = Las piezas cuestan { $amount }, el { PERCENT($percent) } de { $price }.
repairs-parts_unpriced = Las piezas cuestan el { PERCENT($percent) } de su precio, que la hoja no indica.
repairs-same_parts = Se usan las piezas compradas en #{ $number }.
repairs-paid = Un herrero tarda { $time } a { $rate } la hora, así que cobra { $fee }.
repairs-new = Cuesta { $price }.
repairs-new_unpriced = La hoja no indica su precio.
step-repair-armor = Reparación de armadura (habilidad { $skill }, { SIGNED($modifier) } por su precio y su estado): { $roll }.

what-repair_step = acción de reparación
what-party_item = objeto del grupo
repairs-no_party = Ningún jugador tiene un token en esta escena. Abre la escena del grupo, o selecciona los tokens, y reinténtalo.
repairs-too_many = La tarjeta de reparaciones admite { $most } tokens, y serían más. Pulsa Terminar en cualquier tarjeta abierta, o abre una escena con menos tokens de jugadores.
repairs-gm_only = Eso es cosa del GM. Cuando abra las reparaciones, un personaje con Armería tendrá un botón junto a cada objeto.
repairs-none_open = Las reparaciones han terminado, o después ha empezado un combate. /sunder repairs abre una tarjeta nueva.
repairs-none_open_ask = Las reparaciones han terminado, o después ha empezado un combate. Pide al GM que abra una tarjeta nueva.
repairs-item_gone = Ese objeto o el token de su dueño ya no existe. El GM puede ver lo que queda con /sunder repairs.
repairs-no_armoury = { $name } no tiene la habilidad Armería. Nombra a otro personaje, o pide al GM que pague a un herrero.
repairs-no_smith = Ninguno de tus personajes presentes tiene Armería. El GM puede pagar a un herrero, o indicar un nivel: «by 12».
repairs-too_hard = { $name } tiraría contra { $target }, y una tirada requiere al menos { $least }. Busca mejores herramientas, o pide al GM que pague a un herrero.
repairs-just_done = #{ $number } acaba de ocuparse de { $item }, así que ese clic no ha hecho nada. Vuelve a pulsar para seguir trabajando.
repairs-still_waiting = El trabajo #{ $number } en { $item } aún espera su tirada. Hazla, o pide al GM que lo cancele.
repairs-is_whole = { $item } de { $name } no necesita reparación. /sunder repairs muestra lo que sí.
repairs-past_repair = { $item } está en pedazos y no tiene arreglo. El GM puede reponer el objeto.
repairs-roll_first = Falta la tirada de #{ $number }. Hazla, o cancela ese trabajo, y luego termina.
repairs-cancel_job = Cancelar #{ $number }

## rules

step-attack-hits = { START($who) } ataca: { $roll }.
step-attack-misses = { START($who) } falla: { $roll }.
step-attack-hopeless = { START($who) } no puede atacar con habilidad { $skill }: hace falta al menos 3.
step-attack-critical = Un golpe crítico no permite defensa.
step-attack-no_target = { START($who) } no sostiene ahí nada que se pueda golpear.

step-defense-succeeds = { la-defense.start } { de-who } tiene éxito: { $roll }.
step-defense-fails = { la-defense.start } { de-who } falla: { $roll }.
step-defense-no_block = Un bloqueo no puede cubrir { $item }, así que el golpe no encuentra defensa.
step-defense-broken_through = La defensa cede, y el golpe sigue con toda su fuerza.

step-damage-rolled = Daño: { $roll }, es decir, { $basic } { $type }.
step-damage-fixed = Daño: { $basic } { $type }.
step-damage-most = Un golpe crítico causa su daño máximo: { $basic } { $type }.
step-damage-least = Una defensa crítica deja el golpe en su daño mínimo: { $basic } { $type }.
step-damage-maximum = El golpe crítico causa el máximo: { $basic } { $type }.
step-damage-multiplied = Multiplicado por { DECIMAL($times) }, da { $basic }.
step-damage-halved = Más allá de 1/2D, se reduce a la mitad: { $basic }.
step-damage-blast = A { yards } de la explosión, se divide entre { $by }: { $basic }.
step-damage-pellets = Los perdigones golpean como uno solo, lo que multiplica el daño y la RD por { $times }: { $basic } de daño.
step-damage-unknown_word = Sunder no tiene regla para «{ $word }» tras el tipo de daño, y lo deja en manos del GM.

step-location-random = Localización de impacto, { $part }: { $roll }.
step-location-unlisted = Ninguna localización { de-who } corresponde a esa tirada, así que el golpe da en el torso: { $roll }.
step-location-side = Es el lado { $body_side }: { $roll }.
step-location-vitals = El golpe al torso alcanza los órganos vitales: { $roll }.
step-location-no_vitals = El golpe al torso no alcanza los órganos vitales: { $roll }.

step-follow_up-inside = El daño secundario de { $basic } { $type } entra por la herida, y no encuentra RD{ $aside }.
step-follow_up-outside = El daño secundario de { $basic } { $type } no llega a entrar, y golpea por fuera{ $aside }.
step-follow_up-linked = Un daño vinculado de { $basic } { $type } acompaña al golpe{ $aside }.
step-follow_up-wasted = El golpe no abre herida, así que su daño secundario ({ $type }) no hace nada.

step-threshold = Umbral de Parada { $threshold }: 1, +{ $for_weight } por { DECIMAL($attacking) } lb contra { DECIMAL($parrying) } lb, +{ $for_st } por FU { $attacker_st } contra FU { $defender_st }.
step-threshold-square = Queda dentro del umbral, así que el golpe da de lleno en { $item }.
step-threshold-deflected = Supera el umbral, así que { $item } desvía el golpe sin sufrir daños.
step-threshold-thrust = Solo un golpe de balanceo daña el arma que para, así que { $item } está a salvo.
step-threshold-point_crushes = Contra un arma, una punta en balanceo cuenta como daño aplastante.
step-threshold-braced = Al aguantar firme el golpe, { $item } transmite el empuje.

step-cross-tie = Las armas cruzadas pesan lo mismo, y { $item } recibe el golpe primero: { $roll }.
step-cross-excess = El arma más ligera no aguanta más, así que el daño restante, { $excess }, pasa a { $item }.

step-grip-ready = { START($who) } mantiene firme el agarre (FU { $st } + 2{ two_hands } - { $penalty } por { $basic } de daño): { $roll }.
step-grip-unready = { START($item) } sufre una sacudida y queda sin preparar (FU { $st } + 2{ two_hands } - { $penalty } por { $basic } de daño): { $roll }.
step-grip-dropped = { START($item) } salta de la mano (FU { $st } + 2{ two_hands } - { $penalty } por { $basic } de daño): { $roll }.
step-grip-flung = Vuela { yards } en una dirección al azar: { $roll }, menos 1.
step-grip-at_feet = Cae a los pies { de-who }: { $roll }, menos 1.

step-rebound = Al detenerse en seco contra una RD rígida de { $rigid }, mayor que su RD { $dr }, { $item } sufre { $stopped } de su propio daño.
step-rebound-weight = Su peso aporta +{ $bonus } de esa RD.
step-rebound-halved = Por ser flexible, sufre la mitad: { $basic }.

step-clash-lands = { START($who) } golpea { $striker } (habilidad { $skill }, { SIGNED($modifier) } a impactar): { $roll }.
step-clash-misses = { START($who) } para, pero no logra golpear { $striker } (habilidad { $skill }, { SIGNED($modifier) } a impactar): { $roll }.
step-clash-hopeless = { START($who) } no puede golpear { $striker } con habilidad { $skill } y { SIGNED($modifier) } a impactar.
step-clash-no_target = El atacante no empuña ningún arma con la que chocar, así que es una parada normal.
step-clash-damage = El choque causa { $basic } { $type }{ $aside }.
step-clash-bonus = Dos balanceos chocan de frente, así que { $who } causa +{ $bonus } de daño.
step-clash-halved = Por ser flexible, { $item } causa la mitad: { $basic }.
step-clash-exposed = La Parada de Choque ha fallado, y { $foe } elige golpear { $item }.
step-clash-bind = { START($who) } traba { $striker } con 1 punto de control.
step-clash-impaled = La punta { de-who } se clava en { $striker }: una presa de { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } de control.

step-item-divisor = El divisor de armadura ({ DECIMAL($divisor) }) deja en { $dr } la RD { $full } de { $item }.
step-item-divisor-ignores_dr = El ataque ignora la RD { $full } de { $item }.
step-item-unharmed = { START($item) } aguanta sin daños { $basic } { $type } con RD { $dr }.
step-item-immune = { START($item) } no tiene vida, e ignora el daño { $type }.
step-item-only_pushed = El golpe solo empuja, y no daña { $item }.
step-item-unbreakable = { START($item) } es irrompible.
step-item-injured = { START($item) } recibe { $basic } { $type } contra RD { $dr }: penetra { $through }{ wounding }, y pierde { $injury } PG.
step-item-diffuse = { START($item) } recibe { $basic } { $type } contra RD { $dr }, pero es flexible y solo pierde { $injury } PG.
step-item-hp = { START($item) } pasa de { $before } a { $hp } de sus { $max_hp } PG.
step-item-endures = A -{ $times } x PG, { $item } se libra de la destrucción: { $roll }.
step-item-destroyed = A -{ $times } x PG, { $item } queda en pedazos: { $roll }.
step-item-obliterated = A -5 x PG, { $item } queda en pedazos sin tirada.
step-item-holds = A 0 PG o menos, { $item } aguanta por ahora: { $roll }.
step-item-breaks = A 0 PG o menos, { $item } se rompe: { $roll }.
step-item-stump = { START($item) } ya se había roto, y ahora queda en pedazos.
step-item-useless = { START($item) } está inservible, y aquí no cuenta para nada.

step-remnant-useless = No queda nada útil de { $item }{ $aside }.
step-remnant-left = { START($who) } se queda con { un-remnant } en la mano: { $roll }.
step-remnant-two_pieces = { START($who) } se queda con { un-remnant } en la mano, y el otro extremo queda en el suelo a modo de { $piece }: { $roll }.

step-shield-struck = La BD del escudo marca la diferencia, así que el golpe da en { $item }.
step-shield-through = Un daño de { $basic } supera la RD de cobertura { $cover } de { $item }, así que penetra { $through }.
step-shield-behind = Tras el escudo, da en { el-location }: { $roll }.

step-margins-shifted = Con los dos márgenes, { $item } pasa de RD { $base } a RD { $dr }.
step-margins-fumble = Un fallo crítico deja { $item } sin preparar.

step-strain-safe = Un daño de { $basic } no supera el umbral de { $threshold } de { $item }, que siempre soporta sin riesgo un daño de { $limit } o menos.
step-strain-over = Un daño de { $basic } supera el umbral de { $threshold } de { $item }: SL { $ht }, { SIGNED($bonus) }, y -{ $penalty } por el exceso, da { $target }.
step-strain-surface = Golpear una superficie dura supone -{ $penalty }, lo que da { $target }.
step-strain-holds = { START($item) } soporta el esfuerzo: { $roll }.
step-strain-breaks = { START($item) } se rompe por el esfuerzo: { $roll }.
step-strain-shatters = { START($item) } se hace añicos: { $roll }.

step-heavy-odds = { DECIMAL($attacking) } lb contra { DECIMAL($parrying) } lb es { DECIMAL($times) } veces el peso: probabilidad de rotura de { $in_six } entre 6.
step-heavy-holds = { START($item) } aguanta: { $roll }.
step-heavy-breaks = { START($item) } se rompe{ $aside }.
step-heavy-swept = { START($item) } se rompe sin frenar el golpe.
step-heavy-too_heavy = { START($who) } no puede parar { DECIMAL($attacking) } lb: su Carga Básica permite { DECIMAL($lift) } lb como máximo.
step-heavy-dropped = El golpe arranca de la mano { $item }.

step-armor-chink = El golpe encuentra una grieta, lo que reduce la RD a la mitad.
step-armor-gap = El golpe encuentra un hueco, y evita la armadura rígida.
step-armor-closed = Por una grieta o un hueco solo cabe una punta o un rayo concentrado, y esto es { $type }.
step-armor-pinned = { START($who) } sufre inmovilización y no puede ceder, lo que reduce la RD a la mitad.
step-armor-cloth = Una punta afilada abre la tela, lo que reduce su RD a la mitad.
step-armor-divisor = El ataque tiene divisor de armadura ({ DECIMAL($divisor) }).
step-armor-divisor-ignores_dr = El ataque ignora la RD.
step-armor-lowered = Así, la RD { $full } { de-who } cuenta como { $dr }.
step-armor-skull = El cráneo añade RD { $dr }.
step-armor-ignored = El ataque ignora la RD.
step-armor-halved = El golpe crítico reduce la RD a la mitad.
step-armor-blast = A distancia, una explosión no tiene divisor de armadura.
step-armor-hardened = La RD { de-who } es Endurecida { $levels }, así que el divisor de armadura ({ DECIMAL($was) }) cuenta como ({ DECIMAL($divisor) }).
step-armor-hardened-ignores_dr = La RD { de-who } es Endurecida { $levels }, así que un ataque que ignora la RD solo tiene divisor de armadura ({ DECIMAL($divisor) }).
step-armor-large_area = En un área grande, la RD { de-who } es la media entre la del torso, { $torso }, y la más baja, { $weakest }: { $dr }.
step-armor-under_rigid = De ese daño, { $through } atraviesa la armadura rígida exterior.
step-armor-blunt_trauma_ruled = El GM fija el trauma contundente en { $injury }.
step-armor-stopped = La RD { $dr } { de-who } detiene { $basic } { $type }.
step-armor-penetrated = { $basic } { $type } contra la RD { $dr } { de-who }: penetra { $through }.
step-armor-blunt_trauma = La armadura es flexible, así que cada { $per_point } puntos completos de daño causan 1 de contusión: { $injury } de lesión.

step-edge-converted = { $basic } { $type } supera la RD { $dr } { de-who }, pero no su Protección contra Filos de { $edge } más: la armadura aguanta, y { $through } pasa como daño aplastante.
step-edge-fails = { $basic } { $type } supera la RD { $dr } { de-who } y su Protección contra Filos de { $edge } más: la armadura cede, y penetra { $through }.

step-wear = Un daño de { $basic } contra RD { $dr }, menos el margen del ataque, { $margin }, causa { $wear } de desgaste en { $layer } { de-who }.
step-wear-dr_lost = El desgaste deja { $layer } en RD { $dr }.

step-injury = { $through } { $type } en { el-location }{ wounding }: { $injury } de lesión.
step-injury-none = El ataque no hiere.
step-injury-ruled = El GM fija el multiplicador de herida en x{ DECIMAL($times) }.
step-injury-direct = El daño se aplica directamente, como { $injury } de lesión.
step-injury-vulnerable = La Vulnerabilidad { de-who } multiplica la herida por { DECIMAL($times) }.
step-injury-reduced = La Reducción de Daño { de-who } lo divide entre { DECIMAL($by) }: { $injury } de lesión.
step-injury-groin = Un golpe aplastante en la ingle de un varón duplica la conmoción.
step-injury-diffuse = { START($who) } tiene el rasgo Difuso, y solo sufre { $injury }.
step-injury-capped = Un solo golpe en { el-location } no puede costar más de { $injury } PG.
step-injury-crippled = { START($who) } sufre una lesión incapacitante en { el-location }.
step-injury-part_destroyed = { START($who) } pierde { el-location }.
step-injury-leg = { START($who) } no puede apoyarse en { el-location }, y cae.
step-injury-shock = La conmoción da -{ $shock } a DX e IQ en el próximo turno.
step-injury-major = Es una herida grave.

step-knockdown-up = { START($who) } evita el aturdimiento (SL { $ht }{ $addend }): { $roll }.
step-knockdown-stunned = { START($who) } sufre derribo y aturdimiento (SL { $ht }{ $addend }): { $roll }.
step-knockdown-unconscious = { START($who) } cae inconsciente (SL { $ht }{ $addend }): { $roll }.
step-knockdown-drops = { START($item) } cae de la mano.

step-crippled-drops = { START($item) } cae al incapacitarse { el-location }.
step-crippled-hangs = { START($item) } cuelga del brazo incapacitado, y queda sin preparar.
step-crippled-keeps = { START($who) } retiene { $item } con la otra mano: { $roll }.
step-crippled-slips = { START($item) } resbala de la otra mano: { $roll }.

step-death-lives = { START($who) } se libra de la muerte (SL { $ht }{ $addend }): { $roll }.
step-death-collapses = { START($who) } solo se salva por Difícil de Matar, y se desploma sin vida aparente (SL { $ht }{ $addend }): { $roll }.
step-death-mortal_wound = { START($who) } sufre una herida mortal (SL { $ht }{ $addend }): { $roll }.
step-death-dies = { START($who) } muere (SL { $ht }{ $addend }): { $roll }.
step-death-past_saving = A { $hp } PG, que es -5 x PG o menos, { $who } muere sin tirada.
step-death-unnatural = { START($who) } es Frágil (Antinatural), y a { $hp } PG muere sin tirada.

step-consciousness-stays = { START($who) } sigue consciente (SL { $ht }{ $addend }): { $roll }.
step-consciousness-lost = { START($who) } se desmaya (SL { $ht }{ $addend }): { $roll }.
step-stun-ends = { START($who) } sale del aturdimiento: { $roll }.
step-stun-lasts = { START($who) } no sale del aturdimiento: { $roll }.

step-backfire-strikes_limb = { START($item) } golpea la extremidad que ha parado (habilidad { $skill }{ $addend }): { $roll }.
step-backfire-misses_limb = { START($item) } no logra golpear la extremidad que ha parado (habilidad { $skill }{ $addend }): { $roll }.
step-backfire-damage = Causa { $basic } { $type }{ $aside }.
step-backfire-on_armor = Al causar { $basic } de daño contra RD { $dr }, { $who } se hace { $amount } cr en { el-location }.
step-backfire-hits_self = { START($who) } se golpea con su propia arma en { el-location }: { $roll }.
step-backfire-halved = Se reduce a la mitad: { $basic }.

step-mishap-falls = { START($who) } se cae.
step-mishap-breaks = { START($item) } se rompe.
step-mishap-dropped = { START($item) } cae al suelo.
step-mishap-unready = { START($item) } queda sin preparar.

step-knockback = Con { $basic } de daño, a una yarda por cada { $per_yard } puntos completos, { $who } retrocede { yards }.
step-knockback-doubled = Con { $basic } de daño, a una yarda por cada { $per_yard } puntos completos y luego el doble, { $who } retrocede { yards }.
step-knockback-swept = { START($who) } retrocede 1 yarda por el empuje.

step-stand-stays = { START($who) } sigue en pie: { $roll }.
step-stand-falls = { START($who) } se cae: { $roll }.
step-limb-holds = El brazo { de-who } aguanta la sacudida (SL - { $yards }): { $roll }.
step-limb-crippled = La sacudida incapacita el brazo { de-who } (SL - { $yards }): { $roll }.

step-beat-with_shield = { START($item) } bate con la estocada de FU { $st } + { $item_st }: { $roll }.
step-beat-trained = La FU Entrenada añade { $bonus } a la FU { de-who }.
step-beat-trained_blow = Una FU Entrenada de +{ $trained } añade { $bonus } al batimiento { de-who }.
step-beat-unopposed = Un golpe crítico deja el batimiento sin oposición.
step-beat-spoiled = Una defensa crítica frustra el batimiento.
step-beat-resists = { START($who) } resiste con la estocada de FU { $st } + { $item_st }: { $roll }, y { SIGNED($margin) } por el margen de la defensa.
step-beat-fails = El batimiento no logra nada contra { $item }.
step-beat-penalty = { START($item) } queda fuera de línea: -{ $penalty } a las defensas con ese objeto hasta el final del próximo turno { de-foe }, o hasta una maniobra Preparar.
step-beat-penalty_all = { START($item) } queda fuera de línea: -{ $penalty } a todas las defensas del portador hasta el final del próximo turno { de-foe }, o hasta una maniobra Preparar.
step-beat-disarmed = Un batimiento de { $net } supera el de { $limit } que { $who } puede aguantar, y { $item } salta de la mano.

step-disarm-strapped = { START($item) } se sujeta con correas, y no se puede arrancar.
step-disarm-contest = { START($who) } en el Duelo Rápido: { $roll }.
step-disarm-fumbled = El desarme sale muy mal, y { $item } cae al suelo.
step-disarm-flies = { START($foe) } gana, y { $item } vuela 1 yarda en una dirección al azar.
step-disarm-unready = { START($item) } sigue en la mano, pero queda sin preparar.
step-disarm-kept = { START($who) } gana por 3 o más, y mantiene firme el agarre.

step-repair-whole = { START($item) } no necesita reparación.
step-repair-ruined = { START($item) } está en pedazos y no tiene arreglo.
step-repair-hopeless = No puede intentarse una reparación con habilidad { $skill }: hace falta al menos 3.
step-repair-minor = Reparación menor de { $item } (habilidad { $skill }, { SIGNED($for_price) } por su precio): { $roll }.
step-repair-major = Reparación mayor de { $item } (habilidad { $skill }, { SIGNED($for_price) } por su precio, -2): { $roll }.
step-repair-parts = Las piezas cuestan el { PERCENT($percent) } de su precio: { $roll }.
step-repair-first_aid = Armería como Primeros Auxilios para { $item }: { $roll }.
step-repair-patched = El trabajo hecho: { $roll }.
step-repair-failed = La reparación no sirve de nada.
step-repair-botched = El trabajo es una chapuza, y { $item } pierde 2 PG.
step-repair-restored = { START($item) } recupera { $restored } PG, y queda a { $hp } de { $max_hp }.
step-repair-mended = { START($item) } vuelve a estar de una pieza.

wounding = { $times ->
        [1] {""}
       *[other] , x{ DECIMAL($times) }
    }
two_hands = { $hands ->
        [0] {""}
       *[other] {" "}+ { $hands } por las dos manos
    }

reminder-critical_hit = Golpe crítico: tira en la Tabla de Golpes Críticos (B556).
reminder-critical_miss = Fallo crítico: el atacante tira en la Tabla de Fallos Críticos (B556).
reminder-critical_defense = Defensa crítica: el atacante tira en la Tabla de Fallos Críticos (B556).
reminder-critical_defense_failure = Fallo crítico en la defensa: quien esquiva se cae, un escudo queda sin preparar, y quien para tira en la Tabla de Fallos Críticos (B556).
reminder-crippled_grip = Un brazo o una mano incapacitados sueltan lo que sostienen (B421).

die-attack = ataque
die-defense = defensa
die-damage = daño
die-clash = choque
die-clash_damage = daño del choque
die-cross = arma cruzada golpeada
die-grip = agarre
die-fling = distancia de vuelo
die-heavy = rotura ante un arma pesada
die-resist = resistencia al batimiento
die-stand = equilibrio tras el empuje
die-knockdown = derribo
die-limb = incapacitación de extremidad
die-overpenetration = sobrepenetración
die-feint = resistencia a la finta
die-contest = Duelo Rápido
die-break = rotura
die-destroy = destrucción
die-remnant = resto
die-repair = reparación
die-parts = piezas
die-restore = PG recuperados
die-location = localización
die-side = lado golpeado
die-vitals = órganos vitales
die-follow_up = daño secundario
die-other_hand = mano contraria
die-death = muerte
die-consciousness = consciencia
die-stun = aturdimiento
die-mental_stun = aturdimiento mental
die-limb_strike = golpe a la extremidad
die-limb_damage = daño a la extremidad
die-own_limb = extremidad golpeada
die-own_side = derecha o izquierda
die-own_damage = daño propio

force-hit = La defensa falla
force-defended = La defensa tiene éxito
force-holds = El equipo aguanta
force-breaks = El equipo se rompe
force-keeps = El agarre aguanta
force-drops = El agarre falla
force-stands = Sigue en pie
force-falls = Cae
force-survives = Sobrevive
force-dies = Muere
force-recovers = Sale del aturdimiento

fact-unconscious = { $name } cae inconsciente.
fact-stunned = { $name } sufre derribo y aturdimiento.
fact-prone = { $name } cae al suelo.
condition-stunned = aturdido
condition-prone = tumbado
condition-unconscious = inconsciente

task-waiting = { $name } tiene una tirada pendiente.
task-damage = { $item } de { $name } recibe un golpe: { $state }.
task-repair = { $restored ->
        [0] { $item } de { $name } no mejora: { $state }.
       *[other] Se repara { $item } de { $name }: { $state }.
    }

## sheets

sheet-problem = { $name }: { $message }
sheet-no_name = este ataque no tiene nombre
sheet-no_location_name = esta localización no tiene nombre
sheet-empty_row = esta fila no contiene nada legible
sheet-bad_damage = no se puede leer { $written } como daño
sheet-untyped_damage = { $written } no tiene tipo, y se toma como aplastante
sheet-second_damage = solo se lee su primer daño; pon { $written } en una fila aparte
sheet-ranged_in_melee = figura entre los ataques de melé, y se toma como ataque a distancia
sheet-overruled = su nombre indica { $named }, pero sus datos indican { $kind }, que es lo que se toma
sheet-two_weights = en el equipo pesa { DECIMAL($taken) } lb, que es lo que se toma, pero su fila de ataque dice { DECIMAL($other) } lb
sheet-kilograms = su peso de { $written } parece estar en kilogramos, y se toma como { DECIMAL($taken) } lb
sheet-no_shield = tiene esta habilidad, pero ni escudo ni Bloqueo, así que se supone que no lleva escudo
sheet-two_dbs = se toma como BD { $db }, pero las defensas de la hoja sugieren BD { $scored }
sheet-bad_weight = no se puede leer { $written } como peso
sheet-bad_dr = no se puede leer { $written } como RD
sheet-bad_correction = la corrección de { $field } a { $typed } no se entiende, y se ignora
sheet-this_actor = Este actor
sheet-too_many_rows = { $name } tiene más de { NUMBER($most, useGrouping: 1) } filas, que es más de lo que lee Sunder.
sheet-too_deep = { $name } tiene contenedores anidados a más de { $most } niveles. Vacía algunos.

sheet-bring = En Foundry, haz clic derecho en el actor en la barra lateral de Actores, elige Exportar datos y trae ese archivo.
sheet-import_first = Impórtalo antes en GURPS Game Aid. { sheet-bring }
sheet-is_list = Esto es una lista, no un actor. { sheet-bring }
sheet-is_value = Esto es un valor suelto, no un actor. { sheet-bring }
sheet-is_gcs_character = Esto es un archivo de personaje de GCS, no un actor de Game Aid. { sheet-import_first }
sheet-is_gcs_library = Esto es una lista de biblioteca de GCS, no un actor de Game Aid. { sheet-bring }
sheet-is_scenario = Esto es un escenario para `sunder resolve`, no un actor de Game Aid. { sheet-bring }
sheet-is_item = Esto es un objeto de Game Aid, no un actor. Dáselo a un actor. { sheet-bring }
sheet-is_newer_layout = Este actor tiene el formato de Game Aid 1.0, y se esperaba el de la 0.18.
sheet-is_older_layout = Este actor tiene el formato de Game Aid 0.18, y se esperaba el de la 1.0.
sheet-other_system = Esto procede del sistema de juego de Foundry { $system }, no de GURPS Game Aid. { sheet-bring }
sheet-unknown_system = Esto es de otro sistema de juego de Foundry: no tiene ninguno de los datos de un actor de GURPS Game Aid. { sheet-bring }
sheet-no_system = Esto no es un actor de GURPS Game Aid: no tiene datos `system`. { sheet-bring }

sheet-unknown_field = { $typed } no es algo que se pueda corregir aquí. Elige entre { $choices }.
sheet-bad_value = { $field } admite { $hint }, no { $typed }.
sheet-takes_number = un número entero de { $least } a { NUMBER($most, useGrouping: 1) }
sheet-takes_level = none, o un número entero de { $least } a { NUMBER($most, useGrouping: 1) }
sheet-takes_price = un precio en dólares, como 600 o 7.50
sheet-takes_weight = un peso mayor que 0, como 3, 1.5 kg u 8 oz

sheet-choose_trait = Indica el rasgo y su valor, como en «set traits hardened 1». Elige entre { $choices }.
sheet-needs_value = { $field } admite { $hint }.
sheet-needs_source = Indica la fuente y el multiplicador, como en «cr 2» o «silver off».
sheet-vulnerability_to = vulnerabilidad a { $source }
sheet-trait_corrected = Rasgos de { $name }: el valor de { $figure } es ahora { DECIMAL($value) }.
sheet-trait_removed = { $name } ya no tiene { $figure }.
sheet-trait_uncorrected = Rasgos de { $name }: el valor de { $figure } vuelve a leerse de la hoja.
set-more_figures = Un arma o un escudo tienen además unbreakable. Para «traits», los datos son vulnerability (con su fuente, como en «set traits vulnerability cr 2»), damage_reduction, hardened, hard_to_kill, hard_to_subdue, tolerance, pain_threshold, no_brain, no_vitals, unnatural, defies_death, left_handed, male.

figure-price = precio
figure-unbreakable = irrompible
figure-vulnerability = vulnerabilidad
figure-damage_reduction = reducción de daño
figure-hardened = RD endurecida
figure-hard_to_kill = difícil de matar
figure-hard_to_subdue = difícil de someter
figure-tolerance = tolerancia
figure-pain_threshold = umbral de dolor
figure-no_brain = sin cerebro
figure-no_vitals = sin órganos vitales
figure-unnatural = antinatural
figure-defies_death = desafía a la muerte
figure-left_handed = zurdo
figure-male = varón
value-cloth = tela
value-plastic = plástico
value-missile_weapon = arma de proyectiles
value-object = objeto
value-living = vivo
value-unliving = sin vida
value-homogeneous = homogéneo
value-diffuse = difuso
value-normal = normal
value-high = alto
value-low = bajo

sheet-traits = Rasgos: { $traits }
sheet-unread_trait = Sunder no aplica { $trait }.
sheet-guessed_multiplier = La hoja no indica el multiplicador de la vulnerabilidad a { $source }, así que se supone ×{ $multiplier }.
sheet-correct_multiplier = Corregir el multiplicador…
edit-multiplier = ×{ $multiplier }
sheet-unread_follow_up = { $mode }: Sunder no aplica «{ $note }».
sheet-unbreakable_kind = { $kind }, irrompible
sheet-trait_unliving = Sin Vida
sheet-trait_homogeneous = Homogéneo
sheet-trait_diffuse = Difuso
sheet-trait_high_pain = Umbral de Dolor Alto
sheet-trait_low_pain = Umbral de Dolor Bajo
sheet-trait_no_brain = Sin Cerebro
sheet-trait_no_vitals = Sin Órganos Vitales
sheet-trait_reduction = Reducción de Daño { DECIMAL($level) }
sheet-trait_hardened = RD Endurecida { $level }
sheet-trait_hard_to_kill = Difícil de Matar { $level }
sheet-trait_hard_to_subdue = Difícil de Someter { $level }
sheet-trait_unnatural = Frágil (Antinatural)
sheet-trait_left_handed = Zurdo
sheet-trait_vulnerability = Vulnerabilidad ({ $source } ×{ $multiplier })
sheet-trait_guessed_weakness = Vulnerabilidad ({ $source } ×{ $multiplier }?)

edit-pick = Cambiar algo…
edit-close = (cerrar)
edit-mode = – { $mode }
edit-traits = Rasgos
edit-own = Solo este token
edit-corrected = { $caption } (cambiado)
edit-as_read = como en la hoja
edit-no_remnant = nada útil
edit-price_of = { $piece }: precio en $
edit-vulnerable_to = Vulnerabilidad a { $source }
edit-vulnerability = Nueva vulnerabilidad
edit-vulnerability_hint = silver 2
edit-how = Vacía una casilla para restablecer su dato.

caption-hp_left = PG actuales
caption-state = Estado
caption-hold = En la mano
caption-remnant = Lo que queda
caption-kind = Tipo
caption-quality = Calidad
caption-material = Material
caption-weight = Peso en lb
caption-dr = RD
caption-max_hp = PG máximos
caption-price = Precio en $
caption-unbreakable = Irrompible
caption-db = BD
caption-db_in_scores = BD ya en las defensas
caption-rimmed = Borde metálico
caption-buckler = Broquel
caption-motion = Balanceo o estocada
caption-min_st = FU mínima
caption-two_handed = A dos manos
caption-reach = Alcance
caption-family = Tipo de armadura
caption-flexible = Flexible
caption-dr_crushing = RD contra aplastante
caption-natural = RD natural
caption-location = Parte del cuerpo
caption-wear = Desgaste
caption-vulnerability = Vulnerabilidad
caption-damage_reduction = Reducción de Daño
caption-hardened = RD Endurecida
caption-hard_to_kill = Difícil de Matar
caption-hard_to_subdue = Difícil de Someter
caption-tolerance = Tolerancia al Daño
caption-pain_threshold = Umbral de Dolor
caption-no_brain = Sin Cerebro
caption-no_vitals = Sin Órganos Vitales
caption-unnatural = Frágil (Antinatural)
caption-defies_death = Muere si lo dice el GM
caption-left_handed = Zurdo
caption-male = Varón

sheet-bad_word = Una palabra necesita una letra o una cifra, y { $most } caracteres como máximo: { $word }.
sheet-unknown_meaning = { $typed } no es un significado que Sunder conozca para { $word }. { $hint }
sheet-did_you_mean = ¿Querías decir { $meaning }?
sheet-choose_meaning = Elige entre { $choices }.
sheet-heading_weapon = arma
sheet-heading_armor = armadura
sheet-heading_material = material
sheet-heading_quality = calidad
sheet-heading_motion = movimiento
sheet-heading_location = localización
sheet-heading_trait = rasgo
sheet-heading_skill = habilidad
sheet-heading_shield = escudo

## updates

untried-title = Sunder no se ha probado con Game Aid { $version }, así que está en vista previa y no anota nada.
untried-how = El GM puede escribir /sunder doctor. Si se superan las comprobaciones, su tarjeta tiene un botón que activa la escritura para esta versión.
untried-refusal = { untried-title } { untried-how }
migration-title = Game Aid ha convertido los personajes de este mundo. Revisa lo que se sabe que la conversión pierde.
migration-folded = Lo que hubiera en un contenedor plegado ha desaparecido. Un arma conserva sus ataques y su desgaste, y Sunder supone su peso.
migration-unlinked = Un token no vinculado vuelve a tener la hoja de su actor, sin sus propios PG, PF, botín y cambios. /sunder doctor nombra esos tokens.
migration-dr = La RD que estaba escrita como 4/2 o 4* es ahora 0.
migration-kept = El desgaste y las correcciones se conservan, y las resoluciones anteriores aún pueden deshacerse.
lost-title = Game Aid ha perdido algunas cosas que Sunder lee de una hoja.
lost-modifiers = { $name }: el importador descartó los nombres de los modificadores, como la calidad superior, Piel Dura y las clases de Tolerancia al Daño.
lost-split_dr = { $name }: algunas localizaciones tienen RD 0 donde debería haber algo. La RD que estaba escrita como 4/2 o 4* ha pasado a ser 0.
lost-unit = { $name }: los pesos no tienen unidad. Sunder los toma por kilogramos, como el peso del propio personaje.
lost-equipment = { $name }: algunas armas tienen ataques, pero no figuran en el equipo. Puede que estuvieran en un contenedor plegado. Comprueba la RD y los PG de un escudo con /sunder gear, porque también se ha perdido su referencia de página.
lost-old_file = { $name }: el importador tomó los ataques de melé por ataques a distancia, y descartó su Parada, su Bloqueo y su alcance. Guarda el archivo en GCS 5 y vuelve a importarlo.
lost-asks = Sunder supone estos datos, y una tarjeta te pregunta cuando una de esas suposiciones decide su resolución.
lost-review = Revisar las suposiciones

## weights

weight-pounds = la Carga Básica sugiere una hoja métrica, pero { $written } es el peso habitual de esta arma en libras, y así se toma

## wounds

fact-large_area = cuerpo entero
    .gender = m
fact-of_hits = { $kind }, de { $hits } impactos
fact-drain = { $name } pierde { $injury } ({ $kind }) de { $pool }.
fact-drain_vague = { $name } sufre daño en { $pool }.
fact-drain_due = { $name } va a perder { $injury } ({ $kind }) de { $pool }.
fact-drain_due_vague = { $name } va a sufrir daño en { $pool }.
fact-follow_up = El daño secundario causa { $injury } más ({ $kind }).
fact-follow_up_vague = El daño secundario también hiere a { $name }.
fact-follow_up_due = El daño secundario va a causar { $injury } más ({ $kind }).
fact-follow_up_due_vague = El daño secundario también va a herir a { $name }.
fact-hp = PG { $before } → { $after } de { $full }{ $state ->
        [failing] , con riesgo de desmayo
        [reeling] , tambaleante
       *[other] {""}
    }.
fact-pool = { $pool } { $before } → { $after }.
fact-death_rolls_due = Eso exige { $rolls ->
        [one] una tirada
       *[other] { $rolls } tiradas
    } contra la muerte.
fact-would_die = Según las reglas, eso mata a { $name }.
fact-dead = { $name } ha muerto.
fact-death_waiting = Según las reglas, { $name } muere. El GM tiene la última palabra.
fact-death_spared = { $name } se salva, y yace inconsciente.
fact-mortal_wound = { $name } tiene una herida mortal: no puede valerse, y roza la muerte cada media hora.
fact-stunned_standing = { $name } sufre aturdimiento.
fact-stopped_whose = El golpe en { el-where } de { $name } no causa lesión.
fact-pierced_whose = Lo que atraviesa el escudo y da en { el-where } de { $name } no causa lesión.
fact-would_stop_whose = El golpe en { el-where } de { $name } no causaría lesión.
fact-dropped_due = { $item } va a caer al suelo.
fact-thrown = { $item } queda donde se lanzó.
fact-thrown_at = { $item } queda cerca de { $name }.
pool-hp = PG
pool-fp = PF

doubt-weakness = { $name } es vulnerable a { $weakness }. Revisa la casilla antes de aplicar.
doubt-side = La tirada no indica el lado, y la armadura de { $name } no es igual en cada { $location }. Sunder ha elegido { el-where }.
doubt-place = { $name } no tiene la localización «{ $place }». Elige una.
doubt-center = Ningún token marca el centro de esta explosión, así que Sunder supone que { $name } { $yards ->
        [0] recibe un impacto directo
        [one] está a una yarda
       *[other] está a { $yards } yardas
    }. Revisa «Yardas al centro».
doubt-tracker = { $name } no tiene el rastreador «{ $tracker }». Elige de dónde se resta esto.
doubt-follow_up = Las notas del ataque dicen «{ $note }». Escribe su daño en «Daño secundario», como 1 tox.
doubt-resistible = { $name } puede tirar para resistir el daño secundario. Si tiene éxito, escribe none en «Daño secundario».

note-unread = Sunder no tiene regla para este rasgo de { $name }: { $traits }.
    .separator = ;{" "}
note-traits = { $name } tiene estos rasgos: { $traits }.
note-more = Una tirada posterior se suma a esta herida, y esa parte espera a que pulses Aplicar.
note-changed = Una hoja o una herida anterior han cambiado desde que se aplicó esto. Así quedaría ahora.
note-sheets_changed = Una hoja había cambiado desde que esto se aplicó por primera vez, y ahora cuentan sus datos nuevos.
note-left_to_game_aid = Este impacto lo ha aplicado el diálogo de Game Aid, en lugar de Sunder.
note-awaits_follow_up = Falta la tirada de daño secundario de { $attacker }.
note-follow_up_in_game_aid = El daño secundario se aplicó en el diálogo de Game Aid, así que aquí se omite.
note-burst = Una esquiva solo evita algunos impactos de una ráfaga, así que estas tiradas se toman como los restantes.
note-through_shield = Un daño de { $through } atraviesa el escudo. Aplícaselo a { $name } en el diálogo de Game Aid.
note-no_db = Esa tirada se hizo sin la BD de { $item } (+{ $db }), que la habría salvado.
note-db_twice = Las defensas de la hoja ya incluyen la BD de { $item } (+{ $db }), y la tirada suma además la bonificación de un escudo.

tag-changed = Ha cambiado
tag-more = Falta aplicar
skipped-tracker = { $name } ya no tiene el rastreador { $tracker }, así que no se le devuelve nada.
condition-dead = muerto
condition-mortal_wound = herido de muerte
dialog-conditional = La lesión se deja al diálogo de Game Aid.
dialog-conditional_why = Este mundo usa Lesión Condicional, que no cuenta PG, y las heridas de Sunder van en PG. Sunder sigue resolviendo armas, escudos y batimientos.
dialog-set_again = El diálogo de Game Aid no sabe lo que se cambió en la tarjeta. Vuelve a ajustar esto allí: { $changes }.
dialog-damage = Daño { $total }

adjust-damage = Daño
adjust-damage_of = Impacto { $place }
adjust-dr = RD
adjust-random = Aleatoria
adjust-large_area = Área grande
adjust-hits = Tiradas que impactan
adjust-type = Tipo
adjust-words = Modificadores
adjust-words_hint = dkb, tbb…
adjust-divisor = Divisor de armadura
adjust-ignores = ignora RD
adjust-multiplier = Multiplicar daño por
adjust-wounding = Herida x
adjust-extra_wounding = Suma a Herida x
adjust-by_the_rules = según reglas
adjust-half_damage = Más allá de 1/2D
adjust-shotgun = Escopeta a bocajarro
adjust-pellets = perdigones
adjust-explosion = Yardas al centro
adjust-direct_hit = directo
adjust-times = Veces que se aplica
adjust-hardened = RD Endurecida
adjust-vulnerability = Vulnerabilidad x
adjust-damage_reduction = Reducción de Daño
adjust-tolerance = Tolerancia al Daño
adjust-flexible = Armadura flexible
adjust-blunt_trauma = Trauma contundente
adjust-bruise = Fijar el trauma en
adjust-location_wounding = Herida por localización
adjust-pool = Se resta de
adjust-follow_up = Daño secundario
adjust-follow_up_hint = 1d tox
adjust-linked = Vinculado: cuenta la RD
adjust-male = Varón: conmoción x2
adjust-stunned = Aturdido
adjust-prone = Tumbado
adjust-direct = Sin cálculos
adjust-told = Se anuncia
adjust-weakness = { $weakness } x{ $times }
adjust-weakness_guessed = { $weakness } x{ $times } (supuesto)
adjust-reset = Restablecer

apply-directly = Aplicar sin más
apply-quietly = Aplicar en silencio
apply-publicly = Aplicar en público
told-default = como siempre
told-quietly = en silencio
told-publicly = en público
sidedmenu-right = { $location } (der.)
sidedmenu-left = { $location } (izq.)

tolerance-living = Ninguna
tolerance-unliving = Sin Vida
tolerance-homogeneous = Homogéneo
tolerance-diffuse = Difuso
trait-no_brain = Sin Cerebro
trait-no_vitals = Sin Órganos Vitales
trait-unnatural = Frágil (Antinatural)
trait-hard_to_kill = Difícil de Matar { $level }
trait-hard_to_subdue = Difícil de Someter { $level }
pain-high = Umbral de Dolor Alto
pain-low = Umbral de Dolor Bajo

card-criticals = Elige lo que indique tu tabla:
critical-maximum = Daño máximo
critical-double = Daño doble
critical-triple = Daño triple
critical-half_dr = Mitad de RD
critical-major_wound = Herida grave
critical-victim_drops = La víctima lo suelta todo
critical-dropped = Arma caída
critical-unready = Sin preparar
critical-broken = Arma rota
critical-fall = Se cae
critical-hits_self = Se golpea
critical-hits_self_half = Se golpea, medio daño

control-apply_drain = Aplicar { $injury }
control-direct_hit = Es un impacto directo
control-kill = Muere
control-spare = Se salva
control-half_hour = Pasa media hora
control-skip = No Hacer Nada
control-follows_up = Es daño secundario de #{ $number }
control-take_injury = Que Sunder aplique la lesión

task-consciousness = { $result ->
        [worse] { $name } se desmaya.
       *[same] { $name } sigue consciente.
    }
task-stun = { $result ->
        [better] { $name } sale del aturdimiento.
       *[same] { $name } no sale del aturdimiento.
    }
task-mental_stun = { task-stun }
task-mortal_wound = { $result ->
        [worse] Pasa media hora para { $name }, que tiene una herida mortal.
       *[same] Pasa media hora, y { $name } sigue aferrándose a la vida.
    }
turn-round = Ronda { $round }: { $rolls }
    .separator = {" "}
turn-waiting = { $name }: haz la tirada de { $die }.
turn-skipped = { $name } no tira.
turn-unmade = La última tirada de { $die } de { $name } no llegó a hacerse, y se pide de nuevo.
turn-stepped_back = El orden de combate ha retrocedido, así que la tirada de { $name } no cuenta.

wound-which = Indica qué cambiar y a qué valor, como en /sunder wound dr 4. Los controles son: { $controls }.
wound-yes_or_no = «{ $what }» admite yes o no, pero no «{ $typed }».
wound-decimal = «{ $what }» admite un número de { $least } a { $most }, no «{ $typed }».
wound-type = «{ $typed }» no es un tipo de daño. Elige entre: { $types }.
wound-word = Sunder no conoce la palabra «{ $typed }» tras un tipo de daño. Conoce: { $words }.
wound-damage = Sunder no puede tirar «{ $typed }» como daño. Escribe dados, sumas y un tipo, como 2d+1 cut o 2d-1 (2) imp, con { $most } dados como máximo.
wound-one_roll = #{ $number } solo tiene una tirada de daño. Para aplicarla varias veces, usa /sunder wound times.
wound-in_game_aid = La lesión de #{ $number } se deja al diálogo de Game Aid.
wound-no_victim = #{ $number } aún no tiene víctima. Suelta antes su daño sobre un token.
wound-own_blow = En #{ $number }, { $name } solo se ha dado con su propia arma. Para cambiar esa herida, abre el cálculo de la tarjeta y repite o cambia una de sus tiradas.
wound-blast = { $name } está a { $yards } yd de la explosión, que afecta a un área grande. Solo un impacto directo tiene localización.
wound-stopped = #{ $number } se detuvo antes de alcanzar a { $name }, así que la localización solo cuenta si eso cambia.
wound-no_hit = #{ $number } es un fallo, y ese efecto es de un golpe crítico.
wound-no_failed_defense = #{ $number } no tiene ninguna defensa fallida.
check-no_consciousness = { $name } no necesita tirar para seguir consciente: eso es para quien lo está con 0 PG o menos.
check-no_stun = { $name } no sufre aturdimiento.
check-no_death = { $name } no tiene ninguna herida mortal. Una herida que exige una tirada contra la muerte ya trae la suya.

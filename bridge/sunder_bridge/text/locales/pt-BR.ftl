### This translation is model-made. To correct it, edit this file: see docs/languages.md.
### Esta tradução foi feita por um modelo de IA. Para corrigi-la, edite este arquivo: veja docs/languages.md.

# Glossário. O usuário é tratado por “você”. Nada concorda com um nome, cujo gênero não se conhece.
#   HP, FP, DR, DB: PV, PF, RD, BD          GM: Mestre
#   Parry, Block, Dodge: Aparar, Bloqueio, Esquiva
#   Clashing, Cross, Supported Parry: Aparar com Embate, Aparar Cruzado, Aparar Apoiado
#   beat: batida                            grip: empunhadura
#   chink: fenda                            gap: vão
#   ruling: decisão                         exchange: lance
#   wear: desgaste                          the working: os cálculos
#   guess: suposição                        card, badge: cartão, selo
#   Ready, unready: Preparar, despreparado  dropped: no chão
#   injury: lesão                           wound: ferimento
#   follow-up: acompanhamento               knockback: projeção
#   knockdown: nocaute                      blunt trauma: trauma por impacto
#   swing, thrust: balanço, ponta           hit location: ponto de impacto
#   critical hit: golpe fulminante          critical miss: erro crítico
#   roll: rolagem, ou teste (de sucesso)    Armoury: Armeiro
#   preset, switch: predefinição, opção     preview: prévia
#   link: conexão                           pairing token: chave de pareamento
#   Undo, Redo: Desfazer, Refazer
#   journal: histórico                      remnant: resto
#   trait: característica                   Edge Protection: Proteção contra Gumes

## words

list-separator = ,{" "}
list = { $items }
list-either = { $others } ou { $last }
yards = { $yards ->
        [one] { $yards } jarda
       *[other] { $yards } jardas
    }
sum-plus = {" "}+ { $amount }
sum-minus = {" "}- { $amount }

# Auxiliares: juntam a preposição ou o artigo ao termo. O texto do usuário não tem gênero e fica sem artigo.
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
em-where = { GENDER($where) ->
        [m] no
        [f] na
        [mp] nos
        [fp] nas
       *[other] em
    } { $where }
em-location = { GENDER($location) ->
        [m] no
        [f] na
        [mp] nos
        [fp] nas
       *[other] em
    } { $location }
em-place = { GENDER($place) ->
        [m] no
        [f] na
        [mp] nos
        [fp] nas
       *[other] em
    } { $place }
o-defense = { GENDER($defense) ->
        [f] A
       *[m] O
    } { $defense }
um-remnant = { GENDER($remnant) ->
        [f] uma
       *[m] um
    } { $remnant }
um-piece = { GENDER($piece) ->
        [f] uma { $piece } improvisada
       *[m] um { $piece } improvisado
    }

unnamed-attacker = o atacante
    .start = O atacante
    .gender = m
    .de = do atacante
unnamed-defender = o defensor
    .start = O defensor
    .gender = m
    .de = do defensor
unnamed-owner = o dono
    .start = O dono
    .gender = m
    .de = do dono
unnamed-blow = golpe
unnamed-armor = armadura ({ $family })
unnamed-fencing = espada de esgrima
unnamed-two_handed_axe = machado de duas mãos
unnamed-natural = arma natural
owned = { $item } { de-name }
    .start = { CAP($item) } { de-name }
side-attacker = atacante
side-defender = defensor
slot-weapon = arma
slot-second_weapon = segunda arma
slot-shield = escudo
roll-none = sem rolagem
roll-aside = : { $roll }
roll-total = { $formula } deu { $total }
roll-set = { $formula } fixado em { $total }
roll-ruled_success = sucesso por decisão do Mestre
roll-ruled_failure = falha por decisão do Mestre
roll-success = tirou { $total } contra { $target }, { $margin ->
        [0] sucesso no limite
       *[other] sucesso por { $margin }
    }
roll-failure = tirou { $total } contra { $target }, { $margin ->
        [0] falha
       *[other] falha por { $margin }
    }
roll-success_set = fixado em { $total } contra { $target }, { $margin ->
        [0] sucesso no limite
       *[other] sucesso por { $margin }
    }
roll-failure_set = fixado em { $total } contra { $target }, { $margin ->
        [0] falha
       *[other] falha por { $margin }
    }
roll-critical = { $roll }, resultado crítico
roll-of_side = { $die } do { $side }
roll-of_item = { $die } ({ $item } do { $side })
roll-of_task = { $die } ({ $place })
roll-again = { $die } { $count }
rolled-attack = ataque
rolled-defense = defesa
rolled-damage = dano
defense-dodge = Esquiva
    .gender = f
defense-block = Bloqueio
defense-parry = Aparar
defense-supported_parry = Aparar Apoiado
defense-cross_parry = Aparar Cruzado
defense-clashing_parry = Aparar com Embate
defending-dodge = esquiva
    .gender = f
defending-block = bloqueio
defending-parry = aparar
defending-supported_parry = Aparar Apoiado
defending-cross_parry = Aparar Cruzado
defending-clashing_parry = Aparar com Embate
location-torso = tronco
    .gender = m
location-vitals = órgãos vitais
    .gender = mp
location-skull = crânio
    .gender = m
location-eye = olho
    .gender = m
location-face = rosto
    .gender = m
location-neck = pescoço
    .gender = m
location-groin = virilha
    .gender = f
location-arm = braço
    .gender = m
location-leg = perna
    .gender = f
location-hand = mão
    .gender = f
location-foot = pé
    .gender = m
location-shield_arm = braço do escudo
    .gender = m
sided-right = { $location } { GENDER($location) ->
        [f] direita
        [m] direito
       *[other] (lado direito)
    }
    .gender = { GENDER($location) }
sided-left = { $location } { GENDER($location) ->
        [f] esquerda
        [m] esquerdo
       *[other] (lado esquerdo)
    }
    .gender = { GENDER($location) }
body_side-right = direito
body_side-left = esquerdo
location_menu-torso = Tronco
    .gender = m
location_menu-vitals = Órgãos vitais
    .gender = mp
location_menu-skull = Crânio
    .gender = m
location_menu-eye = Olho
    .gender = m
location_menu-face = Rosto
    .gender = m
location_menu-neck = Pescoço
    .gender = m
location_menu-groin = Virilha
    .gender = f
location_menu-arm = Braço
    .gender = m
location_menu-leg = Perna
    .gender = f
location_menu-hand = Mão
    .gender = f
location_menu-foot = Pé
    .gender = m
row-eyes = Olhos
    .gender = mp
row-arms = Braços
    .gender = mp
row-legs = Pernas
    .gender = fp
row-hands = Mãos
    .gender = fp
row-feet = Pés
    .gender = mp
row-brain = Cérebro
    .gender = m
row-chest = Peito
    .gender = m
row-abdomen = Abdome
    .gender = m
row-tail = Cauda
    .gender = f
row-wing = Asa
    .gender = f
row-wings = Asas
    .gender = fp
row-fin = Nadadeira
    .gender = f
row-foreleg = Perna dianteira
    .gender = f
row-mid_leg = Perna central
    .gender = f
row-hind_leg = Perna traseira
    .gender = f
row-extremity = Extremidade
    .gender = f
row-numbered = { $part } { $numbers }
    .gender = { GENDER($part) }
rowside-right = { $part } { GENDER($part) ->
        [f] direita
        [m] direito
       *[other] (lado direito)
    }
    .gender = { GENDER($part) }
rowside-left = { $part } { GENDER($part) ->
        [f] esquerda
        [m] esquerdo
       *[other] (lado esquerdo)
    }
    .gender = { GENDER($part) }
type-cr = cont
type-cut = corte
type-imp = perf
type-pi- = pa-
type-pi = pa
type-pi_plus = pa+
type-pi_plus_plus = pa++
type-burn = qmd
type-cor = cor
type-tox = tox
type-fat = fad
type-kb = proj
type-dmg = dano
type-injury = lesão
damage-written = { $words }
    .separator = {" "}
damage-then = { $type },
score-st = ST
score-dx = DX
score-ht = HT
score-hp = PV
score-dodge = Esquiva
state-sound = intacto
state-broken = quebrado
state-destroyed = destruído
state-ready = preparado
state-unready = despreparado
state-dropped = no chão
remnant-half_blade = meia lâmina
    .gender = f
remnant-smallsword = espadim
remnant-dagger = adaga
    .gender = f
remnant-light_club = porrete leve
remnant-baton = bastonete
remnant-quarterstaff = bastão
remnant-long_pole = vara longa
    .gender = f
piece-axe = machado
piece-great_axe = machado grande
piece-spear = lança
    .gender = f
figure-block = bloqueio
figure-buckler = broquel
figure-damage = dano
figure-db = BD
figure-db_in_scores = BD nas defesas
figure-dr = RD
figure-dr_crushing = RD contra contusão
figure-family = tipo de armadura
figure-flexible = flexível
figure-hp = PV
figure-kind = tipo
figure-level = NH
figure-location = parte do corpo
figure-material = material
figure-min_st = ST mínima
figure-motion = tipo de golpe
figure-natural = natural
figure-parry = aparar
figure-quality = qualidade
figure-reach = alcance
figure-rimmed = borda de metal
figure-two_handed = duas mãos
figure-weight = peso
value-axe = machado
value-bone = osso
value-bronze = bronze
value-cheap = barata
value-exotic = material exótico
value-fencing = esgrima
value-fibrous = fibra
value-fine = superior
value-flail = mangual
value-glass = vidro
value-good = boa
value-iron = ferro
value-knife = faca
value-leather = couro
value-mail = malha
value-natural = natural
value-no = não
value-none = nenhum
value-plate = placas
value-polearm = arma de haste
value-shield = escudo
value-silver = prata
value-spear = lança
value-staff = bastão
value-steel = aço
value-stone = pedra
value-swing = balanço
value-sword = espada
value-thrust = ponta
value-two_handed_axe = machado de duas mãos
value-very_fine = altíssima
value-whip = chicote
value-wood = madeira
value-yes = sim

## app

app_button-install = Instalar o módulo
app_button-update = Atualizar o módulo
app_button-choose_folder = Escolher a pasta do Foundry…
app_button-save_zip = Salvar o zip…
app_button-allow = Permitir
app_button-refuse = Não permitir
app_button-try_again = Tentar de novo
app_button-other_port = Usar outra porta
app_button-manual = Manual
app_button-logs = Log
app-start_with_computer = Iniciar o Sunder com o computador
app-starting = Iniciando…
app-install_title = Primeiro, instale o módulo no Foundry
app-install_how = O Foundry está neste computador, então basta um clique para instalar.
app-not_found = O Foundry não foi encontrado neste computador. Se ele estiver aqui, escolha a pasta de dados, que o Foundry mostra como Caminho dos Dados do Usuário (User Data Path) em Setup, Configurar.
app-if_hosted = Se o seu Foundry é hospedado, como no The Forge, salve o zip.
app-connect_title = Agora conecte o seu mundo
app-turn_on = Inicie o Foundry, ou reinicie-o se já estiver aberto. Abra o seu mundo de GURPS como Mestre e ative o Sunder em Gerenciar Módulos.
app-turn_on_hosted = Quando o módulo estiver na hospedagem, abra o seu mundo de GURPS como Mestre e ative o Sunder em Gerenciar Módulos.
app-click_connect = Depois clique em Conectar, acima da lista de jogadores do Foundry.
app-if_absent = Se o Sunder não aparece na lista, ou não oferece Conectar, esse Foundry ainda não tem este módulo. Confira a pasta abaixo.
app-waiting = Aguardando o Foundry
app-open_world = Abra o seu mundo como Mestre, e ele se conecta sozinho.
app-if_unpaired = Se o Foundry oferecer Conectar, clique nesse botão. Em um mundo novo, ative antes o Sunder em Gerenciar Módulos.
app-own_address = O endereço deste servidor é { $address }. Digite /sunder pair no chat e informe-o lá.
app-ready = Tudo pronto para jogar
app-leave_open = Deixe esta janela aberta enquanto joga. Você pode minimizá-la.
app-runs_elsewhere = O servidor foi iniciado fora desta janela e continua em execução se você a fechar.
app-request_title = Permitir que este mundo se conecte?
app-request = O mundo é “{ $world }”, e o usuário é “{ $user }”.
app-request_page = O pedido vem da página { $page }.
app-request_computer = Ela está em outro computador, em { $address }.
app-request_check = Só permita se o Foundry mostrar este mesmo código.
app-older_module = O módulo está desatualizado
app-older_app = Este Sunder está desatualizado
app-versions = O mundo “{ $world }” tem a versão { $theirs } do módulo, e este Sunder é da versão { $ours }.
app-older_installed = O módulo no Foundry é mais antigo que este Sunder, ou alguns arquivos dele estão corrompidos.
app-newer_installed = O módulo no Foundry é mais novo que este Sunder.
app-update_then_restart = Atualize-o e reinicie o Foundry. Seus mundos não perdem nada.
app-restart_for_update = O módulo neste computador está atualizado, então reinicie o Foundry.
app-choose_for_update = Se esse mundo está neste computador, escolha abaixo a pasta do Foundry dele e instale o módulo lá.
app-upload_update = Se esse mundo é hospedado, salve o zip e envie-o.
app-get_newer = Feche esta janela e inicie a versão mais nova do Sunder.
app-linked = Conectado: { $worlds }
app-none_linked = Nenhum mundo conectado
app-no_rulings = As últimas decisões aparecem aqui.
app-hidden_ruling = Esta decisão está oculta para os jogadores.
app-no_foundry = O Foundry não foi encontrado neste computador.
app-module_missing = O módulo ainda não está em { $folder }.
app-module_older = O módulo em { $folder } está desatualizado.
app-module_same = O módulo em { $folder } está atualizado.
app-module_newer = O módulo em { $folder } é mais novo que este Sunder.
app-choose_title = Escolha a pasta de dados do usuário do Foundry
app-save_title = Salvar o módulo para um Foundry hospedado
app-installed = O módulo está instalado. O Foundry o verá na próxima vez que iniciar.
app-zip_saved = O zip foi salvo como { $file }. No The Forge, envie-o pelo Import Wizard. Em outra hospedagem, use o gerenciador de arquivos dela para extraí-lo em Data/modules/gurps-sunder. Depois reinicie esse Foundry.
app-port_changed = O Sunder agora usa outra porta. No Foundry, clique em Conectar mais uma vez.
app-close_question = Há um mundo conectado. Se você fechar esta janela, o Sunder não decide nada até ser iniciado de novo. Fechar?
app-not_running = O Sunder não está em execução
app-port_in_use = Outro programa está usando a porta { $port }, onde o Foundry procura o Sunder. Se for um Sunder anterior, feche-o e tente de novo. Caso contrário, use outra porta, e Conectar a encontrará.
app-port_barred = Este computador não deixa o Sunder usar a porta { $port } ({ $reason }). Use outra porta, e Conectar a encontrará.
app-unwritable = O Sunder não consegue gravar na própria pasta, { $folder } ({ $reason }). Confira se há espaço no disco e se a sua conta e o antivírus permitem alterações ali. Depois tente de novo.
app-journal_in_use = Outro Sunder já está em execução. Feche-o e tente de novo.
app-journal_too_new = Um Sunder mais novo foi usado neste computador, e este não consegue ler o histórico dele. Feche esta janela e inicie a versão mais nova.
app-other_version = A versão { $theirs } do Sunder já está em execução, e esta é a versão { $ours }. Feche a outra e tente de novo.
app-stopped = O servidor parou. Tente de novo, e esta janela inicia um servidor próprio.
app-cant_start = O servidor não pôde ser executado ({ $reason }). Tente de novo e, se falhar outra vez, envie o log com um relato de erro.
app-not_foundrys = { $folder } não é a pasta de dados do Foundry. Escolha a que o Foundry mostra como Caminho dos Dados do Usuário (User Data Path) em Setup, Configurar.
app-install_failed = Não é possível gravar o módulo em { $folder } ({ $reason }). Feche o Foundry, confira se há espaço no disco e se a sua conta pode alterar essa pasta, e tente de novo.
app-install_is_link = O módulo em { $folder } é um link para outra pasta. Remova o link e tente de novo.
app-zip_failed = Não é possível salvar o zip como { $file } ({ $reason }). Escolha outra pasta.
app-cant_open = Nenhum programa abriu { $file }. Abra-o manualmente nesse local.
app-move_first = O Sunder está sendo executado de um local temporário. Mova-o para uma pasta própria, inicie-o de lá e marque isto de novo.
app-autostart_failed = Este computador não aceitou a alteração ({ $reason }). Você pode continuar iniciando o Sunder manualmente.
app-choices_lost = Não é possível ler as preferências da janela em { $file }, então ela começa com as de costume.
app-failed = Algo deu errado nesta janela ({ $reason }). Seus mundos não foram afetados. Os detalhes estão no log.

## armor

armor-condition = { $written } só vale em algumas situações, e não se aplica
armor-limited = só vale contra certos danos, e os pontos de impacto não têm RD dividida para isso, então não se aplica
armor-remark_unread = só os primeiros valores de { $written } são usados
armor-dr_differs = o tronco lhe deixa RD { $dr }, que não é o que uma peça dessas oferece
armor-piece_left_out = a peça está equipada, mas a RD do tronco não deixa nada para ela
armor-trait_left_out = a RD do tronco não parece incluir todo o seu valor
armor-star_differs = uma peça dessas é rígida, mas o * após a RD indica flexível
armor-location_differs = o nome e a rolagem divergem: conta como { $location }, embora possa ser { $rival }
armor-split_differs = as notas e o ponto de impacto dão RDs divididas diferentes, e vale a do ponto de impacto
armor-split_missing = uma armadura dessas tem RD dividida, mas a ficha dá um só valor, que é usado contra tudo
armor-split_unknown = a ficha não diz para que serve o segundo valor da RD dividida, então vale o primeiro
armor-split_laser = a RD maior só vale contra lasers, então a menor é usada
armor-split_lost = a importação do Game Aid manteve { $change } de RD contra algum dano, mas não diz qual, então isso não se aplica
armor-split_restored = a importação do Game Aid perdeu os tipos da RD dividida, então valem os usuais para essa armadura

## cards

card-guess = Suposição
card-working = Os cálculos
card-more = Mais
card-adjust = Ajustar o ferimento
card-someone = Alguém
card-no_one = nenhum alvo
card-house_rule = regra da casa
card-weapon = arma
card-blow = Um golpe
card-pairing = { $attack } vs. { $defense }
card-pairing_with = { $attack } vs. { $defense } ({ $item })
card-summary = { $parts }
    .separator = {" "}
tag-undone = Desfeito
tag-overridden = Mestre interveio
tag-elsewhere = Aplicado no Game Aid
tag-preview = Prévia
tag-late = Rolado offline
tag-asking = Pendente
tag-lone = Pendente
tag-unanswered = Sem resposta
tag-hidden = Oculto
tag-refused = Não gravado
verdict-missed = { $attacker } erra.
verdict-no_target = { $attacker } acerta, sem alvo definido.
verdict-provisional = { $attacker } acerta { $defender }, que ainda pode se defender.
verdict-hit = { $attacker } acerta { $defender }.
verdict-critical = { $attacker } acerta um golpe fulminante em { $defender }.
verdict-broken_through = { $attacker } rompe a guarda de { $defender }.
verdict-defended = { $defense ->
        [dodge] { $defender } se esquiva do ataque de { $attacker }.
        [block] { $defender } bloqueia o ataque de { $attacker }.
        [cross_parry] { $defender } apara o ataque de { $attacker } com as armas cruzadas.
        [clashing_parry] { $defender } apara com embate o ataque de { $attacker }.
       *[parry] { $defender } apara o ataque de { $attacker }.
    }
verdict-beat_begun = { $attacker } tenta uma batida contra { $item } de { $defender }.
verdict-beat_hit = { $attacker } afasta { $item } de { $defender } com uma batida.
verdict-beat_defended = { $defender } resiste à batida de { $attacker }.
verdict-sunder_begun = { $attacker } tenta golpear { $item } de { $defender }.
verdict-sunder_hit = { $attacker } golpeia { $item } de { $defender }.
verdict-sunder_defended = { $defender } desvia o golpe de { $attacker } contra { $item }.
verdict-disarm_begun = { $attacker } tenta arrancar { $item } da mão de { $defender }.
verdict-disarm_hit = { $attacker } joga { $item } de { $defender } para o lado.
verdict-disarm_defended = { $defender } frustra o desarme de { $attacker }.
verdict-undone = O ataque de { $attacker } contra { $defender } foi desfeito.
fact-worn = { $item } perde { $lost } PV: { $hp }/{ $full }.
fact-worn_vague = { $item } sofre dano.
fact-remnant = { $item } quebra, e resta { um-remnant }.
fact-broken = { $item } quebra e não serve mais.
fact-destroyed = { $item } se despedaça.
fact-piece = A cabeça da arma fica no chão e pode servir como { um-piece }.
fact-flung = { $item } escapa da mão e voa { yards }.
fact-dropped = { $item } cai no chão.
fact-unready = { $item } perde o preparo.
fact-stuck = { $item } se prende.
fact-injury = { $name } sofre { $injury } de lesão ({ $kind }) { em-where }.
fact-injury_vague = { $name } sofre um ferimento { em-where }.
fact-injury_due = { $name } está para sofrer { $injury } de lesão ({ $kind }) { em-where }.
fact-injury_due_vague = { $name } está para sofrer um ferimento { em-where }.
fact-bruise = impacto, através da armadura
fact-stopped = O golpe { em-where } não causa lesão.
fact-pierced = O que atravessa o escudo não causa lesão { em-where }.
fact-would_stop = O golpe { em-where } não causaria lesão.
fact-crippled = { $name } sofre uma lesão incapacitante { em-where }.
fact-part_destroyed = { $name } tem uma parte do corpo destruída: { $where }.
fact-armor_name = Armadura ({ $where })
fact-armor_wear = A armadura de { $name } sofre { $wear } de desgaste.
fact-armor_wear_vague = A armadura de { $name } fica avariada.
fact-knockback = { $name } sofre uma projeção de { yards }.
fact-beaten = { $name } tem -{ $penalty } nas defesas até o fim do próximo turno de { $foe }.
fact-beaten_item = { $name } tem -{ $penalty } nas defesas com { $item } até o fim do próximo turno de { $foe }.
fact-control = { $name } ganha { $points } PC.
fact-sound = { $item } está sem danos.
fact-shock = Choque -{ $shock }.
fact-major_wound = Ferimento grave.
fact-shock_major_wound = Choque -{ $shock }, ferimento grave.
note-modifier = O Sunder somou { SIGNED($value) } à rolagem de { $roll } ({ $why }).
note-modifier_back = O Sunder retirou da rolagem de { $roll } o { SIGNED($value) } ({ $why }), que não se aplica.
note-not_declared = Essa rolagem não pode ser feita como declarada ({ $what }), então valeu como uma comum.
note-no_retreat = Aparar com Embate não permite retirada, então o Sunder somou { SIGNED($value) }.
note-remnant = A arma está quebrada, então a rolagem de { $rolled } conta como { $total } { $type }.
note-die = { $die } { $total }
note-damage = { $die } { $total } ({ $formula })
note-rolled = O Sunder rolou: { $dice }.
    .separator = ;{" "}
note-awaits_damage = Aguardando a rolagem de dano de { $attacker }.
note-preview = Isto é uma prévia: nada foi gravado.
note-late = Estas rolagens foram feitas na ausência do Sunder, então nada foi gravado.
note-asking = O Sunder perguntou para que era uma rolagem, e não grava nada aqui até que quem rolou ou o Mestre responda.
note-unresisted = Nada é gravado até { $name } fazer a rolagem pendente.
note-not_in_hand = { $item } constava como item { $state }, mas o Sunder aceitou a rolagem como foi feita.
note-lone = Nenhuma defesa virá depois desta rolagem, então o Sunder a grava na próxima rolagem ou no próximo turno, caso tenha sido um engano.
note-cannot_defend = { $name } não pode se defender: Ataque Total ou fora de combate.
beat-defended_early = { $name } se defendeu do ataque seguinte (#{ $number }) antes de a batida ser resolvida. Com o { SIGNED($value) } dela, essa defesa teria falhado. Ela vale, a menos que você a mude.
note-unanswered = Uma pergunta sobre estas rolagens ficou sem resposta, então nada foi gravado.
note-kept = A rolagem de { $die } foi trocada pelo { $total }, e o resultado foi recalculado.
note-also_applied = Esta rolagem de dano já foi aplicada a { $name } (#{ $number }). Desfaça aquela aplicação se o dano era deste golpe.
note-given_back = { $name } recebeu de volta o que havia sido descontado: { $injury } PV.
note-given_back_vague = { $name } recebeu de volta os PV descontados.
note-retargeted = O alvo era { $was }, e agora o ataque é contra { $name }.
note-deleted = { $name } apagou do chat uma destas rolagens, que por isso não conta mais.
note-same_roll = Este dano foi rolado para o ataque contra { $name } (#{ $number }).
note-swapped = A rolagem de { $die } foi trocada com a de #{ $number }, e o resultado foi recalculado.
note-luck = { $name } usou Sorte na rolagem de { $die } e ficou com o { $total } (entre { $rolls }).
note-earlier_stands = O resultado anterior vale até o Mestre aplicar este.
note-move_by_hand = O Sunder não consegue mover { $name } daqui: mova o token { yards } manualmente.
choice-weapon = Atingir a arma
choice-target = Atingir quem a empunha
choice-impale = Perfurar o escudo
choice-crush = Causar contusão
choice-bind = Prender
choice-no_bind = Não prender
control-roll = Rolar { $die }
control-roll_against = Rolar { $die } ({ $target })
control-parry = Aparar
control-block = Bloqueio
control-dodge = Esquiva
control-pickup = Apanhar
control-recover = Preparar
control-apply = Aplicar lesão { $injury }
control-apply_ruling = Aplicar
control-apply_selected = Aplicar ao token selecionado
control-no_defense = Sem defesa
control-location = Ponto de impacto
control-move = Mover { yards }
control-use_roll = Usar esta rolagem
control-use_roll_of = Usar esta rolagem ({ $total })
control-swap = Trocar com #{ $number }: { $attack }
control-reveal = Revelar
control-undo = Desfazer
control-redo = Refazer
control-retry = Tentar de novo
control-reroll = Rolar de novo…
control-die = Dado: damage 12
control-force = Forçar…
control-force_whose = { $outcome } ({ $whose })
control-dialog = Abrir no Game Aid
control-applied = Aplicado
control-moved = Movido
control-asking = Pendente
control-wound_anyway = Ferir mesmo assim
control-undo_those = Desfazer essas também
control-only = Só #{ $number }
control-armoury = Teste de Armeiro
control-mend = Consertar tudo
control-skill = NH de Armeiro para o teste
modifier-beat = batida
modifier-sunder = golpe em item
modifier-disarm = desarme
modifier-chink = fenda
modifier-gap = vão na armadura
modifier-grip = Empunhadura Defensiva
modifier-clashing_parry = Aparar com Embate
modifier-cross_parry = Aparar Cruzado
modifier-supported_parry = Aparar Apoiado
modifier-shield_gone = escudo perdido
modifier-shield_stowed = escudo guardado
modifier-shield_unready = escudo despreparado
modifier-shield_db = BD do escudo
modifier-remnant = arma quebrada
modifier-beaten = sofreu batida
modifier-beaten_item = afastado por batida
modifier-feint = finta
modifier-other_attack = valeu contra outro ataque
modifier-no_db = sem BD para uma arma
modifier-retain_weapon = Reter Arma
badge-remnant = quebrou: { $remnant }
badge-beaten = batida -{ $penalty }
badge-stowed = guardado
badge-thrown = arremessou { $count }
badge-left = { $count ->
        [one] resta { $count }
       *[other] restam { $count }
    }
badge-armor = { $where }: desgaste { $wear }
badge-title_plain = { $item }: { $text }
badge-title_pickup = { $item }: { $text }. Clique para apanhar.
badge-title_recover = { $item }: { $text }. Clique para preparar.
badge-title_hand = { $item }: { $text }. Clique para pôr de volta no braço.
warning-useless = { $item }: item { $state }.
warning-dropped = { $item } caiu e está no chão.
warning-thrown = { $item } está no chão, após o arremesso.
warning-unready = { $item }: item despreparado.
warning-remnant = { $item } quebrou e funciona como { um-remnant }.
warning-failing = { $item } está com 0 PV ou menos e pode quebrar neste uso.
ask-defense = Para que foi a rolagem de { $kind } ({ $total }) de { $name }?
ask-damage = Para que foi a rolagem de dano ({ $total }) de { $name }?
ask-repeated = { $name } rolou o ataque { $count ->
        [2] duas vezes
       *[other] { $count } vezes
    }. Qual vale?
ask-luck = { $name } rolou { $die } de novo. Qual rolagem vale?
ask-feint_damage = { $name } rolou dano depois de uma finta, que não causa nenhum. Era um ataque?
ask-gm_decides = { $question } Só o Mestre pode deixar que valha.
ask-first_in_list = Nada foi gravado, pois isto ainda está em aberto: { $question } Responda na lista de pendências.
ask-first = Nada foi gravado, pois isto ainda está em aberto: { $question }
answer-waiting = { $attack } de { $attacker }
answer-early = { $attack } de { $attacker }, ataque rolado depois
answer-misaimed = { $attack } de { $attacker }, embora o alvo fosse { $defender }
answer-namesake = { $attack } de { $attacker }, que era para este token de { $defender }, embora o alvo fosse outro
answer-second = Uma segunda defesa contra { $attacker }
answer-instead = Trocar a defesa que falhou pelo { $total }
answer-damage = { $attack } contra { $defender }
answer-damage_other_row = { $attack } contra { $defender }, embora não seja o dano desse ataque
answer-twin = A defesa do alvo de { $attacker }, rolada na ficha errada
answer-damage_other_target = { $attack } contra { $defender }, que não é o alvo atual
answer-damage_twin = { $attack } de { $attacker } contra { $defender }, com rolagem em outra ficha
answer-rolled = { $attack } (tirou { $total })
answer-none = Outra coisa
answer-both = { $count ->
        [2] Ambas: dois ataques
       *[other] Todas: { $count } ataques
    }
answer-only = Só o { $total }
answer-one_of = { $answer } ({ $place } de { $count })
answer-only_row = Só { $attack }, o { $total }
answer-on = { $answer }, contra { $defender }
answer-lucky = Sorte: ficar com o { $total }
answer-no_luck = Sem Sorte: vale o { $total }
answer-feint = A primeira foi uma finta
answer-outdated = Essa pergunta já foi resolvida.
answer-for_the_gm = Só o Mestre pode dar essa resposta.
answer-not_offered = Isso não responde a #{ $number }. Escolha entre: { $others }.
prompt-defense = { $defender }: defenda-se do ataque de { $attacker }, { $attack }.
prompt-second_defense = { $defender }: segunda defesa contra o ataque de { $attacker }, { $attack }.
prompt-damage = { $attacker }: role o dano em { $defender }.
prompt-damage_undefended = { $attacker }: role o dano em { $defender }, que não se defende.
prompt-earlier = De antes: { $prompt }
prompt-declared_attack = { $what } com { $attack }
prompt-defense_unseen = { $defender }: defenda-se de um ataque.
prompt-damage_stopped = { $name }: role o dano, para ver o que o golpe detido faz ao equipamento.
prompt-aimed = Alvo: { $defender }.
prompt-damage_for = { $attacker }: role o dano de { $attack } em { $defender }.
prompt-target = { $attacker }: quem foi o alvo de { $attack }?
prompt-roll = { $name }: role { $die }.
prompt-task = Role { $die }. { $summary }
prompt-declared = { $name } declarou: { $what }.
button-dodge = Esquiva { $score }
button-parry = Aparar { $score }: { $item }
button-parry_bare = Aparar { $score }: mãos nuas
button-block = Bloqueio { $score }: { $item }
button-damage = Dano { $damage }
button-target = Usar meu alvo
button-retarget = Mudar para meu alvo
button-count_as_hit = Contar como acerto
button-feint = Foi uma finta
button-no_feint = Foi um ataque
button-luck = Sorte (a cada { $minutes } min)
button-luck_against = Sorte contra (a cada { $minutes } min)
button-dismiss = Dispensar
button-cancel = Cancelar
roll-title = para a rolagem de { $die }
roll-title_luck = Sorte na rolagem de { $die }
roll-luck_spent = A Sorte de { $name } ainda não voltou, então essa rolagem não vale.
roll-not_waiting = Nada aguardava essa rolagem, então vale a anterior.
feint-waiting = { $attacker } faz uma finta contra { $defender }, que ainda precisa resistir.
feint-no_target = { $attacker } faz uma finta, sem alvo definido.
feint-failed = A finta de { $attacker } falha.
feint-resisted = { $defender } percebe a finta de { $attacker }.
feint-this_turn = A finta de { $attacker } deixa { $defender } com -{ $penalty } na defesa contra o ataque deste turno.
feint-next_turn = A finta de { $attacker } deixa { $defender } com -{ $penalty } na defesa contra os ataques do próximo turno.
feint-undone = A finta de { $attacker } foi desfeita.
feint-roll = { $name } tirou { $total } contra { $level }.
drop-again = Essa rolagem já foi aplicada a { $name } (#{ $number }), então nada foi gravado.
drop-in_game_aid = Essa rolagem já foi aplicada a { $name } (#{ $number }), então nada foi gravado. O ferimento veio da janela do Game Aid, e desfazer #{ $number } não o reverteu: altere os PV na ficha, ou role o dano de novo para um novo golpe.
drop-other_roll = { $name } já sofreu esse golpe (#{ $number }) por outra rolagem, então nada foi gravado.
drop-for_another_hit = Esse golpe (#{ $number }) já tem seu dano, e esta rolagem pode ser do outro ataque de { $name }, então nada foi mudado. Para que ela conte aqui, clique em Usar esta rolagem no cartão.
drop-defended = { $name } deteve esse golpe (#{ $number }), então ele não fere ninguém.
drop-only_by_apply = Essa rolagem pode ser de um ataque de { $name }, então nada foi gravado. Se for um acerto à parte, clique em Aplicar em #{ $number }.
drop-for_the_gm = Só o Mestre pode aplicar esse golpe.
edit-recover = { $name } faz uma manobra Preparar.
edit-readied = { $name } prepara { $item }.
edit-relieved = { $name } se recupera da batida.
edit-pickup = { $name } apanha { $item }.
skipped-item = { $item } de { $name } mudou desde então, e essa mudança posterior permanece.
skipped-healed = { $name } já havia recuperado { $amount } disso, então essa parte não altera a ficha.
skipped-status = { $name } já saiu da condição “{ $status }”, então não foi preciso retirá-la.
skipped-position = { $name } se moveu desde então, por isso o token fica onde está.
skipped-token = Uma ficha fica como está, porque o token não existe mais.
gone-token = O token de { $name } não existe mais, então não é possível recalcular #{ $number }. O que foi gravado continua valendo, a menos que o Mestre o desfaça.
gone-owner = Um token envolvido não existe mais, então não é possível recalcular #{ $number }. O que foi gravado continua valendo, a menos que o Mestre o desfaça.
gone-gear = Um item envolvido saiu da ficha, então não é possível recalcular #{ $number }. O que foi gravado continua valendo, a menos que o Mestre o desfaça.
failed-title = O Foundry recusou algumas alterações do Sunder.
failed-not_on_sheets = Nem tudo isto está nas fichas, pois o Foundry recusou uma alteração.
failed-prompt = O Foundry recusou parte de #{ $number }.
failed-hp_changed = O ferimento de #{ $number } nunca foi gravado, e os PV de { $name } mudaram desde então. Se você o descontou manualmente, desfaça #{ $number }. Se não, tente gravá-lo de novo antes.
failed-dropped_again = O Foundry recusou o ferimento dessa rolagem em { $name } (#{ $number }).
failed-no_reason = nenhum motivo foi informado
failed-note = Não foi possível gravar parte disto: { $why }
failed-ruling = O cartão de #{ $number } tem um botão para tentar de novo.
restart-world_behind = Este mundo é mais antigo que o histórico do Sunder, como acontece ao restaurar um backup.
restart-world_ahead = Faltam no histórico do Sunder as últimas decisões deste mundo, como acontece em um computador novo.
restart-consequence = PV e desgaste ficam como estão. Os lances em aberto são encerrados, e as decisões anteriores não podem ser desfeitas.
restart-running = Batidas, fintas, empunhaduras, declarações e o choque que aguardava o turno da vítima terminam aqui. O choque que já está em um token não termina sozinho: selecione o token e digite /sunder clear shock.
leftover-title = O que estava em curso quando o Sunder perdeu o fio da luta
leftover-shock = { $name } está com choque, que não termina sozinho. Ele pode ser do Sunder ou ter sido posto manualmente.
leftover-clear = Remover o choque de { $name }
leftover-ended = Terminou para { $name }: { $what }.
leftover-ending = Termina para { $name } assim que o Sunder puder gravar nessa ficha: { $what }.
leftover-turn = É o turno de { $name }, com 0 PV ou menos. O Sunder não sabe se o teste deste turno já foi feito.
leftover-more = Outros que podem ter choque ou uma penalidade, e não estão na lista: { $count }.
leftover-cleared = O choque de { $name } foi removido.
leftover-no_shock = Não sobrou choque em { $name }. O choque de uma decisão termina sozinho, ou com Desfazer.
refusal-not_your_roll = Alguém rolou por um token que não lhe pertence.
refusal-not_three_dice = Uma rolagem de 3d não pode dar { $total }.
refusal-not_your_token = Esse token não é seu. Selecione um dos seus ou peça ao Mestre.
refusal-preview = A prévia está ativada, então nada pode ser gravado. Desative-a com /sunder rules preview off.
refusal-ignored = O Sunder não decidiu nada sobre isto (de { $name }).
refusal-too_many_open = Encerrado: o Sunder guarda { $most } golpes não aplicados, e este era o mais antigo. Aplique-o manualmente.
flags-newer = O desgaste de { $name } foi salvo por um Sunder mais novo. Atualize o Sunder; nada foi gravado.
flags-damaged = Os registros do Sunder sobre { $name } estão corrompidos (em { $place }), então nada foi gravado. Para limpá-los, selecione o token e digite /sunder forget everything.
sheet-unreadable = Não é possível ler a ficha de { $name }: { $why }
sheet-too_large = A ficha de { $name } é grande demais para o Sunder: { DECIMAL($size) } MiB, e o limite é { $limit }. Encurte as notas e tire delas as imagens coladas, ou use só o Game Aid para esse personagem.
sheet-crowded = A ficha de { $name } ({ DECIMAL($size) } MiB) e as outras necessárias aqui passam, juntas, do limite de { $limit } MiB do Sunder. Encurte as notas e tire delas as imagens coladas, ou resolva isto só com o Game Aid.
sheet-too_large_vague = Uma ficha necessária aqui é grande demais para o Sunder, então nada foi feito. O Mestre foi avisado.
sheet-left_out = O Sunder deixou { $name } de fora.
sheet-no_turn = O Sunder não decidiu nada no turno de { $name }.
sheet-no_aftermath = O Sunder não conseguiu listar o equipamento danificado de { $name }.
sheet-now_stun = Rolar para sair do atordoamento
sheet-now_consciousness = Rolar para manter a consciência
sheet-now_ready = Concluir o Preparar
sheet-now_gear = Mostrar o equipamento
settings-words = As palavras próprias da mesa estão corrompidas. Limpe-as com /sunder word forget all.
settings-location = O Sunder não conhece o ponto de impacto padrão, { $location }. Defina-o com /sunder rules default_location torso.
gear-title = Equipamento de { $name } (ST { $st })
gear-pounds = { DECIMAL($pounds) } lb
gear-shield = escudo, BD { $db }
gear-guess = { $thing }: { $field } { $value }
gear-armor_guess = { $places }: conta como { $value }
gear-unread = A ficha não informa { $figure }, então o valor é uma suposição. Preencha-o na ficha.
gear-correct = Corrigir { $field }…
gear-legend = Um ? marca um valor que não está na ficha.
gear-legend_player = Um ? marca um valor que não está na ficha. O Mestre pode corrigi-lo.
gear-none = Nada aqui pode quebrar.
gear-mode = { $mode }: { $motion }, { $damage }, ST { $st }, mãos { $hands }, alcance { $reach }
gear-close = C
gear-heading_item = Item
gear-heading_kind = Tipo
gear-heading_weight = Lb
gear-heading_dr = RD
gear-heading_hp = PV
gear-heading_state = Est.
gear-typed = { $field }: { $hint }
gear-guessed = { $figure }?
gear-quality_kind = { $kind } (qual. { $quality })
gear-layer = { $family } { $dr }
gear-layers = { $layers }
    .separator = {" "}+{" "}
gear-armor = { $where }: { $layers }
ask-family = Corrigir o tipo de armadura…
ask-flexible = É flexível?
ask-db_in_scores = O BD já está nas defesas?
ask-rimmed = Tem borda de metal?
ask-buckler = É um broquel?
ask-two_handed = É de duas mãos?
aftermath-title = O combate acabou. Equipamento danificado ou no chão:
aftermath-item = { $item } de { $name }: { $state }

## commands

command-unknown = O comando “{ $typed }” não existe. /sunder help lista os comandos.
command-close = O comando “{ $typed }” não existe. Você quis dizer /sunder { $close }?
command-gm_only = Só o Mestre pode usar /sunder { $name }. Peça a ele, ou veja o que você pode usar com /sunder help.
command-gm_only_ready = Só o Mestre pode usar /sunder ready. Para fazer uma manobra Preparar, use /sunder recover.
command-done = Feito. Não há nada de novo para mostrar.
command-done_now = Feito, em #{ $number }. { $summary }
command-done_for = Feito, em #{ $number }: { $attacker } contra { $defender }.
command-usage = Digite assim: { $usage }
command-token_gone = Esse token não existe mais, ou não tem ator. Selecione outro, ou indique um no final: on NAME.
command-no_token = Selecione um token antes, ou indique um no final: on NAME.
command-which_item = Qual item de { $name }? Indique um destes: { $names }.
command-no_ruling = O Sunder não tem a decisão #{ $number }. Talvez ela seja antiga demais. O número fica no alto de cada cartão, e o Mestre lista as últimas com /sunder log.
command-not_an_exchange = #{ $number } não é um lance. Informe o número do cartão do ataque, ou omita-o para usar o último ataque.
command-no_rolls = #{ $number } não é um lance e não tem essa rolagem para mudar. /sunder undo #{ $number } desfaz essa decisão.
command-is_undone = A decisão #{ $number } foi desfeita. /sunder redo #{ $number } a traz de volta.
command-number = “{ $what }” aceita um número inteiro de { $least } a { $most }, e não “{ $typed }”.
name-same = Há mais de { $what } com o mesmo nome para “{ $typed }” ({ $names }). Selecione ou marque como alvo o que você quer.
name-doubtful = “{ $typed }” corresponde a mais de { $what }: { $names }. Digite uma parte maior do nome.
name-two_types = “{ $typed }” pode ser dois tipos de dano: { $first } ou { $second }. Digite a palavra entre parênteses.
name-type = { $name } ({ $word })
type_in_full-imp = perfuração
type_in_full-pi = perfurante
name-close = “{ $typed }” não é { $what }. Você quis dizer { $close }?
name-unknown = “{ $typed }” não é { $what }. Escolha entre: { $names }.
name-list = { $names }
    .separator = ;{" "}
what-token = um token desta cena
what-item = um item de { $name }
what-attack = um ataque de { $name }
what-die = uma rolagem de #{ $number }
what-location = um ponto de impacto
what-target = um alvo possível
what-grip = uma empunhadura
what-outcome = um resultado que se possa forçar
what-answer = uma resposta
what-choice = uma escolha
what-figure = um valor que se possa definir
what-state = um estado
what-remnant = um resto de arma
what-preset = uma predefinição
what-switch = uma opção
what-control = um controle de ferimento
what-pool = uma reserva ou um controle de recurso de { $name }
what-effect = um efeito de crítico
what-roll = um teste que se possa pedir
what-armoury = uma perícia Armeiro
none-undo = Não há nada para desfazer. /sunder log lista as últimas decisões, e /sunder gear altera um item diretamente.
none-redo = Não há nada para refazer. /sunder log lista as últimas decisões e marca as desfeitas.
none-retry = Nenhuma gravação falhou. Se uma ficha parece errada, /sunder doctor verifica a conexão.
none-exchange = Não há lance para mudar. Informe o número do cartão, como #7, ou role antes o ataque na ficha.
none-roll = Não há rolagem pendente. A lista ao lado da luz do Sunder mostra o que espera por você.
none-defense = Nenhum ataque aguarda essa defesa. Se uma foi rolada por engano, o Mestre pode invalidá-la com /sunder force hit.
none-attack = Não há ataque recente seu para mudar. Role antes o ataque na ficha, ou peça ao Mestre que informe o número dele.
none-clash = Não há Aparar com Embate à espera de uma escolha. Declare um com /sunder clash antes de rolar a defesa.
none-apply = Não há nada à espera de aplicação. Para ferir um token, solte uma rolagem de dano sobre ele.
none-spare = Não há outra rolagem de dano para usar. Para mudar o dano, informe o valor: /sunder damage 9.
none-swap = Essa defesa só cabia em um ataque. /sunder tie a move para qualquer outro.
none-death = Ninguém aguarda a sua palavra sobre uma morte. /sunder status lista as pendências.
none-reveal = Não há decisão oculta. /sunder reveal gear mostra os selos ocultos do token selecionado.
undo-resting = Há decisões posteriores que dependem de #{ $number }: { $later }. Desfazer essas também, ou alterar só #{ $number }?
undo-game_aid_stays = Se a janela do Game Aid aplicou alguma lesão, ela não foi revertida. Altere isso na ficha.
undo-for_the_gm = É tarde demais: agora só o Mestre pode mudar isso. Peça a ele.
undo-stands = A decisão #{ $number } não foi desfeita. Ela já está valendo, e /sunder undo #{ $number } a desfaz.
undo-done = Desfeito: #{ $number }.
undo-redone = Refeito: #{ $number }.
override-no_dice = O Sunder não conhece os dados dessa rolagem. Defina-a com /sunder damage #{ $number } AMOUNT.
override-casters_dice = Só { $name } conhece os dados desse ataque. Role o dano no Game Aid.
override-critical = #{ $number } é um golpe fulminante, que não permite defesa. Mude antes o ataque: /sunder die #{ $number } attack 10.
override-nothing_to_force = #{ $number } não tem rolagem que “{ $outcome }” possa decidir. /sunder set altera um item diretamente.
override-no_such_roll = #{ $number } não tem rolagem que “{ $outcome }” possa decidir. É possível forçar: { $others }. /sunder set altera um item diretamente.
override-not_his_roll = Em #{ $number }, “{ $outcome }” não decidiria nenhuma rolagem de quem você indicou. Escolha em Forçar… no cartão.
exchange-one_victim = Selecione só o token atingido, ou indique-o: on NAME. Um golpe que teve defesa fica com o seu defensor.
exchange-one_target = Marque como alvo só o token atacado e tente de novo.
exchange-no_feint = #{ $number } não pode ter sido uma finta: é um ataque à distância, foi declarado como outra coisa ou já tem dano. O Mestre pode desfazê-lo, e então a finta pode ser rolada de novo.
exchange-gone_on = O lance #{ $number } já avançou demais para isso. O Mestre pode desfazê-lo.
exchange-no_knockback = #{ $number } não tem projeção a executar. Se falta uma rolagem ou Aplicar, faça isso antes. Caso contrário, mova o token manualmente.
exchange-not_viewed = O Sunder não consegue mover { $name }, pois o Mestre cujo navegador mantém a conexão está vendo outra cena. Abra a cena certa nesse navegador, ou mova o token { yards } manualmente.
exchange-other_defender = #{ $number } é um ataque contra { $name }, e essa defesa é de outra pessoa. Informe o número de um ataque contra quem se defendeu.
exchange-other_attacker = #{ $number } é um ataque de { $name }, e esse dano é de outra pessoa. Informe o número de um ataque de quem o rolou.
exchange-no_damage = #{ $number } não tem rolagem de dano da mesa sobre um token. Role antes o dano no Game Aid e solte-o sobre a vítima.
exchange-no_defense = #{ $number } não tem rolagem de defesa. Informe primeiro o número que tem a defesa, e depois o que deveria tê-la.
exchange-own_attack = #{ $number } tem ataque próprio, então não é um acompanhamento. Informe primeiro o número de uma rolagem de dano sem ataque.
exchange-has_follow_up = #{ $number } já tem um acompanhamento desse tipo. Solte a rolagem sobre a vítima para fazer dela um ferimento à parte.
exchange-moved = #{ $number } já moveu { $name }. Mova o token manualmente se ele deve ir mais longe.
exchange-not_hidden = A decisão #{ $number } não está oculta. Os jogadores já a veem. /sunder reveal sem número revela a última que eles não veem.
exchange-gear_revealed = Os selos de { $name } estão visíveis para os jogadores.
declare-attack = Próximo ataque de { $name }: { $what }, com { SIGNED($value) } para acertar.
declare-parry = O próximo aparar de { $name } é um { $what }, usando { $item }, com { SIGNED($value) }.
declare-no_point = { $name } não tem ataque de perfuração nem perfurante, necessário para achar uma abertura. Acrescente um à ficha, ou veja como o Sunder a lê com /sunder gear.
declare-no_weapon = { $name } não tem ataque que sirva para { $what }. Acrescente um à ficha, ou veja como o Sunder a lê com /sunder gear.
declare-foe_has_no_weapon = { $name } não tem arma na mão. Nada foi declarado: marque como alvo o oponente certo e declare de novo.
declare-foe_has_no_shield = { $name } não tem escudo erguido. Nada foi declarado: marque como alvo o oponente certo e declare de novo.
declare-no_clashing_parry = Aparar com Embate exige que { $name } empunhe uma arma capaz de golpes em balanço. Empunhe uma com /sunder hand.
declare-no_cross_parry = Aparar Cruzado exige duas armas nas mãos de { $name }. Apanhe uma que tenha caído, ou indique a segunda: /sunder cross ITEM.
declare-no_supported_parry = Aparar Apoiado exige que { $name } empunhe uma arma de uma mão. Empunhe uma com /sunder hand.
declare-empty_handed = { $name } não tem arma na mão. Empunhe uma com /sunder hand, ou apanhe uma com /sunder pickup.
declare-one_hand = { $name } segura { $item } com uma mão.
declare-two_hands = { $name } segura { $item } com as duas mãos.
declare-defensive = { $name } segura { $item } em Empunhadura Defensiva.
declare-unusable = { $item } de { $name } está no chão ou não serve mais. Apanhe o item com /sunder pickup, ou empunhe outro com /sunder hand.
declare-hand = { $name } empunha { $item }.
declare-holding = Na mão de { $name }: { $item }. Empunhar:
declare-nothing = nada
declare-canceled = O próximo ataque e o próximo aparar de { $name } são comuns.
declare-all_ready = { $name } não tem nada para preparar. Um item no chão exige /sunder pickup.
declare-nothing_dropped = { $name } não tem esse item no chão. /sunder gear mostra o que caiu ou foi levado, e /sunder recover prepara o que está só despreparado.
declare-parry_crossed = O próximo aparar de { $name } é um { $what }, usando { $item } e { $second }, com { SIGNED($value) }.
set-figures = “{ $typed }” não é um valor que se possa definir. Escolha entre: { $figures }.
set-state = { $item } de { $name } agora consta como item { $state }.
set-remnant = { $item } de { $name } agora consta como item quebrado: { $remnant }.
set-useless = inútil
set-hp = { $item } de { $name } agora tem { $hp }/{ $full } PV.
set-above_full = { $item } tem { $full } PV quando sem danos. Para aumentar isso, mude PV totais no cartão de equipamento.
set-unbreakable = { $item } não quebra. Se for uma arma, defina antes o tipo (kind).
set-corrected = { $item } de { $name }: o valor de { $figure } agora é { DECIMAL($value) }.
set-uncorrected = { $item } de { $name }: o valor de { $figure } volta a ser lido da ficha.
set-shared = Isto vale para todos os tokens desse ator. Para um só, termine a linha com “only”, ou marque “Só este token” no cartão de equipamento.
upkeep-whole = sem danos
upkeep-repaired = Conserto feito em { $item } de { $name }: sem danos.
upkeep-no_armoury = { $name } não tem a perícia Armeiro. Indique um ferreiro com “by NAME”, ou:
upkeep-nothing_damaged = { $name } não tem aí nada que um conserto melhore. /sunder gear mostra o que está danificado.
upkeep-last_one = { $name } não tem outra unidade de { $item } na ficha. Aumente a quantidade lá, ou empunhe outra arma com /sunder hand.
upkeep-drawn = { $name } saca outra unidade de { $item }, e fica com { $left } de reserva.
upkeep-not_on_sheet = A ficha de { $name } não tem { $item }. Acrescente antes o item, com os ataques, ou indique a linha com “as NAME”.
upkeep-which_copy = A ficha de { $name } tem { $count } unidades de { $item }. Diga qual é a saqueada, contando de cima: as “{ $item } { $count }”.
upkeep-give_how = Selecione só o token que entrega, e marque como alvo ou indique o que recebe: /sunder give ITEM to TOKEN.
upkeep-given = { $item } de { $giver } passa para { $taker }, como { $copy }: { $state }.
upkeep-forgotten = O Sunder esqueceu o desgaste e as correções de { $name }.
rules-title = A predefinição é { $preset }.
rules-title_changed = Feito. A predefinição é { $preset }.
rules-changed = { $title } ({ $name }): { $value }
rules-followed = { $title } ({ $name }): { $value }, como no Game Aid
rules-other_preset = A predefinição { $preset }: { $does }
rules-our_smith = Regra do próprio Sunder, já que o livro não dá o preço: um ferreiro pago trabalha como se sempre tirasse 10, e cobra por hora.
rules-how = Mude um ajuste com /sunder rules NAME VALUE. Escolher uma predefinição limpa as opções alteradas sobre ela.
rules-paused = O Sunder está pausado. Ele ignora as rolagens, e a janela de dano do Game Aid é que se abre, até você usar /sunder resume.
rules-resumed = O Sunder voltou a arbitrar.
rules-heading_setting = Ajuste
rules-heading_name = Nome
rules-heading_value = Valor
rules-switch = { $name }: { $value }. { $hint }
rules-takes_number = um número inteiro de { $least } a { $most }
rules-on = ativado
rules-off = desativado
rules-language_needs_module = Isto exige uma versão mais nova do módulo do Sunder. Atualize-o e recarregue a página.
rules-takes = { $name } aceita { $takes }, e não “{ $typed }”.
words-title = Palavras próprias desta mesa:
words-none = Esta mesa não tem palavras próprias.
words-added = “{ $word }” agora significa { $meaning }.
words-forgotten = A palavra “{ $word }” foi esquecida.
words-unknown = “{ $word }” não é uma das palavras desta mesa. /sunder word mostra a lista.
words-too_many = Uma mesa pode ter { $most } palavras. Esqueça uma antes.
words-taught = { $word }: { $meaning }
words-meanings = { $heading }: { $meanings }
log-title = Últimas decisões:
log-empty = Ainda não há decisões.
log-undo = #{ $number } { $summary }
log-redo = #{ $number } (desfeita) { $summary }
status-running = O Sunder está arbitrando pela predefinição { $preset } (opções alteradas: { $changed }; dados: { $dice }).
status-preview = O Sunder está em prévia da predefinição { $preset }, e não grava nada.
status-paused = O Sunder está pausado. /sunder resume o reativa.
status-yours = Isto espera por você.
status-none_yours = Nada espera por você.
status-idle = Não há pendências.
status-unapplied = Falta aplicar #{ $number }. { $summary }
status-roll = #{ $number }, { $attacker } contra { $defender }, aguarda uma rolagem.
status-blind = #{ $number }. { $summary }
status-task = #{ $number } aguarda uma rolagem. { $summary }
status-defense = #{ $number }, { $attacker } contra { $defender }, aguarda uma defesa.
status-damage = #{ $number }, { $attacker } contra { $defender }, aguarda o dano.
odds-not_allowed = O Mestre não liberou as chances para os jogadores, pois elas entregam os valores do oponente. Ele pode liberá-las com /sunder rules player_odds on.
odds-no_target = Selecione um token, marque outro como alvo e pergunte de novo.
odds-no_location = { $name } não tem o ponto de impacto { $typed }. A ficha tem: { $places }.
odds-no_attack = { $name } não tem um ataque { $typed } que cause dano. A ficha tem: { $attacks }.
odds-none = nenhum
odds-working = Calculando as chances…
odds-title = { $attack } de { $attacker } contra { $defender }
odds-mean_injury = Lesão média
odds-missed = Erro
odds-defended = Defesa
odds-hit = Acerto
odds-clean = Defesa limpa
odds-damaged = Item danificado
odds-unready = Item despreparado
odds-dropped = Item no chão
odds-broken = Item quebrado
odds-destroyed = Item destruído
odds-knocked_back = Projeção
odds-injured = Lesão
odds-attacker_harmed = Arma do atacante afetada
job-busy = O Sunder ainda está cuidando de perguntas anteriores. Pergunte de novo daqui a pouco.
job-too_slow = Isso levou mais de { DECIMAL($seconds) } s, então o Sunder desistiu. Pergunte de novo sobre um só ataque: /sunder odds ATTACK.
job-failed = O Sunder não conseguiu calcular isso. Os detalhes estão no errors.log do servidor.
manual-title = Comandos do Sunder
manual-intro = Digite `/sunder` e um comando no chat. Os botões dos cartões e do menu do token executam os mesmos comandos.
manual-reading = Troque as palavras em maiúsculas pelas suas; as que estão entre parênteses podem ser omitidas. #N é o número de um cartão; sem ele, o comando usa a última decisão que servir, ou a última sobre o token que você indicar.
manual-names = Um comando age sobre os tokens selecionados, ou sobre um que você indique com “on NAME” no final ou @NAME em qualquer lugar. Basta uma parte inequívoca do nome, em maiúsculas ou minúsculas; ponha entre aspas o nome que contenha uma palavra como “on” ou “to”.
manual-resting = Quando há decisões posteriores que dependem da que você desfaz ou muda, o Sunder avisa e não altera nada. Termine o comando com `all` para desfazê-las também, ou com `only` para mantê-las.
manual-macros = Uma macro de chat aceita as mesmas linhas. Uma macro de script chama `game.modules.get("gurps-sunder").api.command("undo")`.
manual-common = O que o Mestre mais faz
manual-show = Mostrar
manual-declaring = Declarações
manual-rulings = Decisões
manual-wounds = Ferimentos
manual-gear = Equipamento
manual-table = A mesa
manual-owner = O dono do token
manual-gm = O Mestre
manual-anyone = Qualquer um
manual-heading_command = Comando
manual-heading_does = O que faz
manual-heading_who = Quem
common-undo = Desfazer a última coisa que aconteceu: { $example }
common-die = Mudar uma rolagem e recalcular o resto: { $example }
common-force = Decidir um resultado, como o de uma lâmina aguentar: { $example }
common-gear = Ver o equipamento do token selecionado, onde o Mestre pode mudar qualquer coisa: { $example }
common-repairs = Consertar o equipamento do grupo e somar o custo: { $example }
common-beat = Fazer do seu próximo ataque uma batida: { $example }
common-grip = Segurar a arma com as duas mãos: { $example }
common-recover = Preparar uma arma despreparada ou afastada por batida: { $example }
common-pickup = Apanhar o que você deixou cair: { $example }
help-beat = O próximo ataque é uma batida na arma ou no escudo do alvo.
help-strike = O próximo ataque visa quebrar a arma ou o escudo do alvo.
help-disarm = O próximo ataque tenta arrancar a arma ou o broquel do alvo.
help-chink = O próximo ataque visa uma fenda na armadura.
help-gap = O próximo ataque visa um vão entre as peças da armadura.
help-clash = O próximo aparar é um Aparar com Embate.
help-cross = O próximo aparar é um Aparar Cruzado, com esta segunda arma.
help-support = O próximo aparar é um Aparar Apoiado.
help-cancel = Cancela um ataque ou aparar declarado.
help-grip = Define a empunhadura da arma que está na mão.
help-hand = Põe uma arma na mão, ou um escudo no braço.
help-recover = Faz uma manobra Preparar: prepara o que está despreparado e encerra a penalidade de uma batida.
help-pickup = Apanha o que caiu ou foi arremessado.
help-roll = Faz uma rolagem pendente em um cartão.
help-choose = Faz uma escolha que um Aparar com Embate deixa em aberto.
help-target = Dirige um ataque ou uma finta ao token que você marcou como alvo.
help-undefended = Diz que um ataque não encontra defesa.
help-feint = Diz que uma rolagem de ataque foi uma finta ou, com no, que foi um ataque.
help-answer = Responde à pergunta #N com um lance, um total a manter, none, both ou feint, como fazem os botões dela.
help-apply = Aplica a lesão de um golpe, ou uma decisão que foi apenas proposta.
help-move = Move um token conforme a projeção sofrida.
help-undo = Desfaz uma decisão ou um comando.
help-redo = Traz de volta uma decisão desfeita. Com “again”, também tira o que já tinha sarado do ferimento.
help-die = Muda uma rolagem de uma decisão e a resolve de novo, mantendo as outras.
help-reroll = Repete uma rolagem de uma decisão.
help-location = Muda o ponto que um golpe atingiu, ou o sorteia na tabela da própria vítima.
help-wound = Muda um detalhe de um ferimento, como dr 4, type burn ou explosion 3. O valor default desfaz a mudança.
help-critical = Aplica o efeito que você rolou na sua tabela de golpes fulminantes ou de erros críticos, como double ou dropped.
help-kill = Deixa morrer um personagem que as regras mataram.
help-spare = Em vez disso, deixa esse personagem inconsciente.
help-check = Pede um teste para manter a consciência, sair do atordoamento ou resistir a um ferimento mortal.
help-clear = Remove um choque que nenhuma decisão vai encerrar, como após a perda do histórico. Isso não pode ser desfeito.
help-skip = Dispensa do teste de consciência quem não faz nada.
help-force = Decide um resultado, seja qual for a rolagem.
help-use = Usa a rolagem de dano posterior do atacante no lugar da que valia.
help-swap = Passa uma defesa para o outro ataque a que ela poderia se destinar.
help-tie = Move a defesa ou a rolagem de dano de #N para o lance #M, ou faz dela um acompanhamento ali.
help-reveal = Mostra aos jogadores uma decisão oculta.
help-dialog = Abre um golpe na janela de dano do Game Aid, que então resolve a lesão.
help-retry = Grava de novo o que o Foundry recusou.
help-gear = Mostra o equipamento de um token como o Sunder o lê, com as suposições primeiro.
help-edit = Mostra o cartão de equipamento com um item, modo, ponto de impacto ou “traits” (características) aberto para edição.
help-set = Define um valor ou o estado de um item, de um modo ou da armadura de um ponto de impacto.
help-damage = Danifica um item, ou muda o dano de um lance.
help-repair = Conserta um item, ou tudo o que está danificado, com um teste de Armeiro ou por completo.
help-repairs = Abre o cartão de consertos do grupo, que soma o tempo e o dinheiro.
help-ready = Prepara um item, mesmo que esteja no chão, e encerra a penalidade de uma batida.
help-draw = Põe de lado a unidade que está na mão e saca outra da pilha.
help-give = Passa o desgaste e as correções de um item para a cópia saqueada em outra ficha.
help-word = Ensina ao Sunder uma palavra das suas fichas, ou lista as que ele aprendeu.
help-forget = Limpa todo o desgaste e as correções dos tokens selecionados. Isso não pode ser desfeito.
help-odds = Diz qual é a defesa mais segura entre o token selecionado e seu alvo, nos dois sentidos, na situação atual da luta.
help-rules = Mostra a predefinição, as opções e as configurações, ou muda uma delas.
help-pause = Para de arbitrar até ser retomado.
help-resume = Volta a arbitrar.
help-log = Lista as últimas decisões.
help-status = Lista o que aguarda uma rolagem ou um clique.
help-pair = Informa ao módulo a chave de pareamento do servidor.
help-doctor = Verifica a conexão, as versões e cada parte do Game Aid de que o Sunder depende. Com “full”, pede confirmação, joga uma luta curta em uma cena própria, remove essa cena e entrega um relatório.
help-help = Lista os comandos, ou explica um deles.
details-beat = O Sunder soma a penalidade para acertar, e a técnica Desarmar (Disarming) ou Batida (Beat), se a ficha tiver.
details-grip = Pôr as duas mãos na arma guarda o escudo, assim como um ataque de duas mãos.
details-recover = Encerrar um turno com a manobra Preparar tem o mesmo efeito.
details-choose = Se a defesa falha, o atacante escolhe weapon (arma) ou target (alvo); se tem sucesso, o defensor escolhe impale (perfurar) ou crush (contusão), bind (prender) ou no_bind.
details-apply = Se nenhuma defesa foi rolada, isto significa que não há defesa. Com “anyway”, fere apesar de uma defesa bem-sucedida. “directly” toma o dano como lesão, e as outras duas palavras dizem quem fica sabendo.
details-location = Aceita os pontos de impacto da própria vítima, como left arm ou wing. Digitar random outra vez sorteia de novo.
details-wound = Os controles são damage, dr, type, words, divisor, multiplier, wounding, extra_wounding, half_damage, shotgun, explosion, times, hits, hardened, vulnerability, damage_reduction, tolerance, flexible, blunt_trauma, location_wounding, pool, follow_up, linked, male, stunned, prone, direct e told, além de qualquer fraqueza na ficha da vítima, como silver. “wound reset” limpa todos.
details-critical = Os efeitos de um golpe fulminante são maximum, double, triple, half_dr, major_wound e victim_drops. Os de um erro crítico são dropped, unready, broken, fall, hits_self e hits_self_half; recaem sobre o defensor se a defesa falhou e, caso contrário, sobre o atacante. “none” retira o efeito.
details-undo = PV e desgaste voltam na medida do que se perdeu, então a cura feita nesse meio-tempo é mantida. Estados e posições só voltam se não mudaram desde então.
details-die = Basta uma parte inequívoca do nome da rolagem, como grip, break ou damage. Com o #N, isto também serve para um conserto ou dano a um item, assim como reroll e force. Se houver vários itens, indique também o item ou o token dele.
details-force = Os resultados são: { $outcomes }. “keeps” e “drops” se referem à empunhadura. Se puder acontecer aos dois lados, diga a qual: /sunder force breaks on NAME.
details-tie = Se #M tem uma rolagem dessas, as duas trocam de lugar. Uma rolagem sem par tem número próprio no cartão que a oferece.
details-reveal = “reveal fight” mostra todas as decisões ocultas daquela luta. Já “reveal gear” mostra os selos ocultos dos tokens selecionados.
details-set = Um item tem hp (o que resta), state (sound, broken, destroyed, ready, unready, dropped) e remnant. Seus valores são max_hp, dr, weight, price, kind, quality e material. Um escudo também tem db, db_in_scores, rimmed e buckler. Um modo tem motion, min_st, two_handed e reach. Um ponto de impacto, ou toda a armadura (“armor”), tem family, flexible, dr, dr_crushing, natural, location e wear. Uma peça de armadura tem price. O valor “auto” remove uma correção. Uma correção vale para todos os tokens de um ator, a menos que a linha termine com “only”. { set-more_figures }
details-damage = “damage sword 4” tira 4 PV; “damage sword 2d+1 cut” é um golpe contra a RD do item; “damage #7 12” muda aquele lance.
details-repair = O teste usa o melhor NH de Armeiro entre os tokens dos jogadores na cena (um PdM usa o próprio), a menos que “by” indique um token ou um NH.
details-repairs = O Mestre abre o cartão, e “on NAME” inclui um PdM. Os botões executam os serviços: “repairs roll ITEM by TOKEN”, que um jogador também pode usar, “repairs smith ITEM” e “repairs replace ITEM”. Com #N, o serviço só é feito se esse ainda for o último do item. “repairs modifier -2” é para as ferramentas, e “repairs done” fecha o cartão.
details-give = Com “add”, também põe o item naquela ficha. Com “anyway”, substitui o desgaste que a cópia tiver. Sem “to”, vai para o seu alvo.
details-word = “word miecz sword” ensina uma; “word miecz forget” ou “word forget all” remove.
details-rules = Indicar só o nome de uma opção a explica, e o valor “default” a devolve à predefinição.
details-odds = Indicar um ataque, um ponto de impacto ou um modificador, como em odds sword at neck -2, mostra só o seu ataque. Os jogadores só podem usar o comando se o Mestre ativar player_odds.

## faults

fault-no_skill = Isto exige a perícia de arma do { $side }, que a ficha não informa. Preencha-a na ficha.
fault-no_damage = Isto exige o dano da arma do { $side }, que a ficha não informa. Preencha-o na ficha.
fault-no_min_st = Isto exige a ST da arma do { $side }, que a ficha não informa. Defina-a no cartão de /sunder gear.
fault-no_body = Um ponto aleatório exige os pontos de impacto do { $side }, e a ficha não dá as rolagens deles.
fault-no_item = Isto exige a arma ou o escudo do { $side }, e não há nenhum. /sunder gear mostra o que o Sunder leu.
fault-preset = O Sunder não conhece a predefinição deste mundo. Escolha outra nas configurações do Sunder.
fault-switch = As configurações deste mundo têm uma opção, ou um valor dela, que o Sunder não conhece: { $name }. Escolha a predefinição de novo nas configurações do Sunder, ou atualize o servidor.
fault-total = A rolagem de { $die } não pode dar esse total. Informe um que os dados possam dar.
fault-too_many_ways = Os dados têm combinações demais para calcular as chances exatas. Pergunte sobre um ataque com menos dados, acertos ou acompanhamentos.
fault-other = As regras não conseguem lidar com isto: { $why }
closed-module_older = A versão do protocolo do módulo é { $module }, e a do servidor é { $server }. Atualize o módulo.
closed-server_older = A versão do protocolo do módulo é { $module }, e a do servidor é { $server }. Atualize o servidor.
closed-full = Este servidor está lotado, com { $most } mundos.
closed-journal = O servidor não consegue usar o histórico. A janela dele diz o motivo.
closed-too_fast = Mensagens demais: o limite é de { $most } por segundo.
server-too_large = A mensagem é grande demais: { DECIMAL($size) } MiB, e o limite é { DECIMAL($limit) }. Selecione menos tokens.
server-newer_settings = As configurações deste mundo foram salvas por um Sunder mais novo (formato { $version }; este servidor lê o { $known }). Atualize o servidor.
server-invalid = A mensagem não é válida: { $why }.
server-failed = O Sunder falhou nisso, e nada mudou. Os detalhes estão no errors.log do servidor.
server-disk_full = O disco está cheio, então não é possível gravar o histórico { $path }. Libere espaço.
server-unwritable = Não é possível gravar o histórico { $path } ({ $why }). Confira as permissões e o espaço livre da pasta, ou escolha outra com --data-dir.

## guesses

guess-line = { CAP($thing) } de { $name }{ $count ->
        [1] {""}
       *[other] {" "}({ $count } tokens)
    }: supõe-se { $figures }.
guess-armor = armadura
guess-armor_on = { $piece } ({ $where }{ $others ->
        [0] {""}
        [one] {" "}e mais um ponto
       *[other] {" "}e mais { $others } pontos
    })
guess-traits = características
guess-pounds = { DECIMAL($pounds) } lb
guess-weapon = { $kind } de { $material } de { guess-pounds }
guess-shield = escudo de { $material } de { guess-pounds }, com BD { $db }
guess-natural = parte do corpo, que não quebra
guess-no_weapon = item que não é arma
guess-bare = RD 0
guess-layer = RD { $dr } { $flexible ->
        [yes] flexível
       *[no] rígida
    } de { $family }
guess-blunt_axe = porrete ou maça
guess-blunt_two_handed_axe = porrete de duas mãos ou malho
guess-two_handed_axe = machado de duas mãos
guess-fencing = arma de esgrima
family_of-fibrous = tecido
family_of-leather = couro
family_of-mail = malha, escamas ou segmentos
family-pieced = escamas ou segmentos
family_of-plate = placas
family_of-natural = armadura natural
kind_of-axe = machado, maça ou porrete
kind_of-two_handed_axe = machado de duas mãos ou malho
kind_of-fencing = arma de esgrima
kind_of-natural = parte do corpo
kind_of-none = nem arma nem escudo
guess-detail = “{ $figure }: { DECIMAL($value) }”
guess-of_mode = { $figure } ({ $mode })
guess-confirm = Confirmar
guess-correct = Corrigir…
guess-choice = { $figure }: { DECIMAL($value) }
guess-extend = Usar para cada { $names }
guess-looted = O peso de { DECIMAL($pounds) } lb era uma suposição. Se estiver errado, mude-o na ficha.
note-guess_corrected = O Mestre corrigiu um valor, e isto foi recalculado com as mesmas rolagens.
taken-quality = qualidade { $named }
taken-motion = { $value ->
        [swing] golpe em balanço
       *[thrust] golpe de ponta
    }
taken-min_st = ST mínima { $value }
taken-two_handed = { $value ->
        [yes] uso com duas mãos
       *[no] uso com uma mão
    }
taken-unbreakable = { $value ->
        [yes] item inquebrável
       *[no] item quebrável
    }
taken-reach = alcance { $value }
taken-db_in_scores = { $value ->
        [yes] BD já incluído nas defesas
       *[no] BD não incluído nas defesas
    }
taken-location = parte do corpo: { $named }
taken-tolerance = { $named }
taken-vulnerability = vulnerabilidade ×{ $value }
guesses-title = { $count ->
        [0] O Sunder não tem nada a perguntar sobre as fichas desta cena.
        [one] Há uma suposição nesta cena.
       *[other] Há { $count } suposições nesta cena. As mais importantes vêm primeiro.
    }
guesses-more = Há mais { $count } na fila, para quando você resolver estas. Não é preciso resolver nenhuma: um cartão pergunta quando uma delas define uma decisão.
guesses-problem = { $name }: { $problem }
guesses-problems = { $count ->
        [one] Uma coisa nestas fichas está faltando, não está clara ou não foi lida. Veja qual em Mais.
       *[other] { $count } coisas nestas fichas estão faltando, não estão claras ou não foram lidas. Veja quais em Mais.
    }
guesses-forget = Esquecer uma correção do mundo todo…
guesses-no_tokens = Não há tokens nesta cena. Abra a cena da luta e tente de novo.
guesses-crowded = Só { $read } dos { $count } tokens desta cena foram lidos. Selecione qualquer outro e digite /sunder gear.
help-guesses = Lista o que o Sunder teve de supor sobre os tokens da cena, com o mais importante primeiro.
help-confirm = Aceita o que o Sunder supôs sobre um item, uma armadura ou “traits” (características), para que nenhum cartão pergunte de novo.
help-correct = Corrige um valor para todos os tokens de um ator. Com #N, resolve aquele lance de novo com os valores atuais.
help-extend = Faz uma correção valer para todo item com esse nome no mundo, sempre que o Sunder teria de supor.
confirm-done = { CAP($thing) } de { $name }: confirma-se { $figures }.
confirm-nothing = Não há nada a confirmar: isso não é uma suposição, ou mudou desde então.
correct-which = Indique o item, o ponto de impacto ou “traits”, como em /sunder confirm spear.
correct-whose = Os dois combatentes têm algo chamado “{ $typed }”. Ponha “attacker” ou “defender” antes do nome.
correct-not_in_it = Esse token não participa de #{ $number }.
correct-token_gone = Esse token não existe mais, então #{ $number } fica como está. Para outros do mesmo tipo, /sunder guesses faz a mesma pergunta.
correct-others = Estas decisões foram calculadas com o valor antigo, e valem como foram aplicadas:
correct-other = #{ $number }: { $summary }
correct-again = Recalcular
guesses-token_gone = Esse token não existe mais, então nada foi alterado. A lista agora está atualizada.
what-extended = um nome com correção para o mundo todo
none-extend = Não há correção para estender. Antes, corrija ou confirme um item em um cartão, ou com /sunder guesses.
extend-not_one = #{ $number } não é uma correção de item em vigor, então não pode ser estendida.
extend-done = Isto agora vale para cada { $names } do mundo, a menos que a ficha ou uma correção própria diga outra coisa. Um peso ou uma ST só vale para itens de tamanho semelhante.
extend-forgotten = { $item } não tem mais correção para o mundo todo. Cada ator mantém a sua.
extend-none = O mundo não tem correções próprias.
extend-stands = A correção para cada { $item } do mundo continua valendo. /sunder guesses tem um menu para esquecê-la.
extend-too_many = Um mundo pode guardar { $most } correções. Esqueça algumas com /sunder extend forget, seguido de um nome.
settings-corrections = As correções do mundo estão corrompidas. Limpe-as com /sunder extend forget all.

## history

undo-command = Desfeito: “{ $typed }”.
undo-command_again = Refeito: “{ $typed }”.
undo-now = #{ $number } agora diz: { $summary }
undo-final = A última coisa foi “{ $typed }”, que não se pode desfazer, então nada foi alterado. Desfaça de novo para reverter o que veio antes.
undo-no_change = #{ $number } não tem mudança que possa ser desfeita isoladamente. /sunder undo #{ $number } desfaz a decisão inteira.
control-undo_change = Desfazer a última mudança
redo-moved_on = #{ $later } alterou esse item depois que a decisão #{ $number } foi desfeita. Desfaça #{ $later } antes, ou entregue o item de novo.
redo-worked_out_again = Ao refazer, isto foi calculado de novo e pode diferir de antes. Mudou enquanto estava desfeito: { $things }.
redo-hp_of = PV de { $name }
control-wound_again = Aplicar de novo o ferimento inteiro
redo-not_there = Não é possível refazer #{ $number }, pois { $item } não está mais no mesmo lugar do chão. Se o item estiver em outro lugar, pegue-o lá.
card-unseen = um oponente oculto
own-title = Só você e o Mestre ficam sabendo o que acontece com { $name }.
own-undone = O Mestre desfez isto.
own-rest_is_secret = O que resultou disto depois não é revelado à mesa.
prompt-blind = Rolado às cegas, e ainda não gravado: { $summary }
roll-gm_is_asked = O Mestre vai dizer para qual ataque foi essa rolagem. Não role de novo.
note-blind_more = Um jogador rolou às cegas, então nada mais é gravado até você revelar isto.
note-blind = Um jogador rolou às cegas, então nada é gravado até você revelar isto.
control-reveal_and_write = Revelar e gravar
control-reveal_fight = Revelar a luta toda
exchange-blind = O lance #{ $number } foi rolado às cegas, então não move ninguém até você o revelar.
reveal-fight = { $count ->
        [one] { $count } decisão revelada
       *[other] { $count } decisões reveladas
    }.
note-revealed_in_short = Um token ou um item não existe mais, então só é possível mostrar o resultado.
reveal-left = Estas decisões foram roladas às cegas e ficam sem gravar, pois um token ou item delas não existe mais: { $rulings }.
since-item = Com o que aconteceu desde então, { $item } está com { $hp }/{ $full }.
since-hp = Com o que aconteceu desde então, { $name } está com { $hp }/{ $full } PV.

## loot

help-take = Apanha o que outra pessoa deixou cair ou arremessou, e põe o item na sua ficha com os ataques. Um jogador precisa da aprovação do Mestre.
help-identify = Diz que um item é o mesmo, desgastado, que tinha esse nome ou, com “new”, que é novo. O Sunder pergunta quando não sabe.
state-gone = levado
warning-gone = { $item } agora está com outra pessoa.
loot-lost = { $lost } PV a menos
loot-may_take = { $name } quer apanhar { $item } de { $owner }.
loot-allow = Permitir
loot-refuse = Recusar
loot-asked = O Mestre vai dizer se { $name } pode apanhar { $item }.
loot-refused = O Mestre não permitiu apanhar isso.
loot-taken = { $name } apanha { $item } de { $owner }: { $state }.
loot-taken_as = { $name } apanha { $item } de { $owner }, como { $copy }: { $state }.
loot-attack = { $mode }: NH { $level }, { $damage }.
loot-untrained = { $name } não tem a perícia { $skill }, e usa o valor predefinido.
loot-unknown_skill = O Sunder não sabe qual é a perícia, e usou DX-5. Corrija o NH na ficha de { $name }.
loot-take_which = Há várias coisas no chão: { $names }. Qual delas?
loot-whose = { $item } de { $name }
loot-nothing_there = Não há nada desse tipo no chão. Talvez alguém tenha apanhado o item, ou o token do dono tenha sido excluído.
loot-own_item = { $item } já pertence a { $name }. Para dar o item a outra pessoa, selecione antes o token dela.
loot-one_token = Selecione só um token para isto, ou indique-o com “on NAME”.
loot-old_module = Isto exige uma versão mais nova do módulo do Sunder, capaz de acrescentar linhas a uma ficha. Atualize-o, ou acrescente o item manualmente e use /sunder give.
loot-token_gone = Esse token foi excluído, então a pergunta foi descartada.
loot-is_gone = Levaram { $item } de { $name }. Se isso está errado, desfaça a decisão que tirou o item, ou o Mestre pode usar /sunder ready com o nome dele.
loot-nothing_to_pass = { $item } de { $giver } não tem desgaste a passar, então nada mudou. { $copy } de { $taker } fica como está: { $state }.
loot-has_wear = { $item } de { $name } tem desgaste próprio: { $state }. Qual é o item saqueado? Para indicar outra linha, acrescente “as NAME”.
loot-onto = { $item }
loot-onto_worn = { $item } ({ $state }): substituir o desgaste
loot-add_row = Pôr na ficha de { $name }
loot-no_stack = { $item } de { $name } não é uma pilha, então não há unidade a separar. Omita “add” para pôr o desgaste nessa linha.
loot-dragged = { $item } de { $giver } passa para { $taker }: { $state }.
loot-dragged_plain = { $item } de { $giver } passa para { $taker }.
loot-which_went = { $giver } deu { $count } × { $item } a { $taker }, e uma unidade dessa pilha está desgastada: { $state }. A desgastada foi junto?
loot-merged = { $item } de { $giver } tem desgaste ({ $state }), e o Game Aid juntou o item aos de { $taker }. Para onde vai o desgaste?
loot-worn_one = A desgastada foi
loot-whole_one = A desgastada ficou
loot-own_row = Dar uma linha à unidade desgastada
loot-in_hand = A unidade desgastada está na mão
loot-replace_wear = Substituir o desgaste da linha
loot-leave = Para lugar nenhum
loot-same_or_new = { $item } de { $name } tinha outro estado ({ $state }), e a linha foi substituída. É o mesmo item? Ele conta como sem danos até você responder.
loot-the_same = É o mesmo
loot-that_one = É { $item } { $place }
loot-a_new_one = É um novo
loot-is_same = { $item } de { $name } é o mesmo item de antes: { $state }.
loot-is_new = { $item } de { $name } é um item novo.
loot-no_doubt = O Sunder não tem essa dúvida sobre o equipamento de { $name }. Para mudar o desgaste de um item, use /sunder set.
loot-allowed = { $name } pode ficar com { $item }, que já está na ficha.
loot-in_preview = Alguém arrastou { $item } de { $giver } ({ $state }) para { $taker } durante a prévia, então o desgaste ficou para trás. Ao desativar a prévia, diga se ele vai junto.
loot-too_late = Outra pessoa já levou { $item }.

## odds

odds-safest = { $defense } é a defesa mais segura para { $name } ({ $hurt } de se ferir), e nenhuma põe o equipamento em risco.
odds-safest_for_both = { $defense } é a defesa mais segura tanto para { $name } ({ $hurt } de se ferir) quanto para { $item }.
odds-safest_for_each = { $defense } é a defesa mais segura para { $name } ({ $hurt } de se ferir), e { $other }, para { $item } ({ $other_hurt } de se ferir).
odds-only_defense = { $defense } é a única defesa de { $name } ({ $hurt } de se ferir).
odds-undefended = { $name } não pode se defender, e o ataque tem sucesso em { $hit } das vezes.
odds-best_foil = { $defense } é a melhor defesa de { $name }: com ela, { $kind ->
        [beat] a batida
        [sunder] o golpe no item
        [disarm] o desarme
       *[other] o ataque
    } tem sucesso em { $hit } das vezes.
odds-scores = NH { $skill } { $place }, contra { $defenses }.
odds-scores_vague = Um ataque { $place }, contra { $defenses }.
odds-scores_rolled = O ataque acertou { $place }. Ele enfrenta { $defenses }.
odds-at = { em-place }
odds-at_random = em um ponto aleatório
odds-for = { $place }, com dano de { $damage }
odds-score = { $roll } { $score }
odds-no_defense = nenhuma defesa
odds-defense_with = { $defense } ({ $item })
odds-punch = soco
odds-counted = Considerado para { $name }: { $things }.
    .separator = ;{" "}
odds-nothing = nenhum modificador
odds-unseen = valores que só o Mestre vê
odds-modifier = { SIGNED($value) } { $why }
odds-modifier_to = { SIGNED($value) } { $why } ({ $rolls })
odds-to_damage = { $modifier } (dano)
odds-capped = NH limitado a { $cap }
odds-strong = Ataque Total (Forte)
odds-twice = Defesa Total (Dupla), com a mais segura das outras defesas após uma que falhe
odds-hp = { $hp } de { $full } PV
odds-item_worn = { $item } com { $lost } PV a menos
odds-item_worn_vague = { $item } com danos
odds-item_state = { $item } (item { $state })
odds-worn_armor = armadura desgastada
counted-stunned = atordoado
counted-prone = deitado
counted-kneeling = ajoelhado
counted-crouching = agachado
counted-sitting = sentado
counted-crawling = rastejando
counted-shock = choque
counted-nauseated = nauseado
counted-blind = cego
counted-reeling = cambaleando
counted-very_tired = muito cansado
counted-equipment = equipamento
counted-all_out_attack = Ataque Total
counted-all_out_defense = Defesa Total
counted-move_and_attack = Avançar e Atacar
counted-evaluate = Avaliar
counted-aim = Apontar
counted-maneuver = manobra
counted-earlier_parry = já aparou
counted-size = tamanho
counted-low_target = posição do alvo
counted-typed = conforme digitado
counted-other = outro modificador
odds-feint_unresisted = { $name } ainda precisa resistir a uma finta, que não foi considerada.
odds-no_parry = A manobra de { $name } não permite aparar.
odds-once_recovered = { $name } está na condição “{ $state }” e não pode atacar até que ela termine.
odds-once_ready = { $item }: item { $state }, que precisa ser preparado antes.
odds-no_range = A distância não foi considerada. Ponha a penalidade no balde de modificadores, ou digite-a, como em /sunder odds bow -4.
odds-aimed_at_gear = O que { $name } declarou ({ $what }) não tem ponto de impacto. Omita o ponto, ou digite antes /sunder cancel.
odds-fold = Todas as chances
odds-stunned = Atordoa ou desmaia
odds-felled = 0 PV ou menos
odds-dead = Morte
odds-beaten = Sofre batida
odds-gear = Item em risco
heading-dodge = Esq.
heading-block = Bloq.
heading-parry = Aparar
heading-supported_parry = Aparar
heading-cross_parry = Cruz.
heading-clashing_parry = Emb.
odds-button_chance = { $chance }
odds-button_safe = { $chance } · item a salvo
odds-button_risk = { $chance } · risco { $risk }
odds-told_chance = Detém o ataque em { $chance } das vezes.
odds-told_safe = Detém o ataque em { $chance } das vezes, e não põe o equipamento em risco.
odds-told_risk = Detém o ataque em { $chance } das vezes. O equipamento é afetado em { $risk } das vezes: { $harms }.
odds-harm = { $harm } { $chance }
harm-damaged = danificado
harm-unready = despreparado
harm-dropped = no chão
harm-broken = quebrado
harm-destroyed = destruído

## practice

help-welcome = Reabre as três perguntas do primeiro uso, com as respostas atuais.
help-practice = Joga uma luta de treino entre dois combatentes prontos, em um cartão que só você vê. Nada muda no seu mundo.
practice-title = Luta de treino
practice-blow = Golpe { $blow } de { $blows }
practice-harmless = Só você vê isto, e nada muda no seu mundo. A luta segue as regras que você escolheu. Os dados já estão definidos, para que haja algo a ver.
practice-changed = O Sunder ou suas configurações mudaram desde o início deste treino, então ele recomeça.
practice-no_typing = Use só os controles deste cartão. Um comando digitado no chat age sobre o seu jogo de verdade.
practice-too_long = Isso é mais do que cabe em uma luta de treino.
practice-end = É só isso. /sunder help lista o que mais o Sunder sabe fazer.
practice-step_attack = { $ogre } é um ogro seu, e { $knight } é a cavaleira de um jogador. Em uma luta de verdade, você a marcaria como alvo (aponte para o token dela e pressione T) e clicaria em um ataque na ficha dele. Aqui, basta clicar no botão.
practice-step_defense = O ataque acerta, então quem joga com a cavaleira recebe estes botões logo abaixo dele no chat. Clique em um por ela: experimente aparar com a espada, ou o bloqueio.
practice-step_second_defense = Quem joga com ela escolhe de novo uma defesa, que também poderia rolar na ficha. Desta vez, a defesa vai falhar.
practice-step_damage = O golpe entra. Em uma luta de verdade, este botão aparece abaixo do ataque e rola o dano no Game Aid.
practice-step_players_roll = Abaixo está o cartão do Sunder, que pede mais uma rolagem. Em uma luta de verdade, quem joga com a cavaleira clica nesse botão. Clique por ela.
practice-step_gms_roll = Abaixo está o cartão do Sunder, onde uma rolagem aguarda em um botão. O ogro é seu, então é você quem clica.
practice-step_apply = O Sunder calculou o ferimento, mas nenhum PV foi perdido ainda. Você pode mudar o dano ou o ponto atingido, e depois clicar em Aplicar.
practice-step_after_wound = Em uma luta de verdade, a lesão já estaria na ficha dela. Quem joga com ela faz os testes que se seguem a um ferimento. Clique por ela.
practice-step_applied = Em uma luta de verdade, tudo isto já estaria na ficha dela. Desfazer reverte tudo, e “Os cálculos” mostra cada conta.
practice-step_ruled = Em uma luta de verdade, o que aconteceu ao equipamento já estaria nas fichas, sem nenhum clique seu. Desfazer reverte tudo, e “Os cálculos” mostra cada conta.
practice-step_nothing = O golpe foi detido sem consequências, então o Sunder fica quieto. Volte para experimentar outra defesa, ou siga em frente.
practice-step_undone = O golpe foi desfeito, como seria em todas as fichas. Refazer o traz de volta.
practice-step_drag = A sua mesa aplica as lesões na janela do Game Aid. Em uma luta de verdade, você agora arrasta o dano do chat para o token dela, como sempre fez.
practice-step_dialog = Em uma luta de verdade, a janela de dano do Game Aid se abre agora, e você aplica a lesão nela.
practice-rolled_attack = { $name } ataca: tirou { $total } contra { $score }.
practice-rolled_parry = { $name } tenta aparar: tirou { $total } contra { $score }.
practice-rolled_block = { $name } tenta bloquear: tirou { $total } contra { $score }.
practice-rolled_dodge = { $name } tenta se esquivar: tirou { $total } contra { $score }.
practice-rolled_damage = { $name } tira { $total } no dano.
practice-attack = Atacar com o ogro
practice-attack_again = A seguir: o ogro ataca de novo
practice-guesses = Conferir as suposições da cena
practice-back = Voltar
practice-again = Recomeçar

## reasons

why-made = { $margin ->
        [0] teve sucesso no limite
       *[other] teve sucesso por { $margin }
    }
why-failed = { $margin ->
        [0] falhou
       *[other] falhou por { $margin }
    }
why-fumbled = teve uma falha crítica
why-ruled_success = teve sucesso por decisão do Mestre
why-ruled_failure = falhou por decisão do Mestre
why-defense-fails = { o-defense } { $result }.
why-threshold-square = { o-defense } { $defended }, então o golpe atinge { $item }{ $needed }.
why-threshold-square_vague = O aparar foi apertado demais para desviar o golpe, que atinge { $item }.
why-needed = {" "}(desviá-lo exige margem de { $margin })
why-shield-struck = { o-defense } { $defended }, graças ao BD do escudo, então o golpe atinge { $item }.
why-shield-struck_vague = Só o BD do escudo salvou a defesa, então o golpe atinge { $item }.
why-margins-shifted = O ataque { $attacked } e a defesa ({ $defense }) { $defended }, o que deixa { $item } com RD { $dr }.
why-margins-shifted_vague = { START($item) } recebe o golpe, com uma RD que depende das duas margens.
why-clash-lands = O teste para golpear { $striker } { $result }.
why-clash-lands_vague = O Aparar com Embate atinge { $striker }.
why-beat-resists = { START($who) } resiste à batida com uma rolagem de { $result }, e { SIGNED($margin) } pela margem da defesa.
why-disarm-contest = O teste { de-who } na Disputa Rápida { $result }.
why-backfire-strikes_limb = O teste para golpear o membro aparado { $result }.
why-backfire-strikes_limb_vague = { START($item) } atinge o membro que aparou.
why-rebound = { START($item) } bate em algo mais duro e para bruscamente.
why-rebound_vague = { why-rebound }
why-item-breaks = { START($item) } está com 0 PV ou menos, e o teste de HT { $result }.
why-item-breaks_vague = { START($item) } tinha danos demais para aguentar.
why-item-destroyed = { START($item) } está com -{ $times } x PV, e o teste de HT { $result }.
why-item-destroyed_vague = { why-item-breaks_vague }
why-item-obliterated_vague = { why-item-breaks_vague }
why-strain-over = O dano de { $basic } passa do limiar de { $threshold } que { $item } suporta sem risco.
why-strain-over_vague = O golpe é mais do que { $item } suporta sem risco.
why-strain-breaks = O teste de HT de { $item } { $result }.
why-strain-shatters = { why-strain-breaks }
why-heavy-odds = O golpe tem { DECIMAL($times) } vezes o peso de { $item }, cuja chance de quebrar é de { $in_six } em 6.
why-heavy-odds_vague = O golpe é pesado o bastante para quebrar { $item }.
why-heavy-too_heavy_vague = O golpe é pesado demais para { $who } aparar.
why-grip-unready = O teste de empunhadura { $result }, e manter a arma preparada exige margem de 3.
why-grip-unready_vague = { START($who) } segura a arma por pouco.
why-grip-dropped = O teste de empunhadura { $result }.
why-grip-dropped_vague = { START($who) } falha no teste de empunhadura.
why-shield-through_vague = O golpe é mais do que { $item } consegue deter.
why-beat-disarmed_vague = A batida é mais do que { $who } consegue aguentar.
why-armor-stopped = A RD { de-who } detém o golpe.
why-armor-blunt_trauma = A armadura é flexível, então o golpe ainda machuca.
why-edge-converted = A armadura não é cortada, então o que passa por ela é contusão.
why-backfire-on_armor_vague = { START($who) } se machuca ao golpear algo tão duro.
why-knockback = O dano de { $basic } causa uma jarda de projeção a cada { $per_yard } pontos completos.
why-knockback-doubled = O dano de { $basic } causa duas jardas de projeção a cada { $per_yard } pontos completos.
why-stand-falls = O teste para ficar de pé { $result }.
why-stand-falls_vague = { START($who) } falha no teste para ficar de pé.
why-limb-crippled = O teste de HT para o braço aguentar o tranco { $result }.
why-limb-crippled_vague = O braço { de-who } não aguenta o tranco.
why-knockdown-stunned = O teste de HT contra nocaute { $result }.
why-knockdown-stunned_vague = { START($who) } falha no teste de HT contra nocaute.
why-knockdown-unconscious = { why-knockdown-stunned }
why-knockdown-unconscious_vague = { why-knockdown-stunned_vague }
why-death-dies = O teste de HT contra a morte { $result }.
why-death-mortal_wound = { why-death-dies }
loss-rolled = PV a descontar: { $roll }.
loss-taken = O Mestre tira { $lost } PV de { $item }.

## repairs

amount-decimal = { DECIMAL($number) }
amount-percent = { PERCENT($percent) }
amount-money = ${ DECIMAL($dollars) }
amount-minutes = { $minutes } min
amount-hours = { $hours } h
amount-hours_and_a_half = { $hours }½ h
amount-time = { $hours } h { $minutes } min
repairs-open = Consertos…
repairs-title = Consertos do grupo
repairs-title_whole = O grupo não tem nada para consertar.
repairs-title_none_done = Os consertos terminaram, sem nenhum serviço feito.
repairs-title_so_far = Consertos até agora: { $total }
repairs-title_closed = Total dos consertos: { $total }
repairs-money_and_time = { $amount } e { $time }
repairs-at_least = pelo menos { $amount }
repairs-and_more = { $amount } + ?
repairs-row = { $state }. { $need }
repairs-minor = Conserto pequeno.
repairs-major = Conserto grande, com peças.
repairs-major_bought = Conserto grande; as peças já foram compradas.
repairs-ruined = Não tem conserto.
repairs-give_price = Preço em $
repairs-by = { $name } conserta ({ $target })
repairs-by_another = Outra pessoa…
repairs-by_skill = NH de Armeiro
repairs-smith = Ferreiro: { $fee }, { $time }
repairs-smith_and_parts = Ferreiro: { $fee } + peças, { $time }
repairs-replace = Substituir
repairs-replace_for = Substituir: { $price }
repairs-modifier = Mod. de ferramentas
repairs-modifier_set = Os consertos dos personagens agora têm { SIGNED($modifier) } pelas ferramentas.
repairs-finish = Concluir
repairs-finished = Os consertos foram concluídos. Os totais ficam no cartão.
repairs-stays_closed = Esses consertos continuam concluídos, pois depois deles houve um combate ou um cartão mais novo. /sunder repairs abre um cartão.
repairs-heading_owner = Dono
repairs-heading_parts = Peças
repairs-heading_smith = Ferreiro
repairs-heading_new = Novo
repairs-heading_total = Total
repairs-uncounted_parts = Fora do total: peças para { $item } de { $name }, que não tem preço.
repairs-uncounted_new = Fora do total: a substituição de { $item } de { $name }, que não tem preço.
repairs-forgotten = Fora do total: { $count ->
        [one] um serviço mais antigo
       *[other] { $count } serviços mais antigos
    } do que a memória do Sunder.
repairs-the_smith = o ferreiro
    .start = O ferreiro
repairs-worker = { $name } { $time }
repairs-times = { $workers ->
        [one] No trabalho: { $each }
       *[other] No trabalho, lado a lado: { $each }
    }
repairs-takes_nothing = Nenhum dinheiro foi descontado das fichas.
repairs-our_smith = O ferreiro pago é uma regra do próprio Sunder: Armeiro-{ $skill }, a { $fee } por hora. Ambos podem ser mudados nas configurações.
repairs-waiting = { START($worker) } começa a consertar { $item } de { $name }.
repairs-replaced = { $item } de { $name } dá lugar a um item novo.
repairs-botched = { $item } de { $name } fica pior: { $state }.
repairs-skill = Armeiro-{ $skill }
repairs-for_tools = { SIGNED($modifier) } pelas ferramentas
repairs-for_price = { SIGNED($modifier) } pelo preço
repairs-for_no_price = { SIGNED($modifier) } como item barato, já que não tem preço
repairs-for_major = { SIGNED($modifier) } por ser um conserto grande
repairs-will_roll = O teste é contra { $why }.
repairs-hopeless = Não é possível tentar com { $why }: isso fica abaixo de 3.
repairs-needless = Não precisa de conserto.
repairs-rolled = { $worker } ({ $why }): { $roll }, então { $result }.
repairs-regains = o item recupera { $restored } PV
repairs-wear_off = o desgaste diminui em { $restored }
repairs-in_one_piece = a peça volta a ficar inteira
repairs-no_good = o trabalho não adianta nada
repairs-loses = o item perde { $lost } PV
repairs-took = O trabalho leva { $time }.
repairs-parts = As peças custam { $amount }, ou { PERCENT($percent) } de { $price }.
repairs-parts_unpriced = As peças custam { PERCENT($percent) } do preço, que a ficha não informa.
repairs-same_parts = São usadas as peças compradas em #{ $number }.
repairs-paid = Um ferreiro leva { $time }, a { $rate } por hora, então cobra { $fee }.
repairs-new = Custa { $price }.
repairs-new_unpriced = A ficha não informa o preço.
step-repair-armor = Conserto de armadura (NH { $skill }, { SIGNED($modifier) } pelo preço e pelo estado): { $roll }.
what-repair_step = uma ação de conserto
what-party_item = um item do grupo
repairs-no_party = Nenhum jogador tem token nesta cena. Abra a cena do grupo, ou selecione os tokens, e tente de novo.
repairs-too_many = O cartão de consertos comporta { $most } tokens, e aqui seriam mais. Clique em Concluir em qualquer cartão aberto, ou abra uma cena com menos tokens de jogadores.
repairs-gm_only = Isso cabe ao Mestre. Depois que ele abre os consertos, um personagem com Armeiro tem um botão ao lado de cada item.
repairs-none_open = Os consertos foram concluídos, ou um combate começou desde então. /sunder repairs abre um novo cartão.
repairs-none_open_ask = Os consertos foram concluídos, ou um combate começou desde então. Peça ao Mestre que abra um novo cartão.
repairs-item_gone = Esse item ou o token do dono não existe mais. O Mestre pode listar o que resta com /sunder repairs.
repairs-no_armoury = { $name } não tem a perícia Armeiro. Indique outro personagem, ou peça ao Mestre que contrate um ferreiro.
repairs-no_smith = Nenhum dos seus personagens aqui tem Armeiro. O Mestre pode contratar um ferreiro, ou informar um NH: “by 12”.
repairs-too_hard = { $name } rolaria contra { $target }, e um teste exige pelo menos { $least }. Arranje ferramentas melhores, ou peça ao Mestre que contrate um ferreiro.
repairs-just_done = #{ $number } acabou de cuidar de { $item }, então esse clique não fez nada. Clique de novo para mais um serviço.
repairs-still_waiting = O serviço em { $item }, em #{ $number }, ainda aguarda o teste. Faça o teste, ou peça ao Mestre que o cancele.
repairs-is_whole = { $item } de { $name } não precisa de conserto. /sunder repairs lista o que precisa.
repairs-past_repair = { $item }: item destruído, sem conserto. O Mestre pode substituí-lo.
repairs-roll_first = O teste de #{ $number } não foi feito. Faça-o, ou cancele esse serviço, e depois conclua.
repairs-cancel_job = Cancelar #{ $number }

## rules

step-attack-hits = { START($who) } ataca: { $roll }.
step-attack-misses = { START($who) } erra: { $roll }.
step-attack-hopeless = { START($who) } não pode atacar com NH { $skill }: o mínimo é 3.
step-attack-critical = Um golpe fulminante não permite defesa.
step-attack-no_target = Ali não há nada que se possa golpear nas mãos { de-who }.
step-defense-succeeds = { o-defense } { de-who } tem sucesso: { $roll }.
step-defense-fails = { o-defense } { de-who } falha: { $roll }.
step-defense-no_block = Um bloqueio não protege { $item }, então o golpe não encontra defesa.
step-defense-broken_through = A defesa cede, e o golpe segue com toda a força.
step-damage-rolled = Dano: { $roll }, ou seja, { $basic } { $type }.
step-damage-fixed = Dano: { $basic } { $type }.
step-damage-most = Um golpe fulminante causa o dano máximo: { $basic } { $type }.
step-damage-least = Uma defesa crítica limita o golpe ao dano mínimo: { $basic } { $type }.
step-damage-maximum = O golpe fulminante causa o máximo: { $basic } { $type }.
step-damage-multiplied = Multiplicado por { DECIMAL($times) }, dá { $basic }.
step-damage-halved = Além de 1/2D, cai pela metade: { $basic }.
step-damage-blast = A { yards } da explosão, divide-se por { $by }: { $basic }.
step-damage-pellets = Os bagos atingem como um só projétil, o que multiplica o dano e a RD por { $times }: { $basic } de dano.
step-damage-unknown_word = O Sunder não tem regra para “{ $word }” após o tipo de dano, e deixa isso com o Mestre.
step-location-random = O ponto de impacto é { $part }: { $roll }.
step-location-unlisted = Nenhum ponto de impacto { de-who } tem esse resultado, então o golpe atinge o tronco: { $roll }.
step-location-side = É o lado { $body_side }: { $roll }.
step-location-vitals = O golpe no tronco atinge os órgãos vitais: { $roll }.
step-location-no_vitals = O golpe no tronco não atinge os órgãos vitais: { $roll }.
step-follow_up-inside = O acompanhamento de { $basic } { $type } entra com o ferimento e não enfrenta RD{ $aside }.
step-follow_up-outside = O acompanhamento de { $basic } { $type } não entrou, e atinge o lado de fora{ $aside }.
step-follow_up-linked = O dano vinculado de { $basic } { $type } atinge junto com o golpe{ $aside }.
step-follow_up-wasted = O golpe não abriu ferida, então o acompanhamento ({ $type }) não tem efeito.
step-threshold = Limiar de Aparar { $threshold }: 1, +{ $for_weight } por { DECIMAL($attacking) } lb contra { DECIMAL($parrying) } lb, +{ $for_st } por ST { $attacker_st } contra ST { $defender_st }.
step-threshold-square = Isso fica dentro do limiar, então o golpe atinge { $item } em cheio.
step-threshold-deflected = Isso passa do limiar, então { $item } desvia o golpe sem sofrer dano.
step-threshold-thrust = Só um golpe em balanço danifica a arma que apara, então { $item } está a salvo.
step-threshold-point_crushes = Contra uma arma, uma ponta em balanço conta como contusão.
step-threshold-braced = Firme contra o golpe, { $item } transmite o empurrão.
step-cross-tie = As armas cruzadas têm o mesmo peso, e o golpe atinge primeiro { $item }: { $roll }.
step-cross-excess = A arma mais leve não aguenta mais, então o dano restante, { $excess }, passa para { $item }.
step-grip-ready = { START($who) } segura firme (ST { $st } + 2{ two_hands } - { $penalty } por { $basic } de dano): { $roll }.
step-grip-unready = { START($item) } leva um tranco e perde o preparo (ST { $st } + 2{ two_hands } - { $penalty } por { $basic } de dano): { $roll }.
step-grip-dropped = { START($item) } escapa da mão (ST { $st } + 2{ two_hands } - { $penalty } por { $basic } de dano): { $roll }.
step-grip-flung = O item voa { yards } em uma direção aleatória: { $roll }, menos 1.
step-grip-at_feet = O item cai aos pés { de-who }: { $roll }, menos 1.
step-rebound = Ao parar bruscamente contra RD rígida { $rigid }, maior que a sua RD { $dr }, { $item } sofre { $stopped } do próprio dano.
step-rebound-weight = O peso responde por +{ $bonus } dessa RD.
step-rebound-halved = Por ser flexível, sofre a metade: { $basic }.
step-clash-lands = { START($who) } golpeia { $striker } (NH { $skill }, { SIGNED($modifier) } para acertar): { $roll }.
step-clash-misses = { START($who) } apara, mas não consegue golpear { $striker } (NH { $skill }, { SIGNED($modifier) } para acertar): { $roll }.
step-clash-hopeless = { START($who) } não pode golpear { $striker } com NH { $skill } e { SIGNED($modifier) } para acertar.
step-clash-no_target = O atacante não empunha arma para o embate, então este é um aparar comum.
step-clash-damage = O embate causa { $basic } { $type }{ $aside }.
step-clash-bonus = Dois golpes em balanço se encontram de frente, então { $who } causa +{ $bonus } de dano.
step-clash-halved = Por ser flexível, { $item } causa a metade: { $basic }.
step-clash-exposed = O Aparar com Embate falhou, e { $foe } escolhe atingir { $item }.
step-clash-bind = { START($who) } prende { $striker }, com 1 ponto de controle.
step-clash-impaled = A ponta da arma { de-who } se crava em { $striker }: um agarrão de { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    } de controle.
step-item-divisor = O divisor de armadura ({ DECIMAL($divisor) }) transforma a RD { $full } de { $item } em { $dr }.
step-item-divisor-ignores_dr = O ataque ignora a RD { $full } de { $item }.
step-item-unharmed = { START($item) } absorve { $basic } { $type } com RD { $dr }.
step-item-immune = { START($item) } não tem vida, e ignora dano do tipo { $type }.
step-item-only_pushed = O golpe só empurra, e não danifica { $item }.
step-item-unbreakable = { START($item) } é inquebrável.
step-item-injured = { START($item) } recebe { $basic } { $type } contra RD { $dr }: o dano penetrante é { $through }{ wounding }, o que custa { $injury } PV.
step-item-diffuse = { START($item) } recebe { $basic } { $type } contra RD { $dr }, mas é flexível e perde só { $injury } PV.
step-item-hp = { START($item) } vai de { $before } para { $hp } PV, de um total de { $max_hp }.
step-item-endures = Com -{ $times } x PV, { $item } escapa da destruição: { $roll }.
step-item-destroyed = Com -{ $times } x PV, { $item } se despedaça: { $roll }.
step-item-obliterated = Com -5 x PV, { $item } se despedaça, sem teste.
step-item-holds = Com 0 PV ou menos, { $item } aguenta por enquanto: { $roll }.
step-item-breaks = Com 0 PV ou menos, { $item } quebra: { $roll }.
step-item-stump = { START($item) } já havia quebrado, e agora se despedaça.
step-item-useless = { START($item) } não serve mais, e não conta aqui.
step-remnant-useless = Não resta nada de útil de { $item }{ $aside }.
step-remnant-left = { START($who) } fica com { um-remnant } na mão: { $roll }.
step-remnant-two_pieces = { START($who) } fica com { um-remnant } na mão, e a outra ponta fica no chão como { um-piece }: { $roll }.
step-shield-struck = O BD do escudo fez a diferença, então o golpe atinge { $item }.
step-shield-through = O dano de { $basic } supera a RD de cobertura { $cover } de { $item }, que deixa passar { $through }.
step-shield-behind = Atrás do escudo, o golpe acerta { em-location }: { $roll }.
step-margins-shifted = As duas margens mudam a RD de { $item } de { $base } para { $dr }.
step-margins-fumble = Com uma falha crítica, { $item } perde o preparo.
step-strain-safe = O dano de { $basic } fica dentro do limiar de { $threshold } de { $item }, que sempre suporta até { $limit } de dano sem risco.
step-strain-over = O dano de { $basic } passa do limiar de { $threshold } de { $item }: HT { $ht }, { SIGNED($bonus) }, e -{ $penalty } pelo excesso, dá { $target }.
step-strain-surface = Golpear uma superfície dura impõe -{ $penalty }, o que dá { $target }.
step-strain-holds = { START($item) } suporta o esforço: { $roll }.
step-strain-breaks = { START($item) } quebra com o esforço: { $roll }.
step-strain-shatters = { START($item) } se estilhaça: { $roll }.
step-heavy-odds = { DECIMAL($attacking) } lb contra { DECIMAL($parrying) } lb é { DECIMAL($times) } vezes o peso: a chance de quebrar é de { $in_six } em 6.
step-heavy-holds = { START($item) } aguenta: { $roll }.
step-heavy-breaks = { START($item) } quebra{ $aside }.
step-heavy-swept = { START($item) } quebra sem frear o golpe.
step-heavy-too_heavy = { START($who) } não consegue aparar { DECIMAL($attacking) } lb: a Base de Carga permite no máximo { DECIMAL($lift) } lb.
step-heavy-dropped = O golpe arranca da mão { $item }.
step-armor-chink = O golpe acha uma fenda, o que reduz a RD à metade.
step-armor-gap = O golpe acha um vão, e não encontra armadura rígida.
step-armor-closed = Só uma ponta ou um feixe concentrado passa por uma fenda ou um vão, e este dano é { $type }.
step-armor-pinned = { START($who) } está sem espaço para ceder ao golpe, o que reduz a RD à metade.
step-armor-cloth = Uma ponta afiada abre o tecido, o que reduz a RD dele à metade.
step-armor-divisor = O ataque tem divisor de armadura ({ DECIMAL($divisor) }).
step-armor-divisor-ignores_dr = O ataque ignora a RD.
step-armor-lowered = Assim, a RD { $full } { de-who } conta como { $dr }.
step-armor-skull = O crânio acrescenta RD { $dr }.
step-armor-ignored = O ataque ignora a RD.
step-armor-halved = O golpe fulminante reduz a RD à metade.
step-armor-blast = À distância, uma explosão não tem divisor de armadura.
step-armor-hardened = A RD { de-who } tem Enrijecido { $levels }, então o divisor de armadura ({ DECIMAL($was) }) conta como ({ DECIMAL($divisor) }).
step-armor-hardened-ignores_dr = A RD { de-who } tem Enrijecido { $levels }, então um ataque que ignora RD tem só divisor de armadura ({ DECIMAL($divisor) }).
step-armor-large_area = Em uma lesão em grande escala, a RD { de-who } é a média entre a do tronco, { $torso }, e a mais fraca, { $weakest }: { $dr }.
step-armor-under_rigid = A armadura rígida de cima deixa passar { $through }.
step-armor-blunt_trauma_ruled = O Mestre fixa o trauma por impacto em { $injury }.
step-armor-stopped = A RD { $dr } { de-who } detém { $basic } { $type }.
step-armor-penetrated = { $basic } { $type } contra a RD { $dr } { de-who }: o dano penetrante é { $through }.
step-armor-blunt_trauma = A armadura é flexível, então cada { $per_point } pontos completos de dano causam 1 de trauma: { $injury } de lesão.
step-edge-converted = { $basic } { $type } supera a RD { $dr } { de-who }, mas não a Proteção contra Gumes de mais { $edge }: a armadura aguenta, e deixa passar { $through } como contusão.
step-edge-fails = { $basic } { $type } supera a RD { $dr } { de-who } e a Proteção contra Gumes de mais { $edge }: a armadura cede, e deixa passar { $through }.
step-wear = O dano de { $basic } contra RD { $dr }, menos a margem de { $margin } do ataque, causa { $wear } de desgaste em { $layer } { de-who }.
step-wear-dr_lost = Com o desgaste, a RD de { $layer } cai para { $dr }.
step-injury = { $through } { $type } { em-location }{ wounding }: { $injury } de lesão.
step-injury-none = O ataque não causa ferimento.
step-injury-ruled = O Mestre fixa o modificador de ferimento em x{ DECIMAL($times) }.
step-injury-direct = O dano é aplicado diretamente, como { $injury } de lesão.
step-injury-vulnerable = A Vulnerabilidade { de-who } multiplica o ferimento por { DECIMAL($times) }.
step-injury-reduced = A Redução de Dano { de-who } divide isso por { DECIMAL($by) }: { $injury } de lesão.
step-injury-groin = Um golpe por contusão na virilha de um homem dobra o choque.
step-injury-diffuse = { START($who) } tem corpo Difuso, e sofre só { $injury }.
step-injury-capped = Um golpe { em-location } não pode custar mais de { $injury } PV.
step-injury-crippled = { START($who) } sofre uma lesão incapacitante { em-location }.
step-injury-part_destroyed = { START($who) } tem uma parte do corpo destruída: { $location }.
step-injury-leg = { START($who) } não consegue se apoiar { em-location }, e cai.
step-injury-shock = O choque impõe -{ $shock } em DX e IQ no próximo turno.
step-injury-major = É um ferimento grave.
step-knockdown-up = { START($who) } evita o atordoamento (HT { $ht }{ $addend }): { $roll }.
step-knockdown-stunned = { START($who) } cai e sofre atordoamento (HT { $ht }{ $addend }): { $roll }.
step-knockdown-unconscious = { START($who) } cai inconsciente (HT { $ht }{ $addend }): { $roll }.
step-knockdown-drops = { START($item) } cai da mão.
step-crippled-drops = { START($item) } cai, devido à lesão incapacitante { em-location }.
step-crippled-hangs = { START($item) } pende do braço incapacitado, e perde o preparo.
step-crippled-keeps = { START($who) } mantém { $item } na outra mão: { $roll }.
step-crippled-slips = { START($item) } escorrega da outra mão: { $roll }.
step-death-lives = { START($who) } escapa da morte (HT { $ht }{ $addend }): { $roll }.
step-death-collapses = Só Duro de Matar salva { $who }, que desaba e parece sem vida (HT { $ht }{ $addend }): { $roll }.
step-death-mortal_wound = { START($who) } sofre um ferimento mortal (HT { $ht }{ $addend }): { $roll }.
step-death-dies = { START($who) } morre (HT { $ht }{ $addend }): { $roll }.
step-death-past_saving = Com { $hp } PV, que é -5 x PV ou menos, { $who } morre sem teste.
step-death-unnatural = { START($who) } tem Fragilidade (Antinatural) e, com { $hp } PV, morre sem teste.
step-consciousness-stays = { START($who) } continua consciente (HT { $ht }{ $addend }): { $roll }.
step-consciousness-lost = { START($who) } desmaia (HT { $ht }{ $addend }): { $roll }.
step-stun-ends = { START($who) } sai do atordoamento: { $roll }.
step-stun-lasts = { START($who) } não sai do atordoamento: { $roll }.
step-backfire-strikes_limb = { START($item) } atinge o membro que aparou (NH { $skill }{ $addend }): { $roll }.
step-backfire-misses_limb = { START($item) } não atinge o membro que aparou (NH { $skill }{ $addend }): { $roll }.
step-backfire-damage = Isso causa { $basic } { $type }{ $aside }.
step-backfire-on_armor = Ao causar { $basic } de dano contra RD { $dr }, { $who } sofre { $amount } cont { em-location }.
step-backfire-hits_self = A própria arma { de-who } lhe acerta { em-location }: { $roll }.
step-backfire-halved = Isso cai pela metade: { $basic }.
step-mishap-falls = { START($who) } cai.
step-mishap-breaks = { START($item) } quebra.
step-mishap-dropped = { START($item) } cai no chão.
step-mishap-unready = { START($item) } perde o preparo.
step-knockback = O dano de { $basic }, à razão de uma jarda a cada { $per_yard } pontos completos, projeta { $who } { yards } para trás.
step-knockback-doubled = O dano de { $basic }, à razão de uma jarda a cada { $per_yard } pontos completos e depois em dobro, projeta { $who } { yards } para trás.
step-knockback-swept = O golpe empurra { $who } 1 jarda para trás.
step-stand-stays = { START($who) } continua de pé: { $roll }.
step-stand-falls = { START($who) } cai: { $roll }.
step-limb-holds = O braço { de-who } aguenta o tranco (HT - { $yards }): { $roll }.
step-limb-crippled = O tranco incapacita o braço { de-who } (HT - { $yards }): { $roll }.
step-beat-with_shield = { START($item) } faz a batida com o GdP de ST { $st } + { $item_st }: { $roll }.
step-beat-trained = A ST Treinada soma { $bonus } à ST { de-who }.
step-beat-trained_blow = A ST Treinada de +{ $trained } soma { $bonus } à batida { de-who }.
step-beat-unopposed = Um golpe fulminante deixa a batida sem resistência.
step-beat-spoiled = Uma defesa crítica frustra a batida.
step-beat-resists = { START($who) } resiste com o GdP de ST { $st } + { $item_st }: { $roll }, e { SIGNED($margin) } pela margem da defesa.
step-beat-fails = A batida não tem efeito contra { $item }.
step-beat-penalty = A batida afasta { $item }: -{ $penalty } nas defesas com esse item até o fim do próximo turno { de-foe }, ou até um Preparar.
step-beat-penalty_all = A batida afasta { $item }: -{ $penalty } em todas as defesas até o fim do próximo turno { de-foe }, ou até um Preparar.
step-beat-disarmed = Uma batida de { $net } passa do limite de { $limit } que { $who } aguenta, e { $item } escapa da mão.
step-disarm-strapped = { START($item) } tem correias, e não sai do braço com um golpe.
step-disarm-contest = { START($who) } na Disputa Rápida: { $roll }.
step-disarm-fumbled = O desarme dá muito errado, e { $item } cai no chão.
step-disarm-flies = { START($foe) } vence, e { $item } voa 1 jarda em uma direção aleatória.
step-disarm-unready = { START($item) } continua na mão, mas perde o preparo.
step-disarm-kept = { START($who) } vence por 3 ou mais, e segura firme.
step-repair-whole = { START($item) } não precisa de conserto.
step-repair-ruined = { START($item) } está em pedaços, e não tem conserto.
step-repair-hopeless = Não é possível tentar um conserto com NH { $skill }: o mínimo é 3.
step-repair-minor = Conserto pequeno de { $item } (NH { $skill }, { SIGNED($for_price) } pelo preço): { $roll }.
step-repair-major = Conserto grande de { $item } (NH { $skill }, { SIGNED($for_price) } pelo preço, -2): { $roll }.
step-repair-parts = As peças custam { PERCENT($percent) } do preço: { $roll }.
step-repair-first_aid = Armeiro como Primeiros Socorros para { $item }: { $roll }.
step-repair-patched = O trabalho feito: { $roll }.
step-repair-failed = O conserto não adianta nada.
step-repair-botched = O serviço sai malfeito, e { $item } perde 2 PV.
step-repair-restored = { START($item) } recupera { $restored } PV, e fica com { $hp } de { $max_hp }.
step-repair-mended = { START($item) } volta a ser uma peça inteira.
wounding = { $times ->
        [1] {""}
       *[other] , x{ DECIMAL($times) }
    }
two_hands = { $hands ->
        [0] {""}
       *[other] {" "}+ { $hands } pelas duas mãos
    }
reminder-critical_hit = Golpe fulminante: role na Tabela de Golpes Fulminantes (B556).
reminder-critical_miss = Erro crítico: o atacante rola na Tabela de Erros Críticos (B556).
reminder-critical_defense = Defesa crítica: o atacante rola na Tabela de Erros Críticos (B556).
reminder-critical_defense_failure = Falha crítica na defesa: quem se esquiva cai, o escudo fica despreparado, e quem apara rola na Tabela de Erros Críticos (B556).
reminder-crippled_grip = Um braço ou uma mão com lesão incapacitante larga o que segura (B421).
die-attack = ataque
die-defense = defesa
die-damage = dano
die-clash = embate
die-clash_damage = dano do embate
die-cross = arma cruzada atingida
die-grip = empunhadura
die-fling = distância do voo
die-heavy = quebra contra arma pesada
die-resist = resistência à batida
die-stand = equilíbrio após projeção
die-knockdown = nocaute
die-limb = incapacitação do membro
die-overpenetration = superpenetração
die-feint = resistência à finta
die-contest = Disputa Rápida
die-break = quebra
die-destroy = destruição
die-remnant = resto da arma
die-repair = conserto
die-parts = peças
die-restore = PV recuperados
die-location = ponto de impacto
die-side = lado atingido
die-vitals = órgãos vitais
die-follow_up = acompanhamento
die-other_hand = outra mão
die-death = resistência à morte
die-consciousness = consciência
die-stun = saída do atordoamento
die-mental_stun = saída do atordoamento mental
die-limb_strike = golpe no membro
die-limb_damage = dano no membro
die-own_limb = membro atingido
die-own_side = direita ou esquerda
die-own_damage = dano a si
force-hit = A defesa falha
force-defended = A defesa tem sucesso
force-holds = O item aguenta
force-breaks = O item quebra
force-keeps = A empunhadura aguenta
force-drops = A empunhadura falha
force-stands = Fica de pé
force-falls = Cai
force-survives = Sobrevive
force-dies = Morre
force-recovers = Sai do atordoamento
fact-unconscious = { $name } cai inconsciente.
fact-stunned = { $name } cai e sofre atordoamento.
fact-prone = { $name } cai no chão.
condition-stunned = atordoado
condition-prone = deitado
condition-unconscious = inconsciente
task-waiting = { $name } tem uma rolagem a fazer.
task-damage = { $item } de { $name } recebe um golpe: { $state }.
task-repair = { $restored ->
        [0] { $item } de { $name } não melhora: { $state }.
       *[other] Conserto feito em { $item } de { $name }: { $state }.
    }

## sheets

sheet-problem = { $name }: { $message }
sheet-no_name = este ataque não tem nome
sheet-no_location_name = este ponto de impacto não tem nome
sheet-empty_row = esta linha não tem nada que se possa ler
sheet-bad_damage = não é possível ler { $written } como dano
sheet-untyped_damage = { $written } não tem tipo, e conta como contusão
sheet-second_damage = só o primeiro dano é lido; ponha { $written } em uma linha própria
sheet-ranged_in_melee = está na lista de corpo a corpo, e conta como ataque à distância
sheet-overruled = o nome indica { $named }, mas os valores indicam { $kind }, que é o que vale
sheet-two_weights = no equipamento pesa { DECIMAL($taken) } lb, que é o que vale, mas a linha de ataque diz { DECIMAL($other) } lb
sheet-kilograms = o peso de { $written } parece estar em quilos, e conta como { DECIMAL($taken) } lb
sheet-no_shield = o personagem tem esta perícia, mas não tem escudo nem Bloqueio, então conta como sem escudo
sheet-two_dbs = conta como BD { $db }, mas as defesas da ficha sugerem BD { $scored }
sheet-bad_weight = não é possível ler { $written } como peso
sheet-bad_dr = não é possível ler { $written } como RD
sheet-bad_correction = a correção de { $field } para { $typed } não foi entendida, e é ignorada
sheet-this_actor = Este ator
sheet-too_many_rows = { $name } tem mais de { NUMBER($most, useGrouping: 1) } linhas, o que é mais do que o Sunder lê.
sheet-too_deep = { $name } tem recipientes aninhados em mais de { $most } níveis. Esvazie alguns.
sheet-bring = No Foundry, clique com o botão direito no ator na aba Atores, escolha Exportar Dados e traga esse arquivo.
sheet-import_first = Importe-o antes no GURPS Game Aid. { sheet-bring }
sheet-is_list = Isto é uma lista, não um ator. { sheet-bring }
sheet-is_value = Isto é um valor isolado, não um ator. { sheet-bring }
sheet-is_gcs_character = Isto é um arquivo de personagem do GCS, não um ator do Game Aid. { sheet-import_first }
sheet-is_gcs_library = Isto é uma lista de biblioteca do GCS, não um ator do Game Aid. { sheet-bring }
sheet-is_scenario = Isto é um cenário para `sunder resolve`, não um ator do Game Aid. { sheet-bring }
sheet-is_item = Isto é um item do Game Aid, não um ator. Entregue-o a um ator. { sheet-bring }
sheet-is_newer_layout = Este ator está no formato do Game Aid 1.0, mas era esperado o do 0.18.
sheet-is_older_layout = Este ator está no formato do Game Aid 0.18, mas era esperado o do 1.0.
sheet-other_system = Isto vem do sistema de jogo { $system } do Foundry, e não do GURPS Game Aid. { sheet-bring }
sheet-unknown_system = Isto é de outro sistema de jogo do Foundry: não tem nenhum dado de um ator do GURPS Game Aid. { sheet-bring }
sheet-no_system = Isto não é um ator do GURPS Game Aid: não tem os dados de `system`. { sheet-bring }
sheet-unknown_field = { $typed } não é algo que se corrija aqui. Escolha entre { $choices }.
sheet-bad_value = { $field } aceita { $hint }, e não { $typed }.
sheet-takes_number = um número inteiro de { $least } a { NUMBER($most, useGrouping: 1) }
sheet-takes_level = none, ou um número inteiro de { $least } a { NUMBER($most, useGrouping: 1) }
sheet-takes_price = um preço em dólares, como 600 ou 7.50
sheet-takes_weight = um peso acima de 0, como 3, 1.5 kg ou 8 oz
sheet-choose_trait = Indique a característica e o valor, como em “set traits hardened 1”. Escolha entre { $choices }.
sheet-needs_value = { $field } aceita { $hint }.
sheet-needs_source = Indique a fonte e o multiplicador, como em “cr 2” ou “silver off”.
sheet-vulnerability_to = vulnerabilidade a { $source }
sheet-trait_corrected = Características de { $name }: o valor de { $figure } agora é { DECIMAL($value) }.
sheet-trait_removed = { $name } não tem mais { $figure }.
sheet-trait_uncorrected = Características de { $name }: o valor de { $figure } volta a ser lido da ficha.
set-more_figures = Uma arma ou um escudo também tem unbreakable. Para “traits”, os valores são vulnerability (com a fonte, como em “set traits vulnerability cr 2”), damage_reduction, hardened, hard_to_kill, hard_to_subdue, tolerance, pain_threshold, no_brain, no_vitals, unnatural, defies_death, left_handed, male.
figure-price = preço
figure-unbreakable = inquebrável
figure-vulnerability = vulnerabilidade
figure-damage_reduction = redução de dano
figure-hardened = enrijecido
figure-hard_to_kill = duro de matar
figure-hard_to_subdue = difícil de subjugar
figure-tolerance = tolerância
figure-pain_threshold = limiar de dor
figure-no_brain = sem cérebro
figure-no_vitals = sem órgãos vitais
figure-unnatural = antinatural
figure-defies_death = desafia a morte
figure-left_handed = canhoto
figure-male = sexo masculino
value-cloth = tecido
value-plastic = plástico
value-missile_weapon = arma de projétil
value-object = objeto
value-living = vivo
value-unliving = não-vivo
value-homogeneous = homogêneo
value-diffuse = difuso
value-normal = normal
value-high = alto
value-low = baixo
sheet-traits = Características: { $traits }
sheet-unread_trait = O Sunder não aplica { $trait }.
sheet-guessed_multiplier = A ficha não dá o multiplicador da vulnerabilidade a { $source }, então ele conta como ×{ $multiplier }.
sheet-correct_multiplier = Corrigir o multiplicador…
edit-multiplier = ×{ $multiplier }
sheet-unread_follow_up = { $mode }: o Sunder não aplica “{ $note }”.
sheet-unbreakable_kind = { $kind }, inquebrável
sheet-trait_unliving = Não-vivo
sheet-trait_homogeneous = Homogêneo
sheet-trait_diffuse = Difuso
sheet-trait_high_pain = Hipoalgia
sheet-trait_low_pain = Hiperalgia
sheet-trait_no_brain = Sem Cérebro
sheet-trait_no_vitals = Sem Órgãos Vitais
sheet-trait_reduction = Redução de Dano { DECIMAL($level) }
sheet-trait_hardened = Enrijecido { $level }
sheet-trait_hard_to_kill = Duro de Matar { $level }
sheet-trait_hard_to_subdue = Difícil de Subjugar { $level }
sheet-trait_unnatural = Fragilidade (Antinatural)
sheet-trait_left_handed = Canhoto
sheet-trait_vulnerability = Vulnerabilidade ({ $source } ×{ $multiplier })
sheet-trait_guessed_weakness = Vulnerabilidade ({ $source } ×{ $multiplier }?)
edit-pick = Mudar algo…
edit-close = (fechar)
edit-mode = – { $mode }
edit-traits = Características
edit-own = Só este token
edit-corrected = { $caption } (alterado)
edit-as_read = como na ficha
edit-no_remnant = nada de útil
edit-price_of = { $piece }: preço em $
edit-vulnerable_to = Vulnerabilidade a { $source }
edit-vulnerability = Nova vulnerabilidade
edit-vulnerability_hint = silver 2
edit-how = Esvazie um campo para restaurar o valor.
caption-hp_left = PV atuais
caption-state = Estado
caption-hold = Na mão
caption-remnant = O que resta
caption-kind = Tipo
caption-quality = Qualidade
caption-material = Material
caption-weight = Peso em lb
caption-dr = RD
caption-max_hp = PV totais
caption-price = Preço em $
caption-unbreakable = Inquebrável
caption-db = BD
caption-db_in_scores = BD incluído nas defesas
caption-rimmed = Borda de metal
caption-buckler = Broquel
caption-motion = Balanço ou ponta
caption-min_st = ST mínima
caption-two_handed = Duas mãos
caption-reach = Alcance
caption-family = Tipo de armadura
caption-flexible = Flexível
caption-dr_crushing = RD contra contusão
caption-natural = RD natural
caption-location = Parte do corpo
caption-wear = Desgaste
caption-vulnerability = Vulnerabilidade
caption-damage_reduction = Redução de Dano
caption-hardened = Enrijecido
caption-hard_to_kill = Duro de Matar
caption-hard_to_subdue = Difícil de Subjugar
caption-tolerance = Tolerância a Ferimentos
caption-pain_threshold = Limiar de dor
caption-no_brain = Sem Cérebro
caption-no_vitals = Sem Órgãos Vitais
caption-unnatural = Fragilidade (Antinatural)
caption-defies_death = Mestre decide a morte
caption-left_handed = Canhoto
caption-male = Masculino
sheet-bad_word = Uma palavra precisa de uma letra ou um dígito, e de no máximo { $most } caracteres: { $word }.
sheet-unknown_meaning = { $typed } não é um significado que o Sunder conheça para { $word }. { $hint }
sheet-did_you_mean = Você quis dizer { $meaning }?
sheet-choose_meaning = Escolha entre { $choices }.
sheet-heading_weapon = arma
sheet-heading_armor = armadura
sheet-heading_material = material
sheet-heading_quality = qualidade
sheet-heading_motion = tipo de golpe
sheet-heading_location = parte do corpo
sheet-heading_trait = característica
sheet-heading_skill = perícia
sheet-heading_shield = escudo

## updates

untried-title = O Sunder não foi testado com o Game Aid { $version }, então está em prévia e não grava nada.
untried-how = O Mestre pode digitar /sunder doctor. Se as verificações passarem, o cartão terá um botão que ativa a gravação para esta versão.
untried-refusal = { untried-title } { untried-how }
migration-title = O Game Aid converteu os personagens deste mundo. Confira as perdas conhecidas dessa conversão.
migration-folded = O que estava em um recipiente recolhido sumiu. Uma arma mantém os ataques e o desgaste, e o Sunder supõe o peso dela.
migration-unlinked = Um token não vinculado volta a ter a ficha do ator, sem os próprios PV, PF, saques e edições. /sunder doctor aponta esses tokens.
migration-dr = A RD escrita como 4/2 ou 4* agora é 0.
migration-kept = O desgaste e as correções foram mantidos, e as decisões anteriores ainda podem ser desfeitas.
lost-title = O Game Aid perdeu algumas coisas que o Sunder lê na ficha.
lost-modifiers = { $name }: o importador descartou os nomes dos modificadores, como Qualidade Superior, Pele Resistente e os tipos de Tolerância a Ferimentos.
lost-split_dr = { $name }: alguns pontos de impacto têm RD 0 onde deveria haver alguma. A RD escrita como 4/2 ou 4* virou 0.
lost-unit = { $name }: os pesos não têm unidade. O Sunder os lê em quilos, como o peso do próprio personagem.
lost-equipment = { $name }: algumas armas têm ataques, mas não estão no equipamento. Talvez estivessem em um recipiente recolhido. Confira a RD e os PV do escudo com /sunder gear, pois a referência de página dele também sumiu.
lost-old_file = { $name }: o importador tomou ataques corpo a corpo por ataques à distância, e descartou Aparar, Bloqueio e alcance. Salve o arquivo no GCS 5 e importe-o de novo.
lost-asks = O Sunder supõe esses valores, e um cartão pergunta a você quando uma suposição dessas define a decisão.
lost-review = Rever as suposições

## weights

weight-pounds = a Base de Carga sugere uma ficha em unidades métricas, mas { $written } é o peso usual desta arma em libras, e é lido assim

## wounds

fact-large_area = corpo inteiro
    .gender = m
fact-of_hits = { $kind }, de { $hits } acertos
fact-drain = { $name } perde { $injury } ({ $kind }) em { $pool }.
fact-drain_vague = { $name } sofre dano em { $pool }.
fact-drain_due = { $name } está para perder { $injury } ({ $kind }) em { $pool }.
fact-drain_due_vague = { $name } está para sofrer dano em { $pool }.
fact-follow_up = O acompanhamento causa mais { $injury } ({ $kind }).
fact-follow_up_vague = O acompanhamento também fere { $name }.
fact-follow_up_due = O acompanhamento está para causar mais { $injury } ({ $kind }).
fact-follow_up_due_vague = O acompanhamento também está para ferir { $name }.
fact-hp = PV { $before } → { $after } de { $full }{ $state ->
        [failing] , com risco de desmaiar
        [reeling] , cambaleando
       *[other] {""}
    }.
fact-pool = { $pool } { $before } → { $after }.
fact-death_rolls_due = Isso exige { $rolls ->
        [one] um teste
       *[other] { $rolls } testes
    } contra a morte.
fact-would_die = Pelas regras, isso mata { $name }.
fact-dead = { $name } morreu.
fact-death_waiting = Pelas regras, { $name } morre. O Mestre tem a última palavra.
fact-death_spared = { $name } escapa da morte e jaz inconsciente.
fact-mortal_wound = { $name } tem um ferimento mortal: não pode agir, e arrisca morrer a cada meia hora.
fact-stunned_standing = { $name } sofre atordoamento.
fact-stopped_whose = O golpe { em-where } de { $name } não causa lesão.
fact-pierced_whose = O que atravessa o escudo não causa lesão { em-where } de { $name }.
fact-would_stop_whose = O golpe { em-where } de { $name } não causaria lesão.
fact-dropped_due = { $item } está para cair no chão.
fact-thrown = { $item } fica onde caiu após o arremesso.
fact-thrown_at = { $item } fica no chão, perto de { $name }.
pool-hp = PV
pool-fp = PF
doubt-weakness = { $name } é vulnerável a { $weakness }. Confira a caixa de seleção antes de aplicar.
doubt-side = A rolagem não indica o lado, e a armadura de { $name } difere de um lado para o outro ({ $location }). O Sunder escolheu: { $where }.
doubt-place = { $name } não tem o ponto de impacto “{ $place }”. Escolha um.
doubt-center = Nenhum token marca o centro desta explosão, então o Sunder supôs que { $name } { $yards ->
        [0] sofreu impacto direto
        [one] estava a uma jarda
       *[other] estava a { $yards } jardas
    }. Confira Jardas da explosão.
doubt-tracker = { $name } não tem o controle de recurso “{ $tracker }”. Escolha de onde descontar.
doubt-follow_up = As notas do ataque dizem “{ $note }”. Digite o dano em Acompanhamento, como 1 tox.
doubt-resistible = { $name } pode fazer um teste para resistir ao acompanhamento. Em caso de sucesso, digite none em Acompanhamento.
note-unread = O Sunder não tem regra para esta característica de { $name }: { $traits }.
    .separator = ;{" "}
note-traits = { $name } tem estas características: { $traits }.
note-more = Uma rolagem posterior agrava este ferimento, e essa parte aguarda Aplicar.
note-changed = Uma ficha ou um ferimento anterior mudou desde que isto foi aplicado. Este seria o resultado agora.
note-sheets_changed = Uma ficha mudou desde a primeira aplicação, e agora valem os novos valores.
note-left_to_game_aid = A janela do Game Aid aplicou este golpe, no lugar do Sunder.
note-awaits_follow_up = Aguardando a rolagem de acompanhamento de { $attacker }.
note-follow_up_in_game_aid = O acompanhamento foi aplicado na janela do Game Aid, então fica de fora aqui.
note-burst = Uma esquiva só evita alguns acertos de uma rajada, então estas rolagens contam como os restantes.
note-through_shield = O escudo deixa passar { $through } de dano. Aplique-o a { $name } na janela do Game Aid.
note-no_db = Essa rolagem foi feita sem o BD de { $item } (+{ $db }), que a teria salvado.
note-db_twice = As defesas da ficha já incluem o BD de { $item } (+{ $db }), e a rolagem ainda soma um bônus de escudo.
tag-changed = Mudou depois
tag-more = Mais a aplicar
skipped-tracker = { $name } não tem mais o controle de recurso { $tracker }, então nada volta para ele.
condition-dead = morto
condition-mortal_wound = mortalmente ferido
dialog-conditional = A lesão fica a cargo da janela do Game Aid.
dialog-conditional_why = Este mundo usa Lesão Condicional, que não conta PV, e os ferimentos do Sunder são em PV. O Sunder continua arbitrando armas, escudos e batidas.
dialog-set_again = A janela do Game Aid não sabe o que foi mudado no cartão. Ajuste isto de novo nela: { $changes }.
dialog-damage = Dano { $total }
adjust-damage = Dano
adjust-damage_of = Acerto { $place }
adjust-dr = RD
adjust-random = Ponto aleatório
adjust-large_area = Grande escala
adjust-hits = Acertos
adjust-type = Tipo
adjust-words = Modificadores
adjust-words_hint = dkb, tbb…
adjust-divisor = Divisor de armadura
adjust-ignores = ignora RD
adjust-multiplier = Multiplicar dano por
adjust-wounding = Ferimento x
adjust-extra_wounding = Ferimento +
adjust-by_the_rules = pelas regras
adjust-half_damage = Além de 1/2D
adjust-shotgun = Espingarda de perto
adjust-pellets = bagos
adjust-explosion = Jardas da explosão
adjust-direct_hit = impacto direto
adjust-times = Vezes a aplicar
adjust-hardened = Enrijecido
adjust-vulnerability = Vulnerabilidade x
adjust-damage_reduction = Redução de Dano
adjust-tolerance = Tolerância a Ferimentos
adjust-flexible = Armadura flexível
adjust-blunt_trauma = Trauma por impacto
adjust-bruise = Fixar trauma em
adjust-location_wounding = Ferimento por ponto
adjust-pool = Descontar de
adjust-follow_up = Acompanhamento
adjust-follow_up_hint = 1d tox
adjust-linked = Vinculado: enfrenta RD
adjust-male = Homem: choque x2
adjust-stunned = Atordoado
adjust-prone = Deitado
adjust-direct = Sem cálculos
adjust-told = Anúncio
adjust-weakness = { $weakness } x{ $times }
adjust-weakness_guessed = { $weakness } x{ $times } (suposição)
adjust-reset = Restaurar
apply-directly = Aplicar diretamente
apply-quietly = Aplicar discretamente
apply-publicly = Aplicar em público
told-default = de costume
told-quietly = discreto
told-publicly = público
sidedmenu-right = { $location } (dir.)
sidedmenu-left = { $location } (esq.)
tolerance-living = Nenhuma
tolerance-unliving = Não-vivo
tolerance-homogeneous = Homogêneo
tolerance-diffuse = Difuso
trait-no_brain = Sem Cérebro
trait-no_vitals = Sem Órgãos Vitais
trait-unnatural = Fragilidade (Antinatural)
trait-hard_to_kill = Duro de Matar { $level }
trait-hard_to_subdue = Difícil de Subjugar { $level }
pain-high = Hipoalgia
pain-low = Hiperalgia
card-criticals = Escolha o que saiu na sua tabela:
critical-maximum = Dano máximo
critical-double = Dano dobrado
critical-triple = Dano triplicado
critical-half_dr = Metade da RD
critical-major_wound = Ferimento grave
critical-victim_drops = Vítima larga tudo
critical-dropped = Deixa cair
critical-unready = Perde o preparo
critical-broken = Quebra
critical-fall = Leva um tombo
critical-hits_self = Atinge a si
critical-hits_self_half = Atinge a si, meio dano
control-apply_drain = Aplicar { $injury }
control-direct_hit = É impacto direto
control-kill = Morre
control-spare = Escapa
control-half_hour = Passa meia hora
control-skip = Fazer Nada
control-follows_up = Tornar acompanhamento de #{ $number }
control-take_injury = Deixar o Sunder aplicar lesões
task-consciousness = { $result ->
        [worse] { $name } desmaia.
       *[same] { $name } continua consciente.
    }
task-stun = { $result ->
        [better] { $name } sai do atordoamento.
       *[same] { $name } não sai do atordoamento.
    }
task-mental_stun = { task-stun }
task-mortal_wound = { $result ->
        [worse] Passa meia hora para { $name }, que tem um ferimento mortal.
       *[same] Passa meia hora, e { $name } ainda se agarra à vida.
    }
turn-round = Rodada { $round }: { $rolls }
    .separator = {" "}
turn-waiting = { $name }: role { $die }.
turn-skipped = { $name } não faz o teste.
turn-unmade = O último teste de { $die } de { $name } não foi feito, e é pedido de novo.
turn-stepped_back = A ordem de combate retrocedeu, então o teste de { $name } não vale.
wound-which = Diga o que mudar, e para quanto, como em /sunder wound dr 4. Os controles são: { $controls }.
wound-yes_or_no = “{ $what }” aceita yes ou no, e não “{ $typed }”.
wound-decimal = “{ $what }” aceita um número de { $least } a { $most }, e não “{ $typed }”.
wound-type = “{ $typed }” não é um tipo de dano. Escolha entre: { $types }.
wound-word = O Sunder não conhece a palavra “{ $typed }” após um tipo de dano. Ele conhece: { $words }.
wound-damage = O Sunder não consegue rolar “{ $typed }” como dano. Escreva dados, modificador e tipo, como 2d+1 cut ou 2d-1 (2) imp, com no máximo { $most } dados.
wound-one_roll = #{ $number } tem só uma rolagem de dano. Para aplicá-la várias vezes, use /sunder wound times.
wound-in_game_aid = A lesão de #{ $number } fica a cargo da janela do Game Aid.
wound-no_victim = #{ $number } ainda não tem vítima. Solte antes o dano sobre um token.
wound-own_blow = Em #{ $number }, a arma só atingiu { $name }. Para mudar esse ferimento, abra os cálculos do cartão e repita ou altere uma das rolagens.
wound-blast = { $name } está a { yards } da explosão, que causa lesão em grande escala. Só um impacto direto tem ponto de impacto.
wound-stopped = O golpe de #{ $number } foi detido antes de chegar a { $name }, então o ponto de impacto só conta se isso mudar.
wound-no_hit = O ataque de #{ $number } errou, e esse efeito é de um golpe fulminante.
wound-no_failed_defense = #{ $number } não tem defesa que tenha falhado.
check-no_consciousness = { $name } não precisa de teste de consciência: esse teste é para quem está consciente com 0 PV ou menos.
check-no_stun = { $name } não está sob atordoamento.
check-no_death = { $name } não tem ferimento mortal. Um ferimento que exige teste contra a morte já traz o seu.

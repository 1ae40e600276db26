### This translation is model-made. To correct it, edit this file: see docs/languages.md.
### Этот перевод сделан языковой моделью. Чтобы исправить его, отредактируйте этот файл: см. docs/languages.md.

# Словарь. Термины GURPS взяты из русского перевода Game Aid 0.18, если они там есть.
#   ST, DX, IQ, HT — СЛ, ЛВ, ИН, ЗД          HP, FP — ЕЖ, ЕУ
#   DR — СП                                  DB — БЗ (бонус к защите)
#   damage — урон                            injury — повреждения
#   wound — рана                             wear — износ
#   follow-up — последующий урон             blunt trauma — тупая травма
#   knockback — отбрасывание                 knockdown — нокдаун
#   swing, thrust — амплитудный, прямой      margin — запас успеха
#   beat — сбив                              disarm — обезоруживание
#   chink — щель                             gap — стык
#   Clashing Parry — встречное парирование   Cross Parry — перекрёстное парирование
#   Supported Parry — парирование с упором   Defensive Grip — защитный хват
#   Ready — «Готовность», подготовить        unready — не готово
#   grip roll — бросок на хват               Armoury — «Оружейник»
#   ruling — решение                         exchange — обмен ударами
#   the working — расчёт                     guess — допущение
#   gear, item — снаряжение, предмет         sheet — лист
#   preset — набор правил                    switch — опция
#   Apply — Применить                        Undo, Redo — Отмена, Вернуть
#   GM — мастер                              preview — предпросмотр
#   token — токен                            pairing token — ключ сопряжения
#
# Имена бойцов и предметов не склоняются, и род их неизвестен. Поэтому имя стоит подлежащим при настоящем времени,
# в скобках, перед двоеточием или после слов «цель», «боец», «предмет».
# Формы терминов: .nom, .gen, .dat, .acc, .ins — падежи; .m, .f — род прилагательного; .gender — род термина;
# .short — вид парирования без самого слова «парирование».

## words

list-separator = ,{" "}
list = { $items }
list-either = { $others } или { $last }

yards = { $yards ->
        [one] { $yards } ярд
        [few] { $yards } ярда
       *[many] { $yards } ярдов
    }
sum-plus = {" "}+ { $amount }
sum-minus = {" "}- { $amount }

unnamed-attacker = атакующий
    .start = Атакующий
unnamed-defender = защищающийся
    .start = Защищающийся
unnamed-owner = владелец
    .start = Владелец
unnamed-blow = удар
unnamed-armor = броня ({ $family })
unnamed-fencing = фехтовальный клинок
unnamed-two_handed_axe = двуручный топор
unnamed-natural = природное оружие
owned = «{ $item }» ({ $name })
    .nom = предмет «{ $item }» ({ $name })
    .start = Предмет «{ $item }» ({ $name })
    .gen = предмета «{ $item }» ({ $name })
    .dat = предмету «{ $item }» ({ $name })
    .acc = предмет «{ $item }» ({ $name })

side-attacker = атакующий
    .gen = атакующего
side-defender = защищающийся
    .gen = защищающегося

slot-weapon = оружие
    .gender = n
slot-second_weapon = второе оружие
    .gender = n
slot-shield = щит
    .gender = m

roll-none = без броска
roll-aside = : { $roll }
roll-total = на { $formula } выпало { $total }
roll-set = для { $formula } задано { $total }
roll-ruled_success = назначен успех
roll-ruled_failure = назначен провал
roll-success = выпало { $total } против { $target }, { $margin ->
        [0] успех без запаса
       *[other] успех на { $margin }
    }
roll-failure = выпало { $total } против { $target }, { $margin ->
        [0] провал
       *[other] провал на { $margin }
    }
roll-success_set = задано { $total } против { $target }, { $margin ->
        [0] успех без запаса
       *[other] успех на { $margin }
    }
roll-failure_set = задано { $total } против { $target }, { $margin ->
        [0] провал
       *[other] провал на { $margin }
    }
roll-critical = { $roll } (критический)
roll-of_side = { $die } ({ $side })
roll-of_item = { $die } ({ $item } { FORM($side, "gen") })
roll-of_task = { $die } ({ $place })
roll-again = { $die } { $count }

rolled-attack = атака
    .gen = атаки
rolled-defense = защита
    .gen = защиты
rolled-damage = урон
    .gen = урона

defense-dodge = Уклонение
    .nom = уклонение
defense-block = Блок
    .nom = блок
defense-parry = Парирование
    .nom = парирование
defense-supported_parry = Парирование с упором
    .short = с упором
    .nom = парирование с упором
defense-cross_parry = Перекрёстное парирование
    .short = перекрёстное
    .nom = перекрёстное парирование
defense-clashing_parry = Встречное парирование
    .short = встречное
    .nom = встречное парирование

defending-dodge = уклонение
defending-block = блок
defending-parry = парирование
defending-supported_parry = парирование с упором
defending-cross_parry = перекрёстное парирование
defending-clashing_parry = встречное парирование

location-torso = торс
    .gender = m
location-vitals = ЖВО
    .gender = pl
location-skull = череп
    .gender = m
location-eye = глаз
    .gender = m
location-face = лицо
    .gender = n
location-neck = шея
    .gender = f
    .acc = шею
location-groin = пах
    .gender = m
location-arm = рука
    .gender = f
    .acc = руку
location-leg = нога
    .gender = f
    .acc = ногу
location-hand = кисть
    .gender = f
location-foot = ступня
    .gender = f
    .acc = ступню
location-shield_arm = рука со щитом
    .gender = f
    .acc = руку со щитом
# У составного названия род нужен лишь затем, чтобы отличить его от слова пользователя.
sided-right = { GENDER($location) ->
        [f] правая
        [n] правое
        [pl] правые
       *[m] правый
    } { $location }
    .gender = compound
    .acc = { GENDER($location) ->
        [f] правую
        [n] правое
        [pl] правые
       *[m] правый
    } { FORM($location, "acc") }
sided-left = { GENDER($location) ->
        [f] левая
        [n] левое
        [pl] левые
       *[m] левый
    } { $location }
    .gender = compound
    .acc = { GENDER($location) ->
        [f] левую
        [n] левое
        [pl] левые
       *[m] левый
    } { FORM($location, "acc") }

# «В правую руку», а для слова пользователя — «в зону „Щупальце“». Условный род whole есть только у fact-large_area.
into-where = { GENDER($where) ->
        [other] в зону «{ $where }»
        [whole] по всему телу
       *[known] в { FORM($where, "acc") }
    }
into-location = { GENDER($location) ->
        [other] в зону «{ $location }»
       *[known] в { FORM($location, "acc") }
    }

body_side-right = правая
body_side-left = левая

location_menu-torso = Торс
    .gender = m
    .nom = торс
    .acc = торс
location_menu-vitals = ЖВО
    .gender = pl
location_menu-skull = Череп
    .gender = m
    .nom = череп
    .acc = череп
location_menu-eye = Глаз
    .gender = m
    .nom = глаз
    .acc = глаз
location_menu-face = Лицо
    .gender = n
    .nom = лицо
    .acc = лицо
location_menu-neck = Шея
    .gender = f
    .nom = шея
    .acc = шею
location_menu-groin = Пах
    .gender = m
    .nom = пах
    .acc = пах
location_menu-arm = Рука
    .gender = f
    .nom = рука
    .acc = руку
location_menu-leg = Нога
    .gender = f
    .nom = нога
    .acc = ногу
location_menu-hand = Кисть
    .gender = f
    .nom = кисть
    .acc = кисть
location_menu-foot = Ступня
    .gender = f
    .nom = ступня
    .acc = ступню

row-eyes = Глаза
    .gender = pl
    .nom = глаза
    .acc = глаза
row-arms = Руки
    .gender = pl
    .nom = руки
    .acc = руки
row-legs = Ноги
    .gender = pl
    .nom = ноги
    .acc = ноги
row-hands = Кисти
    .gender = pl
    .nom = кисти
    .acc = кисти
row-feet = Ступни
    .gender = pl
    .nom = ступни
    .acc = ступни
row-brain = Мозг
    .gender = m
    .nom = мозг
    .acc = мозг
row-chest = Грудь
    .gender = f
    .nom = грудь
    .acc = грудь
row-abdomen = Живот
    .gender = m
    .nom = живот
    .acc = живот
row-tail = Хвост
    .gender = m
    .nom = хвост
    .acc = хвост
row-wing = Крыло
    .gender = n
    .nom = крыло
    .acc = крыло
row-wings = Крылья
    .gender = pl
    .nom = крылья
    .acc = крылья
row-fin = Плавник
    .gender = m
    .nom = плавник
    .acc = плавник
row-foreleg = Передняя нога
    .gender = f
    .nom = передняя нога
    .acc = переднюю ногу
row-mid_leg = Средняя нога
    .gender = f
    .nom = средняя нога
    .acc = среднюю ногу
row-hind_leg = Задняя нога
    .gender = f
    .nom = задняя нога
    .acc = заднюю ногу
row-extremity = Конечность
    .gender = f
    .nom = конечность
    .acc = конечность
row-numbered = { $part } { $numbers }
    .gender = compound
    .nom = { FORM($part, "nom") } { $numbers }
    .acc = { FORM($part, "acc") } { $numbers }
rowside-right = { GENDER($part) ->
        [f] Правая
        [n] Правое
        [pl] Правые
       *[m] Правый
    } { FORM($part, "nom") }
    .gender = compound
    .nom = { GENDER($part) ->
        [f] правая
        [n] правое
        [pl] правые
       *[m] правый
    } { FORM($part, "nom") }
    .acc = { GENDER($part) ->
        [f] правую
        [n] правое
        [pl] правые
       *[m] правый
    } { FORM($part, "acc") }
rowside-left = { GENDER($part) ->
        [f] Левая
        [n] Левое
        [pl] Левые
       *[m] Левый
    } { FORM($part, "nom") }
    .gender = compound
    .nom = { GENDER($part) ->
        [f] левая
        [n] левое
        [pl] левые
       *[m] левый
    } { FORM($part, "nom") }
    .acc = { GENDER($part) ->
        [f] левую
        [n] левое
        [pl] левые
       *[m] левый
    } { FORM($part, "acc") }

type-cr = дроб
type-cut = реж
type-imp = прон
type-pi- = пб-
type-pi = пб
type-pi_plus = пб+
type-pi_plus_plus = пб++
type-burn = обж
type-cor = рзед
type-tox = токс
type-fat = изн
type-kb = отбрасывание
type-dmg = урн
type-injury = повреждение
damage-written = { $words }
    .separator = {" "}
damage-then = { $type },

score-st = СЛ
score-dx = ЛВ
score-ht = ЗД
score-hp = ЕЖ
score-dodge = Уклонение

state-sound = исправно
    .m = исправен
state-broken = сломано
    .m = сломан
state-destroyed = уничтожено
    .m = уничтожен
state-ready = готово
    .m = готов
state-unready = не готово
    .m = не готов
state-dropped = выронено
    .m = выронен

remnant-half_blade = половина клинка
remnant-smallsword = малый меч
remnant-dagger = кинжал
remnant-light_club = лёгкая дубинка
remnant-baton = короткая дубинка
remnant-quarterstaff = боевой посох
remnant-long_pole = длинный шест

piece-axe = топор
piece-great_axe = большой топор
piece-spear = копьё
    .gender = n

figure-block = блок
figure-buckler = баклер
figure-damage = урон
figure-db = БЗ
figure-db_in_scores = БЗ в защитах
figure-dr = СП
figure-dr_crushing = СП от дробящего
figure-family = вид брони
figure-flexible = гибкость
figure-hp = ЕЖ
figure-kind = вид
figure-level = уровень
figure-location = часть тела
figure-material = материал
figure-min_st = мин. СЛ
figure-motion = тип удара
figure-natural = природное СП
figure-parry = парирование
figure-quality = качество
figure-reach = досягаемость
figure-rimmed = оковка
figure-two_handed = двуручность
figure-weight = вес

value-axe = топор
value-bone = кость
value-bronze = бронза
value-cheap = дешёвое
    .m = дешёвый
    .f = дешёвая
value-exotic = экзотическое
    .gender = n
value-fencing = фехтовальное
    .gender = n
value-fibrous = ткань
value-fine = отличное
    .m = отличный
    .f = отличная
value-flail = цеп
value-glass = стекло
value-good = хорошее
    .m = хороший
    .f = хорошая
value-iron = железо
value-knife = нож
value-leather = кожа
value-mail = кольчуга
value-natural = природное
    .gender = n
value-no = нет
value-none = нет
value-plate = латы
value-polearm = древковое
    .gender = n
value-shield = щит
value-silver = серебро
value-spear = копьё
    .gender = n
value-staff = посох
value-steel = сталь
value-stone = камень
value-swing = амплитудный
value-sword = меч
value-thrust = прямой
value-two_handed_axe = двуручный топор
value-very_fine = превосходное
    .m = превосходный
    .f = превосходная
value-whip = кнут
value-wood = дерево
value-yes = да

## app

app_button-install = Установить модуль
app_button-update = Обновить модуль
app_button-choose_folder = Выбрать папку Foundry…
app_button-save_zip = Сохранить архив…
app_button-allow = Разрешить
app_button-refuse = Не разрешать
app_button-try_again = Повторить
app_button-other_port = Сменить порт
app_button-manual = Руководство
app_button-logs = Лог
app-start_with_computer = Запускать Sunder вместе с компьютером

app-starting = Запуск…
app-install_title = Сначала добавьте модуль в Foundry
app-install_how = Foundry есть на этом компьютере, так что модуль ставится одним щелчком.
app-not_found = На этом компьютере не удалось найти Foundry. Если программа всё же здесь, выберите её папку данных: она указана в настройках на начальном экране Foundry как путь к данным пользователя (User Data Path).
app-if_hosted = Если Foundry у вас на хостинге, например на The Forge, вместо этого сохраните архив.
app-connect_title = Теперь подключите свой мир
app-turn_on = Запустите или перезапустите Foundry. Войдите в свой мир GURPS как мастер и включите Sunder в окне «Управление модулями».
app-turn_on_hosted = Когда модуль появится на хостинге, войдите в свой мир GURPS как мастер и включите Sunder в окне «Управление модулями».
app-click_connect = Затем нажмите «Подключить» над списком игроков в Foundry.
app-if_absent = Если Sunder нет в списке или нет кнопки «Подключить», значит, в этой установке Foundry модуля ещё нет. Проверьте папку, указанную ниже.
app-waiting = Ожидание Foundry
app-open_world = Войдите в свой мир как мастер, и он подключится сам.
app-if_unpaired = Если в Foundry есть кнопка «Подключить», нажмите её. В новом мире сначала включите Sunder в окне «Управление модулями».
app-own_address = Адрес этого сервера — { $address }. Введите в чате /sunder pair и укажите его там.
app-ready = Можно играть
app-leave_open = Не закрывайте это окно во время игры. Его можно свернуть.
app-runs_elsewhere = Сервер запущен не из этого окна и продолжит работать, если окно закрыть.

app-request_title = Разрешить этому миру подключиться?
app-request = Мир — «{ $world }», пользователь — «{ $user }».
app-request_page = Запрос пришёл со страницы { $page }.
app-request_computer = Она открыта на другом компьютере, по адресу { $address }.
app-request_check = Разрешайте, только если в Foundry показан этот же код.

app-older_module = Модуль устарел
app-older_app = Эта версия Sunder устарела
app-versions = В мире «{ $world }» стоит модуль версии { $theirs }, а версия этого Sunder — { $ours }.
app-older_installed = Модуль в Foundry старее этого Sunder, или часть его файлов повреждена.
app-newer_installed = Модуль в Foundry новее этого Sunder.
app-update_then_restart = Обновите его и перезапустите Foundry. В ваших мирах всё сохранится.
app-restart_for_update = Модуль на этом компьютере уже обновлён, так что перезапустите Foundry.
app-choose_for_update = Если этот мир находится на этом компьютере, выберите ниже папку его Foundry и установите модуль туда.
app-upload_update = Если этот мир на хостинге, сохраните архив и загрузите его туда.
app-get_newer = Закройте это окно и запустите более новую версию Sunder.

app-linked = Подключено: { $worlds }
app-none_linked = Нет подключённых миров
app-no_rulings = Здесь появятся последние решения.
app-hidden_ruling = Это решение скрыто от игроков.
app-no_foundry = На этом компьютере не удалось найти Foundry.
app-module_missing = В папке { $folder } модуля ещё нет.
app-module_older = Модуль в папке { $folder } устарел.
app-module_same = Модуль в папке { $folder } не требует обновления.
app-module_newer = Модуль в папке { $folder } новее этого Sunder.
app-choose_title = Выберите папку данных пользователя Foundry
app-save_title = Сохранить модуль для Foundry на хостинге
app-installed = Модуль установлен. Foundry увидит его при следующем запуске.
app-zip_saved = Архив сохранён как { $file }. На The Forge загрузите его через Import Wizard. На другом хостинге распакуйте его файловым менеджером в Data/modules/gurps-sunder. Затем перезапустите там Foundry.
app-port_changed = Теперь Sunder использует другой порт. Ещё раз нажмите «Подключить» в Foundry.
app-close_question = Подключён мир. Если закрыть это окно, Sunder не будет выносить решений, пока вы не запустите его снова. Закрыть?

app-not_running = Sunder не запущен
app-port_in_use = Порт { $port }, на котором Foundry ищет Sunder, занят другой программой. Если это запущенный раньше Sunder, закройте его и повторите попытку. Иначе смените порт: кнопка «Подключить» его найдёт.
app-port_barred = Этот компьютер не даёт Sunder занять порт { $port } ({ $reason }). Смените порт: кнопка «Подключить» его найдёт.
app-unwritable = Sunder не может писать в свою папку { $folder } ({ $reason }). Проверьте, есть ли место на диске и разрешают ли менять эту папку ваша учётная запись и антивирус. Затем повторите попытку.
app-journal_in_use = Уже запущен другой Sunder. Закройте его и повторите попытку.
app-journal_too_new = На этом компьютере работал более новый Sunder, и эта версия не может прочесть его историю. Закройте это окно и запустите более новую версию.
app-other_version = Уже запущен Sunder версии { $theirs }, а это версия { $ours }. Закройте его и повторите попытку.
app-stopped = Сервер остановился. Повторите попытку, и это окно запустит собственный.
app-cant_start = Не удалось запустить сервер ({ $reason }). Повторите попытку, а если снова не выйдет, сообщите об ошибке и приложите лог.
app-not_foundrys = { $folder } — не папка данных Foundry. Выберите ту, что указана в настройках на начальном экране Foundry как путь к данным пользователя (User Data Path).
app-install_failed = Не удалось записать модуль в папку { $folder } ({ $reason }). Закройте Foundry, проверьте, есть ли место на диске и может ли ваша учётная запись менять эту папку, и повторите попытку.
app-install_is_link = Модуль в папке { $folder } — ссылка на другую папку. Удалите ссылку и повторите попытку.
app-zip_failed = Не удалось сохранить архив как { $file } ({ $reason }). Выберите другую папку.
app-cant_open = Ни одна программа не открыла { $file }. Откройте его сами по этому пути.
app-move_first = Sunder запущен из временного места. Перенесите его в отдельную папку, запустите оттуда и снова поставьте эту галочку.
app-autostart_failed = Компьютер не принял это изменение ({ $reason }). Вы можете и дальше запускать Sunder сами.
app-choices_lost = Не удалось прочесть настройки окна из файла { $file }, поэтому взяты обычные.
app-failed = В этом окне произошёл сбой ({ $reason }). Ваши миры не затронуты. Подробности — в логе.

## armor

armor-condition = { $written } действует не всегда и не учитывается
armor-limited = действует лишь против части видов урона, а раздельного СП для них у зон попадания нет, поэтому не учитывается
armor-remark_unread = из записи { $written } взяты только первые числа
armor-dr_differs = из СП торса на эту часть остаётся СП { $dr }, а такая броня даёт другое
armor-piece_left_out = предмет надет, но из СП торса на него ничего не остаётся
armor-trait_left_out = похоже, в СП торса это учтено не полностью
armor-star_differs = такая броня жёсткая, но знак * после СП означает гибкую
armor-location_differs = название расходится с броском: принято «{ $location }», хотя возможно и «{ $rival }»

armor-split_differs = в заметках и в зоне попадания указано разное раздельное СП; взято СП зоны
armor-split_missing = у такой брони раздельное СП, но на листе одно число, и оно действует против всего
armor-split_unknown = на листе не сказано, к чему относится второе число раздельного СП, поэтому взято первое
armor-split_laser = большее СП действует только против лазеров, поэтому взято меньшее
armor-split_lost = при импорте в Game Aid осталась поправка { $change } к СП, но неизвестно, против какого урона, поэтому она не учитывается
armor-split_restored = при импорте в Game Aid пропали типы урона для раздельного СП, поэтому взяты обычные для такой брони

## cards

card-guess = Допущение
card-working = Расчёт
card-more = Ещё
card-adjust = Изменить рану
card-someone = Некто
card-no_one = «никто»
    .start = «Никто»
card-house_rule = домашнее правило
card-weapon = оружие
    .gender = n
    .dat = оружию
card-blow = Удар
card-pairing = { $attack } / { $defense }
card-pairing_with = { $attack } / { $defense } ({ $item })
card-summary = { $parts }
    .separator = {" "}

tag-undone = Отменено
tag-overridden = Правка мастера
tag-elsewhere = Применено в Game Aid
tag-preview = Предпросмотр
tag-late = Брошено без связи
tag-asking = Ожидание
tag-lone = Ожидание
tag-unanswered = Без ответа
tag-hidden = Скрыто
tag-refused = Не записано

verdict-missed = { $attacker } промахивается.
verdict-no_target = { $attacker } попадает, но цель не выбрана.
verdict-provisional = { $attacker } попадает, но { $defender } ещё может защититься.
verdict-hit = { $attacker } попадает по цели { $defender }.
verdict-critical = { $attacker } критически попадает по цели { $defender }.
verdict-broken_through = { $attacker } проламывает защиту цели { $defender }.
verdict-defended = { $defense ->
        [dodge] { $attacker } атакует, но { $defender } уклоняется.
        [block] { $attacker } атакует, но { $defender } блокирует.
        [cross_parry] { $attacker } атакует, но { $defender } парирует скрещённым оружием.
        [clashing_parry] { $attacker } атакует, но { $defender } парирует встречным ударом.
       *[parry] { $attacker } атакует, но { $defender } парирует.
    }
# Предмет, по которому бьют: название с листа или просто «оружие».
aimed-item = { GENDER($item) ->
        [other] предмет «{ $item }»
       *[known] { $item }
    }
    .dat = { GENDER($item) ->
        [other] предмету «{ $item }»
       *[known] { FORM($item, "dat") }
    }
verdict-beat_begun = { $attacker } пытается сбить { aimed-item } ({ $defender }).
verdict-beat_hit = { $attacker } сбивает в сторону { aimed-item } ({ $defender }).
verdict-beat_defended = { $attacker } проводит сбив, но { $defender } не поддаётся.
verdict-sunder_begun = { $attacker } бьёт по { aimed-item.dat } ({ $defender }).
verdict-sunder_hit = { $attacker } попадает по { aimed-item.dat } ({ $defender }).
verdict-sunder_defended = { $attacker } бьёт по { aimed-item.dat }, но { $defender } отводит удар.
verdict-disarm_begun = { $attacker } пытается выбить { aimed-item } ({ $defender }).
verdict-disarm_hit = { $attacker } отбивает в сторону { aimed-item } ({ $defender }).
verdict-disarm_defended = { $attacker } пытается выбить оружие, но { $defender } срывает попытку.
verdict-undone = Атака отменена: { $attacker } → { $defender }.

fact-worn = { $item } теряет { $lost } ЕЖ: { $hp }/{ $full }.
fact-worn_vague = { $item } получает повреждения.
fact-remnant = { $item } ломается, остаётся { $remnant }.
fact-broken = { $item } ломается и больше ни на что не годится.
fact-destroyed = { START($item) } уничтожен.
fact-piece = Боевая часть лежит на земле и сойдёт за { GENDER($piece) ->
        [n] плохое
       *[m] плохой
    } { $piece }.
fact-flung = { $item } вылетает из рук на { yards }.
fact-dropped = { $item } падает на землю.
fact-unready = { $item } теряет готовность.
fact-stuck = { $item } застревает.
fact-injury = { $name } получает { $injury } ед. повреждений ({ $kind }) { into-where }.
fact-injury_vague = { $name } получает { GENDER($where) ->
        [whole] раны
       *[other] рану
    } { into-where }.
fact-injury_due = { $name } получит { $injury } ед. повреждений ({ $kind }) { into-where }.
fact-injury_due_vague = { $name } получит { GENDER($where) ->
        [whole] раны
       *[other] рану
    } { into-where }.
fact-bruise = тупая травма сквозь броню
fact-stopped = Удар { into-where } не наносит повреждений.
fact-pierced = Удар, прошедший сквозь щит { into-where }, не наносит повреждений.
fact-would_stop = Удар { into-where } не нанесёт повреждений.
fact-crippled = { $name } получает калечащее ранение { into-where }.
fact-part_destroyed = { $name } теряет часть тела: { FORM($where, "nom") }.
fact-armor_name = Броня ({ $where })
fact-armor_wear = { $name }: броня получает { $wear } ед. износа.
fact-armor_wear_vague = { $name }: броня потрёпана.
fact-knockback = { $name } отлетает на { yards }.
fact-beaten = { $name } получает -{ $penalty } к защите, пока { $foe } не закончит следующий ход.
fact-beaten_item = { $name } получает -{ $penalty } к защите предметом «{ $item }», пока { $foe } не закончит следующий ход.
fact-control = { $name } получает очки контроля: { $points }.
fact-sound = { START($item) } цел.
fact-shock = Шок -{ $shock }.
fact-major_wound = Серьёзная рана.
fact-shock_major_wound = Шок -{ $shock }, серьёзная рана.

note-modifier = Sunder добавил { SIGNED($value) } к броску { FORM($roll, "gen") } ({ $why }).
note-modifier_back = Sunder убрал { SIGNED($value) } из броска { FORM($roll, "gen") } ({ $why }): здесь это не действует.
note-not_declared = Этот бросок нельзя сделать так, как заявлено ({ $what }), поэтому он считается обычным.
note-no_retreat = При встречном парировании отступать нельзя, поэтому Sunder добавил { SIGNED($value) }.
note-remnant = Оружие сломано, поэтому результат { $rolled } считается как { $total } { $type }.
note-die = { $die } = { $total }
note-damage = { $die } = { $total } ({ $formula })
note-rolled = Броски Sunder: { $dice }.
    .separator = ;{" "}
note-awaits_damage = Ждём, пока { $attacker } бросит урон.
note-preview = Это предпросмотр: ничего не записано.
note-late = Эти броски сделаны, пока Sunder был не на связи, поэтому ничего не записано.
note-asking = Sunder спросил, к чему относится бросок, и ничего здесь не запишет, пока не ответит бросавший или мастер.
note-unresisted = Ничего не будет записано, пока { $name } не сделает ожидаемый бросок.
note-not_in_hand = Предмет «{ $item }» был { FORM($state, "m") }, но Sunder принял бросок как есть.
note-lone = За этим броском не последует защиты, поэтому Sunder запишет его при следующем броске или ходе — на случай, если это ошибка.
note-cannot_defend = { $name } не может защищаться: Полная атака или вне боя.
beat-defended_early = Защита от следующей атаки (#{ $number }, { $name }) брошена до того, как был решён сбив. С его { SIGNED($value) } она бы не удалась. Она остаётся в силе, пока вы её не измените.
note-unanswered = Вопрос об этих бросках остался без ответа, поэтому ничего не записано.
note-kept = Бросок «{ $die }» заменён на { $total }, и итог пересчитан.
note-also_applied = Этот бросок урона уже применён к цели { $name } (#{ $number }). Отмените то решение, если он относился к этому попаданию.
note-given_back = { $name } получает обратно { $injury } ЕЖ из снятых.
note-given_back_vague = { $name } получает обратно снятые ЕЖ.
note-retargeted = Прежняя цель этой атаки — { $was }, новая — { $name }.
note-deleted = Пользователь { $name } удалил один из этих бросков из чата, и тот больше не учитывается.
note-same_roll = Этот урон брошен для атаки по цели { $name } (#{ $number }).
note-swapped = Бросок «{ $die }» поменялся местами с броском из #{ $number }, и итог пересчитан.
note-luck = { $name } применяет Удачу к броску «{ $die }» и оставляет { $total } (из { $rolls }).
note-earlier_stands = Прежний итог в силе, пока мастер не применит этот.
note-move_by_hand = Sunder не может отсюда передвинуть токен { $name }: сдвиньте его на { yards } вручную.

choice-weapon = Ударить по оружию
choice-target = Ударить по бойцу
choice-impale = Пронзить щит
choice-crush = Нанести дробящий
choice-bind = Связать
choice-no_bind = Не связывать

control-roll = Бросок: { $die }
control-roll_against = Бросок: { $die } ({ $target })
control-parry = Парировать
control-block = Блокировать
control-dodge = Уклониться
control-pickup = Поднять
control-recover = Подготовить
control-apply = Применить: { $injury }
control-apply_ruling = Применить
control-apply_selected = Применить к выбранному токену
control-no_defense = Без защиты
control-location = Зона попадания
control-move = Сдвинуть на { yards }
control-use_roll = Взять этот бросок
control-use_roll_of = Взять этот бросок ({ $total })
control-swap = Поменять с #{ $number } ({ $attack })
control-reveal = Раскрыть
control-undo = Отмена
control-redo = Вернуть
control-retry = Повторить
control-reroll = Перебросить…
control-die = Кости: damage 12
control-force = Назначить…
control-force_whose = { $outcome } ({ $whose })
control-dialog = В окно Game Aid
control-applied = Применено
control-moved = Сдвинуто
control-asking = Ожидание
control-wound_anyway = Всё же ранить
control-undo_those = Отменить и их
control-only = Только #{ $number }
control-armoury = Бросок «Оружейника»
control-mend = Починить целиком
control-skill = Уровень «Оружейника» для броска

modifier-beat = сбив
modifier-sunder = удар по снаряжению
modifier-disarm = обезоруживание
modifier-chink = щель в броне
modifier-gap = стык брони
modifier-grip = защитный хват
modifier-clashing_parry = встречное парирование
modifier-cross_parry = перекрёстное парирование
modifier-supported_parry = парирование с упором
modifier-shield_gone = щита нет
modifier-shield_stowed = щит убран
modifier-shield_unready = щит не готов
modifier-shield_db = БЗ щита
modifier-remnant = сломанное оружие
modifier-beaten = после сбива
modifier-beaten_item = предмет сбит
modifier-feint = финт
modifier-other_attack = против другой атаки
modifier-no_db = оружию БЗ не даётся
modifier-retain_weapon = Удержание оружия

badge-remnant = сломано: { $remnant }
badge-beaten = сбив -{ $penalty }
badge-stowed = убрано
badge-thrown = брошено: { $count }
badge-left = осталось: { $count }
badge-armor = износ { $wear }: { FORM($where, "nom") }
badge-title_plain = { $item }: { $text }
badge-title_pickup = { $item }: { $text }. Нажмите, чтобы поднять.
badge-title_recover = { $item }: { $text }. Нажмите, чтобы подготовить.
badge-title_hand = { $item }: { $text }. Нажмите, чтобы снова надеть на руку.

warning-useless = Предмет «{ $item }» { FORM($state, "m") }.
warning-dropped = Предмет «{ $item }» выронен и лежит на земле.
warning-thrown = Предмет «{ $item }» брошен и лежит на земле.
warning-unready = Предмет «{ $item }» не готов.
warning-remnant = Предмет «{ $item }» сломан и действует как { $remnant }.
warning-failing = У предмета «{ $item }» 0 ЕЖ или меньше, и сейчас он может сломаться.

ask-defense = { $name }: к чему относится { FORM($kind, "nom") } ({ $total })?
ask-damage = { $name }: к чему относится бросок урона ({ $total })?
ask-repeated = { $name } бросает атаку { $count ->
        [2] дважды
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    }. Какой бросок засчитать?
ask-luck = { $name } повторяет бросок «{ $die }». Какой засчитать?
ask-feint_damage = { $name } бросает урон после финта, а финт урона не наносит. Это была атака?
ask-gm_decides = { $question } Засчитать его может только мастер.
ask-first_in_list = Ничего не записано, потому что открыт вопрос. { $question } Ответьте на него в списке ожидания.
ask-first = Ничего не записано, потому что открыт вопрос. { $question }

answer-waiting = { $attacker }: { $attack }
answer-early = { $attacker }: { $attack }, хотя атака брошена позже
answer-misaimed = { $attacker }: { $attack }, хотя цель — { $defender }
answer-namesake = { $attacker }: { $attack }, по этому токену { $defender }, хотя целью выбран другой
answer-second = Вторая защита (атакует { $attacker })
answer-instead = Заменить проваленную защиту на { $total }
answer-damage = { $attack } по цели { $defender }
answer-damage_other_row = { $attack } по цели { $defender }, хотя у этой атаки другой урон
answer-twin = Защита цели, брошенная не с того листа (атакует { $attacker })
answer-damage_other_target = { $attack } по цели { $defender }, хотя сейчас выбрана другая
answer-damage_twin = { $attacker }: { $attack } по цели { $defender }, бросок с другого листа
answer-rolled = { $attack }, выпало { $total }
answer-none = Что-то другое
answer-both = { $count ->
        [2] Оба: две атаки
        [one] Все: { $count } атака
        [few] Все: { $count } атаки
       *[many] Все: { $count } атак
    }
answer-only = Только { $total }
answer-one_of = { $answer } ({ $place } из { $count })
answer-only_row = Только { $attack }, { $total }
answer-on = { $answer }, цель: { $defender }
answer-lucky = Удача: оставить { $total }
answer-no_luck = Без Удачи: остаётся { $total }
answer-feint = Первый был финтом
answer-outdated = Этот вопрос уже решён.
answer-for_the_gm = Так ответить может только мастер.
answer-not_offered = Это не ответ на #{ $number }. Варианты: { $others }.

prompt-defense = { $defender }, защищайтесь: атакует { $attacker } — { $attack }.
prompt-second_defense = { $defender }, вторая защита: атакует { $attacker } — { $attack }.
prompt-damage = { $attacker }: бросьте урон по цели { $defender }.
prompt-damage_undefended = { $attacker }: бросьте урон, { $defender } не защищается.
prompt-earlier = Ранее: { $prompt }
prompt-declared_attack = { $attack }, { $what }
prompt-defense_unseen = { $defender }: защищайтесь от атаки.
prompt-damage_stopped = { $name }: бросьте урон, чтобы узнать, что отражённый удар сделал со снаряжением.
prompt-aimed = Цель — { $defender }.
prompt-damage_for = { $attacker }: бросьте урон по цели { $defender } ({ $attack }).
prompt-target = { $attacker }: в кого попала атака «{ $attack }»?
prompt-roll = { $name }: сделайте бросок «{ $die }».
prompt-task = Сделайте бросок «{ $die }». { $summary }
prompt-declared = { $name } заявляет: { $what }.

button-dodge = Уклон. { $score }
button-parry = Парир. { $score }: { $item }
button-parry_bare = Парир. { $score }: без оружия
button-block = Блок { $score }: { $item }
button-damage = Урон { $damage }
button-target = По моей цели
button-retarget = Сменить на мою цель
button-count_as_hit = Засчитать попадание
button-feint = Это был финт
button-no_feint = Это была атака
button-luck = Удача (раз в { $minutes } мин)
button-luck_against = Удача против (раз в { $minutes } мин)
button-dismiss = Убрать
button-cancel = Отозвать

roll-title = бросок «{ $die }»
roll-title_luck = Удача для броска «{ $die }»
roll-luck_spent = { $name }: Удача ещё не восстановилась, поэтому бросок не засчитан.
roll-not_waiting = Этого броска ничто не ждало, поэтому в силе прежний.

feint-waiting = { $attacker } финтит, { $defender } ещё может сопротивляться.
feint-no_target = { $attacker } финтит, но цель не выбрана.
feint-failed = { $attacker } финтит неудачно.
feint-resisted = { $attacker } финтит, но { $defender } разгадывает финт.
feint-this_turn = { $attacker } финтит: { $defender } получает -{ $penalty } к защите от атаки в этом ходу.
feint-next_turn = { $attacker } финтит: { $defender } получает -{ $penalty } к защите от атак в следующем ходу.
feint-undone = { $attacker }: финт отменён.
feint-roll = { $name }: выпало { $total } против { $level }.

drop-again = Этот бросок уже применён к цели { $name } (#{ $number }), поэтому ничего не записано.
drop-in_game_aid = Этот бросок уже применён к цели { $name } (#{ $number }), поэтому ничего не записано. Рана нанесена через окно Game Aid, и отмена #{ $number } её не убрала: измените ЕЖ на листе или бросьте урон заново для нового попадания.
drop-other_roll = Это попадание по цели { $name } (#{ $number }) уже учтено с другим броском, поэтому ничего не записано.
drop-for_another_hit = У этого попадания (#{ $number }) урон уже есть, а бросок может относиться к другой атаке ({ $name }), поэтому ничего не изменено. Чтобы засчитать его здесь, нажмите «Взять этот бросок» на карточке.
drop-defended = { $name } отражает этот удар (#{ $number }), так что никто не ранен.
drop-only_by_apply = Этот бросок может относиться к одной из атак персонажа { $name }, поэтому ничего не записано. Если это отдельное попадание, нажмите «Применить» в #{ $number }.
drop-for_the_gm = Применить это попадание может только мастер.

edit-recover = { $name } выполняет манёвр «Готовность».
edit-readied = Предмет «{ $item }» ({ $name }) готов.
edit-relieved = { $name }: штраф за сбив снят.
edit-pickup = { $name } поднимает предмет «{ $item }».

skipped-item = Предмет «{ $item }» ({ $name }) с тех пор изменился, и это изменение остаётся в силе.
skipped-healed = { $name }: с тех пор из этого уже восстановлено { $amount }, поэтому лист меняется на столько же меньше.
skipped-status = { $name }: состояние «{ $status }» уже снято, поэтому снимать его не пришлось.
skipped-position = Токен { $name } с тех пор переместился, поэтому остаётся на месте.
skipped-token = Один лист остаётся как есть, потому что токена больше нет.

gone-token = Токена { $name } больше нет, поэтому #{ $number } нельзя пересчитать. Записанное остаётся в силе, если мастер его не отменит.
gone-owner = Одного из участвовавших токенов больше нет, поэтому #{ $number } нельзя пересчитать. Записанное остаётся в силе, если мастер его не отменит.
gone-gear = Участвовавшего снаряжения больше нет на листе, поэтому #{ $number } нельзя пересчитать. Записанное остаётся в силе, если мастер его не отменит.

failed-title = Часть изменений Sunder отклонена в Foundry.
failed-not_on_sheets = Не всё это есть на листах: одно из изменений отклонено в Foundry.
failed-prompt = Часть #{ $number } отклонена в Foundry.
failed-hp_changed = Рана из #{ $number } так и не записана, а ЕЖ цели { $name } с тех пор изменились. Если вы сняли их вручную, отмените #{ $number }. Если нет, сначала повторите запись.
failed-dropped_again = Рана, нанесённая этим броском цели { $name } (#{ $number }), отклонена в Foundry.
failed-no_reason = причина не указана
failed-note = Часть этого не удалось записать: { $why }
failed-ruling = На карточке #{ $number } есть кнопка «Повторить».

restart-world_behind = Этот мир старее журнала Sunder: так бывает после восстановления из резервной копии.
restart-world_ahead = В журнале Sunder нет последних решений этого мира: так бывает на новом компьютере.
restart-consequence = ЕЖ и износ остаются как есть. Незавершённые обмены ударами закрыты, а прежние решения отменить нельзя.
restart-running = Сбивы, финты, хваты, заявки и шок, ждавший хода жертвы, на этом заканчиваются. Шок, который уже стоит на токене, сам не пройдёт: выберите токен и введите /sunder clear shock.
leftover-title = Что действовало, когда Sunder потерял нить боя
leftover-shock = { $name }: есть шок, который сам не пройдёт. Его мог поставить Sunder или кто-то вручную.
leftover-clear = Снять шок: { $name }
leftover-ended = { $name } — больше не действует: { $what }.
leftover-ending = { $name } — перестанет действовать, когда Sunder сможет изменить этот лист: { $what }.
leftover-turn = Сейчас ходит { $name }, имея 0 ЕЖ или меньше. Sunder не знает, сделан ли бросок за этот ход.
leftover-more = Не вошли в список, но тоже могут иметь шок или штраф: { $count }.
leftover-cleared = { $name }: шок снят.
leftover-no_shock = { $name }: оставшегося шока нет. Шок от решения проходит сам или по кнопке «Отмена».

refusal-not_your_roll = Бросок сделан за токен, который не принадлежит бросавшему.
refusal-not_three_dice = На 3d не может выпасть { $total }.
refusal-not_your_token = Это не ваш токен. Выберите свой или обратитесь к мастеру.
refusal-preview = Включён предпросмотр, поэтому ничего записать нельзя. Выключите его: /sunder rules preview off.
refusal-ignored = Sunder не вынес по этому решения (отправитель: { $name }).
refusal-too_many_open = Закрыто: предел числа неприменённых попаданий в Sunder — { $most }, а это было самым старым. Примените его вручную.

flags-newer = { $name }: износ сохранён более новой версией Sunder. Обновите Sunder; ничего не записано.
flags-damaged = { $name }: записи Sunder повреждены (место: { $place }), поэтому ничего не записано. Чтобы стереть их, выберите токен и введите /sunder forget everything.

sheet-unreadable = Не удалось прочесть лист «{ $name }»: { $why }
sheet-too_large = Лист «{ $name }» слишком велик для Sunder: { DECIMAL($size) } МиБ при пределе { $limit }. Сократите заметки и уберите из них вставленные картинки или ведите этого персонажа только в Game Aid.
sheet-crowded = Лист «{ $name }» ({ DECIMAL($size) } МиБ) вместе с другими нужными здесь листами превышает предел Sunder в { $limit } МиБ. Сократите их заметки и уберите оттуда вставленные картинки или разыграйте это только в Game Aid.
sheet-too_large_vague = Один из нужных листов слишком велик для Sunder, поэтому ничего не сделано. Мастеру сообщено.
sheet-left_out = Sunder пропустил токен { $name }.
sheet-no_turn = { $name }: Sunder не вынес решения по этому ходу.
sheet-no_aftermath = { $name }: Sunder не смог перечислить повреждённое снаряжение.
sheet-now_stun = Бросок на выход из оглушения
sheet-now_consciousness = Бросок на сохранение сознания
sheet-now_ready = Завершить «Готовность»
sheet-now_gear = Показать снаряжение

settings-words = Словарь вашей группы повреждён. Очистите его: /sunder word forget all.
settings-location = Зона по умолчанию, { $location }, неизвестна Sunder. Задайте её так: /sunder rules default_location torso.

gear-title = Снаряжение: { $name } (СЛ { $st })
gear-pounds = { DECIMAL($pounds) } фнт.
gear-shield = щит, БЗ { $db }
gear-guess = { $thing }: { $field } — { $value }
gear-armor_guess = { $places } — принято: { $value }
gear-unread = На листе нет значения «{ $figure }», поэтому это допущение. Впишите его на лист.
gear-correct = Исправить: { $field }…
gear-legend = Знаком ? отмечено то, чего нет на листе.
gear-legend_player = Знаком ? отмечено то, чего нет на листе. Мастер может это исправить.
gear-none = Ломаться здесь нечему.
gear-mode = { $mode }: { $motion }, { $damage }, СЛ { $st }, рук: { $hands }, досяг. { $reach }
gear-close = В
gear-heading_item = Предмет
gear-heading_kind = Вид
gear-heading_weight = Фнт.
gear-heading_dr = СП
gear-heading_hp = ЕЖ
gear-heading_state = Сост.
gear-typed = { $field }: { $hint }
gear-guessed = { $figure }?
gear-quality_kind = { GENDER($kind) ->
        [n] { $quality }
        [f] { FORM($quality, "f") }
       *[m] { FORM($quality, "m") }
    } { $kind }
gear-layer = { $family } { $dr }
gear-layers = { $layers }
    .separator = {" "}+{" "}
gear-armor = { $where }: { $layers }

ask-family = Исправить вид брони…
ask-flexible = Она гибкая?
ask-db_in_scores = БЗ учтён в защитах?
ask-rimmed = Окован металлом?
ask-buckler = Это баклер?
ask-two_handed = Это двуручное?

aftermath-title = Бой окончен. Повреждённое и выроненное снаряжение:
aftermath-item = «{ $item }» ({ $name }): { $state }

## commands

command-unknown = Команды «{ $typed }» нет. Список выводит /sunder help.
command-close = Команды «{ $typed }» нет. Может быть, /sunder { $close }?
command-gm_only = Команда /sunder { $name } доступна только мастеру. Обратитесь к нему или посмотрите свои команды: /sunder help.
command-gm_only_ready = Команда /sunder ready доступна только мастеру. Для манёвра «Готовность» введите /sunder recover.
command-done = Готово. Ничего нового.
command-done_now = Готово, см. #{ $number }. { $summary }
command-done_for = Готово, см. #{ $number }: { $attacker } → { $defender }.
command-usage = Вводите так: { $usage }
command-token_gone = Этого токена больше нет, или у него нет актёра. Выберите другой или назовите его в конце: on NAME.
command-no_token = Сначала выберите токен или назовите его в конце: on NAME.
command-which_item = { $name }: что именно? Назовите одно из: { $names }.
command-no_ruling = У Sunder нет решения #{ $number }. Возможно, оно слишком старое. Номер стоит вверху каждой карточки, а последние решения мастеру покажет /sunder log.
command-not_an_exchange = #{ $number } — не обмен ударами. Укажите номер с карточки атаки или опустите его, чтобы взять последнюю атаку.
command-no_rolls = #{ $number } — не обмен ударами, и такого броска там нет. Отменить его можно так: /sunder undo #{ $number }.
command-is_undone = Решение #{ $number } отменено. Вернуть его можно так: /sunder redo #{ $number }.
command-number = { $what }: нужно целое число от { $least } до { $most }, а не «{ $typed }».

name-same = Под «{ $typed }» подходит не один вариант ({ $what }), и имена одинаковы: { $names }. Выберите нужный или отметьте его целью.
name-doubtful = Под «{ $typed }» подходит не один вариант ({ $what }): { $names }. Введите имя полнее.
name-two_types = «{ $typed }» может означать два типа урона: { $first } или { $second }. Введите слово из скобок.
name-type = { $name } ({ $word })
type_in_full-imp = пронзающий
type_in_full-pi = пробивающий
name-close = «{ $typed }» не подходит: ожидается { $what }. Может быть, { $close }?
name-unknown = «{ $typed }» не подходит: ожидается { $what }. Варианты: { $names }.
name-list = { $names }
    .separator = ;{" "}

what-token = токен на этой сцене
what-item = предмет с листа «{ $name }»
what-attack = атака с листа «{ $name }»
what-die = бросок из #{ $number }
what-location = зона попадания
what-target = цель удара
what-grip = хват
what-outcome = назначаемый исход
what-answer = ответ
what-choice = вариант выбора
what-figure = параметр
what-state = состояние
what-remnant = обломок
what-preset = набор правил
what-switch = опция
what-control = параметр раны
what-pool = запас или счётчик с листа «{ $name }»
what-effect = критический эффект
what-roll = назначаемый бросок
what-armoury = навык «Оружейник»

none-undo = Отменять нечего. /sunder log покажет последние решения, а /sunder gear позволит изменить предмет напрямую.
none-redo = Возвращать нечего. /sunder log покажет последние решения и отметит отменённые.
none-retry = Сбоев записи не было. Если с листом что-то не так, /sunder doctor проверит связь.
none-exchange = Нет обмена ударами, который можно изменить. Укажите номер с его карточки, например #7, или сначала бросьте атаку с листа.
none-roll = Ожидаемых бросков нет. Всё, что ждёт вас, показано в списке у индикатора Sunder.
none-defense = Этой защиты не ждёт ни одна атака. Если защиту бросили по ошибке, мастер может её отклонить: /sunder force hit.
none-attack = У вас нет недавней атаки, которую можно изменить. Сначала бросьте атаку с листа или попросите мастера указать её номер.
none-clash = Нет встречного парирования, в котором нужен выбор. Заявите его командой /sunder clash до броска парирования.
none-apply = Применять нечего. Чтобы ранить токен, перетащите на него бросок урона.
none-spare = Другого броска урона нет. Чтобы изменить урон, укажите величину: /sunder damage 9.
none-swap = Эта защита подходила только к одной атаке. К любой другой её перенесёт /sunder tie.
none-death = Ничья смерть не ждёт вашего слова. Всё ожидающее покажет /sunder status.
none-reveal = Скрытых решений нет. /sunder reveal gear раскроет скрытые метки выбранного токена.

undo-resting = На #{ $number } опираются более поздние решения: { $later }. Отменить и их или изменить только #{ $number }?
undo-game_aid_stays = Повреждения, применённые в окне Game Aid, не отменены. Исправьте их на листе.
undo-for_the_gm = Уже поздно: теперь это может изменить только мастер. Обратитесь к нему.
undo-stands = Решение #{ $number } не отменено и уже в силе. Отменить его можно так: /sunder undo #{ $number }.
undo-done = Отменено: #{ $number }.
undo-redone = Возвращено: #{ $number }.

override-no_dice = Sunder не знает костей этого броска. Задайте результат: /sunder damage #{ $number } AMOUNT.
override-casters_dice = Кости этой атаки знает только { $name }. Бросьте её урон в Game Aid.
override-critical = #{ $number } — критическое попадание, от него нет защиты. Сначала измените атаку: /sunder die #{ $number } attack 10.
override-nothing_to_force = В #{ $number } нет броска, которому можно назначить исход «{ $outcome }». Изменить предмет напрямую позволит /sunder set.
override-no_such_roll = В #{ $number } нет броска, которому можно назначить исход «{ $outcome }». Можно назначить: { $others }. Изменить предмет напрямую позволит /sunder set.
override-not_his_roll = В #{ $number } «{ $outcome }» не решает ни одного броска того, кого вы назвали. Выберите в списке «Назначить…» на карточке.

exchange-one_victim = Выберите один токен, по которому попали, или назовите его: on NAME. Удар, от которого защищались, остаётся за тем, кто защищался.
exchange-one_target = Отметьте целью один атакованный токен и повторите попытку.
exchange-no_feint = Атака #{ $number } не могла быть финтом: она дистанционная, заявлена иначе или уже имеет урон. Мастер может отменить её, и тогда финт можно бросить заново.
exchange-gone_on = Обмен ударами #{ $number } зашёл для этого слишком далеко. Мастер может его отменить.
exchange-no_knockback = В #{ $number } нет невыполненного отбрасывания. Если там ждут броска или кнопки «Применить», начните с этого. Иначе сдвиньте токен вручную.
exchange-not_viewed = Sunder не может передвинуть токен { $name }: мастер, чей браузер держит связь, смотрит другую сцену. Откройте там нужную сцену или сдвиньте токен на { yards } вручную.
exchange-other_defender = #{ $number } — атака по цели { $name }, а эта защита чужая. Укажите номер атаки по тому, кто защищался.
exchange-other_attacker = В #{ $number } атакует { $name }, а этот урон чужой. Укажите номер атаки того, кто его бросил.
exchange-no_damage = В #{ $number } нет урона, брошенного за столом по токену. Сначала бросьте урон в Game Aid и перетащите его на жертву.
exchange-no_defense = В #{ $number } нет броска защиты. Сначала укажите номер, где защита есть, затем тот, где она должна быть.
exchange-own_attack = В #{ $number } есть своя атака, так что это не последующий урон. Первым укажите номер броска урона без атаки.
exchange-has_follow_up = В #{ $number } уже есть последующий урон этого типа. Перетащите бросок на жертву, и он станет отдельной раной.
exchange-moved = Решение #{ $number } уже передвинуло токен { $name }. Если нужно дальше, сдвиньте его вручную.
exchange-not_hidden = Решение #{ $number } не скрыто, игроки уже видят его. /sunder reveal без номера раскроет последнее из скрытых.
exchange-gear_revealed = { $name }: метки показаны игрокам.

declare-attack = { $name }, следующая атака: { $what }, { SIGNED($value) } к попаданию.
declare-parry = { $name }, следующее парирование: { FORM($what, "short") } ({ $item }), { SIGNED($value) }.
declare-no_point = { $name } не имеет проникающей или пробивающей атаки, а без неё в уязвимое место не попасть. Добавьте её на лист или посмотрите, как его читает Sunder: /sunder gear.
declare-no_weapon = { $name } не имеет атаки, подходящей для приёма «{ $what }». Добавьте её на лист или посмотрите, как его читает Sunder: /sunder gear.
declare-foe_has_no_weapon = { $name } не держит оружия. Ничего не заявлено: отметьте целью нужного врага и заявите снова.
declare-foe_has_no_shield = { $name } не держит щита. Ничего не заявлено: отметьте целью нужного врага и заявите снова.
declare-no_clashing_parry = { $name }: для встречного парирования нужно держать оружие с амплитудным ударом. Возьмите его: /sunder hand.
declare-no_cross_parry = { $name }: для перекрёстного парирования нужно оружие в обеих руках. Поднимите выроненное или назовите второе: /sunder cross ITEM.
declare-no_supported_parry = { $name }: для парирования с упором нужно держать одноручное оружие. Возьмите его: /sunder hand.
declare-empty_handed = { $name } не держит оружия. Возьмите его командой /sunder hand или поднимите командой /sunder pickup.
declare-one_hand = { $name } держит предмет «{ $item }» одной рукой.
declare-two_hands = { $name } держит предмет «{ $item }» двумя руками.
declare-defensive = { $name } держит предмет «{ $item }» защитным хватом.
declare-unusable = Предмет «{ $item }» ({ $name }) выронен или негоден. Поднимите его командой /sunder pickup или возьмите другой: /sunder hand.
declare-hand = { $name } держит предмет «{ $item }».
declare-holding = { $name }, сейчас в руках: { $item }. Взять в руку:
declare-nothing = ничего
declare-canceled = { $name }: следующие атака и парирование будут обычными.
declare-all_ready = { $name }: подготавливать нечего. Для выроненного предмета нужна команда /sunder pickup.
declare-nothing_dropped = { $name }: такого предмета на земле нет. /sunder gear покажет, что выронено или утрачено, а /sunder recover подготовит то, что лишь не готово.
declare-parry_crossed = { $name }, следующее парирование: { FORM($what, "short") } ({ $item } и { $second }), { SIGNED($value) }.

set-figures = Параметра «{ $typed }» нет. Варианты: { $figures }.
set-state = Предмет «{ $item }» ({ $name }) теперь { FORM($state, "m") }.
set-remnant = Предмет «{ $item }» ({ $name }) теперь сломан: { $remnant }.
set-useless = негоден
set-hp = У предмета «{ $item }» ({ $name }) теперь { $hp }/{ $full } ЕЖ.
set-above_full = У целого предмета «{ $item }» { $full } ЕЖ. Чтобы поднять предел, измените «Полные ЕЖ» на карточке снаряжения.
set-unbreakable = «{ $item }» не ломается. Если это оружие, сначала задайте его вид.
set-corrected = «{ $item }» ({ $name }), { $figure }: теперь { DECIMAL($value) }.
set-uncorrected = «{ $item }» ({ $name }): значение «{ $figure }» снова берётся с листа.
set-shared = Это действует на все токены актёра. Для одного токена закончите строку словом «only» или отметьте «Только этот токен» на карточке снаряжения.

upkeep-whole = цело
    .m = цел
upkeep-repaired = Предмет «{ $item }» ({ $name }) починен и цел.
upkeep-no_armoury = { $name } не владеет навыком «Оружейник». Назовите кузнеца через «by NAME» или:
upkeep-nothing_damaged = { $name }: здесь нет ничего, чему помог бы ремонт. Что повреждено, покажет /sunder gear.
upkeep-last_one = На листе «{ $name }» нет второго предмета «{ $item }». Увеличьте там количество или возьмите другое оружие: /sunder hand.
upkeep-drawn = { $name } достаёт новый предмет «{ $item }», в запасе ещё { $left }.
upkeep-not_on_sheet = На листе «{ $name }» нет предмета «{ $item }». Сначала добавьте его туда вместе с атаками или назовите строку через «as NAME».
upkeep-which_copy = На листе «{ $name }» несколько предметов «{ $item }» ({ $count }). Укажите, какой из них трофей, считая сверху: as "{ $item } { $count }".
upkeep-give_how = Выберите один отдающий токен, а получателя отметьте целью или назовите: /sunder give ITEM to TOKEN.
upkeep-given = { $taker } получает предмет «{ $item }» ({ $giver }) как «{ $copy }»: { $state }.
upkeep-forgotten = { $name }: Sunder забыл износ и исправления.

rules-title = Набор правил: { $preset }.
rules-title_changed = Готово. Набор правил: { $preset }.
rules-changed = { $title } ({ $name }): { $value }
rules-followed = { $title } ({ $name }): { $value }, как в Game Aid
rules-other_preset = Набор { $preset }: { $does }
rules-our_smith = Собственное правило Sunder, так как в книге расценок нет: наёмный кузнец работает так, будто всегда выбрасывает 10, и берёт почасовую плату.
rules-how = Чтобы изменить, введите /sunder rules NAME VALUE. Выбор набора правил сбрасывает опции, заданные поверх него.
rules-paused = Sunder на паузе. До команды /sunder resume он пропускает броски, а для урона открывается окно Game Aid.
rules-resumed = Sunder снова выносит решения.
rules-heading_setting = Параметр
rules-heading_name = Имя
rules-heading_value = Знач.
rules-switch = { $name }: { $value }. { $hint }
rules-takes_number = целое число от { $least } до { $most }
rules-on = вкл.
rules-off = выкл.
rules-language_needs_module = Для этого нужна более новая версия модуля Sunder. Обновите его и перезагрузите страницу.
rules-takes = { $name } принимает { $takes }, а не «{ $typed }».

words-title = Словарь вашей группы:
words-none = У вашей группы нет своих слов.
words-added = «{ $word }» теперь означает { $meaning }.
words-forgotten = Слово «{ $word }» забыто.
words-unknown = Слова «{ $word }» нет в словаре вашей группы. Список выводит /sunder word.
words-too_many = Словарь группы полон: предел — { $most }. Сначала удалите одно слово.
words-taught = { $word }: { $meaning }
words-meanings = { $heading }: { $meanings }

log-title = Последние решения:
log-empty = Решений пока нет.
log-undo = #{ $number } { $summary }
log-redo = #{ $number } (отменено) { $summary }

status-running = Sunder судит по набору правил { $preset } (изменено опций: { $changed }; кости: { $dice }).
status-preview = Sunder показывает предпросмотр по набору правил { $preset } и ничего не записывает.
status-paused = Sunder на паузе. Снова запустит его /sunder resume.
status-yours = Вот что вас ждёт.
status-none_yours = Вас ничто не ждёт.
status-idle = Список ожидания пуст.
status-unapplied = #{ $number } не применено. { $summary }
status-roll = #{ $number } ({ $attacker } → { $defender }) ждёт броска.
status-blind = #{ $number }. { $summary }
status-task = #{ $number } ждёт броска. { $summary }
status-defense = #{ $number } ({ $attacker } → { $defender }) ждёт защиты.
status-damage = #{ $number } ({ $attacker } → { $defender }) ждёт урона.

odds-not_allowed = Мастер не открыл шансы игрокам: они выдают параметры врага. Он может разрешить их: /sunder rules player_odds on.
odds-no_target = Выберите один токен, отметьте целью другой и спросите снова.
odds-no_location = { $name } не имеет зоны попадания { $typed }. На листе есть: { $places }.
odds-no_attack = { $name } не имеет наносящей урон атаки { $typed }. На листе есть: { $attacks }.
odds-none = нет
odds-working = Идёт расчёт шансов…
odds-title = { $attacker }: { $attack } по цели { $defender }
odds-mean_injury = Повр. в среднем
odds-missed = Промах
odds-defended = Отражено
odds-hit = Попадание
odds-clean = Отражено без потерь
odds-damaged = Предмет повреждён
odds-unready = Предмет не готов
odds-dropped = Предмет выронен
odds-broken = Предмет сломан
odds-destroyed = Предмет уничтожен
odds-knocked_back = Отброшен
odds-injured = Рана
odds-attacker_harmed = Вред оружию атаки

job-busy = Sunder ещё занят прежними вопросами. Спросите чуть позже.
job-too_slow = Расчёт занял больше { DECIMAL($seconds) } с, и Sunder его прервал. Спросите об одной атаке: /sunder odds ATTACK.
job-failed = Sunder не смог это рассчитать. Подробности — в errors.log на сервере.

manual-title = Команды Sunder
manual-intro = Введите в чате `/sunder` и команду. Кнопки на карточках и в меню токена выполняют те же команды.
manual-reading = Вместо слов заглавными буквами подставьте свои, а то, что в скобках, можно опустить. #N — номер на карточке; без него команда берёт последнее подходящее решение или последнее о названном вами токене.
manual-names = Команда действует на выбранные токены или на тот, что назван через «on NAME» в конце либо @NAME в любом месте. Годится любая однозначная часть имени в любом регистре; имя со словом вроде «on» или «to» берите в кавычки.
manual-resting = Если на отменяемое или изменяемое решение опираются более поздние, Sunder сообщит об этом и ничего не изменит. Закончите команду словом `all`, чтобы отменить и их, или `only`, чтобы их оставить.
manual-macros = В макросе чата пишутся те же строки. Макрос-скрипт вызывает `game.modules.get("gurps-sunder").api.command("undo")`.
manual-common = Что чаще всего нужно мастеру
manual-show = Показать
manual-declaring = Заявки
manual-rulings = Решения
manual-wounds = Раны
manual-gear = Снаряжение
manual-table = За столом
manual-owner = Владелец токена
manual-gm = Мастер
manual-anyone = Любой
manual-heading_command = Команда
manual-heading_does = Что делает
manual-heading_who = Кто

common-undo = Отменить последнее событие: { $example }
common-die = Изменить бросок и пересчитать остальное: { $example }
common-force = Назначить исход, например что клинок уцелел: { $example }
common-gear = Посмотреть снаряжение выбранного токена (мастер может там всё изменить): { $example }
common-repairs = Починить снаряжение отряда и подсчитать расходы: { $example }
common-beat = Сделать следующую атаку сбивом: { $example }
common-grip = Взять оружие двумя руками: { $example }
common-recover = Подготовить неготовое или сбитое оружие: { $example }
common-pickup = Поднять выроненное: { $example }

help-beat = Следующая атака — сбив оружия или щита цели.
help-strike = Следующая атака бьёт по оружию или щиту цели, чтобы сломать их.
help-disarm = Следующая атака — попытка выбить у цели оружие или баклер.
help-chink = Следующая атака нацелена в щель в броне.
help-gap = Следующая атака нацелена в стык между частями брони.
help-clash = Следующее парирование — встречное.
help-cross = Следующее парирование — перекрёстное, с этим вторым оружием.
help-support = Следующее парирование — с упором.
help-cancel = Отзывает заявленную атаку или парирование.
help-grip = Задаёт хват для оружия в руке.
help-hand = Берёт оружие в руку или надевает на руку щит.
help-recover = Выполняет манёвр «Готовность»: подготавливает неготовое и снимает штраф за сбив.
help-pickup = Поднимает выроненное или брошенное.
help-roll = Делает бросок, которого ждёт карточка.
help-choose = Делает выбор, который оставляет встречное парирование.
help-target = Направляет атаку или финт на токен, отмеченный вами как цель.
help-undefended = Сообщает, что от атаки не защищаются.
help-feint = Сообщает, что бросок атаки был финтом, а со словом no — что он был атакой.
help-answer = Отвечает на вопрос #N, как его кнопки: номером обмена ударами, оставляемым результатом или словом none, both либо feint.
help-apply = Применяет повреждения от попадания или решение, которое было лишь предложено.
help-move = Сдвигает токен на дальность отбрасывания.
help-undo = Отменяет решение или команду.
help-redo = Возвращает отменённое решение. С «again» заново снимается и то, что от раны уже зажило.
help-die = Меняет один бросок в решении и пересчитывает его, сохраняя остальные.
help-reroll = Перебрасывает один бросок в решении.
help-location = Меняет зону попадания или определяет её броском по таблице самой жертвы.
help-wound = Меняет один параметр раны, например dr 4, type burn или explosion 3. Значение default отменяет правку.
help-critical = Применяет эффект, выпавший по вашей таблице критических попаданий или промахов, например double или dropped.
help-kill = Даёт умереть персонажу, погибшему по правилам.
help-spare = Вместо этого оставляет его без сознания.
help-check = Назначает бросок, чтобы сохранить сознание, выйти из оглушения или выжить при смертельной ране.
help-clear = Снимает шок, который не снимет ни одно решение, например после потери журнала. Отменить это нельзя.
help-skip = Пропускает бросок на сохранение сознания для того, кто ничего не делает.
help-force = Назначает исход, что бы ни выпало.
help-use = Берёт более поздний бросок урона атакующего вместо действовавшего.
help-swap = Отдаёт защиту другой атаке, к которой она могла относиться.
help-tie = Переносит защиту или бросок урона из #N в обмен ударами #M либо делает его там последующим уроном.
help-reveal = Показывает игрокам скрытое решение.
help-dialog = Открывает попадание в окне урона Game Aid, где и определяются повреждения.
help-retry = Заново записывает то, что было отклонено в Foundry.
help-gear = Показывает снаряжение токена так, как его читает Sunder, начиная с допущений.
help-edit = Показывает карточку снаряжения, где открыт для правки один предмет, режим атаки, зона попадания или «traits» (черты).
help-set = Задаёт параметр или состояние предмета, режима атаки или брони в зоне.
help-damage = Наносит урон предмету или меняет урон в обмене ударами.
help-repair = Чинит предмет или всё повреждённое — броском «Оружейника» или целиком.
help-repairs = Открывает карточку ремонта отряда, где подсчитываются время и деньги.
help-ready = Подготавливает предмет, даже выроненный, и снимает штраф за сбив.
help-draw = Откладывает предмет, что в руке, и достаёт новый из запаса.
help-give = Переносит износ и исправления предмета на его трофейную копию на другом листе.
help-word = Учит Sunder слову с ваших листов или перечисляет выученные.
help-forget = Стирает весь износ и все исправления у выбранных токенов. Отменить это нельзя.
help-odds = Говорит, какая защита сейчас безопаснее для выбранного токена и для его цели друг против друга.
help-rules = Показывает набор правил, опции и настройки или меняет что-то одно.
help-pause = Приостанавливает вынесение решений.
help-resume = Возобновляет вынесение решений.
help-log = Перечисляет последние решения.
help-status = Перечисляет всё, что ждёт броска или щелчка.
help-pair = Передаёт модулю ключ сопряжения от сервера.
help-doctor = Проверяет связь, версии и все части Game Aid, на которые опирается Sunder. Со словом «full» сначала спрашивает разрешения, затем разыгрывает короткий бой на отдельной сцене, удаляет её и выдаёт отчёт.
help-help = Перечисляет команды или объясняет одну.

details-beat = Sunder добавляет штраф к попаданию, а также технику «Обезоруживание» или «Сбив», если она есть на листе.
details-grip = Если взять оружие двумя руками, щит убирается, как и при двуручной атаке.
details-recover = То же происходит, если закончить ход с манёвром «Готовность».
details-choose = После провала атакующий выбирает weapon (оружие) или target (боец); после успеха защищающийся выбирает impale (пронзить) или crush (дробящий), bind (связать) или no_bind.
details-apply = Если защита не брошена, это значит, что её нет. Со словом «anyway» рана наносится и при успешной защите. «directly» считает урон повреждениями, а два других слова задают, кому сообщить.
details-location = Принимает зоны самой жертвы, например left arm или wing. Если снова ввести random, бросок повторится.
details-wound = Параметры: damage, dr, type, words, divisor, multiplier, wounding, extra_wounding, half_damage, shotgun, explosion, times, hits, hardened, vulnerability, damage_reduction, tolerance, flexible, blunt_trauma, location_wounding, pool, follow_up, linked, male, stunned, prone, direct и told, а также любая слабость с листа жертвы, например silver. «wound reset» сбрасывает их все.
details-critical = Эффекты попадания: maximum, double, triple, half_dr, major_wound и victim_drops. Эффекты промаха: dropped, unready, broken, fall, hits_self и hits_self_half; они достаются защищающемуся, если он провалил защиту, а иначе атакующему. «none» отменяет эффект.
details-undo = ЕЖ и износ возвращаются на величину потери, так что лечение за это время сохраняется. Состояния и положения возвращаются, только если с тех пор не менялись.
details-die = Годится любая однозначная часть английского названия броска, например grip, break или damage. С номером #N команда действует и на ремонт или урон предмету, как и reroll и force. Если предметов там несколько, назовите ещё предмет или его токен.
details-force = Исходы: { $outcomes }. «keeps» и «drops» относятся к хвату. Если это может случиться с обеими сторонами, укажите, с какой: /sunder force breaks on NAME.
details-tie = Если в #M уже есть такой бросок, они меняются местами. У броска без пары свой номер на карточке, которая его предлагает.
details-reveal = «reveal fight» раскрывает все скрытые решения этого боя. «reveal gear» вместо этого раскрывает скрытые метки выбранных токенов.
details-set = У предмета есть hp (сколько осталось), state (sound, broken, destroyed, ready, unready, dropped) и remnant. Его параметры — max_hp, dr, weight, price, kind, quality и material. У щита есть ещё db, db_in_scores, rimmed и buckler. У режима атаки — motion, min_st, two_handed и reach. У зоны или всей брони («armor») — family, flexible, dr, dr_crushing, natural, location и wear. У части брони — price. Значение «auto» убирает исправление. Исправление действует на все токены актёра, если строка не кончается словом «only». { set-more_figures }
details-damage = «damage sword 4» снимает 4 ЕЖ; «damage sword 2d+1 cut» — удар против СП предмета; «damage #7 12» меняет этот обмен ударами.
details-repair = Для броска берётся лучший навык «Оружейник» среди токенов игроков на сцене (НИП использует свой), если после «by» не указан токен или уровень навыка.
details-repairs = Карточку открывает мастер, а «on NAME» добавляет в неё НИП. Её кнопки запускают работы: «repairs roll ITEM by TOKEN» (доступно и игроку), «repairs smith ITEM» и «repairs replace ITEM». С номером #N работа выполняется, только если это всё ещё последнее решение о предмете. «repairs modifier -2» учитывает инструменты, а «repairs done» закрывает карточку.
details-give = Со словом «add» предмет ещё и добавляется на тот лист. Со словом «anyway» заменяется износ, который уже есть у копии. Без «to» предмет достаётся вашей цели.
details-word = «word miecz sword» добавляет слово; «word miecz forget» или «word forget all» удаляет.
details-rules = Если назвать только опцию, будет показано объяснение, а значение «default» возвращает её к набору правил.
details-odds = Если назвать атаку, зону или модификатор, например odds sword at neck -2, будет показана только ваша атака. Игрокам команда доступна, лишь когда мастер включит player_odds.

## faults

fault-no_skill = Здесь нужен навык оружия { FORM($side, "gen") }, а на листе его нет. Впишите его на лист.
fault-no_damage = Здесь нужен урон оружия { FORM($side, "gen") }, а на листе его нет. Впишите его на лист.
fault-no_min_st = Здесь нужна СЛ оружия { FORM($side, "gen") }, а на листе её нет. Задайте её на карточке /sunder gear.
fault-no_body = Для случайной зоны нужны зоны попадания { FORM($side, "gen") }, а на листе для них не указаны броски.
fault-no_item = Здесь нужно оружие или щит { FORM($side, "gen") }, а их нет. Что прочёл Sunder, покажет /sunder gear.
fault-preset = Набор правил этого мира неизвестен Sunder. Выберите другой в настройках Sunder.
fault-switch = В настройках этого мира есть опция или её значение, неизвестные Sunder: { $name }. Заново выберите набор правил в настройках Sunder или обновите сервер.
fault-total = Бросок «{ $die }» не может дать такой результат. Укажите тот, что может выпасть на его костях.
fault-too_many_ways = У костей слишком много сочетаний для точного расчёта шансов. Спросите об атаке, где меньше костей, попаданий или последующего урона.
fault-other = Правила не могут это обработать: { $why }

closed-module_older = Версия протокола модуля — { $module }, сервера — { $server }. Обновите модуль.
closed-server_older = Версия протокола модуля — { $module }, сервера — { $server }. Обновите сервер.
closed-full = Сервер заполнен: предел числа миров — { $most }.
closed-journal = Серверу недоступен журнал. Причина указана в его окне.
closed-too_fast = Слишком много сообщений: предел — { $most } в секунду.

server-too_large = Сообщение слишком велико: { DECIMAL($size) } МиБ при пределе { DECIMAL($limit) }. Выберите меньше токенов.
server-newer_settings = Настройки этого мира сохранены более новой версией Sunder (формат { $version }, а этот сервер читает { $known }). Обновите сервер.
server-invalid = Недопустимое сообщение: { $why }.
server-failed = В Sunder произошёл сбой, ничего не изменено. Подробности — в errors.log на сервере.
server-disk_full = Диск заполнен, поэтому журнал { $path } не записывается. Освободите место.
server-unwritable = Не удалось записать журнал { $path } ({ $why }). Проверьте права на папку и свободное место или выберите другую через --data-dir.

## guesses

guess-line = { $name }{ $count ->
        [1] {""}
        [one] {" "}({ $count } токен)
        [few] {" "}({ $count } токена)
       *[many] {" "}({ $count } токенов)
    }, { $thing } — принято: { $figures }.
guess-armor = броня
guess-armor_on = { $piece } ({ FORM($where, "nom") }{ $others ->
        [0] {""}
        [one] {" "}и ещё { $others } зона
        [few] {" "}и ещё { $others } зоны
       *[many] {" "}и ещё { $others } зон
    })
guess-traits = черты
guess-pounds = { DECIMAL($pounds) } фнт.
guess-weapon = { $kind } ({ $material }, { guess-pounds })
guess-shield = щит с БЗ { $db } ({ $material }, { guess-pounds })
guess-natural = часть тела, которая не ломается
guess-no_weapon = не оружие
guess-bare = СП 0
guess-layer = { $family } ({ $flexible ->
        [yes] гибкий
       *[no] жёсткий
    } слой, СП { $dr })
guess-blunt_axe = дубина или булава
guess-blunt_two_handed_axe = двуручная дубина или молот
guess-two_handed_axe = двуручный топор
guess-fencing = фехтовальное оружие
family_of-fibrous = ткань
family_of-leather = кожа
family_of-mail = кольчуга, чешуя или сегменты
family-pieced = чешуя или сегменты
family_of-plate = латы
family_of-natural = природная броня
kind_of-axe = топор, булава или дубина
kind_of-two_handed_axe = двуручный топор или молот
kind_of-fencing = фехтовальное оружие
kind_of-natural = часть тела
kind_of-none = не оружие и не щит
guess-detail = «{ $figure }: { DECIMAL($value) }»
guess-of_mode = { $figure } ({ $mode })
guess-confirm = Подтвердить
guess-correct = Исправить…
guess-choice = { $figure }: { DECIMAL($value) }
guess-extend = Для всех «{ $names }»
guess-looted = Вес { DECIMAL($pounds) } фнт. был допущением. Если он неверен, измените его на листе.
note-guess_corrected = Мастер исправил параметр, и всё пересчитано с теми же бросками.

taken-quality = { $named } качество
taken-motion = { $value ->
        [swing] амплитудный удар
       *[thrust] прямой удар
    }
taken-min_st = требует СЛ { $value }
taken-two_handed = { $value ->
        [yes] для двух рук
       *[no] для одной руки
    }
taken-unbreakable = { $value ->
        [yes] не ломается
       *[no] может сломаться
    }
taken-reach = досягаемость { $value }
taken-db_in_scores = { $value ->
        [yes] БЗ уже учтён в защитах
       *[no] БЗ не учтён в защитах
    }
taken-location = часть тела — { FORM($named, "nom") }
taken-tolerance = { $named }
taken-vulnerability = уязвимость ×{ $value }

guesses-title = { $count ->
        [0] У Sunder нет вопросов о листах на этой сцене.
        [1] На этой сцене одно допущение.
        [one] На этой сцене { $count } допущение. Самые важные идут первыми.
        [few] На этой сцене { $count } допущения. Самые важные идут первыми.
       *[many] На этой сцене { $count } допущений. Самые важные идут первыми.
    }
guesses-more = Остальные ({ $count }) будут появляться по мере разбора этих. Разбирать их не обязательно: карточка спросит сама, когда от допущения будет зависеть решение.
guesses-problem = { $name }: { $problem }
guesses-problems = { $count ->
        [one] На этих листах { $count } пропущенное, неясное или непрочитанное место.
        [few] На этих листах { $count } пропущенных, неясных или непрочитанных места.
       *[many] На этих листах { $count } пропущенных, неясных или непрочитанных мест.
    } Подробности — в разделе «Ещё».
guesses-forget = Забыть исправление для всего мира…
guesses-no_tokens = На этой сцене нет токенов. Откройте сцену боя и повторите попытку.
guesses-crowded = Прочитаны не все токены этой сцены: { $read } из { $count }. Выберите любой другой и введите /sunder gear.

help-guesses = Перечисляет допущения Sunder о токенах сцены, начиная с самых важных.
help-confirm = Подтверждает допущение Sunder о предмете, броне или «traits» (чертах), чтобы карточки больше не спрашивали.
help-correct = Исправляет параметр для всех токенов актёра. С номером #N пересчитывает этот обмен ударами по нынешним значениям.
help-extend = Распространяет исправление на все одноимённые предметы в мире — везде, где Sunder сделал бы допущение.
confirm-done = { $name }, { $thing } — подтверждено: { $figures }.
confirm-nothing = Подтверждать нечего: это не допущение, или оно с тех пор изменилось.
correct-which = Назовите предмет, зону попадания или «traits», например /sunder confirm spear.
correct-whose = Название «{ $typed }» есть у обоих бойцов. Поставьте перед ним «attacker» или «defender».
correct-not_in_it = Этот токен не участвует в #{ $number }.
correct-token_gone = Этого токена больше нет, поэтому #{ $number } остаётся как есть. О других таких же токенах спросит /sunder guesses.
correct-others = Эти решения рассчитаны по старому значению и остаются такими, как были применены:
correct-other = #{ $number }: { $summary }
correct-again = Пересчитать
guesses-token_gone = Этого токена больше нет, поэтому ничего не изменено. Список обновлён.
what-extended = название с исправлением для всего мира
none-extend = Нет исправления, которое можно распространить. Сначала исправьте или подтвердите предмет на карточке или через /sunder guesses.
extend-not_one = #{ $number } не является действующим исправлением предмета, поэтому распространить его нельзя.
extend-done = Теперь это действует на все предметы «{ $names }» в мире, если их лист или собственное исправление не говорят иного. Вес и СЛ переносятся только на предметы близкого размера.
extend-forgotten = У предмета «{ $item }» больше нет исправления для всего мира. У каждого актёра остаётся своё.
extend-none = У мира нет своих исправлений.
extend-stands = Исправление для всех предметов «{ $item }» в мире остаётся в силе. Забыть его можно через меню в /sunder guesses.
extend-too_many = Достигнут предел числа исправлений в мире: { $most }. Удалите лишние командой /sunder extend forget, указав после неё название.
settings-corrections = Исправления этого мира повреждены. Сотрите их: /sunder extend forget all.

## history

undo-command = Отменено: «{ $typed }».
undo-command_again = Возвращено: «{ $typed }».
undo-now = Теперь в #{ $number }: { $summary }
undo-final = Последней была команда «{ $typed }», а её отменить нельзя, поэтому ничего не изменено. Повторите отмену, чтобы отменить то, что было до неё.
undo-no_change = В #{ $number } нет правки, которую можно отменить отдельно. Всё решение отменит /sunder undo #{ $number }.
control-undo_change = Отменить правку
redo-moved_on = После отмены #{ $number } этот предмет изменён решением #{ $later }. Сначала отмените #{ $later } или передайте предмет заново.
redo-worked_out_again = При возврате всё пересчитано, поэтому итог может отличаться от прежнего. За время отмены изменилось: { $things }.
redo-hp_of = ЕЖ ({ $name })
control-wound_again = Нанести всю рану заново
redo-not_there = #{ $number } нельзя вернуть: предмет «{ $item }» уже не лежит там, где его подняли. Если он лежит в другом месте, поднимите его там.
card-unseen = Невидимый враг
own-title = { $name }: о том, что происходит с этим персонажем, знаете только вы и мастер.
own-undone = Мастер это отменил.
own-rest_is_secret = Дальнейшие последствия скрыты от игроков.
prompt-blind = Брошено вслепую и ещё не записано: { $summary }
roll-gm_is_asked = Мастеру задан вопрос, к какой атаке относится этот бросок. Не бросайте снова.
note-blind_more = Игрок бросил вслепую, поэтому больше ничего не будет записано, пока вы это не раскроете.
note-blind = Игрок бросил вслепую, поэтому ничего не будет записано, пока вы это не раскроете.
control-reveal_and_write = Раскрыть и записать
control-reveal_fight = Раскрыть весь бой
exchange-blind = В #{ $number } бросали вслепую, поэтому никто не сдвинется, пока вы это не раскроете.
reveal-fight = Раскрыто { $count ->
        [one] { $count } решение
        [few] { $count } решения
       *[many] { $count } решений
    }.
note-revealed_in_short = Токена или предмета больше нет, поэтому можно показать только итог.
reveal-left = Эти решения с бросками вслепую остаются незаписанными, так как их токена или предмета больше нет: { $rulings }.
since-item = С учётом дальнейших событий у { FORM($item, "gen") } { $hp }/{ $full } ЕЖ.
since-hp = С учётом дальнейших событий { $name } имеет { $hp }/{ $full } ЕЖ.

## loot

help-take = Поднимает выроненное или брошенное другим и добавляет на ваш лист вместе с атаками. Игроку нужно согласие мастера.
help-identify = Сообщает, что предмет — тот самый изношенный, что носил это название, а со словом «new» — что он новый. Sunder спрашивает, когда не может понять сам.

state-gone = утрачено
    .m = утрачен
warning-gone = Предмет «{ $item }» утрачен: он у кого-то другого.
loot-lost = потеряно { $lost } ЕЖ

loot-may_take = { $name } хочет поднять предмет «{ $item }» ({ $owner }).
loot-allow = Разрешить
loot-refuse = Отказать
loot-asked = Мастеру задан вопрос, может ли { $name } поднять предмет «{ $item }».
loot-refused = Мастер не разрешил это поднять.
loot-taken = { $name } поднимает предмет «{ $item }» ({ $owner }): { $state }.
loot-taken_as = { $name } поднимает предмет «{ $item }» ({ $owner }) как «{ $copy }»: { $state }.
loot-attack = { $mode }: навык { $level }, { $damage }.
loot-untrained = { $name } не владеет навыком «{ $skill }» и использует его по умолчанию.
loot-unknown_skill = Sunder не знает, какой навык здесь нужен, и взял ЛВ-5. Исправьте уровень на листе «{ $name }».
loot-take_which = На земле лежит несколько вещей: { $names }. Какая нужна?
loot-whose = «{ $item }» ({ $name })
loot-nothing_there = Ничего такого на земле нет. Возможно, это кто-то поднял или токен владельца удалён.
loot-own_item = { $name } и так владеет предметом «{ $item }». Чтобы отдать его другому, сначала выберите тот токен.
loot-one_token = Выберите для этого ровно один токен или назовите его через «on NAME».
loot-old_module = Для этого нужна более новая версия модуля Sunder, умеющая добавлять строки на лист. Обновите его или добавьте предмет вручную и введите /sunder give.
loot-token_gone = Этот токен удалён, поэтому вопрос снят.
loot-is_gone = Предмет «{ $item }» ({ $name }) утрачен. Если это ошибка, отмените решение, по которому его забрали, или пусть мастер введёт /sunder ready с его названием.

loot-nothing_to_pass = У предмета «{ $item }» ({ $giver }) нет износа, который можно передать, поэтому ничего не изменено. «{ $copy }» ({ $taker }) остаётся как есть: { $state }.
loot-has_wear = У предмета «{ $item }» ({ $name }) есть свой износ: { $state }. Какой из предметов — трофей? Чтобы назвать другую строку, добавьте «as NAME».
loot-onto = { $item }
loot-onto_worn = { $item } ({ $state }): заменить износ
loot-add_row = Добавить на лист «{ $name }»
loot-no_stack = Предмет «{ $item }» ({ $name }) — не стопка, и отделить от него один нельзя. Уберите «add», чтобы записать износ в эту строку.
loot-dragged = { $taker } получает предмет «{ $item }» ({ $giver }): { $state }.
loot-dragged_plain = { $taker } получает предмет «{ $item }» ({ $giver }).
loot-which_went = { $taker } получает { $count } шт. из стопки «{ $item }» ({ $giver }), а один предмет в ней изношен: { $state }. Передан ли изношенный?
loot-merged = Предмет «{ $item }» ({ $giver }) изношен ({ $state }), а в Game Aid он слился с такими же на листе «{ $taker }». Куда записать его износ?
loot-worn_one = Изношенный передан
loot-whole_one = Изношенный остался
loot-own_row = Изношенный — в отдельную строку
loot-in_hand = Изношенный теперь в руке
loot-replace_wear = Заменить износ этой строки
loot-leave = Никуда

loot-same_or_new = Строка предмета «{ $item }» ({ $name }) заменена, а его состояние было таким: { $state }. Это тот же предмет? До вашего ответа он считается целым.
loot-the_same = Тот же
loot-that_one = Это { $item } { $place }
loot-a_new_one = Новый
loot-is_same = «{ $item }» ({ $name }) — тот же предмет, что и раньше: { $state }.
loot-is_new = «{ $item }» ({ $name }) — новый предмет.
loot-no_doubt = { $name }: у Sunder нет такого вопроса о снаряжении. Чтобы изменить износ предмета, введите /sunder set.
loot-allowed = { $name } может взять предмет «{ $item }», и он уже на листе.
loot-in_preview = Предмет «{ $item }» ({ $giver }; { $state }) перетащили на лист «{ $taker }» во время предпросмотра, поэтому износ остался на прежнем месте. Выключив предпросмотр, укажите, переносить ли его.
loot-too_late = Предмет «{ $item }» уже взял кто-то другой.

## odds

odds-safest = { $name }: безопаснее всего { FORM($defense, "nom") } (риск раны { $hurt }), а снаряжению не грозит ни одна из защит.
odds-safest_for_both = { $name }: { FORM($defense, "nom") } безопаснее всего и для бойца (риск раны { $hurt }), и для предмета «{ $item }».
odds-safest_for_each = { $name }: для бойца безопаснее всего { FORM($defense, "nom") } (риск раны { $hurt }), а для предмета «{ $item }» — { FORM($other, "nom") } (риск раны { $other_hurt }).
odds-only_defense = { $name }: единственная защита — { FORM($defense, "nom") } (риск раны { $hurt }).
odds-undefended = { $name } не может защищаться, и атака удаётся в { $hit } случаев.
odds-best_foil = { $name }: лучшая защита — { FORM($defense, "nom") }, с ней { $kind ->
        [beat] сбив
        [sunder] удар по снаряжению
        [disarm] обезоруживание
       *[other] атака
    } удаётся в { $hit } случаев.

odds-scores = Навык { $skill }, удар { $place }. Защита: { FORM($defenses, "nom") }.
odds-scores_vague = Атака { $place }. Защита: { FORM($defenses, "nom") }.
odds-scores_rolled = Атака попала { $place }. Защита: { FORM($defenses, "nom") }.
odds-at = { GENDER($place) ->
        [other] по предмету «{ $place }»
       *[known] в { FORM($place, "acc") }
    }
odds-at_random = в случайную зону
odds-for = { $place }, урон { $damage }
odds-score = { $roll } { $score }
    .nom = { FORM($roll, "nom") } { $score }
odds-no_defense = без защиты
    .nom = нет
odds-defense_with = { $defense } ({ $item })
    .nom = { FORM($defense, "nom") } ({ $item })
odds-punch = удар кулаком
odds-counted = { $name } — учтено: { $things }.
    .separator = ;{" "}
odds-nothing = без модификаторов
odds-unseen = значения, видимые только мастеру
odds-modifier = { SIGNED($value) } { $why }
odds-modifier_to = { SIGNED($value) } { $why } ({ FORM($rolls, "nom") })
odds-to_damage = { $modifier } (урон)
odds-capped = навык не выше { $cap }
odds-strong = Полная атака (Сильная)
odds-twice = Полная защита (Двойная): после провала — самая безопасная из остальных
odds-hp = { $hp } из { $full } ЕЖ
odds-item_worn = { $item }: потеряно { $lost } ЕЖ
odds-item_worn_vague = { $item }: повреждено
odds-item_state = { $item }: { $state }
odds-worn_armor = износ брони

counted-stunned = оглушение
counted-prone = лёжа
counted-kneeling = на колене
counted-crouching = присев
counted-sitting = сидя
counted-crawling = ползком
counted-shock = шок
counted-nauseated = тошнота
counted-blind = слепота
counted-reeling = измотанность
counted-very_tired = сильная усталость
counted-equipment = снаряжение
counted-all_out_attack = Полная атака
counted-all_out_defense = Полная защита
counted-move_and_attack = Движение и атака
counted-evaluate = Оценка
counted-aim = Прицеливание
counted-maneuver = манёвр
counted-earlier_parry = повторное парирование
counted-size = размер
counted-low_target = поза цели
counted-typed = введено вручную
counted-other = другой модификатор

odds-feint_unresisted = { $name } ещё будет сопротивляться финту, и он не учтён.
odds-no_parry = { $name }: манёвр не позволяет парировать.
odds-once_recovered = { $name } не может атаковать, пока длится состояние «{ $state }».
odds-once_ready = Предмет «{ $item }» { FORM($state, "m") }, и сначала его нужно подготовить.
odds-no_range = Расстояние не учтено. Добавьте штраф за него в корзину модификаторов или введите, например: /sunder odds bow -4.
odds-aimed_at_gear = { $name }: у заявленного приёма «{ $what }» нет зоны попадания. Не указывайте зону или сначала введите /sunder cancel.

odds-fold = Все шансы
odds-stunned = Оглушён, нокаут
odds-felled = До 0 ЕЖ и ниже
odds-dead = Смерть
odds-beaten = Сбив
odds-gear = Риск для снаряж.

heading-dodge = Укл.
heading-block = Блок
heading-parry = Парир.
heading-supported_parry = Парир.
heading-cross_parry = Перек.
heading-clashing_parry = Встр.

odds-button_chance = { $chance }
odds-button_safe = { $chance } · снаряж. цело
odds-button_risk = { $chance } · риск { $risk }
odds-told_chance = Отражает атаку в { $chance } случаев.
odds-told_safe = Отражает атаку в { $chance } случаев и не грозит снаряжению.
odds-told_risk = Отражает атаку в { $chance } случаев. Снаряжение страдает в { $risk } случаев: { $harms }.
odds-harm = { $harm } { $chance }

harm-damaged = повреждено
harm-unready = не готово
harm-dropped = выронено
harm-broken = сломано
harm-destroyed = уничтожено

## practice

help-welcome = Снова открывает три вопроса первого запуска с нынешними ответами.
help-practice = Разыгрывает учебный бой двух встроенных бойцов на карточке, видимой только вам. В вашем мире ничего не меняется.

practice-title = Учебный бой
practice-blow = Удар { $blow } из { $blows }
practice-harmless = Это видите только вы, и в вашем мире ничего не меняется. Бой идёт по выбранным вами правилам. Броски заданы заранее, чтобы было на что посмотреть.
practice-changed = С начала учебного боя изменился Sunder или его настройки, поэтому бой начинается заново.
practice-no_typing = Пользуйтесь только этой карточкой. Команда, введённая в чате, подействует на настоящую игру.
practice-too_long = Столько в один учебный бой не поместится.
practice-end = Вот и всё. Что ещё умеет Sunder, покажет /sunder help.

practice-step_attack = { $ogre } — ваш огр, а { $knight } — воительница-рыцарь одного из игроков. В настоящем бою вы отметили бы её целью (навели бы курсор на токен и нажали T) и щёлкнули бы по атаке на листе огра. Здесь просто нажмите кнопку.
practice-step_defense = Атака попадает, и игрок воительницы видит под ней в чате эти кнопки. Нажмите одну за неё: попробуйте парировать мечом или блокировать.
practice-step_second_defense = Игрок снова выбирает защиту; её можно бросить и с листа. На этот раз она провалится.
practice-step_damage = Удар достигает цели. В настоящем бою эта кнопка появляется под атакой и бросает урон в Game Aid.
practice-step_players_roll = Ниже — карточка Sunder, которая просит ещё один бросок. В настоящем бою кнопку нажимает игрок воительницы. Нажмите за него.
practice-step_gms_roll = Ниже — карточка Sunder, где бросок ждёт нажатия кнопки. Огр ваш, так что нажимаете вы.
practice-step_apply = Sunder рассчитал рану, но ЕЖ ещё не сняты. Можно изменить урон или зону попадания, а затем нажать «Применить».
practice-step_after_wound = В настоящем бою повреждения уже были бы на её листе. Броски после раны делает её игрок. Нажмите за него.
practice-step_applied = В настоящем бою всё это уже было бы на её листе. Кнопка «Отмена» вернёт всё назад, а «Расчёт» покажет каждое вычисление.
practice-step_ruled = В настоящем бою всё, что случилось со снаряжением, уже было бы на листах без вашего участия. Кнопка «Отмена» вернёт всё назад, а «Расчёт» покажет каждое вычисление.
practice-step_nothing = Удар отражён без последствий, поэтому Sunder молчит. Вернитесь и попробуйте другую защиту или идите дальше.
practice-step_undone = Удар отменён, как он был бы отменён на всех листах. Кнопка «Вернуть» восстановит его.
practice-step_drag = Ваша группа применяет повреждения в окне Game Aid. В настоящем бою вы бы сейчас, как обычно, перетащили урон из чата на её токен.
practice-step_dialog = В настоящем бою сейчас открылось бы окно урона Game Aid, и вы применили бы повреждения там.

practice-rolled_attack = { $name } атакует: выпало { $total } против { $score }.
practice-rolled_parry = { $name } пытается парировать: выпало { $total } против { $score }.
practice-rolled_block = { $name } пытается блокировать: выпало { $total } против { $score }.
practice-rolled_dodge = { $name } пытается уклониться: выпало { $total } против { $score }.
practice-rolled_damage = { $name } бросает урон: выпало { $total }.

practice-attack = Атаковать огром
practice-attack_again = Дальше: огр атакует снова
practice-guesses = Проверить допущения сцены
practice-back = Назад
practice-again = Начать заново

## reasons

why-made = { $margin ->
        [0] успех без запаса
       *[other] успех на { $margin }
    }
why-failed = { $margin ->
        [0] провал
       *[other] провал на { $margin }
    }
why-fumbled = критический провал
why-ruled_success = назначен успех
why-ruled_failure = назначен провал

why-defense-fails = { CAP($defense) }: { $result }.
why-threshold-square = { CAP($defense) }: { $defended }, поэтому удар приходится по { FORM($item, "dat") }{ $needed }.
why-threshold-square_vague = Парирование едва удалось и не отвело удар, так что он приходится по { FORM($item, "dat") }.
why-needed = ; чтобы отвести удар, нужен успех на { $margin }
why-shield-struck = { CAP($defense) }: { $defended } благодаря БЗ щита, поэтому удар приходится по { FORM($item, "dat") }.
why-shield-struck_vague = Защиту спас только БЗ щита, поэтому удар приходится по { FORM($item, "dat") }.
why-margins-shifted = Атака: { $attacked }; { $defense }: { $defended }. Поэтому СП { FORM($item, "gen") } равно { $dr }.
why-margins-shifted_vague = { $item } принимает удар, а СП зависит от запаса успеха обеих сторон.
why-clash-lands = Бросок на удар по { FORM($striker, "dat") }: { $result }.
why-clash-lands_vague = Встречное парирование попадает по { FORM($striker, "dat") }.
why-beat-resists = { START($who) } сопротивляется сбиву: бросок { $result } и { SIGNED($margin) } за запас успеха защиты.
why-disarm-contest = { START($who) } в Быстром состязании: { $result }.
why-backfire-strikes_limb = Бросок на удар по парированной конечности: { $result }.
why-backfire-strikes_limb_vague = { $item } при парировании попадает по конечности.

why-rebound = { $item } с размаху налетает на нечто более твёрдое.
why-rebound_vague = { why-rebound }
why-item-breaks = У { FORM($item, "gen") } 0 ЕЖ или меньше. Бросок ЗД: { $result }.
why-item-breaks_vague = { START($item) } был слишком повреждён и не выдержал.
why-item-destroyed = { $item } доходит до -{ $times }×ЕЖ. Бросок ЗД: { $result }.
why-item-destroyed_vague = { why-item-breaks_vague }
why-item-obliterated_vague = { why-item-breaks_vague }
why-strain-over = Урон { $basic } больше, чем { $item } выдерживает без риска: { $threshold }.
why-strain-over_vague = Удар сильнее, чем { $item } выдерживает без риска.
why-strain-breaks = Бросок ЗД { FORM($item, "gen") }: { $result }.
why-strain-shatters = { why-strain-breaks }
why-heavy-odds = Удар тяжелее { FORM($item, "gen") } (вес ×{ DECIMAL($times) }): шанс поломки — { $in_six } из 6.
why-heavy-odds_vague = Удар так тяжёл, что может сломать { FORM($item, "acc") }.
why-heavy-too_heavy_vague = { START($who) } не может парировать такой тяжёлый удар.
why-grip-unready = Бросок на хват: { $result }, а чтобы оружие осталось готовым, нужен успех на 3.
why-grip-unready_vague = { START($who) } едва удерживает оружие.
why-grip-dropped = Бросок на хват: { $result }.
why-grip-dropped_vague = { START($who) } проваливает бросок на хват.
why-shield-through_vague = Такой удар { $item } остановить не может.
why-beat-disarmed_vague = { START($who) } не может удержать оружие при таком сбиве.

why-armor-stopped = { START($who) }: СП останавливает удар.
why-armor-blunt_trauma = Броня гибкая, поэтому удар всё же наносит тупую травму.
why-edge-converted = Броня не прорублена, поэтому прошедший урон становится дробящим.
why-backfire-on_armor_vague = { START($who) } ранит себя, ударив по такой твёрдой цели.
why-knockback = Урон { $basic } отбрасывает на ярд за каждые полные { $per_yard } ед.
why-knockback-doubled = Урон { $basic } отбрасывает на два ярда за каждые полные { $per_yard } ед.
why-stand-falls = Бросок на равновесие: { $result }.
why-stand-falls_vague = { START($who) } проваливает бросок на равновесие.
why-limb-crippled = Бросок ЗД, чтобы рука выдержала толчок: { $result }.
why-limb-crippled_vague = { START($who) }: рука не выдерживает толчка.
why-knockdown-stunned = Бросок ЗД против нокдауна: { $result }.
why-knockdown-stunned_vague = { START($who) } проваливает бросок ЗД против нокдауна.
why-knockdown-unconscious = { why-knockdown-stunned }
why-knockdown-unconscious_vague = { why-knockdown-stunned_vague }
why-death-dies = Бросок ЗД против смерти: { $result }.
why-death-mortal_wound = { why-death-dies }

loss-rolled = Сколько ЕЖ снять: { $roll }.
loss-taken = Мастер снимает { $lost } ЕЖ с { FORM($item, "gen") }.

## repairs

amount-decimal = { DECIMAL($number) }
amount-percent = { PERCENT($percent) }
amount-money = { DECIMAL($dollars) }{"\u00A0"}$
amount-minutes = { $minutes } мин
amount-hours = { $hours } ч
amount-hours_and_a_half = { $hours }½ ч
amount-time = { $hours } ч { $minutes } мин

repairs-open = Ремонт…
repairs-title = Ремонт снаряжения отряда
repairs-title_whole = Отряду нечего чинить.
repairs-title_none_done = Ремонт окончен, работ не было.
repairs-title_so_far = На ремонт пока ушло { $total }
repairs-title_closed = Всего на ремонт ушло { $total }
repairs-money_and_time = { $amount } и { $time }
repairs-at_least = не менее { $amount }
repairs-and_more = { $amount } + ?
repairs-row = { $state }. { $need }
repairs-minor = Мелкий ремонт.
repairs-major = Крупный ремонт, нужны запчасти.
repairs-major_bought = Крупный ремонт; запчасти куплены.
repairs-ruined = Ремонту не подлежит.
repairs-give_price = Цена в $
repairs-by = Чинит { $name } ({ $target })
repairs-by_another = Кто-то другой…
repairs-by_skill = Навык «Оружейник»
repairs-smith = Кузнец: { $fee }, { $time }
repairs-smith_and_parts = Кузнец: { $fee } + запчасти, { $time }
repairs-replace = Заменить
repairs-replace_for = Заменить: { $price }
repairs-modifier = Модификатор за инструменты
repairs-modifier_set = Теперь персонажи чинят с { SIGNED($modifier) } за инструменты.
repairs-finish = Завершить
repairs-finished = Ремонт завершён. Итоги остаются на его карточке.
repairs-stays_closed = Этот ремонт остаётся завершённым: после него был бой или появилась новая карточка. Открыть карточку: /sunder repairs.
repairs-heading_owner = Владелец
repairs-heading_parts = Запч.
repairs-heading_smith = Кузнец
repairs-heading_new = Новое
repairs-heading_total = Итого
repairs-uncounted_parts = В итог не вошли запчасти для предмета «{ $item }» ({ $name }): у него нет цены.
repairs-uncounted_new = В итог не вошёл новый предмет «{ $item }» ({ $name }): у него нет цены.
repairs-forgotten = В итоге не учтено то, чего Sunder уже не помнит: { $count ->
        [one] { $count } давняя работа
        [few] { $count } давние работы
       *[many] { $count } давних работ
    }.
repairs-the_smith = кузнец
    .start = Кузнец
repairs-worker = { $name } — { $time }
repairs-times = { $workers ->
        [1] Работает { $each }
        [one] Работают одновременно: { $each }
        [few] Работают одновременно: { $each }
       *[many] Работают одновременно: { $each }
    }
repairs-takes_nothing = Деньги с листов не списывались.
repairs-our_smith = Наёмный кузнец — собственное правило Sunder: Оружейник-{ $skill }, { $fee } в час. То и другое меняется в настройках.

repairs-waiting = { START($worker) } берётся чинить предмет «{ $item }» ({ $name }).
repairs-replaced = Предмет «{ $item }» ({ $name }) заменён новым.
repairs-botched = Предмет «{ $item }» ({ $name }) стал хуже: { $state }.
repairs-skill = Оружейник-{ $skill }
repairs-for_tools = { SIGNED($modifier) } за инструменты
repairs-for_price = { SIGNED($modifier) } за цену
repairs-for_no_price = { SIGNED($modifier) } как за дешёвый предмет, раз цены нет
repairs-for_major = { SIGNED($modifier) } за крупный ремонт
repairs-will_roll = Бросок против: { $why }.
repairs-hopeless = Пробовать нельзя ({ $why }): выходит меньше 3.
repairs-needless = Ремонт не нужен.
repairs-rolled = { $worker } ({ $why }): { $roll }, так что { $result }.
repairs-regains = восстановлено { $restored } ЕЖ
repairs-wear_off = устранено { $restored } ед. износа
repairs-in_one_piece = поломка устранена
repairs-no_good = работа ничего не даёт
repairs-loses = предмет теряет { $lost } ЕЖ
repairs-took = Работа занимает { $time }.
repairs-parts = Запчасти стоят { $amount }, то есть { PERCENT($percent) } от { $price }.
repairs-parts_unpriced = Запчасти стоят { PERCENT($percent) } от цены, а её на листе нет.
repairs-same_parts = В дело идут запчасти, купленные в #{ $number }.
repairs-paid = Кузнец тратит { $time } по { $rate } в час, так что его плата — { $fee }.
repairs-new = Цена — { $price }.
repairs-new_unpriced = Цена на листе не указана.

step-repair-armor = Ремонт брони (навык { $skill }, { SIGNED($modifier) } за цену и состояние): { $roll }.

what-repair_step = действие по ремонту
what-party_item = предмет отряда
repairs-no_party = На этой сцене нет токенов игроков. Откройте сцену отряда или выберите токены и повторите попытку.
repairs-too_many = Предел числа токенов на карточке ремонта — { $most }, а здесь вышло бы больше. Нажмите «Завершить» на открытой карточке или откройте сцену, где токенов игроков меньше.
repairs-gm_only = Это дело мастера. Когда он откроет ремонт, у персонажа с навыком «Оружейник» появится кнопка возле каждого предмета.
repairs-none_open = Ремонт завершён, или с тех пор начался бой. Новую карточку откроет /sunder repairs.
repairs-none_open_ask = Ремонт завершён, или с тех пор начался бой. Попросите мастера открыть новую карточку.
repairs-item_gone = Этого предмета или токена его владельца больше нет. Что осталось, мастеру покажет /sunder repairs.
repairs-no_armoury = { $name } не владеет навыком «Оружейник». Назовите другого персонажа или попросите мастера нанять кузнеца.
repairs-no_smith = Ни у кого из ваших персонажей здесь нет навыка «Оружейник». Мастер может нанять кузнеца или задать уровень навыка: «by 12».
repairs-too_hard = { $name }: вышел бы бросок против { $target }, а нужно хотя бы { $least }. Найдите инструменты получше или попросите мастера нанять кузнеца.
repairs-just_done = Предметом «{ $item }» только что занимались в #{ $number }, поэтому щелчок ничего не дал. Чтобы продолжить работу, нажмите ещё раз.
repairs-still_waiting = Работа над предметом «{ $item }» в #{ $number } ещё ждёт броска. Сделайте его или попросите мастера отменить её.
repairs-is_whole = Предмет «{ $item }» ({ $name }) в ремонте не нуждается. Что нужно чинить, покажет /sunder repairs.
repairs-past_repair = Предмет «{ $item }» уничтожен и ремонту не подлежит. Мастер может его заменить.
repairs-roll_first = Бросок для #{ $number } не сделан. Сделайте его или отмените эту работу, а потом завершайте.
repairs-cancel_job = Отменить #{ $number }

## rules

step-attack-hits = { START($who) } атакует: { $roll }.
step-attack-misses = { START($who) } промахивается: { $roll }.
step-attack-hopeless = { START($who) } не может атаковать с навыком { $skill }: нужно хотя бы 3.
step-attack-critical = От критического попадания нет защиты.
step-attack-no_target = { START($who) } не держит там ничего, по чему можно ударить.

step-defense-succeeds = { CAP($defense) } ({ $who }) удаётся: { $roll }.
step-defense-fails = { CAP($defense) } ({ $who }) не удаётся: { $roll }.
step-defense-no_block = Блоком нельзя прикрыть { FORM($item, "acc") }, поэтому удар не встречает защиты.
step-defense-broken_through = Защита не выдерживает, и удар проходит в полную силу.

step-damage-rolled = Урон: { $roll }, итого { $basic } { $type }.
step-damage-fixed = Урон: { $basic } { $type }.
step-damage-most = Критическое попадание наносит наибольший урон: { $basic } { $type }.
step-damage-least = Критическая защита сводит урон к наименьшему: { $basic } { $type }.

step-damage-maximum = Критическое попадание наносит максимальный урон: { $basic } { $type }.
step-damage-multiplied = После умножения на { DECIMAL($times) } выходит { $basic }.
step-damage-halved = Дальше 1/2Д урон вдвое меньше: { $basic }.
step-damage-blast = До взрыва { yards }, поэтому урон делится на { $by }: { $basic }.
step-damage-pellets = Дробь бьёт кучно, поэтому и урон, и СП умножаются на { $times }: урон { $basic }.
step-damage-unknown_word = У Sunder нет правила для «{ $word }» после типа урона, и это остаётся мастеру.

step-location-random = Зона попадания — { FORM($part, "nom") }: { $roll }.
step-location-unlisted = { START($who) } не имеет зоны попадания с таким броском, поэтому удар приходится в торс: { $roll }.
step-location-side = Сторона — { $body_side }: { $roll }.
step-location-vitals = Удар в торс задевает ЖВО: { $roll }.
step-location-no_vitals = Удар в торс не задевает ЖВО: { $roll }.

step-follow_up-inside = Последующий урон { $basic } { $type } попадает в рану и не встречает СП{ $aside }.
step-follow_up-outside = Последующий урон { $basic } { $type } не проник внутрь и действует снаружи{ $aside }.
step-follow_up-linked = Связанный урон { $basic } { $type } наносится вместе с ударом{ $aside }.
step-follow_up-wasted = Удар не оставил открытой раны, поэтому последующий урон ({ $type }) не действует.

step-threshold = Порог парирования { $threshold }: 1, +{ $for_weight } за { DECIMAL($attacking) } фнт. против { DECIMAL($parrying) } фнт., +{ $for_st } за СЛ { $attacker_st } против СЛ { $defender_st }.
step-threshold-square = Это в пределах порога, поэтому удар приходится прямо по { FORM($item, "dat") }.
step-threshold-deflected = Это выше порога, поэтому { $item } отводит удар без вреда для себя.
step-threshold-thrust = Парирующему оружию вредит только амплитудный удар, поэтому { $item } не страдает.
step-threshold-point_crushes = Против оружия амплитудный удар остриём считается дробящим.
step-threshold-braced = { $item } жёстко встречает удар и передаёт толчок дальше.

step-cross-tie = Скрещённое оружие равно по весу, и первым удар принимает { $item }: { $roll }.
step-cross-excess = Более лёгкое оружие больше выдержать не может, и { $excess } ед. урона достаётся { FORM($item, "dat") }.

step-grip-ready = { START($who) } крепко держит оружие (СЛ { $st } + 2{ two_hands } - { $penalty } за урон { $basic }): { $roll }.
step-grip-unready = { $item } от сотрясения теряет готовность (СЛ { $st } + 2{ two_hands } - { $penalty } за урон { $basic }): { $roll }.
step-grip-dropped = { $item } вылетает из рук (СЛ { $st } + 2{ two_hands } - { $penalty } за урон { $basic }): { $roll }.
step-grip-flung = Оружие отлетает на { yards } в случайную сторону: { $roll }, минус 1.
step-grip-at_feet = { START($who) } роняет оружие себе под ноги: { $roll }, минус 1.

step-rebound = { $item } налетает на жёсткое СП { $rigid }, которое выше собственного СП { $dr }, и получает { $stopped } ед. своего же урона.
step-rebound-weight = Из этого СП +{ $bonus } даёт вес оружия.
step-rebound-halved = Оружие гибкое и получает половину: { $basic }.

step-clash-lands = { START($who) } попадает по { FORM($striker, "dat") } (навык { $skill }, { SIGNED($modifier) } к попаданию): { $roll }.
step-clash-misses = { START($who) } парирует, но не попадает по { FORM($striker, "dat") } (навык { $skill }, { SIGNED($modifier) } к попаданию): { $roll }.
step-clash-hopeless = { START($who) } не может ударить по { FORM($striker, "dat") } с навыком { $skill } и { SIGNED($modifier) } к попаданию.
step-clash-no_target = В руке у атакующего нет оружия, по которому можно ударить, поэтому это обычное парирование.
step-clash-damage = Встречный удар наносит { $basic } { $type }{ $aside }.
step-clash-bonus = Два амплитудных удара сходятся лоб в лоб, и { $who } получает +{ $bonus } к урону.
step-clash-halved = { START($item) } гибкий и наносит половину: { $basic }.
step-clash-exposed = Встречное парирование провалено, и { $foe } решает ударить по { FORM($item, "dat") }.
step-clash-bind = { START($who) } связывает { FORM($striker, "acc") } и получает 1 очко контроля.
step-clash-impaled = { START($who) } вонзает остриё в { FORM($striker, "acc") }: это захват, очков контроля — { $points }.

step-item-divisor = Делитель брони ({ DECIMAL($divisor) }) меняет СП { FORM($item, "gen") } с { $full } на { $dr }.
step-item-divisor-ignores_dr = Атака игнорирует СП { $full } { FORM($item, "gen") }.
step-item-unharmed = { $item } с СП { $dr } выдерживает { $basic } { $type } без вреда.
step-item-immune = { START($item) } неживой и не получает урона типа «{ $type }».
step-item-only_pushed = Удар лишь толкает и не вредит { FORM($item, "dat") }.
step-item-unbreakable = { $item } не ломается.
step-item-injured = { $item } получает { $basic } { $type } против СП { $dr }: проходит { $through }{ wounding }, потеряно { $injury } ЕЖ.
step-item-diffuse = { $item } получает { $basic } { $type } против СП { $dr }, но благодаря гибкости теряет лишь { $injury } ЕЖ.
step-item-hp = ЕЖ { FORM($item, "gen") }: было { $before }, стало { $hp } из { $max_hp }.
step-item-endures = При -{ $times }×ЕЖ { $item } избегает уничтожения: { $roll }.
step-item-destroyed = При -{ $times }×ЕЖ { FORM($item, "nom") } уничтожен: { $roll }.
step-item-obliterated = При -5×ЕЖ { FORM($item, "nom") } уничтожен без броска.
step-item-holds = При 0 ЕЖ или меньше { $item } пока держится: { $roll }.
step-item-breaks = При 0 ЕЖ или меньше { $item } ломается: { $roll }.
step-item-stump = { START($item) } уже был сломан, а теперь уничтожен.
step-item-useless = { START($item) } негоден и здесь не учитывается.

step-remnant-useless = От { FORM($item, "gen") } не остаётся ничего полезного{ $aside }.
step-remnant-left = { START($who) }: в руках остаётся { $remnant } ({ $roll }).
step-remnant-two_pieces = { START($who) }: в руках остаётся { $remnant }, а другой конец лежит на земле и сойдёт за { $piece } ({ $roll }).

step-shield-struck = Исход решил БЗ щита, поэтому удар приходится по { FORM($item, "dat") }.
step-shield-through = Урон { $basic } больше, чем СП укрытия { $cover } у { FORM($item, "gen") }, поэтому насквозь проходит { $through }.
step-shield-behind = За щитом удар приходится { into-location }: { $roll }.

step-margins-shifted = Запасы успеха сторон меняют СП { FORM($item, "gen") } с { $base } на { $dr }.
step-margins-fumble = Из-за критического провала { $item } теряет готовность.

step-strain-safe = Урон { $basic } не выше порога { $threshold } для { FORM($item, "gen") }; для него всегда безопасен урон { $limit }.
step-strain-over = Урон { $basic } выше порога { $threshold } для { FORM($item, "gen") }: ЗД { $ht }, { SIGNED($bonus) } и -{ $penalty } за превышение дают { $target }.
step-strain-surface = Удар по твёрдой поверхности даёт -{ $penalty }, итого { $target }.
step-strain-holds = { $item } выдерживает нагрузку: { $roll }.
step-strain-breaks = { $item } ломается от нагрузки: { $roll }.
step-strain-shatters = { $item } разлетается на куски: { $roll }.

step-heavy-odds = { DECIMAL($attacking) } фнт. против { DECIMAL($parrying) } фнт. — это вес ×{ DECIMAL($times) }: шанс поломки — { $in_six } из 6.
step-heavy-holds = { $item } выдерживает: { $roll }.
step-heavy-breaks = { $item } ломается{ $aside }.
step-heavy-swept = { $item } ломается, не замедлив удара.
step-heavy-too_heavy = { START($who) } не может парировать { DECIMAL($attacking) } фнт.: Базовый груз позволяет не больше { DECIMAL($lift) } фнт.
step-heavy-dropped = Удар выбивает из руки { FORM($item, "acc") }.

step-armor-chink = Удар находит щель, и СП вдвое меньше.
step-armor-gap = Удар находит стык и не встречает жёсткой брони.
step-armor-closed = В щель или стык проходит только остриё или узкий луч, а здесь тип урона — «{ $type }».
step-armor-pinned = { START($who) } — прижатая цель и не может податься назад, поэтому СП вдвое меньше.
step-armor-cloth = Отточенное остриё раздвигает ткань, и её СП вдвое меньше.
step-armor-divisor = У атаки делитель брони ({ DECIMAL($divisor) }).
step-armor-divisor-ignores_dr = Атака игнорирует СП.
step-armor-lowered = Поэтому СП { $full } ({ $who }) считается за { $dr }.
step-armor-skull = Череп добавляет СП { $dr }.
step-armor-ignored = Атака игнорирует СП.
step-armor-halved = Критическое попадание уменьшает СП вдвое.
step-armor-blast = На расстоянии у взрыва нет делителя брони.
step-armor-hardened = { START($who) } имеет Укреплённое СП уровня { $levels }, поэтому делитель брони ({ DECIMAL($was) }) считается за ({ DECIMAL($divisor) }).
step-armor-hardened-ignores_dr = { START($who) } имеет Укреплённое СП уровня { $levels }, поэтому у атаки, игнорирующей СП, остаётся лишь делитель брони ({ DECIMAL($divisor) }).
step-armor-large_area = Для большой зоны СП ({ $who }) — среднее между СП торса ({ $torso }) и самым слабым ({ $weakest }): { $dr }.
step-armor-under_rigid = Сквозь верхнюю жёсткую броню проходит { $through }.
step-armor-blunt_trauma_ruled = Мастер задаёт тупую травму: { $injury }.
step-armor-stopped = СП { $dr } ({ $who }) останавливает { $basic } { $type }.
step-armor-penetrated = { $basic } { $type } против СП { $dr } ({ $who }): проходит { $through }.
step-armor-blunt_trauma = Броня гибкая, поэтому каждые полные { $per_point } ед. урона дают 1 ед. тупой травмы: { $injury } ед. повреждений.

step-edge-converted = Урон { $basic } { $type } преодолевает СП { $dr } ({ $who }), но не защиту от лезвий (ещё { $edge }): броня держит, и { $through } ед. проходит как дробящий урон.
step-edge-fails = Урон { $basic } { $type } преодолевает и СП { $dr } ({ $who }), и защиту от лезвий (ещё { $edge }): броня пробита, проходит { $through }.

step-wear = Урон { $basic } против СП { $dr } за вычетом запаса успеха атаки ({ $margin }) даёт { $wear } ед. износа слою «{ $layer }» ({ $who }).
step-wear-dr_lost = Слой «{ $layer }» изнашивается до СП { $dr }.

step-injury = { $through } { $type } { into-location }{ wounding }: { $injury } ед. повреждений.
step-injury-none = Атака не наносит повреждений.
step-injury-ruled = Мастер задаёт модификатор повреждения ×{ DECIMAL($times) }.
step-injury-direct = Урон применяется напрямую: { $injury } ед. повреждений.
step-injury-vulnerable = Уязвимость ({ $who }) умножает повреждения на { DECIMAL($times) }.
step-injury-reduced = Снижение урона ({ $who }) делит это на { DECIMAL($by) }: { $injury } ед. повреждений.
step-injury-groin = Дробящий удар мужчине в пах удваивает шок.
step-injury-diffuse = { START($who) } имеет черту «Рассеянный» и получает лишь { $injury }.
step-injury-capped = Один удар { into-location } не может снять больше { $injury } ЕЖ.
step-injury-crippled = { START($who) } получает калечащее ранение { into-location }.
step-injury-part_destroyed = { START($who) } теряет часть тела: { FORM($location, "nom") }.
step-injury-leg = { START($who) } падает: { FORM($location, "nom") } больше не держит.
step-injury-shock = Шок даёт -{ $shock } к ЛВ и ИН на следующий ход.
step-injury-major = Это серьёзная рана.

step-knockdown-up = { START($who) } избегает оглушения (ЗД { $ht }{ $addend }): { $roll }.
step-knockdown-stunned = { START($who) } падает и получает оглушение (ЗД { $ht }{ $addend }): { $roll }.
step-knockdown-unconscious = { START($who) } падает без сознания (ЗД { $ht }{ $addend }): { $roll }.
step-knockdown-drops = { $item } выпадает из руки.

step-crippled-drops = { $item } выпадает: { FORM($location, "nom") } больше не действует.
step-crippled-hangs = { $item } повисает на покалеченной руке и теряет готовность.
step-crippled-keeps = { START($who) } удерживает { FORM($item, "acc") } другой рукой: { $roll }.
step-crippled-slips = { $item } выскальзывает из другой руки: { $roll }.

step-death-lives = { START($who) } избегает смерти (ЗД { $ht }{ $addend }): { $roll }.
step-death-collapses = { START($who) } выживает лишь благодаря черте «Трудно убить», но падает и не подаёт признаков жизни (ЗД { $ht }{ $addend }): { $roll }.
step-death-mortal_wound = { START($who) } получает смертельную рану (ЗД { $ht }{ $addend }): { $roll }.
step-death-dies = { START($who) } умирает (ЗД { $ht }{ $addend }): { $roll }.
step-death-past_saving = При { $hp } ЕЖ, то есть -5×ЕЖ или меньше, { $who } умирает без броска.
step-death-unnatural = { START($who) } имеет черту «Хрупкий (Неестественный)» и при { $hp } ЕЖ умирает без броска.

step-consciousness-stays = { START($who) } остаётся в сознании (ЗД { $ht }{ $addend }): { $roll }.
step-consciousness-lost = { START($who) } теряет сознание (ЗД { $ht }{ $addend }): { $roll }.
step-stun-ends = { START($who) } выходит из оглушения: { $roll }.
step-stun-lasts = { START($who) } не выходит из оглушения: { $roll }.

step-backfire-strikes_limb = { $item } при парировании попадает по конечности (навык { $skill }{ $addend }): { $roll }.
step-backfire-misses_limb = { $item } при парировании не попадает по конечности (навык { $skill }{ $addend }): { $roll }.
step-backfire-damage = Это наносит { $basic } { $type }{ $aside }.
step-backfire-on_armor = Нанося урон { $basic } по СП { $dr }, { $who } получает { $amount } дроб { into-location }.
step-backfire-hits_self = { START($who) } попадает своим оружием себе { into-location }: { $roll }.
step-backfire-halved = Урон вдвое меньше: { $basic }.

step-mishap-falls = { START($who) } падает.
step-mishap-breaks = { $item } ломается.
step-mishap-dropped = { $item } падает на землю.
step-mishap-unready = { $item } теряет готовность.

step-knockback = Урон { $basic }, по ярду за каждые полные { $per_yard } ед.: { $who } отлетает на { yards }.
step-knockback-doubled = Урон { $basic }, по ярду за каждые полные { $per_yard } ед. и затем вдвое: { $who } отлетает на { yards }.
step-knockback-swept = { START($who) } отлетает на 1 ярд.

step-stand-stays = { START($who) } остаётся на ногах: { $roll }.
step-stand-falls = { START($who) } падает: { $roll }.

step-limb-holds = { START($who) }: рука выдерживает толчок (ЗД - { $yards }): { $roll }.
step-limb-crippled = { START($who) }: толчок калечит руку (ЗД - { $yards }): { $roll }.

step-beat-with_shield = { $item } проводит сбив с прямым уроном для СЛ { $st } + { $item_st }: { $roll }.
step-beat-trained = Тренированная СЛ добавляет { $bonus } к СЛ ({ $who }).
step-beat-trained_blow = Тренированная СЛ +{ $trained } добавляет { $bonus } к сбиву ({ $who }).
step-beat-unopposed = При критическом попадании сбиву нельзя сопротивляться.
step-beat-spoiled = Критическая защита срывает сбив.
step-beat-resists = { START($who) } сопротивляется, бросая прямой урон для СЛ { $st } + { $item_st }: { $roll }, и { SIGNED($margin) } за запас успеха защиты.
step-beat-fails = Сбив ничего не даёт против { FORM($item, "gen") }.
step-beat-penalty = { START($item) } сбит: -{ $penalty } к защите им, пока { $foe } не закончит следующий ход, или до манёвра «Готовность».
step-beat-penalty_all = { START($item) } сбит: -{ $penalty } ко всем защитам, пока { $foe } не закончит следующий ход, или до манёвра «Готовность».
step-beat-disarmed = Сила сбива — { $net }, а { $who } выдерживает лишь { $limit }, и { $item } вылетает из руки.

step-disarm-strapped = { START($item) } пристёгнут, и выбить его нельзя.
step-disarm-contest = { START($who) } в Быстром состязании: { $roll }.
step-disarm-fumbled = Обезоруживание с треском проваливается, и { $item } падает на землю.
step-disarm-flies = { START($foe) } побеждает, и { $item } отлетает на 1 ярд в случайную сторону.
step-disarm-unready = { $item } остаётся в руке, но теряет готовность.
step-disarm-kept = { START($who) } побеждает на 3 или больше и крепко держит оружие.

step-repair-whole = { $item } в ремонте не нуждается.
step-repair-ruined = { START($item) } уничтожен и ремонту не подлежит.
step-repair-hopeless = С навыком { $skill } за ремонт браться нельзя: нужно хотя бы 3.
step-repair-minor = Мелкий ремонт { FORM($item, "gen") } (навык { $skill }, { SIGNED($for_price) } за цену): { $roll }.
step-repair-major = Крупный ремонт { FORM($item, "gen") } (навык { $skill }, { SIGNED($for_price) } за цену, -2): { $roll }.
step-repair-parts = Запчасти стоят { PERCENT($percent) } от цены: { $roll }.
step-repair-first_aid = «Оружейник» как «Первая помощь» для { FORM($item, "gen") }: { $roll }.
step-repair-patched = Итог работы: { $roll }.
step-repair-failed = Ремонт ничего не даёт.
step-repair-botched = Работа испорчена, и { $item } теряет 2 ЕЖ.
step-repair-restored = { $item } восстанавливает { $restored } ЕЖ, теперь их { $hp } из { $max_hp }.
step-repair-mended = { START($item) } снова цел.

wounding = { $times ->
        [1] {""}
       *[other] , ×{ DECIMAL($times) }
    }
two_hands = { $hands ->
        [0] {""}
       *[other] {" "}+ { $hands } за две руки
    }

reminder-critical_hit = Критическое попадание: бросьте по таблице критических попаданий (B556).
reminder-critical_miss = Критический промах: атакующий бросает по таблице критических промахов (B556).
reminder-critical_defense = Критическая защита: атакующий бросает по таблице критических промахов (B556).
reminder-critical_defense_failure = Критический провал защиты: при уклонении боец падает, при блоке щит теряет готовность, при парировании делается бросок по таблице критических промахов (B556).
reminder-crippled_grip = Покалеченная рука или кисть роняет то, что держит (B421).

die-attack = атака
die-defense = защита
die-damage = урон
die-clash = встречный удар
die-clash_damage = урон встречного удара
die-cross = какое оружие задето
die-grip = хват
die-fling = дальность отлёта
die-heavy = поломка от тяжёлого оружия
die-resist = сопротивление сбиву
die-stand = равновесие
die-knockdown = нокдаун
die-limb = увечье конечности
die-overpenetration = сквозное пробитие
die-feint = сопротивление финту
die-contest = Быстрое состязание
die-break = поломка
die-destroy = уничтожение
die-remnant = обломок
die-repair = ремонт
die-parts = запчасти
die-restore = восстановление ЕЖ
die-location = зона попадания
die-side = сторона попадания
die-vitals = ЖВО
die-follow_up = последующий урон
die-other_hand = другая рука
die-death = против смерти
die-consciousness = сознание
die-stun = выход из оглушения
die-mental_stun = выход из ментального шока
die-limb_strike = удар по конечности
die-limb_damage = урон конечности
die-own_limb = задетая конечность
die-own_side = правая или левая
die-own_damage = урон себе

force-hit = Защита не удаётся
force-defended = Защита удаётся
force-holds = Снаряжение выдерживает
force-breaks = Снаряжение ломается
force-keeps = Хват выдерживает
force-drops = Хват срывается
force-stands = Остаётся на ногах
force-falls = Падает
force-survives = Выживает
force-dies = Умирает
force-recovers = Выходит из оглушения

fact-unconscious = { $name } теряет сознание.
fact-stunned = { $name } падает и получает оглушение.
fact-prone = { $name } падает.

condition-stunned = оглушение
condition-prone = лежит
condition-unconscious = без сознания

task-waiting = { $name }: нужен бросок.
task-damage = «{ $item }» ({ $name }) получает удар: { $state }.
task-repair = { $restored ->
        [0] Предмет «{ $item }» ({ $name }) не стал лучше: { $state }.
       *[other] Предмет «{ $item }» ({ $name }) починен: { $state }.
    }

## sheets

sheet-problem = { $name }: { $message }
sheet-no_name = у этой атаки нет названия
sheet-no_location_name = у этой зоны попадания нет названия
sheet-empty_row = в этой строке нечего прочесть
sheet-bad_damage = не удалось прочесть { $written } как урон
sheet-untyped_damage = у урона { $written } нет типа, и он считается дробящим
sheet-second_damage = читается только первый урон; вынесите { $written } в отдельную строку
sheet-ranged_in_melee = атака записана среди контактных, но считается дистанционной
sheet-overruled = по названию это { $named }, а по параметрам — { $kind }; принято второе
sheet-two_weights = в снаряжении указано { DECIMAL($taken) } фнт., а в строке атаки — { DECIMAL($other) } фнт.; принято первое
sheet-kilograms = вес { $written } похож на килограммы и принят за { DECIMAL($taken) } фнт.
sheet-no_shield = навык есть, но нет ни щита, ни Блока, поэтому считается, что щита нет
sheet-two_dbs = принят БЗ { $db }, но защиты на листе указывают на БЗ { $scored }
sheet-bad_weight = не удалось прочесть { $written } как вес
sheet-bad_dr = не удалось прочесть { $written } как СП
sheet-bad_correction = исправление { $field } на { $typed } непонятно и не учитывается

sheet-this_actor = Этот актёр
sheet-too_many_rows = { $name }: строк больше, чем читает Sunder (предел — { NUMBER($most, useGrouping: 1) }).
sheet-too_deep = { $name }: глубина вложения контейнеров больше { $most }. Распакуйте часть из них.

sheet-bring = В Foundry щёлкните правой кнопкой по актёру на вкладке «Актёры», выберите «Экспорт данных» и используйте этот файл.
sheet-import_first = Сначала импортируйте его в GURPS Game Aid. { sheet-bring }
sheet-is_list = Это список, а не актёр. { sheet-bring }
sheet-is_value = Это отдельное значение, а не актёр. { sheet-bring }
sheet-is_gcs_character = Это файл персонажа GCS, а не актёр Game Aid. { sheet-import_first }
sheet-is_gcs_library = Это список из библиотеки GCS, а не актёр Game Aid. { sheet-bring }
sheet-is_scenario = Это сценарий для `sunder resolve`, а не актёр Game Aid. { sheet-bring }
sheet-is_item = Это предмет Game Aid, а не актёр. Дайте его актёру. { sheet-bring }
sheet-is_newer_layout = Этот актёр в формате Game Aid 1.0, а ожидался формат 0.18.
sheet-is_older_layout = Этот актёр в формате Game Aid 0.18, а ожидался формат 1.0.
sheet-other_system = Это данные игровой системы Foundry { $system }, а не GURPS Game Aid. { sheet-bring }
sheet-unknown_system = Это из другой игровой системы Foundry: здесь нет никаких данных актёра GURPS Game Aid. { sheet-bring }
sheet-no_system = Это не актёр GURPS Game Aid: у него нет данных `system`. { sheet-bring }

sheet-unknown_field = { $typed } здесь исправить нельзя. Варианты: { $choices }.
sheet-bad_value = { $field } принимает { $hint }, а не { $typed }.
sheet-takes_number = целое число от { $least } до { NUMBER($most, useGrouping: 1) }
sheet-takes_level = none или целое число от { $least } до { NUMBER($most, useGrouping: 1) }
sheet-takes_price = число долларов, например 600 или 7.50
sheet-takes_weight = вес больше 0, например 3, 1.5 kg или 8 oz

sheet-choose_trait = Назовите черту и её значение, например «set traits hardened 1». Варианты: { $choices }.
sheet-needs_value = { $field } принимает { $hint }.
sheet-needs_source = Назовите источник и множитель, например «cr 2» или «silver off».
sheet-vulnerability_to = уязвимость ({ $source })
sheet-trait_corrected = { $name }, черты — { $figure }: теперь { DECIMAL($value) }.
sheet-trait_removed = { $name } больше не имеет черты «{ $figure }».
sheet-trait_uncorrected = { $name }, черты: значение «{ $figure }» снова берётся с листа.
set-more_figures = У оружия и щита есть ещё unbreakable. Параметры для «traits» (черт): vulnerability (с источником, например «set traits vulnerability cr 2»), damage_reduction, hardened, hard_to_kill, hard_to_subdue, tolerance, pain_threshold, no_brain, no_vitals, unnatural, defies_death, left_handed, male.

figure-price = цена
figure-unbreakable = не ломается
figure-vulnerability = уязвимость
figure-damage_reduction = снижение урона
figure-hardened = укреплённое СП
figure-hard_to_kill = трудно убить
figure-hard_to_subdue = трудно оглушить
figure-tolerance = устойчивость к ранениям
figure-pain_threshold = болевой порог
figure-no_brain = нет мозга
figure-no_vitals = нет ЖВО
figure-unnatural = неестественный
figure-defies_death = смерть по слову мастера
figure-left_handed = левша
figure-male = мужчина
value-cloth = ткань
value-plastic = пластик
value-missile_weapon = стрелковое оружие
    .gender = n
value-object = предмет
value-living = живой
value-unliving = неживой
value-homogeneous = однородный
value-diffuse = рассеянный
value-normal = обычный
value-high = высокий
value-low = низкий

sheet-traits = Черты: { $traits }
sheet-unread_trait = Sunder не учитывает черту «{ $trait }».
sheet-guessed_multiplier = На листе нет множителя для уязвимости ({ $source }), поэтому принято ×{ $multiplier }.
sheet-correct_multiplier = Исправить множитель…
edit-multiplier = ×{ $multiplier }
sheet-unread_follow_up = { $mode }: Sunder не учитывает «{ $note }».
sheet-unbreakable_kind = { $kind }, не ломается
sheet-trait_unliving = Неживой
sheet-trait_homogeneous = Однородный
sheet-trait_diffuse = Рассеянный
sheet-trait_high_pain = Высокий болевой порог
sheet-trait_low_pain = Низкий болевой порог
sheet-trait_no_brain = Нет мозга
sheet-trait_no_vitals = Нет ЖВО
sheet-trait_reduction = Снижение урона { DECIMAL($level) }
sheet-trait_hardened = Укреплённое СП (ур. { $level })
sheet-trait_hard_to_kill = Трудно убить { $level }
sheet-trait_hard_to_subdue = Трудно оглушить { $level }
sheet-trait_unnatural = Хрупкий (Неестественный)
sheet-trait_left_handed = Левша
sheet-trait_vulnerability = Уязвимость ({ $source } ×{ $multiplier })
sheet-trait_guessed_weakness = Уязвимость ({ $source } ×{ $multiplier }?)

edit-pick = Что изменить…
edit-close = (закрыть)
edit-mode = – { $mode }
edit-traits = Черты
edit-own = Только этот токен
edit-corrected = { $caption } (изм.)
edit-as_read = как на листе
edit-no_remnant = ничего полезного
edit-price_of = { $piece }: цена в $
edit-vulnerable_to = Уязвимость: { $source }
edit-vulnerability = Новая уязвимость
edit-vulnerability_hint = silver 2
edit-how = Очистите поле, чтобы сбросить значение.

caption-hp_left = Тек. ЕЖ
caption-state = Состояние
caption-hold = В руке
caption-remnant = Обломок
caption-kind = Вид
caption-quality = Качество
caption-material = Материал
caption-weight = Вес, фнт.
caption-dr = СП
caption-max_hp = Полные ЕЖ
caption-price = Цена в $
caption-unbreakable = Не ломается
caption-db = БЗ
caption-db_in_scores = БЗ учтён в защитах
caption-rimmed = Оковка
caption-buckler = Баклер
caption-motion = Тип удара
caption-min_st = Мин. СЛ
caption-two_handed = Двуручное
caption-reach = Досяг.
caption-family = Вид брони
caption-flexible = Гибкая
caption-dr_crushing = СП от дробящего
caption-natural = Природное СП
caption-location = Часть тела
caption-wear = Износ
caption-vulnerability = Уязвимость
caption-damage_reduction = Снижение урона
caption-hardened = Укреплённое СП
caption-hard_to_kill = Трудно убить
caption-hard_to_subdue = Трудно оглушить
caption-tolerance = Уст. к ранениям
caption-pain_threshold = Болевой порог
caption-no_brain = Нет мозга
caption-no_vitals = Нет ЖВО
caption-unnatural = Хрупкий (Неестеств.)
caption-defies_death = Смерть по слову мастера
caption-left_handed = Левша
caption-male = Мужчина

sheet-bad_word = В слове должна быть буква или цифра, а знаков — не больше { $most }: { $word }.
sheet-unknown_meaning = Sunder не знает значения { $typed } для слова { $word }. { $hint }
sheet-did_you_mean = Может быть, { $meaning }?
sheet-choose_meaning = Варианты: { $choices }.

sheet-heading_weapon = оружие
sheet-heading_armor = броня
sheet-heading_material = материал
sheet-heading_quality = качество
sheet-heading_motion = тип удара
sheet-heading_location = зона
sheet-heading_trait = черта
sheet-heading_skill = навык
sheet-heading_shield = щит

## updates

untried-title = Sunder не проверялся с Game Aid { $version }, поэтому работает в предпросмотре и ничего не записывает.
untried-how = Мастер может ввести /sunder doctor. Если проверки пройдут, на карточке появится кнопка, включающая запись для этой версии.
untried-refusal = { untried-title } { untried-how }

migration-title = Персонажи этого мира преобразованы в новый формат Game Aid. Проверьте то, что при этом обычно теряется.
migration-folded = Всё, что лежало в свёрнутом контейнере, пропало. У оружия остаются атаки и износ, а о его весе Sunder делает допущение.
migration-unlinked = У непривязанного токена снова лист его актёра, без собственных ЕЖ, ЕУ, трофеев и правок. Такие токены назовёт /sunder doctor.
migration-dr = СП, записанное как 4/2 или 4*, теперь равно 0.
migration-kept = Износ и исправления сохранены, а прежние решения по-прежнему можно отменить.

lost-title = В Game Aid пропало кое-что из того, что Sunder читает с листа.
lost-modifiers = { $name }: при импорте пропали названия модификаторов, например отличного качества, Прочной кожи и видов Устойчивости к ранениям.
lost-split_dr = { $name }: в некоторых зонах СП равно 0, хотя должно быть больше. СП, записанное как 4/2 или 4*, стало равно 0.
lost-unit = { $name }: вес указан без единиц. Sunder считает, что это килограммы, как в весе самого персонажа.
lost-equipment = { $name }: часть оружия есть в атаках, но не в снаряжении. Возможно, оно лежало в свёрнутом контейнере. Проверьте СП и ЕЖ щита через /sunder gear: его ссылка на страницу тоже пропала.
lost-old_file = { $name }: при импорте контактные атаки приняты за дистанционные, и их Парирование, Блок и досягаемость пропали. Сохраните файл в GCS 5 и импортируйте заново.
lost-asks = Sunder заменяет это допущениями, а карточка спросит вас, когда от такого допущения будет зависеть решение.
lost-review = Проверить допущения

## weights

weight-pounds = судя по Базовому грузу, лист метрический, но { $written } — обычный вес этого оружия в фунтах, так он и принят

## wounds

fact-large_area = всё тело
    .gender = whole
fact-of_hits = { $kind }, попаданий: { $hits }
fact-drain = { $name } теряет { $injury } ({ $kind }) из запаса «{ $pool }».
fact-drain_vague = { $name } теряет часть запаса «{ $pool }».
fact-drain_due = { $name } потеряет { $injury } ({ $kind }) из запаса «{ $pool }».
fact-drain_due_vague = { $name } потеряет часть запаса «{ $pool }».
fact-follow_up = Последующий урон добавляет { $injury } ({ $kind }).
fact-follow_up_vague = { $name } страдает и от последующего урона.
fact-follow_up_due = Последующий урон добавит { $injury } ({ $kind }).
fact-follow_up_due_vague = { $name } пострадает и от последующего урона.
fact-hp = ЕЖ { $before } → { $after } из { $full }{ $state ->
        [failing] , может потерять сознание
        [reeling] , состояние «Измотан»
       *[other] {""}
    }.
fact-pool = { $pool } { $before } → { $after }.
fact-death_rolls_due = { $rolls ->
        [1] Потребуется бросок
        [one] Потребуется { $rolls } бросок
        [few] Потребуется { $rolls } броска
       *[many] Потребуется { $rolls } бросков
    } против смерти.
fact-would_die = По правилам { $name } от этого умрёт.
fact-dead = { $name } умирает.
fact-death_waiting = По правилам { $name } умирает. Последнее слово за мастером.
fact-death_spared = { $name } остаётся в живых и лежит без сознания.
fact-mortal_wound = { $name } получает смертельную рану: не может действовать и каждые полчаса рискует умереть.
fact-stunned_standing = { $name } получает оглушение.
fact-stopped_whose = { $name }: удар { into-where } не наносит повреждений.
fact-pierced_whose = { $name }: удар, прошедший сквозь щит { into-where }, не наносит повреждений.
fact-would_stop_whose = { $name }: удар { into-where } не нанесёт повреждений.
fact-dropped_due = { $item } упадёт на землю.
fact-thrown = { START($item) } лежит там, куда его бросили.
fact-thrown_at = { $item } лежит возле цели { $name }.

pool-hp = ЕЖ
pool-fp = ЕУ

doubt-weakness = { $name } имеет уязвимость: { $weakness }. Проверьте галочку, прежде чем применять.
doubt-side = В броске не указана сторона, а броня цели { $name } справа и слева разная ({ $location }). Sunder выбрал: { FORM($where, "nom") }.
doubt-place = { $name } не имеет зоны попадания «{ $place }». Выберите зону.
doubt-center = Центр взрыва не отмечен токеном, поэтому Sunder считает, что { $name } { $yards ->
        [0] получает прямое попадание
        [one] находится в { $yards } ярде от него
        [few] находится в { $yards } ярдах от него
       *[many] находится в { $yards } ярдах от него
    }. Проверьте поле «Ярдов до взрыва».
doubt-tracker = { $name } не имеет счётчика «{ $tracker }». Выберите, из чего это вычесть.
doubt-follow_up = В заметках к атаке сказано: «{ $note }». Введите этот урон в поле «Последующий», например 1 tox.
doubt-resistible = { $name } может сделать бросок сопротивления последующему урону. При успехе введите none в поле «Последующий».

note-unread = Для этих черт ({ $name }) у Sunder нет правила: { $traits }.
    .separator = ;{" "}
note-traits = { $name } имеет черты: { $traits }.
note-more = Более поздний бросок дополняет эту рану, и эта часть ждёт кнопки «Применить».
note-changed = С тех пор как это применили, изменился лист или прежняя рана. Вот каким итог был бы сейчас.
note-sheets_changed = После первого применения лист изменился, и теперь учтены его новые значения.
note-left_to_game_aid = Это попадание применено не через Sunder, а в окне Game Aid.
note-awaits_follow_up = Ждём, пока { $attacker } бросит последующий урон.
note-follow_up_in_game_aid = Последующий урон применён в окне Game Aid, поэтому здесь он опущен.
note-burst = Уклонение спасает лишь от части попаданий очереди, поэтому эти броски относятся к остальным попаданиям.
note-through_shield = Сквозь щит проходит { $through } ед. урона. Примените его к цели { $name } в окне Game Aid.
note-no_db = В этом броске не учтён БЗ предмета «{ $item }» (+{ $db }), с которым он бы удался.
note-db_twice = БЗ предмета «{ $item }» (+{ $db }) уже учтён в защитах на листе, а в броске бонус щита добавлен ещё раз.

tag-changed = Есть изменения
tag-more = Применено не всё
skipped-tracker = { $name } больше не имеет счётчика «{ $tracker }», поэтому в него ничего не возвращается.
condition-dead = смерть
condition-mortal_wound = смертельная рана

dialog-conditional = Повреждения применяются в окне Game Aid.
dialog-conditional_why = В этом мире действуют условные ранения (Conditional Injury), где ЕЖ не считают, а раны в Sunder измеряются в ЕЖ. Sunder по-прежнему выносит решения об оружии, щитах и сбивах.
dialog-set_again = Окно Game Aid не знает, что изменено на карточке. Задайте там заново: { $changes }.
dialog-damage = Урон { $total }

adjust-damage = Урон
adjust-damage_of = Удар { $place }
adjust-dr = СП
adjust-random = Случайная зона
adjust-large_area = Большая зона
adjust-hits = Попавшие броски
adjust-type = Тип
adjust-words = Модификаторы
adjust-words_hint = dkb, tbb…
adjust-divisor = Делитель брони
adjust-ignores = без учёта СП
adjust-multiplier = Множитель урона
adjust-wounding = Повреждения ×
adjust-extra_wounding = Доп. модификатор
adjust-by_the_rules = по правилам
adjust-half_damage = Дальше 1/2Д
adjust-shotgun = Дробь в упор
adjust-pellets = дробин
adjust-explosion = Ярдов до взрыва
adjust-direct_hit = прямое
adjust-times = Сколько раз
adjust-hardened = Укреплённое СП
adjust-vulnerability = Уязвимость ×
adjust-damage_reduction = Снижение урона
adjust-tolerance = Уст. к ранениям
adjust-flexible = Гибкая броня
adjust-blunt_trauma = Тупая травма
adjust-bruise = Тупая травма, ед.
adjust-location_wounding = Повреждения по зоне
adjust-pool = Вычесть из
adjust-follow_up = Последующий
adjust-follow_up_hint = 1d tox
adjust-linked = Связанный: учёт СП
adjust-male = Мужчина: шок ×2
adjust-stunned = Оглушение
adjust-prone = Лежит
adjust-direct = Без расчёта
adjust-told = Сообщить
adjust-weakness = { $weakness } ×{ $times }
adjust-weakness_guessed = { $weakness } ×{ $times } (допущение)
adjust-reset = Сбросить

apply-directly = Применить напрямую
apply-quietly = Применить скрытно
apply-publicly = Применить открыто
told-default = как обычно
told-quietly = скрытно
told-publicly = открыто

sidedmenu-right = { $location } (прав.)
sidedmenu-left = { $location } (лев.)

tolerance-living = Нет
tolerance-unliving = Неживой
tolerance-homogeneous = Однородный
tolerance-diffuse = Рассеянный
trait-no_brain = Нет мозга
trait-no_vitals = Нет ЖВО
trait-unnatural = Хрупкий (Неестественный)
trait-hard_to_kill = Трудно убить { $level }
trait-hard_to_subdue = Трудно оглушить { $level }
pain-high = Высокий болевой порог
pain-low = Низкий болевой порог

card-criticals = Выберите, что выпало по таблице:
critical-maximum = Максимальный урон
critical-double = Двойной урон
critical-triple = Тройной урон
critical-half_dr = Половина СП
critical-major_wound = Серьёзная рана
critical-victim_drops = Жертва всё роняет
critical-dropped = Выронено
critical-unready = Не готово
critical-broken = Сломано
critical-fall = Падение
critical-hits_self = Удар по себе
critical-hits_self_half = По себе, пол-урона

control-apply_drain = Применить: { $injury }
control-direct_hit = Прямое попадание
control-kill = Умирает
control-spare = Выживает
control-half_hour = Прошло полчаса
control-skip = Ничего не делать
control-follows_up = Как последующий урон к #{ $number }
control-take_injury = Поручить повреждения Sunder

task-consciousness = { $result ->
        [worse] { $name } теряет сознание.
       *[same] { $name } остаётся в сознании.
    }
task-stun = { $result ->
        [better] { $name } выходит из оглушения.
       *[same] { $name } не выходит из оглушения.
    }
task-mental_stun = { task-stun }
task-mortal_wound = { $result ->
        [worse] Проходит полчаса, { $name } лежит со смертельной раной.
       *[same] Проходит полчаса, а { $name } всё ещё цепляется за жизнь.
    }
turn-round = Раунд { $round }: { $rolls }
    .separator = {" "}
turn-waiting = { $name }: сделайте бросок «{ $die }».
turn-skipped = { $name } не делает броска.
turn-unmade = { $name }: прошлый бросок «{ $die }» так и не сделан и запрошен заново.
turn-stepped_back = { $name }: бросок не засчитан, так как трекер боя вернули назад.

wound-which = Укажите, что и на что изменить, например /sunder wound dr 4. Параметры: { $controls }.
wound-yes_or_no = { $what }: нужно yes или no, а не «{ $typed }».
wound-decimal = { $what }: нужно число от { $least } до { $most }, а не «{ $typed }».
wound-type = «{ $typed }» — не тип урона. Варианты: { $types }.
wound-word = Sunder не знает слова «{ $typed }» после типа урона. Он знает такие: { $words }.
wound-damage = Sunder не может бросить «{ $typed }» как урон. Укажите кости, прибавку и тип, например 2d+1 cut или 2d-1 (2) imp; костей — не больше { $most }.
wound-one_roll = В #{ $number } только один бросок урона. Чтобы применить его несколько раз, введите /sunder wound times.
wound-in_game_aid = Повреждения из #{ $number } применяются в окне Game Aid.
wound-no_victim = В #{ $number } ещё нет жертвы. Сначала перетащите этот урон на токен.
wound-own_blow = В #{ $number } ({ $name }) удар пришёлся только по самому атакующему. Чтобы изменить эту рану, откройте расчёт на карточке и перебросьте или измените один из бросков.
wound-blast = { $name }: до взрыва { yards }, и он поражает большую зону. Зона попадания есть только у прямого попадания.
wound-stopped = Удар #{ $number } остановлен и не дошёл до цели { $name }, так что зона будет важна, только если это изменится.
wound-no_hit = #{ $number } — промах, а это эффект критического попадания.
wound-no_failed_defense = В #{ $number } нет проваленной защиты.
check-no_consciousness = { $name } не нуждается в броске на сохранение сознания: он для тех, кто в сознании при 0 ЕЖ или меньше.
check-no_stun = { $name }: оглушения нет.
check-no_death = { $name } не имеет смертельной раны. Рана, требующая броска против смерти, запросит его сама.

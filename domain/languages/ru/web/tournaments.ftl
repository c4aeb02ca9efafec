### Tournaments in the web client.

## Lists

tourney-menu = Турниры
tourney-title = Турниры
tourney-about = Лиги и турниры по швейцарской системе, которые идут сами: для всех или внутри клуба.
tourney-mine = Мои турниры
tourney-none-mine = Вы пока не участвуете в турнирах.
tourney-open = Открыта запись для всех
tourney-none-open = Сейчас запись никуда не идёт.
tourney-running = Идут сейчас
tourney-finished = Завершённые
tourney-none-in-club = В клубе ещё не было турниров. Создать турнир могут организаторы клуба.
tourney-status-open = Идёт запись
tourney-status-starting = Начинается
tourney-status-finished = Завершён
tourney-status-cancelled = Отменён
tourney-round = Тур { $round }
tourney-round-of = Тур { $round } из { $rounds }
tourney-final = Финал
tourney-entrant-count = { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
tourney-format-league = Лига
tourney-format-swiss = Швейцарская система
tourney-duplicate = Общий расклад

## Making one

tourney-new = Новый турнир
tourney-create = Создать турнир
tourney-name = Название турнира
tourney-club = Кто может участвовать
tourney-club-none = Все желающие
tourney-seats = Мест за столом
tourney-rounds = Туров
tourney-format = Система
tourney-format-help = В лиге соперники чередуются поровну. По швейцарской системе вместе играют те, у кого близкие очки.
tourney-duplicate-help = За всеми столами тура одна и та же раздача. Участники всё же могут рассказать друг другу, что выпадет, поэтому нужно доверие.
tourney-no-final = Без финала
tourney-finalists = { $count } лучших
tourney-round-length = Наибольшая длина тура
tourney-round-length-usual = По контролю времени
tourney-round-length-help = Тур кончается с последней партией. По истечении этого срока оставшиеся партии доигрывают боты.
tourney-allowed = Игрокам можно
tourney-allow-undo = Отменять ход
tourney-allow-substitutes = Искать себе замену
tourney-allow-vacations = Брать отпуск и паузу
tourney-allow-aborts = Голосовать за прекращение партии

## Its page

tourney-lost = Этот турнир не удаётся показать
tourney-lost-why = Такого турнира нет, или это клубный турнир, и его видят только участники клуба.
tourney-of-club = Турниры клуба
tourney-round-ends = Срок тура: { $time }. После него партии доигрывают боты.
tourney-link = Ссылка на турнир
tourney-link-help = Открыть её может любой.
tourney-link-club = Она работает только для участников клуба.
tourney-tab-standings = Таблица
tourney-tab-tables = Столы
tourney-tab-decisions = Решения
tourney-entrants = Участники
tourney-no-entrants = Пока никто не записался.
tourney-reserves = Запасные
tourney-decisions = Решения организаторов
tourney-no-decisions = Организаторам пока не пришлось ничего решать.
tourney-decided-by = { $name }, { $time }
tourney-search = Найти участника
tourney-not-found = Здесь нет никого с таким именем.
tourney-previous = Предыдущая страница
tourney-next = Следующая страница
tourney-page = { $from }–{ $to } из { $count }

## Its terms

tourney-terms = Условия
tourney-terms-league = Лига: соперники и места за столом чередуются как можно равномернее.
tourney-terms-swiss = Швейцарская система: в каждом туре вместе играют те, у кого близкие очки.
tourney-terms-size = { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[many] { $rounds } туров
    }, за столом до { $seats } игроков. Партии каждого тура начинаются сами.
tourney-terms-clock = { $pace }. Если ваше время вышло, за вас ходит бот.
tourney-terms-round = На тур отводится не больше { $span-gen }, если его не продлят. Затем партии доигрывают боты.
tourney-terms-absent = Кто дважды подряд проиграет по времени, выбывает из турнира, но может вернуться.
tourney-terms-undo = { $allowed ->
        [yes] Ход можно отменить, как в обычной партии.
       *[no] Отменять ходы нельзя.
    }
tourney-terms-substitutes = { $allowed ->
        [yes] Своё место можно передать тому, кто не участвует в турнире.
       *[no] Передавать своё место нельзя.
    }
tourney-terms-aborts = { $allowed ->
        [yes] Партию можно прервать общим голосованием.
       *[no] Прервать партию голосованием нельзя.
    }
tourney-terms-vacations = { $some ->
        [yes] В каждой партии у вас до { $span-gen } отпуска, а за столом можно договориться о паузе.
       *[no] Времени на отпуск нет, но за столом можно договориться о паузе.
    }
tourney-terms-no-vacations = Отпусков и пауз нет: ваше время идёт, даже когда вы в отпуске.
tourney-terms-blocks = Блокировка не мешает двум участникам оказаться за одним столом.
tourney-terms-duplicate = За всеми столами тура одна и та же раздача — насколько позволяет ход игры. Пока не закончит последний стол, каждый стол видят только его игроки. Пустые места занимают боты, а в рейтинг партии не идут.
tourney-terms-telling = Участники всё же могут рассказать друг другу, что видели. Сервер не может этому помешать, поэтому играйте с теми, кому доверяете.
tourney-scoring = Очки и равенство очков

## The user's own place

tourney-own-place = Ваше участие в турнире
tourney-visitor = Войдите, чтобы записаться. Затем вы вернётесь на эту страницу.
tourney-visitor-late = Войдите, чтобы найти свою партию или записаться в запас.
tourney-sign-up = Зарегистрироваться
tourney-may-enter = Прежде чем записаться, прочитайте условия ниже. Запасной играет, только если организатор отдаст ему место участника.
tourney-may-reserve = Турнир уже начался. Запасному организатор может отдать место и очки одного из участников.
tourney-enter = Записаться
tourney-reserve = Записаться в запас
tourney-entered = Вы записаны. Первая партия начнётся, когда организатор даст старт.
tourney-is-reserve = Вы в запасе. Если вам дадут место, придёт уведомление.
tourney-leave-reserves = Выйти из запаса
tourney-barred = Организатор снял вас с этого турнира, поэтому записаться снова нельзя.
tourney-leave = Выйти из турнира
tourney-leave-question = Выйти из турнира?
tourney-leave-early = До начала турнира можно записаться снова.
tourney-leave-late = Очки сохранятся, но за стол вас больше не посадят, пока вы не вернётесь. Начатую партию нужно доиграть или сдать.
tourney-has-left = Вы вышли из турнира. Если вернётесь, будете играть со следующего тура.
tourney-was-absent = Вы выбыли после двух поражений по времени подряд. Если вернётесь, будете играть со следующего тура.
tourney-come-back = Вернуться
tourney-next-game = Моя партия
tourney-last-game = Моя партия в этом туре
tourney-seating = Партии тура запускаются.
tourney-playing = Вы играете в этом туре.
tourney-waiting = { $last ->
        [yes] Ваша последняя партия окончена. Турнир завершится, когда закончат остальные столы.
       *[no] Ваша партия окончена. Следующий тур начнётся, когда закончат остальные столы.
    }
tourney-has-bye = У вас свободный тур: очки начисляются без игры.
tourney-sits-out = В этом туре у вас нет места за столом.
tourney-not-in-final = Идёт финал, и партий у вас больше нет.
tourney-fair = Честная ли раздача?
tourney-fair-help = Сервер закрепил секрет каждого тура ещё до начала записи, а при записи здесь к нему добавляется ваша доля случайности. Когда тур закончится, каждую партию сверят с тем и другим. Наверняка знает, что расклад никто не подбирал, только тот, кто добавил свою долю последним.
tourney-shuffle = Добавить случайности
tourney-shuffled = Ваша доля случайности учтена в раздаче.
tourney-many-winners = Участников, разделивших первое место: { $count }
tourney-own-result = Ваше место: { $rank } из { $count }. Ваши очки: { $points }.

## Standings and tables

tourney-cross = Сводная таблица
tourney-cross-duplicate = Очки даёт сравнение одного и того же места за всеми столами, поэтому второй за столом может получить больше первого.
tourney-cross-help = Для каждого тура указаны очки, а под ними — место за столом. Нажмите на имя, чтобы увидеть соперников и партии участника.
tourney-points = Очки
tourney-opposition = Соперники
tourney-score = Счёт
tourney-round-short = Т{ $round }
tourney-place = { $rank }-е
tourney-cell-open = идёт
tourney-cell-bye = без игры
tourney-withdrawn = вне турнира
tourney-withdrawn-own = Больше не играет по собственному желанию.
tourney-withdrawn-organiser = Больше не играет по решению организатора.
tourney-withdrawn-absent = Больше не играет после двух поражений по времени подряд.
tourney-withdrawn-gone = Больше не играет на этом сервере или не состоит в клубе.
tourney-line = Место: { $rank }. Очки: { $points }. Победы: { $wins }. Средние очки соперников: { $opposition }. Сумма счёта: { $score }.
tourney-profile = Профиль
tourney-csv = Скачать в формате CSV
tourney-round-field = Тур
tourney-table = Стол { $table }
tourney-round-table = { $round }, стол { $table }
tourney-round-bye = { $round }: очки без игры.
tourney-round-missed = { $round }: без участия.
tourney-byes = Свободны в этом туре: { $names }
tourney-game-running = Идёт
tourney-game-sealed = Закрыт
tourney-aborted = Прервана
tourney-ruled = Решение организатора
tourney-round-sealed = За этими столами общий расклад. Каждый стол видят только его игроки, а все итоги откроются разом, когда закончит последний.

## Organising

tourney-organising = Организаторам
tourney-organising-help = Чтобы снять или заменить участника, нажмите на его имя в таблице. Чтобы назначить итог партии, откройте столы.
tourney-start-help = Начните турнир, когда все запишутся.
tourney-too-few = Для начала нужно не меньше { $least } участников. Отправьте им ссылку.
tourney-start = Начать турнир
tourney-start-question = Начать турнир?
tourney-start-effect = Партии первого тура начнутся сразу, и пойдёт время. Участников: { $count }. После этого записаться можно будет только в запас.
tourney-start-without-you = Вы не записаны, поэтому играть не будете.
tourney-reason = Причина
tourney-reason-optional = Причина (необязательно)
tourney-reason-help = Её и ваше имя увидят все, кому виден турнир.
tourney-extend = Продлить тур
tourney-extend-question = Продлить тур?
tourney-extend-effect = Сейчас срок тура — { $time }, после него партии доигрывают боты. Срок отодвинется, и вернуть его будет нельзя. Часы самих игроков идут как прежде.
tourney-extend-by = Добавить время
tourney-cancel = Отменить турнир
tourney-cancel-question = Отменить турнир?
tourney-cancel-early = Он не начнётся, а участники получат уведомление. Вернуть его будет нельзя.
tourney-cancel-late = Новых туров и победителя не будет. { $duplicate ->
        [yes] Начатые партии сразу доиграют боты.
       *[no] Начатые партии продолжатся.
    } Вернуть турнир будет нельзя.
tourney-withdraw = Снять
tourney-withdraw-named = Снять: { $name }
tourney-withdraw-question = Снять участника { $name } с турнира?
tourney-withdraw-early = Участник получит уведомление и не сможет записаться снова. Отменить это нельзя.
tourney-withdraw-late = Очки участника сохранятся, но вернуться он не сможет. Его начатая партия будет сдана, если только вы не играете за тем же столом. Отменить это нельзя.
tourney-replace = Заменить
tourney-replace-question = Заменить участника { $name }?
tourney-replace-with = Запасной
tourney-replace-effect = Запасной получит место и очки участника, а тот вернуться не сможет. Место в начатой партии тоже перейдёт запасному, если оно ещё не потеряно и вы не играете за тем же столом. Отменить это нельзя.
tourney-no-reserves = Запасных нет. Попросите кого-нибудь открыть эту страницу и записаться в запас.
tourney-rule = Назначить итог
tourney-rule-ranks = Места (при равенстве одинаковые)
tourney-rule-effect = В турнире эти места заменят итог самой партии. Её запись и рейтинги не изменятся.
tourney-rule-running = Партию можно продолжать, но тур её больше не ждёт.
tourney-rule-sealed = Если партия ещё идёт, её сразу доиграют боты.
tourney-rule-decided = Таблица изменится сразу, а уже составленные туры останутся как есть.

## At a tournament's table

tourney-game-link = Турнир: тур { $round }, стол { $table }
tourney-final-link = Турнир: финал
tourney-sealed = За всеми столами тура общий расклад, поэтому партию видят только её игроки. Запись, проверка, разбор, ответвления и вид с других мест откроются, когда закончит последний стол тура, и тогда ею можно будет поделиться.
tourney-played-out = Турнир больше не ждёт эту партию, поэтому её доигрывают боты. Никто не считается выбывшим.
tourney-substitute-help = Участники и запасные этого турнира занять место не могут.
tourney-no-undo = В этом турнире ходы не отменяются.
tourney-no-vacation = В турнире «{ $tournament }» нет отпусков: время в его партиях идёт, даже когда вы в отпуске.

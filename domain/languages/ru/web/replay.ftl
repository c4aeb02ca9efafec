### The result of a game, its replay and its forks.

## The result

replay-aborted-cancelled = Её отменил хозяин стола.
replay-aborted-expired = Она не началась вовремя.
replay-aborted-agreed = Игроки договорились её не доигрывать.
replay-aborted-abandoned = Игроки её покинули.
replay-aborted-operator = Её завершил администратор сервера.
replay-bot-won = На поле победил бот, который доигрывал за ушедших: { $names }.
replay-for-you = играет за вас
replay-for-player = играет за игрока { $name }
replay-for-former-player = играет за бывшего игрока
replay-record-help = Запись — это вся партия в одном файле. Команда { $command } проверяет расклад и каждый ход без сервера.
replay-was-aborted = Партия прервана
replay-shared-win = { $names } делят победу
replay-you-win = Вы победили
replay-winner = Побеждает { $name }
replay-rematch = Реванш
replay-standings = Итоги
replay-leavers-last = Покинувшие партию стоят ниже всех оставшихся, сколько бы очков ни набрали.
replay-download = Скачать запись партии
replay-receipt = Ваша последняя квитанция
replay-receipt-help = Передайте её команде parvis verify в параметре --receipt, чтобы убедиться, что вплоть до вашего последнего хода ничего не переписано.
replay-address = Адрес этой страницы всегда ведёт к показанной позиции.

## The scores

replay-points-from = За что очки
replay-points-by-round = К концу раунда { $round }
replay-total = Итого
replay-no-scores = Показать счёт пока нельзя.
replay-chart = Очки игроков по раундам. Числа за показанный раунд приведены в таблице выше.
replay-chart-round = Раунд

## Stepping through a game

replay-title = Повтор
replay-tab-result = Итоги
replay-tab-scores = Счёт
replay-tab-record = Запись
replay-seen = Чьими глазами
replay-seen-all = Всё открыто
replay-seen-as = Как видит { $name }
replay-seen-spectator = Как видит зритель
replay-told = Что произошло за этот ход
replay-position = Позиция
replay-move = Ход { $number } из { $count }
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-back = Вернуться к партии
replay-step-through = Просмотреть по ходам

## Forks

replay-fork = Сыграть с этого места
replay-fork-help = С этой позиции начнётся новая партия — ответвление. В рейтинг она не идёт.
replay-fork-help-earlier = Здесь уже нечего решать, поэтому новая партия — ответвление — начнётся перед последним ходом игрока { $name }. В рейтинг она не идёт.
replay-fork-own = За кого вы играете
replay-fork-no-seat = Выберите хотя бы одно место.
replay-fork-others = Остальные места займут
replay-fork-gentle = Мягкие боты для новичков
replay-fork-strong = Боты, играющие на победу
replay-fork-expert = Боты-мастера
replay-fork-random = Боты, играющие наугад
replay-fork-friends = Друзья
replay-fork-fresh = Перемешать всё, чего никто не видел
replay-fork-fresh-help = Иначе карты придут в том же порядке.
replay-fork-start = Начать партию

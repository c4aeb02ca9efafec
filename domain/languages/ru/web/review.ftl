### The expert’s review of a game that has ended.

review-title = Разбор
review-looking = Ищем готовый разбор…
review-offer = Бот-эксперт проверит каждое решение и покажет переломные моменты партии.
review-start = Разобрать партию
review-queued = Разбор ждёт своей очереди. Можно уйти и вернуться за результатом позже.
review-working = Эксперт разбирает партию. Можно уйти и вернуться за результатом позже.
review-progress = Ход разбора
review-empty = Не было ни одного хода, так что разбирать нечего.
review-chart = Шансы каждого игрока на победу, ход за ходом. Переломные моменты перечислены ниже.
review-chances = Шансы на победу
review-percent = { $number }%
review-key = Фигурами отмечены три худшие ошибки каждого игрока, кольцами — два самых заметных поворота удачи. Нажмите на график, чтобы перейти к ходу.
review-caveat = Каждое решение оценено по тому, что игрок тогда знал. Эксперт может ошибаться и не считает ошибкой то, что укладывается в его погрешность.
review-mistakes = { $mistakes ->
    [0] Ни одной явной ошибки
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
   *[many] { $mistakes } ошибок
} на { $decisions ->
    [one] { $decisions } решение
    [few] { $decisions } решения
   *[many] { $decisions } решений
}.
review-holder = { $round ->
    [0] { $name }
   *[other] { $name }, с раунда { $round }
}:
review-luck-total = Везение в сумме: { $change }.
review-bot-for = Бот за игрока { $name }
review-spell = Бот заменил игрока { $name } { $round ->
    [0] до первого раунда
   *[other] в раунде { $round }
} — на графике это вертикальная черта. Пунктир — шансы бота; его ходы и везение здесь не учтены.
review-round = Раунд { $round }
review-before-play = До первого раунда
review-point-choice = Ошибка: { $played }
review-point-lucky = Повезло
review-point-unlucky = Не повезло

## Beside the board

review-note-mistake = { $name } ошибается: { $change }.
review-note-close = Эксперт склоняется к другому ходу, но явной ошибки не видит.
review-note-best = Эксперт не находит ничего заметно лучше.
review-note-luck = Везение игрока { $name }: { $change }.
review-show = Ход эксперта
review-played = { $by ->
    [plan] { $name }, по плану
    [order] { $name }, автоответ
    [bot] { $name }, ходит бот
   *[player] { $name }
}: { $label }
review-best = Эксперт: { $label }
review-try = Попробовать отсюда
review-try-earlier = Новая партия начнётся с начала этого хода.

# Статистика и поиск завершённых партий.

stats-title = Статистика
stats-own = Моя статистика
stats-games-title = Статистика игр
stats-filters = Какие партии учитывать
stats-company = Состав
stats-company-any = Любой
stats-company-people = Только люди
stats-company-bots = С ботами или программами
stats-any = Неважно
stats-none = Подходящих партий пока нет.
stats-games = Партии
stats-wins = Победы
stats-seats = Игроков
stats-find-games = Найти эти партии
stats-no-records = Записей для скачивания нет.

## Игрок

stats-player-basis = Учтены только доступные вам партии: открытые для всех, ваши и партии ваших клубов. Ответвления и партии с заданным раскладом не учитываются.
stats-download-own = Скачать записи моих партий
stats-left = { $count ->
    [one] { $count } партия не доиграна
    [few] { $count } партии не доиграны
   *[many] { $count } партий не доиграно
}
stats-game-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
stats-mean-rank = Среднее место
stats-rating = Как менялся рейтинг
stats-rating-programs = Как менялся рейтинг среди программ
stats-rating-chart = Рейтинг изменился с { $first } ({ $from }) до { $last } ({ $to }).
stats-points = Откуда берутся очки
stats-scores = Средний счёт: { $mean }. Лучший: { $best }. Доиграно до конца: { stats-game-count }.
stats-source = Источник
stats-mean = За партию
stats-pace = Время на ход
stats-waits = Обычно { $typical }, в среднем { $mean }. Учтено ходов: { $count }.
stats-of-game = Общая статистика этой игры
stats-opponents = Соперники
stats-opponent = Против
stats-ahead = Выше
stats-level = Вровень
stats-behind = Ниже
stats-bot = { $bot ->
    [random] Бот, играющий наугад
    [gentle] Мягкий бот
    [strong] Сильный бот
    [expert] Бот-эксперт
   *[other] Бот «{ $bot }»
}

## Игра

stats-game-basis = Учтены только доступные вам партии, из которых никто не выбыл: последние 5000 для каждого числа игроков. Ответвления и партии с заданным раскладом не учитываются. Общая победа засчитывается каждому победителю. Очередь хода взята по первому раунду: 1 — тот, кто начинал.
stats-seat-count = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
stats-sample = В выборке { stats-game-count }. Обычная длительность: { $length }.
stats-turn-order = Очередь хода
stats-mean-score = Средний счёт
stats-too-few = Партий слишком мало, чтобы судить, даёт ли очередь хода преимущество.
stats-margin = При таком числе партий доля побед у места в очереди без преимущества в 19 случаях из 20 составляет от { $low } до { $high }.
stats-score-of = Счёт
stats-median = Медиана
stats-middle-half = Средняя половина
stats-highest = Лучший
stats-everybody = Все
stats-winners = Победители

## Поиск

search-title = Поиск завершённых партий
search-basis = Искать можно среди партий, открытых для всех, ваших и партий ваших клубов.
search-player = Игрок
search-opponent = Ещё один игрок
search-from = Завершена не раньше
search-to = Завершена не позже
search-dates-reversed = Эта дата раньше начальной.
search-same-player = Укажите другого игрока, а не того же самого.
search-submit = Найти
search-results = Найденные партии
search-none = Таких завершённых партий нет.
search-download = Скачать записи
search-download-help = Один файл, по строке на каждую подходящую партию, включая прерванные. Проверить его можно командой { $command }.

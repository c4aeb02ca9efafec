### A new game, its terms, and the waiting room.

## A new game

new-players = Игроков
new-bots = Из них ботов
new-strength = Боты играют
new-title = Название (необязательно)
new-private = Закрытая партия
new-private-help = Её увидят только приглашённые. Вы получите ссылку, которую можно им отправить.
new-more = Дополнительно
new-seed = Ключ раздачи
new-seed-help = Любое слово: одно и то же слово всегда даёт одну и ту же раздачу. Такая партия не идёт в рейтинг.
new-create = Создать партию

## The fields of the terms

field-clock = Контроль времени
field-per-turn = Время на ход
field-time-bank = Запас времени
field-each-turn = На каждый ход
field-bank = Запас
field-increment = Добавка за ход
field-no-time = Нет
field-timeout = Если время вышло
field-timeout-bot = Ходит бот
field-timeout-claim = Решают соперники
field-chosen-seats = Игроки сами выбирают места
field-chosen-seats-help = Иначе порядок хода определит жребий.
field-manual-start = Начать партию по моей команде
field-manual-start-help = Иначе она начнётся, как только все места будут заняты.
field-gentle = Мягко, для новичков
field-strong = На победу
field-expert = Как мастер
field-random = Наугад

## The terms in words

terms-heading = Условия партии
terms-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
terms-timeout-claim = { $pace }; если время вышло, решают соперники
terms-timeout-bot = { $pace }; если время вышло, ходит бот
terms-cap = Запас времени — не больше { $span-gen }
terms-vacation = У каждого до { $span-gen } отпуска
terms-no-vacation = Без отпусков
terms-drawn-seats = Порядок хода определит жребий
terms-starts-when-full = Партия начнётся, как только все места будут заняты
terms-host-starts = Партию начинает хозяин стола
terms-change = Изменить условия
terms-agree-again = Партия начнётся, только когда остальные игроки примут новые условия.

## The waiting room

room-terms-changed = Условия изменились
room-waiting = Ждём ещё { $count ->
    [one] { $count } игрока
   *[many] { $count } игроков
}
room-waiting-to-agree = Ждём согласия: { $names }
room-ready = Все в сборе: можно начинать
room-waiting-for-host = Ждём, когда хозяин стола начнёт партию
room-must-agree = Партия не начнётся, пока вы не примете эти условия или не выйдете из-за стола.
room-agree = Принять
room-host = хозяин стола
room-undecided = ждём согласия
room-take-seat = Занять место { $seat }
room-join = Сесть за стол
room-sign-up = Зарегистрироваться и играть
room-invite = Пригласите друзей
room-chat = Чат
room-leave = Выйти из-за стола
room-leave-question = Выйти из-за стола?
room-leave-consequence = Ваше место освободится, и его сможет занять кто-то другой.
room-close = Убрать стол
room-close-question = Убрать этот стол?
room-close-deletes = Кроме вас, за ним никто не сидел, поэтому он будет удалён, а ссылки на него перестанут работать.
room-close-cancels = Партия будет отменена для всех. Чтобы стол остался, сначала передайте его другому игроку.
room-close-confirm = Убрать
room-fair = Честная ли раздача?
room-fair-text = Перемешивает сервер, а по записи партии потом можно убедиться, что он ничего не подменил. Браузер каждого, кто садится за стол, добавляет свою долю случайности, а в конце проверяет партию. Надёжнее всего доказательство у того, кто добавил последним, поэтому вы можете добавить ещё, но это необязательно.
room-shuffle = Добавить случайности
room-shuffled = Ваша доля случайности учтена в раздаче.

## Invitations

guests-link = Ссылка-приглашение
guests-link-help = По ней за стол может сесть кто угодно.
guests-replace = Заменить ссылку
guests-name = Или позовите по имени
guests-invite = Позвать
guests-sent = Приглашение для игрока { $name } отправлено.
guests-invited = ждём ответа
guests-withdraw = Отозвать

## The host’s tools

host-gone = { $name } больше не занимает это место.
host-remove = Убрать
host-remove-question = Убрать игрока { $name } из-за стола?
host-remove-consequence = Игрок получит уведомление и сможет вернуться только по именному приглашению.
host-pass-on = Передать стол
host-pass-on-question = Передать стол игроку { $name }?
host-pass-on-consequence = Место останется за вами, но менять условия и начинать партию вы уже не сможете.
host-add-bot = Добавить бота
host-add = Добавить
host-add-and-start = Добавить и начать
host-strength = Бот играет
host-unrated = Партия со встроенным ботом не идёт в рейтинг.
host-start = Начать партию
host-start-with = Начать { $count ->
    [2] вдвоём
    [3] втроём
    [4] вчетвером
   *[many] с { $count } игроками
}
host-fewer-question = Начать в неполном составе?
host-fewer-consequence = Партия начнётся сейчас, без { $count ->
    [one] { $count } свободного места
   *[many] { $count } свободных мест
}.
host-fewer-confirm = Начать

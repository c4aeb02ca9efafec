### Logging in, signing up, and the settings.

## Logging in and signing up

login-title = Вход
login-name = Имя
login-password = Пароль
login-password-help = Не меньше 8 символов.
login-not-by-address = Для входа нужно имя, а не адрес почты. Если вы его забыли, запросите сброс пароля: имя будет в письме.
login-wrong = Имя или пароль не подходят. Проверьте и то и другое.
login-forgotten = Забыли пароль?
login-after-reset = Пароль изменён. Войдите с новым паролем.
login-new-here = Впервые здесь?
login-again = Войдите снова
login-ended = Сеанс завершился. Войдите, и вы продолжите с того же места.
signup-title = Регистрация
signup-name-help = Его видят другие игроки, и оно же нужно для входа.
signup-name-is-address = Имя видят другие игроки, поэтому не вводите сюда адрес почты. Для него есть поле ниже.
signup-email = Адрес почты (необязательно)
signup-email-help = Мы пришлём ссылку для подтверждения. Подтвердив адрес, вы сможете получать письма о своём ходе и сбрасывать пароль.
signup-code = Код приглашения
signup-code-help = Регистрация на этом сервере — только по приглашению администратора.
signup-verify = Откройте ссылку из письма, отправленного на { $address }, чтобы мы могли сообщать, когда наступает ваш ход.
signup-been-here = Уже есть учётная запись?

## The address

address-field = Адрес почты
address-resend = Отправить ссылку ещё раз
address-resent = Новая ссылка отправлена на { $address }. Загляните и в папку «Спам».
address-came-back = Письмо на { $address } вернулось. Нет ли в адресе опечатки?
address-pending = Откройте ссылку из письма, отправленного на { $pending }. До тех пор письма будут приходить на { $address }.
address-unverified = Откройте ссылку из письма, отправленного на { $address }. До тех пор мы не сможем ни сообщить вам о ходе, ни сбросить пароль.
address-correct = Исправить адрес
address-change = Изменить адрес
address-add = Указать адрес
address-offer = Присылать письмо, когда наступает ваш ход? Адрес пригодится и для сброса пароля.
address-no-thanks = Нет, спасибо
address-zone-offer = Время в письмах указано по UTC, а на этом устройстве часовой пояс { $zone }.
address-zone-adopt = Выбрать этот пояс
address-heading = Ваш адрес почты
address-none = Без адреса вы не получите письма о своём ходе и не сможете сбросить пароль.
address-verified = подтверждён
address-not-verified = не подтверждён
address-refused = Последнее письмо на { $address } не приняли — возможно, по вине нашего сервера. Мы повторяем попытки в течение пяти дней.
address-bounce = Ответ почтового сервера
address-password = Ваш пароль
address-send = Получить ссылку для подтверждения
address-remove = Удалить
address-remove-question = Удалить адрес?
address-remove-consequence = Письма перестанут приходить, и вы не сможете сбросить пароль.
address-remove-confirm = Удалить

## Where the links in emails lead

verify-done = Адрес подтверждён
verify-done-text = Когда настанет ваш ход, придёт письмо.
verify-onward = К партиям
verify-spent = Ссылка уже использована или устарела
verify-spent-text = Если вы её уже открывали, адрес подтверждён и больше ничего делать не нужно. Войдите, чтобы убедиться в этом или получить новую ссылку.
verify-already = Ваш адрес подтверждён
verify-already-text = Письма для игрока { $name } приходят на { $address }. Больше ничего делать не нужно.
verify-not-yet = Адрес { $address } ещё не подтверждён.
verify-no-address = В учётной записи { $name } не указан адрес почты.
reset-title = Сброс пароля
reset-spent = Ссылка уже использована или устарела, поэтому пароль не изменился. Запросите здесь новую.
reset-send = Получить ссылку
reset-sent = Если { $address } — подтверждённый адрес учётной записи, ссылка уже в пути. В письме будет и ваше имя.
reset-nothing-came = Письма нет? Загляните в папку «Спам». Если вы не подтверждали адрес, новый пароль может выдать администратор сервера.
reset-back = Вернуться ко входу
reset-choose = Придумайте новый пароль
reset-new-password = Новый пароль
reset-change = Сменить пароль

## The settings

settings-email = Почта
settings-vacation = Отпуск
settings-orders = Автоответы
settings-account = Учётная запись
settings-advanced = Дополнительно
settings-save = Сохранить
settings-saved = Сохранено.

## When to write

letters-heading = Что и когда присылать
letters-send = Присылать письма
letters-at-once = Сразу
letters-daily = Раз в день
letters-never = Никогда
letters-daily-at = Время сводки
letters-quiet-from = Тихие часы с
letters-quiet-until = Тихие часы до
letters-quiet-incomplete = Укажите и начало, и конец тихих часов.
letters-zone = Часовой пояс
letters-zone-help = По нему считаются тихие часы, время сводки и время в уведомлениях. На этом устройстве — { $zone }.
letters-zone-adopt = Выбрать пояс этого устройства
letters-chat = Сообщения в чате
letters-webhooks = Получать уведомления в Discord или Slack

## Vacation

away-until = Вы в отпуске до { $time }.
away-help = Остановите свои часы во всех партиях — насколько позволяют условия каждой. Ходить при этом можно.
away-runs-again = В партии «{ $game }» ваше время снова пойдёт { $time }. До возвращения вы рискуете пропустить ход или потерять место.
away-running = В партии «{ $game }» ваше время идёт. До возвращения вы рискуете пропустить ход или потерять место.
away-last-day = Последний день отпуска
away-go = Уйти в отпуск
away-change = Изменить дату
away-back = Вернуться из отпуска

## Standing orders for all games of a title

saved-orders-help = Автоответы избавляют от рутинных вопросов. То, что вы сохраните здесь, действует во всех ваших партиях в эту игру — и текущих, и будущих.
saved-orders-yours = Это ваши сохранённые автоответы.
saved-orders-defaults = Это автоответы по умолчанию.
saved-orders-with = С вариантом правил «{ $option }»
saved-orders-save = Сохранить автоответы
saved-orders-saved = Автоответы сохранены для всех ваших партий в игру «{ $game }».
saved-orders-forget = Сбросить мои автоответы
saved-orders-forgotten = В новых партиях в игру «{ $game }» будут автоответы по умолчанию. В текущих они не изменятся.

## The account

account-colours = Оформление
account-theme = Тема на этом устройстве
account-theme-system = Как в системе
account-theme-light = Светлая
account-theme-dark = Тёмная
account-present-password = Текущий пароль
account-password-changed = Пароль изменён. Остальные сеансы завершены.
account-blocked = Заблокированные игроки
account-nobody-blocked = Таких нет. Заблокировать игрока можно на его странице.
account-data = Ваши данные
account-download = Скачать
account-erase = Удалить учётную запись
account-erase-question = Удалить учётную запись?
account-erase-consequence = Вы выйдете из-за открытых столов и сдадитесь в текущих партиях, а ваше имя будет отовсюду убрано. Отменить это нельзя.
account-erase-confirm = Удалить навсегда
account-programs = Программы
account-program = С этой учётной записи играет программа
account-program-help = Эту отметку видят другие игроки, а рейтинг у программ отдельный.

## Logins

logins-heading = Ваши сеансы
logins-device = { $browser }, { $system }
logins-unknown = Неизвестный браузер или программа
logins-this-device = это устройство
logins-since = С { $date }
logins-last-used = С { $date }, последняя активность — примерно { $time }
logins-log-out = Выйти
logins-end = Завершить сеанс
logins-end-question = Завершить этот сеанс?
logins-end-consequence = { $device }: там придётся снова ввести пароль.
logins-end-confirm = Завершить
logins-help = При выходе с устройства удаляются ваши квитанции и неотправленные ходы, планы и заметки. Если видите чужой сеанс, смените пароль.

## API tokens

token-heading = Токены API
token-help = С токеном бот или другая программа может обращаться к { $api } от вашего имени, не зная пароля.
token-help-api = API
token-new = Новый токен
token-purpose = Для чего он нужен
token-scopes = Ему разрешено
token-scope-read = Видеть мои партии
token-scope-play = Играть за меня
token-scope-manage = Менять мои настройки
token-no-scope = Отметьте хотя бы одно разрешение.
token-expires = Срок действия
token-month = 30 дней
token-year = Год
token-never = Бессрочно
token-works-in = Где действует
token-all-games = Во всех партиях
token-game = { $title }: { $names }
token-make = Создать токен
token-secret = Токен
token-one-game = Только в одной партии
token-used = Использован { $when }
token-unused = Не использовался
token-expires-on = действует до { $date }
token-revoke = Отозвать
token-revoke-question = Отозвать токен «{ $name }»?
token-revoke-consequence = Программы, которые им пользуются, сразу потеряют доступ.
secret-title = Сохраните в надёжном месте
secret-once = Больше мы его не покажем.
secret-saved = Готово, сохранено

## Webhooks

webhook-heading = Discord, Slack и другие вебхуки
webhook-help = Уведомления можно получать в канале Discord или Slack либо в своей программе. Канал могут читать соперники, поэтому туда попадает только чат стола и то, что видно зрителям.
webhook-new = Новый вебхук
webhook-address = Адрес
webhook-address-help = Вставьте адрес вебхука, который Discord или Slack выдаёт для канала.
webhook-more = Выбрать события и формат
webhook-events = Уведомлять, когда
webhook-event-turn_ready = Настал мой ход
webhook-event-turn_reminder = Моё время на исходе
webhook-event-turn_nudge = Мне напоминают о ходе
webhook-event-turn_timeout = Моё время вышло
webhook-event-plan_stopped = Мой план остановился
webhook-event-game_invitation = Меня приглашают
webhook-event-game_ready = За моим столом все в сборе и ждут начала
webhook-event-game_started = Партия начинается
webhook-event-game_changed = За столом что-то происходит: например, идёт голосование или кто-то сдаётся
webhook-event-game_finished = Партия заканчивается
webhook-event-chat_message = Кто-то пишет в чат
webhook-event-tournament_round = Начинается тур турнира
webhook-event-tournament_finished = Турнир заканчивается
webhook-event-tournament_changed = Организатор принимает решение, или вас снимают с жеребьёвки
webhook-test-event = Проверка
webhook-all-events = Все события
webhook-no-event = Отметьте хотя бы одно событие.
webhook-format = Формат
webhook-any-format = Определить по адресу
webhook-format-discord = Discord
webhook-format-slack = Slack
webhook-format-standard = JSON для программы
webhook-add = Добавить вебхук
webhook-added = Теперь уведомления приходят в { $app }. Нажмите «Проверить», чтобы получить пробное.
webhook-secret = Ключ подписи
webhook-paused = Приостановлен.
webhook-test = Проверить
webhook-test-sent = Пробное уведомление отправлено.
webhook-pause = Приостановить
webhook-resume = Возобновить
webhook-renew = Новый ключ
webhook-renew-question = Создать новый ключ?
webhook-renew-consequence = Его нужно будет указать в вашей программе.
webhook-renew-confirm = Создать
webhook-delete = Удалить
webhook-delete-question = Удалить вебхук?
webhook-delete-consequence = История его отправок тоже будет удалена.
webhook-deliveries = Отправки
webhook-delivery-pending = в пути
webhook-delivery-delivered = доставлено
webhook-delivery-failed = не доставлено
webhook-delivery-skipped = уже не нужно
webhook-resend = Отправить снова
webhook-resent = Отправлено повторно.
webhook-no-deliveries = За последнюю неделю ничего не отправлялось.

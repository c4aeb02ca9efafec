### The channels that notices come by, their settings, and the page that a link in a turn's mail opens.

## What every channel's card says

reach-tab = Уведомления
reach-push = Пуш
reach-telegram = Telegram
reach-not-set-up = На этом сервере не настроено. Включить может администратор.
reach-mail-not-set-up = Отправка почты на этом сервере не настроена, поэтому письма не придут. Включить её может администратор.
reach-test = Проверить
reach-test-queued = Отправляем проверочное уведомление…
reach-test-sent = Проверочное уведомление отправлено и скоро придёт.
reach-test-failed = Отправить проверочное уведомление не удалось.
reach-test-slow = Проверочное уведомление ещё ждёт отправки. Загляните сюда позже.
reach-last-success = Последняя отправка — { $when }.
reach-last-failure = Последний сбой, { $when }: { $reason }

## Push

device-heading = Пуш-уведомления
device-help = Узнавайте о своём ходе на этом устройстве, даже когда Parvis закрыт.
device-on = На этом устройстве пуш-уведомления включены.
device-turn-on = Включить на этом устройстве
device-turn-off = Выключить
device-insecure = Здесь пуш-уведомления недоступны: браузеры разрешают их только сайтам, которые работают по HTTPS.
device-home-screen = На iPhone и iPad пуш-уведомления работают только с экрана «Домой». Нажмите «Поделиться», затем «На экран „Домой“». Откройте Parvis оттуда, войдите и включите уведомления.
device-unsupported = Этот браузер не поддерживает пуш-уведомления — совсем или в приватном окне.
device-denied = Браузер блокирует уведомления от Parvis. Разрешите их в настройках этого сайта и вернитесь сюда.
device-not-allowed = Чтобы включить пуш-уведомления, разрешите их, когда браузер спросит.
device-no-service = Браузеру не удалось подключиться к своей службе уведомлений. Проверьте сеть и настройки браузера и попробуйте ещё раз.
device-others = Другие ваши устройства
device-since = С { $date }, через { $service }
device-remove = Убрать
device-remove-help = Убранное устройство подключится снова, если открыть на нём Parvis. Чтобы этого не случилось, выключите уведомления на нём самом или завершите его сеанс.

## Telegram, for a player and for a table

pairing-help = Бот сообщает о каждом вашем ходе и присылает варианты кнопками, так что ходить можно прямо в чате.
pairing-link = Привязать Telegram
pairing-linked = Привязан чат { $name }, с { $date }
pairing-open = Открыть Telegram
pairing-next = Откройте ссылку и запустите бота в Telegram. Никому её не передавайте: тот, кто её откроет, сможет ходить за вас.
pairing-address = Или скопируйте её на другое устройство
pairing-expires = Ссылка одноразовая и действует до { $time }.
pairing-renew = Создать новую ссылку
pairing-unlink = Отвязать
pairing-unlink-question = Отвязать Telegram?
pairing-unlink-consequence = Бот перестанет вам писать, а его кнопки — работать.
pairing-group-help = За этим столом может следить группа в Telegram. Туда попадает только то, что видно зрителям.
pairing-group-link = Привязать группу в Telegram
pairing-group-linked = Группа { $name } в Telegram следит за этим столом с { $date }
pairing-group-next = Откройте ссылку и выберите группу в Telegram.
pairing-group-unlink-question = Отвязать группу?
pairing-group-unlink-consequence = Новости этого стола перестанут приходить в группу.

## What goes where

kinds-caption = О чём сообщать
kinds-turn = Мой ход
kinds-reminders = Напоминания и просрочки
kinds-invitations = Приглашения и сбор игроков
kinds-games = Начало и конец партии
kinds-table = Голосования и новости стола
kinds-tournaments = Турниры
kinds-box = { $kind }: { $channel }

## Quiet hours, and more about mail

letters-quiet-heading = Тихие часы
letters-quiet-help = Письма, пуш-уведомления и сообщения в Telegram ждут их окончания.
letters-quiet-chat-apps = Discord и Slack тоже ждут
letters-after-push = Если о ходе сообщает пуш или Telegram
letters-after-push-at-once = Всё равно писать
letters-after-push-later = Писать через { $span-acc }
letters-after-push-help = Если вы успеете сделать ход, письма не будет. Напоминания не откладываются.
letters-links = Разрешить ходить из письма
letters-links-help = Каждый вариант хода станет ссылкой, для которой не нужен вход. Сделать этот ход сможет любой, у кого есть письмо, поэтому не пересылайте его.
letters-hidden-cards = Называть в письмах мои скрытые карты

## Muting a game

muting-heading = Партии без уведомлений
muting-none = Таких нет. Отключить уведомления о партии можно на её вкладке «Стол», в разделе «Ещё».
muting-unnamed = Давняя партия
muting-undo = Снова уведомлять
muting-game = Не уведомлять об этой партии
muting-help = Не будет ни писем, ни пуш-уведомлений, ни сообщений — даже напоминаний. Ваше время при этом идёт.
muting-settings = Все настройки уведомлений

## The page that a link in a turn's mail opens

mailed-title = Ваш ход
mailed-seat = { $game } · { $player }
mailed-confirm = Сделать этот ход
mailed-irreversible = Этот ход раскроет скрытое, поэтому отменить его будет нельзя.
mailed-choose = Выберите ход. Без подтверждения он сделан не будет.
mailed-other-choices = Другие варианты
mailed-position = Ваше положение
mailed-events = Что произошло
mailed-board = Игровое поле
mailed-deadline = Срок хода — { $when }: { $time }
mailed-made = Сыграно: { $move }
mailed-not-offered = Вариант из этой ссылки сейчас недоступен.
mailed-moved-on = Положение в партии уже изменилось, поэтому это нажатие ничего не сыграло.
mailed-answer-lost = Ответ сервера потерялся, но партия продвинулась. Вот как обстоят дела сейчас.
mailed-not-arrived = Ваш ход не дошёл. Нажмите ещё раз: дважды он сыгран не будет.
mailed-unanswered = Возможно, ваш ход не дошёл. Проверьте подключение и нажмите ещё раз: дважды он сыгран не будет.
mailed-receipt = Ваша квитанция
mailed-open-game = Открыть партию
mailed-dead = Ссылка больше не действует
mailed-dead-why = Она устарела или скопирована не целиком, ходы из писем отключены либо в учётной записи изменился пароль или адрес. Сделать ход по-прежнему можно, войдя на сайт.

## What the installed app shows without a network

offline-title = Нет связи
offline-text = Parvis недоступен. Страница сама попробует открыться снова.

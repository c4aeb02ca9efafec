### Why the server refuses a request. What the rules and the table refuse is in their own folders.

## Titles, by the code of a problem

api-title-malformed_json = Тело запроса — неверный JSON
api-title-invalid_query = Неверный параметр запроса
api-title-not_found = Не найдено
api-title-method_not_allowed = Этот метод здесь не поддерживается
api-title-request_timeout = Тело запроса передавалось слишком медленно
api-title-body_too_large = Тело запроса слишком велико
api-title-unsupported_media_type = Тело запроса должно быть в формате application/json
api-title-invalid_field = Неверное значение поля
api-title-limit_reached = Достигнут предел
api-title-rate_limited = Слишком много запросов
api-title-internal = Ошибка сервера
api-title-database_unavailable = База данных недоступна
api-title-overloaded = Сервер перегружен
api-title-unauthenticated = Нужен токен
api-title-invalid_token = Токен недействителен
api-title-token_expired = Срок действия токена истёк
api-title-wrong_credentials = Неверное имя или пароль
api-title-insufficient_scope = Токен не даёт такого права
api-title-banned = Учётная запись заблокирована администратором
api-title-wrong_password = Текущий пароль указан неверно
api-title-invitation_required = Регистрация только по приглашению
api-title-name_taken = Имя занято
api-title-invalid_link = Ссылка из письма уже использована, устарела или неверна
api-title-channel_not_ready = Канал не настроен
api-title-webhook_disabled = Вебхук отключён
api-title-invalid_header = Неверный заголовок запроса
api-title-not_seated = Вы не участвуете в этой партии
api-title-not_creator = Это может сделать только хозяин стола
api-title-blocked = Один из пользователей заблокировал другого
api-title-still_secret = Это скрыто до конца партии
api-title-wrong_status = Здесь или на этом этапе так сделать нельзя
api-title-seat_taken = Место занято
api-title-already_seated = У вас уже есть место
api-title-not_your_turn = Сейчас не ваш ход
api-title-stale_prompt = Этот выбор уже неактуален
api-title-cannot_undo = Нет хода, который можно отменить
api-title-cannot_plan = Сейчас это нельзя запланировать
api-title-not_overdue = Срок хода ещё не истёк
api-title-game_damaged = Сохранённый журнал партии повреждён
api-title-illegal_command = Правила не допускают такого действия
api-title-invalid_record = Запись партии не прошла проверку
api-title-idempotency_key_reused = Этот Idempotency-Key относится к другому запросу

## The server's own trouble

api-database-away = Неизвестно, выполнен ли запрос. Повторите его чуть позже.
api-overloaded = Ничего не изменилось. Попробуйте чуть позже.
api-narrow-encoding = База данных этого сервера не может хранить некоторые из этих символов. Администратор сервера может это исправить, переведя её на UTF-8.
api-outdated = Эту партию изменила более новая версия Parvis, а этот сервер ещё не обновлён. Партия цела. Попробуйте чуть позже.
api-internal = Ошибка записана в журнал сервера под X-Request-Id этого ответа.

## Any request. A $cause comes from a library, and is English.

api-content-type = Добавьте заголовок `Content-Type: application/json`.
api-body-broke-off = Передача тела запроса оборвалась: { $cause }.
api-body-not-utf8 = Тело запроса не в кодировке UTF-8.
api-body-not-object = Тело запроса должно быть объектом JSON в фигурных скобках.
api-body-too-deep = Наибольшая глубина вложенности — { $most } { $most ->
    [one] уровень
    [few] уровня
   *[many] уровней
}.
api-body-wrong = Ошибка в теле запроса: { $cause }.
api-field-wrong = Ошибка в поле `{ $path }`: { $cause }.
api-body-not-json = Тело запроса не читается как JSON: { $cause }.
api-body-too-large = Отправляйте не больше { $limit } { $limit ->
    [one] байта
    [few] байт
   *[many] байт
}.
api-body-too-slow = Тело запроса нужно передать целиком за { $seconds } { $seconds ->
    [one] секунду
    [few] секунды
   *[many] секунд
}.
api-path-wrong = В адресе неверный идентификатор: { $cause }.
api-query-wrong = Ошибка в параметрах `{ $query }`: { $cause }.
api-no-route = Такого адреса нет. Все адреса перечислены на странице /docs.
api-methods = Этот адрес принимает только { $methods }.
api-page-limit = Значение `limit` — от 1 до { $most }.
api-page-cursor = В `cursor` нужно передать значение `next` с предыдущей страницы.
api-key-form = Idempotency-Key состоит из печатных символов ASCII, числом от 1 до { $most }.
api-key-reused = Этот Idempotency-Key уже использован для другого запроса. Создайте новый.
api-metrics-token = Передайте токен метрик в заголовке `Authorization: Bearer`.
api-stream-cursor = В `after` и `Last-Event-ID` указывается номер записи журнала.
api-options-not-json = Параметр `options` не читается как JSON: { $cause }.
api-unknown-language = На этом сервере нет такого языка. Есть такие: { $known }.
api-no-catalogue = У этого языка нет каталога с таким названием. Все каталоги перечислены в /v1/languages.

## Limits. A `limited-` message is the $what of these three sentences, in the form that they need.

api-too-many = Слишком много { $what }. Попробуйте снова через { $seconds } с.
api-account-quota = У этой учётной записи уже предельное число { $what }: { $each }. Попробуйте снова через { $seconds } с.
api-address-quota = У этого сетевого адреса уже предельное число { $what }: { $each }. Попробуйте снова через { $seconds } с.
limited-open-requests = одновременных запросов
limited-address-requests = запросов с этого сетевого адреса
limited-account-requests = запросов от этой учётной записи
limited-logins = попыток войти или зарегистрироваться с этого сетевого адреса
limited-accounts = новых учётных записей с этого сетевого адреса
limited-passwords = попыток с неверным паролем
limited-exports = выгрузок данных
limited-chat = сообщений в чате
limited-invitations = приглашений
limited-streams = открытых потоков событий
limited-plans = длинных планов на проверке
limited-imports = одновременно загружаемых записей
limited-account-storage = столов, загруженных записей и сообщений у этой учётной записи
limited-address-storage = столов, загруженных записей и сообщений с этого сетевого адреса

## Tokens and logins

api-no-token = Передайте заголовок `Authorization: Bearer TOKEN` с токеном, полученным через POST /v1/auth/login.
api-token-unknown = Этот сервер не выдавал такого токена для этой цели.
api-token-expired = Срок действия токена истёк. Получите новый.
api-key-revoked = Администратор сервера отозвал ключ, которым подписан этот токен. Создайте новый токен.
api-needs-login = С токеном API этого сделать нельзя. Нужен токен доступа, полученный при входе.
api-token-for-game = Этот токен действует только в партии { $game }.
api-needs-scope = Для этого нужен токен с правом `{ $scope }`.
api-token-revoked = Токен отозван. Войдите снова.
api-ticket-for-other = Этот пропуск выдан для другого потока событий.
api-wrong-credentials = Имя или пароль не подходят.
api-banned = Администратор сервера заблокировал эту учётную запись.
api-refresh-spent = Токен обновления уже использован, устарел или отозван. Войдите снова.
api-no-login = У вас нет такого сеанса.
api-refresh-malformed = Это не токен обновления.
api-token-name = Укажите название в одну строку, длиной от 1 до { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}.
api-token-scopes = Укажите хотя бы одно из прав: read, play или manage.
api-token-expiry = Укажите время, которое ещё не наступило.
api-token-limit = У учётной записи может быть не больше { $most } { $most ->
    [one] токена
    [few] токенов
   *[many] токенов
} API. Сначала отзовите один из них.
api-no-api-token = У вас нет такого токена API.

## Accounts

api-name-length = В имени должно быть от 1 до { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}.
api-name-character = В имени могут быть только буквы, цифры, пробелы, дефис, подчёркивание, точка и апостроф. Уберите «{ $character }».
api-name-invisible = В имени могут быть только буквы, цифры, пробелы, дефис, подчёркивание, точка и апостроф. Наберите имя заново, чтобы убрать невидимый символ.
api-name-letter = В имени должна быть хотя бы одна буква или цифра.
api-name-marks = У буквы может быть не больше { $most } { $most ->
    [one] диакритического знака
    [few] диакритических знаков
   *[many] диакритических знаков
}.
api-name-taken = Это имя или очень похожее на него уже занято. Выберите другое.
api-password-length = В пароле должно быть от { $least } до { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}.
api-wrong-password = Это не ваш текущий пароль.
api-no-user = Такого пользователя нет.
api-code-needed = Попросите у администратора сервера код приглашения и укажите его в поле `invitation`.
api-code-spent = Этот код неверен, уже использован или устарел. Попросите другой.
api-address-form = Укажите адрес почты вида name@example.org.
api-account-erased = Учётная запись удалена.
api-link-limit = За час можно запросить не больше { $limit } { $limit ->
    [one] такого письма
    [few] таких писем
   *[many] таких писем
}.
api-link-dead = Ссылка устарела, уже использована или скопирована не полностью. Запросите новую.

## Games

api-no-game = Такой партии нет, или она закрыта для посторонних.
api-no-entry = Последняя запись в журнале партии — № { $latest }.
api-game-deleted = Эта партия удалена.
api-game-gone = Этой партии больше нет.
api-viewer-form = В `as` указывается номер места, `all` или `spectator`.
api-not-seated = Вы не участвуете в этой партии.
api-no-seat = В этой партии нет места { $seat }.
api-still-secret = Посмотреть на партию глазами других игроков можно, когда она закончится.
api-private-record = Запись и ответвления закрытой партии доступны только её участникам.
api-shows-all = Так будут видны все карты, поэтому придётся дождаться конца партии.
api-game-limit = У вас уже { $most } { $most ->
    [one] незаконченная партия
    [few] незаконченные партии
   *[many] незаконченных партий
}. Покиньте или доиграйте одну из них.
api-you-removed = Хозяин убрал вас из-за этого стола. Попросите именное приглашение.
api-table-blocked = Вы заблокировали кого-то за этим столом, или кто-то из них заблокировал вас.
api-table-name = В названии может быть не больше { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}, и среди них не должно быть управляющих.
api-abort-limit = За последние сутки отменено или прервано слишком много ваших партий: { $most }. Подождите, прежде чем открывать новый стол.
api-delete-not-own = Удалить партию может только тот, кто её создал или загрузил.
api-delete-shared = Удалить можно только загруженную запись, а также ответвление или неначатую партию, если за столом больше никого не было.
api-import-limit = В одну учётную запись можно загрузить не больше { $most } { $most ->
    [one] партии
    [few] партий
   *[many] партий
}. Команда `parvis replay` покажет сколько угодно.
# In these two, $cause is a whole English sentence from the checking of records.
api-record-unreadable = Файл не читается как запись партии. Причина: { $cause }
api-record-unsound = Запись партии не прошла проверку. Причина: { $cause }

## Damaged games. An `api-part-` message is the $part of `api-damaged`.

api-abandoned = Журнал этой партии повреждён, и администратор сервера её отменил.
api-damaged = Эту партию не удаётся прочитать: { $part }. Обратитесь к администратору сервера.
api-part-entry = повреждена запись № { $seq } в её журнале
api-part-plans = повреждены её планы и автоответы
api-part-end = повреждён конец её журнала
api-part-components = повреждён её набор компонентов ({ $cause })
api-part-foreign = её журнал относится к другой партии
api-part-tail = её журнал повреждён после записи № { $seq }
api-part-cut = её журнал обрывается после записи № { $last }
api-part-signature = повреждена подпись, с которой её загрузили

## Invitations, substitutes, chat, blocks and vacations

api-invite-too-late = Приглашать можно только до начала партии.
api-invite-host-only = Отозвать приглашение может только хозяин стола.
api-invite-seated = У этого пользователя уже есть место в партии.
api-invite-limit = В эту партию уже отправлено { $most } { $most ->
    [one] приглашение
    [few] приглашения
   *[many] приглашений
}. Поделитесь ссылкой на неё.
api-invite-removed = Этого пользователя убрали из-за стола, и пригласить его снова может только хозяин.
api-invite-blocked = Этот пользователь заблокировал кого-то за столом или сам кем-то из них заблокирован.
api-invite-nobody = Пользователя с таким именем нет.
api-invite-banned = Эта учётная запись заблокирована администратором сервера.
api-rematch-too-soon = Реванш можно предложить, когда партия закончится.
api-no-offer = Такого предложения замены нет: возможно, оно отозвано или устарело. Попросите новый код.
api-offer-not-running = Передать место можно только в идущей партии.
api-offer-not-own = Вы не играете на этом месте.
api-chat-empty = Сообщение не может быть пустым.
api-chat-key-reused = Этот Idempotency-Key уже использован для другого сообщения. Создайте новый.
api-chat-limit = За партию один игрок может написать не больше { $most } { $most ->
    [one] сообщения
    [few] сообщений
   *[many] сообщений
}.
api-text-control = В тексте есть невидимый управляющий символ (U+{ $code }). Наберите текст заново или вставьте его без форматирования.
api-text-invisible = В тексте только невидимые символы. Наберите его заново.
api-text-length = Напишите не больше { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}.
api-block-self = Нельзя заблокировать себя.
api-block-limit = Вы уже заблокировали { $most } { $most ->
    [one] пользователя
    [few] пользователей
   *[many] пользователей
}. Сначала разблокируйте кого-нибудь.
api-vacation-end = Отпуск должен закончиться в будущем, не позже чем через { $most } { $most ->
    [one] день
    [few] дня
   *[many] дней
}.

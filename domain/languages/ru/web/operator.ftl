### The operator's page, players' reports, and the announcement.

## Reporting a player

report-button = Пожаловаться
report-title = Жалоба: { $name }
report-about = На что вы жалуетесь
report-kind-chat = Сообщение в чате
report-kind-name = Имя
report-kind-stalling = Затягивание партии
report-kind-club = Название или описание клуба
report-club = Пожаловаться на клуб
report-club-help = Вместе с жалобой администратор сервера получит название и описание клуба. Клубу о ней не сообщат.
report-comment = Комментарий (необязательно)
report-help = Жалобу прочитает администратор сервера. Игроку о ней не сообщат.
report-send = Отправить жалобу
report-sent = Жалоба отправлена.

## What everybody sees of the operator's work

announcement-label = Объявление
announcement-dismiss = Скрыть объявление
signup-by-invitation = Для регистрации здесь нужен код приглашения.
signup-closed = Сейчас регистрация на этом сервере закрыта. Обратитесь к администратору или загляните позже.
account-renamed = Теперь ваше имя — { $name }. Вводите его при входе.

## The operator's page

operator-title = Управление сервером
operator-only = Для администраторов
operator-only-why = Эта страница — для тех, кто управляет сервером. Их назначают из его командной строки.
operator-reports-wait = Есть нерассмотренные жалобы игроков.
operator-tab-reports = Жалобы
operator-tab-players = Игроки
operator-tab-site = Сайт
operator-tab-doctor = Проверка
operator-tab-log = Журнал
operator-reason = Причина
operator-reason-help = Попадёт в журнал вместе с вашим именем.
operator-reason-help-user = Попадёт в журнал вместе с вашим именем. Игрок увидит её в своих данных, поэтому не пишите, кто пожаловался.
operator-done = Сделано и записано в журнал.

## Reports

operator-reports-which = Показать
operator-reports-open = Открытые жалобы
operator-reports-closed = Закрытые жалобы
operator-reports-none = Таких жалоб нет.
operator-report-by = Жалуется { $name }, { $when }
operator-report-comment = Комментарий: { $comment }
operator-report-owner = Владелец: { $name }
operator-report-waiting = На момент жалобы партия ждала хода этого игрока { $span-acc }.
operator-report-removed = удалено из чата
operator-report-withheld = Жалоба касается закрытого стола в туре с общим раскладом. Всё, что может выдать ход партии, появится здесь, когда тур закончится.
operator-report-closed = Закрыта { $when }
operator-close = Закрыть жалобу
operator-close-effect = Она перейдёт в закрытые. Игрокам об этом не сообщат.
operator-remove = Удалить сообщение
operator-remove-effect = Сообщение исчезнет из чата навсегда. В жалобе его текст останется.

## Players and their games

operator-search-name = Имя или его часть
operator-search = Найти
operator-search-none = С таким именем никого нет.
operator-manage = Учётная запись
operator-manage-whose = Учётная запись: { $name }
operator-badge-operator = администратор
operator-badge-banned = блокировка
operator-badge-reports = жалоб: { $count }
operator-own-account = Это ваша учётная запись. Здесь её нельзя заблокировать или переименовать.
operator-ban = Заблокировать
operator-ban-title = Заблокировать игрока { $name }?
operator-ban-effect = Игрок больше не сможет войти и сдастся во всех своих партиях. Снятие блокировки партий не вернёт.
operator-ban-operator = Права администратора тоже будут сняты. Вернуть их можно только из командной строки.
operator-unban = Снять блокировку
operator-unban-effect = { $name } снова сможет войти.
operator-rename = Переименовать
operator-rename-effect = { $name } останется в учётной записи и увидит новое имя при следующем посещении. Входить нужно будет с ним.
operator-new-name = Новое имя
operator-games = Неоконченные партии
operator-games-none = Таких партий нет.
operator-game-private = закрытая
operator-game-open = Ещё не началась
operator-game-waiting = Ждём хода: { $name }, с { $time }
operator-abort = Прервать партию
operator-abort-effect = Партия закончится без результата, и вернуть её будет нельзя. Игроки получат уведомление.
operator-abort-link = Ссылка на партию или её идентификатор
operator-abort-no-link = Вставьте адрес страницы партии.
operator-abort-any = Прервать партию по ссылке
operator-abandoned = Партия повреждена, поэтому она убрана из всех списков. Игрокам об этом не сообщат.

## Clubs

operator-clubs-name = Название клуба или его часть
operator-clubs-none = Таких клубов нет.
operator-club-rename = Переименовать клуб
operator-club-rename-effect = Участникам об этом не сообщат, а владельцы смогут снова изменить название и описание.
operator-club-close-title = Закрыть клуб «{ $name }» навсегда?

## Registration and the announcement

operator-registration = Регистрация
operator-registration-who = Кто может зарегистрироваться
operator-mode-open = Все желающие
operator-mode-invitation = Только с кодом приглашения
operator-mode-closed = Никто
operator-mode-flag = Как задано при запуске сервера
operator-mode-default = Как задано при запуске сервера: { $mode }
operator-codes = Коды приглашения
operator-codes-help = Коды действуют, только пока регистрация идёт по приглашениям.
operator-code-uses = Сколько человек
operator-code-days = Сколько дней
operator-code-make = Создать код
operator-code-link = Ссылка для регистрации
operator-code-left = Осталось регистраций: { $count }. Истекает: { $date }
operator-code-withdraw = Отозвать код
operator-code-withdraw-effect = Зарегистрироваться по нему больше будет нельзя. Те, кто уже зарегистрировался, останутся.
operator-announcement-text = Текст
operator-announcement-help = Показывается на всех страницах как есть, без перевода и разметки, пока читатель его не скроет.
operator-announce = Опубликовать
operator-announcement-clear = Снять объявление
operator-announcement-clear-effect = Объявление исчезнет со всех страниц.

## The server's health

operator-doctor-checked = Проверено { $when }. Результаты выводятся на английском и обновляются не чаще двух раз в минуту.
operator-doctor-again = Проверить снова
operator-level-ok = в порядке
operator-level-warning = внимание
operator-level-problem = проблема
operator-subject-settings = Настройки
operator-subject-public_url = Адрес сайта
operator-subject-database = База данных
operator-subject-backups = Резервные копии
operator-subject-queues = Очереди
operator-subject-mail = Почта
operator-subject-telegram = Telegram

## The log

operator-log-empty = Записей пока нет.
operator-log-reason = Причина: { $reason }
operator-log-old = Было: { $value }
operator-log-new = Стало: { $value }
operator-log-game = Партия { $id }
operator-log-club = Клуб { $id }
operator-report-number = Жалоба № { $id }
operator-by-shell = Командная строка
operator-by-shell-user = Командная строка ({ $name })
operator-act-appoint = Назначен администратор
operator-act-dismiss = Сняты права администратора
operator-act-ban = Учётная запись заблокирована
operator-act-unban = Блокировка снята
operator-act-rename = Имя изменено
operator-act-reset_password = Пароль сброшен
operator-act-close_report = Жалоба закрыта
operator-act-remove_chat_message = Сообщение удалено из чата
operator-act-abort_game = Партия прервана
operator-act-set_registration = Изменён порядок регистрации
operator-act-set_announcement = Опубликовано объявление
operator-act-clear_announcement = Объявление снято
operator-act-make_registration_code = Создан код приглашения
operator-act-withdraw_registration_code = Отозван код приглашения
operator-act-rename_club = Клуб переименован
operator-act-close_club = Клуб закрыт
operator-act-rotate_keys = Заменены ключи подписи

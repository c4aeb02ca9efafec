### Refusals of the operator's routes, and of players' reports.

api-title-not_operator = У учётной записи нет прав администратора
api-title-would_lock_out = Администратор потеряет доступ к серверу
api-title-registration_closed = Регистрация закрыта

api-not-operator = Это может сделать только администратор сервера.
api-reason-needed = Укажите причину. Она попадёт в журнал администраторов.
api-last-operator = Это единственный администратор сервера. Сначала нужно назначить другого.
api-ban-self = Нельзя заблокировать себя.
api-rename-self = Имя нужно вам для входа, поэтому меняйте его в своих настройках.
api-registration-closed = Сейчас на этом сервере нельзя зарегистрироваться.
api-code-uses = Укажите число от 1 до { $most }.
api-no-registration-code = Такого кода нет. Возможно, он использован, отозван или истёк.

api-no-report = Такой жалобы нет.
api-no-club = Такого клуба нет. Возможно, он закрыт.
api-no-message = Такого сообщения нет. Возможно, оно удалено.
api-report-closed = Эта жалоба уже закрыта.
api-report-self = Нельзя пожаловаться на себя.
api-report-not-awaited = Партия не ждёт хода от игрока на этом месте.
api-report-limit = Нерассмотренных жалоб у вас уже { $most }. Дождитесь, пока администратор их разберёт.
limited-reports = жалоб
api-no-tournament-reason = У этого решения не указана причина, или она удалена.

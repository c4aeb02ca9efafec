### Reporting a tournament, and what an operator does about one.

report-kind-tournament = Название турнира
report-kind-tournament_reason = Причина, указанная организатором
report-tournament = Пожаловаться на название
report-tournament-help = Вместе с жалобой администратор сервера получит эти слова. Организатору о ней не сообщат.

operator-tab-tournaments = Турниры
operator-tournaments-name = Название турнира или его часть
operator-tournaments-none = Таких турниров нет.
operator-tournament-name = Новое название
operator-tournament-rename = Переименовать турнир
operator-tournament-rename-effect = Новое название получат и его партии. Об этом никому не сообщат, а организаторы не смогут вернуть прежнее.
operator-tournament-cancel = Отменить турнир
operator-tournament-cancel-title = Отменить турнир «{ $name }» навсегда?
operator-tournament-cancel-effect = Новых туров не будет. Участникам сообщат об отмене, но не о том, кто и почему её сделал.
operator-report-organiser = Организатор: { $name }
operator-reason-remove = Удалить причину
operator-reason-remove-effect = Решение останется в турнире, но без этих слов. В жалобе они сохранятся.
operator-reason-removed = удалено из турнира
operator-log-tournament = Турнир { $id }
operator-act-rename_tournament = Турнир переименован
operator-act-cancel_tournament = Турнир отменён
operator-act-remove_tournament_reason = Удалена причина, указанная организатором

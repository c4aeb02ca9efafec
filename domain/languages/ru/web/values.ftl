### The printed values: the form, adopting a file, and which set a game uses.

values-title = Значения из коробки
values-title-of = { $game }: значения из коробки
values-why = Некоторые числа напечатаны только на компонентах, и вместо них Parvis использует условные. Если у вас есть коробка, введите настоящие. Получится файл, который сможет принять клуб или администратор сервера.
values-invitation = Есть коробка? Введите значения из неё
values-open-form = Ввести значения
values-no-such-game = Такой игры нет.
values-all-games = Все игры

## The form

values-how = В полях стоят наши условные значения. Исправьте значение или отметьте, что оно совпало. Прерваться можно в любой момент: работа сохраняется в этом браузере, а непроверенное остаётся помеченным как условное.
values-not-kept = Этот браузер не даёт сохранить работу. Скачайте файл, прежде чем уйти.
values-progress = Проверено: { $done } из { $all }
values-section-progress = { $done } из { $all }
values-section-faulty = Есть ошибка
values-confirmed = Как в коробке
values-confirm-all = Здесь всё как в коробке
values-next = Следующий раздел
values-sketch = Это наш набросок. В коробке всё выглядит иначе.
values-numbered = { $thing } { $number }
values-add = Добавить: { $thing }
values-remove = Убрать: { $thing }
values-remove-question = Убрать «{ $thing }»?
values-remove-consequence = Всё, что вы здесь ввели, пропадёт.
values-remove-verb = Убрать
values-range = Введите целое число от { $least } до { $most }.
values-unchecked = Сейчас не удалось проверить значения. { $cause }
values-mend-first = Сначала исправьте отмеченное значение.
values-file = Ваш файл
values-file-help = Скачать его можно в любой момент, а потом загрузить здесь и продолжить, в том числе на другом устройстве. Чтобы играть с ним, отправьте его организатору клуба или администратору сервера.
values-download = Скачать файл
values-load = Продолжить из файла
values-loaded = Файл загружен.
values-load-question = Заменить вашу работу этим файлом?
values-load-verb = Заменить
values-lose-work = Всё, что вы ввели в этом браузере и не скачали, пропадёт.
values-other-game = Этот файл — для другой игры: { $game }.
values-rearranged = Этот файл перестроен вручную, и форма не может его показать. Принять его всё равно можно.
values-fault-at = { $key }: { $detail }
values-reset = Начать заново
values-reset-question = Начать заново?

## Which set is in use

values-source-built_in = Встроенные значения
values-source-directory = Значения этого сервера, редакция { $revision }
values-source-server = Значения этого сервера, редакция { $revision }
values-source-club = Значения клуба, редакция { $revision }
values-source-other = Прежние или импортированные значения, редакция { $revision }
values-stand-ins = { $count ->
    [0] условных значений нет
    [one] { $count } условное значение
    [few] { $count } условных значения
   *[many] { $count } условных значений
}

## Adopting a file

values-title-club = { $club }: значения из коробки
values-back-to-club = Вернуться в клуб
values-in-use = Для новых столов:
values-adopt = Принять файл
values-adopt-verb = Принять
values-adopt-server = Он будет действовать за новыми столами этого сервера, если у их клуба нет своего. В уже созданных партиях значения не изменятся.
values-adopt-club = Он будет действовать за новыми столами клуба. В уже созданных партиях значения не изменятся. Партии с собственными значениями клуба учитываются в его рейтинге, но не в рейтинге сервера.
values-adopt-whole = Файл заменяет действующий набор целиком: исправления, которых в нём нет, пропадут.
values-correct = Исправить этот набор
values-adopt-own = Взять то, что введено в этом браузере
values-adopt-file = Файл компонентов
values-adopt-no-file = Выберите файл.
values-adopted = Теперь за новыми столами действует этот файл.
values-reason = Причина для журнала администраторов
values-drop = Отказаться от файла
values-drop-server = Новые столы вернутся к встроенным значениям или к каталогу компонентов сервера, если он задан. В уже созданных партиях значения не изменятся. Если файл ещё может понадобиться, сначала скачайте его.
values-drop-club = Новые столы клуба вернутся к значениям сервера. В уже созданных партиях значения не изменятся. Если файл ещё может понадобиться, сначала скачайте его.
values-dropped = За новыми столами этот файл больше не действует.
operator-act-adopt_components = Принят файл компонентов
operator-act-drop_components = Отменён файл компонентов

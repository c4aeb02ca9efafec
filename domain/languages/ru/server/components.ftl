### Checking and adopting component files.

api-components-fault = Так не получится: { $cause }.
api-components-unreadable = Это не файл компонентов. { $cause }
api-components-unsound = В файле компонентов ошибка в `{ $key }`. { $cause }
api-components-other-game = Этот файл — для игры «{ $given }», а не «{ $wanted }».
api-components-range = нужно целое число от { $least } до { $most }

component-cause-whole = нужно целое число
component-cause-byte = нужно целое число от 0 до 255
component-cause-switch = нужно true или false
component-cause-string = нужна строка
component-cause-name = нужно название в кавычках
component-cause-list = нужен список
component-cause-object = нужен объект

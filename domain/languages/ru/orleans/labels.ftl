### The choices that a player of Orléans is offered.

orleans-label-veto = Убрать { $tile-acc }
orleans-label-recall = { $place }: отозвать { $piece-acc } с ячейки { $space }
orleans-label-draw = Достать { $tiles-acc }
orleans-label-assign = { $place }: выставить { $piece-acc }
orleans-label-assign-as = { $place }: выставить { $piece-acc } вместо { $need-gen }
orleans-label-fill = Выставить { $place-to } { $pieces-acc }
orleans-label-fill-blocked = Выставить { $place-to } { $pieces-acc }, хотя действие пока недоступно
orleans-label-commit = Завершить планирование
# `$action` is one of the actions below, or a place's effect from the glossary.
orleans-label-perform = { $place }: { $action }
orleans-label-pass = Спасовать
orleans-label-buy-follower = Купить { $follower-acc } за { $price-acc }
orleans-label-recruit = Нанять { $follower-acc }
orleans-label-recruit-gaining = { $reward-id ->
    [empty] Нанять { $follower-acc } без награды
   *[other] Нанять { $follower-acc } и получить { $reward }
}
orleans-label-take-tile = { $needs-id ->
    [empty] { $tile } (без подданных): { $effect }
   *[other] { $tile } ({ $needs }): { $effect }
}
orleans-label-travel = { $good-id ->
    [empty] { CAPITAL($town-to) } { $way-by }, без товара
   *[other] { CAPITAL($town-to) } { $way-by }, забрав { $good-acc }
}
orleans-label-send = Отправить { $follower-acc } на деяние «{ $deed }»: { $gains-id ->
    [empty] без награды
   *[other] { $gains }
}
orleans-label-buy-development = Купить { $development-acc } за { $price-acc }
orleans-label-install = { $place }: технология вместо { $need-gen }
orleans-label-shelter = Вернуть монаха в мешочек и укрыться от события
orleans-label-retrain = Обменять 1 { $good-acc } на { $development-acc }
orleans-label-give-good = Отдать 1 { $good-acc }
orleans-label-pay = Заплатить { $price-acc }
orleans-label-owe = Остаться в долгу (нужно заплатить { $price-acc }) и отдать под пытками { $items-acc }
orleans-label-surrender = Отдать { $item }

## Leaving it be

orleans-label-veto-none = Ничего не убирать
orleans-label-place-none = Никого не выставлять
orleans-label-face-event = Оставить монаха и принять событие
orleans-label-leave-corpses = Оставить их на рынке
orleans-label-perform-later = Отложить на другой ход
orleans-label-buy-nothing = Ничего не покупать
orleans-label-stay = Остаться { $town-in }
orleans-label-send-no-more = Больше никого не отправлять
orleans-label-bury-no-more = Больше не хоронить
orleans-label-keep-technology = Приберечь технологию
orleans-label-keep-indulgences = Пока не разыгрывать индульгенции

## The Plague

orleans-label-trim = Расчистить рынок: убрать { $corpses-acc } в мешочек
orleans-label-sweep = Убрать { $corpses-acc } в мешочек
orleans-label-bury = Похоронить труп за { $price-acc }
orleans-label-train = За { $price-acc } продвинуться по шкале { $track-genpl }
orleans-label-train-gaining = { $reward-id ->
    [empty] За { $price-acc } продвинуться по шкале { $track-genpl } без награды
   *[other] За { $price-acc } продвинуться по шкале { $track-genpl } и получить { $reward }
}
orleans-label-take-indulgence = Взять карту «{ $card }» ({ $points })
orleans-label-search-deck = Посмотреть 3 карты из колоды и оставить одну
orleans-label-buy-indulgence = Купить карту из колоды за { $price-acc }
orleans-label-draw-indulgence = Взять карту из колоды
orleans-label-play = Разыграть карту «{ $card }» ({ $points })
orleans-label-play-clearing = Разыграть карту «{ $card }» ({ $points }) и избавиться от { $corpses-gen }

## What a place would do just now

orleans-action-recruit = { $reward-id ->
    [empty] нанять { $follower-acc } без награды
   *[other] нанять { $follower-acc } и получить { $reward }
}
orleans-action-heal = отдать { $follower-acc } за шаг по шкале
orleans-action-heal-gaining = { $reward-id ->
    [empty] отдать { $follower-acc }, продвинуться по шкале без награды
   *[other] отдать { $follower-acc }, продвинуться по шкале и получить { $reward }
}
orleans-action-build = построить факторию { $town-in }
orleans-action-build-for-fee = построить факторию { $town-in } за { $fee-acc }

## The items of a reward

# They follow «получить» or «дают», so they are in the accusative.

orleans-gain-coins = { $coins-acc }
orleans-gain-development = { $development-acc }
orleans-gain-good = 1 { $good-acc }
orleans-gain-farmer-technology = жетон технологии для ячейки фермера
orleans-gain-technology = жетон технологии
orleans-gain-first-tile = тайл места из стопки I
orleans-gain-tile = тайл места
orleans-gain-draw-limit = право доставать { $limit ->
    [one] { $limit } жетон
    [few] { $limit } жетона
   *[many] { $limit } жетонов
}
orleans-gain-citizen = горожанина

# Follows the bonus of a deed's last space.
orleans-label-citizen = горожанин

## What can be lost

# They follow «отдать» or «теряет», so they are in the accusative.

orleans-item-unbuilt-station = непостроенную факторию
orleans-item-station = факторию { $town-in }
orleans-item-random-follower = случайного подданного из мешочка
orleans-item-follower = { $follower-acc }
orleans-item-development = 1 очко развития
orleans-item-good = 1 { $good-acc }
orleans-item-tile = { $tile-acc }
orleans-item-held-technology = неразмещённый жетон технологии
orleans-item-installed-technology = технологию { $place-from }

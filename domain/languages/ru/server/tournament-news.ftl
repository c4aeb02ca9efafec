### What entrants and clubs are told of a tournament.

notice-game-in-round = { $title }, тур { $round } ({ $ruleset })
notice-game-in-final = { $title }, финал ({ $ruleset })
tournament-news-heading = Игроку { $recipient }, турнир «{ $name }»
mail-tournament-subject = [Parvis] Турнир: { $name }
mail-mixed-subject = [Parvis] Новости ваших партий и турниров
mail-open-tournament = Открыть турнир

## Rounds

tournament-news-opened = Открыта запись на турнир в { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
   *[many] { $rounds } туров
}.
tournament-news-round = Начался тур { $round } из { $rounds }.
tournament-news-final = Начался финал.
tournament-news-your-game = Ваша партия уже идёт.
tournament-news-bye = В этом туре вы свободны от игры.
tournament-news-not-in-final = Вы не вошли в число финалистов.
tournament-news-round-ends = Срок окончания тура: { $date }.

## The final standings

tournament-news-over = Турнир окончен.
tournament-news-revised = После решения организатора итоги подведены заново.
tournament-news-winners = { $count ->
    [1] Побеждает { $winners }.
    [5] В числе разделивших первое место — { $winners }.
   *[other] Первое место делят { $winners }.
}
tournament-news-your-rank = Ваше место: { $rank } из { $entrants }. Ваши очки: { $points }.
tournament-news-decimal = { $whole },{ $fraction }

## Changes

tournament-news-extended = Организатор продлил тур.
tournament-news-ruled = Организатор вынес решение об итоге вашей партии тура { $round }.
tournament-news-ruled-final = Организатор вынес решение об итоге финала.
tournament-news-removed = Организатор снял вас с турнира.
tournament-news-absent = Вы проиграли две партии подряд из-за пропущенных ходов и больше не участвуете в жеребьёвке. Чтобы продолжить, запишитесь снова.
tournament-news-taken-in = Вы больше не в запасе: организатор отдал вам место участника.
tournament-news-cancelled = Турнир отменён.
tournament-news-reason = Причина, которую назвал организатор: { $words }

## The embargo on a duplicate round

link-over-sealed = Ход, для которого была эта ссылка, позади. За другими столами играют тот же расклад, поэтому войдите на сайт, чтобы узнать, что было дальше.
telegram-group-sealed = За другими столами играют тот же расклад, поэтому группа не может следить за этой партией. В ваш личный чат с ботом ходы приходят по-прежнему.

jewels-name = Klejnoty
jewels-blurb = Zamieniaj klejnoty, układaj je po trzy w linii i wywołuj kaskady.
jewels-rules-move = Zamień dwa sąsiednie klejnoty, aby ułożyć linię z co najmniej trzech takich samych. Linia znika, klejnoty nad nią opadają, a z góry wpadają nowe.
jewels-rules-points = Linia z trzech klejnotów daje 300 punktów, z czterech 800, a z pięciu 2000. Liczą się też linie, które powstają, gdy klejnoty opadają.
jewels-rules-modes = W trybie „Na luzie” masz 30 ruchów. „Plansza dnia” jest przez cały dzień taka sama dla wszystkich, a do tabeli rekordów liczy się pierwsza próba. W trybie „Na czas” zdobądź punkty wymagane na każdym poziomie, zanim minie czas.
jewels-rules-flame = Cztery w linii tworzą płomień. Zabiera on ze sobą osiem sąsiednich klejnotów.
jewels-rules-star = Linie, które się spotykają, tworzą gwiazdę. Czyści ona swój rząd i swoją kolumnę.
jewels-rules-prism = Pięć w linii tworzy pryzmat. Zamień go z klejnotem, aby zebrać wszystkie tego rodzaju. Każdy krok kaskady podwaja punkty, najwyżej do ośmiokrotności.
jewels-goal = Układaj linie z co najmniej trzech takich samych klejnotów.

jewels-mode = Tryb
jewels-relaxed = Na luzie
jewels-daily = Plansza dnia
jewels-timed = Na czas
jewels-daily-of = Plansza dnia, { $day }
jewels-gems = Klejnoty
jewels-power = Z bonusami
jewels-plain = Zwykłe
jewels-power-relaxed = Na luzie, z bonusami
jewels-power-daily = Plansza dnia, z bonusami
jewels-power-timed = Na czas, z bonusami
jewels-power-daily-of = Plansza dnia z bonusami, { $day }
jewels-bad-gems = „{ $text }” to nie rodzaj klejnotów. Wybierz plain lub power.
jewels-needs-power = „{ $text }” to klejnot bonusowy, więc wymaga gry z bonusami (gems=power).
jewels-future-day = Plansza na dzień { $day } nie została jeszcze wylosowana.
jewels-seed = Ziarno losowania (opcjonalnie)
jewels-bad-mode = Nie ma trybu „{ $text }”. Dostępne tryby to relaxed, daily i timed.
jewels-bad-seed = „{ $text }” to nie ziarno losowania. Ziarno to liczba całkowita od 0 do 18446744073709551615.
jewels-no-seed = Ten zapis nie zawiera ziarna losowania. Ziarno pozostaje ukryte do końca gry, a dla planszy dnia – do końca dnia.
jewels-daily-fixed = Plansza dnia jest taka sama dla wszystkich, więc nie można podać ziarna losowania, pozycji ani ruchów.
jewels-ready-line = W tej pozycji jest już linia z trzech klejnotów.

jewels-score = Wynik
jewels-moves-left = Pozostałe ruchy
jewels-level = Poziom
jewels-next-level = Cel poziomu
jewels-chart = Wynik w trakcie gry

jewels-cell-1 = { $cell }, czerwony kwadrat
jewels-cell-2 = { $cell }, zielony pięciokąt
jewels-cell-3 = { $cell }, niebieski diament
jewels-cell-4 = { $cell }, żółty romb
jewels-cell-5 = { $cell }, fioletowy trójkąt
jewels-cell-6 = { $cell }, pomarańczowy sześciokąt
jewels-cell-7 = { $cell }, białe koło
jewels-flame-1 = { $cell }, czerwony płomień
jewels-flame-2 = { $cell }, zielony płomień
jewels-flame-3 = { $cell }, niebieski płomień
jewels-flame-4 = { $cell }, żółty płomień
jewels-flame-5 = { $cell }, fioletowy płomień
jewels-flame-6 = { $cell }, pomarańczowy płomień
jewels-flame-7 = { $cell }, biały płomień
jewels-star-1 = { $cell }, czerwona gwiazda
jewels-star-2 = { $cell }, zielona gwiazda
jewels-star-3 = { $cell }, niebieska gwiazda
jewels-star-4 = { $cell }, żółta gwiazda
jewels-star-5 = { $cell }, fioletowa gwiazda
jewels-star-6 = { $cell }, pomarańczowa gwiazda
jewels-star-7 = { $cell }, biała gwiazda
jewels-prism = { $cell }, pryzmat

jewels-prompt-start = Przesuń klejnot albo wybierz go, a potem sąsiedni.
jewels-prompt-timed = Przesuń klejnot albo wybierz go, a potem sąsiedni. Zegar ruszy po twoim pierwszym ruchu.
jewels-prompt-target = Wybierz sąsiedni klejnot do zamiany.
jewels-swapped =
    { PLURAL($points) ->
        [one] Zamieniono { $from } i { $to }: { $points } punkt.
        [few] Zamieniono { $from } i { $to }: { $points } punkty.
        [many] Zamieniono { $from } i { $to }: { $points } punktów.
       *[other] Zamieniono { $from } i { $to }: { $points } punktu.
    }
jewels-dealt-anew = Zabrakło możliwych zamian, więc wylosowano nową planszę.
jewels-made-flame = Płomień!
jewels-made-star = Gwiazda!
jewels-made-prism = Pryzmat!
jewels-new-level = Poziom { $level }!
jewels-no-line = To niedozwolony ruch: ta zamiana nie tworzy linii z trzech klejnotów.
jewels-not-neighbours = To niedozwolony ruch: zamieniać można tylko klejnoty stykające się bokami.

# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Polski
site-tagline = Klasyczne gry planszowe
site-description = Graj solo, z komputerem albo ze znajomymi przez link. Bez konta, bez reklam, bez aplikacji.
site-games = Gry
site-skip = Przejdź do treści
language-label = Język
language-current = Język: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = Jak w przeglądarce

home-tables = Twoje gry
home-waiting =
    { PLURAL($count) ->
        [one] { $count } gra czeka na twój ruch
        [few] { $count } gry czekają na twój ruch
        [many] { $count } gier czeka na twój ruch
       *[other] { $count } gry czeka na twój ruch
    }
home-your-move = Twój ruch
home-answer = Odpowiedz
home-in-play = W toku
home-finished = Zakończona
home-won = Wygrana
home-lost = Przegrana
home-drawn = Remis
home-damaged = Uszkodzony stół
home-against = Kontra { $names }
home-against-computer = Z komputerem ({ $level })
home-among = { $names }
home-newer = Nowsze gry
home-moves =
    { PLURAL($count) ->
        [one] { $count } ruch
        [few] { $count } ruchy
        [many] { $count } ruchów
       *[other] { $count } ruchu
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktu
    }
home-more = Starsze gry
home-all-waiting = Pokaż wszystkie
home-invited = Twoje zaproszenie czeka, aż ktoś je przyjmie.
home-today = Dzisiejsze wyzwania
tables-all = Wszystkie
tables-none = Nie ma tu jeszcze gier. Gra trafia na listę po pierwszym ruchu albo gdy dołączy do niej ktoś ze znajomych.
home-find = Mam kod
home-find-label = Kod stołu lub pokoju
home-find-go = Otwórz
forget-title = Usuń moje gry i imię
forget-warning = Dotyczy to wszystkiego z tej przeglądarki. Twoje gry, rekordy i prowadzone przez ciebie pokoje zostaną usunięte na zawsze. W grach z innymi zwolnisz miejsce, a twoje imię zniknie.
forget-confirm = Usuń wszystko
forget-done = Usunięto wszystko z tej przeglądarki.
forget-all-devices = Twoje inne urządzenia to też ty, więc dotyczy to również ich. Zostaną wylogowane.
forget-done-but-own = Usunięto wszystko, co twoje. Do tej przeglądarki wróciły gry, które miała przed użyciem twojego linku.
forget-signed-out = Wylogowano cię z pokoju. Twoje imię i gry w nim zostają.
forget-done-but-lent = Usunięto wszystko, co powstało w tej przeglądarce. Gry i pokoje otwarte tu przez prywatny link zostają, razem z twoim dotychczasowym imieniem w nich, bo należą do przeglądarki, z której pochodzi link. Zostaje też gra, którą wciąż z kimś toczysz. Możesz je usunąć w tamtej przeglądarce.

player-default = Gracz { $number }
player-computer = Komputer
player-computer-numbered = Komputer { $number }
player-told-apart = Gracz { $number } ({ $name })
role-you = Ty
role-open = Wolne miejsce
role-stand-in = Komputer w zastępstwie
role-reopened = Miejsce zwolnione
role-helped = Z ruchami komputera
presence-here = Jest online
presence-away = Jest offline
seats-label = Gracze
seats-to-move = Na ruchu
seats-wins =
    { PLURAL($count) ->
        [one] { $count } wygrana
        [few] { $count } wygrane
        [many] { $count } wygranych
       *[other] { $count } wygranej
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } remis
        [few] { $count } remisy
        [many] { $count } remisów
       *[other] { $count } remisu
    }
seats-place = { $number }. miejsce

board-label = Plansza
board-skip = Pomiń planszę
board-columns = Kolumny
board-turn = Obróć planszę
board-keys = Poruszaj się po planszy strzałkami i wybieraj klawiszem Enter.
column-open = Wrzuć na { $cell }
column-full = { $cell }, kolumna pełna
cell-empty = { $cell }, puste
cell-selected = { $cell }, wybrano
cell-reachable = { $cell }, możliwy ruch
cell-hinted = { $cell }, podpowiedź
clock-left = Pozostały czas
clock-low = Zostało mniej niż dziesięć sekund.
clock-none = Bez zegara
clock-custom = Inne tempo gry
clock-other = Inne
clock-help = Tempo gry: minuty + sekundy dodawane za ruch
clock-of = Tempo { $clock }
clock-days-help = Albo graj powoli: dni na każdy ruch
clock-days =
    { PLURAL($count) ->
        [one] { $count } dzień
        [few] { $count } dni
        [many] { $count } dni
       *[other] { $count } dni
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } dzień na ruch
        [few] { $count } dni na ruch
        [many] { $count } dni na ruch
       *[other] { $count } dni na ruch
    }
clock-left-days = { $days } d
clock-left-days-hours = { $days } d { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name }: twój ruch.
status-their-move = Ruch ma { $name }.
status-thinking = { $name } myśli…
status-open-seat = Czekamy, aż dołączy ktoś ze znajomych.
status-watching = Oglądasz grę.
status-selected = Wybrano { $cell }.
status-targets = Może pójść na { $cells }.
status-no-targets = Nie może się ruszyć.
status-gauge = { $label }: { $count }.
status-wins = { $name } wygrywa!
status-draw = Remis.
status-resigned = { $name } poddaje się.
status-out-of-time = Czas minął.
status-flagged-draw = { $name } przekracza czas, ale druga strona nie ma już czym wygrać.
status-flagged = { $name } przekracza czas.
status-timed-out = { $name } przekracza czas, więc dalej gra komputer.
status-recorded = Tak podaje zapis partii.
status-decided = O wyniku tej partii zdecydowała osoba prowadząca.
status-first-move = Zrób pierwszy ruch, zanim minie czas.
status-agreed = Gracze zgodzili się na remis.
status-absent = { $name }: brak pierwszego ruchu w wyznaczonym czasie.
status-stopped = Gra została przerwana.
status-final-score = Wynik końcowy: { $count }.
status-play-on = Pozostali mogą grać dalej o kolejne miejsca.
status-paused = Gra jest wstrzymana.
status-start = Kliknij planszę, aby zacząć.
status-again = Kliknij „{ action-again }”, aby zagrać ponownie.
status-next = Zaczęła się nowa gra. Kliknij „{ action-next }”, aby do niej przejść.
status-next-early = Zaczęła się nowa gra. Kliknij „{ action-next }”, aby do niej przejść.
status-joined = { $name } dołącza do gry.
status-reopened = { $name } już nie gra, a miejsce jest znów wolne.
status-handed-over = { $name } ma teraz zastępstwo: gra komputer.
status-returned = { $name } wraca do gry.
status-undone = Cofnięto grę do wcześniejszego ruchu.
status-declined = { $name } odmawia.
status-withdrawn = { $name } wycofuje prośbę.
status-draw-lapsed = Ten ruch anulował twoją propozycję remisu.
status-request-lapsed = Ten ruch anulował twoją prośbę.
status-unseated = Usunięto cię z tego stołu.
status-slow = Serwer odpowiada powoli. Wysyłamy twój ruch…
status-offline = Brak połączenia. Próbujemy ponownie…
status-offline-clocks = Jeśli to awaria serwera, ten czas wróci na zegary.
status-stop-refresh = Przestań odświeżać stronę
status-refresh = Odśwież stronę
status-still = Ta strona się nie odświeża, więc nie zobaczysz, co robią inni.
status-follow = Odświeżaj na bieżąco
title-your-move = Twój ruch · { $game }
title-invited = Zagraj z nami: { $game }
title-invited-by = { $name } zaprasza cię do gry „{ $game }”

card-you-won = Wygrywasz!
card-own-place = Zajmujesz { $number }. miejsce.
card-stand-in-won = Komputer dokończył grę za ciebie, więc wygrana należy do niego.
card-next-begun = Następna gra już się zaczęła.
card-par = Wynik komputera na tej planszy: { $count }.
card-stars =
    { PLURAL($count) ->
        [one] { $count } gwiazdka na trzy
        [few] { $count } gwiazdki na trzy
        [many] { $count } gwiazdek na trzy
       *[other] { $count } gwiazdek na trzy
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } prosi o cofnięcie { $count } ruchu.
        [few] { $name } prosi o cofnięcie { $count } ruchów.
        [many] { $name } prosi o cofnięcie { $count } ruchów.
       *[other] { $name } prosi o cofnięcie { $count } ruchu.
    }
ask-play-on = { $name } chce grać dalej.
ask-draw = { $name } proponuje remis.
ask-next = { $name } proponuje nową grę: { $game }
ask-waiting = Czekamy na odpowiedź: { $names }

say-title = Powiedz coś
say-good-game = Dzięki za grę
say-your-turn = Twoja kolej
say-well-played = Brawo
say-oops = Ups
say-said = { $name } mówi: { $phrase }
say-too-often = Poczekaj kilka sekund, zanim znów coś powiesz.

hint-move = Spróbuj { $move }.
hint-unranks = Z podpowiedzią ta gra nie będzie się liczyć do tabeli rekordów.
hint-anyway = Mimo to podpowiedz
hint-win =
    { PLURAL($count) ->
        [one] Przy najlepszej grze wygrasz w { $count } ruchu.
        [few] Przy najlepszej grze wygrasz w { $count } ruchach.
        [many] Przy najlepszej grze wygrasz w { $count } ruchach.
       *[other] Przy najlepszej grze wygrasz w { $count } ruchu.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Przy najlepszej grze wygrasz różnicą { $count } pionka.
        [few] Przy najlepszej grze wygrasz różnicą { $count } pionków.
        [many] Przy najlepszej grze wygrasz różnicą { $count } pionków.
       *[other] Przy najlepszej grze wygrasz różnicą { $count } pionków.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Przy najlepszej grze przeciwnika przegrasz różnicą { $count } pionka.
        [few] Przy najlepszej grze przeciwnika przegrasz różnicą { $count } pionków.
        [many] Przy najlepszej grze przeciwnika przegrasz różnicą { $count } pionków.
       *[other] Przy najlepszej grze przeciwnika przegrasz różnicą { $count } pionków.
    }
hint-draw = Przy najlepszej grze będzie remis.
hint-loss =
    { PLURAL($count) ->
        [one] Przy najlepszej grze przeciwnika przegrasz w { $count } ruchu.
        [few] Przy najlepszej grze przeciwnika przegrasz w { $count } ruchach.
        [many] Przy najlepszej grze przeciwnika przegrasz w { $count } ruchach.
       *[other] Przy najlepszej grze przeciwnika przegrasz w { $count } ruchu.
    }

action-new = Nowa gra
action-again = Jeszcze raz
action-next = Następna gra
action-undo = Cofnij
action-more = Więcej
action-hint = Podpowiedź
action-draw = Zaproponuj remis
action-pause = Pauza
action-resume = Wznów
action-review = Omówienie
action-full-size = Pełny rozmiar
action-type = Wpisz ruch
action-play = Zagraj
action-resign = Poddaj się
action-resign-confirm = Tak, poddaję się
action-leave = Opuść grę
action-leave-confirm = Niech gra za mnie komputer
action-agree = Przyjmij
action-decline = Odrzuć
action-withdraw = Wycofaj prośbę
action-join = Dołącz
action-return = Wróć na miejsce
action-save = Zapisz
action-copy = Kopiuj
action-copied = Skopiowano
action-share = Udostępnij
offer-join = Czeka na ciebie miejsce.
offer-join-next = Czeka na ciebie miejsce w następnej grze.
offer-return = Gra za ciebie komputer.
offer-away = { $name } jest offline od pięciu minut.
offer-waiting = Możesz poczekać, aż { $name } wróci do gry, albo grać dalej bez tej osoby.
offer-slow = { $name } myśli już od pięciu minut.
offer-moved = Zaproszenie dotyczy teraz innej gry. Kliknij „{ action-join }”, aby ją zobaczyć.
offer-reopen = Zwolnij miejsce
offer-hand-over = Oddaj miejsce komputerowi
level-up = Ciągle wygrywasz. Czas na poziom „{ $level }”?
level-down = Chcesz łatwiejszej gry, na poziomie „{ $level }”?
level-try = Spróbuj

panel-who = Kto gra
who-computer = Komputer
who-friend = Znajomy przez link
who-here = Na tym urządzeniu
who-level = Poziom komputera
who-mixed = Mieszany skład
who-starts = Kto zaczyna
who-starts-other = Przeciwnik
remove-title = Usuń ze stołu: { $name }
remove-confirm = Usuń
prefer-sound = Dźwięk
prefer-numbers = Numery ruchów
prefer-confirming = Dwa dotknięcia na telefonie
prefer-muted = Ukryj wiadomości
wish-me = Ja
wish-beginner = Nowicjusz
wish-easy = Łatwy
wish-medium = Średni
wish-hard = Trudny
wish-friend = Znajomy
panel-presets = Rodzaj gry
seat-number = Miejsce { $number }
name-label = Twoje imię (opcjonalnie)
name-title = Imiona
setup-position = Pozycja początkowa (opcjonalnie)
setup-start = Zacznij
setup-propose = Zaproponuj tę grę
setup-instead = Zagraj w to zamiast gry „{ $game }”, przez wysłany już link
setup-rare = Więcej opcji
invite-title = Wyślij ten link znajomym
invite-link = Link do tego stołu
invite-qr = Kod QR linku
invite-code = Albo kliknij „{ home-find }” na stronie głównej i wpisz:
invite-loopback = Ten link działa tylko na tym komputerze. Aby udostępnić Parlour w sieci lokalnej, uruchom go poleceniem { $command }
invite-local = Ten link działa tylko w tej sieci.
share-title = Udostępnij i zapisz
share-watch = Każdy, kto ma ten link, może oglądać grę
share-watch-or-join = Każdy, kto ma ten link, może oglądać grę lub zająć wolne miejsce
share-steps = Przejrzyj ruch po ruchu
share-record = Pobierz zapis partii
seat-link-title = Kontynuuj na innym urządzeniu
seat-link-label = Prywatny link do twojego miejsca. Kto go ma, może grać jako ty, więc zachowaj go dla siebie.
embed-title = Umieść tę grę na swojej stronie
embed-label = Wklej ten kod na swoją stronę
delete-title = Usuń ten stół
delete-warning = Tego nie da się cofnąć. Jeśli grają tu znajomi, stół zostanie dla nich, a ty zwolnisz miejsce.
delete-confirm = Usuń
rules-title = Jak grać

rank-ranked = Ta gra liczy się do tabeli rekordów, o ile nie użyjesz podpowiedzi.
rank-entered = Ten wynik liczy się do tabeli rekordów.
rank-none = Ta gra nie liczy się do tabeli rekordów.
rank-not-first = Do tabeli rekordów liczy się tylko twoja pierwsza gra na tej planszy.
rank-hinted = Użyto podpowiedzi, więc ta gra nie liczy się do tabeli rekordów.
rank-given = Ta gra nie liczy się do tabeli rekordów, bo jej planszę wybrano, a nie wylosowano.
rank-past-day = To plansza z wcześniejszego dnia, więc nie liczy się do tabeli rekordów.
rank-too-late = Dzień tej planszy już minął, więc nie liczy się ona do tabeli rekordów.
rank-in-room = Gra w pokoju nie liczy się do tabeli rekordów.
rank-not-own-page = Ta gra nie liczy się do tabeli rekordów. Liczy się tylko pierwsza próba rozpoczęta bezpośrednio w tej witrynie.
rank-struck-out = Administrator strony usunął tę grę z tabeli rekordów.
rank-first-game = Przejdź do swojej pierwszej gry
rank-name = Podpisz ten wynik swoim imieniem
challenge-target = Wynik do pobicia: { $count }
challenge-won = Wynik { $count } pobity!
challenge-lost = Do pobicia był wynik { $count }.
challenge-link = Rzuć wyzwanie znajomym: „Pobij mój wynik na tej planszy”
daily-streak =
    { PLURAL($count) ->
        [one] { $count } dzień z rzędu
        [few] { $count } dni z rzędu
        [many] { $count } dni z rzędu
       *[other] { $count } dnia z rzędu
    }
daily-next = Następna plansza za
daily-new-day = Od otwarcia tej strony zaczął się nowy dzień, więc planszę wczytano od nowa.
daily-under-way = Dzisiejszą planszę masz już zaczętą przy innym stole. Najpierw dokończ ją tam.
daily-share = Udostępnij swój wynik. Nikomu nic w ten sposób nie podpowiesz.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } punkt
        [few] { $game }, { $day }: { $count } punkty
        [many] { $game }, { $day }: { $count } punktów
       *[other] { $game }, { $day }: { $count } punktu
    }
scores-title = Tabela rekordów
scores-place = Miejsce
scores-name = Imię
scores-score = Wynik
scores-date = Data
scores-nameless = Anonim
scores-empty = Nie ma jeszcze wyników. Twój może być pierwszy.
scores-earlier = Poprzedni dzień
scores-later = Następny dzień
scores-play = Zagraj teraz

replay-moves = Ruchy
replay-first = Na początek
replay-previous = Poprzedni ruch
replay-next = Następny ruch
replay-last = Na koniec
replay-start = Pozycja początkowa.
replay-position = Ruch { $number } z { $total }.
replay-branch = Graj od tej pozycji
replay-back = Wróć do stołu
replay-leave-line = Wróć do ruchów z partii
review-working = Trwa przygotowywanie omówienia. Strona odświeży się sama.
review-mistakes = Punkty zwrotne
review-move = Ruch { $number }: { $move }
review-threw-win = Tym ruchem { $name } wypuszcza wygraną z rąk. Wygrywało { $move }.
review-threw-draw = Teraz { $name } może wymusić wygraną. Do remisu prowadziło { $move }.
review-missed-win = { $name } przeocza tu forsowną wygraną, która zaczyna się od { $move }.
review-missed-defence = Teraz { $name } może wymusić wygraną. Lepsze było { $move }: po tym ruchu nie znaleziono forsownej przegranej.
review-lost-ground = { $name }: szanse spadły z około { $from }% do { $to }%. Lepsze było { $move }.
review-hastened = Teraz { $name } może od razu wygrać. Ruch { $move } pozwalał bronić się dłużej.
review-lost-from-start = Przy najlepszej grze przeciwnika ta partia była przegrana od początku. Nie zawinił żaden ruch.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name }: wygrana w { $count } ruchu.
        [few] { $name }: wygrana w { $count } ruchach.
        [many] { $name }: wygrana w { $count } ruchach.
       *[other] { $name }: wygrana w { $count } ruchach.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name }: wygrana różnicą { $count } pionka.
        [few] { $name }: wygrana różnicą { $count } pionków.
        [many] { $name }: wygrana różnicą { $count } pionków.
       *[other] { $name }: wygrana różnicą { $count } pionków.
    }
review-missed-points = Ruch { $move } dałby dużo więcej punktów.
review-turning-point = O losach partii zdecydował { $number }. ruch: { $move }
review-try-again = Spróbuj ponownie
review-show-win = Pokaż forsowną wygraną
review-queued = Twoje omówienie czeka w kolejce.
review-chances = Kto stał lepiej, w procentach
analysis-title = Analizuj
analysis-best = Najlepsze ruchy
analysis-wins = { $name }: można wymusić wygraną.
analysis-better = { $name }: lepsza pozycja, około { $count }% szans.
analysis-level = Pozycja jest mniej więcej równa.
analysis-in-play = Analiza jest wyłączona, dopóki grają tu osoby na innych urządzeniach.
analysis-not-here = Tej gry nie można analizować.

import-title = Importuj partię
import-help = Wklej zapis partii lub wybierz plik, aby zobaczyć jej omówienie albo grać dalej.
import-limit = Limit to { $count } KB.
import-game = Gra, jeśli nie ma jej nazwy w zapisie
import-any-game = Wykryj automatycznie
import-number = Numer partii, jeśli w pliku jest ich kilka
import-text = Zapis partii
import-file = Albo plik
import-go = Otwórz partię
record-empty = Zapis jest pusty. Wklej go lub wybierz plik.
record-line = Wiersz { $line }: { $reason }
record-no-moves = W zapisie nie ma żadnego ruchu z gry „{ $game }”.
record-no-game = W zapisie brakuje nazwy gry. Potrzebny jest wiersz taki jak „game: tic-tac-toe”.
record-unknown-format = Zapisu w tym formacie nie da się tu odczytać.
record-known-formats = Można wczytać zapisy pobrane z tej strony, listy ruchów oraz takie pliki: { $endings }
record-unknown-game = Nie ma tu gry „{ $text }”.
record-foreign-key = W zapisie tej gry nie ma klucza „{ $text }”.
record-repeated-key = „{ $text }” podano dwa razy.
record-not-a-field = „{ $text }” nie ma postaci „klucz: wartość”.
record-bad-ending = „{ $text }” to nie zakończenie gry. Wpisz np. „resigned 2”, „time 1” lub „agreed”.
record-not-text = To nie jest plik tekstowy. Może to być obraz, dokument albo plik we własnym formacie innego programu.
record-one-of = To partia { $number } z { $count } w tym pliku.
record-others-below = Pozostałe są na liście poniżej.
record-others-by-number = Aby otworzyć inną, zaimportuj plik ponownie i podaj jej numer.
record-others = Partie w pliku
record-file-gone = Tego pliku już tu nie ma. Wybierz go ponownie.
record-cut-at-pass = Zapis ucięto na pierwszym pasie, bo tutaj nie można pasować. Wynik partii pominięto.
record-guessed = Zapis nie podaje zasad. Pasują do niego te: { $rule }.
record-without-comments = Pominięto komentarze i wskazania zegara.
record-without-variations = Pominięto warianty.
record-without-both = Pominięto komentarze, wskazania zegara i warianty.
record-without-occasion = Pominięto nazwę zawodów, miejsce i datę.
record-without-name = Nie udało się odczytać imienia, więc je pominięto. Aby je zachować, zapisz plik w kodowaniu UTF-8.
record-left-out = Pominięto ostatni ruch zapisu, { $move }. { $reason }
record-cannot-hold = W tym formacie nie da się zapisać gry zaczętej od podanej pozycji.
record-as-moves = Pobierz jako listę ruchów
record-bad-format = Ta gra nie ma zapisu w formacie „{ $text }”.
position-character = Pozycja może zawierać kropki, ukośniki i cyfry oznaczające pionki tej gry, ale nie „{ $text }”.
position-seat = Pozycja musi się kończyć spacją i numerem gracza, który może wykonać ruch.
position-rows = Pozycja ma złą liczbę rzędów. Wymagana liczba to { $count }.
position-row-length = Rząd { $row } w pozycji ma złą liczbę pól. Wymagana liczba to { $count }.
position-pieces = Gracz { $seat } ma w tej pozycji złą liczbę pionków. Wymagana liczba to { $count }.
position-decided = W tej pozycji gra jest już rozstrzygnięta.

refused-not-your-piece = Nie grasz tym kolorem.
refused-no-piece = To pole jest puste. Najpierw wybierz, czym chcesz się ruszyć.
refused-no-such-cell = Na tej planszy nie ma pola „{ $text }”.
refused-not-a-move = „{ $text }” to nie ruch. Wpisz jedno pole, np. b2, albo dwa, np. b3-a2.
refused-needs-two-cells = Ruch w tej grze to dwa pola, np. b3-a2.
refused-no-input = Wybierz pole albo wpisz ruch.
refused-stale = Pozycja zdążyła się zmienić, więc twoja ostatnia czynność się nie liczy.
refused-over = Gra się skończyła.
refused-not-over = Gra jeszcze się nie skończyła.
refused-not-your-turn = To nie twoja kolej.
refused-watching = Nie masz miejsca przy tym stole.
refused-join = Kliknij „{ action-join }”, aby zająć wolne miejsce.
refused-paused = Podczas pauzy plansza jest ukryta.
refused-no-undo = W tej grze nie można cofać ruchów.
refused-no-pause = Tej gry nie można wstrzymać.
refused-no-draw = Remis można uzgodnić tylko w grze dwóch osób.
refused-no-opponent = Miejsce przeciwnika jest jeszcze wolne.
refused-no-game = Wybierz grę.
refused-answer-first = Najpierw odpowiedz na prośbę.
refused-moved-on = Pozostali przeszli już do następnej gry.
refused-room-name = W pokoju używasz imienia podanego przy dołączaniu.
refused-tournament = W partii turniejowej nie jest to możliwe.
refused-timed-out = Temu graczowi skończył się czas, więc dalej gra za niego komputer.
refused-too-few-seats = W tej grze jest za mało miejsc dla wszystkich obecnych.
refused-bad-clock = „{ $text }” to nie tempo gry. Wpisz minuty (od 0.05 do 180) i dodawane sekundy (od 0 do 180), np. 5+3.
refused-bad-days = „{ $text }” to nie tempo gry. Wpisz liczbę dni na ruch (od 1 do 14), np. 3d.
refused-solo-clock = Zegar wymaga gry dla co najmniej dwóch osób.
refused-nothing-to-undo = Nie masz ruchu do cofnięcia.
refused-no-request = Żadna prośba nie czeka na odpowiedź.
refused-hint = Gdy grasz z osobami na innych urządzeniach, nie ma podpowiedzi.
refused-full = Wszystkie miejsca są zajęte, ale możesz oglądać grę.
refused-seat-taken = To miejsce zajmuje ktoś inny.
refused-host-only = Może to zmienić tylko osoba, która założyła stół.
refused-has-time = Ten gracz ma jeszcze czas na ruch.
refused-not-away = Nieobecność tego gracza nie trwa jeszcze pięciu minut.
refused-solo = To gra dla jednej osoby.
refused-bad-seat = „{ $text }” nie może zająć miejsca. Wybierz me, friend, beginner, easy, medium lub hard.
refused-long-name =
    { PLURAL($count) ->
        [one] To imię jest za długie. Może mieć najwyżej { $count } znak.
        [few] To imię jest za długie. Może mieć najwyżej { $count } znaki.
        [many] To imię jest za długie. Może mieć najwyżej { $count } znaków.
       *[other] To imię jest za długie. Może mieć najwyżej { $count } znaku.
    }
refused-given-move = Ruch { $number }, „{ $text }”: { $reason }
refused-many-moves = Za dużo ruchów. Limit to { $count }.
refused-table-full = Przy tym stole nie zmieści się już więcej ruchów. Zacznij nową grę.
refused-hidden-seed = Nie można grać od tej pozycji, dopóki ziarno losowania jest ukryte.
refused-move-number = Nie ma takiego ruchu. Wybierz numer od 0 do { $count }.
refused-field = „{ $text }” to nieprawidłowa wartość pola { $field }.

error-title = Nie udało się
error-home = Przejdź na stronę główną
error-no-page = Pod tym adresem nie ma strony.
error-no-table = Nie ma stołu ani pokoju o tym kodzie. Być może go usunięto albo w kodzie jest literówka.
error-method = Ten adres nie obsługuje żądań tego rodzaju.
error-origin = To żądanie przyszło z innej witryny, więc zostało odrzucone.
error-too-large = Za duży rozmiar. Limit to { $count } KB.
error-unreadable = Żądanie nie dotarło w całości. Spróbuj ponownie.
error-not-a-form = Żądanie trzeba wysłać jako formularz.
error-rate = Za dużo nowych gier z twojej sieci. Poczekaj chwilę i spróbuj ponownie.
error-rooms = Za dużo nowych pokoi z twojej sieci. Spróbuj ponownie później.
error-room-crowd = Ten pokój nie przyjmie już więcej osób z twojej sieci.
error-room-wear = Z twojej sieci zbyt często dziś dołączano do tego pokoju, robiono w nim przerwy lub zakładano gry. Spróbuj ponownie później.
error-studies = Za dużo analiz lub omówień czeka w kolejce od ciebie lub z twojej sieci. Spróbuj ponownie za chwilę.
error-guesses = Za dużo błędnych prób. Poczekaj minutę.
error-no-room = Nie ma pokoju o tym kodzie. Być może go usunięto albo w kodzie jest literówka.
error-busy = Serwer jest przeciążony. Spróbuj ponownie za chwilę.
error-store = Serwer nie może teraz odczytać lub zapisać danych. Twoje gry są bezpieczne. Spróbuj ponownie za chwilę.
error-damaged = Ten stół lub pokój jest uszkodzony i nie da się go otworzyć. Twoje pozostałe stoły i pokoje działają normalnie.
error-internal = Coś poszło nie tak na serwerze.

enter-title = Hasło
enter-needed = Ta strona jest prywatna. Wpisz otrzymane hasło.
enter-wrong = Nieprawidłowe hasło. Spróbuj ponownie.
enter-go = Wejdź

# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Polski
site-tagline = Klasyczne gry planszowe
site-description = Graj solo, z komputerem albo ze znajomymi przez link. Bez konta, bez reklam, bez aplikacji.
site-games = Gry
site-skip = Przejdź do treści
language-label = Język
language-automatic = Jak w przeglądarce

home-waiting =
    { PLURAL($count) ->
        [one] { $count } gra czeka na twój ruch
        [few] { $count } gry czekają na twój ruch
        [many] { $count } gier czeka na twój ruch
       *[other] { $count } gry czeka na twój ruch
    }
home-your-move = Twój ruch
home-in-play = W toku
home-finished = Zakończona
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
home-find-go = Otwórz
forget-confirm = Usuń wszystko

player-default = Gracz { $number }
player-computer = Komputer
player-computer-numbered = Komputer { $number }
role-you = Ty
role-open = Wolne miejsce
role-stand-in = Komputer w zastępstwie
role-reopened = Miejsce zwolnione
seats-label = Gracze
seats-to-move = Ma ruch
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
cell-empty = { $cell }, puste
cell-selected = { $cell }, wybrano
cell-reachable = { $cell }, możliwy ruch
cell-hinted = { $cell }, podpowiedź
clock-left = Pozostały czas

status-your-move = { $name }: twój ruch.
status-their-move = Czekamy, aż { $name } wykona ruch.
status-thinking = { $name } myśli…
status-open-seat = Czekamy, aż dołączy ktoś ze znajomych.
status-watching = Oglądasz grę.
status-selected = Wybrano { $cell }.
status-wins = { $name } wygrywa!
status-draw = Remis.
status-resigned = { $name } poddaje się.
status-out-of-time = Czas minął.
status-final-score = Wynik końcowy: { $count }
status-play-on = Pozostali mogą grać dalej o kolejne miejsca.
status-paused = Gra jest wstrzymana.
status-next-early = Zaczęła się nowa gra. Kliknij „{ action-next }”, aby do niej przejść.
status-joined = { $name } dołącza do gry.
status-reopened = Miejsce gracza „{ $name }” jest znów wolne.
status-handed-over = Za gracza „{ $name }” gra teraz komputer.
status-returned = { $name } wraca do gry.
status-stop-refresh = Przestań odświeżać stronę
status-refresh = Odśwież stronę
title-your-move = Twój ruch · { $game }
title-invited = Zagraj z nami: { $game }
title-invited-by = { $name } zaprasza cię do gry „{ $game }”

hint-move = Spróbuj { $move }.
hint-win =
    { PLURAL($count) ->
        [one] Przy najlepszej grze wygrasz w { $count } ruchu.
        [few] Przy najlepszej grze wygrasz w { $count } ruchach.
        [many] Przy najlepszej grze wygrasz w { $count } ruchach.
       *[other] Przy najlepszej grze wygrasz w { $count } ruchu.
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
action-hint = Podpowiedź
action-pause = Pauza
action-resume = Wznów
action-review = Analiza
action-full-size = Pełny rozmiar
action-type = Wpisz ruch
action-play = Zagraj
action-resign = Poddaj się
action-resign-confirm = Tak, poddaję się
action-leave = Opuść grę
action-leave-confirm = Niech gra za mnie komputer
action-decline = Odmów
action-withdraw = Wycofaj prośbę
action-join = Dołącz
action-return = Wróć na miejsce
action-save = Zapisz
action-copy = Kopiuj
action-copied = Skopiowano
action-share = Udostępnij
offer-join = Czeka na ciebie miejsce.
offer-return = Gra za ciebie komputer.
offer-away = { $name } jest poza grą od pięciu minut.
offer-reopen = Zwolnij miejsce
offer-hand-over = Oddaj miejsce komputerowi

panel-label = Gracze i ustawienia
panel-who = Kto gra
wish-me = Ja
wish-easy = Łatwy
wish-medium = Średni
wish-hard = Trudny
wish-friend = Znajomy
panel-presets = Rodzaj gry
seat-number = Miejsce { $number }
name-label = Twoje imię (opcjonalnie)
name-title = Imiona
setup-title = Przygotuj grę
setup-position = Pozycja początkowa (opcjonalnie)
setup-start = Zacznij
invite-title = Wyślij ten link znajomemu
invite-link = Link do tego stołu
invite-qr = Kod QR linku
invite-loopback = Ten link działa tylko na tym komputerze. Aby udostępnić Parlour w sieci lokalnej, użyj do uruchomienia polecenia { $command }
invite-local = Ten link działa tylko w tej sieci.
share-title = Udostępnij i zapisz
share-watch = Każdy, kto ma ten link, może oglądać grę
share-steps = Przejrzyj ruch po ruchu
share-record = Pobierz zapis gry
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
rank-first-game = Przejdź do swojej pierwszej gry
rank-name = Podpisz ten wynik swoim imieniem
beat-target = Wynik do pobicia: { $count }
beat-won = Wynik { $count } pobity!
beat-lost = Do pobicia był wynik { $count }.
beat-link = Rzuć wyzwanie znajomemu: „Pobij mój wynik na tej planszy”
scores-title = Tabela rekordów
scores-place = Miejsce
scores-name = Imię
scores-score = Wynik
scores-date = Data
scores-nameless = Anonim
scores-empty = Nie ma jeszcze wyników. Twój może być pierwszy.
scores-own-best = Twój rekord: { $count }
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
review-working = Trwa analiza. Strona odświeży się sama.
review-mistakes = Punkty zwrotne
review-clean = Analiza nie znalazła ruchu, w którym przeoczono wymuszoną wygraną lub obronę.
review-move = Ruch { $number }: { $move }

import-title = Importuj zapis gry
import-text = Zapis gry
import-file = Albo plik
import-go = Otwórz grę
record-empty = Zapis jest pusty. Wklej go lub wybierz plik.
record-line = Wiersz { $line }: { $reason }
record-no-game = W zapisie brakuje nazwy gry. Potrzebny jest wiersz taki jak „game: tic-tac-toe”.
record-unknown-game = Nie ma tu gry „{ $text }”.
record-foreign-key = W zapisie tej gry nie ma klucza „{ $text }”.
record-repeated-key = „{ $text }” podano dwa razy.
record-not-a-field = „{ $text }” nie ma postaci „klucz: wartość”.
position-character = Pozycja może zawierać kropki, ukośniki i cyfry oznaczające pionki tej gry, ale nie „{ $text }”.
position-seat = Pozycja musi się kończyć spacją i numerem miejsca, które może wykonać ruch.
position-rows = Pozycja ma złą liczbę rzędów. Wymagana liczba to { $count }.
position-row-length = Rząd { $row } w pozycji ma złą liczbę pól. Wymagana liczba to { $count }.
position-pieces = Miejsce { $seat } ma w tej pozycji złą liczbę pionków. Wymagana liczba to { $count }.
position-decided = W tej pozycji gra jest już rozstrzygnięta.

refused-not-your-piece = To nie twój pionek.
refused-no-such-cell = Na tej planszy nie ma pola „{ $text }”.
refused-not-a-move = „{ $text }” to nie ruch. Wpisz jedno pole, np. b2, albo dwa, np. b3-a2.
refused-needs-two-cells = Ruch w tej grze to dwa pola, np. b3-a2.
refused-over = Gra się skończyła.
refused-not-over = Gra jeszcze się nie skończyła.
refused-not-your-turn = To nie twoja kolej.
refused-watching = Nie masz miejsca przy tym stole.
refused-join = Kliknij „{ action-join }”, aby zająć wolne miejsce.
refused-paused = Podczas pauzy plansza jest ukryta.
refused-no-undo = W tej grze nie można cofać ruchów.
refused-nothing-to-undo = Nie masz ruchu do cofnięcia.
refused-hint = Gdy grasz z osobami na innych urządzeniach, nie ma podpowiedzi.
refused-full = Wszystkie miejsca są zajęte, ale możesz oglądać grę.
refused-seat-taken = To miejsce zajmuje ktoś inny.
refused-host-only = Może to zmienić tylko osoba, która założyła stół.
refused-not-away = Nieobecność tego gracza nie trwa jeszcze pięciu minut.
refused-solo = To gra dla jednej osoby.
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
error-method = Ten adres nie obsługuje żądań tego rodzaju.
error-origin = To żądanie przyszło z innej witryny, więc zostało odrzucone.
error-too-large = Za duży rozmiar. Limit to { $count } KB.
error-unreadable = Żądanie nie dotarło w całości. Spróbuj ponownie.
error-not-a-form = Żądanie trzeba wysłać jako formularz.
error-rate = Za dużo nowych gier z twojej sieci. Poczekaj chwilę i spróbuj ponownie.
error-busy = Serwer jest bardzo zajęty. Spróbuj ponownie za chwilę.
error-store = Serwer nie może teraz odczytać lub zapisać danych. Twoje gry są bezpieczne. Spróbuj ponownie za chwilę.
error-internal = Coś poszło nie tak na serwerze.

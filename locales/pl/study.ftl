study-title = Plansza do analizy
replay-in-line = Wariant spoza partii, ruch { $number } z { $total }.
replay-try = Na ruchu: { $name }. Wypróbuj ruch na planszy.
replay-to-position = Wróć do pozycji
refused-branch-in-play = Analiza i „{ replay-branch }” są wyłączone do końca tej gry.
review-no-mistake = W omówieniu nie znaleziono żadnego poważnego błędu.
review-slim-from-start = Ta partia była właściwie przegrana od początku. { $name }: szanse ani razu nie przekroczyły około { $count }%.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Teraz { $name } może wygrać w { $count } ruchu. Lepsze było { $move }.
        [few] Teraz { $name } może wymusić wygraną w { $count } ruchach. Lepsze było { $move }.
        [many] Teraz { $name } może wymusić wygraną w { $count } ruchach. Lepsze było { $move }.
       *[other] Teraz { $name } może wymusić wygraną w { $count } ruchach. Lepsze było { $move }.
    }
analysis-coming = Szukamy najlepszych ruchów…
analysis-chance = { $count }%

side-white = Białe
side-black = Czarne
side-red = Czerwone
side-yellow = Żółte
side-blue = Niebieskie
side-green = Zielone
side-purple = Fioletowe
side-x = Krzyżyk
side-o = Kółko
side-undecided = Gracz

position-set-up = Ustaw pozycję
position-change = Zmień pozycję
position-help = Wybierz, co chcesz postawić, i dotknij pola. Drugie dotknięcie je opróżnia.
position-not-yet = Od tej pozycji nie da się jeszcze grać.
position-piece = Co stawiasz dotknięciem
position-help-hand = Dotknij bierki, a potem pola, na które ma trafić, albo wybierz bierkę do dodania.
position-move = Przesuwaj
position-erase = Zdejmuj
position-to-move = Kto jest na ruchu
position-empty = Pusta plansza
position-usual = Pozycja wyjściowa
position-as-text = Pozycja jako tekst
position-given = Gra zaczyna się od ustawionej pozycji.
position-side = Twoja strona
position-show = Pokaż na projektorze
position-follows = Gdy to jest włączone, projektor pokazuje tę planszę na bieżąco.
position-tournament = Turniej od tej pozycji
position-shown = Projektor pokazuje pozycję.
position-projector = Otwórz stronę projektora
position-hide = Ukryj pozycję
position-every-game = Każda partia zaczyna się od ustawionej przez ciebie pozycji.
position-not-here = W tej grze planszę się losuje, więc nie można ustawić pozycji.
position-whose-move = Na ruchu: { $name }.

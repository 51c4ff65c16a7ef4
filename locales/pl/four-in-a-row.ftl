four-name = Czwórki
four-blurb = Wrzucaj krążki i ułóż cztery w linii, zanim zrobi to przeciwnik.
four-rules-move = Zaczynają czerwone. Na zmianę wrzucacie krążek do kolumny. Spada on na najniższe wolne pole. Grając klawiaturą na planszy, wystarczy nacisnąć literę lub numer kolumny.
four-rules-win = Wygrywają cztery twoje krążki w linii: poziomo, pionowo lub na ukos. Pełna plansza bez takiej linii to remis.
four-goal = Ułóż cztery swoje krążki w linii.

four-cell-red = { $cell }, czerwony krążek
four-cell-yellow = { $cell }, żółty krążek

four-you-red = Grasz czerwonymi, czyli krążkami z kółkiem.
four-you-yellow = Grasz żółtymi, czyli krążkami z gwiazdką.
four-prompt-start = Wybierz kolumnę.
four-red-dropped = Czerwony krążek na { $to }.
four-yellow-dropped = Żółty krążek na { $to }.
four-won = Cztery w linii.
four-full = Plansza jest pełna.
four-full-column = Ta kolumna jest pełna. Wybierz inną.
four-taken = Pole { $from } jest zajęte. Następny krążek w tej kolumnie spadnie na { $to }.
four-floating = Krążek nie może zawisnąć na { $from }. Spadłby na { $to }.
four-one-column = Ruch w tej grze to jedna kolumna, np. d lub 4.
four-not-a-column = „{ $text }” to nie kolumna. Wpisz literę od a do g albo liczbę od 1 do 7.
four-position-floating = Krążek na { $to } wisi w powietrzu: pole pod nim jest puste.
four-import-help = W czwórkach mogą to być też numery kolumn, np. 4453.

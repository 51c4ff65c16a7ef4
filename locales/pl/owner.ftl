address-title = Zagraj z nami
address-help = Zeskanuj kod albo wpisz ten adres w przeglądarce:
address-same-network = Każde urządzenie musi być w tej samej sieci, np. w tym samym Wi-Fi.
address-no-network = Ten komputer nie jest w żadnej sieci, więc inne urządzenia się z nim nie połączą. Podłącz go do sieci i odśwież stronę.
address-changed = Adres się zmienił. Linki i kody QR z adresem { $address } już nie działają. Aby wrócić do pokoju, wpisz jego kod pod nowym adresem.

about-title = O tej stronie
about-stores = Co przechowuje ta strona
about-cookies = Nie ma tu kont. Pliki cookie w twojej przeglądarce zawierają losowy numer, po którym strona cię rozpoznaje, a także twoje imię, język i ustawienia.
about-stored = Strona przechowuje wpisywane przez ciebie imiona, twoje ruchy i ich czas, twoje wyniki, pokoje i rozwiązane zadania oraz czas twojej ostatniej wizyty.
about-seen = Tabela rekordów jest publiczna. Każdy, kto ma link do stołu lub pokoju, widzi tam imiona i gry. Administrator strony może je wszystkie zobaczyć i usunąć.
about-no-tracking = Nie ma tu reklam ani śledzenia. Twój adres sieciowy służy do ograniczania nadużyć i nie jest zapisywany razem z twoimi grami.
about-alerts = Jeśli włączysz powiadomienia, strona zapisze, dokąd je wysyłać. Przechodzą one zaszyfrowane przez usługę producenta twojej przeglądarki.
about-kept = Gry i pokoje są przechowywane, dopóki ktoś ich nie usunie.
about-kept-days =
    { PLURAL($count) ->
        [one] Gry i pokoje są usuwane po { $count } dniu bez zmian.
        [few] Gry i pokoje są usuwane po { $count } dniach bez zmian.
        [many] Gry i pokoje są usuwane po { $count } dniach bez zmian.
       *[other] Gry i pokoje są usuwane po { $count } dniach bez zmian.
    }
about-deleting = Swoje gry i imię możesz usunąć na stronie „{ role-you }”. Pozostaną jednak we wcześniej utworzonych kopiach zapasowych.
about-backups =
    { PLURAL($count) ->
        [one] Kopia zapasowa powstaje każdego dnia, w którym strona działa. Przechowywana jest { $count } ostatnia kopia.
        [few] Kopia zapasowa powstaje każdego dnia, w którym strona działa. Przechowywane są { $count } ostatnie kopie.
        [many] Kopia zapasowa powstaje każdego dnia, w którym strona działa. Przechowywanych jest { $count } ostatnich kopii.
       *[other] Kopia zapasowa powstaje każdego dnia, w którym strona działa. Przechowywanych jest { $count } ostatnich kopii.
    }

owner-title = Panel administratora
owner-only = Ten panel jest dla administratora strony. Aby go otworzyć, kliknij dwukrotnie plik „Start Parlour” albo uruchom „parlour owner-link”.
owner-link-ended = Ten link do panelu administratora już nie działa. Aby dostać nowy, kliknij dwukrotnie plik „Start Parlour” albo uruchom „parlour owner-link”.
owner-overview = Przegląd
owner-address = Adres strony
owner-show-address = Pokaż adres
owner-show-help = Otworzy się strona z dużym kodem QR, którą można bezpiecznie pokazać na projektorze.
owner-unreachable = Nie otwiera się na innych urządzeniach?
owner-unreachable-help = Dodaj Parlour do wyjątków w zaporze tego komputera. Niektóre sieci dla gości izolują urządzenia od siebie; hotspot w telefonie tego nie robi.
owner-network = Albo użyj innej sieci tego komputera
owner-network-virtual = wirtualna
owner-network-gone = Ten komputer nie jest teraz w tej sieci.
owner-browsers = Gracze w ostatnich pięciu minutach: { $count }
owner-stored = Przechowywane dane
owner-size = Rozmiar
owner-version = Wersja
owner-kilobytes = { $count } KB
owner-megabytes = { $count } MB
owner-backups = Kopie zapasowe
owner-backup-last = Ostatnia kopia: { $time } ({ $size })
owner-backup-none = Nie utworzono jeszcze żadnej kopii zapasowej.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Kopia powstaje codziennie, a { $count } ostatnia jest przechowywana w folderze { $folder }
        [few] Kopia powstaje codziennie, a { $count } ostatnie są przechowywane w folderze { $folder }
        [many] Kopia powstaje codziennie, a { $count } ostatnich jest przechowywanych w folderze { $folder }
       *[other] Kopia powstaje codziennie, a { $count } ostatnich jest przechowywanych w folderze { $folder }
    }
owner-backup-off = Codzienne kopie zapasowe są wyłączone. Aby je włączyć, uruchom Parlour z opcją { $flag } i nazwą folderu.
owner-backup-postgres = Dane tej strony są w bazie PostgreSQL. Kopię zapasową zrobisz programem pg_dump.
owner-backup-failed = Nie udało się utworzyć kopii zapasowej ({ $time }). Sprawdź, czy w jej folderze można zapisywać i czy na dysku jest miejsce. Komunikat systemu: { $reason }
owner-backup-again = Spróbuj ponownie teraz
owner-download = Pobierz kopię zapasową
owner-download-help = Zawiera wszystkie imiona i gry oraz daje dostęp do każdego pokoju, więc przechowuj ją w bezpiecznym miejscu.
owner-sign-out = Wyloguj się z panelu
owner-sign-out-help = Dopóki się nie wylogujesz, ten panel otworzy każdy, kto używa tej przeglądarki.

owner-find-room = Nazwa, kod lub link pokoju
owner-find-table = Imię gracza albo kod lub link stołu
owner-search = Szukaj
owner-nothing = Nic nie znaleziono.
owner-none = Jeszcze nic tu nie ma.
owner-newest = Wróć do najnowszych
owner-older = Starsze
owner-its-room = Pokój tego stołu
owner-host-back = Przywróć dostęp prowadzącemu
owner-host-here = Prowadź pokój z tej przeglądarki
owner-table-warning = Stół zostanie usunięty dla wszystkich, którzy przy nim grają. W turnieju ta partia nie będzie się liczyć. Tego nie da się cofnąć.
owner-score-delete = Usuń ten wynik
owner-score-warning = Wynik zniknie z tabeli rekordów razem z imieniem. Tego nie da się cofnąć.
owner-room-deleted = Pokój został usunięty.
owner-table-deleted = Stół został usunięty.
owner-score-deleted = Wynik został usunięty.

picture-sun = Słońce
picture-cat = Kot
picture-apple = Jabłko
picture-fish = Ryba
picture-house = Dom
picture-tree = Drzewo
picture-boat = Łódka
picture-flower = Kwiatek
picture-car = Auto
pin-title = Cztery obrazki, po kolei
pin-welcome = To twoje obrazki. Zapamiętaj je w tej kolejności, a wrócisz tu z każdego urządzenia.
pin-tap = Dotknij po kolei swoich czterech obrazków.
pin-progress = Obrazek { $number } z { $total }
pin-again = Od nowa
pin-forgotten = Nie pamiętasz ich? Zeskanuj swoją kartę albo zapytaj osobę prowadzącą.
pin-as-digits = Program loguje się, podając obrazki jako cyfry:
pin-needed = Podaj cztery obrazki.
pin-wrong =
    { PLURAL($count) ->
        [one] To nie te obrazki. Masz jeszcze { $count } próbę.
        [few] To nie te obrazki. Masz jeszcze { $count } próby.
        [many] To nie te obrazki. Masz jeszcze { $count } prób.
       *[other] To nie te obrazki. Masz jeszcze { $count } prób.
    }
pin-off = Po pięciu błędnych próbach te obrazki zostały wyłączone. Zeskanuj swoją kartę albo poproś osobę prowadzącą o nowe.
pin-off-for-host = Po pięciu błędnych próbach obrazki zostały wyłączone.
pin-off-of = { $name }: po pięciu błędnych próbach obrazki zostały wyłączone.
pin-none-for-host = Osoba prowadząca nie ma obrazków i wraca za pomocą swojej karty.
pin-too-often = W tym pokoju zbyt wiele razy podano złe obrazki. Poczekaj minutę albo zeskanuj swoją kartę.

card-yours = Twoja karta
card-show = Pokaż moją kartę
card-keep = Zachowaj swoją kartę prowadzącego. Bez niej pokój da się prowadzić tylko z tej przeglądarki.
card-kept = Karta już zachowana
card-host-help = Wydrukuj tę kartę, zrób jej zdjęcie albo zapisz jej link. Dzięki niej poprowadzisz pokój z każdego urządzenia. Jeśli adres strony się zmieni, otwórz pokój kodem, wybierz „{ room-i-am-host }” i wpisz klucz.
card-member-help = Na dowolnym urządzeniu otwórz pokój, dotknij swojego imienia, a potem tych obrazków. Albo zeskanuj ten kod.
card-key = Klucz prowadzącego
card-type = Klucz z twojej karty lub jej link
card-unknown = To nie jest klucz żadnej karty ważnej w tym pokoju.
card-ended = Ta karta już nie działa. Poproś osobę prowadzącą o nową.
card-before-leaving = Ta przeglądarka przestanie prowadzić pokój. Przywrócić to może tylko poniższa karta, więc najpierw ją zachowaj.
card-before-becoming = To karta osoby „{ $name }”. Jeśli przejdziesz dalej, ta przeglądarka będzie działać jako { $name } i przestanie prowadzić pokój. Przywrócić to może tylko twoja własna karta, widoczna poniżej, więc najpierw ją zachowaj.
card-stay = Nadal prowadzę pokój
card-go-ahead = Mam swoją kartę. Dalej
card-renew = Daj nowe obrazki
card-renew-help = Nowe obrazki to także nowa karta. Stare przestaną działać, a kto ich używał, zostanie wylogowany.
card-print-one = Wydrukuj tę kartę
card-seen-by-others = Ktoś inny widział tę kartę?
card-renew-own-help = Nowa karta unieważni obecną i wyloguje wszystkie inne urządzenia, które jej użyły.
card-renew-own = Utwórz nową kartę
cards-title = Karty do wydruku
cards-help = Na stronie mieści się osiem kart. Daj każdej osobie jej własną, bo z kartą każdy może wejść pod zapisanym na niej imieniem.
cards-none = Nikt jeszcze nie dołączył, więc nie ma kart.
cards-print = Drukuj
cards-all = Pokaż wszystkie karty

class-title = Dodaj listę klasy
class-help = Wpisz imiona albo wklej kolumnę z arkusza. Każda osoba dostanie kartę. Imiona, które już są w pokoju, zostaną bez zmian.
class-names = Imiona, po jednym w wierszu
class-add = Dodaj i utwórz karty
class-added =
    { PLURAL($count) ->
        [one] Dodano { $count } imię.
        [few] Dodano { $count } imiona.
        [many] Dodano { $count } imion.
       *[other] Dodano { $count } imion.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } imię było już w pokoju.
        [few] { $count } imiona były już w pokoju.
        [many] { $count } imion było już w pokoju.
       *[other] { $count } imion było już w pokoju.
    }
class-one-a-line = Wpisz każde imię w osobnym wierszu, bez innych kolumn.
class-twice = „{ $text }” wygląda tak samo jak imię w wierszu { $line }. Jeśli to dwie osoby, dodaj inicjał nazwiska.

me-name-help = Tego imienia użyjesz w nowych grach. W pokoju zachowujesz to, które tam masz.
me-name-saved = Zapisano twoje imię.
me-settings = Ustawienia
me-link-help = Jeden prywatny link sprawi, że inna przeglądarka będzie działać jako ty, ze wszystkimi twoimi grami, pokojami, wynikami i seriami.
me-link-works = Twój link z dnia { $day } nadal działa. Nowy go unieważni.
me-link-not-sign-ins = Pokój, do którego wchodzisz za pomocą obrazków lub karty, poprosi o nie ponownie.
me-link-made = Twój link jest utworzony i nadal działa. Pokazujemy go tylko raz.
me-make-link = Utwórz link
me-end-link = Unieważnij link
me-link-scan = Zeskanuj ten kod drugim urządzeniem albo otwórz na nim link.
me-link-warning = Kto ma ten link, może działać jako ty, więc zachowaj go dla siebie. Widać go tylko teraz, a działa, dopóki nie utworzysz nowego.
me-link-ended = Ten link już nie działa. Utwórz nowy na stronie „{ role-you }”, na urządzeniu, które ma twoje gry.
me-done = Gotowe
me-other-devices =
    { PLURAL($count) ->
        [one] { $count } inne urządzenie jest zalogowane jako ty.
        [few] { $count } inne urządzenia są zalogowane jako ty.
        [many] { $count } innych urządzeń jest zalogowanych jako ty.
       *[other] { $count } innych urządzeń jest zalogowanych jako ty.
    }
me-giving-away = Oddajesz komuś to urządzenie? Na tym, które zostaje u ciebie, otwórz stronę „{ role-you }” i kliknij „{ me-sign-out-others }”.
me-own-game = To twoja gra? Na urządzeniu, na którym w nią grasz, otwórz stronę „{ role-you }” i kliknij „{ me-make-link }”.
me-sign-out-others = Wyloguj inne urządzenia
me-sign-out-this = Wyloguj to urządzenie
me-last-device = Żadne inne urządzenie nie ma twoich gier. Najpierw utwórz i zachowaj link, bo inaczej już ich nie otworzysz.
me-others-signed-out = Żadne inne urządzenie nie jest już zalogowane, a link został unieważniony.
me-this-signed-out = To urządzenie jest wylogowane.
me-signed-out = To urządzenie zostało wylogowane.
me-needs-cookie = Potrzebny jest do tego plik cookie tej witryny, a osadzona strona go nie ma.
me-use = Wczytać w tej przeglądarce gry, pokoje, wyniki i serie z tego linku?
me-use-named = Czy ta przeglądarka ma działać jako { $name }, z grami, pokojami, wynikami i seriami tej osoby?
me-use-already = Ta przeglądarka ma już te gry.
me-use-linked = Użyto tu już innego linku. Ta przeglądarka zostanie z niego wylogowana.
me-use-nothing-here = Ta przeglądarka nie ma własnych gier, więc nic tu nie przepadnie.
me-use-own-games =
    { PLURAL($count) ->
        [one] Ta przeglądarka ma { $count } własną grę.
        [few] Ta przeglądarka ma { $count } własne gry.
        [many] Ta przeglądarka ma { $count } własnych gier.
       *[other] Ta przeglądarka ma { $count } własnych gier.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Ta przeglądarka należy do { $count } pokoju.
        [few] Ta przeglądarka należy do { $count } pokoi.
        [many] Ta przeglądarka należy do { $count } pokoi.
       *[other] Ta przeglądarka należy do { $count } pokoi.
    }
me-use-put-aside = To wszystko zostanie odłożone na bok: nie będzie usunięte ani dodane do twoich rzeczy i wróci, gdy wylogujesz to urządzenie.
me-use-only-own = Przejdź dalej tylko wtedy, gdy to twój własny link. Kto go utworzył, ma dostęp do wszystkiego, w co się tu gra.
me-use-confirm = Tak, to ja
me-use-cancel = Nie, zostaw tak, jak jest

waiting-next = Przejdź do następnej czekającej gry
alerts-title = Powiadomienia
alerts-switch-on = Powiadamiaj o moim ruchu
alerts-switch-off = Wyłącz powiadomienia
alerts-are-on = To urządzenie da ci znać, gdy przyjdzie twoja kolej, chyba że akurat patrzysz na grę.
alerts-need-https = Powiadomienia tu nie działają, bo połączenie z tą stroną nie używa HTTPS.
alerts-need-script = Powiadomienia wymagają JavaScriptu.
alerts-unable = Ta przeglądarka nie może pokazywać powiadomień. Na iPhonie lub iPadzie dodaj stronę do ekranu początkowego i otwórz ją stamtąd.
alerts-denied = Ta przeglądarka blokuje powiadomienia z tej strony. Możesz na nie zezwolić w jej ustawieniach.
alerts-failed = Nie udało się. Przeglądarka potrzebuje internetu, aby połączyć się z usługą powiadomień swojego producenta. Spróbuj ponownie.
alerts-not-offered = Ta strona nie wysyła powiadomień.
alerts-unknown-service = Ta strona nie wysyła powiadomień przez usługę, z której korzysta ta przeglądarka.
alerts-bad-subscription = Nie da się odczytać pola „{ $field }” subskrypcji.
alerts-one-day-left = Został ci jeden dzień na ruch · { $game }

study-title = Deska pro analýzu
replay-in-line = Varianta, která se nehrála, tah { $number } z { $total }.
replay-try = Na tahu je { $name }. Zkuste na desce nějaký tah.
replay-to-position = Zpět k pozici
refused-branch-in-play = Analýza a „{ replay-branch }“ jsou do konce této hry vypnuté.
review-no-mistake = Rozbor nenašel žádnou větší chybu.
review-slim-from-start = Tato partie byla od začátku téměř prohraná. { $name }: šance nikdy nepřesáhla zhruba { $count } %.
review-allowed-win-in =
    { PLURAL($count) ->
        [one] Po tomto tahu si { $name } může vynutit výhru za { $count } tah. Lepší byl tah { $move }.
        [few] Po tomto tahu si { $name } může vynutit výhru za { $count } tahy. Lepší byl tah { $move }.
       *[other] Po tomto tahu si { $name } může vynutit výhru za { $count } tahů. Lepší byl tah { $move }.
    }
analysis-coming = Hledáme nejlepší tahy…
analysis-chance = { $count } %

side-white = Bílý
side-black = Černý
side-red = Červený
side-yellow = Žlutý
side-blue = Modrý
side-green = Zelený
side-purple = Fialový
side-x = Křížek
side-o = Kolečko
side-undecided = Hráč

position-set-up = Postavit pozici
position-change = Změnit pozici
position-help = Vyberte, co chcete položit, a klepněte na pole. Druhým klepnutím ho zase uvolníte.
position-not-yet = Z této pozice zatím hrát nelze.
position-piece = Co se klepnutím položí na desku
position-help-hand = Klepněte na figurku a pak na pole, kam patří, nebo vyberte figurku, kterou chcete přidat.
position-move = Přesouvat
position-erase = Odebírat
position-to-move = Kdo je na tahu
position-empty = Prázdná deska
position-usual = Základní postavení
position-as-text = Pozice jako text
position-given = Hra začíná z postavené pozice.
position-side = Vaše strana
position-show = Zobrazit na projektoru
position-follows = Dokud je to zapnuté, projektor průběžně ukazuje tuto desku.
position-tournament = Turnaj z této pozice
position-shown = Projektor ukazuje pozici.
position-projector = Otevřít stránku projektoru
position-hide = Skrýt pozici
position-every-game = Každá partie začíná z pozice, kterou jste postavili.
position-not-here = V této hře se deska rozdává náhodně, takže v ní pozici postavit nelze.
position-whose-move = Na tahu je { $name }.

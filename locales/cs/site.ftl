# A model-made translation. Corrections are welcome: see docs/languages.md.

language-name = Čeština
site-tagline = Klasické deskové hry
site-description = Hrajte sami, proti počítači nebo s přáteli přes odkaz. Bez účtu, bez reklam, bez aplikace.
site-games = Hry
site-skip = Přeskočit na obsah
language-label = Jazyk
language-current = Jazyk: { $name }
two-sentences = { $first } { $second }
list-separator = {", "}
language-automatic = Podle prohlížeče

home-tables = Vaše hry
home-waiting =
    { PLURAL($count) ->
        [one] Na váš tah čeká { $count } hra
        [few] Na váš tah čekají { $count } hry
        [many] Na váš tah čeká { $count } hry
       *[other] Na váš tah čeká { $count } her
    }
home-your-move = Jste na tahu
home-answer = Odpovězte
home-in-play = Rozehráno
home-finished = Dohráno
home-won = Výhra
home-lost = Prohra
home-drawn = Remíza
home-damaged = Poškozený stůl
home-against = vs. { $names }
home-against-computer = Proti počítači ({ $level })
home-among = { $names }
home-newer = Novější hry
home-moves =
    { PLURAL($count) ->
        [one] { $count } tah
        [few] { $count } tahy
        [many] { $count } tahu
       *[other] { $count } tahů
    }
home-points =
    { PLURAL($count) ->
        [one] { $count } bod
        [few] { $count } body
        [many] { $count } bodu
       *[other] { $count } bodů
    }
home-more = Starší hry
home-all-waiting = Zobrazit všechny
home-invited = Vaše pozvánka čeká, až ji někdo přijme.
home-today = Dnešní výzvy
tables-all = Vše
tables-none = Zatím tu žádné hry nejsou. Hra se v seznamu objeví po prvním tahu, nebo jakmile se k ní někdo připojí.
home-find = Mám kód
home-find-label = Kód stolu nebo místnosti
home-find-go = Otevřít
forget-title = Smazat moje hry a jméno
forget-warning = Týká se to všeho, co jste dělali v tomto prohlížeči. Natrvalo se smažou vaše hry, vaše výsledky v žebříčcích a místnosti, které spravujete. Ve hrách s ostatními přijdete o své místo a vaše jméno se vymaže.
forget-confirm = Smazat vše
forget-done = Vše z tohoto prohlížeče je smazáno.
forget-all-devices = Na svých dalších zařízeních jste to také vy, takže se to týká i jich a budou odhlášena.
forget-done-but-own = Všechno vaše je smazáno. Tento prohlížeč má zpět hry, které měl před použitím vašeho odkazu.
forget-signed-out = Byli jste přihlášeni v místnosti. Teď jste odhlášeni a vaše jméno i hry tam zůstávají.
forget-done-but-lent = Vše, co vzniklo v tomto prohlížeči, je smazáno. Hry a místnosti, které jste tu otevřeli soukromým odkazem, zůstávají i se jménem, které jste v nich už měli, protože patří prohlížeči, ze kterého odkaz pochází. Zůstává i hra, kterou s někým ještě hrajete. Smazat je můžete tam.

player-default = Hráč { $number }
player-computer = Počítač
player-computer-numbered = Počítač { $number }
player-told-apart = Hráč { $number } ({ $name })
role-you = Vy
role-open = Volné místo
role-stand-in = Zaskakuje počítač
role-reopened = Místo bylo uvolněno
role-helped = Některé tahy hrál počítač
presence-here = Je tu
presence-away = Není tu
seats-label = Hráči
seats-to-move = Na tahu
seats-wins =
    { PLURAL($count) ->
        [one] { $count } výhra
        [few] { $count } výhry
        [many] { $count } výhry
       *[other] { $count } výher
    }
seats-draws =
    { PLURAL($count) ->
        [one] { $count } remíza
        [few] { $count } remízy
        [many] { $count } remízy
       *[other] { $count } remíz
    }
seats-place = { $number }. místo

board-label = Hrací deska
board-skip = Přeskočit desku
board-columns = Sloupce
board-turn = Otočit desku
board-keys = Po desce se pohybujte šipkami a vybírejte klávesou Enter.
column-open = Vhodit na { $cell }
column-full = { $cell }, sloupec je plný
cell-empty = { $cell }, prázdné
cell-selected = { $cell }, vybráno
cell-reachable = { $cell }, možný tah
cell-hinted = { $cell }, doporučeno
clock-left = Zbývající čas
clock-low = Zbývá méně než deset sekund.
clock-none = Bez hodin
clock-custom = Jiné tempo
clock-other = Jiné
clock-help = Tempo: minuty + sekundy přidané za tah
clock-of = Tempo { $clock }
clock-days-help = Nebo hrajte pomalu: dny na každý tah
clock-days =
    { PLURAL($count) ->
        [one] { $count } den
        [few] { $count } dny
       *[other] { $count } dní
    }
clock-days-a-move =
    { PLURAL($count) ->
        [one] { $count } den na tah
        [few] { $count } dny na tah
       *[other] { $count } dní na tah
    }
clock-left-days = { $days } d
clock-left-days-hours = { $days } d { $hours } h
clock-left-hours = { $hours } h

status-your-move = { $name }: jste na tahu.
status-their-move = Na tahu je { $name }.
status-thinking = { $name } přemýšlí…
status-open-seat = Čeká se, až se někdo připojí.
status-watching = Sledujete hru.
status-selected = Je vybráno pole { $cell }.
status-targets = Může na { $cells }.
status-no-targets = Nemá kam táhnout.
status-gauge = { $label }: { $count }.
status-wins = { $name } vyhrává!
status-draw = Remíza.
status-resigned = { $name } se vzdává.
status-out-of-time = Čas vypršel.
status-flagged-draw = { $name } překračuje časový limit, ale druhá strana už nemá čím vyhrát.
status-flagged = { $name } překračuje časový limit.
status-timed-out = { $name } překračuje časový limit, dál hraje počítač.
status-recorded = Tak to uvádí zápis.
status-decided = O výsledku této partie rozhodl správce.
status-first-move = Zahrajte první tah, než vyprší čas.
status-agreed = Hráči se dohodli na remíze.
status-absent = { $name }: první tah nebyl zahrán včas.
status-stopped = Hra byla zrušena.
status-final-score = Konečné skóre: { $count }.
status-play-on = Ostatní mohou hrát dál o pořadí.
status-paused = Hra je pozastavena.
status-start = Začněte klepnutím na desku.
status-again = Další hru spustíte tlačítkem „{ action-again }“.
status-next = Začala nová hra. Přejdete do ní tlačítkem „{ action-next }“.
status-next-early = Začala nová hra. Přejdete do ní tlačítkem „{ action-next }“.
status-joined = { $name } se připojuje ke hře.
status-reopened = { $name } už nehraje, místo je opět volné.
status-handed-over = { $name } teď nehraje, zaskakuje počítač.
status-returned = { $name } je zpět.
status-undone = Hra se vrátila k dřívějšímu tahu.
status-declined = { $name } odmítá.
status-withdrawn = { $name } bere žádost zpět.
status-draw-lapsed = Tímto tahem se vaše nabídka remízy zrušila.
status-request-lapsed = Tímto tahem se vaše žádost zrušila.
status-unseated = Byli jste od tohoto stolu odebráni.
status-slow = Server odpovídá pomalu. Váš tah je na cestě…
status-offline = Bez připojení. Zkoušíme to znovu…
status-offline-clocks = Pokud má server výpadek, tento čas se na hodiny vrátí.
status-stop-refresh = Přestat obnovovat stránku
status-refresh = Obnovit stránku
status-still = Tato stránka se neobnovuje, takže neuvidíte, co dělají ostatní.
status-follow = Průběžně obnovovat
title-your-move = Jste na tahu · { $game }
title-invited = Pojďte si zahrát: { $game }
title-invited-by = { $name } vás zve ke hře { $game }

card-you-won = Vyhráváte!
card-own-place = Získáváte { $number }. místo.
card-stand-in-won = Počítač hru dohrál za vás, takže výhra patří jemu.
card-next-begun = Další hra už začala.
card-par = Počítač má na této desce skóre { $count }.
card-stars =
    { PLURAL($count) ->
        [one] { $count } hvězda ze tří
        [few] { $count } hvězdy ze tří
       *[other] { $count } hvězd ze tří
    }

ask-undo =
    { PLURAL($count) ->
        [one] { $name } žádá o vrácení { $count } tahu.
        [few] { $name } žádá o vrácení { $count } tahů.
        [many] { $name } žádá o vrácení { $count } tahu.
       *[other] { $name } žádá o vrácení { $count } tahů.
    }
ask-play-on = { $name } chce hrát dál.
ask-draw = { $name } nabízí remízu.
ask-next = { $name } navrhuje novou hru: { $game }
ask-waiting = Ještě musí odpovědět: { $names }

say-title = Vzkaz
say-good-game = Díky za hru
say-your-turn = Jste na tahu
say-well-played = Pěkně zahráno
say-oops = Jejda
say-said = { $name } říká: { $phrase }
say-too-often = Před dalším vzkazem prosím pár sekund počkejte.

hint-move = Zkuste { $move }.
hint-unranks = S nápovědou se už tato hra nebude počítat do žebříčku.
hint-anyway = Přesto chci nápovědu
hint-win =
    { PLURAL($count) ->
        [one] Při nejlepší hře vyhrajete za { $count } tah.
        [few] Při nejlepší hře vyhrajete za { $count } tahy.
        [many] Při nejlepší hře vyhrajete za { $count } tahu.
       *[other] Při nejlepší hře vyhrajete za { $count } tahů.
    }
hint-win-by =
    { PLURAL($count) ->
        [one] Při nejlepší hře vyhrajete o { $count } kámen.
        [few] Při nejlepší hře vyhrajete o { $count } kameny.
       *[other] Při nejlepší hře vyhrajete o { $count } kamenů.
    }
hint-loss-by =
    { PLURAL($count) ->
        [one] Při nejlepší hře soupeře prohrajete o { $count } kámen.
        [few] Při nejlepší hře soupeře prohrajete o { $count } kameny.
       *[other] Při nejlepší hře soupeře prohrajete o { $count } kamenů.
    }
hint-draw = Při nejlepší hře je to remíza.
hint-loss =
    { PLURAL($count) ->
        [one] Při nejlepší hře soupeře prohrajete za { $count } tah.
        [few] Při nejlepší hře soupeře prohrajete za { $count } tahy.
        [many] Při nejlepší hře soupeře prohrajete za { $count } tahu.
       *[other] Při nejlepší hře soupeře prohrajete za { $count } tahů.
    }

action-new = Nová hra
action-again = Hrát znovu
action-next = Další hra
action-undo = Vrátit tah
action-more = Více
action-hint = Nápověda
action-draw = Nabídnout remízu
action-pause = Pauza
action-resume = Pokračovat
action-review = Rozbor
action-full-size = Otevřít v plné velikosti
action-type = Zadat tah
action-play = Zahrát
action-resign = Vzdát se
action-resign-confirm = Ano, vzdávám se
action-leave = Opustit hru
action-leave-confirm = Ať za mě hraje počítač
action-agree = Přijmout
action-decline = Odmítnout
action-withdraw = Vzít žádost zpět
action-join = Připojit se
action-return = Vrátit se na své místo
action-save = Uložit
action-copy = Kopírovat
action-copied = Zkopírováno
action-share = Sdílet
offer-join = Čeká na vás volné místo.
offer-join-next = V další hře na vás čeká volné místo.
offer-return = Hraje za vás počítač.
offer-away = { $name } je už pět minut pryč.
offer-waiting = Můžete počkat, až se { $name } vrátí, nebo pokračovat bez této osoby.
offer-slow = { $name } přemýšlí už pět minut.
offer-moved = Pozvánka teď platí pro jinou hru. Zobrazíte ji tlačítkem „{ action-join }“.
offer-reopen = Uvolnit místo
offer-hand-over = Předat místo počítači
level-up = Pořád vyhráváte. Troufnete si na úroveň „{ $level }“?
level-down = Chcete lehčí hru na úrovni „{ $level }“?
level-try = Zkusit

panel-who = Kdo hraje
who-computer = Počítač
who-friend = Kamarád přes odkaz
who-here = Na tomto zařízení
who-level = Úroveň počítače
who-mixed = Kombinace
who-starts = Kdo začíná
who-starts-other = Soupeř
remove-title = Odebrat od stolu: { $name }
remove-confirm = Odebrat
prefer-sound = Zvuk
prefer-numbers = Čísla tahů
prefer-confirming = Dvojí klepnutí na telefonu
prefer-muted = Skrýt vzkazy
wish-me = Já
wish-beginner = Začátečník
wish-easy = Lehký
wish-medium = Střední
wish-hard = Těžký
wish-friend = Kamarád
panel-presets = Druh hry
seat-number = Místo { $number }
name-label = Vaše jméno (nepovinné)
name-title = Jména
setup-position = Výchozí pozice (nepovinné)
setup-start = Začít
setup-propose = Navrhnout tuto hru
setup-instead = Hrát tuto hru namísto hry { $game }, přes už odeslaný odkaz
setup-rare = Další možnosti
invite-title = Pošlete tento odkaz přátelům
invite-link = Odkaz na tento stůl
invite-qr = QR kód odkazu
invite-code = Nebo na úvodní stránce stiskněte „{ home-find }“ a zadejte:
invite-loopback = Tento odkaz funguje jen na tomto počítači. Chcete-li Parlour zpřístupnit v místní síti, spusťte ho příkazem { $command }
invite-local = Tento odkaz funguje jen v této síti.
share-title = Sdílet a uložit
share-watch = S tímto odkazem se může kdokoli dívat
share-watch-or-join = S tímto odkazem se může kdokoli dívat nebo obsadit volné místo
share-steps = Projít tah po tahu
share-record = Stáhnout zápis partie
seat-link-title = Pokračovat na jiném zařízení
seat-link-label = Soukromý odkaz na vaše místo. Kdo ho má, může hrát za vás, proto ho nikomu nedávejte.
embed-title = Vložit hru na svůj web
embed-label = Vložte tento kód do své stránky
delete-title = Smazat tento stůl
delete-warning = Tento krok nelze vrátit. Pokud tu hrají přátelé, stůl jim zůstane a vy přijdete o své místo.
delete-confirm = Smazat
rules-title = Jak se hraje

rank-ranked = Tato hra se počítá do žebříčku, pokud nepoužijete nápovědu.
rank-entered = Toto skóre se počítá do žebříčku.
rank-none = Tato hra se do žebříčku nepočítá.
rank-not-first = Do žebříčku se počítá jen vaše první hra na této desce.
rank-hinted = Byla použita nápověda, takže se tato hra do žebříčku nepočítá.
rank-given = Tato hra se do žebříčku nepočítá, protože její deska byla zvolena, a ne náhodně rozdána.
rank-past-day = Toto je deska z dřívějšího dne, takže se do žebříčku nepočítá.
rank-too-late = Den této desky už skončil, takže se do žebříčku nepočítá.
rank-in-room = Hra v místnosti se do žebříčku nepočítá.
rank-not-own-page = Tato hra se do žebříčku nepočítá. Počítá se jen první pokus zahájený přímo na tomto webu.
rank-struck-out = Provozovatel webu tuto hru ze žebříčku vyřadil.
rank-first-game = Přejít na první hru
rank-name = Připište k tomuto skóre své jméno
challenge-target = Skóre k překonání: { $count }
challenge-won = Skóre { $count } je překonáno!
challenge-lost = Bylo třeba překonat skóre { $count }.
challenge-link = Vyzvěte přátele: „Překonej moje skóre na této desce“
daily-streak =
    { PLURAL($count) ->
        [one] { $count } den v řadě
        [few] { $count } dny v řadě
        [many] { $count } dne v řadě
       *[other] { $count } dní v řadě
    }
daily-next = Další výzva za
daily-new-day = Od otevření stránky začal nový den, a tak se deska načetla znovu.
daily-under-way = Dnešní desku máte rozehranou u jiného stolu. Nejprve ji dohrajte tam.
daily-share = Pochlubte se výsledkem. Nic tím neprozradíte.
daily-result =
    { PLURAL($count) ->
        [one] { $game }, { $day }: { $count } bod
        [few] { $game }, { $day }: { $count } body
        [many] { $game }, { $day }: { $count } bodu
       *[other] { $game }, { $day }: { $count } bodů
    }
scores-title = Žebříček
scores-place = Pořadí
scores-name = Jméno
scores-score = Skóre
scores-date = Datum
scores-nameless = Anonym
scores-empty = Zatím tu žádné skóre není. To vaše může být první.
scores-earlier = Předchozí den
scores-later = Další den
scores-play = Hrát

replay-moves = Tahy
replay-first = Na začátek
replay-previous = Předchozí tah
replay-next = Další tah
replay-last = Na konec
replay-start = Výchozí pozice.
replay-position = Tah { $number }/{ $total }.
replay-branch = Hrát odsud
replay-back = Zpět ke stolu
replay-leave-line = Zpět k tahům partie
review-working = Rozbor se připravuje. Stránka se sama obnoví.
review-mistakes = Klíčové momenty
review-move = { $number }. tah: { $move }
review-threw-win = Tímto tahem { $name } zahazuje výhru. K výhře vedl tah { $move }.
review-threw-draw = Po tomto tahu si { $name } může vynutit výhru. Remízu držel tah { $move }.
review-missed-win = { $name } tu přehlíží vynucenou výhru, která začíná tahem { $move }.
review-missed-defence = Po tomto tahu si { $name } může vynutit výhru. Lepší byl tah { $move }: po něm se žádná vynucená prohra nenašla.
review-lost-ground = { $name }: šance klesla zhruba z { $from } % na { $to } %. Lepší byl tah { $move }.
review-hastened = Po tomto tahu může { $name } hned vyhrát. Tah { $move } by prohru oddálil.
review-lost-from-start = Při nejlepší hře soupeře byla tato partie prohraná od začátku. Žádný tah za to nemůže.
coach-win-in =
    { PLURAL($count) ->
        [one] { $name } může vyhrát za { $count } tah.
        [few] { $name } může vyhrát za { $count } tahy.
       *[other] { $name } může vyhrát za { $count } tahů.
    }
coach-win-by =
    { PLURAL($count) ->
        [one] { $name } může vyhrát o { $count } kámen.
        [few] { $name } může vyhrát o { $count } kameny.
       *[other] { $name } může vyhrát o { $count } kamenů.
    }
review-missed-points = Tah { $move } by přinesl mnohem víc bodů.
review-turning-point = Zlom přinesl { $number }. tah: { $move }
review-try-again = Zkusit znovu
review-show-win = Ukázat vynucenou výhru
review-queued = Váš rozbor čeká ve frontě.
review-chances = Kdo stál lépe, v procentech
analysis-title = Analyzovat
analysis-best = Nejlepší tahy
analysis-wins = { $name } si může vynutit výhru.
analysis-better = { $name } stojí lépe, šance je asi { $count } %.
analysis-level = Pozice je zhruba vyrovnaná.
analysis-in-play = Dokud tu hrají lidé na jiných zařízeních, je analýza vypnutá.
analysis-not-here = Tuto hru nelze analyzovat.

import-title = Importovat partii
import-help = Vložte zápis partie nebo vyberte soubor a můžete ji rozebrat či dohrát.
import-limit = Limit je { $count } kB.
import-game = Hra, pokud ji zápis neuvádí
import-any-game = Určit automaticky
import-number = Číslo partie, pokud jich je v souboru víc
import-text = Zápis
import-file = Nebo soubor
import-go = Otevřít partii
record-empty = Zápis je prázdný. Vložte ho, nebo vyberte soubor.
record-line = Řádek { $line }: { $reason }
record-no-moves = V zápisu není žádný tah hry { $game }.
record-no-game = V zápisu chybí název hry. Je potřeba řádek jako „game: tic-tac-toe“.
record-unknown-format = Zápis v tomto formátu tu nelze přečíst.
record-known-formats = Načíst lze zápisy stažené z tohoto webu, seznamy tahů a také tyto soubory: { $endings }
record-unknown-game = Hru „{ $text }“ tu nemáme.
record-foreign-key = Klíč „{ $text }“ do zápisu této hry nepatří.
record-repeated-key = Klíč „{ $text }“ je uveden dvakrát.
record-not-a-field = „{ $text }“ nemá tvar „klíč: hodnota“.
record-bad-ending = „{ $text }“ není platný konec hry. Napište například „resigned 2“, „time 1“ nebo „agreed“.
record-not-text = Tento soubor není prostý text. Možná jde o obrázek, dokument nebo vlastní formát jiného programu.
record-one-of = Toto je { $number }. partie v souboru (celkem { $count }).
record-others-below = Ostatní najdete v seznamu níže.
record-others-by-number = Chcete-li jinou, importujte soubor znovu a zadejte její číslo.
record-others = Partie v souboru
record-file-gone = Soubor tu už není. Vyberte ho znovu.
record-cut-at-pass = Zápis byl ukončen u prvního vynechaného tahu, protože tady tah vynechat nelze. Výsledek se nenačetl.
record-guessed = Zápis neuvádí pravidla. Odpovídá mu tato varianta: { $rule }.
record-without-comments = Komentáře a údaje o čase byly vynechány.
record-without-variations = Varianty byly vynechány.
record-without-both = Komentáře, údaje o čase a varianty byly vynechány.
record-without-occasion = Název akce, místo a datum byly vynechány.
record-without-name = Jméno se nepodařilo přečíst, a tak bylo vynecháno. Chcete-li ho zachovat, uložte soubor v kódování UTF-8.
record-left-out = Poslední tah zápisu, { $move }, byl vynechán. { $reason }
record-cannot-hold = Do tohoto formátu nelze uložit hru, která začíná ze zadané pozice.
record-as-moves = Stáhnout jako seznam tahů
record-bad-format = Tato hra nemá zápis ve formátu „{ $text }“.
position-character = Pozice smí obsahovat tečky, lomítka a číslice kamenů této hry, ale ne „{ $text }“.
position-seat = Pozice musí končit mezerou a číslem hráče, který může táhnout.
position-rows = Pozice má nesprávný počet řad. Správný počet je { $count }.
position-row-length = Řada { $row } má v pozici nesprávný počet polí. Správný počet je { $count }.
position-pieces = Hráč { $seat } má v pozici nesprávný počet kamenů. Správný počet je { $count }.
position-decided = V této pozici je už hra rozhodnutá.

refused-not-your-piece = S touto barvou nehrajete.
refused-no-piece = Toto pole je prázdné. Nejprve vyberte, čím chcete táhnout.
refused-no-such-cell = Pole „{ $text }“ na této desce není.
refused-not-a-move = „{ $text }“ není tah. Napište pole, například b2, nebo dvě, například b3-a2.
refused-needs-two-cells = Tah v této hře tvoří dvě pole, například b3-a2.
refused-no-input = Vyberte pole, nebo napište tah.
refused-stale = Pozice se mezitím změnila, takže vaše poslední akce neplatí.
refused-over = Hra skončila.
refused-not-over = Hra ještě neskončila.
refused-not-your-turn = Nejste na tahu.
refused-watching = U tohoto stolu nemáte místo.
refused-join = Volné místo obsadíte tlačítkem „{ action-join }“.
refused-paused = Během pauzy je deska skrytá.
refused-no-undo = V této hře nelze vracet tahy.
refused-no-pause = Tuto hru nelze pozastavit.
refused-no-draw = Na remíze se mohou dohodnout jen dva lidé.
refused-no-opponent = Místo soupeře je zatím volné.
refused-no-game = Vyberte hru.
refused-answer-first = Nejprve prosím odpovězte na čekající žádost.
refused-moved-on = Ostatní už přešli k další hře.
refused-room-name = V místnosti máte jméno, které jste zadali při vstupu.
refused-tournament = To v turnajové partii nejde.
refused-timed-out = Tomuto hráči vypršel čas, a tak za něj dál hraje počítač.
refused-too-few-seats = Tato hra nemá dost míst pro všechny, kdo tu jsou.
refused-bad-clock = „{ $text }“ není platné tempo. Napište minuty od 0.05 do 180 a přidávané sekundy od 0 do 180, například 5+3.
refused-bad-days = „{ $text }“ není platné tempo. Napište počet dní na tah od 1 do 14, například 3d.
refused-solo-clock = S hodinami lze hrát jen hry pro dva a více hráčů.
refused-nothing-to-undo = Nemáte žádný tah, který by šlo vrátit.
refused-no-request = Na odpověď nečeká žádná žádost.
refused-hint = Při hře s lidmi na jiných zařízeních není nápověda k dispozici.
refused-full = Všechna místa jsou obsazená, ale můžete se dívat.
refused-seat-taken = Toto místo má někdo jiný.
refused-host-only = To může změnit jen ten, kdo stůl založil.
refused-has-time = Tento hráč má na tah ještě čas.
refused-not-away = Tento hráč ještě není pryč pět minut.
refused-solo = Tato hra je pro jednoho hráče.
refused-bad-seat = „{ $text }“ nemůže obsadit místo. Zvolte me, friend, beginner, easy, medium nebo hard.
refused-long-name =
    { PLURAL($count) ->
        [one] Jméno je příliš dlouhé. Může mít nejvýše { $count } znak.
        [few] Jméno je příliš dlouhé. Může mít nejvýše { $count } znaky.
        [many] Jméno je příliš dlouhé. Může mít nejvýše { $count } znaku.
       *[other] Jméno je příliš dlouhé. Může mít nejvýše { $count } znaků.
    }
refused-given-move = { $number }. tah, „{ $text }“: { $reason }
refused-many-moves = Tahů je příliš mnoho. Limit je { $count }.
refused-table-full = K tomuto stolu se už další tahy nevejdou. Začněte novou hru.
refused-hidden-seed = Dokud je číslo rozdání skryté, nelze odsud hrát dál.
refused-move-number = Takový tah neexistuje. Vyberte číslo od 0 do { $count }.
refused-field = „{ $text }“ není platná hodnota pro { $field }.

error-title = To se nepovedlo
error-home = Přejít na úvodní stránku
error-no-page = Na této adrese žádná stránka není.
error-no-table = Stůl ani místnost s tímto kódem neexistuje. Možná je někdo smazal, nebo je v kódu překlep.
error-method = Tato adresa takový druh požadavku nepřijímá.
error-origin = Požadavek přišel z jiného webu, a proto byl odmítnut.
error-too-large = To je příliš velké. Limit je { $count } kB.
error-unreadable = Požadavek nedorazil celý. Zkuste to prosím znovu.
error-not-a-form = Požadavek je třeba odeslat jako formulář.
error-rate = Z vaší sítě vzniklo příliš mnoho nových her. Chvíli prosím počkejte a zkuste to znovu.
error-rooms = Z vaší sítě vzniklo příliš mnoho nových místností. Zkuste to prosím později.
error-room-crowd = Z vaší sítě už tato místnost další členy přijmout nemůže.
error-room-wear = Z vaší sítě dnes v této místnosti bylo příliš mnoho vstupů, přestávek nebo nových her. Zkuste to prosím později.
error-studies = Ve frontě čeká příliš mnoho analýz nebo rozborů od vás nebo z vaší sítě. Zkuste to prosím za chvíli.
error-guesses = Příliš mnoho chybných pokusů. Počkejte prosím minutu.
error-no-room = Místnost s tímto kódem neexistuje. Možná ji někdo smazal, nebo je v kódu překlep.
error-busy = Server je velmi vytížený. Zkuste to prosím za chvíli.
error-store = Server teď nemůže číst nebo zapisovat data. Vaše hry jsou v bezpečí. Zkuste to prosím za chvíli.
error-damaged = Tento stůl nebo místnost nelze kvůli poškození otevřít. Vašich ostatních stolů a místností se to netýká.
error-internal = Na serveru se něco pokazilo.

enter-title = Heslo
enter-needed = Tento web je soukromý. Zadejte heslo, které jste dostali.
enter-wrong = To není správné heslo. Zkuste to prosím znovu.
enter-go = Vstoupit

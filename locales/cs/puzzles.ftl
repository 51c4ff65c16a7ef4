puzzles-title = Úlohy
puzzles-today = Dnešní úlohy
puzzles-all = Všechny úlohy
puzzles-solve = Řešit
puzzles-done = Vyřešeno
puzzles-daily = Každý den nová, v pěti hrách
puzzles-streak-help = Vyřešte každý den kteroukoli z nich a udržíte si sérii.
puzzles-progress = Vyřešeno { $number }/{ $total }
puzzles-length = Výhra { $count }. tahem
puzzles-none = Pro tuto hru nebo tato pravidla žádné úlohy nejsou.
puzzles-bad-length = Počet tahů k výhře v úloze musí být od { $least } do { $most }.
puzzle-number = Úloha { $number }
puzzle-goal = Vyhrajte { $count }. tahem.
puzzle-your-move = Jste na tahu.
puzzle-right = Správně.
puzzle-wrong = To není ono.
puzzle-solved = Vyřešeno!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Máte ještě { $count } tah.
        [few] Máte ještě { $count } tahy.
       *[other] Máte ještě { $count } tahů.
    }
puzzle-lost = Tento tah prohrává.
puzzle-refuted = Po této odpovědi už vyhrát nestihnete.
puzzle-not-won = Váš tah měl partii vyhrát, ale nevyhrál.
puzzle-clue = Podívejte se na { $cells }. Další nápověda ukáže tah.
puzzle-skip = Přeskočit
puzzle-next = Další úloha
puzzle-restart = Začít znovu

puzzles-set = Zadat deset úloh
puzzles-set-help = Každý člen je najde na stránce místnosti. Uvidíte, kdo kterou vyřešil a na kolikátý pokus.
puzzles-set-replaces = Nová sada ukončí tu současnou.
puzzles-difficulty = Obtížnost
puzzles-results = Kdo co vyřešil
puzzles-end = Ukončit tuto sadu
puzzles-ended = Tato sada skončila.
puzzles-sets = Všechny sady
puzzles-no-such-set = Sada úloh číslo { $number } v této místnosti není.
puzzles-member = Člen
puzzles-key = ✓2 je vyřešeno na druhý pokus. ✗3 jsou zatím tři chybné pokusy. * znamená použitou nápovědu.
puzzle-untried = Bez pokusu.
puzzle-solved-in = Vyřešeno na { $count }. pokus.
puzzle-failed =
    { PLURAL($count) ->
        [one] Nevyřešeno po { $count } pokusu.
        [few] Nevyřešeno po { $count } pokusech.
       *[other] Nevyřešeno po { $count } pokusech.
    }
puzzle-had-hint = Byla použita nápověda.

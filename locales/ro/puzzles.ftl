puzzles-title = Probleme
puzzles-today = Problemele zilei
puzzles-all = Toate problemele
puzzles-solve = Rezolvă
puzzles-done = Rezolvat
puzzles-daily = Una nouă în fiecare zi, la cinci jocuri
puzzles-streak-help = Rezolvă zilnic oricare dintre ele ca să îți continui seria.
puzzles-progress = Rezolvate: { $number } din { $total }
puzzles-length =
    { PLURAL($count) ->
        [one] Câștigă într-o mutare
        [few] Câștigă în { $count } mutări
       *[other] Câștigă în { $count } de mutări
    }
puzzles-none = Nu există probleme pentru acest joc sau aceste reguli.
puzzles-bad-length = Numărul de mutări al unei probleme este între { $least } și { $most }.
puzzle-number = Problema { $number }
puzzle-goal =
    { PLURAL($count) ->
        [one] Câștigă într-o mutare.
        [few] Câștigă în { $count } mutări.
       *[other] Câștigă în { $count } de mutări.
    }
puzzle-your-move = E rândul tău.
puzzle-right = Corect.
puzzle-wrong = Nu aceasta e mutarea.
puzzle-solved = Ai rezolvat-o!
puzzle-moves-left =
    { PLURAL($count) ->
        [one] Mai ai { $count } mutare.
        [few] Mai ai { $count } mutări.
       *[other] Mai ai { $count } de mutări.
    }
puzzle-lost = Așa pierzi partida.
puzzle-refuted = După acest răspuns, nu mai poți câștiga la timp.
puzzle-not-won = Mutarea ta trebuia să câștige partida, dar nu a câștigat-o.
puzzle-clue = Uită-te la { $cells }. Încă un indiciu îți arată mutarea.
puzzle-skip = Sari peste
puzzle-next = Problema următoare
puzzle-restart = De la capăt

puzzles-set = Dă zece probleme
puzzles-set-help = Fiecare membru le găsește pe pagina camerei. Tu vezi cine ce a rezolvat și din câte încercări.
puzzles-set-replaces = Un set nou îl încheie pe cel deschis.
puzzles-difficulty = Dificultate
puzzles-results = Cine ce a rezolvat
puzzles-end = Încheie acest set
puzzles-ended = Acest set s-a încheiat.
puzzles-sets = Toate seturile
puzzles-no-such-set = Această cameră nu are niciun set de probleme cu numărul { $number }.
puzzles-member = Membru
puzzles-key = ✓2: rezolvată din a doua încercare. ✗3: trei încercări greșite până acum. *: s-a cerut un indiciu.
puzzle-untried = Neîncercată.
puzzle-solved-in =
    { PLURAL($count) ->
        [one] Rezolvată din { $count } încercare.
        [few] Rezolvată din { $count } încercări.
       *[other] Rezolvată din { $count } de încercări.
    }
puzzle-failed =
    { PLURAL($count) ->
        [one] Nerezolvată după { $count } încercare.
        [few] Nerezolvată după { $count } încercări.
       *[other] Nerezolvată după { $count } de încercări.
    }
puzzle-had-hint = S-a cerut un indiciu.

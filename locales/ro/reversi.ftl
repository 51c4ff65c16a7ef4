reversi-name = Reversi
reversi-blurb = Prinde discurile adversarului între ale tale și întoarce-le pe culoarea ta.
reversi-rules-move = Începe negrul. Pune un disc astfel încât un șir drept de discuri adverse să rămână prins între el și alt disc de-al tău. Fiecare șir prins se întoarce pe culoarea ta. Punctele arată unde poți juca.
reversi-rules-skip = Dacă nu poți prinde nimic, stai o tură. Dacă poți, trebuie să joci.
reversi-rules-win = Când nimeni nu mai poate muta, câștigă cine are mai multe discuri. Un disc din colț nu poate fi întors niciodată.
reversi-goal = Termină cu cele mai multe discuri.

reversi-cell-black = { $cell }, disc negru
reversi-cell-white = { $cell }, disc alb
reversi-cell-playable = { $cell }, se poate juca
reversi-count =
    { PLURAL($count) ->
        [one] { $count } disc.
        [few] { $count } discuri.
       *[other] { $count } de discuri.
    }

reversi-you-black = Joci cu negrul.
reversi-you-white = Joci cu albul.
reversi-prompt-start = Alege un câmp cu un punct deschis la culoare.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Negrul a jucat la { $to } și a întors { $count } disc.
        [few] Negrul a jucat la { $to } și a întors { $count } discuri.
       *[other] Negrul a jucat la { $to } și a întors { $count } de discuri.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Albul a jucat la { $to } și a întors { $count } disc.
        [few] Albul a jucat la { $to } și a întors { $count } discuri.
       *[other] Albul a jucat la { $to } și a întors { $count } de discuri.
    }
reversi-is-skipped = { $name } nu are ce muta și stă o tură.
reversi-was-skipped = A fost o mutare în plus, pentru că { $name } nu avea ce muta.
reversi-full = Tabla este plină. Negrul are { $black }, iar albul { $white }.
reversi-stuck = Nimeni nu mai poate muta. Negrul are { $black }, iar albul { $white }.
reversi-taken = Câmpul { $to } este ocupat.
reversi-turns-nothing = Un disc pus la { $to } nu ar întoarce nimic.
reversi-one-cell = În acest joc, o mutare are un singur câmp, de exemplu f5.
reversi-not-a-cell = „{ $text }” nu este un câmp. Scrie unul de la a1 la h8.
reversi-no-pass = Nu poți zice pas cât timp ai ce muta.
reversi-import-help = Pentru Reversi merge și un șir de mutări precum f5d6c3.

checkers-name = Dame chinezești
checkers-blurb = Sari cu bilele de la un capăt la altul al stelei. De la doi la șase jucători.
checkers-rules-goal = Du-ți cele zece bile în colțul opus, marcat cu culoarea ta.
checkers-rules-move = O mutare este un pas pe un câmp liber sau un șir de sărituri. Fiecare săritură trece peste o bilă vecină, de orice culoare, până pe câmpul liber aflat imediat după ea. Bilele nu se capturează.
checkers-rules-any-move = O mutare este un pas pe un câmp liber sau un șir de sărituri. Bilele nu se capturează.
checkers-rules-home = Ai ajuns acasă când acel colț este plin și cel puțin cinci dintre bilele din el sunt ale tale. Cine ajunge primul acasă câștigă, iar ceilalți joacă mai departe pentru locurile următoare.
checkers-rules-long = Cu sărituri lungi, o bilă poate trece peste o singură bilă aflată la orice distanță pe aceeași linie și ajunge la aceeași distanță dincolo de ea. Câmpurile intermediare trebuie să fie libere.
checkers-goal = Du-ți toate bilele în colțul opus.

checkers-players = Număr de jucători
checkers-for-2 = 2 jucători
checkers-for-3 = 3 jucători
checkers-for-4 = 4 jucători
checkers-for-5 = 5 jucători
checkers-for-6 = 6 jucători
checkers-hops = Sărituri
checkers-short-hops = Sărituri scurte
checkers-long-hops = Sărituri lungi
checkers-bad-hops = „{ $text }” nu este un tip de săritură. Alege short sau long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } jucător
        [few] { $count } jucători
       *[other] { $count } de jucători
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } jucător, sărituri lungi
        [few] { $count } jucători, sărituri lungi
       *[other] { $count } de jucători, sărituri lungi
    }
checkers-bad-players = Numărul de jucători trebuie să fie între { $least } și { $most }.
checkers-chart = Pași rămași până acasă, pe parcursul jocului

checkers-cell-1 = { $cell }, bilă albastră
checkers-cell-2 = { $cell }, bilă roșie
checkers-cell-3 = { $cell }, bilă verde
checkers-cell-4 = { $cell }, bilă galbenă
checkers-cell-5 = { $cell }, bilă mov
checkers-cell-6 = { $cell }, bilă neagră

checkers-heading-top = Merge spre colțul de sus, { $count } din 10 acasă.
checkers-heading-top-right = Merge spre colțul din dreapta sus, { $count } din 10 acasă.
checkers-heading-bottom-right = Merge spre colțul din dreapta jos, { $count } din 10 acasă.
checkers-heading-bottom = Merge spre colțul de jos, { $count } din 10 acasă.
checkers-heading-bottom-left = Merge spre colțul din stânga jos, { $count } din 10 acasă.
checkers-heading-top-left = Merge spre colțul din stânga sus, { $count } din 10 acasă.

checkers-prompt-start = Alege una dintre bilele tale ca să vezi unde poate merge.
checkers-prompt-target = Alege unde să se oprească bila.
checkers-moved-1 = Albastrul a mutat de la { $from } la { $to }.
checkers-moved-2 = Roșul a mutat de la { $from } la { $to }.
checkers-moved-3 = Verdele a mutat de la { $from } la { $to }.
checkers-moved-4 = Galbenul a mutat de la { $from } la { $to }.
checkers-moved-5 = Movul a mutat de la { $from } la { $to }.
checkers-moved-6 = Negrul a mutat de la { $from } la { $to }.
checkers-you-1 = Joci cu bilele albastre.
checkers-you-2 = Joci cu bilele roșii.
checkers-you-3 = Joci cu bilele verzi.
checkers-you-4 = Joci cu bilele galbene.
checkers-you-5 = Joci cu bilele mov.
checkers-you-6 = Joci cu bilele negre.
checkers-placed = { $name } a ajuns acasă și ocupă locul { $number }.
checkers-won = A umplut colțul opus înaintea celorlalți.
checkers-illegal = Mutare nepermisă: bila nu poate ajunge pe acel câmp.
checkers-parked =
    { PLURAL($count) ->
        [one] O bilă adversă, încercuită, a completat colțul pentru { $name }.
        [few] { $count } bile adverse, încercuite, au completat colțul pentru { $name }.
       *[other] { $count } de bile adverse, încercuite, au completat colțul pentru { $name }.
    }
checkers-move-limit = S-a atins limita de mutări, așa că locurile se stabilesc după distanța până acasă.

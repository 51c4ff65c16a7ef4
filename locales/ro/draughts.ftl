draughts-name = Dame
draughts-blurb = Sari și capturează: dame englezești, internaționale, braziliene sau rusești.
draughts-goal = Ia sau blochează toate piesele adverse.
draughts-rules-win = Se joacă pe câmpurile închise la culoare. O piesă simplă care își încheie mutarea pe ultimul rând devine damă. Pierde cine nu mai are ce muta.
draughts-rules-english = Începe negrul. Piesele simple capturează doar înainte. Dacă poți captura în mai multe feluri, alegi tu.
draughts-rules-most = Începe albul. Piesele simple capturează și înapoi. Dacă poți captura în mai multe feluri, trebuie să iei cât mai multe piese. O piesă simplă care doar trece prin ultimul rând nu devine damă.
draughts-rules-russian = Începe albul. Piesele simple capturează și înapoi. Dacă poți captura în mai multe feluri, alegi tu. O piesă simplă care ajunge pe ultimul rând în timpul unei capturi continuă ca damă.
draughts-rules-draws = Poți revendica remiza când o poziție apare a treia oară sau când de mult timp s-au mutat doar dame și nu s-a capturat nimic.

draughts-how-man = O piesă simplă merge un câmp înainte, în diagonală.
draughts-how-capture = Capturezi o piesă sărind peste ea. Dacă poți, trebuie să o faci și să continui cât timp se poate.
draughts-how-king = Dama merge un câmp în diagonală, înainte sau înapoi.
draughts-how-flying-king = Dama merge și capturează la orice distanță pe diagonală, înainte sau înapoi.

draughts-rule = Reguli
draughts-english = Englezești
draughts-international = Internaționale
draughts-brazilian = Braziliene
draughts-russian = Rusești
draughts-english-note = Pe 8×8. Piesele simple capturează doar înainte, iar damele merg un singur câmp.
draughts-international-note = Pe 10×10. Piesele simple capturează și înapoi, damele merg oricât și trebuie să iei cât mai multe piese.
draughts-brazilian-note = Pe 8×8. Piesele simple capturează și înapoi, damele merg oricât și trebuie să iei cât mai multe piese.
draughts-russian-note = Pe 8×8. Piesele simple capturează și înapoi, damele merg oricât și poți alege orice captură.
draughts-bad-rule = „{ $text }” nu este o regulă. Regulile sunt english, international, brazilian și russian.

draughts-cell-white = { $cell }, piesă albă
draughts-cell-white-king = { $cell }, damă albă
draughts-cell-black = { $cell }, piesă neagră
draughts-cell-black-king = { $cell }, damă neagră
draughts-count =
    { PLURAL($count) ->
        [one] { $count } piesă.
        [few] { $count } piese.
       *[other] { $count } de piese.
    }

draughts-you-white = Joci cu albul.
draughts-you-black = Joci cu negrul.
draughts-prompt-start = Alege una dintre piesele tale.
draughts-prompt-target = Unde o muți?
draughts-prompt-go-on = Alege unde sare mai departe.
draughts-prompt-capture = Trebuie să capturezi, pornind de la { $cells }.
draughts-white-moved = Albul a mutat de la { $from } la { $to }.
draughts-black-moved = Negrul a mutat de la { $from } la { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Albul a sărit de la { $from } la { $to } și a capturat { $count } piesă.
        [few] Albul a sărit de la { $from } la { $to } și a capturat { $count } piese.
       *[other] Albul a sărit de la { $from } la { $to } și a capturat { $count } de piese.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Negrul a sărit de la { $from } la { $to } și a capturat { $count } piesă.
        [few] Negrul a sărit de la { $from } la { $to } și a capturat { $count } piese.
       *[other] Negrul a sărit de la { $from } la { $to } și a capturat { $count } de piese.
    }
draughts-crowned = Piesa devine damă.
draughts-all-taken = Ultima piesă a fost capturată.
draughts-blocked = Nicio piesă nu se poate muta.

draughts-must-capture = Captura este obligatorie, iar tu poți captura pornind de la { $cells }.
draughts-take-most =
    { $size ->
        [two] Trebuie să iei cât mai multe piese: două.
        [three] Trebuie să iei cât mai multe piese: trei.
        [four] Trebuie să iei cât mai multe piese: patru.
        [five] Trebuie să iei cât mai multe piese: cinci.
       *[other] Trebuie să iei cât mai multe piese: { $count }.
    }
draughts-go-on = O captură trebuie continuată cât timp se poate.
draughts-land-to-go-on = Dama trebuie să ajungă pe un câmp de pe care poate captura din nou, dacă există unul.
draughts-ambiguous = Mai multe capturi se termină acolo. Indică fiecare câmp pe care sare piesa.
draughts-stuck = Această piesă nu se poate muta.
draughts-taken = Câmpul este ocupat.
draughts-two-squares = O mutare are cel puțin două câmpuri, de exemplu c3-d4.
draughts-not-a-move = „{ $text }” nu este o mutare. Scrie-i câmpurile, ca în c3-d4, c3xe5 sau 11-15.

draughts-position-light = Piesa de la { $to } stă pe un câmp deschis la culoare.
draughts-position-uncrowned = Piesa simplă de la { $to } stă pe ultimul ei rând, deci ar fi damă.
draughts-bad-fen = „{ $text }” nu poate apărea într-o poziție. Scrie-o ca în W:W21,22,K23:B1,2.
draughts-import-help = Pentru dame merge și PDN.
draughts-as-pdn = Descarcă în format PDN
draughts-white-man = Piesă albă
draughts-black-man = Piesă neagră
draughts-white-king = Damă albă
draughts-black-king = Damă neagră

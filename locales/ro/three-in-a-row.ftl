three-name = Țintar cu trei piese
three-blurb = Mută-ți cele trei piese și pune-le în linie înaintea adversarului.
three-rules-move = Începe albastrul. Când îți vine rândul, mută una dintre cele trei piese ale tale pe un câmp liber vecin: drept sau în diagonală.
three-rules-win = Câștigi dacă îți așezi cele trei piese pe un rând, pe o coloană sau pe o diagonală, inclusiv pe rândul tău de pornire. Dacă aceeași poziție apare de trei ori, e remiză.
three-goal = Pune-ți cele trei piese în linie.

three-cell-blue = { $cell }, piesă albastră
three-cell-red = { $cell }, piesă roșie

three-prompt-start = Alege una dintre piesele tale, apoi un câmp vecin.
three-prompt-target = Alege câmpul pe care să o muți.
three-blue-moved = Albastrul a mutat de la { $from } la { $to }.
three-red-moved = Roșul a mutat de la { $from } la { $to }.
three-repeated = Aceeași poziție a apărut de trei ori.
three-won = Trei în linie.
three-you-blue = Joci cu piesele albastre.
three-you-red = Joci cu piesele roșii.
three-illegal = Mutare nepermisă: o piesă se mută pe un câmp liber vecin.

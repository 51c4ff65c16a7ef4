four-name = Patru în linie
four-blurb = Lasă discurile să cadă și aliniază patru înaintea adversarului.
four-rules-move = Începe roșul. Puneți pe rând câte un disc într-o coloană. El cade pe cel mai de jos loc liber. De la tastatură, când ești pe tablă, apasă litera sau numărul coloanei.
four-rules-win = Câștigi cu patru discuri în linie: pe orizontală, pe verticală sau în diagonală. Dacă tabla se umple fără nicio linie, e remiză.
four-goal = Pune în linie patru dintre discurile tale.

four-cell-red = { $cell }, disc roșu
four-cell-yellow = { $cell }, disc galben

four-you-red = Joci cu discurile roșii, cele cu un cerc.
four-you-yellow = Joci cu discurile galbene, cele cu o stea.
four-prompt-start = Alege o coloană.
four-red-dropped = Disc roșu la { $to }.
four-yellow-dropped = Disc galben la { $to }.
four-won = Patru în linie.
four-full = Tabla este plină.
four-full-column = Coloana este plină. Alege alta.
four-taken = Câmpul { $from } este ocupat. Următorul disc din acea coloană cade la { $to }.
four-floating = Un disc nu poate pluti la { $from }. Ar cădea la { $to }.
four-one-column = În acest joc, o mutare este o singură coloană, de exemplu d sau 4.
four-not-a-column = „{ $text }” nu este o coloană. Scrie o literă de la a la g sau un număr de la 1 la 7.
four-position-floating = Discul de la { $to } plutește: câmpul de sub el este liber.
four-import-help = Pentru Patru în linie merg și numerele coloanelor, de exemplu 4453.

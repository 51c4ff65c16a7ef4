tic-name = X și 0
tic-blurb = X contra 0, de la trei în linie până la cinci pe o tablă mare.
tic-rules-move = Începe X. Marcați pe rând câte un câmp liber. Câștigă cine face primul o linie destul de lungă pe orizontală, pe verticală sau în diagonală. Dacă tabla se umple fără nicio linie, e remiză.
tic-rules-sizes = În jocul clasic îți trebuie trei în linie. Poți alege orice tablă până la 19×19 și o linie de până la șase.
tic-goal = Pune în linie { $count } dintre semnele tale.
tic-variant = { $size }, { $count } în linie

tic-preset-classic = Clasic 3×3
tic-preset-four = Patru pe 7×7
tic-preset-five = Cinci pe 15×15
tic-preset-other = Altă mărime
tic-width = Lățime
tic-height = Înălțime
tic-line = Lungimea liniei
tic-bad-width = Lățimea trebuie să fie un număr întreg de la { $least } la { $most }.
tic-bad-height = Înălțimea trebuie să fie un număr întreg de la { $least } la { $most }.
tic-bad-line-length = Lungimea liniei trebuie să fie un număr întreg de la { $least } la { $most }.
tic-line-too-long = O linie de { $count } nu încape pe o tablă de { $size }. Alege o linie mai scurtă sau o tablă mai mare.

tic-cell-x = { $cell }, X
tic-cell-o = { $cell }, 0

tic-prompt-start = Alege un câmp liber.
tic-x-marked = X a jucat la { $to }.
tic-o-marked = 0 a jucat la { $to }.
tic-you-x = Joci cu X.
tic-you-o = Joci cu 0.
tic-won = { $count } în linie.
tic-full = Tabla este plină.
tic-taken = Mutare nepermisă: câmpul este ocupat.
tic-one-cell = În acest joc, o mutare are un singur câmp, de exemplu b2.

draughts-name = Dámajáték
draughts-blurb = Ugorj és üss: angol, nemzetközi, brazil vagy orosz dáma.
draughts-goal = Üsd le vagy szorítsd be az ellenfél bábuit.
draughts-rules-win = A játék a sötét mezőkön folyik. Az a gyalog, amely az utolsó sorban fejezi be a lépését, dámává változik. Aki nem tud lépni, veszít.
draughts-rules-english = Fekete kezd. A gyalog csak előre üthet. Ha többféleképpen is üthetsz, választhatsz.
draughts-rules-most = Fehér kezd. A gyalog hátrafelé is üthet. Ha többféleképpen is üthetsz, a lehető legtöbb bábut kell leütnöd. Az a gyalog, amely csak áthalad az utolsó soron, nem lesz dáma.
draughts-rules-russian = Fehér kezd. A gyalog hátrafelé is üthet. Ha többféleképpen is üthetsz, választhatsz. Az a gyalog, amely ütés közben ér az utolsó sorba, dámaként üt tovább.
draughts-rules-draws = Döntetlent igényelhetsz, ha egy állás harmadszor fordul elő, vagy ha régóta csak dámák lépnek, és nem volt ütés.

draughts-how-man = A gyalog egy mezőt lép átlósan előre.
draughts-how-capture = Úgy ütsz le egy bábut, hogy átugrod. Az ütés kötelező, és addig kell folytatnod, amíg csak lehet.
draughts-how-king = A dáma egy mezőt lép átlósan, előre vagy hátra.
draughts-how-flying-king = A dáma az átlón bármilyen messzire léphet és üthet, előre vagy hátra.

draughts-rule = Szabály
draughts-english = Angol
draughts-international = Nemzetközi
draughts-brazilian = Brazil
draughts-russian = Orosz
draughts-english-note = Checkers, 8×8-as táblán. A gyalog csak előre üt, a dáma egy mezőt lép.
draughts-international-note = 10×10-es táblán. A gyalog hátra is üt, a dáma bármilyen messzire léphet, és a legtöbbet kell ütni.
draughts-brazilian-note = 8×8-as táblán. A gyalog hátra is üt, a dáma bármilyen messzire léphet, és a legtöbbet kell ütni.
draughts-russian-note = 8×8-as táblán. A gyalog hátra is üt, a dáma bármilyen messzire léphet, és bármelyik ütést választhatod.
draughts-bad-rule = Nincs ilyen szabály: „{ $text }”. Válassz ezek közül: english, international, brazilian, russian.

draughts-cell-white = { $cell }, fehér gyalog
draughts-cell-white-king = { $cell }, fehér dáma
draughts-cell-black = { $cell }, fekete gyalog
draughts-cell-black-king = { $cell }, fekete dáma
draughts-count = { $count } bábu.

draughts-you-white = Fehérrel játszol.
draughts-you-black = Feketével játszol.
draughts-prompt-start = Válaszd ki az egyik bábudat.
draughts-prompt-target = Hová lépjen?
draughts-prompt-go-on = Válaszd ki, hová ugorjon tovább.
draughts-prompt-capture = Ütnöd kell, innen: { $cells }.
draughts-white-moved = Fehér lépése: { $from }–{ $to }.
draughts-black-moved = Fekete lépése: { $from }–{ $to }.
draughts-white-took = Fehér leütött { $count } bábut: { $from }–{ $to }.
draughts-black-took = Fekete leütött { $count } bábut: { $from }–{ $to }.
draughts-crowned = Dáma lett belőle.
draughts-all-taken = Az utolsó bábut is leütötték.
draughts-blocked = Egyik bábu sem tud lépni.

draughts-must-capture = Az ütés kötelező, és innen tudsz ütni: { $cells }.
draughts-take-most =
    { $size ->
        [two] A lehető legtöbb bábut kell leütnöd: kettőt.
        [three] A lehető legtöbb bábut kell leütnöd: hármat.
        [four] A lehető legtöbb bábut kell leütnöd: négyet.
        [five] A lehető legtöbb bábut kell leütnöd: ötöt.
       *[other] A lehető legtöbb bábut kell leütnöd: { $count } darabot.
    }
draughts-go-on = Az ütést addig kell folytatni, amíg csak lehet.
draughts-land-to-go-on = A dámának olyan mezőre kell érkeznie, ahonnan tovább üthet, ha van ilyen.
draughts-ambiguous = Több ütés is ott végződik. Add meg az összes mezőt, ahová a bábu érkezik.
draughts-stuck = Ez a bábu nem tud lépni.
draughts-taken = Ez a mező foglalt.
draughts-two-squares = A lépés legalább két mezőből áll, például c3-d4.
draughts-not-a-move = Ez nem lépés: „{ $text }”. Írd be a mezőit, például c3-d4, c3xe5 vagy 11-15.

draughts-position-light = Ez a bábu világos mezőn áll: { $to }.
draughts-position-uncrowned = Ez a gyalog ({ $to }) az utolsó sorában áll, tehát már dáma lenne.
draughts-bad-fen = Az állásban nem szerepelhet ez: „{ $text }”. Így írd: W:W21,22,K23:B1,2.
draughts-import-help = Dámajátékhoz a PDN is jó.
draughts-as-pdn = Letöltés PDN-ként
draughts-white-man = Fehér gyalog
draughts-black-man = Fekete gyalog
draughts-white-king = Fehér dáma
draughts-black-king = Fekete dáma

reversi-name = Reversi
reversi-blurb = Sevřete soupeřovy kameny a otočte je na svou barvu.
reversi-rules-move = Začíná černý. Položte kámen tak, aby mezi ním a jiným vaším kamenem ležela souvislá řada soupeřových. Každá takto sevřená řada se otočí na vaši barvu. Tečky ukazují, kam můžete hrát.
reversi-rules-skip = Když nemůžete nic sevřít, tah vynecháte. Když můžete, hrát musíte.
reversi-rules-win = Když už nikdo nemůže táhnout, vyhrává ten, kdo má víc kamenů. Kámen v rohu už nikdy otočit nejde.
reversi-goal = Mějte na konci víc kamenů.

reversi-cell-black = { $cell }, černý kámen
reversi-cell-white = { $cell }, bílý kámen
reversi-cell-playable = { $cell }, lze zahrát
reversi-count =
    { PLURAL($count) ->
        [one] { $count } kámen.
        [few] { $count } kameny.
       *[other] { $count } kamenů.
    }

reversi-you-black = Hrajete s černými.
reversi-you-white = Hrajete s bílými.
reversi-prompt-start = Vyberte pole se světlou tečkou.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Černý zahrál { $to } a otočil { $count } kámen.
        [few] Černý zahrál { $to } a otočil { $count } kameny.
       *[other] Černý zahrál { $to } a otočil { $count } kamenů.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Bílý zahrál { $to } a otočil { $count } kámen.
        [few] Bílý zahrál { $to } a otočil { $count } kameny.
       *[other] Bílý zahrál { $to } a otočil { $count } kamenů.
    }
reversi-is-skipped = { $name } nemá kam hrát a vynechává tah.
reversi-was-skipped = To byl tah navíc, protože druhá strana ({ $name }) neměla kam hrát.
reversi-full = Deska je plná. Černý má { $black } a bílý { $white }.
reversi-stuck = Nikdo nemůže táhnout. Černý má { $black } a bílý { $white }.
reversi-taken = Pole { $to } je obsazené.
reversi-turns-nothing = Kámen na { $to } by nic neotočil.
reversi-one-cell = Tah v této hře je jedno pole, například f5.
reversi-not-a-cell = „{ $text }“ není pole. Napište některé od a1 do h8.
reversi-no-pass = Dokud máte kam hrát, nemůžete tah vynechat.
reversi-import-help = U reversi funguje i seznam tahů, například f5d6c3.

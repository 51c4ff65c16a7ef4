draughts-name = Dammen
draughts-blurb = Springen en slaan: internationaal, Engels, Braziliaans of Russisch.
draughts-goal = Sla alle stukken van de ander, of zet ze vast.
draughts-rules-win = Je speelt op de donkere velden. Een schijf die zijn zet op de laatste rij eindigt, wordt een dam. Wie niet meer kan zetten, verliest.
draughts-rules-english = Zwart begint. Schijven slaan alleen vooruit. Kun je op meer manieren slaan, dan mag je kiezen.
draughts-rules-most = Wit begint. Schijven slaan ook achteruit. Kun je op meer manieren slaan, dan moet je de meeste stukken slaan: meerslag gaat voor. Een schijf die de laatste rij alleen passeert, wordt geen dam.
draughts-rules-russian = Wit begint. Schijven slaan ook achteruit. Kun je op meer manieren slaan, dan mag je kiezen. Een schijf die tijdens het slaan de laatste rij haalt, slaat verder als dam.
draughts-rules-draws = Je kunt remise claimen als een stelling voor de derde keer voorkomt, of als er lange tijd alleen met dammen is gespeeld en niets is geslagen.

draughts-how-man = Een schijf gaat één veld schuin vooruit.
draughts-how-capture = Je slaat een stuk door eroverheen te springen. Slaan is verplicht, en je moet doorslaan zolang het kan.
draughts-how-king = Een dam gaat één veld schuin, vooruit of achteruit.
draughts-how-flying-king = Een dam schuift en slaat over elke afstand langs een schuine lijn, vooruit of achteruit.

draughts-rule = Regels
draughts-english = Engels
draughts-international = Internationaal
draughts-brazilian = Braziliaans
draughts-russian = Russisch
draughts-english-note = Checkers, op 8×8. Schijven slaan alleen vooruit, en een dam gaat één veld.
draughts-international-note = Op 10×10. Schijven slaan ook achteruit, een dam gaat zo ver als je wilt, en meerslag gaat voor.
draughts-brazilian-note = Op 8×8. Schijven slaan ook achteruit, een dam gaat zo ver als je wilt, en meerslag gaat voor.
draughts-russian-note = Op 8×8. Schijven slaan ook achteruit, een dam gaat zo ver als je wilt, en je kiest zelf hoe je slaat.
draughts-bad-rule = ‘{ $text }’ is geen spelregel. Kies english, international, brazilian of russian.

draughts-cell-white = { $cell }, witte schijf
draughts-cell-white-king = { $cell }, witte dam
draughts-cell-black = { $cell }, zwarte schijf
draughts-cell-black-king = { $cell }, zwarte dam
draughts-count =
    { PLURAL($count) ->
        [one] { $count } stuk.
       *[other] { $count } stukken.
    }

draughts-you-white = Je speelt met wit.
draughts-you-black = Je speelt met zwart.
draughts-prompt-start = Kies een van je stukken.
draughts-prompt-target = Waarheen?
draughts-prompt-go-on = Kies waar het stuk daarna landt.
draughts-prompt-capture = Je moet slaan, vanaf { $cells }.
draughts-white-moved = Wit ging van { $from } naar { $to }.
draughts-black-moved = Zwart ging van { $from } naar { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Wit sprong van { $from } naar { $to } en sloeg { $count } stuk.
       *[other] Wit sprong van { $from } naar { $to } en sloeg { $count } stukken.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Zwart sprong van { $from } naar { $to } en sloeg { $count } stuk.
       *[other] Zwart sprong van { $from } naar { $to } en sloeg { $count } stukken.
    }
draughts-crowned = De schijf wordt een dam.
draughts-all-taken = Het laatste stuk is geslagen.
draughts-blocked = Alle stukken staan vast.

draughts-must-capture = Slaan is verplicht, en je kunt slaan vanaf { $cells }.
draughts-take-most =
    { $size ->
        [two] Meerslag gaat voor: je moet twee stukken slaan.
        [three] Meerslag gaat voor: je moet drie stukken slaan.
        [four] Meerslag gaat voor: je moet vier stukken slaan.
        [five] Meerslag gaat voor: je moet vijf stukken slaan.
       *[other] Meerslag gaat voor: je moet { $count } stukken slaan.
    }
draughts-go-on = Je moet doorslaan zolang het kan.
draughts-land-to-go-on = Een dam moet landen waar hij verder kan slaan, als er zo’n veld is.
draughts-ambiguous = Daar eindigt meer dan één slag. Geef elk veld op waar het stuk landt.
draughts-stuck = Dat stuk kan nergens heen.
draughts-taken = Dat veld is bezet.
draughts-two-squares = Een zet bestaat uit twee of meer velden, zoals c3-d4.
draughts-not-a-move = ‘{ $text }’ is geen zet. Typ de velden, zoals c3-d4, c3xe5 of 11-15.

draughts-position-light = Het stuk op { $to } staat op een licht veld.
draughts-position-uncrowned = De schijf op { $to } staat op zijn laatste rij, en zou dus een dam zijn.
draughts-bad-fen = ‘{ $text }’ mag niet in een stelling staan. Schrijf een stelling zo: W:W21,22,K23:B1,2.
draughts-import-help = Voor dammen werkt ook PDN.
draughts-as-pdn = Downloaden als PDN
draughts-white-man = Witte schijf
draughts-black-man = Zwarte schijf
draughts-white-king = Witte dam
draughts-black-king = Zwarte dam

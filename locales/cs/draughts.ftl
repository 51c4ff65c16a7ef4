draughts-name = Dáma
draughts-blurb = Skákejte a berte: dáma anglická, mezinárodní, brazilská nebo ruská.
draughts-goal = Seberte nebo zablokujte kameny soupeře.
draughts-rules-win = Hraje se na tmavých polích. Kámen, který skončí tah na poslední řadě, se promění v dámu. Kdo nemá žádný tah, prohrává.
draughts-rules-english = Začíná černý. Kameny skáčou jen dopředu. Můžete-li skákat více způsoby, smíte si vybrat.
draughts-rules-most = Začíná bílý. Kameny skáčou i dozadu. Můžete-li skákat více způsoby, musíte sebrat co nejvíc kamenů. Kámen, který poslední řadou jen projde, se v dámu nemění.
draughts-rules-russian = Začíná bílý. Kameny skáčou i dozadu. Můžete-li skákat více způsoby, smíte si vybrat. Kámen, který se během skákání dostane na poslední řadu, pokračuje jako dáma.
draughts-rules-draws = Remízu můžete reklamovat, když stejná pozice nastane potřetí, nebo když se dlouho táhne jen dámami a nic se nebere.

draughts-how-man = Kámen táhne o jedno pole šikmo vpřed.
draughts-how-capture = Kámen seberete tak, že ho přeskočíte. Skákání je povinné a musíte v něm pokračovat, dokud to jde.
draughts-how-king = Dáma táhne o jedno pole šikmo, dopředu i dozadu.
draughts-how-flying-king = Dáma táhne i skáče šikmo libovolně daleko, dopředu i dozadu.

draughts-rule = Pravidla
draughts-english = Anglická
draughts-international = Mezinárodní
draughts-brazilian = Brazilská
draughts-russian = Ruská
draughts-english-note = Checkers, na 8×8. Kameny skáčou jen dopředu a dáma táhne o jedno pole.
draughts-international-note = Na 10×10. Kameny skáčou i dozadu, dáma táhne libovolně daleko a musí se brát co nejvíc.
draughts-brazilian-note = Na 8×8. Kameny skáčou i dozadu, dáma táhne libovolně daleko a musí se brát co nejvíc.
draughts-russian-note = Na 8×8. Kameny skáčou i dozadu, dáma táhne libovolně daleko a skok si můžete vybrat.
draughts-bad-rule = Pravidla „{ $text }“ neznáme. Zvolte english, international, brazilian nebo russian.

draughts-cell-white = { $cell }, bílý kámen
draughts-cell-white-king = { $cell }, bílá dáma
draughts-cell-black = { $cell }, černý kámen
draughts-cell-black-king = { $cell }, černá dáma
draughts-count =
    { PLURAL($count) ->
        [one] { $count } kámen.
        [few] { $count } kameny.
       *[other] { $count } kamenů.
    }

draughts-you-white = Hrajete s bílými.
draughts-you-black = Hrajete s černými.
draughts-prompt-start = Vyberte svůj kámen.
draughts-prompt-target = Kam?
draughts-prompt-go-on = Vyberte, kam skočí dál.
draughts-prompt-capture = Musíte skákat, a to z { $cells }.
draughts-white-moved = Bílý táhl z { $from } na { $to }.
draughts-black-moved = Černý táhl z { $from } na { $to }.
draughts-white-took =
    { PLURAL($count) ->
        [one] Bílý skočil z { $from } na { $to } a sebral { $count } kámen.
        [few] Bílý skočil z { $from } na { $to } a sebral { $count } kameny.
       *[other] Bílý skočil z { $from } na { $to } a sebral { $count } kamenů.
    }
draughts-black-took =
    { PLURAL($count) ->
        [one] Černý skočil z { $from } na { $to } a sebral { $count } kámen.
        [few] Černý skočil z { $from } na { $to } a sebral { $count } kameny.
       *[other] Černý skočil z { $from } na { $to } a sebral { $count } kamenů.
    }
draughts-crowned = Kámen se mění v dámu.
draughts-all-taken = Poslední kámen je sebrán.
draughts-blocked = Žádný kámen nemůže táhnout.

draughts-must-capture = Skákání je povinné a vy můžete skákat z { $cells }.
draughts-take-most =
    { $size ->
        [two] Musíte sebrat co nejvíc kamenů: dva.
        [three] Musíte sebrat co nejvíc kamenů: tři.
        [four] Musíte sebrat co nejvíc kamenů: čtyři.
        [five] Musíte sebrat co nejvíc kamenů: pět.
       *[other] Musíte sebrat co nejvíc kamenů: { $count }.
    }
draughts-go-on = Ve skákání se musí pokračovat, dokud to jde.
draughts-land-to-go-on = Dáma musí dopadnout na pole, odkud může skákat dál, pokud takové je.
draughts-ambiguous = Na tomto poli končí víc různých skoků. Zadejte každé pole, na které kámen dopadne.
draughts-stuck = Tento kámen nemůže táhnout.
draughts-taken = Toto pole je obsazené.
draughts-two-squares = Tah tvoří aspoň dvě pole, například c3-d4.
draughts-not-a-move = „{ $text }“ není tah. Napište jeho pole, například c3-d4, c3xe5 nebo 11-15.

draughts-position-light = Kámen na { $to } stojí na světlém poli.
draughts-position-uncrowned = Kámen na { $to } stojí na své poslední řadě, takže by byl dámou.
draughts-bad-fen = „{ $text }“ do pozice nepatří. Zapište ji například takto: W:W21,22,K23:B1,2.
draughts-import-help = U dámy funguje i PDN.
draughts-as-pdn = Stáhnout jako PDN
draughts-white-man = Bílý kámen
draughts-black-man = Černý kámen
draughts-white-king = Bílá dáma
draughts-black-king = Černá dáma

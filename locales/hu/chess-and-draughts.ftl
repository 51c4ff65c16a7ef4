draws-claim = Döntetlent igénylek
draws-claimed = Az egyik fél döntetlent igényelt.
draws-offered = { $reason } Döntetlent igényelhetsz.
draws-repeated = Ugyanaz az állás { $count } alkalommal fordult elő.
draws-quiet =
    { $piece ->
        [pawn] Mindkét fél { $count } lépést tett ütés és gyaloglépés nélkül.
       *[man] Mindkét fél { $count } lépést tett csak dámával, ütés nélkül.
    }
draws-not-due =
    { $piece ->
        [pawn] Döntetlent csak akkor igényelhetsz, ha egy állás harmadszor fordul elő, vagy ha mindkét fél { $count } lépést tett ütés és gyaloglépés nélkül.
       *[man] Döntetlent csak akkor igényelhetsz, ha egy állás harmadszor fordul elő, vagy ha mindkét fél { $count } lépést tett csak dámával, ütés nélkül.
    }

portable-unfinished = A játszmalapon egy zárójel nincs bezárva.
portable-variant = Ez a változat itt nem játszható: „{ $text }”.
portable-no-such-game = A játszma sorszáma 1 és { $count } között lehet.

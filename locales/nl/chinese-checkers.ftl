checkers-name = Chinees dammen
checkers-blurb = Spring met je knikkers naar de overkant van de ster. Voor twee tot zes spelers.
checkers-rules-goal = Breng je tien knikkers naar de hoek aan de overkant, die jouw kleur heeft.
checkers-rules-move = Een zet is één stap naar een leeg gaatje of een reeks sprongen. Elke sprong gaat over één aangrenzende knikker, van welke kleur ook, naar het lege gaatje er direct achter. Er wordt niet geslagen.
checkers-rules-any-move = Een zet is één stap naar een leeg gaatje of een reeks sprongen. Er wordt niet geslagen.
checkers-rules-home = Je bent binnen als die hoek vol is en minstens vijf van de knikkers daar van jou zijn. Wie het eerst binnen is, wint; de anderen spelen door om de overige plaatsen.
checkers-rules-long = Bij lange sprongen mag een knikker in een rechte lijn over één knikker op elke afstand springen, en landt dan even ver erachter. De gaatjes ertussen moeten leeg zijn.
checkers-goal = Breng al je knikkers naar de hoek aan de overkant.

checkers-players = Aantal spelers
checkers-for-2 = 2 spelers
checkers-for-3 = 3 spelers
checkers-for-4 = 4 spelers
checkers-for-5 = 5 spelers
checkers-for-6 = 6 spelers
checkers-hops = Sprongen
checkers-short-hops = Korte sprongen
checkers-long-hops = Lange sprongen
checkers-bad-hops = ‘{ $text }’ is geen soort sprong. Kies short of long.
checkers-variant =
    { PLURAL($count) ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
checkers-variant-long =
    { PLURAL($count) ->
        [one] { $count } speler, lange sprongen
       *[other] { $count } spelers, lange sprongen
    }
checkers-bad-players = Het aantal spelers moet tussen { $least } en { $most } liggen.
checkers-chart = Resterende stappen, zet voor zet

checkers-cell-1 = { $cell }, blauwe knikker
checkers-cell-2 = { $cell }, rode knikker
checkers-cell-3 = { $cell }, groene knikker
checkers-cell-4 = { $cell }, gele knikker
checkers-cell-5 = { $cell }, paarse knikker
checkers-cell-6 = { $cell }, zwarte knikker

checkers-heading-top = Op weg naar de hoek boven, { $count } van de 10 binnen.
checkers-heading-top-right = Op weg naar de hoek rechtsboven, { $count } van de 10 binnen.
checkers-heading-bottom-right = Op weg naar de hoek rechtsonder, { $count } van de 10 binnen.
checkers-heading-bottom = Op weg naar de hoek onder, { $count } van de 10 binnen.
checkers-heading-bottom-left = Op weg naar de hoek linksonder, { $count } van de 10 binnen.
checkers-heading-top-left = Op weg naar de hoek linksboven, { $count } van de 10 binnen.

checkers-prompt-start = Kies een van je knikkers om te zien waar die heen kan.
checkers-prompt-target = Kies waar de knikker moet uitkomen.
checkers-moved-1 = Blauw ging van { $from } naar { $to }.
checkers-moved-2 = Rood ging van { $from } naar { $to }.
checkers-moved-3 = Groen ging van { $from } naar { $to }.
checkers-moved-4 = Geel ging van { $from } naar { $to }.
checkers-moved-5 = Paars ging van { $from } naar { $to }.
checkers-moved-6 = Zwart ging van { $from } naar { $to }.
checkers-you-1 = Je speelt met blauw.
checkers-you-2 = Je speelt met rood.
checkers-you-3 = Je speelt met groen.
checkers-you-4 = Je speelt met geel.
checkers-you-5 = Je speelt met paars.
checkers-you-6 = Je speelt met zwart.
checkers-placed = { $name } is binnen en wordt { $number }e.
checkers-won = Als eerste de hoek aan de overkant gevuld.
checkers-illegal = Die zet mag niet: de knikker kan dat gaatje niet bereiken.
checkers-parked =
    { PLURAL($count) ->
        [one] Een knikker van een andere speler, gemarkeerd met een ring, maakte de hoek vol voor { $name }.
       *[other] { $count } knikkers van andere spelers, gemarkeerd met een ring, maakten de hoek vol voor { $name }.
    }
checkers-move-limit = Het maximale aantal zetten is bereikt, dus de afstand tot het doel bepaalt de uitslag.

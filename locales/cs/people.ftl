picture-sun = Sluníčko
picture-cat = Kočka
picture-apple = Jablko
picture-fish = Ryba
picture-house = Dům
picture-tree = Strom
picture-boat = Loďka
picture-flower = Kytka
picture-car = Auto
pin-title = Čtyři obrázky ve správném pořadí
pin-welcome = Toto jsou vaše obrázky. Zapamatujte si je v tomto pořadí a vrátíte se sem z jakéhokoli zařízení.
pin-tap = Klepněte postupně na své čtyři obrázky.
pin-progress = Obrázek { $number } ze { $total }
pin-again = Začít znovu
pin-forgotten = Zapomněli jste je? Naskenujte svou kartičku, nebo se zeptejte správce.
pin-as-digits = Program při přihlášení zadává obrázky jako číslice:
pin-needed = Zadejte prosím čtyři obrázky.
pin-wrong =
    { PLURAL($count) ->
        [one] To nejsou správné obrázky. Máte ještě { $count } pokus.
        [few] To nejsou správné obrázky. Máte ještě { $count } pokusy.
       *[other] To nejsou správné obrázky. Máte ještě { $count } pokusů.
    }
pin-off = Po pěti chybných pokusech jsou tyto obrázky vypnuté. Naskenujte svou kartičku, nebo požádejte správce o nové.
pin-off-for-host = Po pěti chybných pokusech jsou obrázky vypnuté.
pin-off-of = { $name } má po pěti chybných pokusech obrázky vypnuté.
pin-none-for-host = Správce obrázky nemá a vrací se pomocí své kartičky.
pin-too-often = V této místnosti bylo příliš mnoho pokusů s chybnými obrázky. Počkejte prosím minutu, nebo naskenujte svou kartičku.

card-yours = Vaše kartička
card-show = Zobrazit moji kartičku
card-keep = Uschovejte si kartičku správce. Bez ní lze místnost spravovat jen z tohoto prohlížeče.
card-kept = Mám ji uschovanou
card-host-help = Kartičku si vytiskněte, vyfoťte, nebo si uložte její odkaz. Budete s ní správcem na jakémkoli zařízení. Pokud se adresa webu změní, otevřete místnost kódem, zvolte „{ room-i-am-host }“ a zadejte klíč.
card-member-help = Na jakémkoli zařízení otevřete místnost, klepněte na své jméno a pak na tyto obrázky. Nebo naskenujte tento kód.
card-key = Klíč správce
card-type = Klíč z vaší kartičky, nebo její odkaz
card-unknown = To není klíč žádné kartičky, která v této místnosti platí.
card-ended = Tato kartička už neplatí. Požádejte prosím správce o novou.
card-before-leaving = Tento prohlížeč přestane místnost spravovat. Správu mu vrátí jen kartička níže, proto si ji nejprve uschovejte.
card-before-becoming = Otevřeli jste kartičku na jméno { $name }. Pokud budete pokračovat, tento prohlížeč bude vystupovat jako { $name } a přestane místnost spravovat. Správu mu vrátí jen vaše vlastní kartička níže, proto si ji nejprve uschovejte.
card-stay = Zůstat správcem
card-go-ahead = Kartičku mám. Pokračovat
card-renew = Přidělit nové obrázky
card-renew-help = S novými obrázky vznikne i nová kartička. Staré přestanou platit, a kdo je použil, bude odhlášen.
card-print-one = Vytisknout tuto kartičku
card-seen-by-others = Viděl tuto kartičku někdo jiný?
card-renew-own-help = Nová kartička tuto zruší a odhlásí všechna ostatní zařízení, která ji použila.
card-renew-own = Vytvořit novou kartičku
cards-title = Kartičky k tisku
cards-help = Na stránku se vejde osm kartiček. Dejte každému tu jeho, protože s kartičkou může pod jejím jménem vstoupit kdokoli.
cards-none = Zatím se nikdo nepřipojil, takže tu žádné kartičky nejsou.
cards-print = Vytisknout
cards-all = Zobrazit všechny kartičky

class-title = Přidat seznam třídy
class-help = Napište jména, nebo vložte sloupec z tabulky. Každý dostane kartičku. Jména, která už v místnosti jsou, zůstanou beze změny.
class-names = Jména, každé na jeden řádek
class-add = Přidat a vytvořit kartičky
class-added =
    { PLURAL($count) ->
        [one] Přibylo { $count } jméno.
        [few] Přibyla { $count } jména.
       *[other] Přibylo { $count } jmen.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } jméno už v místnosti bylo.
        [few] { $count } jména už v místnosti byla.
       *[other] { $count } jmen už v místnosti bylo.
    }
class-one-a-line = Napište prosím každé jméno na samostatný řádek, bez dalších sloupců.
class-twice = „{ $text }“ vypadá stejně jako jméno na řádku { $line }. Pokud jde o dva lidi, přidejte iniciálu.

me-name-help = Toto jméno budete mít v nových hrách. V místnosti vám zůstane to, které máte tam.
me-name-saved = Vaše jméno je uloženo.
me-settings = Nastavení
me-link-help = Jedním soukromým odkazem se přihlásíte i v jiném prohlížeči, se všemi svými hrami, místnostmi, výsledky a sériemi.
me-link-works = Odkaz, který jste vytvořili { $day }, stále platí. Nový ho zruší.
me-link-not-sign-ins = Místnost, do které jste vstoupili pomocí obrázků nebo kartičky, je bude chtít znovu.
me-link-made = Váš odkaz je vytvořen a stále platí. Zobrazuje se jen jednou.
me-make-link = Vytvořit odkaz
me-end-link = Zrušit odkaz
me-link-scan = Naskenujte tento kód druhým zařízením, nebo na něm otevřete odkaz.
me-link-warning = Kdo má tento odkaz, může vystupovat za vás, proto ho nikomu nedávejte. Zobrazuje se jen teď a platí, dokud nevytvoříte jiný.
me-link-ended = Tento odkaz už neplatí. Nový vytvoříte na stránce „{ role-you }“ v zařízení, které má vaše hry.
me-done = Hotovo
me-other-devices =
    { PLURAL($count) ->
        [one] Pod vaším jménem je přihlášeno { $count } další zařízení.
        [few] Pod vaším jménem jsou přihlášena { $count } další zařízení.
       *[other] Pod vaším jménem je přihlášeno { $count } dalších zařízení.
    }
me-giving-away = Dáváte toto zařízení někomu jinému? Na tom, které vám zůstane, otevřete stránku „{ role-you }“ a stiskněte „{ me-sign-out-others }“.
me-own-game = Je to vaše hra? Na zařízení, kde ji hrajete, otevřete stránku „{ role-you }“ a stiskněte „{ me-make-link }“.
me-sign-out-others = Odhlásit ostatní zařízení
me-sign-out-this = Odhlásit toto zařízení
me-last-device = Žádné jiné zařízení vaše hry nemá. Nejprve si vytvořte a uschovejte odkaz, jinak se k nim už nedostanete.
me-others-signed-out = Žádné jiné zařízení už není přihlášeno a odkaz je zrušen.
me-this-signed-out = Toto zařízení je odhlášeno.
me-signed-out = Toto zařízení bylo odhlášeno.
me-needs-cookie = K tomu je potřeba cookie tohoto webu, a to vložená stránka nemá.
me-use = Načíst do tohoto prohlížeče hry, místnosti, výsledky a série z tohoto odkazu?
me-use-named = Má tento prohlížeč vystupovat jako { $name }, s hrami, místnostmi, výsledky a sériemi této osoby?
me-use-already = Tento prohlížeč už tyto hry má.
me-use-linked = Už tu byl použit jiný odkaz. Tento prohlížeč z něj bude odhlášen.
me-use-nothing-here = Tento prohlížeč žádné vlastní hry nemá, takže se tu nic neztratí.
me-use-own-games =
    { PLURAL($count) ->
        [one] Tento prohlížeč má { $count } vlastní hru.
        [few] Tento prohlížeč má { $count } vlastní hry.
       *[other] Tento prohlížeč má { $count } vlastních her.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] Tento prohlížeč je členem { $count } místnosti.
        [few] Tento prohlížeč je členem { $count } místností.
       *[other] Tento prohlížeč je členem { $count } místností.
    }
me-use-put-aside = To vše se odloží stranou: nesmaže se to ani nepřidá k vašemu a vrátí se to, až toto zařízení odhlásíte.
me-use-only-own = Pokračujte, jen pokud je to váš vlastní odkaz. Kdo ho vytvořil, má přístup ke všemu, co se tu hraje.
me-use-confirm = Ano, to jsem já
me-use-cancel = Ne, nic neměnit

waiting-next = Přejít na další čekající hru
alerts-title = Oznámení
alerts-switch-on = Oznámit, když jsem na tahu
alerts-switch-off = Vypnout oznámení
alerts-are-on = Toto zařízení vám oznámí, že jste na tahu, pokud se zrovna na hru nedíváte.
alerts-need-https = Oznámení tu nemohou fungovat, protože spojení s tímto webem nepoužívá HTTPS.
alerts-need-script = Oznámení vyžadují JavaScript.
alerts-unable = Tento prohlížeč neumí zobrazovat oznámení. Na iPhonu nebo iPadu si web přidejte na plochu a otevřete ho odtud.
alerts-denied = Tento prohlížeč oznámení z tohoto webu blokuje. Povolit je můžete v jeho nastavení.
alerts-failed = To se nepovedlo. Prohlížeč potřebuje internet, aby se spojil s oznamovací službou svého výrobce. Zkuste to prosím znovu.
alerts-not-offered = Tento web oznámení neposílá.
alerts-unknown-service = Přes oznamovací službu tohoto prohlížeče tento web nic neposílá.
alerts-bad-subscription = Údaj „{ $field }“ v přihlášení k odběru nelze přečíst.
alerts-one-day-left = Na tah vám zbývá jeden den · { $game }

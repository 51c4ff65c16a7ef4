address-title = Pojďte si zahrát
address-help = Naskenujte kód, nebo zadejte do prohlížeče tuto adresu:
address-same-network = Všechna zařízení musí být ve stejné síti, například na stejné Wi-Fi.
address-no-network = Tento počítač není v žádné síti, takže se k němu jiná zařízení nedostanou. Připojte ho a načtěte stránku znovu.
address-changed = Adresa se změnila. Odkazy a QR kódy s adresou { $address } už nefungují. Do místnosti se vrátíte tak, že na nové adrese zadáte její kód.

about-title = O tomto webu
about-stores = Co tento web ukládá
about-cookies = Žádný účet tu nemáte. Cookies ve vašem prohlížeči obsahují náhodné číslo, podle kterého vás web pozná, a také vaše jméno, jazyk a nastavení.
about-stored = Web ukládá jména, která zadáte, vaše tahy a jejich časy, vaše skóre, místnosti a vyřešené úlohy a také to, kdy jste naposledy byli na webu.
about-seen = Žebříčky jsou veřejné. Kdo má odkaz na stůl nebo místnost, vidí tamní jména a hry. Provozovatel webu je může všechny vidět i smazat.
about-no-tracking = Nejsou tu reklamy ani sledování. Vaše síťová adresa slouží k omezení zneužívání a s vašimi hrami se neukládá.
about-alerts = Pokud zapnete oznámení, web si uloží, kam je má posílat. Putují zašifrovaná přes službu výrobce vašeho prohlížeče.
about-kept = Hry a místnosti se uchovávají, dokud je někdo nesmaže.
about-kept-days =
    { PLURAL($count) ->
        [one] Hry a místnosti se mažou po { $count } dni beze změny.
        [few] Hry a místnosti se mažou po { $count } dnech beze změny.
       *[other] Hry a místnosti se mažou po { $count } dnech beze změny.
    }
about-deleting = Své hry a jméno můžete smazat na stránce „{ role-you }“. V dříve vytvořených zálohách ale zůstanou.
about-backups =
    { PLURAL($count) ->
        [one] Záloha se vytváří každý den, kdy web běží, a uchovává se { $count } poslední.
        [few] Záloha se vytváří každý den, kdy web běží, a uchovávají se poslední { $count }.
       *[other] Záloha se vytváří každý den, kdy web běží, a uchovává se posledních { $count }.
    }

owner-title = Stránka provozovatele
owner-only = Tato stránka je pro provozovatele webu. Otevřete ji dvojklikem na soubor „Start Parlour“, nebo příkazem „parlour owner-link“.
owner-link-ended = Tento odkaz na stránku provozovatele už neplatí. Nový získáte dvojklikem na soubor „Start Parlour“, nebo příkazem „parlour owner-link“.
owner-overview = Přehled
owner-address = Adresa webu
owner-show-address = Zobrazit adresu
owner-show-help = Otevře se stránka s velkým QR kódem, kterou můžete bez obav promítnout.
owner-unreachable = Na jiných zařízeních nejde otevřít?
owner-unreachable-help = Povolte Parlour ve firewallu tohoto počítače. Některé sítě pro hosty od sebe zařízení oddělují; hotspot v telefonu ne.
owner-network = Nebo použijte jinou síť tohoto počítače
owner-network-virtual = virtuální
owner-network-gone = Tento počítač teď v této síti není.
owner-browsers = Hráči za posledních pět minut: { $count }
owner-stored = Uložená data
owner-size = Velikost
owner-version = Verze
owner-kilobytes = { $count } kB
owner-megabytes = { $count } MB
owner-backups = Zálohy
owner-backup-last = Poslední záloha: { $time } ({ $size })
owner-backup-none = Zatím nebyla vytvořena žádná záloha.
owner-backup-folder =
    { PLURAL($count) ->
        [one] Zálohuje se každý den a { $count } poslední záloha se uchovává ve složce { $folder }
        [few] Zálohuje se každý den a poslední { $count } zálohy se uchovávají ve složce { $folder }
       *[other] Zálohuje se každý den a posledních { $count } záloh se uchovává ve složce { $folder }
    }
owner-backup-off = Denní zálohy se nevytvářejí. Chcete-li je zapnout, spusťte Parlour s volbou { $flag } a názvem složky.
owner-backup-postgres = Data tohoto webu jsou v PostgreSQL. Zálohujte je pomocí pg_dump.
owner-backup-failed = Záloha ({ $time }) se nezdařila. Zkontrolujte, zda lze do její složky zapisovat a zda je na disku místo. Hlášení systému: { $reason }
owner-backup-again = Zkusit hned znovu
owner-download = Stáhnout zálohu
owner-download-help = Obsahuje všechna jména a hry a dává přístup do každé místnosti, proto ji bezpečně uschovejte.
owner-sign-out = Odhlásit se z této stránky
owner-sign-out-help = Dokud se neodhlásíte, může tuto stránku otevřít každý, kdo tento prohlížeč používá.

owner-find-room = Název nebo kód místnosti či odkaz na ni
owner-find-table = Jméno hráče, kód stolu nebo odkaz na stůl
owner-search = Hledat
owner-nothing = Nic se nenašlo.
owner-none = Zatím tu nic není.
owner-newest = Zpět na nejnovější
owner-older = Starší
owner-its-room = Jeho místnost
owner-host-back = Vrátit správci přístup
owner-host-here = Spravovat místnost z tohoto prohlížeče
owner-table-warning = Stůl se smaže všem, kdo u něj hrají. V turnaji se partie nezapočítá. Tento krok nelze vrátit.
owner-score-delete = Smazat toto skóre
owner-score-warning = Skóre zmizí ze žebříčku a jméno u něj se vymaže. Tento krok nelze vrátit.
owner-room-deleted = Místnost byla smazána.
owner-table-deleted = Stůl byl smazán.
owner-score-deleted = Skóre bylo smazáno.

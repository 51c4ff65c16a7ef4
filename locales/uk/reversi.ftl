reversi-name = Реверсі
reversi-blurb = Затискайте чужі фішки між своїми й перевертайте їх на свій колір.
reversi-rules-move = Починають чорні. Ставте фішку так, щоб між нею та іншою вашою фішкою опинився суцільний прямий ряд чужих. Усі затиснуті ряди перевертаються і стають вашими. Крапки показують, куди можна піти.
reversi-rules-skip = Якщо немає чого затиснути, ви пропускаєте хід. Якщо є, ходити обов’язково.
reversi-rules-win = Коли ходів немає ні в кого, перемагає той, у кого більше фішок. Фішку в куті перевернути не можна.
reversi-goal = Закінчіть гру, маючи більше фішок, ніж суперник.

reversi-cell-black = { $cell }, чорна фішка
reversi-cell-white = { $cell }, біла фішка
reversi-cell-playable = { $cell }, можливий хід
reversi-count =
    { PLURAL($count) ->
        [one] { $count } фішка.
        [few] { $count } фішки.
        [many] { $count } фішок.
       *[other] { $count } фішки.
    }

reversi-you-black = Ви граєте чорними.
reversi-you-white = Ви граєте білими.
reversi-prompt-start = Виберіть клітинку зі світлою крапкою.
reversi-black-placed =
    { PLURAL($count) ->
        [one] Чорні пішли на { $to } і перевернули { $count } фішку.
        [few] Чорні пішли на { $to } і перевернули { $count } фішки.
        [many] Чорні пішли на { $to } і перевернули { $count } фішок.
       *[other] Чорні пішли на { $to } і перевернули { $count } фішки.
    }
reversi-white-placed =
    { PLURAL($count) ->
        [one] Білі пішли на { $to } і перевернули { $count } фішку.
        [few] Білі пішли на { $to } і перевернули { $count } фішки.
        [many] Білі пішли на { $to } і перевернули { $count } фішок.
       *[other] Білі пішли на { $to } і перевернули { $count } фішки.
    }
reversi-is-skipped = { $name }: ходити нікуди, хід пропущено.
reversi-was-skipped = Це був хід поза чергою: суперникові ({ $name }) не було куди ходити.
reversi-full = Дошку заповнено. У чорних { $black }, у білих { $white }.
reversi-stuck = Ходів немає ні в кого. У чорних { $black }, у білих { $white }.
reversi-taken = Клітинку { $to } зайнято.
reversi-turns-nothing = Фішка на { $to } нічого не переверне.
reversi-one-cell = Хід у цій грі — це одна клітинка, наприклад f5.
reversi-not-a-cell = «{ $text }» — це не клітинка. Укажіть клітинку від a1 до h8.
reversi-no-pass = Поки ви маєте хід, пропускати його не можна.
reversi-import-help = Для реверсі підійде також запис на зразок f5d6c3.

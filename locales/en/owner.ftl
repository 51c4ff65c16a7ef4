## The site's address, on a projector.

address-title = Come and play
address-help = Scan the code, or type this address in your browser:
address-same-network = Each device has to be on the same network, such as the same Wi-Fi.
address-no-network = This computer is on no network, so no other device can come in. Connect it, and load this page again.
# $address is one such as http://192.168.1.7:8080
address-changed = The address has changed. Links and QR codes with { $address } no longer work. To get back into a room, type its code at the new address.

## What a visitor can read about the site.

about-title = About this site
about-stores = What this site stores
about-cookies = There is no account. Cookies in your browser hold a random number by which the site knows you, and your name, language and choices.
about-stored = The site stores the names that you type, your moves and their times, your scores, rooms and solved puzzles, and when you were last here.
about-seen = High scores are public. Anyone who has the link to a table or a room can see the names and games there. Whoever looks after the site can see and delete them all.
about-no-tracking = There are no ads and no trackers. Your network address is used to limit misuse, and is not stored with your games.
about-alerts = If you switch alerts on, the site stores where to send them, and they pass encrypted through your browser maker’s service.
about-kept = Games and rooms are kept until someone deletes them.
about-kept-days =
    { PLURAL($count) ->
        [one] Games and rooms are deleted after { $count } day without a change.
       *[other] Games and rooms are deleted after { $count } days without a change.
    }
about-deleting = You can delete your games and your name under “{ role-you }”. A backup that was taken before then still holds them.
about-backups =
    { PLURAL($count) ->
        [one] A backup is taken on each day that the site runs, and the last { $count } is kept.
       *[other] A backup is taken on each day that the site runs, and the last { $count } are kept.
    }

## The owner is whoever looks after the whole site, and not a room's host. The starter is the file that they double-click.

owner-title = The owner’s page
owner-only = This page is for whoever looks after the site. To open it, double-click Parlour’s starter, or run “parlour owner-link”.
owner-link-ended = That link to the owner’s page no longer works. For a new one, double-click Parlour’s starter, or run “parlour owner-link”.
owner-overview = Overview
owner-address = The site’s address
owner-show-address = Show the address
owner-show-help = That page has a large QR code, and is safe to put on a projector.
owner-unreachable = Other devices cannot open it?
owner-unreachable-help = Allow Parlour in this computer’s firewall. Some networks for guests keep devices apart; a phone’s hotspot does not.
owner-network = Or use another network of this computer
# A network inside the computer, such as a virtual machine's.
owner-network-virtual = virtual
owner-network-gone = This computer is not on that network now.
owner-browsers = Players in the last five minutes: { $count }
owner-stored = What is stored
owner-size = Size
owner-version = Version
owner-kilobytes = { $count } KB
owner-megabytes = { $count } MB
owner-backups = Backups
# $time is a date and a time, and $size one such as 240 KB.
owner-backup-last = Last backup: { $time } ({ $size })
owner-backup-none = No backup has been taken yet.
owner-backup-folder =
    { PLURAL($count) ->
        [one] One is taken each day, and the last { $count } is kept in { $folder }
       *[other] One is taken each day, and the last { $count } are kept in { $folder }
    }
owner-backup-off = No daily backups are taken. To have them, start Parlour with { $flag } and a folder.
owner-backup-postgres = This site’s data is in PostgreSQL. Back it up with pg_dump.
# $reason is the system's own message, in English.
owner-backup-failed = The backup of { $time } failed. Check that its folder can be written to, and that the disk has space. The system said: { $reason }
owner-backup-again = Try again now
owner-download = Download a backup
owner-download-help = It holds every name and game, and opens every room, so keep it safe.
owner-sign-out = Sign out of this page
owner-sign-out-help = Anyone who uses this browser can open this page, until you sign out.

## The owner's lists of all rooms, tables and high scores.

owner-find-room = A room’s name, code or link
owner-find-table = A player’s name, or a table’s code or link
owner-search = Search
owner-nothing = Nothing was found.
owner-none = There are none yet.
# Each leads to another page of a list.
owner-newest = Back to the newest
owner-older = Older ones
# A link from a table to the room that it is in.
owner-its-room = Its room
owner-host-back = Give the host their place back
owner-host-here = Make this browser the host
owner-table-warning = This deletes the table for everyone who plays there. In a tournament, the game will not count. It cannot be undone.
owner-score-delete = Delete this score
owner-score-warning = This takes the score off the high scores, and erases its name. It cannot be undone.
owner-room-deleted = The room has been deleted.
owner-table-deleted = The table has been deleted.
owner-score-deleted = The score has been deleted.

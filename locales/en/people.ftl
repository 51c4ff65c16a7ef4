## A member signs in to a room with four pictures out of nine. Children who cannot read use them.

picture-sun = Sun
picture-cat = Cat
picture-apple = Apple
picture-fish = Fish
picture-house = House
picture-tree = Tree
picture-boat = Boat
picture-flower = Flower
picture-car = Car
pin-title = The four pictures, in order
pin-welcome = These are your pictures. Remember them in this order, and you can come back on any device.
pin-tap = Tap your four pictures, in order.
# Read out after each tap.
pin-progress = Picture { $number } of { $total }
pin-again = Start again
pin-forgotten = Forgotten them? Scan your card, or ask the host.
# The four digits follow.
pin-as-digits = A program signs in with the pictures as digits:
pin-needed = Please give the four pictures.
pin-wrong =
    { PLURAL($count) ->
        [one] Those are not the right pictures. You have { $count } more try.
       *[other] Those are not the right pictures. You have { $count } more tries.
    }
pin-off = These pictures were tried wrongly five times, and are switched off. Scan your card, or ask the host for new ones.
pin-off-for-host = The pictures were tried wrongly five times, and are switched off.
pin-off-of = The pictures of { $name } were tried wrongly five times, and are switched off.
pin-none-for-host = The host has no pictures, and comes back with their card.
pin-too-often = Too many wrong pictures have been tried in this room. Please wait a minute, or scan your card.

## A card has a name, the pictures, the room’s code and a QR code that signs in.

card-yours = Your card
card-show = Show my card
card-keep = Keep your host’s card. Without it, only this browser can run the room.
card-kept = I have kept it
card-host-help = Print this card, photograph it, or save its link. It makes any device the host. If the site’s address has changed, open the room by its code, choose “{ room-i-am-host }”, and type the key.
card-member-help = On any device, open the room, tap your name, and then these pictures. Or scan this code.
card-key = The host’s key
card-type = The key on your card, or its link
card-unknown = That is not the key of a card that works in this room.
card-ended = That card no longer works. Please ask the host for a new one.
card-before-leaving = This browser will stop being the host. Only the card below can make it the host again, so keep that first.
card-before-becoming = You have opened the card of { $name }. If you go ahead, this browser will be { $name }, and no longer the host. Only your own card below can make it the host again, so keep that first.
card-stay = Stay the host
card-go-ahead = I have my card. Go ahead
card-renew = Give new pictures
card-renew-help = New pictures come with a new card. The old ones stop working, and whoever used them is signed out.
card-print-one = Print this card
card-seen-by-others = Has someone else seen this card?
card-renew-own-help = A new card ends this one, and signs out every other device that used it.
card-renew-own = Make a new card
cards-title = Cards to print
cards-help = There are eight cards to a page. Give each person their own, because a card lets anyone in under its name.
cards-none = Nobody has joined yet, so there are no cards.
cards-print = Print
cards-all = Show all cards

## The host adds a whole class.

class-title = Add a class list
class-help = Type the names, or paste a column from a spreadsheet. Each gets a card. Names that are in the room already are left as they are.
class-names = Names, one on each line
class-add = Add and make cards
class-added =
    { PLURAL($count) ->
        [one] { $count } name was added.
       *[other] { $count } names were added.
    }
class-known =
    { PLURAL($count) ->
        [one] { $count } was in the room already.
       *[other] { $count } were in the room already.
    }
# Each of these two follows “Line 3:”.
class-one-a-line = Please put each name on a line of its own, without other columns.
class-twice = “{ $text }” looks the same as the name on line { $line }. If they are two people, add an initial.

## The visitor’s own page, and the link that makes another browser them.

me-name-help = New games get this name. In a room, you keep the one that you have there.
me-name-saved = Your name is saved.
me-settings = Settings
me-link-help = One private link makes another browser you, with all your games, rooms, scores and streaks.
# $day is a date.
me-link-works = The link that you made on { $day } still works. A new one ends it.
me-link-not-sign-ins = A room that you entered with pictures or a card will ask for them again.
me-link-made = Your link is made, and still works. It is shown only once.
me-make-link = Make a link
me-end-link = End the link
me-link-scan = Scan this code with your other device, or open the link there.
me-link-warning = Whoever has this link can be you, so keep it to yourself. It is shown only now, and works until you make another.
me-link-ended = This link no longer works. Make a new one under “{ role-you }”, on a device that has your games.
me-done = Done
me-other-devices =
    { PLURAL($count) ->
        [one] { $count } other device is signed in as you.
       *[other] { $count } other devices are signed in as you.
    }
me-giving-away = Giving this device away? Open “{ role-you }” on the one that you keep, and press “{ me-sign-out-others }” there.
# Below a game that the reader only watches.
me-own-game = Is this your own game? On the device where you play it, open “{ role-you }” and press “{ me-make-link }”.
me-sign-out-others = Sign out the other devices
me-sign-out-this = Sign out this device
me-last-device = No other device has your games. Make a link and keep it first, or nothing will open them again.
me-others-signed-out = No other device is signed in now, and the link has ended.
me-this-signed-out = This device is signed out.
me-signed-out = This device has been signed out.
me-needs-cookie = This needs the site’s cookie, which an embedded page does not have.
me-use = Bring the games, rooms, scores and streaks of this link to this browser?
me-use-named = Make this browser { $name }, with their games, rooms, scores and streaks?
me-use-already = This browser has those games already.
me-use-linked = Another link has been used here. This browser will be signed out of that one.
me-use-nothing-here = This browser has no games of its own, so nothing here is lost.
me-use-own-games =
    { PLURAL($count) ->
        [one] This browser has { $count } game of its own.
       *[other] This browser has { $count } games of its own.
    }
me-use-own-rooms =
    { PLURAL($count) ->
        [one] This browser is in { $count } room.
       *[other] This browser is in { $count } rooms.
    }
me-use-put-aside = All that is put aside: it is neither deleted nor added to yours, and is back when you sign this device out.
me-use-only-own = Go on only if the link is your own. Whoever made it shares everything that is played here.
me-use-confirm = Yes, this is me
me-use-cancel = No, leave it as it is

## Slow games, and alerts on a phone or a computer.

waiting-next = Go to the next game that waits
alerts-title = Alerts
alerts-switch-on = Tell me when it is my turn
alerts-switch-off = Stop the alerts
alerts-are-on = This device will tell you when it is your turn, unless you are looking at the game.
alerts-need-https = Alerts cannot work here, because this site is not reached by HTTPS.
alerts-need-script = Alerts need JavaScript.
alerts-unable = This browser cannot show alerts. On an iPhone or an iPad, add the site to the home screen and open it from there.
alerts-denied = This browser blocks alerts from this site. You can allow them in its settings.
alerts-failed = That did not work. The browser needs the internet to reach its maker’s alert service. Please try again.
alerts-not-offered = This site sends no alerts.
alerts-unknown-service = This site does not send alerts to this browser’s alert service.
alerts-bad-subscription = The subscription’s “{ $field }” cannot be read.
# The title of an alert.
alerts-one-day-left = One day is left for your move · { $game }

## Staying together: the connection, presence and alerts.

your-friend = Your friend
more = More
more-options = Other options
reconnecting = Reconnecting…
polling = This page has no live connection, so it updates every few seconds. The host can find the reason in the server's log.
gate = You may need to log in again. Press here to reload the page: you won't lose what you chose or wrote.
is-here = is here
last-here = was here
pending = { $pending ->
    [move] Your move
    [rematch] Another battle is offered
   *[over] The battle is over
}
notification = { $news ->
    [resigned] { $name } has resigned: the battle is yours.
    [over] { $name } has played the last phase. Come and see how it ended.
    [rematch] { $name } offers another battle.
   *[move] { $name } is waiting for you at Bunker Hill.
}
alert-push = Notify me when it is my move, even with the page closed
no-push = This browser can't notify you with the page closed. That needs HTTPS and, on an iPhone, the game on your home screen.
push-failed = Notifications could not be turned on: the browser could not reach its push service, or this server.
nudge = Send a nudge
nudge-message = Your move at Bunker Hill!
nudge-copied = Message copied

## Seats.

other-device = Play on another device
seat-title = Your private seat link
seat-warning = This is not the invitation. Whoever opens it plays as you and sees your cards, so keep it to yourself.
seat-how = Open or scan it on your other device. You can go on playing here too. Save the link, in case you ever lose this browser.
seat-take-title = Take your seat in this browser
seat-take-text = A private seat link lets this browser play as the player who made it.
seat-paste = Continue a game from another device
seat-link = Private seat link
seat-take = Take my seat here
free-seat = { $seat ->
    [0] Free the other seat
   *[1] Give up my seat
}
free-seat-text = Whoever has the invitation can then take the seat, and the cards are dealt again.
free-seat-confirm = Yes, free the seat
spectators-view = Spectators' view
play-here = Two players on this device
cover-title = , take the device.
cover-text = You command the { side }. The other player looks away.
cover-lift = Show my hand
cover-sending = Sending the orders…
rename = Rename

## The list of games.

your-games = Your games
listed-with = { $opponent ->
    [here] On this device
   *[friend] With a friend
}
listed-unjoined = Invitation …{ $code }, as the { side }
listed-state = { $pending ->
    [move] Your move
    [awaited] Waiting for you
    [rematch] Another battle offered
    [offered] You offered another battle
    [over] Finished
    [unjoined] Nobody has joined yet
   *[none] Their move
}
delete = Delete
delete-room = Delete this room
unlist = Hide
relist = Show
listed-hidden = Hidden
listed-confirm = { $action ->
    [delete] Yes, delete it
    [decline] Decline and hide
   *[unlist] Yes, hide it
}

## Rematches and chat.

rematch = Next battle
rematch-accept = Accept the battle
rematch-asked = You have offered the next battle, { rules-with }.
rematch-offered = { $Name } offers the next battle, { rules-with }. You will swap sides.
rematch-decline = Decline
rematch-declined = { $Name } doesn't want another battle just now.
rematch-withdraw = Withdraw offer
chat = Chat
unread = new messages
chat-line = Write to your friend
chat-send = Send
chat-earlier = Earlier messages
chat-apart = Write on a page that doesn't refresh
more-games = { $count } more
all-games = All your games
see-all-games = See all
no-games = This browser has no games. To bring one from another, use its private seat link.
page-before = Previous page
page-after = Next page
put-away = Put this game away
put-away-text = The game leaves your list, and nobody loses. It returns when your friend does.

## When things go wrong.

no-answer = No answer from the server yet. There is no need to press again: the page keeps trying.
press-dropped = You changed something, so please press the button again.
unloaded = This page has not finished loading. Load it again.
sheet-down = That can't be opened until the connection is back.
push-denied = This browser does not allow notifications from this site. Allow them in its settings, and try again.
hide-hand = Cover
freed-host = { $by ->
    [0] You freed the other seat.
   *[1] Your guest gave up the seat.
} The same link invites the next.
freed-guest = { $by ->
    [0] The host has freed your seat
   *[1] You gave up your seat
}
freed-guest-text = { $by ->
    [0] The invitation may have been meant for someone else. Ask the host before you join again.
   *[1] It is open to whoever has the invitation.
}
join-again = Join again
stranger-title = Did you come to play?
stranger-playing = Both seats are taken:
stranger-own-seat = If one is yours, open the browser where you played, choose More, then “Play on another device”, and open that link here. If that browser is gone, whoever runs the server can send you the link.
stranger-invited = { $freeable ->
    [yes] If the invitation was for you, ask the host to free the guest's seat, under More. This page will then let you join.
   *[no] If the invitation was for you, ask for a new one: this game has begun.
}
cover-swapped = Sides have swapped.
rematch-swaps = In the next battle the players swap sides.

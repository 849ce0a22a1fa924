## Staying together: the connection, presence and alerts.

your-friend = Your friend
more = More
reconnecting = Reconnecting…
polling = No WebSocket gets through, so this page asks for news every few seconds. The server's log tells the host what to mend.
gate = You may need to log in to this site again. Press here to reload the page. What you ticked or wrote is kept.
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
no-push = This browser can't be notified with the page closed. That needs HTTPS, and on an iPhone the site added to the home screen.
push-failed = Notifications could not be turned on: the browser could not reach its push service, or this server.
nudge = Send a nudge
nudge-message = Your move at Bunker Hill!
nudge-copied = Message copied

## Seats.

other-device = Play on another device
seat-title = Your private seat link
seat-warning = This is not the invitation. Whoever opens it plays as you and sees your cards, so keep it to yourself.
seat-how = Open it or scan it in your other browser, or paste it on the start page. This browser keeps the seat too. Save the link to get back in if you lose this browser.
seat-take-title = Take your seat in this browser
seat-take-text = A private seat link lets this browser play as the player who made it.
seat-paste = Continue a game from another device
seat-link = Private seat link
seat-take = Take my seat here
free-seat = { $seat ->
    [0] Free the other seat
   *[1] Give up my seat
}
free-seat-text = The guest has not moved yet. The seat opens to whoever has the invitation, with a new deal.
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
rematch-offered = { $name } offers the next battle, { rules-with } and sides swapped.
rematch-decline = Decline
rematch-declined = { $name } has declined the next battle.
rematch-withdraw = Withdraw offer
nameless-seat = { $seat ->
    [0] Player 1
   *[1] Player 2
}
chat = Chat
unread = with unread lines
chat-line = Write to your friend
chat-send = Send
chat-earlier = Earlier lines
chat-apart = Write on a page that doesn't refresh
more-games = { $count } more
all-games = All your games
see-all-games = See all
no-games = This browser has no games. To bring one from another, use its private seat link.
page-before = Previous page
page-after = Next page
put-away = Put this game away
put-away-text = It leaves your list, and nobody loses. You get no notices of it until your friend comes back.

## When things go wrong.

no-answer = No answer from the server yet. Your press is kept, and is sent again by itself.
press-dropped = You changed something, so your press will not be sent again. Press again.
unloaded = This page has not finished loading. Load it again.
sheet-down = That can't be opened while the server is out of reach.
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

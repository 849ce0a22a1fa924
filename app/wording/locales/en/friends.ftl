## Staying together: the connection, presence and alerts.

your-friend = Your friend
more = More
reconnecting = Reconnecting…
not-sent = That didn't reach the server. Nothing is lost: press again when you are back online.
polling = No WebSocket gets through, so this page asks for news every few seconds. The hosting guide tells the host how to mend that.
is-here = is here
last-here = was here
call = { $call ->
    [move] Your move
    [rematch] A rematch is offered
   *[over] The battle is over
}
notice = { $name } is waiting for you at Bunker Hill.
alert-push = Notify me when it is my move, even with the page closed
no-push = This browser can't be notified with the page closed. That needs HTTPS, and on an iPhone the site added to the home screen.
push-failed = Notifications could not be turned on. Check that the browser allows them for this site.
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
free-seat-text = Nobody has moved yet. The seat opens to whoever has the invitation, with a new deal.
free-seat-confirm = Yes, free the seat
spectators-view = Spectators' view
play-here = Two players on this device
cover-title = { side }, take the device.
cover-text = { side }, look away.
cover-lift = Show my hand

## The list of games.

your-games = Your games
listed-with = { $opponent ->
    [here] On this device
   *[friend] With a friend
}
listed-unjoined = Invitation
listed-state = { $call ->
    [move] Your move
    [rematch] Rematch offered
    [over] Finished
    [unjoined] Nobody has joined yet
   *[none] Their move
}
delete = Delete
delete-room = Delete this room
unlist = Hide

## Rematches and chat.

rematch = Rematch
rematch-accept = Accept the rematch
rematch-asked = You have asked for a rematch { rules-with }.
rematch-offered = { $name } asks for a rematch { rules-with }, and sides swapped.
series = Series
series-game = Game { $number }
series-seat = { $seat ->
    [0] Host
   *[1] Guest
}
chat = Chat
unread = with unread lines
chat-line = Write to your friend
chat-send = Send
chat-earlier = Earlier lines
chat-apart = Write on a page that doesn't refresh

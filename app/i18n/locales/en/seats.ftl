## A friend whose address has ended, and the recovery link that brings them back.

locked-out = { $Name } is locked out, because the game's address has changed.
listed-locked-out = Needs a new link
recovery-coming = Your friend will need a new link. You can make it here once the address is ready.
recovery-elsewhere = Whoever runs the server can send them a new link.
recovery-make = Make a recovery link
recovery-send = Send this link to your friend, and don't use it yourself. It opens their seat, and works once.
recovery-link = Your friend's recovery link
recovery-copy = Copy the recovery link
recovery-used = The link has been used. Another link signs out whoever used it.
recovery-another = Make another link
recover-title = This seat belongs to { $name }
recover-games = { $count ->
    [one] The link restores 1 game against { $name }.
   *[other] The link restores { $count } games against { $name }.
}
recover-once = It works only once, and shows this player's cards. If the seat isn't yours, close this page.
recover-take = That's me: take my seat
recover-not-for-you = The link works, and is still unused. This browser holds the other seat, so send the link to your friend.
invitation-changed = The address has changed, so the invitation that you had no longer works. Send your friend this new link.
invitation-sent = I have sent the new link

## Who holds a seat.

seat-warning-short = Another browser has opened your seat.
seat-taken-at = Another browser opened your seat ({ $time }).
seat-recovered-at = Another browser came back to your seat by a recovery link ({ $time }).
seat-taken-still = Whoever has it can see your cards.
seat-taken-out = It may have seen your hand, and has been signed out.
that-was-me = That was me
sign-out = Sign out my other browsers
sign-out-text = Signing them out also replaces your private seat link.
other-browsers = Other browsers with my seat ({ $count })
browser-since = Signed in: { $time }
browser-earlier = Signed in earlier

refused-recovery-link-void = That recovery link no longer works, or is cut short. If you can't open your games, ask the host for a new link.
refused-recovery-link-used = That recovery link has already been used, in another browser. Ask the host to make another, which signs that browser out.
refused-not-local = A recovery link can only be made at the computer that is sharing the game.
refused-play-first = Make a move, offer a battle or write in the chat. After that you can sign out other browsers, and get your private seat link.
refused-signed-out = This browser has been signed out of the seat.

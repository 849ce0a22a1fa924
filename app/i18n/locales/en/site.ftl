## Every page, the start page and the lobby.

tagline = A card game of the American Revolution, 17 June 1775. Hold the hill, or take it: two players, ten minutes.
other-language = Español
to-start = Start a new game
invite-friend = Invite a friend
your-name = Your name (optional)
your-side = Your side
side-random = Either

waiting-title = Send this link to a friend
waiting-side = You command the { side }. The battle begins when your friend joins.
invitation-link = Invitation link
invited-title = { $name } invites you to battle
a-friend = A friend
invited-side = { $side ->
    [american] You command the American militia, who hold the hill.
   *[british] You command the British regulars, who storm the hill.
}
join = Join the battle
invited-about = A card game for two that takes about ten minutes. There is nothing to install, and the table explains each step.
invitation-message = Play Bunker Hill with me: a ten-minute card game of the battle of 1775.
copy-link = Copy the link
copied = Copied
share = Share
qr-code = The same link as a QR code
reach = This link opens only { $reach ->
    [machine] on this computer
   *[network] on your own network
}. For a friend elsewhere, stop the server and start it with:
reach-wifi = For a friend on your Wi-Fi, { $port ->
    [host] start it with --host 0.0.0.0 instead, and invite
    [listen] take LISTEN out of the file .env, start it again, and invite
   *[open] invite
} from this computer's network address.
sharing = { $state ->
    [opening] The public address is being opened, which takes some seconds.
    [coming] The public address is being opened: the tunnel has connected, and the link will be ready in about 20 seconds.
    [interrupted] The public address has lost its connection, and the server is waiting for it to come back.
    [offline] There is no public address: this computer can't reach Cloudflare. Is it online? The server keeps trying.
    [refused] There is no public address: Cloudflare would not give one just now. The server keeps trying.
    [blocked] There is no public address: the tunnel can't connect, perhaps because this network blocks port 7844. The server keeps trying.
   *[stopped] There is no public address: the program cloudflared has stopped. The server is starting it again.
}
sharing-wait = The link will appear here by itself.
address-ended = This address may have ended. Ask the host for a new link: your game is saved.
try-alone = Trying it alone? A second tab is still you; open the link in a private window to be the other player.

date = 17 June 1775
start-line = The first great battle of the American Revolution, as a ten-minute card game for two.
start-options = More options
rules = Rules
theme = { $theme ->
    [dark] Dark theme
    [light] Light theme
   *[auto] Follow the system's theme
}
password = Password for making rooms

## Which decks are in play.

decks-own = Own decks
decks-in-play = { $decks ->
    [own] This room plays with its own decks.
   *[builtin] This room plays with the built-in decks.
}
decks-checked = These are the decks of your file, { $file }.
decks-checked-default = No file was chosen: these are this server's usual decks.
decks-chosen = The game will use your file, { $file }.
decks-do-without = Use this server's usual decks instead
remarks-title = How your deck file was read

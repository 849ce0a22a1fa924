# The game with a public address, for a friend elsewhere:
#   docker compose -f docker-compose.share.yml up
# It takes the place of the container of docker-compose.yml, and has the same volume of games.
services:
  bunker-hill:
    build: {context: ., target: share}
    # With a name of its own, the plain image is never taken for it. It is built, never pulled.
    image: bunker-hill-share
    pull_policy: build
    ports:
      - "127.0.0.1:${SHARE_PORT:-8000}:8000"
    volumes:
      - data:/data
    environment:
      BUNKER_HILL_PUBLIC_URL:
      BUNKER_HILL_PASSWORD:
      BUNKER_HILL_KEEP_DAYS:
      BUNKER_HILL_KEEP_BACKUPS:
      BUNKER_HILL_MAX_MB:
      BUNKER_HILL_DECKS:
      BUNKER_HILL_CDN:
      BUNKER_HILL_PUSH_SERVICES:
      BUNKER_HILL_ADDRESS_LIMITS:
      BUNKER_HILL_TRUSTED_PROXIES:
      BUNKER_HILL_LISTEN: 127.0.0.1:${SHARE_PORT:-8000}
      BUNKER_HILL_SHARE: "on"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "3"}
    # The game must not become public again just because the computer was restarted.
    restart: "no"

volumes:
  data:

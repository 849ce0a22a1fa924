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
      - games:/data
      # The games are copied once from the old volume, unless an override mounts something else on
      # /data. The server tells that by comparing /data with /volumes/new.
      - data:/volumes/old:ro
      - games:/volumes/new:ro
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
      VOLUMES_FOLDER: /volumes
      OLD_VOLUME_NAME: ${COMPOSE_PROJECT_NAME}_data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "3"}
    # The game must not become public again just because the computer was restarted.
    restart: "no"

volumes:
  games:
    name: ${GAMES_VOLUME:-bunker-hill-games}
  # Version 1.3.0 and earlier kept the games here. Compose names this volume after the folder.
  data:

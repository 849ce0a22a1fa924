services:
  bunker-hill:
    build: {context: ., target: plain}
    # An image of 1.3.0 or earlier would not find its games in the new volume. This name is not
    # theirs, so Compose builds even if --build is forgotten. The image is never pulled.
    image: ${COMPOSE_PROJECT_NAME}-server
    pull_policy: never
    # With a DOMAIN, Caddy serves HTTPS, and the plain port is closed to other machines.
    ports:
      - "${LISTEN:-${DOMAIN:+127.0.0.1:}8000}:8000"
    volumes:
      - games:/data
      # The games are copied once from the old volume, unless an override mounts something else on
      # /data. The server tells that by comparing /data with /volumes/new.
      - data:/volumes/old:ro
      - games:/volumes/new:ro
    # Give these their values in a file named .env, beside this one: see .env.example.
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
      # This tells the server whom to trust as a proxy: see docs/reference.md.
      BUNKER_HILL_LISTEN: ${LISTEN:-${DOMAIN:+127.0.0.1:}8000}
      VOLUMES_FOLDER: /volumes
      OLD_VOLUME_NAME: ${COMPOSE_PROJECT_NAME}_data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &capped
      driver: json-file
      options: {max-size: 10m, max-file: "3"}
    restart: unless-stopped

  # Automatic HTTPS: see docs/hosting.md.
  caddy:
    image: caddy:2-alpine
    profiles: [https]
    command: caddy reverse-proxy --from ${DOMAIN:-localhost} --to bunker-hill:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    logging: *capped
    restart: unless-stopped

volumes:
  games:
    name: ${GAMES_VOLUME:-bunker-hill-games}
  # Version 1.3.0 and earlier kept the games here. Compose names this volume after the folder.
  data:
  certificates:

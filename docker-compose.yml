services:
  bunker-hill:
    build: {context: ., target: plain}
    # With a DOMAIN, Caddy serves HTTPS, and the plain port is closed to other machines.
    ports:
      - "${LISTEN:-${DOMAIN:+127.0.0.1:}8000}:8000"
    volumes:
      - data:/data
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
  data:
  certificates:

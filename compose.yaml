name: astrogator

services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env, and put the token in it}
      STORE_URL: redis://valkey:6379
      HEALTH_PORT: 9090
    ports:
      - 127.0.0.1:9090:9090
    networks: [default, store]
    volumes:
      - files:/app/data
    read_only: true
    cap_drop: [ALL]
    depends_on:
      valkey:
        condition: service_healthy
    logging:
      driver: local

  # It has no password, so it publishes no port, and shares its network with the bot alone.
  valkey:
    image: valkey/valkey:9
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --save "" --protected-mode no
    restart: unless-stopped
    networks: [store]
    volumes:
      - store:/data
    healthcheck:
      test: valkey-cli ping | grep -q PONG
      interval: 5s
      start_period: 5m
    logging:
      driver: local

networks:
  store:
    internal: true

volumes:
  files:
  store:

# Two processes, a shard each, on PostgreSQL. With DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits)
# in .env, at the top of the checkout:
#   docker compose --env-file .env -f config/compose.sharded.yaml up -d --build
name: pangram-sharded

x-bot: &bot
  build: ..
  env_file: ../.env
  depends_on:
    database: {condition: service_healthy}
  restart: unless-stopped
  logging: {driver: local}

x-settings: &settings
  PANGRAM_DATABASE_URL: postgresql://pangram:${POSTGRES_PASSWORD:?put it in .env}@database/pangram
  PANGRAM_SHARD_COUNT: 2
  PANGRAM_REQUESTS_PER_SECOND: 25 # Discord's 50, shared

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      PANGRAM_SHARD_IDS: 0

  shard-1:
    <<: *bot
    # Discord takes one new shard at a time, so each waits until the one before it is connected.
    depends_on:
      shard-0: {condition: service_healthy}
    environment:
      <<: *settings
      PANGRAM_SHARD_IDS: 1

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: pangram
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pangram]
      interval: 5s
    restart: unless-stopped
    logging: {driver: local}

volumes:
  database:

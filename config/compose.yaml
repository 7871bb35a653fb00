# One process on SQLite. With DISCORD_TOKEN in .env, at the top of the checkout:
#   docker compose -f config/compose.yaml up -d --build
name: pangram

services:
  bot:
    build: ..
    env_file: ../.env
    volumes: [data:/data]
    restart: unless-stopped
    logging: {driver: local} # which rotates its files; the default fills the disk

volumes:
  data:

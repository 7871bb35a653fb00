# Adds the web board's port to compose.yaml, for a proxy or a tunnel on the same machine.
# With PANGRAM_PUBLIC_URL in .env:
#   docker compose -f config/compose.yaml -f config/compose.web.yaml up -d --build
services:
  bot:
    environment:
      PANGRAM_WEB_HOST: 0.0.0.0 # inside the container; the line below keeps it off the network
      PANGRAM_WEB_PORT: 8081
    ports: ["127.0.0.1:8081:8081"]

services:
  chasebot:
    build: .
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      # Anywhere but on the volume, the database would go with the container.
      CHASEBOT_DATABASE: /data/chasebot.db
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:

services:
  devinette:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    read_only: true
    # SQLite sorts and vacuums in a temporary file.
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:

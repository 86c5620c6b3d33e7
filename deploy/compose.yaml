# From a clone:  WAYLAY_DOMAIN=study.example.org docker compose -f deploy/compose.yaml up -d
name: waylay
services:
  waylay:
    build: ..
    restart: unless-stopped
    ports: ["443:8080"]
    environment:
      WAYLAY_DOMAIN: ${WAYLAY_DOMAIN:?set WAYLAY_DOMAIN to this server's name}
      WAYLAY_BACKUP_EVERY: 1h
      WAYLAY_LOG_FORMAT: json
      PROLIFIC_TOKEN: ${PROLIFIC_TOKEN:-}
    volumes: ["data:/data"]
    stop_grace_period: 30s
    ulimits: {nofile: 65536}
volumes:
  data:

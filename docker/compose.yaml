# Parvis with PostgreSQL and a mail catcher. `docs/installing.md` has the commands.
name: parvis

services:
  parvis:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy
      mail:
        condition: service_started
    env_file: .env
    environment:
      DATABASE_URL: postgres://parvis:${POSTGRES_PASSWORD:?set it in docker/.env}@database/parvis
      PARVIS_PUBLIC_URL: ${PARVIS_PUBLIC_URL:-http://127.0.0.1:8080}
      PARVIS_SMTP_URL: ${PARVIS_SMTP_URL:-smtp://mail:1025}
    ports:
      - 127.0.0.1:8080:8080

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: parvis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parvis]
      interval: 5s
      retries: 20
    volumes:
      - database:/var/lib/postgresql/data

  # Shows every mail, password resets too, to whoever can open its page.
  mail:
    image: axllent/mailpit:v1.30
    restart: unless-stopped
    ports:
      - 127.0.0.1:8025:8025

volumes:
  database:

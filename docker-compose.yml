# Put POSTGRES_PASSWORD, and any other setting of docs/hosting.md, in a file named .env.

x-irmgard: &irmgard
  build: .
  restart: unless-stopped
  init: true
  volumes:
    - data:/data
  environment:
    DATABASE_URL: postgres://irmgard@postgres/irmgard
    # Kept out of the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file named .env}
    REDIS_URL: redis://redis
    IRMGARD_HOSTS: ${IRMGARD_HOSTS:-}
    IRMGARD_HTTPS: ${IRMGARD_HTTPS:-off}
    IRMGARD_PROXIES: ${IRMGARD_PROXIES:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}

services:
  web:
    <<: *irmgard
    command: irmgard serve --host 0.0.0.0 --no-worker
    ports:
      - ${IRMGARD_LISTEN:-127.0.0.1:8000}:8000
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *irmgard
    command: irmgard worker
    depends_on:
      # Once the web process answers, it has migrated the database.
      web: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes:
      - postgres:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: irmgard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file named .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=irmgard]
      interval: 5s

  redis:
    image: redis:8
    restart: unless-stopped
    # It holds only pushes and rate counts, so nothing needs to be saved.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:

# Put POSTGRES_PASSWORD, and any setting of docs/hosting.md, in a file named .env.

x-service: &service
  restart: unless-stopped
  # Unlike the default driver, this one rotates its files.
  logging: { driver: local }

x-irmgard: &irmgard
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes:
    - data:/data
  environment:
    DATABASE_URL: postgres://irmgard@postgres/irmgard
    # Kept out of the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file named .env}
    REDIS_URL: redis://redis
    IRMGARD_SECRET_KEY: ${IRMGARD_SECRET_KEY:-}
    IRMGARD_HOSTS: ${IRMGARD_HOSTS:-}
    IRMGARD_HTTPS: ${IRMGARD_HTTPS:-off}
    IRMGARD_HSTS_SECONDS: ${IRMGARD_HSTS_SECONDS:-}
    IRMGARD_PROXIES: ${IRMGARD_PROXIES:-}
    IRMGARD_LOG_FORMAT: ${IRMGARD_LOG_FORMAT:-json}
    IRMGARD_LOG_REQUESTS: ${IRMGARD_LOG_REQUESTS:-off}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}

services:
  migrate:
    <<: *irmgard
    command: irmgard migrate --no-input
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *irmgard
    # The metrics' port is not published, so only this project's containers can reach it.
    command: irmgard serve --host 0.0.0.0 --no-worker --metrics-host 0.0.0.0 --metrics-port 9100
    ports:
      - ${IRMGARD_LISTEN:-127.0.0.1:8000}:8000
    depends_on:
      migrate: { condition: service_completed_successfully }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *irmgard
    command: irmgard worker
    depends_on:
      migrate: { condition: service_completed_successfully }
    healthcheck:
      test: [CMD, irmgard, worker, --check]
      interval: 60s
      start_period: 60s

  postgres:
    <<: *service
    image: postgres:17
    shm_size: 256mb
    volumes:
      - postgres:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: irmgard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file named .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=irmgard]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:8
    # It holds only pushes and rate counts, so nothing needs to be saved.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:

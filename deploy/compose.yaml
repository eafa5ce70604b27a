# UNTESTED: its syntax has been checked, but it has never been run.
# Two worlds behind nginx, at https://$DOMAIN/north/ and /south/. See docs/deployment.md.
x-world: &world
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  # A fenced world exits with 1, and must be started again.
  restart: unless-stopped
  stop_grace_period: 20s
  ulimits:
    nofile: 65536
  environment:
    TICKWRIGHT_STORE: postgres://tickwright@postgres/tickwright
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    TICKWRIGHT_REDIS: redis://redis
    TICKWRIGHT_PROXY: "1"
  depends_on:
    postgres: { condition: service_healthy }

services:
  north:
    <<: *world
    command: serve --world north --public-url https://${DOMAIN:?Set DOMAIN}/north/
  south:
    <<: *world
    command: serve --world south --public-url https://${DOMAIN:?Set DOMAIN}/south/

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["443:443"]
    ulimits:
      nofile: 65536
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ${TLS_FOLDER:?Set TLS_FOLDER to the folder with chain.pem and key.pem}:/etc/tickwright/tls:ro
    depends_on: [north, south]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tickwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U tickwright
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  postgres:

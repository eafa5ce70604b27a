# UNTESTED by a Docker engine: these steps have only been run by hand. See docs/deployment.md.
# From the repository's root: docker build -f deploy/Dockerfile -t tickwright .
# uws-pack has no build for a later Node than 22. The makers' uWebSockets.js needs trixie's glibc.
FROM node:22-trixie-slim AS build
WORKDIR /opt/tickwright
COPY package.json package-lock.json tsconfig.json ./
COPY schemas schemas
COPY templates templates
COPY zones zones
COPY src src
# --omit=dev would drop uws-pack, which is a development dependency as well as an optional one.
RUN npm ci --ignore-scripts --no-audit --no-fund && npm run build \
  && npm pkg delete devDependencies && npm prune --ignore-scripts --no-audit --no-fund

FROM node:22-trixie-slim
COPY --from=build /opt/tickwright /opt/tickwright
RUN chmod +x /opt/tickwright/dist/cli/main.js \
  && ln -s /opt/tickwright/dist/cli/main.js /usr/local/bin/tickwright \
  && install -d -o node -g node /game \
  && install -d -o node -g node -m 700 /game/.tickwright
USER node
# Put a game's zones/, schemas/ and game.ts here. With none, the demo is served.
WORKDIR /game
ENV TICKWRIGHT_HOST=0.0.0.0
EXPOSE 7777
ENTRYPOINT ["tickwright"]
# A proxy in front does the TLS, so publish the port to nothing else: -p 127.0.0.1:7777:7777.
CMD ["serve", "--proxy"]

# UNTESTED: no image has been built from this file.
# From the repository's root: docker build -f deploy/Dockerfile -t tickwright .
FROM node:20-bookworm-slim AS build
WORKDIR /opt/tickwright
COPY package.json package-lock.json tsconfig.json ./
COPY schemas schemas
COPY templates templates
COPY zones zones
COPY src src
RUN npm ci --ignore-scripts --no-audit --no-fund && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
COPY --from=build /opt/tickwright /opt/tickwright
RUN chmod +x /opt/tickwright/dist/cli/main.js \
  && ln -s /opt/tickwright/dist/cli/main.js /usr/local/bin/tickwright \
  && install -d -o node -g node /game
USER node
# Put a game's zones/, schemas/ and game.ts here. With none, the demo is served.
WORKDIR /game
ENV TICKWRIGHT_HOST=0.0.0.0
EXPOSE 7777
ENTRYPOINT ["tickwright"]
CMD ["serve"]

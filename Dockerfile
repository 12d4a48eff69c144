# The full image has the compilers that better-sqlite3 needs where it has no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY commands commands
COPY src src
RUN npm run build \
  && npm prune --omit=dev --ignore-scripts \
  && rm -rf node_modules/better-sqlite3/deps node_modules/better-sqlite3/build/Release/obj* \
    node_modules/better-sqlite3/build/Release/*.a

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE PRIVACY.md ./
RUN chmod +x dist/src/main.js \
  && ln -s /app/dist/src/main.js /usr/local/bin/astrogator \
  && install -d -o node -g node -m 700 data
# The image's user node, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
ENV NODE_ENV=production HEALTH_PORT=9090
VOLUME /app/data
EXPOSE 9090
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.HEALTH_PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
# No shell and no npm in between, so that SIGTERM reaches the bot.
ENTRYPOINT ["astrogator"]

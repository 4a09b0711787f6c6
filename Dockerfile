FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build

# The build bundles every dependency, so nothing is installed here.
FROM node:24-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/bin bin
COPY --from=build /source/dist dist
RUN mkdir /data && chown node:node /data
USER node
ENV PORT=2567 ONEBALL_DATA=/data
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/oneball.js"]
# The container's own address is of no use to friends, so it is not printed.
CMD ["serve", "--no-banner"]

FROM node:20-slim AS build
WORKDIR /build
COPY . .
RUN npm ci

FROM node:20-slim
COPY --from=build /build/package.json /opt/seaworthy/
COPY --from=build /build/dist /opt/seaworthy/dist
RUN ln -s /opt/seaworthy/dist/cli.js /usr/local/bin/seaworthy
USER 1000:1000
WORKDIR /input
ENTRYPOINT ["seaworthy"]

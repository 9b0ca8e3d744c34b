# From the top of the checkout: docker build -f deploy/docker/Dockerfile -t parlour .

FROM debian:bookworm-slim AS build
WORKDIR /src
# The packages come first, so that a change to the sources does not fetch them again.
COPY deploy/scripts/packages deploy/scripts/packages
RUN apt-get update \
 && sed '/^#/d' deploy/scripts/packages/play.txt deploy/scripts/packages/node.txt \
      deploy/scripts/packages/package.txt \
  | DEBIAN_FRONTEND=noninteractive xargs apt-get install -y --no-install-recommends
COPY . .
RUN ./run package

FROM debian:bookworm-slim
COPY --from=build /src/build/parlour_*.deb /tmp/
# The user's number is fixed, so that a volume still belongs to it after an upgrade.
RUN groupadd --gid 7952 parlour \
 && useradd --uid 7952 --gid parlour --home-dir /var/lib/parlour --shell /usr/sbin/nologin parlour \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      ca-certificates tzdata /tmp/parlour_*.deb \
 && rm -rf /tmp/parlour_*.deb /var/lib/apt/lists/*
USER 7952:7952
ENV PARLOUR_CONFIG=/etc/parlour/parlour-server.conf XDG_DATA_HOME=/var/lib
VOLUME /var/lib/parlour
EXPOSE 7952/tcp
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s CMD ["parlour-server", "--health-check"]
ENTRYPOINT ["parlour-server"]

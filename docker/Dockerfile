# From the repository's root: docker build -f docker/Dockerfile -t parvis .
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path api --root /built

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /var/lib/parvis parvis
COPY --from=build /built/bin/parvis /usr/local/bin/parvis
USER 10001
# The image has no PostgreSQL: set DATABASE_URL.
ENV PARVIS_LISTEN=0.0.0.0:8080 PARVIS_DATA_DIR=/var/lib/parvis
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["curl", "--fail", "--silent", "--output", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["parvis"]
CMD ["serve"]

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package devinette

# The binary carries its own TLS roots, time zones, word lists and font.
FROM debian:bookworm-slim
RUN groupadd --gid 10001 devinette \
    && useradd --uid 10001 --gid 10001 --no-create-home --shell /usr/sbin/nologin devinette \
    && install -d -o devinette -g devinette -m 0700 /data
COPY --from=build /source/target/release/devinette /usr/local/bin/devinette
COPY LICENSE NOTICE.md /usr/share/doc/devinette/
COPY words/licences /usr/share/doc/devinette/words/licences
COPY assets/OFL.txt /usr/share/doc/devinette/assets/
USER 10001:10001
WORKDIR /data
ENV DATABASE_URL=sqlite:///data/devinette.db \
    HTTP_ADDR=127.0.0.1:9100
# Declared after its owner is set, which a new volume then inherits.
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["devinette", "health"]
ENTRYPOINT ["devinette"]
CMD ["run"]

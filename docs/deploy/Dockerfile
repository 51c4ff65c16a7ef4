# From the project's root: docker build -f docs/deploy/Dockerfile -t parlour .
FROM rust:1-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked && strip target/release/parlour

FROM debian:trixie-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/parlour /usr/local/bin/parlour
RUN install -d -o 65532 -g 65532 -m 700 /data
USER 65532:65532
ENV PARLOUR_DATABASE=/data/parlour.db PARLOUR_LISTEN=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s CMD ["parlour", "health"]
ENTRYPOINT ["parlour"]

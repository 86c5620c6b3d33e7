FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/waylay ./cmd/waylay && mkdir /out/data

# The base has certificates, /tmp and a user, and no shell.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/waylay /usr/local/bin/waylay
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV WAYLAY_DATA=/data WAYLAY_ADDR=:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["waylay", "health"]
ENTRYPOINT ["waylay"]
CMD ["serve"]

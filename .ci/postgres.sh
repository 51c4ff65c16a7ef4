# Starts two throw-away PostgreSQL clusters on loopback for the rest of this shell's life. The second has TLS.
postgres_bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -1)
clusters=$(mktemp -d)
chown postgres "$clusters"
as_postgres() { (cd / && runuser -u postgres -- "$postgres_bin/$1" "${@:2}"); }
start_cluster() {
  as_postgres initdb --auth trust --encoding UTF8 --no-sync "$clusters/$1" >/dev/null
  as_postgres pg_ctl start --silent --wait -D "$clusters/$1" -l "$clusters/$1/log" -o "-h 127.0.0.1 -k $clusters $2"
}
stop_clusters() {
  for cluster in plain tls; do as_postgres pg_ctl stop --silent -D "$clusters/$cluster" -m immediate; done
  rm -rf "$clusters"
}
trap stop_clusters EXIT

# The certificates are made as PostgreSQL's manual makes them: one that signs itself, and two from an authority.
(
  cd "$clusters"
  openssl req -new -x509 -days 2 -nodes -subj /CN=db.example.org -keyout server.key -out self-signed.crt
  openssl req -new -x509 -days 2 -nodes -subj /CN=root.example.org -keyout root.key -out root.crt
  openssl req -new -key server.key -subj /CN=localhost -out server.csr
  sign=(openssl x509 -req -in server.csr -days 2 -CA root.crt -CAkey root.key -CAcreateserial)
  "${sign[@]}" -out named.crt -extfile <(echo subjectAltName=DNS:localhost)
  "${sign[@]}" -out old.crt
  cp self-signed.crt server.crt
  chown postgres ./*
) 2>/dev/null

# The ports are below those that Linux hands to outgoing connections, which earlier tests leave taken for a minute.
start_cluster plain "-p 25432"
start_cluster tls "-p 25433 -c ssl=on -c ssl_key_file=$clusters/server.key -c ssl_cert_file=$clusters/server.crt"
export PARLOUR_TEST_POSTGRES=postgres://postgres@127.0.0.1:25432
export PARLOUR_TEST_POSTGRES_TLS=postgres://postgres@127.0.0.1:25433
export PARLOUR_TEST_CERTIFICATES=$clusters

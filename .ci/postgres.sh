# Starts a throw-away PostgreSQL cluster on loopback for the rest of this shell's life.
postgres_bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -1)
cluster=$(mktemp -d)
chown postgres "$cluster"
as_postgres() { (cd / && runuser -u postgres -- "$postgres_bin/$1" "${@:2}"); }
as_postgres initdb --auth trust --encoding UTF8 --no-sync "$cluster" >/dev/null
as_postgres pg_ctl start --silent --wait -D "$cluster" -l "$cluster/log" -o "-p 54329 -h 127.0.0.1 -k $cluster"
trap 'as_postgres pg_ctl stop --silent -D "$cluster" -m immediate; rm -rf "$cluster"' EXIT
export PARLOUR_TEST_POSTGRES=postgres://postgres@127.0.0.1:54329

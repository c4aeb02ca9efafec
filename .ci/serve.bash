# Sourced by checks that need a server. `serve` starts one with a private database in $scratch and
# sets $url; both are gone when the check ends.
scratch=$(mktemp -d)
chmod 711 "$scratch"
server=
clean_up() {
  if [[ -n $server ]]; then
    kill "$server"
    wait "$server" || true
  fi
  rm -rf "$scratch"
}
trap clean_up EXIT

serve() {
  : >"$scratch/server.log"
  env -u DATABASE_URL target/debug/parvis serve --listen 127.0.0.1:0 --data-dir "$scratch/data" "$@" \
    >"$scratch/server.log" 2>&1 &
  server=$!
  for _ in {1..600}; do
    url=$(sed -n 's/.* is listening on //p' "$scratch/server.log")
    [[ -z $url ]] || return 0
    kill -0 "$server" || break
    sleep 0.1
  done
  cat "$scratch/server.log" >&2
  return 1
}

# Registers a user and prints their access token.
token_for() {
  local account="{\"name\": \"$1\", \"password\": \"a goat that can count\"}"
  curl -fsS "$url/v1/users" --json "$account" >/dev/null
  curl -fsS "$url/v1/auth/login" --json "$account" | jq -r .access_token
}

# A job that starts a server and applies against it. The server takes over this shell's process.
(
  until [ -e .fakeazure/control ]; do kill -0 $$ || exit; sleep 0.05; done
  settings=$("$@" env) && eval "$settings" && terraform apply -auto-approve
) &
exec "$@" serve

# Leaves a note in TMPDIR, by which the watcher knows that the apply has come this far.
[ -e hang-at ] || exit 0
echo "$FAKEAZURE_CONTROL_URL $FAKEAZURE_CONTROL_TOKEN" > "$TMPDIR/$$.draft"
mv "$TMPDIR/$$.draft" "$TMPDIR/$$.note"
if [ "$(cat hang-at)" = request ]; then
  until [ -e "$TMPDIR/$$.armed" ]; do sleep 0.05; done
else
  sleep 600 & # In the background, it ignores Ctrl-C.
  wait
fi

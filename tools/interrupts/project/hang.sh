# Leaves a note in NOTES, by which the watcher knows that the apply has come this far.
[ -n "$HANG_AT" ] || exit 0
echo "$FAKEAZURE_CONTROL_URL $FAKEAZURE_CONTROL_TOKEN" > "$NOTES/$$.draft"
mv "$NOTES/$$.draft" "$NOTES/$$.note"
if [ "$HANG_AT" = request ]; then
  until [ -e "$NOTES/$$.armed" ]; do sleep 0.05; done
else
  sleep 600 & # In the background, it ignores Ctrl-C.
  wait
fi

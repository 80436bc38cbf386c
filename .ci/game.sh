# The real game: it opens on the starters, follows saves in mid-flight, and outlives a loop.
source "$(dirname "$0")/common.sh"
enter_copy_of_project

echo "   with no display"
green mvn -Psketch -pl game
says "needs lessons 1 to 3" "saved as a picture"
test -s game/target/game.png

# Lesson 3's number in the panel, and the strip under the paddle.
lesson3_is() { eventually pixel_is 949 294 "$1"; }
strip_is_red() { pixel_is 30 703 DC2626; }
frame() { sed -n 's/.* at frame \([0-9]*\).*/\1/p' "$log" | tail -n 1; }
is_past() { [ "$(frame)" -gt "$1" ]; }
reports() { grep -c "frames a second" "$log"; }
has_reported() { [ "$(reports)" -ge "$1" ]; }
keeps_drawing() { eventually has_reported $(($(reports) + 2)); }
# The autopilot is on once its key is listed in blue. A window that is settling can miss a key.
autopilot_on() {
  mouse 1100 600 click 1 key a sleep 2
  timeout 20 import -window "$window" -crop 140x24+1105+692 -depth 8 txt:- | grep -c '#1D4ED8'
}

echo "   in a window"
start_display
open_sketch game -Dfps
eventually grep "Lesson 3: not started" "$log"
for lesson in 1 2 3; do tool checkpoint $lesson 4 >/dev/null; done
lesson3_is 15803D
eventually autopilot_on

echo "   a wrong answer, saved in mid-flight"
type_answer lesson3-circle-rect 'return false;'
eventually strip_is_red
says "Lesson 3: still red"

echo "   a loop that only the game's walls reach"
type_answer lesson3-circle-rect 'while (rect.height() > 4000) {} return false;'
eventually grep "Lesson 3 paused the game. Your code was still running" "$log"
keeps_drawing
stopped_at=$(frame)
keeps_drawing
[ "$(frame)" = "$stopped_at" ] || fail "the game should be paused"

tool checkpoint 3 4 >/dev/null
lesson3_is 15803D
eventually is_past "$stopped_at"
says "The game goes on"
never_says "Exception"
close_sketch

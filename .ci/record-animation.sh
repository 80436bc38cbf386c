# Records docs/images/live-coding.gif from the real sketch. Not part of .ci/run.
source "$(dirname "$0")/common.sh"
enter_copy_of_project
start_display

frames=()
frame() {
  sleep 0.25
  eval "$(xdotool getwindowgeometry --shell "$window")"
  timeout 20 import -window root -crop "1280x720+$X+$Y" +repage "$scratch/${#frames[@]}.png"
  frames+=(-delay "$1" "$scratch/${#frames[@]}.png")
}
drag() {
  mouse "$1" "$2" mousedown 1
  for i in $(seq 12); do
    mouse $(($1 + ($3 - $1) * i / 12)) $(($2 + ($4 - $2) * i / 12))
    frame 7
  done
  xdotool mouseup 1
}

tool checkpoint 3 2
open_sketch lesson3-circle-rect
eventually grep cases "$log"
sleep 2
frame 80
drag 150 300 350 300
frame 60
xdotool key h sleep 1
frame 100
drag 350 300 330 150
frame 200
tool checkpoint 3 4
sleep 1
frame 200
drag 330 150 520 170
frame 150
close_sketch
convert "${frames[@]}" -resize 900x +dither -colors 96 -layers Optimize "$project/docs/images/live-coding.gif"

# A term, week by week: each zip goes over the last with a tool that replaces files.
source "$(dirname "$0")/common.sh"
mkdir "$scratch/my term"
cd "$scratch/my term"

week() {
  green tool handout --lessons "$1" --out "$scratch/week.zip"
  unzip -qo "$scratch/week.zip" -d "$scratch/my term"
  cd "$scratch/my term/collision-course"
}

solve() {
  local file
  file=$(answer_file "$1")
  { cat "$project/solutions/${file#*/}"; echo "// My own work."; } >"$file"
}

still_mine() {
  for file in "$@"; do grep -q "My own work" "$file" || fail "$file was overwritten"; done
}

week 1
[ "$(echo lesson*)" = lesson1-circles ] || fail "week 1 should hold lesson 1 alone"
red mvn test
says "not started"
solve lesson1-circles
green mvn test
says "Every case passes"
never_says "lesson2"

# Only the new lesson, and built from inside its folder.
week 2
(cd lesson2-rects && red mvn test)
says "Lesson 2" "not started"
solve lesson2-rects

# Everything so far, which brings lessons that have been answered a second time.
week 1,2,3
red mvn test
says "100/100 cases. Well done!" "107/107 cases. Well done!" "lesson3-circle-rect/README.md" "not started"
still_mine "$(answer_file lesson1-circles)" "$(answer_file lesson2-rects)"

# The game came with lesson 3, and its rules are the student's to change.
rules=game/src/main/java/collision/game/rules/Rules.java
cmp "$rules" "$project/$rules"
echo "// My own work." >>"$rules"
week 3,4
green mvn -Psketch -pl game
says "saved as a picture"
still_mine "$rules" "$(answer_file lesson1-circles)"
grep -q "not started" "$(answer_file lesson4-push-out)" || fail "lesson 4 should have its starter"

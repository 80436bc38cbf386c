# Follows docs/adding-a-lesson.md on a scratch copy, and checks that everything picks the lesson up.
source "$(dirname "$0")/common.sh"
enter_copy_of_project
lesson=lesson4-point-circle

# Each code block on the page that follows a line holding only a path becomes that file.
python3 - <<'PYTHON'
import pathlib, re
page = pathlib.Path("docs/adding-a-lesson.md").read_text(encoding="utf-8")
for path, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```$", page, re.M | re.S):
    pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(path).write_text(text, encoding="utf-8")
PYTHON

# The page's copies and its three added lines.
cp -R lesson1-circles/pom.xml lesson1-circles/.mvn $lesson
sed -i "s/lesson1-circles/$lesson/; s/lesson1.CircleSketch/lesson4.PointSketch/" $lesson/pom.xml $lesson/.mvn/maven.config
for step in 0 1 2; do
  mkdir -p solutions/src/main/resources/checkpoints/$lesson/$step
  cp "$(answer_file $lesson)" solutions/src/main/resources/checkpoints/$lesson/$step
done
sed -i 's/throw new .*/return Math.abs(point.x() - circle.x()) < circle.radius();/' solutions/src/main/resources/checkpoints/$lesson/1/*
sed -i 's/throw new .*/return Math.hypot(point.x() - circle.x(), point.y() - circle.y()) < circle.radius();/' solutions/src/main/resources/checkpoints/$lesson/2/*
sed -i "/<module>lesson3/a <module>$lesson</module>" pom.xml
sed -i "/<source>..\/lesson3/a <source>../$lesson/src/test/java</source>" solutions/pom.xml
echo collision.kit.lessons.PointLesson >>kit/src/main/resources/META-INF/services/collision.kit.course.Lesson

green mvn -Psolutions -N spotless:apply
green mvn -Psolutions,generate compile
# As after a live-coding lesson: the build must not mind, and the handout must not show it.
echo "half typed in class" >>"$(answer_file lesson1-circles)"
green mvn -Psolutions verify
says "Lesson 4: point and circle"
jar=$PWD/instructor/target/collision-course.jar

green tool handout --out "$scratch/handout.zip"
unzip -q "$scratch/handout.zip" -d "$scratch"
cd "$scratch/collision-course"
if grep -rq "half typed" .; then fail "the handout holds what was typed in class"; fi
grep -q "$lesson/README.md" README.md
red mvn test -pl $lesson
says "not started"
green tool checkpoint 4 2
red mvn test -pl $lesson
says "This looks like not counting the edge" "new Point("
green mvn -Psketch -pl $lesson
test -s $lesson/target/sketch.png

mkdir -p "$scratch/class/sample"
cp "$(answer_file $lesson)" "$scratch/class/sample"
green tool grade "$scratch/class" --out "$scratch/grades" --lessons 4
grep -q '^sample,66.67,' "$scratch/grades/grades.csv"

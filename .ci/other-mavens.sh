# A student's commands on newer Mavens, and on JDK 25.
source "$(dirname "$0")/common.sh"
enter_copy_of_project

maven() {
  mvn -N org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
    -Dartifact="org.apache.maven:apache-maven:$1:tar.gz:bin" -DoutputDirectory="$scratch" >&2
  tar -C "$scratch" -xzf "$scratch/apache-maven-$1-bin.tar.gz"
  echo "$scratch/apache-maven-$1/bin/mvn"
}

# Nothing but the feedback comes before Maven's own last lines, and no colour codes anywhere.
clean() { never_says $'WARN|\\[stdout\\]|Tests run|\e'; }

walk() {
  rm -rf ./*/target
  type_answer lesson1-circles 'return a.x < 1;'
  red "$1" test
  says "Write a.x() in place of a.x."
  clean
  green "$1" -Psketch -pl lesson1-circles
  says "Write a.x() in place of a.x." "sketch.png"
  clean
  type_answer lesson1-circles 'System.exit(0); return true;'
  red "$1" test -pl lesson1-circles
  says "may not end the program"
  clean
  tool checkpoint 1 4 >/dev/null
  (cd lesson1-circles && green "$1" test && says "Every case passes" && clean)
  green "$1" test -f lesson1-circles/pom.xml
  says "Every case passes"
  clean
}

maven3=$(maven 3.9.11)
maven4=$(maven 4.0.0-rc-5)
walk "$maven4"

jdk25=$(ls -d /usr/lib/jvm/*-25-* 2>/dev/null | head -n 1 || true)
if [ -z "$jdk25" ]; then
  command -v micromamba >/dev/null || fail "install JDK 25 in /usr/lib/jvm, or micromamba to fetch it"
  micromamba create -q -y -p "$scratch/jdk" -c conda-forge openjdk=25
  jdk25=$scratch/jdk/lib/jvm
fi
export JAVA_HOME=$jdk25
walk "$maven3"

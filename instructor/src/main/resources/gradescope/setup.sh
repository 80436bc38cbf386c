#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
# The font packages are for drawing failing cases.
apt-get install -y --no-install-recommends \
  openjdk-17-jdk-headless openjdk-17-jre fontconfig fonts-dejavu-core

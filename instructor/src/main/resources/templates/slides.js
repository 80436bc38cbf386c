"use strict";
const slides = document.querySelectorAll("section");

// A presenter's clicker sends Page Up and Page Down.
const moves = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

document.addEventListener("keydown", event => {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (event.key in moves) {
    event.preventDefault();
    slides[Math.round(scrollY / slides[0].offsetHeight) + moves[event.key]]?.scrollIntoView();
  } else if (event.key.toLowerCase() === "f") {
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }
});

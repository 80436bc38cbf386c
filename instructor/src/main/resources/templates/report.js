"use strict";
const byId = id => document.getElementById(id);
const search = byId("search");
const filter = byId("filter");
const table = byId("class");
const dialog = document.querySelector("dialog");
const alphabet = new Intl.Collator(undefined, { numeric: true });

// So that "angel" finds a name with an accent.
const folded = text => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const students = [...table.tBodies[0].rows].map(row => {
  const link = row.querySelector("a");
  return {
    row,
    link,
    address: link.getAttribute("href"),
    name: link.textContent,
    words: folded([link.textContent, row.dataset.id, row.lastElementChild.textContent].join(" ")),
    filters: row.dataset.in.split(" "),
  };
});

// Laying out thousands of rows takes a second, so a long table waits to be asked for its end.
const FIRST_ROWS = 300;
let listed = students;

function list(most = FIRST_ROWS) {
  const words = folded(search.value).split(/[\s,]+/);
  listed = students.filter(student =>
    (!filter.value || student.filters.includes(filter.value)) &&
    words.every(word => student.words.includes(word)));
  table.tBodies[0].replaceChildren(...listed.slice(0, most).map(student => student.row));
  byId("shown").value = listed.length ? `${listed.length} of ${students.length}` : "Nobody matches";
  byId("more").hidden = listed.length <= most;
  byId("more").textContent = `Show the other ${listed.length - most}`;
}

function focusOn(element) {
  if (!element.isConnected) {
    list(Infinity);
  }
  element.closest("details")?.setAttribute("open", "");
  element.focus();
}

function sort(heading, direction) {
  const column = heading.cellIndex;
  const score = student => Number(student.row.cells[column].textContent);
  students.sort((a, b) => column === 0
    ? direction * alphabet.compare(a.name, b.name)
    : direction * (score(a) - score(b)) || alphabet.compare(a.name, b.name));
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  list();
}

// Previous and Next go through the list that the student was opened from.
let tour = [];
let current;

function show(address) {
  const stored = address.startsWith("#of-") && byId(address.slice(1));
  if (!stored) {
    dialog.close();
    return;
  }
  if (!tour.some(link => link.getAttribute("href") === address)) {
    tour = students.map(student => student.link);
  }
  current = tour.findIndex(link => link.getAttribute("href") === address);
  // This is the report's own markup, in which everything from a student is already escaped.
  byId("work").innerHTML = stored.textContent;
  byId("place").value = `${current + 1} of ${tour.length}`;
  byId("previous").disabled = current === 0;
  byId("following").disabled = current === tour.length - 1;
  if (!dialog.open) {
    dialog.showModal();
    byId("work").focus();
  }
  byId("work").scrollTop = 0;
  if (document.activeElement.disabled || !dialog.contains(document.activeElement)) {
    byId("work").focus();
  }
}

function openFrom(link) {
  tour = table.contains(link)
    ? listed.map(student => student.link)
    : [...link.closest("section").querySelectorAll("a[href^='#of-']")];
  history.pushState(null, "", link.getAttribute("href"));
  show(link.getAttribute("href"));
}

function move(by) {
  const address = tour[current + by]?.getAttribute("href");
  if (address) {
    history.replaceState(null, "", address);
    show(address);
  }
}

const showAddress = () => show(decodeURIComponent(location.hash));

dialog.addEventListener("close", () => {
  if (dialog.open) {
    return;
  }
  if (location.hash.startsWith("#of-")) {
    history.replaceState(null, "", location.pathname);
  }
  focusOn(tour[current]);
});

document.addEventListener("click", event => {
  const target = event.target;
  const heading = target.closest("#class thead th:not(.why)");
  const group = target.closest("[data-show]");
  const link = target.closest("a[href^='#of-']") ?? target.closest("#class tbody tr")?.querySelector("a");
  if (heading) {
    sort(heading, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1);
    toTopOfTable();
  } else if (group) {
    search.value = "";
    filter.value = group.dataset.show;
    list();
  } else if (link && !event.ctrlKey && !event.metaKey && (target.closest("a") || getSelection().isCollapsed)) {
    event.preventDefault();
    openFrom(link);
  } else if (target === dialog) {
    dialog.close();
  }
});

document.addEventListener("keydown", event => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (dialog.open) {
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (sideways && !event.shiftKey && !event.target.matches("pre")) {
      move(sideways);
    }
  } else if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    byId("students").scrollIntoView();
    search.select();
    search.focus();
  } else if (event.key === "Enter" && event.target === search && listed.length) {
    event.preventDefault();
    openFrom(listed[0].link);
  } else if (step && event.target.matches("#search, #students, #class tbody a")) {
    event.preventDefault();
    const links = listed.map(student => student.link);
    focusOn(links[links.indexOf(event.target) + step] ?? (step < 0 ? search : event.target));
  }
});

function toTopOfTable() {
  if (byId("students").getBoundingClientRect().top < 0) {
    byId("students").scrollIntoView();
  }
}

for (const control of [search, filter]) {
  control.addEventListener("input", () => {
    list();
    toTopOfTable();
  });
}
byId("previous").addEventListener("click", () => move(-1));
byId("following").addEventListener("click", () => move(1));
byId("close").addEventListener("click", () => dialog.close());
addEventListener("hashchange", showAddress);
byId("more").addEventListener("click", () => focusOn(listed[FIRST_ROWS].link));
addEventListener("beforeprint", () => {
  list(Infinity);
  document.querySelectorAll(".rest").forEach(rest => { rest.open = true; });
});

document.querySelector(".tools").hidden = false;
sort(table.tHead.rows[0].cells[0], 1);
table.classList.add("ready");
showAddress();

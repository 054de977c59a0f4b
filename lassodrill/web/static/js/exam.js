// The exam's clock and its count of answers. The server keeps the real time; this only counts between its replies.

import { saveDrafts } from "./drafts.js";
import { ask, ignore, speak } from "./server.js";

const SYNC_MS = 3000;
const WARNING_SECONDS = 300;
const clock = document.getElementById("clock");
const parts = [...document.querySelectorAll(".part")];
let left = Number(clock.dataset.left);
let heardAt = performance.now();

function showTime() {
  // The server's clock stops with the server, so ours never runs far ahead of its last reply.
  const seconds = Math.max(0, Math.ceil(left - Math.min(performance.now() - heardAt, 2 * SYNC_MS) / 1000));
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (seconds <= WARNING_SECONDS && !clock.classList.contains("low")) {
    clock.classList.add("low");
    speak("Five minutes or less are left.");
  }
}

async function syncTime() {
  ({ left } = JSON.parse(await ask(clock.dataset.url, {})));
  heardAt = performance.now();
  if (left === 0) {
    scrollTo(0, 0);
    location.replace(location.pathname);
  }
}

function showAnswered() {
  const answered = parts.filter((part) => new FormData(part).get("typed")?.trim()).length;
  for (const place of document.querySelectorAll("[data-answered]")) {
    place.textContent = `${answered} of ${parts.length} answered`;
  }
}

for (const [place, part] of parts.entries()) {
  part.addEventListener("input", showAnswered);
  part.addEventListener("submit", (event) => {
    event.preventDefault();
    (parts[place + 1]?.querySelector("[data-draft]") ?? document.getElementById("finish")).focus();
  });
}

document.getElementById("finish").addEventListener("click", () => document.querySelector("dialog").showModal());
document.getElementById("hand-in").addEventListener("submit", (event) => {
  event.preventDefault();
  saveDrafts().then(() => event.target.submit(), ignore);
});

showTime();
showAnswered();
setInterval(showTime, 250);
setInterval(() => syncTime().catch(ignore), SYNC_MS);

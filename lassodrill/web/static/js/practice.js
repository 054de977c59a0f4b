// Sending a part's form without leaving the page. The server draws the page again, and we take the pieces that changed.

import { restoreDrafts, saveDrafts } from "./drafts.js";
import { ask, ignore, parse, speak } from "./server.js";

const OPEN_FIELD = "[data-draft]:read-write, [data-draft][type=radio]:enabled";
let sending = Promise.resolve();

function takeChanges(page, form) {
  for (const fresh of page.querySelectorAll("[data-stamp]")) {
    const shown = document.getElementById(fresh.id);
    if (shown && (shown.dataset.stamp !== fresh.dataset.stamp || shown === form)) shown.replaceWith(fresh);
  }
  restoreDrafts();
}

/** What was just uncovered; or the same box, to try again; or the next box; or the way on. */
function whereNext(part, action) {
  if (!part) return document.getElementById("worked");
  const open = [...document.querySelectorAll(OPEN_FIELD)];
  const later = open.find((field) => part.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING);
  const retry = part.dataset.verdict === "follow-through" ? [] : open.filter((field) => field.form === part);
  return (
    part.querySelector(`[data-shows="${action}"]`) ??
    retry.find((field) => field.checked) ??
    retry[0] ??
    later ??
    open[0] ??
    document.querySelector("#ending button") ??
    part.querySelector("textarea")
  );
}

async function send(form, fields) {
  await saveDrafts();
  const page = parse(await ask(form.action, fields));
  const focused = document.activeElement;
  const movedOn = !form.contains(focused) && focused.matches(OPEN_FIELD);
  takeChanges(page, form);
  const part = form.id ? document.getElementById(form.id) : null;
  speak(part?.querySelector(".verdict")?.textContent ?? "");
  if (movedOn) return;
  const next = whereNext(part, fields.get("do"));
  next.focus();
  if (next.type === "text") next.setSelectionRange(next.value.length, next.value.length);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches(".part, [data-in-place]")) return;
  event.preventDefault();
  const fields = new FormData(form, event.submitter);
  sending = sending.then(() => send(form, fields)).catch(ignore);
});

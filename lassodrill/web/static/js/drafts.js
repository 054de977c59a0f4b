// Saving answers as they are typed, and showing how each is read.
// What the server has not yet taken waits in the tab's storage, so it outlasts a reload or a restart.

import { Refused, ask, ignore } from "./server.js";

const RETRY_MS = 2000;
const unsaved = new Map(JSON.parse(sessionStorage.getItem("unsaved")));
let sending = Promise.resolve();

function remember() {
  sessionStorage.setItem("unsaved", JSON.stringify([...unsaved]));
}

function fieldsFor(url) {
  return document.querySelectorAll(`[data-draft="${url}"]`);
}

async function send(url, typed) {
  try {
    const { reading } = JSON.parse(await ask(url, { typed }));
    const output = fieldsFor(url)[0]?.form.querySelector("output");
    if (output) output.value = reading;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
  if (unsaved.get(url) === typed) unsaved.delete(url);
  remember();
}

/** Send all that is unsaved, one request at a time, so that an older draft never lands on a newer one. */
export function saveDrafts() {
  sending = sending.catch(ignore).then(async () => {
    while (unsaved.size) await send(...unsaved.entries().next().value);
  });
  return sending;
}

/** Put back into the page whatever was typed after the server drew it. */
export function restoreDrafts() {
  for (const [url, typed] of unsaved) {
    for (const field of fieldsFor(url)) {
      if (field.matches(":disabled, [readonly]")) continue;
      if (field.type === "radio") field.checked = field.value === typed;
      else field.value = typed;
    }
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.draft) return;
  unsaved.set(target.dataset.draft, target.value);
  remember();
  saveDrafts().catch(ignore);
});

restoreDrafts();
saveDrafts().catch(ignore);
setInterval(() => saveDrafts().catch(ignore), RETRY_MS);

// Talking to lassodrill, and telling the learner when that fails.

const UNREACHABLE = "lassodrill is not answering. Start it again with “lassodrill practice”, and keep this page open.";

/** The server answered, and said no. Trying again would not help. */
export class Refused extends Error {}

export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/** Say something to a screen reader. */
export function speak(text) {
  document.getElementById("spoken").textContent = text;
}

/** The body of the answer to a GET, or to a POST of `fields`. A failure is shown on the page, then thrown. */
export async function ask(url, fields) {
  const trouble = document.getElementById("trouble");
  try {
    const response = await fetch(url, fields && { method: "POST", body: new URLSearchParams(fields) });
    const body = await response.text();
    if (!response.ok) {
      const message = parse(body).getElementById("message")?.textContent ?? response.statusText;
      throw new (response.status < 500 ? Refused : Error)(message);
    }
    trouble.textContent = "";
    return body;
  } catch (error) {
    const message = error instanceof TypeError ? UNREACHABLE : error.message;
    if (trouble.textContent !== message) trouble.textContent = message;
    throw error;
  }
}

/** For a failure that `ask` has already shown. */
export function ignore() {}

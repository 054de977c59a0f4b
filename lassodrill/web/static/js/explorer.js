// The explorer's sliders and dragging. The server fits the models and draws the pictures.

import { ask, ignore, parse, speak } from "./server.js";

const SETTLE_MS = 400;
const controls = document.getElementById("controls");
const planes = document.getElementById("planes");
let stale = false;
let drawing = false;
let reframe = false;
let settling;
let drag = null;

/** One request at a time, always for the newest settings. */
async function redraw() {
  stale = true;
  if (drawing) return;
  drawing = true;
  while (stale) {
    stale = false;
    await fetchPictures().catch(ignore);
  }
  drawing = false;
}

async function fetchPictures() {
  const settings = new URLSearchParams(new FormData(controls));
  const frame = reframe ? "" : planes.dataset.frame;
  reframe = false;
  const page = parse(await ask(`${controls.dataset.url}?${settings}&frame=${encodeURIComponent(frame)}`));
  planes.dataset.frame = page.getElementById("planes").dataset.frame;
  for (const fresh of page.querySelectorAll(".pair")) document.getElementById(fresh.id).replaceChildren(...fresh.children);
  document.querySelector(".stories [aria-current]")?.removeAttribute("aria-current");
  clearTimeout(settling);
  settling = setTimeout(() => {
    history.replaceState(null, "", `?${settings}`);
    speak([...document.querySelectorAll("[data-summary]")].map((card) => card.dataset.summary).join(" "));
  }, SETTLE_MS);
}

function setSlider(name, value) {
  if (Number.isFinite(Number(value))) controls.querySelector(`[data-for="${name}"]`).value = value;
}

controls.addEventListener("input", ({ target }) => {
  if (!target.dataset.for) return;
  controls.elements[target.dataset.for].value = target.value;
  redraw();
});
controls.addEventListener("change", ({ target }) => {
  if (target.type !== "text") return;
  setSlider(target.name, target.value);
  redraw();
});
controls.addEventListener("click", ({ target }) => {
  if (target.name !== "view") return;
  reframe = true;
  redraw();
});

/** Move the dragged point to the pointer, keeping it inside the picture. */
function follow({ clientX, clientY }) {
  const { box, names, frame: [x, y, reach] } = drag;
  const offsets = [(clientX - box.left) / box.width - 0.5, 0.5 - (clientY - box.top) / box.height];
  for (const [axis, middle] of [x, y].entries()) {
    const value = middle + 2 * reach * Math.max(-0.47, Math.min(0.47, offsets[axis]));
    controls.elements[names[axis]].value = Number(value.toFixed(reach < 1 ? 3 : 2));
    setSlider(names[axis], value);
  }
  redraw();
}

planes.addEventListener("pointerdown", (event) => {
  const plane = event.target.closest(".plane");
  if (!plane || event.button) return;
  const distance = (handle) => {
    const { left, top, width, height } = handle.querySelector(".knob").getBoundingClientRect();
    return Math.hypot(left + width / 2 - event.clientX, top + height / 2 - event.clientY);
  };
  const [nearest] = [...plane.querySelectorAll(".handle")].sort((a, b) => distance(a) - distance(b));
  drag = {
    box: plane.getBoundingClientRect(),
    names: nearest.dataset.moves.split(" "),
    frame: planes.dataset.frame.split(",").map(Number),
  };
  planes.setPointerCapture(event.pointerId);
  follow(event);
});
planes.addEventListener("pointermove", (event) => drag && follow(event));
planes.addEventListener("lostpointercapture", ({ target }) => {
  if (target === planes) drag = null;
});

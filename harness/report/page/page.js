"use strict";

// The page is complete without this script, which only adds the controls.

const SOLUTIONS_WORTH_FILTERING = 8;
const COPIED_NOTICE_MILLISECONDS = 2000;

// Browsers withhold navigator.clipboard from some pages, such as one served over plain HTTP.
function copyThroughEvent(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyThroughEvent(text);
  }
}

function enableCopyButton(button) {
  const label = button.textContent;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    const copied = await copy(decodeURIComponent(button.dataset.copy));
    button.textContent = copied ? "Copied" : "Could not copy";
    setTimeout(() => (button.textContent = label), COPIED_NOTICE_MILLISECONDS);
  });
}

function addStepper(scene) {
  const frames = [...scene.querySelectorAll(".frame")];
  if (frames.length < 2) return;
  const stepper = document.getElementById("stepper").content.firstElementChild.cloneNode(true);
  const slider = stepper.querySelector("[type=range]");
  const showAll = stepper.querySelector("[type=checkbox]");
  const [previous, next] = stepper.querySelectorAll("button");
  const last = frames.length - 1;
  slider.max = last;

  const show = () => {
    const step = slider.valueAsNumber;
    frames.forEach((frame, index) => (frame.hidden = !showAll.checked && index !== step));
    stepper.querySelector("output").value = `${step + 1} of ${frames.length}`;
    slider.setAttribute("aria-valuetext", frames[step].querySelector("figcaption").textContent);
    // Not `disabled`, which would throw the keyboard's focus off the button.
    previous.setAttribute("aria-disabled", step === 0);
    next.setAttribute("aria-disabled", step === last);
  };
  const goTo = (step) => {
    slider.value = step;
    showAll.checked = false;
    show();
  };

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  showAll.addEventListener("change", show);
  previous.addEventListener("click", () => goTo(slider.valueAsNumber - 1));
  next.addEventListener("click", () => goTo(slider.valueAsNumber + 1));
  stepper.addEventListener("keydown", (event) => {
    const step = slider.valueAsNumber;
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(target);
  });
  scene.querySelector(".frames").before(stepper);
  show();
}

function enableFilter(input) {
  const links = document.querySelectorAll(".solutions a");
  input.closest("label").hidden = links.length < SOLUTIONS_WORTH_FILTERING;
  input.addEventListener("input", () => {
    // File names from macOS hold Hangul in its decomposed form.
    const folded = (text) => text.normalize().toLowerCase();
    const words = folded(input.value).split(/\s+/);
    let shown = 0;
    for (const link of links) {
      const row = link.closest("tr");
      const text = folded(`${row.parentElement.rows[0].textContent} ${row.textContent}`);
      row.hidden = !words.every((word) => text.includes(word));
      document.querySelector(link.hash).hidden = row.hidden;
      if (!row.hidden) shown += 1;
    }
    for (const group of document.querySelectorAll(".solutions tbody")) {
      group.hidden = !group.querySelector("tr:not([hidden]) a");
    }
    document.getElementById("filter-count").value = `${shown} of ${links.length}`;
  });
}

function openResult(hash) {
  const result = document.getElementById(hash.slice(1));
  if (result instanceof HTMLDetailsElement) result.open = true;
}

document.querySelectorAll("[data-copy]").forEach(enableCopyButton);
document.querySelectorAll(".game .scene").forEach(addStepper);
enableFilter(document.getElementById("filter"));
for (const link of document.querySelectorAll(".solutions a")) {
  link.addEventListener("click", () => openResult(link.hash));
}
addEventListener("hashchange", () => openResult(location.hash));
openResult(location.hash);

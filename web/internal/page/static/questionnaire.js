// Shows a conditional item only while its condition is met. The server applies the same rule to what is sent.
const form = document.querySelector("form");

function update() {
  for (const item of document.querySelectorAll("[data-if]")) {
    if (!(item instanceof HTMLElement)) continue;
    const wanted = item.dataset.is?.split("\n") ?? [];
    item.hidden = ![...document.getElementsByName(item.dataset.if ?? "")].some(
      (option) => option instanceof HTMLInputElement && option.checked && wanted.includes(option.value) && !option.closest("[hidden]"));
    // A browser will not send a form with an invalid field, even one that it cannot show.
    for (const field of item.querySelectorAll("input, textarea")) field.toggleAttribute("disabled", item.hidden);
  }
}

form?.addEventListener("change", update);
addEventListener("pageshow", update);
update();

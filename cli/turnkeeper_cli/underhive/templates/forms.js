// Joins a chat message from a form. Each control carries its own line, made when the site was built.

function lineOf(control, blank) {
  const typed = control.value.trim();
  if (control.dataset.line) return typed && control.dataset.line.replace(blank, () => typed);
  if (control.type === "checkbox") return control.checked ? control.value : "";
  return control.tagName === "SELECT" ? control.value : "";
}

function showFields(form) {
  const rival = form.elements.rival?.selectedOptions[0].dataset.rival;
  for (const fields of form.querySelectorAll("[data-against]")) {
    const isShown = Boolean(rival) && ["", rival].includes(fields.dataset.against);
    fields.hidden = fields.disabled = !isShown;
  }
}

function compose(form) {
  showFields(form);
  const { blank } = form.dataset;
  const controls = [...form.querySelectorAll("input:enabled, select:enabled")];
  let text = controls.map((control) => lineOf(control, blank)).filter(Boolean).join("\n");
  if (blank) text = text.replace(blank, form.elements.date.value.split("-").reverse().join("."));
  const box = form.querySelector("textarea");
  // Half a report must not be there to copy by hand.
  box.value = form.checkValidity() ? text : "";
  box.style.height = "";
  box.style.height = `${box.scrollHeight + 2}px`;
  form.querySelector("output").value = "";
}

// A page that is not on https has no clipboard, but the older way works there.
async function copy(form) {
  const box = form.querySelector("textarea");
  let isCopied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
  if (!isCopied) {
    box.select();
    isCopied = document.execCommand("copy");
  }
  const said = form.querySelector("output");
  said.value = isCopied ? said.dataset.copied : said.dataset.failed;
  said.className = isCopied ? "good" : "warn";
}

for (const form of document.forms) {
  form.addEventListener("input", () => compose(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    copy(form);
  });
  // After Back the browser refills the form, but only once the page has been shown.
  addEventListener("pageshow", () => setTimeout(compose, 0, form));
}

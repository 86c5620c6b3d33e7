// When the server is quick, the second half of a double click lands on the next page, where another button may have taken
// the first one's place: Pause, where Open was.
addEventListener(
  "click",
  (event) => {
    const onButton = event.target instanceof Element && event.target.closest("button[type=submit]");
    if (onButton && event.detail > 1) event.preventDefault();
  },
  { capture: true },
);

export {}; // so that the type checker, too, takes this file for a module

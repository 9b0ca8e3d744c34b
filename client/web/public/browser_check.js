// Tells a browser that is too old so. It is not bundled, because even the oldest must be able to read it.
// These two features came with the releases that scripts/build.js targets.
if (!window.HTMLDialogElement || !window.structuredClone) {
  var app = document.getElementById("app");
  app.id = "too-old";
  app.textContent =
    "This browser is too old for Parlour, which needs Safari 15.4, Firefox 98, Chrome 98 or Edge 98, or later.";
}

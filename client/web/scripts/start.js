// The page's first script. It checks the browser, chooses the language, and then loads its messages and the
// client, in that order. It is not bundled, because even the oldest browser must be able to read it.
/* global LANGUAGES -- By their codes, the name, direction and "too old" message of each. */
(function () {
  function stored(storage) {
    try {
      return JSON.parse(window[storage].getItem("parlour.language"));
      // eslint-disable-next-line no-unused-vars -- An old browser needs the name.
    } catch (forbidden) {
      return null;
    }
  }

  function load(type, name) {
    var script = document.createElement("script");
    script.type = type;
    script.async = false;
    script.src = "/assets/" + name;
    document.head.appendChild(script);
  }

  var code = [stored("sessionStorage"), stored("localStorage")]
    .concat(navigator.languages || navigator.language, "en")
    .map(function (tag) {
      return String(tag).split("-")[0].toLowerCase();
    })
    .filter(function (asked) {
      return Object.keys(LANGUAGES).indexOf(asked) >= 0;
    })[0];
  document.documentElement.lang = code;
  document.documentElement.dir = LANGUAGES[code].direction;

  // These two features came with the releases that scripts/build.js targets.
  if (window.HTMLDialogElement && window.structuredClone) {
    load("text/javascript", "messages-" + code + ".js");
    load("module", "app.js");
  } else {
    var app = document.getElementById("app");
    app.id = "too-old";
    app.textContent = LANGUAGES[code].tooOld;
  }
})();

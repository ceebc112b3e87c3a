// Part of the page itself, so that it can speak when nothing else loads. It keeps to the
// JavaScript of 2009 (ES5), which even a browser that is far too old for the games can read.

/* exported isSupported, loading, fail, pageLanguage */

var site = $site;
var textsByLanguage = $texts;
var texts;
var firstAddress = location.href;
var stage = document.querySelector("main");
var notice = document.querySelector("#notice");
var progress = notice.querySelector("progress");
var preview = document.querySelector("#preview");
var loading = { showProgress: showProgress, finish: finishLoading, early: {} };
var isForAdults = site.classroom !== null && /\/(teacher|projector)$/.test(location.pathname);
var hasCrashed = false;
var isRestarting = false;
var installOffer = { event: null };

var LANGUAGE_KEY = "factorcade " + location.pathname.replace(/[^/]*$/, "") + " language";
var pageLanguage = {
  // A site that was built with --language has that in place of the browser's.
  ofDevice: site.language ? [site.language] : navigator.languages || [navigator.language],
  language: "en",
  show: showLanguage,
  remember: rememberLanguage,
};

/** The first that the site has, where de-AT falls back to de. The app has the last word. */
function firstLanguage(wanted) {
  var codes = Object.keys(textsByLanguage);
  var lowered = codes.join(" ").toLowerCase().split(" ");
  for (var place = 0; place < wanted.length; place++) {
    for (var parts = String(wanted[place]).toLowerCase().split("-"); parts.length; parts.pop()) {
      var found = lowered.indexOf(parts.join("-"));
      if (found >= 0) return codes[found];
    }
  }
  return "en";
}

function lastLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch (error) {
    console.info("The last language is not known:", error.name);
    return null;
  }
}

/** The device's own is not noted, so that the page follows when that changes. */
function rememberLanguage(code) {
  try {
    if (code === firstLanguage(pageLanguage.ofDevice)) localStorage.removeItem(LANGUAGE_KEY);
    else localStorage.setItem(LANGUAGE_KEY, code);
  } catch (error) {
    console.info("The language could not be noted:", error.name);
  }
}

function showLanguage(code) {
  pageLanguage.language = document.documentElement.lang = code;
  texts = textsByLanguage[code];
  [document, document.querySelector("#sign-in").content || document].forEach(function (part) {
    [].forEach.call(part.querySelectorAll("[data-text]"), function (element) {
      var text = texts[element.getAttribute("data-text")];
      if (element.hasAttribute("aria-label")) element.setAttribute("aria-label", text);
      else element.textContent = text;
    });
  });
}

function say(status, cause) {
  notice.querySelector("#status").textContent = status;
  notice.querySelector("#cause").textContent = cause;
}

/** The bar never goes back, not even when a start has to be made again. */
function showProgress(part, isDownloaded) {
  progress.value = Math.max(progress.value, part);
  if (isDownloaded && !progress.hidden) say(texts.starting, "");
}

/** Shows the first screen's picture, unless the app is going to open somewhere else. */
function showPreview() {
  var isReturning = history.state && history.state.depth > 0;
  if (location.hash.length > 1 || isReturning || isForAdults) return;
  preview.hidden = false;
  document.body.className = "previewing";
  preview.onpointerdown = preview.onclick = function (event) {
    var pressed = event.target.closest("button");
    if (!pressed || event.button) return;
    [].forEach.call(preview.querySelectorAll("button"), function (card) {
      card.setAttribute("aria-pressed", card === pressed);
    });
  };
}

function removePreview() {
  preview.parentNode && preview.parentNode.removeChild(preview);
  document.body.className = "";
}

/** Shows the app. Gives the id of the card that was pressed meanwhile, if one was. */
function finishLoading() {
  var pressed = preview.querySelector("[aria-pressed=true]");
  progress.value = 1;
  removePreview();
  stage.hidden = false;
  notice.hidden = true;
  return pressed ? pressed.value : "";
}

/** Shows an error that the page cannot go on from, with buttons to try again and to report it. */
function fail(error) {
  if (isRestarting) return; // Leaving the page breaks off its downloads.
  console.error(error);
  hasCrashed = hasCrashed || !stage.hidden;
  var lines = String(error.message || error).trim().split("\n");
  var status = error.name === "BlockedArchive" ? texts.blocked : texts.notLoaded;
  say(hasCrashed ? texts.stopped : status, lines[lines.length - 1]);
  var retry = notice.querySelector("#retry");
  var report = notice.querySelector("#report");
  retry.onclick = function () {
    location.reload();
  };
  report.onclick = function () {
    saveReport(error);
  };
  removePreview();
  stage.hidden = progress.hidden = true;
  notice.hidden = retry.hidden = report.hidden = false;
  retry.focus();
}

function saveReport(error) {
  var lines = [
    "Factorcade " + site.version + " (" + site.app + ", " + site.runtime + ")",
    new Date().toISOString(),
    navigator.userAgent,
    "",
    String(error),
    error.stack || "",
  ];
  var file = new File([lines.join("\n")], "factorcade-error.txt", { type: "text/plain" });
  // From the Home Screen of an iPhone or iPad, a download may save nothing.
  if (navigator.standalone && navigator.share) {
    navigator.share({ files: [file] }).catch(console.warn);
    return;
  }
  var link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
}

/** Tests for the newest features that the page and Pyodide use. */
function hasFeatures() {
  try {
    new RegExp("(?<=a)b"); // Looking behind came with Safari 16.4, and is an error before it.
    return (
      "roundRect" in CanvasRenderingContext2D.prototype && // Chrome 99 and Firefox 112.
      "Tag" in WebAssembly // Exceptions in WebAssembly, which may be switched off altogether.
    );
  } catch (error) {
    console.info(error);
    return false;
  }
}

/** The largest files are asked for at once, so that the network works while the scripts load. */
function startDownloads() {
  [site.library, site.runtime + "pyodide.asm.wasm"].forEach(function (path) {
    loading.early[path] = fetch(path).catch(function () {
      return null; // It is asked for again when it is needed.
    });
  });
}

function preloadScripts() {
  site.scripts.forEach(function (path) {
    var link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = path;
    document.head.appendChild(link);
  });
}

/** A new version may arrive while Python loads. Once the app shows, `offline.js` decides. */
function restartForNewVersion() {
  if (!stage.hidden || hasCrashed) return;
  isRestarting = true;
  history.replaceState(history.state, "", firstAddress); // The app may have taken its link out.
  location.reload();
}

function listenForNewVersion() {
  try {
    if (navigator.serviceWorker.controller) {
      navigator.serviceWorker.addEventListener("controllerchange", restartForNewVersion);
    }
  } catch (error) {
    console.info("There is no service worker here:", error.message);
  }
}

showLanguage(firstLanguage([lastLanguage()].concat(pageLanguage.ofDevice)));
say(texts.loading, "");

var isSupported = hasFeatures();
if (isSupported) {
  showPreview();
  if (!isForAdults) startDownloads(); // A teacher may first have to type a key.
  preloadScripts();
  // A new version, or the offer to install, can come before any other script has arrived.
  listenForNewVersion();
  addEventListener("beforeinstallprompt", function (event) {
    event.preventDefault(); // The app offers it from a menu, and not over a game.
    installOffer.event = event;
  });
} else {
  say(texts.tooOld, "");
  progress.style.display = "none";
}

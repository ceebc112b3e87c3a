// Part of the page itself, in plain old JavaScript, so that it can speak when nothing else loads.

var site = $site;
var texts = $texts;
var notice = document.querySelector("#notice");
var progress = notice.querySelector("progress");
var retry = notice.querySelector("button");

function showProgress(part) {
  progress.value = part;
  if (part >= 1) notice.querySelector("#status").textContent = texts.starting;
}

function fail(error) {
  console.error(error);
  var main = document.querySelector("main");
  var lines = String(error.message || error).trim().split("\n");
  notice.querySelector("#status").textContent = main.hidden ? texts.notLoaded : texts.stopped;
  notice.querySelector("#cause").textContent = lines[lines.length - 1];
  main.hidden = progress.hidden = true;
  notice.hidden = retry.hidden = false;
  retry.focus();
}

retry.onclick = function () {
  location.reload();
};
import("./" + site.app + "main.js")
  .then(function (main) {
    return main.start(site, showProgress, fail);
  })
  .then(function (host) {
    window.factorcade = host; // For the browser's console, tests and benchmarks.
  }, fail);

// Part of the page itself, after boot.js. It is a script of its own because an old browser cannot
// read `import`, and would skip the whole script that has it.

/* global isSupported, site, loading, fail, installOffer, pageLanguage */

if (isSupported) {
  import(`./${site.app}main.js`)
    .then((main) => main.start(site, loading, fail, installOffer, pageLanguage))
    .then((host) => {
      window.factorcade = host; // For the browser's console, tests and benchmarks.
    }, fail);
}

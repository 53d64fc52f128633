// The service worker: it keeps one whole build of the site, so that the page opens with no network.
// scripts/site puts `BUILD`, a digest, and `FILES` before this text.

const site = /** @type {any} */ (self);
/** Several copies of the site may share an origin. */
const OWN = `polytile ${site.registration.scope} `;

site.oninstall = (/** @type {any} */ event) => {
  const requests = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(OWN + BUILD).then((cache) => cache.addAll(requests)));
};

// A new build takes over once the tabs of the old one are closed, so no page mixes the two.
site.onactivate = (/** @type {any} */ event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(OWN) && name !== OWN + BUILD;
  const forget = (/** @type {string} */ name) => caches.delete(name);
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map(forget))));
};

site.onfetch = (/** @type {any} */ event) => {
  const kept = caches.match(event.request, { cacheName: OWN + BUILD, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
};

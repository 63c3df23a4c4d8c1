// Keeps a movie that is published as a folder, so that it plays offline. Publishing puts `published` before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cachePrefix = `footlight ${worker.registration.scope} `;
const cacheName = cachePrefix + published.version;

/** @param {Request} request */
async function answer(request) {
    const isPage = request.mode === "navigate";
    const cache = await caches.open(cacheName);
    const kept = await cache.match(request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html"));
    // Media are named by their content. The page is asked for first, so that a new version shows at once.
    return kept && !isPage ? kept : fetch(request).catch(() => kept || Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil((async () => {
    const cache = await caches.open(cacheName);
    await cache.addAll(published.files.map((file) => new Request(file, { cache: file.startsWith("media/") ? "default" : "no-cache" })));
    await worker.skipWaiting();
})()));

worker.addEventListener("activate", (event) => event.waitUntil((async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(older.map((name) => caches.delete(name)));
})()));

worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET")
        event.respondWith(answer(event.request));
});

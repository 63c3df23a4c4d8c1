// Loads the large media of a movie that is published as a folder. Each is a script, because a page that is opened from
// disk may load nothing else.

const progressElement = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
/**
 * The files that the player lacks, by address, in the order in which the score first uses them.
 * @type {Map<string, number>}
 */
const unloadedFiles = new Map();
/** @type {Map<string, Promise<Uint8Array>>} */
const loadings = new Map();
/** @type {Map<string, Uint8Array>} */
const arrivals = new Map();

/**
 * @param {string} address
 * @param {string} base64
 */
function receive(address, base64) {
    arrivals.set(address, fromBase64(base64));
}

/** @param {string} address */
function loadBytes(address) {
    const loading = loadings.get(address) || new Promise((done, fail) => {
        const script = Object.assign(document.createElement("script"), { src: address });
        script.onload = script.onerror = () => {
            const bytes = arrivals.get(address);
            script.remove();
            loadings.delete(address);
            arrivals.delete(address);
            return bytes ? done(bytes) : fail(new Error(`${address} could not be loaded.`));
        };
        document.head.append(script);
    });
    loadings.set(address, loading);
    return loading;
}

/**
 * @param {string} address
 * @param {Uint8Array} bytes
 */
function handOver(address, bytes) {
    const file = unloadedFiles.get(address);
    if (file === undefined)
        return;
    pass(bytes);
    player.receive(file);
    unloadedFiles.delete(address);
}

/** @param {number} file */
function addressOf(file) {
    const found = Array.from(unloadedFiles).find((each) => each[1] === file);
    return found ? found[0] : "";
}

/** @param {string} address */
async function load(address) {
    if (unloadedFiles.has(address))
        handOver(address, await loadBytes(address));
}

/** One at a time, which leaves room for any that the movie is waiting for. */
async function loadAll() {
    for (const address of Array.from(unloadedFiles.keys()))
        await load(address);
}

/** @param {number} file */
function loadAtOnce(file) {
    const request = new XMLHttpRequest();
    try {
        request.open("GET", addressOf(file), false);
        request.send();
        const [, address, , base64] = request.responseText.split("\"");
        handOver(address, fromBase64(base64));
    } catch (failure) {
        console.warn(failure);
    }
}

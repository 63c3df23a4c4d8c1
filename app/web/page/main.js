// Starts the movie, gives it its turns, and shows what it has to say.

/** By Lingo's numbers. */
const cursors = new Map([
    [1, "text"], [2, "crosshair"], [3, "move"], [4, "wait"], [200, "none"], [254, "help"], [260, "grab"], [280, "pointer"],
    [284, "ns-resize"], [285, "ew-resize"], [290, "grabbing"], [291, "not-allowed"],
]);

const messageElement = /** @type {HTMLElement & {open: boolean, showModal(): void}} */ (document.getElementById("message"));
/** A timer would wait four milliseconds. */
const promptTurns = new MessageChannel();
let turnTimer = 0;
let isTurnPosted = false;
let isPlaying = false;
let savedGames = "";
let awaitedFiles = 0;
/**
 * While `footlight.run` plays, what it has said.
 * @type {{report: string, failure: string} | null}
 */
let simulation = null;

function runTurn() {
    isTurnPosted = false;
    clearTimeout(turnTimer);
    if (!isPlaying)
        return;
    passPads();
    let rest = 0;
    try {
        // A turn ends at each new picture. After a short one the next need not queue.
        const start = performance.now();
        do
            rest = player.runTurn();
        while (rest === 0 && isPlaying && performance.now() - start < 2);
    } catch (crash) {
        showMessage(`This movie cannot go on.\n\n${crash}`, "Start Again", () => location.reload());
    }
    if (player.hasChanged())
        askForDrawing();
    if (rest > 0)
        turnTimer = window.setTimeout(runTurn, Math.ceil(rest));
    else
        runTurnSoon();
}

function runTurnSoon() {
    if (!isTurnPosted)
        promptTurns.port2.postMessage(null);
    isTurnPosted = true;
}

/** The movie stands still behind a message, while it waits for a file, and in a tab that is hidden. */
function playIfSeen() {
    isPlaying = !document.hidden && !messageElement.open && awaitedFiles === 0 && !simulation;
    player.setRunning(isPlaying);
    runTurnSoon();
}

function startMovie() {
    passSavedFiles(savedGames);
    const now = new Date();
    if (!player.start(Math.random() * 2 ** 31, now.getTime() / 1000 - 60 * now.getTimezoneOffset()))
        return;
    if (matchMedia("(pointer: coarse)").matches)
        player.noteTouchScreen();
    tellWhetherHeard();
    playIfSeen();
}

/**
 * @param {string} words
 * @param {string} answer
 * @param {() => void} then
 */
function showMessage(words, answer, then) {
    isPlaying = false;
    /** @type {HTMLElement} */ (document.getElementById("words")).textContent = words;
    /** @type {HTMLElement} */ (document.getElementById("answer")).textContent = answer;
    messageElement.onclose = then;
    if (!messageElement.open)
        messageElement.showModal();
}

/**
 * Stops the movie until something has been loaded. The player may be in the middle of a call.
 * @param {Promise<unknown>} loading
 */
function awaitLoading(loading) {
    ++awaitedFiles;
    isPlaying = false;
    player.setRunning(false);
    progressElement.removeAttribute("value");
    const delay = setTimeout(() => (progressElement.hidden = false), 200);
    const offerRetry = (/** @type {Error} */ failure) => (simulation ? simulation.failure = failure.message
        : showMessage("Part of this movie could not be loaded. Check the connection.", "Try Again", () => {
            playIfSeen();
            askForDrawing();
        }));
    loading.catch(offerRetry).finally(() => {
        clearTimeout(delay);
        if (--awaitedFiles === 0)
            progressElement.hidden = true;
        playIfSeen();
    });
}

/**
 * In the order of News in Page.h.
 * @type {((text: string) => void)[]}
 */
const listeners = [
    (line) => console.log(line),
    (warning) => console.warn(warning),
    (text) => showMessage(text, "OK", playIfSeen),
    (failure) => (simulation ? simulation.failure = failure
        : showMessage(`This movie has stopped because of a problem.\n\n${failure}`, "Start Again", startMovie)),
    () => showMessage("The end.", "Play Again", startMovie),
    (cursor) => stageElement.style.cursor = cursors.get(Number(cursor)) || "",
    showDescription,
    (address) => window.open(address, "_blank", "noopener,noreferrer"),
    (file) => awaitLoading(load(addressOf(Number(file)))),
    (report) => simulation && (simulation.report = report),
    showControls,
];

/**
 * @param {number} address
 * @param {number} count
 */
function integersAt(address, count) {
    return new Int32Array(player.memory.buffer, address >>> 0, count);
}

/**
 * In the order of Formula in Page.h.
 * @type {((first: number, second: number) => number)[]}
 */
const formulas = [Math.sin, Math.cos, Math.atan2, Math.exp, Math.log, Math.pow];

/**
 * The other side of Page.h.
 * @type {Record<string, (...numbers: number[]) => unknown>}
 */
const pageImports = {
    readClock: () => performance.now(),
    calculate: (formula, first, second) => formulas[formula](first, second),
    tell: (news, address, size) => listeners[news](textAt(address, size)),
    playSound,
    silence,
    store,
    loadAtOnce,
    drawVector,
    drawLetter,
    seekVideo,
    copyFrame,
    showPixels,
    uploadTexture: (number, width, height, address) => gpu && gpu.upload(number, width, height, address),
    releaseTexture: (number) => gpu && gpu.release(number),
    drawBatch: (quads, count, textures, textureCount, mixing, area) => gpu && gpu.drawBatch(
        bytesAt(quads, 4 * bytesPerCorner * count), integersAt(textures, textureCount), mixing, integersAt(area, 4)),
};

async function openMovie() {
    const instantiated = unpack("player").then(([code]) => instantiate(code, pageImports));
    const files = await unpack("movie");
    const index = /** @type {PackageIndex} */ (JSON.parse(new TextDecoder().decode(files[0])));
    await Promise.all([instantiated, prepareVectors(index, files)]);
    const videos = /** @type {VideoFacts[]} */ (index.media.filter((each) => "pieces" in each));
    videos.forEach((facts) => footages.set(facts.file, new Footage(facts, files)));
    const pieces = new Set(videos.flatMap((facts) => facts.pieces.map((piece) => piece.file)));
    files.forEach((file, number) => pass(pieces.has(number) ? "" : file));
    if (!player.open())
        throw new Error("The movie is damaged.");
    savedGames = index.savedGames;
    enlargesStage = index.enlarges;
    index.media.forEach(({ address, file }) => address && unloadedFiles.set(address, file));
    // From disk or the offline copy that is quick, and nothing could be loaded at once later.
    const isOnDisk = location.protocol === "file:";
    if (isOnDisk || isKeptForOffline())
        await Promise.all(index.media.map(({ address, width }) => address && width && load(address)));
    progressElement.hidden = true;
    promptTurns.port1.onmessage = runTurn;
    chooseBackEnd();
    startMovie();
    watchWindow();
    watchInput();
    document.addEventListener("visibilitychange", playIfSeen);
    runTurn();
    askForDrawing();
    if (index.worker && !isOnDisk)
        setTimeout(keepForOffline, 1000, index.worker);
}

function isKeptForOffline() {
    try {
        return navigator.serviceWorker.controller !== null;
    } catch (_refusal) {
        // A page has no workers in a sandbox, or on a site without https.
        return false;
    }
}

/** @param {string} worker */
async function keepForOffline(worker) {
    try {
        await loadAll();
        await navigator.serviceWorker.register(worker);
    } catch (failure) {
        console.warn("This movie will not play offline.", failure);
    }
}

/** @param {RunOptions} options */
async function simulate({ frames = 0, seed = 1, input = "" } = {}) {
    await window.footlight.ready;
    await loadAll();
    const said = { report: "", failure: "" };
    simulation = said;
    playIfSeen();
    pass(input);
    const hasPlayed = player.simulate(frames, seed);
    while (hasPlayed && !said.failure && !player.hasItsFrames())
        await new Promise((done) => setTimeout(done, 4));
    const picture = hasPlayed ? pictureOfStage() : "";
    simulation = null;
    player.endSimulation();
    playIfSeen();
    askForDrawing();
    if (said.failure)
        throw new Error(said.failure);
    const firstLine = said.report.indexOf("\n");
    return { output: said.report.slice(firstLine + 1), picture, hash: said.report.slice(0, firstLine) };
}

/** @type {Promise<unknown>} */
let lastRun = Promise.resolve();

/**
 * One at a time, since each may wait for a video.
 * @param {RunOptions} [options]
 */
function run(options) {
    const outcome = lastRun.then(() => simulate(options));
    lastRun = outcome.catch(() => {});
    return outcome;
}

window.footlight = { ready: openMovie(), run, backEnd: "", receive };
window.footlight.ready.catch((failure) => showMessage(
    `This browser cannot play the movie. It may be too old, or the page may be incomplete.\n\n${failure}`,
    "Try Again", () => location.reload()));

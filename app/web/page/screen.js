// Fits the stage to the window, and keeps its canvas drawn.

const stageElement = /** @type {HTMLElement} */ (document.getElementById("stage"));
const fullScreenButton = /** @type {HTMLElement} */ (document.getElementById("full"));
const controlsElement = /** @type {HTMLElement} */ (document.getElementById("controls"));
let canvas = /** @type {HTMLCanvasElement} */ (stageElement.querySelector("canvas"));
/** @type {Gpu | null} */
let gpu = null;
let enlargesStage = true;
let isDrawingAsked = false;
const unfitted = { width: 0, height: 0 };
/** The size of the stage when it was last fitted to the window. */
let fittedFor = unfitted;

/** "#software" or "#webgl2" after the page's address chooses for it. */
function chooseBackEnd() {
    gpu = location.hash === "#software" ? null : Gpu.on(canvas, location.hash === "#webgl2");
    if (!gpu) {
        // A canvas keeps the kind of context that it was first asked for.
        const fresh = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
        canvas.replaceWith(fresh);
        canvas = fresh;
    }
    player.resetScreen(gpu ? gpu.largestTexture : 0);
    window.footlight.backEnd = gpu ? "webgl2" : "software";
    fittedFor = unfitted;
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault(), { once: true });
    canvas.addEventListener(gpu ? "webglcontextrestored" : "contextrestored", () => {
        chooseBackEnd();
        askForDrawing();
    }, { once: true });
}

/**
 * @param {number} width
 * @param {number} height
 */
function resizeCanvas(width, height) {
    Object.assign(canvas, { width, height });
    if (!gpu)
        player.resetScreen(0);
}

function fitStage() {
    const [width, height] = [player.stageWidth(), player.stageHeight()];
    if (fittedFor.width === width && fittedFor.height === height)
        return;
    fittedFor = { width, height };
    const zoom = Math.min(innerWidth / width, innerHeight / height, enlargesStage || document.fullscreenElement ? Infinity : 1);
    const onPixels = (/** @type {number} */ length) => Math.max(Math.round(length * devicePixelRatio), 1) / devicePixelRatio;
    const [shownWidth, shownHeight] = [onPixels(width * zoom), onPixels(height * zoom)];
    const margin = (/** @type {number} */ spare) => `${Math.floor(spare * devicePixelRatio / 2) / devicePixelRatio}px`;
    Object.assign(stageElement.style, {
        left: margin(innerWidth - shownWidth), top: margin(innerHeight - shownHeight),
        width: `${shownWidth}px`, height: `${shownHeight}px`,
    });
    const [across, down] = [(innerWidth / zoom - width) / 2, (innerHeight / zoom - height) / 2].map(Math.round);
    player.setWindow(-across, -down, width + across, height + down);
    controlsElement.setAttribute("viewBox", `0 0 ${width} ${height}`);
    // Software cannot keep up with more pixels than this, so the browser enlarges them.
    const mostSoftwarePixels = 3e6;
    const density = Math.min(devicePixelRatio, gpu ? gpu.largestTexture / Math.max(shownWidth, shownHeight)
        : Math.sqrt(mostSoftwarePixels / shownWidth / shownHeight));
    resizeCanvas(Math.ceil(shownWidth * density - 0.01), Math.ceil(shownHeight * density - 0.01));
}

/** @param {string} markup The stick and the buttons of a touch screen, which is nothing but shapes. */
function showControls(markup) {
    controlsElement.innerHTML = markup;
    stageElement.classList.toggle("steered", markup !== "");
}

function drawStage() {
    if (gpu && gpu.gl.isContextLost())
        return;
    player.show(canvas.width, canvas.height);
    closeIdleReaders();
}

function askForDrawing() {
    if (isDrawingAsked)
        return;
    isDrawingAsked = true;
    requestAnimationFrame(() => {
        isDrawingAsked = false;
        fitStage();
        drawStage();
        askForDescription();
    });
}

/** The stage at its own size, as a PNG. */
function pictureOfStage() {
    resizeCanvas(player.stageWidth(), player.stageHeight());
    drawStage();
    fittedFor = unfitted;
    return canvas.toDataURL("image/png");
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 * @param {number} address
 */
function showPixels(left, top, width, height, address) {
    const pixels = new Uint8ClampedArray(player.memory.buffer, address >>> 0, 4 * width * height);
    const context = canvas.getContext("2d", { alpha: false });
    if (context)
        context.putImageData(new ImageData(pixels, width, height), left, top);
}

/** Moves the button to the first corner in which it covers none of the movie's own. */
function placeFullScreenButton() {
    const controls = Array.from(readingElement.querySelectorAll("[tabindex]"), (each) => each.getBoundingClientRect())
        .filter((box) => box.width < innerWidth / 2 || box.height < innerHeight / 2);
    const reach = 44;
    const isFree = (/** @type {string} */ corner) => !controls.some((box) => (
        (corner.includes("left") ? box.left < reach : box.right > innerWidth - reach)
        && (corner.includes("top") ? box.top < reach : box.bottom > innerHeight - reach)));
    fullScreenButton.className = [fullScreenButton.className, "", "top", "left", "top left"].find(isFree) || "";
}

function watchWindow() {
    const refit = () => {
        fittedFor = unfitted;
        askForDrawing();
    };
    addEventListener("resize", refit);
    document.addEventListener("fullscreenchange", refit);
    const watchDensity = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
        watchDensity();
        refit();
    }, { once: true });
    watchDensity();

    fullScreenButton.hidden = !document.fullscreenEnabled;
    fullScreenButton.onclick = () => {
        (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(console.warn);
        // Or the movie's Space would press it again.
        fullScreenButton.blur();
    };
}

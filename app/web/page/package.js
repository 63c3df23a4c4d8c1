// Unpacks what publishing has put in the page, and draws its SVGs.

/** @type {Map<number, HTMLImageElement>} */
const vectorImages = new Map();

/** @param {string} base64 */
function fromBase64(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; ++index)
        bytes[index] = text.charCodeAt(index);
    return bytes;
}

/**
 * The files of a stream of zlib in several parts. Each file follows its size, in four bytes.
 * @param {string} kind
 */
async function unpack(kind) {
    const parts = Array.from(document.querySelectorAll(`script.${kind}`), (part) => {
        part.remove();
        return fromBase64(part.textContent || "");
    });
    const stream = /** @type {ReadableStream<Uint8Array>} */ (/** @type {unknown} */ (new Blob(parts).stream()));
    const whole = await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
    const files = [];
    for (let start = 0; start < whole.byteLength;) {
        const size = new DataView(whole).getUint32(start);
        files.push(new Uint8Array(whole, start + 4, size));
        start += 4 + size;
    }
    return files;
}

/**
 * The player asks for pictures in the middle of a frame, so all are made ready first. As images, SVGs can run no script
 * and load nothing.
 * @param {PackageIndex} index
 * @param {Uint8Array[]} files
 */
function prepareVectors(index, files) {
    return Promise.all(index.media.filter((each) => each.natural).map(({ file }) => new Promise((done) => {
        const image = new Image();
        image.onload = () => done(vectorImages.set(file, image));
        image.onerror = () => done(console.warn("This browser cannot draw one of the movie's SVGs."));
        image.src = URL.createObjectURL(new Blob([files[file]], { type: "image/svg+xml" }));
    })));
}

/**
 * @param {number} file
 * @param {number} width
 * @param {number} height
 * @param {number} address
 */
function drawVector(file, width, height, address) {
    const sheet = Object.assign(document.createElement("canvas"), { width, height });
    const context = sheet.getContext("2d", { willReadFrequently: true });
    const image = vectorImages.get(file);
    if (!context || !image)
        return;
    context.drawImage(image, 0, 0, width, height);
    bytesAt(address, 4 * width * height).set(context.getImageData(0, 0, width, height).data);
}

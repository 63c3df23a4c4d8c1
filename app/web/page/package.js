// Unpacks what publishing has put in the page.

/** @param {string} base64 */
function fromBase64(base64) {
    // Where it exists it is ten times as quick, which a video needs.
    if (Uint8Array.fromBase64)
        return Uint8Array.fromBase64(base64);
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

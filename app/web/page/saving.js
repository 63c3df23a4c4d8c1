// A movie's files, which the browser keeps between visits.

let savedPrefix = "";

/** @param {string} movie What tells this movie's files from another's. */
function passSavedFiles(movie) {
    savedPrefix = `footlight/${movie}/`;
    try {
        for (const [key, value] of Object.entries(localStorage)) {
            if (key.startsWith(savedPrefix))
                pass(key.slice(savedPrefix.length), Uint8Array.from(String(value), (each) => each.charCodeAt(0)));
        }
    } catch (refusal) {
        console.warn("This page may not keep files, so they last only for this visit.", refusal);
    }
}

/**
 * @param {number} nameAddress
 * @param {number} nameSize
 * @param {number} address Zero to remove the file.
 * @param {number} size
 */
function store(nameAddress, nameSize, address, size) {
    const key = savedPrefix + textAt(nameAddress, nameSize);
    try {
        if (address === 0)
            localStorage.removeItem(key);
        else
            localStorage.setItem(key, Array.from(bytesAt(address, size), (byte) => String.fromCharCode(byte)).join(""));
        return true;
    } catch (refusal) {
        // Where nothing may be kept at all, the movie should still play.
        return refusal instanceof DOMException && refusal.name === "SecurityError";
    }
}

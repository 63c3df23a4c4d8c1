// The player's module, and handing bytes to it and from it.

/** @type {Player} */
let player;

/**
 * A view that lasts until the player is next called.
 * @param {number} address
 * @param {number} size
 */
function bytesAt(address, size) {
    return new Uint8Array(player.memory.buffer, address >>> 0, size);
}

/**
 * @param {number} address
 * @param {number} size
 */
function textAt(address, size) {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesAt(address, size));
}

/**
 * Hands over strings and files for the next call.
 * @param {(string | Uint8Array)[]} values
 */
function pass(...values) {
    for (const value of values) {
        const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
        bytesAt(player.addArgument(bytes.length), bytes.length).set(bytes);
    }
}

/**
 * @param {Uint8Array} code
 * @param {WebAssembly.ModuleImports} page
 */
async function instantiate(code, page) {
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    const readClock = (_clock, _precision, address) => {
        new DataView(player.memory.buffer).setBigUint64(address >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
    };
    /** @type {(count: number, size: number) => number} */
    const measureEnvironment = (count, size) => {
        [count, size].forEach((address) => bytesAt(address, 4).fill(0));
        return 0;
    };
    // The module gets a clock, an empty environment, and nothing else of a system.
    const badDescriptor = 8;
    /** @type {Record<string | symbol, Function>} */
    const calls = { clock_time_get: readClock, environ_sizes_get: measureEnvironment, environ_get: () => 0 };
    const system = new Proxy(calls, { get: (_calls, name) => calls[name] || (() => badDescriptor) });
    const { instance } = await WebAssembly.instantiate(code, { page, wasi_snapshot_preview1: system });
    player = /** @type {Player} */ (/** @type {unknown} */ (instance.exports));
    player._initialize();
}

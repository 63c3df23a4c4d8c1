// The packets of videos, which come in pieces.

/**
 * The place of the last of these rising numbers that is not above `value`.
 * @param {number[]} numbers
 * @param {number} value
 */
function placeAmong(numbers, value) {
    let [low, high] = [0, numbers.length];
    while (high - low > 1) {
        const middle = (low + high) >> 1;
        [low, high] = numbers[middle] <= value ? [middle, high] : [low, middle];
    }
    return low;
}

/** A video's packets of VP8, of which only the pieces that are in use are held. */
class Footage {
    /**
     * @param {VideoFacts} facts
     * @param {Uint8Array[]} files
     */
    constructor(facts, files) {
        this.facts = facts;
        this.starts = facts.pieces.map((piece) => piece.first);
        this.repeats = new Set(facts.repeats);
        this.inPage = facts.pieces.map(({ file }) => file && files[file].slice());
        /** @type {Map<number, Uint8Array[] | null>} Null while it loads. */
        this.pieces = new Map();
        this.isPlayable = facts.pieces.length > 0;
    }

    /**
     * The frame whose packet makes the picture for this one.
     * @param {number} frame
     */
    sourceOf(frame) {
        let source = Math.min(frame, this.facts.frames - 1);
        while (this.repeats.has(source))
            --source;
        return source;
    }

    /**
     * Undefined until its piece has been loaded, which this begins.
     * @param {number} frame
     */
    packet(frame) {
        const number = placeAmong(this.starts, frame);
        this.hold(number).catch(() => {});
        const packets = this.pieces.get(number);
        return packets ? packets[frame - this.starts[number]] : undefined;
    }

    /** @param {number} number */
    async hold(number) {
        if (this.pieces.get(number))
            return;
        this.pieces.set(number, null);
        const bytes = this.inPage[number] || await loadBytes(String(this.facts.pieces[number].address));
        if (this.pieces.get(number) !== null)
            return;
        // As in an IVF file, each packet follows twelve bytes that begin with its length.
        const view = new DataView(bytes.buffer, bytes.byteOffset);
        const packets = [];
        for (let start = 0; start < bytes.length; start += 12 + view.getUint32(start, true))
            packets.push(bytes.subarray(start + 12, start + 12 + view.getUint32(start, true)));
        this.pieces.set(number, packets);
    }

    /** Loads the pieces that its readers are about to reach, and lets go of the rest. */
    followReaders() {
        const count = this.starts.length;
        const needed = new Set();
        frameReaders.forEach((reader) => {
            if (reader.footage !== this)
                return;
            const present = placeAmong(this.starts, reader.wanted);
            needed.add(placeAmong(this.starts, reader.next));
            for (let number = present; number <= present + 2; ++number)
                needed.add(reader.loops ? number % count : Math.min(number, count - 1));
        });
        this.pieces.forEach((_packets, number) => needed.has(number) || this.pieces.delete(number));
        // One that fails now is tried again, with a message, when the movie cannot do without it.
        needed.forEach((number) => this.pieces.has(number) || this.hold(number).catch(() => {}));
    }
}

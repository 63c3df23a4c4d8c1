// Decodes videos with the browser's own decoder, a little ahead of what WebVideos.cpp asks for.

/** As Page.h has them. */
const [frameToCome, noFrames] = [-1, -2];
const framesAhead = 4;
/** Each decoder holds several frames, and a phone has little memory. */
const mostDecoders = 16;

/** @type {Map<number, Footage>} */
const footages = new Map();
/** @type {Map<string, FrameReader>} */
const frameReaders = new Map();
/** The one that last answered the player. */
let answeringReader = /** @type {FrameReader | undefined} */ (undefined);

/** One sprite's way through a video. */
class FrameReader {
    /** @param {Footage} footage */
    constructor(footage) {
        this.footage = footage;
        this.wanted = 0;
        this.loops = false;
        /** The frame that is being worked toward, and the packet that the decoder can take next. */
        this.goal = -1;
        this.next = 0;
        this.stamp = 0;
        /** @type {Map<number, DecodedFrame>} What is in the decoder, by its timestamp. */
        this.decoding = new Map();
        /** @type {Map<number, DecodedFrame>} Those that are kept, by frame. They have no bytes at first. */
        this.frames = new Map();
        /** @type {DecodedFrame | undefined} */
        this.shown = undefined;
        /** @type {Uint8Array[]} */
        this.spareBytes = [];
        this.isUsed = true;
        this.isLoading = false;
        // A browser takes back a decoder that has been idle for long, which is no fault of the video.
        const fail = (/** @type {Error} */ failure) => (failure.name === "QuotaExceededError" ? askForDrawing()
            : giveUpOn(footage, `This browser cannot play one of the videos. ${failure}`));
        this.decoder = new VideoDecoder({ output: (picture) => this.take(picture).catch(fail), error: fail });
        this.decoder.configure({
            codec: "vp8", codedWidth: footage.facts.width, codedHeight: footage.facts.height, optimizeForLatency: true,
            // A graphics card's frames are slow to read back.
            hardwareAcceleration: "prefer-software",
            colorSpace: { matrix: "smpte170m", fullRange: false, primaries: "bt709", transfer: "iec61966-2-1" },
        });
    }

    /** The frames that are worth having, the most pressing first. */
    upcoming() {
        const count = this.footage.facts.frames;
        return Array.from({ length: 1 + framesAhead }, (_each, step) => (
            this.footage.sourceOf(this.loops && step > 0 ? (this.wanted + step) % count : this.wanted + step)));
    }

    /** Shows the best frame that has come, forgets those that are past, and keeps the decoder busy. */
    advance() {
        const upcoming = this.upcoming();
        const before = this.shown;
        this.frames.forEach((each) => {
            if (!each.bytes || upcoming.includes(each.frame))
                return;
            this.frames.delete(each.frame);
            if (each.wasWanted || each.frame < upcoming[0])
                this.shown = !this.shown || each.stamp > this.shown.stamp ? each : this.shown;
        });
        const exact = this.frames.get(upcoming[0]);
        this.shown = exact && exact.bytes ? exact : this.shown;
        if (before && before.bytes && before !== this.shown && this.frames.get(before.frame) !== before)
            this.spareBytes = [before.bytes, ...this.spareBytes.slice(0, 2)];
        while (this.decoder.state === "configured" && this.decoding.size <= framesAhead && this.feed(upcoming))
            continue;
        this.footage.followReaders();
        return before !== this.shown;
    }

    /**
     * A goal is kept until it is reached, or else a scrubbed video would never show a frame.
     * @param {number[]} upcoming
     */
    feed(upcoming) {
        const footage = this.footage;
        if (this.goal < 0)
            [this.goal = -1] = upcoming.filter((each) => !this.frames.has(each));
        if (this.goal < 0)
            return false;
        const keyframe = footage.facts.keyframes[placeAmong(footage.facts.keyframes, this.goal)];
        if (this.next > this.goal || this.next < keyframe)
            this.next = keyframe;
        const frame = this.next;
        const data = footage.packet(frame);
        if (!data) {
            this.waitForPiece(!this.frames.has(upcoming[0]));
            return false;
        }
        const entry = { frame, stamp: ++this.stamp, wasWanted: !upcoming.includes(frame, 1), isPlanar: true };
        if (!footage.repeats.has(frame))
            this.decoding.set(entry.stamp, entry);
        if (data.length > 0)
            this.decoder.decode(new EncodedVideoChunk({ type: data[0] & 1 ? "delta" : "key", timestamp: entry.stamp, data }));
        if (this.next++ === this.goal) {
            this.frames.set(frame, entry);
            this.goal = -1;
        }
        return true;
    }

    /** @param {boolean} isNeededNow The whole movie then waits, so that it keeps in step with its video. */
    waitForPiece(isNeededNow) {
        if (!isNeededNow || this.isLoading)
            return;
        this.isLoading = true;
        const loaded = this.footage.hold(placeAmong(this.footage.starts, this.next));
        awaitLoading(loaded.then(askForDrawing).finally(() => (this.isLoading = false)));
    }

    /** @param {VideoFrame} picture */
    async take(picture) {
        const entry = this.decoding.get(picture.timestamp);
        try {
            if (entry && this.frames.get(entry.frame) === entry) {
                // Only planes give exactly the desktop's colors, but a browser may have converted them already.
                entry.isPlanar = picture.format === "I420";
                const options = entry.isPlanar || /^BGR/.test(picture.format) ? {} : { format: "BGRX" };
                const size = picture.allocationSize(options);
                const spare = this.spareBytes.pop();
                const bytes = spare && spare.length === size ? spare : new Uint8Array(size);
                await picture.copyTo(bytes, options);
                entry.bytes = bytes;
            }
        } finally {
            this.decoding.delete(picture.timestamp);
            picture.close();
        }
        if (this.decoder.state === "configured" && this.advance())
            askForDrawing();
    }
}

/**
 * @param {Footage} footage
 * @param {string} reason
 */
function giveUpOn(footage, reason) {
    if (!footage.isPlayable)
        return;
    footages.forEach((each) => (each.isPlayable = each.isPlayable && each !== footage && "VideoDecoder" in window));
    console.warn(reason);
    if (!simulation && !messageElement.open) {
        showMessage(`${reason}\n\nThe rest of the movie plays.`, "OK", playIfSeen);
        playIfSeen();
    }
    askForDrawing();
}

/** @type {(file: number, sprite: number, frame: number, loops: number) => number} */
const seekVideo = (file, sprite, frame, loops) => {
    const footage = footages.get(file);
    if (footage && !("VideoDecoder" in window)) {
        giveUpOn(footage, isSecureContext ? "This browser cannot play video, because it lacks WebCodecs. A newer one can."
            : "Browsers play this movie's video (with WebCodecs) only from an address that begins with https.");
    }
    if (!footage || !footage.isPlayable)
        return noFrames;
    const key = `${file} ${sprite}`;
    const known = frameReaders.get(key);
    if (!known && frameReaders.size >= mostDecoders)
        return noFrames;
    const reader = answeringReader = known && known.decoder.state === "configured" ? known : new FrameReader(footage);
    frameReaders.set(key, Object.assign(reader, { wanted: frame, loops: Boolean(loops), isUsed: true }));
    reader.advance();
    return !reader.shown ? frameToCome : reader.shown.frame === footage.sourceOf(frame) ? frame : reader.shown.frame;
};

/** @param {number} address */
function copyFrame(address) {
    const { bytes, isPlanar } = /** @type {Required<DecodedFrame>} */ (answeringReader && answeringReader.shown);
    bytesAt(address, bytes.length).set(bytes);
    return isPlanar;
}

/** After each drawing, for the sprites that were not in it. */
function closeIdleReaders() {
    frameReaders.forEach((reader, key) => {
        if (!reader.isUsed) {
            frameReaders.delete(key);
            if (reader.decoder.state !== "closed")
                reader.decoder.close();
            reader.footage.followReaders();
        }
        reader.isUsed = false;
    });
}

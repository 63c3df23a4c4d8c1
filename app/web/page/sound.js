// Plays what the movie's mixer makes, piece after piece.

const mixerRate = 44100;
/** In seconds. Sound is heard this much later, so that a slow frame leaves no gap. */
const soundLead = 0.07;
const mostSoundLead = 0.25;

/** @type {AudioContext | undefined} */
let audio;
/** Where the next piece begins, in the context's samples. */
let nextSample = 0;
/** @type {Set<AudioBufferSourceNode>} */
const soundingPieces = new Set();

/** Browsers allow sound only from a touch or a key on. */
function allowSound() {
    if (!audio) {
        audio = new AudioContext({ sampleRate: mixerRate });
        audio.onstatechange = tellWhetherHeard;
    }
    audio.resume().then(tellWhetherHeard, console.warn);
}

function tellWhetherHeard() {
    player.setHeard(audio !== undefined && audio.state === "running");
}

/**
 * @param {number} address
 * @param {number} count Of interleaved stereo samples.
 */
function playSound(address, count) {
    if (!audio || count === 0)
        return;
    const samples = new Float32Array(player.memory.buffer, address >>> 0, count);
    const lead = nextSample / mixerRate - audio.currentTime;
    if (lead > mostSoundLead)
        return;
    if (lead < 0.005)
        nextSample = Math.ceil((audio.currentTime + soundLead) * mixerRate);
    const start = nextSample / mixerRate;
    nextSample += count / 2;
    if (samples.every((sample) => sample === 0))
        return;
    const buffer = audio.createBuffer(2, count / 2, mixerRate);
    for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < channel.length; ++frame)
            channel[frame] = samples[2 * frame + side];
    }
    const piece = new AudioBufferSourceNode(audio, { buffer });
    piece.onended = () => soundingPieces.delete(piece);
    piece.connect(audio.destination);
    piece.start(start);
    soundingPieces.add(piece);
}

function silence() {
    soundingPieces.forEach((piece) => piece.stop());
    nextSample = 0;
}

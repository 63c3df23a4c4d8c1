// The page's scripts share one scope: publishing joins them, with main.js last.

/** What Exports.cpp offers. Booleans come back as numbers. */
interface Player {
    memory: WebAssembly.Memory;
    _initialize(): void;
    addArgument(size: number): number;
    open(): number;
    receive(file: number): void;
    start(seed: number, localSeconds: number): number;
    setRunning(isRunning: boolean): void;
    setHeard(isHeard: boolean): void;
    runTurn(): number;
    stageWidth(): number;
    stageHeight(): number;
    hasChanged(): number;
    resetScreen(largestTexture: number): void;
    setWindow(left: number, top: number, right: number, bottom: number): void;
    show(width: number, height: number): void;
    hasItsFrames(): number;
    describe(): void;
    setModifiers(shift: boolean, control: boolean, option: boolean, command: boolean): void;
    movePointer(x: number, y: number): void;
    setButton(isRight: boolean, isDown: boolean): void;
    turnWheel(pixelsDown: number): void;
    clickSprite(channel: number, isLink: boolean, left: number, top: number, right: number, bottom: number): void;
    setKey(isDown: boolean): number;
    typeText(): void;
    setFinger(finger: number, isDown: boolean, x: number, y: number): void;
    noteTouchScreen(): void;
    setPad(buttons: number, x: number, y: number): void;
    releaseAll(): void;
    simulate(frames: number, seed: number): number;
    endSimulation(): void;
}

/** The part of the package's index that the page reads. */
interface PackageIndex {
    savedGames: string;
    enlarges: boolean;
    media: { file: number; width?: number; natural?: number; address?: string }[];
    worker?: string;
}

interface VideoFacts {
    file: number;
    width: number;
    height: number;
    frames: number;
    keyframes: number[];
    repeats: number[];
    pieces: { first: number; file?: number; address?: string }[];
}

interface DecodedFrame {
    frame: number;
    /** Counts up as packets go to the decoder. */
    stamp: number;
    /** It was not merely read ahead, so it may stand in for a later one. */
    wasWanted: boolean;
    isPlanar: boolean;
    bytes?: Uint8Array;
}

/** A sprite, or a link in its text, as Description.cpp tells of it. */
interface StagePart {
    channel: number;
    role: string;
    label: string;
    text: string;
    isOn: boolean;
    hasCaret: boolean;
    isDisabled: boolean;
    /** Which of the sprite's links it is, from 1. Zero for the sprite itself. */
    link: number;
    /** How far its text can still scroll up and down. */
    room: [number, number];
    rect: [number, number, number, number];
}

interface RunOptions {
    frames?: number;
    seed?: number;
    input?: string;
}

interface Window {
    footlight: {
        ready: Promise<void>;
        run(options?: RunOptions): Promise<{ output: string; picture: string; hash: string }>;
        /** "webgl2" or "software", once it is ready. */
        backEnd: string;
        /** What each file in the folder "media" calls. */
        receive(address: string, base64: string): void;
    };
}

declare const DecompressionStream: new (format: string) => TransformStream<Uint8Array, Uint8Array>;

interface Uint8ArrayConstructor {
    fromBase64?(text: string): Uint8Array;
}

// The part of WebCodecs that is used.
interface VideoFrame {
    timestamp: number;
    format: string;
    allocationSize(options: object): number;
    copyTo(bytes: Uint8Array, options: object): Promise<unknown>;
    close(): void;
}

declare class EncodedVideoChunk {
    constructor(parts: { type: "key" | "delta"; timestamp: number; data: Uint8Array });
}

declare class VideoDecoder {
    constructor(listeners: { output(frame: VideoFrame): void; error(failure: Error): void });
    state: "unconfigured" | "configured" | "closed";
    configure(settings: object): void;
    decode(chunk: EncodedVideoChunk): void;
    close(): void;
}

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
    show(width: number, height: number): void;
    describe(): void;
    setModifiers(shift: boolean, control: boolean, option: boolean, command: boolean): void;
    movePointer(x: number, y: number): void;
    setButton(isRight: boolean, isDown: boolean): void;
    clickSprite(channel: number): void;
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

/** A sprite, as Description.cpp tells of it. */
interface StagePart {
    channel: number;
    role: string;
    label: string;
    text: string;
    isOn: boolean;
    hasCaret: boolean;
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

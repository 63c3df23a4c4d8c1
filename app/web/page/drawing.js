// What the browser draws for the player: SVGs, and letters that none of the movie's fonts has.

/** @type {Map<number, HTMLImageElement>} */
const vectorImages = new Map();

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
 * @param {number} width
 * @param {number} height
 * @param {number} address Where the pixels go.
 * @param {(context: CanvasRenderingContext2D) => void} draw
 */
function drawForPlayer(width, height, address, draw) {
    const sheet = Object.assign(document.createElement("canvas"), { width, height });
    const context = sheet.getContext("2d", { willReadFrequently: true });
    if (!context)
        return;
    draw(context);
    bytesAt(address, 4 * width * height).set(context.getImageData(0, 0, width, height).data);
}

/** @type {(file: number, width: number, height: number, address: number) => void} */
const drawVector = (file, width, height, address) => {
    const image = vectorImages.get(file);
    if (image)
        drawForPlayer(width, height, address, (context) => context.drawImage(image, 0, 0, width, height));
};

/** @type {(...numbers: number[]) => number} */
const drawLetter = (text, size, isBold, em, baseline, width, height, address) => {
    let advance = 0;
    drawForPlayer(width, height, address, (context) => {
        context.fillStyle = "white";
        context.fillRect(0, 0, width, height);
        context.fillStyle = "black";
        context.font = `${isBold ? "bold" : "normal"} ${em}px sans-serif`;
        context.fillText(textAt(text, size), 0, baseline, width);
        advance = Math.min(context.measureText(textAt(text, size)).width, width);
    });
    return Math.round(advance);
};

// The WebGL2 back end: it carries out the batches that GpuCanvas.cpp makes.

class Gpu {
    /**
     * A context that is drawn by the processor would be slower than the player's own software.
     * @param {HTMLCanvasElement} canvas
     * @param {boolean} takesAny
     */
    static on(canvas, takesAny) {
        const options = { alpha: false, antialias: false, depth: false, failIfMajorPerformanceCaveat: !takesAny };
        const gl = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext("webgl2", options));
        const info = gl && gl.getExtension("WEBGL_debug_renderer_info");
        const maker = gl && info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
        const gpu = gl && (takesAny || !/swiftshader|llvmpipe|software|basic render/i.test(maker)) ? new Gpu(gl) : null;
        return gpu && gpu.works ? gpu : null;
    }

    /** @param {WebGL2RenderingContext} gl */
    constructor(gl) {
        this.gl = gl;
        /** @type {Map<number, WebGLTexture | null>} */
        this.textures = new Map();
        this.largestTexture = Number(gl.getParameter(gl.MAX_TEXTURE_SIZE));
        this.behindSize = "";
        /** @type {Map<number, {program: WebGLProgram, screen: WebGLUniformLocation | null}>} */
        this.programs = new Map();
        this.works = Boolean(gl.getProgramParameter(this.programFor(1, false).program, gl.LINK_STATUS));
        this.newTexture(texturesPerBatch);

        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        let start = 0;
        [4, 2, 2, 4, 4, 4, 4].forEach((size, part) => {
            gl.enableVertexAttribArray(part);
            gl.vertexAttribPointer(part, size, part < 2 ? gl.FLOAT : gl.SHORT, false, bytesPerCorner, start);
            start += size * (part < 2 ? 4 : 2);
        });
        const corners = [0, 1, 2, 2, 1, 3];
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER,
            new Uint32Array(6 * quadsPerBatch).map((_each, at) => 4 * Math.floor(at / 6) + corners[at % 6]), gl.STATIC_DRAW);
        gl.enable(gl.BLEND);
    }

    /**
     * @param {number} textureCount
     * @param {boolean} readsScreen
     */
    programFor(textureCount, readsScreen) {
        const gl = this.gl;
        const slots = textureCount <= 1 ? 1 : textureCount <= 4 ? 4 : texturesPerBatch;
        const key = readsScreen ? 0 : slots;
        const known = this.programs.get(key);
        if (known)
            return known;
        const program = /** @type {WebGLProgram} */ (gl.createProgram());
        for (const [kind, text] of new Map([[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader(slots, readsScreen)]])) {
            const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
            gl.shaderSource(shader, text);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        }
        gl.linkProgram(program);
        gl.useProgram(program);
        gl.uniform1iv(gl.getUniformLocation(program, "textures"), Array.from({ length: slots }, (_each, slot) => slot));
        gl.uniform1i(gl.getUniformLocation(program, "behind"), texturesPerBatch);
        const made = { program, screen: gl.getUniformLocation(program, "screen") };
        this.programs.set(key, made);
        return made;
    }

    /** @param {number} unit */
    newTexture(unit) {
        const gl = this.gl;
        const texture = gl.createTexture();
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        return texture;
    }

    /**
     * @param {number} number
     * @param {number} width
     * @param {number} height
     * @param {number} address
     */
    upload(number, width, height, address) {
        const gl = this.gl;
        this.textures.set(number, this.newTexture(0));
        const pixels = bytesAt(address, 4 * width * height);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }

    /** @param {number} number */
    release(number) {
        this.gl.deleteTexture(this.textures.get(number) || null);
        this.textures.delete(number);
    }

    /** @param {Int32Array} area */
    copyScreen([left, top, right, bottom]) {
        const gl = this.gl;
        const { width, height } = gl.canvas;
        gl.activeTexture(gl.TEXTURE0 + texturesPerBatch);
        if (this.behindSize !== `${width} ${height}`)
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB8, width, height, 0, gl.RGB, gl.UNSIGNED_BYTE, null);
        this.behindSize = `${width} ${height}`;
        gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, left, height - bottom, left, height - bottom, right - left, bottom - top);
    }

    /**
     * @param {Uint8Array} quads
     * @param {Int32Array} textures
     * @param {number} mixing As Page.h numbers it.
     * @param {Int32Array} area
     */
    drawBatch(quads, textures, mixing, area) {
        const gl = this.gl;
        const [multiply, screen, readsScreen] = [1, 2, 3];
        const { program, screen: size } = this.programFor(textures.length, mixing === readsScreen);
        gl.useProgram(program);
        gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
        gl.uniform2f(size, gl.canvas.width, gl.canvas.height);
        if (mixing === readsScreen)
            this.copyScreen(area);
        textures.forEach((number, slot) => {
            gl.activeTexture(gl.TEXTURE0 + slot);
            gl.bindTexture(gl.TEXTURE_2D, this.textures.get(number) || null);
        });
        gl.blendFunc(mixing === multiply ? gl.DST_COLOR : gl.ONE,
            mixing === screen ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA);
        gl.bufferData(gl.ARRAY_BUFFER, quads, gl.STREAM_DRAW);
        gl.drawElements(gl.TRIANGLES, 6 * quads.length / (4 * bytesPerCorner), gl.UNSIGNED_INT, 0);
    }
}

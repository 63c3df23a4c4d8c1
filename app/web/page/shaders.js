// What model/draw does with vector instructions, for a graphics card. A test holds the two to the same picture.

const texturesPerBatch = 12;
const quadsPerBatch = 16384;
const bytesPerCorner = 60;

const vertexShader = `#version 300 es
layout(location = 0) in vec4 axes;
layout(location = 1) in vec2 offset;
layout(location = 2) in vec2 slotFlags;
layout(location = 3) in vec4 sourceIn;
layout(location = 4) in vec4 clipIn;
layout(location = 5) in vec4 baseIn;
layout(location = 6) in vec4 gainIn;
uniform vec2 screen;
out vec2 place;
flat out vec4 source, clip, base, gain;
flat out vec2 zoom;
flat out ivec3 slotFlagsInk;

void main() {
    source = sourceIn;
    clip = vec4(clipIn.x, screen.y - clipIn.w, clipIn.z, screen.y - clipIn.y);
    base = baseIn / 255.0;
    gain = gainIn / 255.0;
    slotFlagsInk = ivec3(slotFlags, gainIn.w);
    zoom = abs(determinant(mat2(axes))) / vec2(length(axes.zw), length(axes.xy));
    vec2 margin = (slotFlagsInk.y & 1) != 0 ? 0.5 / zoom : vec2(0);
    place = mix(source.xy - margin, source.zw + margin, vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1));
    gl_Position = vec4(((mat2(axes) * place + offset) / screen * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}`;

/**
 * Slow cards pay for every branch, so each batch has a shader with no more than it needs.
 * @param {number} textureCount
 * @param {boolean} readsScreen
 */
const fragmentShader = (textureCount, readsScreen) => `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D textures[${textureCount}], behind;
in vec2 place;
flat in vec4 source, clip, base, gain;
flat in vec2 zoom;
flat in ivec3 slotFlagsInk;
out vec4 result;

vec4 texel(vec2 at) {
    switch (slotFlagsInk.x) {
    ${Array.from({ length: textureCount }, (_each, slot) => `case ${slot}:
        return textureLod(textures[${slot}], at / vec2(textureSize(textures[${slot}], 0)), 0.0).bgra;`).join("\n")}
    }
    return vec4(1);
}

ivec3 inked(ivec3 s, ivec3 d) {
    switch (slotFlagsInk.z) {
    case 1: return s & d;
    case 2: return ~s ^ d;
    case 3: return ~s | d;
    case 5: return ~s & d;
    case 6: return s ^ d;
    case 7: return s | d;
    case 33: return min(d + s, 255);
    case 34: return d + s;
    case 35: return max(d - s, 0);
    case 37: return max(d, s);
    case 38: return d - s;
    case 39: return min(d, s);
    }
    ivec3 isLight = (d >> 7) * 255;
    return ((2 * (s ^ isLight) * (d ^ isLight) + 127) / 255) ^ isLight;
}

void main() {
    vec2 at = clamp(place - 0.5, source.xy, source.zw - 1.0);
    if ((slotFlagsInk.y & 2) != 0)
        at = floor(at) + clamp((fract(at) - 0.5) * max(zoom, 1.0) + 0.5, 0.0, 1.0);
    vec4 color = texel(at + 0.5);
    color.rgb = clamp(base.rgb * color.a + gain.rgb * color.rgb, 0.0, color.a);
#if ${Number(readsScreen)}
    ivec4 levels = ivec4(color * 255.0 + 0.5);
    ivec3 s = min(levels.rgb * int(roundEven(65280.0 / float(max(levels.a, 1)))) + 128, 65535) >> 8;
    ivec3 d = ivec3(texelFetch(behind, ivec2(gl_FragCoord.xy), 0).rgb * 255.0 + 0.5);
    color.rgb = vec3(inked(s, d) & 255) / 255.0 * color.a;
#endif
    if ((slotFlagsInk.y & 1) != 0) {
        vec2 cover = clamp(min((place - source.xy) * zoom, 0.5) + min((source.zw - place) * zoom, 0.5), 0.0, 1.0);
        color *= cover.x * cover.y;
    }
    vec2 inside = step(clip.xy, gl_FragCoord.xy) * step(gl_FragCoord.xy, clip.zw);
    result = color * (base.a * inside.x * inside.y);
}`;

#include "model/director/Palettes.h"

#include "model/base/Translation.h"
#include "model/director/PaletteTables.h"

namespace footlight::director {

namespace {

/// The Macintosh's cube of 216 colors, between the twenty that Windows keeps for itself.
Palette webPalette(const Palette& windows)
{
    constexpr int reserved = 10;
    constexpr int cubeBlack = 215;
    Palette palette = windows;
    for (int index = reserved; index < 256 - reserved; ++index)
        palette[index] = index - reserved < cubeBlack ? Color::fromPaletteIndex(index - reserved) : black;
    palette[255 - reserved] = {221, 221, 221};
    return palette;
}

} // namespace

Palette builtInPalette(int id, int depth, int version)
{
    constexpr int grayscaleId = -3;
    constexpr int webId = -8;
    constexpr int vgaId = -9;
    constexpr int windowsId = -102;
    // The web palette took this number from the VGA palette.
    if (id == webId && version < 7)
        id = vgaId;
    if (depth == 1)
        return {white, black};
    if (id == webId && depth == 8)
        return webPalette(builtInPalette(windowsId, depth, version));
    if (depth == 2)
        id = macPaletteId;
    Palette palette;
    if (depth == 8 && (id == macPaletteId || id == grayscaleId)) {
        for (int index = 0; index < 256; ++index)
            palette.push_back(id == macPaletteId ? Color::fromPaletteIndex(index)
                                                 : Color::fromArgb(0x010101U * (255 - index)));
    }
    for (const PaletteTable& table : paletteTables) {
        for (std::size_t at = 0; table.id == id && table.depth == depth && at < table.colors.size(); at += 6)
            palette.push_back(Color::fromHex(table.colors.substr(at, 6)).value_or(black));
    }
    return palette;
}

Palette readPalette(const Reader& chunk)
{
    constexpr std::size_t entrySize = 6;
    Palette palette;
    for (std::size_t at = 0; chunk.has(at, entrySize) && palette.size() < 256; at += entrySize)
        palette.push_back(chunk.wideColor(at));
    if (palette.empty())
        chunk.fail(translated("it has no colors"));
    return palette;
}

std::string paletteFile(const Palette& palette)
{
    std::string text = "GIMP Palette\n";
    for (const Color color : palette)
        text += std::to_string(color.red) + ' ' + std::to_string(color.green) + ' ' + std::to_string(color.blue) + '\n';
    return text;
}

} // namespace footlight::director

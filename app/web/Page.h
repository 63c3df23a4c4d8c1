#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

/// The player as it runs in a browser.
namespace footlight::web {

/// All that the player can ask of its page. page/main.js has the other side.
namespace page {

enum class News { Printed, Warned, Alerted, Failed, Ended, Cursor, Described, Linked, Awaits, Simulated, Controls };

/// How the quads of a batch meet the screen. The page copies the screen first for an ink that has to read it.
enum class Mixing { Over, Multiply, Screen, ReadsScreen };

enum class Formula { Sine, Cosine, Angle, Exponential, Logarithm, Power };

/// What `seekVideo` gives while it has no frame yet, and for a video that will have none.
inline constexpr int frameToCome = -1;
inline constexpr int noFrames = -2;

/// A quad is four of the same, since some cards draw instances slowly. page/shaders.js names the numbers.
struct Corner {
    std::array<float, 6> transform;
    std::array<std::int16_t, 18> look;
};

#define FOOTLIGHT_IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

/// In milliseconds, from any beginning.
double FOOTLIGHT_IMPORT(readClock)();
double FOOTLIGHT_IMPORT(calculate)(Formula formula, double first, double second);
void FOOTLIGHT_IMPORT(tell)(News news, const char* text, std::size_t size);
void FOOTLIGHT_IMPORT(playSound)(const float* samples, std::size_t count);
void FOOTLIGHT_IMPORT(silence)();
/// With null bytes the file is removed. False if the browser will not keep it.
bool FOOTLIGHT_IMPORT(store)(const char* name, std::size_t nameSize, const char* bytes, std::size_t size);
/// Hands over a large file before it returns, unless that cannot be had.
void FOOTLIGHT_IMPORT(loadAtOnce)(int file);
/// Draws the SVG with that number in the package, as straight red, green, blue and alpha bytes.
void FOOTLIGHT_IMPORT(drawVector)(int file, int width, int height, std::uint32_t* pixels);
/// Draws black on white in the device's own font, and gives the width that it takes.
int FOOTLIGHT_IMPORT(drawLetter)(const char* text, std::size_t size, bool bold, int em, int baseline, int width,
                                 int height, std::uint32_t* pixels);
/// Has the decoder of one sprite, which any number may name, work toward a frame of the video with that number in the
/// package. Gives that frame if it is ready, and otherwise the last that was.
int FOOTLIGHT_IMPORT(seekVideo)(int file, int sprite, int frame, bool loops);
/// Copies the frame that `seekVideo` has just given: as the three planes of I420 with no gaps, or else, giving false,
/// as blue, green, red and a spare byte.
bool FOOTLIGHT_IMPORT(copyFrame)(void* bytes);

/// Shows red, green, blue and alpha bytes.
void FOOTLIGHT_IMPORT(showPixels)(int left, int top, int width, int height, const std::uint32_t* pixels);
void FOOTLIGHT_IMPORT(uploadTexture)(int texture, int width, int height, const std::uint32_t* pixels);
void FOOTLIGHT_IMPORT(releaseTexture)(int texture);
/// `area` is the left, top, right and bottom of what an ink reads.
void FOOTLIGHT_IMPORT(drawBatch)(const Corner* quads, std::size_t count, const int* textures, std::size_t textureCount,
                                 Mixing mixing, const int* area);

#undef FOOTLIGHT_IMPORT

inline void tell(News news, std::string_view text = {})
{
    tell(news, text.data(), text.size());
}

/// Between a pixel here and a browser's four bytes, either way.
inline std::uint32_t withRedAndBlueSwapped(std::uint32_t pixel)
{
    return (pixel & 0xff00ff00U) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
}

} // namespace page

} // namespace footlight::web

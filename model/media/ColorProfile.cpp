#include "model/media/ColorProfile.h"

#include <QColorSpace>

#include <lcms2.h>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace footlight::media {

namespace {

using IccProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using IccTransform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

IccProfile profileOfGamma(const ColorMeaning& meaning)
{
    constexpr std::array<QPointF, 4> srgbPoints{{{0.3127, 0.329}, {0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}}};
    const auto point = [points = meaning.whiteAndPrimaries.value_or(srgbPoints)](std::size_t index) {
        return cmsCIExyY{points[index].x(), points[index].y(), 1};
    };
    const cmsCIExyY white = point(0);
    const cmsCIExyYTRIPLE primaries{point(1), point(2), point(3)};
    // Programs write a gamma of 2.2 to mean sRGB's curve, which is nearly that.
    constexpr std::array srgbCurve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    const double gamma = meaning.gamma.value_or(2.2);
    cmsToneCurve* curve = std::abs(gamma - 2.2) < 0.05 ? cmsBuildParametricToneCurve(nullptr, 4, srgbCurve.data())
                                                       : cmsBuildGamma(nullptr, gamma);
    const std::array curves{curve, curve, curve};
    IccProfile profile(cmsCreateRGBProfile(&white, &primaries, curves.data()), cmsCloseProfile);
    cmsFreeToneCurve(curve);
    return profile;
}

/// Null if the file says nothing that can be used.
IccProfile profileOf(const ColorMeaning& meaning)
{
    IccProfile profile(nullptr, cmsCloseProfile);
    if (!meaning.profile.isEmpty())
        profile.reset(cmsOpenProfileFromMem(meaning.profile.constData(), meaning.profile.size()));
    if (!profile && (meaning.gamma || meaning.whiteAndPrimaries))
        return profileOfGamma(meaning);
    return profile;
}

bool describesSpace(const IccProfile& profile, cmsColorSpaceSignature space)
{
    return profile && cmsGetColorSpace(profile.get()) == space;
}

/// Null if the profile is not for pixels of that kind.
IccTransform transformToSrgb(const IccProfile& profile, cmsUInt32Number from, cmsUInt32Number to,
                             cmsUInt32Number flags = 0)
{
    const IccProfile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    // Toward a version 4 profile Little CMS would also move the black point, which browsers do not.
    cmsSetProfileVersion(srgb.get(), 2.1);
    return {profile ? cmsCreateTransform(profile.get(), from, srgb.get(), to, INTENT_PERCEPTUAL, flags) : nullptr,
            cmsDeleteTransform};
}

/// Little CMS's shortcuts are too coarse for the dark tones of a picture with 16 bits of linear light.
constexpr cmsUInt32Number exactly = cmsFLAGS_NOOPTIMIZE;

/// Tries the profile on a grid of colors, because profiles for sRGB go by many names.
bool changesRgb(const IccProfile& profile)
{
    const IccTransform transform = transformToSrgb(profile, TYPE_RGB_8, TYPE_RGB_8, exactly);
    if (!transform)
        return false;
    constexpr std::array<uchar, 4> levels{16, 96, 176, 255};
    std::vector<uchar> grid;
    for (std::size_t index = 0; index < 64; ++index)
        grid.insert(grid.end(), {levels[index % 4], levels[index / 4 % 4], levels[index / 16]});
    std::vector<uchar> shown(grid.size());
    cmsDoTransform(transform.get(), grid.data(), shown.data(), grid.size() / 3);
    return !std::ranges::equal(grid, shown, [](int stored, int made) { return std::abs(stored - made) <= 1; });
}

/// The fourth channel is not written.
void transformInPlace(const IccTransform& transform, QImage& image)
{
    uchar* pixels = image.bits();
    cmsDoTransformLineStride(transform.get(), pixels, pixels, image.width(), image.height(), image.bytesPerLine(),
                             image.bytesPerLine(), 0, 0);
}

bool hasDeepChannels(const QImage& image)
{
    return image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
}

QImage grayToSrgb(QImage image, const IccProfile& profile)
{
    const IccTransform transform = transformToSrgb(profile, TYPE_GRAY_16, TYPE_RGB_8, exactly);
    if (!transform)
        return image;
    const int step = hasDeepChannels(image) ? 1 : 257;
    std::vector<uchar> shown(0x10000);
    for (int level = 0; level <= 0xffff; level += step) {
        const auto gray = static_cast<std::uint16_t>(level);
        std::array<uchar, 3> color{};
        cmsDoTransform(transform.get(), &gray, color.data(), 1);
        shown[level] = color[1];
    }
    QImage made(image.size(), image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    image.convertTo(step == 1 ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
    for (int y = 0; y < made.height(); ++y) {
        const uchar* from = image.constScanLine(y);
        auto* to = reinterpret_cast<QRgb*>(made.scanLine(y));
        for (int x = 0; x < made.width(); ++x) {
            const QRgba64 pixel = step == 1 ? reinterpret_cast<const QRgba64*>(from)[x]
                                            : QRgba64::fromArgb32(reinterpret_cast<const QRgb*>(from)[x]);
            const int gray = shown[pixel.green()];
            to[x] = qRgba(gray, gray, gray, pixel.alpha8());
        }
    }
    return made;
}

} // namespace

bool isSrgb(const ColorMeaning& meaning)
{
    const IccProfile profile = profileOf(meaning);
    return !describesSpace(profile, cmsSigGrayData) && !changesRgb(profile);
}

QImage toSrgb(QImage image, const ColorMeaning& meaning)
{
    image.setColorSpace({});
    const IccProfile profile = profileOf(meaning);
    if (describesSpace(profile, cmsSigGrayData) && image.allGray())
        return grayToSrgb(std::move(image), profile);
    if (!describesSpace(profile, cmsSigRgbData) || !changesRgb(profile))
        return image;
    const bool isDeep = hasDeepChannels(image);
    const cmsUInt32Number layout = isDeep ? TYPE_RGBA_16 : TYPE_RGBA_8;
    if (isDeep)
        image.convertTo(image.hasAlphaChannel() ? QImage::Format_RGBA64 : QImage::Format_RGBX64);
    else
        image.convertTo(image.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    if (const IccTransform transform = transformToSrgb(profile, layout, layout, isDeep ? exactly : 0))
        transformInPlace(transform, image);
    return image;
}

QImage inksToSrgb(QImage inks, const ColorMeaning& meaning)
{
    inks.setColorSpace({});
    // The alpha channel holds the black ink here, so Qt must not unpremultiply by it.
    if (inks.format() == QImage::Format_ARGB32_Premultiplied)
        inks.reinterpretAsFormat(QImage::Format_ARGB32);
    else if (inks.format() == QImage::Format_RGBA64_Premultiplied)
        inks.reinterpretAsFormat(QImage::Format_RGBA64);
    inks.convertTo(QImage::Format_RGBA8888);
    const IccTransform transform = transformToSrgb(profileOf(meaning), TYPE_CMYK_8, TYPE_RGBA_8);
    if (transform)
        transformInPlace(transform, inks);
    const std::span channels(inks.bits(), inks.sizeInBytes());
    for (std::size_t at = 0; at < channels.size(); at += 4) {
        // With no profile, each ink takes away its share of one color of light, and black of all three.
        for (std::size_t color = at; color < at + 3 && !transform; ++color)
            channels[color] = static_cast<uchar>((255 - channels[color]) * (255 - channels[at + 3]) / 255);
        channels[at + 3] = 255;
    }
    inks.reinterpretAsFormat(QImage::Format_RGBX8888);
    return inks;
}

} // namespace footlight::media

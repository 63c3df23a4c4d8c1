#include "model/media/SvgDrawing.h"

#include "model/base/Translation.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include "model/media/SafeSvg.h"

#include <QRegularExpression>

#include <librsvg/rsvg.h>

#include <cmath>

namespace footlight::media {

namespace {

constexpr double cssPixelsPerInch = 96;

/// One side of the page.
struct SvgSide {
    double pixels = 0; ///< Zero if the file does not say.
    double userUnits = 0; ///< How far it reaches in a drawing that has no viewBox.
    bool isShare = false;
};

SvgSide svgSide(const QString& length, double viewBoxSide)
{
    // Movies place their sprites by these sizes, so the first column can never change: 90 to the inch, and a point
    // for a pixel, as Illustrator has it. The second column is CSS's.
    static const QHash<QString, std::pair<double, double>> units{{"", {1, 1}},
                                                                 {"px", {1, 1}},
                                                                 {"pt", {1, cssPixelsPerInch / 72}},
                                                                 {"pc", {12, cssPixelsPerInch / 6}},
                                                                 {"em", {16, 16}},
                                                                 {"ex", {8, 8}},
                                                                 {"in", {90, cssPixelsPerInch}},
                                                                 {"mm", {3.543307, cssPixelsPerInch / 25.4}},
                                                                 {"%", {1, 1}},
                                                                 {"cm", {35.43307, cssPixelsPerInch / 2.54}}};
    static const QRegularExpression form(QStringLiteral(R"(^\s*(.*?)\s*([a-z%]*)\s*$)"));
    const QRegularExpressionMatch parts = form.match(length.toLower());
    const double number = parts.captured(1).toDouble();
    if (parts.captured(2) == u"%" && viewBoxSide > 0)
        return {number / 100 * viewBoxSide, viewBoxSide, true};
    const auto [pixels, userUnits] = units.value(parts.captured(2), {1, 1});
    return {number * pixels, number * userUnits};
}

QRectF viewBoxOf(const SvgNode& root)
{
    const QStringList numbers = root.value(u"viewBox").replace(u',', u' ').simplified().split(u' ');
    if (numbers.size() != 4)
        return {};
    return {numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble(), numbers[3].toDouble()};
}

int wholePixels(const SvgSide& side)
{
    constexpr double beyondAnyLimit = 1e9;
    const double pixels = side.pixels > 0 ? std::min(side.pixels, beyondAnyLimit) : 0;
    return static_cast<int>(side.isShare ? std::round(pixels) : pixels);
}

Error takeRsvgError(GError* error)
{
    Error taken{translated("the SVG cannot be drawn: %1", error ? error->message : translated("it is damaged"))};
    g_clear_error(&error);
    return taken;
}

} // namespace

Result<SvgDrawing> SvgDrawing::open(const QByteArray& bytes, EmbeddingRoom& room)
{
    Result<SvgNode> root = parseSvg(bytes);
    const Result<QStringList> omissions = root ? makeSafeToDraw(*root, room) : root.error();
    if (!omissions)
        return omissions.error();
    SvgDrawing drawing;
    drawing.m_omissions = *omissions;

    QRectF viewBox = viewBoxOf(*root);
    SvgSide width = svgSide(root->take(u"width"), viewBox.width());
    SvgSide height = svgSide(root->take(u"height"), viewBox.height());
    if (viewBox.isEmpty())
        viewBox = QRectF(0, 0, width.userUnits, height.userUnits);
    if (viewBox.isEmpty()) {
        root->take(u"viewBox");
        if (const Result<void> loaded = drawing.load(svgText(*root)); !loaded)
            return loaded.error();
        viewBox = drawing.inkedArea();
    }
    if (wholePixels(width) == 0 || wholePixels(height) == 0) {
        width = svgSide("100%", viewBox.width());
        height = svgSide("100%", viewBox.height());
    }
    const Result<Size> size
        = checkedPictureSize(viewBox.isEmpty() ? QSize() : QSize(wholePixels(width), wholePixels(height)));
    if (!size)
        return size.error();
    drawing.m_size = *size;
    drawing.m_page = {width.pixels, height.pixels};

    QStringList numbers;
    for (const double number : {viewBox.x(), viewBox.y(), viewBox.width(), viewBox.height()})
        numbers << QString::number(number, 'g', QLocale::FloatingPointShortest);
    root->set("viewBox", numbers.join(u' '));
    if (const Result<void> loaded = drawing.load(svgText(*root)); !loaded)
        return loaded.error();
    return drawing;
}

Result<void> SvgDrawing::load(const QByteArray& text)
{
    // With no base file, librsvg refuses every address that a style sheet may still name. The flag allows the long
    // attributes of embedded pictures; the entities that it would also allow are gone.
    GError* error = nullptr;
    GInputStream* stream = g_memory_input_stream_new_from_data(text.constData(), text.size(), nullptr);
    RsvgHandle* handle = rsvg_handle_new_from_stream_sync(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error);
    g_object_unref(stream);
    if (!handle)
        return takeRsvgError(error);
    rsvg_handle_set_dpi(handle, cssPixelsPerInch);
    m_handle = {handle, g_object_unref};
    m_text = text;
    return {};
}

QByteArray SvgDrawing::stretchingText() const
{
    const QString frame
        = QStringLiteral(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                         R"(width="%1" height="%2" viewBox="0 0 %3 %4" preserveAspectRatio="none">)")
              .arg(m_size.width)
              .arg(m_size.height)
              .arg(m_page.width(), 0, 'f', 6)
              .arg(m_page.height(), 0, 'f', 6);
    return frame.toUtf8() + m_text + "</svg>";
}

QRectF SvgDrawing::inkedArea() const
{
    // What a browser gives a drawing that has no size, and so what its percentages are of.
    const RsvgRectangle viewport{0, 0, 300, 150};
    RsvgRectangle ink{};
    rsvg_handle_get_geometry_for_layer(static_cast<RsvgHandle*>(m_handle.get()), nullptr, &viewport, &ink, nullptr,
                                       nullptr);
    return {ink.x, ink.y, ink.width, ink.height};
}

Result<QImage> SvgDrawing::render(Size size) const
{
    QImage image(toQt(size), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return Error{translated("there is no room to draw the SVG")};
    image.fill(Qt::transparent);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, size.width,
                                                                   size.height, static_cast<int>(image.bytesPerLine()));
    cairo_t* context = cairo_create(surface);
    cairo_scale(context, size.width / m_page.width(), size.height / m_page.height());
    const RsvgRectangle viewport{0, 0, m_page.width(), m_page.height()};
    GError* error = nullptr;
    const bool isDrawn
        = rsvg_handle_render_document(static_cast<RsvgHandle*>(m_handle.get()), context, &viewport, &error) != FALSE;
    cairo_destroy(context);
    cairo_surface_destroy(surface);
    if (!isDrawn)
        return takeRsvgError(error);
    return image;
}

} // namespace footlight::media

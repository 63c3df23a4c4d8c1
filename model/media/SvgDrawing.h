#pragma once

#include "model/media/SvgPictures.h"

#include <QImage>

#include <memory>

namespace footlight::media {

/// An SVG, drawn by librsvg. It reads nothing but the bytes that it is given.
class SvgDrawing {
public:
    static Result<SvgDrawing> open(const QByteArray& bytes, EmbeddingRoom& room);

    Size size() const { return m_size; }
    /// The parts of the file that are not drawn.
    const QStringList& omissions() const { return m_omissions; }
    /// Stretched over `size`, in Format_ARGB32_Premultiplied.
    Result<QImage> render(Size size) const;
    /// The same for a browser: a file that is safe to draw, and that stretches over whatever size it is given.
    QByteArray stretchingText() const;

private:
    Result<void> load(const QByteArray& text);
    QRectF inkedArea() const;

    std::shared_ptr<void> m_handle;
    QByteArray m_text;
    Size m_size;
    QSizeF m_page; ///< The size before it was rounded to whole pixels.
    QStringList m_omissions;
};

} // namespace footlight::media

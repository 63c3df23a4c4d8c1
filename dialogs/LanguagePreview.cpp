#include "dialogs/LanguagePreview.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/movie/cast/Translating.h"

#include <QPainter>

namespace footlight::dialogs {

LanguagePreview::LanguagePreview(media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_media(media)
{
    setObjectName(QStringLiteral("languagePreview"));
    setMinimumSize(200, 100);
}

void LanguagePreview::showFrame(const movie::Movie& movie, const std::string& language, Frame frame, SpanId marked)
{
    m_picture = runtime::authoredPicture(movie::inLanguage(movie, language), m_media, frame);
    m_marked = marked;
    updateGeometry();
    update();
}

int LanguagePreview::heightForWidth(int width) const
{
    return m_picture.size.isEmpty() ? 0 : std::min(width * m_picture.size.height / m_picture.size.width, width);
}

void LanguagePreview::paintEvent(QPaintEvent*)
{
    if (m_picture.size.isEmpty())
        return;
    const QSize fitted = media::toQt(m_picture.size).scaled(size(), Qt::KeepAspectRatio);
    const QRect stage({(width() - fitted.width()) / 2, 0}, fitted);
    const double zoom = 1.0 * fitted.width() / m_picture.size.width;
    const QTransform toView(zoom, 0, 0, zoom, stage.left(), 0);
    QPainter painter(this);
    painter.setClipRect(stage);
    painter.setTransform(toView);
    media::paintStage(painter, m_picture, m_media);
    painter.resetTransform();
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(stage.adjusted(0, 0, -1, -1));
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    for (const runtime::DisplayItem& item : m_picture.items) {
        if (m_marked && item.span == m_marked)
            painter.drawRect(toView.mapRect(media::toQt(item.bounds())).adjusted(-2, -2, 2, 2));
    }
}

} // namespace footlight::dialogs

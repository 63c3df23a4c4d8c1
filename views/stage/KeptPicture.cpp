#include "views/stage/KeptPicture.h"

#include "model/media/Conversions.h"
#include "model/runtime/scene/SceneChanges.h"

#include <QPainter>
#include <QtMath>

namespace footlight::views {

void KeptPicture::paint(QPainter& painter, Setting setting, const runtime::DisplayList& picture,
                        const std::function<void(QPainter&)>& draw)
{
    const double ratio = painter.device()->devicePixelRatio();
    const QSize size(qCeil(setting.view.width() * ratio), qCeil(setting.view.height() * ratio));
    const bool isKept = m_image.size() == size && m_setting == setting;
    if (m_image.size() != size)
        m_image = QImage(size, QImage::Format_RGB32);
    const QRegion changed
        = isKept ? changesIn(picture, setting.toView * QTransform::fromScale(ratio, ratio)) : m_image.rect();
    m_setting = std::move(setting);
    m_picture = picture;
    if (!changed.isEmpty()) {
        // The clip is set in whole pixels, so that it leaves no seam on a screen with a fractional scale.
        m_image.setDevicePixelRatio(1);
        QPainter inImage(&m_image);
        inImage.setClipRegion(changed);
        inImage.scale(ratio, ratio);
        draw(inImage);
    }
    m_image.setDevicePixelRatio(ratio);
    painter.drawImage(QPoint(), m_image);
}

QRegion KeptPicture::changesIn(const runtime::DisplayList& picture, const QTransform& toImage) const
{
    const Rect seen = media::fromQt(toImage.inverted().mapRect(QRectF(m_image.rect())).toAlignedRect());
    const auto changes = runtime::SceneChanges::between(m_picture, picture, seen);
    QRegion changed;
    for (const Rect& area : changes.areas())
        changed += toImage.mapRect(QRectF(media::toQt(area))).adjusted(-2, -2, 2, 2).toAlignedRect() & m_image.rect();
    return changed;
}

} // namespace footlight::views

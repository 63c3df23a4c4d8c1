#include "views/stage/KeptPicture.h"

#include "model/media/Conversions.h"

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
    constexpr int mostChanges = 12;
    if (picture.size != m_picture.size || picture.color != m_picture.color
        || picture.items.size() != m_picture.items.size())
        return m_image.rect();
    QRegion changed;
    int count = 0;
    for (std::size_t index = 0; index < picture.items.size(); ++index) {
        const runtime::DisplayItem& before = m_picture.items[index];
        const runtime::DisplayItem& now = picture.items[index];
        if (before == now)
            continue;
        ++count;
        if (count > mostChanges || before.masking.own != now.masking.own)
            return m_image.rect();
        for (const Rect& bounds : {before.paintedBounds(), now.paintedBounds()})
            changed += (toImage.mapRect(QRectF(media::toQt(bounds))).adjusted(-2, -2, 2, 2) & m_image.rect())
                           .toAlignedRect();
    }
    return changed;
}

} // namespace footlight::views

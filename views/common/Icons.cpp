#include "views/common/Icons.h"

#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSet>
#include <QSvgRenderer>

namespace footlight::views {

namespace {

QColor iconColor(QIcon::Mode mode)
{
    const QPalette palette = QGuiApplication::palette();
    if (mode == QIcon::Selected)
        return palette.color(QPalette::Active, QPalette::HighlightedText);
    return palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
}

/// Draws on demand, because neither the palette nor the screen's scale is settled when an icon is made.
class PaletteIconEngine : public QIconEngine {
public:
    explicit PaletteIconEngine(QString path, const QColor& ground = {})
        : m_path(std::move(path))
        , m_ground(ground)
    {
    }

    QIconEngine* clone() const override { return new PaletteIconEngine(m_path, m_ground); }

    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const int side = std::min(size.width(), size.height());
        if (side <= 0)
            return {};
        const QColor color = m_ground.isValid() ? m_ground : iconColor(mode);
        const QString key = QStringLiteral("%1 %2 %3").arg(m_path).arg(side).arg(color.rgba());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = render(side, color);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QPixmap render(int side, const QColor& color) const
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            return {};
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        if (m_ground.isValid()) {
            const double margin = side < 28 ? side / 10.0 : side / 6.0;
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(m_ground);
            painter.drawRoundedRect(picture.rect(), side / 6.0, side / 6.0);
            QSvgRenderer(file.readAll().replace("currentColor", "#fff"))
                .render(&painter, QRectF(picture.rect()) - QMarginsF(margin, margin, margin, margin));
            painter.end();
            return picture;
        }
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
        // Some palettes dim text by its alpha, which an SVG color cannot hold.
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(picture.rect(), color);
        painter.end();
        return picture;
    }

    QString m_path;
    QColor m_ground;
};

} // namespace

QIcon tileIcon(const QString& name, const QColor& ground)
{
    return QIcon(new PaletteIconEngine(QStringLiteral(":/icons/%1.svg").arg(name), ground));
}

QIcon icon(const QString& name)
{
    const QString path = QStringLiteral(":/icons/%1.svg").arg(name);
    static const QStringList files = QDir(QStringLiteral(":/icons")).entryList();
    static const QSet<QString> known(files.begin(), files.end());
    if (!known.contains(name + QStringLiteral(".svg"))) {
        qWarning("There is no icon named %s.", qPrintable(name));
        return {};
    }
    return QIcon(new PaletteIconEngine(path));
}

} // namespace footlight::views

#include "views/common/MemberLooks.h"

#include "model/media/Conversions.h"
#include "model/media/Thumbnail.h"
#include "views/common/Icons.h"
#include "views/common/LibraryItems.h"
#include "views/common/PanelParts.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace footlight::views {

namespace {

/// How light a picture is on average. None for one that is blank, or solid enough to need no ground.
std::optional<int> grayOfCutOut(const QImage& premultiplied)
{
    qint64 gray = 0;
    qint64 alpha = 0;
    for (int y = 0; y < premultiplied.height(); ++y) {
        for (int x = 0; x < premultiplied.width(); ++x) {
            const QRgb pixel = premultiplied.pixel(x, y);
            gray += qGray(pixel);
            alpha += qAlpha(pixel);
        }
    }
    if (alpha == 0 || alpha / 255 > premultiplied.width() * premultiplied.height() * 3 / 4)
        return std::nullopt;
    return static_cast<int>(gray * 255 / alpha);
}

struct MemberWords {
    Q_DECLARE_TR_FUNCTIONS(MemberWords)
};

struct KindLook {
    QString name;
    const char* icon;
};

KindLook lookOf(const movie::Member& member)
{
    switch (member.type()) {
    case MemberType::Bitmap:
        return {MemberWords::tr("Picture"), "bitmap"};
    case MemberType::Shape:
        return {MemberWords::tr("Shape"), "shape"};
    case MemberType::VectorShape:
        return {MemberWords::tr("Vector shape"), "vector-shape"};
    case MemberType::Video:
        return {MemberWords::tr("Video"), "video"};
    case MemberType::Text:
        return {MemberWords::tr("Text"), "text"};
    case MemberType::Field:
        return {MemberWords::tr("Field"), "field"};
    case MemberType::Button:
        return {MemberWords::tr("Button"), "button"};
    case MemberType::Clip:
        return {MemberWords::tr("Clip"), "clip"};
    case MemberType::TileMap:
        return {MemberWords::tr("Tile map"), "tile-map"};
    case MemberType::Emitter:
        return {MemberWords::tr("Particles"), "particles"};
    case MemberType::Camera:
        return {MemberWords::tr("Camera"), "camera"};
    case MemberType::Transition:
        return {MemberWords::tr("Transition"), "transition"};
    case MemberType::Sound:
        return {MemberWords::tr("Sound"), "sound"};
    case MemberType::Script:
        if (member.isScript(movie::ScriptType::Movie))
            return {MemberWords::tr("Movie script"), "movie-script"};
        if (member.isScript(movie::ScriptType::Parent))
            return {MemberWords::tr("Parent script"), "parent-script"};
        return {MemberWords::tr("Behavior"), "behavior"};
    case MemberType::Font:
        return {MemberWords::tr("Font"), "font"};
    case MemberType::Other:
        break;
    }
    return {MemberWords::tr("Unsupported %1").arg(QString::fromStdString(member.as<movie::Other>()->typeName)), "help"};
}

class MemberIconEngine final : public QIconEngine {
public:
    MemberIconEngine(std::shared_ptr<const movie::Member> member, media::MediaCache& media,
                     std::optional<movie::Movie> movie = {}, int elapsed = 0)
        : m_member(std::move(member))
        , m_media(media)
        , m_movie(std::move(movie))
        , m_elapsed(elapsed)
    {
    }

    QIconEngine* clone() const override { return new MemberIconEngine(m_member, m_media, m_movie, m_elapsed); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        const int side = std::min(rect.width(), rect.height());
        const int margin = std::max(side / 12, 1);
        const QRect inner = rect.adjusted(margin, margin, -margin, -margin);
        const QImage& image = picture(inner.size(), painter->device()->devicePixelRatio(), palette.text().color());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(ground(palette));
        painter->drawRoundedRect(rect, margin + 1, margin + 1);
        if (image.isNull()) {
            const int iconSide = std::clamp(side * 3 / 5, std::min(side, 16), 32);
            kindIcon(*m_member).paint(painter, rect.x() + (rect.width() - iconSide) / 2,
                                      rect.y() + (rect.height() - iconSide) / 2, iconSide, iconSide);
        } else {
            painter->drawImage(inner.topLeft(), image);
        }
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    /// Text and pictures keep their own colors, so they need a ground that they show on whatever the palette.
    QColor ground(const QPalette& palette) const
    {
        const auto* text = m_member->as<movie::Text>();
        const std::optional<int> gray = text ? qGray(media::toQt(text->color).rgb()) : m_gray;
        const bool isOnDark = palette.color(QPalette::Window).lightness() < 128;
        if (!text && (!gray || (isOnDark ? *gray > 70 : *gray < 225)))
            return washColor(palette);
        return *gray < 160 ? QColor(0xee, 0xee, 0xf0) : QColor(0x3a, 0x3a, 0x40);
    }

    const QImage& picture(QSize size, qreal ratio, const QColor& foreground)
    {
        if (const std::tuple wanted(size, ratio, foreground); wanted != m_pictured) {
            m_picture = m_movie ? media::thumbnail(*m_movie, m_member->id, m_elapsed, m_media, size, ratio, foreground)
                                : media::thumbnail(*m_member, m_media, size, ratio, foreground);
            m_pictured = wanted;
            m_gray = grayOfCutOut(m_picture);
        }
        return m_picture;
    }

    std::shared_ptr<const movie::Member> m_member;
    media::MediaCache& m_media;
    std::optional<movie::Movie> m_movie;
    int m_elapsed;
    std::tuple<QSize, qreal, QColor> m_pictured;
    QImage m_picture;
    std::optional<int> m_gray;
};

} // namespace

QString kindName(const movie::Member& member)
{
    return lookOf(member).name;
}

QIcon kindIcon(const movie::Member& member)
{
    return icon(QString::fromLatin1(lookOf(member).icon));
}

QIcon memberIcon(std::shared_ptr<const movie::Member> member, media::MediaCache& media)
{
    if (member->isScript(movie::ScriptType::Behavior))
        return behaviorIcon(QString::fromStdString(member->name));
    return QIcon(new MemberIconEngine(std::move(member), media));
}

QIcon memberIcon(const movie::Movie& movie, MemberId id, media::MediaCache& media, int elapsed)
{
    if (!movie.member(id))
        return {};
    return movie.member(id)->as<movie::Script>()
               ? memberIcon(movie.shareMember(id), media)
               : QIcon(new MemberIconEngine(movie.shareMember(id), media, movie, elapsed));
}

QCollator nameOrder()
{
    // The C locale's collation knows nothing of numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    return collator;
}

QString memberTitle(const movie::Movie& movie, MemberId id)
{
    if (const movie::Member* member = movie.member(id))
        return QString::fromStdString(member->displayName());
    const std::optional<Slot> slot = movie.slotOf(id);
    return slot ? MemberWords::tr("Missing member %1").arg(slot->number) : MemberWords::tr("Missing member");
}

QString spriteTitle(const movie::Movie& movie, const movie::Span& span)
{
    return span.name.empty() ? memberTitle(movie, span.memberAt(span.start)) : QString::fromStdString(span.name);
}

QString channelPlace(Channel channel)
{
    if (isSoundChannel(channel))
        return MemberWords::tr("sound channel %1").arg(channel - sound1Channel + 1);
    if (isSpriteChannel(channel))
        return MemberWords::tr("channel %1").arg(channel);
    if (channel == scriptChannel)
        return MemberWords::tr("script channel");
    return channel == tempoChannel ? MemberWords::tr("tempo channel") : MemberWords::tr("transition channel");
}

QString spanPlace(const movie::Span& span)
{
    const QString channel = channelPlace(span.channel);
    if (span.length() == 1)
        return MemberWords::tr("%1, frame %2").arg(channel).arg(span.start);
    return MemberWords::tr("%1, frames %2–%3").arg(channel).arg(span.start).arg(span.end);
}

QString inkTitle(Ink ink)
{
    const std::string label(std::ranges::find(inkNames(), ink, &InkName::ink)->label);
    return QCoreApplication::translate("Ink", label.c_str());
}

QString cursorTitle(const CursorName& name)
{
    return QCoreApplication::translate("Cursor", std::string(name.label).c_str());
}

} // namespace footlight::views

#include "dialogs/TransitionPreview.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"

#include <QPainter>
#include <QVariantAnimation>

#include <algorithm>

namespace footlight::dialogs {

namespace {

constexpr Size previewSize{320, 240};

double scaleToFit(Size stage)
{
    return std::min(1.0 * previewSize.width / stage.width, 1.0 * previewSize.height / stage.height);
}

/// A card with a letter in a disc, on a ground that both samples share so that a changed area shows.
runtime::DisplayList samplePicture(const char* letter, Color card, Color disc)
{
    runtime::DisplayList picture{.size = previewSize, .color = {0x23, 0x25, 0x33}};
    const auto add = [&picture](auto content, Rect rect, Color color) {
        picture.items.push_back({.channel = static_cast<Channel>(picture.items.size()) + 1,
                                 .member = std::make_shared<const movie::Member>(movie::Member{.content = content}),
                                 .rect = rect,
                                 .style = {.foreground = color}});
    };
    add(movie::Shape{.kind = movie::ShapeKind::RoundRect}, {20, 20, 300, 220}, card);
    add(movie::Shape{.kind = movie::ShapeKind::Oval}, {90, 50, 230, 190}, disc);
    add(
        movie::Text{
            .text = letter, .size = {140, 120}, .fontSize = 88, .bold = true, .alignment = movie::Alignment::Center},
        {90, 58, 230, 178}, card);
    return picture;
}

} // namespace

TransitionPreview::TransitionPreview(const movie::Movie& movie, std::optional<Frame> frame, media::MediaCache& media,
                                     QWidget* parent)
    : QWidget(parent)
    , m_media(media)
    , m_progress(new QVariantAnimation(this))
{
    setObjectName(QStringLiteral("transitionPreview"));
    setAccessibleName(tr("Preview"));
    setFixedSize(media::toQt(previewSize));
    runtime::DisplayList from;
    if (frame) {
        m_picture = runtime::authoredPicture(movie, media, *frame);
        from = *frame > 1 ? runtime::authoredPicture(movie, media, *frame - 1)
                          : runtime::DisplayList{m_picture.size, m_picture.color};
        const double scale = scaleToFit(from.size);
        m_showsMovie = media::renderStage(from, media, scale) != media::renderStage(m_picture, media, scale);
    }
    if (!m_showsMovie) {
        from = samplePicture("A", {0x2f, 0x6f, 0xde}, {0xdc, 0xea, 0xff});
        m_picture = samplePicture("B", {0xf5, 0xa6, 0x23}, {0x4a, 0x25, 0x08});
    }
    m_picture.transition = {std::make_shared<const runtime::DisplayList>(std::move(from))};
    m_progress->setLoopCount(-1);
    connect(m_progress, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void TransitionPreview::setTransition(const movie::Transition& transition)
{
    constexpr int restBefore = 300;
    constexpr int restAfter = 700;
    m_picture.transition->effect = transition;
    const int moving = std::max(transition.duration, 1);
    const double whole = restBefore + moving + restAfter;
    m_progress->setDuration(qRound(whole));
    m_progress->setKeyValues({{0.0, 0.0}, {restBefore / whole, 0.0}, {(restBefore + moving) / whole, 1.0}, {1.0, 1.0}});
    m_progress->setCurrentTime(0);
    update();
}

void TransitionPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double scale = scaleToFit(m_picture.size);
    const QSize shown = media::toQt(m_picture.size) * scale;
    const QRect place(QPoint(width() - shown.width(), height() - shown.height()) / 2, shown);
    painter.fillRect(rect(), palette().dark());
    painter.translate(place.topLeft());
    painter.scale(scale, scale);
    m_picture.transition->progress = m_progress->currentValue().toDouble();
    media::paintStage(painter, m_picture, m_media);
    painter.resetTransform();
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void TransitionPreview::showEvent(QShowEvent* /*event*/)
{
    m_progress->start();
}

void TransitionPreview::hideEvent(QHideEvent* /*event*/)
{
    m_progress->stop();
}

} // namespace footlight::dialogs

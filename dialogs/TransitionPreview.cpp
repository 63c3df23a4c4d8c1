#include "dialogs/TransitionPreview.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/media/Transitions.h"

#include <QPainter>
#include <QVariantAnimation>

#include <algorithm>

namespace footlight::dialogs {

namespace {

constexpr Size previewSize{320, 240};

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
    , m_progress(new QVariantAnimation(this))
{
    setObjectName(QStringLiteral("transitionPreview"));
    setAccessibleName(tr("Preview"));
    setFixedSize(media::toQt(previewSize));
    if (frame) {
        const runtime::DisplayList to = runtime::authoredPicture(movie, media, *frame);
        const runtime::DisplayList empty{.size = to.size, .color = to.color};
        setPictures(*frame > 1 ? runtime::authoredPicture(movie, media, *frame - 1) : empty, to, media);
    }
    m_showsMovie = m_from != m_to;
    if (!m_showsMovie) {
        setPictures(samplePicture("A", {0x2f, 0x6f, 0xde}, {0xdc, 0xea, 0xff}),
                    samplePicture("B", {0xf5, 0xa6, 0x23}, {0x4a, 0x25, 0x08}), media);
    }
    m_progress->setLoopCount(-1);
    connect(m_progress, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void TransitionPreview::setPictures(const runtime::DisplayList& from, const runtime::DisplayList& to,
                                    media::MediaCache& media)
{
    m_stage = QRect(QPoint(), media::toQt(to.size));
    m_changedArea = media::regionOf(runtime::SceneChanges::between(from, to)).boundingRect();
    m_scale = std::min(1.0 * width() / m_stage.width(), 1.0 * height() / m_stage.height());
    const double zoom = m_scale * devicePixelRatio();
    m_from = media::renderStage(from, media, zoom);
    m_to = media::renderStage(to, media, zoom);
    m_from.setDevicePixelRatio(zoom);
    m_to.setDevicePixelRatio(zoom);
}

void TransitionPreview::setTransition(const movie::Transition& transition)
{
    constexpr int restBefore = 300;
    constexpr int restAfter = 700;
    m_transition = transition;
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
    const QSize shown = m_stage.size() * m_scale;
    const QRect place(QPoint(width() - shown.width(), height() - shown.height()) / 2, shown);
    painter.fillRect(rect(), palette().dark());
    painter.translate(place.topLeft());
    painter.scale(m_scale, m_scale);
    if (m_transition.changeArea)
        painter.drawImage(QPoint(), m_to);
    media::paintTransition(painter, m_from, m_to, m_transition.changeArea ? m_changedArea : m_stage, m_transition,
                           m_progress->currentValue().toDouble());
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

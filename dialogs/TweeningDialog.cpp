#include "dialogs/TweeningDialog.h"

#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/inspector/Subjects.h"
#include "views/stage/MotionPath.h"

#include <QBoxLayout>
#include <QPainter>

namespace footlight::dialogs {

namespace {

std::vector<SpanId> tweenableSelection(const views::Document& document)
{
    std::vector<SpanId> sprites = document.selection().spans;
    std::erase_if(sprites, [&](SpanId id) { return !document.movie().span(id)->isSprite(); });
    return sprites;
}

/// A sprite's path, or for one that stands still a sample with its tweening.
class PathPicture : public QWidget {
public:
    PathPicture(const views::Document& document, QWidget* parent)
        : QWidget(parent)
        , m_document(document)
    {
        setFixedHeight(100);
        setAccessibleName(TweeningDialog::tr("Picture of the path"));
        connect(&document, &views::Document::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const std::vector<SpanId> sprites = tweenableSelection(m_document);
        if (sprites.empty())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(views::washColor(palette()));
        painter.drawRoundedRect(rect(), 6, 6);

        movie::Span span = *m_document.movie().span(sprites.front());
        if (views::motionPath(span).empty()) {
            span.end = span.start + 30;
            span.keyframes = {{0, {.loc = {0, 200}}}, {15, {.loc = {400, 0}}}, {30, {.loc = {800, 200}}}};
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(rect().adjusted(8, 6, 0, 0), TweeningDialog::tr("Sample path"));
        }
        const std::vector<views::PathPoint> path = views::motionPath(span);
        QPolygonF locs;
        for (const views::PathPoint& point : path)
            locs << point.loc;
        const QRectF box = locs.boundingRect().adjusted(-1, -1, 1, 1);
        const double scale = std::min((width() - 32) / box.width(), (height() - 28) / box.height());
        QTransform toView = QTransform::fromTranslate(width() / 2.0, height() / 2.0);
        views::paintMotionPath(painter, path,
                               toView.scale(scale, scale).translate(-box.center().x(), -box.center().y()));
    }

private:
    const views::Document& m_document;
};

} // namespace

TweeningDialog::TweeningDialog(views::Document& document, media::MediaCache& media, QWidget* parent)
    : FormDialog(document, media,
                 {.heading = tr("From Keyframe to Keyframe"),
                  .note = tr("What is not tweened jumps at each keyframe."),
                  .undoTitle = tr("Change Tweening"),
                  .subject = views::tweeningSubject(tweenableSelection(document), document.frame(), true)},
                 parent)
{
    setObjectName(QStringLiteral("tweeningDialog"));
    setWindowTitle(tr("Tweening"));
    static_cast<QBoxLayout*>(layout())->insertWidget(0, new PathPicture(document, this));
    // At the window's side, so that the stage shows what it does.
    resize(sizeHint());
    const QRect window = parent->window()->geometry();
    move(window.right() - width(), window.center().y() - height() / 2);
}

} // namespace footlight::dialogs

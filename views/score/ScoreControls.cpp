#include "views/score/ScoreControls.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/score/ScoreView.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace footlight::views {

namespace {

constexpr QLatin1String scoreEffectsKey("score/showsEmptyEffects");
constexpr QLatin1String scoreLabelsKey("score/barLabels");
/// The zoom slider's steps to each doubling of a frame's width.
constexpr double zoomStepsPerOctave = 8;

int zoomStepOf(int frameWidth)
{
    return qRound(std::log2(frameWidth) * zoomStepsPerOctave);
}

/// The parts take no focus, so that the keyboard stays with the score. The second one takes the spare room.
QWidget* scoreCorner(QWidget* parent, const QList<QWidget*>& parts)
{
    auto* corner = new QWidget(parent);
    corner->setCursor(Qt::ArrowCursor);
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(2, 0, 3, 0);
    layout->setSpacing(0);
    for (QWidget* part : parts) {
        part->setFocusPolicy(Qt::NoFocus);
        part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        if (auto* button = qobject_cast<QToolButton*>(part)) {
            button->setIconSize({14, 14});
            if (button->toolButtonStyle() == Qt::ToolButtonIconOnly)
                button->setFixedWidth(20);
        }
        layout->addWidget(part, part == parts[1] ? 1 : 0);
    }
    return corner;
}

} // namespace

ScoreControls::ScoreControls(Document& document, ScoreView& view)
    : QObject(&view)
    , m_document(document)
    , m_view(view)
    , m_markers(new QMenu(tr("&Go to Marker"), &view))
    , m_labels(new QMenu(tr("Score &Labels"), &view))
    , m_effects(new QAction(tr("&Empty Effects Channels"), this))
{
    m_markers->setObjectName("markersMenu");
    connect(m_markers, &QMenu::aboutToShow, this, &ScoreControls::listMarkers);
    m_labels->setObjectName("barLabelsMenu");
    addLabelChoices();
    m_effects->setObjectName("effects-channels");
    m_effects->setCheckable(true);
    m_effects->setChecked(QSettings().value(scoreEffectsKey, false).toBool());
    connect(m_effects, &QAction::toggled, this, [this](bool shows) {
        QSettings().setValue(scoreEffectsKey, shows);
        emit choicesChanged();
    });
    m_markerCorner = makeMarkerCorner();
    m_zoomCorner = makeZoomCorner();
}

BarLabels ScoreControls::labels() const
{
    int chosen = 0;
    for (const QAction* action : m_labels->actions())
        chosen |= action->isChecked() ? action->data().toInt() : 0;
    return BarLabels::fromInt(chosen);
}

void ScoreControls::follow(const ScoreGeometry& geometry)
{
    const auto place = [&](QWidget* corner, ScoreGeometry::Zone zone) {
        const QRect strip = geometry.zoneRect(zone);
        corner->setGeometry(0, strip.top(), geometry.headerWidth, strip.height() - 1);
    };
    place(m_markerCorner, ScoreGeometry::Zone::Markers);
    place(m_zoomCorner, ScoreGeometry::Zone::Ruler);
    const QSignalBlocker quiet(m_zoom);
    if (!m_zoom->isSliderDown())
        m_zoom->setValue(zoomStepOf(geometry.frameWidth));
}

void ScoreControls::addLabelChoices()
{
    const BarLabels usual{BarLabel::Name, BarLabel::Behaviors};
    const auto saved = BarLabels::fromInt(QSettings().value(scoreLabelsKey, usual.toInt()).toInt());
    const auto add = [&](BarLabel label, const char* name, const QString& text) {
        QAction* action = m_labels->addAction(text);
        action->setObjectName(name);
        action->setData(static_cast<int>(label));
        action->setCheckable(true);
        action->setChecked(saved.testFlag(label));
        connect(action, &QAction::toggled, this, [this] {
            QSettings().setValue(scoreLabelsKey, labels().toInt());
            emit choicesChanged();
        });
    };
    add(BarLabel::Name, "label-name", tr("&Name"));
    add(BarLabel::Member, "label-member", tr("&Member"));
    add(BarLabel::Behaviors, "label-behaviors", tr("&Behaviors"));
    add(BarLabel::Location, "label-location", tr("&Position"));
    add(BarLabel::Ink, "label-ink", tr("&Ink"));
    add(BarLabel::Blend, "label-blend", tr("B&lend"));
}

void ScoreControls::listMarkers()
{
    m_markers->clear();
    for (const movie::Marker& marker : m_document.movie().score().markers()) {
        const QString name = plainMenuText(QString::fromStdString(marker.name));
        connect(m_markers->addAction(name + u'\t' + QString::number(marker.frame)), &QAction::triggered, this,
                [this, frame = marker.frame] { m_document.setFrame(frame); });
    }
    if (m_markers->isEmpty())
        m_markers->addAction(tr("No Markers"))->setEnabled(false);
}

QWidget* ScoreControls::makeMarkerCorner()
{
    QToolButton* markers = menuButton("marker", tr("Go to Marker"), m_markers, &m_view);
    markers->setText(tr("Markers"));
    markers->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* fold = iconButton("chevron-down", tr("Show or Fold the Effects Channels"), "foldEffects", &m_view);
    const auto point = [fold](bool shows) { fold->setIcon(icon(shows ? "chevron-down" : "chevron-right")); };
    point(m_effects->isChecked());
    connect(m_effects, &QAction::toggled, fold, point);
    connect(fold, &QToolButton::clicked, m_effects, &QAction::toggle);
    return scoreCorner(m_view.viewport(),
                       {markers, new QWidget, menuButton("bar-labels", tr("Score Labels"), m_labels, &m_view), fold});
}

QWidget* ScoreControls::makeZoomCorner()
{
    QToolButton* out = iconButton("zoom-out", tr("Narrower Frames"), "scoreZoomOut", &m_view);
    QToolButton* in = iconButton("zoom-in", tr("Wider Frames"), "scoreZoomIn", &m_view);
    connect(out, &QToolButton::clicked, &m_view, &ScoreView::zoomOut);
    connect(in, &QToolButton::clicked, &m_view, &ScoreView::zoomIn);
    m_zoom = new QSlider(Qt::Horizontal);
    m_zoom->setObjectName("scoreZoom");
    m_zoom->setAccessibleName(tr("Score zoom"));
    m_zoom->setRange(zoomStepOf(ScoreGeometry::minFrameWidth), zoomStepOf(ScoreGeometry::maxFrameWidth));
    connect(m_zoom, &QSlider::valueChanged, this,
            [this](int step) { m_view.setFrameWidth(std::exp2(step / zoomStepsPerOctave)); });
    return scoreCorner(m_view.viewport(), {out, m_zoom, in});
}

} // namespace footlight::views

#include "views/library/DemoCard.h"

#include "model/media/MediaCache.h"
#include "views/common/PanelParts.h"

#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QVBoxLayout>

namespace footlight::views {

namespace {

constexpr QRect demoScreen(1, 1, 340, 255);

} // namespace

DemoCard::DemoCard(media::MediaCache& media, QWidget* parent)
    : QWidget(parent, Qt::ToolTip | Qt::WindowTransparentForInput)
    , m_media(media)
    , m_name(wrappingLabel(QStringLiteral("demoName"), this))
    , m_description(wrappingLabel(QStringLiteral("demoDescription"), this))
    , m_problem(problemLabel(QStringLiteral("demoProblem"), this))
{
    setObjectName(QStringLiteral("demoCard"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    embolden(m_name);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    for (QLabel* label : {m_name, m_description, m_problem})
        column->addWidget(label);
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(1000 / SilentPlayback::ticksPerSecond);
    connect(&m_clock, &QTimer::timeout, this, &DemoCard::advance);
}

void DemoCard::showBeside(const QRect& row, const LibraryItem& item, const movie::Member& behavior,
                          const QString& description)
{
    constexpr qsizetype longest = 900;
    Result<DemoScene> scene
        = stageDemo(behavior, item.isPersonal() ? QString() : item.category + u'/' + item.name, m_media);
    showOrHide(m_problem,
               scene ? QString() : tr("There is no demo. %1").arg(QString::fromStdString(scene.error().message)));
    m_demo = scene ? std::make_unique<Demo>(*std::move(scene), m_media) : nullptr;
    m_path = item.path;
    m_row = row;
    m_name->setText(item.name);
    showOrHide(m_description, description.size() > longest ? description.left(longest) + u'…' : description);
    fitOnScreen();
    m_clock.start();
    show();
    update();
}

void DemoCard::fitOnScreen()
{
    const int width = demoScreen.width() + 2;
    layout()->setContentsMargins(12, 10 + (m_demo ? demoScreen.bottom() : 0), 12, 12);
    setFixedSize(width, layout()->totalHeightForWidth(width));
    const QRect room = parentWidget()->screen()->availableGeometry();
    const bool fitsRight = m_row.right() + 6 + width <= room.right();
    move(fitsRight ? m_row.right() + 6 : m_row.left() - 6 - width,
         std::max(std::min(m_row.top(), room.bottom() - height()), room.top()));
}

void DemoCard::advance()
{
    if (!m_demo) {
        m_clock.stop();
    } else if (const std::string& problem = m_demo->playing().problem(); !problem.empty()) {
        m_clock.stop();
        showOrHide(m_problem, tr("The demo stopped. %1").arg(QString::fromStdString(problem)));
        fitOnScreen();
    } else if (!m_demo->tick()) {
        m_demo = std::make_unique<Demo>(m_demo->scene(), m_media);
    }
    update(demoScreen);
}

void DemoCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Active, QPalette::Highlight));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (m_demo)
        m_demo->paint(painter, demoScreen);
}

void DemoCard::hideEvent(QHideEvent*)
{
    m_clock.stop();
    m_demo.reset();
    m_path.clear();
}

} // namespace footlight::views

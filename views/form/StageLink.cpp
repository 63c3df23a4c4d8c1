#include "views/form/StageLink.h"

#include "views/document/Document.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace footlight::views {

StageLink::StageLink(Document& document, QWidget& stage, AreaFinder areaOf)
    : QObject(&document)
    , m_stage(&stage)
    , m_areaOf(std::move(areaOf))
{
    connect(&document, &Document::selectionChanged, this, &StageLink::cancelPick);
    connect(&document, &Document::wasReset, this, &StageLink::cancelPick);
}

StageLink* StageLink::of(const Document& document)
{
    return document.findChild<StageLink*>(QString(), Qt::FindDirectChildrenOnly);
}

bool StageLink::isOnStage(const QWidget* widget) const
{
    return m_stage && m_stage->isAncestorOf(widget);
}

QRect StageLink::areaOf(const std::vector<SpanId>& sprites) const
{
    return m_stage && m_stage->isVisible() ? m_areaOf(sprites) : QRect();
}

void StageLink::startPick(Pick pick)
{
    revealStage();
    m_pick = std::move(pick);
    QCoreApplication::instance()->installEventFilter(this);
    emit changed();
}

void StageLink::finishPick(const Literal& value)
{
    const std::optional<Pick> pick = m_pick;
    cancelPick();
    if (pick && pick->asker)
        pick->answer(value);
}

void StageLink::cancelPick()
{
    if (!std::exchange(m_pick, std::nullopt))
        return;
    QCoreApplication::instance()->removeEventFilter(this);
    emit changed();
}

void StageLink::setDialogAttachments(std::vector<movie::AttachmentRef> attachments)
{
    cancelPick();
    m_dialogAttachments = std::move(attachments);
    if (!m_dialogAttachments.empty())
        revealStage();
    emit changed();
}

bool StageLink::eventFilter(QObject* watched, QEvent* event)
{
    const auto* widget = qobject_cast<const QWidget*>(watched);
    if (!widget || !m_pick)
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            cancelPick();
        return true;
    case QEvent::MouseButtonPress:
        if (widget != m_pick->asker && !isOnStage(widget))
            cancelPick();
        return false;
    case QEvent::Hide:
        if (widget == m_pick->asker)
            cancelPick();
        return false;
    default:
        return false;
    }
}

void StageLink::revealStage()
{
    if (m_stage && !m_stage->isVisible())
        emit stageWanted();
}

} // namespace footlight::views

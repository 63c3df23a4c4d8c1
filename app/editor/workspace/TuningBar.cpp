#include "app/editor/workspace/TuningBar.h"

#include "views/canvas/Marks.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace footlight::app {

TuningBar::TuningBar(QWidget* parent)
    : StageStrip(views::playingColor, parent)
    , m_heading(new QLabel(tr("You changed this while the movie played"), this))
    , m_changes(new QPlainTextEdit(this))
{
    setObjectName("tuningBar");
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_changes->setObjectName("tunedChanges");
    m_changes->setAccessibleName(tr("Changes made while playing"));
    m_changes->setReadOnly(true);
    m_changes->setFrameShape(QFrame::NoFrame);
    m_changes->viewport()->setAutoFillBackground(false);
    m_changes->document()->setDocumentMargin(0);

    auto* keep = new QPushButton(tr("Keep"), this);
    keep->setObjectName("keepTuning");
    keep->setToolTip(tr("Keep these changes, as one undo step. Carrying on with your work keeps them too."));
    connect(keep, &QPushButton::clicked, this, &TuningBar::keepChosen);
    auto* revert = new QPushButton(tr("Revert"), this);
    revert->setObjectName("revertTuning");
    revert->setToolTip(tr("Put the movie back as it was when you pressed Play"));
    connect(revert, &QPushButton::clicked, this, &TuningBar::revertChosen);

    layOut(m_heading, m_changes, keep, revert);
}

void TuningBar::showChanges(const QStringList& changes)
{
    m_changes->setPlainText(changes.join(u'\n'));
    // One line to spare, for a change that wraps.
    const int lines = std::min(static_cast<int>(changes.size()) + 1, 5);
    m_changes->setFixedHeight(lines * (m_changes->fontMetrics().lineSpacing() + 1));
    show();
}

} // namespace footlight::app

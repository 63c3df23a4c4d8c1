#include "app/editor/TuningBar.h"

#include "views/PanelParts.h"
#include "views/canvas/Marks.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace footlight::app {

TuningBar::TuningBar(QWidget* parent)
    : QWidget(parent)
    , m_heading(new QLabel(tr("You changed this while the movie played"), this))
    , m_changes(new QPlainTextEdit(this))
{
    setObjectName("tuningBar");
    views::embolden(m_heading);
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

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 8, 8, 8);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_heading, 0, 0);
    grid->addWidget(m_changes, 1, 0);
    grid->addWidget(keep, 0, 1, 2, 1);
    grid->addWidget(revert, 0, 2, 2, 1);
    grid->setColumnStretch(0, 1);
    hide();
}

void TuningBar::showChanges(const QStringList& changes)
{
    m_changes->setPlainText(changes.join(u'\n'));
    // One line to spare, for a change that wraps.
    const int lines = std::min(static_cast<int>(changes.size()) + 1, 5);
    m_changes->setFixedHeight(lines * (m_changes->fontMetrics().lineSpacing() + 1));
    show();
}

void TuningBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), views::mixed(palette().color(QPalette::Window), views::playingColor, 0.15));
    painter.fillRect(0, 0, 4, height(), views::playingColor);
}

} // namespace footlight::app

#include "views/inspector/OrphanList.h"

#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/play/Parameters.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/PropertyForm.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace footlight::views {

OrphanList::OrphanList(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
{
    (new QVBoxLayout(this))->setContentsMargins(PropertyForm::indent, 0, PropertyForm::indent, 0);
    hide();
}

void OrphanList::setOrphans(MemberId script, std::vector<runtime::OrphanedValue> orphans)
{
    if (script == m_script && orphans == m_orphans)
        return;
    m_script = script;
    m_orphans = std::move(orphans);
    std::ranges::for_each(std::exchange(m_rows, {}), retire);
    for (const runtime::OrphanedValue& orphan : m_orphans)
        layout()->addWidget(m_rows.emplace_back(makeRow(orphan)));
    setVisible(!m_orphans.empty());
}

QWidget* OrphanList::makeRow(const runtime::OrphanedValue& orphan)
{
    auto* row = new QWidget(this);
    row->setObjectName(QStringLiteral("orphan"));
    auto* sign = new QLabel(row);
    sign->setPixmap(icon(QStringLiteral("warning")).pixmap({16, 16}, devicePixelRatio()));
    QLabel* words = wrappingLabel(QStringLiteral("orphanWords"), row);
    const QString value = QString::fromStdString(runtime::literalText(m_document.movie(), orphan.stored.value));
    words->setText(
        tr("The script no longer has “%1”, which was set to %2.")
            .arg(QString::fromStdString(orphan.stored.key), fontMetrics().elidedText(value, Qt::ElideRight, 200)));

    auto* carry = new QPushButton(tr("Carry Over To…"), row);
    carry->setObjectName(QStringLiteral("carryOver"));
    carry->setToolTip(tr("Gives a parameter its old value, on every sprite that has this behavior."));
    carry->setMenu(new QMenu(carry));
    carry->setEnabled(!orphan.choices.empty());
    for (const runtime::CarryOver& step : orphan.choices) {
        QAction* action = carry->menu()->addAction(plainMenuText(labelOf(step.to)), this, [this, step] {
            m_document.apply(tr("Carry Values Over"), runtime::carryOver(m_document.settle(), step));
        });
        if (step == orphan.likeliest)
            carry->menu()->setDefaultAction(action);
    }
    auto* discard = new QPushButton(tr("Discard"), row);
    discard->setObjectName(QStringLiteral("discardOrphan"));
    discard->setToolTip(tr("Forgets the old value, on every sprite that has this behavior."));
    connect(discard, &QPushButton::clicked, this, [this, key = orphan.stored.key] {
        m_document.apply(tr("Discard Old Values"), movie::discardParameter(m_document.settle(), m_script, key));
    });

    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->addWidget(sign, 0, 0, Qt::AlignTop);
    grid->addWidget(words, 0, 1, 1, 3);
    grid->addWidget(carry, 1, 1);
    grid->addWidget(discard, 1, 2);
    grid->setColumnStretch(3, 1);
    return row;
}

} // namespace footlight::views

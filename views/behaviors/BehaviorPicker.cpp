#include "views/behaviors/BehaviorPicker.h"

#include "views/common/Icons.h"
#include "views/common/LibraryItems.h"
#include "views/common/PanelParts.h"
#include "views/common/Searching.h"
#include "views/document/Document.h"
#include "views/drops/Attaching.h"

#include <QTreeWidget>
#include <map>

namespace footlight::views {

namespace {

/// In place of an offer's index.
constexpr int newRulesRow = -1;
constexpr int newScriptRow = -2;

} // namespace

BehaviorPicker::BehaviorPicker(Document& document, runtime::MediaSource& media, QPoint place, QWidget* window)
    : SearchPopup(QStringLiteral("behavior"), tr("What should it do?"), window)
{
    const movie::Movie& movie = document.settle();
    const std::vector<SpanId>& spans = document.selection().spans;
    m_offers = behaviorsFor(movie, media,
                            spans.empty() ? runtime::Placement{scriptChannel, document.frame()}
                                          : placementOf(*movie.span(spans.front()), document.frame()));
    setObjectName(QStringLiteral("behaviorPicker"));
    setAccessibleName(tr("Add a behavior"));
    list().setAccessibleName(tr("Behaviors"));
    list().setColumnCount(2);
    list().setIconSize({24, 24});
    list().setColumnWidth(0, fontMetrics().averageCharWidth() * 40);
    popUp({place, QSize(fontMetrics().averageCharWidth() * 100, fontMetrics().height() * 27)});
}

void BehaviorPicker::showMatches()
{
    std::multimap<int, int> ranked;
    for (int index = 0; index < std::ssize(m_offers); ++index) {
        const BehaviorOffer& offer = m_offers[index];
        if (const std::optional<int> rank = searchRank(query(), offer.name, offer.summary, offer.description))
            ranked.emplace(*rank, index);
    }
    const auto addRow = [this](const QIcon& picture, const QString& name, const QString& summary, int index) {
        auto* row = new QTreeWidgetItem(&list(), {name, summary});
        row->setIcon(0, picture);
        row->setData(0, Qt::UserRole, index);
        row->setSizeHint(0, {0, 30});
        row->setForeground(1, palette().placeholderText());
        return row;
    };
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    list().clear();
    for (const auto& [rank, index] : ranked) {
        const BehaviorOffer& offer = m_offers[index];
        QTreeWidgetItem* row = addRow(behaviorIcon(offer.name), offer.name, offer.summary, index);
        row->setFont(0, offer.isLikely ? bold : QFont());
        row->setToolTip(1, plainToolTip(offer.description));
    }
    showNote(list().topLevelItemCount() == 0 ? tr("No behavior for this is described like that.") : QString());
    addRow(icon(QStringLiteral("behavior-from-menus")), tr("New Behavior from Menus…"),
           tr("Say what happens, with no code."), newRulesRow);
    addRow(icon(QStringLiteral("script")), tr("New Behavior"), tr("Write it in Lingo."), newScriptRow);
    list().setCurrentItem(list().topLevelItem(0));
}

void BehaviorPicker::runCurrent()
{
    const int index = list().currentItem()->data(0, Qt::UserRole).toInt();
    close();
    if (index == newRulesRow)
        emit rulesChosen();
    else if (index == newScriptRow)
        emit scriptChosen();
    else
        emit chosen(m_offers[index].data);
}

} // namespace footlight::views

#include "views/trace/ProfileView.h"

#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"
#include "model/runtime/trace/Tracer.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QHideEvent>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>

namespace footlight::views {

namespace {

using runtime::Profile;

enum ProfileColumn { BehaviorColumn, CallsColumn, TotalColumn, PerFrameColumn, ShareColumn };

/// Sorts by the numbers behind its texts.
class CostItem : public QTreeWidgetItem {
public:
    explicit CostItem(const std::string& name)
        : QTreeWidgetItem(QStringList{QString::fromStdString(name)})
    {
        setToolTip(BehaviorColumn, plainToolTip(text(BehaviorColumn)));
        for (int column = CallsColumn; column <= ShareColumn; ++column)
            setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        if (column == BehaviorColumn)
            return text(column).compare(other.text(column), Qt::CaseInsensitive) < 0;
        return data(column, Qt::UserRole).toDouble() < other.data(column, Qt::UserRole).toDouble();
    }
};

double millisecondsOf(Profile::Duration time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}

void showCost(QTreeWidgetItem& item, const Profile::Cost& cost, double frames, double total)
{
    const auto show = [&](int column, double value, int decimals, const QString& unit = {}) {
        item.setData(column, Qt::UserRole, value);
        item.setText(column, QLocale().toString(value, 'f', decimals) + unit);
    };
    const double time = millisecondsOf(cost.time);
    show(CallsColumn, static_cast<double>(cost.calls), 0);
    show(TotalColumn, time, 1);
    show(PerFrameColumn, time / frames, 3);
    show(ShareColumn, total > 0 ? 100 * time / total : 0, 0, QLocale().percent());
}

Profile::Cost costOfAll(const Profile::Handlers& handlers)
{
    Profile::Cost sum;
    for (const auto& [name, cost] : handlers) {
        sum.calls += cost.calls;
        sum.time += cost.time;
    }
    return sum;
}

/// Gives the script's row one for each of its handlers.
void showHandlerCosts(QTreeWidgetItem& script, const Profile::Handlers& handlers, double frames, double total)
{
    std::map<std::string, QTreeWidgetItem*> rows;
    for (int index = script.childCount(); index-- > 0;) {
        const std::string name = script.child(index)->text(BehaviorColumn).toStdString();
        if (handlers.contains(name))
            rows[name] = script.child(index);
        else
            delete script.child(index);
    }
    for (const auto& [name, cost] : handlers) {
        if (!rows.contains(name))
            script.addChild(rows[name] = new CostItem(name));
        showCost(*rows[name], cost, frames, total);
    }
}

} // namespace

ProfileView::ProfileView(const Document& document, std::shared_ptr<runtime::Tracer> tracer, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_tracer(std::move(tracer))
    , m_table(new QTreeWidget(this))
    , m_summary(noteLabel(QStringLiteral("profileSummary"), this))
{
    constexpr int pollingTime = 500;
    setMinimumWidth(380);
    setFocusProxy(m_table);
    m_table->setObjectName(QStringLiteral("profileTable"));
    m_table->setAccessibleName(tr("Profile"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setHeaderLabels({tr("Behavior"), tr("Calls"), tr("ms"), tr("ms/frame"), tr("Share")});
    m_table->setIndentation(14);
    m_table->setUniformRowHeights(true);
    m_table->setExpandsOnDoubleClick(false);
    m_table->sortByColumn(TotalColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(BehaviorColumn, QHeaderView::Stretch);
    QToolButton* clear
        = iconButton(QStringLiteral("clear"), tr("Measure afresh"), QStringLiteral("clearProfile"), this);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 2, 4, 4);
    bar->addWidget(m_summary, 1);
    bar->addWidget(clear);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_table, 1);

    m_polling.setInterval(pollingTime);
    connect(&m_polling, &QTimer::timeout, this, &ProfileView::refresh);
    connect(m_table, &QTreeWidget::itemActivated, this, &ProfileView::goTo);
    connect(clear, &QToolButton::clicked, this, [this] {
        m_tracer->profile().clear();
        refresh();
    });
}

QSize ProfileView::sizeHint() const
{
    return {480, 200};
}

void ProfileView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_tracer->profile().setOn(true);
    m_polling.start();
    refresh();
}

void ProfileView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_tracer->profile().setOn(false);
    m_polling.stop();
}

void ProfileView::refresh()
{
    const Profile& profile = m_tracer->profile();
    const auto frames = static_cast<double>(std::max<std::uint64_t>(profile.frames(), 1));
    double total = 0;
    for (const auto& [script, handlers] : profile.scripts())
        total += millisecondsOf(costOfAll(handlers).time);
    std::erase_if(m_rows, [&](const auto& each) {
        const bool isGone = !profile.scripts().contains(each.first);
        if (isGone)
            delete each.second;
        return isGone;
    });
    m_table->setSortingEnabled(false);
    for (const auto& [script, handlers] : profile.scripts()) {
        QTreeWidgetItem*& row = m_rows[script];
        if (!row) {
            row = new CostItem(script.first);
            row->setData(BehaviorColumn, Qt::UserRole, script.second.value);
            m_table->addTopLevelItem(row);
        }
        showCost(*row, costOfAll(handlers), frames, total);
        showHandlerCosts(*row, handlers, frames, total);
    }
    m_table->setSortingEnabled(true);
    m_summary->setText(m_rows.empty() ? tr("Play the movie with this open to time its behaviors.")
                                      : tr("Scripts take %1 ms a frame. Frames measured: %L2.")
                                            .arg(QLocale().toString(total / frames, 'f', 2))
                                            .arg(profile.frames()));
}

void ProfileView::goTo(const QTreeWidgetItem* item)
{
    const QTreeWidgetItem* row = item->parent() ? item->parent() : item;
    const movie::Member* script = m_document.movie().member({row->data(BehaviorColumn, Qt::UserRole).toUInt()});
    if (!script || !script->script)
        return;
    const lingo::ScriptTree tree = lingo::parseScript(script->script->contents());
    const auto handler = std::ranges::find_if(tree.handlers, [&](const lingo::HandlerTree& each) {
        return item != row && equalFolded(each.name, item->text(BehaviorColumn).toStdString());
    });
    emit scriptRequested(script->id, handler == tree.handlers.end() ? 0 : handler->at.line, 0);
}

} // namespace footlight::views

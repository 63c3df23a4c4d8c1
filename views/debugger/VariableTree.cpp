#include "views/debugger/VariableTree.h"

#include "views/common/PanelParts.h"
#include "views/debugger/DebugSession.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace footlight::views {

namespace {

constexpr int variableNameColumn = 0;
constexpr int variableValueColumn = 1;
constexpr int variablePlaceRole = Qt::UserRole;

QString placeOfRow(const QTreeWidgetItem* item)
{
    return item->data(variableNameColumn, variablePlaceRole).toString();
}

} // namespace

VariableTree::VariableTree(DebugSession& session, QWidget* parent)
    : QTreeWidget(parent)
    , m_session(session)
    , m_watchSection(addSection(tr("Watches")))
    , m_localSection(addSection(tr("Locals")))
    , m_propertySection(addSection(tr("Properties")))
    , m_globalSection(addSection(tr("Globals")))
{
    setObjectName(QStringLiteral("debugVariables"));
    setAccessibleName(tr("Variables"));
    setHeaderLabels({tr("Variable"), tr("Value")});
    header()->setSectionsMovable(false);
    setColumnWidth(variableNameColumn, fontMetrics().averageCharWidth() * 24);
    setIndentation(14);
    setUniformRowHeights(true);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);

    // Later, because rows must not change under the editor or the click that caused it.
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &VariableTree::refresh);
    connect(&session, &DebugSession::changed, &m_refresh, qOverload<>(&QTimer::start));
    connect(this, &QTreeWidget::itemChanged, this, &VariableTree::takeTyping);
    connect(this, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* item) {
        m_openPlaces.insert(placeOfRow(item));
        m_refresh.start();
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_openPlaces.remove(placeOfRow(item)); });
}

void VariableTree::addWatch(const QString& expression)
{
    if (expression.trimmed().isEmpty())
        return;
    if (!m_watches.contains(expression.trimmed()))
        m_watches.append(expression.trimmed());
    refresh();
    m_watchSection->setExpanded(true);
    scrollToItem(m_watchSection->child(static_cast<int>(m_watches.indexOf(expression.trimmed()))));
}

void VariableTree::clearWatches()
{
    m_watches.clear();
    m_refresh.start();
}

/// Wherever in a row the user asks to edit, it is a watch's expression and a variable's value.
bool VariableTree::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    const QTreeWidgetItem* item = itemFromIndex(index);
    const int column = item && item->parent() == m_watchSection ? variableNameColumn : variableValueColumn;
    return QTreeWidget::edit(index.siblingAtColumn(column), trigger, event);
}

void VariableTree::keyPressEvent(QKeyEvent* event)
{
    QTreeWidgetItem* item = state() == EditingState ? nullptr : currentItem();
    if (item && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        edit(currentIndex(), EditKeyPressed, nullptr);
    else if (item && item->parent() == m_watchSection
             && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        removeWatch(item);
    else
        QTreeWidget::keyPressEvent(event);
}

void VariableTree::contextMenuEvent(QContextMenuEvent* event)
{
    const QTreeWidgetItem* item = currentItem();
    if (!item || !item->parent())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QPersistentModelIndex row = currentIndex();
    const bool isWatch = item->parent() == m_watchSection;
    menu->addAction(isWatch ? tr("&Edit Watch") : tr("&Change Value"), this,
                    [this, row] { edit(row, EditKeyPressed, nullptr); })
        ->setEnabled(item->flags().testFlag(Qt::ItemIsEditable));
    if (isWatch)
        menu->addAction(tr("&Remove Watch"), this, [this, row] { removeWatch(itemFromIndex(row)); });
    else
        menu->addAction(tr("&Watch"), this, [this, place = placeOfRow(item)] { addWatch(place); })
            ->setDisabled(placeOfRow(item).isEmpty());
    menu->addAction(tr("Copy &Value"), this,
                    [value = item->text(variableValueColumn)] { QGuiApplication::clipboard()->setText(value); });
    menu->popup(event->globalPos());
}

void VariableTree::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    m_refresh.start();
}

QTreeWidgetItem* VariableTree::addSection(const QString& title)
{
    auto* section = new QTreeWidgetItem(this, {title});
    QFont bold = font();
    bold.setBold(true);
    section->setFont(variableNameColumn, bold);
    section->setFlags(Qt::ItemIsEnabled);
    section->setExpanded(true);
    section->setHidden(true);
    return section;
}

void VariableTree::refresh()
{
    // Watches are Lingo, which must not run unless someone is looking.
    if (!isVisible())
        return;
    const std::optional<runtime::Variables> variables = m_session.variables(
        [this](const std::string& place) { return m_openPlaces.contains(QString::fromStdString(place)); });
    if (!variables && m_session.hasPause())
        return;
    if (variables && std::exchange(m_pauseNumber, m_session.pauseNumber()) != m_session.pauseNumber())
        m_earlierValues = std::exchange(m_values, {});

    runtime::Scope watches{"watch"};
    for (const QString& watch : std::as_const(m_watches))
        watches.variables.push_back(variables ? variables->watch(watch.toStdString())
                                              : runtime::Variable{watch.toStdString()});
    const QSignalBlocker notTyped(this);
    const auto show = [this](QTreeWidgetItem* section, const runtime::Scope& scope) {
        showRows(section, QString::fromStdString(scope.owner), scope.variables);
        section->setHidden(scope.variables.empty());
    };
    show(m_watchSection, watches);
    show(m_localSection, variables ? variables->locals() : runtime::Scope());
    show(m_propertySection, variables ? variables->properties() : runtime::Scope());
    show(m_globalSection, variables ? variables->globals() : runtime::Scope());
}

/// Uses the rows that are there again, which keeps the selection and the scroll bar where they are.
void VariableTree::showRows(QTreeWidgetItem* parent, const QString& owner,
                            const std::vector<runtime::Variable>& variables)
{
    while (parent->childCount() > std::ssize(variables))
        delete parent->child(parent->childCount() - 1);
    for (int row = 0; row < std::ssize(variables); ++row) {
        const runtime::Variable& variable = variables[row];
        QTreeWidgetItem* item = row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        const QString place = QString::fromStdString(variable.place);
        const QString value = QString::fromStdString(variable.value);
        const QString key = owner + ' ' + place;
        const QString earlier = m_earlierValues.value(key, m_values.value(key, value));
        const bool hasChanged = earlier != value;
        if (!place.isEmpty()) {
            m_values.insert(key, value);
            m_earlierValues.insert(key, earlier);
        }
        item->setText(variableNameColumn, QString::fromStdString(variable.name));
        item->setToolTip(variableNameColumn, plainToolTip(item->text(variableNameColumn)));
        item->setData(variableNameColumn, variablePlaceRole, place);
        item->setText(variableValueColumn, value);
        item->setToolTip(variableValueColumn,
                         plainToolTip(hasChanged ? tr("%1\nIt was %2").arg(value, earlier) : value));
        QFont valueFont = font();
        valueFont.setBold(hasChanged);
        item->setFont(variableValueColumn, valueFont);
        item->setData(variableValueColumn, Qt::ForegroundRole,
                      variable.isProblem ? QVariant(errorColor)
                      : hasChanged       ? QVariant(warningColor)
                                         : QVariant());
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, variable.isEditable || parent == m_watchSection));
        item->setChildIndicatorPolicy(variable.hasParts ? QTreeWidgetItem::ShowIndicator
                                                        : QTreeWidgetItem::DontShowIndicatorWhenChildless);
        showRows(item, owner, variable.parts);
        item->setExpanded(!variable.parts.empty());
    }
}

void VariableTree::takeTyping(QTreeWidgetItem* item, int column)
{
    const QString text = item->text(column).trimmed();
    if (item->parent() != m_watchSection)
        emit assignmentAnswered(QString::fromStdString(m_session.assign(placeOfRow(item), text).error().message));
    else if (text.isEmpty())
        removeWatch(item);
    else if (const int row = m_watchSection->indexOfChild(item); row < m_watches.size())
        m_watches[row] = text;
    m_refresh.start();
}

void VariableTree::removeWatch(QTreeWidgetItem* item)
{
    if (const int row = m_watchSection->indexOfChild(item); row >= 0 && row < m_watches.size())
        m_watches.removeAt(row);
    m_refresh.start();
}

} // namespace footlight::views

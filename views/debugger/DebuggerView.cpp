#include "views/debugger/DebuggerView.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/debugger/DebugSession.h"
#include "views/debugger/VariableTree.h"
#include "views/document/Document.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace footlight::views {

DebuggerView::DebuggerView(Document& document, player::PreviewPlayer& player, QWidget* parent)
    : QWidget(parent)
    , m_session(new DebugSession(document, player, this))
    , m_buttons(new QHBoxLayout)
    , m_status(noteLabel(QStringLiteral("debugStatus"), this))
    , m_problem(problemLabel(QStringLiteral("debugProblem"), this))
    , m_calls(new QListWidget(this))
    , m_breakpoints(new QListWidget(this))
    , m_variables(new VariableTree(*m_session, this))
    , m_newWatch(new QLineEdit(this))
{
    setObjectName(QStringLiteral("debuggerView"));
    layOut();
    addBreakpointCommands();
    connect(m_session, &DebugSession::changed, this, &DebuggerView::showPause);
    connect(m_session, &DebugSession::breakpointsChanged, this, &DebuggerView::showBreakpoints);
    connect(&document, &Document::wasReset, m_variables, &VariableTree::clearWatches);
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (!diff.members.empty())
            showBreakpoints();
    });
    connect(m_variables, &VariableTree::assignmentAnswered, this, [this](const QString& problem) {
        if (!problem.isEmpty())
            showOrHide(m_problem, tr("The value was not changed. %1").arg(problem));
    });
    connect(m_newWatch, &QLineEdit::returnPressed, this, [this] {
        m_variables->addWatch(m_newWatch->text());
        m_newWatch->clear();
    });
    const auto showCall = [this] {
        m_session->chooseCall(m_calls->currentRow());
        if (const DebugSession::Call* call = m_session->chosenCall(); call && call->member)
            emit scriptRequested(call->member, call->line);
    };
    connect(m_calls, &QListWidget::itemSelectionChanged, this, showCall);
    connect(m_calls, &QListWidget::itemClicked, this, showCall);
    showPause();
}

bool DebuggerView::isInScript() const
{
    return m_session->isInScript();
}

void DebuggerView::addButtons(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        QToolButton* button
            = iconButton(action->objectName(), action->iconText(), action->objectName() + "Button", this);
        button->setDefaultAction(action);
        m_buttons->addWidget(button);
    }
}

void DebuggerView::askForWatch()
{
    m_newWatch->setFocus();
}

void DebuggerView::layOut()
{
    setFocusProxy(m_variables);
    m_calls->setObjectName(QStringLiteral("debugCalls"));
    m_calls->setAccessibleName(tr("Call stack"));
    m_breakpoints->setObjectName(QStringLiteral("debugBreakpoints"));
    m_breakpoints->setAccessibleName(tr("Breakpoints"));
    for (QListWidget* list : {m_calls, m_breakpoints})
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_newWatch->setObjectName(QStringLiteral("newWatch"));
    m_newWatch->setAccessibleName(tr("New watch"));
    m_newWatch->setPlaceholderText(tr("Add a watch, such as sprite(3).loc"));
    m_problem->setContentsMargins(6, 0, 6, 2);

    auto* lists = new QTabWidget;
    lists->setDocumentMode(true);
    lists->addTab(m_calls, tr("Call Stack"));
    lists->addTab(m_breakpoints, tr("Breakpoints"));
    connect(m_session, &DebugSession::stoppedInScript, lists, [lists] { lists->setCurrentIndex(0); });
    auto* values = new QWidget;
    auto* valueColumn = new QVBoxLayout(values);
    valueColumn->setContentsMargins({});
    valueColumn->setSpacing(2);
    valueColumn->addWidget(m_variables, 1);
    valueColumn->addWidget(m_newWatch);
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(lists);
    halves->addWidget(values);
    halves->setSizes({4000, 6000});

    m_buttons->setSpacing(0);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->setSpacing(8);
    bar->addLayout(m_buttons);
    bar->addWidget(m_status, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addLayout(bar);
    column->addWidget(m_problem);
    column->addWidget(halves, 1);
}

void DebuggerView::showPause()
{
    m_status->setText(statusText());
    showOrHide(m_problem, m_session->problem());
    const QSignalBlocker notChosen(m_calls);
    const std::vector<DebugSession::Call>& calls = m_session->calls();
    while (m_calls->count() > std::ssize(calls))
        delete m_calls->item(m_calls->count() - 1);
    for (int row = 0; row < std::ssize(calls); ++row) {
        const DebugSession::Call& call = calls[row];
        QStringList place{QString::fromStdString(call.script)};
        if (call.line > 0)
            place << tr("line %1").arg(call.line);
        if (call.channel > 0)
            place << tr("sprite %1").arg(call.channel);
        place.removeAll(QString());
        const QString handler = QString::fromStdString(call.handler);
        QListWidgetItem* item = row < m_calls->count() ? m_calls->item(row) : new QListWidgetItem(m_calls);
        item->setText(place.isEmpty() ? handler : tr("%1 — %2").arg(handler, place.join(", ")));
        item->setToolTip(plainToolTip(item->text()));
        if (&call == m_session->chosenCall())
            m_calls->setCurrentItem(item);
    }
}

QString DebuggerView::statusText() const
{
    if (!m_session->hasPause())
        return tr("Click beside a line of a script to make the movie pause there.");
    if (m_session->calls().empty())
        return tr("Paused between handlers.");
    if (m_session->chosenCall()->isOutdated)
        return tr("Paused. Your edit takes effect once this handler has finished.");
    const QString handler = QString::fromStdString(m_session->calls().front().handler);
    if (m_session->reason() == DebugSession::Reason::Error)
        return tr("Paused at an error in %1.").arg(handler);
    if (!m_session->problem().isEmpty())
        return tr("Paused in %1, because the breakpoint’s condition failed.").arg(handler);
    if (m_session->reason() == DebugSession::Reason::Breakpoint)
        return tr("Paused at a breakpoint in %1.").arg(handler);
    return tr("Paused in %1.").arg(handler);
}

void DebuggerView::showBreakpoints()
{
    m_breakpoints->clear();
    for (const runtime::Breakpoint& breakpoint : m_session->breakpoints().all()) {
        const QString script
            = QString::fromStdString(m_session->breakpoints().movie().member(breakpoint.member)->displayName());
        const QString place = tr("%1, line %2").arg(script, QString::number(breakpoint.line));
        const QString text = breakpoint.condition.empty()
                                 ? place
                                 : tr("%1, when %2").arg(place, QString::fromStdString(breakpoint.condition));
        (new QListWidgetItem(icon("breakpoint"), text, m_breakpoints))->setToolTip(plainToolTip(text));
    }
}

void DebuggerView::addBreakpointCommands()
{
    const auto withChosen = [this](auto command) {
        return [this, command] {
            const std::vector<runtime::Breakpoint> all = m_session->breakpoints().all();
            if (const int row = m_breakpoints->currentRow(); row >= 0 && row < std::ssize(all))
                command(all[row].member, all[row].line);
        };
    };
    connect(m_breakpoints, &QListWidget::itemActivated, this,
            withChosen([this](MemberId member, int line) { emit scriptRequested(member, line); }));
    connect(m_breakpoints, &QListWidget::itemClicked, this,
            withChosen([this](MemberId member, int line) { emit scriptRequested(member, line); }));
    m_breakpoints->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_breakpoints->addAction(tr("&Condition…"), this,
                             withChosen([this](MemberId member, int line) { emit conditionRequested(member, line); }));
    m_breakpoints->addAction(tr("&Remove"), this, withChosen([this](MemberId member, int line) {
                                 m_session->toggleBreakpoint(member, line);
                             }));
}

} // namespace footlight::views

#include "views/script/ScriptView.h"

#include "model/movie/cast/CastEdits.h"
#include "model/runtime/checks/Check.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/messages/MessageLog.h"
#include "views/script/CodeEdit.h"
#include "views/script/CompletionList.h"
#include "views/script/DialogPreview.h"
#include "views/script/FindPanel.h"
#include "views/script/ScriptNavigator.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QTimer>
#include <QToolButton>

namespace footlight::views {

ScriptView::ScriptView(Document& document, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_chooser(new QComboBox(this))
    , m_status(noteLabel(QStringLiteral("scriptStatus"), this))
    , m_code(new CodeEdit(this))
    , m_problems(new MessageLog(this))
    , m_pause(new QTimer(this))
    , m_help(new CodeHelp(document, *m_code))
    , m_navigator(new ScriptNavigator(*this, document, *m_code, *m_help))
    , m_finder(new FindPanel(document, *m_code, this))
    , m_dialog(new DialogPreview(document, media, this))
    , m_dialogButton(textButton(tr("Dialog"), QStringLiteral("showScriptDialog"), this))
    , m_completions(new CompletionList(*m_code, *m_help, this))
{
    setObjectName(QStringLiteral("scriptView"));
    layOut();
    connectParts();
    m_pause->setSingleShot(true);
    m_pause->setInterval(std::chrono::milliseconds(700));

    connect(m_code, &CodeEdit::edited, this, [this] {
        m_isTyping = true;
        m_pause->start();
    });
    connect(m_pause, &QTimer::timeout, this, &ScriptView::commitTyping);
    connect(m_code, &CodeEdit::stepEnded, this, &ScriptView::commitTyping);
    connect(m_chooser, &QComboBox::activated, this, [this] { showScript({m_chooser->currentData().toUInt()}); });
    connect(m_problems, &MessageLog::placeRequested, this,
            [this](const Diagnostic& place) { showScript(place.member, place.line, place.column); });
    connect(&document, &Document::typingMustFinish, this, &ScriptView::commitTyping);
    connect(&document, &Document::changed, this, &ScriptView::followChange);
    connect(&document, &Document::selectionChanged, this, &ScriptView::followSelection);
    connect(&document, &Document::wasReset, this, [this] {
        m_breakpoints.clear();
        m_lastLines.clear();
        m_executionLine = 0;
        load({});
    });
    load({});
}

ScriptView::~ScriptView()
{
    stopHearingChildren(*this);
}

void ScriptView::resizeEvent(QResizeEvent*)
{
    // Beside the stage there is room for only a letter of it.
    constexpr int roomyWidth = 600;
    m_status->setMaximumHeight(width() < roomyWidth ? 0 : QWIDGETSIZE_MAX);
}

void ScriptView::connectParts()
{
    connect(m_code, &CodeEdit::caretLeft, this, &ScriptView::showKind);
    connect(m_code, &CodeEdit::keyTyped, this, &ScriptView::showKind);
    connect(m_finder, &FindPanel::scriptWanted, this, &ScriptView::switchTo);
    connect(m_dialogButton, &QToolButton::clicked, this, &ScriptView::showDialog);
    connect(m_dialog, &DialogPreview::placeRequested, this, &ScriptView::showScript);
    const Gutter* gutter = m_code->offerBreakpoints();
    connect(gutter, &Gutter::breakpointToggled, this, [this](int line) {
        commitTyping();
        emit breakpointToggled(m_member, line);
    });
    connect(gutter, &Gutter::breakpointConditionRequested, this, [this](int line) {
        commitTyping();
        emit breakpointConditionRequested(m_member, line);
    });
}

void ScriptView::layOut()
{
    setFocusProxy(m_code);
    m_chooser->setObjectName(QStringLiteral("scriptChooser"));
    m_chooser->setAccessibleName(tr("Script"));
    m_chooser->setPlaceholderText(tr("Choose a script"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(18);
    m_status->setWordWrap(false);
    m_code->setObjectName(QStringLiteral("scriptText"));
    m_code->setAccessibleName(tr("Script text"));
    m_problems->setObjectName(QStringLiteral("scriptProblems"));
    m_problems->setAccessibleName(tr("Problems in this script"));
    m_problems->setFixedHeight(m_problems->fontMetrics().lineSpacing() * 3 + 10);

    m_dialogButton->setCheckable(true);
    m_dialogButton->setIcon(icon(QStringLiteral("parameters")));
    m_dialogButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_dialogButton->setToolTip(tr("Show the dialog that this behavior describes"));
    m_dialog->hide();

    auto* sides = new QSplitter(this);
    sides->setChildrenCollapsible(false);
    sides->addWidget(m_code);
    sides->addWidget(m_dialog);
    sides->setSizes({5500, 4500});
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 3);
    bar->setSpacing(8);
    bar->addWidget(m_chooser);
    bar->addWidget(m_navigator->handlerMenu());
    bar->addWidget(m_status, 1);
    bar->addWidget(m_dialogButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addLayout(bar);
    column->addWidget(sides, 1);
    column->addWidget(m_problems);
    column->addWidget(m_finder);
}

void ScriptView::showScript(MemberId member, int line, int column)
{
    switchTo(member);
    if (line > 0)
        m_code->goTo(line, column);
    m_code->setFocus();
}

void ScriptView::switchTo(MemberId member)
{
    commitTyping();
    if (member != m_member)
        load(member);
}

void ScriptView::complete()
{
    m_code->setFocus();
    if (!m_completions->offer())
        remark(tr("No name fits here."));
}

void ScriptView::showDialog(bool isShown)
{
    commitTyping();
    m_dialogButton->setChecked(isShown);
    m_dialog->setVisible(isShown);
    emit dialogToggled(isShown);
}

void ScriptView::remark(const QString& text)
{
    m_status->setText(text);
}

int ScriptView::currentLine() const
{
    return m_member ? m_code->textCursor().blockNumber() + 1 : 0;
}

void ScriptView::setBreakpoints(MemberId member, QList<int> lines, QList<int> conditionalLines)
{
    m_breakpoints[member] = {std::move(lines), std::move(conditionalLines)};
    showDebugMarks();
}

void ScriptView::setExecutionLine(MemberId member, int line)
{
    m_executionMember = member;
    m_executionLine = line;
    showDebugMarks();
}

void ScriptView::showDebugMarks()
{
    const BreakpointLines& lines = m_breakpoints[m_member];
    m_code->setDebugMarks({lines.all, lines.conditional, m_member == m_executionMember ? m_executionLine : 0});
}

void ScriptView::load(MemberId member)
{
    if (m_member && member)
        m_lastLines[m_member] = currentLine();
    m_member = m_document.movie().member(member) ? member : MemberId();
    m_code->setCode(storedText());
    m_isTyping = false;
    if (const auto last = m_lastLines.find(m_member); last != m_lastLines.end())
        m_code->goTo(last->second, 0);
    m_help->setScript(m_member);
    m_finder->setScript(m_member);
    m_dialog->setScript(m_member);
    m_code->setEnabled(static_cast<bool>(m_member));
    m_code->setPlaceholderText(m_member ? QString()
                                        : tr("Drop a script here from the Cast or the Library to edit it."));
    listScripts();
    showProblems();
    showDebugMarks();
    emit scriptChanged();
}

void ScriptView::followChange(const movie::Diff& diff)
{
    if (diff.members.empty())
        return;
    if (!m_document.movie().member(m_member)) {
        load({});
        return;
    }
    listScripts();
    if (!m_isTyping && std::ranges::find(diff.members, m_member) != diff.members.end()) {
        m_code->changeCode(storedText());
        m_isTyping = false;
        showProblems();
        emit scriptChanged();
    }
}

void ScriptView::followSelection()
{
    const std::vector<MemberId>& members = m_document.selection().members;
    // Undo brings back an old selection, which must not take away the script that it has just changed.
    if (members.size() == 1 && members.front() != m_member && !m_isTyping && !m_code->hasFocus()
        && m_document.movie().member(members.front())->script)
        load(members.front());
}

void ScriptView::listScripts()
{
    m_chooser->clear();
    for (const movie::Member* member : m_document.movie().members()) {
        if (member->script || member->id == m_member || member->type() == MemberType::Script)
            m_chooser->addItem(kindIcon(*member), QString::fromStdString(member->displayName()), member->id.value);
    }
    m_chooser->setCurrentIndex(m_chooser->findData(m_member.value));
    m_chooser->setEnabled(m_chooser->count() > 0);
}

void ScriptView::showProblems()
{
    const movie::Member* member = m_document.movie().member(m_member);
    std::vector<Diagnostic> problems
        = member && member->script ? runtime::checkScript(*member->script) : std::vector<Diagnostic>();
    m_problems->clearLines();
    for (Diagnostic& problem : problems) {
        problem.member = m_member;
        const QString message = QString::fromStdString(problem.message);
        m_problems->addLine(problem.line > 0 ? tr("Line %1: %2").arg(problem.line).arg(message) : message, problem);
    }
    m_problems->setVisible(!problems.empty());
    m_code->setProblems(problems);
    showKind();
}

void ScriptView::showKind()
{
    const movie::Member* member = m_document.movie().member(m_member);
    if (!member)
        m_status->clear();
    else
        m_status->setText(member->type() == MemberType::Script ? kindName(*member) : tr("Cast member script"));
}

void ScriptView::commitTyping()
{
    if (!std::exchange(m_isTyping, false) || m_code->code() == storedText())
        return;
    m_document.apply(tr("Edit Script"),
                     movie::setScriptText(m_document.settledMovie(), m_member, m_code->code().toStdString()));
}

QString ScriptView::storedText() const
{
    const movie::Member* member = m_document.movie().member(m_member);
    const std::string_view text = member && member->script ? member->script->contents() : std::string_view();
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace footlight::views

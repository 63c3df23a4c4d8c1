#include "views/script/CompletionList.h"

#include "model/base/Unicode.h"
#include "views/common/PanelParts.h"
#include "views/script/CodeEdit.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QTextBlock>
#include <QVBoxLayout>

namespace footlight::views {

namespace {

constexpr int shownCompletions = 7;
constexpr std::size_t mostCompletions = 300;

} // namespace

CompletionList::CompletionList(CodeEdit& code, CodeHelp& help, QWidget* parent)
    : QFrame(parent)
    , m_code(code)
    , m_help(help)
    , m_list(new QListWidget(this))
    , m_about(wrappingLabel(QStringLiteral("completionHelp"), this))
{
    setObjectName(QStringLiteral("completions"));
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    hide();
    m_list->setObjectName(QStringLiteral("completionNames"));
    m_list->setAccessibleName(tr("Completions"));
    m_list->setFont(codeFont());
    m_list->setFrameShape(NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(&code);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_about->setTextFormat(Qt::RichText);
    m_about->setContentsMargins(6, 4, 6, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list);
    column->addWidget(m_about);

    code.installEventFilter(this);
    connect(&code, &CodeEdit::keyTyped, this, &CompletionList::followTyping);
    connect(&code, &CodeEdit::caretLeft, this, &QWidget::hide);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            place();
    });
}

bool CompletionList::offer()
{
    refill(true);
    return !isHidden();
}

void CompletionList::followTyping(bool isDeletion)
{
    if (isDeletion && isHidden())
        return;
    const QTextCursor caret = m_code.textCursor();
    const QChar last = m_code.document()->characterAt(caret.position() - 1);
    refill(m_isAsked && !isHidden() && (last.isLetterOrNumber() || last == u'_'));
}

void CompletionList::refill(bool isAsked)
{
    using enum lingo::NameSpot::Role;
    const int position = m_code.textCursor().position();
    m_isAsked = isAsked;
    m_list->clear();
    m_offered = m_help.completionsAt(position);
    const std::string typed = m_offered.typed.selectedText().toStdString();
    const auto isTyped = [&](const lingo::Term& term) { return equalFolded(term.name, typed); };
    const bool isSignalled = m_offered.role == AfterDot || m_offered.role >= Member;
    const bool isWanted = (isSignalled || typed.size() >= 2) && m_offered.typed.selectionEnd() == position
                          && std::ranges::none_of(m_offered.terms, isTyped);
    if (m_offered.terms.empty() || !(isAsked || isWanted)) {
        hide();
        return;
    }
    m_offered.terms.resize(std::min(m_offered.terms.size(), mostCompletions));
    for (const lingo::Term& term : m_offered.terms)
        m_list->addItem(QString::fromStdString(term.name));
    // Where the name may well be a new one, Return must still end the line.
    const bool mayBeNew = m_offered.role == Symbol || m_offered.role == NewHandler || m_offered.role == Global
                          || !foldCase(m_offered.terms.front().name).starts_with(foldCase(typed));
    if (isAsked || !mayBeNew)
        m_list->setCurrentRow(0);
    place();
    show();
    raise();
}

void CompletionList::place()
{
    const lingo::Term& term = m_offered.terms[std::max(m_list->currentRow(), 0)];
    showOrHide(m_about, term.usage.empty() ? QString() : describeTerm(term));
    const QRect room = parentWidget()->rect();
    const int width = std::min(fontMetrics().averageCharWidth() * 54, room.width());
    const int rows = m_list->sizeHintForRow(0) * std::min(m_list->count(), shownCompletions);
    const int about = m_about->isHidden() ? 0 : m_about->heightForWidth(width - 2 * frameWidth());
    const int height = rows + about + 2 * frameWidth();
    QTextCursor start = m_offered.typed;
    start.setPosition(start.selectionStart());
    const QRect word = m_code.cursorRect(start).translated(m_code.viewport()->mapTo(parentWidget(), QPoint()));
    const int below = room.bottom() - word.bottom() - 2;
    const bool goesBelow = height <= below || below >= word.top();
    const int fitted = std::min(height, goesBelow ? below : word.top());
    m_list->setFixedHeight(std::max(rows - (height - fitted), m_list->sizeHintForRow(0)));
    setGeometry(std::clamp(word.left() - 4, 0, room.width() - width),
                goesBelow ? word.bottom() + 2 : word.top() - fitted, width, fitted);
}

bool CompletionList::eventFilter(QObject*, QEvent* event)
{
    if (isHidden())
        return false;
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide || event->type() == QEvent::Resize)
        hide();
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
}

bool CompletionList::takeKey(const QKeyEvent& event)
{
    if (event.modifiers() & ~Qt::KeypadModifier)
        return false;
    const int row = m_list->currentRow();
    const int count = m_list->count();
    switch (event.key()) {
    case Qt::Key_Down:
        m_list->setCurrentRow((row + 1) % count);
        return true;
    case Qt::Key_Up:
        m_list->setCurrentRow(row > 0 ? row - 1 : count - 1);
        return true;
    case Qt::Key_Escape:
        hide();
        return true;
    case Qt::Key_Tab:
        choose(std::max(row, 0));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (row >= 0)
            choose(row);
        return row >= 0;
    default:
        return false;
    }
}

void CompletionList::choose(int row)
{
    const lingo::Term& term = m_offered.terms[row];
    QTextCursor cursor = m_offered.typed;
    const bool startsHandler = term.kind == lingo::Term::Kind::Event && cursor.atBlockEnd();
    hide();
    cursor.insertText(QString::fromStdString(startsHandler ? term.usage.substr(term.usage.find(' ') + 1) : term.name));
    if (m_offered.role >= lingo::NameSpot::Role::Member) {
        if (QStringView(u"\"”").contains(m_code.document()->characterAt(cursor.position())))
            cursor.movePosition(QTextCursor::NextCharacter);
        else
            cursor.insertText(QStringLiteral("\""));
    }
    m_code.setTextCursor(cursor);
}

} // namespace footlight::views

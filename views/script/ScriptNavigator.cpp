#include "views/script/ScriptNavigator.h"

#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/script/CodeEdit.h"
#include "views/script/CodeHelp.h"
#include "views/script/ScriptView.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QTextBlock>

namespace footlight::views {

ScriptNavigator::ScriptNavigator(ScriptView& view, Document& document, CodeEdit& code, CodeHelp& help)
    : QObject(&view)
    , m_view(view)
    , m_document(document)
    , m_code(code)
    , m_help(help)
    , m_handlerMenu(new QComboBox(&view))
{
    m_handlerMenu->setObjectName(QStringLiteral("handlerMenu"));
    m_handlerMenu->setAccessibleName(tr("Handler"));
    m_handlerMenu->setPlaceholderText(tr("Handlers"));
    m_handlerMenu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_handlerMenu->setMinimumContentsLength(16);
    m_handlerMenu->setMaxVisibleItems(24);
    connect(m_handlerMenu, &QComboBox::activated, this,
            [this](int index) { jump(m_view.currentMember(), m_handlers[index].at); });
    connect(&view, &ScriptView::scriptChanged, this, &ScriptNavigator::listHandlers);
    connect(&code, &CodeEdit::cursorPositionChanged, this, &ScriptNavigator::followCaret);
    connect(&code, &CodeEdit::definitionRequested, this, &ScriptNavigator::goToDefinition);
    connect(&document, &Document::wasReset, this, [this] { m_trail.clear(); });
}

void ScriptNavigator::listHandlers()
{
    m_handlers = m_help.handlers();
    QStringList names;
    for (const lingo::Term& handler : m_handlers)
        names << QString::fromStdString(handler.name);
    m_handlerMenu->clear();
    m_handlerMenu->addItems(names);
    m_handlerMenu->setEnabled(!names.isEmpty());
    m_handlerMenu->view()->setMinimumWidth(m_handlerMenu->fontMetrics().averageCharWidth() * 34);
    followCaret();
}

void ScriptNavigator::followCaret()
{
    const auto next = std::ranges::upper_bound(m_handlers, m_view.currentLine(), {},
                                               [](const lingo::Term& handler) { return handler.at.line; });
    m_handlerMenu->setCurrentIndex(static_cast<int>(next - m_handlers.begin()) - 1);
}

void ScriptNavigator::chooseHandler()
{
    m_document.finishTyping();
    if (m_handlers.empty())
        m_view.remark(tr("This script has no handlers."));
    else
        m_handlerMenu->showPopup();
}

void ScriptNavigator::goToDefinition()
{
    m_document.finishTyping();
    std::vector<lingo::Term> terms = m_help.meaningsAt(m_code.textCursor().position());
    if (terms.empty() || !terms.front().member) {
        m_view.remark(terms.empty() ? tr("No definition was found.")
                                    : tr("No script defines “%1”.").arg(QString::fromStdString(terms.front().name)));
        return;
    }
    std::erase_if(terms, [](const lingo::Term& term) { return !term.member; });
    if (terms.size() == 1) {
        jump(terms.front().member, terms.front().at);
        return;
    }
    auto* menu = new QMenu(&m_view);
    menu->setObjectName(QStringLiteral("definitions"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const lingo::Term& term : terms) {
        const QString script = QString::fromStdString(m_document.movie().member(term.member)->displayName());
        menu->addAction(plainMenuText(tr("%1, line %2").arg(script, QString::number(term.at.line))), this,
                        [this, member = term.member, at = term.at] { jump(member, at); });
    }
    menu->popup(m_code.viewport()->mapToGlobal(m_code.cursorRect().bottomLeft()));
    menu->setActiveAction(menu->actions().constFirst());
}

void ScriptNavigator::goToMatch()
{
    if (!m_code.goToMatch())
        m_view.remark(tr("Nothing matches what is at the caret."));
}

void ScriptNavigator::askForLine()
{
    auto* dialog = new QInputDialog(&m_view);
    dialog->setObjectName(QStringLiteral("lineDialog"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to Line"));
    dialog->setLabelText(tr("Line, from 1 to %1:").arg(m_code.blockCount()));
    dialog->setIntRange(1, m_code.blockCount());
    dialog->setIntValue(m_view.currentLine());
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int line) { jump(m_view.currentMember(), {line, 1}); });
    dialog->open();
}

void ScriptNavigator::jump(MemberId script, lingo::Position at)
{
    const QTextCursor caret = m_code.textCursor();
    const auto column = static_cast<int>(caret.block().text().left(caret.positionInBlock()).toUcs4().size()) + 1;
    m_trail.push_back({m_view.currentMember(), {m_view.currentLine(), column}});
    m_view.showScript(script, at.line, at.column);
}

void ScriptNavigator::goBack()
{
    std::erase_if(m_trail, [this](const Visit& visit) { return !m_document.movie().member(visit.script); });
    if (m_trail.empty()) {
        m_view.remark(tr("There is nowhere to go back to."));
        return;
    }
    const Visit last = m_trail.back();
    m_trail.pop_back();
    m_view.showScript(last.script, last.at.line, last.at.column);
}

} // namespace footlight::views

#include "views/form/MessageEditor.h"

#include "model/runtime/checks/AnsweredMessages.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/form/MenuEditors.h"
#include "views/form/TextEditors.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace footlight::views {

MessageEditor::MessageEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
    , m_menu(new QComboBox(this))
{
    m_menu->setEditable(true);
    giveRowsRoom(*m_menu);
    m_menu->setInsertPolicy(QComboBox::NoInsert);
    m_menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_menu->setMinimumContentsLength(4);
    m_menu->setMaxVisibleItems(20);
    // Completing in the line would turn a new name into a longer one that starts the same.
    m_menu->completer()->setCompletionMode(QCompleter::PopupCompletion);
    addControl(m_menu, 1);
    connect(m_menu->lineEdit(), &QLineEdit::textEdited, this, &MessageEditor::noteTyping);
    connect(m_menu->lineEdit(), &QLineEdit::returnPressed, this, &MessageEditor::finishTyping);
    connect(m_menu, &QComboBox::activated, this, [this](int index) {
        enter(forEveryItem(index > 0 ? Literal{Literal::Symbol{m_menu->itemText(index).toStdString()}} : Literal{}));
    });
}

void MessageEditor::display()
{
    listMessages();
    const auto* symbol = commonValue() ? commonValue()->as<Literal::Symbol>() : nullptr;
    const QString name = symbol ? QString::fromStdString(symbol->name) : QString();
    m_menu->setCurrentIndex(symbol ? m_menu->findText(name, Qt::MatchFixedString) : -1);
    m_menu->setEditText(name);
    m_menu->lineEdit()->setPlaceholderText(commonValue() && commonValue()->isVoid() ? tr("None") : standInText());
}

Result<Values> MessageEditor::typedValues() const
{
    const Result<Literal> symbol = readSymbol(m_menu->currentText());
    if (!symbol)
        return symbol.error();
    return forEveryItem(*symbol);
}

void MessageEditor::listMessages()
{
    const std::optional<movie::Movie> before = std::exchange(m_listedFrom, movie());
    if (before && before->diff(movie()).members.empty())
        return;
    m_menu->clear();
    m_menu->addItem(tr("None"));
    for (const runtime::AnsweredMessage& message : runtime::answeredMessages(movie())) {
        QStringList scripts;
        for (const MemberId script : message.scripts)
            scripts << memberTitle(movie(), script);
        m_menu->addItem(QString::fromStdString(message.name));
        m_menu->setItemData(m_menu->count() - 1, plainToolTip(tr("Answered by %1").arg(scripts.join(tr(", ")))),
                            Qt::ToolTipRole);
    }
    m_menu->view()->setMinimumWidth(std::min(m_menu->view()->sizeHintForColumn(0) + 24, 480));
}

} // namespace footlight::views

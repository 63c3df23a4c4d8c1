#include "dialogs/LanguageCells.h"

#include "dialogs/LanguageTable.h"
#include "views/common/MemberLooks.h"
#include "views/common/TypedText.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QSortFilterProxyModel>

namespace footlight::dialogs {

LanguageCells::LanguageCells(const LanguageTable& table, const QSortFilterProxyModel& filter, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_table(table)
    , m_filter(filter)
{
}

QSize LanguageCells::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    constexpr int mostLines = 8;
    constexpr int padding = 10;
    const QSize size = QStyledItemDelegate::sizeHint(option, index);
    return {size.width(), std::min(size.height(), mostLines * option.fontMetrics.lineSpacing()) + padding};
}

QWidget* LanguageCells::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const
{
    const movie::Member* original = m_table.movie().member(m_table.row(m_filter.mapToSource(index).row()).member);
    if (!original) {
        auto* box = new QPlainTextEdit(parent);
        box->setTabChangesFocus(true);
        return box;
    }
    auto* menu = new QComboBox(parent);
    menu->addItem(tr("The same"), 0U);
    menu->addItem(tr("Import a File…"));
    for (const movie::Member* member : m_table.movie().members()) {
        if (member != original && member->type() == original->type())
            menu->addItem(views::memberTitle(m_table.movie(), member->id), member->id.value);
    }
    connect(menu, &QComboBox::activated, this, &LanguageCells::takeChoice);
    QTimer::singleShot(0, menu, &QComboBox::showPopup);
    return menu;
}

void LanguageCells::takeChoice()
{
    auto* menu = qobject_cast<QComboBox*>(sender());
    const bool wantsFile = !menu->currentData().isValid();
    emit commitData(menu);
    emit closeEditor(menu);
    if (wantsFile)
        emit fileWanted();
}

void LanguageCells::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const
{
    QRect box = option.rect;
    if (qobject_cast<QPlainTextEdit*>(editor)) {
        box.setHeight(std::max(box.height() + option.fontMetrics.lineSpacing(), 4 * option.fontMetrics.lineSpacing()));
        box.moveBottom(std::min(box.bottom(), editor->parentWidget()->rect().bottom()));
    }
    editor->setGeometry(box);
}

void LanguageCells::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (auto* box = qobject_cast<QPlainTextEdit*>(editor); box && !box->document()->isModified()) {
        box->setPlainText(index.data(Qt::EditRole).toString());
        box->selectAll();
    } else if (auto* menu = qobject_cast<QComboBox*>(editor)) {
        menu->setCurrentIndex(menu->findData(index.data(Qt::EditRole)));
    }
}

void LanguageCells::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    if (const auto* box = qobject_cast<QPlainTextEdit*>(editor))
        model->setData(index, views::typedTextOf(*box->document()));
    else if (const auto* menu = qobject_cast<QComboBox*>(editor); menu && menu->currentData().isValid())
        model->setData(index, menu->currentData());
}

bool LanguageCells::eventFilter(QObject* editor, QEvent* event)
{
    auto* box = qobject_cast<QPlainTextEdit*>(editor);
    const auto* key = box && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return QStyledItemDelegate::eventFilter(editor, event);
    if (key->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier | Qt::ControlModifier)) {
        box->insertPlainText(QStringLiteral("\n"));
    } else {
        emit commitData(box);
        emit closeEditor(box);
        emit entered();
    }
    return true;
}

} // namespace footlight::dialogs

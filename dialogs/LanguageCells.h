#pragma once

#include <QStyledItemDelegate>

class QSortFilterProxyModel;

namespace footlight::dialogs {

class LanguageTable;

/// Edits a translation in a box of several lines, and a version with a menu of the members that could be it.
class LanguageCells : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The view shows `table` through `filter`.
    LanguageCells(const LanguageTable& table, const QSortFilterProxyModel& filter, QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

signals:
    /// Enter has ended the typing.
    void entered();
    /// The present cell is to have a member that is still a file.
    void fileWanted();

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    void takeChoice();

    const LanguageTable& m_table;
    const QSortFilterProxyModel& m_filter;
};

} // namespace footlight::dialogs

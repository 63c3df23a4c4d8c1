#pragma once

#include "dialogs/LanguageTable.h"

#include <QSortFilterProxyModel>

namespace footlight::dialogs {

/// Shows some of the table's rows. One that is being put right stays until the filter is next set.
class LanguageFilter : public QSortFilterProxyModel {
public:
    enum class Shown { Everything, Texts, Troubles, Media, Unused };

    LanguageFilter(LanguageTable& table, QObject* parent)
        : QSortFilterProxyModel(parent)
        , m_table(table)
    {
        setDynamicSortFilter(false);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
        setFilterKeyColumn(-1);
        setSourceModel(&table);
    }

    void show(Shown shown, const QString& words)
    {
        m_shown = shown;
        setFilterFixedString(words);
        invalidateFilter();
    }

protected:
    bool filterAcceptsRow(int index, const QModelIndex& parent) const override
    {
        return isOfShownKind(index) && QSortFilterProxyModel::filterAcceptsRow(index, parent);
    }

private:
    bool isOfShownKind(int index) const
    {
        const LanguageTable::Row& row = m_table.row(index);
        switch (m_shown) {
        case Shown::Everything:
            return true;
        case Shown::Texts:
            return !row.wording.uses.empty();
        case Shown::Media:
            return static_cast<bool>(row.member);
        case Shown::Unused:
            return row.isUnused();
        case Shown::Troubles:
            break;
        }
        for (int column = 1; m_table.languageAt(column); ++column) {
            if (!m_table.troubleAt(m_table.index(index, column)).isEmpty())
                return true;
        }
        return false;
    }

    const LanguageTable& m_table;
    Shown m_shown = Shown::Everything;
};

} // namespace footlight::dialogs

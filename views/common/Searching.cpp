#include "views/common/Searching.h"

#include <QStringList>

#include <algorithm>

namespace footlight::views {

std::optional<int> searchRank(const QString& query, const QString& name, const QString& summary, const QString& more)
{
    const QString typed = query.simplified();
    if (name.startsWith(typed, Qt::CaseInsensitive))
        return name.size() == typed.size() ? 0 : 1;
    const QStringList words = typed.split(u' ');
    QString known;
    int rank = 2;
    for (const QString& part : {name, summary, more}) {
        known += u' ' + part;
        if (std::ranges::all_of(words, [&](const QString& word) { return known.contains(word, Qt::CaseInsensitive); }))
            return rank;
        ++rank;
    }
    return std::nullopt;
}

} // namespace footlight::views

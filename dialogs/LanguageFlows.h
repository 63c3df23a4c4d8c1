#pragma once

#include "model/base/Ids.h"

#include <QCoreApplication>

class QWidget;

namespace footlight::views {
class Document;
}

namespace footlight::dialogs {

/// The edits of a movie's languages that ask for a name or a file. Each is one undo step.
class LanguageFlows {
    Q_DECLARE_TR_FUNCTIONS(footlight::dialogs::LanguageFlows)

public:
    LanguageFlows(views::Document& document, QWidget& window);

    void addLanguage() const;
    void renameLanguage(int language) const;
    void importVersion(MemberId member, int language) const;
    void exportSheet() const;
    void importSheet() const;

    /// The same two, for a file that has been chosen.
    void exportSheet(const QString& path) const;
    void importSheet(const QString& path) const;

private:
    void tell(bool isWarning, const QString& heading, const QStringList& notes) const;

    views::Document& m_document;
    QWidget& m_window;
};

} // namespace footlight::dialogs

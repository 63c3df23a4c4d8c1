#pragma once

#include "model/runtime/checks/Problems.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace footlight::views {

class Document;
class LinkedFiles;

/// Lists what is broken in the movie, a moment after each edit. Choosing a row selects its sprite or member, and asks
/// for the view that shows it. A problem with a likely cure has a button for it.
class ProblemsView : public QWidget {
    Q_OBJECT

public:
    ProblemsView(Document& document, runtime::MediaSource& media, LinkedFiles& links, QWidget* parent = nullptr);

    /// Errors come first.
    const std::vector<runtime::Problem>& problems() const { return m_problems; }
    /// That of the worst problem, or a tick.
    QIcon summaryIcon() const;
    QSize sizeHint() const override;

signals:
    void problemsChanged();
    /// `behavior` is the index of the one that has the problem, or negative.
    void spanReached(int behavior);
    void memberReached();
    void translationRequested(const footlight::runtime::LanguageCell& cell);
    void scriptRequested(footlight::MemberId member, int line, int column);

private:
    void refresh();
    void showProblems();
    void goTo(int row);
    /// Gives the row a button for its fix, or takes it away.
    void offerFix(int row);

    Document& m_document;
    LinkedFiles& m_links;
    runtime::ProblemFinder m_finder;
    std::vector<runtime::Problem> m_problems;
    QStringList m_places; ///< One for each problem that is listed.
    QTimer m_settling;
    QListWidget* m_list;
    QLabel* m_note;
};

} // namespace footlight::views

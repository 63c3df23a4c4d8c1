#pragma once

#include "views/script/ScriptSearch.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace footlight::views {

class CodeEdit;
class Document;

/// Finds and replaces text in the script being edited, or in all of them with a list of the results.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    enum class Task { Find, Replace, FindEverywhere };

    FindPanel(Document& document, CodeEdit& code, QWidget* parent);

    void setScript(MemberId script);
    /// Opens it, with the selected text if that is on one line.
    void begin(Task task);
    /// These go round from the last to the first. With nothing to look for, they open the panel.
    void findNext();
    void findPrevious();
    /// Replaces the selection if it is a match, and goes to the next.
    void replace();
    void replaceAll();

signals:
    /// The script must be in the text box when this returns.
    void scriptWanted(footlight::MemberId script);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Hit {
        MemberId script;
        lingo::TextRange range;
    };

    void layOut();
    void dismiss();
    lingo::TextQuery query() const;
    std::vector<ScriptHits> hits() const;
    lingo::TextRange selectedRange() const;
    void refresh();
    void listResults(const std::vector<ScriptHits>& found);
    void openResult(const QTreeWidgetItem* item);
    void step(bool goesBack, std::size_t from);
    void select(Hit hit);

    Document& m_document;
    CodeEdit& m_code;
    MemberId m_script;
    std::vector<Hit> m_listed;
    QLineEdit* m_text;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    QCheckBox* m_wholeWord;
    QCheckBox* m_everywhere;
    QLabel* m_count;
    QTreeWidget* m_results;
};

} // namespace footlight::views

#pragma once

#include "model/base/Ids.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTimer;

namespace footlight::movie {
struct Diff;
}

namespace footlight::views {

class CodeEdit;
class Document;
class MessageLog;

/// The Script window. Typing reaches the document at each pause, and Undo is the document's.
class ScriptView : public QWidget {
    Q_OBJECT

public:
    explicit ScriptView(Document& document, QWidget* parent = nullptr);

    /// Shows a script member, or another member's cast member script, and takes the focus. Lines and columns count
    /// from 1, and zero means no particular place.
    void showScript(MemberId member, int line = 0, int column = 0);

private:
    void layOut();
    void load(MemberId member);
    void followChange(const movie::Diff& diff);
    void followSelection();
    void listScripts();
    void showProblems();
    void commitTyping();
    QString storedText() const;

    Document& m_document;
    MemberId m_member;
    bool m_isTyping = false;
    QComboBox* m_chooser;
    QLabel* m_status;
    CodeEdit* m_code;
    MessageLog* m_problems;
    QTimer* m_pause;
};

} // namespace footlight::views

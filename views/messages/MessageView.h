#pragma once

#include "model/base/Diagnostic.h"

#include <QWidget>

namespace footlight::views {

class MessageLog;
class MessagePrompt;

/// The Message window: what scripts `put`, with warnings and errors, above a prompt. It keeps only the newest lines.
class MessageView : public QWidget {
    Q_OBJECT

public:
    explicit MessageView(QWidget* parent = nullptr);

    void addOutput(const QString& text);
    void addDiagnostic(const Diagnostic& diagnostic);
    /// A remark of the editor's own, in a quieter color.
    void addNote(const QString& text);
    void clear();
    /// What the prompt says while it is empty.
    void setHint(const QString& hint);

signals:
    /// Lingo was entered at the prompt, and has been echoed.
    void entered(const QString& text);
    /// A warning or an error was clicked.
    void scriptRequested(footlight::MemberId member, int line, int column);

private:
    void echo(const QString& text);

    MessageLog* m_log;
    MessagePrompt* m_prompt;
};

} // namespace footlight::views

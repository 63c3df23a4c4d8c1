#pragma once

#include "model/base/Diagnostic.h"

#include <QWidget>

namespace footlight::views {

class MessageLog;

/// The Message window: what scripts `put`, with warnings and errors. It keeps only the newest lines.
class MessageView : public QWidget {
    Q_OBJECT

public:
    explicit MessageView(QWidget* parent = nullptr);

    void addOutput(const QString& text);
    void addDiagnostic(const Diagnostic& diagnostic);
    void clear();

signals:
    /// A warning or an error was clicked.
    void scriptRequested(footlight::MemberId member, int line, int column);

private:
    MessageLog* m_log;
};

} // namespace footlight::views

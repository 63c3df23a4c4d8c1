#pragma once

#include <QDialog>

class QLineEdit;

namespace footlight::views {

/// Asks when a breakpoint should stop the movie. It takes only one whole expression, or nothing.
class ConditionDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    ConditionDialog(const QString& script, int line, const QString& condition, QWidget* parent);

    QString condition() const;

private:
    QLineEdit* m_condition;
};

} // namespace footlight::views
